"""An unofficial companion for the board game Kingsburg.

`Game` and `IllegalMove` are the whole public API. Whatever begins with an underscore is private.
"""

from companion._engine import IllegalMove
from companion._game import Game

__all__ = ["Game", "IllegalMove"]
