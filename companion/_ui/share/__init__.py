"""One table on several phones."""
