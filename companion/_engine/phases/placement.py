"""Which dice may go on which advisor, and why the others may not."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from companion._engine.model import rules
from companion._engine.model.cards import Card, Spot
from companion._engine.model.dice import Dice
from companion._engine.model.effects import Bar, Reach, Scene, TokenValues, Trait
from companion._engine.model.entries import Place
from companion._engine.model.messages import Message, any_of
from companion._engine.model.position import Player
from companion._engine.model.refusals import IllegalMove, illegal, quoted
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.play.questions import Question
from companion._i18n import N_

TOKEN_VALUE = 2


class PossiblePlacement(NamedTuple):
    """One use of a hand's dice, without the envoy."""

    spot: Spot
    place: Place
    reach: str | None
    """The id of the card that changes the total, if one is used."""


class PlacingPowers(NamedTuple):
    """What a player's cards let their dice do."""

    token_values: tuple[int, ...]
    reaches: tuple[tuple[Card, Reach], ...]
    private: tuple[Spot, ...]
    highest: int
    """The last rank on the board."""

    @classmethod
    def of(cls, state: State, player: Player) -> "PlacingPowers":
        others = (value for _card, effect in state.effects(player, TokenValues) for value in effect.values)
        return cls(
            tuple(sorted({TOKEN_VALUE, *others})),
            tuple(state.effects(player, Reach)),
            tuple(advisor.spot for advisor in state.private_advisors(player)),
            len(state.box.advisors),
        )

    def ranks(self, dice: Dice, token: bool, reach: Reach | None) -> list[int]:
        """The ranks that this group of dice can take with exactly these aids."""
        totals = [dice.total + value for value in self.token_values] if token else [dice.total]
        return sorted({rank for total in totals for rank in reach.ranks(dice, total)}) if reach else totals

    def spots(self, rank: int) -> list[Spot]:
        board = [Spot(rank)] if 1 <= rank <= self.highest else []
        return board + [spot for spot in self.private if spot.rank == rank]


@lru_cache(maxsize=8192)
def possible_placements(seat: str, hand: Dice, powers: PlacingPowers, token: bool) -> list[PossiblePlacement]:
    """Where the hand could go if the whole court were free. Placements without a token come first."""
    found = []
    tokens = (False, True) if token else (False,)
    reaches = [(None, None), *((card.id, reach) for card, reach in powers.reaches)]
    for with_token, (card_id, reach), dice in product(tokens, reaches, hand.groups()):
        for rank in powers.ranks(dice, with_token, reach):
            for spot in powers.spots(rank):
                cards = tuple(sorted(filter(None, (card_id, spot.host))))
                found.append(PossiblePlacement(spot, Place(seat, rank, dice, with_token, cards), card_id))
    return found


def tokens_to_place(state: State, player: Player) -> int:
    """How many more of their +2 tokens the player may place this season."""
    if state.trait(player, Trait.MANY_TOKENS):
        return player.stock.tokens
    placed = any(visit.token and visit.seat == player.seat for visit in state.position.court)
    return 0 if placed else min(1, player.stock.tokens)


def aids_used(token: bool, cards: Iterable[Card], envoy: bool) -> tuple[Rule, ...]:
    """What helped the dice on to an advisor, in the order in which the log names it."""
    aids = (rules.TOKENS if token else None, *cards, rules.ENVOY if envoy else None)
    return tuple(aid for aid in aids if aid)


def barred_by(state: State, player: Player, spot: Spot) -> Card | None:
    """The card that closes this advisor to the player, if any."""
    bars = state.effects(player, Bar)
    return next((card for card, bar in bars if bar.closes(Scene(state, player, card), spot)), None)


