"""What holds the screens.

Start at `window.py`: one tab, with its route (`routes.py`), its settings (`preferences.py`) and its open game
(`controller.py`).
"""
