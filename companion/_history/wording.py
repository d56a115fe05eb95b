"""A game's facts in words, and its result as a message and as a link for BG Stats."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC
from itertools import pairwise
from urllib.parse import quote

from companion import _story
from companion._content import BOX
from companion._engine import rules
from companion._engine.position import YEARS, Phase, roman
from companion._history.digest import Digest, Result
from companion._history.statistics import BASE_GAME, modules_of
from companion._i18n import N_, _, calendar_day

_BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
_BOARD_GAME_GEEK_ID = 27162
_EDITIONS = {1: N_("First edition"), 2: N_("Second edition"), 3: N_("Third edition")}
_TRACKING = {"light": N_("Lightly tracked"), "score": N_("Score only")}
_ADDITIONS = {one.id: one for one in (*rules.MODULES, *BOX.scenarios.values())}


def signed(number: float, *, plus: bool = False) -> str:
    """With a real minus, and at most one decimal."""
    whole, tenths = f"{abs(number):.1f}".split(".")
    digits = whole if tenths == "0" else _("{whole}.{tenths}", whole=whole, tenths=tenths)
    return ("−" if round(number, 1) < 0 else "+" if plus and round(number, 1) else "") + digits


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return _("{h} h {min} min", h=hours, min=minutes) if hours else _("{min} min", min=minutes)


def day(game: Digest) -> str:
    return calendar_day(game.date)


def when(game: Digest) -> str:
    return f"{day(game)} · {duration(game.seconds)}" if game.seconds else day(game)


def module_name(module: str) -> str:
    return (
        _("Base game") if module == BASE_GAME else _ADDITIONS[module].name if module in _ADDITIONS else module
    )


def governor_name(card: str) -> str:
    return BOX.governors[card].name if card in BOX.governors else _("Blank card")


def set_up(game: Digest) -> str:
    words = [_(_EDITIONS[game.edition]), ", ".join(map(module_name, modules_of(game)))]
    if game.tracking in _TRACKING:
        words.append(_(_TRACKING[game.tracking]))
    elif game.joined:
        words.append(_("Joined under way"))
    if game.over and (game.year, game.phase) != (YEARS, Phase.WINTER):
        words.append(_("Ended early, in year {year}", year=roman(game.year)))
    return " · ".join(words)


def place(result: Result) -> str:
    words = _("{rank}. {name}: {vp} VP", rank=result.rank, name=result.name, vp=signed(result.vp))
    return f"{words} ({governor_name(result.governor)})" if result.governor else words


def tie_breaks(game: Digest) -> Iterator[str]:
    """For those who were level on points behind the winner."""
    for better, worse in pairwise(game.results):
        if better.vp == worse.vp and 1 < better.rank < worse.rank:
            if (better.goods or 0) != (worse.goods or 0):
                message, a, b = (
                    N_("{name} beats {other} on goods: {a} against {b}."),
                    better.goods,
                    worse.goods,
                )
            else:
                message = N_("{name} beats {other} on buildings: {a} against {b}.")
                a, b = better.buildings, worse.buildings
            yield _(message, name=better.name, other=worse.name, a=a or 0, b=b or 0)


def result_text(game: Digest, decided: Sequence[str]) -> str:
    places = map(place, game.results)
    headline = _("Kingsburg: {result}", result=_story.announce([one.name for one in game.winners]))
    return "\n".join(filter(None, (headline, *places, *decided, when(game), set_up(game), game.note)))


def bg_stats_link(game: Digest) -> str:
    play = {
        "sourceName": "Kingsburg Companion",
        "sourcePlayId": game.id,
        "playDate": f"{game.date.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        **({"durationMin": max(1, round(game.seconds / 60))} if game.seconds else {}),
        "board": set_up(game),
        "comments": game.note,
        "game": {
            "name": "Kingsburg",
            "bggId": _BOARD_GAME_GEEK_ID,
            "sourceGameId": "kingsburg",
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": one.name,
                "sourcePlayerId": one.person,
                "score": one.vp,
                "rank": one.rank,
                "winner": one.rank == 1,
                "startPlayer": one.seat == game.starter,
                **({"role": governor_name(one.governor)} if one.governor else {}),
            }
            for one in game.results
        ],
    }
    return _BG_STATS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
