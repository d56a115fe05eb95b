"""Who may enter what, and which answers are stale, with no screen at all."""

from collections import Counter

import pytest

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._session import (
    Accepted,
    Actor,
    Batch,
    ChanceSource,
    Redo,
    Refused,
    Rewrite,
    Stale,
    Undo,
    open_session,
)
from companion._storage import Games
from tests.support.helpers import record

HOST = Actor()
RECRUITING = "start: year 1 phase 7; red has: gold 2; blue has: gold 2"


class Seated(Actor):
    guest, seat = True, None

    def __init__(self, seat):
        self.seat = seat


@pytest.fixture
def opened(tmp_path):
    games = Games(tmp_path)
    return lambda lines: open_session(games, games.add(read_record(record(lines), BOX)).id)


def submit(session, actor, command, revision=None):
    command = read_entry(command) if isinstance(command, str) else command
    return type(session.submit(actor, session.revision if revision is None else revision, command))


def test_an_answer_outlasts_a_neighbours_but_no_other_change(opened):
    session = opened("start: year 1 phase 2")
    assert submit(session, HOST, "red roll 1 2 3", 0) is Accepted
    assert submit(session, HOST, "blue roll 1 2 3", 0) is Accepted
    assert submit(session, HOST, "red adjust gold +1", 0) is Stale
    assert submit(session, HOST, Undo(), 1) is Stale
    assert submit(session, HOST, "red adjust gold +1") is Accepted
    assert submit(session, HOST, "green roll 1 2 3", 2) is Stale
    assert len(session.match.entries) == 3


def test_an_answer_is_stale_when_its_question_comes_round_again(opened):
    session = opened(RECRUITING)
    assert [submit(session, HOST, command) for command in ("red pass", Undo())] == [Accepted] * 2
    assert submit(session, HOST, "red pass", 0) is Stale


def test_a_refusal_names_its_rule_and_changes_nothing(opened):
    session = opened(RECRUITING)
    outcome = session.submit(HOST, 0, read_entry("red recruit wood wood"))
    assert (outcome.refusal.rule, session.revision, session.match.entries) == ("Recruiting", 0, [])


@pytest.mark.parametrize(
    "command",
    [
        "red pass",
        "blue adjust vp +1",
        "goto end",
        Redo(),
        Rewrite(read_record(record(RECRUITING).replace("Ann", "X"), BOX)),
    ],
)
@pytest.mark.parametrize("seat", ["blue", None])
def test_a_guest_only_answers_their_own_question(opened, seat, command):
    session = opened(RECRUITING)
    assert submit(session, Seated(seat), command) is Refused and session.revision == 0
    assert submit(session, HOST, command) is Accepted


def test_what_a_guest_entered_for_the_table_only_they_and_the_host_take_back(opened):
    session, ann, brian = opened("start: year 1 phase 8"), Seated("red"), Seated("blue")
    assert submit(session, ann, "reinforce 3") is Accepted
    assert [session.can_undo(actor) for actor in (ann, brian, HOST)] == [True, False, True]
    assert submit(session, brian, Undo()) is Refused


def batch(*lines):
    return Batch(tuple(map(read_entry, lines)))


def test_a_batch_is_one_step_for_undo_and_redo(opened):
    session = opened("start: year 1 phase 2; red roll 1 2 3")
    assert submit(session, HOST, batch("blue roll 1 1 2", "green roll 4 5 6")) is Accepted
    counts = [len(session.match.entries)]
    for command in (Undo(), Redo()):
        submit(session, HOST, command)
        counts.append(len(session.match.entries))
    assert counts == [3, 1, 3]


def test_a_batch_is_refused_whole_and_names_the_entry_at_fault(opened):
    session = opened("start: year 1 phase 2")
    outcome = session.submit(HOST, 0, batch("red roll 1 2 3", "blue roll 1 2", "green roll 4 5 6"))
    assert (str(outcome.entry), session.revision, session.match.entries) == ("blue roll 1 2", 0, [])


def test_a_guest_neither_sends_nor_takes_back_a_batch_with_anothers_entry(opened):
    session, both = opened("start: year 1 phase 2"), batch("red roll 1 2 3", "blue roll 1 1 2")
    assert submit(session, Seated("blue"), both) is Refused
    assert submit(session, HOST, both) is Accepted
    assert submit(session, Seated("blue"), Undo()) is Refused


def test_a_change_in_the_file_makes_a_command_stale(opened, tmp_path):
    session = opened(RECRUITING)
    assert submit(open_session(Games(tmp_path), session.id), HOST, "red recruit gold gold") is Accepted
    assert submit(session, HOST, "red pass") is Stale
    assert (session.author, [*map(str, session.match.entries)]) == (None, ["red recruit gold gold"])


def test_the_kings_die_is_fair():
    match = read_record(record("start: year 1 phase 8"), BOX)
    faces = Counter(ChanceSource(str(seed)).roll(match, match.question.chance())[0] for seed in range(600))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and all(70 < count < 130 for count in faces.values())
