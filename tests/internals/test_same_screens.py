"""What makes the table quick must not change what it shows."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import flet as ft
import msgpack
import pytest

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from companion._ui.flet_patches import differ, overhead
from tests.support.harness import App, _packed
from tests.support.helpers import sample


def at_the_end_of(entries, folder):
    return App(folder, f"/game/{Games(folder).add(read_record(sample('four-players'), BOX).at(entries)).id}")


def shown(app):
    """All that a client would be sent now, without ids, with every control that Flet takes for mounted."""

    def plain(value):
        if isinstance(value, dict):
            return {name: plain(one) for name, one in value.items() if name not in ("_i", "route")}
        return [plain(one) for one in value] if isinstance(value, list) else value

    mounted = sorted(control._c for control in app.session.index.values())
    return plain(msgpack.unpackb(_packed(app.page.views))), mounted


def a_tour(patched):
    if not patched:
        differ.install = overhead.install = lambda: None
    with TemporaryDirectory() as folder, at_the_end_of(18, Path(folder)) as app:
        for label in ["Undo"] * 14 + ["Redo"] * 4:
            app.tap(label)
            yield shown(app)


def test_a_client_is_sent_the_same_without_the_patches():
    def tour(patched):
        code = f"from {__name__} import *; print(json.dumps(list(a_tour({patched}))))"
        root = Path(__file__).parents[3]
        return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=root))

    assert tour(patched=True) == tour(patched=False)


def test_a_misspelt_field_is_still_refused():
    overhead.install()
    with pytest.raises(TypeError, match="colour"):
        ft.Text("", colour="red")


def dock(app):
    """The words below the line, which after an Undo says what was taken back."""
    words = app.words()
    return words[words.index("Log") :]


def test_a_dock_that_comes_back_shows_what_a_new_one_would(tmp_path):
    with at_the_end_of(32, tmp_path / "walked") as walked:
        for entries in range(31, 0, -1):
            walked.tap("Undo")
            if entries % 6 == 1:
                walked.taps("Undo", "Redo")  # the table shows what the last tap changed
                with at_the_end_of(entries, tmp_path / str(entries)) as fresh:
                    assert dock(walked) == dock(fresh) and len(dock(fresh)) > 4
