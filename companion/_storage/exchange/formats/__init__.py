"""A module for each file format. `reading.py` recognises a file, and its reader fills an `Incoming`.

The readers of other apps' logs and of spreadsheets give `Play`s, which `plays.py` turns into scored games.
"""
