"""Rule 3: copies that contradict each other are kept as versions, until the user keeps one or both."""

from collections.abc import Sequence
from dataclasses import replace

from companion._i18n import _
from companion._storage.changes import PLAY
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.folder import locked
from companion._storage.exchange.merging import Comparison, compare, leaves_out
from companion._storage.exchange.rollback import Rollback, write_games
from companion._storage.games import Games
from companion._storage.ids import sibling_id
from companion._storage.stored import Stored


def merged_with_versions(comparison: Comparison) -> Stored:
    """Our game with all that their copy and its versions bring. What is undecided becomes a version."""
    game, theirs = _with_copy(comparison), comparison.theirs
    for version in theirs.versions:
        game = _with_copy(compare(game, version, only_proven=True))
    # What their versions have brought, such as a note, also belongs to the version made of their game.
    return _with_copy(compare(game, theirs)) if theirs.versions else game


def _with_copy(comparison: Comparison) -> Stored:
    if not comparison.undecided:
        return comparison.merged()
    if PLAY in comparison.undecided:
        return _with_version(comparison.ours, comparison.theirs)
    return _with_version(comparison.merged(), comparison.merged(prefer_theirs=True))


def _with_version(game: Stored, version: Stored) -> Stored:
    """A version that agrees with one that the game has already is merged into that one."""
    version, versions = replace(version, id=game.id, deleted=False, versions=[]), [*game.versions]
    for n, known in enumerate(versions):
        if not (both := compare(known, version, only_proven=True)).undecided:
            versions[n] = both.merged()
            return replace(game, versions=versions)
    return replace(game, versions=[*versions, version])


def keep_stored(games: Games, game: Stored) -> Rollback:
    """The stored version stays, and the first other one goes to the deleted games."""
    return _choose(games, game, game, game.versions[0])


def keep_imported(games: Games, game: Stored) -> Rollback:
    """The first other version takes the place of the stored one, which goes to the deleted games."""
    return _choose(games, game, game.versions[0], game)


def keep_both(games: Games, game: Stored) -> Rollback:
    """The first other version becomes a game of its own."""
    first, *rest = game.versions
    return _write(games, game, [replace(game, versions=rest), replace(first, id=sibling_id(game.id))])


def _choose(games: Games, game: Stored, chosen: Stored, other: Stored) -> Rollback:
    kept = replace(_preferred(chosen, other), id=game.id, versions=game.versions[1:])
    return _write(games, game, [kept, replace(other, id=sibling_id(game.id), versions=[], deleted=True)])


def _preferred(chosen: Stored, other: Stored) -> Stored:
    """The user's choice between two versions. It gains only what it lacks, such as a note."""
    lacking = [
        fact
        for fact, value in chosen.facts.items()
        if value != other.facts.get(fact) and leaves_out(fact, chosen, other)
    ]
    return Comparison(chosen, other, newer_there=lacking).merged()


def _write(games: Games, shown: Stored, settled: Sequence[Stored]) -> Rollback:
    """Raises OSError, or Unreadable if the game is no longer as it was shown to the user."""
    with locked(games.folder):
        if games.read(shown.id).revision != shown.revision:
            raise Unreadable(_("This game has moved on in another window. Here it is as it stands now."))
        rollback = write_games(games, [one.revised() for one in settled], {shown.id: shown})
        if shown.over and settled[0].on_the_table:
            games.paths.put_first(shown.id)
        return rollback
