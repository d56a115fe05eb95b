"""Decides whether an entry may be played now, and says why not."""

from typing import Any

from companion._engine.model import entries, rules
from companion._engine.model.entries import (
    ENVOY,
    FAVOUR,
    Correction,
    Entry,
    Move,
)
from companion._engine.model.messages import Message
from companion._engine.model.position import SEASONS, Player, Position, Tracking
from companion._engine.model.refusals import IllegalMove, illegal, rule_behind
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.province import against_building, no_plot_for
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.rolling import WhichRoll, no_such_reroll
from companion._engine.play.questions import Question
from companion._engine.play.turn_order import against_order
from companion._engine.tracking.switching import against_switching, rivals_need_dice
from companion._engine.tracking.visits import WhichVisits
from companion._i18n import N_

_NOT_NOW: dict[type[Entry], tuple[str, Rule | None]] = {
    entries.Pass: (N_("{name} cannot pass now."), None),
    entries.Take: (N_("{name} has no goods to choose now."), None),
    entries.Lose: (N_("{name} has no loss to choose now."), rules.BATTLE),
    entries.Trade: (N_("{name} has no trade to make now."), rules.ADVISORS),
    entries.Recruit: (N_("It is not {name}'s turn to recruit."), rules.RECRUITING),
    entries.Use: (N_("{name} has no power to use now."), None),
    entries.Roll: (N_("{name} has no dice to roll now."), rules.ROLLING),
    entries.RollAgain: (N_("{name} has no reroll now."), rules.ROLLING),
    entries.Place: (N_("It is not {name}'s turn to place dice."), rules.PLACING),
    entries.Visits: (N_("The court is not being entered now."), rules.VISITS),
    entries.Block: (N_("No card asks for the blocked advisors now."), rules.NEUTRAL),
    entries.Holds: (N_("Goods are entered like this only on the way back from light tracking."), rules.LIGHT),
    entries.Build: (N_("It is not {name}'s turn to build."), rules.BUILDING),
    entries.Neutral: (N_("Blocking dice open a season of a two-player game only."), rules.NEUTRAL),
    entries.Reinforce: (N_("No die is to be rolled for the King now."), rules.REINFORCEMENTS),
    entries.Reveal: (N_("No enemy is to be revealed now."), rules.BATTLE),
    entries.Deploy: (N_("{name} has no soldier token to reveal now."), rules.SOLDIER_TOKENS),
    entries.DrawDestiny: (N_("No destiny card is to be drawn now."), rules.DESTINY),
    entries.DrawTile: (N_("No tile is to be drawn now."), rules.TILES),
    entries.CardDice: (N_("No card asks for a die now."), None),
    entries.Count: (N_("{name} has nothing to count now."), rules.LIGHT),
}
_ONLY_IN_PLAY = (entries.HandOver, entries.TakeHint, entries.Retire, entries.EndEarly, entries.Abandon)


def answerable_questions(question: Question[Any] | None) -> list[Question[Any]]:
    """The open question, and the others that may be answered before it."""
    if question is None:
        return []
    position = question.state.position
    early = position.court_open and not (isinstance(question, WhichVisits) or position.rivals())
    return question.with_the_others() + ([WhichVisits.of(question.state)] if early else [])


def objection(state: State, question: Question[Any] | None, entry: Entry) -> IllegalMove | None:
    """Why the entry cannot be played at this question, or None if it can."""
    if question is not None and question.admits(entry):
        return None
    player = None
    if isinstance(entry, Move):
        if refusal := _against_seat(state, entry):
            return refusal
        player = state.position.players[entry.seat]
    if isinstance(entry, entries.SwitchTracking):
        return against_switching(state.position, entry)
    if isinstance(entry, Correction):
        return _against_correction(state, entry)
    if question is None:
        return illegal("The game is over.", rules.WINNING)
    concerned = [one for one in answerable_questions(question) if one.concerns(entry)]
    if concerned:
        return None if any(one.admits(entry) for one in concerned) else concerned[0].objection(entry)
    refusal = _not_now(state, question, entry, player)
    return illegal(
        "{reason} Next up - {prompt}.",
        rule_behind(refusal),
        reason=refusal.message,
        prompt=question.wording(),
    )


def against_overruling(question: Question[Any] | None, entry: Entry) -> IllegalMove | None:
    """Why a refused entry cannot be overruled, or None if it can. A turn taken early can be."""
    if question and (asked := _question_for(question, entry)):
        refusal = None if isinstance(entry, entries.Pass) else asked.fatal_objection(entry)
        if refusal is None:
            return None
        reason = Message("{reason} That cannot be overruled.", reason=refusal.message)
    else:
        reason = Message("The game is not at a point where this can stand. Correct the counts instead.")
    return IllegalMove(reason, rules.OVERRULE)


def _question_for(question: Question[Any], entry: Entry) -> Question[Any] | None:
    open_now = answerable_questions(question)
    if isinstance(entry, Move) and entry.seat in question.queue:
        open_now.append(question.put_to(question.state.position.players[entry.seat]))
    return next((one for one in open_now if one.concerns(entry)), None)


def _not_now(state: State, question: Question[Any], entry: Entry, player: Player | None) -> IllegalMove:
    """The refusal of an entry that no open question takes."""
    position, (message, rule) = state.position, _NOT_NOW[type(entry)]
    blocking_dice = isinstance(entry, entries.Neutral) and len(position.order) == 2
    is_dice = blocking_dice or isinstance(entry, entries.Roll | entries.RollAgain | entries.Place)
    if is_dice and position.phase in SEASONS and position.season_tracking is Tracking.COURT:
        return illegal("This season's court is entered as it lies, without dice.", rules.VISITS)
    cause = _cause(state, question, entry, player) if player else None
    return cause or illegal(message, rule or question.rule, name=player.name if player else "")


