"""The "Can I?" calculator agrees with the game."""

import random

from companion import Game
from companion._engine import WhichAdvisor
from companion._referee import DiceCheck
from tests.support.helpers import read_entry, replayed
from tests.support.random_play import random_header, random_line


def test_in_random_games_it_lists_just_what_the_game_accepts():
    turns = 0
    for seed in range(4):
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        match = replayed(played.record())
        while (question := match.question) and len(match.entries) < 200:
            if isinstance(question, WhichAdvisor):
                answers = DiceCheck.of(match.state, question.player.seat).answers()
                assert {str(way.place) for one in answers for way in one.placings} == set(
                    played.options()[:-1]
                )
                assert all(bool(one.placings) != bool(one.refusal) for one in answers)
                turns += 1
            played.play(line := random_line(played, rng))
            match.play(read_entry(line))
    assert turns > 100
