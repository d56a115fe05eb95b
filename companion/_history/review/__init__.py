"""A game's review, put into words for the screen and the command line. `_rival` works out its numbers.

Start reading at `story.py`. A `Story` gives the verdict, the decisive seasons and each player's `Critique`.
A `Misplay` describes one mistake, and a `Puzzle` lets a player try it again.
"""

from companion._history.review.cause import cause_in_words
from companion._history.review.critique import Critique, kind_name, usual_habit
from companion._history.review.keeping import KeptReview, review_of
from companion._history.review.moves import Misplay
from companion._history.review.puzzle import Puzzle
from companion._history.review.season import Season
from companion._history.review.story import Story
