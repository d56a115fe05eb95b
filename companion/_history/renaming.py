"""Plans the renaming of a player in all their games. To merge two players, give one the other's name."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from companion._engine import LONGEST_TYPED_NAME, clean_name
from companion._history.digest import Digest, digest_of
from companion._history.names import is_unnamed, person_of
from companion._i18n import _, ngettext
from companion._storage import Names, Stored, Unreadable, or_damaged


class BadName(Exception):
    """A name that a player cannot be given. The message says why."""


@dataclass(frozen=True)
class Renaming:
    """A new name, and the seats that are to get it."""

    name: str
    seats: Names
    merges: bool
    """Whether somebody else has this name already."""


def plan(games: Sequence[Digest], person: str, typed: str) -> Renaming:
    """Checks the typed name and finds the person's seats. Changes nothing. Raises BadName."""
    name = clean_name(typed)
    if not name:
        raise BadName(_("A player needs a name."))
    if len(name) > LONGEST_TYPED_NAME:
        raise BadName(_("A name can have up to {most} characters.", most=LONGEST_TYPED_NAME))
    other = person_of(name)
    own = {game.id: {result.seat: name} for game in games if (result := game.result_of(person))}
    if any(is_unnamed(seat, name) for seats in own.values() for seat in seats):
        raise BadName(_("{name} stands for a player without a name.", name=name))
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


def seats_in_deleted(deleted: Iterable[Stored], person: str, name: str) -> Names:
    """The person's seats in deleted games, so that restoring one does not bring the old name back."""
    found = {}
    for stored in deleted:
        with suppress(Unreadable), or_damaged():
            game = digest_of(stored)
            if (own := game.result_of(person)) and game.result_of(person_of(name)) in (None, own):
                found[game.id] = {own.seat: name}
    return found
