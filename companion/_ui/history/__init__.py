"""Past games: the list, each game's finale, and the players' figures."""
