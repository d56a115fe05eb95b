"""Where some dice may be placed."""
