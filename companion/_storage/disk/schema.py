"""Converts between dataclasses and JSON values with cattrs. A dataclass's annotations are its schema.

A field that has a default may be missing, and an unknown field is ignored. In `Annotated[int, check]`, the
function `check` gets the value that was read, and returns it or raises ValueError.
"""

import os
import re
from collections.abc import Callable
from datetime import UTC, datetime
from enum import IntEnum, StrEnum
from typing import Any, TypeVar, get_args

from cattrs import BaseValidationError, transform_error
from cattrs.preconf.json import make_converter

from companion._storage.disk.errors import Damaged, or_damaged

T = TypeVar("T")
LARGEST_NUMBER = 10**9
# Beyond these, the system cannot tell the local time.
EARLIEST = datetime(1970, 1, 3, tzinfo=UTC) if os.name == "nt" else datetime(1900, 1, 1, tzinfo=UTC)
LATEST = datetime(2999, 12, 31, tzinfo=UTC)

CONVERTER = make_converter()


def from_json(kind: type[T], value: object) -> T:
    """Raises Damaged, with the name of the first field that does not fit the schema."""
    with or_damaged():
        try:
            return CONVERTER.structure(value, kind)
        except BaseValidationError as error:
            field = re.search(r"@ \$\.(\w+)", transform_error(error)[0])
            raise Damaged(field[1] if field else "") from error


def to_json(value: object) -> dict[str, Any]:
    """The fields of a dataclass, as values that `json.dumps` takes."""
    fields: dict[str, Any] = CONVERTER.unstructure(value)
    return fields


def between(least: float, most: float = LARGEST_NUMBER) -> Callable[[float], float]:
    """A check for a number."""

    def check(number: float) -> float:
        if not least <= number <= most:
            raise ValueError(number)
        return number

    return check


def written_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def clamped_time(moment: datetime) -> datetime:
    """The nearest time that can be shown, so that a wrong clock does not damage a game."""
    return min(max(moment, EARLIEST), LATEST)


def _exactly(value: object, kind: type[T]) -> T:
    """cattrs would convert instead, and read null as the text "None"."""
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def _read_text(value: object, _kind: object = str) -> str:
    text = _exactly(value, str)
    # JSON can spell half a surrogate pair, which no screen or console takes.
    text.encode()
    return text


def _read_lines(value: object, _kind: object) -> list[str]:
    """Checks all lines at once, because a history has hundreds of thousands."""
    lines: list[str] = _exactly(value, list)
    _read_text("".join(lines))
    return lines


def _read_time(value: object, _kind: object) -> datetime:
    moment = datetime.fromisoformat(_read_text(value))
    return clamped_time(moment if moment.tzinfo else moment.replace(tzinfo=UTC))


def _read_annotated(value: object, annotated: object) -> object:
    kind, check = get_args(annotated)
    return check(CONVERTER.structure(value, kind))


_in_range = between(-LARGEST_NUMBER)
CONVERTER.register_structure_hook(bool, _exactly)
CONVERTER.register_structure_hook(int, lambda number, _kind: _in_range(_exactly(number, int)))
CONVERTER.register_structure_hook(str, _read_text)
# An IntEnum or a StrEnum would otherwise be read as a plain number or text.
for _enum in (IntEnum, StrEnum):
    CONVERTER.register_structure_hook(_enum, lambda value, kind: kind(value))
CONVERTER.register_structure_hook_func(lambda kind: kind == list[str], _read_lines)
CONVERTER.register_structure_hook_func(lambda kind: hasattr(kind, "__metadata__"), _read_annotated)
CONVERTER.register_structure_hook(datetime, _read_time)
CONVERTER.register_unstructure_hook(datetime, written_time)
