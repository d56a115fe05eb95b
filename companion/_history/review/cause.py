"""Says in a sentence or two what moved the chances of winning in a season."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile

from companion._engine import (
    NOTHING,
    Card,
    Outcome,
    Phase,
    Player,
    amount_in_words,
    events,
    goods_in_words,
    in_words,
    rules,
)
from companion._history.review.moves import Misplay
from companion._history.review.season import RISKY, Season
from companion._i18n import N_, NP_, _, listed, ngettext, signed

LEAST_SHIFT = 1.0
"""In VP. With less, the chances have moved only because less time was left."""
_SHARE = 0.4
"""A player's mistakes are named as the cause if they account for this much of a season's shift."""


def cause_in_words(season: Season) -> str:
    """Name a mistake, the battle, or what the dice brought."""
    if mistake := season.mistake:
        words = N_("{played}: a mistake of about {vp} VP.")
        return _(words, played=Misplay(season.match, mistake).sentence, vp=signed(mistake.loss))
    if season.outcome(season.gainer) and season.outcome(season.loser):
        return " ".join(_winter(season))
    if season.shift < LEAST_SHIFT:
        words = N_("{other} gained no ground on {name}, and time ran short.")
        return _(words, name=season.gainer.name, other=season.loser.name)
    return _productive_season(season)


def _productive_season(season: Season) -> str:
    """Name the first that stands out: mistakes, the rolls, the armies, or what one player gained."""
    gainer, loser = season.gainer, season.loser
    names = {"name": gainer.name, "other": loser.name}
    losses = [one.loss for one in season.losers_mistakes]
    if sum(losses) >= max(_SHARE * season.shift, LEAST_SHIFT):
        return ngettext(
            "A mistake cost {name} about {vp} VP.",
            "{n} mistakes cost {name} about {vp} VP.",
            len(losses),
            name=loser.name,
            vp=signed(sum(losses)),
        )
    if rolls := season.lucky_rolls:
        if built := season.built(gainer):
            words = N_("{name} rolled {high} and built the {buildings}, while {other} rolled {low}.")
            return _(words, buildings=listed(built), **rolls, **names)
        return _("{name} rolled {high}, and {other} only {low}.", **rolls, **names)
    own, theirs = (season.risk(one, Phase(season.after.phase)) for one in (gainer, loser))
    if own is not None and theirs is not None and theirs - own >= RISKY:
        words = N_(
            "{name} was readier for winter: a risk of defeat of {own}%, against {theirs}% for {other}."
        )
        return _(words, own=own, theirs=theirs, **names)
    if season.surprise(gainer) >= -season.surprise(loser):
        return _(
            "{name} did better than expected, with {facts}.", name=gainer.name, facts=_gains(season, gainer)
        )
    return _("{name} did worse than expected, with {facts}.", name=loser.name, facts=_gains(season, loser))


def _gains(season: Season, player: Player) -> str:
    """The most of one sort that a season brought a player, and what they built."""
    paid = (one for one in season.events_of(player) if isinstance(one.rule, Card) or one.rule is rules.POINTS)
    income = sum((one.change for one in paid), NOTHING)
    amounts = [(income.goods, goods_in_words(income.goods))]
    amounts += [(n, amount_in_words(count, n)) for count, n in income.without_goods().items()]
    most, words = max(amounts, key=lambda amount: amount[0])
    built = [_(NP_("built", "the {building}"), building=name) for name in season.built(player)]
    if not built and (player is season.loser or most <= 0):
        built = [_("no building")]
    return listed([words, *built] if most > 0 else built)


def _winter(season: Season) -> Iterator[str]:
    gainer, loser = season.gainer, season.loser
    values = {"enemies": season.attackers, "name": gainer.name, "other": loser.name}
    own, theirs = _battle(season, gainer), _battle(season, loser)
    if own == theirs:
        yield _("Against {enemies}, {name} and {other} each {own}.", own=own, **values)
    else:
        yield _("Against {enemies}, {name} {own}, while {other} {theirs}.", own=own, theirs=theirs, **values)
    final = Counter[str | None]()
    for event in dropwhile(lambda one: not isinstance(one, events.Ended), season.all_events):
        final[event.seat] += event.change.vp
    lead = gainer.stock.vp - loser.stock.vp
    if final[gainer.seat] > final[loser.seat]:
        yield _("The final scoring gave {name} {vp} VP.", vp=final[gainer.seat], **values)
    elif final and not lead:
        yield _("The tie-break went to {name}.", **values)
    elif risk := season.escaped:
        yield _("{name} escaped a risk of defeat of {risk}%.", risk=risk, **values)
    elif final:
        yield _("That left {name} {vp} VP ahead.", vp=lead, **values)
    elif (
        paid := -sum(one.change.goods for one in season.events_of(loser) if one.rule is rules.RECRUITING)
    ) > 1:
        yield _("{other} had paid {goods} for soldiers.", goods=goods_in_words(paid), **values)


def _battle(season: Season, player: Player) -> str:
    """How a player fared, as the rest of a sentence."""
    spoils, outcome = season.spoils(player), season.outcome(player)
    if ruins := [one.building.name for one in season.events_of(player) if isinstance(one, events.Destroyed)]:
        words = N_("lost the {buildings} and {vp} VP in all") if spoils.vp else N_("lost the {buildings}")
        return _(words, buildings=listed(ruins), vp=-spoils.vp)
    if outcome is Outcome.VICTORY:
        return _("won {spoils}", spoils=in_words(spoils.floored())) if spoils.floored() else _("won")
    if outcome is Outcome.DEFEAT:
        loss = (-spoils).floored()
        return _("lost {spoils}", spoils=in_words(loss)) if loss else _("lost, but at no cost")
    return _("drew")
