"""Joining a game under way."""
