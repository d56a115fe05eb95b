"""Two devices change their games and pass files to and fro, in any order and with any clock.

The model knows nothing of lineages. It lists, for each copy, the changes that have reached it.
"""

import random
import tempfile
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from companion._content import BOX
from companion._record.notation import read_entry
from companion._record.text import read_record
from companion._storage.exchange.backup import back_up
from companion._storage.exchange.record_file import exported_record
from companion._storage.games import Games
from companion._storage.paths import readable_games
from companion._storage.renaming import rename_seats
from tests.support.fuzzing import examples
from tests.support.helpers import record
from tests.support.shorthand import import_file

devices, picks = st.integers(0, 1), st.integers(0, 5)
amounts = st.integers(1, 2)


@dataclass(frozen=True, eq=False)
class Change:
    fact: str
    value: object
    after: frozenset


def facts(game):
    cards = tuple(line for line in game.header if line.startswith("card"))
    return {
        "play": (cards, *game.entries),
        "red": game.summary["players"]["red"]["name"],
        "blue": game.summary["players"]["blue"]["name"],
        "note": game.note,
        "date": game.started,
        "deleted": game.deleted,
    }


def of(fact, changes):
    return {change for change in changes if change.fact == fact}


def newest(fact, changes):
    own = of(fact, changes)
    return {change.value for change in own if not any(change in other.after for other in own)}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.patch, rng = tempfile.TemporaryDirectory(), pytest.MonkeyPatch(), random.Random(0)
        self.games = [Games(Path(self.folder.name, name)) for name in "ab"]
        self.years, self.device, self.ticks = [2026, 2026], 0, 0
        self.seen, self.files, self.windows = {}, [], {}
        for module in ("games", "lineage", "exchange.record_file", "saved_game"):
            self.patch.setattr(f"companion._storage.{module}.now", self.now)
        self.patch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
        self.patch.setattr("os.fsync", lambda _file: None)

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()

    def now(self):
        self.ticks += 1
        return datetime(self.years[self.device], 1, 3, tzinfo=UTC) + timedelta(seconds=self.ticks)

    def word(self):
        return f"w{self.now():%j%H%M%S}"

    def copies(self):
        games = self.games[self.device]
        return {game.id: game for game in (*games.deleted_games(), *readable_games(games.paths.games))}

    def note_changes(self, game_id, before):
        seen = self.seen.get((self.device, game_id), frozenset())
        after = facts(self.copies()[game_id])
        made = {Change(fact, value, seen) for fact, value in after.items() if before.get(fact) != value}
        self.seen[self.device, game_id] = seen | made

    def change(self, device, pick, action, deleted=False):
        self.device = device
        if games := [game for _id, game in sorted(self.copies().items()) if game.deleted == deleted]:
            game = games[pick % len(games)]
            action(self.games[device], game.id)
            self.note_changes(game.id, facts(game))

    def at_the_table(self, device, pick, action):
        def act(games, game_id):
            game = self.windows.get((device, game_id))
            if not game or game.is_outdated():
                game = self.windows[device, game_id] = games.open(game_id)
            action(game)
            game.save()

        self.change(device, pick, act)

    @initialize(count=amounts, over=st.booleans())
    def share_games(self, count, over):
        for _ in range(count):
            text = record("start: end; red adjust vp +1" if over else "red adjust vp +1", 2)
            self.note_changes(self.games[0].add(read_record(text, BOX)).id, {})
        self.send(0, None)

    @rule(device=devices, year=st.sampled_from([1970, 2026, 2090]))
    def set_the_clock(self, device, year):
        self.years[device] = year

    @rule(device=devices, pick=picks, vp=amounts)
    def play(self, device, pick, vp):
        self.at_the_table(device, pick, lambda game: game.play(read_entry(f"red adjust vp +{vp}")))

    @rule(device=devices, pick=picks, step=st.sampled_from(["undo", "undo", "redo"]))
    def undo(self, device, pick, step):
        self.at_the_table(device, pick, lambda game: getattr(game, step)())

    @rule(device=devices, pick=picks, how=st.sampled_from(["entry", "card", "resume", "name"]), n=amounts)
    def mend(self, device, pick, how, n):
        def act(game):
            if how == "card":
                game.correct_card("statue", {"gold": n + 2})
            elif how == "resume":
                game.rewrite(game.match.at(min(n - 1, len(game.match.entries))))
            elif how == "name":
                game.change_header(game.match.header.renamed({"red": self.word()}))
            else:
                lines = [
                    *game.match.header.lines(),
                    f"blue adjust vp +{n}",
                    *map(str, game.match.entries[1:]),
                ]
                game.rewrite(read_record("\n".join(lines), BOX))

        self.at_the_table(device, pick, act)

    @rule(device=devices, pick=picks, seat=st.sampled_from(["red", "blue"]), deleted=st.booleans())
    def rename(self, device, pick, seat, deleted):
        self.change(device, pick, lambda games, one: rename_seats(games, {one: {seat: self.word()}}), deleted)

    @rule(device=devices, pick=picks, clear=st.booleans())
    def note(self, device, pick, clear):
        self.change(device, pick, lambda games, one: games.set_note(one, "" if clear else self.word()))

    @rule(device=devices, pick=picks)
    def date(self, device, pick):
        self.change(device, pick, lambda games, one: games.set_started(one, self.now()))

    @rule(device=devices, pick=picks, restore=st.booleans())
    def delete(self, device, pick, restore):
        self.change(device, pick, Games.restore if restore else Games.delete, restore)

    @rule(device=devices, pick=st.none() | picks)
    def export(self, device, pick):
        """A backup, or with a pick one game's record."""
        self.device, games = device, self.games[device]
        backup = back_up(games)
        held, content = [*backup.games, *backup.deleted], backup.encoded()
        if pick is not None and backup.games:
            held = [backup.games[pick % len(backup.games)]]
            content = exported_record(games.open(held[0].id)).encode()
        self.files.append((content, [(game, self.seen[device, game.id]) for game in held]))

    @rule(device=devices, pick=st.none() | picks)
    def send(self, device, pick):
        self.export(device, pick)
        self.take(1 - device, 0)

    @precondition(lambda self: self.files)
    @rule(device=devices, age=picks)
    def take(self, device, age):
        self.device, games = device, self.games[device]
        content, held = self.files[-1 - age % len(self.files)]
        before = self.copies()
        imported = import_file(games, content)
        after, landed = self.copies(), [outcome.game.id for outcome in imported.outcomes]
        assert after.keys() == before.keys() | {*landed} and len({*landed}) == len(held)
        assert all(after[one] == before[one] for one in before.keys() - landed)
        idle = [(before[one], self.seen[device, one]) for one in before.keys() - landed]
        for game_id, (theirs, their_changes) in zip(landed, held, strict=True):
            if game_id in before:
                wanted = len(held) == 1 and not theirs.deleted
                self.check_merge(before[game_id], theirs, their_changes, after[game_id], wanted)
                told = facts(before[game_id]) != facts(after[game_id])
                assert imported.details() or not told
            else:
                self.check_addition(theirs, their_changes, after[game_id], idle)
            if not after[game_id].deleted:
                assert games.open(game_id).repair is None
        import_file(games, content)
        assert {one: facts(game) for one, game in self.copies().items()} == {
            one: facts(game) for one, game in after.items()
        }

    def check_addition(self, theirs, their_changes, added, idle):
        """No game is doubled: it is new, or each copy here has gone another way."""
        assert facts(added) == facts(theirs)
        for ours, our_changes in idle:
            mine, other = of("play", our_changes), of("play", their_changes)
            if mine & other:
                assert not (mine <= other or other <= mine)
                assert facts(ours)["play"] != facts(theirs)["play"]
        self.seen[self.device, added.id] = their_changes

    def check_merge(self, ours, theirs, their_changes, merged, wanted):
        """No fact is lost: each has a value that nothing has replaced."""
        our_changes, found = self.seen[self.device, ours.id], facts(merged)
        assert our_changes & their_changes
        changes = our_changes | their_changes
        for fact in ("red", "blue", "date"):
            assert found[fact] in newest(fact, changes), fact
        words = {word for note in newest("note", changes) for word in note.split()}
        assert (
            {*merged.note.split()} >= words
            if len(newest("note", changes)) > 1
            else {*merged.note.split()} == words
        )
        for game, own, other in ((ours, our_changes, their_changes), (theirs, their_changes, our_changes)):
            play = facts(game)["play"]
            if not of("play", own) <= other and play != found["play"]:
                # What only this copy knew gives way only to a play that has been through the same.
                assert any(had.value[: len(play)] == play for had in of("play", other))
            elif (
                not of("play", own) <= other
                and not game.deleted
                and facts(ours)["play"] != facts(theirs)["play"]
            ):
                assert not merged.deleted
            if other <= own:
                assert found == facts(replace(game, deleted=game.deleted and not wanted))
        assert found["play"] in (facts(ours)["play"], facts(theirs)["play"])
        self.seen[self.device, ours.id] = changes
        # What the import had to decide is a change of its own.
        plain = {fact: value for fact, value in found.items() if newest(fact, changes) == {value}}
        chosen = {fact: found[fact] for fact in ("red", "blue", "date")}
        self.note_changes(ours.id, plain | chosen)


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = examples(20, 200, stateful_step_count=40)
