"""What an import did, in words."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from companion._engine import Plural
from companion._i18n import _, calendar_day, day_and_time, listed, ngettext
from companion._storage.changes import DATE, NOTE, PLAY
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.plan import Arrival, Fate, Plan, players_of, strangers
from companion._storage.exchange.rollback import Rollback
from companion._storage.stored import Dated, Stored

_MOST_SHOWN = 8


@dataclass(frozen=True)
class Report:
    """The outcome of an import, or of its undoing."""

    summary: list[str]
    """A sentence for each fate, with the number of its games."""
    details: list[str]
    """A line for each game of which there is more to say, and for the encoding, names and settings."""
    heading: str = ""
    """For old plays, what kind of file it was and what it held."""
    games: Sequence[Stored] = ()
    """The file's games, as they are here now."""
    with_a_new_version: Sequence[Stored] = ()
    rollback: Rollback | None = None
    """None if there is nothing to undo."""


def report_on(plan: Plan, rollback: Rollback | None, unsaved_settings: str) -> Report:
    """`unsaved_settings` is the cause, if a backup's settings could not be saved."""
    return Report(
        _summary(plan, unsaved_settings),
        _details(plan, rollback),
        f"{plan.incoming.title}: {' '.join(found(plan))}" if plan.incoming.old_plays else "",
        plan.games(*Fate),
        plan.games(Fate.NEW_VERSION),
        rollback,
    )


def found(plan: Plan) -> list[str]:
    """How many plays the file holds, and of which days."""
    games, incoming = plan.copies, plan.incoming
    days = sorted({game.day: game.started.astimezone() for game in games if game.facts[DATE]}.values())
    span = " – ".join(dict.fromkeys(map(calendar_day, (*days[:1], *days[-1:]))))
    count = ngettext("{n} play of Kingsburg", "{n} plays of Kingsburg", len(games))
    sentences = [f"{count} ({span})." if span else f"{count}."]
    if incoming.other_games:
        sentences.append(
            ngettext(
                "{n} play of another game is passed over.",
                "{n} plays of other games are passed over.",
                incoming.other_games,
            )
        )
    return sentences


def _summary(plan: Plan, unsaved_settings: str) -> list[str]:
    incoming = plan.incoming
    count = Counter(
        one.fate
        for one in plan.arrivals
        # A game that is deleted on both sides is no news.
        if not (one.game.deleted and one.comparison and one.comparison.theirs.deleted)
    )
    counts = (
        Plural("{n} game was added.", "{n} games were added.", count[Fate.ADDED] + count[Fate.RESTORED]),
        Plural("{n} game was brought up to date.", "{n} games were brought up to date.", count[Fate.UPDATED]),
        Plural(
            "{n} game went on differently here, so both versions are kept.",
            "{n} games went on differently here, so both versions of each are kept.",
            count[Fate.NEW_VERSION],
        ),
        Plural("{n} game was here already.", "{n} games were here already.", count[Fate.KNOWN]),
        Plural(
            "{n} game was put with the deleted ones.",
            "{n} games were put with the deleted ones.",
            count[Fate.ADDED_AS_DELETED],
        ),
        Plural("{n} game stays deleted.", "{n} games stay deleted.", count[Fate.STAYS_DELETED]),
    )
    sentences = [str(one) for one in counts if one.n] or [_("The backup holds no game to add.")]
    if incoming.left_out and incoming.old_plays:
        sentences.append(
            ngettext("{n} play was left out.", "{n} plays were left out.", len(incoming.left_out))
        )
    elif incoming.left_out:
        sentences.append(_("What is damaged was left out."))
    if unsaved_settings:
        sentences.append(_("The backup's settings were not saved: {cause}.", cause=unsaved_settings))
    return sentences


