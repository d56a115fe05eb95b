"""`kingsburg export`: a backup of all games, the record of one, their list or their results."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from companion import _story
from companion._commands.console import failure, inert, warn
from companion._engine import Phase
from companion._history import Digest, bg_stats_file, read_archive, results_csv, scores_in_words
from companion._i18n import _
from companion._storage import Games, Unreadable, cause_of, data_folder, write_files
from companion._storage.exchange import back_up, exported_record


def run(args: Namespace) -> None:
    games = Games(data_folder(args.data_dir))
    _check_folder(games, args.file)
    content = _content(games, args)
    try:
        if args.file:
            _write(args.file, content)
        else:
            _print(content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise failure(_("The export could not be written: {cause}.", cause=cause_of(error))) from None


def _check_folder(games: Games, target: Path | None) -> None:
    """Warns of a folder without games, which may be mistyped, and refuses to overwrite a file from it."""
    try:
        with suppress(FileNotFoundError):
            next(games.paths.games.iterdir(), None)
    except OSError as error:
        raise failure(_("Cannot read {path}: {cause}.", path=games.folder, cause=cause_of(error))) from None
    if not games.paths.ids():
        warn(_("No games are saved in {folder}.", folder=games.folder))
    if target and not any(games.paths.readable_games()):
        raise failure(_("There is no game to export, so {file} was not written.", file=target))


def _content(games: Games, args: Namespace) -> bytes:
    if args.game is not None:
        try:
            return exported_record(games.open(args.game).stored()).encode()
        except Unreadable as error:
            raise failure(_("This game cannot be opened. {cause}", cause=error)) from None
    if not (args.csv or args.bgsplay or args.list):
        backup = back_up(games)
        _warn_of(backup.left_out)
        return backup.encoded()
    stored = read_archive(games)
    _warn_of(stored.unreadable)
    if args.csv:
        # In a file, the mark tells a spreadsheet the encoding.
        return results_csv(games).encode("utf-8-sig" if args.file else "utf-8")
    if args.bgsplay:
        return bg_stats_file(stored.games).encode()
    return "".join(f"{inert(_line(game))}\n" for game in stored.with_practice).encode()


def _warn_of(unreadable: Mapping[str, str]) -> None:
    for game_id, cause in unreadable.items():
        warn(_("{file} is left out. {cause}", file=f"{game_id}.json", cause=cause))


def _line(game: Digest) -> str:
    state = _("finished") if game.over else _story.date_in_game(game.year, Phase(game.phase))
    return f"{game.id}  {game.date:%Y-%m-%d %H:%M}  {scores_in_words(game.results)}  ({state})"


def _write(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)
    else:
        # Atomically, so that a full disk leaves an earlier backup whole.
        write_files({path.resolve(): content})


def _print(content: bytes) -> None:
    if sys.stdout.isatty():
        print(*map(inert, content.decode().splitlines()), sep="\n")
    else:
        # UTF-8, whatever the console's own encoding.
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
