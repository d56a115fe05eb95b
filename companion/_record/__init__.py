"""Reads and writes the record's text. docs/record.md is its contract.

Start reading at `text.py`, which finds the record in a text. `header_reader.py` and `joining.py` read its
header, and `notation.py` each entry. Entries and headers write their own lines, in the engine.
"""

from companion._record.decoding import Decoded, decode
from companion._record.fields import at_line
from companion._record.header_reader import LARGEST_AMOUNT, read_header
from companion._record.joining import against_gaps
from companion._record.notation import read_entry
from companion._record.text import as_record, read_record, under_header, write_record
