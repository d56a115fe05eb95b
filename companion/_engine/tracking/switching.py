"""Switching between full, court and light tracking in the middle of a game."""

from collections.abc import Iterable

from companion._engine.cursor import Cursor, next_phase
from companion._engine.model import rules
from companion._engine.model.cards import Advisor
from companion._engine.model.effects import Moment, Timed
from companion._engine.model.entries import SwitchTracking, Visits
from companion._engine.model.events import Reminded
from companion._engine.model.position import SEASONS, Phase, Position, Tracking, Visit
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.state import State
from companion._engine.phases.advisors import unpaid_visits
from companion._engine.phases.year import steps_of_the_phase
from companion._engine.play.steps import replanned
from companion._engine.play.turn_order import forget_order
from companion._engine.tracking.light import clear_the_court, leave_light_tracking
from companion._engine.tracking.visits import WhichVisits, enter_visits
from companion._i18n import N_

_NOTES = {
    SwitchTracking(Tracking.FULL): (rules.ROLLING, N_("From here on the app takes every roll and placement")),
    SwitchTracking(Tracking.COURT): (
        rules.VISITS,
        N_("From here on the app takes each player's advisors, and no dice"),
    ),
    SwitchTracking(Tracking.COURT, once=True): (
        rules.VISITS,
        N_("This season the app takes each player's advisors, and no dice"),
    ),
    SwitchTracking(Tracking.LIGHT): (
        rules.LIGHT,
        N_("From here on the app takes only buildings, points and soldiers"),
    ),
}
_SKIPPED_BY_A_SWITCH = {
    one for one in Moment if Moment.WHITE_DICE_OUT.value <= one.value <= Moment.ALL_PAID.value
}


def rivals_need_dice() -> IllegalMove:
    return illegal("Rivals need the court entered move by move.", rules.RIVAL)


def against_switching(position: Position, switch: SwitchTracking) -> IllegalMove | None:
    """Why the table cannot switch now, if it cannot."""
    if position.over:
        return illegal("The game is over.", rules.CORRECTION)
    if position.rivals() and switch.tracking is not Tracking.FULL:
        return rivals_need_dice()
    if switch.once and not position.court_open:
        return illegal("The court is not being entered now.", rules.CORRECTION)
    if switch.tracking is not (position.season_tracking if switch.once else position.tracking):
        return None
    if switch.once:
        return illegal("This correction changes nothing.", rules.CORRECTION)
    if switch.tracking is Tracking.LIGHT:
        return illegal("This game is tracked lightly already.", rules.CORRECTION)
    return illegal("This game is tracked that way already.", rules.CORRECTION)


def switch_tracking(cursor: Cursor, switch: SwitchTracking) -> None:
    """Change the mode of the game. It takes effect at once if the phase allows, or else with the next."""
    state, position = cursor.state, cursor.state.position
    if not switch.once:
        position.tracking = switch.tracking
    if switch.tracking is Tracking.LIGHT:
        _drop_to_light(cursor)
    elif _season_can_switch(position, switch.tracking):
        position.season_tracking = switch.tracking
    rule, message = _NOTES[switch]
    state.note(rule, None, message)

    if position.final_points is not None:
        cursor.begin(cursor.end)
    elif _phase_starts_again(cursor):
        position.clear_the_season()
        cursor.begin(steps_of_the_phase, next_phase)
    else:
        _replan(cursor)


def switch_by_visits(cursor: Cursor, line: Visits) -> None:
    """A `visits` line that was not asked for: the rest of this season is entered that way."""
    cursor.state.position.season_tracking = Tracking.COURT
    enter_visits(cursor.state, line)
    _replan(cursor)


def _replan(cursor: Cursor) -> None:
    """Replace the steps under way if the season's mode has others. Any other question stays open."""
    if agenda := replanned(cursor.agenda, cursor.state.position.season_tracking):
        cursor.begin(*agenda)
    else:
        cursor.record_change()


def _season_can_switch(position: Position, tracking: Tracking) -> bool:
    """Visits can take over from the dice until all are placed. Otherwise a begun season keeps its mode."""
    begun = position.visits_lines or any(player.rolls for player in position.playing())
    return not position.light and (not begun or (tracking is Tracking.COURT and position.court_open))


def _phase_starts_again(cursor: Cursor) -> bool:
    """Whether to restart the phase in the new mode. That is possible while it has paid nothing."""
    position = cursor.state.position
    if not position.leaving_light:
        return cursor.agenda[0] is leave_light_tracking
    pays_nothing_unasked = position.phase in (*SEASONS, Phase.RECRUITING)
    return pays_nothing_unasked and not cursor.phase_has_answers and cursor.agenda[0] is not cursor.end


def _drop_to_light(cursor: Cursor) -> None:
    state = cursor.state
    if isinstance(cursor.question, WhichVisits):
        forget_order(state)
    if state.position.phase in SEASONS and replanned(cursor.agenda, Tracking.LIGHT):
        _remind_of_unpaid(state, unpaid_visits(state, cursor.agenda))
    state.position.season_tracking = Tracking.LIGHT
    clear_the_court(state)
    state.position.forget_counted_goods()


def _remind_of_unpaid(state: State, visits: Iterable[Visit]) -> None:
    """Log which advisors and cards the app will not pay. This must come before the tiles are cleared."""
    paid = {(event.rule, event.seat) for event in state.events_of_the_phase() if event.change}
    reminders = [
        Reminded(state.advisor(visit.spot), visit.seat)
        for visit in visits
        if visit.seat and _may_move_points(state.advisor(visit.spot))
    ]
    cards = dict.fromkeys(
        (card, None if card in state.shared_cards() else player.seat)
        for player in state.position.in_turn_order()
        for card, effect in state.printed(player, Timed)
        if effect.moment in _SKIPPED_BY_A_SWITCH
    )
    reminders += [Reminded(*pair) for pair in cards if pair not in paid]
    if reminders:
        state.note(rules.LIGHT, None, N_("The court pays no more this season: enter its points yourself"))
    for reminder in reminders:
        state.log(reminder)


def _may_move_points(advisor: Advisor) -> bool:
    reward = advisor.reward
    return bool(advisor.pay) or any(stock.vp for stock in (reward.fixed, reward.price, *reward.sides))
