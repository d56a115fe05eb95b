"""Opens a stored game as it stood, even if the rules that it was played under have since been corrected."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion._content import BOX
from companion._engine.entries import ENVOY
from companion._engine.header import Header
from companion._engine.header_reader import read_header
from companion._engine.match import Match
from companion._engine.notation import read_entry
from companion._engine.position import SEATS
from companion._engine.record import read_record
from companion._engine.refusals import IllegalMove
from companion._engine.stock import COUNTS
from companion._engine.summary import summarise
from companion._i18n import _
from companion._storage.document import Unreadable
from companion._storage.stored import Stored


@dataclass(frozen=True)
class Repair:
    """How a game differs from its file."""

    why: str
    joined: bool
    """Whether its log now begins at a stored position."""
    exact: bool = True
    """Whether it stands as it was saved."""
    lost: Sequence[str] = ()
    """The last entries, if they have to be made again."""


def reopen(stored: Stored) -> tuple[Match, Repair | None]:
    """Raises Unreadable only if the file holds no header that can be read."""
    try:
        match = read_record(stored.record, BOX)
        if _facts(summarise(match.table)) == _facts(stored.summary):
            return match, None
        why = _("Its entries now lead to other numbers.")
    except IllegalMove as refusal:
        why = refusal.reason
    attempts = []
    for played, header in _starts(stored):
        match = Match(header)
        lost = _play_on(match, stored.entries[played:])
        if (not lost or match.table.position.over) and _correct(match, stored.summary):
            return match, Repair(why, joined=played > 0)
        attempts.append(
            (_facts(summarise(match.table)), match, Repair(why, played > 0, exact=False, lost=lost))
        )
    if not attempts:
        raise Unreadable(why)
    # The last position is nearest to the truth, and an earlier start that agrees with it has more of the log.
    facts, _match, last = attempts[-1]
    return next((match, one) for found, match, one in attempts if (found, one.lost) == (facts, last.lost))


def _facts(summary: Mapping[str, Any]) -> object:
    """What a later version must not change. It may add to a summary, or list buildings otherwise."""
    players = {
        seat: ([player[count] for count in COUNTS], player["envoy"], {*player["buildings"]})
        for seat, player in summary["players"].items()
    }
    if summary["over"]:
        return {*summary["winners"]}, players
    return summary["year"], summary["phase"], summary["order"], players


def _starts(stored: Stored) -> Iterator[tuple[int, Header]]:
    """Earliest first, since that keeps most of the log."""
    for played, text in ((0, "\n".join(stored.header)), *stored.positions):
        if header := _what_stands(text):
            yield played, header


def _what_stands(text: str) -> Header | None:
    """The header without any line that is refused now, such as one that names a withdrawn option."""
    lines = dict(enumerate(text.split("\n", 200)[1:200], 2))
    while True:
        try:
            return read_header(lines.items(), 1, BOX)
        except IllegalMove as refusal:
            if lines.pop(refusal.line or 0, "start").partition(":")[0] in (*SEATS, "start"):
                return None


def _play_on(match: Match, lines: Sequence[str]) -> Sequence[str]:
    """What was played at the table stands. Gives the lines from the first that cannot be made to."""
    for n, line in enumerate(lines):
        if not (_stands(match, line) or _stands(match, f"overrule {line}")):
            return lines[n:]
    return ()


def _stands(match: Match, line: str) -> bool:
    try:
        match.play(read_entry(line))
    except IllegalMove:
        return False
    return True


def _correct(match: Match, saved: Mapping[str, Any]) -> bool:
    """Enters corrections towards the saved summary. Whether the game then stands as it was saved."""
    if {*match.table.position.players} != {*saved["players"]}:
        return False
    # The score last, because buildings and goods can count towards it.
    for corrections in (_holdings, _score):
        for seat, player in summarise(match.table)["players"].items():
            for correction in corrections(player, saved["players"][seat]):
                _stands(match, f"{seat} {correction}")
    if not saved["over"] and [*match.table.position.order] != saved["order"]:
        _stands(match, " ".join(("order", *saved["order"])))
    return _facts(summarise(match.table)) == _facts(saved)


def _holdings(has: Mapping[str, Any], had: Mapping[str, Any]) -> Iterator[str]:
    now, then = ([*player["buildings"], *[ENVOY] * player["envoy"]] for player in (has, had))
    yield from (f"remove {thing}" for thing in now if thing not in then)
    yield from (f"add {thing}" for thing in then if thing not in now)
    for count in COUNTS:
        if count != "vp" and None not in (has[count], had[count]) and has[count] != had[count]:
            yield f"adjust {count} {had[count] - has[count]:+}"


def _score(has: Mapping[str, Any], had: Mapping[str, Any]) -> Iterator[str]:
    if has["vp"] != had["vp"]:
        yield f"adjust vp {had['vp'] - has['vp']:+}"
