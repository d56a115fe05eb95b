"""What comes from outside: records in mails, files past the limits, and arbitrary text."""

import json
from email.message import EmailMessage
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Game, IllegalMove
from companion._engine import limits
from companion._history import read_archive
from companion._record import decode
from companion._storage import Games, SavedGame, Settings, Unreadable, load_settings
from companion._storage.exchange import back_up, read_file
from tests.support.fuzzing import examples, garbled, seeded, spoiled
from tests.support.helpers import game, read_entry, record, replayed, sample, write_record
from tests.support.random_play import random_header
from tests.support.shorthand import save_settings

CLEAN = sample("rulebook-first-spring").replace("Ann", "Zoë")


def mailed(attached, encoding):
    mail = EmailMessage()
    mail["Subject"] = "Kingsburg record 1"
    mail.set_content(
        "Here it is." if attached else f"Hello!\n\n{CLEAN}\n-- \nZoë", charset="cp1252", cte=encoding
    )
    if attached:
        mail.add_attachment(CLEAN.encode("utf-16"), "application", "octet-stream", filename="game.txt")
    return mail.as_bytes()


@pytest.mark.parametrize(
    "data",
    [
        mailed(False, "quoted-printable"),
        mailed(False, "base64"),
        mailed(True, "8bit"),
        CLEAN.encode("utf-32"),
        (CLEAN + "\x1a").encode("cp1252"),
        f"```text\n{CLEAN}```\nWhat do you think?".encode(),
        f"{CLEAN}\nSent from my phone".encode(),
        ("Zoë wrote:\n" + "".join(f"> > {line}\n" for line in CLEAN.splitlines()) + "\nThanks!").encode(),
        CLEAN.replace("\n", "\u2028").encode(),
        CLEAN.replace(" ", "\u202f").replace("red", "\u200ere\xadd\u200b").encode(),
        CLEAN.replace("red", "\x1b[1;31mred\x1b[0m").encode(),
    ],
    ids=range(11),
)
def test_a_mailed_record_reads_like_a_clean_one(data):
    assert Game.from_record(decode(data).text).record() == Game.from_record(CLEAN).record()


@pytest.mark.parametrize(
    ("lines", "line"),
    [("--; red take gold", 5), ("red take gold; --; blue tke wood", 6), ("--; edition: 1", 5)],
)
def test_nothing_of_a_game_passes_for_a_signature(lines, line):
    with pytest.raises(IllegalMove, match=f"line {line}: "):
        game(lines)


def test_two_records_in_one_file_are_named():
    with pytest.raises(IllegalMove, match="line 6: A second record begins here"):
        Game.from_record(record("red take gold") + "\n" + record("red take wood"))


@pytest.mark.parametrize(
    "name", ["علی\u200cرضی", "👩\u200d👧", "שרה", "Ελένη", "Zoe\u0308", '"; DROP', "=1+1", "> --"]
)
def test_a_name_in_any_script_survives_saving_and_a_backup(tmp_path, name):
    games = Games(tmp_path)
    saved = games.add(replayed(record().replace("Ann", name)))
    (copy,) = read_file(back_up(games).encoded()).games
    assert games.open(saved.id).match.state.position.players["red"].name == name
    assert f"red: {name}" in copy.header


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (record() + "#" * limits.LARGEST_RECORD, "line 1: A record can be up to 5 MB"),
        (record() + "\n" * limits.MOST_LINES + "#", "line 100001: A record can have up to 100000 lines"),
        # Refused before the first of them is found to be illegal.
        (record() + "red pass\n" * 20_001, "line 20005: A game can have up to 20000 entries"),
        (record("red adjust " + "a" * limits.LONGEST_LINE), "line 5: A line can have up to 20000 characters"),
        (record().replace("Ann", "李" * 201), "line 2: A name can have up to 200 characters"),
        (record("red adjust gold +1000"), "line 5: .* the limit is 999"),
    ],
    ids=["size", "lines", "entries", "line", "name", "count"],
)
def test_what_is_past_a_limit_is_refused(text, refusal):
    with pytest.raises(IllegalMove, match=refusal):
        Game.from_record(text)


def test_no_game_can_be_played_past_what_a_record_holds(limit_entries):
    limit_entries(2)
    played = game("red take gold; blue take gold")
    with pytest.raises(IllegalMove, match="up to 2 entries"):
        played.play("green take gold")


def test_arbitrary_text_is_a_game_that_reads_back_or_a_located_refusal():
    samples = [CLEAN, sample("rulebook-first-winter"), sample("joined-midway")[:900]]
    read = []

    @examples(400, 20_000)
    @given((st.sampled_from(samples) | seeded.map(random_header)).flatmap(garbled))
    def check(text):
        try:
            played = Game.from_record(text)
        except IllegalMove as refusal:
            assert str(refusal).encode().startswith(b"line ")
            read.append(False)
        else:
            again = Game.from_record(played.record().encode().decode())
            assert (again.record(), again.summary()) == (played.record(), played.summary())
            read.append(True)

    check()
    assert 0.01 < mean(read) < 0.5


@pytest.fixture
def games(tmp_path):
    games = Games(tmp_path)
    saved = games.add(replayed(record("start: year 5 phase 7; red has: gold 2; red owns: inn")), note="Hi")
    saved.rewrite(replayed(write_record(saved.match) + "red pass\nreinforce 3"))
    saved.play(read_entry("enemy demons 8"))
    saved.undo()
    saved.save()
    save_settings(tmp_path, Settings({"red": "Ann"}, ("Ann",), corrections={"inn": {"gold": 1}}))
    return games


def use(games, game_id):
    opened = games.open(game_id)
    for step in (opened.redo, opened.undo, opened.undo, opened.undo, opened.redo):
        try:
            step()
        except IllegalMove:
            break
    assert opened.stored().scores


def test_arbitrary_bytes_are_imported_or_refused(games):
    backup, refused = back_up(games).encoded().decode(), []
    texts = garbled(backup) | spoiled(json.loads(backup)).map(json.dumps)
    backups = st.builds(str.encode, texts, st.sampled_from(["utf-8", "utf-16"]), st.just("surrogatepass"))
    mails = st.one_of([garbled(mailed(attached, "base64").decode()) for attached in (False, True)])

    @examples(200, 2000)
    @given(backups | mails.map(lambda mail: mail.encode(errors="replace")) | st.binary(max_size=80))
    def check(data):
        try:
            found = read_file(data)
        except Unreadable as error:
            refused.append(bool(str(error).encode()))
        else:
            refused.append(False)
            for stored in found.games:
                assert SavedGame.of(games.paths, stored).stored().fields()

    check()
    assert 1 / 3 < mean(refused) < 1


def test_a_spoiled_file_opens_or_is_named(games):
    game_id, refused = games.current().id, []
    paths = [games.paths.path(game_id), games.folder / "settings.json", games.folder / "recent.json"]

    @examples(100, 1000)
    @given(st.tuples(*(spoiled(json.loads(path.read_text())) for path in paths)))
    def check(contents):
        for path, content in zip(paths, contents, strict=True):
            path.write_text(json.dumps(content))
        assert isinstance(load_settings(games.folder), Settings)
        games.current()
        read_archive(games)
        try:
            use(games, game_id)
            refused.append(False)
        except Unreadable:
            refused.append(True)

    check()
    assert 1 / 3 < mean(refused) < 1
