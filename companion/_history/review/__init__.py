"""A game's review for people: its story, each player's habit, the puzzles, and the file that keeps it."""

from companion._history.review.choosing import SeasonSwing, learners, puzzles, usual_habit
from companion._history.review.keeping import KeptReview, review_of
from companion._history.review.moves import KINDS, played_in_words
from companion._history.review.puzzle import Puzzle, mark_of
from companion._history.review.verdict import verdict_on
