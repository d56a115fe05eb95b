"""What games add up to: one game's finale, and the group's history. docs/history.md has the definitions."""
