"""Works out a review in short slices, and caches it in a file that can be deleted at any time."""

import asyncio
import logging
import time
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from companion._engine import SEATS, Match
from companion._rival import WEIGHTS, Review, review_in_steps
from companion._storage import Paths, Stored, read_cache, write_cache

_VERSION = 5
"""Raise it when a review's fields change, or how decisions are weighed: each review is then made anew."""
_WORK_SECONDS, _PAUSE_SECONDS = 0.02, 0.004
"""The offline site has no threads, so taps and other phones are served in the pauses."""


class KeptReview:
    """One game's review: `found` once it is loaded or made, and meanwhile the `share` that is done."""

    def __init__(self, path: Path, basis: int) -> None:
        """`basis` is a checksum of the record, the version and the rival's weights."""
        self._path, self._basis = path, basis
        self.found = read_cache(path, Review, basis)
        self.share, self.failed = 0.0, False
        self._work: Iterator[float] | None = None

    @property
    def pending(self) -> bool:
        return self.found is None and not self.failed

    async def make(self, match_of: Callable[[], Match]) -> AsyncIterator[float]:
        """Work on the review, and yield the share that is done. The match must not change.

        If a caller stops listening, the next one goes on where it left off.
        """
        self._work = work = self._work or self._make(match_of)
        while self.pending:
            await asyncio.sleep(_PAUSE_SECONDS)
            until = time.monotonic() + _WORK_SECONDS
            for self.share in work:
                if time.monotonic() > until:
                    break
            yield self.share

    def _make(self, match_of: Callable[[], Match]) -> Iterator[float]:
        found = Review()
        try:
            yield from review_in_steps(match_of(), found)
        except Exception:
            # It runs in the background, where nothing else would log the error.
            logging.exception("A game could not be reviewed")
            self.failed = True
            return
        self.found = found
        write_cache(self._path, found, self._basis)


def review_of(paths: Paths, game: Stored) -> KeptReview:
    """The review of a game, shared by all windows. Renaming a player does not outdate it."""
    header = (line for line in game.header if line.partition(":")[0] not in SEATS)
    record = "\n".join((*header, *game.entries)).encode(errors="replace")
    return _kept(paths.review(game.id), zlib.crc32(record, _rival_checksum()))


_kept = lru_cache(maxsize=64)(KeptReview)


@cache
def _rival_checksum() -> int:
    return zlib.crc32(WEIGHTS.read_bytes(), _VERSION)
