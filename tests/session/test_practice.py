"""Practice and the what-if, with no screen and no clock."""

import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from companion._content import BOX
from companion._engine import Deploy, Reveal, Roll, Throw
from companion._history import read_archive, results_csv
from companion._record import read_entry, read_record
from companion._rival import decide, suggest
from companion._session import (
    Accepted,
    Actor,
    Redo,
    Refused,
    Rewrite,
    Undo,
    allows_a_what_if,
    open_session,
    reroll_behind,
    save_what_if,
)
from companion._storage import Games, LastPractice, load_settings
from companion._storage.exchange import back_up, exported_record, import_games, read_file
from companion._story import sentence
from tests.history.review.conftest import LAST_AUTUMN
from tests.support.by_court import by_court
from tests.support.helpers import engine, record, sample
from tests.support.random_play import play_out, random_header

ALONE = "practice: yes; blue rival: easy farmer; green rival: easy warlord"
# Ann can reach the General, whom Brian has already.
PEEKS = (
    f"{ALONE}; start: year 1 phase 6; red has: envoy, gold 2; blue has: gold 4; green has: gold 4;"
    "red roll 4 6 6; blue roll 1 4 5; green roll 6 6 6; blue place 10 with 1 4 5"
)


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path / "here")


def started(games, lines, seed="fixed", **more):
    game = games.add(read_record(record(lines), BOX), seed=seed)
    return settled(open_session(games, game.id, **more))


def settled(session):
    while session.app_is_due:
        session.make_own_move()
        assert not session.own_move_failed
    return session


def play(session, *commands):
    """Each is followed by the app's moves. Gives the record's lines."""
    for command in commands:
        assert isinstance(submit(session, command), Accepted), command
        settled(session)
    return [*map(str, session.match.entries)]


def submit(session, command):
    return session.submit(Actor(), session.revision, read_entry(command) if type(command) is str else command)


def finish(session, *, passing=False):
    """Only one seat is ever asked, and never for dice or cards."""
    while question := settled(session).match.question:
        (player,) = session.awaited
        assert not question.chance()
        answer = decide(session.match, player.seat, "easy", Random(0))
        if isinstance(answer, Throw):
            answer = session.rerolled(reroll_behind(question, answer))
        play(session, f"{player.seat} pass" if passing and question.optional else answer)
    return session.match


def dealt(match):
    """All that fell to chance, but for rerolls and for white dice, whose number depends on the play."""
    table = ("enemy", "reinforce", "destiny", "tile")
    return Counter(
        (entry.seat, entry.dice.own) if isinstance(entry, Roll) else str(entry)
        for entry in match.entries
        if isinstance(entry, Roll) or str(entry).startswith(table)
    )


def test_other_moves_bring_the_same_dice_and_cards_and_another_game_others(games):
    lines = f"{ALONE}; modules: tiles; start: year 4 phase 6"
    played, passed = finish(started(games, lines)), finish(started(games, lines), passing=True)
    assert played.entries != passed.entries and dealt(played) == dealt(passed)
    assert dealt(played).total() > 4 * 3 + 2 + 2  # rolls, enemies, the King's dice, and tiles
    fresh = [games.add(read_record(record(lines), BOX)).id for _game in range(3)]
    assert len({str(play(settled(open_session(games, one)))) for one in fresh}) > 1


def test_undo_and_a_restart_bring_the_same_winter(games):
    session = started(games, f"{ALONE}; modules: destiny; start: year 1 phase 7; red has: gold 2", seed="")
    before, after = play(session), play(session, "red pass")
    assert any(line.startswith("enemy") for line in after)
    assert play(session, Undo()) == before and not session.can_undo(Actor())
    assert play(open_session(Games(games.folder), session.id), "red pass") == after
    again = open_session(games, session.id)
    assert play(again, Undo(), Redo()) == after and not again.reshuffled


