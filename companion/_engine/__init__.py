"""The rules of play. Knows no card by name, rolls no die, and imports neither Flet nor TinyDB."""
