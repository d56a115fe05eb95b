"""What the table shows of a player, as plain values, so that what has not changed is not drawn again."""

from typing import NamedTuple

from companion._engine import (
    COUNTS,
    Building,
    Dice,
    Player,
    Rival,
    Row,
    amount_in_words,
    change_in_words,
    strength_so_far,
)
from companion._i18n import _, ngettext
from companion._referee import Span, has_peeked
from companion._ui.table.state import TableState
from companion._ui.widgets.counts import known_counts


class Identity(NamedTuple):
    seat: str
    name: str
    rival: Rival | None
    own: bool
    """Whether this window is that player's phone."""


class Hand(NamedTuple):
    """What a player holds beside their counts."""

    dice: Dice
    envoy: bool
    white_die_due: bool
    has_peeked: bool
    cards: str


class CountShown(NamedTuple):
    name: str
    value: int | None
    """None for goods that the app does not track, and for the score of a past play that had none."""
    change: int


class Strength(NamedTuple):
    value: int
    enemy: Span


class PlayerFacts(NamedTuple):
    identity: Identity
    label: str
    """All of it in words, for a screen reader."""
    place: int | None
    """In the turn order. None while that is unknown, and at the end, where it would read as a rank."""
    asked: bool
    hand: Hand
    offers_reach: bool
    counts: tuple[CountShown, ...]
    """VP first, and soldiers last."""
    strength: Strength
    sheet: tuple[Row, ...]
    buildings: tuple[Building, ...]

    @property
    def seat(self) -> str:
        return self.identity.seat


def facts_of(ui: TableState, player: Player) -> PlayerFacts:
    controller, seat = ui.controller, player.seat
    match, change = controller.match, controller.changes.counts[seat]
    position = match.state.position
    known, strength = known_counts(position), strength_so_far(match.state, player)
    values = {count: player.stock[count] for count in known} | {"vp": position.known_score(seat)}
    envoy = position.envoy == seat
    # Light tracking leaves room in the row, since it knows no dice.
    built = [ngettext("{n} building", "{n} buildings", player.building_count)] if position.light else []
    holdings = [*(amount_in_words(count, n) for count, n in values.items() if n is not None), *built]
    if envoy:
        holdings.append(_("the envoy"))
    if player.rival:
        holdings.append(_("a rival"))
    label = [f"{player.name}: {', '.join(holdings)}", _("Strength {n}", n=strength)]
    if player.dice:
        label.append(_("Dice left: {dice}", dice=player.dice.in_words()))
    if change:
        label.append(_("Just changed: {change}", change=change_in_words(change)))
    return PlayerFacts(
        Identity(seat, player.name, rival=player.rival, own=controller.actor.seat == seat),
        ". ".join(label),
        place=position.order.index(seat) + 1 if position.order_known and not position.over else None,
        asked=controller.asked is player and not ui.shows_winter,
        hand=Hand(
            player.dice,
            envoy,
            white_die_due=position.favoured == seat and not player.rolls,
            has_peeked=not (player.rival or player.dice) and has_peeked(match, seat),
            cards=", ".join([*built, *(card.name for card in (player.governor, player.patron) if card)]),
        ),
        offers_reach=match.header.hints and bool(player.dice.own) and not player.passed,
        counts=tuple(CountShown(one, values.get(one), change[one]) for one in COUNTS),
        strength=Strength(strength, ui.enemy_range()),
        sheet=player.sheet,
        buildings=player.buildings,
    )
