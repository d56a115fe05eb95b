"""The index is only ever a copy of what the games' files say. Also renaming, which rewrites them."""

import errno
import json
import zlib
from uuid import uuid4

import pytest

from companion._history import BadName, Statistics, plan_renaming, read_archive
from companion._storage import Games
from tests.history.known import KNOWN, store, store_known
from tests.support.helpers import record
from tests.support.shorthand import correct_card


@pytest.fixture
def ids(tmp_path):
    return store_known(tmp_path)


@pytest.fixture
def games(tmp_path, ids):
    return Games(tmp_path)


def after_a_restart(games):
    """Under a new path to the folder, nothing of it is in memory."""
    (alias := games.folder.with_name(uuid4().hex)).symlink_to(games.folder)
    return read_archive(Games(alias))


def standing(games):
    return {one.name: (one.games, one.wins) for one in Statistics(read_archive(games).games).careers()}


def test_only_changed_games_are_read_again(games, ids, monkeypatch):
    before, read = after_a_restart(games), []
    games.set_note(ids["duel"], "Short")
    original = Games.read
    monkeypatch.setattr(Games, "read", lambda self, game_id: read.append(game_id) or original(self, game_id))
    after = after_a_restart(games)
    assert read == [ids["duel"]]
    assert after.games == [
        one._replace(note="Short") if one.id == ids["duel"] else one for one in before.games
    ]


def test_a_large_index_is_written_only_once_it_is_well_behind(games, ids, tmp_path):
    for n in range(100):
        games.paths.path(f"copy-{n}").write_bytes(games.paths.path(ids["duel"]).read_bytes())
    read_archive(games)
    first = (tmp_path / "index.json").read_bytes()
    games.set_note(ids["duel"], "Short")
    assert [one.id for one in after_a_restart(games).games if one.note] == [ids["duel"]]
    assert (tmp_path / "index.json").read_bytes() == first
    games.delete("copy-0")
    assert len(after_a_restart(games).games) == 104
    assert (tmp_path / "index.json").read_bytes() != first


def test_saving_a_game_leaves_the_index_alone(games, ids, tmp_path):
    read_archive(games)
    index = (tmp_path / "index.json").read_bytes()
    games.set_note(ids["unfinished"], "Later")
    assert (tmp_path / "index.json").read_bytes() == index


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:200],
        lambda text: text.replace("Ann", "Bob"),
        lambda text: text.replace('"format":1', '"format":9'),
        lambda _text: json.dumps({"cache": {"1": {"format": 1, "check": 0, "text": 7}}}),
        lambda _text: "[]",
    ],
)
def test_a_spoilt_index_is_rebuilt(games, tmp_path, spoil):
    before, index = after_a_restart(games), tmp_path / "index.json"
    good = index.read_text()
    index.write_text(spoil(good))
    assert (after_a_restart(games), index.read_text()) == (before, good)


def test_the_first_releases_index_is_not_trusted(tmp_path):
    """It counted a scored game's Cathedral as one building."""
    games = Games(tmp_path)
    game_id = store(tmp_path, record("tracking: score; start: end; red owns: cathedral; red has: vp 9"))
    ann = ["red", "Ann", "ann", 9, 1, None, 1, "", "", []]
    row = [game_id, 0, None, "", True, 5, 8, 2, [], "", "score", True, "", [ann]]
    rows = json.dumps({game_id: [games.stamps()[game_id], row]})
    index = {"format": 1, "check": zlib.crc32(rows.encode(), 2), "rows": rows}
    (tmp_path / "index.json").write_text(json.dumps({"index": {"1": index}}))
    assert [one.buildings for one in after_a_restart(games).games[0].results] == [None] * 3


def test_the_history_opens_when_the_index_cannot_be_written(games, tmp_path):
    (tmp_path / "index.json").mkdir()
    assert len(after_a_restart(games).games) == 5


def test_deleted_and_damaged_games_drop_out_and_come_back(games, ids):
    before, path = standing(games), games.paths.path(ids["scored"])
    good = path.read_bytes()
    games.delete(ids["duel"])
    path.write_text("{")
    assert standing(games) == {"Ann": (2, 2), "Brian": (2, 1), "Cindy": (2, 0)}
    assert read_archive(games).unreadable == {ids["scored"]: "The file is damaged."}
    games.restore(ids["duel"])
    path.write_bytes(good)
    assert standing(games) == before


def test_a_new_name_reaches_every_game_and_survives_undo(games, ids):
    game = games.open(ids["unfinished"])
    correct_card(game, "statue", {"vp": 4})
    game.save()
    plan_renaming(read_archive(games).games, "ann", "  Anna   K ").apply(games)
    assert standing(games) == {"Anna K": (4, 3), "Brian": (4, 2), "Cindy": (3, 0)}
    assert game.is_outdated()
    game = games.open(ids["unfinished"])
    game.undo()
    assert game.match.state.position.players["red"].name == "Anna K"
    assert not any("red: Ann\\n" in path.read_text() for path in games.paths.games.glob("*.json"))


def test_a_merge_can_be_taken_back_exactly(games, tmp_path):
    store(tmp_path, KNOWN["duel"].replace("Ann", "Annie"), 9)
    before = standing(games)
    renaming = plan_renaming(read_archive(games).games, "annie", "Ann")
    former = renaming.apply(games)
    assert (renaming.merges, standing(games)["Ann"], len(standing(games))) == (True, (5, 4), 3)
    games.rename_seats(former)
    assert standing(games) == before


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \n\u200b", "needs a name"),
        ("Red", "without a name"),
        ("x" * 41, "up to 40"),
        ("cindy", "Cindy sat at the same table in 4 games"),
    ],
)
def test_a_name_that_cannot_be_is_refused(games, typed, reason):
    with pytest.raises(BadName, match=reason):
        plan_renaming(read_archive(games).games, "ann", typed)


def test_a_full_disk_renames_no_game(games, monkeypatch):
    before, seats, room = (
        standing(games),
        plan_renaming(read_archive(games).games, "ann", "Anna").seats,
        [1, 2],
    )

    def fsync(_file):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        games.rename_seats(seats)
    assert standing(games) == before
