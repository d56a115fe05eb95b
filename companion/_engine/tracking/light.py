"""Light tracking, which counts goods only when they decide something, and the way back from it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import product

from companion._engine.model import rules
from companion._engine.model.effects import Bonus, Moment, Quantity, Timed
from companion._engine.model.entries import Count, Counted, Holds, spelled
from companion._engine.model.events import Reminded
from companion._engine.model.messages import Message, all_of
from companion._engine.model.position import Piece, Player
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.advisors import draw_tile
from companion._engine.phases.scoring import score_the_end
from companion._engine.play.options import Option, WhichOption, an_advisor
from companion._engine.play.pieces import PieceQuestion, is_always_followed, piece_questions, tiles_due
from companion._engine.play.questions import Flow, Question, ask
from companion._i18n import N_

_COUNTS_LISTED, _HOLDINGS_LISTED = range(21), range(3)
_PAID_AT_COURT = (Moment.WHITE_DICE_OUT, Moment.DICE_FINAL, Moment.ALL_PAID)


@dataclass(eq=False)
class HowMany(Question[Count]):
    what: Counted
    kinds = (Count,)

    def wording(self) -> Message:
        names = all_of(player.name for player in self.players)
        if self.what is Counted.SOLDIERS:
            return Message("{name}: how many soldiers after recruiting?", name=names)
        return Message("{name}: how many goods? ({rule})", name=names, rule=self.rule)

    def candidates(self) -> Iterable[Count]:
        """Only small numbers are listed. Larger ones are legal too."""
        return (Count(player.seat, self.what, n) for player in self.players for n in _COUNTS_LISTED)

    def objection(self, entry: Count) -> IllegalMove | None:
        if entry.what != self.what:
            return illegal("That is not what is asked. {prompt}", rules.LIGHT, prompt=self.wording())
        if entry.number < 0:
            return illegal("Only the score can go below zero.", rules.LIGHT)
        return None


def clear_the_court(state: State) -> None:
    """Forget the tiles, and the pieces on advisors and governors: light tracking does not follow them."""
    position = state.position
    position.tiles, position.court_open = (), False
    position.pieces = tuple(piece for piece in position.pieces if is_always_followed(state, piece))


def remind_of_the_court(state: State) -> None:
    """Remind each player of their own cards that pay by the dice or the advisors."""
    for player in state.position.in_turn_order():
        cards = (card for card, effect in state.printed(player, Timed) if effect.moment in _PAID_AT_COURT)
        for card in dict.fromkeys(cards):
            if card not in state.shared_cards():
                state.log(Reminded(card, player.seat))


def count_soldiers(state: State) -> Flow[None]:
    waiting = state.position.in_turn_order()
    while waiting:
        count = yield from ask(HowMany(state, rules.RECRUITING, tuple(waiting), Counted.SOLDIERS))
        player = state.position.players[count.seat]
        waiting = [other for other in waiting if other is not player]
        change = Stock(soldiers=count.number - player.stock.soldiers)
        state.note(rules.RECRUITING, player, N_("{name} has soldiers: {n}"), change, n=count.number)


def count_goods(state: State, whose: Callable[[], Iterable[Player]], rule: Rule) -> Flow[None]:
    """Ask for the total goods of these players. They are worked out again after each answer."""
    while waiting := tuple(player for player in whose() if not player.goods_known):
        count = yield from ask(HowMany(state, rule, waiting, Counted.GOODS))
        player = state.position.players[count.seat]
        player.stock, player.goods_known = replace(player.stock, gold=count.number), True
        state.note(rule, player, N_("{name} has goods: {n}"), n=count.number)


def count_for_the_end(state: State) -> Flow[None]:
    """Ask for the goods of players who score for them, and then of those who would end level."""

    def level() -> list[Player]:
        trial = state.trial()
        score_the_end(trial)
        scores = {player.seat: player.stock.vp for player in trial.position.playing()}
        alike = Counter(scores.values())
        return [one for one in state.position.in_turn_order() if alike[scores[one.seat]] > 1]

    for player in state.position.in_turn_order():
        for card, bonus in state.printed(player, Bonus):
            if bonus.by_hand and bonus.quantity is Quantity.FINAL_VP:
                yield from _count_goods_of(state, player, card)
    yield from count_goods(state, level, rules.WINNING)


def _count_goods_of(state: State, player: Player, rule: Rule) -> Flow[None]:
    return count_goods(state, lambda: [player], rule)


class WhatIsHeld(Question[Holds]):
    kinds = (Holds,)

    def wording(self) -> Message:
        names = all_of(player.name for player in self.players)
        return Message("{name}: which goods and tokens, as this phase begins?", name=names)

    def candidates(self) -> Iterable[Holds]:
        """Only small numbers are listed. Larger ones are legal too."""
        return (
            Holds(one.seat, Stock(*counts))
            for one in self.players
            for counts in product(_HOLDINGS_LISTED, repeat=4)
        )

    def objection(self, entry: Holds) -> None:
        return None


def leave_light_tracking(state: State) -> Flow[None]:
    """End light tracking: ask for the goods, tiles and pieces that it has not followed."""
    position = state.position
    for player in position.players.values():
        player.forget_goods()
        player.goods_known = player.seat in position.retired
    while waiting := tuple(player for player in position.in_turn_order() if not player.goods_known):
        held = yield from ask(WhatIsHeld(state, rules.LIGHT, waiting))
        position.players[held.seat].goods_known = True
        state.note(rules.LIGHT, position.players[held.seat], N_("{name} holds, as counted"), held.goods)
    due = tiles_due(state.setup, position.year, position.phase)
    while state.plays_with(rules.TILES) and len(position.tiles) < due:
        yield from draw_tile(state)
    for asked in piece_questions(state.trial(season_tracking=position.tracking)):
        if not is_always_followed(state, asked.kinds[0]):
            yield from _ask_for_pieces(state, asked)
    position.season_tracking, position.order_known = position.tracking, False


def _ask_for_pieces(state: State, asked: PieceQuestion) -> Flow[None]:
    position = state.position
    player = position.players[asked.seat or position.order[0]]
    answer: list[int] = []

    def left() -> dict[Option[object], int]:
        kinds = enumerate(asked.kinds)
        return {_option(state, asked, piece): n for n, piece in kinds if answer.count(n) < asked.most_each[n]}

    message = N_("{name}: tap each piece that is still out, then pass ({card})")
    while len(answer) < asked.most and (options := left()):
        question = WhichOption(state, asked.card, (player,), message, options, may_pass=True)
        if not (option := question.find((yield question))):
            break
        answer.append(options[option])
    position.lay(*asked.pieces(answer))


def _option(state: State, asked: PieceQuestion, piece: Piece) -> Option[object]:
    if asked.on_one_spot or not piece.spot:
        return Option(asked.card, spelled(piece.stock), None, gain=piece.stock)
    return an_advisor(asked.card, state.advisor(piece.spot))
