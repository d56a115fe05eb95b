"""Learn in real Chromium, on the smallest phone."""

from companion._rulebook.lesson import BEATS
from companion._storage.games import Games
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
