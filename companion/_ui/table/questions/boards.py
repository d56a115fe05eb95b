"""The court and the province are fixed pictures beneath the open question, whose clear keys lie over them.

Flutter takes far longer to build such a picture than to change a few of its marks, and it builds anew all
that lies inside a control that was changed. So a board stays when its turn is over, behind a shutter.
"""

from collections.abc import Sequence

import flet as ft

from companion._ui.table.questions.keys import GAP, Key, key_grid
from companion._ui.widgets.basics import column, row
from companion._ui.widgets.components import Kept


class Boards:
    def __init__(self) -> None:
        self.kept = Kept()
        self._pictures: dict[str, ft.Control] = {}
        self._open: dict[str, float] = {}

    def show(
        self, name: str, faces: Sequence[Sequence[ft.Control]], keys: Sequence[Sequence[Key]], height: float
    ) -> list[ft.Control]:
        """Gives the rows of keys, each of that `height`, with which the question must end."""
        rows = [row(line, GAP, centred=True, height=height) for line in faces]
        self._pictures[name] = column(rows, GAP, left=0, right=0, top=0, bottom=0)
        self._open[name] = len(faces) * (height + GAP) - GAP
        return [key_grid(keys, height)]

    def beneath(self, question: ft.Control) -> ft.Control:
        """Shuts every board that this question has not shown."""
        # A picture takes its height from the blank beside it. With none, Flutter does not paint it.
        shutters = [
            ft.Stack([ft.Container(height=self._open.pop(name, 0)), picture])
            for name, picture in self._pictures.items()
        ]
        unspoken = ft.Semantics(content=column(shutters, 0, tight=True), exclude_semantics=True)
        return ft.Stack([ft.Container(unspoken, left=0, right=0, bottom=0), question])
