"""Works out what an import makes of each of a file's games. It writes nothing, and loses nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import Enum, auto

from companion._engine import is_unnamed, person_of
from companion._storage.changes import NOTE, PLAY
from companion._storage.disk.errors import TooNew, Unreadable
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.merging import Comparison, compare
from companion._storage.exchange.pairing import each_once, pairs_by_content, pairs_by_id, same_result
from companion._storage.exchange.versions import merged_with_versions
from companion._storage.games import Games
from companion._storage.ids import sibling_id
from companion._storage.paths import read_game
from companion._storage.stored import Dated, Stored


class Fate(Enum):
    """What becomes of one of the file's games."""

    ADDED = auto()
    ADDED_AS_DELETED = auto()
    RESTORED = auto()
    UPDATED = auto()
    NEW_VERSION = auto()
    KNOWN = auto()
    STAYS_DELETED = auto()


@dataclass(frozen=True)
class Arrival:
    """One of the file's games, and what the import makes of it."""

    fate: Fate
    game: Stored
    """As it is here afterwards."""
    comparison: Comparison | None = None
    """With the stored copy, if there was one."""


class Inventory:
    """The stored games as an import finds them. It reads every file."""

    def __init__(self, games: Games, incoming: Incoming) -> None:
        self.games = {game.id: game for game in games.paths.readable_games()}
        """By id, deleted ones too."""
        self.too_new: set[str] = set()
        """The ids of files from a newer version, which must not be overwritten."""
        self.damaged: set[str] = set()
        """The ids of games for which their last good copy stands in."""
        live = {game.id for game in self.games.values() if not game.deleted}
        for game_id in {game.id for game in incoming.games} & (games.paths.ids_with_a_file() - live):
            if _is_too_new(games, game_id):
                self.too_new.add(game_id)
                self.games.pop(game_id, None)
            elif copy := games.last_good_copy(game_id):
                self.damaged.add(game_id)
                self.games[game_id] = copy


def _is_too_new(games: Games, game_id: str) -> bool:
    for path in (games.paths.path(game_id), games.paths.deleted_path(game_id)):
        try:
            read_game(path)
        except TooNew:
            return True
        except Unreadable:
            # Writing sets a damaged file aside, and fails at one that is out of reach.
            continue
    return False


class Plan:
    """The `arrivals` of a file's games, and all stored games as they would be `after` the import."""

    def __init__(self, before: Inventory, incoming: Incoming, names: Mapping[str, str]) -> None:
        """`names` has, for a name in the file, the one to store."""
        self.before, self.incoming = before, incoming
        self.after: dict[str, Stored] = {}
        self._siblings: defaultdict[str, list[str]] = defaultdict(list)
        self._last_of_day: dict[date, datetime] = {}
        stored = before.games.values()
        for game in stored:
            self._enter(game)

        self.copies = _distinct_games(incoming)
        """The file's games, each once, in the order of `arrivals`."""
        pairs = pairs_by_id(stored, self.copies)
        imported_before = [(ours, self.copies[n]) for n, ours in pairs.items() if incoming.results_only]
        self.names = {**_names_as_before(imported_before), **names}
        copies = [_with_names(game, self.names) for game in self.copies]
        pairs |= pairs_by_content(stored, copies, pairs)
        # New games first, because one of them may be a stored game's other version.
        added = {n: self._add(theirs) for n, theirs in enumerate(copies) if n not in pairs}
        self.arrivals = [added.get(n) or self._merge(pairs[n], theirs) for n, theirs in enumerate(copies)]

    def games(self, *fates: Fate) -> list[Stored]:
        """Those with one of these fates, as they are here afterwards."""
        return [arrival.game for arrival in self.arrivals if arrival.fate in fates]

    def to_write(self) -> list[Stored]:
        return [
            game
            for game in self.after.values()
            if game != self.before.games.get(game.id) or game.id in self.before.damaged
        ]

    def _enter(self, game: Stored) -> None:
        self.after[game.id] = game
        self._siblings[game.original_id].append(game.id)
        if game.dated is Dated.BY_DAY:
            self._last_of_day[game.day] = max(game.started, self._last_of_day.get(game.day, game.started))

    def _add(self, game: Stored) -> Arrival:
        if game.id in self.after or game.id in self.before.too_new:
            game = replace(game, id=sibling_id(game.id))
        if game.dated is Dated.BY_DAY and not game.revision and game.day in self._last_of_day:
            # Games without a time of day stay in the order in which they are imported.
            moved = game.moved_to(self._last_of_day[game.day] + timedelta(seconds=1))
            game = moved if moved.day == game.day else game
        self._enter(game)
        return Arrival(Fate.ADDED_AS_DELETED if game.deleted else Fate.ADDED, game)

    def _merge(self, ours: Stored, theirs: Stored) -> Arrival:
        other_source = ours.log != theirs.log or ours.only_scored != theirs.only_scored
        if (self.incoming.results_only or other_source) and same_result(ours, theirs):
            theirs = _as_a_copy_of(ours, theirs)
        comparison = compare(ours, theirs)
        game = merged_with_versions(comparison)
        versions = self._unsettled_versions(game)
        new_version = any(one.facts not in [old.facts for old in ours.versions] for one in versions)
        # A deleted game comes back if the file holds more of it, or nothing else.
        wanted = len(self.copies) == 1 or new_version or game.facts[PLAY] != ours.facts[PLAY]
        game = replace(game, versions=versions, deleted=ours.deleted and (theirs.deleted or not wanted))
        if game != ours:
            game = game.revised()
        self.after[game.id] = game

        if game.deleted:
            fate = Fate.STAYS_DELETED
        elif new_version:
            fate = Fate.NEW_VERSION
        elif ours.deleted or ours.id in self.before.damaged:
            fate = Fate.RESTORED
        else:
            fate = Fate.KNOWN if game.facts == ours.facts else Fate.UPDATED
        return Arrival(fate, game, comparison)

    def _unsettled_versions(self, game: Stored) -> list[Stored]:
        """A version is settled if the game has all of it, or the user has kept or deleted it as a game."""
        kept = [game, *(self.after[one] for one in self._siblings[game.original_id] if one != game.id)]
        return [one for one in game.versions if not any(compare(other, one).nothing_new for other in kept)]


