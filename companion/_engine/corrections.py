"""What a correction changes. It is allowed at any time, so it may come in the middle of any step."""

from companion._engine.cursor import Cursor, next_phase
from companion._engine.model import entries, rules
from companion._engine.model.dice import NO_DICE
from companion._engine.model.effects import Moment, Scene, SharedScript
from companion._engine.model.entries import ENVOY, FAVOUR, Add, Adjust, Correction, Points, Remove
from companion._engine.model.events import BuildingCorrected, CalendarTurned, EnvoyGiven, Event, Favoured
from companion._engine.model.header import FEWEST_PLAYERS
from companion._engine.model.messages import Message
from companion._engine.model.position import Phase, Player, Position
from companion._engine.model.rivals import CHARACTERS, LEVELS, Rival
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.destiny import draw_destiny
from companion._engine.phases.province import pull_down, put_up
from companion._engine.phases.rolling import WhichRoll, block_advisors, white_dice_due
from companion._engine.phases.scoring import take_back_the_end
from companion._engine.play.steps import Steps, step
from companion._engine.play.turn_order import enter_order, forget_order
from companion._engine.tracking.switching import switch_tracking
from companion._engine.tracking.visits import WhichVisits
from companion._i18n import N_


def make_correction(cursor: Cursor, entry: Correction) -> None:
    """Change the game, and bring its steps and its open question up to date."""
    if _ends_the_phase(cursor.state.position, entry):
        if isinstance(cursor.question, WhichVisits):
            forget_order(cursor.state)
        cursor.begin(step(_leave_the_phase, entry), next_phase)
    elif isinstance(entry, entries.SwitchTracking):
        switch_tracking(cursor, entry)
    else:
        apply_correction(cursor.state, entry)
        _ask_again(cursor, entry)


def _ask_again(cursor: Cursor, entry: Correction) -> None:
    """Score the end again, or start the step again if it may now ask someone else. Other questions stay."""
    question, retires = cursor.question, isinstance(entry, entries.Retire)
    reorders = retires or isinstance(entry, entries.Reorder)
    if question is None or cursor.state.position.final_points is not None:
        cursor.begin(cursor.end)
    elif retires and isinstance(question, WhichRoll):
        cursor.begin(block_advisors, *cursor.agenda)  # Two players may be left.
    elif (retires and isinstance(question, WhichVisits)) or (reorders and question.queue):
        cursor.begin(*cursor.agenda)
    else:
        cursor.record_change()


def apply_correction(state: State, entry: Correction) -> None:
    """Change the position, for a correction that stays within the phase and the way of tracking."""
    position = state.position
    due = {seat: white_dice_due(state, player) for seat, player in position.players.items()}
    match entry:
        case Adjust(seat, change):
            state.log(Event(rules.CORRECTION, seat, change))
        case Points(seat, vp):
            state.log(Event(rules.POINTS, seat, Stock(vp=vp)))
        case Add() | Remove():
            _add_or_remove(state, position.players[entry.seat], entry.thing, adding=isinstance(entry, Add))
        case entries.Reorder():
            enter_order(state, entry, rules.CORRECTION)
        case entries.HandOver(seat, rival):
            _hand_over(state, position.players[seat], rival)
        case entries.TakeHint(seat):
            state.note(rules.HINT, position.players[seat], N_("{name} takes a hint"))
        case entries.Retire(seat):
            state.note(rules.RETIRING, position.players[seat], N_("{name} leaves the game"))
            retire(position, seat)
    # A building or the King's favour may have changed the white dice of those who have yet to roll.
    for seat, player in position.players.items():
        if not player.rolls:
            player.white = max(0, player.white + white_dice_due(state, player) - due[seat])


def _hand_over(state: State, player: Player, rival: Rival | None) -> None:
    before, player.rival = player.rival, rival
    if rival is None:
        state.note(rules.RIVAL, player, N_("A person plays for {name} from here on"))
    elif not before or (before.level, before.character) != (rival.level, rival.character):
        level = LEVELS[rival.level]
        if rival.character:
            level = Message("{level}, {character}", level=level, character=CHARACTERS[rival.character].title)
        state.note(rules.RIVAL, player, N_("A rival ({level}) plays for {name} from here on"), level=level)
    elif rival.table_dice:
        state.note(rules.RIVAL, player, N_("The table rolls for {name} from here on"))
    else:
        state.note(rules.RIVAL, player, N_("The app rolls for {name} from here on"))


