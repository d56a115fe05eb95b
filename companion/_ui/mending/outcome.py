"""Messages about the results of a change to the game, so that the players can put the board right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

from companion import _story
from companion._engine import (
    Entry,
    Match,
    OldEntry,
    Phase,
    Position,
    Revision,
    State,
    change_in_words,
    rivals_behind,
)
from companion._i18n import _, ngettext
from companion._story import entry_in_words

_MOST_NAMED = 5
"""A longer list of entries ends with "n more entries"."""


def outcome(before: Match, revision: Revision) -> str:
    """The message after an old entry or a card was changed."""
    match = revision.match
    if match.entries == before.entries and match.header.corrections == before.header.corrections:
        return _("That is what was entered, so nothing has changed.")
    changed = _("The game is changed. Undo takes the change back.")
    lines = [with_board_changes(changed, before, match), *side_effects(revision)]
    if anew := _moves_of_rivals(match) - _moves_of_rivals(before):
        words = [entry_in_words(entry, match.state) for entry in anew]
        lines.append(_("Rivals have moved anew: {entries}.", entries=_shortlist(words)))
    return "\n".join(lines)


def _moves_of_rivals(match: Match) -> Counter[Entry]:
    return Counter(compress(match.entries, rivals_behind(match.header, match.entries)))


def side_effects(revision: Revision) -> Iterator[str]:
    """A sentence each about the entries that a replay dropped, found needless, or added as passes."""
    state = revision.match.state

    def told(entries: Sequence[OldEntry]) -> str:
        return _shortlist([_dated(old, state) for old in entries])

    if revision.dropped:
        words = [entry_in_words(old.entry, state) for old in revision.dropped]
        yield _("Left out: {entries}.", entries=_shortlist(words))
    if revision.needless:
        yield _("No longer a choice: {entries}.", entries=told(revision.needless))
    if revision.declined:
        yield _("Not asked at the time, so taken as a pass: {entries}.", entries=told(revision.declined))


def mended_elsewhere(before: Match, entries: list[Entry], now: Match) -> str | None:
    """The message for other windows after a mend. `entries` are the old ones: a match changes in place."""
    if now.header.corrections != before.header.corrections:
        return with_board_changes(_("The host has changed the numbers on a card."), before, now)
    if now.entries[: len(entries)] == entries[: len(now.entries)]:
        return None  # entries were only made or taken back, which the table's line tells
    return with_board_changes(_("The host has changed an old entry."), before, now)


def taken_back(entries: Sequence[Entry], match: Match) -> str:
    words = [entry_in_words(entry, match.state) for entry in entries]
    return _("Taken back: {entries}.", entries=_shortlist(words))


def _dated(old: OldEntry, state: State) -> str:
    words, when = entry_in_words(old.entry, state), old.occasion
    return f"{words} ({_story.date_in_game(when.year, Phase(when.phase))})" if when.phase else words


def _shortlist(entries: Sequence[str]) -> str:
    words = [*entries[:_MOST_NAMED]]
    if more := len(entries[_MOST_NAMED:]):
        words.append(ngettext("{n} more entry", "{n} more entries", more))
    return "; ".join(words)


def with_board_changes(news: str, before: Match, now: Match) -> str:
    """The news, followed by what differs between the two positions."""
    differences = "; ".join(_differences(before.state.position, now.state.position))
    return "\n".join([news, _("On the board: {changes}.", changes=differences)]) if differences else news


def _differences(old: Position, new: Position) -> Iterator[str]:
    for seat, now in new.players.items():
        was, change = old.players[seat], now.stock - old.players[seat].stock
        parts = [change_in_words(change.without_goods() if new.light or old.light else change)]
        parts += [f"+{one.name}" for one in now.buildings if one not in was.buildings]
        parts += [f"-{one.name}" for one in was.buildings if one not in now.buildings]
        if words := ", ".join(filter(None, parts)):
            yield f"{now.name} {words}"
    if new.envoy != old.envoy:
        yield (
            _("{name} has the envoy", name=new.players[new.envoy].name)
            if new.envoy
            else _("nobody has the envoy")
        )
    if (new.year, new.phase) != (old.year, old.phase):
        yield _story.date_in_game(new.year, new.phase)
    if new.order != old.order:
        yield _("Turn order: {names}", names=", ".join(player.name for player in new.in_turn_order()))
