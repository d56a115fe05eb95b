"""Correcting a card's numbers during a game. Later games get them too, until that step is undone."""

from collections.abc import Mapping
from typing import NamedTuple

from companion._content import BOX
from companion._engine import Corrections, Header, IllegalMove, Match, Revision, illegal, rule_behind
from companion._i18n import _, listed
from companion._record import under_header
from companion._ui.shell.preferences import Preferences
from companion._ui.widgets.card_list import name_of


class ConflictingCard(NamedTuple):
    """A card's new numbers, with which an entry of the game no longer holds."""

    key: str
    amounts: Mapping[str, int]


def with_the_card(match: Match, key: str, amounts: Mapping[str, int]) -> Revision:
    """Replay the match with a card's new numbers, up to the first entry that no longer holds.

    Raises IllegalMove if no game can have these numbers.
    """
    try:
        return under_header(match, match.header.corrected(key, amounts), BOX)
    except IllegalMove as refusal:
        raise illegal(
            "With those numbers this game would not stand: {reason}",
            rule_behind(refusal),
            reason=refusal.message,
        ) from refusal


def keep_cards(preferences: Preferences, before: Header, now: Header, *also: str) -> str:
    """Save the cards that differ between two headers in the settings, and return any message about it."""
    keys = [key for key in (*before.cards_that_differ(now), *also) if key in now.corrections]
    for key in keys:
        preferences.keep_card(key, now.corrections[key])
    return _("Later games use these numbers too: {cards}.", cards=_names(now, keys)) if keys else ""


def restore_cards(preferences: Preferences, before: Header, now: Header, had: Corrections) -> str:
    """Undo `keep_cards`, going back to what the settings `had`. Numbers that were changed since stay."""
    preferences.reload()
    kept, changed = preferences.settings.corrections, before.cards_that_differ(now)
    keys = [key for key in changed if key in kept and kept[key] == before.corrections.get(key)]
    for key in keys:
        preferences.keep_card(key, had.get(key, now.corrections.get(key)))
    return _("It is taken back for later games too: {cards}.", cards=_names(now, keys)) if keys else ""


def _names(header: Header, keys: list[str]) -> str:
    return listed(name_of(card) for card in header.setup.box.correctable() if card.key in keys)
