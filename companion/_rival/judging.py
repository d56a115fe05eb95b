"""Values each answer to a question by the VP with which the player can then expect to end."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby, islice, takewhile
from typing import Any

from companion._engine.match import Match
from companion._engine.model.cards import Advisor, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.effects import Moment, Offer
from companion._engine.model.entries import Build, Entry, Move, Pass, Recruit, RollAgain
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.province import WhichBuilding, buildings_allowed, can_build
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.reinforcements import WhichSoldierToken
from companion._engine.phases.rolling import RerollChoice, WhichReroll, set_dice
from companion._engine.play.choices import Choice
from companion._engine.play.options import Forgone, Option, WhichOption
from companion._engine.play.questions import Question
from companion._rival.holding import held, rough_worth, unpacked
from companion._rival.last_year import winter_search, worth_of_a_gamble
from companion._rival.lookahead import A_DIE, Lookahead, winter_of
from companion._rival.payouts import paid_at
from companion._rival.placing import placements, season_of
from companion._rival.valuation import STAGE_AFTER_BUILDING, Strategy, valuation_of
from companion._rival.winter import WinterSearch

Decision = Entry | RerollChoice
"""An answer, or the decision to reroll before its dice are known."""
DealQuestion = Choice[Any] | WhichOption
_WAITING_COSTS = 0.3
"""In VP. Where the network cannot tell building from waiting, the rival builds."""
_THROWS = 10
"""How many results stand in for a reroll."""
_MOST_RECRUITS, _MOST_PAYMENTS = 10, 3000
_PAYMENTS = 3
"""How many ways to pay are weighed for each number of soldiers."""


def judge(
    strategy: Strategy,
    match: Match,
    question: Question[Any],
    seat: str,
    also: Collection[Entry] = (),
    seen: Enemy | None = None,
) -> dict[Decision, float]:
    """Value the promising answers and those in `also`, best first. `seen` is an enemy that was peeked at."""
    state, strategy = match.state, replace(strategy, seen=seen)
    player = state.position.players[seat]
    values: dict[Any, float]
    match question:
        case WhichAdvisor():
            values = placements(strategy, question, also)
        case WhichReroll():
            values = _rerolls(strategy, question)
        case WhichBuilding():
            values = _buildings(strategy, question, player)
        case WhichRecruits():
            values = _recruits(winter_search(strategy, state, seat, question.queue), question, also)
        case WhichSoldierToken():
            winter = winter_of(strategy, match, state, seat)
            laid = (one for one in question.legal() if one.seat == seat)
            values = {one: winter.value(player.stock, [one.token]) for one in laid}
        case Choice() | WhichOption():
            values = _deals(strategy, match, question, seat)
        case _:
            # It asks for a fact of the table, and leaves nothing to decide.
            values = {next(_answers_of(question, seat)): 0.0}
    ranked = sorted(values.items(), key=lambda item: -item[1])
    return {answer: player.stock.vp + value for answer, value in ranked}


def _rerolls(strategy: Strategy, question: WhichReroll) -> dict[Decision, float]:
    state, player = question.state, question.player
    season = season_of(strategy, state, player)

    def worth(dice: Dice, choice: RerollChoice | None) -> float:
        def lay(trial: State, one: Player) -> None:
            if choice:
                set_dice(trial, one, dice, choice.card)

        return season.best(dice, paid_at(state, player.seat, Moment.DICE_FINAL, lay), aids=False)

    kept = worth(player.dice, None)
    # Tokens and cards would help any roll, so they are left out of the comparison.
    aids = season.best(player.dice) - season.best(player.dice, aids=False)
    values: dict[Decision, float] = {Pass(player.seat): kept + aids}
    for choice in question.decisions():
        throws = typical_throws(choice)
        outcomes = [(1 / len(throws), worth(one.dice, choice) - kept) for one in throws]
        values[choice] = kept + aids + worth_of_a_gamble(outcomes, strategy.daring)
    return values


def typical_throws(choice: RerollChoice) -> list[RollAgain]:
    """A few equally likely results of a reroll, evenly spread over the totals."""
    outcomes = sorted(choice.chance().outcomes(), key=lambda outcome: outcome[0].dice.total)
    ways = [entry for entry, times in outcomes for _time in range(times)]
    number = min(_THROWS, len(ways))
    return [ways[(2 * n + 1) * len(ways) // (2 * number)] for n in range(number)]


def _buildings(strategy: Strategy, question: WhichBuilding, player: Player) -> dict[Decision, float]:
    state, holding = question.state, held(player.stock)
    later = tuple(
        seat
        for seat in question.queue or [one.seat for one in question.players]
        if seat != player.seat and can_build(state, state.position.players[seat])
    )
    valuation = valuation_of(strategy, state, player.seat, STAGE_AFTER_BUILDING[state.position.phase], later)
    # How many buildings are still allowed without the envoy.
    turns = 0 if question.envoy else 1 if player.built else buildings_allowed(state, player)
    values: dict[Decision, float] = {}
    for option in valuation.build_options:
        if question.admits(build := Build(player.seat, option.building.id, question.envoy)):
            # Goods that nobody counts are taken to be just enough.
            means = holding if player.goods_known else holding + option.costs[0]
            values[build] = valuation.by_building(option, means, turns)
    return values | {Pass(player.seat): valuation.value(holding) - (_WAITING_COSTS if turns else 0)}


def _recruits(
    winter: WinterSearch, question: WhichRecruits, also: Collection[Entry]
) -> dict[Decision, float]:
    """Value passing, and for each number of soldiers the few payments that leave the best goods."""
    state, player = question.state, question.player

    def soldiers(entry: Recruit) -> int:
        return question.gain(entry).soldiers

    def worth(change: Stock) -> float:
        def recruit(_trial: State, one: Player) -> None:
            one.stock += change

        more, points = paid_at(state, player.seat, Moment.AFTER_RECRUITING, recruit)
        stock = unpacked(held(player.stock + change) + more) + Stock(vp=player.stock.vp + round(points))
        return points + winter.value(stock, winter.tokens)

    values: dict[Decision, float] = {Pass(player.seat): worth(NOTHING)}
    payments = takewhile(lambda one: soldiers(one) <= _MOST_RECRUITS, question.legal())
    for _number, alike in groupby(islice(payments, _MOST_PAYMENTS), soldiers):
        cheapest = sorted(alike, key=lambda one: -winter.unharmed(player.stock - one.goods))
        values |= {one: worth(question.change(one)) for one in cheapest[:_PAYMENTS]}
    return values | {one: worth(question.change(one)) for one in also if isinstance(one, Recruit)}


def _deals(strategy: Strategy, match: Match, question: DealQuestion, seat: str) -> dict[Decision, float]:
    """Value a plain change of counts directly. Play anything else on a copy, to the end of its effect."""
    state, player = match.state, match.state.position.players[seat]
    lookahead = Lookahead(strategy, match, question, seat)
    if isinstance(question, WhichOption) and (
        Moment.POWER_USED in state.hooks(player)
        or not all(_is_plain(question, one) for one in question.options())
    ):
        return {
            one: lookahead.after((one,)) + _rule_of_thumb(question, one)
            for one in _answers_of(question, seat)
        }
    worth, changes = (
        lookahead.of(state),
        {one: change_by(question, one) for one in _answers_of(question, seat)},
    )
    return {entry: change.vp + worth(player.stock + change) for entry, change in changes.items()}


def _is_plain(question: WhichOption, option: Option[Any]) -> bool:
    """Whether the option only changes counts: a card's offer, or a deal from a visited advisor."""
    if isinstance(option.value, Offer):
        return not option.strength
    visited = question.state.position.influenced_by(question.player)
    return option.value is None and isinstance(option.card, Advisor) and option.card.spot in visited


