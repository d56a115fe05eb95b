"""Says what an answer gains, what it spends and what it makes possible."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Building, Card
from companion._engine.model.dice import without
from companion._engine.model.entries import Build, Deploy, Entry, Place
from companion._engine.model.events import Built, Peeked
from companion._engine.model.position import YEARS, Phase, Player
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock, amount_in_words, change_in_words, in_words
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.province import WhichBuilding, cost_for, is_a_payment
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.reinforcements import WhichSoldierToken, playable_tokens
from companion._engine.phases.rolling import RerollChoice
from companion._engine.play.choices import Choice
from companion._engine.play.options import Option, WhichOption
from companion._engine.play.questions import Question
from companion._i18n import N_, NP_, _, either, listed
from companion._referee import BattleOdds, BattlePlan
from companion._rival.consequences import Consequences, consequences_of
from companion._rival.holding import held
from companion._rival.judging import Decision, change_by
from companion._rival.network import STRATEGIES
from companion._rival.placing import season_of
from companion._rival.splits import bit_of, taken_spots
from companion._rival.valuation import STAGE_AT_START, valuation_of

_STRATEGY = STRATEGIES["strong"]
_WORTH_TELLING = 5
"""A smaller change in the percent of defeats is left unsaid."""


def reasons_for(match: Match, question: Question[Any], answer: Decision) -> list[str]:
    """The sentences for an answer to a question that is put to one player."""
    if isinstance(answer, RerollChoice):
        return [_rerolling(question.player, answer)]
    result = consequences_of(match, question, answer)
    said = [
        *_at_once(question, answer, result),
        *_other_dice(question, answer, result),
        *_building(question, answer, result),
        *_winter(question, answer, result),
    ]
    return said or [_("It costs nothing.")]


def advisor_with_aids(advisor: Advisor, aids: Iterable[Rule]) -> str:
    """As in "Duchess (12) with a +2 token and the envoy"."""
    name, used = f"{advisor.name} ({advisor.rank})", [*map(_aid, aids)]
    return _("{advisor} with {aids}", advisor=name, aids=listed(used)) if used else name


def _aid(aid: Rule) -> str:
    if aid is rules.TOKENS:
        return _(NP_("after with", "a +2 token"))
    if aid is rules.ENVOY:
        return _(NP_("after with", "the envoy"))
    return _(NP_("after with", "the {card}"), card=aid.name)


def _rerolling(player: Player, choice: RerollChoice) -> str:
    throws = [(entry.dice.total - player.dice.total, ways) for entry, ways in choice.chance().outcomes()]
    every = sum(ways for _more, ways in throws)
    return _(
        "The total of {total} goes up in {up}% of throws, and down in {down}%.",
        total=player.dice.total,
        up=round(100 * sum(ways for more, ways in throws if more > 0) / every),
        down=round(100 * sum(ways for more, ways in throws if more < 0) / every),
    )


def _at_once(question: Question[Any], answer: Entry, result: Consequences) -> Iterator[str]:
    """What the answer itself gains and spends."""
    if isinstance(answer, Place):
        visit = result.visits[0]
        paid = [event for event in result.events if event.rule is visit.advisor]
        if visit.advisor.pay:
            yield visit.advisor.text
        else:
            peek = [_("a peek at the enemy")] if any(isinstance(event, Peeked) for event in paid) else []
            # A scenario can make an advisor pay twice. Only the first time is this move's doing.
            yield from _deal(paid[0].change if paid else NOTHING, peek)
        if visit.aids:
            yield _("It takes {aids}.", aids=listed(map(_aid, visit.aids)))
    elif built := _built_by(question, answer, result):
        yield from _deal(built.change)
        if isinstance(answer, Build):
            yield built.building.text
            yield from _opened(question.state, question.player, built.building)
    elif isinstance(question, WhichOption) and (option := question.find(answer)):
        yield from _for_an_option(question, option, result)
    elif isinstance(question, Choice):
        yield from _deal(change_by(question, answer))
    elif isinstance(answer, Deploy):
        left = without(question.player.soldier_tokens, [answer.token])
        yield _("Soldier tokens left: {tokens}.", tokens=listed(left or [_("nothing")]))


def _for_an_option(question: WhichOption, option: Option[Any], result: Consequences) -> Iterator[str]:
    """An advisor's tile may have the player choose for an opponent, or give both something."""
    players, tile = question.state.position.players, isinstance(option.card, Advisor)
    paid = [event for event in result.at_once if event.rule is option.card and event.change]
    is_own = not tile or any(event.seat == question.player.seat for event in paid)
    strength = [_("strength +{n}", n=option.strength)] if option.strength else []
    yield from _deal(option.change if is_own else NOTHING, strength)
    for event in paid if tile else ():
        if event.seat and event.seat != question.player.seat:
            yield _("{name} gets {gain}.", name=players[event.seat].name, gain=in_words(event.change))
    if not (option.change or option.strength):
        takes_a_card = isinstance(option.value, Card) and not isinstance(option.value, Advisor)
        yield (option.value if takes_a_card else option.card).text