def _cause(state: State, question: Question[Any], entry: Entry, player: Player) -> IllegalMove | None:
    """A better reason than "not your turn", above all for a player who was skipped for lack of a move."""
    name = player.name
    match entry:
        case entries.Visits() if state.position.rivals():
            return rivals_need_dice()
        case entries.Visits() if not state.position.follows_court:
            return illegal("Light tracking takes no advisors, only their points.", rules.LIGHT)
        case entries.Visits() if any(line.seat == player.seat for line in state.position.visits_lines):
            return illegal("{name}'s advisors are entered for this season.", rules.VISITS, name=name)
        case entries.Roll() if player.dice:
            return illegal("{name} has already rolled this season.", rules.ROLLING, name=name)
        case entries.RollAgain() if isinstance(question, WhichRoll):
            return illegal("Rerolls come once everyone has rolled.", rules.ROLLING)
        case entries.RollAgain() if player.dice:
            return no_such_reroll(state, player, entry.card)
        case entries.Place() if player.dice:
            wrong = WhichAdvisor(state, rules.PLACING, (player,)).objection(entry)
            if not wrong and player.passed:
                return illegal("{name} has passed for this season.", rules.PLACING, name=name)
            return wrong
        case entries.Build() if player.built:
            return illegal("{name} has already built this season.", rules.BUILDING, name=name)
        case entries.Build():
            return against_building(state, player, state.box.building(entry.building))
        case entries.Recruit() if state.position.follows_goods:
            return WhichRecruits(state, rules.RECRUITING, (player,)).objection(entry)
    return None


def _against_correction(state: State, entry: Correction) -> IllegalMove | None:
    """The reason to refuse a correction, if there is one."""
    position = state.position
    match entry:
        case entries.Adjust(seat, change) if change != position.followed(change):
            return illegal("Light tracking follows neither goods nor tokens.", rules.LIGHT)
        case entries.Points() if position.follows_court:
            return illegal("Except under light tracking, the app pays all points itself.", rules.POINTS)
        case entries.Adjust(seat, change):
            reason = _against_change(position.players[seat], change)
        case entries.Points(seat, vp):
            reason = _against_change(position.players[seat], Stock(vp=vp))
        case entries.Add(seat, thing) if thing not in (ENVOY, FAVOUR):
            return no_plot_for(position.players[seat], state.box.building(thing))
        case entries.Add() | entries.Remove():
            reason = _against_adding_or_removing(state, position.players[entry.seat], entry)
        case _ if position.over and isinstance(entry, _ONLY_IN_PLAY):
            reason = Message("The game is over.")
        case entries.HandOver(seat, rival) if rival == position.players[seat].rival:
            reason = Message("This correction changes nothing.")
        case entries.HandOver() if not position.takes_rivals:
            return rivals_need_dice()
        case entries.Retire(seat):
            return against_retiring(position, seat)
        case entries.Reorder():
            return against_order(position, entry)
        case entries.GoTo() if position.conceded_by:
            reason = Message("Only one player is left.")
        case _:
            reason = None
    return IllegalMove(reason, rules.CORRECTION) if reason else None


def _against_change(player: Player, change: Stock) -> Message | None:
    if not change:
        return Message("This correction changes nothing.")
    if missing := player.stock.lacks(-change):
        return Message(
            "{name} is short of {missing}, and only the score can go below zero.",
            name=player.name,
            missing=missing,
        )
    after = player.stock + change
    if any(abs(after[count]) > max(MOST, abs(player.stock[count])) for count, _n in change.items()):
        return Message("A correction cannot take a count past {most}.", most=MOST)
    return None


def _against_adding_or_removing(
    state: State, player: Player, entry: entries.Add | entries.Remove
) -> Message | None:
    position = state.position
    if entry.thing not in (ENVOY, FAVOUR):
        building = state.box.building(entry.thing)
        if building in player.buildings:
            return None
        return Message("{name} does not own the {building}.", name=player.name, building=building)
    if entry.thing == FAVOUR and (position.over or not position.phase.has_favour):
        return Message("The King's favour goes to one player, for phase 2 only.")
    holder = position.envoy if entry.thing == ENVOY else position.favoured
    already = holder == player.seat if isinstance(entry, entries.Add) else holder != player.seat
    return Message("This correction changes nothing.") if already else None


def _against_seat(state: State, entry: Move) -> IllegalMove | None:
    """Refuse an entry for a seat that is not playing. A player who has left can still be corrected."""
    match entry:
        case entries.Add(thing=thing) | entries.Remove(thing=thing):
            corrects = thing not in (ENVOY, FAVOUR)
        case _:
            corrects = isinstance(entry, entries.Adjust | entries.Points)
    return None if corrects and entry.seat in state.position.retired else _absent(state.position, entry.seat)


def against_retiring(position: Position, seat: str) -> IllegalMove | None:
    """Refuse a seat that is not playing, and the last player."""
    if position.order == (seat,):
        return illegal("The game is over.", rules.RETIRING)
    return _absent(position, seat)


def _absent(position: Position, seat: str) -> IllegalMove | None:
    if seat not in position.players:
        return illegal("Nobody plays {seat} in this game.", rules.RECORD, seat=seat)
    if seat in position.retired:
        return illegal("{name} has left the game.", rules.RETIRING, name=position.players[seat].name)
    return None
