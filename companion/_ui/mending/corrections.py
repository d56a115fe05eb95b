"""The forms that correct a game: a player's counts and buildings, the envoy, turn order, names and date."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import flet as ft

from companion import _story
from companion._content import BOX
from companion._engine import (
    ENVOY,
    FAVOUR,
    Add,
    EndEarly,
    GoTo,
    IllegalMove,
    Match,
    Remove,
    Reorder,
    apply_correction,
    change_in_words,
    clean_name,
)
from companion._i18n import _
from companion._record import under_header
from companion._referee import Draft
from companion._setup import problem_with_names
from companion._ui.drafting.editors import date_editor, province_keys
from companion._ui.drafting.form import DraftForm, game_checksum
from companion._ui.mending.check import check_screen
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.window import Window
from companion._ui.table.state import not_corrected
from companion._ui.widgets import art
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, Action, button, icon_button, one_of
from companion._ui.widgets.choices import badge
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import steppers
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.panels import landscape, player_line, section
from companion._ui.widgets.words import faint, warned


class _CorrectionForm(DraftForm):
    """One player as the game has them, `before`, and as they are being corrected, in the draft."""

    name = "correction"

    def __init__(self, window: Window, controller: Controller, seat: str) -> None:
        state = controller.match.state
        super().__init__(window, Draft.of(state), source=f"{game_checksum(controller)} {seat}")
        self.before = Draft.of(state)[seat]
        self._window, self._location = window, window.location
        self.resume()

    def close(self) -> None:
        """Delete the draft if the user has left the form, and keep it if the app is closing."""
        if self._window.location != self._location:
            self.discard()


def player_screen(window: Window, controller: Controller, seat: str) -> ft.Control:
    seated = seat in controller.match.state.position.players
    return _player(window, controller, seat) if seated else check_screen(window, controller)


@screen
def _player(window: Window, controller: Controller, seat: str) -> ft.View:
    """Correct a player's counts and buildings. All changes go in together, as one step for Undo."""
    state = controller.match.state
    correction = ft.use_memo(partial(_CorrectionForm, window, controller, seat), [seat])
    correction.save()
    ft.on_unmounted(correction.close)
    before, draft = correction.before, correction.draft[seat]
    entries = draft.corrections_since(before, state.position.players[seat])
    change = draft.stock - before.stock
    rebuilt, summary = state.trial(), []
    for entry in entries:
        if isinstance(entry, Add | Remove):
            apply_correction(rebuilt, entry)
            summary.append(("+" if isinstance(entry, Add) else "-") + state.box.building(entry.thing).name)
    one = rebuilt.position.players[seat]
    toggle = window.redrawing(partial(draft.toggle_building, box=state.box))
    body = [
        column(steppers(state.position, one.stock, change, window.redrawing(draft.add))),
        section(
            _("Buildings"),
            province_keys(one, toggle),
            hint=_("Tap a building to add or remove it. Its points come with it, but not its price."),
            picture=art.shield(seat, 30),
        ),
        *correction.warnings(),
    ]
    words = ", ".join(filter(None, [*summary, change_in_words(change)]))
    play = partial(controller.play, *entries) if entries else None
    return _form(
        window, controller, one.name, body, _("Correct: {change}", change=words), play, words, split=1
    )


@screen
def envoy_screen(window: Window, controller: Controller) -> ft.View:
    position = controller.match.state.position

    def holders(thing: str, holder: str | None, label: Callable[[str], str]) -> ft.Control:
        names: dict[str | None, str] = {one.seat: one.name for one in position.playing()}
        names[None], stamp = _("Nobody"), controller.keypad.stamp

        def hand_to(seat: str | None) -> None:
            if seat == holder:
                window.back()
                return
            entry = Add(seat, thing) if seat else Remove(holder or "", thing)
            _submit(window, controller, stamp, partial(controller.play, entry))

        labels = {seat: label(name) for seat, name in names.items()}
        return one_of(labels, lambda seat: badge(seat, names[seat]), holder, hand_to, height=60)

    keys = holders(ENVOY, position.envoy, lambda name: _("Envoy: {name}", name=name))
    body = [landscape(position.phase, _("Who has the envoy?"), [keys])]
    if position.phase.has_favour and not position.over:
        keys = holders(FAVOUR, position.favoured, lambda name: _("White die: {name}", name=name))
        body.append(section(_("Who has the King's white die?"), keys, picture=art.die(art.WHITE, 5, 30)))
    return _form(window, controller, _("Envoy"), body)


