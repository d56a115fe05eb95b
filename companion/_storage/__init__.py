"""The data folder: a TinyDB file for each game, the settings and the drafts. docs/saving.md lists the files.

Start reading at `games.py`. A `Stored` is a game as its file holds it, and a `SavedGame` is one that has been
replayed to be played on. `exchange/` exports and imports, and `disk/` writes files safely.
"""

from companion._storage.changes import DATE, NOTE, PLAY
from companion._storage.disk.cache import read_cache, write_cache
from companion._storage.disk.document import read_document, write_document
from companion._storage.disk.errors import Damaged, Unreadable, cause_of, or_damaged
from companion._storage.disk.files import write_files
from companion._storage.disk.folder import FLUSHER, data_folder
from companion._storage.drafts import StoredDraft, load_draft, save_draft
from companion._storage.games import Games, NamesByGame
from companion._storage.ids import uuid_for
from companion._storage.paths import NoSuchGame, Paths
from companion._storage.reopening import Repair, first_header, reopen
from companion._storage.saved_game import Outdated, SavedGame
from companion._storage.settings import PACES, THEMES, LastPractice, Settings, load_settings, update_settings
from companion._storage.stored import LONGEST_NOTE, Score, Stored, WhatIf, now
from companion._storage.undoing import UndoableGame
