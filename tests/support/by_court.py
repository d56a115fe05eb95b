"""What a table with court tracking would enter for a game of which we have the full record."""

import random
from collections import defaultdict
from itertools import groupby

from companion import Game
from companion._engine import (
    Advisor,
    Block,
    Correction,
    DiceFact,
    Match,
    Pass,
    Place,
    Reorder,
    Roll,
    Use,
    Visits,
    WhichAdvisor,
    WhichBlocked,
    WhichEnemy,
    WhichKingsDie,
    WhichNeutralDice,
    WhichOption,
    WhichOrder,
    events,
)
from tests.support.helpers import engine
from tests.support.random_play import random_answer, random_header


class Phase:
    """Its lines, parted into those that `visits` lines stand in for and those that stay."""

    def __init__(self):
        self.lines, self.before, self.dice, self.after = [], [], [], []
        self.places, self.events, self.order = defaultdict(list), [], ()

    def visits(self, seat):
        places = self.places[seat]
        tokens, envoy = sum(one.token for _spot, one in places), any(one.envoy for _spot, one in places)
        return Visits.of(seat, [spot for spot, _one in places], tokens, envoy)

    def of_kind(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def phases_of(full):
    """By year and phase."""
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
    phase, order = Phase(), full.header.position.order
    for event in full.state.events:
        phase = phases[event.year, event.phase] if isinstance(event, events.PhaseBegan) else phase
        phase.order = order = event.order if isinstance(event, events.OrderSet) else order
        phase.events.append(event)
    return dict(sorted(phases.items()))


def by_court(full, header=None, rng=None, switching=False, out_of_turn=False):
    """The same game by court tracking. The turn order is told only when the game asks for it.

    With `rng`, a court's lines come in any order. With `switching`, some seasons have some or all of their
    dice. With `out_of_turn`, players answer when they are asked, and not in their real turn.
    """
    match, phases = Match(header or full.header), phases_of(full)

    def play(entry):
        match.play(entry)
        while isinstance(match.question, WhichOrder):
            position = match.state.position
            match.play(Reorder(phases[position.year, position.phase].order))

    for phase in phases.values():
        if not phase.dice or (switching and rng.random() < 0.25):
            lines = [*phase.lines]
        else:
            _enter_the_court(match, play, phase, rng, switching)
            lines = [*phase.after]
        while lines:
            play(lines.pop(_first_asked(match, lines) if out_of_turn else 0))
    return match


def in_turn_order(full, twin):
    """The twin's entries with each court's lines in the real turn order too, as a table reads them off."""
    orders = (phase.order for phase in phases_of(full).values() if phase.dice)
    lines = []
    for is_court, group in groupby(twin.entries, lambda entry: isinstance(entry, Visits)):
        run, order = list(group), next(orders) if is_court else ()
        lines += sorted(run, key=lambda one: (not one.spots, order.index(one.seat))) if is_court else run
    return lines


def _first_asked(match, lines):
    """While the order is unknown: the place of the line by the player who is asked first, if there is one."""
    question = match.question
    picked_by_others = isinstance(question.rule, Advisor) and question.rule.rank in (3, 7, 8, 14)
    in_any_order = question.players and not match.state.position.order_known
    if not in_any_order or picked_by_others or isinstance(lines[0], Correction):
        return 0

    def answers(line):
        if getattr(line, "seat", None) != question.player.seat or not question.concerns(line):
            return False
        return not isinstance(line, Use) or line.card in {option.card.id for option in question.options()}

    return next((place for place, line in enumerate(lines) if answers(line)), 0)


def _enter_the_court(match, play, phase, rng, switching):
    position, opening = match.state.position, phase.before
    seats = sorted(position.order, key=lambda seat: seat == position.envoy)
    if rng:
        rng.shuffle(seats)
        some = phase.lines[: rng.randrange(len(phase.before) + len(phase.dice) * switching or 1)]
        opening = rng.choice([some, phase.before, []])
    for entry in opening:
        play(entry)
    play(phase.visits(seats[0]))
    for entry in phase.before[sum(any(one is line for line in phase.before) for one in opening) :]:
        if match.state.position.court_open and not match.question.concerns(phase.visits(seats[1])):
            play(entry)
    for seat in seats[1:]:
        while answer := _what_a_card_needs(match.question, phase):
            play(answer)
        play(phase.visits(seat))
    while answer := _what_a_card_needs(match.question, phase):
        play(answer)


def _what_a_card_needs(question, phase):
    if isinstance(question, WhichBlocked):
        return Block(tuple(sorted(one.rank for one in phase.of_kind(events.Blocked)[0].advisors)))
    if not (isinstance(question, WhichOption) and question.state.position.visits_lines):
        return None
    seat, card = question.player.seat, question.rule
    if not any(isinstance(one.when, DiceFact) for one in getattr(card, "effects", ())):
        return None
    # The answer is yes if the card paid once the dice were rolled.
    after_the_roll = phase.events[phase.events.index(phase.of_kind(events.Rolled)[-1]) + 1 :]
    gains = [one.change for one in after_the_roll if one.rule is card and one.seat == seat]
    if not any(gains):
        return Pass(seat)
    options = list(question.options())
    return question.entry(next((one for one in options if one.gain in gains), options[0]))


def rich_game(seed, header=None):
    """A random game whose players get gifts in winter, and so reach the dear buildings."""
    rng = random.Random(seed)
    played = Game.from_record(header or random_header(rng))
    while question := engine(played).question:
        if isinstance(question, WhichKingsDie | WhichEnemy) and not question.also_open:
            for seat in question.state.position.order:
                played.play(f"{seat} adjust gold +4, wood +4, stone +3, soldiers +3")
        played.play(random_answer(played, rng))
    return engine(played)
