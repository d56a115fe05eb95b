"""What comes from outside: records in mails, files past the limits, and arbitrary text."""

import json
import random
from email.message import EmailMessage

import pytest

from companion import Game, IllegalMove
from companion._content import BOX
from companion._engine import limits
from companion._engine.decoding import decode
from companion._engine.notation import read_entry
from companion._engine.record import read_record, write_record
from companion._history.archive import archive
from companion._storage.backup import back_up, read_file
from companion._storage.document import Unreadable
from companion._storage.games import Games, SavedGame
from companion._storage.settings import Settings, load_settings, save_settings
from tests.helpers import game, record, sample
from tests.random_play import random_header

CLEAN = sample("rulebook-first-spring").replace("Ann", "Zoë")
ODD = [
    *"\0\x1b\x85\xa0\u2028\u202e\ufeff\ud800:#>{}%\\\"'+-/,²٣İß李🎲\n\r\t ",
    "-1",
    "9" * 30,
    "1e9",
    "{0}",
    "%s",
]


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
    assert Game.from_record(decode(data)).record() == Game.from_record(CLEAN).record()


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
    saved = games.add(read_record(record().replace("Ann", name), BOX))
    (copy,) = read_file(back_up(games).encoded(), games.shelf).games
    assert games.open(saved.id).match.table.position.players["red"].name == name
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


def test_no_game_can_be_played_past_what_a_record_holds(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 2)
    played = game("red take gold; blue take gold")
    with pytest.raises(IllegalMove, match="up to 2 entries"):
        played.play("green take gold")


def garbled(text, rng):
    words = text.split()
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(text) + 1)
        filler = rng.choice((rng.choice(ODD), rng.choice(words), f" {rng.choice(words)} ", ""))
        text = text[:at] + filler + text[at + rng.choice((0, 0, 1, 4, 40)) :]
    return text


def trials(quick, long):
    return pytest.mark.parametrize("count", [quick, pytest.param(long, marks=pytest.mark.long)])


@trials(400, 20_000)
def test_arbitrary_text_is_a_game_that_reads_back_or_a_located_refusal(count):
    rng, read = random.Random(count), 0
    bases = [CLEAN, sample("rulebook-first-winter"), sample("joined-midway")[:900]]
    for _ in range(count):
        text = garbled(rng.choice([*bases, random_header(rng)]), rng)
        try:
            played = Game.from_record(text)
        except IllegalMove as refusal:
            assert str(refusal).encode().startswith(b"line "), text
        else:
            again = Game.from_record(played.record().encode().decode())
            assert (again.record(), again.summary()) == (played.record(), played.summary()), text
            read += 1
    assert count / 100 < read < count / 2


@pytest.fixture
def games(tmp_path):
    games = Games(tmp_path)
    saved = games.add(
        read_record(record("start: year 5 phase 7; red has: gold 2; red owns: inn"), BOX), note="Hi"
    )
    saved.rewrite(read_record(write_record(saved.match) + "red pass\nreinforce 3", BOX))
    saved.play(read_entry("enemy demons 8"))
    saved.undo()
    saved.save()
    save_settings(tmp_path, Settings({"red": "Ann"}, ("Ann",), corrections={"inn": {"gold": 1}}))
    return games


def spoiled(value, rng):
    """With one value somewhere inside it replaced, or removed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = spoiled(value[key], rng)
        if rng.random() < 0.04:
            del copy[key]
        return copy
    if isinstance(value, str) and value.strip() and rng.random() < 0.6:
        return garbled(value, rng)
    return rng.choice(
        [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "red", "\ud800", [], {}, [[]], ["red"]]
    )


def use(games, game_id):
    opened = games.open(game_id)
    for step in (opened.redo, opened.undo, opened.undo, opened.undo, opened.redo):
        try:
            step()
        except IllegalMove:
            break
    opened.stored().listing()


@trials(200, 10_000)
def test_arbitrary_bytes_are_imported_or_refused(games, count):
    rng, backup, refused = random.Random(count), back_up(games).encoded().decode(), 0
    for _ in range(count):
        text = rng.choice([garbled(backup, rng), json.dumps(spoiled(json.loads(backup), rng))])
        data = text.encode(rng.choice(["utf-8", "utf-16"]), "surrogatepass")
        mail = garbled(mailed(rng.random() < 0.5, "base64").decode(), rng).encode(errors="replace")
        try:
            found = read_file(
                rng.choice([data, data, data, mail, rng.randbytes(rng.randrange(80))]), games.shelf
            )
        except Unreadable as error:
            refused += bool(str(error).encode())
        else:
            for stored in found.games:
                assert SavedGame.of(games.shelf, stored).stored().fields()
    assert count / 3 < refused < count * 0.95


@trials(100, 10_000)
def test_a_spoiled_file_opens_or_is_named(games, count):
    rng, game_id, refused = random.Random(count), games.current().id, 0
    paths = [games.shelf.path(game_id), games.folder / "settings.json", games.folder / "recent.json"]
    originals = {path: json.loads(path.read_text()) for path in paths}
    for _ in range(count):
        for path, original in originals.items():
            path.write_text(json.dumps(spoiled(original, rng)))
        assert isinstance(load_settings(games.folder), Settings)
        games.current()
        archive(games)
        try:
            use(games, game_id)
        except Unreadable:
            refused += 1
    assert count / 3 < refused < count * 0.95
