"""A stored game's facts and its result in words."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise

from companion import _story
from companion._content import BOX
from companion._engine import EXPANSION, YEARS, Phase, level_name, roman, rules
from companion._history.digest import Digest, Result
from companion._history.statistics import BASE_GAME, modules_of
from companion._i18n import N_, _, calendar_day, ngettext
from companion._storage import Score

_EDITIONS = {1: N_("First edition"), 2: N_("Second edition"), 3: N_("Third edition")}
_TRACKING = {"court": N_("Tracked by the court"), "light": N_("Lightly tracked"), "score": N_("Score only")}
_ADDITIONS = {one.id: one for one in (*rules.MODULES, EXPANSION, *BOX.scenarios.values())}


def signed(number: float | None, *, plus: bool = False) -> str:
    """A number with a typographic minus and at most one decimal, or a dash if it is unknown.

    Halves are rounded away from zero.
    """
    if number is None:
        return "–"
    rounded = Decimal(str(number)).quantize(Decimal("0.1"), ROUND_HALF_UP)
    whole, tenths = str(abs(rounded)).split(".")
    digits = whole if tenths == "0" else _("{whole}.{tenths}", whole=whole, tenths=tenths)
    return ("−" if rounded < 0 else "+" if plus and rounded else "") + digits


def scores_in_words(scores: Iterable[Result | Score]) -> str:
    """Such as "Ann 50, Brian 41". A score that is unknown is left out."""
    return ", ".join(one.name if one.vp is None else f"{one.name} {one.vp}" for one in scores)


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return _("{h} h {min} min", h=hours, min=minutes) if hours else _("{min} min", min=minutes)


def day(game: Digest) -> str:
    return calendar_day(game.date)


def when(game: Digest) -> str:
    """Its day, and its playing time if that is known."""
    return f"{day(game)} · {duration(game.seconds)}" if game.seconds else day(game)


def module_name(module: str) -> str:
    return (
        _("Base game") if module == BASE_GAME else _ADDITIONS[module].name if module in _ADDITIONS else module
    )


def governor_name(card: str) -> str:
    return BOX.governors[card].name if card in BOX.governors else _("Blank card")


def marked_name(result: Result) -> str:
    """The name, marked if the player left or was a rival."""
    if result.retired:
        return _("{name} (left)", name=result.name)
    return _("{name} (rival)", name=result.name) if result.rival else result.name


def set_up(game: Digest) -> str:
    """One line with the edition, the modules, and whatever was unusual about the game."""
    words = [_(_EDITIONS[game.edition]), ", ".join(map(module_name, modules_of(game)))]
    if game.tracking in _TRACKING:
        words.append(_(_TRACKING[game.tracking]))
    elif game.joined:
        words.append(_("Joined under way"))
    if rivals := [f"{one.name} ({level_name(one.rival)})" for one in game.rivals]:
        words.append(ngettext("Rival: {names}", "Rivals: {names}", len(rivals), names=", ".join(rivals)))
    dated = (game.year, game.phase) != (YEARS, Phase.WINTER)
    if game.abandoned:
        logged = game.tracking == "score" and not dated
        words.append(_("Not counted") if logged else _("Abandoned in year {year}", year=roman(game.year)))
    elif game.cut_short:
        words.append(_("Ended early, in year {year}", year=roman(game.year)) if dated else _("Ended early"))
    return " · ".join(words)


def place(result: Result) -> str:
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


def result_text(game: Digest, decided: Sequence[str]) -> str:
    """The result as a message. `decided` are the sentences that say what decided the game."""
    places = map(place, game.results)
    headline = _("Kingsburg: {result}", result=_story.announce([one.name for one in game.winners]))
    return "\n".join(filter(None, (headline, *places, *decided, when(game), set_up(game), game.note)))
