"""However a record is played again, an entry stays with its own question or the table is told."""

import json
import random
import shutil
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path

import pytest

from companion import IllegalMove
from companion._content import BOX
from companion._engine import Adjust, Correction, Pass, Stock
from companion._record import read_entry, read_record, under_header
from companion._storage import Games, UndoableGame
from tests.support.helpers import engine, fault, record
from tests.support.random_play import play_out
from tests.support.shorthand import change_the_cards, correct_card, insert, revise

TOWER = record("tracking: light; red build statue; blue build inn; red build guard-tower", 2)
FREE_INN, DEAR_STATUE = {"inn": {"wood": 0}}, {"statue": {"gold": 3}}


def lines(match):
    return [*map(str, match.entries)]


def saved(folder, text):
    return Games(folder).add(read_record(text, BOX))


def test_a_building_does_not_slide_into_the_season_before(table):
    app = table(TOWER, "mend/change/1")
    app.tap("Leave it out")
    assert app.sees('The question "Ann: build" has lost its answer.') and len(app.lines()) == 3
    app.taps("Answer what comes first", "Pass")
    assert app.lines() == ["blue build inn", "red pass", "red build guard-tower"]
    assert app.saved().state.position.players["red"].stock.vp == 1


def test_the_table_may_say_that_it_was_built_then(table):
    app = table(TOWER, "mend/change/1")
    app.taps("Leave it out", "Enter it here")
    assert app.saved().state.position.players["red"].stock.vp == 2


def test_a_good_from_one_advisor_is_not_taken_from_another():
    rolls = "start: year 1 phase 2; red roll 1 3 4; blue roll 6 6 6; green roll 6 6 6"
    match = read_record(
        record(f"{rolls}; red place 4 with 4; blue pass; green pass; red pass; red take gold"), BOX
    )
    revision = revise(match, 3, read_entry("red place 7 with 3 4"))
    assert str(revision.pending[0].entry) == "red take gold" and revision.may_move


def test_a_correction_does_not_slide_past_the_kings_reward():
    rolls = "start: year 1 phase 2; red has: gold 2; red roll 1 1 1; blue roll 6 6 6; green roll 6 6 6"
    match = read_record(record(f"{rolls}; red pass; blue pass; green pass; blue add inn"), BOX)
    revision = insert(match, 0, read_entry("red adjust gold -1"))
    assert [str(old.entry) for old in revision.pending] == ["blue add inn"]


def test_a_dearer_card_does_not_move_a_pass(tmp_path):
    game = saved(tmp_path, fault("correction-moves-a-pass"))
    revision = correct_card(game, "statue", {"gold": 3})
    assert game.match.question.prompt().startswith("Ann: recruit")
    assert [str(old.entry) for old in revision.needless] == ["red pass"]


def test_a_cheaper_card_drops_no_building(tmp_path):
    game = saved(tmp_path, fault("cheaper-inn-drops-a-build"))
    correct_card(game, "inn", {"wood": 0})
    assert lines(game.match)[-3:] == ["red build statue", "red pass", "blue build statue"]


def as_released(game):
    """The first release stored no questions."""
    stored = json.loads(game.path.read_text())
    for fields in stored["game"].values():
        del fields["passes"]
    game.path.write_text(json.dumps(stored))


@pytest.mark.parametrize("released", [False, True])
def test_nor_does_either_when_the_game_is_reopened(tmp_path, released):
    cheaper, dearer = (
        saved(tmp_path, fault(name)) for name in ("cheaper-inn-drops-a-build", "correction-moves-a-pass")
    )
    for game in (cheaper, dearer) if released else ():
        as_released(game)
    change_the_cards(cheaper.path, FREE_INN)
    game = Games(tmp_path).open(cheaper.id)
    assert lines(game.match)[-3:] == ["red build statue", "red pass", "blue build statue"]
    assert game.repair.exact and not game.repair.joined
    change_the_cards(dearer.path, DEAR_STATUE)
    game = Games(tmp_path).open(dearer.id)
    assert game.match.question.prompt().startswith("Ann: recruit")


def test_a_pass_that_would_slide_within_its_phase_is_noticed(tmp_path):
    owns = (
        "red owns: inn barricade crane town-hall guard-tower palisade; blue owns: barricade crane town-hall"
    )
    rolls = "red roll 1 1 1; blue roll 6 6 6; green roll 6 6 6; red pass; blue pass; green pass"
    game = saved(
        tmp_path,
        record(f"start: year 2 phase 2; {owns}; red has: gold 2; blue has: tokens 1; {rolls}; red pass"),
    )
    asked = game.match.question.prompt()
    change_the_cards(game.path, {"statue": {"gold": 3}, "market": {"gold": 3}})
    game = Games(tmp_path).open(game.id)
    assert game.match.question.prompt() == asked == "Ann: use Town Hall"
    assert game.repair.why == "Its entries now answer other questions."


def test_the_table_reads_which_pass_was_put_in(table):
    app = table(fault("cheaper-inn-drops-a-build"))
    app.go("/")
    change_the_cards(app.games.open(app.id).path, FREE_INN)
    app.open("")
    assert app.sees("taken as a pass: Ann passes (Year II · Summer).")


def test_redo_passes_over_a_pass_that_a_correction_has_made_needless(table):
    app = table(fault("correction-moves-a-pass").replace("modules: rows\n", "") + "red pass\n")
    app.taps(
        "Undo",
        "Undo",
        "Undo",
        "Ann: 0 VP",
        "Change counts",
        *["Remove 1 gold", "Add 1 stone"] * 2,
        "Correct:",
        "Redo",
    )
    app.go("/")
    app.open("")
    app.tap("Redo")
    assert app.sees("No longer a choice: Ann passes (Year II · Autumn).")
    assert app.lines()[-2:] == ["blue pass", "red pass"] and app.sees("King's die")


