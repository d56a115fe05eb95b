"""The screens that set up a game, listed in `steps.py`. They fill in a `Lineup`."""
