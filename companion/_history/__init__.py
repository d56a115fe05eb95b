"""What games add up to: one game's finale, and the group's history. docs/scoring.md has the definitions."""
