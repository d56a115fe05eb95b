"""Setting a game right: corrections, and replays that keep each entry with its question."""
