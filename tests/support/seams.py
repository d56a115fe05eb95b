"""The inner names that tests replace. When one of them moves, only this file changes."""

from pkgutil import resolve_name

PAUSES = {
    "note": "companion._ui.history.details._PAUSE",
    "double_tap": "companion._ui.shell.double_tap.DOUBLE_TAP_SECONDS",
    "reaction": "companion._ui.shell.keypad.REACTION_SECONDS",
    "rival": "companion._session.pacer.SECONDS",
    "hurried_rival": "companion._session.pacer._HURRIED_PAUSE",
    "count_up": "companion._ui.table.winter.count_up.STEP_SECONDS",
    "retry_saving": "companion._session.autosave.RETRY_SECONDS",
}
MOST_ENTRIES = "companion._engine.model.limits.MOST_ENTRIES"
REVIEW_STEPS = "companion._history.review.keeping.review_in_steps"
RIVAL_CHECKSUM = "companion._history.review.keeping._rival_checksum"
PLACING_DOCK = "companion._ui.table.questions.placing.dock"
PASSING_EVENT = "companion._engine.play.steps.Passed"


def pause_of(name):
    """One of the app's pauses as it is now, in seconds."""
    return resolve_name(PAUSES[name])


def replace(seam, value):
    """For a process of its own. Within a test, `monkeypatch.setattr(seam, value)` also puts it back."""
    module, _dot, name = seam.rpartition(".")
    resolve_name(seam)  # fails if the name has moved
    setattr(resolve_name(module), name, value)


def set_pauses(**seconds):
    for name, value in seconds.items():
        replace(PAUSES[name], value)
