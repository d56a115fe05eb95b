"""The forecast on the table, and what a tablet adds."""

import pytest

from companion._content import BOX
from companion._record.text import read_record, write_record
from companion._storage.games import Games
from companion._storage.settings import load_settings
from companion._ui.table.layout import with_forecast
from tests.support.harness import App
from tests.support.helpers import ROW_B, record, sample

pytestmark = pytest.mark.usefixtures("unhurried")
AUTUMN = f"start: year 5 phase 6; red has: vp 30, gold 5, soldiers 2; red owns: {ROW_B} palisade"


def opened(folder, text, size):
    return App(folder, f"/game/{Games(folder).add(read_record(text, BOX)).id}", size)


def test_it_names_the_enemy_each_strength_and_the_score(table):
    app = table(record(AUTUMN))
    assert app.sees("7–9") and "32" in app.words()
    app.tap("Forecast: this year's enemy has 7–9")
    assert app.sees("Ann: Strength 3–4, Buildings 5, Score 32") and app.sees("no more favours")


def test_it_follows_the_game(table):
    app = table(record("start: year 1 phase 4; red owns: statue; blue owns: inn"))
    app.tap("Forecast")
    assert app.sees("King's envoy: as it stands, he goes to Cindy.")
    app.taps("Close", "Cindy: 0 VP", "Statue", "Cindy owns it", "Forecast")
    assert app.sees("it goes to nobody")


def test_it_is_switched_off_for_good_and_on_again(table, tmp_path):
    app = table(record(AUTUMN))
    app.taps("Forecast", "Switch off")
    assert not app.sees("7–9") and not load_settings(tmp_path).forecast
    app.taps("Menu", "Settings", "Forecast: On", "Back")
    assert app.sees("7–9")


def test_on_a_crowded_screen_it_gives_way_to_the_news(tmp_path):
    assert with_forecast(360, 640, 4, 5, 0) is not None
    with opened(tmp_path, record("modules: rows governors", 5), (360, 640)) as app:
        assert app.sees("Enemy 2–4") and not app.sees("Score if it ended now")


@pytest.mark.parametrize(
    ("lines", "turn"),
    [
        ("start: year 1 phase 2; red roll 1 2 3", "Turn: Brian. Then: Cindy"),
        (
            "start: year 1 phase 2; red roll 6 6 6; blue roll 1 2 3; green roll 2 3 4",
            "Turn: Brian. Then: Cindy",
        ),
        ("start: year 1 phase 7; red has: gold 2; green has: gold 2", "Turn: Ann. Then: Cindy"),
        ("start: year 1 phase 7; green has: gold 2", "Turn: Cindy"),
        ("start: year 1 phase 8", "Turn: Everyone"),
    ],
)
def test_a_tablet_says_whose_turn_it_is_and_who_is_next(tmp_path, lines, turn):
    with opened(tmp_path, record(lines), (1180, 820)) as app:
        assert turn in app.words()


def test_no_line_is_in_both_the_news_and_the_log_of_a_tablet(tmp_path):
    match = read_record(sample("four-players"), BOX).at(14)
    with opened(tmp_path, write_record(match), (1180, 820)) as app:
        lines = [one.value for one in app.controls() if " puts " in str(getattr(one, "value", ""))]
        assert len(lines) == len(set(lines)) == sum("place" in str(entry) for entry in match.entries)
