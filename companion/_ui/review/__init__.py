"""The review's screen, and its parts of the finale, the look back and a player's page."""
