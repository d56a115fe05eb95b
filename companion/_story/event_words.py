"""Puts events and standings into sentences."""

from collections.abc import Iterable

from companion._engine import (
    Advisor,
    Decider,
    Event,
    Fought,
    Outcome,
    Phase,
    Position,
    Rule,
    Standing,
    amount_in_words,
    change_in_words,
    events,
    goods_in_words,
    roman,
    rules,
    standings,
    winners,
)
from companion._i18n import N_, NP_, _, listed, ngettext

_PHASES = {
    Phase.AID: NP_("phase", "King's aid"),
    Phase.SPRING: N_("Spring"),
    Phase.REWARD: NP_("phase", "King's reward"),
    Phase.SUMMER: N_("Summer"),
    Phase.ENVOY: NP_("phase", "King's envoy"),
    Phase.AUTUMN: N_("Autumn"),
    Phase.RECRUITING: rules.RECRUITING.title,
    Phase.WINTER: N_("Winter"),
}
_OUTCOMES = {Outcome.VICTORY: N_("Victory"), Outcome.DRAW: N_("Draw"), Outcome.DEFEAT: N_("Defeat")}
_NO_CHOICE = {
    rules.PLACING: N_("{name} has nowhere to place dice"),
    rules.BUILDING: N_("{name} can afford no building"),
    rules.RECRUITING: N_("{name} can afford no soldier"),
}
_DECLINED = {
    rules.ROLLING: N_("{name} keeps the roll"),
    rules.PLACING: N_("{name} passes"),
    rules.BUILDING: N_("{name} passes on building"),
    rules.ENVOY: N_("{name} keeps the envoy"),
    rules.RECRUITING: N_("{name} recruits nobody"),
}


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def date_in_game(year: int, phase: Phase) -> str:
    return _("Year {year} · {phase}", year=roman(year), phase=phase_name(phase))


def outcome_name(outcome: Outcome) -> str:
    return _(_OUTCOMES[outcome])


def explain(event: Event, position: Position) -> str:
    """An event's sentence, followed by its change of counts."""
    words = sentence(event, position)
    return f"{words}: {change_in_words(event.change)}" if event.change else words


def sentence(event: Event, position: Position) -> str:
    """Say what happened, without the change of counts."""
    name = position.players[event.seat].name if event.seat else ""
    rule = event.rule.name
    match event:
        case events.PhaseBegan(year=year, phase=phase):
            return date_in_game(year, phase)
        case events.Noted(message=message, values=values):
            named = {key: value.name if isinstance(value, Rule) else value for key, value in values}
            return _(message, name=name, rule=rule, text=event.rule.text, **named)
        case events.Favoured():
            return _("{name} gets the King's white die for spring", name=name)
        case events.WhiteDice(number=n):
            return ngettext(
                "{name} adds {n} white die ({rule})",
                "{name} adds {n} white dice ({rule})",
                n,
                name=name,
                rule=rule,
            )
        case events.EnvoyGiven(seat=None):
            return _("A tie for last place, so nobody gets the envoy")
        case events.EnvoyGiven():
            return _("{name} gets the envoy", name=name)
        case events.EnvoyLeft():
            return _("{name} returns the unused envoy", name=name)
        case events.Blocked(advisors=advisors):
            return _("Blocked: {advisors}", advisors=listed(map(_with_rank, advisors)))
        case events.Rolled(again=False, dice=dice):
            return _("{name} rolls {dice}, in all {total}", name=name, dice=dice.in_words(), total=dice.total)
        case events.Rolled(dice=dice):
            return _("{name} now has {dice} ({rule})", name=name, dice=dice.in_words(), rule=rule)
        case events.OrderSet(order=order):
            return _("Turn order: {names}", names=", ".join(position.players[seat].name for seat in order))
        case events.Placed(advisor=advisor, dice=dice, aids=aids) if not dice:
            return visits_in_words(name, [_with_rank(advisor)], aids)
        case events.Placed(advisor=advisor, dice=dice, aids=aids):
            words = _(
                "{name} puts {dice} on the {advisor}",
                name=name,
                dice=dice.spelled_out(),
                advisor=advisor.name,
            )
            return f"{words} ({', '.join(aid.name for aid in aids)})" if aids else words
        case events.Visited(advisors=advisors, aids=aids):
            return visits_in_words(name, [_with_rank(one) for one in advisors], aids)
        case events.Passed(forced=True):
            return _(
                _NO_CHOICE.get(event.rule, N_("{name} has nothing for the {rule}")), name=name, rule=rule
            )
        case events.Passed():
            return _(_DECLINED.get(event.rule, N_("{name} declines: {rule}")), name=name, rule=rule)
        case events.Peeked():
            return _("{name} may peek at the enemy card ({rule})", name=name, rule=rule)
        case events.GoodsToChoose(number=n) if n > 0:
            return _("{name} picks goods: {n} ({rule})", name=name, n=n, rule=rule)
        case events.GoodsToChoose(number=n):
            return _("{name} picks goods to give up: {n} ({rule})", name=name, n=-n, rule=rule)
        case events.BuildingCorrected(building=building, added=True):
            return _("{name} owns the {building} ({rule})", name=name, building=building.name, rule=rule)
        case events.BuildingCorrected(building=building):
            return _(
                "{name} does not own the {building} ({rule})", name=name, building=building.name, rule=rule
            )
        case events.Deployed(token=token):
            return _("{name} reveals soldier token {n}", name=name, n=token)
        case events.CalendarTurned():
            return _("The table moves on to another phase ({rule})", rule=rule)
        case events.Built(building=building, envoy=False):
            return _("{name} builds the {building}", name=name, building=building.name)
        case events.Built(building=building):
            return _("{name} builds the {building} with the envoy", name=name, building=building.name)
        case events.Revealed(enemy=enemy):
            return _("{enemy} attack with strength {n}", enemy=enemy.name, n=enemy.strength)
        case events.Fought():
            return f"{name}: {battle_sum(event)}. {verdict(event)}"
        case events.Destroyed(building=building):
            return _("{name} loses the {building}", name=name, building=building.name)
        case events.Disbanded():
            return _("{name}'s soldiers go home", name=name)
        case events.Overruled(broken=broken):
            return _("Overruled: the next move stands although it breaks a rule ({rule})", rule=broken.name)
        case events.Waived():
            return _("{name} is let off what was lacking", name=name)
        case events.Reminded(seat=None):
            return _("Remember {rule}: {text}", rule=rule, text=event.rule.text)
        case events.Reminded():
            return _("{name}, remember {rule}: {text}", name=name, rule=rule, text=event.rule.text)
        case events.Ended():
            return _("The game is over")
    return f"{name} · {rule}"


