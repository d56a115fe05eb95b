"""Opens a stored game as it stood, even if the rules that it was played under have since been corrected."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from companion._content import BOX
from companion._engine import (
    COUNTS,
    ENVOY,
    SEATS,
    GoTo,
    Header,
    IllegalMove,
    Match,
    Occasion,
    OldEntry,
    Pass,
    Revision,
    reopened,
    replay,
    summarise,
)
from companion._i18n import _
from companion._record import read_entry, read_header, read_record
from companion._storage.disk.errors import Damaged, Unreadable
from companion._storage.stored import Stored

LAST_PHASES = 4
"""A file keeps the position at the start of so many last phases, and at the start of each year."""
_LAST_PASSES = 10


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
    revision: Revision | None = None
    """Tells which passes were added, and which were dropped."""


def reopen(stored: Stored) -> tuple[Match, Repair | None]:
    """Replays a game, and repairs it if that does not lead to its stored summary.

    Raises Unreadable only if the file holds no header that can be read.
    """
    try:
        match = read_record(stored.record, BOX)
        why = _difference(match, stored)
        # The version that wrote the file may not have stopped to ask for the turn order.
        if not (why and _difference(match.without_asking_the_order(), stored)):
            return match, None
    except IllegalMove as refusal:
        why = refusal.reason
    return _repaired(stored, why)


def _repaired(stored: Stored, why: str) -> tuple[Match, Repair]:
    """Plays on from each stored start in turn, until corrections can make the game stand as it was saved."""
    attempts, entries = [], [*_old_entries(stored)]
    for played, header in _starts(stored):
        revision = _play_on(Match(header), entries[played:])
        match = revision.match
        lost = stored.entries[max(played, len(entries) - len(revision.pending)) :]
        repair = Repair(why, joined=played > 0, revision=revision)
        if (not lost or match.state.position.over) and _correct_to(match, stored.summary):
            return match, repair
        attempts.append((_standing(summarise(match.state)), match, replace(repair, exact=False, lost=lost)))
    if not attempts:
        raise Unreadable(why)
    # The last position is nearest to the truth, and an earlier start that agrees with it has more of the log.
    standing, _match, last = attempts[-1]
    return next((match, one) for found, match, one in attempts if (found, one.lost) == (standing, last.lost))


def first_header(stored: Stored) -> Header:
    """The earliest start that seats the players of the game's summary. Raises Damaged."""
    for _played, header in _starts(stored):
        if header.position.players.keys() == stored.summary["players"].keys():
            return header
    raise Damaged("header")


def last_passes(match: Match) -> list[str]:
    """The questions of the passes at the end. Any earlier pass is held in place by the entry after it."""
    last = reversed(match.entries[-_LAST_PASSES:])
    passes = len([*takewhile(lambda entry: isinstance(entry, Pass), last)])
    played = len(match.entries) - passes
    return [str(old.occasion) for old in reopened(match, played).pending] if passes else []


def _difference(match: Match, stored: Stored) -> str:
    """How the replayed game differs from the file, or "" if it does not."""
    if _standing(summarise(match.state)) != _standing(stored.summary):
        return _("Its entries now lead to other numbers.")
    return _("Its entries now answer other questions.") if _entries_have_shifted(match, stored) else ""


def _entries_have_shifted(match: Match, stored: Stored) -> bool:
    """Whether a phase now begins at another entry, or a pass at the end declines another question."""
    starts = {played for played, _header in match.phase_starts()}
    moved = any(played not in starts for played, _text in stored.positions)
    return moved or (bool(stored.passes) and last_passes(match) != [*stored.passes])


def _old_entries(stored: Stored) -> Iterator[OldEntry]:
    """The entries up to the first that cannot be read, each with what is known of its question.

    The old rules are gone, so only the file's positions and passes tell that.
    """
    starts, when = dict(stored.positions), Occasion()
    each_phase_from = min([*starts][-LAST_PHASES:], default=0)
    passes = dict(enumerate(map(Occasion.read, stored.passes), len(stored.entries) - len(stored.passes)))
    for index, line in enumerate(stored.entries):
        if index in starts:
            date = re.search(r"^start: .*year ([1-5]) phase ([1-8])", starts[index], re.MULTILINE)
            when = Occasion(int(date[1]), int(date[2])) if date else Occasion()
        elif index < each_phase_from:
            when = Occasion(when.year)
        try:
            entry = read_entry(line)
        except IllegalMove:
            return
        yield OldEntry(entry, passes.get(index, when) if isinstance(entry, Pass) else when, index + 1)
        if isinstance(entry.plain, GoTo):
            when = Occasion()


def _standing(summary: Mapping[str, Any]) -> object:
    """The part of a summary that must stay. A later version may add keys, or list buildings otherwise."""
    players = {
        seat: ([player[count] for count in COUNTS], player["envoy"], {*player["buildings"]})
        for seat, player in summary["players"].items()
    }
    if summary["over"]:
        return {*summary["winners"]}, players
    return summary["year"], summary["phase"], summary["order"], players


def _starts(stored: Stored) -> Iterator[tuple[int, Header]]:
    """The set-up and each stored position, with the number of entries before it, earliest first."""
    for played, text in ((0, "\n".join(stored.header)), *stored.positions):
        if header := _readable_header(text):
            yield played, header


def _readable_header(text: str) -> Header | None:
    """The header without any line that is refused now, such as one that names a withdrawn option."""
    lines = dict(enumerate(text.split("\n", 200)[1:200], 2))
    while True:
        try:
            return read_header(lines.items(), 1, BOX)
        except IllegalMove as refusal:
            if lines.pop(refusal.line or 0, "start").partition(":")[0] in (*SEATS, "start"):
                return None


def _play_on(match: Match, entries: Sequence[OldEntry]) -> Revision:
    """Replays the entries, passing new questions and overruling refusals, as far as that is possible."""
    revision = replay(match, entries).declining()
    while revision.conflict and revision.may_overrule:
        revision = revision.overrule().declining()
    return revision


def _try_to_play(match: Match, line: str) -> None:
    with suppress(IllegalMove):
        match.play(read_entry(line))


def _correct_to(match: Match, saved: Mapping[str, Any]) -> bool:
    """Enters corrections towards the saved summary. Whether the game then stands as it was saved."""
    if {*match.state.position.players} != {*saved["players"]}:
        return False
    # The score last, because buildings and goods can count towards it.
    for corrections in (_holding_corrections, _score_corrections):
        for seat, player in summarise(match.state)["players"].items():
            for correction in corrections(player, saved["players"][seat]):
                _try_to_play(match, f"{seat} {correction}")
    if not saved["over"] and [*match.state.position.order] != saved["order"]:
        _try_to_play(match, " ".join(("order", *saved["order"])))
    return _standing(summarise(match.state)) == _standing(saved)


def _holding_corrections(has: Mapping[str, Any], had: Mapping[str, Any]) -> Iterator[str]:
    now, then = ([*one["buildings"], ENVOY] if one["envoy"] else one["buildings"] for one in (has, had))
    yield from (f"remove {thing}" for thing in now if thing not in then)
    yield from (f"add {thing}" for thing in then if thing not in now)
    for count in COUNTS:
        if count != "vp" and None not in (has[count], had[count]) and has[count] != had[count]:
            yield f"adjust {count} {had[count] - has[count]:+}"


def _score_corrections(has: Mapping[str, Any], had: Mapping[str, Any]) -> Iterator[str]:
    if None not in (has["vp"], had["vp"]) and has["vp"] != had["vp"]:
        yield f"adjust vp {had['vp'] - has['vp']:+}"
