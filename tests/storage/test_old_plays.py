"""Plays from BG Stats, BoardGameGeek and spreadsheets become games, once."""

import csv
import json
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion._cli import main
from companion._history import Feat, Statistics, bg_stats_file, bg_stats_link, read_archive, results_csv
from companion._storage import Unreadable, load_settings
from companion._storage.exchange import (
    import_games,
    keep_both,
    keep_imported,
    keep_stored,
    last_import,
    read_file,
    undo_import,
)
from tests.storage.devices import ADDED, KNOWN, VERSIONS, WHOLE, file
from tests.support.fuzzing import examples, garbled, spoiled
from tests.support.helpers import record

LOGS = {path.name: path.read_bytes() for path in (Path(__file__).parent / "logs").iterdir()}
EXPORT = LOGS["bg-stats-export.json"]
NAMES = ["Ann", "Brian", "Cy", "Annie"]


def bg_stats(*plays, names=NAMES):
    """A play is its scores by name, with a * for a winner, and then any other fields."""

    def play(n, scores, fields=()):
        players = [
            {"playerRefId": names.index(name.strip("*")), "score": score, "winner": "*" in name}
            for name, score in scores.items()
        ]
        usual = {"uuid": f"play {n}", "playDate": "2024-03-01 20:00:00", "gameRefId": 1}
        return usual | {"playerScores": players} | dict(fields)

    return json.dumps(
        {
            "players": [{"id": n, "name": name} for n, name in enumerate(names)],
            "games": [{"id": 1, "name": "Kingsburg", "bggId": 27162}],
            "plays": [
                play(n, *one) if isinstance(one, tuple) else play(n, one) for n, one in enumerate(plays)
            ],
        }
    )


def results(device):
    """Oldest first: each game's day and standings."""
    return [
        f"{game.date:%Y-%m-%d} "
        + ", ".join(f"{one.rank}. {one.person and one.name} {one.vp}" for one in game.results)
        for game in reversed(read_archive(device).games)
    ]