def test_redo_waits_for_a_question_that_a_correction_has_raised(tmp_path):
    text = fault("correction-moves-a-pass").replace("gold 2", "stone 2").replace("modules: rows\n", "")
    game = saved(tmp_path, text)
    game.undo()
    game.undo()
    game.play(read_entry("red adjust gold +2"))
    game.redo()
    game.save()
    game = Games(tmp_path).open(game.id)
    with pytest.raises(IllegalMove, match=r"another question, in year II, phase 7\. Next up - Ann: build"):
        game.redo()
    game.play(read_entry("red build statue"))
    game.redo()
    assert lines(game.match)[-2:] == ["red build statue", "red pass"] and game.undone == []


def test_a_file_that_names_questions_opens_whole(tmp_path):
    """Never write this sample anew: it stands for what is on people's phones."""
    (tmp_path / "games").mkdir()
    shutil.copy(
        Path(__file__).parents[2] / "stored" / "game-1-questions.json", tmp_path / "games" / "old.json"
    )
    game = Games(tmp_path).open("old")
    assert (game.repair, game.rewrites[-1].cards) == (None, {"statue": {"gold": 1}})
    game.redo()
    assert game.match.question.prompt() == "Roll the King's die"


def places(match):
    """Each entry with its year, its phase and the kind of its question, found without the code under test."""
    starts, walk, found = match.phase_starts(), match.at(0), []
    firsts = [played for played, _header in starts]
    for index, entry in enumerate(match.entries):
        position = starts[bisect_right(firsts, index) - 1][1].position
        asked = [type(one) for one in walk.open_questions if isinstance(entry, Pass) and one.admits(entry)]
        found.append((str(entry.plain), position.year, position.phase, asked[:1]))
        walk.play(entry)
    return found


def check(before, revision, changed=(), new=()):
    """But for the entries that the table is told of, both games have the same ones in the same places."""
    gone = {*changed, *(old.number for old in (*revision.pending, *revision.dropped, *revision.needless))}
    come = {*new, *(old.number for old in revision.declined)}
    assert [place for n, place in enumerate(places(revision.match), 1) if n not in come] == [
        place for n, place in enumerate(before, 1) if n not in gone
    ]


def some_game(seed):
    rng = random.Random(seed)
    match = engine(play_out(seed))
    if seed % 3 == 0:
        match = read_record("\n".join([*match.header.lines(), "tracking: light"]), BOX)
        while match.question:
            match.play(rng.choice([*match.question.answers()]))
    return match.at(rng.randint(20, len(match.entries) + 20)), rng


def some_numbers(rng):
    cards = [card for card in BOX.buildings.values() if card.column < 3]
    return {card.key: {rng.choice(["gold", "wood"]): rng.randint(0, 3)} for card in rng.sample(cards, 6)}


def some_adjustment(match, rng):
    player = rng.choice([*match.state.position.players.values()])
    gold = rng.choice([3, -player.stock.gold or 1])
    return Adjust(player.seat, Stock(vp=1) if match.state.position.light else Stock(gold=gold))


SEEDS = pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 60))]
)


@SEEDS
def test_no_entry_moves_untold_after_a_change_to_an_entry_or_a_card(seed):
    match, rng = some_game(seed)
    unchanged = under_header(match, match.header, BOX)
    assert unchanged.match.entries == match.entries and not (unchanged.needless or unchanged.declined)
    before = places(match)
    for index in rng.sample(range(len(match.entries)), 2):
        then = match.at(index)
        check(before, revise(match, index, None))
        check(before, insert(match, index, some_adjustment(then, rng)), new=[index + 1])
        if answers := [*then.question.answers()]:
            check(before, revise(match, index, rng.choice(answers)), [index + 1], [index + 1])
    check(before, under_header(match, replace(match.header, corrections=some_numbers(rng)), BOX))


@SEEDS
def test_no_entry_moves_untold_when_it_is_redone_after_a_correction(tmp_path, seed):
    match, rng = some_game(seed)
    game, back = UndoableGame(match.copy()), min(60, len(match.entries))
    for _each in range(back):
        game.undo()
    played, waiting = len(game.match.entries), places(match)[-back:]
    game.play(some_adjustment(game.match, rng))
    expected = {}
    while game.undone and game.match.question:
        try:
            before = len(game.match.entries)
            del waiting[: len(game.redo().needless)]
            if len(game.match.entries) > before:
                expected[before] = waiting.pop(0)
        except IllegalMove:
            break
    found = places(game.match)
    assert {index: found[index] for index in expected} == expected and len(waiting) == len(game.undone)
    assert played + 1 + len(expected) == len(found)


@SEEDS
@pytest.mark.parametrize("released", [False, True])
def test_no_entry_moves_untold_when_a_game_is_reopened_under_other_rules(tmp_path, seed, released):
    match, rng = some_game(seed)
    games = Games(tmp_path)
    saved = games.add(match)
    assert games.open(saved.id).repair is None
    change_the_cards(saved.path, some_numbers(rng), **({"passes": []} if released else {}))
    game = games.open(saved.id)

    def moves(one):
        kept = zip(places(one), one.entries, strict=True)
        return [place for place, entry in kept if not isinstance(entry, Pass | Correction)]

    # A repair may begin the log at a later phase. From there on, every move must be in its place.
    start = game.match.header.position
    assert moves(game.match) == [move for move in moves(match) if move[1:3] >= (start.year, start.phase)]
    began = match.header.position
    assert (start.year, start.phase) == (began.year, began.phase) or game.repair.joined
    assert not game.repair or (game.repair.exact and not game.repair.lost)
    assert game.repair or len(game.match.entries) == len(match.entries)
