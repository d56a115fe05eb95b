"""Export and import.

An import runs through these modules, in this order:

- `formats` recognises a file, and `backup`, `record_file` or a reader in `logs` fills an `Incoming` from it.
- `importing` plans what becomes of each game, and applies the plan. `pairing` finds the stored game, `copies`
  tells which copy is newer, and `versions` keeps both where that cannot be told.
- `report` says what happened, and `rollback` takes it back.
"""

from companion._storage.exchange.backup import back_up
from companion._storage.exchange.formats import LARGEST_FILE, open_file, read_file
from companion._storage.exchange.importing import Fate, ImportPlan, import_games
from companion._storage.exchange.incoming import Incoming
from companion._storage.exchange.logs.plays import EDITIONS, EXPANSION_NAME
from companion._storage.exchange.names import Names, candidates, players_of, strangers
from companion._storage.exchange.record_file import exported_record
from companion._storage.exchange.report import date_of
from companion._storage.exchange.rollback import Rollback, last_import, roll_back, undo_import
from companion._storage.exchange.versions import keep_both, keep_imported, keep_stored