def _built_by(question: Question[Any], answer: Entry, result: Consequences) -> Built | None:
    """The building that the answer itself puts up or pays for."""
    if isinstance(answer, Build) or is_a_payment(question):
        return next((event for event in result.events if isinstance(event, Built)), None)
    return None


def _deal(change: Stock, besides: Iterable[str] = ()) -> Iterator[str]:
    gains = [*(amount_in_words(*one) for one in change.floored().items()), *besides]
    price = (-change).floored()
    if gains and price:
        yield _("It brings {gain} for {price}.", gain=listed(gains), price=in_words(price))
    elif gains:
        yield _("It brings {gain}.", gain=listed(gains))
    elif price:
        yield _("It costs {price}.", price=in_words(price))


def _opened(state: State, player: Player, building: Building) -> Iterator[str]:
    """Name the later buildings of the row, in which most of an early building's worth lies."""
    row = next(row for row in player.sheet if building in row)
    later = [one.name for one in row[row.index(building) + 1 :] if one not in player.buildings]
    if later and (state.position.year, state.position.phase) < (YEARS, Phase.AUTUMN):
        yield _("It opens the way to: {buildings}.", buildings=listed(later))


def _other_dice(question: Question[Any], answer: Entry, result: Consequences) -> Iterator[str]:
    """Where the remaining dice can go, who else wants those advisors, and what the court pays in all."""
    placing = isinstance(answer, Place)
    first, rest = (result.visits[0].advisor, result.visits[1:]) if placing else (None, result.visits)
    later = "; ".join(advisor_with_aids(visit.advisor, visit.aids) for visit in rest)
    if later and first:
        yield _("The other dice can go to: {advisors}.", advisors=later)
    elif later:
        yield _("The dice can go to: {advisors}.", advisors=later)
    if not (result.visits or isinstance(question, WhichAdvisor)):
        return
    wanted = _wanted_by_others(question.state, question.player)
    threats: dict[str, list[str]] = {}
    for number, visit in enumerate(result.visits):
        other = wanted.get(bit_of(visit.advisor.spot))
        if other and placing and not number:
            yield _("It keeps {name} off the {advisor}.", name=other.name, advisor=visit.advisor.name)
        elif other and rules.ENVOY not in visit.aids:
            threats.setdefault(other.name, []).append(visit.advisor.name)
    for name, advisors in threats.items():
        yield _("{name} may take the {advisor} first.", name=name, advisor=either(advisors))
    for advisor in result.up_to_others:
        if advisor is not first:
            yield _("What the {advisor} gives is up to the others.", advisor=advisor.name)
    # The sum is left out where it would only repeat the advisor's fixed reward.
    sources = {event.rule for event in result.events if event.change} - {rules.PLACING, rules.BUILDING}
    repeats = first and not first.pay and not later and sources <= {first}
    if result.certain and result.income and not repeats:
        yield _("The season in all: {change}.", change=change_in_words(result.income))


def _wanted_by_others(state: State, player: Player) -> dict[int, Player]:
    """By an advisor's bit, an opponent whose best open split needs that advisor."""
    taken, wanted = taken_spots(state), dict[int, Player]()
    for other in state.position.in_turn_order():
        if other is not player and other.dice.own and not other.passed:
            plans = season_of(_STRATEGY, state, other).plans(other.dice, held(other.stock))
            best = next(split for _value, split in plans if not split.needs & taken)
            wanted |= {spot: other for spot in best.spots if spot & best.needs}
    return wanted


