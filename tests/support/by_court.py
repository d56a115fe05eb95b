"""What a table that enters the court as it lies would enter for a game of which we have the full record."""

import random
from collections import defaultdict
from dataclasses import replace

from companion import Game
from companion._engine import (
    Match,
    WhichAdvisor,
    WhichBlocked,
    WhichEnemy,
    WhichKingsDie,
    WhichNeutralDice,
    WhichOption,
    events,
)
from companion._engine.model.effects import DiceFact, Scene
from companion._engine.model.entries import Block, Pass, Place, Reorder, Roll, Visits
from tests.support.random_play import random_answer, random_header


class Phase:
    """Its lines, parted into those that `visits` lines stand in for and those that stay."""

    def __init__(self):
        self.lines, self.before, self.dice, self.after = [], [], [], []
        self.places, self.events = defaultdict(list), []

    def visits(self, seat):
        places = self.places[seat]
        tokens, envoy = sum(one.token for _spot, one in places), any(one.envoy for _spot, one in places)
        return Visits.of(seat, [spot for spot, _one in places], tokens, envoy)

    def of_kind(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def phases_of(full):
    match, phases, rolled = Match(full.header), defaultdict(Phase), None
    for entry in full.entries:
        position, question = match.state.position, match.question
        phase = phases[position.year, position.phase]
        rolled = phase if isinstance(entry, Roll) else rolled
        if isinstance(question, WhichAdvisor) and isinstance(entry, Place):
            phase.places[entry.seat].append((question.spot(entry), entry))
        if isinstance(question, WhichNeutralDice) or (rolled is phase and position.court_open):
            phase.dice.append(entry)
        else:
            (phase.after if rolled is phase else phase.before).append(entry)
        phase.lines.append(entry)
        match.play(entry)
    phase = Phase()
    for event in full.state.events:
        phase = phases[event.year, event.phase] if isinstance(event, events.PhaseBegan) else phase
        phase.events.append(event)
    return [phase for _date, phase in sorted(phases.items())]


def by_court(full, header=None, rng=None, ordered=False):
    """With `rng`, a court's lines come in any order. If `ordered` too, some or all dice may come first."""
    match = Match(header or full.header)
    for phase in phases_of(full):
        if not phase.dice or (ordered and rng and rng.random() < 0.15):
            lines = phase.lines
        else:
            _enter_the_court(match, phase, rng, ordered)
            lines = phase.after
        for entry in lines:
            match.play(entry)
    return match


def as_asked(twin):
    """Its entries as the screen takes them: only building is offered in the order of the real turns."""
    match, left = Match(twin.header), [*twin.entries]
    while left:
        match.play(left.pop(next(n for n, entry in enumerate(left) if match.question.concerns(entry))))
    return match.entries


def _enter_the_court(match, phase, rng, ordered):
    position, opening = match.state.position, phase.before
    seats = sorted(position.order, key=lambda seat: seat == position.envoy)
    if rng:
        rng.shuffle(seats)
        some = phase.lines[: rng.randrange(len(phase.before) + len(phase.dice) * ordered or 1)]
        opening = rng.choice([some, phase.before, []])
    for entry in opening:
        match.play(entry)
    match.play(phase.visits(seats[0]))
    for entry in phase.before[sum(any(one is line for line in phase.before) for one in opening) :]:
        if match.state.position.court_open and not match.question.concerns(phase.visits(seats[1])):
            match.play(entry)
    if ordered:
        match.play(Reorder(phase.of_kind(events.OrderSet)[-1].order))
    for seat in seats[1:]:
        while answer := _what_a_card_needs(match.question, phase):
            match.play(answer)
        match.play(phase.visits(seat))
    while answer := _what_a_card_needs(match.question, phase):
        match.play(answer)


def _what_a_card_needs(question, phase):
    if isinstance(question, WhichBlocked):
        return Block(tuple(sorted(one.rank for one in phase.of_kind(events.Blocked)[0].advisors)))
    if not (isinstance(question, WhichOption) and question.state.position.claims):
        return None
    seat, card = question.player.seat, question.rule
    facts = [one.when for one in getattr(card, "effects", ()) if isinstance(one.when, DiceFact)]
    if not facts:
        return None
    rolls = [
        (one.rule if one.again else None, one.dice)
        for one in phase.of_kind(events.Rolled)
        if one.seat == seat
    ]
    if not facts[0](Scene(question.state, replace(question.player, rolls=tuple(rolls)), card)):
        return Pass(seat)
    gains = [one.change for one in phase.events if one.rule is card and one.seat == seat]
    options = list(question.options())
    return question.entry(next((one for one in options if one.gain in gains), options[0]))


def rich_game(seed):
    """A random game whose players get gifts in winter, and so reach the dear buildings."""
    rng = random.Random(seed)
    played = Game.from_record(random_header(rng))
    while question := played._match.question:
        if isinstance(question, WhichKingsDie | WhichEnemy) and not question.alternative:
            for seat in question.state.position.order:
                played.play(f"{seat} adjust gold +4, wood +4, stone +3, soldiers +3")
        played.play(random_answer(played, rng))
    return played._match
