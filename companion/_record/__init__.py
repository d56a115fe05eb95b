"""Reads and writes the record's text. docs/record.md is its contract."""

from companion._record.decoding import Decoded, decode
from companion._record.fields import at_line
from companion._record.header_reader import LARGEST_AMOUNT, read_header
from companion._record.joining import against_gaps
from companion._record.notation import read_entry
from companion._record.text import as_record, read_record, under_header, write_record
