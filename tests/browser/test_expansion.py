"""Modules and scenarios in real Chromium."""

import random

import pytest

from companion import Game
from companion._content import BOX
from companion._engine import HowMany, WhichAdvisor, rules
from companion._record import read_record, write_record
from companion._storage import load_settings
from companion._story import result
from tests.support.games import SCENES, kinds_of_question
from tests.support.helpers import record
from tests.support.random_play import random_answer


def test_cards_and_scenarios_are_answered_by_taps(unhurried, stored, phone):
    asked = set()
    for header, lines in SCENES:
        url, match = stored(record(header, players=2))
        phone.page.goto(url)
        for line in lines.split(";"):
            asked.add(type(match.question))
            phone.answer(match, line)
        phone.is_asked(len(match.entries) + 1)
    assert asked == kinds_of_question() - {HowMany}


@pytest.mark.parametrize("years", [1, pytest.param(5, marks=pytest.mark.long)], ids=["one year", "whole"])
def test_a_game_with_all_six_modules_is_set_up_and_played(unhurried, server, phone, years):
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.tap("Modules")
    for module in rules.MODULES:
        phone.tap(module.name)
        phone.button(f"{module.name}, ticked").wait_for()
    phone.scroll_to("Wheel and Deal")
    phone.sees("Wheel and Deal depends on the King's die")
    phone.tap("Done")
    phone.tap("Your cards")
    phone.find_card("Bridge")
    phone.tap("Raise: VP")
    phone.sees("5 VP for 2 stone")
    phone.tap("Done")
    phone.sees("Blank cards")
    phone.tap("Done")
    phone.tap("Lay out the board")
    phone.scroll_to("Governor of Red")
    for colour, governor in (("Red", "Carpenter"), ("Blue", "Heiress")):
        phone.page.get_by_text(f"Governor of {colour}", exact=True).wait_for()
        phone.find_card(governor)
    for colour, strips in (("Red", "BG"), ("Blue", "CF")):
        for letter in strips:
            phone.scroll_to(f"Strip {letter} for {colour}")
    phone.pause()
    phone.tap("Start the game")
    phone.is_asked(1)

    header = write_record(server.saved())
    assert header.splitlines()[5:] == [
        "modules: rows strips governors destiny soldier-tokens tiles",
        "card bridge: vp 5",
        "red strips: B G",
        "red governor: carpenter",
        "blue strips: C F",
        "blue governor: heiress",
    ]
    rng, match, twin = random.Random(3), read_record(header, BOX), Game.from_record(header)
    while (question := match.question) and match.state.position.year <= years:
        line = random_answer(twin, rng)
        if isinstance(question, WhichAdvisor) and not line.endswith("pass"):
            line = str(rng.choice(rng.choice(list(question.ways().values()))))
        phone.answer(match, line)
        twin.play(line)
    if years == 5:
        phone.sees(result(match.state.position))
    else:
        phone.is_asked(len(match.entries) + 1)
    assert write_record(server.saved()) == twin.record()


def test_a_wrong_cost_is_mended_in_the_middle_of_a_game(server, stored, phone):
    lines = "modules: rows; start: year 1 phase 2; red has: wood 2; red roll 1 2 3; blue roll 6 6 6;"
    url, _match = stored(record(lines + "green roll 6 6 6; red pass; blue pass; green pass"))
    phone.page.goto(url)
    phone.is_asked(7)
    phone.pause()
    phone.tap("Sawmill")
    phone.sees("Ann is short of 1 stone")
    phone.tap("My card says otherwise")
    phone.tap("Lower: Stone")
    phone.pause()
    phone.tap("Use in this and later games")
    phone.exactly("Sawmill, 1 VP for 2 wood").wait_for()
    phone.pause()
    phone.tap("Sawmill")
    phone.is_asked(8)
    assert "card sawmill: stone 0" in write_record(server.saved())
    assert load_settings(server.data).corrections == {"sawmill": {"stone": 0}}
