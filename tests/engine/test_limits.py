"""Huge counts and long runs of corrections, and the limits on strips."""

import pytest

from companion import Game
from companion._engine import against_strip
from tests.support.helpers import calls, counts, game, play, player, record

RICH = "start: year 1 phase 7; red has: gold {0}, wood {0}, stone {0}"


def test_every_payment_is_listed_for_twenty_of_each_good():
    assert len(game(RICH.format(20) + "; red owns: guard-tower blacksmith barracks").options()) == 21**3


def test_a_fortune_lists_the_smallest_payments_and_may_make_any():
    played = game(RICH.format(999))
    options = played.options()
    assert (len(options), options[0], options[-1]) == (10_000 + 1, "red recruit gold gold", "red pass")
    played.play("red recruit" + " gold" * 999 + " wood" * 999 + " stone" * 998)
    assert counts(played) == {"stone": 1, "soldiers": 1498}


ENDED = "start: end; red owns: statue chapel church cathedral; red has: gold 5"


@pytest.mark.parametrize(
    ("header", "lines"),
    [
        (ENDED, "red adjust gold +2; red adjust gold -2"),
        (f"tracking: light; {ENDED}", "red points +1; red points -1"),
        ("start: year 1 phase 2", "red adjust gold +2; red adjust gold -2"),
        ("start: year 1 phase 8; reinforce 1", "red add inn; red remove inn"),
        (RICH.format(2) + "; blue has: gold 2", "order blue red green; order red blue green"),
        ("start: year 1 phase 2", "goto year 1 phase 7; overrule red recruit gold gold"),
        ("start: year 1 phase 2", "court; full"),
        (ENDED, "goto year 5 phase 2; goto end"),
        # Blue and Green are level, so the end waits for their goods.
        (f"tracking: light; {ENDED}; blue has: vp 1; blue points -1", "goto end"),
    ],
)
def test_a_line_costs_the_same_after_a_long_run_of_corrections(header, lines):
    played = game(header)

    def once_more():
        play(played, lines).undo()
        played.copy().play(lines.split(";")[-1])
        played.play(lines.split(";")[-1])

    once_more()
    early = calls(once_more)
    for _round in range(200):
        play(played, lines)
    assert calls(once_more) <= early


def test_corrections_after_the_end_are_scored_and_a_goto_takes_the_sum_back():
    played = game(f"{ENDED}; red adjust gold +4; red adjust gold -2")
    assert player(played)["vp"] == 3
    assert player(play(played, "goto year 5 phase 2"))["vp"] == 0


def test_two_strips_each_and_two_of_each_strip():
    assert against_strip("B", "Ann", "C", "CB") is None
    assert against_strip("B", "Ann", "CD", "CD").reason == "Ann already has two strips."
    assert against_strip("B", "Ann", "", "BB").reason == "Both copies of strip B are taken."


def test_a_record_with_more_strips_still_opens():
    strips = ["red strips: B C D", "blue strips: B", "green strips: B"]
    assert set(strips) < set(
        Game.from_record(record(";".join(["modules: strips", *strips]))).record().splitlines()
    )
