"""Which mistakes have been solved, and the way from one open mistake to the next."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile

from companion._engine import Tracking
from companion._history import Digest, read_archive
from companion._history.review import Critique, KeptReview, review_of
from companion._rival import Mistake
from companion._storage import Unreadable
from companion._ui.history.parts import code_of
from companion._ui.shell.window import Window


class _SolvedByAGuest(set[str]):
    """The mistakes that a guest has solved. A guest has no file, so they last as long as the window."""


def _mark(game_id: str, mistake: Mistake) -> str:
    """What the settings keep of a solved mistake. It stays the same when the review is made anew."""
    return f"{game_id} {mistake.entry} {mistake.played}"


def is_solved(window: Window, game_id: str, mistake: Mistake) -> bool:
    solved = window.state.of(_SolvedByAGuest) if window.guest else window.settings.solved
    return _mark(game_id, mistake) in solved


def note_solved(window: Window, game_id: str, mistake: Mistake) -> None:
    mark = _mark(game_id, mistake)
    if window.guest:
        window.state.of(_SolvedByAGuest).add(mark)
    else:
        window.preferences.change(lambda old: replace(old, solved=tuple(dict.fromkeys((*old.solved, mark)))))


def first_unsolved(window: Window, game_id: str, mistakes: Iterable[Mistake]) -> Mistake | None:
    return next((one for one in mistakes if not is_solved(window, game_id, one)), None)


def route_to_puzzle(game_id: str, entry: int, person: str = "") -> str:
    """With a `person`, Next goes on through their other games. Entry 0 is their first open mistake."""
    return f"/game/{game_id}/finale/review/{entry}/{code_of(person)}".rstrip("/")


def reviews_of(
    window: Window, games: Iterable[Digest], person: str
) -> Iterator[tuple[Digest, str, KeptReview]]:
    """Each of these games in which the person's moves can be judged, with their seat and the review."""
    for game in games:
        result = game.result_of(person)
        if result and game.counts and game.tracking in (Tracking.FULL, Tracking.COURT):
            with suppress(Unreadable):
                yield game, result.seat, review_of(window.games.paths, window.games.read(game.id))


def route_to_open_mistake(window: Window, person: str, after: str = "") -> str | None:
    """The route to the person's latest game that has an open mistake, or may have one.

    `after` is the id of the game that was gone through last. A what-if would only repeat its real game.
    """
    stored = read_archive(window.games)
    games = [*stored.games, *(game for game in stored.practice if not game.what_if)]
    left = [*dropwhile(lambda game: game.id != after, games)][1:] if after else games
    for game, seat, kept in reviews_of(window, left, person):
        if kept.pending:
            return route_to_puzzle(game.id, 0, person)
        if kept.found and (mistake := first_unsolved(window, game.id, Critique(kept.found, seat).mistakes)):
            return route_to_puzzle(game.id, mistake.entry, person)
    return None
