"""`kingsburg import`: adds a record or a backup to the saved games."""

from argparse import Namespace

from companion._commands.console import inert, load
from companion._i18n import _
from companion._storage.backup import check_size
from companion._storage.document import Unreadable, cause_of
from companion._storage.folder import data_folder
from companion._storage.games import Games
from companion._storage.importing import import_file


def run(args: Namespace) -> None:
    folder = data_folder(args.data_dir)
    try:
        imported = import_file(Games(folder), load(args.file, check_size))
    except Unreadable as error:
        cause = str(error)
    except OSError as error:
        cause = _("Cannot keep games in {folder}: {cause}.", folder=folder, cause=cause_of(error))
    else:
        print(*imported.report(), sep="\n")
        return
    raise SystemExit(inert(cause) + "\n" + _("Nothing was imported."))
