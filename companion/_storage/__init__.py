"""The data folder: a TinyDB file for each game and for the settings, and their export and import."""

from companion._storage.changes import DATE, NOTE, PLAY
from companion._storage.disk.cache import read_cache, write_cache
from companion._storage.disk.document import (
    Damaged,
    Unreadable,
    cause_of,
    or_damaged,
    read_document,
    replace_document,
    write_files,
)
from companion._storage.disk.flushing import FLUSHER
from companion._storage.disk.folder import data_folder, default_folder
from companion._storage.disk.schema import from_json, to_json
from companion._storage.drafts import StoredDraft, load_draft, save_draft
from companion._storage.games import Games, Names, SavedGame
from companion._storage.paths import NoSuchGame, Paths, game_files, readable_games
from companion._storage.reopening import Repair, first_header, reopen
from companion._storage.saved_game import Outdated
from companion._storage.settings import PACES, THEMES, LastPractice, Settings, load_settings, update_settings
from companion._storage.stored import LONGEST_NOTE, Score, Stored, WhatIf, now, uuid_for
from companion._storage.undoing import UndoableGame
