"""Rule 1: tells whether two copies are the same game, and finds the stored game for each of a file's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta

from companion._engine import is_unnamed, person_of
from companion._storage.changes import DATE, PLAY
from companion._storage.exchange.merging import compare, goes_on_from, leaves_out
from companion._storage.ids import Log
from companion._storage.stored import Dated, Stored
from companion._storage.undoing import common_length

Pairs = dict[int, Stored]
"""Stored games by the index of their copy in the file. No stored game is paired with two copies."""


def pairs_by_id(stored: Iterable[Stored], copies: Sequence[Stored]) -> Pairs:
    """For the copies whose id, or whose UUID at BG Stats, a stored game has."""
    by_id = defaultdict(list)
    for game in stored:
        for key in (game.original_id, game.uuid):
            by_id[key].append(game)
    return _best_pairs(
        copies, {n: (*by_id[theirs.original_id], *by_id[theirs.uuid]) for n, theirs in enumerate(copies)}
    )


def pairs_by_content(stored: Iterable[Stored], copies: Sequence[Stored], taken: Pairs) -> Pairs:
    """For the copies that are not `taken`, where an id is made up or comes from another app."""
    taken_ids = {game.id for game in taken.values()}
    free = [game for game in stored if game.id not in taken_ids]
    by_day: defaultdict[date | None, list[Stored]] = defaultdict(list)
    for game in free:
        by_day[_fixed_day(game)].append(game)

    def near(theirs: Stored) -> list[Stored]:
        if not (day := _fixed_day(theirs)):
            return free
        # In another zone it may be the day before or after.
        return [game for one in (None, day - timedelta(1), day, day + timedelta(1)) for game in by_day[one]]

    return _best_pairs(copies, {n: near(theirs) for n, theirs in enumerate(copies) if n not in taken})


def each_once(games: Sequence[Stored]) -> list[Stored]:
    """A file's records, with those of one game merged. Records that contradict each other stay apart."""
    kept: list[Stored] = []
    alike: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for game in games:
        places = alike[game.facts[DATE], *game.names.values()]
        for n in places:
            if _same_game(kept[n], game) and not (both := compare(kept[n], game)).undecided:
                kept[n] = both.merged()
                break
        else:
            places.append(len(kept))
            kept.append(game)
    return kept


def _fixed_day(game: Stored) -> date | None:
    """None if a copy may be of any day, because this one has no date or has had another."""
    return None if game.dated is Dated.BY_IMPORT or DATE in game.changes.earlier else game.day


def _best_pairs(copies: Sequence[Stored], candidates: Mapping[int, Sequence[Stored]]) -> Pairs:
    """Of the candidates that are the same game as their copy, the best fits pair off first."""
    fitting = {
        (n, ours.id): ours
        for n, games in candidates.items()
        for ours in games
        if any(_same_game(version, copies[n]) for version in (ours, *ours.versions))
    }
    pairs: Pairs = {}
    used = set()
    for n, game_id in sorted(fitting, key=lambda fit: _distance(fitting[fit], copies[fit[0]])):
        if n not in pairs and game_id not in used:
            pairs[n] = fitting[n, game_id]
            used.add(game_id)
    return pairs


def _distance(ours: Stored, theirs: Stored) -> tuple[int, ...]:
    """Sorts the stored games that a copy could belong to, the likeliest first."""
    comparison = compare(ours, theirs)
    return (
        ours.deleted != theirs.deleted,
        bool(comparison.undecided),
        PLAY in comparison.differing,
        not same_result(ours, theirs),
        -common_length(ours.entries, theirs.entries),
        len(comparison.differing),
        ours.id != theirs.id,
    )


def _same_game(ours: Stored, theirs: Stored) -> bool:
    if ours.original_id == theirs.original_id or ours.uuid == theirs.uuid:
        return _have_something_in_common(ours, theirs)
    if (ours.log or theirs.log) and (_same_play(ours, theirs) or _corrected_row(ours, theirs)):
        return True
    return (ours.nameless or theirs.nameless) and _same_record(ours, theirs)


