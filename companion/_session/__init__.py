"""An open game without a screen: who may enter what, which answers are stale, and saving."""
