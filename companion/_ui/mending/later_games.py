"""A card that is corrected in a game is corrected for later games too, until that step is undone."""

from collections.abc import Iterator

from companion._engine import Corrections, Header
from companion._i18n import _, listed
from companion._ui.setup.remembering import with_card
from companion._ui.shell.preferences import Preferences
from companion._ui.widgets.card_list import name_of


def keep_cards(preferences: Preferences, before: Header, now: Header, *also: str) -> Iterator[str]:
    """Gives what the table is told."""
    keys = [key for key in (*before.cards_that_differ(now), *also) if key in now.corrections]
    for key in keys:
        preferences.change(with_card(key, now.corrections[key]))
    if keys:
        yield _("Later games use these numbers too: {cards}.", cards=_names(now, keys))


def restore_cards(preferences: Preferences, before: Header, now: Header, had: Corrections) -> Iterator[str]:
    """`had` is what later games had before the step. Numbers that they were given since then stay."""
    preferences.reload()
    kept, changed = preferences.settings.corrections, before.cards_that_differ(now)
    keys = [key for key in changed if key in kept and kept[key] == before.corrections.get(key)]
    for key in keys:
        preferences.change(with_card(key, had.get(key, now.corrections.get(key))))
    if keys:
        yield _("It is taken back for later games too: {cards}.", cards=_names(now, keys))


def _names(header: Header, keys: list[str]) -> str:
    return listed(name_of(card) for card in header.setup.box.correctable() if card.key in keys)
