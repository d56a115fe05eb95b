"""The `kingsburg` command, but each question is one blank key that enters the sample game's next line.

All else is as in play: the sign of the press, the engine, saving, the players and the stage.
"""

from functools import partial

import flet as ft

from companion._cli import main
from companion._content import BOX
from companion._record import read_record
from companion._ui.table import questions
from companion._ui.table.keys import key
from companion._ui.widgets.buttons import TARGET
from tests.support.helpers import sample

_ENTRIES = read_record(sample("four-players"), BOX).entries


def _blank(controller, *_unused):
    enter = partial(controller.play, _ENTRIES[len(controller.match.entries)])
    return key(controller, "Next", ft.Container(), enter, height=TARGET)


if __name__ == "__main__":
    questions._dock = _blank
    main()