def _add_or_remove(state: State, player: Player, thing: str, *, adding: bool) -> None:
    position, rule, seat = state.position, rules.CORRECTION, player.seat if adding else None
    if thing == ENVOY:
        position.envoy = seat
        if adding:
            return state.log(EnvoyGiven(rule, seat))
        return state.note(rule, player, N_("{name} no longer has the envoy"))
    if thing == FAVOUR:
        position.favoured = seat
        if adding:
            return state.log(Favoured(rule, seat))
        return state.note(rule, player, N_("{name} no longer has the King's white die"))
    building = state.box.building(thing)
    if adding:
        put_up(player, building)
    else:
        pull_down(player, building)
    change = Stock(vp=building.vp if adding else -building.vp)
    return state.log(BuildingCorrected(rule, player.seat, change, building=building, added=adding))


def retire(position: Position, seat: str) -> None:
    """Take a player out of the game. Their dice stay on the court for the season, and earn nothing."""
    position.retired += (seat,)
    position.order = tuple(other for other in position.order if other != seat)
    position.envoy = None if position.envoy == seat else position.envoy
    position.favoured = None if position.favoured == seat else position.favoured
    position.players[seat].dice, position.players[seat].patron = NO_DICE, None
    position.lift(*(piece for piece in position.pieces if piece.seat == seat))


def _ends_the_phase(position: Position, entry: Correction) -> bool:
    """Whether the correction goes to another date or ends the game."""
    concedes = isinstance(entry, entries.Retire) and len(position.order) == FEWEST_PLAYERS
    return concedes or isinstance(entry, entries.GoTo | entries.EndEarly | entries.Abandon)


def _leave_the_phase(state: State, to: Correction) -> Steps:
    """Drop the phase under way, and go to another or to the end. Nothing in between is played."""
    position = state.position
    take_back_the_end(state)
    if isinstance(to, entries.GoTo):
        position.logged = None
    for player in position.playing():
        sent = min(player.reinforcements, player.stock.soldiers)
        state.give(player, Stock(soldiers=-sent), rules.CORRECTION)
    position.clear_the_season()
    position.enemies = ()
    position.abandoned = isinstance(to, entries.Abandon)
    if not isinstance(to, entries.GoTo):
        _end_here(state, to)
        return ()
    if (to.year, to.phase) != (position.year, Phase.SPRING):
        position.favoured = None
    position.final_points = None
    state.log(CalendarTurned(rules.CORRECTION))
    if to.phase == Phase.AID:
        _clear_the_scenario(state)
    if to.phase == Phase.AID or to.year != position.year:
        _put_back_destiny(state, to.year)
    position.year, position.phase, position.over = to.year, Phase(to.phase), False
    position.forget_counted_goods()
    return () if to.phase == Phase.AID else (draw_destiny,)


def _end_here(state: State, entry: Correction) -> None:
    state.position.favoured, state.position.over = None, True
    if isinstance(entry, entries.Retire):
        apply_correction(state, entry)
    elif isinstance(entry, entries.Abandon):
        state.note(rules.CORRECTION, None, N_("The table abandons the game"))
    else:
        state.note(rules.CORRECTION, None, N_("The table ends the game here"))


def _clear_the_scenario(state: State) -> None:
    """Let the scenario take back what it laid out for the year that is given up."""
    if scenario := state.setup.scenario:
        for script in scenario.effects:
            if isinstance(script, SharedScript) and script.moment is Moment.YEAR_END:
                script.run(Scene(state, state.position.in_turn_order()[0], scenario))


def _put_back_destiny(state: State, year: int) -> None:
    """Return the destiny cards of that year and of later ones, so that they can be drawn again."""
    position = state.position
    if year <= position.year:
        years = position.year - year + (1 if position.destiny else 0)
        position.drawn = position.drawn[: max(0, len(position.drawn) - years)]
    position.discard_destiny()
