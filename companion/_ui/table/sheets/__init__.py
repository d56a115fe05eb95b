"""The sheets that slide over the table. Each is a `Sheet`, which `TableState.open` puts on the pile."""
