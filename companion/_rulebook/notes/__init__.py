"""What the reference says beyond a card's or a rule's own wording, by address."""