class WhichAdvisor(Question[Place]):
    kinds = (Place,)
    optional = True

    def wording(self) -> Message:
        return Message("{name}: place dice", name=self.player.name)

    def candidates(self) -> Iterator[Place]:
        return self._placements(token=bool(tokens_to_place(self.state, self.player)))

    def objection(self, entry: Place) -> IllegalMove | None:
        return (
            self._against_words(entry)
            or self._against_dice(entry)
            or self._against_token(entry)
            or self._against_total(entry)
            or self._against_spot(self.spot(entry), entry.envoy)
        )

    def spot(self, place: Place) -> Spot:
        return Spot(place.rank, next(filter(self._is_host, place.cards), None))

    def aids(self, place: Place) -> tuple[Rule, ...]:
        cards = [card for card, _reach in self._reaches(place)] if place.cards else []
        return aids_used(place.token, cards, place.envoy)

    def ways(self) -> dict[Spot, list[Place]]:
        """The legal placements by advisor, fewest aids first. Of those with the same result, one is kept."""
        ways: dict[Spot, dict[object, Place]] = {}
        for place in sorted(self.legal(), key=lambda place: len(self.aids(place))):
            left = self.player.dice - place.dice
            result = (place.token, place.cards, left if left.own else None)
            ways.setdefault(self.spot(place), {}).setdefault(result, place)
        return {spot: list(distinct.values()) for spot, distinct in ways.items()}

    def why_not(self, spot: Spot) -> IllegalMove:
        """For an advisor without a legal placement: the objection to the one that comes nearest."""
        player = self.player
        if closed := self._against_spot(spot, self._envoy_serves(spot)):
            return closed
        if (near := self._plainest_on(spot)) and (objection := self.objection(near)):
            return objection
        if any(group.total == spot.rank for group in Dice(player.dice.white).groups()):
            return _white_alone()
        return illegal(
            "{name} cannot make {rank} for the {advisor} from {dice}.",
            rules.PLACING,
            name=player.name,
            rank=spot.rank,
            advisor=self.state.advisor(spot),
            dice=player.dice,
        )

    def nearest(self, spot: Spot) -> Place:
        """The likeliest placement by a player who went there against the rules."""
        if near := self._plainest_on(spot):
            return near
        dice = min(
            self.player.dice.groups(),
            key=lambda group: abs(group.total - spot.rank),
            default=self.player.dice,
        )
        return Place(self.player.seat, spot.rank, dice, cards=(spot.host,) if spot.host else ())

    def fatal_objection(self, entry: Place) -> IllegalMove | None:
        return self._against_words(entry)

    def _reaches(self, place: Place) -> list[tuple[Card, Reach]]:
        return [pair for pair in self.state.effects(self.player, Reach) if pair[0].id in place.cards]

    def _is_host(self, card: str) -> bool:
        return any(advisor.host == card for advisor in self.state.private_advisors(self.player))

    def _envoy_serves(self, spot: Spot) -> bool:
        position = self.state.position
        return position.envoy == self.player.seat and bool(position.visits(spot))

    def _placements(self, *, token: bool) -> Iterator[Place]:
        player = self.player
        for way in possible_placements(player.seat, player.dice, PlacingPowers.of(self.state, player), token):
            yield replace(way.place, envoy=True) if self._envoy_serves(way.spot) else way.place

    def _plainest_on(self, spot: Spot) -> Place | None:
        """The placement there with the fewest aids, legal or not, even with a token that the player lacks."""
        near = (place for place in self._placements(token=True) if self.spot(place) == spot)
        return min(near, key=lambda place: len(self.aids(place)), default=None)

    def _against_words(self, entry: Place) -> IllegalMove | None:
        for card in entry.cards:
            if not self._is_host(card) and all(one.id != card for one, _reach in self._reaches(entry)):
                return illegal(
                    "{name} has no {word} to place dice with.",
                    rules.PLACING,
                    name=self.player.name,
                    word=quoted(card),
                )
        if self.spot(entry) not in PlacingPowers.of(self.state, self.player).spots(entry.rank):
            return no_such_advisor(entry.rank)
        return None

    def _against_dice(self, entry: Place) -> IllegalMove | None:
        player = self.player
        if not entry.dice.own:
            return _white_alone()
        if entry.dice - player.dice:
            return illegal(
                "{name} cannot place {dice}: the dice left are {hand}.",
                rules.PLACING,
                name=player.name,
                dice=entry.dice,
                hand=player.dice,
            )
        return None

    def _against_token(self, entry: Place) -> IllegalMove | None:
        if not entry.token:
            return None
        name = self.player.name
        spent = [
            visit.spot for visit in self.state.position.court if visit.seat == entry.seat and visit.token
        ]
        many = self.state.trait(self.player, Trait.MANY_TOKENS)
        if spent and not many:
            return illegal(
                "That takes a +2 token, and {name} has already placed one this season.",
                rules.TOKENS,
                name=name,
            )
        if many and self.spot(entry) in spent:
            return illegal("{name} has already placed a token on this advisor.", many, name=name)
        if not self.player.stock.tokens:
            return illegal("That takes a +2 token, and {name} has none.", rules.TOKENS, name=name)
        return None

    def _against_total(self, entry: Place) -> IllegalMove | None:
        card, reach = next(iter(self._reaches(entry)), (None, None))
        if card and card.id in self.player.used:
            return illegal("That takes the {card}, already used this season.", card, card=card)
        reached = PlacingPowers.of(self.state, self.player).ranks(entry.dice, entry.token, reach)
        if entry.rank in reached:
            return None
        if card and not reached:
            return illegal("The {card} does not work with these dice.", card, card=card)
        return illegal(
            "That makes {total}, and the {advisor} needs exactly {rank}.",
            card or rules.PLACING,
            total=any_of(reached),
            advisor=self.state.advisor(self.spot(entry)),
            rank=entry.rank,
        )

    def _against_spot(self, spot: Spot, envoy: bool) -> IllegalMove | None:
        state, visits = self.state, self.state.position.visits(spot)
        if refusal := against_barred(state, self.player, spot):
            return refusal
        if envoy and state.position.envoy != self.player.seat:
            return lacks_the_envoy(self.player)
        if envoy and not visits:
            advisor = state.advisor(spot)
            return illegal("The {advisor} is free, so no envoy is needed.", rules.ENVOY, advisor=advisor)
        return taken_by(state, spot, visits[0].seat) if visits and not envoy else None


def no_such_advisor(rank: int) -> IllegalMove:
    return illegal("No advisor has rank {rank} there.", rules.PLACING, rank=rank)


def lacks_the_envoy(player: Player) -> IllegalMove:
    return illegal("{name} does not hold the envoy.", rules.ENVOY, name=player.name)


def against_barred(state: State, player: Player, spot: Spot) -> IllegalMove | None:
    if card := barred_by(state, player, spot):
        return illegal(
            "The {advisor} is closed to {name}.", card, advisor=state.advisor(spot), name=player.name
        )
    return None


def taken_by(state: State, spot: Spot, seat: str | None) -> IllegalMove:
    """The refusal for an advisor who has this seat's dice, or with None the blocking dice."""
    advisor = state.advisor(spot)
    if seat is None:
        message = N_("The {advisor} is taken by the blocking dice. Only the envoy gets in.")
        return illegal(message, rules.NEUTRAL, advisor=advisor)
    message = N_("The {advisor} is taken by {name}. Only the envoy gets in.")
    return illegal(message, rules.PLACING, advisor=advisor, name=state.position.players[seat].name)


def _white_alone() -> IllegalMove:
    return illegal("White dice cannot go alone: add a coloured die.", rules.WHITE_DICE)
