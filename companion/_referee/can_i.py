"""The "Can I?" calculator: where one player's dice may go in a draft, by the engine's own check."""

from dataclasses import dataclass, replace

from companion._engine.admission import objection
from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Building, Card, Spot
from companion._engine.model.dice import OWN_DICE, Dice
from companion._engine.model.effects import Bar, PrivateAdvisor, Reach, Script, TokenValues, Trait
from companion._engine.model.entries import Place
from companion._engine.model.header import Header
from companion._engine.model.position import Player, Tracking, Visit
from companion._engine.model.refusals import IllegalMove, rule_behind
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.phases.placement import WhichAdvisor
from companion._i18n import _
from companion._referee.draft import Draft

_MOST_WHITE_DICE = 3
_SOMEONE = "someone"
"""The seat of whoever holds an advisor that was marked as taken."""
_ELSEWHERE = Spot(0)
"""Stands for the advisor on whom a token went earlier, when nobody has said which."""
_MODULES_WITH_AIDS = (rules.EXTRA_ROWS, rules.STRIPS, rules.GOVERNORS, rules.DESTINY)


@dataclass(frozen=True)
class Placing:
    """One way to reach an advisor, and the aids that it needs."""

    place: Place
    aids: tuple[Rule, ...]


@dataclass(frozen=True)
class AdvisorAnswer:
    """Either the ways to reach an advisor, with the fewest aids first, or why there is none."""

    advisor: Advisor
    placings: list[Placing]
    refusal: IllegalMove | None
    taken: bool

    @property
    def rule(self) -> Rule:
        """The rule behind a no. For a yes it is the first aid that is needed, if any is."""
        return rule_behind(self.refusal) if self.refusal else next(iter(self.placings[0].aids), rules.PLACING)


@dataclass(frozen=True)
class AskedDice:
    """A question about placing that was asked in words."""

    seat: str | None
    dice: Dice
    """Empty for those that the player has left."""
    aids: tuple[Rule, ...]
    spot: Spot | None