@screen
def order_screen(window: Window, controller: Controller) -> ft.View:
    position = controller.match.state.position
    order, set_order = ft.use_state(position.order)

    def moved(seat: str, step: int, now: tuple[str, ...]) -> tuple[str, ...]:
        others, place = [other for other in now if other != seat], max(0, now.index(seat) + step)
        return (*others[:place], seat, *others[place:])

    rows: list[ft.Control] = []
    for place, seat in enumerate(order, 1):
        name = position.players[seat].name
        up, down = (partial(set_order, partial(moved, seat, step)) for step in (-1, 1))
        earlier = icon_button(
            _("Earlier: {name}", name=name), ft.Icons.ARROW_UPWARD, up if place > 1 else None
        )
        later = icon_button(
            _("Later: {name}", name=name), ft.Icons.ARROW_DOWNWARD, down if place < len(order) else None
        )
        rows.append(
            card(player_line(seat, f"{place}. {name}", earlier, later), padding=ft.Padding.only(left=10))
        )
    play = partial(controller.play, Reorder(order)) if order != position.order else None
    heading = _("Turn order")
    body = [landscape(position.phase, heading, rows)]
    return _form(
        window, controller, heading, body, _("Use this order"), play, unsaved=heading if play else ""
    )


@screen
def names_screen(window: Window, controller: Controller) -> ft.View:
    header = controller.match.header
    old = {seat: one.name for seat, one in header.position.players.items()}
    typed, set_typed = ft.use_state(old)

    def keep(seat: str, words: str) -> None:
        set_typed(lambda now: {**now, seat: words})

    def rename() -> None:
        names = {seat: clean_name(words) for seat, words in typed.items()}
        problem = (
            problem_with_names(list(names.values())) if all(names.values()) else _("Everyone needs a name.")
        )
        if problem:
            controller.tell(Notice(problem))
        else:
            controller.rewrite(_renamed(controller.match, names))

    def line(seat: str) -> ft.Control:
        field = text_field(_("Name of {name}", name=old[seat]), typed[seat], partial(keep, seat), expand=True)
        return ft.Container(row([art.shield(seat, 30), field], 10), padding=ft.Padding(5, 6, 0, 0))

    heading, use = _("Names"), rename if typed != old else None
    body = [landscape(controller.match.state.position.phase, heading, [*map(line, old)])]
    return _form(window, controller, heading, body, _("Use these names"), use, unsaved=heading if use else "")


def _renamed(match: Match, names: Mapping[str, str]) -> Match:
    replay = under_header(match, match.header.renamed(names), BOX)
    if replay.conflict:
        raise replay.conflict
    return replay.match


@screen
def date_screen(window: Window, controller: Controller) -> ft.View:
    position = controller.match.state.position
    year, set_year = ft.use_state(position.year)
    phase, set_phase = ft.use_state(position.phase)
    body = [
        date_editor(year, phase, set_year, set_phase),
        faint(_("Play goes on as that phase begins, with the same counts and buildings, and no dice out.")),
    ]
    if not position.over:
        end = partial(
            _submit, window, controller, controller.keypad.stamp, partial(controller.play, EndEarly())
        )
        body.append(button(_("End the game now"), end, height=TARGET))
    label = _("Go to {date}", date=_story.date_in_game(year, phase))
    return _form(
        window, controller, _("Year and phase"), body, label, partial(controller.play, GoTo(year, int(phase)))
    )


def _form(
    window: Window,
    controller: Controller,
    heading: str,
    body: Sequence[ft.Control],
    label: str = "",
    change: Action | None = None,
    unsaved: str = "",
    split: int = 0,
) -> ft.View:
    """A form whose button, `label`, makes `change`. Leaving it with `unsaved` changes tells the table so."""
    # A notice from before the form was opened is not its refusal.
    earlier, _keep = ft.use_state(controller.notice)
    stamp, entered = controller.keypad.stamp, ft.use_ref(False)

    def submit(change: Action) -> None:
        _submit(window, controller, stamp, change)
        entered.current = controller.keypad.stamp != stamp

    def left() -> None:
        if unsaved and not entered.current:
            controller.tell(Notice(not_corrected(unsaved)))

    ft.on_unmounted(left)
    foot = warned(controller.notice.message if controller.notice and controller.notice is not earlier else "")
    if change:
        foot.append(button(label, partial(submit, change), main=True))
    elif label:
        foot.append(button(_("Done"), window.back))
    return form(heading, window.back, body, foot, split=split)


def _submit(window: Window, controller: Controller, stamp: int, change: Action) -> None:
    """Make a change and leave the form, unless the change is refused."""

    def attempt() -> None:
        try:
            change()
        except IllegalMove as refusal:
            controller.refuse(refusal)
        if not controller.notice:
            window.back()

    controller.keypad.tap(stamp, attempt)
