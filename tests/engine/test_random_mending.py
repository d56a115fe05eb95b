"""Random games with every kind of correction, overruling and light tracking in them."""

from hypothesis import HealthCheck, given
from hypothesis import strategies as st

from companion import Game, IllegalMove
from companion._content import BOX
from companion._engine import summarise
from companion._record import under_header
from tests.support.fuzzing import examples, seeded
from tests.support.helpers import engine, read_entry, write_record
from tests.support.random_play import LONGEST_GAME, random_answer, random_answer_to, random_header
from tests.support.shorthand import revise


@st.composite
def mendings(draw, position):
    def one(choices):
        return draw(st.sampled_from(choices))

    seats = list(position.players)
    seat, die = one(seats), draw(st.integers(1, 6))
    building = one([building.id for row in position.players[seat].sheet for building in row])
    thing = one([building, building, "envoy", "favour"])
    year = min(5, max(1, position.year + one([0, 1, 1, -1])))
    moves = ["take gold gold", "recruit wood wood", "lose stone", "pass", "roll 1 2 + 3", "deploy 4"]
    lines = [
        *[f"{seat} add {thing}", f"{seat} remove {thing}", f"{seat} points {die}"] * 4,
        *[f"overrule {seat} build {building}", f"overrule {seat} place {die * 2} with {die} token envoy"] * 6,
        *[f"overrule {seat} {move}" for move in (*moves, "use town-hall gold", "reroll statue 1 2 3")],
        "overrule destiny famine",
        *["order " + " ".join(draw(st.permutations(seats)))] * 4,
        f"goto year {year} phase {draw(st.integers(1, 8))}",
        one([*[f"{seat} adjust vp -1"] * 3, "light", "light", "goto end"]),
    ]
    return one(lines)


def state(played):
    return played.summary(), played.options(), len(engine(played).state.events)


def mend(played, line):
    before = state(played)
    try:
        played.play(line)
    except IllegalMove:
        assert state(played) == before
    else:
        after = state(played)
        played.undo()
        assert state(played) == before, line
        played.play(line)
        assert state(played) == after


def mended_game(data, rng):
    """Hypothesis chooses the mendings and their places, and the random player all that lies between."""
    played = Game.from_record(
        random_header(rng) + data.draw(st.sampled_from(["", "", "", "\ntracking: light"]))
    )
    gaps = data.draw(st.lists(st.sampled_from([4, 0, 1, 2, 8, 12]), min_size=60, max_size=120))
    # The last ones come after the end.
    for gap in [*gaps, LONGEST_GAME, 0, 0, LONGEST_GAME]:
        for _ in range(gap):
            if not engine(played).question:
                break
            assert len(engine(played).entries) < LONGEST_GAME
            played.play(random_answer(played, rng))
        mend(played, data.draw(mendings(engine(played).state.position)))
    return played


@examples(8, 400, suppress_health_check=list(HealthCheck))
@given(st.data(), seeded)
def test_a_mended_game_replays_from_its_record_and_from_any_phase(data, rng):
    played = mended_game(data, rng)
    match, summary = engine(played), played.summary()
    assert Game.from_record(played.record()).summary() == summary
    assert under_header(match, match.header, BOX).match.entries == match.entries
    for seat, player in match.state.position.players.items():
        assert player.stock.vp == sum(event.change.vp for event in match.state.events if event.seat == seat)
        assert not player.stock.lacks(type(player.stock)())
    starts = match.phase_starts()
    for entries, header in (
        *data.draw(st.lists(st.sampled_from(starts), min_size=3, max_size=3)),
        starts[-1],
    ):
        record = "\n".join([*header.lines(), *map(str, match.entries[entries:])])
        assert Game.from_record(record).summary() == summary


@examples(8, 400, suppress_health_check=list(HealthCheck))
@given(st.data(), seeded)
def test_any_edit_gives_a_valid_game_or_a_located_conflict(data, rng):
    played = mended_game(data, rng)
    match = engine(played)
    index = data.draw(st.integers(0, len(match.entries) - 1))
    asked = match.at(index).question
    line = random_answer_to(asked, rng) if asked and data.draw(st.integers(0, 4)) < 4 else None
    revision, added = revise(match, index, line and read_entry(line)), 0
    for _step in range(12):
        assert Game.from_record(write_record(revision.match)).summary() == summarise(revision.match.state)
        accounted = (revision.match.entries, revision.pending, revision.dropped, revision.needless)
        assert sum(map(len, accounted)) == len(match.entries) + added
        if revision.conflict is None:
            assert not revision.pending
            break
        old = revision.pending[0]
        assert match.entries[old.number - 1] == old.entry
        if revision.may_overrule:
            revision = revision.overrule()
        elif revision.lacks_an_answer and data.draw(st.booleans()):
            answer = read_entry(random_answer_to(revision.match.question, rng))
            revision, added = revision.insert(answer), added + 1
        else:
            revision = revision.drop()
