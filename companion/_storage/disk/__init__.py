"""Files that a crash, a full disk or a second process cannot spoil. It knows nothing of the game."""
