"""The forecast, against what the game then does."""

import pytest

from companion._engine import EndEarly, Phase
from companion._referee import Gift, enemy_range, has_peeked, next_favour, scores_now
from tests.support.games import all_modules
from tests.support.helpers import ROW_B, alone, engine, game, season


@pytest.mark.parametrize(
    ("lines", "span"),
    [
        ("start: year 5 phase 6", (7, 9)),
        ("modules: destiny; start: year 5 phase 6; destiny: fierce-enemies", (8, 10)),
        ("modules: destiny; start: year 2 phase 6; destiny: pincer-movement", (4, 5)),
        ("start: year 1 phase 8; enemy orcs 3", (3, 3)),
    ],
)
def test_the_enemys_range_counts_the_cards_in_force(lines, span):
    assert enemy_range(engine(game(lines)).state) == span


@pytest.mark.parametrize(
    ("lines", "favour"),
    [
        ("", (Phase.REWARD, Gift.POINTS, ("red", "blue", "green"))),
        ("start: year 1 phase 2; blue owns: inn", (Phase.REWARD, Gift.POINTS, ("blue",))),
        ("start: year 1 phase 4; blue owns: inn; red has: gold 1", (Phase.ENVOY, Gift.ENVOY, ("green",))),
        ("start: year 1 phase 4", (Phase.ENVOY, Gift.ENVOY, ())),
        ("start: year 1 phase 6; blue owns: inn; red has: gold 1", (Phase.AID, Gift.WHITE_DIE, ("green",))),
        ("start: year 1 phase 6; blue owns: inn", (Phase.AID, Gift.GOOD, ("red", "green"))),
        (
            "tracking: light; start: year 1 phase 4; blue owns: inn",
            (Phase.ENVOY, Gift.UNDECIDED, ("red", "green")),
        ),
        ("start: year 5 phase 6", None),
    ],
)
def test_who_stands_to_get_the_next_favour(lines, favour):
    assert next_favour(engine(game(lines))) == favour


def test_the_score_is_that_of_a_game_that_is_ended_now():
    match = engine(all_modules(4))
    for played in range(0, len(match.entries), 17):
        now = match.at(played)
        before, scores = now.state.position.copy(), scores_now(now.state)
        next_favour(now)
        assert now.state.position == before
        now.play(EndEarly())
        assert scores == {seat: (one.stock.vp, False) for seat, one in now.state.position.players.items()}


def test_goods_that_are_not_tracked_leave_a_score_open():
    state = engine(game(f"tracking: light; start: year 5 phase 6; red owns: {ROW_B}; red has: vp 20")).state
    assert scores_now(state)["red"] == (20, True) and scores_now(state)["blue"] == (0, False)


def test_a_peek_lasts_for_its_year():
    played = alone(season(red="4 6 6", phase=6), "red place 10 with 4 6; red pass")
    assert has_peeked(engine(played), "red") and not has_peeked(engine(played), "blue")
    for line in ("reinforce 3", "enemy orcs 3"):
        played.play(line)
    assert not has_peeked(engine(played), "red")
