"""What a review picks out, and how the command tells it."""

import json
import re

import pytest

from companion._cli import main
from companion._content import BOX
from companion._history.review import Critique, Misplay, Story, cause_in_words
from companion._i18n import speaking
from companion._record import read_record, write_record
from companion._rival import DecisionKind, Mistake, review_game
from tests.history.review.conftest import LAST_AUTUMN, NO_CHURCH
from tests.i18n.test_screens import foreign
from tests.support.by_court import by_court
from tests.support.helpers import engine, record, sample
from tests.support.random_play import play_out


@pytest.fixture
def printed(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "game.txt").write_text(text)
        main(["review", str(tmp_path / "game.txt"), *flags])
        return capsys.readouterr().out

    return run


def test_the_json_names_each_loss_worst_first_by_its_entry(printed, last_autumn):
    moments = json.loads(printed(LAST_AUTUMN, "--json"))["moments"]
    losses = [one["loss"] for one in moments]
    assert len(moments) >= 2 and losses == sorted(losses, reverse=True) and losses[-1] >= 0.5
    for one in moments:
        assert [*one] == ["entry", "seat", "played", "better", "loss"]
        assert last_autumn.entries[one["entry"] - 1].line == one["played"]
        assert one["better"].startswith(one["seat"]) and one["better"] != one["played"]
        assert one["better"] in [str(e) for e in last_autumn.at(one["entry"] - 1).question.answers()]


def test_the_json_has_a_habit_only_for_whoever_lost_enough(printed):
    found = json.loads(printed(NO_CHURCH, "--json"))
    lost = sum(one["loss"] for one in found["moments"] if " build " in one["played"])
    assert found["habits"] == {"red": {"kind": "building", "loss": pytest.approx(lost)}}


def test_a_habit_is_told_with_advice_and_both_moves_of_each_example(printed):
    said = printed(LAST_AUTUMN)
    assert "Costliest habit: Recruiting. Check the odds before winter" in said
    assert "Played: Recruit nobody. It leaves 11 gold. The battle is then" in said
    assert re.search(
        r"Better by about [\d.]+ VP: (\d) soldiers for \d+ gold. It brings \1 soldiers for", said
    )
    assert not re.search("Best moves|biggest swings|Luck|Choices", said)


def last_winter(ann, brian):
    owned = "red owns: statue chapel church cathedral; blue owns: statue"
    return f"start: year 5 phase 7; {owned}; red has: {ann}; blue has: {brian}; reinforce 1; enemy demons 9"


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        (
            last_winter("vp 45, soldiers 6", "vp 40, soldiers 3"),
            "Brian won in the winter of year V, when Demons 9 cost Ann 9 VP and Brian only 3.",
        ),
        (
            last_winter("vp 45, soldiers 9", "vp 20, soldiers 9"),
            "Ann won by building: 24 VP against 3 for Brian, who had no Cathedral.",
        ),
        (
            last_winter("vp 45, soldiers 9", "vp 45, soldiers 10"),
            "Ann won on the tie-break, level with Brian at 48 VP.",
        ),
        ("start: year 3 phase 2; red has: vp 30; red retires", "Brian won because Ann gave up."),
    ],
)
def test_why_the_game_was_won(printed, lines, sentence):
    assert printed(record(lines, 2)).splitlines()[0] == sentence


def test_a_move_can_have_won_the_game(printed):
    said = printed(NO_CHURCH)
    assert said.startswith("Brian won after one move cost Ann about")
    assert "Year V · Autumn: Ann built the Inn: a mistake of about" in said


def test_mistakes_are_picked_by_the_chance_that_they_cost():
    def picked(points):
        found = review_game(read_record(NO_CHURCH.replace("vp 35", f"vp {points}"), BOX))
        found.habits.clear()
        return [one.played for one in Critique(found, "red").mistakes]

    assert "red build inn" in picked(35) and picked(70) == []


