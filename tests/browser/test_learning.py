"""Learn and the review in real Chromium, on the smallest phone."""

from companion._storage import Games
from companion._teaching import LESSON_STEPS
from tests.history.review.conftest import NO_CHURCH
from tests.support.games import LESSON_TAPS


def test_a_newcomer_goes_through_the_lesson(unhurried, server, phones):
    phone = phones((360, 640))
    phone.page.goto(server.url)
    phone.tap("Learn")
    phone.tap("Begin the lesson")
    for step, taps in zip(LESSON_STEPS, LESSON_TAPS, strict=True):
        phone.sees(step.task)
        for label in taps.split("; "):
            phone.tap(label)
    phone.tap("Go on to year II")
    phone.tap("Finish")
    phone.sees("You have played a whole year")
    assert Games(server.data).stamps() == {}


def test_a_better_move_is_found_after_a_wrong_one_and_stays_solved(unhurried, server, phones, stored):
    url, match = stored(NO_CHURCH)
    phone = phones((360, 640))
    phone.page.goto(f"{url}/finale/review")
    phone.sees("Brian won after one move")
    phone.tap("Find the better move")
    phone.tap("Guard Tower")
    phone.sees("That loses about")
    phone.page.reload()
    phone.tap("Church")
    phone.button("Found it!").wait_for()
    phone.tap("Back")
    phone.scroll_to("Year V · Autumn. Ann built the Inn. Solved")
    phone.button("Show the answer").wait_for()
    assert server.saved().entries == match.entries
