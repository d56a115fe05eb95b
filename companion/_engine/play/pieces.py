"""Asks which tiles and pieces are out, for a table that joins a game or leaves light tracking."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion._engine.model import rules
from companion._engine.model.box import SetUp
from companion._engine.model.cards import Advisor, Card
from companion._engine.model.effects import Moment, Scene, Script, SharedScript
from companion._engine.model.position import SEASONS, Phase, Piece, Player
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, NOTHING, Stock
from companion._engine.play.questions import advance
from companion._i18n import _


@dataclass(frozen=True)
class PieceQuestion:
    """Asks how many of each kind of piece are out. An answer has an index into `kinds` for each piece."""

    id: str
    card: Card
    question: str
    kinds: tuple[Piece, ...]
    most_each: tuple[int, ...]
    """The limit for each of the kinds."""
    most: int = MOST
    """The limit for all together."""
    default: tuple[int, ...] = ()
    heaped: bool = False
    """Whether the engine keeps them all as one `Piece`, with their counts added up."""
    seat: str | None = None
    due: bool = False
    """Whether by the rules there are as many as `most`."""

    @property
    def field(self) -> str:
        """A key that tells it from the other questions to the same player."""
        return f"{self.card.address} {self.id}"

    @property
    def on_one_spot(self) -> bool:
        return len({kind.spot for kind in self.kinds}) == 1

    def with_one_more(self, answer: Sequence[int], kind: int) -> list[int]:
        """Add a piece. Above the kind's limit that kind is cleared; above the total, the oldest goes."""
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
        return [heap] if found or (self.default and not heap.spot) else []


def markers(
    card: Card, player: Player, advisors: Iterable[Advisor], most: int = 1, *, due: bool = True
) -> PieceQuestion:
    """The question for a player's markers on these advisors."""
    kinds = tuple(Piece(card, advisor.spot, player.seat) for advisor in advisors)
    question = _("Tap the advisors that carry this player's markers.")
    return PieceQuestion(
        "markers", card, question, kinds, (most,) * len(kinds), most, seat=player.seat, due=due
    )


def tiles_due(setup: SetUp, year: int, phase: Phase) -> int:
    """How many tiles lie on the court as that phase begins."""
    seasons = len(SEASONS) * (year - 1) + sum(season < phase for season in SEASONS)
    return len(setup.box.tiles) - seasons if rules.INVERTED_TILES in setup.options else seasons


def piece_questions(state: State) -> list[PieceQuestion]:
    """The questions of all cards in force about their pieces."""
    position = state.position
    first = position.in_turn_order()[0]
    cards = dict.fromkeys((*state.shared_cards(), *position.tiles), first)
    cards |= {card: one for one in position.players.values() for card in (one.governor, one.patron) if card}
    found = (asked for card, player in cards.items() for asked in _of_card(state, card, player))
    return [asked for asked in found if position.follows_court or is_always_followed(state, asked.kinds[0])]


def is_always_followed(state: State, piece: Piece) -> bool:
    """Whether light tracking follows this piece too: only those on the scenario's own card."""
    return piece.card is state.setup.scenario and not piece.spot


def _of_card(state: State, card: Card, holder: Player) -> Iterator[PieceQuestion]:
    if laid := _default_pieces(state, card, holder):
        yield _ask_what_is_left(card, laid, holder.seat if card in (holder.governor, holder.patron) else None)
    if card.piece_questions:
        yield from card.piece_questions(Scene(state, holder, card))


def _default_pieces(state: State, card: Card, holder: Player) -> tuple[Piece, ...]:
    """The pieces that the card lays by itself, found by letting it act on a copy of the state."""
    moments = [Moment.LAY_OUT, Moment.UPKEEP]
    if state.position.phase.cards_drawn:
        moments.append(Moment.YEAR_START)
    trial = state.trial(pieces=())
    for effect in card.effects:
        if isinstance(effect, Script | SharedScript) and effect.moment in moments:
            flow = effect.run(Scene(trial, trial.position.players[holder.seat], card))
            if flow:
                advance(flow, None)
    return trial.position.pieces


def _ask_what_is_left(card: Card, laid: tuple[Piece, ...], seat: str | None) -> PieceQuestion:
    asking = partial(PieceQuestion, "left", card, _("Tap until it shows what lies there now."))
    if len(laid) > 1:
        return asking(laid, (1,) * len(laid), default=tuple(range(len(laid))))
    (heap,) = laid
    if heap.number:
        return asking((replace(heap, number=1),), (MOST,), default=(0,) * heap.number, heaped=True)
    counts = heap.stock.items()
    kinds = tuple(replace(heap, stock=Stock.of([count])) for count, _n in counts)
    default = tuple(kind for kind, (_count, n) in enumerate(counts) for _piece in range(n))
    return asking(kinds, tuple(n for _count, n in counts), default=default, heaped=True, seat=seat)
