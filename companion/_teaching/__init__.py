"""What the app says to a beginner: the steps of the lesson, and the tips for a first game."""

from companion._teaching.lesson import BEATS, HEADER, LAST, Beat
from companion._teaching.tips import DueTip, SeasonStep, step_of, tips_due
