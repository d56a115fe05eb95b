"""A client that applies every patch must hold just what Python has drawn."""

from functools import cache
from random import Random

import flet as ft
import msgpack
import pytest
from flet.controls.value_types import Prop

from companion._ui.flet_patches import differ
from tests.internals.test_same_screens import at_the_end_of
from tests.support.harness import App, _packed


class Client:
    """Applies what the app sends, as Flutter's side does."""

    def __init__(self, app):
        self.page = unpacked(app.page)
        app.wire.send_message = lambda message: self._apply(unpacked(message.body))

    def _apply(self, body):
        if "patch" not in body:
            return
        (tree, *operations), paths = body["patch"], {}

        def note(node, path):
            paths[node[0]] = path
            for step, child in node[1].items() if node[1:] else ():
                note(child, [*path, step])

        def at(number):
            found = root
            for step in paths[number]:
                found = found[step]
            return found

        note(tree, [])
        root = next(one for one in controls(self.page) if one["_i"] == body["id"])
        for kind, number, place, *rest in operations:
            if kind == 0 or (kind == 1 and isinstance(at(number), dict)):
                at(number)[place] = rest[0]
            elif kind == 1:
                at(number).insert(place, rest[0])
            elif kind == 2:
                del at(number)[place]
            else:
                moved = at(number).pop(place)
                at(rest[0]).insert(rest[1], moved)


def unpacked(value):
    return msgpack.unpackb(_packed(value), strict_map_key=False)


def controls(value):
    if isinstance(value, dict):
        yield from [value] * ("_c" in value)
        value = [value[name] for name in sorted(value)]
    for one in value if isinstance(value, list) else ():
        yield from controls(one)


def as_shown(value):
    """Without the fields that were set back to their default, since a new client is not sent those."""
    if isinstance(value, list):
        return [as_shown(one) for one in value]
    if not isinstance(value, dict):
        return value
    kind = getattr(ft, value.get("_c", ""), None)
    return {
        name: as_shown(one)
        for name, one in value.items()
        if one not in (None, [], False if name.startswith("on_") else default_of(kind, name))
    }


@cache
def default_of(kind, name):
    default = getattr(kind, name, None)
    return None if isinstance(default, Prop) else unpacked(default)


def assert_in_step(client, app):
    drawn = unpacked({"views": app.page.views})
    assert as_shown(client.page["views"]) == as_shown(drawn["views"])
    ids = [one["_i"] for one in controls(drawn)]
    assert len(set(ids)) == len(ids)
    assert all(app.session.index[number].page is app.page for number in ids)
    return ids


@pytest.mark.usefixtures("unhurried")
def test_the_table_through_a_season_and_its_sheets(tmp_path):
    with at_the_end_of(32, tmp_path) as app:
        client = Client(app)
        for label in ["Undo"] * 25 + ["Redo"] * 12 + ["Ann:", "Close", "Log", "Close", "Menu", "Rules"]:
            app.tap(label)
            assert_in_step(client, app)


@ft.component
def counted(words):
    """Shows how often it has been drawn, which it forgets if it is taken for another."""
    times = ft.use_memo(list, [])
    times.append(words)
    return ft.Text(f"{words} {len(times)}")


def any_control(source, depth, key=None):
    kind = source.randrange(5 if depth else 2)
    if kind == 0:
        return ft.Text(source.choice("ab"), size=source.choice([None, 9]), key=key)
    if kind == 1:
        return counted(source.choice("ab"), key=key)
    if kind == 2:
        inside = source.choice([None, any_control(source, depth - 1)])
        tap, padding = source.choice([None, print]), source.choice([None, 1, ft.Padding(1, 2, 3, 4)])
        return ft.Container(inside, on_click=tap, padding=padding, visible=source.random() < 0.8, key=key)
    keys = source.sample([None, None, None, "x", "y", "z"], source.randrange(5))
    return ft.Row([any_control(source, depth - 1, one) for one in keys], key=key)


def drawing(tmp_path, draw):
    """An app that draws `draw()`, and a function that has it drawn again."""
    signals = []

    @ft.component
    def root():
        _times, again = ft.use_state(0)
        signals[:] = [lambda: again(lambda n: n + 1)]
        return [ft.View(), ft.View([draw()], route="/drawing")]

    differ.install()
    app = App(tmp_path, main=lambda page: page.render_views(root))
    return app, lambda: app.do(signals[0])


def test_random_drawings_one_after_another(tmp_path):
    source = Random(1)
    app, redraw = drawing(tmp_path, lambda: ft.Row([any_control(source, 3, one) for one in ("x", None)]))
    with app:
        client = Client(app)
        always = set(app.session.index) - set(assert_in_step(client, app))
        for _time in range(400):
            redraw()
            assert set(assert_in_step(client, app)) == set(app.session.index) - always


def test_rows_that_change_places_keep_their_own_state(tmp_path):
    orders = iter(["abc", "cab", "bd", "dcb"])
    app, redraw = drawing(tmp_path, lambda: ft.Row([ft.Row([counted(one)], key=one) for one in next(orders)]))
    with app:
        for expected in (["c 2", "a 2", "b 2"], ["b 3", "d 1"], ["d 2", "c 1", "b 4"]):
            redraw()
            assert app.words() == expected