def _building(question: Question[Any], answer: Entry, result: Consequences) -> Iterator[str]:
    """What can then be built this season, or else what the goods are for."""
    own = _built_by(question, answer, result)
    built = [event for event in result.events if isinstance(event, Built) and event is not own]
    names = [
        _("{building} with the envoy", building=one.building.name) if one.envoy else one.building.name
        for one in built
    ]
    player = result.after.position.players[question.player.seat]
    if names and result.certain:
        yield _("This season it pays for: {buildings}.", buildings=listed(names))
    elif names:
        yield _("If the others allow, this season it pays for: {buildings}.", buildings=listed(names))
    elif result.certain and not isinstance(answer, Deploy):
        declined = isinstance(question, WhichBuilding) and not own
        if result.reaches_building and not (own or declined):
            yield _("Nothing is built this season.")
        if player.stock.goods:
            yield _saving(result.after, player, waiting=declined)


def _saving(state: State, player: Player, *, waiting: bool) -> str:
    """Name the goods, and the building that they are most likely for. Whoever is `waiting` cannot pay it."""
    position, stock = state.position, player.stock
    goods = in_words(Stock(stock.gold, stock.wood, stock.stone))
    valuation = valuation_of(_STRATEGY, state, player.seat, STAGE_AT_START[position.phase])

    def missing(building: Building) -> Stock:
        return stock.lacks(cost_for(state, player, building))

    def appeal(building: Building) -> float:
        left = stock + missing(building) - cost_for(state, player, building)
        return building.vp + valuation.after(building).value(held(left)) - missing(building).goods

    aims = [one for one in player.next_buildings() if missing(one) or not waiting]
    if not aims or (position.year, position.phase) >= (YEARS, Phase.AUTUMN):
        return _("It leaves {goods}.", goods=goods)
    if lacking := missing(aim := max(aims, key=appeal)):
        words = N_("It leaves {goods}, which is {lacking} short of the {building}.")
        return _(words, goods=goods, lacking=in_words(lacking), building=aim.name)
    return _("It leaves {goods}, enough for the {building}.", goods=goods, building=aim.name)


def _winter(question: Question[Any], answer: Entry, result: Consequences) -> Iterator[str]:
    """The odds of the battle, if the question is about it. Earlier in the year, any change in the risk."""
    state, seat = question.state, question.player.seat
    if plan := _plan(question, answer):
        won, lost = _odds(state, seat, plan)
        yield _("The battle is then {won}% won and {lost}% lost.", won=won, lost=lost)
        if plan.token is None and (tokens := playable_tokens(state, question.player)):
            yield _("That is with soldier token {n}.", n=max(tokens))
    elif state.position.phase < Phase.RECRUITING and result.certain:
        (_won, old), (_wins, new) = (_odds(one, seat, BattlePlan()) for one in (state, result.after))
        if abs(old - new) >= _WORTH_TELLING:
            yield _(
                "The risk of defeat, with no more soldiers, goes from {old}% to {new}%.", old=old, new=new
            )


def _plan(question: Question[Any], answer: Entry) -> BattlePlan | None:
    """What the answer adds to the army. None if the question is not about the battle."""
    if isinstance(question, WhichRecruits):
        return BattlePlan(change_by(question, answer).soldiers)
    if isinstance(question, WhichSoldierToken) and isinstance(answer, Deploy):
        return BattlePlan(token=answer.token)
    if isinstance(question, WhichOption) and any(one.strength for one in question.options()):
        option = question.find(answer)
        return BattlePlan(boosts=frozenset([option.card] if option and isinstance(option.card, Card) else []))
    return None


def _odds(state: State, seat: str, plan: BattlePlan) -> tuple[int, int]:
    """The percent of victories and of defeats. A soldier token that is still to come is the highest."""
    odds = BattleOdds(state)
    token = max(odds.tokens(seat), default=None) if plan.token is None else plan.token
    chances = odds.chances(seat, replace(plan, token=token))
    return round(100 * chances.win), round(100 * chances.lose)
