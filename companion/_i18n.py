"""Every text that a player reads passes through here, so that it can be translated."""

import gettext
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from companion._assets import ASSETS

ENGLISH = "en"
LOCALE = ASSETS / "locale"


def language_file(code: str, name: str) -> dict[str, Any]:
    """A TOML file of a language's folder. Each is optional: English stands in for what a language lacks."""
    path = LOCALE / code / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def start_page(code: str) -> dict[str, str]:
    """The loading page's texts. It shows them before Python and its catalogues are there."""
    english, own = (language_file(one, "language").get("start_page", {}) for one in (ENGLISH, code))
    return {**english, **own}


_FOLDERS = sorted(path.name for path in LOCALE.glob("[a-z]*") if path.is_dir())
LANGUAGES: dict[str, str] = {
    code: language_file(code, "language").get("name", code) for code in (ENGLISH, *_FOLDERS)
}

_override: ContextVar[str | None] = ContextVar("language", default=None)
_current_language: Callable[[], str] | None = None


def follow(current_language: Callable[[], str]) -> None:
    """Take the language from this function. One server draws several windows, each in its own language."""
    global _current_language
    _current_language = current_language


def language() -> str:
    return _override.get() or (_current_language() if _current_language else ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Translate into this language inside the block, whatever the window's is."""
    token = _override.set(code)
    try:
        yield
    finally:
        _override.reset(token)


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    return gettext.translation("companion", LOCALE, [code], fallback=True)


class _InContext(str):
    context: str


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in the values. A player's name is always a value, never part of the message."""
    if isinstance(message, _InContext):
        return _catalog(language()).pgettext(message.context, message).format(**values)
    # gettext answers an empty text with the catalogue's own header.
    return _catalog(language()).gettext(message).format(**values) if message else ""


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalog(language()).ngettext(one, many, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark a text that is translated later, where it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    """Like `N_`, for an English text that has another meaning, and so another translation, elsewhere."""
    marked = _InContext(message)
    marked.context = context
    return marked


def calendar_day(moment: datetime) -> str:
    return _("{year}-{month}-{day}", year=moment.year, month=f"{moment:%m}", day=f"{moment:%d}")


def day_and_time(moment: datetime) -> str:
    return f"{calendar_day(moment)} {moment:%H:%M}"


def listed(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last


def either(items: Iterable[object]) -> str:
    *most, last = map(str, items)
    return _("{most} or {last}", most=", ".join(most), last=last) if most else last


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
