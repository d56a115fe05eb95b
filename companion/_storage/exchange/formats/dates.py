"""Reads a date as people type it, in English or German."""

import re
from datetime import datetime, time
from typing import NamedTuple

from dateutil import parser

from companion._engine import IllegalMove, illegal, quoted, rules
from companion._storage.disk.schema import EARLIEST, LATEST, between

_GERMAN_MONTHS = (
    "Januar Februar März,Mär April Mai Juni Juli August September Oktober,Okt November Dezember,Dez"
)
_GERMAN_DAYS = "Montag,Mo Dienstag,Di Mittwoch,Mi Donnerstag,Do Freitag,Fr Samstag,Sa Sonntag,So"
# The parser fills in from a default whatever is not typed, so two defaults show what that is.
_DEFAULTS = datetime(2000, 1, 1, 12), datetime(2004, 3, 2, 13)


def _with_german(english: list[tuple[str, ...]], german: str) -> list[tuple[str, ...]]:
    return [(*words, *more.split(",")) for words, more in zip(english, german.split(), strict=True)]


class _Vocabulary(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "den", "um", "Uhr"]  # noqa: RUF012
    MONTHS = _with_german([*parser.parserinfo.MONTHS], _GERMAN_MONTHS)  # type: ignore[assignment]
    WEEKDAYS = _with_german([*parser.parserinfo.WEEKDAYS], _GERMAN_DAYS)  # type: ignore[assignment]


class TypedDate(NamedTuple):
    moment: datetime
    """Without a zone unless one was typed. Noon stands in for a missing time of day."""
    has_time: bool


def read_date(text: str, *, day_first: bool | None = None) -> TypedDate:
    """Raises IllegalMove unless the text names one day beyond doubt. `day_first` settles 1/3/2024."""
    year_first, dotted = re.match(r"\D*\d{4}", text), re.search(r"\d\.\s*\d+\.\s*\d", text)
    settled = year_first or dotted or day_first is not None
    day_first = bool((dotted or day_first) and not year_first)
    moment, other = (_parse(text, default, day_first=day_first) for default in _DEFAULTS)
    if moment.date() != other.date() or not EARLIEST.year < moment.year < LATEST.year:
        raise _no_date(text)
    if not settled and (swapped := _parse(text, _DEFAULTS[0], day_first=True)) != moment:
        raise illegal(
            "In {date}, day and month cannot be told apart. Write {one} or {other}.",
            rules.RECORD,
            date=quoted(text),
            one=f"{swapped:%Y-%m-%d}",
            other=f"{moment:%Y-%m-%d}",
        )
    return TypedDate(moment, has_time=moment == other)


def read_iso_date(text: str) -> TypedDate:
    """As another app writes it, where midnight means that the time is unknown. Raises IllegalMove."""
    try:
        # The day is the one that the log shows, whatever the zone.
        moment = datetime.fromisoformat(text.strip()).replace(tzinfo=None)
        between(EARLIEST.year + 1, LATEST.year - 1)(moment.year)
    except ValueError:
        raise illegal("{date} is not a date like 2026-07-19.", rules.RECORD, date=quoted(text)) from None
    has_time = moment.time() != time()
    return TypedDate(moment if has_time else moment.replace(hour=_DEFAULTS[0].hour), has_time)


def _parse(text: str, default: datetime, *, day_first: bool) -> datetime:
    try:
        # A zone's name without an offset, such as CEST, is taken for local time.
        moment = parser.parse(
            text[:100], _Vocabulary(day_first), default=default, tzinfos=lambda _name, offset: offset
        )
        # This refuses an offset of a day or more.
        moment.utcoffset()
    except (ValueError, ArithmeticError):
        raise _no_date(text) from None
    return moment


def _no_date(text: str) -> IllegalMove:
    return illegal(
        "{date} is not a date. Write one like 2026-07-19 or 19.07.2026 20:30.",
        rules.RECORD,
        date=quoted(text),
    )
