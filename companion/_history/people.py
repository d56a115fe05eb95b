"""Renaming a player in all their games. To merge two, give one the other's name."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion._engine.limits import LONGEST_TYPED_NAME
from companion._history.digest import Digest, person_of
from companion._i18n import _, ngettext
from companion._storage.renaming import Names


class BadName(Exception):
    """Its text says what is wrong with it."""


@dataclass(frozen=True)
class Renaming:
    name: str
    seats: Names
    merges: bool
    """Whether somebody else has this name already."""


def plan(games: Sequence[Digest], person: str, typed: str) -> Renaming:
    """Changes nothing. Raises BadName."""
    name = " ".join(typed.replace("\ufeff", "").split())
    if not name:
        raise BadName(_("A player needs a name."))
    if len(name) > LONGEST_TYPED_NAME:
        raise BadName(_("A name can have up to {most} characters.", most=LONGEST_TYPED_NAME))
    other = person_of(name)
    own = {game.id: {result.seat: name} for game in games if (result := game.result_of(person))}
    theirs = {game.id: result for game in games if other != person and (result := game.result_of(other))}
    if together := len(own.keys() & theirs.keys()):
        raise BadName(
            ngettext(
                "{name} sat at the same table in {n} game, so these are two people.",
                "{name} sat at the same table in {n} games, so these are two people.",
                together,
                name=next(iter(theirs.values())).name,
            )
        )
    return Renaming(name, own, bool(theirs))
