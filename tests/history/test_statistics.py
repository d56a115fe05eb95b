"""The figures on the right were counted from the records' text, without the code under test."""

import csv
import io
import re
from collections import Counter

import pytest

from companion._history import Statistics, games_with, latest_results, read_archive, results_csv
from companion._storage import Games
from tests.history.known import store, store_known
from tests.support.helpers import expected_summary, record, sample

SAMPLES = ("two-players", "three-players", "four-players", "five-players", "joined-midway")


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    store_known(folder := tmp_path_factory.mktemp("known"))
    return read_archive(Games(folder)).games


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for day, name in enumerate(SAMPLES, 1):
        store(folder, sample(name), day, seconds=600 * day if day < 4 else None)
    return read_archive(Games(folder)).games


def digests(folder, *texts):
    for day, text in enumerate(texts, 1):
        store(folder, text, day)
    return read_archive(Games(folder)).games


def rows(folder):
    return list(csv.DictReader(io.StringIO(results_csv(Games(folder)))))


def test_games_wins_average_and_best_leave_out_the_unfinished_game(known):
    assert [
        (one.name, one.games, one.wins, one.average, one.best) for one in Statistics(known).careers()
    ] == [
        ("Ann", 4, 3, (4 + 30 + 35 + 50) / 4, 50),
        ("Brian", 4, 2, (1 + 40 + 35 - 2) / 4, 40),
        ("Cindy", 3, 0, (4 + 20 + 12) / 3, 20),
    ]


def test_head_to_head_goes_by_rank(known):
    def against(person):
        return {
            one.opponent.name: (one.ahead, one.level, one.behind)
            for one in Statistics(known).head_to_head(person)
        }

    assert against("ann") == {"Brian": (2, 1, 1), "Cindy": (3, 0, 0)}
    assert against("cindy") == {"Ann": (0, 0, 3), "Brian": (1, 0, 2)}


def test_wins_by_card_count_only_the_games_that_name_one(known):
    def counted(field):
        found, behind = Statistics(known).wins_by_card(lambda result: getattr(result, field))
        return [(one.card, one.wins, one.played, one.games) for one in found], behind

    assert counted("opening") == ([("statue", 1, 2, 1), ("inn", 0, 1, 1)], 1)
    assert counted("governor") == ([("thief", 2, 2, 2), ("noble", 1, 1, 1)], 2)
    assert Statistics(known).favourite_advisors("ann") == ([], 0)


def test_each_record_names_the_games_that_could_have_set_it(known):
    assert {
        one.feat.name: (one.value, one.holder.name, one.among) for one in Statistics(known).records()
    } == {
        "HIGHEST_SCORE": (50, "Ann", 4),
        "WIDEST_MARGIN": (52, "Ann", 4),
        "LOWEST_WIN": (35, "Ann", 3),
        "HIGHEST_LOSS": (30, "Ann", 4),
        "MOST_BUILDINGS": (14, "Ann", 3),
        "LONGEST_STREAK": (2, "Brian", 4),
    }


def test_only_timed_games_set_a_record_for_time(samples):
    found = {one.feat.name: (one.value, one.among) for one in Statistics(samples).records()}
    assert (found["QUICKEST_GAME"], found["LONGEST_GAME"]) == ((600, 3), (1800, 3))


@pytest.mark.parametrize("name", ["Ann", "Brian", "Cindy", "David", "Eve"])
def test_whole_games_give_what_their_text_says(samples, name):
    scores, wins, openings, visits = [], 0, Counter(), Counter()
    for game in SAMPLES:
        summary, text = expected_summary(game), sample(game)
        for seat in [seat for seat, player in summary["players"].items() if player["name"] == name]:
            scores.append(summary["players"][seat]["vp"])
            wins += seat in summary["winners"]
            visits.update(map(int, re.findall(rf"^{seat} place (\d+)", text, re.M)))
            if "start:" not in text:
                openings[re.search(rf"^{seat} build (\S+)", text, re.M)[1]] += 1
    person = name.lower()
    (career,) = [one for one in Statistics(samples).careers() if one.name == name]
    assert (career.games, career.wins, career.best) == (len(scores), wins, max(scores))
    assert career.average == pytest.approx(sum(scores) / len(scores))
    assert Statistics(samples).favourite_advisors(person) == (
        sorted(visits.items(), key=lambda pair: pair[::-1], reverse=True),
        len(scores),
    )
    found, behind = Statistics(samples).wins_by_card(lambda result: result.opening, person)
    assert ({one.card: one.played for one in found}, behind) == (openings, openings.total())


def test_a_filter_wants_all_of_its_players_and_modules(known):
    def days(*wanted):
        return [game.date.day for game in games_with(known, *wanted)]

    assert days(["cindy"]) == [5, 3, 2, 1]
    assert days([], ["governors"]) == [4, 3]
    assert days(["ann", "cindy"], ["governors"]) == [3]
    assert days([], ["base-game"]) == [5, 2, 1]


@pytest.mark.parametrize(
    ("lines", "opening"),
    [
        ("red build inn; red remove inn; red add statue", "statue"),
        ("red build inn; red add statue; red remove inn", "inn"),
        ("overrule red build chapel", "chapel"),
        ("goto year 3 phase 2; red build inn", ""),
        ("start: year 2 phase 2; red build inn", ""),
        ("start: year 1 phase 2; red owns: statue; red build inn", ""),
    ],
)
def test_the_first_building_follows_corrections_and_is_never_guessed(tmp_path, lines, opening):
    (game,) = digests(tmp_path, record(f"tracking: light; {lines}"))
    assert game.result_of("ann").opening == opening


