"""What a session knows of a shared table: its phones, its face-down tokens, and what a guest may undo."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple, Protocol

from companion._engine import Adjust, Deploy, Entry, HandOver, Move, TakeHint
from companion._session.commands import Actor
from companion._session.revisions import seat_of


class Distance(IntEnum):
    """How far a seat is from the host's screen. The host is asked to enter for the nearest first."""

    HELD = auto()
    """Played at the host's screen."""
    NO_PHONE = auto()
    AWAY = auto()
    """Its phone is not connected."""
    AWAKE = auto()


class Phones(Protocol):
    """What a session needs to know of the guests at a shared table, and to tell them."""

    def any_seated(self) -> bool: ...

    def distance(self, seat: str) -> Distance: ...

    def token_laid(self, seat: str, by: Actor) -> None: ...


class FaceDown(NamedTuple):
    """A soldier token that has been chosen in secret."""

    token: Deploy
    by_host: bool


def last_token_of(actor: Actor, face_down: Mapping[str, FaceDown]) -> str | None:
    """The seat whose face-down token this actor's Undo would take back."""
    for seat, laid in reversed([*face_down.items()]):
        is_own = seat == actor.seat if actor.guest else laid.by_host
        if is_own:
            return seat
    return None


def is_own_answer(guest: Actor, step: Sequence[Entry], entered: tuple[Entry, str | None] | None) -> bool:
    """Whether a guest may take this step back. `entered` is its last entry and the seat that sent that."""
    if guest.seat is None or not step:
        return False
    if not isinstance(step[-1], Move):
        return entered == (step[-1], guest.seat)
    # A revealed token stays, because by then its owner has seen the others.
    final = Adjust | Deploy | HandOver | TakeHint
    return all(seat_of(entry) == guest.seat and not isinstance(entry, final) for entry in step)