@pytest.mark.parametrize("seed", "abcdef")
def test_a_peek_shows_the_card_that_comes_and_only_to_those_who_peeked(games, seed):
    told = {}

    def mind(match, seat, level, source, character, seen):
        told.setdefault((match.state.position.year, seat, character), set()).add(seen)
        return decide(match, seat, level, source, character, seen)

    session = started(games, f"{PEEKS}; red place 10 with 4 6 envoy; green pass; red pass", seed, mind=mind)
    seen = session.seen_by("red")
    assert seen and not session.seen_by("green") and "enemy" not in games.read(session.id).record
    while session.match.state.position.year == 1:
        play(session, suggest(session.match, "red", "easy", Random(0)))
    assert Reveal(seen.id, seen.strength) in session.match.entries and not session.seen_by("red")
    assert told[1, "green", "warlord"] == {None} and told[1, "blue", "farmer"] == {seen}


def test_at_a_real_board_a_rival_leaves_the_card_alone():
    match = read_record(record(f"{PEEKS}; red pass; green pass".replace("practice: yes;", "")), BOX)
    told = [sentence(event, match.state.position) for event in match.state.events]
    assert "Brian is a rival, and leaves the enemy card alone (General)" in told
    assert not any("peek" in line for line in told)


def test_the_rivals_tokens_exist_only_once_the_person_has_chosen_and_do_not_depend_on_it(games):
    session = started(games, f"{ALONE}; modules: soldier-tokens; start: year 1 phase 8")
    assert play(session) == []
    tokens = []
    for token in (0, 4):
        play(session, f"red deploy {token}")
        tokens.append([one for one in session.match.entries if isinstance(one, Deploy) and one.seat != "red"])
        while session.can_undo(Actor()):
            play(session, Undo())
    assert len(tokens[0]) == 2 and tokens[0] == tokens[1]


def test_a_reroll_is_the_apps_and_the_same_after_an_undo(games):
    rolled = "start: year 1 phase 2; red owns: statue; red roll 2 2 2; blue roll 1 2 3; green roll 1 2 4"
    session = started(games, f"{ALONE}; {rolled}")
    (choice,) = session.match.question.decisions()
    due = session.rerolled(choice)
    for other in {entry for entry, _ways in choice.chance().outcomes()} - {due}:
        assert isinstance(submit(session, other), Refused)
    play(session, due, Undo())
    assert session.rerolled(choice) == due


@pytest.mark.parametrize(
    "line",
    [
        *("red adjust gold +2", "red add inn", "blue rival off", "red rival easy", "light", "court"),
        *("red visits 10", "overrule red place 17 with 4 6 6", "red roll 6 6 6", "enemy goblins 2"),
        *("goto year 1 phase 8", "green pass"),
    ],
)
def test_no_correction_is_a_way_to_peek_or_to_roll_again(games, line):
    session = started(games, PEEKS)
    before = play(session)
    assert isinstance(submit(session, line), Refused) and play(session) == before


def test_no_mend_either_and_no_dice_of_ones_own(games):
    session = open_session(games, games.add(read_record(record(f"{ALONE}; start: year 1 phase 2"), BOX)).id)
    assert isinstance(submit(session, "red roll 6 6 6"), Refused)
    settled(session)
    assert isinstance(submit(session, Rewrite(session.match.at(0))), Refused)


def exports(games, session):
    return back_up(games).encoded(), exported_record(games.read(session.id)).encode()


@pytest.mark.parametrize("kind", [0, 1], ids=["backup", "record"])
def test_no_export_holds_the_seed_and_no_import_replaces_it(games, tmp_path, kind):
    session = started(games, f"{ALONE}; start: year 1 phase 7; red has: gold 2", seed="")
    seed, file = games.read(session.id).seed, exports(games, session)[kind]
    assert len(seed) == 32 and seed.encode() not in file

    there = Games(tmp_path / "there")
    import_games(there, read_file(file))
    elsewhere = open_session(there, session.id)
    assert elsewhere.reshuffled and there.read(session.id).seed not in ("", seed)
    assert not open_session(there, session.id).reshuffled and there.current() is None
    went_on = play(settled(elsewhere), "red pass")

    import_games(games, read_file(exports(there, elsewhere)[kind]))
    back = open_session(games, session.id)
    assert games.read(session.id).seed == seed and not back.reshuffled and play(back) == went_on
    while back.can_undo(Actor()):
        play(back, Undo())
    rolled = Counter(line for line in went_on if line.startswith(("enemy", "reinforce")))
    assert len(rolled) == 2 and rolled <= Counter(play(back, "red pass"))


