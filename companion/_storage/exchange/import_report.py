"""What an import did, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion._engine import Plural
from companion._i18n import _, day_and_time, listed, ngettext
from companion._storage.exchange.merging import Merged
from companion._storage.lineage import DATE, NOTE, PLAY, names_of
from companion._storage.stored import Stored


class Fate(Enum):
    ADDED = auto()
    BACK = auto()
    ADVANCED = auto()
    FORKED = auto()
    KNOWN = auto()
    BINNED = auto()
    """New here, and deleted."""
    DELETED = auto()
    STILL_DELETED = auto()


@dataclass(frozen=True)
class Outcome:
    fate: Fate
    game: Stored
    """As it is here now."""
    merged: Merged | None = None
    ours: Stored | None = None
    theirs: Stored | None = None


@dataclass
class Imported:
    outcomes: Sequence[Outcome]
    damaged: Sequence[str]
    cards: int = 0
    """How many corrected cards the settings have gained."""
    unsaved_settings: str = ""

    @property
    def ids(self) -> list[str]:
        """Of the file's games that can now be opened."""
        return [outcome.game.id for outcome in self.outcomes if not outcome.game.deleted]

    def report(self) -> list[str]:
        """How many games met with each fate."""
        count = Counter(outcome.fate for outcome in self.outcomes)
        added, binned = count[Fate.ADDED] + count[Fate.BACK], count[Fate.BINNED] + count[Fate.DELETED]
        stay = sum(one.fate is Fate.STILL_DELETED and not _both_deleted(one) for one in self.outcomes)
        counts = (
            Plural("{n} game was added.", "{n} games were added.", added),
            Plural(
                "{n} game was brought up to date.", "{n} games were brought up to date.", count[Fate.ADVANCED]
            ),
            Plural(
                "{n} game went on differently here, so both versions are kept.",
                "{n} games went on differently here, so both versions of each are kept.",
                count[Fate.FORKED],
            ),
            Plural("{n} game was here already.", "{n} games were here already.", count[Fate.KNOWN]),
            Plural(
                "{n} game was put with the deleted ones.", "{n} games were put with the deleted ones.", binned
            ),
            Plural("{n} game stays deleted.", "{n} games stay deleted.", stay),
        )
        sentences = [str(one) for one in counts if one.n] or [_("The backup holds no game to add.")]
        if self.damaged:
            sentences.append(_("What is damaged was left out."))
        if self.unsaved_settings:
            sentences.append(_("The backup's settings were not saved: {cause}.", cause=self.unsaved_settings))
        return sentences

    def details(self) -> list[str]:
        """A line for each game whose two copies differed."""
        lines = [*self.damaged]
        for outcome in self.outcomes:
            if sentences := " ".join(_sentences(outcome)):
                names = ", ".join(names_of(outcome.game).values())
                lines.append(f"{names} ({day_and_time(outcome.game.started.astimezone())}): {sentences}")
        if self.cards and not self.unsaved_settings:
            lines.append(
                ngettext(
                    "Later games will use the backup's correction of {n} card.",
                    "Later games will use the backup's corrections of {n} cards.",
                    self.cards,
                )
            )
        return lines


def _both_deleted(outcome: Outcome) -> bool:
    return bool(outcome.theirs and outcome.theirs.deleted)


def _sentences(outcome: Outcome) -> Iterator[str]:
    merged, ours, theirs, game = outcome.merged, outcome.ours, outcome.theirs, outcome.game
    if outcome.fate is Fate.FORKED:
        yield _("Each copy has entries that the other lacks, so both are kept.")
    if not (merged and ours and theirs):
        return
    if outcome.fate is Fate.BACK:
        yield _("It was deleted or damaged here, and is back.")
    elif outcome.fate is Fate.DELETED:
        yield _("The file has it as deleted. It can be restored.")
    elif game.deleted and not theirs.deleted:
        yield _("It was deleted here. It can be restored.")
    elif theirs.deleted and not game.deleted:
        yield _("The file has it as deleted, but it stays here.")
    if facts := [fact for fact in merged.taken if fact not in merged.clashes]:
        yield _("Taken from the file: {facts}.", facts=_listed(facts, game))
    if PLAY in merged.taken and merged.undoable:
        yield _("Undo brings back the entries as they were here.")
    if facts := [fact for fact in merged.kept if fact not in merged.clashes]:
        yield _("Newer here, and kept: {facts}.", facts=_listed(facts, game))
    for fact in merged.clashes:
        if fact == NOTE:
            yield _("The note holds the words of both copies.")
        else:
            kept, dropped = (_value(fact, one) for one in (game, ours if fact in merged.taken else theirs))
            yield _(
                "One copy says {kept} and the other {dropped}. {kept} is kept.", kept=kept, dropped=dropped
            )


def _listed(facts: Sequence[str], game: Stored) -> str:
    words = {PLAY: _("the entries"), NOTE: _("the note"), DATE: _("the date")}
    return listed(words.get(fact) or _("the name {name}", name=_value(fact, game)) for fact in facts)


def _value(fact: str, game: Stored) -> str:
    return day_and_time(game.started.astimezone()) if fact == DATE else names_of(game)[fact]
