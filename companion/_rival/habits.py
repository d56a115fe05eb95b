"""The kinds of decision, and the advice that would have prevented a mistake."""

from enum import Enum, StrEnum, auto
from typing import Any

from companion._engine.match import Match
from companion._engine.model.cards import Advisor
from companion._engine.model.entries import Build, Deploy, Entry, Pass
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.province import WhichBuilding, is_a_payment
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.reinforcements import WhichSoldierToken
from companion._engine.phases.rolling import WhichReroll
from companion._engine.play.choices import Choice
from companion._engine.play.questions import Question
from companion._i18n import N_
from companion._rival.consequences import Consequences, consequences_of
from companion._rival.judging import change_by


class DecisionKind(StrEnum):
    """A kind of decision, as `kingsburg review --json` names it."""

    PLACING = auto()
    CHOOSING = auto()
    BUILDING = auto()
    RECRUITING = auto()
    POWERS = auto()


class Advice(Enum):
    """What to do differently next time. The value is its wording."""

    PLACE_ALL = N_("Place every die that can still reach an advisor.")
    AIM_AT_A_BUILDING = N_("Pick your building first, then the advisors who pay for it.")
    FETCH_SOLDIERS = N_("While winter is in doubt, go to the advisors who give soldiers.")
    SAVE_AIDS = N_("Keep tokens and the envoy until they gain you something big.")
    SPEND_AIDS = N_("Spend your tokens and the envoy to reach richer advisors.")
    CONTESTED_FIRST = N_("Go first to the advisor whom the others can reach too.")
    FETCH_POINTS = N_("When more goods would build nothing better, go for the points.")
    TRY_SPLITS = N_("Before you place the first die, add up each way to split them all.")
    COUNT_GOODS = N_("Before you take or give up goods, count what your next building lacks.")
    BUILD = N_("Build when you can: a season without a building does not come back.")
    BUILD_TWICE = N_("When you can pay for a second building, send the envoy.")
    SAVE_GOODS = N_("Do not build just because you can: keep the goods for what matters more.")
    BUILD_FOR_POINTS = N_("Of the buildings that you can pay for, look first at those with more points.")
    BUILD_FOR_POWERS = N_("Weigh a building's power and the row that it opens, not only its points.")
    RECRUIT_MORE = N_("Check the odds before winter, and buy the soldiers that you lack.")
    RECRUIT_FEWER = N_("Buy only the soldiers that change the battle, and keep the other goods.")
    PAY_WITH_SPARES = N_("Pay soldiers with the goods that your next building does not need.")
    TIME_TOKENS = N_("Play the lowest soldier token that makes the battle safe.")
    WEIGH_REROLLS = N_("Before you keep or reroll, see which advisors the dice reach already.")
    USE_POWERS = N_("Use your cards' powers: most are worth more than they cost.")
    SKIP_POWERS = N_("Skip a power when you need its price for something else.")
    COMPARE_POWERS = N_("When a card gives you a choice, pick what your next building needs.")


def kind_of(question: Question[Any]) -> DecisionKind:
    match question:
        case WhichAdvisor():
            return DecisionKind.PLACING
        case WhichBuilding():
            return DecisionKind.BUILDING
        case WhichRecruits() | WhichSoldierToken():
            return DecisionKind.RECRUITING
    about_goods = isinstance(question, Choice) or isinstance(question.rule, Advisor) or is_a_payment(question)
    return DecisionKind.CHOOSING if about_goods else DecisionKind.POWERS


def advice_for(match: Match, question: Question[Any], played: Entry, better: Entry) -> Advice:
    """The advice that leads from the played answer to the better one."""
    match question:
        case WhichAdvisor() if isinstance(played, Pass):
            return Advice.PLACE_ALL
        case WhichAdvisor():
            return _at_court(*(consequences_of(match, question, one) for one in (played, better)))
        case WhichBuilding():
            return _on_building(question, played, better)
        case WhichRecruits():
            lacking = change_by(question, better).soldiers - change_by(question, played).soldiers
            if not lacking:
                return Advice.PAY_WITH_SPARES
            return Advice.RECRUIT_MORE if lacking > 0 else Advice.RECRUIT_FEWER
        case WhichReroll():
            return Advice.WEIGH_REROLLS
    if isinstance(played, Deploy):
        return Advice.TIME_TOKENS
    if kind_of(question) is DecisionKind.CHOOSING:
        return Advice.COUNT_GOODS
    if isinstance(played, Pass):
        return Advice.USE_POWERS
    return Advice.SKIP_POWERS if isinstance(better, Pass) else Advice.COMPARE_POWERS


def _at_court(played: Consequences, better: Consequences) -> Advice:
    """The first advice that fits the difference between two seasons."""
    went, missed = ({visit.advisor for visit in one.visits} for one in (played, better))
    spent, needed = (sum(len(visit.aids) for visit in one.visits) for one in (played, better))
    cheap, dear = (sum(building.cost.goods for building in one.built) for one in (played, better))
    fitting = {
        Advice.CONTESTED_FIRST: went == missed and spent == needed,
        Advice.AIM_AT_A_BUILDING: dear > cheap,
        Advice.FETCH_SOLDIERS: better.income.soldiers > played.income.soldiers,
        Advice.FETCH_POINTS: better.income.vp > played.income.vp + 1,
        Advice.SAVE_AIDS: spent > needed,
        Advice.SPEND_AIDS: spent < needed,
    }
    return next((advice for advice, fits in fitting.items() if fits), Advice.TRY_SPLITS)


def _on_building(question: WhichBuilding, played: Entry, better: Entry) -> Advice:
    if not isinstance(played, Build):
        return Advice.BUILD_TWICE if question.envoy else Advice.BUILD
    if not isinstance(better, Build):
        return Advice.SAVE_GOODS
    built, missed = (question.state.box.building(one.building) for one in (played, better))
    return Advice.BUILD_FOR_POINTS if missed.vp > built.vp else Advice.BUILD_FOR_POWERS
