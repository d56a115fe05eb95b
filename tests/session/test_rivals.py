"""Rivals in a session, with no screen and no clock."""

import random

import pytest

from companion._content import BOX
from companion._engine import Deploy, Roll, reopened, rivals_behind
from companion._record import read_entry, read_record, write_record
from companion._rival import decide, suggest
from companion._session import Accepted, ChanceSource, Redo, Refused, Session, Undo, open_session
from companion._storage import Games, UndoableGame
from tests.session.test_session import HOST, Seated, submit
from tests.support.helpers import record
from tests.support.random_play import random_header

SOLO = "blue rival: normal; green rival: easy"
SPRING = f"{SOLO}; start: year 1 phase 2"
BY_HAND = "blue rival: normal table-dice; start: year 1 phase 2"


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path)


@pytest.fixture
def opened(games):
    def open_(lines, **more):
        return open_session(games, games.add(read_record(record(lines), BOX)).id, **more)

    return open_


def play(session, *commands):
    """Each is followed by all the moves that rivals then have. Gives the record's lines."""
    for command in (None, *commands):
        assert command is None or submit(session, HOST, command) is Accepted, command
        while session.rival_due:
            session.make_own_move()
            assert not session.own_move_failed
    return [str(entry) for entry in session.match.entries]


def rolls(session):
    return [entry for entry in session.match.entries if isinstance(entry, Roll) and entry.seat != "red"]


def test_rivals_answer_after_the_people_and_each_move_is_saved(opened, games):
    session = opened(SPRING)
    assert play(session) == [] and [player.seat for player in session.awaited] == ["red"]
    lines = play(session, "red roll 6 6 6")
    assert [line.split()[:2] for line in lines[1:3]] == [["blue", "roll"], ["green", "roll"]]
    assert session.match.question.player.seat == "red"
    assert games.read(session.id).entries == lines


def test_no_undo_restart_or_other_move_brings_other_dice(opened, games):
    session = opened(SPRING)
    play(session, "red roll 6 6 6")
    first = rolls(session)
    play(session, Undo(), "blue adjust gold +2", "red roll 1 1 2")
    assert rolls(session) == first
    submit(session, HOST, Undo())
    again = open_session(Games(games.folder), session.id)
    play(again, "red roll 2 3 4")
    assert rolls(again) == first
    others = [opened(SPRING) for _game in range(4)]
    assert len({str(play(other, "red roll 6 6 6")[1:3]) for other in others}) > 1


def test_undo_goes_back_to_the_last_entry_by_a_person_and_redo_brings_all_back(opened):
    session = opened(SPRING)
    rolled = play(session, "red roll 6 6 6")
    placed = play(session, "red pass")
    assert play(session, Undo()) == rolled
    assert play(session, Undo()) == [] and not session.can_undo(HOST)
    for lines in (rolled, placed):
        submit(session, HOST, Redo())
        assert [*map(str, session.match.entries)] == lines


def test_there_is_nothing_to_undo_while_only_rivals_have_moved(opened):
    session = opened(
        f"{SOLO}; order: blue red green; start: year 1 phase 7; red has: gold 2; blue has: gold 2"
    )
    lines = play(session)
    assert len(lines) == 1 and not session.can_undo(HOST)
    assert play(session, Undo()) == lines


def test_a_guest_takes_back_their_answer_although_rivals_have_moved_since(opened):
    session = opened("green rival: easy; start: year 1 phase 2")
    play(session, "blue roll 1 1 1", "red roll 1 1 2")
    assert submit(session, Seated("blue"), Undo()) is Refused
    assert submit(session, Seated("red"), Undo()) is Accepted
    assert play(session) == ["blue roll 1 1 1"]


@pytest.mark.parametrize(
    "line", ["blue roll 1 2 3", "overrule blue roll 1 2", "light", "red visits 3", "court"]
)
def test_nobody_answers_for_a_rival_or_stops_entering_the_dice(opened, line):
    assert submit(opened(SPRING), HOST, line) is Refused


def test_a_seat_is_handed_over_and_taken_back_in_mid_turn(opened):
    session = opened("start: year 1 phase 2; red roll 1 1 2; blue roll 3 4 5; green roll 6 6 6")
    assert submit(session, Seated("red"), "red rival strong") is Refused
    assert play(session, "red rival strong")[-1].startswith("red place")
    play(session, "red rival off")
    assert session.match.state.position.rivals() == []
    assert play(session, Undo(), Undo())[-1] == "green roll 6 6 6"
    assert [player.seat for player in session.awaited] == ["red"]


def test_the_table_rolls_what_a_rival_has_decided_to_reroll(opened):
    def rerolls(match, *more):
        ways = getattr(match.question, "decisions", list)()
        return ways[0].chance() if ways else decide(match, *more)

    session = opened(f"{BY_HAND}; blue owns: statue", mind=rerolls)
    assert [player.seat for player in session.awaited] == ["red", "blue", "green"]
    play(session, "red roll 1 1 1", "blue roll 2 2 2", "green roll 6 6 6")
    assert str(session.reroll.thrown) == "2"
    assert submit(session, HOST, "blue pass") is Refused
    play(session, "blue reroll statue 2 2 6")
    assert play(session, Undo())[-1] == "green roll 6 6 6" and session.reroll
    assert play(session, Undo())[-1] == "blue roll 2 2 2"


