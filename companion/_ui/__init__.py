"""The screens and the widgets that they share. Holds no rule of the game."""
