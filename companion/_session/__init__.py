"""An open game without a screen: who may enter what, which answers are stale, and saving.

Start at `Session.submit` in `session.py`, which takes the commands of `commands.py`. Practice, the lesson and
an earlier position are sessions too, each with a store and a source of chance of its own.
"""

from companion._session.autosave import Autosave
from companion._session.chance import ChanceSource
from companion._session.commands import (
    Accepted,
    Actor,
    Batch,
    Command,
    Redo,
    Refused,
    Reply,
    Rewrite,
    Stale,
    Undo,
    entries_of,
    reply_to_refusal,
)
from companion._session.guests import Distance
from companion._session.lesson import LESSON, LESSON_SCRIPT, Lesson
from companion._session.opening import open_session
from companion._session.pacer import Attention
from companion._session.past import CHANGE_IS_OUTDATED, Past, PendingChange
from companion._session.practice import Practice, allows_a_what_if, save_what_if
from companion._session.rivals import reroll_behind
from companion._session.session import APP, TAP_CAME_TOO_LATE, Session