def _have_something_in_common(ours: Stored, theirs: Stored) -> bool:
    """Whether copies with one id share a name, entries or a result. An export may have been a template."""
    # Two games without entries or a starting position have the same lines, and that means nothing.
    begun = all(one.entries or "\nstart: " in one.facts[PLAY] for one in (ours, theirs))
    return (
        bool(_people(ours) & _people(theirs))
        or (begun and _shares_lines(ours, theirs))
        or ((ours.only_scored or theirs.only_scored) and same_result(ours, theirs))
    )


def _same_record(ours: Stored, theirs: Stored) -> bool:
    """For copies of which one came without an id.

    The players must be the same and the dates must not differ. Then either the start time is the same, or the
    lines of one go on from the other's.
    """
    same_date = bool(ours.facts[DATE]) and _once_the_same(DATE, ours, theirs)
    if not (same_date or leaves_out(DATE, ours, theirs) or leaves_out(DATE, theirs, ours)):
        return False
    renamed = ours.names.keys() == theirs.names.keys() and all(
        _once_the_same(seat, ours, theirs) for seat in ours.names
    )
    if not (renamed or _people(ours) == _people(theirs)):
        return False
    return (same_date and ours.dated is theirs.dated is Dated.BY_TIME) or _shares_lines(ours, theirs)


def same_result(one: Stored, other: Stored) -> bool:
    """Whether both have ended with the same scores and winners. The names need not be the same."""
    outcomes, others = _outcomes(one), _outcomes(other)
    return (
        one.over
        and other.over
        and Counter(outcomes.values()) == Counter(others.values())
        and all(outcomes[name] == others[name] for name in outcomes.keys() & others.keys())
    )


def _same_play(ours: Stored, theirs: Stored) -> bool:
    """For copies with different ids, of which one came from a log."""
    # An app gives each play an id of its own, and a sheet gives none.
    if ours.log == theirs.log != Log.SHEET or not same_result(ours, theirs):
        return False
    # Our link tells BG Stats the time in UTC, and the names may have been changed there.
    if _clock_times(ours) & _clock_times(theirs):
        return True
    names, their_names = (_people(one) & _outcomes(one).keys() for one in (ours, theirs))
    # Somebody may be anonymous in one of the two.
    return ours.day == theirs.day and (names <= their_names or their_names <= names)


def _corrected_row(ours: Stored, theirs: Stored) -> bool:
    """Whether two rows of a sheet have the same day and players, and differ in just one player's score.

    Rows have no ids, so this is only likely. Such copies become two versions, and the user decides.
    """
    if not ours.log == theirs.log == Log.SHEET or ours.deleted or theirs.deleted or ours.day != theirs.day:
        return False
    old, new = ({name: vp for name, (vp, _won) in _outcomes(one).items()} for one in (ours, theirs))
    unchanged = [name for name, vp in old.items() if vp is not None and vp == new.get(name)]
    return old.keys() == new.keys() and old != new and len(unchanged) == len(old) - 1


def _outcomes(game: Stored) -> dict[object, tuple[int | None, bool]]:
    """Each player's score and whether they won, by name. A seat without a name is nobody in another game."""
    outcomes: dict[object, tuple[int | None, bool]] = {}
    for seat, name in game.names.items():
        key = object() if is_unnamed(seat, name) or person_of(name) in outcomes else person_of(name)
        outcomes[key] = game.summary["players"][seat]["vp"], seat in game.summary["winners"]
    return outcomes


def _clock_times(game: Stored) -> set[datetime]:
    """The minute of its start, by the local clock and in UTC."""
    zones = (None, UTC) if game.dated is Dated.BY_TIME else ()
    return {game.started.astimezone(zone).replace(tzinfo=None, second=0, microsecond=0) for zone in zones}


def _once_the_same(fact: str, one: Stored, other: Stored) -> bool:
    """Whether both have the same value, or one had the other's before it was changed."""
    return bool(
        one.facts[fact] == other.facts[fact]
        or one.changes.times_replaced(fact, other.facts[fact])
        or other.changes.times_replaced(fact, one.facts[fact])
    )


def _shares_lines(one: Stored, other: Stored) -> bool:
    return _once_the_same(PLAY, one, other) or goes_on_from(one, other) or goes_on_from(other, one)


def _people(game: Stored) -> set[str]:
    return {*map(person_of, game.names.values())}
