"""Several phones at one game."""

import asyncio
from functools import partial

import flet as ft
import pytest

from companion._engine import summarise
from companion._session import Actor
from companion._storage import SavedGame
from tests.support.helpers import NAMES, expected_summary, read_entry, record, replayed, sample, write_record

ROLLING = record("start: year 1 phase 2")
WINTER = record("start: year 1 phase 8; enemy goblins 3")
TOKENS = record("modules: soldier-tokens; start: year 1 phase 8")


def keys(window, start):
    return [name for name in window.buttons() if name.startswith(start)]


def test_dice_are_entered_at_the_same_time(company):
    company.open(ROLLING)
    ann, brian, cindy = company.sit("red", "blue", "green")
    ann.roll(1)
    brian.roll(4, 5)
    cindy.roll(6, 6, 2)
    assert cindy.sees("Ann and Brian: roll the dice") and not keys(cindy, "Die")
    assert ann.sees("1 of 3 dice entered") and not keys(ann, "Enter for")
    ann.roll(2)
    brian.roll(6)
    ann.roll(3)
    assert company.lines() == ["green roll 2 6 6", "blue roll 4 5 6", "red roll 1 2 3"]
    assert "Pass" in ann.buttons() and "Pass" in company.host.buttons() and "Pass" not in brian.buttons()


def test_a_die_on_its_way_survives_a_neighbours_roll(company):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    late = ann.aim("Die 4")
    brian.roll(1, 2, 3)
    ann.do(late)
    assert ann.sees("1 of 3 dice entered")


def test_the_host_enters_for_anyone_and_first_for_those_without_a_phone(company):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    assert company.host.sees("Cindy: roll the dice")
    company.host.taps("Enter for Ann", "Die 6")
    ann.roll(1, 2, 3)
    assert company.host.sees("was dropped") and company.host.sees("Cindy: roll the dice")
    brian.roll(2)
    company.host.tap("Enter for Brian")
    company.host.roll(4, 4, 5)
    assert company.lines() == ["red roll 1 2 3", "blue roll 4 4 5"]
    assert brian.sees("was dropped") and not keys(brian, "Die")


