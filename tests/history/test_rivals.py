"""Games with rivals, as they are stored, listed and counted."""

import shutil
from pathlib import Path

import pytest

from companion import Game, IllegalMove
from companion._content import BOX
from companion._engine import Rival
from companion._history import (
    Feat,
    Statistics,
    bg_stats_link,
    digest_of,
    read_archive,
    result_in_words,
)
from companion._record import read_record, write_record
from companion._setup import rematch_of
from companion._storage import Games, load_settings
from tests.support.harness import App
from tests.support.helpers import record

STORED = Path(__file__).parents[1] / "stored" / "rivals"
SEASON = "start: year 1 phase 2; red roll 1 1 2; blue roll 3 5 6; green roll 6 6 6"


def digested(tmp_path, lines):
    return digest_of(Games(tmp_path).add(read_record(record(lines), BOX)).stored())


def test_a_stored_game_with_rivals_and_hints_opens_whole(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    game = Games(tmp_path).open("rivals")
    assert not game.repair and write_record(game.match) == (STORED / "record.txt").read_text()
    players = game.match.state.position.players.values()
    assert [player.rival for player in players] == [None, Rival("strong"), Rival("easy", table_dice=True)]
    settings = load_settings(tmp_path)
    assert (settings.rivals, settings.hints, settings.pace) == ({"blue": "strong"}, True, "quick")
    assert [
        result.rival for result in read_archive(Games(tmp_path)).games[0].results if result.seat == "blue"
    ] == ["strong"]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("red rival: clever", "A rival is easy, normal or strong"),
        ("red rival easy dice", "A rival is easy, normal or strong"),
        ("black rival: easy", "Nobody plays black"),
        ("red rival: easy; tracking: light", "move by move"),
        ("red rival: easy; tracking: court", "move by move"),
        ("light; red rival easy", "move by move"),
        ("red rival off", "changes nothing"),
        ("hints: often", "none of yes or no"),
    ],
)
def test_a_record_is_refused_with_the_reason(lines, reason):
    with pytest.raises(IllegalMove, match=reason):
        Game.from_record(record(lines))


def test_a_rival_is_marked_and_counts_as_nobody(tmp_path):
    has = "red has: vp 20; blue has: vp 40; green has: vp 10; blue owns: inn"
    game = digested(
        tmp_path, f"blue rival: strong; modules: governors; blue governor: noble; start: end; {has}"
    )
    assert [(one.name, one.wins) for one in Statistics([game]).careers()] == [("Ann", 0), ("Cindy", 0)]
    assert [one.opponent.name for one in Statistics([game]).head_to_head("ann")] == ["Cindy"]
    assert {one.feat: one.holder.name for one in Statistics([game]).records()} == {
        Feat.HIGHEST_SCORE: "Ann",
        Feat.HIGHEST_LOSS: "Ann",
    }
    assert Statistics([game]).wins_by_card(lambda result: result.governor) == ([], 0)
    assert "1. Brian (rival): 40 VP" in result_in_words(game, []) and "%28rival%29" in bg_stats_link(game)
    with App(tmp_path, "/games") as app:
        assert app.sees("Rival: Brian (Strong)")


@pytest.mark.parametrize(
    ("lines", "person"),
    [
        ("red rival easy; red rival off", "ann"),
        ("red rival easy; red place 1 with 1; red rival off", ""),
        ("red rival easy", ""),
    ],
)
def test_a_seat_that_a_rival_has_played_is_nobodys(tmp_path, lines, person):
    results = digested(tmp_path, f"{SEASON}; {lines}; goto end").results
    assert [result.person for result in results if result.seat == "red"] == [person]


def test_a_rematch_seats_those_who_began_the_game():
    match = read_record(record("blue rival: easy table-dice; hints: yes; red rival strong"), BOX)
    header = rematch_of(match.header)
    assert header.hints
    assert [one.rival for one in header.position.players.values()] == [None, Rival("easy", True), None]
