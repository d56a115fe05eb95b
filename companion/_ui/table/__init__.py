"""The screen that plays the game."""
