import json
import random
from fractions import Fraction as F

import pytest

from companion._cli import main
from companion._content import BOX
from companion._engine import Destroyed, Outcome, Stock, events
from companion._referee import BattlePlan, Forecast, percent
from tests.referee.winters import battle_of, by_brute_force, match_of, random_position
from tests.support.helpers import record, replayed, sample

YEAR_ONE = "start: year 1 phase 7; red has: gold 3, wood 1"


def odds(lines, seat="red", **plan):
    return Forecast.of(match_of(lines)).chances(seat, BattlePlan(**plan))


def check_against_real_play(seed):
    rng = random.Random(seed)
    match = random_position(rng)
    for _step in range(rng.choice([0, 0, 1, 2, 3, 4, 5, 6])):
        onward, question = match.at(len(match.entries)), match.question
        onward.play(rng.choice(list(rng.choice([question, (*question.also_open, question)[0]]).answers())))
        if not battle_of(onward, "red"):
            match = onward
    forecast, seat = Forecast.of(match), rng.choice(match.state.position.order)
    boosts = frozenset(card for card in forecast.boosts(seat) if rng.random() < 0.5)
    recruits = rng.randint(0, forecast.most_recruits(seat, BattlePlan(boosts=boosts)))
    plan = BattlePlan(recruits, rng.choice([None, *forecast.tokens(seat)]), boosts)
    assert forecast.chances(seat, plan) == by_brute_force(match, seat, plan), seed


@pytest.mark.parametrize("seed", range(30))
def test_the_odds_are_those_of_playing_out_every_winter(seed):
    check_against_real_play(seed)


@pytest.mark.long
def test_so_are_they_in_many_more_positions():
    for seed in range(30, 830):
        check_against_real_play(seed)


def test_the_first_year_by_hand():
    # Strengths 2, 2, 3, 3 and 4: the die wins on 4 + 4 + 3 + 3 + 2 faces, and draws on one each.
    assert odds(YEAR_ONE) == (F(16, 30), F(5, 30), F(9, 30))
    assert odds(YEAR_ONE, recruits=1) == (F(21, 30), F(5, 30), F(4, 30))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("reinforce 3", (F(2, 5), F(2, 5), F(1, 5))),
        ("enemy zombies 4", (F(2, 6), F(1, 6), F(3, 6))),
        ("reinforce 1; enemy barbarians 2", (0, 0, 1)),
        # The next battle is that of year II: 3, 4, 4, 5 and 5.
        ("reinforce 6; enemy zombies 4", (F(9, 30), F(5, 30), F(16, 30))),
    ],
)
def test_what_winter_has_shown_is_certain(lines, expected):
    assert odds(f"start: year 1 phase 8; red has: gold 1, wood 1; {lines}") == expected


def test_soldiers_sent_without_a_roll_count_once():
    for phase in (6, 8):
        snow = f"modules: destiny; destiny: heavy-snow; start: year 1 phase {phase}"
        assert odds(snow) == (0, F(2, 5), F(3, 5))


def test_the_stronger_of_two_attacks_in_a_pincer_movement():
    forecast = Forecast.of(match_of(f"modules: destiny; destiny: pincer-movement; {YEAR_ONE}"))
    assert [stake.likelihood * 20 for stake in forecast.stakes("red")] == [1, 1, 5, 5, 8]


def test_a_card_that_a_pincer_movement_rules_out_counts_once_it_is_entered():
    lines = "modules: destiny; destiny: pincer-movement; start: year 2 phase 8; enemy goblins 3"
    assert odds(lines) == (F(3, 6), F(1, 6), F(2, 6))


def test_a_secret_token_counts_as_any_of_those_left():
    lines = "modules: soldier-tokens; start: year 1 phase 8"
    assert odds(lines) == (F(6, 30), F(5, 30), F(19, 30))
    assert odds(lines, token=4) == odds(f"{lines}; red deploy 4") == (F(4, 5), F(1, 5), 0)


def test_there_is_a_row_for_each_soldier_within_the_means():
    def rows(lines, **more):
        return len(Forecast.of(match_of(f"start: year 5 phase 7; {lines}")).by_recruits("red", **more))

    assert rows("red has: gold 5") == 3
    assert rows("red has: gold 5; red owns: guard-tower blacksmith barracks") == 6
    assert (
        rows("modules: rows; red has: gold 1, tokens 3; red owns: makeshift-defenses recruiting-office") == 3
    )
    assert rows("red has: gold 5; blue has: gold 2; red pass") == 1
    # Nine soldiers and a 1 beat the strongest card.
    assert rows("red has: gold 99") == rows("red has: gold 2", beyond_means=True) == 10