def test_a_rivals_soldier_token_comes_last_and_is_chosen_blind(opened):
    seen = []

    def watched(match, *more):
        seen.append([entry for entry in match.entries if isinstance(entry, Deploy)])
        return decide(match, *more)

    session = opened(f"{SOLO}; modules: soldier-tokens; start: year 1 phase 8", mind=watched)
    assert play(session) == [] and seen == []
    first = play(session, "red deploy 0")
    assert [line.split()[:2] for line in first] == [[seat, "deploy"] for seat in ("red", "blue", "green")]
    assert play(session, Undo(), "red deploy 4")[1:] == first[1:]
    assert seen == [[]] * 4


def test_after_a_mend_a_rival_keeps_the_moves_that_hold_and_makes_the_others_anew(opened):
    session = opened(
        "blue rival: normal; start: year 1 phase 2; red roll 1 1 2; green roll 6 6 6; blue roll 2 3 4;"
        "red place 1 with 1; blue place 2 with 2; green pass; red pass; blue place 7 with 3 4"
    )
    revision = reopened(session.match, 3).reenter(read_entry("red place 2 with 2"))
    assert str(revision.pending[0].entry) == "blue place 2 with 2"
    mended = session.rivals.mend(revision)
    lines = [*map(str, mended.match.entries)]
    assert not mended.conflict and "blue place 2 with 2" not in lines
    assert lines[2:7] == [
        "blue roll 2 3 4",
        "red place 2 with 2",
        "blue place 7 with 3 4",
        "green pass",
        "red pass",
    ]


def test_a_mind_that_fails_is_reported_and_its_seat_can_be_taken_back(opened, caplog):
    placing = f"{SPRING}; red roll 6 6 6; blue roll 1 2 3; green roll 4 5 6"
    session = opened(placing, mind=lambda _match, seat, *_more: read_entry(f"{seat} build inn"))
    session.make_own_move()
    assert session.own_move_failed and "blue build inn" in caplog.text
    submit(session, HOST, "blue rival off")
    assert not session.own_move_failed and submit(session, HOST, "blue pass") is Accepted


def test_two_sessions_on_one_file_make_each_move_once(opened, games):
    one = opened(SPRING)
    submit(one, HOST, "red roll 6 6 6")
    other = open_session(Games(games.folder), one.id)
    for _move in range(6):
        one.make_own_move()
        other.make_own_move()
    assert write_record(one.match) == write_record(other.match) and len(rolls(one)) == 2


def test_a_session_without_a_store_plays_with_the_dice_of_its_source_of_chance():
    def dice(seed):
        session = Session("unstored", UndoableGame(read_record(record(SPRING), BOX)), ChanceSource(seed))
        play(session, "red roll 6 6 6")
        return rolls(session)

    assert dice("a") == dice("a") != dice("b")


def test_hints_need_the_tables_leave(opened):
    assert submit(opened(SPRING), HOST, "red hint") is Refused
    session = opened("hints: yes; start: year 1 phase 1")
    assert submit(session, Seated("red"), "blue hint") is Refused
    assert submit(session, Seated("red"), "red hint") is Accepted
    assert submit(session, Seated("blue"), "blue take gold", 0) is Accepted


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 40))])
def test_games_with_any_modules_end_through_undos_and_mends(seed):
    chance = random.Random(seed)
    match = read_record(random_header(chance), BOX)
    session = Session("unstored", UndoableGame(match), ChanceSource(str(seed)))
    _person, *others = match.state.position.players
    play(session, *(f"{seat} rival easy" + " table-dice" * (seed % 3 == 1) for seat in others))
    while session.match.question:
        match, before = session.match, play(session)
        seat = session.awaited[0].seat if session.awaited else None
        entry = (
            session.reroll.chance().sample(chance) if session.reroll else suggest(match, seat, "easy", chance)
        )
        after = play(session, entry)
        if chance.random() < 0.1:
            assert play(session, Undo()) == before
            assert play(session, chance.choice([Redo(), entry])) == after

    match = session.match
    peoples = [index for index, rival in enumerate(rivals_behind(match.header, match.entries)) if not rival]
    for index in chance.sample(peoples[len(others) :], 3):
        revision = reopened(match, index)
        if answers := [*revision.match.question.answers()]:
            mended = session.rivals.mend(revision.reenter(chance.choice(answers)))
            asked = mended.match.question.players if mended.conflict and mended.match.question else ()
            left_to_a_rival = asked and all(one.rival and not one.rival.table_dice for one in asked)
            assert not left_to_a_rival or mended.pending[0].is_due(mended.match)
