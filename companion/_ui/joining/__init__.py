"""Where the app meets a real board: joining a game, checking the board, and scoring the end."""
