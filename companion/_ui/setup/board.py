"""Set-up's last screen: the way of tracking, the turn order, what each player was dealt, and a checklist."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._content import checklist_for
from companion._engine import IllegalMove, Tracking, rules
from companion._i18n import _, listed
from companion._setup import Chair, Lineup
from companion._ui.setup.cards import governor_key, strip_in_full, strip_in_words, strip_key
from companion._ui.setup.dealing import dealing_of
from companion._ui.setup.tracking import tracking
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, grid, side_by_side
from companion._ui.widgets.buttons import button, option, tappable
from companion._ui.widgets.choices import badge, tick_box
from companion._ui.widgets.components import part, screen
from companion._ui.widgets.counts import number_line
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import player_line, section
from companion._ui.widgets.words import faint, muted, shortened, text, title, warned


@screen
def board_screen(window: Window, lineup: Lineup) -> ft.View:
    ticked, tick = ft.use_state(frozenset[str]())
    problem, complain = ft.use_state("")

    def start() -> None:
        try:
            start_game(window, lineup)
        except IllegalMove as refusal:
            complain(refusal.reason)

    @window.redrawing
    def toggle_first_game() -> None:
        lineup.first_game = not lineup.first_game

    order = section(
        _("Turn order"),
        turn_order(window, lineup),
        button(_("Draw the order"), window.redrawing(lineup.draw_order), leading=art.die(art.WHITE, 5, 24)),
        hint=_("Tap the players from first to last, or have it drawn."),
        picture="counts/crown",
    )
    explains = _("A short card explains each step as it first comes up.")
    body = [
        tracking(window, lineup),
        order,
        *(_dealt(window, lineup, complain) if lineup.choices.needs_a_deal else []),
        tick_box(_("First game"), toggle_first_game, ticked=lineup.first_game, note=explains),
        _checklist(lineup, ticked, tick),
    ]
    foot = warned(problem)
    if without := [shortened(chair.name) for chair in lineup.without_a_governor()]:
        foot.append(text(_("No governor yet: {names}", names=listed(without)), centred=True))
    foot.append(button(_("Start the game"), start, main=True))
    back = partial(window.page.navigate, "/new")
    return form(_("Lay out the board"), back, body, foot, split=2)


def start_game(window: Window, lineup: Lineup) -> None:
    """Save the new game, remember its line-up, and go to the table. Raises IllegalMove."""
    if lineup.started or not window.guard.admits():
        return
    dealing_of(window, lineup).deal_to_rivals()
    game, lineup.started = window.games.start(lineup.header()), True
    window.preferences.change(lineup.remembered_in)
    if lineup.first_game:
        window.save_settings(first_game=game.id, taught=())
    window.page.navigate(f"/game/{game.id}")


def turn_order(window: Window, lineup: Lineup) -> ft.Control:
    """A key for each player. Tapping them in turn sets the order."""

    def key(chair: Chair) -> ft.Control:
        placed, place = chair.seat in lineup.order, lineup.turn_order().index(chair.seat) + 1
        face = column(
            [muted(title(place, 24, theme.ACCENT), not placed), badge(chair.seat, chair.name)],
            0,
            centred=True,
        )
        label = _("{name}, place {n}", name=chair.name, n=place)
        return option(
            label, face, window.redrawing(partial(lineup.put_next, chair.seat)), chosen=placed, height=80
        )

    return side_by_side([*map(key, lineup.chairs)])


def _checklist(lineup: Lineup, ticked: frozenset[str], tick: Callable[[frozenset[str]], None]) -> ft.Control:
    bank = lineup.tracking is not Tracking.LIGHT
    steps = checklist_for(
        lineup.choices.edition,
        len(lineup.chairs),
        lineup.choices.chosen,
        rivals=bool(lineup.rivals),
        bank=bank,
    )
    boxes = [
        tick_box(_(words), partial(tick, ticked ^ {picture}), ticked=picture in ticked, picture=picture)
        for picture, words in steps
    ]
    return section(_("On the table"), *boxes, hint=_("Tick these off if it helps."), picture="signs/dice")


def _dealt(window: Window, lineup: Lineup, complain: Callable[[str], None]) -> list[ft.Control]:
    deal = button(_("Let the app deal"), partial(window.go, "new/board/deal"), leading=ft.Icons.STYLE)
    hint = _("Let the app deal, or enter what was dealt at the table.")
    lines = [section(_("Dealt or drafted"), deal, hint=hint, picture="advisors/duchess")]
    if rules.STRIPS in lineup.choices.chosen:
        lines.append(faint(_("Hold a strip to read it.")))
    lines += [_dealt_to(window, lineup, chair, complain) for chair in lineup.chairs]
    if lineup.rivals:
        lines.append(faint(_("A rival who has nothing yet is dealt its share as the game starts.")))
    return lines


@part
def _dealt_to(window: Window, lineup: Lineup, chair: Chair, complain: Callable[[str], None]) -> ft.Control:
    """The keys for one player's governor, bid and strips."""
    explained, explain = ft.use_state("")

    def strip(letter: str) -> None:
        complain(lineup.toggle_strip(chair, letter) or "")
        window.redraw()

    def bid(step: int) -> None:
        chair.bid = max(0, chair.bid + step)
        window.redraw()

    lines = [player_line(chair.seat, chair.name)]
    if rules.GOVERNORS in lineup.choices.chosen:
        governor = lineup.choices.box().governors.get(chair.governor)
        pick = partial(window.go, f"new/governor/{chair.seat}")
        lines = [player_line(chair.seat, chair.name, governor_key(chair.name, governor, pick, width=190))]
        if governor and lineup.choices.offers(rules.BIDDING):
            lines.append(
                number_line(_("{name}'s winning bid, if any", name=shortened(chair.name)), chair.bid, bid)
            )
    if rules.STRIPS in lineup.choices.chosen:
        strips = lineup.choices.strips()
        letters = [
            option(
                _("Strip {letter} for {name}: {first}", letter=letter, name=chair.name, first=one[0].name),
                strip_key(one),
                partial(strip, letter),
                chosen=letter in chair.strips,
                hold=partial(explain, "" if explained == letter else letter),
            )
            for letter, one in strips.items()
        ]
        lines += grid(letters, (len(letters) + 1) // 2, 4)
        if explained in strips:
            face = card(strip_in_full(strips[explained], lineup.choices.box()), rim=theme.ACCENT, padding=10)
            lines.append(tappable(strip_in_words(strips[explained]), face, partial(explain, "")))
    return column(lines)
