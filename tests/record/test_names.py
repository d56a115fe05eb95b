"""Names of which nothing can be seen, and marks that hide in those that can."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Game
from companion._engine import clean_name
from companion._storage import Games
from companion._storage.exchange import back_up, exported_record
from tests.support.helpers import record, replayed, write_record
from tests.support.shorthand import import_file

STORED = Path(__file__).parents[1] / "stored" / "invisible-names"
UNSEEN = [
    *"\u200b\u200d\u2060\ufeff\xad\u202e\u034f\u061c\u180e\u2800\u3164\uffa0\ufe0f\U000e0041\x00\x7f",
    "\u200b \u200c\xa0\u115f\u1160",
    "\x1b[0m",
]


def name_in(text):
    return Game.from_record(text).summary()["players"]["red"]["name"]


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_an_invisible_name_is_none_and_a_record_that_has_one_opens(name):
    assert clean_name(name) == ""
    assert name_in(record().replace("Ann", name)) == "Red"
    header = replayed(record()).header.renamed({"red": name})
    assert header.position.players["red"].name == "Ann"


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_blank_card_with_an_invisible_name_stays_in_the_game(name):
    lines = f"modules: governors; blank-governor: {name}; blank-governor-note: Hi; red governor: blank"
    written = write_record(replayed(record(lines)))
    assert "blank-governor: Blank\nblank-governor-note: Hi\nred governor: blank\n" in written


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" An\u200bn \u200b  Lee\ufeff", "Ann Lee"),
        ("\u202aZoë\u202c", "Zoë"),
        ("Ζωή\xad", "Ζωή"),
        ("علی\u200cرضی", "علی\u200cرضی"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("❤\ufe0f", "❤\ufe0f"),
        ("\ud800", "?"),
    ],
    ids=ascii,
)
def test_a_name_keeps_only_the_marks_that_its_script_needs(typed, name):
    assert clean_name(typed) == name


@given(st.lists(st.sampled_from(UNSEEN) | st.characters(), max_size=8).map("".join))
def test_whatever_is_typed_as_a_name_reads_back_from_the_record(typed):
    header = replayed(record()).header.renamed({"red": typed})
    assert name_in("\n".join(header.lines())) == (clean_name(typed) or "Ann")


def names_in(games):
    (game_id,) = games.stamps()
    game = games.open(game_id)
    assert (game.repair, [*map(str, game.match.entries)]) == (None, ["red take gold"])
    return [player.name for player in game.match.state.position.players.values()]


@pytest.mark.parametrize("file", ["in place", "game.json", "backup.json", "record.txt"])
def test_a_game_that_was_stored_with_such_names_opens_exports_and_imports(tmp_path, file):
    """Never write these samples anew: they stand for what is on people's phones."""
    games = Games(tmp_path / "here")
    if file == "in place":
        games.paths.games.mkdir(parents=True)
        shutil.copy(STORED / "game.json", games.paths.games)
    else:
        import_file(games, (STORED / file).read_bytes())
    assert names_in(games) == ["Red", "Brian"]
    (game_id,) = games.stamps()
    for n, export in enumerate(
        (back_up(games).encoded(), exported_record(games.open(game_id).stored()).encode())
    ):
        import_file(other := Games(tmp_path / str(n)), export)
        import_file(games, export)
        assert names_in(other) == names_in(games) == ["Red", "Brian"]
    games.rename_seats({game_id: {"red": "Ann", "blue": "Bo"}})
    assert names_in(games) == ["Ann", "Bo"]
