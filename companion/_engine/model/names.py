"""Cleans typed or pasted text, above all a name, of what is invisible or cannot be saved."""

import re
import unicodedata

_NEVER_TEXT = re.compile("\ufeff|\x1b\\[[0-9;]{0,20}m")
"""A byte order mark, or a terminal's colour code."""
_UNSEEN = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069]")
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]")
"""Drawn as nothing, though Unicode's category does not say so."""
_HEBREW = "\u0590"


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
