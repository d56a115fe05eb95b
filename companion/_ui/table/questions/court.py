"""The court in the board's four rows. One tap places the dice, unless it matters which."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import flet as ft

from companion._content.advisors import COURT_ROWS
from companion._engine import (
    Advisor,
    Piece,
    Place,
    Player,
    Rule,
    Spot,
    State,
    Visit,
    WhichAdvisor,
    barred_by,
    rule_behind,
    rules,
)
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.in_force import piece_icons
from companion._ui.table.layout import Layout
from companion._ui.table.questions.boards import Boards
from companion._ui.table.questions.frame import frame, in_rows
from companion._ui.table.questions.keys import GAP, Key, clear_key, key
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import reward_row
from companion._ui.widgets.basics import (
    CENTRE,
    INSET,
    TARGET,
    UNCLIPPED,
    Action,
    button_face,
    card,
    clipped,
    column,
    layered_card,
    named,
    row,
    text,
    title,
)
from companion._ui.widgets.components import Kept
from companion._ui.widgets.text_size import held

_AID_ICONS = {rules.TOKENS: "counts/tokens", rules.ENVOY: "counts/envoy"}
_STRIP_CORNERS = ft.BorderRadius(0, 0, 8, 8)


class _Size(NamedTuple):
    width: float
    height: float
    roomy: bool

    @property
    def large(self) -> float:
        return min(self.height * (0.36 if self.height > 90 else 0.31), 34)

    @property
    def small(self) -> float:
        return min(self.height * 0.2, 13.5 + 5 * self.roomy)


class Cell(NamedTuple):
    """What a question makes of one advisor."""

    visits: tuple[Visit, ...]
    aids: tuple[Rule, ...] | None
    """What going there would spend, and None where the player cannot go."""
    status: str
    tap: Action
    chosen: bool = False


def court(controller: Controller, question: WhichAdvisor, layout: Layout, boards: Boards) -> ft.Control:
    ways, player = question.ways(), question.player
    if isinstance(controller.focus, Spot):
        return _which_way(controller, question, ways[controller.focus], layout)

    def cell(spot: Spot) -> Cell:
        return _cell(controller, question, ways.get(spot, []), spot)

    hand = row(art.dice(player.dice, player.seat, 28 if len(player.dice) < 5 else 22), 2, tight=True)
    return frame(
        controller,
        question,
        board(controller, question.state, player, layout, boards, cell),
        beside=[named(_("Dice left: {dice}", dice=player.dice.in_words()), hand, container=True)],
    )


def board(
    controller: Controller,
    state: State,
    player: Player,
    layout: Layout,
    boards: Boards,
    cell: Callable[[Spot], Cell],
) -> list[ft.Control]:
    """Shows the court, and gives the keys with which the question must end."""

    def seat(spot: Spot, size: _Size, kept: Kept) -> tuple[ft.Control, Key]:
        advisor, (visits, aids, status, tap, chosen) = state.advisor(spot), cell(spot)
        pieces = tuple(piece for piece in state.position.pieces if piece.spot == spot)
        label, describe = f"{spot.rank} {advisor.name}, {status}", partial(controller.describe, advisor)
        typed = None if spot.host else spot.rank
        face = kept(_tile, kept, advisor, visits, pieces, aids, size, chosen)
        return face, clear_key(controller, label, tap, describe, width=size.width, shortcut=typed)

    width, height = (layout.play - 12 - 5 * GAP) / 6, layout.grid * 0.96 / len(COURT_ROWS) - GAP
    faces, keys = [], []
    for y, ranks in enumerate(COURT_ROWS):
        spots = [Spot(rank) for rank in ranks]
        # The short top row has room for the player's own advisors.
        spots += [] if y else [advisor.spot for advisor in state.private_advisors(player)]
        size = _Size(width * 1.3 if len(spots) < 6 else width, height, layout.roomy)
        seats = [seat(spot, size, boards.kept["court", y, x]) for x, spot in enumerate(spots)]
        faces.append([face for face, _key in seats])
        keys.append([key for _face, key in seats])
    return boards.show("court", faces, keys, height)


def _cell(controller: Controller, question: WhichAdvisor, ways: list[Place], spot: Spot) -> Cell:
    def choose() -> None:
        if len(ways) == 1:
            controller.play(ways[0])
        elif ways:
            controller.pick(spot)
        else:
            refusal, advisor = question.why_not(spot), state.advisor(spot)
            controller.tell(
                Notice(refusal.reason, rule_behind(refusal), card=advisor, refused=question.nearest(spot))
            )

    state = question.state
    visits, aids = tuple(state.position.visits(spot)), question.aids(ways[0]) if ways else None
    if aids is None:
        status = (
            _("closed")
            if barred_by(state, question.player, spot)
            else _("taken")
            if visits
            else _("out of reach")
        )
    else:
        status = _("uses {aids}", aids=listed(aid.name for aid in aids)) if aids else _("open")
    return Cell(visits, aids, status, choose)


def _tile(
    kept: Kept,
    advisor: Advisor,
    visits: tuple[Visit, ...],
    pieces: tuple[Piece, ...],
    aids: tuple[Rule, ...] | None,
    size: _Size,
    chosen: bool,
) -> ft.Control:
    small, marks, top, bottom = size.small, [], 2.0, 2.0
    crowded = bool(aids or visits) and size.height < 100
    if aids or visits:
        marks.append(_strip(visits, aids, small))
        bottom += small + 3
    if pieces or advisor.tile:
        marks.append(_pieces(advisor, pieces, small))
        top += 0 if crowded else small * 0.45
    face = ft.Container(kept["face"](_face, advisor, size), left=2, right=2, top=top, bottom=bottom)
    fill, rim = (
        (theme.DIMMED, theme.LINE) if aids is None else (theme.CARD, theme.GOOD if aids else theme.GOLD)
    )
    if chosen:
        fill, rim = theme.GLOW, theme.ACCENT
    return layered_card(face, fill, rim, *marks, veil=INSET if aids is None else None, width=size.width)


def _face(advisor: Advisor, size: _Size) -> ft.Control:
    letters = min(
        12 if size.roomy else 10.5, size.height * 0.165, (size.width - 4) * 1.84 / len(advisor.name)
    )
    face = [
        row([title(advisor.rank, size.large * 0.86), art.advisor(advisor, size.large)], 2, centred=True),
        clipped(text(advisor.name, letters)),
        reward_row(advisor.reward, size.small),
    ]
    return held(column(face, 0, centred=True), 1)


def _strip(visits: tuple[Visit, ...], aids: tuple[Rule, ...] | None, small: float) -> ft.Control:
    foot: list[ft.Control] = [art.shield(visit.seat, small + 2 * (not aids)) for visit in visits]
    if aids:
        foot = [
            *(foot or [text(_("use"), min(10, small - 1), theme.GOOD)]),
            *_aid_icons(aids, small + 2 * (len(aids) < 3)),
        ]
    elif len(visits) == 1 and len(visits[0].dice) < 4:
        foot += art.dice(visits[0].dice, visits[0].seat, small - 2)
    return ft.Container(
        held(row(foot, 1, centred=True), 1),
        height=small + 3,
        bgcolor=theme.GOOD_WASH if aids else None,
        border_radius=_STRIP_CORNERS,
        clip_behavior=UNCLIPPED,
        left=2,
        right=2,
        bottom=2,
    )


def _pieces(advisor: Advisor, pieces: tuple[Piece, ...], small: float) -> ft.Control:
    number = sum(len(piece_icons(piece, small)) for piece in pieces)
    icons = [
        icon for piece in pieces for icon in piece_icons(piece, min(small, 3.2 * small / max(1, number)))
    ]
    label = [ft.Icon(ft.Icons.BOOKMARK, size=small, color=theme.ACCENT)] * advisor.tile
    return row([row(icons, 0, expand=True), *label], 0, left=3, right=2, top=2)


def _aid_icons(aids: tuple[Rule, ...], size: float) -> list[ft.Control]:
    return [art.picture(_AID_ICONS.get(aid, f"buildings/{aid.id}"), size) for aid in aids]


def _which_way(
    controller: Controller, question: WhichAdvisor, ways: list[Place], layout: Layout
) -> ft.Control:
    player, advisor = question.player, question.state.advisor(question.spot(ways[0]))
    across = 1 if len(ways) < 4 else 2 if len(ways) < 11 else 3
    size = (30, 24, 16)[across - 1]
    keys = []
    for number, way in enumerate(ways, 1):
        aids = question.aids(way)
        label = _("Use {things}", things=listed((way.dice.in_words(), *(aid.name for aid in aids))))
        pieces = [*art.dice(way.dice, player.seat, size), *_aid_icons(aids, size)]
        if across == 1 and aids:
            pieces.append(text(listed(aid.name for aid in aids), 12, theme.FAINT, width=92))
        if layout.roomy:
            # What a keyboard types for it.
            pieces.insert(0, text(f"{number}.", 13, theme.FAINT))
        face = card(row(pieces, 3, centred=True), rim=theme.GOOD if aids else theme.GOLD, alignment=CENTRE)
        keys.append(key(controller, label, face, partial(controller.play, way), shortcut=number, expand=True))
    prompt = _("{name}: which dice go on the {advisor}?", name=player.name, advisor=advisor.name)
    back = key(
        controller, _("Back"), button_face(_("Back")), partial(controller.pick, None), width=68, height=TARGET
    )
    rows = in_rows(keys, across, 58 if across == 1 else TARGET, layout.grid)
    return frame(controller, question, rows, prompt=prompt, beside=[back], passable=False)
