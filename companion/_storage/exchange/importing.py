"""Stores a file's games and settings, and takes that back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from companion._i18n import _
from companion._storage.disk.errors import cause_of
from companion._storage.disk.folder import locked
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.plan import Fate, Inventory, Plan, players_of
from companion._storage.exchange.report import Report, label, report_on
from companion._storage.exchange.rollback import Rollback, keep_last_import, roll_back, write_games
from companion._storage.games import Games
from companion._storage.settings import Settings, load_settings, update_settings

_MOST_NAMES_OFFERED = 12
_PREFERENCES = "theme", "language", "roll_for_me", "pace", "lesson", "first_game", "practice"
_LAST_TABLE = "players", "rivals", "characters", "table_dice", "hints", "edition", "chosen"


def import_games(games: Games, incoming: Incoming, names: Mapping[str, str] | None = None) -> Report:
    """`names` replace those in the file. Raises OSError, and then has changed nothing."""
    with locked(games.folder):
        plan = Plan(Inventory(games, incoming), incoming, names or {})
        rollback, unsaved_settings = write_games(games, plan.to_write(), plan.before.games), ""
        if plan.games(Fate.ADDED, Fate.RESTORED, Fate.UPDATED):
            games.paths.rebuild_recent(plan.after.values())
        try:
            rollback = replace(rollback, settings=_adopt_settings(games, plan))
        except OSError as error:
            unsaved_settings = cause_of(error)
        if not (rollback.written or rollback.settings):
            return report_on(plan, None, unsaved_settings)
        # On a full disk the import stands, and the screen that made it can still undo it.
        with suppress(OSError):
            keep_last_import(games, rollback)
        return report_on(plan, rollback, unsaved_settings)


def undo_import(games: Games, rollback: Rollback) -> Report:
    """Raises OSError."""
    changed = roll_back(games, rollback)
    kept = [_("{game} has changed since, and stays as it is.", game=label(game)) for game in changed]
    return Report([_("The import is taken back.")], kept)


def _adopt_settings(games: Games, plan: Plan) -> tuple[Settings, Settings] | None:
    """Returns the settings before and after, if they change. Raises OSError."""
    if not (theirs := _settings_of(plan)):
        return None
    before = load_settings(games.folder)
    after = update_settings(games.folder, lambda ours: _merged(ours, theirs))
    return None if after == before else (before, after)


def _settings_of(plan: Plan) -> Settings | None:
    """A backup's settings, or for a log the names that set-up should offer."""
    if settings := plan.incoming.settings:
        # Set-up must not offer the former name of a player who has been renamed here.
        former = {name for game in plan.copies for name in game.names.values()}
        former -= {name for game in plan.after.values() for name in game.names.values()}
        return replace(settings, names=tuple(name for name in settings.names if name not in former))
    regulars = players_of(plan.games(Fate.ADDED)).most_common(_MOST_NAMES_OFFERED)
    if plan.incoming.results_only and regulars:
        return Settings(names=tuple(name for name, _games in regulars))
    return None


def _merged(ours: Settings, theirs: Settings) -> Settings:
    """What has been set here stays. The last table is taken only by a device where nobody has played."""
    names = _PREFERENCES if ours.names or ours.players else (*_PREFERENCES, *_LAST_TABLE)
    unset = [name for name in names if getattr(ours, name) == getattr(Settings(), name)]
    return replace(
        ours,
        **{name: getattr(theirs, name) for name in unset},
        names=tuple(dict.fromkeys((*ours.names, *theirs.names))),
        corrections=theirs.corrections | ours.corrections,
        blanks=theirs.blanks | ours.blanks,
        checked=tuple(dict.fromkeys((*ours.checked, *theirs.checked))),
        taught=tuple(dict.fromkeys((*ours.taught, *theirs.taught))),
        solved=tuple(dict.fromkeys((*ours.solved, *theirs.solved))),
    )
