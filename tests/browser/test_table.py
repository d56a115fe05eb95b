"""The table screen in real Chromium: each kind of question, each way back, and what can go wrong."""

import re

import pytest
from playwright.sync_api import expect

from companion._record import write_record
from tests.support.helpers import ROW_C, record, sample

SMALL_PHONE, TABLET, TABLET_ON_ITS_SIDE = (360, 640), (820, 1180), (1180, 820)
PLACING = record("start: year 1 phase 2; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6")


# A busy machine can hold the second half of a double tap back for longer than the real guard lasts.
LONG_GUARD = 3
with_a_long_guard = pytest.mark.parametrize("server", [LONG_GUARD], indirect=True)


def last_lines(server, n=1):
    return [str(entry) for entry in server.saved().entries[-n:]]


@pytest.mark.parametrize(
    "size", [SMALL_PHONE, pytest.param(TABLET, marks=pytest.mark.long), TABLET_ON_ITS_SIDE]
)
def test_every_kind_of_question_is_answered_without_scrolling(unhurried, server, stored, phones, size):
    header = record(
        f"edition: 1; start: year 4 phase 6; red owns: statue chapel {ROW_C} barricade crane town-hall;"
        "red has: gold 6, wood 6, stone 6, tokens 1, envoy; blue has: gold 3, wood 3",
        players=2,
    )
    lines = [
        "neutral 2 3 6 / 1 4",
        " blue roll 4 4 6",
        " red roll 2 2 2 + 2",
        " red reroll statue 2 2 2 + 1",
        "red reroll chapel 1 3 5 + 2",
        " red place 11 with 3 5 token market envoy",
        " blue place 14 with 4 4 6",
        "red pass",
        " red take wood stone",
        " blue take gold gold stone",
        " red build church",
        " blue pass",
        "red use town-hall wood",
        " red recruit gold wood",
        " blue pass",
        " enemy orcs 7",
        " reinforce 1",
        "red lose gold stone",
        " blue lose wood wood",
    ]
    url, match = stored(header)
    phone = phones(size)
    phone.page.goto(url)
    for line in lines:
        phone.answer(match, line)
    phone.button("Go on to year V").wait_for()
    phone.sees("Merchants' Guild falls")
    assert last_lines(server, len(lines)) == [line.strip() for line in lines]


def test_a_refusal_says_why_with_the_rule_one_tap_further(server, stored, phone):
    url, match = stored(PLACING)
    phone.page.goto(url)
    phone.answer(match, "red place 8 with 3 5")
    phone.is_asked(5)
    phone.pause()
    phone.tap("8 Treasurer, taken")
    phone.sees("The Treasurer is taken by Ann.")
    phone.tap("Rule: Influencing advisors")
    phone.sees("Taking turns, put dice that add up")
    assert last_lines(server) == ["red place 8 with 3 5"]


@with_a_long_guard
def test_a_double_tap_passes_for_one_player(server, stored, phone):
    phone.page.goto(stored(PLACING)[0])
    x, y = phone.centre("Pass")
    phone.pause(LONG_GUARD)
    phone.page.mouse.dblclick(x, y, delay=40)
    phone.sees("Brian: place dice")
    phone.pause(LONG_GUARD)
    phone.tap("3 Architect")
    phone.is_asked(6)
    assert last_lines(server, 2) == ["red pass", "blue place 3 with 3"]


def test_undo_redo_and_the_log_from_the_final_standings(server, stored, phone):
    url, match = stored(sample("two-players"))
    phone.page.goto(url)
    phone.sees("Brian wins")
    for back in range(3):
        phone.page.keyboard.press("Control+z") if back else phone.tap("Undo")
        phone.is_asked(len(match.entries) - back)
    phone.sees("Ann: recruit soldiers")
    for _ in range(3):
        phone.tap("Redo")
    phone.count_up()
    phone.sees("Brian wins")
    assert write_record(server.saved()) == sample("two-players")
    phone.tap("Log")
    phone.tap(phone.exactly("Year I"))
    phone.sees("Orcs attack with strength 3")
    phone.tap("Close")
    phone.tap("Menu")
    phone.tap("Home")
    phone.tap("Past games")
    phone.tap("Brian wins")
    phone.sees("Most victory points: 26 against 22.")


