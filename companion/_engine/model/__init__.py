"""What a game is made of: the position, cards and their effects, entries and events."""
