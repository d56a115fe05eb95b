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
    refused,
)
from companion._session.lesson import LESSON, SCRIPT, Lesson
from companion._session.opening import open_session
from companion._session.pacer import Attention
from companion._session.past import Past, PendingChange, moved_on
from companion._session.practice import Practice, branch, can_branch
from companion._session.rivals import reroll_behind
from companion._session.session import APP, Distance, Session, too_late
