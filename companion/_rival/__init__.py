"""The computer opponent, which also gives the hints and the review.

It sees only what lies open on the table, and knows each card only by its effects. Start reading at
`judging.py`, which values each answer to a question. It searches the rest of the season (`splits.py`,
`placing.py`) or the winter (`winter.py`), and a network values the positions that follow (`valuation.py`,
`features.py`, `network.py`).

`deciding.py` picks a rival's move or a person's hints from those values. A rival also follows its character
(`characters.py`), and a strong one plays the last year for the win (`last_year.py`). `review.py` compares
them with what was played, and `reasons.py` says what an answer brings.
"""

from companion._rival.consequences import consequences_of
from companion._rival.deciding import Hint, decide, expected_score, hints_on, suggest
from companion._rival.habits import Advice, DecisionKind
from companion._rival.network import WEIGHTS
from companion._rival.reasons import advisor_with_aids, reasons_for
from companion._rival.review import (
    CLEAR_LOSS,
    LEAST_LOSS,
    WEIGHED_AT,
    Habit,
    Milestone,
    Mistake,
    Review,
    as_entry,
    before_mistake,
    decision_behind,
    enemy_seen,
    review_game,
    review_in_steps,
    weigh_answer,
)
