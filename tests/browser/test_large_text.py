"""The fullest table on the smallest phone, with the browser's font size at 150%."""

from tests.support.helpers import NAMES, record

SMALL = (360, 640)
SPRING = "modules: rows governors; start: year 1 phase 2; red has: gold 2; red roll 1 1 1;" + ";".join(
    f"{seat} roll 6 6 6" for seat in list(NAMES)[1:]
)


def boxes(phone):
    """Of each button, by name."""
    script = "all => all.map(one => [one.ariaLabel || one.innerText, one.getBoundingClientRect().toJSON()])"
    return dict(phone.page.get_by_role("button").evaluate_all(script))


def assert_all_in_sight(phone, number, keys):
    phone.is_asked(number)
    prompt = phone.page.locator(f'[flt-semantics-identifier="entry-{number}"]').bounding_box()
    found = boxes(phone)
    rows = [box for name, box in found.items() if name.split(":")[0] in (*NAMES.values(), "In force")]
    assert len(rows) == 6 and max(box["bottom"] for box in rows) <= prompt["y"]
    below = [box for box in found.values() if box["top"] >= prompt["y"] + prompt["height"]]
    assert len(below) >= keys
    assert all(
        box["height"] >= 34 and box["right"] <= SMALL[0] and box["bottom"] <= SMALL[1] for box in below
    )
    return prompt["height"]


def test_five_players_and_seven_rows_with_large_text(stored, phones):
    phone = phones(SMALL)
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    url, match = stored(record(SPRING, players=5))
    phone.page.goto(url)
    assert_all_in_sight(phone, 6, keys=18)
    for seat in NAMES:
        phone.answer(match, f"{seat} pass")
    # One line of the question is 20 high at the usual size and 31 at 150%: the app has measured and held it.
    line = assert_all_in_sight(phone, 11, keys=28)
    assert 24 < line < 29
    phone.answer(match, "red build statue")
    phone.is_asked(12)
