"""The "Can I?" of the referee: dice, aids and a court set out by hand, put to the one legality check."""

from dataclasses import dataclass, replace

from companion._engine.admission import objection
from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Building, Card, Power, Spot
from companion._engine.model.dice import OWN_DICE, Dice
from companion._engine.model.effects import Bar, PrivateAdvisor, Reach, Script, TokenValues, Trait
from companion._engine.model.entries import Place
from companion._engine.model.header import Header
from companion._engine.model.position import Player, Visit, in_sheet_order
from companion._engine.model.refusals import IllegalMove
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.phases.placement import WhichAdvisor
from companion._i18n import _

MOST_WHITE_DICE = 3
SOMEONE = "someone"
"""The seat of whoever holds an advisor that was marked as taken by hand."""
_ELSEWHERE = Spot(0)
"""Stands for the advisor on whom a token went earlier, when nobody has said which."""


@dataclass(frozen=True)
class Way:
    place: Place
    aids: tuple[Rule, ...]


@dataclass(frozen=True)
class Verdict:
    advisor: Advisor
    ways: list[Way]
    """Plainest first."""
    refusal: IllegalMove | None


@dataclass
class Trial:
    state: State
    """A copy: nothing here reaches a game."""
    seat: str
    aids: list[Card]
    """The cards that could bear on this player's dice."""

    @classmethod
    def without_a_game(cls, header: Header) -> "Trial":
        state = State(header.setup, header.position.copy())
        box = state.box
        cards = (*box.buildings.values(), *box.governors.values(), *box.destiny.values())
        return cls(state, state.position.order[0], [card for card in cards if _bears_on_placing(card)])

    @classmethod
    def of(cls, match: Match, seat: str) -> "Trial":
        state = match.state.trial()
        player = state.position.players[seat]
        cards = (*(one for row in player.sheet for one in row), player.governor, state.position.destiny)
        return cls(state, seat, [card for card in cards if card and _bears_on_placing(card)])

    @property
    def player(self) -> Player:
        return self.state.position.players[self.seat]

    def add_die(self, face: int, *, white: bool) -> None:
        hand = self.player.dice
        if not white and len(hand.own) < OWN_DICE:
            self.player.dice = Dice.of((*hand.own, face), hand.white)
        elif white and len(hand.white) < MOST_WHITE_DICE:
            self.player.dice = Dice.of(hand.own, (*hand.white, face))

    def remove_dice(self, dice: Dice) -> None:
        self.player.dice -= dice

    def holds(self, aid: Rule) -> bool:
        if aid is rules.TOKENS:
            return bool(self.player.stock.tokens)
        if aid is rules.ENVOY:
            return self.state.position.envoy == self.seat
        return aid in self.state.cards_of(self.player)

    def toggle(self, aid: Rule) -> None:
        player, position, held = self.player, self.state.position, self.holds(aid)
        if aid is rules.TOKENS:
            player.stock = replace(player.stock, tokens=int(not held))
        elif aid is rules.ENVOY:
            position.envoy = None if held else self.seat
        elif isinstance(aid, Building):
            player.buildings = in_sheet_order({*player.buildings} ^ {aid})
        elif isinstance(aid, Power) and aid in self.state.box.governors.values():
            player.governor = None if held else aid
        elif isinstance(aid, Power):
            position.destiny = None if held else aid

    def works_once(self, aid: Rule) -> bool:
        """Whether it matters that it has been used this season."""
        return aid is rules.TOKENS or (isinstance(aid, Card) and aid.has(Reach))

    def has_used(self, aid: Rule) -> bool:
        if aid is rules.TOKENS:
            return any(visit.token and visit.seat == self.seat for visit in self.state.position.court)
        return aid.id in self.player.used

    def toggle_used(self, aid: Rule) -> None:
        position = self.state.position
        if aid is not rules.TOKENS:
            self.player.used ^= {aid.id}
        elif self.has_used(aid):
            position.court = tuple(
                replace(visit, token=False) if visit.seat == self.seat else visit for visit in position.court
            )
        else:
            position.court += (Visit(_ELSEWHERE, self.seat, Dice(), token=True),)

    def toggle_taken(self, spot: Spot) -> None:
        position, used = self.state.position, self.has_used(rules.TOKENS)
        if position.visits(spot):
            position.court = tuple(visit for visit in position.court if visit.spot != spot)
            if used and not self.has_used(rules.TOKENS):
                self.toggle_used(rules.TOKENS)
        else:
            position.court += (Visit(spot, SOMEONE, Dice()),)

    def verdicts(self) -> list[Verdict]:
        """For each advisor, lowest first."""
        state = self.state.trial()
        state.position.players[SOMEONE] = Player(SOMEONE, _("another player"))
        question = WhichAdvisor(state, rules.PLACING, (state.position.players[self.seat],))
        ways: dict[Spot, list[Way]] = {}
        for place in question.legal():
            ways.setdefault(question.spot(place), []).append(Way(place, question.aids(place)))
        return [
            Verdict(advisor, sorted(ways[advisor.spot], key=lambda way: len(way.aids)), None)
            if advisor.spot in ways
            else Verdict(advisor, [], question.why_not(advisor.spot))
            for advisor in (*state.court(), *state.private_advisors(self.player))
        ]


def not_now(match: Match, seat: str) -> IllegalMove | None:
    """What keeps a player of the real game from placing dice that would fit: their turn, or their pass."""
    player = match.state.position.players[seat]
    fitting = next(WhichAdvisor(match.state, rules.PLACING, (player,)).answers())
    return objection(match.state, match.question, fitting) if isinstance(fitting, Place) else None


def _bears_on_placing(card: Card) -> bool:
    """But for a card that closes the advisors which players have marked: those come from a game."""
    closes = card.has(Bar) and not card.has(Script)
    return closes or card.has(Reach, TokenValues, PrivateAdvisor, Trait.MANY_TOKENS)
