"""Export and import. Start reading at `importing.py`.

An import takes three calls, for the command and for the screen alike:

1. `read_file` gives the file's games as an `Incoming`. Each format has its reader in `formats/`.
2. A `Preview` shows what would become of them, and matches names. It is optional, and writes nothing.
3. `import_games` stores them and gives a `Report`, whose rollback `undo_import` takes.

The four rules of docs/importing.md each have a module, and `plan.py` applies the first three to a file:

1. `pairing.py` finds the stored game of which a file's game is a copy.
2. `merging.py` tells which copy is newer, and merges the two.
3. `versions.py` keeps both where that cannot be told, until the user chooses.
4. `rollback.py` takes an import or a choice back.

Throughout, `ours` is the stored copy of a game, and `theirs` is the file's.
"""

from companion._storage.exchange.formats.backup import back_up
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.formats.plays import EDITIONS, EXPANSION_NAME
from companion._storage.exchange.formats.reading import LARGEST_FILE, open_file, read_file
from companion._storage.exchange.formats.record_file import exported_record
from companion._storage.exchange.importing import import_games, undo_import
from companion._storage.exchange.preview import Preview
from companion._storage.exchange.report import Report, date_of
from companion._storage.exchange.rollback import Rollback, last_import, roll_back
from companion._storage.exchange.versions import keep_both, keep_imported, keep_stored
