"""The year, as the rulebook tells it. Start reading at `year.py`."""
