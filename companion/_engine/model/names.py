"""Players' names: cleaning a typed one, and telling which person it stands for, if any."""

import re
import unicodedata
from functools import cache, lru_cache

from companion._i18n import LANGUAGES, N_, _, speaking

_NEVER_TEXT = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")
"""A byte order mark, or a terminal's colour code."""
_UNSEEN = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]")
"""Drawn as nothing, though Unicode's category does not say so."""
_HEBREW = "\u0590"
_COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "yellow": N_("Yellow"),
    "black": N_("Black"),
}


def clean_name(typed: str) -> str:
    """The name without stray spaces and invisible marks, or "" if nothing of it is visible."""
    name = " ".join(storable(_NEVER_TEXT.sub("", typed)).split())
    bare = " ".join(unmarked(name).split())
    if all(unicodedata.category(one) in ("Cc", "Cf", "Me", "Mn", "Zs") for one in _BLANK.sub("", bare)):
        return ""
    # Emoji and the scripts from Hebrew on need their joiners and marks of direction.
    return bare if max(bare) < _HEBREW else name


def storable(text: str) -> str:
    """The text with "?" for any half of a surrogate pair, which can be neither saved nor printed."""
    return text.encode(errors="replace").decode()


def unmarked(text: str) -> str:
    """The text without invisible formatting characters."""
    return _UNSEEN.sub("", _NEVER_TEXT.sub("", text))


def colour_name(seat: str) -> str:
    return _(_COLOURS[seat])


@lru_cache(maxsize=1000)
def person_of(name: str) -> str:
    """The key that identifies a person across games: their name without case or invisible marks."""
    return unicodedata.normalize("NFC", clean_name(name).casefold())


def is_unnamed(seat: str, name: str) -> bool:
    """Whether the name is only the seat's colour in some language, which set-up writes for a blank one."""
    return any(name == _colour_in(code, seat) for code in LANGUAGES)


@cache
def _colour_in(code: str, seat: str) -> str:
    with speaking(code):
        return colour_name(seat)
