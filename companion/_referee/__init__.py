"""Answers that need no game in progress: rule entries and their search, placements, battles and odds."""
