"""`kingsburg import`: adds records, a backup or old plays, or takes the last import back."""

from argparse import Namespace

from companion._commands.console import inert, load, warn
from companion._i18n import _, ngettext
from companion._storage import Games, Unreadable, cause_of, data_folder
from companion._storage.exchange import (
    LARGEST_FILE,
    Report,
    import_games,
    last_import,
    read_file,
    undo_import,
)


def run(args: Namespace) -> None:
    games = Games(data_folder(args.data_dir))
    try:
        report = _undo(games) if args.undo else _import(games, args)
    except Unreadable as error:
        cause = str(error)
    except OSError as error:
        cause = _("Cannot keep games in {folder}: {cause}.", folder=games.folder, cause=cause_of(error))
    else:
        print(*filter(None, (report.heading, *report.summary)), sep="\n", flush=True)
        for line in report.details:
            warn(line)
        return
    result = _("The import was not taken back.") if args.undo else _("Nothing was imported.")
    raise SystemExit(f"{inert(cause)}\n{result}")


def _import(games: Games, args: Namespace) -> Report:
    incoming = read_file(load(args.file, LARGEST_FILE))
    if incoming.partly_damaged and not args.skip_damaged:
        offer = ngettext(
            "To import the other game, add --skip-damaged.",
            "To import the other {n} games, add --skip-damaged.",
            len(incoming.games),
        )
        raise Unreadable(" ".join((*incoming.left_out, offer)))
    return import_games(games, incoming)


def _undo(games: Games) -> Report:
    if not (rollback := last_import(games)):
        raise SystemExit(_("There is no import to take back."))
    return undo_import(games, rollback)
