"""The review and a what-if at a shared table."""

import asyncio

from tests.history.review.conftest import LAST_AUTUMN, endless
from tests.history.review.test_screens import wait_for

ALL_BUT_THE_ENEMY = LAST_AUTUMN.removesuffix("enemy demons 9")


def finished(company):
    game = company.open(ALL_BUT_THE_ENEMY)
    (phone,) = company.sit("blue")
    company.host.tap("Demons 9")
    return f"/game/{game}", phone


def test_a_phone_is_served_while_the_host_waits_for_a_review(company, set_reviewer):
    set_reviewer(endless)
    game, phone = finished(company)
    company.host.go(f"{game}/finale/review")
    company.host.do(lambda: asyncio.sleep(0.05))
    phone.tap("Count up the scores")
    assert "Skip" in phone.buttons() and company.host.sees("Weighing every move")


def test_a_phone_finds_the_better_move_and_changes_nothing(company):
    game, phone = finished(company)
    phone.go(f"{game}/finale/review")
    wait_for(phone, "Check the odds before winter")
    before = company.lines()
    phone.taps("Year V · Recruiting. Brian held", *["Pay 1 gold"] * 10, "Recruit 5")
    assert phone.sees("Found it!") and "Practise from here" not in phone.buttons()
    phone.tap("Back")
    assert phone.sees("recruited nobody. Solved") and company.lines() == before
    company.host.go(f"{game}/finale/review")
    assert not company.host.still_sees("Solved")


def test_a_phone_stays_out_of_a_what_if(company):
    game, phone = finished(company)
    phone.go(f"{game}/finale/review")
    wait_for(phone, "Brian held 11 goods")
    before = company.lines()
    company.host.go(f"{game}/mend/at/6")
    company.host.taps("What if", "Pay 1 gold", "Pay 1 gold", "Recruit 1")
    assert company.lines() == before and phone.sees("Brian held 11 goods")
    phone.go(company.host.page.route)
    assert "Skip the wait" not in phone.buttons() and company.room.session.id in game
