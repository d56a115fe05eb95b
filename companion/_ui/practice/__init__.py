"""Practice: its first screen, and what it adds to the table."""
