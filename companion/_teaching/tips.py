"""Tips that are shown the first time that a phase, a step, an aid or a module comes up."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from companion._engine import (
    Building,
    Choice,
    HowMany,
    Match,
    Phase,
    Player,
    Question,
    WhichAdvisor,
    WhichBuilding,
    WhichDestiny,
    WhichEnemy,
    WhichKingsDie,
    WhichNeutralDice,
    WhichOption,
    WhichRecruits,
    WhichReroll,
    WhichRoll,
    WhichSoldierToken,
    WhichTile,
    WhichVisits,
    events,
    rules,
)
from companion._i18n import N_, NP_

When = Callable[[Question[Any]], object]
"""Says whether a tip is due at a question. If the tip concerns one player, it returns that player."""
_SEASONS = (Phase.SPRING, Phase.SUMMER, Phase.AUTUMN)


class SeasonStep(Enum):
    """The four steps of a productive season."""

    ROLL = NP_("step", "Roll")
    PLACE = NP_("step", "Place")
    COLLECT = NP_("step", "Collect")
    BUILD = NP_("step", "Build")


class Tip(NamedTuple):
    """A tip's untranslated words, and when it is due."""

    id: str
    """A module's, an option's or a scenario's tip has that id."""
    when: When
    words: str


class DueTip(NamedTuple):
    """A tip for the open question. Its words are untranslated."""

    id: str
    words: str
    player: Player | None
    """Whom it concerns, unless that is everyone."""


def season_step(question: Question[Any]) -> SeasonStep | None:
    """The season's step that a question belongs to. None outside the productive seasons."""
    position = question.state.position
    if position.phase not in _SEASONS:
        return None
    if isinstance(question, WhichBuilding) or any(player.built for player in position.players.values()):
        return SeasonStep.BUILD
    if isinstance(question, WhichAdvisor | WhichVisits):
        return SeasonStep.PLACE
    return SeasonStep.COLLECT if any(visit.seat for visit in position.court) else SeasonStep.ROLL


def _asks(*kinds: type) -> When:
    return lambda question: isinstance(question, kinds)


def _asks_a_player(kind: type) -> When:
    return lambda question: isinstance(question, kind) and next(iter(question.players), True)


def _starts_without_dice(question: Question[Any]) -> bool:
    """Whether it is a season's first question in a game whose dice are not entered."""
    light = question.state.position.light and isinstance(question, WhichBuilding)
    return light or isinstance(question, WhichVisits)


def _opens(phase: Phase, after_year: int = 0) -> When:
    """For the first question of a productive season."""

    def when(question: Question[Any]) -> bool:
        position = question.state.position
        first = isinstance(question, WhichRoll) or _starts_without_dice(question)
        return first and position.phase is phase and position.year > after_year

    return when


def _at_the_court(has: Callable[[Any], object]) -> When:
    """For the first person whose dice go on the court and of whom `has` holds."""

    def when(question: Question[Any]) -> Player | None:
        placing = question.players if isinstance(question, WhichAdvisor | WhichVisits) else ()
        return next((player for player in placing if not player.rival and has(player)), None)

    return when


def _holds_the_envoy(question: Question[Any]) -> object:
    return _at_the_court(lambda player: player.seat == question.state.position.envoy)(question)


def _a_building_reaches(question: Question[Any]) -> object:
    if not isinstance(question, WhichAdvisor):
        return False
    ways = (way for some in question.ways().values() for way in some)
    return any(isinstance(aid, Building) for way in ways for aid in question.aids(way)) and question.player


def _collecting(question: Question[Any]) -> bool:
    paid = isinstance(question, Choice | WhichBuilding) and not question.state.position.light
    return paid and season_step(question) in (SeasonStep.COLLECT, SeasonStep.BUILD)


def _has_peeked(question: Question[Any]) -> Player | None:
    """The person who has earned a look at the enemy card since dice were last put on the court."""
    position = question.state.position
    for event in reversed(question.state.events):
        if isinstance(event, events.Placed | events.Visited | events.Revealed):
            break
        if isinstance(event, events.Peeked) and event.seat:
            return position.players[event.seat]
    return None


def _year_begins(question: Question[Any]) -> bool:
    return question.state.position.phase is Phase.AID or bool(_opens(Phase.SPRING)(question))


