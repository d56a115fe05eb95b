"""The eight phases, in the rulebook's order."""

from companion._engine.model import rules
from companion._engine.model.effects import Moment, Trait
from companion._engine.model.events import Ended, PhaseBegan
from companion._engine.model.header import Header
from companion._engine.model.position import YEARS, Phase
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.advisors import advisors_pay, lay_tile, retire_tile
from companion._engine.phases.court import dice_are_final, influence_advisors, open_the_court, roll_the_dice
from companion._engine.phases.destiny import draw_destiny
from companion._engine.phases.king import kings_aid, kings_envoy, kings_reward
from companion._engine.phases.province import construct_buildings
from companion._engine.phases.recruiting import recruit_soldiers
from companion._engine.phases.rolling import block_advisors, hand_out_white_dice
from companion._engine.phases.scoring import score_the_end, score_the_year
from companion._engine.phases.winter import fight_battles, prepare_battles
from companion._engine.play.moments import at, happen
from companion._engine.play.questions import advance
from companion._engine.play.steps import ByTracking, Steps, Turn
from companion._engine.tracking import light
from companion._i18n import N_


def set_up_the_game(state: State, header: Header) -> None:
    """Log what the header gives each player, and run the cards' set-up unless the game was joined."""
    position = state.position
    # The log takes no events of retired players, but their counts must be in it too.
    retired, position.retired = position.retired, ()
    for player in position.players.values():
        held = position.followed(player.stock)
        player.stock -= held
        state.give(player, held, rules.JOINING)
    position.retired = retired
    # Pieces from the header replace those that their card lays out by default.
    given, position.final_points = position.pieces, None
    position.lift(*given)
    advance(happen(state, Moment.LAY_OUT), None)
    position.lift(*(piece for piece in position.pieces if any(piece.card is one.card for one in given)))
    position.lay(*given)
    if not position.follows_court:
        light.clear_the_court(state)
    if not header.joined:
        for seat, bid in header.bids.items():
            state.give(position.players[seat], Stock(vp=-bid), rules.BIDDING)
        advance(happen(state, Moment.SET_UP), None)


def play_phase(state: State) -> Steps:
    """Log the start of the position's phase, and return its steps. The last one moves to the next phase."""
    position = state.position
    state.log(PhaseBegan(rules.YEAR, year=position.year, phase=position.phase))
    return steps_of_the_phase(state)


def steps_of_the_phase(state: State) -> Steps:
    position = state.position
    if position.leaving_light:
        return light.leave_light_tracking, steps_of_the_phase
    if position.phase is not Phase.AID:  # A joined game may give the goods that settle the King's aid.
        position.forget_counted_goods()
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
                ByTracking(full=(recruit_soldiers,), light=(light.count_soldiers,)),
                at(Moment.AFTER_RECRUITING),
                _move_on,
            )
        case Phase.WINTER:
            return prepare_battles, fight_battles, at(Moment.YEAR_END), _end_the_year


def end_the_game(state: State, asking: bool) -> Turn:
    """Score the end. This runs again after each correction. With `asking`, unknown goods are counted."""
    position = state.position
    if asking and not (position.all_goods_known or position.abandoned):
        position.over = False
        yield from light.count_for_the_end(state)
    position.over = True
    if position.final_points is None:
        state.log(Ended(rules.WINNING))
    score_the_end(state)
    return None


def _begin_the_year(state: State) -> Steps:
    if sudden_death(state) and _king_dies(state):
        state.position.over = True
        return ()
    return at(Moment.YEAR_START), kings_aid, _move_on


def _productive_season(state: State) -> Steps:
    with_dice_or_visits: Steps = (
        open_the_court,
        ByTracking(full=(block_advisors,), court=()),
        lay_tile,
        at(Moment.UPKEEP),
        at(Moment.SEASON_START),
        hand_out_white_dice,
        at(Moment.WHITE_DICE_OUT),
        at(Moment.BEFORE_ROLL),
        roll_the_dice,
        dice_are_final,
        influence_advisors,
        advisors_pay,
        at(Moment.ALL_PAID),
        at(Moment.UPKEEP),
        _return_the_kings_die,
    )
    if state.position.follows_court:
        # A table that switches to light tracking on the way goes straight on to building.
        opening: Steps = (ByTracking(full=with_dice_or_visits, light=()),)
    else:
        opening = at(Moment.SEASON_START), hand_out_white_dice, light.remind_of_the_court
    return (
        *opening,
        construct_buildings,
        at(Moment.SEASON_END),
        at(Moment.SEASON_OVER),
        retire_tile,
        _return_the_kings_die,
        _clear_the_season,
    )


def _return_the_kings_die(state: State) -> None:
    state.position.favoured = None


def _clear_the_season(state: State) -> None:
    state.position.clear_the_season()


def _move_on(state: State) -> None:
    state.position.phase = Phase(state.position.phase + 1)


def _end_the_year(state: State) -> None:
    position = state.position
    if _king_dies(state) or position.year == YEARS:
        position.over = True
        return
    score_the_year(state)
    position.discard_destiny()
    position.year, position.phase = position.year + 1, Phase.AID


def sudden_death(state: State) -> bool:
    """Whether the King's death ends the game as its card is drawn, and not with the year."""
    by_edition = state.setup.edition.sudden_death and not state.plays_with(rules.SLOW_DEATH)
    return by_edition or state.plays_with(rules.SUDDEN_DEATH)


def _king_dies(state: State) -> bool:
    if card := state.trait(state.position.in_turn_order()[0], Trait.ENDS_THE_GAME):
        state.note(card, None, N_("The King has died"))
    return card is not None
