"""A review is made in slices, and made only once."""

import asyncio
import shutil
import time
from pathlib import Path
from tempfile import mkdtemp

import pytest

from companion._history.review import review_of
from companion._rival import review_game, review_in_steps
from companion._storage import Games
from tests.support.shorthand import change_header


@pytest.fixture
def game(tmp_path, last_autumn):
    return Games(tmp_path).add(last_autumn)


def kept_for(game):
    return review_of(game.paths, game.stored())


def restarted(game):
    """The game as a new process finds it: in a copy of its folder, of which nothing is in memory."""
    game.save()
    copy = Path(mkdtemp(dir=game.paths.folder.parent))
    shutil.copytree(game.paths.folder, copy, dirs_exist_ok=True)
    return Games(copy).open(game.id)


def made(game, slices=None):
    async def listen():
        shares = []
        async for share in kept.make(lambda: game.match):
            if len(shares := [*shares, share]) == slices:
                break
        return shares

    kept = kept_for(game)
    return asyncio.run(listen())


def test_it_is_left_taken_up_again_and_kept(game, set_reviewer):
    def slowly(match, review):
        for share in review_in_steps(match, review):
            time.sleep(0.03)
            yield share

    set_reviewer(slowly)
    first = made(game, slices=2)
    assert 0 < first[0] < first[1] < 1 and not game.paths.review(game.id).exists()
    assert made(game)[0] > first[1]
    again = restarted(game)
    assert kept_for(again).found == review_game(game.match) and made(again) == []


def test_it_outlasts_a_new_name_but_no_mending_and_no_other_rival(game, set_reviewer):
    made(game)
    change_header(game, game.match.header.renamed({"red": "Anna"}))
    assert kept_for(restarted(game)).found
    mended = restarted(game)
    mended.rewrite(mended.match.at(8), None)
    assert kept_for(restarted(mended)).pending
    set_reviewer(weights=1)
    assert kept_for(restarted(game)).pending


def test_a_damaged_one_is_made_anew_and_it_goes_with_its_game(game, tmp_path):
    made(game)
    path = game.paths.review(game.id)
    for damaged in (path.read_text().replace("blue pass", "blue fuss"), "[", '{"cache": {"1": {}}}'):
        path.write_text(damaged)
        again = restarted(game)
        assert kept_for(again).pending and made(again) and kept_for(restarted(again)).found
    Games(tmp_path).delete(game.id)
    assert not path.exists()


def test_it_is_shown_even_if_it_cannot_be_written(game, tmp_path):
    (tmp_path / "reviews").write_text("")
    made(game)
    assert kept_for(game).found
