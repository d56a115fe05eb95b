"""Trains the rival by self-play, and measures it."""
