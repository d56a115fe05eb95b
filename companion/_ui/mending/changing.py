"""Changing an old entry: the host picks it, answers its question again, and then settles each conflict."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

import flet as ft

from companion import _story
from companion._engine import Correction, IllegalMove, Move, Revision, reopened, rivals_behind, rule_behind
from companion._i18n import _, ngettext
from companion._session import CHANGE_IS_OUTDATED, PendingChange
from companion._story import entry_in_words
from companion._ui.mending.cards import ConflictingCard, with_the_card
from companion._ui.mending.check import check_screen
from companion._ui.mending.outcome import outcome
from companion._ui.mending.past_table import PastTable, above_question, past_bar
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.window import Window
from companion._ui.table.dock import panel
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, MARGIN, Layout
from companion._ui.table.questions import question_panel
from companion._ui.table.sheets.overruling import OverruleSheet
from companion._ui.table.sheets.player import PlayerSheet
from companion._ui.table.state import OpenPast, TableState
from companion._ui.table.tabletop import tabletop
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button, tappable, tile_face, year_keys
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import pictured, section
from companion._ui.widgets.words import clipped, faint, spoken, text, title, warning

_ChangeTable = PastTable[PendingChange]
_CONFLICT_HEIGHT = 76
"""The usual height of the card that explains a conflict."""


class _Remedy(NamedTuple):
    label: str
    icon: ft.IconData
    action: Action


def change_entry_screen(window: Window, live: Controller, number: str) -> ft.Control:
    """Change the entry with this number, counted from 1. A rival's moves cannot be changed."""
    match, index = live.match, int(number) - 1
    if not 0 <= index < len(match.entries) or rivals_behind(match.header, match.entries)[index]:
        return check_screen(window, live)
    return _change_screen(window, live, partial(reopened, match, index))


def change_card_screen(window: Window, live: Controller) -> ft.Control:
    """Settle the conflicts that a card's new numbers have raised."""

    def start() -> Revision | None:
        numbers = window.state.pop(ConflictingCard)
        replay = with_the_card(live.match, numbers.key, numbers.amounts) if numbers else None
        return replay if replay and replay.conflict else None

    return _change_screen(window, live, start)


@screen
def _change_screen(window: Window, live: Controller, start: Callable[[], Revision | None]) -> ft.View:
    """The change that is under way at this address, or else a new one from `start`."""
    table = PastTable.find(window, live, PendingChange)
    if table is None and (revision := start()):
        table = _begin(window, live, PendingChange(live.session, live.actor, revision))
    if table and table.session.outdated:
        table = _start_over(table)
    if table is None:
        message = _("That entry has been taken back or changed in another window.")
        return form(_("Change an old entry"), partial(window.go, ""), [warning(message)])
    leave = icon_button(_("Cancel the change"), ft.Icons.CLOSE, partial(window.go, ""), theme.CREAM)
    bar, change = past_bar(table.ui, _("Changing"), leave), table.session
    if (conflict := change.replay.conflict) and not change.asking:
        choices = [*_ways_to_settle(table)]
        extra = _CONFLICT_HEIGHT + (ceil(len(choices) / 2) - 2) * (TARGET + GAP)
        dock = partial(_conflict_dock, table, conflict, choices)
        return tabletop(table.ui, bar, dock, extra=extra, asking=False)
    return tabletop(table.ui, bar, partial(_question_dock, table), extra=TARGET + MARGIN)


def _begin(window: Window, live: Controller, change: PendingChange) -> _ChangeTable:
    """Open a table for the change, whose result replaces the game once the last conflict is settled."""
    table = PastTable.open(window, live, change)
    table.ui.takes_corrections, table.ui.leads_to_mending = True, False

    def follow() -> None:
        table.follow()
        if result := change.result:
            table.adopt(result.match, outcome(live.match, result))

    change.on_change = follow
    return table


def _start_over(table: _ChangeTable) -> _ChangeTable | None:
    if (change := table.session.started_over()) is None:
        return None
    fresh = _begin(table.ui.window, table.live, change)
    fresh.ui.controller.notice = Notice(_(CHANGE_IS_OUTDATED))
    return fresh


def _step(table: _ChangeTable, step: Callable[[Revision], Revision]) -> Action:
    return lambda: table.ui.controller.explain(table.session.step(step))


def _question_dock(table: _ChangeTable, ui: TableState, layout: Layout) -> ft.Control:
    """The old entry above its question. A correction has no question, and is left out or made anew."""
    change, question = table.session, ui.controller.question
    replay, old = change.replay, change.old.plain
    comes_first = replay.conflict and replay.lacks_an_answer
    words = _old_entry(table, _("This question comes before") if comes_first else _("As entered"))
    leave_out = _Remedy(_("Leave it out"), ft.Icons.DELETE_OUTLINE, _step(table, Revision.drop))
    if question is None or (isinstance(old, Correction) and not replay.conflict):
        choices = [leave_out]
        if isinstance(old, Move):
            choices.append(
                _Remedy(_("Correct differently"), ft.Icons.EDIT, partial(ui.open, PlayerSheet(old.seat)))
            )
        return panel([words, *_keys(table, choices)])
    bin_ = ft.Icon(leave_out.icon, color=theme.INK)
    bin_key = key(ui.controller, leave_out.label, bin_, leave_out.action, width=TARGET, height=TARGET - 4)
    content = row([ft.Container(words, expand=True), bin_key])
    return above_question(content, question_panel(ui.controller, question, layout))