_FIRST_GAME = (
    Tip(
        "peek",
        _has_peeked,
        N_(
            "The eye lets you look at the top enemy card in secret. So you know how strong you must be in "
            "winter."
        ),
    ),
    Tip(
        "first-good",
        lambda one: isinstance(one, Choice) and one.rule is rules.AID,
        N_(
            "Most VP after five years wins, and buildings bring most of them. To start, the King gives "
            "everyone one good."
        ),
    ),
    Tip(
        "blocking",
        _asks(WhichNeutralDice),
        N_(
            "With two players, spare dice crowd the court. Roll three, then two, and put each group on the "
            "advisor of its total."
        ),
    ),
    Tip(
        "reward",
        _opens(Phase.SUMMER),
        N_(
            "Spring is over, and whoever has the most buildings has scored 1 VP. Summer "
            "goes just like spring."
        ),
    ),
    Tip(
        "envoy",
        _opens(Phase.AUTUMN),
        N_(
            "Whoever has the fewest buildings, then the fewest goods, takes the envoy to catch up. On a tie "
            "nobody does. Autumn is the last season before the battle."
        ),
    ),
    Tip(
        "aid",
        _opens(Phase.SPRING, after_year=1),
        N_(
            "A new year begins. Whoever has the fewest buildings, then the fewest goods, "
            "rolls a white die this spring. If tied, each takes a good."
        ),
    ),
    Tip(
        "season",
        _starts_without_dice,
        N_(
            "All roll, and the lowest total starts. In turn, put dice on a free advisor whose number they "
            "add up to. Then take what your advisors show."
        ),
    ),
    Tip(
        "roll",
        _asks(WhichRoll),
        N_(
            "Everyone rolls their three dice, and you tap them in. High dice reach richer advisors, but the "
            "lowest total goes first."
        ),
    ),
    Tip(
        "reroll",
        _asks_a_player(WhichReroll),
        N_("A card lets you roll again, if you like. The new dice stand, and they decide the turn order."),
    ),
    Tip(
        "place",
        _asks(WhichAdvisor),
        N_(
            "The lowest total goes first. In turn, put dice on one free advisor whose number they add up "
            "to, and tap there. Go round until all have passed."
        ),
    ),
    Tip(
        "token",
        _at_the_court(lambda player: player.stock.tokens),
        N_("Once a season, put a +2 token with your dice to reach an advisor 2 higher. That spends it."),
    ),
    Tip(
        "white-die",
        _at_the_court(lambda player: player.dice.white),
        N_("A white die adds to your total, but needs one of your coloured dice beside it."),
    ),
    Tip(
        "using-the-envoy",
        _holds_the_envoy,
        N_(
            "Hand in the envoy to join an advisor who is taken, or keep him to build twice in one season. "
            "He leaves after next summer."
        ),
    ),
    Tip(
        "reach",
        _a_building_reaches,
        N_(
            "Once a season your building lets dice reach another advisor. A green rim with its picture "
            "shows where."
        ),
    ),
    Tip(
        "collect",
        _collecting,
        N_(
            "Advisors pay from 1 to 18. The app is the bank and counts what everyone has, so just take "
            "your dice back."
        ),
    ),
    Tip(
        "build",
        _asks(WhichBuilding),
        N_(
            "Everyone may buy one building, from the left of a row. Tap it, and mark it on your "
            "sheet. Hold a tile to read what it does."
        ),
    ),
    Tip(
        "power",
        _asks_a_player(WhichOption),
        N_("A card offers something. Tap it, or pass if you may."),
    ),
    Tip(
        "recruit",
        lambda one: isinstance(one, WhichRecruits | HowMany) and one.state.position.phase is Phase.RECRUITING,
        N_(
            "An enemy comes in winter: the card's back shows how strong. Any two goods hire a soldier, who "
            "adds 1 strength for this year only."
        ),
    ),
    Tip(
        "kings-die",
        _asks(WhichKingsDie),
        N_("Roll one die for the King. Everyone gets that many soldiers, so all face the same luck."),
    ),
    Tip(
        "battle",
        _asks(WhichEnemy),
        N_(
            "Turn over the enemy card. Each of you fights it alone, with soldiers and buildings. More wins "
            "its reward, less pays its penalty."
        ),
    ),
)

_MODULES = (
    Tip(
        rules.GOVERNORS.id,
        _year_begins,
        N_(
            "Your governor's power is yours for the whole game. The app applies it, and In force shows "
            "everyone's card."
        ),
    ),
    Tip(
        rules.EXTRA_ROWS.id,
        _asks(WhichBuilding),
        N_(
            "Your sheet has two more rows: workshops at the top and defences at the bottom. They are built "
            "like the others."
        ),
    ),
    Tip(
        rules.STRIPS.id,
        _asks(WhichBuilding),
        N_(
            "A strip replaces the row under it for the whole game, so your provinces differ. Hold a tile "
            "to read what it does."
        ),
    ),
    Tip(
        rules.DESTINY.id,
        _asks(WhichDestiny),
        N_(
            "Turn over the top destiny card and tap it. It changes a rule for everyone, until this winter "
            "is over."
        ),
    ),
    Tip(
        rules.SOLDIER_TOKENS.id,
        _asks(WhichSoldierToken),
        N_(
            "No King's die: all choose a soldier token in secret, then show it and get that many soldiers. "
            "The one left at the end scores its number in VP."
        ),
    ),
    Tip(
        rules.TILES.id,
        lambda one: (
            not one.state.plays_with(rules.INVERTED_TILES)
            and (isinstance(one, WhichTile) or _starts_without_dice(one))
        ),
        N_(
            "Before each season's roll, draw a tile and lay it on the advisor with its number. From now on "
            "it shows what that advisor gives."
        ),
    ),
)


def tips_due(match: Match, *, first_game: bool) -> list[DueTip]:
    """The tips for the open question, except any that concern only a rival."""
    question, setup = match.question, match.state.setup
    if question is None:
        return []
    modules = {module.id for module in setup.modules}
    tips = list(_FIRST_GAME) if first_game else []
    tips += [tip for tip in _MODULES if tip.id in modules]
    # A scenario and the inverted tiles bring their own words.
    own = [setup.scenario, *(option for option in setup.options if option is rules.INVERTED_TILES)]
    tips += [Tip(one.id, _year_begins, one.wording) for one in own if one]
    due = []
    for tip in tips:
        reason = tip.when(question)
        player = reason if isinstance(reason, Player) else None
        if reason and not (player and player.rival):
            due.append(DueTip(tip.id, tip.words, player))
    return due
