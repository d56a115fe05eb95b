"""Reads and writes the record's text. docs/record.md is its contract."""