def _conflict_dock(
    table: _ChangeTable, refusal: IllegalMove, choices: list[_Remedy], ui: TableState, _layout: Layout
) -> ft.Control:
    """The first later entry that no longer holds, the reason, and the ways to settle it."""
    rule, entry = rule_behind(refusal), _old_entry(table, _("This later entry no longer holds"))
    content = [
        column([entry, text(refusal.reason, 13)], 1, expand=True),
        icon_button(_("Rule: {rule}", rule=rule.name), ft.Icons.MENU_BOOK, partial(ui.open_rule, rule)),
    ]
    explained = card(row(content, 0), theme.BAD_WASH, theme.BAD, padding=ft.Padding(8, 3, 0, 4))
    return panel([explained, *_keys(table, choices)])


def _old_entry(table: _ChangeTable, caption: str) -> ft.Control:
    words = entry_in_words(table.session.old, table.session.match.state)
    lines = column([clipped(text(caption, 12)), clipped(title(words, 16), 2)], 0, tight=True)
    return spoken(f"{caption}: {words}", lines, live_region=True)


def _ways_to_settle(table: _ChangeTable) -> Iterator[_Remedy]:
    change, replay = table.session, table.session.replay
    old, comes_first = change.old.plain, replay.lacks_an_answer
    skipped = replay.pending[0].was_skipped(change.match)
    if change.match.question and not skipped and (comes_first or not isinstance(old, Correction)):
        label = _("Answer what comes first") if comes_first else _("Enter it anew")
        yield _Remedy(label, ft.Icons.EDIT, change.ask)
        if comes_first and (later := replay.next_in_turn()):
            label = _("First: {entry}", entry=entry_in_words(later.entry, change.match.state))
            yield _Remedy(label, ft.Icons.SWAP_VERT, _step(table, lambda now: now.bring_forward(later)))
    if replay.may_move:
        yield _Remedy(_("Enter it here"), ft.Icons.MOVE_DOWN, _step(table, Revision.move))
    if replay.may_overrule:
        yield _Remedy(_("Overrule"), ft.Icons.GAVEL, partial(table.ui.open, OverruleSheet(old)))
    yield _Remedy(_("Leave it out"), ft.Icons.DELETE_OUTLINE, _step(table, Revision.drop))
    if rest := len(replay.pending) - 1:
        label = ngettext("Drop it and {n} later entry", "Drop it and {n} later entries", rest)
        yield _Remedy(label, ft.Icons.CONTENT_CUT, _step(table, lambda now: now.drop(rest + 1)))


def _keys(table: _ChangeTable, choices: list[_Remedy]) -> list[ft.Control]:
    keys = [
        key(table.ui.controller, label, tile_face(label, icon, lines=2), action, height=TARGET)
        for label, icon, action in choices
    ]
    return grid(keys, 2, GAP)


@screen
def entry_list_screen(window: Window, controller: Controller) -> ft.View:
    """Lists the entries that people made, one year at a time. A tap changes one."""
    window.state.pop(OpenPast)  # a change that was left half-done is dropped
    match = controller.match
    starts = match.phase_starts()
    played = [entries for entries, _header in starts]
    positions = [starts[bisect_right(played, index) - 1][1].position for index in range(len(match.entries))]
    years = sorted({position.year for position in positions})
    picked, pick = ft.use_state(0)
    year = picked if picked in years else positions[-1].year if positions else 0

    def line(index: int) -> ft.Control:
        entry = match.entries[index].plain
        words = entry_in_words(match.entries[index], match.state)
        mark = f"shields/{entry.seat}" if isinstance(entry, Move) else "counts/crown"
        change = partial(window.go, f"mend/change/{index + 1}")
        return tappable(words, card(pictured(mark, words), padding=9), change)

    body: list[ft.Control] = []
    by_people = [index for index, rival in enumerate(rivals_behind(match.header, match.entries)) if not rival]
    of_the_year = [index for index in reversed(by_people) if positions[index].year == year]
    for phase, run in groupby(of_the_year, lambda index: positions[index].phase):
        body.append(section(_story.date_in_game(year, phase), *map(line, run), picture=art.phase(phase, 30)))
    body = body or [faint(_("Nothing has been entered yet."), 15)]
    foot = [year_keys(year, pick, years)] if len(years) > 1 else []
    return form(_("Which entry was wrong?"), window.back, body, foot)