def test_a_correction_is_one_entry_and_reworks_the_question(server, stored, phone):
    phone.page.goto(stored(PLACING)[0])
    phone.button("11 Swordsmith, out of reach").wait_for()
    phone.tap("Ann: 0 VP")
    phone.tap("Change counts")
    phone.tap("Add 1 token")
    phone.tap("Remove 1 VP")
    phone.tap("Remove 1 VP")
    phone.pause()
    phone.tap("Correct: -2 VP, +1 token")
    phone.button("11 Swordsmith, uses +2 token").wait_for()
    assert last_lines(server) == ["red adjust tokens +1, vp -2"]


def test_an_open_page_carries_on_after_a_server_restart_and_a_reload(server, stored, phone):
    url, match = stored(PLACING)
    phone.page.goto(url)
    phone.answer(match, "red place 1 with 1")
    phone.is_asked(5)
    server.kill()
    server.start()
    with phone.page.expect_websocket():
        pass
    phone.page.wait_for_timeout(2000)
    phone.answer(match, "blue place 3 with 3")
    phone.is_asked(6)
    phone.page.reload()
    phone.answer(match, "green pass")
    phone.sees("Ann: place dice")
    assert last_lines(server, 3) == ["red place 1 with 1", "blue place 3 with 3", "green pass"]


def test_set_up_checks_names_draws_an_order_and_is_remembered(server, phone):
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.type("Player 1", "Zoë {0}")
    phone.type("Player 2", "zoë {0}")
    phone.tap("Lay out the board")
    phone.sees("Two players are called Zoë {0}.")
    phone.type("Player 2", "<b>Ян")
    phone.tap("3rd edition")
    phone.tap("Lay out the board")
    phone.tap("Draw the order")
    phone.tap("Back")
    phone.tap("Lay out the board")
    expect(phone.page.get_by_role("button", name=re.compile(r"place \d, chosen"))).to_have_count(2)
    phone.pause()
    phone.tap("Start the game")
    phone.sees("<b>Ян: 0 VP")
    first = write_record(server.saved())
    assert first.splitlines()[1:4] == ["edition: 3", "red: Zoë {0}", "blue: <b>Ян"]

    phone.page.go_back()
    phone.button("Continue").wait_for()
    phone.tap("New game")
    phone.exactly("3rd edition, chosen").wait_for()
    phone.tap("Lay out the board")
    phone.button("<b>Ян, place 2").wait_for()


def test_a_damaged_game_says_so_and_the_others_open(server, stored, phone):
    url, _match = stored(PLACING)
    stored(sample("two-players"))
    (server.data / "games" / f"{url.rsplit('/', 1)[1]}.json").write_text("{")
    phone.page.goto(url)
    phone.sees("This game cannot be opened. The file is damaged.")
    phone.tap("Back")
    phone.tap("Past games")
    phone.sees("It is left as it is.")
    phone.tap("Brian wins")
    phone.sees("Most victory points: 26 against 22.")


@with_a_long_guard
def test_a_double_tap_on_a_sheet_does_not_reach_the_key_beneath(server, stored, phone):
    phone.page.goto(stored(PLACING)[0])
    x, _y = phone.centre("Pass")
    phone.tap("Ann: 0 VP")
    _x, y = phone.centre("Done")
    phone.pause(LONG_GUARD)
    phone.page.touchscreen.tap(x, y)
    phone.page.wait_for_timeout(100)
    phone.page.touchscreen.tap(x, y)
    phone.pause(LONG_GUARD)
    phone.tap("1 Jester")
    phone.sees("Brian: place dice")
    assert last_lines(server, 2) == ["green roll 6 6 6", "red place 1 with 1"]
