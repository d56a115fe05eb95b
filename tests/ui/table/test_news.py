"""The short list of what to move on the board."""

from companion._engine.model.stock import Stock
from companion._ui.table.news import news
from tests.support.helpers import alone, game, play, season


def moves(played):
    return [(line.words, line.change) for line in news(played._match) if line.change]


def test_a_players_payouts_are_one_line():
    summer = season("red owns: palisade stables", red="1 2 5", phase=4)
    alone(summer, "red place 5 with 5; red place 1 with 1; red place 2 with 2")
    assert moves(summer) == [("Ann · Jester, Squire, Sergeant, Stables", Stock(gold=1, soldiers=2, vp=1))]


def test_what_was_already_shown_is_not_added_to_again():
    summer = alone(
        season(red="2 4 6", phase=4), "red place 2 with 2; red place 4 with 4; red pass; red take gold"
    )
    assert moves(summer) == [("Ann · Squire", Stock(gold=1)), ("Ann · Merchant", Stock(gold=1))]


def test_what_says_nothing_is_no_news():
    played = game(
        "start: year 1 phase 7; red has: gold 2; blue has: gold 2; red pass; blue recruit gold gold"
    )
    assert [line.words for line in news(played._match)] == [
        "Ann · Starting position",
        "Brian · Starting position",
        "Year I · Recruiting",
        "Brian · Recruiting",
        "Year I · Winter",
    ]


def test_a_battle_holds_all_that_came_of_it():
    fought = game(
        "start: year 2 phase 8; red has: gold 2, wood 1; red owns: statue; reinforce 1; enemy orcs 4"
    )
    lines = news(play(fought, "red lose gold wood")._match)
    ann = next(line for line in lines if line.battle)
    assert (ann.change, [one.building.id for one in ann.fallen]) == (
        Stock(gold=-1, wood=-1, vp=-3),
        ["statue"],
    )
    words = [line.words for line in lines]
    assert words.count("The King sends everyone") == words.count("All soldiers go home") == 1
