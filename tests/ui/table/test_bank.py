"""The table as the bank and the board: changes on the counts, dice on the court, and the line."""

import random
import re

import flet as ft
import pytest

from companion._content import BOX
from companion._engine import change_in_words
from companion._record import read_record
from tests.sharing.company import _Finger
from tests.support.by_court import by_court, in_turn_order
from tests.support.harness import GameApp
from tests.support.helpers import record, sample

pytestmark = pytest.mark.usefixtures("unhurried")
ROLLED = "start: year 1 phase 4; red roll 1 2 3; blue roll 2 3 4; green roll 4 6 6"
ON_A_PILL = ft.Colors.SURFACE_CONTAINER_LOWEST
PHONE, TABLET = (390, 844), (1180, 820)


def said_changes(app):
    """By name, what a screen reader is told has just changed."""
    found = (re.match(r"(\w+): -?\d+ VP.*Just changed: (.*)", name) for name in app.buttons())
    return dict(one.groups() for one in found if one)


def drawn_changes(app, seat):
    """The signed numbers in a player's row or panel, from VP to soldiers."""
    row = next(one for one in app.controls() if one.key == seat)
    texts = (one.value for one in app.controls(row) if isinstance(one, ft.Text) and one.color == ON_A_PILL)
    return [int(text.replace("−", "-")) for text in texts]


@pytest.mark.parametrize(("size", "year"), [(PHONE, 5), pytest.param(TABLET, 1, marks=pytest.mark.long)])
def test_the_changes_shown_are_those_of_the_counts_since_a_person_acted(tmp_path, quick_rivals, size, year):
    lines = f"blue rival: easy; green rival: easy; start: year {year} phase 2; red has: gold 3, tokens 1"
    rng, checked = random.Random(1), 0
    with GameApp(tmp_path, record(lines), size=size) as app:

        def let_rivals_move():
            while (
                (question := app.saved().question)
                and question.players
                and all(one.rival for one in question.players)
            ):
                if going_on := [name for name in app.buttons() if name.startswith("Go on to year")]:
                    app.tap(going_on[0])
                app.do(lambda: None)
            return app.saved()

        match = let_rivals_move()
        while question := match.question:
            before, chance = match.state.position.copy().players, question.chance()
            mine = [one for one in question.answers() if getattr(one, "seat", "red") == "red"]
            _Finger(app).answer(match, str(chance.sample(rng) if chance else rng.choice(mine)))
            if not (match := let_rivals_move()).question:
                break
            changes = {
                seat: one.stock - before[seat].stock for seat, one in match.state.position.players.items()
            }
            assert said_changes(app) == {before[s].name: change_in_words(c) for s, c in changes.items() if c}
            for seat, change in changes.items():
                counts = [change[one] for one in ("vp", "gold", "wood", "stone", "tokens", "soldiers")]
                assert drawn_changes(app, seat) == [n for n in counts if n]
                checked += bool(change)
    assert checked >= 10


def test_a_payout_stays_through_half_a_roll_and_goes_with_the_next_entry(table):
    app = table(record(f"{ROLLED}; red place 1 with 1; blue pass; green pass; red pass"))
    assert said_changes(app) == {"Ann": "+1 VP"}
    app.taps("Die 1", "Die 2")
    assert "+1 VP" in said_changes(app)["Ann"]
    app.tap("Die 3")
    assert said_changes(app) == {}


def test_undo_shows_the_dice_that_come_off_and_the_goods_that_go_back(table):
    app = table(record(f"{ROLLED}; red place 2 with 2; blue pass; green pass; red pass"))
    app.tap("Undo")
    assert said_changes(app) == {"Ann": "-1 gold"}
    app.taps("Undo", "Undo", "Undo")
    assert app.sees("Taken back: Ann puts 2 on the Squire") and "2 Squire, open" in app.buttons()
    assert sum(one.icon == ft.Icons.UNDO for one in app.controls() if isinstance(one, ft.Icon)) == 2


