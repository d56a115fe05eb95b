"""The eight phases, in the rulebook's order."""

from companion._engine import rules
from companion._engine.audience import advisors_pay, lay_tile, retire_tile
from companion._engine.court import influence_advisors
from companion._engine.destiny import draw_destiny
from companion._engine.effects import Knack, Moment
from companion._engine.events import Ended, PhaseBegan
from companion._engine.king import kings_aid, kings_envoy, kings_reward
from companion._engine.light import count_for_the_end, count_soldiers, forget_goods, remind_of_the_court
from companion._engine.moments import at
from companion._engine.position import YEARS, Phase
from companion._engine.province import construct_buildings
from companion._engine.recruiting import recruit_soldiers
from companion._engine.rolling import block_advisors, hand_out_white_dice, roll_for_turn_order
from companion._engine.scoring import score_the_end, score_the_year
from companion._engine.steps import Steps, Turn, fully_tracked
from companion._engine.table import Table
from companion._engine.winter import fight_battles, muster
from companion._i18n import N_


def play_phase(table: Table) -> Steps:
    """The steps of the phase that the markers show. The last one moves them on."""
    position = table.position
    table.log(PhaseBegan(rules.YEAR, year=position.year, phase=position.phase))
    if position.light and position.phase is not Phase.AID:
        forget_goods(position)
    match position.phase:
        case Phase.AID:
            return draw_destiny, _begin_the_year
        case Phase.SPRING | Phase.SUMMER | Phase.AUTUMN:
            return _productive_season, _move_on
        case Phase.REWARD:
            return kings_reward, _move_on
        case Phase.ENVOY:
            return at(Moment.BEFORE_ENVOY), kings_envoy, _move_on
        case Phase.RECRUITING:
            return (
                at(Moment.BEFORE_RECRUITING),
                fully_tracked(recruit_soldiers, otherwise=(count_soldiers,)),
                at(Moment.AFTER_RECRUITING),
                _move_on,
            )
        case Phase.WINTER:
            return muster, fight_battles, at(Moment.YEAR_END), _end_the_year


def end_the_game(table: Table, asking: bool) -> Turn:
    """Also after a correction to a game that has ended. It stays open while goods are being counted."""
    position = table.position
    if asking and position.light:
        position.over = False
        yield from count_for_the_end(table)
    position.over = True
    if position.final_points is None:
        table.log(Ended(rules.WINNING))
    score_the_end(table)
    return None


def _begin_the_year(table: Table) -> Steps:
    if sudden_death(table) and _king_dies(table):
        table.position.over = True
        return ()
    return at(Moment.YEAR_START), kings_aid, _move_on


def _productive_season(table: Table) -> Steps:
    if table.position.light:
        court: Steps = (at(Moment.SEASON_START), hand_out_white_dice, remind_of_the_court)
    else:
        court = (
            fully_tracked(
                block_advisors,
                lay_tile,
                at(Moment.UPKEEP),
                at(Moment.SEASON_START),
                roll_for_turn_order,
                influence_advisors,
                advisors_pay,
                at(Moment.ALL_PAID),
                at(Moment.UPKEEP),
                _return_the_kings_die,
            ),
        )
    return (
        *court,
        construct_buildings,
        at(Moment.SEASON_END),
        at(Moment.SEASON_OVER),
        retire_tile,
        _return_the_kings_die,
        _clear_the_season,
    )


def _return_the_kings_die(table: Table) -> None:
    table.position.favoured = None


def _clear_the_season(table: Table) -> None:
    table.position.clear_the_season()


def _move_on(table: Table) -> None:
    table.position.phase = Phase(table.position.phase + 1)


def _end_the_year(table: Table) -> None:
    position = table.position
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
