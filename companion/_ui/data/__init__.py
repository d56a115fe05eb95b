"""What keeps games safe: saving, recovering, importing and exporting."""
