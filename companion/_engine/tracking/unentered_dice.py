"""What cards must ask with court tracking, because nobody has entered the dice."""

from collections.abc import Iterable
from functools import cache

from companion._engine.model import rules
from companion._engine.model.cards import Card, Spot
from companion._engine.model.dice import NO_DICE, Dice, outcomes
from companion._engine.model.effects import DiceFact, Income, Moment, Reroll, Scene, Script, Timed
from companion._engine.model.entries import Block, Neutral, Pass
from companion._engine.model.messages import Message, all_of
from companion._engine.model.position import Player, Visit
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import no_such_advisor
from companion._engine.phases.rolling import block, blocking_groups
from companion._engine.play.moments import run_effect
from companion._engine.play.options import Option, WhichOption
from companion._engine.play.questions import Flow, Question, ask, in_turn
from companion._engine.tracking.possible_rolls import hands
from companion._engine.tracking.visits import blocking_unknown, dice_pool, moves_dice, open_to_share


class WhichBlocked(Question[Block | Neutral]):
    """Asks for the blocked advisors. A `neutral` line with the dice answers it too."""

    kinds = (Block, Neutral)

    def wording(self) -> Message:
        return Message("Which advisors do the blocking dice take? ({card})", card=self.rule)

    def candidates(self) -> Iterable[Block]:
        return map(Block, _blockable())

    def only_answer(self) -> None:
        return None

    def objection(self, entry: Block | Neutral) -> IllegalMove | None:
        if refusal := self.fatal_objection(entry):
            return refusal
        state, position, ranks = self.state, self.state.position, _ranks(entry)
        if ranks not in _blockable():
            return illegal("No roll of the blocking dice takes {ranks}.", rules.NEUTRAL, ranks=all_of(ranks))
        unshared = open_to_share(state)
        for spot in filter(position.visits, map(Spot, ranks)):
            if spot not in unshared:
                return illegal(
                    "The {advisor} was influenced without the envoy, and so was not blocked.",
                    rules.NEUTRAL,
                    advisor=state.advisor(spot),
                )
            unshared = set()  # The envoy explains only one shared advisor.
        return None

    def fatal_objection(self, entry: Block | Neutral) -> IllegalMove | None:
        for rank in _ranks(entry):
            if rank not in self.state.box.advisors:
                return no_such_advisor(rank)
        return None


def _ranks(entry: Block | Neutral) -> tuple[int, ...]:
    if isinstance(entry, Block):
        return entry.ranks
    return tuple(sorted(dice.total for dice in blocking_groups(entry)))


@cache
def _blockable() -> list[tuple[int, ...]]:
    return sorted({_ranks(Neutral(three, two)) for three in outcomes(3) for two in outcomes(2)})


def ask_who_is_blocked(state: State) -> Flow[None]:
    """Ask which advisors are blocked, if that is unknown and a card needs it."""
    position = state.position
    cards: list[Card] = [state.advisor(visit.spot) for visit in position.court]
    cards += [card for player in position.in_turn_order() for card in state.cards_of(player)]
    needing: list[Rule] = [card for card in cards if card.reads_blocked]
    if position.tiles and state.plays_with(rules.INVERTED_TILES):
        needing.append(rules.INVERTED_TILES)
    if needing and blocking_unknown(state):
        entry = yield from ask(WhichBlocked(state, needing[0], ()))
        yield from block(state, [Visit(Spot(rank), None, NO_DICE) for rank in _ranks(entry)])


def ask_about_the_dice(state: State) -> Flow[None]:
    """Run the cards that read the final dice, and ask their owners what the advisors do not show."""
    return in_turn(state, _cards_that_read_dice)


def _cards_that_read_dice(state: State, player: Player) -> Flow[None]:
    readers: dict[DiceFact, list[tuple[Card, Timed]]] = {}
    for card, effect in state.hooks(player).get(Moment.DICE_FINAL, ()):
        readers.setdefault(effect.when, []).append((card, effect))
    for fact, effects in readers.items():
        known, (card, first) = _known(state, player, fact), effects[0]
        if known is None and isinstance(first, Script):
            yield from run_effect(Scene(state, player, card, dice_question=fact.question), first)
            continue
        if known is None:
            gains = (one.gain for _card, one in effects if isinstance(one, Income))
            yes = Option(card, "", True, gain=sum((one for one in gains if isinstance(one, Stock)), NOTHING))
            answer = yield WhichOption(state, card, (player,), fact.question, [yes], may_pass=True)
            known = not isinstance(answer, Pass)
        if known:
            for card, effect in effects:
                yield from run_effect(Scene(state, player, card), effect)


def _known(state: State, player: Player, fact: DiceFact) -> bool | None:
    """Whether the fact holds. None if that differs between the rolls that the player can have had."""
    verdicts = set()
    for hand in _possible_hands(state, player):
        verdicts.add(bool(fact.holds(hand)))
        if len(verdicts) > 1 or (True in verdicts and fact.also):
            return None
    return verdicts.pop() if verdicts else None


def _possible_hands(state: State, player: Player) -> Iterable[Dice]:
    hooks = state.hooks(player)
    if player.rolls and Reroll not in hooks and Moment.REROLLS_DONE not in hooks:
        return [player.rolled]
    line = next(line for line in state.position.visits_lines if line.seat == player.seat)
    if moves_dice(state, player):
        return hands(dice_pool(state, player), (), 0)
    return hands(dice_pool(state, player), tuple(visit.spot.rank for visit in line.visits), line.tokens)
