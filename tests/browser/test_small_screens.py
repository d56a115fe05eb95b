"""The fullest table on the smallest phone: five players and all modules."""

from itertools import combinations

import pytest

from companion._engine import WhichDestiny, rules
from companion._record import write_record
from companion._storage import Settings
from tests.support.games import all_modules
from tests.support.helpers import NAMES, engine, record
from tests.support.shorthand import save_settings

SMALL = (360, 640)
SPRING = "modules: rows governors; start: year 1 phase 2; red has: gold 2; red roll 1 1 1;" + ";".join(
    f"{seat} roll 6 6 6" for seat in list(NAMES)[1:]
)


def keys_in_sight(phone):
    """The box of each button, by name. Fails if anything scrolls, lies outside, or covers another button."""
    script = "all => all.map(one => [one.ariaLabel || one.innerText, one.getBoundingClientRect().toJSON()])"
    boxes = dict(phone.page.get_by_role("button").evaluate_all(script))
    assert scrolling(phone) == []
    for name, box in boxes.items():
        assert min(box["left"], box["top"], SMALL[0] - box["right"], SMALL[1] - box["bottom"]) > -1, name
    for (name, one), (other_name, other) in combinations(boxes.items(), 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) <= 4, (name, other_name)
    return boxes


def scrolling(phone):
    """The words of each part that has more than it can show."""
    return phone.page.locator("flt-semantics").evaluate_all(
        "all => all.filter(one => one.style.overflowY === 'scroll').map(one => one.innerText)"
    )


@pytest.mark.long
def test_only_the_list_of_destiny_cards_scrolls_in_german(server, stored, phones):
    save_settings(server.data, Settings(language="de"))
    phone, game, asked = phones(SMALL), engine(all_modules(5)), set()
    phone.page.goto(server.url)
    phone.page.get_by_role("button").first.wait_for()
    for played in range(len(game.entries)):
        match = game.at(played)
        if type(match.question) not in asked:
            asked.add(type(match.question))
            phone.go_to(stored(write_record(match))[0])
            phone.is_asked(played + 1)
            phone.pause(1)
            assert scrolling(phone) if isinstance(match.question, WhichDestiny) else keys_in_sight(phone)
    assert len(asked) >= 10


def test_the_court_and_seven_rows_fit_with_large_text(server, stored, phones):
    save_settings(server.data, Settings(taught=tuple(module.id for module in rules.MODULES)))
    phone = phones(SMALL)
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    url, match = stored(record(SPRING, players=5))
    phone.page.goto(url)
    phone.is_asked(6)
    phone.pause(1)
    advisors = [box for name, box in keys_in_sight(phone).items() if name[0].isdigit()]
    assert len(advisors) == 18 and min(box["height"] for box in advisors) >= 48
    for seat in NAMES:
        phone.answer(match, f"{seat} pass")
    phone.is_asked(11)
    phone.pause(1)
    assert len([name for name in keys_in_sight(phone) if " VP for " in name]) == 28
    # One line of the question is 22 high at the usual size and 32 at 150%: the app has measured and held it.
    assert 24 < phone.page.locator('[flt-semantics-identifier="entry-11"]').bounding_box()["height"] < 30
    phone.answer(match, "red build statue")
    phone.is_asked(12)


def test_a_refusal_leaves_the_court_clear(server, stored, phone):
    spring = "start: year 1 phase 2"
    wrong_taps = {
        f"{spring}; neutral 6 6 6 / 6 6; red roll 1 1 1; blue roll 6 6 6": "17",
        f"{spring}; tracking: court; blue visits 4": "4",
        "start: year 1 phase 4; modules: tiles; tiles: 7; neutral 6 6 6 / 6 6": "7",
        f"{spring}; tracking: court; scenario: shifting-alliances; red visits 8; blue visits 3": "Confirm",
    }
    phone.page.goto(server.url)
    phone.button("New game").wait_for()
    for lines, key in wrong_taps.items():
        url, match = stored(record(lines, players=2))
        phone.go_to(url)
        phone.is_asked(len(match.entries) + 1)
        phone.pause(1)
        phone.tap(key)
        notice, jester = (phone.button(name).bounding_box() for name in ("Dismiss", "1 Jester"))
        assert jester["y"] + jester["height"] <= notice["y"], lines
