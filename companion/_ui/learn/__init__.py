"""Teaching the game: Learn, the cards of a first game, and the legend."""
