"""Which player a name stands for."""

import unicodedata
from functools import cache, lru_cache

from companion._engine import clean_name
from companion._i18n import LANGUAGES, N_, _, speaking

NOBODY = ""
"""The person of a seat that was given no name."""
_COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "yellow": N_("Yellow"),
    "black": N_("Black"),
}


def colour_name(seat: str) -> str:
    return _(_COLOURS[seat])


@lru_cache(maxsize=1000)
def person_of(name: str) -> str:
    """What all spellings of a name have in common."""
    return unicodedata.normalize("NFC", clean_name(name).casefold())


def is_unnamed(seat: str, name: str) -> bool:
    """A record needs a name, so set-up writes the seat's colour, in the language of that evening."""
    return any(name == _colour_in(code, seat) for code in LANGUAGES)


@cache
def _colour_in(code: str, seat: str) -> str:
    with speaking(code):
        return colour_name(seat)
