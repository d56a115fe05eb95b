"""A stored game's facts and its result in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from companion import _story
from companion._content import BOX
from companion._engine import EXPANSION, YEARS, Phase, Tracking, level_name, roman, rules
from companion._history.digest import Digest, PlayerResult
from companion._history.statistics import BASE_GAME, modules_of
from companion._i18n import N_, _, calendar_day, ngettext, signed
from companion._storage import Score

_EDITIONS = {1: N_("First edition"), 2: N_("Second edition"), 3: N_("Third edition")}
_TRACKING: dict[str, str] = {
    Tracking.COURT: N_("Tracked by the court"),
    Tracking.LIGHT: N_("Lightly tracked"),
    Tracking.SCORE: N_("Score only"),
}
_ADDITIONS = (*rules.MODULES, EXPANSION, *BOX.scenarios.values())


def scores_in_words(scores: Iterable[PlayerResult | Score]) -> str:
    """Such as "Ann 50, Brian 41". A score that is unknown is left out."""
    return ", ".join(one.name if one.vp is None else f"{one.name} {one.vp}" for one in scores)


def duration_in_words(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return _("{h} h {min} min", h=hours, min=minutes) if hours else _("{min} min", min=minutes)


def day_and_duration(game: Digest) -> str:
    """The game's day, and its playing time if that is known."""
    day = calendar_day(game.date)
    return f"{day} · {duration_in_words(game.seconds)}" if game.seconds else day


def module_names(*games: Digest) -> dict[str, str]:
    """The name of each module and scenario that these games had, by its id."""
    names = {BASE_GAME: _("Base game")} | {one.id: one.name for one in _ADDITIONS}
    return {module: names.get(module, module) for module in dict.fromkeys(chain(*map(modules_of, games)))}


def governor_name(card: str) -> str:
    return BOX.governors[card].name if card in BOX.governors else _("Blank card")


def marked_name(result: PlayerResult) -> str:
    """The name, marked if the player left or was a rival."""
    if result.retired:
        return _("{name} (left)", name=result.name)
    return _("{name} (rival)", name=result.name) if result.rival else result.name


def set_up_in_words(game: Digest) -> str:
    """One line with the edition, the modules, and whatever was unusual about the game."""
    words = [_(_EDITIONS[game.edition]), ", ".join(module_names(game).values())]
    if game.tracking in _TRACKING:
        words.append(_(_TRACKING[game.tracking]))
    elif game.joined:
        words.append(_("Joined under way"))
    if rivals := [f"{one.name} ({level_name(one.rival)})" for one in game.rivals]:
        words.append(ngettext("Rival: {names}", "Rivals: {names}", len(rivals), names=", ".join(rivals)))
    # A game that was only scored stands at the last winter, whenever it ended.
    dated = (game.year, game.phase) != (YEARS, Phase.WINTER)
    if game.abandoned:
        logged = game.tracking == Tracking.SCORE and not dated
        words.append(_("Not counted") if logged else _("Abandoned in year {year}", year=roman(game.year)))
    elif game.cut_short:
        words.append(_("Ended early, in year {year}", year=roman(game.year)) if dated else _("Ended early"))
    return " · ".join(words)


def standing_in_words(result: PlayerResult) -> str:
    """One line of the standings, such as "1. Ann: 50 VP (Thief)"."""
    words = _("{rank}. {name}: {vp} VP", rank=result.rank, name=marked_name(result), vp=signed(result.vp))
    if result.vp is None:
        words = f"{result.rank}. {marked_name(result)}"
    return f"{words} ({governor_name(result.governor)})" if result.governor else words


def tie_breaks(game: Digest) -> Iterator[str]:
    """A sentence for each tie on points behind the winner, saying what broke it."""
    for better, worse in pairwise(game.results):
        if better.vp == worse.vp and 1 < better.rank < worse.rank and game.counts and not worse.retired:
            if (better.goods or 0) != (worse.goods or 0):
                message = N_("{name} beats {other} on goods: {a} against {b}.")
                a, b = better.goods, worse.goods
            else:
                message = N_("{name} beats {other} on buildings: {a} against {b}.")
                a, b = better.buildings, worse.buildings
            if a:
                yield _(message, name=better.name, other=worse.name, a=a, b=b or 0)


def result_in_words(game: Digest, decided: Sequence[str]) -> str:
    """The result as a message. `decided` are the sentences that say what decided the game."""
    places = map(standing_in_words, game.results)
    headline = _("Kingsburg: {result}", result=_story.announce([one.name for one in game.winners]))
    return "\n".join(
        filter(None, (headline, *places, *decided, day_and_duration(game), set_up_in_words(game), game.note))
    )