def _with_rank(advisor: Advisor) -> str:
    return f"{advisor.name} ({advisor.rank})"


def visits_in_words(name: str, advisors: list[str], aids: Iterable[Rule]) -> str:
    if not advisors:
        return _("{name} visits nobody", name=name)
    words = _("{name} visits: {advisors}", name=name, advisors=", ".join(advisors))
    return " · ".join((words, *(aid.name for aid in aids)))


def battle_sum(battle: Fought) -> str:
    """Spell out a battle, as in "2 soldiers + 3 King + 1 Palisade = 6 against 5"."""
    terms = [amount_in_words("soldiers", battle.soldiers)]
    if battle.by_token is not None:
        terms.append(_("+ {n} soldier token", n=battle.by_token))
    if battle.by_the_king is not None:
        terms.append(_("+ {n} King", n=battle.by_the_king))
    terms += [f"{'+' if n > 0 else '−'} {abs(n)} {card.name}" for card, n in battle.bonuses]
    return _(
        "{terms} = {sum} against {enemy}", terms=" ".join(terms), sum=battle.strength, enemy=battle.against
    )


def verdict(battle: Fought) -> str:
    """A battle's outcome, with the card that won a draw."""
    outcome = outcome_name(battle.outcome)
    return f"{outcome} ({battle.draw_won_by.name})" if battle.draw_won_by else outcome


def result(position: Position) -> str:
    """Name the winners of a position that is over."""
    return announce([player.name for player in winners(position)])


def announce(names: list[str]) -> str:
    """Name the winners of a game that is over."""
    if not names:
        return _("No winner")
    return ngettext("{names} wins", "{names} share the victory", len(names), names=listed(names))


def what_decided(position: Position) -> str:
    """Say what settled the first place of a game that is over, or why it has no winner."""
    if position.abandoned:
        return _("The game was abandoned, and counts for nothing.")
    if position.logged:
        return _("The result is as it was logged.")
    if not position.has_result:
        return _("The game ended before its first winter, and counts for nothing.")
    if loser := position.conceded_by:
        return _("{name} has given up.", name=loser.name)
    first, second, *_rest = standings(position)
    best, next_best = first.player, second.player
    match first.decider:
        case Decider.POINTS:
            return _("Most victory points: {a} against {b}.", a=best.stock.vp, b=next_best.stock.vp)
        case Decider.GOODS:
            a, b = best.stock.goods, next_best.stock.goods
            return _("Level on points, so goods decide: {a} against {b}.", a=a, b=b)
        case Decider.BUILDINGS:
            a, b = best.building_count, next_best.building_count
            return _("Level on points and goods, so buildings decide: {a} against {b}.", a=a, b=b)
        case Decider.NOTHING:
            return _("Level on points, goods and buildings.")


def tie_breakers(standing: Standing, *, only_scored: bool = False) -> str:
    """A player's goods and buildings. In a game that was only scored, buildings show only if known."""
    player = standing.player
    if standing.retired:
        return _("left the game")
    facts = [goods_in_words(player.stock.goods)] if player.goods_known else []
    compared = standing.decider in (Decider.BUILDINGS, Decider.NOTHING)
    if not only_scored or player.unnamed_buildings or compared:
        facts.append(ngettext("{n} building", "{n} buildings", player.building_count))
    return ", ".join(facts)
