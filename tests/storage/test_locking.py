"""Saving on a drive whose locks fail."""

import errno
import os

import pytest

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._storage import Games
from tests.support.helpers import record

fcntl = pytest.importorskip("fcntl")


def flock_answers(monkeypatch, number):
    def flock(*_arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(fcntl, "flock", flock)


@pytest.mark.parametrize("leftover", [False, True])
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.EINVAL])
def test_a_drive_without_locks_saves(tmp_path, monkeypatch, number, leftover):
    if leftover:
        (tmp_path / "lock").touch()
    flock_answers(monkeypatch, number)
    games = Games(tmp_path)
    game = games.add(read_record(record(), BOX))
    game.play(read_entry("red take gold"))
    games.save(game)
    assert Games(tmp_path).read(game.id).entries == ["red take gold"]


@pytest.mark.parametrize(("number", "raised"), [(errno.EIO, errno.EIO), (errno.EAGAIN, errno.EBUSY)])
def test_a_broken_or_busy_drive_is_not_written_to(tmp_path, monkeypatch, number, raised):
    games = Games(tmp_path)
    game = games.add(read_record(record(), BOX))
    game.play(read_entry("red take gold"))
    flock_answers(monkeypatch, number)
    with pytest.raises(OSError) as caught:
        games.save(game)
    assert (caught.value.errno, games.read(game.id).entries) == (raised, [])
