"""Finds the entry for a question in English or German. It knows no table: the caller says what is in play."""
