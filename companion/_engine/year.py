"""The eight phases, in the rulebook's order."""

from companion._engine import rules
from companion._engine.court import influence_advisors
from companion._engine.dice import Dice
from companion._engine.effects import Moment
from companion._engine.events import Ended, PhaseBegan
from companion._engine.king import kings_aid, kings_envoy, kings_reward
from companion._engine.position import YEARS, Phase
from companion._engine.province import construct_buildings
from companion._engine.questions import Flow
from companion._engine.recruiting import recruit_soldiers
from companion._engine.rewards import advisors_pay, happen
from companion._engine.rolling import block_advisors, roll_for_turn_order
from companion._engine.scoring import score_the_end
from companion._engine.table import Table
from companion._engine.winter import winter


def play_phase(table: Table) -> Flow[None]:
    """Play the phase that the markers show, then move them on."""
    position = table.position
    table.log(PhaseBegan(rules.YEAR, year=position.year, phase=position.phase))
    match position.phase:
        case Phase.AID:
            yield from kings_aid(table)
        case Phase.SPRING | Phase.SUMMER | Phase.AUTUMN:
            yield from _productive_season(table)
        case Phase.REWARD:
            kings_reward(table)
        case Phase.ENVOY:
            kings_envoy(table)
        case Phase.RECRUITING:
            yield from recruit_soldiers(table)
        case Phase.WINTER:
            yield from winter(table)

    if position.phase is not Phase.WINTER:
        position.phase = Phase(position.phase + 1)
    elif position.year < YEARS:
        position.year, position.phase = position.year + 1, Phase.AID
    else:
        position.over = True


def end_the_game(table: Table) -> None:
    table.log(Ended(rules.WINNING))
    score_the_end(table)


def _productive_season(table: Table) -> Flow[None]:
    position = table.position
    if len(position.players) == 2:
        yield from block_advisors(table)
    for player in position.in_turn_order():
        yield from happen(table, player, Moment.SEASON_START)
    yield from roll_for_turn_order(table)
    yield from influence_advisors(table)
    yield from advisors_pay(table)
    position.court, position.favoured = (), None
    for player in position.players.values():
        player.dice = Dice()
    yield from construct_buildings(table)
    for player in position.in_turn_order():
        yield from happen(table, player, Moment.SEASON_END)
    for player in position.players.values():
        player.end_season()