@dataclass
class DiceCheck:
    """The question "Can I?" for one seat. Its methods change the draft, and never the game."""

    base: State
    draft: Draft
    seat: str
    in_a_game: bool

    @classmethod
    def without_a_game(cls, header: Header) -> "DiceCheck":
        """Any card in the box can be tried, whichever modules the header has."""
        base = State(replace(header.setup, modules=_MODULES_WITH_AIDS), header.position)
        return cls(base, Draft(), header.position.order[0], in_a_game=False)

    @classmethod
    def of(cls, state: State, seat: str) -> "DiceCheck":
        """Filled in from a game. A token can be tried even if that game does not follow tokens."""
        base = state.trial(season_tracking=Tracking.FULL)
        for player in base.position.players.values():
            player.goods_known = True
        draft = Draft.of(base)
        for visit in base.position.court:
            if visit.token and visit.seat:
                draft[visit.seat].used.add(rules.TOKENS.id)
        return cls(base, draft, seat, in_a_game=True)

    def set_out(self, hand: AskedDice) -> None:
        """Put the hand's dice in place of the player's, and add its aids to theirs."""
        if hand.dice:
            player = self.draft[self.seat]
            player.dice, player.white_dice = list(hand.dice.own), list(hand.dice.white)
        for aid in hand.aids:
            if not self.holds(aid):
                self.toggle(aid)

    def court(self) -> State:
        """The position to draw. On an advisor who was marked as taken, the dice are nobody's."""
        state = self._state()
        state.position.court = tuple(
            replace(visit, seat=None) if visit.seat == _SOMEONE else visit for visit in state.position.court
        )
        return state

    def _state(self) -> State:
        """The draft's position, with the advisors that were marked and the token that was used."""
        state, toggled = self.draft.applied_to(self.base), self.draft.toggled_spots
        position, used = state.position, self.has_used(rules.TOKENS)
        court = [
            replace(visit, token=visit.token and (used or visit.seat != self.seat))
            for visit in position.court
            if visit.spot not in toggled
        ]
        court += [Visit(spot, _SOMEONE, Dice()) for spot in toggled if not position.visits(spot)]
        if used and not any(visit.token and visit.seat == self.seat for visit in court):
            court.append(Visit(_ELSEWHERE, self.seat, Dice(), token=True))
        position.court = tuple(court)
        position.players[_SOMEONE] = Player(_SOMEONE, _("another player"))
        return state

    def answers(self) -> list[AdvisorAnswer]:
        """One for each advisor, lowest first, and then for the player's own."""
        state = self._state()
        player = state.position.players[self.seat]
        question = WhichAdvisor(state, rules.PLACING, (player,))
        found: dict[Spot, list[Placing]] = {}
        for place in sorted(question.legal(), key=lambda place: len(question.aids(place))):
            found.setdefault(question.spot(place), []).append(Placing(place, question.aids(place)))

        def answer(advisor: Advisor) -> AdvisorAnswer:
            placings = found.get(advisor.spot, [])
            refusal = None if placings else question.why_not(advisor.spot)
            return AdvisorAnswer(advisor, placings, refusal, bool(state.position.visits(advisor.spot)))

        return [answer(advisor) for advisor in (*state.court(), *state.private_advisors(player))]

    def cards(self) -> list[Card]:
        """The cards that could bear on this player's dice: in a game their own, or else all in the box."""
        box, position = self.base.box, self.base.position
        cards: tuple[Card | None, ...] = (
            *box.buildings.values(),
            *box.governors.values(),
            *box.destiny.values(),
        )
        if self.in_a_game:
            player = position.players[self.seat]
            cards = (*(one for row in player.sheet for one in row), player.governor, position.destiny)
        return [card for card in cards if card and _bears_on_placing(card)]

    @property
    def dice(self) -> Dice:
        return Dice.of(self.draft[self.seat].dice, self.draft[self.seat].white_dice)

    def add_die(self, face: int, *, white: bool) -> None:
        player = self.draft[self.seat]
        dice, most = (player.white_dice, _MOST_WHITE_DICE) if white else (player.dice, OWN_DICE)
        if len(dice) < most:
            dice.append(face)

    def remove_die(self, face: int, *, white: bool) -> None:
        player = self.draft[self.seat]
        if face in (dice := player.white_dice if white else player.dice):
            dice.remove(face)

    def holds(self, aid: Rule) -> bool:
        state = self.draft.applied_to(self.base)
        player = state.position.players[self.seat]
        if aid is rules.TOKENS:
            return bool(player.stock.tokens)
        return state.position.envoy == self.seat if aid is rules.ENVOY else aid in state.cards_of(player)

    def toggle(self, aid: Rule) -> None:
        draft, held = self.draft, self.holds(aid)
        if aid is rules.TOKENS:
            draft[self.seat].counts["tokens"] = int(not held)
        elif aid is rules.ENVOY:
            draft.envoy = None if held else self.seat
        elif isinstance(aid, Building):
            draft[self.seat].toggle_building(aid, self.base.box)
        elif aid in self.base.box.governors.values():
            draft.give_governor(self.seat, "" if held else aid.id)
        else:
            draft.destiny = "" if held else aid.id

    def has_used(self, aid: Rule) -> bool:
        return aid.id in self.draft[self.seat].used

    def can_be_used_up(self, aid: Rule) -> bool:
        """Whether it works once a season, and the player has it or has had it."""
        once = aid is rules.TOKENS or (isinstance(aid, Card) and aid.has(Reach))
        return once and (self.holds(aid) or self.has_used(aid))

    def toggle_used(self, aid: Rule) -> None:
        self.draft[self.seat].used ^= {aid.id}

    def toggle_taken(self, spot: Spot) -> None:
        self.draft.toggled_spots ^= {spot}


def against_placing_now(match: Match, seat: str) -> IllegalMove | None:
    """What keeps a player of the real game from placing dice that would fit: their turn, or their pass."""
    player = match.state.position.players[seat]
    fitting = next(WhichAdvisor(match.state, rules.PLACING, (player,)).answers())
    return objection(match.state, match.question, fitting) if isinstance(fitting, Place) else None


def _bears_on_placing(card: Card) -> bool:
    # A card with a script closes the advisors that players have marked, and only a game has such markers.
    closes = card.has(Bar) and not card.has(Script)
    return closes or card.has(Reach, TokenValues, PrivateAdvisor, Trait.MANY_TOKENS)
