"""Export and import: records, backups, and what happens when two copies of a game meet."""