def test_light_tracking_shows_a_buildings_income_although_it_counts_no_goods(table):
    app = table(record("tracking: light; start: year 1 phase 2; red owns: inn market farms merchants-guild"))
    assert said_changes(app) == {"Ann": "+1 gold"}


def test_a_tap_on_dice_shows_their_reach_only_where_hints_are_allowed(table):
    app = table(record(f"hints: yes; {ROLLED}; red place 6 with 1 2 3"))
    app.tap("Show the reach of Cindy's dice")
    assert app.sees("Cindy can reach: 4, 10, 12, 16")
    app.tap("Pass")
    assert not app.sees("can reach")
    assert not table(record(ROLLED)).sees("Show the reach")


@pytest.mark.parametrize(
    ("lines", "order"),
    [
        (f"{ROLLED}; red place 3 with 1 2", "Put Ann's 1 and 2 on the Architect (3)"),
        (
            f"red governor: duke; {ROLLED}; red place 6 with 1 2 3; blue place 4 with 4; green pass;"
            "blue pass; red use duke",
            "Move Ann's 1, 2 and 3 to the Duchess (12) · Duke",
        ),
        (f"red governor: prince; {ROLLED}; red use prince", "Turn Ann's dice to 3, 4 and 6 (Prince)"),
    ],
)
def test_a_rivals_dice_that_must_be_laid_or_moved_get_one_line(table, lines, order):
    app = table(record(f"modules: governors; red rival: easy; {lines}"))
    assert any(getattr(one, "live_region", False) and one.label == order for one in app.controls())


@pytest.mark.parametrize(
    ("lines", "gesture"), [(ROLLED, "tap"), ("tracking: court; start: year 1 phase 2", "hold")]
)
def test_the_court_leads_to_can_i(table, lines, gesture):
    app = table(record(lines))
    getattr(app, gesture)("18 King")
    assert app.destination("Can I?") == "can-i"


def test_a_declined_power_is_no_news(table):
    lines = "start: year 1 phase 2; red has: gold 1; red owns: barricade crane town-hall"
    app = table(
        record(
            f"{lines}; red roll 1 2 3; blue roll 2 3 4; green roll 4 6 6"
            + "; red pass; blue pass; green pass"
        )
    )
    app.tap("Pass")
    assert app.lines()[-1] == "red pass" and not app.sees("declines")


def test_a_peek_is_told_first(table):
    app = table(record(f"{ROLLED}; red pass; blue pass; green place 10 with 4 6; green pass"))
    assert any(words.startswith("Cindy may peek at the enemy card") for words in app.words())


def test_the_bar_has_the_enemys_range_and_the_forecast_behind_it(table):
    app = table(record("start: year 1 phase 4; red owns: statue; blue owns: inn"))
    app.tap("Forecast: this year's enemy has 2–4")
    assert app.sees("King's envoy: as it stands, he goes to Cindy.")
    assert app.sees("Ann: Strength 0, Buildings 1, Score 0")


def test_the_keyboard_answers_while_an_old_entry_is_changed(table):
    app = table(record(f"{ROLLED}; red place 1 with 1; blue pass"), "mend/change/4")
    app.keys("2")
    assert app.lines()[3:] == ["red place 2 with 2", "blue pass"]


@pytest.mark.long
@pytest.mark.parametrize(("tracking", "most"), [("full", 447), ("court", 281 - 7)])
def test_the_sample_game_takes_no_more_taps_than_promised(tmp_path, tracking, most):
    """The court's figure leaves out the seven taps of set-up."""

    class Counting(GameApp):
        count = -1  # a person waits for the scores, and does not skip them

        def tap(self, start):
            self.count += 1
            super().tap(start)

    full = read_record(sample("four-players"), BOX)
    header = "\n".join([*full.header.lines(), f"tracking: {tracking}"])
    match = read_record(header, BOX)
    lines = full.entries if tracking == "full" else in_turn_order(full, by_court(full, match.header))
    with Counting(tmp_path, header) as app:
        _Finger(app).answer_all(match, lines)
        assert app.saved().entries == match.entries
    assert app.count <= most
