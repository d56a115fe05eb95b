"""An open game without a screen: who may enter what, which answers are stale, and saving."""

from companion._session.autosave import Autosave
from companion._session.commands import (
    Accepted,
    Actor,
    Batch,
    Command,
    CorrectCard,
    Redo,
    Refused,
    Rename,
    Reply,
    Rewrite,
    Undo,
    entries_of,
    refused,
)
from companion._session.lesson import LESSON, SCRIPT, Lesson
from companion._session.pacer import Attention
from companion._session.past import Past, PendingChange, moved_on
from companion._session.practice import Practice, branch, can_branch
from companion._session.rivals import reroll_behind
from companion._session.session import APP, Distance, Session, too_late
