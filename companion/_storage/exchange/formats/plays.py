"""A play as a log holds it, and the game that it becomes: one that was only scored."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from decimal import Decimal
from typing import NamedTuple

from companion._content import BOX
from companion._engine import (
    DEFAULT_EDITION,
    EXPANSION,
    FEWEST_PLAYERS,
    SEATS,
    Match,
    clean_name,
    quoted,
    rules,
)
from companion._i18n import _
from companion._record import read_header
from companion._storage.disk.errors import Unreadable
from companion._storage.exchange.formats.dates import TypedDate
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.saved_game import as_stored
from companion._storage.stored import Dated, Stored, checked_note

EDITIONS = {
    1: ("Kingsburg", 27162),
    2: ("Kingsburg (Second Edition)", 199966),
    3: ("Kingsburg (Third Edition)", 425064),
}
"""Each edition's name and id at BoardGameGeek."""
EXPANSION_NAME = "Kingsburg: To Forge a Realm"
_EDITION_WORDS = {1: r"1|1st|first|erste", 2: r"2|2nd|second|zweite", 3: r"3|3rd|third|dritte"}
_TERM = r"[+-]?[0-9]{1,9}(?:\.[0-9]{1,9})?(?:[eE][+-]?0?[0-9])?"
_LONGEST_PLAY = 99_999
"""In minutes."""


class Title(NamedTuple):
    """Which Kingsburg a log names."""

    edition: int
    is_expansion: bool = False


@dataclass(frozen=True)
class Participant:
    """One player of a play. Whatever the log does not say is empty, zero or None."""

    name: str
    """Empty for an anonymous player."""
    score: str
    won: bool = False
    rank: int = 0
    colour: str = ""
    goods: int | None = None
    buildings: int | None = None
    governor: str = ""


@dataclass(frozen=True)
class Play:
    """One game as a log holds it."""

    id: str
    """From `Log.game_id`, or else the id that the game had when this app exported it."""
    date: TypedDate
    players: Sequence[Participant]
    edition: int = DEFAULT_EDITION
    modules: Sequence[str] = ()
    scenario: str = ""
    minutes: int = 0
    note: str = ""
    counts: bool = True
    ended_early: bool = False


def title_of(name: str, bgg_id: int = 0) -> Title | None:
    """None for another board game. An entry without BoardGameGeek's id goes by its name."""
    for edition, (_name, known_id) in EDITIONS.items():
        if bgg_id == known_id:
            return Title(edition)
    words = " ".join(re.findall(r"\w+", name.casefold()))
    if re.match(r"kingsburg .*(forge|expansion|erweiterung)", words):
        return Title(1, is_expansion=True)
    if bgg_id:
        return None
    for edition, number in _EDITION_WORDS.items():
        if re.fullmatch(rf"kingsburg( ({number})( ed\w*| auflage)?)?", words):
            return Title(edition)
    return None


def modules_of(*, with_expansion: bool) -> list[str]:
    """A log says that the expansion was played, but not which of its modules."""
    return [EXPANSION.id] if with_expansion else []


