"""A game's review: making and keeping it, choosing what matters, and telling that."""
