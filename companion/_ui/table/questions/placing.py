"""Placing dice. One tap on an advisor places them, unless it matters which."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion._engine import Place, Player, Spot, State, Visit, WhichAdvisor, barred_by, rule_behind, rules
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.dock import corner_key, frame, in_rows, note
from companion._ui.table.keys import key
from companion._ui.table.layout import KEY_ROW, Layout
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, row
from companion._ui.widgets.buttons import TARGET, Action
from companion._ui.widgets.court import Highlight, Look, aid_icons
from companion._ui.widgets.words import faint, spoken


class AdvisorAction(NamedTuple):
    """What a question makes of one advisor on the stage."""

    look: Look
    status: str
    """For a screen reader."""
    tap: Action


def dock(controller: Controller, question: WhichAdvisor, layout: Layout) -> ft.Control:
    if isinstance(controller.draft.choice, Spot):
        return _which_dice(controller, question, question.ways()[controller.draft.choice], layout)
    return frame(controller, question, [hand(question.player)])


def hand(player: Player) -> ft.Control:
    """The dice that a player has left, large."""
    dice = note(art.dice(player.dice, player.seat, min(KEY_ROW - 2, 330 / max(1, len(player.dice)) - 8)))
    return spoken(_("Dice left: {dice}", dice=player.dice.in_words()), dice)


def answers(controller: Controller, question: WhichAdvisor) -> dict[Spot, AdvisorAction]:
    state, player, ways = question.state, question.player, question.ways()

    def refuse(spot: Spot) -> None:
        refusal, advisor = question.why_not(spot), state.advisor(spot)
        controller.tell(
            Notice(refusal.reason, rule_behind(refusal), card=advisor, refused=question.nearest(spot))
        )

    def answer(spot: Spot) -> AdvisorAction:
        visits = tuple(state.position.visits(spot))
        if spot not in ways:
            return AdvisorAction(
                Look(visits, Highlight.DIMMED), why_closed(state, player, spot, visits), partial(refuse, spot)
            )
        first, *others = ways[spot]
        aids = question.aids(first)
        status = _("uses {aids}", aids=listed(aid.name for aid in aids)) if aids else _("open")
        tap = partial(controller.pick, None, spot) if others else partial(controller.play, first)
        return AdvisorAction(
            Look(visits, Highlight.MARKED if spot == controller.draft.choice else Highlight.OPEN, aids),
            status,
            tap,
        )

    return {one.spot: answer(one.spot) for one in (*state.court(), *state.private_advisors(player))}


def why_closed(state: State, player: Player, spot: Spot, visits: Sequence[Visit]) -> str:
    return _("closed") if barred_by(state, player, spot) else taken_by(state, visits) or _("out of reach")


def taken_by(state: State, visits: Sequence[Visit]) -> str:
    names = [state.position.players[one.seat].name if one.seat else _("Blocking dice") for one in visits]
    return _("taken: {names}", names=listed(names)) if names else ""


def reach(state: State, seat: str) -> set[Spot]:
    """The advisors that a player's dice could go to now."""
    return set(WhichAdvisor(state, rules.PLACING, (state.position.players[seat],)).ways())


def _which_dice(
    controller: Controller, question: WhichAdvisor, ways: list[Place], layout: Layout
) -> ft.Control:
    player, advisor = question.player, question.state.advisor(question.spot(ways[0]))
    most = max(len(way.dice) + len(question.aids(way)) for way in ways)
    across = max(2, min(len(ways), int(layout.keys_width // (most * 22 + 20))))
    size = min(36, (layout.keys_width / across - 16 - 18 * layout.tablet) / most - 2)
    keys = []
    for number, way in enumerate(ways, 1):
        aids = question.aids(way)
        label = _("Use {things}", things=listed((way.dice.in_words(), *(aid.name for aid in aids))))
        shortcut = [faint(f"{number}.")] if layout.tablet else []
        pieces = row(
            [*shortcut, *art.dice(way.dice, player.seat, size), *aid_icons(aids, size)], 2, centred=True
        )
        face = card(pieces, rim=theme.GOOD if aids else theme.GOLD, alignment=CENTRE)
        keys.append(key(controller, label, face, partial(controller.play, way), shortcut=number, expand=True))
    return frame(
        controller,
        question,
        in_rows(keys, across, KEY_ROW if len(keys) <= across else TARGET, layout.keys_height),
        prompt=_("{name}: which dice go on the {advisor}?", name=player.name, advisor=advisor.name),
        beside=[corner_key(controller, _("Back"), partial(controller.pick, None))],
        passable=False,
    )