def test_practice_lies_beside_the_groups_games(games):
    open_game = games.add(read_record(record("start: year 2 phase 2"), BOX))
    finished = started(games, f"{ALONE}; start: year 5 phase 8")
    finish(finished)
    for _game in range(13):
        games.add(read_record(record(ALONE), BOX))
    assert games.current().id == open_game.id
    assert [game.id for game in read_archive(games).games] == [open_game.id]
    assert len(read_archive(games).practice) == 14 and "Ann" not in results_csv(games)


def test_stored_samples_go_on_with_the_same_dice_and_cards(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "practice", tmp_path, dirs_exist_ok=True)
    games, settings = Games(tmp_path), load_settings(tmp_path)
    assert play(settled(open_session(games, "practice")))[:2] == ["reinforce 4", "enemy orcs 4"]
    assert "enemy demons 9" in play(open_session(games, "what-if"), "blue pass")
    assert settings.characters == {"blue": "bishop"}
    assert settings.practice == LastPractice("Ann", "normal", ("farmer", "warlord"), 1, ("destiny",))


def what_if(games, match, played, first=None):
    return open_session(games, save_what_if(games, games.add(match), played, first).id)


def test_a_what_if_has_the_real_dice_and_enemy_and_undo_stops_at_the_branch(games):
    real = read_record(LAST_AUTUMN, BOX)
    session = settled(what_if(games, real, 0))
    start = play(session)
    assert session.people == ["red"] and not session.can_undo(Actor())
    assert [entry for entry in session.match.entries if isinstance(entry, Roll)] == real.entries[1:3]
    games.delete(session.what_if.real_id)
    session = open_session(Games(games.folder), session.id)
    finish(session)
    assert {"reinforce 2", "enemy demons 9"} <= {*play(session)}
    while session.can_undo(Actor()):
        play(session, Undo())
    assert play(session) == start


def test_a_what_if_can_begin_with_another_answer_which_undo_takes_back(games):
    session = what_if(games, read_record(LAST_AUTUMN, BOX), 6, read_entry("blue recruit gold gold"))
    assert session.people == ["blue"] and "blue recruit gold gold" in play(session)
    assert play(session, Undo())[6:] == ["red rival normal"] and not session.can_undo(Actor())


def test_a_game_by_court_goes_on_with_dice(games):
    match = by_court(read_record(sample("three-players"), BOX))
    builds = [n for n, entry in enumerate(match.entries) if " build " in entry.line]
    summer = next(n for n in reversed(builds) if match.at(n).state.position.phase == 4)
    later = finish(what_if(games, match, summer)).entries[summer:]
    assert sum(isinstance(entry, Roll) for entry in later) == 3


@pytest.mark.long
@pytest.mark.parametrize("seed", range(20))
def test_random_games_can_be_played_on_from_anywhere(games, seed):
    match = engine(play_out(seed))
    for played in range(len(match.entries) - 1 - seed, len(match.entries) * 2 // 3, -37):
        if allows_a_what_if(match.at(played)):
            assert finish(what_if(games, match, played)).state.position.over


@pytest.mark.long
@pytest.mark.parametrize("seed", range(20))
def test_any_set_up_can_be_practised(games, seed):
    header = random_header(Random(seed))
    _person, *others = read_record(header, BOX).header.position.players
    lines = ["practice: yes", *(f"{seat} rival: easy" for seat in others)]
    match = read_record("\n".join([header.rstrip(), *lines]), BOX)
    assert finish(open_session(games, games.add(match).id)).state.position.over
