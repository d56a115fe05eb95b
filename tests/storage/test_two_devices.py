"""Two devices change their games and pass files to and fro, in any order and with any clock.

Each name, note, date and entry that is made is unique. The model only notes which value a user replaced by
which, and so knows what no import may lose.
"""

import random
import tempfile
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._storage import Games
from companion._storage.exchange import (
    back_up,
    keep_both,
    keep_imported,
    keep_stored,
    last_import,
    undo_import,
)
from tests.storage.devices import Device
from tests.support.fuzzing import examples
from tests.support.helpers import record
from tests.support.shorthand import change_header, correct_card

devices, picks = st.integers(0, 1), st.integers(0, 5)
LABELS = "red", "blue", "note", "date"


def facts(game):
    cards = tuple(line for line in game.header if line.startswith("card"))
    return {"play": (cards, *game.entries), **game.names, "note": game.note, "date": game.started}


def copies(games):
    return [facts(one) for game in games for one in (game, *game.versions)]


def goes_on_from(play, other):
    return play[: len(other)] == other


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.patch, rng = tempfile.TemporaryDirectory(), pytest.MonkeyPatch(), random.Random(0)
        self.devices = [Device(Path(self.folder.name, name)) for name in "ab"]
        self.years, self.device, self.ticks, self.count = [2026, 2026], 0, 0, 0
        self.files, self.windows, self.split = [], {}, False
        self.replaced = defaultdict(set)
        """By game and fact: the values that a user has replaced or decided against."""
        self.ancestors, self.revived = {}, set()
        """For each label's value, those that it was made from; and values that came back or were chosen."""
        self.patch.setattr("time.time", lambda: self.now().timestamp())
        self.patch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
        self.patch.setattr("os.fsync", lambda _file: None)

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()

    def now(self):
        self.ticks += 1
        return datetime(self.years[self.device], 1, 3, tzinfo=UTC) + timedelta(seconds=self.ticks)

    def number(self):
        self.count += 1
        return self.count

    def stored(self):
        games = self.devices[self.device]
        return {game.id: game for game in (*games.deleted(), *games.all())}

    def pick(self, device, pick, wanted):
        self.device = device
        games = [game for _id, game in sorted(self.stored().items()) if wanted(game)]
        return games[pick % len(games)] if games else None

    def change(self, device, pick, action, deleted=False):
        if not (game := self.pick(device, pick, lambda game: game.deleted == deleted)):
            return
        action(self.devices[device], game.id)
        before, after = facts(game), facts(self.stored()[game.id])
        for fact, old in before.items():
            if (new := after[fact]) == old or (fact == "play" and goes_on_from(new, old)):
                continue
            self.replaced[game.original_id, fact].add(old)
            if new in self.ancestors or new in self.replaced[game.original_id, fact]:
                self.revived |= {old, new}
            self.ancestors.setdefault(new, {old, *self.ancestors.get(old, ())})

    def at_the_table(self, device, pick, action):
        def act(games, game_id):
            game = self.windows.get((device, game_id))
            if not game or game.is_outdated():
                game = self.windows[device, game_id] = games.open(game_id)
            action(game)
            game.save()

        self.change(device, pick, act)

    @initialize(count=st.integers(1, 2), over=st.booleans())
    def share_games(self, count, over):
        for _ in range(count):
            self.devices[0].new(record("start: end; red adjust vp +1" if over else "red adjust vp +1", 2))
        self.send(0, None)

    @rule(device=devices, year=st.sampled_from([1970, 2026, 2090]))
    def set_the_clock(self, device, year):
        self.years[device] = year

    @rule(device=devices, pick=picks)
    def play(self, device, pick):
        self.at_the_table(device, pick, lambda game: game.play(read_entry(f"red adjust vp +{self.number()}")))

    @rule(device=devices, pick=picks, step=st.sampled_from(["undo", "undo", "redo"]))
    def undo(self, device, pick, step):
        self.at_the_table(device, pick, lambda game: getattr(game, step)())

    @rule(device=devices, pick=picks, how=st.sampled_from(["entry", "card", "resume", "name"]), n=devices)
    def mend(self, device, pick, how, n):
        def act(game):
            if how == "card":
                correct_card(game, "statue", {"gold": n + 3})
            elif how == "resume":
                game.rewrite(game.match.at(min(n, len(game.match.entries))))
            elif how == "name":
                change_header(game, game.match.header.renamed({"red": f"w{self.number()}"}))
            else:
                first, rest = f"blue adjust vp +{self.number()}", map(str, game.match.entries[1:])
                game.rewrite(read_record("\n".join([*game.match.header.lines(), first, *rest]), BOX))

        self.at_the_table(device, pick, act)

    @rule(device=devices, pick=picks, deleted=st.booleans())
    def rename(self, device, pick, deleted):
        # Always the same seat as at the table, so that the copies still share the other name.
        self.change(
            device, pick, lambda games, one: games.rename_seats({one: {"red": f"w{self.number()}"}}), deleted
        )

    @rule(device=devices, pick=picks, clear=st.booleans())
    def note(self, device, pick, clear):
        self.change(
            device, pick, lambda games, one: games.set_note(one, "" if clear else f"w{self.number()}")
        )

    @rule(device=devices, pick=picks)
    def date(self, device, pick):
        self.change(device, pick, lambda games, one: games.set_started(one, self.now()))

    @rule(device=devices, pick=picks, restore=st.booleans())
    def delete(self, device, pick, restore):
        self.change(device, pick, Games.restore if restore else Games.delete, restore)

    @rule(device=devices, pick=picks, keep=st.sampled_from([keep_stored, keep_imported, keep_both]))
    def choose(self, device, pick, keep):
        if not (game := self.pick(device, pick, lambda game: game.versions and not game.deleted)):
            return
        before, self.split = copies(self.stored().values()), True
        keep(self.devices[device], game)
        assert {copy["play"] for copy in copies(self.stored().values())} == {copy["play"] for copy in before}
        self.revived |= {value for copy in copies([game]) for value in copy.values()}
        if keep is not keep_both:
            for fact, value in facts(game.versions[0] if keep is keep_stored else game).items():
                self.replaced[game.original_id, fact].add(value)

    @rule(device=devices, pick=st.none() | picks)
    def export(self, device, pick):
        """A backup, or with a pick one game's record."""
        games = self.devices[device]
        if pick is not None and (game := self.pick(device, pick, lambda game: not game.deleted)):
            self.files.append((games.export(game.id), [game], [facts(game)]))
        else:
            held = sorted(back_up(games).games, key=lambda game: game.deleted)
            self.files.append((games.backup(), held, None))

    @rule(device=devices, pick=st.none() | picks)
    def send(self, device, pick):
        self.export(device, pick)
        self.take(1 - device, 0, undo=False)

    @precondition(lambda self: self.files)
    @rule(device=devices, age=picks, undo=st.booleans())
    def take(self, device, age, undo):
        self.device, games = device, self.devices[device]
        content, held, only = self.files[-1 - age % len(self.files)]
        before, files = self.stored(), games.files()
        games.take(content)
        after, report = self.stored(), games.report
        assert all(one in after and after[one].deleted <= game.deleted for one, game in before.items())
        for theirs, arrived in zip(held, report.games, strict=True):
            game = after[arrived.id]
            family = [
                [one for one in side.values() if one.original_id == game.original_id]
                for side in (before, after)
            ]
            for copy in (*copies(family[0]), *(only or copies([theirs]))):
                self.check_nothing_is_lost(game.original_id, copy, copies(family[1]))
            assert len(family[1]) == 1 or self.split, "doubled"
            if game.id in before and not self.split:
                self.check_which_is_newer(before[game.id], theirs, game)
                assert games.details or facts(game) == facts(before[game.id])
            assert game.deleted or games.open(game.id).repair is None
        if undo and report.rollback:
            assert (undo_import(games, last_import(games)).details, games.files()) == ([], files)
        elif not self.split:
            games.take(content)
            assert copies(self.stored().values()) == copies(after.values())

    def check_nothing_is_lost(self, game_id, copy, kept):
        """Each value is still in some version, unless a user has replaced it."""
        for fact in LABELS:
            assert copy[fact] in {"", *(one[fact] for one in kept), *self.replaced[game_id, fact]}, fact
        plays = *(one["play"] for one in kept), *self.replaced[game_id, "play"]
        assert any(goes_on_from(play, copy["play"]) for play in plays)

    def check_which_is_newer(self, ours, theirs, merged):
        mine, other, found = facts(ours), facts(theirs), facts(merged)
        for fact in (
            fact for fact in LABELS if other[fact] and self.revived.isdisjoint({mine[fact], other[fact]})
        ):
            if other[fact] in self.ancestors.get(mine[fact], ()) and not theirs.versions:
                assert found[fact] == mine[fact], fact
            elif mine[fact] in self.ancestors.get(other[fact], ()) and not (
                merged.versions or theirs.versions
            ):
                assert found[fact] == other[fact], fact
        if goes_on_from(other["play"], mine["play"]) and not self.replaced[ours.original_id, "play"]:
            assert goes_on_from(found["play"], other["play"])


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = examples(20, 200, stateful_step_count=40)


def test_a_note_that_only_a_version_brings_is_settled_by_the_first_import():
    state = TwoDevices()
    try:
        state.share_games(count=1, over=False)
        state.date(device=1, pick=0)
        state.date(device=0, pick=0)
        state.note(device=0, pick=0, clear=False)
        state.send(device=1, pick=None)
        state.note(device=0, pick=0, clear=True)
        state.send(device=0, pick=None)
        assert len({copy["note"] for copy in copies(state.stored().values())}) == 1
    finally:
        state.teardown()
