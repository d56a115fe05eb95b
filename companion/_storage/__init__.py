"""TinyDB files: one for each game, and one for the settings. docs/saving.md has the format."""
