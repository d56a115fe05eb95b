"""Mending mistakes: looking back, changing an old entry, and corrections."""
