"""The `key: value` lines of a header, with the line numbers that refusals need."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from companion._engine.model.limits import check_line
from companion._engine.model.names import clean_name
from companion._engine.model.position import SEATS
from companion._engine.model.refusals import IllegalMove, malformed, quoted

# For a stored game with a name that has no visible character.
_FALLBACK_NAMES = {seat: seat.capitalize() for seat in SEATS} | {
    "blank-governor": "Blank",
    "blank-destiny": "Blank",
}


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Give this line's number to a refusal that is raised inside, unless it has one."""
    try:
        yield
    except IllegalMove as refusal:
        refusal.line = refusal.line or number
        raise


class Fields:
    """The lines of a header that have not been read yet, by key."""

    def __init__(self, lines: Iterable[tuple[int, str]], first: int) -> None:
        self.unread: dict[str, tuple[int, str]] = {}
        self.last = first
        """The number of the header's last line."""
        for number, line in lines:
            label, _colon, value = line.partition(":")
            key = " ".join(label.lower().split())
            with at_line(number):
                check_line(line)
                if key in self.unread:
                    raise malformed("The header has {key} twice.", key=quoted(key))
            value = value.strip() and (clean_name(value) or _FALLBACK_NAMES.get(key, ""))
            self.unread[key], self.last = (number, value), number

    @contextmanager
    def read(self, key: str) -> Iterator[str]:
        """Yield the value, or "" if there is no such line. A refusal then names the header's last line."""
        number, value = self.unread.pop(key, (self.last, ""))
        with at_line(number):
            yield value