def read_score(text: str) -> Decimal | None:
    """A number, or a sum as BG Stats keeps one. None for any other text."""
    text = "".join(unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-").split())
    if not re.fullmatch(rf"{_TERM}(?:(?=[+-]){_TERM}){{0,50}}", text):
        return None
    return sum(map(Decimal, re.findall(_TERM, text)), Decimal())


def add_play(incoming: Incoming, place: str, names: Iterable[str], read: Callable[[], Play]) -> None:
    """Queues a play to be read. Messages name it by its names and its `place`: a date or a line."""
    players = ", ".join(name[:40] for name in [*filter(None, map(clean_name, names))][:10])
    label = f"{players} ({place})" if players else place

    def remark(sentence: str) -> None:
        incoming.remarks.append(f"{label}: {sentence}")

    incoming.add(label, lambda: _as_game(read(), remark))


def _as_game(play: Play, remark: Callable[[str], None]) -> Stored:
    """Raises Unreadable or IllegalMove with the reason why the play cannot be kept."""
    if not FEWEST_PLAYERS <= len(play.players) <= len(SEATS):
        raise Unreadable(
            _("Kingsburg is for two to five players, and this play has {n}.", n=len(play.players))
        )
    players = _seated(play.players)
    scores = _scores(players, remark)
    ranks = _ranks(players, scores, must_have_a_winner=play.counts)
    match = _match(play, players, {seat: int(score) for seat, score in scores.items()}, ranks)
    started = play.date.moment.astimezone()
    length = timedelta(minutes=play.minutes if 0 < play.minutes <= _LONGEST_PLAY else 0)
    return replace(
        as_stored(match, play.id, started),
        updated=started + length,
        finished=started + length,
        seconds=length.total_seconds() or None,
        note=checked_note(play.note.strip()),
        dated=Dated.BY_TIME if play.date.has_time else Dated.BY_DAY,
    )


def _seated(players: Sequence[Participant]) -> dict[str, Participant]:
    """Everyone has the colour that the log names, if that is a free one, or else the next."""
    wishes = [one.colour.strip().lower() for one in players]
    free = (seat for seat in SEATS if seat not in wishes)
    return {
        wish if wish in SEATS and wish not in wishes[:n] else next(free): players[n]
        for n, wish in enumerate(wishes)
    }


def _scores(players: Mapping[str, Participant], remark: Callable[[str], None]) -> dict[str, Decimal]:
    """The scores that the log gives, by seat."""
    scores = {}
    for seat, player in players.items():
        if (score := read_score(player.score)) is not None:
            scores[seat] = score
            if score != int(score):
                remark(_("The score {score} is kept as {whole}.", score=player.score, whole=int(score)))
        elif player.score.strip():
            remark(_("{word} is no score, so none is kept.", word=quoted(player.score)))
    # Some apps write zeros where nobody typed a score.
    return scores if any(scores.values()) else {}


def _ranks(
    players: Mapping[str, Participant], scores: Mapping[str, Decimal], *, must_have_a_winner: bool
) -> dict[str, int]:
    """The log's winners come first. Its ranks order the rest, or else its scores, if it gives them all."""
    rest = [seat for seat, one in players.items() if not one.won]
    order: Mapping[str, Decimal | int] = {}
    if all(players[seat].rank > 0 for seat in rest):
        order = {seat: -players[seat].rank for seat in rest}
    elif all(seat in scores for seat in rest):
        order = {seat: scores[seat] for seat in rest}
    elif must_have_a_winner and len(rest) == len(players):
        raise Unreadable(_("It has neither a winner nor a score for everyone."))
    return _ranked({seat: (one.won, order.get(seat, 0)) for seat, one in players.items()})


def _ranked(merits: Mapping[str, tuple[Decimal | int, ...]]) -> dict[str, int]:
    return {seat: 1 + sum(other > merit for other in merits.values()) for seat, merit in merits.items()}


def _match(
    play: Play, players: Mapping[str, Participant], scores: Mapping[str, int], ranks: Mapping[str, int]
) -> Match:
    """The play as a record that has only a header. Reading that checks it like any other record."""
    lines = [
        f"edition: {play.edition}",
        f"modules: {' '.join(play.modules)}",
        f"scenario: {play.scenario}",
        "tracking: score",
        "start: end",
        f"abandoned: {'' if play.counts else 'yes'}",
        # A seat's colour in place of a name is nobody in the statistics.
        *(f"{seat}: {clean_name(one.name) or seat.capitalize()}" for seat, one in players.items()),
        *(f"{seat} soldier-tokens:" for seat in players if rules.SOLDIER_TOKENS.id in play.modules),
        *_result_lines(play, players, scores, ranks),
    ]

    def finished(track: Mapping[str, int], more: Iterable[str] = ()) -> Match:
        counts = (f"{seat} has: {_counts(one, track.get(seat, 0))}" for seat, one in players.items())
        return Match(read_header(enumerate((*lines, *counts, *more), 1), 1, BOX))

    def surplus(match: Match) -> dict[str, int]:
        return {seat: match.state.position.players[seat].stock.vp - vp for seat, vp in scores.items()}

    governors = [f"{seat} governor: {one.governor}" for seat, one in players.items() if one.governor]
    match = finished(scores, governors)
    if any((paid := surplus(match)).values()):
        # A log's score includes what a governor pays at the end, and a record's does not.
        match = finished({seat: vp - paid[seat] for seat, vp in scores.items()}, governors)
    return finished(scores) if any(surplus(match).values()) else match


def _counts(player: Participant, vp: int) -> str:
    counts = {"vp": vp, "goods": player.goods, "buildings": player.buildings}
    return ", ".join(f"{count} {n}" for count, n in counts.items() if n is not None)


def _result_lines(
    play: Play, players: Mapping[str, Participant], scores: Mapping[str, int], ranks: Mapping[str, int]
) -> list[str]:
    """No lines, if the scores and the tie-breaks give the log's ranks by themselves."""
    merits = {
        seat: (vp, players[seat].goods or 0, players[seat].buildings or 0) for seat, vp in scores.items()
    }
    if _ranked(merits) == ranks and len({*ranks.values()}) == len(ranks) and not play.ended_early:
        return []
    return [
        "ranks: " + ", ".join(f"{seat} {rank}" for seat, rank in ranks.items()),
        "unscored: " + " ".join(seat for seat in players if seat not in scores),
        f"ended-early: {'yes' if play.ended_early else ''}",
    ]
