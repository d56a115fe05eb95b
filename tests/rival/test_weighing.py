from random import Random

import pytest

from companion._engine import SEATS
from companion._rival import DecisionKind, review_game
from tests.support.helpers import alone, engine, game, play, read_entry, season
from tools.rival import habits, reasons
from tools.rival.games import new_game, play_out
from tools.rival.truth import BLUNDERS, with_a_blunder


@pytest.mark.parametrize("blunder", BLUNDERS)
def test_a_planted_blunder_is_among_the_players_two_worst_moments(blunder):
    match, entry, seat = next(filter(None, (with_a_blunder(blunder, Random(seed)) for seed in range(9))))
    assert entry in [one.entry for one in review_game(match).mistakes if one.seat == seat][:2]


@pytest.mark.parametrize(
    "kind",
    [
        DecisionKind.BUILDING,
        DecisionKind.RECRUITING,
        *(
            pytest.param(one, marks=pytest.mark.long)
            for one in (DecisionKind.PLACING, DecisionKind.CHOOSING, DecisionKind.POWERS)
        ),
    ],
)
def test_a_rival_that_answers_one_kind_of_question_at_random_gets_that_habit(kind):
    games = (habits.careless_game(kind, Random(seed), players=2, level="strong") for seed in range(40))
    assert next(one for one in (habits.named(kind, match) for match in games) if one is not None)


@pytest.mark.parametrize(
    ("box", "seed"),
    [
        ("modules", 0),
        *(
            pytest.param(box, n, marks=pytest.mark.long)
            for n in (1, 2, 3)
            for box in ("base", "modules", "mixed")
        ),
    ],
)
def test_the_engine_bears_out_the_reasons(box, seed):
    source = Random(seed)
    match = play_out(new_game(source, box, 3), dict.fromkeys(SEATS, "easy"), source)
    checked = dict(reasons.check(match, source, 0.2))
    assert len(checked) > 15 and {answer: wrong for answer, wrong in checked.items() if wrong} == {}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("brings 2 gold", "brings 3 gold"),
        ("It takes a +2 token.", ""),
        ("for: Statue", "for: Cathedral"),
        ("Jester (1)", "Queen (17)"),
    ],
)
def test_the_check_of_reasons_notices_an_untruth(true, false):
    match, answer = engine(season("red has: tokens 1", red="1 2 4")), read_entry("red place 8 with 2 4 token")
    said = [
        "It brings 2 gold.",
        "It takes a +2 token.",
        "The other dice can go to: Jester (1).",
        "This season it pays for: Statue.",
    ]
    assert not reasons.untruths(match, match.question, answer, said)
    said = [one.replace(true, false) for one in said]
    assert reasons.untruths(match, match.question, answer, said)


def test_a_decision_is_judged_alike_whatever_came_of_it():
    start = "start: year 5 phase 7; red owns: statue chapel; red has: gold 8, soldiers 3; red pass"
    lucky, unlucky = (
        review_game(engine(game(f"{start}; reinforce {die}; enemy barbarians 8"))) for die in (6, 1)
    )
    assert lucky.mistakes == unlucky.mistakes
    assert lucky.mistakes[0].better.startswith("red recruit") and lucky.mistakes[0].loss > 2


def test_a_reroll_is_judged_by_the_decision():
    found = [season("red owns: statue chapel", red="1 1 2") for _each in range(3)]
    for played, line in zip(found, ["reroll chapel 1 1 1", "reroll chapel 6 6 5", "pass"], strict=True):
        played.play(f"red {line}")
    assert [len(review_game(engine(played)).mistakes) for played in found] == [0, 0, 1]


def as_it_begins(header):
    """The review's expected scores and chances for a joined game of two."""
    return review_game(engine(game(header, players=2))).milestones[0]


def test_a_lead_counts_for_more_as_the_end_nears():
    def chances(year, modules=""):
        header = f"modules: {modules}; start: year {year} phase 1; red has: vp 24; blue has: vp 20"
        return as_it_begins(header).chances

    wild, early, late = chances(2, "rows tiles"), chances(2), chances(5)
    assert 0.5 < wild["red"] < early["red"] < late["red"] < 1 and sum(late.values()) == pytest.approx(1)


def test_a_doubtful_last_battle_leaves_a_chance_to_whoever_is_behind():
    def chance_five_points_behind(soldiers):
        header = "start: year 5 phase 7; blue has: vp 40, gold 2, soldiers 12"
        header += f"; red has: gold 1, soldiers {soldiers}"
        scores = as_it_begins(header).scores
        return as_it_begins(f"{header}, vp {round(scores['blue'] - scores['red']) - 5}").chances["red"]

    assert chance_five_points_behind(12) < 0.02 < 0.08 < chance_five_points_behind(4)


def test_whoever_peeked_may_recruit_for_the_enemy_that_they_saw():
    def mistakes(advisor):
        header = "start: year 5 phase 6; red owns: statue chapel church; red has: gold 4, soldiers 4"
        dice = "red roll 4 5 6; blue roll 6 6 6; green roll 6 6 6"
        played = alone(game(f"{header}; {dice}"), f"red place {advisor}; red pass")
        found = review_game(engine(play(played, "red pass; reinforce 3; enemy barbarians 7"))).mistakes
        return [one.better for one in found if " recruit " in one.better]

    assert mistakes("5 with 5") and not mistakes("10 with 4 6")
