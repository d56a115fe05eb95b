"""Answers questions about a game without changing it, by running the engine on a copy.

Start reading at `draft.py`: a `Draft` is a position that people enter by hand. Four tools work on one:
`calculator.py` fights a battle, `can_i.py` checks a placement, `joining.py` starts a game from it, and
`final_score.py` ends one.

`odds.py` is the one model of a coming battle, for the rival too, and `forecast.py` adds what a player can
still afford. The other modules tell the table what is to come (`outlook.py`), what a winter brought
(`winter_report.py`), why something happened (`causes.py`) and how the real board should look (`board.py`).
"""

from companion._referee.aftermath import Aftermath
from companion._referee.board import TRACK, decks
from companion._referee.calculator import BattleCalculator, BattleProgress
from companion._referee.can_i import AdvisorAnswer, AskedDice, DiceCheck, Placing, against_placing_now
from companion._referee.causes import entries_behind, rules_behind
from companion._referee.draft import Draft
from companion._referee.final_score import (
    Amendment,
    Fact,
    Tally,
    Topic,
    building_count,
    names_all_buildings,
    scoring_draft_of,
)
from companion._referee.forecast import Forecast, Stake
from companion._referee.joining import JoinedStart, Problem
from companion._referee.odds import (
    Attack,
    BattleOdds,
    BattlePlan,
    Chances,
    Reinforcements,
    chances_with_lead,
    less_any_goods,
    percent,
    reinforcements_to_come,
)
from companion._referee.outlook import (
    Favour,
    Gift,
    ScoreNow,
    Span,
    enemy_range,
    has_peeked,
    may_have_peeked,
    next_favour,
    scores_now,
    strength_ranges,
)
from companion._referee.winter_report import BattleResult, WinterReport, winter_report_of
