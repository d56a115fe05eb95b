"""Renames a player in all their games. To merge two players, give one the other's name."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from companion._engine import LONGEST_TYPED_NAME, clean_name, is_unnamed, person_of
from companion._history.digest import Digest, digest_of
from companion._i18n import _, ngettext
from companion._storage import Games, NamesByGame, Settings, Unreadable, or_damaged


class BadName(Exception):
    """A name that a player cannot be given. The message says why."""


@dataclass(frozen=True)
class Renaming:
    """A person's new name, and the seats that are to get it."""

    person: str
    name: str
    seats: NamesByGame
    merges: bool
    """Whether somebody else has this name already."""

    def apply(self, games: Games) -> NamesByGame:
        """Write the name, and return the former ones for an undo."""
        deleted = {}
        # Otherwise restoring a deleted game would bring the old name back.
        for stored in games.deleted():
            with suppress(Unreadable), or_damaged():
                game = digest_of(stored)
                own, other = game.result_of(self.person), game.result_of(person_of(self.name))
                if own and other in (None, own):
                    deleted[game.id] = {own.seat: self.name}
        return games.rename_seats({**deleted, **self.seats})

    def in_settings(self, settings: Settings) -> Settings:
        """The settings with the new name among those that set-up offers."""

        def new(name: str) -> str:
            return self.name if person_of(name) == self.person else name

        players = {seat: new(name) for seat, name in settings.players.items()}
        return replace(settings, players=players, names=tuple(dict.fromkeys(map(new, settings.names))))


def plan_renaming(games: Sequence[Digest], person: str, typed: str) -> Renaming:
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
    return Renaming(person, name, own, bool(theirs))
