"""Setting up a game: who plays, what comes out of the box, and the board."""
