"""Check the board."""
