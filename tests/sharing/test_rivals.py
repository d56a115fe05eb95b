"""Rivals and hints on the screens: the host's, and the phones'."""

import pytest

from companion._storage import load_settings
from tests.sharing.company import OFFER_ALL
from tests.support.helpers import record

PLACING = "start: year 1 phase 2; red roll 1 1 2; blue roll 3 5 6; green roll 6 6 6"

pytestmark = pytest.mark.usefixtures("quick_rivals")


def wait(company):
    for _move in range(8):
        company.host.do(lambda: None)
    return company.lines()


def test_set_up_seats_rivals_and_remembers_them_as_no_people(company):
    host = company.host
    host.tap("New game")
    host.type("Player 1", "Ann")
    host.type("Player 2", "Robot")
    host.taps("Make player 2 a rival", "Robot: Bishop", "Add a player")
    host.type("Player 3", "Berta")
    host.taps("Make player 3 a rival", "Berta: Strong", "Make player 1 a rival", "Lay out the board")
    assert host.sees("At least one seat needs a person.")
    host.taps("Make player 1 a person", "Allow hints", "We roll the rivals' dice", "Lay out the board")
    assert host.sees("Rivals need the court entered move by move") and "Light tracking" not in host.buttons()
    host.tap("Start the game")
    lines = company.saved().header.lines()
    assert {"red: Ann", "blue: Robot", "blue rival: normal bishop table-dice", "hints: yes"} < {*lines}
    assert {"green: Berta", "green rival: strong farmer table-dice"} < {*lines}
    assert load_settings(company.games.folder).names == ("Ann",)
    host.go("/new")
    assert "Berta: Strong, chosen" in host.buttons()
    host.go("/score")
    assert "Berta" not in [getattr(one, "value", "") for one in host.controls()]


def test_a_rivals_move_is_one_line_that_stands_until_the_next_entry(company):
    company.open(record(f"blue rival: normal; {PLACING}; red pass; blue place 8 with 3 5"))
    assert company.host.sees("Put Brian's 3 and 5 on the Treasurer")
    company.host.tap("Undo")
    assert company.host.sees("Taken back: Ann passes; Brian puts 3 and 5 on the Treasurer.")
    assert not company.host.sees("Put Brian's")


def test_a_move_that_needs_a_hand_on_the_board_is_given_more_time(company, monkeypatch, set_pause):
    set_pause(rival=1000)
    loop, waits = company.runner.get_loop(), []
    call_later = loop.call_later
    monkeypatch.setattr(loop, "call_later", lambda wait, *call: waits.append(wait) or call_later(wait, *call))
    company.open(record(f"blue rival: normal; green rival: easy; {PLACING}; red pass"))
    company.host.do(company.room.session.make_own_move)
    company.host.taps("Menu", "This game", "Rivals", "Slow", "Close")
    assert [wait for wait in waits if wait >= 1000] == [1000, 3500, 7000]


def test_rivals_move_only_while_somebody_sees_the_table(company):
    host = company.host
    company.open(record(PLACING))
    host.taps("Menu", "This game", "Rivals", "Ann: Strong")
    assert wait(company)[-1] == "red rival strong"
    host.go(host.page.route + "/rules")
    assert wait(company)[-1] == "red rival strong"
    host.go(host.page.route.replace("rules", "mend/log"))
    company.sit("blue")
    assert wait(company)[-1] == "red rival strong"
    host.go(host.page.route.replace("mend/log", "rules"))
    assert wait(company)[-1].startswith("red place")


def test_rivals_still_wait_for_a_host_who_reloads_while_mending(company):
    game = company.open(record(f"red rival: strong; {PLACING}"), offer=False)
    company.host.go(f"/game/{game}/share")
    company.host.tap(OFFER_ALL)
    company.host.go(f"/game/{game}/mend/log")
    company.host.reload()
    company.sit("blue")
    assert wait(company)[-1] == "green roll 6 6 6"
    company.host.go(f"/game/{game}/rules")
    assert "red place" in wait(company)[3]


def test_phones_share_one_rival_and_none_can_take_its_seat(company):
    company.open(record("green rival: normal; start: year 1 phase 2"))
    red, blue = company.sit("red", "blue")
    late = company.scan()
    assert late.sees("A rival plays this seat.") and not any("Cindy" in name for name in late.buttons())
    red.roll(1, 1, 1)
    assert len(wait(company)) == 1
    blue.roll(1, 1, 1)
    assert [line.split()[:2] for line in wait(company)[2:]] == [["green", "roll"]]
    assert red.sees("Cindy rolls") and blue.sees("Cindy rolls")


def test_a_phone_watches_while_a_rival_has_its_seat_and_then_has_it_back(company):
    company.open(record("start: year 1 phase 2"))
    (blue,) = company.sit("blue")
    company.host.taps("Menu", "This game", "Rivals", "Brian: Easy")
    assert blue.sees("You are watching.") and "Die 1" not in blue.buttons()
    assert blue.sees("The host has handed your seat to a rival.")
    company.host.tap("Brian: Person")
    assert not blue.sees("The host has handed")
    blue.roll(1, 2, 3)
    assert company.lines() == ["blue rival easy", "blue rival off", "blue roll 1 2 3"]


def test_a_rivals_token_waits_for_those_that_lie_face_down(company):
    company.open(record("red rival: normal; modules: soldier-tokens; start: year 1 phase 8"))
    blue, green = company.sit("blue", "green")
    blue.tap("Token 4")
    assert wait(company) == []
    green.tap("Token 0")
    lines = wait(company)
    assert lines[:2] == ["blue deploy 4", "green deploy 0"] and lines[2].startswith("red deploy")


def test_a_hint_is_shown_to_whoever_asks_and_marked_for_all(company):
    company.open(record(f"hints: yes; {PLACING}"))
    red, blue = company.sit("red", "blue")
    blue.taps("Menu", "Hint")
    assert blue.sees("you have none to make now") and len(company.lines()) == 3
    red.taps("Menu", "Hint", "Close", "Menu", "Hint")
    assert red.sees("Hint for Ann") and not blue.sees("Hint for Ann") and blue.sees("Ann takes a hint")
    red.tap("1. Ann puts")
    assert company.lines()[3] == "red hint" and company.lines()[4].startswith("red place")


def test_without_leave_there_is_no_hint(company):
    company.open(record(PLACING))
    company.host.tap("Menu")
    assert "Hint" not in company.host.buttons()


def test_mending_offers_no_move_of_a_rival_and_lets_it_answer_a_conflict(company):
    moves = "red place 1 with 1; blue place 3 with 3; green pass"
    company.open(record(f"blue rival: normal; {PLACING}; {moves}"))
    host = company.host
    host.go(host.page.route + "/mend/log")
    assert not any(name.startswith("Brian") for name in host.buttons())
    host.taps("Ann puts 1", "3 Architect")
    assert host.sees("Left out: Brian puts 3 on the Architect.") and host.sees(
        "Rivals have moved anew: Brian puts"
    )
    assert company.lines()[3] == "red place 3 with 1 2" and company.lines()[5] == "green pass"
