"""Says why a game was won: by a battle, a move or a roll that turned it, or else by a plan."""

from collections import Counter

from companion._engine import Match, Outcome, Phase, Player, Rule, events, roman, standings, winners
from companion._history.points import PointSource, points_by_source
from companion._history.review.cause import LEAST_SHIFT
from companion._history.review.season import Season
from companion._i18n import N_, _, listed, signed

_IN_THE_SEASON = {
    Phase.SPRING: N_("in the spring of year {year}"),
    Phase.SUMMER: N_("in the summer of year {year}"),
    Phase.AUTUMN: N_("in the autumn of year {year}"),
    Phase.WINTER: N_("in the winter of year {year}"),
}
_PLANS = {
    PointSource.ADVISORS: N_("{name} won at court: {vp} VP from advisors, against {theirs} for {other}."),
    PointSource.BATTLES: N_("{name} won in the winters: {vp} VP from battles, against {theirs} for {other}."),
    PointSource.KING: N_(
        "{name} won by building often: {vp} VP from the King, against {theirs} for {other}."
    ),
    PointSource.BUILDINGS: N_("{name} won by building: {vp} VP of buildings, against {theirs} for {other}."),
}
_TURNED, _TURNED_BY_DICE = 0.25, 0.35
"""The gain in the winner's chance from which a battle or a move, or else a roll, has won the game."""
_GRAND = 5
"""The VP from which a building is named as the mark of a plan."""


def verdict_on(match: Match, seasons: list[Season], moments: list[Season]) -> str:
    """One sentence, which is empty for a game without a result."""
    position = match.state.position
    if not position.has_result:
        return ""
    winner, second = (one.player for one in standings(position)[:2])
    if winners(position)[1:]:
        return _(
            "Nothing parted {names}: neither points, goods nor buildings.",
            names=listed(one.name for one in winners(position)),
        )
    if position.conceded_by:
        return _("{name} won because {other} gave up.", name=winner.name, other=position.conceded_by.name)
    turns = map(_turned, _turning_points(seasons, moments, winner, second))
    return next(filter(None, turns), "") or _plan(match, winner, second)


def _turning_points(
    seasons: list[Season], moments: list[Season], winner: Player, second: Player
) -> list[Season]:
    """The last season that the winner began behind, and those in which the second lost by one mistake."""
    behind = [one for one in seasons if one.before.chances[winner.seat] < max(one.before.chances.values())]
    lead = winner.stock.vp - second.stock.vp
    thrown = [one for one in moments if one.loser is second and one.mistake and one.mistake.loss > lead]
    return [one for one in behind[-1:] + thrown if one.gainer is winner and one.change(winner) >= _TURNED]


def _turned(season: Season) -> str:
    """The verdict for a game that this season has turned. Empty if nothing in it explains as much."""
    winner, other = season.gainer, season.loser
    when = _(_IN_THE_SEASON[season.phase], year=roman(season.before.year))
    values: dict[str, object] = {"name": winner.name, "other": other.name, "when": when}
    if mistake := season.mistake:
        words = N_("{name} won after one move cost {other} about {vp} VP, {when}.")
        return _(words, vp=signed(mistake.loss), **values)
    if season.enemies:
        own, theirs = (season.spoils(one).vp for one in (winner, other))
        values |= {"enemies": season.attackers, "vp": -theirs, "less": -own}
        if theirs < own < 0:
            return _(
                "{name} won {when}, when {enemies} cost {other} {vp} VP and {name} only {less}.", **values
            )
        if theirs < 0 <= own:
            return _("{name} won {when}, when {enemies} cost {other} {vp} VP.", **values)
        if season.outcome(winner) is Outcome.VICTORY and season.outcome(other) is not Outcome.VICTORY:
            return _("{name} won {when}, by beating {enemies} when {other} could not.", **values)
        if risk := season.escaped:
            words = N_("{name} won {when}, by escaping a risk of defeat of {risk}% against {enemies}.")
            return _(words, risk=risk, **values)
    if season.lucky_rolls and season.swing >= _TURNED_BY_DICE and season.shift >= LEAST_SHIFT:
        words = N_("{name} turned the game {when}, with a roll of {high} against {low} for {other}.")
        return _(words, **season.lucky_rolls, **values)
    return ""


def _plan(match: Match, winner: Player, second: Player) -> str:
    """Name the source of points in which the winner was furthest ahead of the second."""
    paid: dict[PointSource | Rule, Counter[str]] = {}
    for source, cards in points_by_source(match).items():
        for card, points in cards.items():
            by_card = source in (PointSource.POWERS, PointSource.END)
            paid.setdefault(card if by_card else source, Counter()).update(points)
    edges = {
        one: points[winner.seat] - points[second.seat]
        for one, points in paid.items()
        if points[winner.seat] > 0
    }
    lead = winner.stock.vp - second.stock.vp
    values: dict[str, object] = {"name": winner.name, "other": second.name, "lead": lead}
    if not lead:
        return _("{name} won on the tie-break, level with {other} at {vp} VP.", vp=winner.stock.vp, **values)
    best = max(edges, key=edges.__getitem__, default=None)
    # Corrections, and points from before the app joined, tell of no plan.
    if best is None or edges[best] <= 0 or (isinstance(best, PointSource) and best not in _PLANS):
        return _("{name} finished {lead} VP ahead of {other}.", **values)
    values |= {"vp": paid[best][winner.seat], "theirs": signed(paid[best][second.seat])}
    if isinstance(best, Rule):
        words = N_("{name} won with the {card}: {vp} VP from it, against {theirs} for {other}.")
        return _(words, card=best.name, **values)
    if best is PointSource.BUILDINGS:
        return _by_buildings(match, winner, second, edges[best], values)
    return _(_PLANS[best], **values)


def _by_buildings(match: Match, winner: Player, second: Player, edge: int, values: dict[str, object]) -> str:
    """A lead in buildings may have been built, or be what the enemies left."""
    ruins = {
        event.building: event.building.vp
        for event in match.state.events
        if isinstance(event, events.Destroyed) and event.seat == second.seat
        if event.building.vp and event.building not in second.buildings
    }
    if (ruined := sum(ruins.values())) >= edge:
        words = N_("{name} won because {other} lost the {buildings} in winter, and {ruined} VP with that.")
        return _(words, buildings=listed(one.name for one in ruins), ruined=ruined, **values)
    grand = [one for one in winner.buildings if one not in second.buildings and one.vp >= _GRAND]
    if grand:
        words = N_("{name} won by building: {vp} VP against {theirs} for {other}, who had no {building}.")
        return _(words, building=max(grand, key=lambda one: one.vp).name, **values)
    return _(_PLANS[PointSource.BUILDINGS], **values)