@pytest.mark.parametrize("drawn_between", [False, True])
def test_of_two_conflicting_taps_the_second_is_refused(company, slow_to_react, drawn_between):
    company.open(record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2"))
    (ann,) = company.sit("red")
    first, second = ann.aim("Pass"), company.host.aim("Pass")
    if drawn_between:
        ann.do(first)
        ann.do(second)
    else:
        ann.do(lambda: asyncio.wait([asyncio.ensure_future(tap()) for tap in (first, second)]))
    assert company.lines() == ["red pass"]
    assert company.host.sees("Another entry came first") and not ann.sees("Another entry came first")


def test_a_tap_that_arrives_twice_counts_once(company):
    company.open(record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2"))
    tap = company.host.aim("Pass")
    company.host.do(tap)
    company.host.do(tap)
    assert company.lines() == ["red pass"]


def test_two_undos_at_once_take_back_one_entry(company, slow_to_react):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    ann.roll(1, 2, 3)
    brian.roll(4, 5, 6)
    brian.tap("Undo")
    company.host.tap("Undo")
    assert company.lines() == ["red roll 1 2 3"]


def test_a_guest_takes_back_only_their_own_last_entry(company):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    ann.roll(1, 2, 3)
    assert "Undo" in ann.buttons() and "Undo" not in brian.buttons()
    late = ann.aim("Undo")
    brian.roll(4, 5, 6)
    ann.do(late)
    assert len(company.lines()) == 2
    brian.tap("Undo")
    assert company.lines() == ["red roll 1 2 3"]
    assert "Redo" in company.host.buttons() and "Redo" not in brian.buttons()


def test_the_other_screens_say_what_was_taken_back(company):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    ann.roll(1, 2, 3)
    brian.roll(4)
    assert not brian.sees("Taken back")
    ann.tap("Undo")
    assert brian.sees("Taken back: Ann rolls 1 2 3.") and company.host.sees("Taken back: Ann rolls 1 2 3.")
    assert ann.sees("Taken back: Ann rolls 1 2 3.") and "Dismiss" not in ann.buttons()
    ann.roll(1, 2, 4)
    assert not company.host.sees("Taken back")


def test_the_phones_say_what_a_change_of_an_old_entry_does_to_the_board(company):
    game = company.open(record("red take gold; blue take gold"))
    (ann,) = company.sit("red")
    company.host.go(f"/game/{game}/mend/change/1")
    company.host.tap("+1 wood")
    assert ann.sees("The host has changed an old entry.\nOn the board: Ann -1 gold, +1 wood.")
    company.host.tap("Undo")
    assert ann.sees("On the board: Ann -1 wood, +1 gold.")


def test_a_guests_own_row_is_underlined(company):
    def underlined(window):
        texts = (one for one in window.controls() if isinstance(one, ft.Text))
        return {one.value for one in texts if one.style and one.style.decoration}

    company.open(ROLLING)
    (brian,) = company.sit("blue")
    assert underlined(brian) == {"Brian"} and not underlined(company.host)


def test_any_seat_but_no_watcher_enters_the_kings_die(company):
    company.open(WINTER)
    ann, brian = company.sit("red", "blue")
    watcher = company.scan()
    watcher.tap("Just watch")
    assert watcher.sees("You are watching") and keys(ann, "Die") and not keys(watcher, "Die")
    brian.roll(4)
    assert company.lines()[-1] == "reinforce 4" and watcher.sees("Go on to year II")
    assert "Undo" in brian.buttons() and "Undo" not in {*ann.buttons(), *watcher.buttons()}


def test_the_host_says_whether_the_app_may_roll_for_the_table(company):
    company.open(WINTER)
    (ann,) = company.sit("red")
    assert "Roll for me" not in ann.buttons()
    company.host.taps("Menu", "Settings", "Roll for me: On")
    ann.tap("Roll for me")
    assert company.lines()[-1].startswith("reinforce ")


def test_roll_for_me_gives_the_same_die_after_an_undo(company):
    company.open(WINTER)
    (ann,) = company.sit("red")
    company.host.taps("Menu", "Settings", "Roll for me: On")
    rolled = set()
    for _try in range(6):
        ann.tap("Roll for me")
        rolled.add(company.lines()[-1])
        ann.tap("Undo")
    assert len(rolled) == 1


def test_soldier_tokens_stay_secret_until_all_are_in(company):
    company.open(TOKENS)
    ann, brian = company.sit("red", "blue")
    seen = []
    for token in (4, 0):
        ann.tap(f"Token {token}")
        seen.append([one.words() for one in (ann, brian, company.host)])
        assert company.lines() == [] and ann.sees("waiting for Brian and Cindy")
        ann.tap("Undo")
    assert seen[0] == seen[1]
    ann.tap("Token 3")
    company.host.tap("Token 1")
    company.cut("red")
    assert company.restore("red").sees("Your token lies face down") and company.lines() == []
    brian.tap("Token 2")
    assert company.lines() == ["red deploy 3", "blue deploy 2", "green deploy 1"]
    assert brian.sees("Cindy reveals soldier token 1")
    assert not any("Undo" in phone.buttons() for phone in company.phones.values())


def test_a_phone_that_sits_down_does_not_move_the_hosts_half_entered_dice(company):
    company.open(ROLLING)
    company.host.roll(6)
    company.sit("red")
    company.host.roll(5, 4)
    assert company.lines() == ["red roll 4 5 6"]


@pytest.mark.parametrize("away", [False, True])
def test_the_host_lays_a_guests_token_only_on_purpose_and_the_guest_is_told(company, away):
    company.open(TOKENS)
    ann, brian = company.sit("red", "blue")
    if away:
        company.cut("red")
    company.host.tap("Token 1")
    assert company.host.sees("waiting for Ann and Brian") and not keys(company.host, "Token")
    company.host.taps("Enter for Ann", "Token 4")
    assert not keys(company.host, "Token")
    brian.tap("Token 2")
    assert company.lines() == ["red deploy 4", "blue deploy 2", "green deploy 1"]
    ann = company.restore("red") if away else ann
    assert ann.sees("The host has chosen a soldier token for you.") and not brian.sees("The host has")
    ann.tap("Dismiss")
    assert not ann.sees("The host has")


def test_a_guest_replaces_the_token_that_the_host_chose(company):
    company.open(TOKENS)
    (ann,) = company.sit("red")
    company.host.taps("Enter for Ann", "Token 4")
    ann.taps("Undo", "Token 0")
    company.host.taps("Token 1", "Token 2")
    assert company.lines()[0] == "red deploy 0" and not ann.sees("The host has")


def test_without_phones_tokens_are_entered_as_they_were_revealed(company):
    company.open(TOKENS)
    company.host.tap("Token 3")
    assert company.lines() == ["red deploy 3"]


def test_going_back_takes_the_face_down_tokens_back(company):
    company.open(TOKENS + "\nred adjust gold +1")
    (ann,) = company.sit("red")
    ann.tap("Token 4")
    company.host.tap("Undo")
    assert company.lines() == [] and keys(ann, "Token")


def test_a_phone_that_slept_is_back_at_its_seat_and_the_open_question(company):
    company.open(ROLLING)
    company.sit("red")
    company.cut("red")
    company.host.roll(6, 6, 6, 5, 5, 5, 1, 1, 1)
    company.restore("red").tap("Pass")
    assert company.lines()[-1] == "red pass"


def test_light_tracking_is_shared_too(company):
    company.open(record("tracking: light; start: year 1 phase 2"))
    ann, brian = company.sit("red", "blue")
    late = ann.aim("Pass")
    brian.tap(next(name for name in brian.buttons() if "3 VP for Brian" in name))
    brian.tap("Statue")
    ann.do(late)
    assert [line.split()[:2] for line in company.lines()[1:]] == [["blue", "build"], ["red", "pass"]]


def test_a_failed_save_does_not_split_the_table(company, monkeypatch):
    def full(_game):
        raise OSError(28, "No space left on device")

    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    with monkeypatch.context() as patch:
        patch.setattr(SavedGame, "save", full)
        ann.roll(1, 2, 3)
    assert company.host.sees("No space left") and company.lines() == []
    brian.roll(4, 5, 6)
    assert company.lines() == ["red roll 1 2 3", "blue roll 4 5 6"]


def test_an_entry_from_another_program_reaches_every_phone(company):
    game = company.games.open(company.open(ROLLING))
    ann, brian = company.sit("red", "blue")
    game.rewrite(replayed(ROLLING + "\nblue roll 1 1 1"))
    game.save()
    ann.roll(1, 2, 3)
    assert ann.sees("moved on") and not keys(brian, "Die") and company.lines() == ["blue roll 1 1 1"]


@pytest.mark.long
def test_five_phones_play_a_whole_game(company, slow_to_react):
    header, _blank, body = sample("five-players").partition("\n\n")
    match, lines = replayed(header), body.splitlines()
    company.open(header)
    company.sit(*NAMES)
    conflicts = 0
    for number, line in enumerate(lines):
        if number in (100, 130):
            (company.cut if number == 100 else company.restore)("green")
        late = company.host.aim("Pass") if number > 130 and line.endswith(" pass") else None
        company.play(match, line)
        if late:
            company.host.do(late)
            conflicts += company.host.sees("Another entry came first")
    assert conflicts > 0
    assert write_record(company.saved()) == sample("five-players")
    assert summarise(company.saved().state) == expected_summary("five-players")
    for phone in company.phones.values():
        if "Count up the scores" in phone.buttons():
            phone.taps("Count up the scores", "Skip")
        assert phone.sees("Final standings")


def test_each_phone_sees_the_winter_until_it_goes_on(company):
    company.open(record("start: year 1 phase 8; reinforce 3"))
    ann, brian = company.sit("red", "blue")
    ann.taps("Orcs 3", "Go on to year II", "+1 gold")
    assert brian.sees("Orcs attack with strength 3. Lose") and "Go on to year II" in company.host.buttons()
    brian.taps("Go on to year II", "+1 wood")
    for line in ("green take wood", "red roll 1 2 3", "blue roll 1 2 4", "green roll 1 2 5"):
        company.host.do(
            partial(company.room.session.submit, Actor(), company.room.session.revision, read_entry(line))
        )
    assert "Go on to year II" not in company.host.buttons()


def test_a_peek_stays_on_the_peekers_phone(company):
    court = "red roll 4 6 6; blue roll 6 6 6; green roll 6 6 6; red place 10 with 4 6; blue pass; green pass"
    game = company.open(record(f"start: year 1 phase 6; {court}; red pass"))
    ann, brian = company.sit("red", "blue")
    for phone in (ann, brian):
        phone.go(f"/game/{game}/odds")
    brian.tap("Ann: win")
    before = brian.words()
    ann.tap("Saw Zombies 4")
    assert ann.sees("100% likely") and brian.words() == before and not brian.sees("which card")