def test_spellings_of_a_name_are_one_player_but_two_seats_are_never_one(tmp_path):
    def game(red, blue):
        return f"kingsburg record 1\nred: {red}\nblue: {blue}\nstart: end\nred has: vp 1"

    games = digests(tmp_path, game("ZOE\u0308", "Tom"), game("Zoë", "zoë"))
    assert [(one.name, one.games) for one in Statistics(games).careers()] == [
        ("Zoë", 2),
        ("Tom", 1),
        ("zoë (2)", 1),
    ]


def test_the_table_has_a_row_for_each_player_of_each_finished_game(tmp_path):
    ids = store_known(tmp_path)
    table = rows(tmp_path)
    assert [row["game"] for row in table] == [
        ids[name] for name in ("light", "scored", "shared") for _ in "abc"
    ] + [ids["duel"]] * 2
    columns = ("player", "vp", "rank", "winner", "goods", "buildings")
    assert [" ".join(row[column] or "?" for column in columns) for row in table] == [
        *("Ann 4 1 true 2 1", "Cindy 4 2 false 1 1", "Brian 1 3 false ? 1"),
        *("Brian 40 1 true 0 ?", "Ann 30 2 false 1 14", "Cindy 20 3 false 3 9"),
        *("Ann 35 1 true 0 0", "Brian 35 1 true 0 0", "Cindy 12 3 false 0 1"),
        *("Ann 50 1 true 0 0", "Brian -2 2 false 0 0"),
    ]
    assert re.fullmatch(r"2026-03-0[12]", table[0]["date"])


@pytest.mark.parametrize("words", ["=1+1", "+1", "-2+3", "@SUM(A1)", '=HYPERLINK("a", "b")'])
def test_a_formula_stays_text(tmp_path, words):
    store(tmp_path, f'kingsburg record 1\nred: {words}\nblue: a, "b"\nstart: end', note=f"\t\r\n{words}")
    first, second = rows(tmp_path)
    assert (first["player"], first["note"], second["player"]) == (f"'{words}", f"'{words}", 'a, "b"')


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_NONE])
def test_no_way_of_splitting_finds_a_formula(tmp_path, separator, quoting):
    notes = ["gut;=1+1;", 'a;"=1"', "a; +1;;-1", "a,@b", "a\t=1", "a;\0=1", "a\n=1", "\ufeff=1", "a;\uff1d1"]
    for note in notes:
        store(tmp_path, "kingsburg record 1\nred: a;=1\nblue: b,=2\nstart: end", note=note)
    table = csv.reader(io.StringIO(results_csv(Games(tmp_path))), delimiter=separator, quoting=quoting)
    cells = [cell.lstrip(' "\0\ufeff') for row in table for cell in row]
    assert len(cells) > 2 * len(notes)
    assert [cell for cell in cells if cell.startswith((*"=+-@", "\uff1d"))] == []


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        ("red owns: cathedral; red has: vp 9", ""),
        ("red owns: statue chapel church cathedral; red has: vp 9", ""),
        ("modules: strips; red strips: F; red owns: cathedral architects-guild; red has: vp 9", ""),
        ("red owns: cathedral; red has: vp 9, buildings 11", "11"),
        ("red owns: statue inn market; red has: vp 9", "3"),
    ],
)
def test_a_scored_game_knows_a_number_of_buildings_only_if_it_was_told(tmp_path, lines, count):
    games = digests(tmp_path, record(f"tracking: score; start: end; {lines}"))
    most = [str(one.value) for one in Statistics(games).records() if one.feat.name == "MOST_BUILDINGS"]
    assert (rows(tmp_path)[0]["buildings"], "".join(most)) == (count, count)


def test_a_game_that_lacks_years_sets_no_record_for_the_least(tmp_path):
    tokens = "red soldier-tokens: 0 4; blue soldier-tokens: 1 1; green soldier-tokens: 2 3"
    store(tmp_path, record(f"modules: soldier-tokens; tracking: score; start: end; {tokens}"))
    skipped = "tracking: light; red adjust vp +50; blue adjust vp +9; goto year 5 phase 8; goto end"
    store(tmp_path, record(skipped), seconds=60)
    found = {one.feat.name: one.among for one in Statistics(read_archive(Games(tmp_path)).games).records()}
    assert (found["LOWEST_WIN"], found["LONGEST_GAME"], "QUICKEST_GAME" in found) == (1, 1, False)


def test_a_player_without_a_name_is_nobody_in_any_language(tmp_path):
    def game(red, green):
        return f"kingsburg record 1\nred: {red}\nblue: Red\ngreen: {green}\nstart: end\nred has: vp 9"

    games = digests(tmp_path, game("Rot", "Grün"), game("Rot", "Green"))
    assert [(one.name, one.seat, one.games) for one in Statistics(games).careers()] == [("Red", "blue", 2)]
    assert [one.seat for one in latest_results(games)] == ["blue"]
    assert (Statistics(games).head_to_head("red"), games_with(games, [""])) == ([], [])
    assert "LONGEST_STREAK" not in [one.feat.name for one in Statistics(games).records()]
    assert [row["player"] for row in rows(tmp_path)] == ["", "Red", ""] * 2


def test_an_empty_history_gives_the_heading_alone(tmp_path):
    assert results_csv(Games(tmp_path)).startswith("game,date,player,vp,rank,winner,")
    assert (rows(tmp_path), list(tmp_path.iterdir())) == ([], [])
