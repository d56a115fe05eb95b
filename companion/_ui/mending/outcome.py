"""What a change came to, so that the table can put the board right."""

from collections.abc import Iterator, Sequence

from companion._engine.entries import Entry
from companion._engine.match import Match
from companion._engine.position import Position
from companion._engine.revising import OldEntry, Revision
from companion._engine.stock import change_in_words
from companion._engine.table import Table
from companion._i18n import _, ngettext
from companion._ui.entry_words import entry_in_words

_NAMED = 4


def outcome(before: Match, revision: Revision) -> str:
    if revision.match.entries == before.entries:
        return _("That is what was entered, so nothing has changed.")

    def told(entries: Sequence[OldEntry]) -> str:
        return _told([old.entry for old in entries], before.table)

    lines = [_("The game is changed. Undo takes the change back."), *_on_the_board(before, revision.match)]
    if revision.dropped:
        lines.append(_("Left out: {entries}.", entries=told(revision.dropped)))
    if revision.needless:
        lines.append(_("No longer a choice: {entries}.", entries=told(revision.needless)))
    return "\n".join(lines)


def change_taken_back(before: Match, now: Match) -> str:
    return "\n".join([_("The change is taken back."), *_on_the_board(before, now)])


def mended_elsewhere(before: Match, entries: list[Entry], now: Match) -> str | None:
    """For the other phones of a table. The old `entries` come apart, since undo changes a match in place."""
    if now.entries[: len(entries)] == entries:
        return None
    if entries[: len(now.entries)] == now.entries:
        return _("Taken back: {entries}.", entries=_told(entries[len(now.entries) :], now.table))
    return "\n".join([_("The host has changed an old entry."), *_on_the_board(before, now)])


def _told(entries: Sequence[Entry], table: Table) -> str:
    words = [entry_in_words(entry, table) for entry in entries[:_NAMED]]
    if more := len(entries[_NAMED:]):
        words.append(ngettext("{n} more entry", "{n} more entries", more))
    return "; ".join(words)


def _on_the_board(before: Match, now: Match) -> Iterator[str]:
    if differences := "; ".join(_differences(before.table.position, now.table.position)):
        yield _("On the board: {changes}.", changes=differences)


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
    if new.order != old.order:
        yield _("Turn order: {names}", names=", ".join(player.name for player in new.in_turn_order()))