@pytest.fixture(params=["America/Los_Angeles", "Pacific/Auckland"])
def far_from_utc(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


# BG Stats


def test_an_export_brings_kingsburgs_plays_on_their_days_with_their_winners(here, far_from_utc):
    assert here.take(EXPORT) == "5 games were added. 1 play was left out."
    assert results(here) == [
        "2024-03-01 1. Ann 54, 2. Ben 43, 3. Zoë 35",
        *["2024-03-08 1. Ann None, 2. Ben None"] * 2,
        "2024-03-15 1. Ben 47, 2. Ann 47, 3.  30",
        "2024-03-22 1. Ben 14, 2. Ann 12",
    ]
    *_later, first = games = read_archive(here).games
    assert (first.edition, first.seconds, first.note) == (1, 95 * 60, "Ben lost his Church")
    assert [(game.edition, game.counts) for game in games[:2]] == [(2, False), (2, True)]
    assert "(2024-03-29): Kingsburg is for two to five players, and this play has 6." in here.details
    assert not any(here.open(game.id).repair for game in games)


def test_a_play_without_scores_counts_for_wins_and_for_no_average_or_record(here):
    here.take(EXPORT)
    games = read_archive(here).games
    assert [(one.name, one.games, one.wins, one.average) for one in Statistics(games).careers()] == [
        ("Ann", 4, 3, 50.5),
        ("Ben", 4, 1, 45),
        ("Zoë", 1, 0, 35),
    ]
    assert (
        Statistics(games).head_to_head("ann")[0].ahead,
        Statistics(games).head_to_head("ann")[0].behind,
    ) == (3, 1)
    found = {record.feat: (record.value, record.among) for record in Statistics(games).records()}
    assert (found[Feat.LOWEST_WIN], found[Feat.WIDEST_MARGIN]) == ((47, 2), (11, 2))
    rows = [row for row in csv.DictReader(results_csv(here).splitlines()) if row["date"] == "2024-03-08"]
    assert [(row["vp"], row["winner"]) for row in rows] == [("", "true"), ("", "false")] * 2


def test_losers_without_scores_were_neither_level_nor_ahead_of_each_other(here):
    here.take(bg_stats({"Ann*": "", "Brian": "", "Cy": ""}))
    assert [one.opponent.name for one in Statistics(read_archive(here).games).head_to_head("cy")] == ["Ann"]


@pytest.mark.parametrize(
    ("scores", "standings", "told"),
    [
        ({"Ann": "47", "Brian": "47.5"}, "1. Brian 47, 2. Ann 47", "47.5 is kept as 47"),
        ({"Ann": "20+27-1", "Brian": "4.5E+01"}, "1. Ann 46, 2. Brian 45", ""),
        ({"Ann*": "30", "Brian": "45"}, "1. Ann 30, 2. Brian 45", ""),
        ({"Ann*": "40", "Brian*": "40"}, "1. Ann 40, 1. Brian 40", ""),
        ({"Ann": "0", "Brian*": "0"}, "1. Brian None, 2. Ann None", ""),
        ({"Ann*": "50", "Brian": "lots"}, "1. Ann 50, 2. Brian None", '"lots" is no score'),
    ],
)
def test_scores_are_read_as_people_enter_them(here, scores, standings, told):
    here.take(bg_stats(scores))
    assert results(here) == [f"2024-03-01 {standings}"] and told in here.details


@pytest.mark.parametrize(
    ("play", "reason"),
    [
        ({"Ann": "", "Brian": "4"}, "neither a winner nor a score for everyone"),
        ({"Ann*": "4"}, "this play has 1"),
        ({"Ann": "4000", "Brian": "4"}, "the limit is 999"),
        (({"Ann": "5", "Brian": "4"}, {"playDate": "soon"}), '"soon" is not a date'),
        (({"Ann": "5", "Brian": "4"}, {"comments": "x" * 20_001}), "A note can have up to"),
        (({}, {"playerScores": [7]}), "This play is damaged"),
    ],
)
def test_a_play_that_cannot_be_kept_is_left_out_with_the_reason(here, play, reason):
    assert here.take(bg_stats(play, {"Ann": "5", "Cy": "4"})) == f"{ADDED} 1 play was left out."
    assert reason in here.details


def test_the_expansion_is_kept_and_goes_back_out(here, there):
    here.take(bg_stats(({"Ann": "5", "Cy": "4"}, {"expansionPlays": [{"gameRefId": 2}]})))
    there.take(bg_stats_file(read_archive(here).games))
    assert [game.modules for device in (here, there) for game in read_archive(device).games] == [
        ["expansion"]
    ] * 2


# Nothing comes twice


@pytest.mark.parametrize("name", LOGS)
def test_importing_again_adds_nothing_and_one_undo_takes_all_back(here, name):
    here.take(LOGS[name])
    files = here.files()
    assert "added" not in here.take(LOGS[name]) and here.files() == files != {}
    undo_import(here, last_import(here))
    assert [*here.folder.glob("*/*")] == []


def test_plays_that_differ_only_in_their_uuid_are_two_also_in_two_files(here):
    for uuid in ("one", "another"):
        assert here.take(bg_stats(({"Ann*": "", "Cy": ""}, {"uuid": uuid}))) == ADDED


def test_one_play_in_two_logs_is_one_game_and_other_people_with_its_scores_are_another(here):
    here.take(LOGS["one-play.bgsplay"])
    assert here.take(LOGS["bgg-plays.xml"]) == KNOWN
    assert here.take(LOGS["spreadsheet.csv"]) == "2 games were added."


def test_results_that_go_out_and_come_back_add_nothing_and_arrive_whole_elsewhere(here, there, far_from_utc):
    here.take(EXPORT)
    here.new(WHOLE, note="=1+1, said Ann")
    files, plays = here.files(), bg_stats_file(read_archive(here).games)
    for exported in (plays, results_csv(here)):
        assert here.take(exported) == "6 games were here already." and here.files() == files
        there.take(exported)
        assert results(there) == results(here) and read_archive(there).games[0].note == "=1+1, said Ann"
    by_hand = [play["manualWinner"] for play in json.loads(plays)["plays"]]
    assert by_hand == [False, True, True, True, True, False]


@pytest.mark.parametrize("names", [["Ann", "Brian"], ["Ann Lee", "B."]])
def test_a_play_that_went_to_bg_stats_by_the_link_is_known(here, far_from_utc, names):
    scored = record("tracking: score; start: end; red has: vp 50; blue has: vp 41", players=2)
    here.new(scored, started=datetime(2024, 3, 1, 3, 7, 9, 500, UTC))
    sent = json.loads(parse_qs(urlsplit(bg_stats_link(read_archive(here).games[0])).query)["data"][0])
    play = {f"{names[0]}*": "50", names[1]: "41"}, {"playDate": sent["playDate"]}
    assert here.take(bg_stats(play, names=names)) == KNOWN


@pytest.mark.parametrize("results_of", [results_csv, lambda games: bg_stats_file(read_archive(games).games)])
def test_a_tracked_game_takes_the_place_of_its_bare_result(here, there, results_of):
    there.new(WHOLE)
    here.take(results_of(there))
    assert here.take(there.backup()) == "1 game was brought up to date."
    assert here.only().record == there.only().record
    assert here.take(there.backup()) == here.take(results_of(there)) == KNOWN


def test_a_result_that_was_changed_in_the_log_is_a_version_and_a_new_comment_arrives(here):
    here.take(bg_stats({"Ann*": "", "Cy": ""}))
    here.take(bg_stats(({"Ann*": "", "Cy": ""}, {"comments": "Close"})))
    assert here.take(bg_stats({"Ann": "", "Cy*": ""})) == VERSIONS
    assert (results(here), here.only().note) == (["2024-03-01 1. Ann None, 2. Cy None"], "Close")


def test_set_up_offers_the_imported_players_until_the_import_is_undone(here):
    here.take(EXPORT)
    assert load_settings(here.folder).names == ("Ann", "Ben", "Zoë")
    undo_import(here, last_import(here))
    assert load_settings(here.folder).names == ()


def test_a_deleted_play_stays_deleted(here):
    here.take(EXPORT)
    here.delete(here.all()[0].id)
    assert here.take(EXPORT).startswith("4 games were here already. 1 game stays deleted.")


def test_a_name_that_was_matched_once_is_matched_in_the_next_export(here):
    first, second = {"Annie": "50", "Cy": "4"}, {"Annie": "7", "Cy": "8"}
    import_games(here, read_file(bg_stats(first)), {"Annie": "Ann"})
    assert here.take(bg_stats(first, second)) == f"{ADDED} {KNOWN}"
    assert [one.name for one in Statistics(read_archive(here).games).careers()] == ["Ann", "Cy"]
    assert "Annie is kept as Ann." in here.details


# BoardGameGeek


def geek(*plays, total=0):
    def play(n, attributes, item, players):
        return (
            f'<play id="{n}" date="2024-03-01" {attributes}><item {item}/><players>{players}</players></play>'
        )

    return f'<plays total="{total}">' + "".join(play(n, *one) for n, one in enumerate(plays, 1)) + "</plays>"


GAME, DUEL = 'objectid="27162"', '<player name="Ann" win="1"/><player name="Anonymous player" color="Red"/>'


def test_boardgamegeeks_plays_keep_their_colours_and_length(here):
    here.take(LOGS["bgg-plays.xml"])
    assert results(here) == ["2024-03-01 1. Ann 54, 2. Ben 43, 3. Cy 35"]
    assert ([*here.only().names], here.only().seconds) == (["green", "red", "black"], 95 * 60)


def test_its_expansion_marks_the_play_beside_it_and_an_incomplete_play_counts_for_nothing(here):
    expansion, other = 'name="Kingsburg: To Forge a Realm" objectid="5"', 'name="Kingsburg" objectid="5"'
    plays = [("", GAME, DUEL), ("", expansion, DUEL), ('incomplete="1"', GAME, DUEL.replace("Ann", "Cy"))]
    here.take(geek(*plays, ("", other, DUEL), total=250))
    found = [(game.modules, game.counts, len(game.named)) for game in reversed(read_archive(here).games)]
    assert found == [(["expansion"], True, 1), ([], False, 1)] and "4 of 250 plays" in here.details


# Spreadsheets


@pytest.mark.parametrize(
    "saved",
    [
        lambda rows: rows,
        lambda rows: [[*map(str.upper, rows[0]), "Comment"], *rows[1:]],
        lambda rows: [[{"true": "WAHR", "false": "FALSCH"}.get(cell, cell) for cell in row] for row in rows],
        lambda rows: [
            rows[0],
            *([row[0], f"{int(row[1][5:7])}/{int(row[1][8:])}/{row[1][:4]}", *row[2:]] for row in rows[1:]),
        ],
        lambda rows: [["Our games"], [], rows[0], *sorted(rows[1:], key=lambda row: row[2])],
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_our_results_come_back_as_they_were_however_a_spreadsheet_saved_them(here, saved, delimiter):
    rows = [*csv.reader(LOGS["our-results.csv"].decode("utf-8-sig").splitlines())]
    here.take("\r\n".join(delimiter.join(row) for row in saved(rows)))
    assert sorted(row[:-1] for row in csv.reader(results_csv(here).splitlines())) == sorted(rows)


def test_results_with_modules_and_early_endings_lose_nothing_that_the_statistics_use(here, there):
    modules = "modules: governors soldier-tokens; red soldier-tokens: 4; blue soldier-tokens: 0"
    minstrel = "red governor: minstrel; red has: vp 9, gold 9; blue has: vp 30"
    there.new(record(f"{modules}; {minstrel}; start: end", players=2))
    there.new(record("start: year 4 phase 2; red has: vp 30; red retires", players=2))
    here.take(results_csv(there))

    def facts(device):
        games = read_archive(device).games
        return [(one.modules, one.cut_short, [result.governor for result in one.results]) for one in games]

    assert (sorted(results(here)), sorted(facts(here))) == (sorted(results(there)), sorted(facts(there)))


def test_a_groups_sheet_has_a_column_for_each_player(here):
    here.take(LOGS["spreadsheet.csv"])
    assert results(here) == [
        "2024-03-01 1. Ann 54, 2. Jürgen 43, 3. Zoë 35",
        "2024-03-15 1. Zoë 51, 2. Ann 47",
    ]


def test_a_sheets_other_columns_are_no_players_and_its_bad_rows_are_named(here):
    here.take(
        "#,Day,Date,Place,Ann,Max,Winner,Minutes,Notes\n"
        "1,Fri,15/03/2024,Home,47,47,Max,1:30,By goods\n"
        "2,Fri,1/4/2024,Home,x,x,Ann,,\n"
        "3,Fri,1/4/2024,Home,4o,3,,,\n"
        ",,Total,,94,50,,,\n"
    )
    assert results(here) == ["2024-03-15 1. Max 47, 2. Ann 47", "2024-04-01 1. Ann None, 2. Max None"]
    assert (here.all()[0].note, here.all()[0].seconds) == ("By goods", 90 * 60)
    for words in ('(line 4): "4o" is no score', '(line 5): "Total" is not a date', "not read: Place"):
        assert words in here.details


def test_a_sheet_that_has_grown_and_was_saved_another_way_brings_its_new_rows(here):
    assert here.take("Datum;Ann;Cy\n01.03.2024;5;4\n01.03.2024;5;4") == "2 games were added."
    grown = "Date,Cy,Ann\n" + "2024-03-01,4,5\n" * 3
    assert here.take(grown) == f"{ADDED} 2 games were here already."


def sheet(*rows):
    return "Date,Ann,Ben,Cy\n" + "".join(f"2024-03-01,{row}\n" for row in rows)


@pytest.mark.parametrize(
    ("choose", "anns_scores"), [(keep_stored, [45]), (keep_imported, [54]), (keep_both, [45, 54])]
)
def test_a_row_with_a_corrected_score_is_a_version_until_the_user_chooses(here, choose, anns_scores):
    here.take(sheet("45,50,35"))
    assert [here.take(sheet("54,50,35")) for _twice in range(2)] == [VERSIONS, KNOWN]
    choose(here, here.only())
    assert here.take(sheet("54,50,35")) == KNOWN
    assert sorted(game.summary["players"]["red"]["vp"] for game in here.all()) == anns_scores
    assert not any(game.versions for game in here.all())


@pytest.mark.parametrize("rows", [["54,50,35", "45,50,35"], ["54,51,35"], ["45,50,"]])
def test_a_second_game_of_the_evening_is_no_correction(here, rows):
    here.take(sheet("45,50,35"))
    assert here.take(sheet(*rows)).startswith(ADDED) and len(here.all()) == 2


def test_words_that_look_like_headings_make_no_table_of_a_record_nor_another_table(here):
    assert here.take(f"Date: Fri, 1 Mar, 20:00\n{record()}\n# note: fun, evening, again") == ADDED
    assert here.take("Date,Ann,Cy,Note\n2024-03-01,5,4,long;evening;again") == ADDED


# Several records


def test_several_records_in_one_file_come_in_their_order_and_a_bad_one_is_named_by_its_line(here):
    two = file("two-records-in-one").decode()
    assert here.take(f"{two}{record('red take iron')}") == "2 games were added. 1 play was left out."
    assert results(here) == ["2016-08-03 1. Ann 50, 2. Ben 41", "2016-08-03 1. Ben 47, 2. Ann 33"]
    assert 'Record 3: line 24: "iron"' in here.details


def test_a_game_that_is_twice_in_a_file_is_one_game(here):
    assert here.take(f"{record('red take gold')}\n{record('red take gold; blue take wood')}") == ADDED
    assert len(here.only().entries) == 2


# Refusals


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n", "This is a PNG file.* The app imports"),
        (b"PK\x03\x04", "XLSX.* The app imports"),
        (b'{"name": "x"}', "JSON from another program. The app imports"),
        (b"<html><body>", "web page.* The app imports"),
        (b"Ann;Ben;Cy\n1;2;3", "seems to be a table.* The app imports"),
        (b"Dear Ann", 'begins with "Dear Ann". The app imports'),
        (b"Date,Ann,Cy\n1/3/2024,5,4", "line 2: .*day and month cannot be told apart"),
        (b"Date,Rank,VP\n2024-03-01,1,54", 'none with the heading "Player"'),
        (b"Date,Ann,Ann\n2024-03-01,5,4", 'two columns for "Ann"'),
        (b"Date,Ann,Cy\n" + b"2024-03-01,5,4\n" * 10_001, "up to 10000 plays"),
        (b'<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>', "DOCTYPE"),
        (LOGS["bgg-plays.xml"][:300], "cut short at line 4"),
        (EXPORT.replace(b"27162", b"8").replace(b"199966", b"9"), "8 plays of other games, and none of"),
    ],
    ids=range(13),
)
def test_any_other_file_is_told_what_it_seems_to_be(here, content, words):
    with pytest.raises(Unreadable, match=words):
        here.take(content)


@pytest.mark.parametrize("name", ["bgg-plays.xml", "our-results.csv"])
def test_half_a_surrogate_pair_in_pasted_text_becomes_a_question_mark(name):
    games = read_file(LOGS[name].decode().replace("Ann", "Ann\ud800")).games
    assert "Ann?" in {one for game in games for one in game.names.values()}


def test_a_spoiled_log_is_read_or_refused():
    texts = [
        garbled(LOGS[name].decode("latin-1"))
        for name in ("bgg-plays.xml", "our-results.csv", "spreadsheet.csv")
    ]
    read = []

    @examples(120, 2000)
    @given(st.one_of(*texts, spoiled(json.loads(LOGS["one-play.bgsplay"])).map(json.dumps)))
    def check(text):
        with suppress(Unreadable):
            read.extend(json.dumps(game.fields()) for game in read_file(text).games)

    check()
    assert read


def test_the_commands_import_without_asking_and_export_for_bg_stats(tmp_path, capsys):
    (log := tmp_path / "log").write_bytes(EXPORT)
    main(["import", str(log), "--data-dir", str(tmp_path)])
    out, details = capsys.readouterr()
    assert out.startswith(
        "Plays from BG Stats: 5 plays of Kingsburg (2024-03-01 – 2024-03-22). 2 plays of other"
    )
    assert "New players: Ann, Ben, Zoë." in details
    main(["export", "--bgsplay", "--data-dir", str(tmp_path)])
    plays = json.loads(capsys.readouterr().out)["plays"]
    assert [play["uuid"] for play in plays] == [play["uuid"] for play in json.loads(EXPORT)["plays"][:5]]


@pytest.mark.parametrize("unnamed", ["Blue", "Blau"])
def test_a_seat_that_goes_by_its_colour_is_nobody_in_any_language(here, unnamed):
    scored = record("tracking: score; start: end; red has: vp 50; blue has: vp 41", players=2)
    here.new(scored.replace("Brian", unnamed), started=datetime(2024, 3, 1, 12).astimezone())
    assert here.take(bg_stats({"Ann*": "50", "Cy": "41"})) == KNOWN