def test_a_record_without_decisions_says_so(printed):
    assert printed(record(), "--json") == '{"moments": [], "habits": {}}\n'
    assert "no decision that can be judged" in printed(record("start: end"))


def test_a_bad_file_is_refused_as_by_replay(tmp_path, capsys):
    (tmp_path / "bad.txt").write_text(record("red take gold; red take gold"))
    for name in ("bad.txt", "gone.txt"):
        said = []
        for command in ("review", "replay"):
            with pytest.raises(SystemExit) as refusal:
                main([command, str(tmp_path / name), "--json"])
            said.append(refusal.value.code)
        assert said[0] == said[1] and isinstance(said[0], str) and not capsys.readouterr().out


def test_games_by_court_and_light_say_what_is_left_out(printed):
    full = read_record(sample("rulebook-first-spring"), BOX)
    assert "placing cannot be judged" in printed(write_record(by_court(full)))
    assert "cannot be judged" not in printed(write_record(full))
    assert "Under light tracking no move can be judged" in printed(record("tracking: light"))


def test_moves_that_a_court_enters_out_of_turn_are_judged():
    lines = (
        "tracking: court; start: year 5 phase 6; red has: gold 2; blue has: gold 3, wood 1, stone 2;"
        "blue owns: statue chapel; red visits nobody; blue visits nobody; green visits nobody; blue pass"
    )
    (mistake,) = review_game(read_record(record(lines), BOX)).mistakes
    assert mistake.better == "blue build church"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(30))
def test_all_of_a_random_game_can_be_told_in_german(seed):
    match = engine(play_out(seed))
    found = review_game(match)
    with speaking("de"):
        story = Story(match, found)
        told = [story.verdict, *(cause_in_words(one) for one in story.seasons)]
        for misplay in (Misplay(match, one) for one in found.mistakes):
            told.append(misplay.sentence)
            for answer in (misplay.played, misplay.better):
                told += [misplay.label(answer), misplay.reasons(answer)]
    assert foreign(told) == set()


THREE_ROLLS = "red roll 2 2 2; blue roll 4 5 6; green roll 4 5 6"
CARPENTER = (
    "modules: governors; red governor: carpenter; blue governor: noble; green governor: damsel;"
    f"start: year 2 phase 2; red has: gold 2, wood 2; {THREE_ROLLS}"
)


@pytest.mark.parametrize(
    ("lines", "answer", "words"),
    [
        (
            f"start: year 2 phase 2; red owns: statue chapel; {THREE_ROLLS}",
            "red reroll statue 2 2 5",
            "Ann had 2, 2 and 2 and rerolled 2 (Statue). The total of 6 goes up in 67% of throws,",
        ),
        (
            f"start: year 2 phase 2; red has: gold 2; {THREE_ROLLS}; red pass; blue pass; green pass",
            "red build statue",
            "It opens the way to: Chapel, Church and Cathedral.",
        ),
        (
            f"{CARPENTER}; red pass; blue pass; green pass; red build statue",
            "red use statue gold wood",
            "Ann paid 1 gold and 1 wood for the Statue. It brings 3 VP for 1 gold and 1 wood.",
        ),
    ],
)
def test_a_move_is_told_with_what_it_does(lines, answer, words):
    match = read_record(record(f"{lines}; {answer}"), BOX)
    misplay = Misplay(match, Mistake(len(match.entries), "red", DecisionKind.POWERS, answer, answer, loss=1))
    assert words in f"{misplay.sentence}. {misplay.reasons(misplay.played)}"


def test_a_hint_calls_a_payment_a_payment(table):
    app = table(record(f"hints: yes; {CARPENTER}; red pass; blue pass; green pass; red build statue"))
    app.taps("Menu", "Hint")
    hints = [name for name in app.buttons() if re.match(r"\d\. ", name)]
    assert len(hints) > 1 and all("Ann pays " in one for one in hints)
