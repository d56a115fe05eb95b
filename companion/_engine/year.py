"""The eight phases, in the rulebook's order."""

from companion._engine import rules
from companion._engine.audience import advisors_pay, lay_tile, retire_tile
from companion._engine.court import influence_advisors
from companion._engine.destiny import draw_destiny
from companion._engine.dice import NO_DICE
from companion._engine.effects import Knack, Moment
from companion._engine.events import Ended, PhaseBegan
from companion._engine.king import kings_aid, kings_envoy, kings_reward
from companion._engine.light import (
    count_for_the_end,
    count_soldiers,
    forget_goods,
    fully_tracked,
    remind_of_the_court,
)
from companion._engine.moments import happen
from companion._engine.position import YEARS, Phase
from companion._engine.province import construct_buildings
from companion._engine.questions import Flow
from companion._engine.recruiting import recruit_soldiers
from companion._engine.rolling import block_advisors, hand_out_white_dice, roll_for_turn_order
from companion._engine.scoring import score_the_end, score_the_year, since_the_end
from companion._engine.table import Table
from companion._engine.winter import winter
from companion._i18n import N_


def play_phase(table: Table) -> Flow[None]:
    """Play the phase that the markers show, then move them on."""
    position = table.position
    table.log(PhaseBegan(rules.YEAR, year=position.year, phase=position.phase))
    if position.light and position.phase is not Phase.AID:
        forget_goods(position)
    match position.phase:
        case Phase.AID:
            if table.plays_with(rules.DESTINY):
                yield from draw_destiny(table)
            if sudden_death(table) and _king_dies(table):
                position.over = True
                return
            yield from happen(table, Moment.YEAR_START)
            yield from kings_aid(table)
        case Phase.SPRING | Phase.SUMMER | Phase.AUTUMN:
            yield from _productive_season(table)
        case Phase.REWARD:
            kings_reward(table)
        case Phase.ENVOY:
            yield from happen(table, Moment.BEFORE_ENVOY)
            yield from kings_envoy(table)
        case Phase.RECRUITING:
            yield from happen(table, Moment.BEFORE_RECRUITING)
            yield from fully_tracked(table, recruit_soldiers(table))
            if position.light:
                yield from count_soldiers(table)
            yield from happen(table, Moment.AFTER_RECRUITING)
        case Phase.WINTER:
            yield from winter(table)
            yield from _end_the_year(table)
            return
    position.phase = Phase(position.phase + 1)


def end_the_game(table: Table, *, asking: bool) -> Flow[None]:
    """Also after a correction to a game that has ended. It stays open while goods are being counted."""
    if asking and table.position.light:
        table.position.over = False
        yield from count_for_the_end(table)
    table.position.over = True
    if not since_the_end(table):
        table.log(Ended(rules.WINNING))
    score_the_end(table)


def _productive_season(table: Table) -> Flow[None]:
    position = table.position
    if position.light:
        yield from happen(table, Moment.SEASON_START)
        hand_out_white_dice(table)
        remind_of_the_court(table)
    yield from fully_tracked(table, _hold_court(table))
    for player in position.players.values():
        player.dice = NO_DICE
    yield from construct_buildings(table)
    yield from happen(table, Moment.SEASON_END)
    yield from happen(table, Moment.SEASON_OVER)
    if table.plays_with(rules.INVERTED_TILES):
        retire_tile(table)
    position.clear_the_season()
    position.favoured = None


def _hold_court(table: Table) -> Flow[None]:
    if len(table.position.players) == 2:
        yield from block_advisors(table)
    if table.plays_with(rules.TILES) and not table.plays_with(rules.INVERTED_TILES):
        yield from lay_tile(table)
    yield from happen(table, Moment.UPKEEP)
    yield from happen(table, Moment.SEASON_START)
    yield from roll_for_turn_order(table)
    yield from influence_advisors(table)
    yield from advisors_pay(table)
    yield from happen(table, Moment.ALL_PAID)
    yield from happen(table, Moment.UPKEEP)
    table.position.favoured = None


def _end_the_year(table: Table) -> Flow[None]:
    position = table.position
    yield from happen(table, Moment.YEAR_END)
    if _king_dies(table) or position.year == YEARS:
        position.over = True
        return
    score_the_year(table)
    if position.destiny:
        position.lift(*position.pieces_of(position.destiny))
    position.year, position.phase, position.destiny = position.year + 1, Phase.AID, None


def sudden_death(table: Table) -> bool:
    by_edition = table.setup.edition.sudden_death and not table.plays_with(rules.SLOW_DEATH)
    return by_edition or table.plays_with(rules.SUDDEN_DEATH)


def _king_dies(table: Table) -> bool:
    if card := table.knack(table.position.in_turn_order()[0], Knack.ENDS_THE_GAME):
        table.note(card, None, N_("The King has died"))
    return card is not None
