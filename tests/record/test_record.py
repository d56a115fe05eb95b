"""The record as a contract: the samples, forms that people type, and faults with their line numbers."""

import pickle
from copy import copy, deepcopy

import pytest
from hypothesis import HealthCheck, given
from hypothesis import strategies as st

from companion import Game, IllegalMove
from companion._record import decode
from tests.support.fuzzing import examples
from tests.support.helpers import RECORDS, each, expected_summary, game, record, sample, season

SAMPLES = sorted(path.stem for path in RECORDS.glob("*.txt"))


def test_all_seven_samples_are_here():
    assert len(SAMPLES) == 7


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_gives_its_summary_and_reads_back(name):
    played = Game.from_record(sample(name))
    assert played.summary() == expected_summary(name)
    assert Game.from_record(played.record()).summary() == expected_summary(name)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: "\n".join(
            line if "Zoë" in line or "Brian" in line else line.upper() for line in text.split("\n")
        ),
        lambda text: text.replace(" ", " \t ").replace("\n", "  \n\n  # a note: here\n\t"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" + ", "+").replace(" / ", "/").replace(": ", " :"),
        lambda text: "Friday: our game\nKingsburg record night\n\n" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_typed_or_mailed_record_reads_like_a_clean_one(mangle, encoding):
    clean = sample("two-players").replace("Ann", "Zoë Ann")
    assert Game.from_record(decode(mangle(clean).encode(encoding)).text).record() == clean


@pytest.mark.parametrize("name", ["red: blue", "# 1", "{name} %s", "<b>李</b> 🎲", "kingsburg record 2"])
def test_a_name_is_any_text(name):
    named = Game.from_record(f"kingsburg record 1\nred: {name}\nblue: B")
    assert Game.from_record(named.record()).summary()["players"]["red"]["name"] == name
    with pytest.raises(IllegalMove) as caught:
        named.play("red pass")
    assert name in str(caught.value)


def test_the_order_of_dice_and_aids_is_free():
    spring = season("red has: favour, tokens 1; red owns: inn market", red="3 1 2 + 4")
    spring.play("red place 11 with 3 1 + 4 market token")
    assert spring.record().endswith("red place 11 with 1 3 + 4 token market\n")


def test_header_lines_come_in_any_order():
    joined = game("red owns: chapel statue; red has: vp -3, envoy; edition: 3; start: year 4 phase 8")
    assert joined.record().splitlines()[1] == "edition: 3"
    assert joined.record().endswith("start: year 4 phase 8\nred has: vp -3, envoy\nred owns: statue chapel\n")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("red: Twin", '"red" twice'),
        ("purple: Pat", "no header line"),
        ("yellow:", "needs a name"),
        ("edition: 4", "none of 1, 2 or 3"),
        ("order: red blue", "each seat"),
        ("order: red blue blue", "each seat"),
        ("start: year 6 phase 1", "Years run from 1 to 5"),
        ("start: soon", "Write the start like"),
        ("red has: gold 1", 'needs a "start" line'),
        ("start: end; black has: gold 1", "Nobody plays black"),
        ("start: end; red has: gold -1", "Only the score can be negative"),
        ("start: end; red has: gold 1, gold 2", "gold twice"),
        ("start: end; red has: iron 1", '"iron" is none of'),
        ("start: end; red has: gold", "number after gold is missing"),
        ("start: end; red has: gold " + "9" * 5000, "too large"),
        ("start: end; red has: envoy; blue has: envoy", "only one envoy"),
        ("start: year 1 phase 4; red has: favour", "phase 2 only"),
        ("start: end; red owns: statue church", "cannot stand without the Chapel"),
        ("start: end; red owns: inn inn", "listed twice"),
        ("start: end; red owns: sawmill", "has no Sawmill"),
        ("modules: dragons", '"dragons" is none of rows'),
        ("red take gold; edition: 1", "before the first entry"),
        ("red take iron", '"iron" is not a good'),
        ("red take", "red take gold wood"),
        ("red dance", "After red comes one of"),
        ("hello", "A line begins with"),
        ("red roll 1 2 7", 'not "7"'),
        ("red roll 1 2 3 +", "White dice must follow"),
        ("neutral 1 2 3 4 5", "neutral 2 3 6 / 1 4"),
        ("red place 8 with 4 token token", "only once"),
        ("red adjust gold 2", "gold +1"),
        ("red adjust gold +1, gold -1", "changes nothing"),
    ],
)
def test_a_fault_is_named_with_its_line(lines, reason):
    text = "A title\n\n" + record(lines)
    with pytest.raises(IllegalMove) as caught:
        Game.from_record(text)
    assert str(caught.value).startswith(f"line {len(text.splitlines())}: ")
    assert reason in caught.value.reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "A record begins"),
        ("kingsburg record 2", 'not "2"'),
        ("kingsburg record 1\nred: Ann", "two to five"),
    ],
)
def test_what_is_no_record(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        Game.from_record(text)


@pytest.mark.parametrize("line", ["", "# note", "red take gold\nblue take gold", "red: Ann", "\0"])
def test_play_takes_exactly_one_entry(line):
    with pytest.raises(IllegalMove):
        game().play(line)


@pytest.mark.parametrize("twin", [copy, deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_of_a_game_plays_on_by_itself(twin):
    first = game("red take gold")
    second = twin(first)
    second.play("blue take wood")
    assert (each(first, "wood"), each(second, "wood"), each(second, "gold")) == (
        [0, 0, 0],
        [0, 1, 0],
        [1, 0, 0],
    )


def test_garbled_lines_are_played_or_refused_and_nothing_else():
    header, _blank, body = sample("joined-midway").partition("\n\n")
    words = [*sorted(set(body.split())), "-1", "0", "²", "/", "adjust", "reroll", "statue", "lose", "vp"]
    edit = st.tuples(st.integers(0, 9), st.integers(0, 1), st.lists(st.sampled_from(words), max_size=2))
    refusals = []

    @examples(27, 300, suppress_health_check=list(HealthCheck))
    @given(st.tuples(*(edit for _line in body.splitlines())))
    def check(edits):
        played = Game.from_record(header)
        for line, (at, cut, filler) in zip(body.splitlines(), edits, strict=True):
            garbled = line.split()
            at %= len(garbled) + 1
            garbled[at : at + cut] = filler
            try:
                played.play(" ".join(garbled))
                played.undo()
            except IllegalMove as refusal:
                refusals.append(refusal)
            played.play(line)
        assert played.summary() == expected_summary("joined-midway")

    check()
    assert len(refusals) > 3000
