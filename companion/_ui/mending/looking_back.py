"""The table as it stood after any entry, with steps back and forth."""

from functools import partial

import flet as ft

from companion._engine import Phase, PhaseBegan, roman
from companion._history.review import Misplay, Story
from companion._i18n import _, ngettext
from companion._rival import Mistake
from companion._session import Past, allows_a_what_if
from companion._story import entry_in_words
from companion._ui.mending.past_table import PastTable, past_bar
from companion._ui.review.making import use_review
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.dock import key_face, panel
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, Layout
from companion._ui.table.state import TableState
from companion._ui.table.tabletop import tabletop
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button
from companion._ui.widgets.components import part, screen
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import caption, clipped, spoken, text, title

_LookBack = PastTable[Past]
_Mistakes = dict[int, Mistake]
"""Each mistake, by the number of entries before it."""
_CAPTION_HEIGHT = 16
_TRACK_INSET, _MARK_WIDTH = 11, 22
_SNAP = 0.02
"""The slider jumps to a mistake from this near, as a share of the whole game."""
_SHIELD_ROOM = 0.09
"""The share of a phone's slider that a shield needs."""


@screen
def look_back_screen(window: Window, live: Controller, number: str) -> ft.View:
    """The table after so many entries, or wherever it has been stepped to since."""
    past = PastTable.find(window, live, Past)
    if past is None or not past.session.leads_to_the_present:
        match = live.match.at(past.session.played if past else int(number))
        past = PastTable.open(window, live, Past(live.session, live.actor, match))
    leave = icon_button(_("Back"), ft.Icons.ARROW_BACK, window.back, theme.CREAM)
    bar = past_bar(past.ui, _("Looking back"), leave, undo=False)
    return tabletop(past.ui, bar, partial(_dock, past), extra=_CAPTION_HEIGHT, asking=False)


def _dock(past: _LookBack, _ui: TableState, _layout: Layout) -> ft.Control:
    # While a game is under way, a mistake's mark would be advice.
    return _reviewed_controls(past) if past.live.match.state.position.over else _controls(past, {})


@part
def _reviewed_controls(past: _LookBack) -> ft.Control:
    review = use_review(past.ui.window, past.live.game).found
    mistakes = Story(past.live.match, review).mistakes if review else []
    return _controls(past, {one.entry - 1: one for one in mistakes})


def _controls(past: _LookBack, mistakes: _Mistakes) -> ft.Control:
    """The slider between the steps by entry, and the ways on between the steps by phase."""
    session, keypad = past.session, past.ui.controller.keypad
    played, last = session.played, len(past.live.match.entries)

    def step(label: str, icon: ft.IconData, shortcut: str, action: Action, possible: bool) -> ft.Control:
        keypad.shortcuts[shortcut] = keypad.stamp, action
        return icon_button(label, icon, action if possible else None)

    back, forth = played > 0, played < last
    by_entry = [
        step(_("Previous entry"), ft.Icons.CHEVRON_LEFT, "ARROW LEFT", partial(session.step_by, -1), back),
        _slider(past, mistakes),
        step(_("Next entry"), ft.Icons.CHEVRON_RIGHT, "ARROW RIGHT", partial(session.step_by, 1), forth),
    ]
    by_phase = [
        step(_("Previous phase"), ft.Icons.SKIP_PREVIOUS, "PAGE UP", session.previous_phase, back),
        *_ways_on(past),
        step(_("Next phase"), ft.Icons.SKIP_NEXT, "PAGE DOWN", session.next_phase, forth),
    ]
    return panel([_caption(past, mistakes), row(by_entry, 0), row(by_phase, GAP)])


