"""One deal of strips and governors, turn by turn: dealt, drafted or auctioned."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from companion._engine import STRIP_COPIES, STRIPS_EACH, Header, rules

GOVERNORS_EACH = 3
Worth = Callable[[Header, str], float]
"""The VP that a seat can expect from a game that starts so."""


@dataclass(frozen=True)
class Share:
    """What a player comes away with. It is also the answer to a turn, where an empty one declines."""

    strips: str = ""
    governor: str = ""
    bid: int = 0


class Chore(Enum):
    """What a player is asked to do in one turn of a deal."""

    DRAFT = auto()
    SWAP = auto()
    """Swap one of two identical strips for a random other."""
    LAY = auto()
    KEEP = auto()
    """Keep one of the governors that were dealt."""
    OPEN = auto()
    """Pick a governor, and make the first bid for it."""
    RAISE = auto()


@dataclass(frozen=True)
class DealTurn:
    """A question to one player during a deal."""

    chore: Chore
    seat: str
    choices: tuple[str, ...]
    """Strips' letters, or governors' ids."""
    offer: Share = Share()
    """The bid to beat."""
    leader: str = ""
    """Who made it."""

    @property
    def least_bid(self) -> int:
        return self.offer.bid + 1 if self.chore is Chore.RAISE else 0


_Turns = Generator[DealTurn, Share, None]


class Deal:
    """A deal in progress. Rivals answer at once. The seed fixes the cards, whatever is undone."""

    def __init__(
        self,
        header: Header,
        seats: Sequence[str],
        worth: Worth,
        seed: float,
        *,
        draft: bool = False,
        auction: bool = False,
    ) -> None:
        """Deal to `seats`, from the cards that the other players of `header` do not have."""
        self.header, self._worth, self._seed = header, worth, seed
        self.drafts, self.auctions = draft, auction
        clockwise = [*header.position.players]
        first = clockwise.index(header.position.order[0])
        self.seats = [seat for seat in clockwise[first:] + clockwise[:first] if seat in seats]
        self.people = [seat for seat in self.seats if not header.position.players[seat].rival]
        self._play([])

    def answer(self, share: Share) -> None:
        self._play([*self._answers(), share])

    def undo(self) -> None:
        """Go back to the last turn of a person."""
        people = [number for number, (turn, _share) in enumerate(self.played) if turn.seat in self.people]
        self._play(self._answers()[: max(people, default=0)])

    @property
    def can_undo(self) -> bool:
        return any(turn.seat in self.people for turn, _share in self.played)

    @property
    def asks_for_a_bid(self) -> bool:
        """The last player without a governor gets one for nothing."""
        bidders = sum(not share.governor for share in self.shares.values())
        return bool(self.turn and self.turn.chore in (Chore.OPEN, Chore.RAISE)) and bidders > 1

    def _answers(self) -> list[Share]:
        return [share for _turn, share in self.played]

    def _play(self, answers: Iterable[Share]) -> None:
        """Run the deal from its start, through these answers and up to the next turn of a person."""
        self.shares = dict.fromkeys(self.seats, Share())
        """What each player has got, as far as it has been revealed."""
        self.hands = dict.fromkeys(self.seats, "")
        """The strips that each player may still lay."""
        self.played: list[tuple[DealTurn, Share]] = []
        flow, given = self._chores(Random(self._seed)), deque(answers)
        self.turn: DealTurn | None = next(flow, None)
        while (turn := self.turn) and (given or turn.seat not in self.people):
            share = given.popleft() if given else self._rivals_answer(turn)
            self.played.append((turn, share))
            try:
                self.turn = flow.send(share)
            except StopIteration:
                self.turn = None

    def _chores(self, source: Random) -> _Turns:
        setup = self.header.setup
        strips, late = rules.STRIPS in setup.modules, setup.edition.strips_after_governors
        if strips:
            pile = self._strips(source)
            yield from self._draft(pile) if self.drafts else self._deal_strips(pile)
        if strips and not late:
            yield from self._lay_strips()
        if rules.GOVERNORS in setup.modules:
            deck = self._governors(source)
            yield from self._auction(deck) if self.auctions else self._deal_governors(deck)
        if strips and late:
            yield from self._lay_strips()

    def _strips(self, source: Random) -> list[str]:
        setup = self.header.setup
        pile = [*setup.strips] * STRIP_COPIES
        for player in self.header.position.players.values():
            for letter in setup.box.strips_in(player.sheet):
                pile.remove(letter)
        return source.sample(pile, len(pile))

    def _governors(self, source: Random) -> list[str]:
        players = self.header.position.players.values()
        taken = [player.governor for player in players]
        deck = [one.id for one in self.header.setup.governors_for(len(players)) if one not in taken]
        return source.sample(deck, len(deck))

    def _deal_strips(self, pile: list[str]) -> _Turns:
        for seat in self.seats * STRIPS_EACH:
            self.hands[seat] += pile.pop()
        for seat, hand in self.hands.items():
            if (twin := hand[0]) == hand[1] and pile:
                swapped = yield DealTurn(Chore.SWAP, seat, (twin,))
                if swapped.strips:
                    self.hands[seat] = twin + pile.pop()
                    pile.insert(0, twin)

    def _draft(self, pile: list[str]) -> _Turns:
        for seat in [*self.seats, *reversed(self.seats)]:
            letter = (yield DealTurn(Chore.DRAFT, seat, tuple(sorted(pile)))).strips
            pile.remove(letter)
            self.hands[seat] += letter

    def _lay_strips(self) -> _Turns:
        laid = {}
        for seat, hand in self.hands.items():
            laid[seat] = (yield DealTurn(Chore.LAY, seat, tuple(sorted(set(hand))))).strips
        self.shares = {seat: replace(share, strips=laid[seat]) for seat, share in self.shares.items()}
        self.hands = dict.fromkeys(self.seats, "")

    def _deal_governors(self, deck: list[str]) -> _Turns:
        kept = {}
        for seat in self.seats:
            hand = tuple(deck.pop() for _card in range(GOVERNORS_EACH))
            kept[seat] = (yield DealTurn(Chore.KEEP, seat, hand)).governor
        self.shares = {seat: replace(share, governor=kept[seat]) for seat, share in self.shares.items()}

    def _auction(self, deck: list[str]) -> _Turns:
        bidders, cards = [*self.seats], deck[: len(self.seats) + 1]
        while bidders:
            leader = bidders[0]
            offer = yield DealTurn(Chore.OPEN, leader, tuple(cards))
            # Whoever has passed is asked again after a higher bid.
            seat = leader
            while (seat := bidders[(bidders.index(seat) + 1) % len(bidders)]) != leader:
                raised = yield DealTurn(Chore.RAISE, seat, tuple(cards), offer, leader)
                if raised.bid > offer.bid:
                    leader, offer = seat, replace(offer, bid=raised.bid)
            self.shares[leader] = replace(offer, strips=self.shares[leader].strips)
            bidders.remove(leader)
            cards.remove(offer.governor)

    def _rivals_answer(self, turn: DealTurn) -> Share:
        seat, hand, own = turn.seat, self.hands[turn.seat], self.shares[turn.seat]

        def value(strips: str = hand, governor: str = own.governor) -> float:
            return max(self._value(seat, own.strips + laid, governor) for laid in _ways_to_lay(strips))

        match turn.chore:
            case Chore.SWAP:
                return Share(turn.choices[0])
            case Chore.DRAFT:
                # A strip that adds nothing to its hand is ranked by itself.
                return Share(max(turn.choices, key=lambda one: (value(hand + one), self._value(seat, one))))
            case Chore.LAY:
                return Share(max(_ways_to_lay(hand), key=lambda laid: self._value(seat, laid, own.governor)))
        values = {card: value(governor=card) for card in turn.choices}
        if turn.chore is not Chore.RAISE:
            return Share(governor=max(values, key=values.__getitem__))
        # The last bidder gets the better of two cards for nothing, so at worst the second worst.
        limit = values[turn.offer.governor] - sorted(values.values())[1]
        return replace(turn.offer, bid=turn.offer.bid + 1) if turn.offer.bid + 1 <= limit else Share()

    def _value(self, seat: str, strips: str, governor: str = "") -> float:
        """The VP that a seat expects with these cards, knowing only the shares that have been revealed."""
        setup, position = self.header.setup, self.header.position.copy()
        shares = self.shares | {seat: Share(strips, governor)}
        for one, share in shares.items():
            player = position.players[one]
            player.sheet = setup.sheet(share.strips)
            player.governor = setup.box.governors.get(share.governor)
        bids = {**self.header.bids, **{one: share.bid for one, share in shares.items()}}
        return self._worth(replace(self.header, position=position, bids=bids), seat)


def _ways_to_lay(hand: str) -> list[str]:
    letters = sorted(set(hand))
    return list(dict.fromkeys(["", *letters, "".join(letters)]))
