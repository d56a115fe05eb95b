"""The comments of a record as people type them, and its encoding."""

import time
from datetime import datetime

import pytest

from companion._history import read_archive, results_csv
from companion._storage import Unreadable
from tests.storage.devices import ADDED, KNOWN, OPENING, UPDATED, file


@pytest.fixture(params=["UTC", "WEST+8", "EAST-13"])
def any_zone(request):
    if not hasattr(time, "tzset"):
        pytest.skip("needs tzset")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", request.param)
        time.tzset()
        yield
    time.tzset()


def started(device):
    return f"{device.only().started.astimezone():%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("name", "start"), [("date-with-dots", "2010-07-09 12:00"), ("date-finished-only", "2011-02-03 21:00")]
)
def test_a_typed_date_is_the_games_date_in_any_zone(here, there, any_zone, name, start):
    assert [here.take(file(name)), here.take(file(name)), here.take(here.export())] == [ADDED, KNOWN, KNOWN]
    there.take(here.export())
    assert started(here) == started(there) == start
    assert start[:10] in results_csv(here)


@pytest.mark.parametrize(
    ("typed", "start"),
    [
        ("2010-07-09", "2010-07-09 12:00"),
        ("2010/7/9 19:30", "2010-07-09 19:30"),
        ("2010.07.09", "2010-07-09 12:00"),
        ("9.7.10", "2010-07-09 12:00"),
        ("09.07.2010, 19:30 Uhr", "2010-07-09 19:30"),
        ("Freitag, den 9. Juli 2010 um 19:30", "2010-07-09 19:30"),
        ("3. März 2011", "2011-03-03 12:00"),
        ("July 9, 2010 7:30 pm", "2010-07-09 19:30"),
        ("9th of July 2010", "2010-07-09 12:00"),
        ("9-Jul-10", "2010-07-09 12:00"),
        ("25/07/2010", "2010-07-25 12:00"),
        ("7/25/2010", "2010-07-25 12:00"),
        ("7/7/2010", "2010-07-07 12:00"),
        ("2010-07-09 19:30 CEST", "2010-07-09 19:30"),
    ],
)
def test_a_date_is_read_as_people_type_it(here, typed, start):
    here.take(f"{OPENING}\n#Started : {typed}")
    assert started(here) == start


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("09/07/2010", "day and month cannot be told apart. Write 2010-07-09 or 2010-09-07"),
        ("9-7-10", "day and month cannot be told apart"),
        *((text, "is not a date") for text in ("last Friday", "July 2010", "9 July", "31.02.2010", "19:30")),
        *((text, "is not a date") for text in ("0210-07-09", "2010-07-09 19:30+99:00", "9" * 99)),
    ],
)
@pytest.mark.parametrize("key", ["started", "finished"])
def test_a_doubtful_date_is_refused_with_its_line(here, key, typed, cause):
    with pytest.raises(Unreadable, match=f"line 7: .*{cause}"):
        here.take(f"{OPENING}\n# {key}: {typed}")
    assert here.stamps() == {}


def test_an_undated_record_says_so_and_takes_the_real_date_on_any_device(here, there):
    here.take(OPENING)
    assert here.details.endswith("The record names no date, so it is dated by its import.")
    there.take(here.export())
    for device in (here, there):
        assert (device.take(f"{OPENING}\n# started: 9.7.2010"), started(device)) == (
            UPDATED,
            "2010-07-09 12:00",
        )


def test_a_day_is_refined_by_a_time_and_never_replaces_one(here):
    day, hour = (f"{OPENING}\n# started: 9.7.2010{end}" for end in ("", " 19:30"))
    assert ([*map(here.take, (day, hour, day))], started(here)) == (
        [ADDED, UPDATED, KNOWN],
        "2010-07-09 19:30",
    )


@pytest.mark.parametrize("order", [1, -1])
def test_games_of_one_day_stay_in_the_order_of_their_import(here, there, any_zone, order):
    assert [here.take(file(f"same-day-{n}")) for n in (1, 2)[::order] * 2] == [ADDED, ADDED, KNOWN, KNOWN]
    there.take(here.backup())
    for device in (here, there):
        oldest_first = read_archive(device).games[::-1]
        assert [game.winners[0].name for game in oldest_first] == ["Ann", "Ben"][::order]
        assert {game.date.date() for game in oldest_first} == {datetime(2016, 8, 3).date()}


@pytest.mark.parametrize("line", ["{}  ", "\x1b[1;31m{}\x1b[0m", "{}\0", "\u200e{}"], ids=ascii)
def test_what_cannot_be_seen_does_not_change_a_comment(here, line):
    comments = "# game: ours", "# started: 9.7.2010 19:30", "# note: Close 👩\u200d🔧"
    here.take("\n".join([OPENING, *map(line.format, comments)]))
    assert (here.only().id, started(here), here.only().note) == (
        "ours",
        "2010-07-09 19:30",
        "Close 👩\u200d🔧",
    )


def test_a_long_note_is_kept_whole(here, there):
    (note,) = (line[8:] for line in file("long-note").decode().splitlines() if line.startswith("# note: "))
    here.take(file("long-note"))
    there.take(here.export())
    assert here.only().note == there.only().note == note and len(note) > 2000


def test_a_note_past_the_limit_is_refused(here):
    with pytest.raises(Unreadable, match="line 7: A note can have up to 20000 characters"):
        here.take(f"{OPENING}\n# note: {'word ' * 4001}")


def test_names_that_were_read_as_windows_1252_are_shown(here):
    assert here.take(file("cp1250")) == ADDED
    assert "Windows-1252, which gives: £ukasz, Ma³gorzata ¯ó³æ." in here.details
    assert "save the file as UTF-8" in here.details
    here.take(file("cp1250").decode("cp1250"))
    assert "1252" not in here.details and "Łukasz" in here.details


def test_a_backup_of_any_length_is_read_as_ascii(here, there):
    here.new()
    for n in range(12):
        assert there.take(here.backup() + "\n" * n) in (ADDED, KNOWN)
        here.set_note(here.only().id, "")
