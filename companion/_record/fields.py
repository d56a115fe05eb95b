"""The `key: value` lines of a header, each of which knows its number when it is refused."""

from collections.abc import Iterable

from companion._engine.model.limits import check_line
from companion._engine.model.names import clean_name
from companion._engine.model.position import SEATS
from companion._engine.model.refusals import IllegalMove, malformed, quoted

# Stored games can hold a name of which nothing can be seen. They open with these in its place.
_STAND_INS = {seat: seat.capitalize() for seat in SEATS} | {
    "blank-governor": "Blank",
    "blank-destiny": "Blank",
}


class _Line:
    """Not a `contextmanager`, which would take a third of the time in which a header is read."""

    def __init__(self, number: int, value: str = "") -> None:
        self._number, self._value = number, value

    def __enter__(self) -> str:
        return self._value

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, IllegalMove):
            error.line = error.line or self._number


at_line = _Line


class Fields:
    def __init__(self, lines: Iterable[tuple[int, str]], first: int) -> None:
        self.unread: dict[str, tuple[int, str]] = {}
        self.last = first
        for number, line in lines:
            label, _colon, value = line.partition(":")
            key = " ".join(label.lower().split())
            with at_line(number):
                check_line(line)
                if key in self.unread:
                    raise malformed("The header has {key} twice.", key=quoted(key))
            value = value.strip() and (clean_name(value) or _STAND_INS.get(key, ""))
            self.unread[key], self.last = (number, value), number

    def read(self, key: str) -> _Line:
        """The value, empty if there is no such line. A missing line's fault is put on the last."""
        return _Line(*self.unread.pop(key, (self.last, "")))
