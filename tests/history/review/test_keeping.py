"""A review is made in slices, and made only once."""

import asyncio

import pytest

from companion._history.review import keeping
from companion._rival.review import review
from companion._storage.games import Games


@pytest.fixture
def game(tmp_path, last_autumn):
    return Games(tmp_path).add(last_autumn)


def restarted(game):
    keeping._kept.cache_clear()
    return keeping.review_of(game.paths, game.stored())


def made(game, slices=None):
    async def listen():
        shares = []
        async for share in kept.make(lambda: game.match):
            if len(shares := [*shares, share]) == slices:
                break
        return shares

    kept = keeping.review_of(game.paths, game.stored())
    return asyncio.run(listen())


def test_it_is_left_taken_up_again_and_kept(game, monkeypatch):
    monkeypatch.setattr(keeping, "_WORK_SECONDS", -1)
    first = made(game, slices=2)
    assert 0 < first[0] < first[1] < 1 and not game.paths.review(game.id).exists()
    assert made(game)[0] > first[1]
    assert restarted(game).found == review(game.match) and made(game) == []


def test_it_outlasts_a_new_name_but_no_mending_and_no_other_rival(game, monkeypatch):
    made(game)
    game.change_header(game.match.header.renamed({"red": "Anna"}))
    assert restarted(game).found
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "_judge", lambda: 1)
        assert restarted(game).pending
    game.rewrite(game.match.at(8), None)
    assert restarted(game).pending


def test_a_damaged_one_is_made_anew_and_it_goes_with_its_game(game, tmp_path):
    made(game)
    path = game.paths.review(game.id)
    for damaged in (path.read_text().replace("blue pass", "blue fuss"), "[", '{"review": {"1": {}}}'):
        path.write_text(damaged)
        assert restarted(game).pending and made(game) and restarted(game).found
    Games(tmp_path).delete(game.id)
    assert not path.exists()


def test_it_is_shown_even_if_it_cannot_be_written(game, tmp_path):
    (tmp_path / "reviews").write_text("")
    made(game)
    assert keeping.review_of(game.paths, game.stored()).found
