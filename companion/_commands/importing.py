"""`kingsburg import`: adds a record or a backup to the saved games."""

import sys
from argparse import Namespace

from companion._commands.console import inert, load
from companion._i18n import _, ngettext
from companion._storage.disk.document import Unreadable, cause_of
from companion._storage.disk.folder import data_folder
from companion._storage.exchange.backup import Backup
from companion._storage.exchange.importing import import_backup
from companion._storage.exchange.incoming import PartlyDamaged, check_size, read_file
from companion._storage.games import Games


def run(args: Namespace) -> None:
    folder = data_folder(args.data_dir)
    games = Games(folder)
    try:
        imported = import_backup(games, _read(args, games))
    except PartlyDamaged as error:
        offer = ngettext(
            "To import the other game, add --skip-damaged.",
            "To import the other {n} games, add --skip-damaged.",
            error.intact,
        )
        cause = f"{error} {offer}"
    except Unreadable as error:
        cause = str(error)
    except OSError as error:
        cause = _("Cannot keep games in {folder}: {cause}.", folder=folder, cause=cause_of(error))
    else:
        print(*imported.report(), sep="\n", flush=True)
        for line in imported.details():
            print(inert(line), file=sys.stderr)
        return
    raise SystemExit(inert(cause) + "\n" + _("Nothing was imported."))


def _read(args: Namespace, games: Games) -> Backup:
    try:
        return read_file(load(args.file, check_size), games.paths)
    except PartlyDamaged as error:
        if args.skip_damaged:
            return error.rest
        raise
