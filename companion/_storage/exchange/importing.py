"""Adds the games of a record or a backup to the saved ones. No fact is lost, and no game comes twice."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from companion._storage.disk.document import Damaged, Unreadable, cause_of
from companion._storage.disk.locking import locked
from companion._storage.exchange.backup import Backup
from companion._storage.exchange.import_report import Fate, Imported, Outcome
from companion._storage.exchange.merging import Copy, merge, newer_play, same_game
from companion._storage.games import Games
from companion._storage.lineage import DATE, PLAY, names_of, original_id, traced
from companion._storage.paths import read_game, readable_games
from companion._storage.settings import Settings, update_settings
from companion._storage.stored import Stored


def import_backup(games: Games, backup: Backup) -> Imported:
    with locked(games.folder):
        plan = _Plan(games, backup)
        games.paths.write(plan.writes)
        if plan.writes:
            games.paths.note_recent(game for game in plan.here.values() if not game.deleted)
        imported = Imported(plan.outcomes, [*backup.left_out.values()])
        if theirs := backup.settings:
            # Set-up must not offer a player's former name again.
            present = {name for game in plan.here.values() for name in names_of(game).values()}
            former = {name for game in backup.games for name in names_of(game).values()} - present
            try:
                update_settings(games.folder, lambda ours: _adopted(ours, theirs, former, imported))
            except OSError as error:
                imported.unsaved_settings = cause_of(error)
    return imported


class _Plan:
    """What the import will write."""

    def __init__(self, games: Games, backup: Backup) -> None:
        paths = games.paths
        self.here = {game.id: replace(game, deleted=True) for game in readable_games(paths.bin)}
        self.here |= {game.id: game for game in readable_games(paths.games)}
        self.writes: list[Stored] = []
        self.outcomes: list[Outcome] = []
        self._closed: set[str] = set()
        """The ids of files from a newer version."""
        self._lost: set[str] = set()
        """The ids of games that only their last good copy stands for."""
        incoming = [*backup.games, *(replace(game, deleted=True) for game in backup.deleted)]
        for game in incoming:
            self._look_for_trouble(games, game.id)
        theirs = [*map(Copy, incoming)]
        matches, rivals = _matches([*map(Copy, self.here.values())], theirs)
        for n, copy in enumerate(theirs):
            if n in matches:
                # Whoever imports a file with only one game in it wants that game.
                self._merge(*matches[n], copy, wanted=len(theirs) == 1 and not copy.game.deleted)
            else:
                self._add(copy, forked=n in rivals)

    def _look_for_trouble(self, games: Games, game_id: str) -> None:
        if game_id in self.here and not self.here[game_id].deleted:
            return
        for path in (games.paths.path(game_id), games.paths.binned(game_id)):
            try:
                read_game(path)
            except Damaged:
                pass
            except Unreadable as error:
                # A file that is merely out of reach may hold this very game.
                if isinstance(error.__cause__, OSError):
                    raise error.__cause__ from None
                self._closed.add(game_id)
                self.here.pop(game_id, None)
                return
        if copy := games.last_good_copy(game_id):
            self.here[game_id] = copy
            self._lost.add(game_id)

    def _merge(self, ours: Copy, played: Copy, theirs: Copy, *, wanted: bool) -> None:
        lost = ours.game.id in self._lost
        if ours.lineage == theirs.lineage and not (lost or ours.game.deleted):
            self.outcomes.append(Outcome(Fate.KNOWN, ours.game))
            return
        merged = merge(ours, theirs, played, wanted=wanted)
        game = merged.game
        if game.deleted:
            fate = Fate.STILL_DELETED if ours.game.deleted else Fate.DELETED
        elif ours.game.deleted or lost:
            fate = Fate.BACK
        else:
            # A date that only stood in for the real one makes no other game of it.
            news = [fact for fact in merged.taken if fact != DATE or ours.dated]
            fate = Fate.ADVANCED if news else Fate.KNOWN
        if lost or game.lineage != traced(ours.game).lineage or merged.taken:
            self._keep(game)
        self.outcomes.append(Outcome(fate, game, merged, ours.game, theirs.game))

    def _add(self, theirs: Copy, *, forked: bool) -> None:
        game_id = theirs.game.id
        while game_id in self.here or game_id in self._closed:
            game_id = f"{original_id(game_id)}-{secrets.token_hex(8)}"
        self._keep(game := replace(theirs.game, id=game_id, lineage=theirs.lineage.written(game_id)))
        fate = Fate.BINNED if game.deleted else Fate.FORKED if forked else Fate.ADDED
        self.outcomes.append(Outcome(fate, game))

    def _keep(self, game: Stored) -> None:
        self.here[game.id] = game
        self.writes.append(game)


def _matches(here: Sequence[Copy], incoming: Sequence[Copy]) -> tuple[dict[int, tuple[Copy, Copy]], set[int]]:
    """By place in the file: our copy and the one with the newer play. Also which have any copy here."""
    index = defaultdict(list)
    for ours in here:
        for key in (*ours.kin, ours[PLAY].value):
            index[key].append(ours)
    pairs, rivals = [], set()
    for n, theirs in enumerate(incoming):
        keys = (*sorted(theirs.kin), theirs[PLAY].value)
        near = here if len(incoming) == 1 else dict.fromkeys(ours for key in keys for ours in index[key][:50])
        for ours in near:
            if same_game(ours, theirs):
                if not ours.game.deleted:
                    rivals.add(n)
                if found := newer_play(ours, theirs):
                    apart = not ours.kin & theirs.kin
                    rank = apart, found[0], ours.game.id != theirs.game.id, ours.game.deleted, ours.game.id
                    pairs.append((rank, n, ours, found[1]))
    # The surest first, and each of ours only once: two games of one backup are two games, however alike.
    matches: dict[int, tuple[Copy, Copy]] = {}
    taken = set()
    for _rank, n, ours, played in sorted(pairs, key=lambda pair: pair[:2]):
        if n not in matches and ours not in taken:
            matches[n] = ours, played
            taken.add(ours)
    return matches, rivals


def _adopted(ours: Settings, theirs: Settings, former: set[str], imported: Imported) -> Settings:
    """What has been set on this device stays."""
    unset = Settings()
    last_game = (
        ()
        if ours.names or ours.players
        else ("players", "rivals", "table_dice", "hints", "edition", "chosen")
    )
    taken = [
        key
        for key in (
            "theme",
            "language",
            "roll_for_me",
            "forecast",
            "pace",
            "lesson",
            "first_game",
            *last_game,
        )
        if getattr(ours, key) == getattr(unset, key)
    ]
    imported.cards = len(theirs.corrections.keys() - ours.corrections.keys())
    return replace(
        ours,
        **{key: getattr(theirs, key) for key in taken},
        names=tuple(dict.fromkeys((*ours.names, *(name for name in theirs.names if name not in former)))),
        corrections=theirs.corrections | ours.corrections,
        blanks=theirs.blanks | ours.blanks,
        checked=tuple(dict.fromkeys((*ours.checked, *theirs.checked))),
        taught=tuple(dict.fromkeys((*ours.taught, *theirs.taught))),
    )
