"""What holds the screens: a window, its route, its settings and its open game."""
