"""Every text that a player reads passes through here, so that it can be translated."""

import gettext
from collections.abc import Iterable

from companion._assets import ASSETS

_catalog = gettext.translation("companion", ASSETS / "locale", fallback=True)


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in the values. A player's name is always a value, never part of the message."""
    return _catalog.gettext(message).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalog.ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a text that is translated later, where it is shown."""
    return message


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def either(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return _("{most} or {last}", most=", ".join(most), last=last) if most else last