def _distinct_games(incoming: Incoming) -> list[Stored]:
    if incoming.results_only:
        # Two plays with different ids are two, however alike.
        return [*{game.id: game for game in incoming.games}.values()]
    return each_once(incoming.games) if incoming.old_plays else incoming.games


def _as_a_copy_of(ours: Stored, theirs: Stored) -> Stored:
    """What to merge into our game for one with the same result, if either holds little but that result.

    Their lines cannot be compared. A tracked game replaces a bare result, and else only a note can arrive.
    """
    if ours.only_scored and not theirs.only_scored:
        notes = (theirs.note,) if ours.facts[NOTE] in theirs.facts[NOTE] else (theirs.note, ours.note)
        return ours.changed_to(replace(theirs, note="\n".join(filter(None, notes))))
    never_had_a_note = not ours.note and ours.changes.never_changed(NOTE)
    note = theirs.note if never_had_a_note else ours.note
    return replace(ours, note=note, versions=[], deleted=theirs.deleted)


def _with_names(game: Stored, names: Mapping[str, str]) -> Stored:
    """The game remembers its former names, so that a later import of the same log finds them."""
    seats = {seat: names.get(name, name) for seat, name in game.names.items()}
    two_become_one = len({*seats.values()}) < len({*game.names.values()})
    return game if seats == game.names or two_become_one else game.changed_to(game.renamed(seats))


def _names_as_before(copies: Iterable[tuple[Stored, Stored]]) -> dict[str, str]:
    """From pairs of a stored game and its copy in the file: the names that are replaced alike in all."""
    became = defaultdict(set)
    for ours, theirs in copies:
        for seat, name in theirs.names.items():
            if ours.log and not is_unnamed(seat, name):
                became[name].add(ours.names[seat] if ours.changes.times_replaced(seat, name) else name)
    return {old: new for old, (new, *others) in became.items() if new != old and not others}


def players_of(games: Iterable[Stored]) -> Counter[str]:
    """Each name with its number of games. A seat that goes by its colour has no name."""
    return Counter(name for game in games for seat, name in game.names.items() if not is_unnamed(seat, name))


def strangers(names: Counter[str], known: Iterable[str]) -> list[str]:
    """The names that are not among the known ones, the most frequent first."""
    people = {*map(person_of, known)}
    return [name for name, _games in names.most_common() if person_of(name) not in people]
