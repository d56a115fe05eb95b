import random

from companion import Game
from companion._content import BOX
from companion._engine.model import rules
from companion._engine.model.cards import Spot
from companion._engine.model.refusals import rule_behind
from companion._engine.phases.placement import WhichAdvisor
from companion._referee.can_i import Trial, not_now
from tests.referee.winters import match_of
from tests.support.random_play import random_header, random_line

MARKET = BOX.buildings["market"]


def trial(own, white=(), *aids):
    made = Trial.without_a_game(match_of("").header)
    for face in own:
        made.add_die(face, white=False)
    for face in white:
        made.add_die(face, white=True)
    for aid in aids:
        made.toggle(aid)
    return made


def open_to(made):
    return [one.advisor.rank for one in made.verdicts() if one.ways]


def refusal(made, rank):
    found = made.verdicts()[rank - 1].refusal
    return found.reason, rule_behind(found)


def test_aids_widen_the_choice():
    assert open_to(trial([2, 6])) == [2, 6, 8]
    assert open_to(trial([2, 6], (), rules.TOKENS)) == [2, 4, 6, 8, 10]
    assert open_to(trial([6], (), rules.TOKENS, MARKET)) == [5, 6, 7, 8, 9]
    assert open_to(trial([6], (), BOX.buildings["bazaar"])) == [1, 2, 3, 4, 5, 6]
    assert open_to(trial([5], (), rules.TOKENS, BOX.governors["trickster"])) == [5, 6, 7, 8]
    assert open_to(trial([5], (), BOX.governors["politician"])) == [5, 5]


def test_each_refusal_has_its_own_rule():
    made = trial([6, 6, 6], [1], rules.TOKENS, MARKET, BOX.destiny["the-king-is-sick"])
    made.toggle_used(rules.TOKENS)
    made.toggle_used(MARKET)
    made.toggle_taken(Spot(12))
    assert [refusal(made, rank)[1].id for rank in (1, 3, 5, 18)] == [
        *("white-dice", "placing", "market", "the-king-is-sick")
    ]
    assert refusal(made, 9) == (
        "That takes a +2 token, and Ann has already placed one this season.",
        rules.TOKENS,
    )
    assert refusal(made, 12)[0] == "The Duchess is taken by another player. Only the envoy gets in."
    made.toggle(rules.ENVOY)
    assert [way.aids for way in made.verdicts()[11].ways] == [(rules.ENVOY,)]


def test_freeing_an_advisor_does_not_give_the_token_back():
    played = "red roll 1 2 3; blue roll 6 6 6; red place 3 with 1 token"
    match = match_of(f"start: year 1 phase 2; red has: tokens 2; neutral 6 6 5 / 6 6; {played}")
    made = Trial.of(match, "red")
    assert open_to(made) == [2, 5]
    made.toggle_taken(Spot(3))
    assert open_to(made) == [2, 3, 5]
    assert len(match.state.position.court) == 3
    assert not_now(match, "red").reason.startswith("It is not Ann's turn")
    assert not_now(match, "blue") is None


def test_in_random_games_it_lists_just_what_the_game_accepts():
    turns = 0
    for seed in range(4):
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        while (question := played._match.question) and len(played._match.entries) < 200:
            if isinstance(question, WhichAdvisor):
                verdicts = Trial.of(played._match, question.player.seat).verdicts()
                assert {str(way.place) for one in verdicts for way in one.ways} == set(played.options()[:-1])
                assert all(bool(one.ways) != bool(one.refusal) for one in verdicts)
                turns += 1
            played.play(random_line(played, rng))
    assert turns > 100
