"""Names, contrast and the keyboard, on every screen and for every kind of question."""

import flet as ft
import pytest
from hypothesis import given

from companion._content import BOX
from companion._record import read_entry, read_record, write_record
from companion._storage import Games
from companion._ui import SECTIONS
from tests.history.known import store_known
from tests.support.accessibility import violations
from tests.support.fuzzing import picked, taps, walks
from tests.support.games import SCENES, all_modules, kinds_of_question
from tests.support.harness import App
from tests.support.helpers import engine, record, sample

pytestmark = pytest.mark.usefixtures("unhurried")
TABLET = (1180, 820)
INK = ft.Colors.ON_SURFACE
RIM = ft.OutlineInputBorder(side=ft.BorderSide(color=INK))


def table(folder, text):
    return f"/game/{Games(folder).add(read_record(text, BOX)).id}"


def midway():
    match = engine(all_modules(4))
    return write_record(match.at(len(match.entries) // 2))


def tour(app, steps, game=""):
    """Opens each route and taps each name."""
    found = violations(app)
    for step in map(str.strip, steps.split(";")):
        if step.startswith(("/", "~")):
            app.go(step.replace("~", game))
        else:
            app.tap(step)
        found |= {f"{one}, after {step}" for one in violations(app)}
    return found


def faded(control):
    return ft.Container(ft.Column([control], opacity=0.45), bgcolor=ft.Colors.SURFACE_CONTAINER)


@pytest.mark.parametrize(
    ("control", "violation"),
    [
        (ft.Container(ft.Icon(ft.Icons.ADD, color=INK), on_click=print), "has no name"),
        (ft.TextField(label="Score", border=RIM), "The keyboard opens for Score"),
        (ft.Text("Grey", size=14, color="#777777"), "3.8 (light)"),
        (ft.Text("Wine", size=14, color="#6b171d"), "1.4 (dark)"),
        (faded(ft.Text("Faded", size=14, color=INK)), "(light)"),
        (faded(ft.Image("art/realm.svg", opacity=0.9)), "A faded picture"),
    ],
)
def test_a_violation_is_found(tmp_path, control, violation):
    with App(tmp_path, "/more") as app:
        assert not violations(app)
        next(one for one in app.controls() if isinstance(one, ft.View) and one.controls).controls.append(
            control
        )
        assert violation in " ".join(violations(app))


def test_every_kind_of_question(tmp_path):
    asked, found = set(), set()
    light = [("tracking: light; start: year 1 phase 6", "red pass; blue pass; red soldiers 1")]
    with App(tmp_path, size=(360, 640)) as app:
        for header, lines in SCENES + light:
            match = read_record(record(header, players=2), BOX)
            for line in lines.split(";"):
                if type(match.question) not in asked or match.state.position.light:
                    asked.add(type(match.question))
                    found |= tour(app, table(tmp_path, write_record(match)))
                match.play(read_entry(line))
    assert asked == kinds_of_question()
    assert found == set()


def test_every_screen(tmp_path):
    known, game = store_known(tmp_path), table(tmp_path, midway())
    over = table(tmp_path, sample("two-players"))
    steps = f"""
        /new; Colour of player 1; Modules; Governors; Alternate buildings; Done; Your cards;
        /new/cards/bridge; /new/board; Governor of; Carpenter; Back; Strip B;
        /join; /join/board; /join/player/red;
        /score; /score/board; /rules; /rules/kings-envoy; /can-i; /battle; /games; /games/{known["duel"]};
        /players; /players/records; /data; Paste a record; /settings; /more; /game/lost;
        /practice; /install; /learn; /legend; /game/lesson; ~/legend/red;
        {over}; {over}/finale; {over}/finale/share; {over}/finale/review; {over}/score;
        ~/check; ~/odds; ~/battle; ~/can-i; ~/share; ~/mend; ~/mend/at/40; ~/mend/change/40;
        ~; Menu; This game; Close; Close; Forecast; Close;
        Log; Close; In force; Close; Ann:; Change counts; Add 1 gold; This year"""
    assert all(f"/{name}" in steps for name in SECTIONS)
    with App(tmp_path, size=TABLET) as app:
        assert tour(app, steps, game) == set()


@pytest.mark.long
@pytest.mark.parametrize("start", ["", *sorted(SECTIONS)])
@walks(1, 2)
@given(walk=taps(60))
def test_wherever_random_taps_lead(tmp_path_factory, start, walk):
    store_known(folder := tmp_path_factory.mktemp("games"))
    game, found = table(folder, midway()), set()
    with App(folder) as app:
        for tap, number in enumerate(walk):
            if tap % 15 == 0:
                app.go(f"{game}/{start}" if tap % 30 and start not in ("new", "join") else f"/{start}")
            # The harness can take no picture.
            avoided = (";", "Deutsch", " picture")
            names = [name for name in app.buttons() if not any(one in name for one in avoided)]
            found |= tour(app, picked(names, number))
    assert found == set()