def _caption(past: _LookBack, mistakes: _Mistakes) -> ft.Control:
    """Where in the game this is. At a mistake, also what the player did next."""
    match, played = past.session.match, past.session.played
    if mistake := mistakes.get(played):
        heading, words = _("A costly move comes next"), Misplay(past.live.match, mistake).sentence
        lines = column([caption(heading, 14), text(words, 14)], 0)
        face = card(lines, *glow(True), padding=ft.Padding.symmetric(horizontal=8, vertical=4))
        return spoken(f"{heading}. {words}", face, live_region=True)
    where = said = _("Before the first entry")
    if played:
        where = _("After entry {n} of {all}", n=played, all=len(past.live.match.entries))
        said = f"{where}. {entry_in_words(match.entries[-1], match.state)}"
    return spoken(said, capped(text(where, 13, centred=True), 1), live_region=True)


def _ways_on(past: _LookBack) -> list[ft.Control]:
    """The keys that leave the past. A finished game cannot be resumed: a stray tap would cut it short."""
    ui, session, game = past.ui, past.session, past.live.match
    ways: dict[str, Action] = {}
    mendable = ui.window.may_open("check")
    if session.played and mendable:
        ways[_("Change entry")] = partial(ui.leave_for, f"mend/change/{session.played}")
    if game.state.position.over and allows_a_what_if(session.match):
        ways[_("What if")] = partial(past.practise_from, session.played)
    elif mendable and not game.state.position.over and session.played < len(game.entries):
        ways[_("Resume here")] = partial(_resume, past)
    else:
        ways[_("To the table")] = partial(ui.leave_for, "")

    def face(label: str) -> ft.Control:
        return key_face([clipped(title(label, 16, centred=True), 2)], available=True)

    return [
        key(ui.controller, label, face(label), way, height=TARGET, expand=True) for label, way in ways.items()
    ]


def _resume(past: _LookBack) -> None:
    match, played = past.live.match, past.session.played
    message = ngettext(
        "Play goes on from here. Undo brings back the {n} later entry.",
        "Play goes on from here. Undo brings back the {n} later entries.",
        len(match.entries) - played,
    )
    past.adopt(match.at(played), message)


def _slider(past: _LookBack, mistakes: _Mistakes) -> ft.Control:
    """A slider over the whole game, with its years below, a notch at each mistake, and shields above."""
    match, last = past.live.match, max(1, len(past.live.match.entries))

    def settle(value: float) -> None:
        near = [played for played in mistakes if abs(played - value) <= _SNAP * last]
        past.session.go_to(min(near, key=lambda played: abs(played - value), default=round(value)))

    def mark(played: int, face: ft.Control, side: int) -> ft.Control:
        return ft.Container(
            ft.Container(face, width=_MARK_WIDTH, height=16, alignment=CENTRE),
            alignment=ft.Alignment(2 * played / last - 1, side),
            padding=ft.Padding.symmetric(horizontal=_TRACK_INSET - _MARK_WIDTH / 2),
        )

    years = {
        event.year: match.entry_of(number)
        for number, event in enumerate(match.state.events)
        if isinstance(event, PhaseBegan) and event.phase is Phase.AID
    }
    marks = [
        mark(played, capped(title(roman(year), 13, theme.FAINT), 1), 1) for year, played in years.items()
    ]
    shielded: list[int] = []
    for played, mistake in sorted(mistakes.items(), key=lambda item: -item[1].loss):
        marks.append(mark(played, ft.Container(width=2, height=11, bgcolor=theme.ACCENT), 0))
        # Where mistakes lie close together, only the costliest shows whose it is.
        if all(abs(played - other) >= _SHIELD_ROOM * last for other in shielded):
            shielded.append(played)
            marks.append(mark(played, art.shield(mistake.seat, 16), -1))
    slider = ft.Slider(
        past.session.played,
        min=0,
        max=last,
        inactive_color=theme.FAINT,
        padding=ft.Padding.symmetric(horizontal=_TRACK_INSET),
        on_change_end=lambda event: settle(event.control.value),
    )
    # The buttons beside it do the same for a screen reader.
    stack = ft.Stack([*marks, slider], fit=ft.StackFit.EXPAND, height=TARGET + 4)
    return ft.Semantics(content=stack, exclude_semantics=True, expand=True)