def _details(plan: Plan, rollback: Rollback | None) -> list[str]:
    incoming = plan.incoming
    advice = _("If that is wrong, undo the import, save the file as UTF-8 and import it again.")
    lines = about_the_encoding(incoming, advice)
    lines += [_("Left out: {play}", play=line) for line in incoming.left_out]
    lines += [*incoming.remarks, *_about_the_names(plan), *about_the_games(plan)]
    if rollback and rollback.settings:
        before, after = rollback.settings
        if cards := len(after.corrections.keys() - before.corrections.keys()):
            lines.append(
                ngettext(
                    "Later games will use the backup's correction of {n} card.",
                    "Later games will use the backup's corrections of {n} cards.",
                    cards,
                )
            )
    return lines


def about_the_games(plan: Plan) -> list[str]:
    told = ((arrival.game, " ".join(_about(arrival))) for arrival in plan.arrivals)
    return [f"{label(game)}: {sentences}" for game, sentences in told if sentences]


def label(game: Stored) -> str:
    """Names a game by its players and its date."""
    return f"{', '.join(game.names.values())} ({date_of(game)})"


def date_of(game: Stored) -> str:
    """With the time of day, if that is known."""
    return (day_and_time if game.dated is Dated.BY_TIME else calendar_day)(game.started.astimezone())


def about_the_encoding(incoming: Incoming, advice: str) -> list[str]:
    """Shows the words that a wrong guess at the encoding would have spoilt."""
    games = incoming.games if incoming.windows_1252 else ()
    texts = (text for game in games for text in (*game.names.values(), *game.note.split()))
    if not (unusual := [*dict.fromkeys(text for text in texts if not text.isascii())]):
        return []
    read = _(
        "The file was read as Windows-1252, which gives: {names}.", names=", ".join(unusual[:_MOST_SHOWN])
    )
    return [f"{read} {advice}"]


def _about_the_names(plan: Plan) -> Iterator[str]:
    if not plan.incoming.old_plays:
        return
    added = players_of(plan.games(Fate.ADDED))
    for old, new in plan.names.items():
        if old != new and new in added:
            yield _("{old} is kept as {new}.", old=old, new=new)
    known = players_of(game for game in plan.before.games.values() if not game.deleted)
    if new_names := strangers(added, known):
        yield _("New players: {names}.", names=", ".join(new_names))


def _about(arrival: Arrival) -> Iterator[str]:
    game, comparison = arrival.game, arrival.comparison
    if not comparison:
        if game.dated is Dated.BY_IMPORT and not game.revision:
            yield _("The record names no date, so it is dated by its import.")
        if game.log and not game.revision and game.summary.get("abandoned"):
            yield _("The log does not count it, so it counts for nothing here.")
        return
    if not game.deleted and (comparison.ours.deleted or arrival.fate is Fate.RESTORED):
        yield _("It was deleted or damaged here, and is back.")
    elif game.deleted and not comparison.theirs.deleted:
        yield _("It was deleted here. It can be restored.")
    elif comparison.theirs.deleted and not game.deleted:
        yield _("The file has it as deleted, but it stays here.")
    if taken := [fact for fact, value in game.facts.items() if value != comparison.ours.facts.get(fact)]:
        yield _("Taken from the file: {facts}.", facts=_listed(taken, game))
        yield from _replaced(taken, comparison.ours)
    if kept := comparison.newer_here:
        yield _("Newer here, and kept: {facts}.", facts=_listed(kept, game))
    if arrival.fate is Fate.NEW_VERSION:
        yield _("The version that was here counts until you choose one in Past games.")


def _listed(facts: Iterable[str], game: Stored) -> str:
    words = {PLAY: _("the entries"), NOTE: _("the note"), DATE: _("the date")}
    names = {seat: _("the name {name}", name=name) for seat, name in game.names.items()}
    return listed((words | names).get(fact, fact) for fact in facts)


def _replaced(facts: Iterable[str], ours: Stored) -> Iterator[str]:
    shown = {**ours.names, NOTE: f'"{textwrap.shorten(ours.note, 200)}"', DATE: date_of(ours)}
    if old := [shown[fact] for fact in facts if fact != PLAY and ours.facts.get(fact)]:
        yield _("Before: {values}.", values=listed(old))
