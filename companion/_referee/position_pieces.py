"""What may lie on cards and advisors as a phase begins, for a table that joins a game under way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion._engine.cards import Card
from companion._engine.effects import Moment, Scene, Script, TableScript
from companion._engine.pieces import Lot
from companion._engine.position import Phase, Piece, Player
from companion._engine.questions import advance
from companion._engine.stock import MOST, Stock
from companion._engine.table import Table
from companion._i18n import _
from companion._referee.position import Doubt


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
    if laid := _laid_unasked(table, card, holder):
        yield _what_is_left(card, laid, holder.seat if card in (holder.governor, holder.patron) else None)
    if card.lying:
        yield from card.lying(Scene(table, holder, card))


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
