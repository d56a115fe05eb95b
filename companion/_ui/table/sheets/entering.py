"""Entering something from a sheet, together with any correction that waits on a player's sheet beneath."""

from dataclasses import replace
from functools import partial

from companion._engine import NOTHING, Adjust, Correction, Entry, Occasion, OldEntry, change_in_words, replay
from companion._ui.shell.changes import Baseline, changes_since
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.state import TableState, not_corrected
from companion._ui.widgets.buttons import Action


def entering(ui: TableState, *entries: Entry) -> Action:
    """The action for a key that enters these entries."""
    return ui.controller.keypad.guarded(partial(enter, ui, *entries))


def enter(ui: TableState, *entries: Entry) -> bool:
    """Play the entries and the waiting corrections, and close the sheets. Return whether all held."""
    waiting = _waiting(ui)
    # Goods that are taken away can skip the open question, so a building that was paid for comes first.
    loses = any(NOTHING.lacks(-one.change) for one in waiting)
    last = loses and all(isinstance(entry, Correction) for entry in entries)
    refused = _play_each(ui.controller, [*entries, *waiting] if last else [*waiting, *entries])
    if lost := [change_in_words(one.change) for one in refused if isinstance(one, Adjust)]:
        add_to_notice(ui.controller, not_corrected(", ".join(lost)))
    ui.close()
    return not refused


def may_stand(ui: TableState, entry: Entry) -> bool:
    """Whether the entry could be played or overruled after the waiting corrections."""
    trial = replay(ui.controller.match, (OldEntry(one, Occasion()) for one in _waiting(ui)))
    return trial.match.may_overrule(entry)


def add_to_notice(controller: Controller, words: str) -> None:
    notice = controller.notice
    controller.tell(replace(notice, message=f"{notice.message}\n{words}") if notice else Notice(words))


def _waiting(ui: TableState) -> list[Adjust]:
    return [entry for sheet in ui.sheets if (entry := sheet.waiting_entry())]


def _play_each(controller: Controller, entries: list[Entry]) -> list[Entry]:
    """Play as many as hold, and return the others. The notice explains the last refusal."""
    if entries and controller.session.in_the_past:
        # Each command is one step of a change, after which the later entries are replayed.
        return [] if controller.play(*entries) else entries
    before = Baseline.of(controller.match)
    refusals = [(entry, controller.notice) for entry in entries if not controller.play(entry)]
    if len(entries) > max(1, len(refusals)):
        controller.baseline, controller.changes = before, changes_since(before, controller.match)
    if refusals:
        controller.tell(refusals[-1][1])
    return [entry for entry, _notice in refusals]