def test_light_tracking_knows_no_goods():
    forecast = Forecast.of(match_of("tracking: light; start: year 2 phase 7; red owns: inn"))
    assert forecast.most_recruits("red") is None
    assert [percent(row.win) for row in forecast.by_recruits("red")] == [
        "30%",
        "47%",
        "63%",
        "80%",
        "93%",
        "100%",
    ]
    assert forecast.stakes("red")[0].loss_in_words() == "Inn, 2 wood, 2 stone and 1 VP"
    assert "Goods are not tracked, so losses are as printed." in forecast.assumptions()


def test_the_stakes_are_what_this_player_would_lose():
    forecast = Forecast.of(match_of(f"{YEAR_ONE}; red owns: statue chapel inn"))
    assert [stake.loss_in_words() for stake in forecast.stakes("red")] == [
        "Chapel, any 1 good, 5 VP",
        "Chapel, 1 wood and 6 VP",
        "Chapel, 1 gold and 5 VP",
        "any 2 goods, 1 VP",
        "2 VP",
    ]
    assert forecast.cost("red", BattlePlan(2)) == Stock(gold=3, wood=1)
    assert forecast.stakes("red", BattlePlan(2))[3].loss_in_words() == "1 VP"


def test_the_stakes_are_what_real_defeats_cost():
    defeats = 0
    for seed in range(120):
        rng = random.Random(seed)
        match = random_position(rng)
        stakes = {
            stake.enemies[0].key + str(stake.against): stake for stake in Forecast.of(match).stakes("red")
        }
        before, year = match.state.position.players["red"].stock, match.state.position.year
        while match.question and match.state.position.year == year:
            answers = list(match.question.answers())
            match.play(answers[-1] if match.question.optional else rng.choice(answers[:3]))
        battle, happened = battle_of(match, "red"), match.state.events
        if (
            battle.outcome is Outcome.DEFEAT
            and match.state.setup.scenario is not BOX.scenarios["goblin-valley"]
        ):
            enemy = next(one.enemy for one in happened if hasattr(one, "enemy"))
            if enemy.key + str(battle.against) not in stakes:
                assert match.header.position.destiny.id == "pincer-movement"
                continue
            loss, since = stakes[enemy.key + str(battle.against)].loss, happened[happened.index(battle) :]
            since = since[: [type(one) for one in since].index(events.Disbanded)]
            change = sum((one.change for one in since if one.seat == "red"), Stock())
            assert (change.vp, change.goods) == (loss.change.vp, loss.change.goods + loss.any_goods), (
                seed,
                before,
            )
            assert loss.fallen == [one for one in since if isinstance(one, Destroyed) and one.seat == "red"]
            defeats += 1
    assert defeats >= 10


def test_every_position_of_a_game_has_odds_and_stays_as_it_was():
    whole = replayed(sample("two-players"))
    for played in range(0, len(whole.entries), 3):
        match = whole.at(played)
        before, forecast = match.state.position.copy(), Forecast.of(match)
        forecast.stakes(before.order[0], BattlePlan(1))
        assert [sum(forecast.chances(seat)) for seat in before.order] == [1, 1]
        assert match.state.position == before


def test_only_certainty_is_shown_as_certain():
    assert [percent(F(n, 1000)) for n in (0, 1, 534, 999, 1000)] == ["0%", "1%", "53%", "99%", "100%"]


@pytest.fixture
def command(tmp_path, capsys):
    def run(lines, *options):
        (tmp_path / "game.txt").write_text(record(lines, 2), encoding="utf-8")
        main(["odds", str(tmp_path / "game.txt"), *options])
        return capsys.readouterr().out

    return run


def test_the_command_prints_unrounded_json(command):
    assert json.loads(command(f"{YEAR_ONE}; blue has: soldiers 4", "--json")) == {
        "red": {"win": 16 / 30, "draw": 5 / 30, "lose": 9 / 30},
        "blue": {"win": 1.0, "draw": 0.0, "lose": 0.0},
    }


def test_the_command_explains(command):
    lines = command(YEAR_ONE).splitlines()
    assert "  +2 soldiers: win 87%, draw 10%, lose 3%" in lines
    assert "  Against Zombies 4, a 50% chance to lose: 2 VP" in lines
    fought = command("start: year 1 phase 8; red has: gold 1, wood 1; reinforce 1; enemy barbarians 2")
    assert "This winter's battle has been fought." in fought
    assert "1 against 2. Defeat" in fought


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("start: end", "The game is over"),
        ("tracking: light; start: end", "The game is over"),
        ("red fly", "line 4"),
    ],
)
def test_the_command_says_why_it_has_no_odds(command, lines, message):
    with pytest.raises(SystemExit, match=message):
        command(lines, "--json")
