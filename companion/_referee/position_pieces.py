"""What may lie on cards and advisors as a phase begins, for a table that joins a game under way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion._engine.cards import Card, Spot
from companion._engine.effects import Moment, Scene, Script, TableScript
from companion._engine.position import Phase, Piece, Player
from companion._engine.questions import advance
from companion._engine.stock import GOODS, MOST, NOTHING, Stock
from companion._engine.table import Table
from companion._i18n import _
from companion._referee.position import Doubt

_MARKED_ONCE = ("secret-deals", "secret-society")
_MARKED_YEARLY = "shifting-alliances"
_CAPITAL = "demanding-capital"
_ROLLED_FOR = Spot(5)
_NEEDS = 2


@dataclass(frozen=True)
class Lot:
    """One question: how many of each of these kinds of piece. An answer lists places in `kinds`."""

    id: str
    card: Card
    question: str
    kinds: tuple[Piece, ...]
    most_each: tuple[int, ...]
    most: int = MOST
    usual: tuple[int, ...] = ()
    heaped: bool = False
    """The engine keeps them all as one piece."""
    seat: str | None = None
    due: bool = False
    """Whether by the rules there are as many as `most`."""

    @property
    def on_one_spot(self) -> bool:
        return len({kind.spot for kind in self.kinds}) == 1

    def with_one_more(self, answer: Sequence[int], kind: int) -> list[int]:
        """Past the most of its kind it starts again from none, and past the most in all the oldest goes."""
        if answer.count(kind) >= self.most_each[kind]:
            return [other for other in answer if other != kind]
        return [*answer, kind][-self.most :]

    def pieces(self, answer: Sequence[int]) -> list[Piece]:
        found = [self.kinds[kind] for kind in answer]
        if not self.heaped:
            return found
        stock, number = sum((one.stock for one in found), NOTHING), sum(one.number for one in found)
        heap = replace(self.kinds[0], stock=stock, number=number)
        # An empty card must be told from one that is still as it was set up.
        return [heap] if found or (self.usual and not heap.spot) else []


def missing(lot: Lot, answer: Sequence[int]) -> list[Doubt]:
    message = _("{card} is not complete. {question}", card=lot.card.name, question=lot.question)
    return [Doubt(message, lot.seat)] if lot.due and len(answer) < lot.most else []


def lots(table: Table) -> list[Lot]:
    position = table.position
    first = position.in_turn_order()[0]
    cards = dict.fromkeys((*table.shared_cards(), *position.tiles), first)
    cards |= {card: one for one in position.players.values() for card in (one.governor, one.patron) if card}
    found = [lot for card, player in cards.items() for lot in _of_card(table, card, player)]
    if position.light:
        return [lot for lot in found if lot.card is table.setup.scenario and not lot.kinds[0].spot]
    return found


def _of_card(table: Table, card: Card, holder: Player) -> Iterator[Lot]:
    position = table.position
    begun, own = position.phase is not Phase.AID, card in (holder.governor, holder.patron)
    if laid := _laid_unasked(table, card, holder):
        yield _what_is_left(card, laid, holder.seat if own else None)
    markers = position.year - (not begun) if card.id == _MARKED_YEARLY else int(card.id in _MARKED_ONCE)
    for player in ([holder] if own else position.players.values()) if markers else ():
        advisors = table.court()
        if card is position.destiny:
            advisors += [
                one for other in position.players.values() for one in table.private_advisors(other)[:1]
            ]
        kinds = tuple(Piece(card, advisor.spot, player.seat) for advisor in advisors)
        question = _("Tap the advisors that carry this player's markers.")
        yield Lot(
            "markers",
            card,
            question,
            kinds,
            (markers,) * len(kinds),
            markers,
            seat=player.seat,
            due=card.id in _MARKED_ONCE,
        )
    if card in position.tiles and card is table.advisor(_ROLLED_FOR):
        kinds = tuple(Piece(card, _ROLLED_FOR, stock=Stock.of([good])) for good in GOODS)
        yield Lot("good", card, _("Which good lies on the tile?"), kinds, (1,) * len(kinds), 1)
    if card.id == _CAPITAL and begun:
        yield from _capital(table, card)


def _laid_unasked(table: Table, card: Card, holder: Player) -> tuple[Piece, ...]:
    """Found by letting the card act on a copy of the table."""
    moments = (Moment.LAY_OUT, Moment.UPKEEP, *[Moment.YEAR_START] * (table.position.phase is not Phase.AID))
    trial = Table(table.setup, replace(table.position.copy(), pieces=()))
    for effect in card.effects:
        if isinstance(effect, Script | TableScript) and effect.moment in moments:
            flow = effect.run(Scene(trial, trial.position.players[holder.seat], card))
            if flow:
                advance(flow, None)
    return trial.position.pieces


def _what_is_left(card: Card, laid: tuple[Piece, ...], seat: str | None) -> Lot:
    question = _("Tap until it shows what lies there now.")
    if len(laid) > 1:
        return Lot("left", card, question, laid, (1,) * len(laid), usual=tuple(range(len(laid))))
    (heap,) = laid
    if heap.number:
        return Lot(
            "left", card, question, (replace(heap, number=1),), (MOST,), usual=(0,) * heap.number, heaped=True
        )
    counts = heap.stock.items()
    kinds = tuple(replace(heap, stock=Stock.of([count])) for count, _n in counts)
    usual = tuple(kind for kind, (_count, n) in enumerate(counts) for _piece in range(n))
    return Lot(
        "left", card, question, kinds, tuple(n for _count, n in counts), usual=usual, heaped=True, seat=seat
    )


def _capital(table: Table, card: Card) -> Iterator[Lot]:
    _growth, needs_a_die, dice_given = card.labels
    kinds = tuple(Piece(card, stock=Stock.of([count])) for count in (*GOODS, "soldiers", "tokens"))
    kinds += (Piece(card, label=needs_a_die),)
    question = _("Which two needs were rolled this year?")
    yield Lot(
        "needs",
        card,
        question,
        kinds,
        (_NEEDS,) * len(kinds),
        _NEEDS,
        due=table.position.phase <= Phase.ENVOY,
    )
    for seat in table.position.players if table.position.phase > Phase.ENVOY else ():
        kind = Piece(card, seat=seat, number=1, label=dice_given)
        yield Lot(
            "dice", card, _("How many dice went to the capital?"), (kind,), (_NEEDS,), heaped=True, seat=seat
        )
