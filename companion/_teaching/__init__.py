"""What the app says to a beginner.

`lesson.py` is the script of Learn, which `_session` plays. `tips.py` has the tips of a first game.
"""

from companion._teaching.lesson import LAST_STEP, LESSON_HEADER, LESSON_STEPS, LessonStep
from companion._teaching.tips import DueTip, SeasonStep, season_step, tips_due