def _answers_of(question: Question[Any], seat: str | None) -> Iterator[Entry]:
    return (one for one in question.answers() if not isinstance(one, Move) or one.seat == seat)


def change_by(question: DealQuestion, entry: Entry) -> Stock:
    """How an answer changes the player's counts."""
    if isinstance(question, Choice):
        return NOTHING if isinstance(entry, Pass) else question.change(entry)
    option = question.find(entry)
    return option.change if option else NOTHING


def _rule_of_thumb(question: WhichOption, entry: Entry) -> float:
    """Estimate what the network does not see: dice that are given away, and markers on advisors."""
    option = question.find(entry)
    if option and isinstance(option.value, Forgone):
        return -1.5 * A_DIE * option.value.dice
    if option and isinstance(advisor := option.value, Advisor):
        state = question.state
        marked = sum(
            piece.spot == advisor.spot and piece.card is option.card for piece in state.position.pieces
        )
        # The middle ranks are within reach of most rolls.
        reach = 1 / (1 + ((advisor.rank - 8) / 4) ** 2)
        reward = advisor.reward
        worth = rough_worth(reward.fixed + (reward.sides or (NOTHING,))[0]) + 0.8 * reward.any_goods
        return 0.1 * reach * worth / (1 + marked)
    return 0.0
