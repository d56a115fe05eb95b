"""Winter as an event: it stays on each screen until that screen goes on."""
