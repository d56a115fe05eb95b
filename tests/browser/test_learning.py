"""Learn and the review in real Chromium, on the smallest phone."""

from companion._rulebook.lesson import BEATS
from companion._storage.games import Games
from tests.history.review.conftest import LAST_AUTUMN
from tests.support.games import LESSON_TAPS


def test_a_newcomer_goes_through_the_lesson(unhurried, server, phones):
    phone = phones((360, 640))
    phone.page.goto(server.url)
    phone.tap("Learn")
    phone.tap("Begin the lesson")
    for beat, taps in zip(BEATS, LESSON_TAPS, strict=True):
        phone.sees(beat.task)
        for label in taps.split("; "):
            phone.tap(label)
    phone.tap("Go on to year II")
    phone.tap("Finish")
    phone.sees("You have played a whole year")
    assert Games(server.data).list() == ([], {})


def test_a_turning_point_is_played_the_other_way(unhurried, server, phones, stored):
    url, match = stored(LAST_AUTUMN)
    phone = phones((360, 640))
    phone.page.goto(f"{url}/finale/review")
    phone.scroll_to("Year V · Recruiting. Brian held 11 goods")
    phone.tap("What if")
    for _gold in range(10):
        phone.tap("Pay 1 gold")
    phone.tap("Recruit 5")
    phone.tap("Count up the scores")
    phone.tap("Back to the real game")
    phone.sees("Turning point")
    assert server.saved().entries == match.entries
