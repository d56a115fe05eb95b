"""What a position looks like on the real board, and whether play could have led to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion._engine.model import rules
from companion._engine.model.box import Row, SetUp
from companion._engine.model.cards import Building, Card
from companion._engine.model.effects import Moment, Trait
from companion._engine.model.pieces import PieceQuestion
from companion._engine.model.position import ALL_SOLDIER_TOKENS, YEARS, Phase, Position, roman
from companion._engine.model.state import State
from companion._engine.play.lying import tiles_due
from companion._engine.play.moments import happen
from companion._engine.play.questions import advance
from companion._i18n import _, listed, ngettext

TRACK = 60
"""The spaces of the score track."""


class Disc(NamedTuple):
    """A score as the track shows it. Below zero, the laps are negative."""

    laps: int
    space: int

    @classmethod
    def of(cls, vp: int) -> "Disc":
        return cls(*divmod(vp, TRACK))


@dataclass(frozen=True)
class Deck:
    name: str
    cards: int
    """Those still face down."""
    note: str = ""


def decks(state: State) -> list[Deck]:
    position, scenario = state.position, state.setup.scenario
    fought = position.over and position.phase is Phase.WINTER
    names = [_("Enemy deck")]
    names += [scenario.name] if scenario and scenario.own_enemy_deck else []
    found = []
    for number, name in enumerate(names):
        top = position.year + (fought or len(position.enemies) > number)
        note = _("Year {year} on top", year=roman(top)) if top <= YEARS else ""
        found.append(Deck(name, YEARS + 1 - top, note))
    if state.plays_with(rules.DESTINY):
        drawn = (
            _("Drawn: {cards}", cards=listed(one.name for one in position.drawn)) if position.drawn else ""
        )
        # A joined game may not have been told of the earlier years' cards.
        gone = max(
            len(position.drawn), position.year - (position.phase is Phase.AID and not position.destiny)
        )
        found.append(
            Deck(rules.DESTINY.name, sum(one.copies for one in state.box.destiny.values()) - gone, drawn)
        )
    if state.plays_with(rules.TILES) and not (state.plays_with(rules.INVERTED_TILES) or position.light):
        found.append(Deck(rules.TILES.name, len(state.box.tiles) - len(position.tiles)))
    return found


@dataclass(frozen=True)
class Doubt:
    """Something that the rules could not have brought about. The table may insist on it."""

    message: str
    field: str
    """What it is about: a header's key, or the `field` of a question about pieces."""
    seat: str | None = None


def missing(asked: PieceQuestion, answer: Sequence[int]) -> list[Doubt]:
    message = _("{card} is not complete. {question}", card=asked.card.name, question=asked.question)
    return [Doubt(message, asked.field, asked.seat)] if asked.due and len(answer) < asked.most else []


def soldier_tokens_due(year: int) -> int:
    return len(ALL_SOLDIER_TOKENS) - (year - 1)


def patrons_due(setup: SetUp, phase: Phase) -> tuple[Card, ...]:
    """The groups of which each player has favoured one as that phase begins."""
    return setup.scenario.patrons if setup.scenario and phase.cards_drawn else ()


def built_up_to(row: Row, built: set[Building], last: Building) -> set[Building]:
    """A row fills from the left, so one building says how far. Naming the last again takes it away.

    Only left of what cannot fall can there be a gap, so there a building comes or goes singly.
    """
    beyond = built.intersection(row[last.column :])
    if any(one.has(Trait.INDESTRUCTIBLE) for one in beyond) or (last in built and not beyond):
        return built ^ {last}
    return set(row[: last.column])


def doubts(setup: SetUp, position: Position) -> Iterator[Doubt]:
    """About a position as a phase begins."""
    year = position.year
    early = (year, position.phase) <= (1, Phase.ENVOY)
    if early and position.envoy not in (None, _first_envoy(setup, position)):
        yield Doubt(
            _("Nobody has the envoy before the first summer is over and the King has sent him."), "envoy"
        )
    if rules.DESTINY in setup.modules:
        yield from (Doubt(message, "destiny") for message in _about_destiny(position))
    if (
        rules.TILES in setup.modules
        and not position.light
        and len(position.tiles) != (due := tiles_due(setup, year, position.phase))
    ):
        message = ngettext(
            "By now {n} tile should lie on the court, not {given}.",
            "By now {n} tiles should lie on the court, not {given}.",
            due,
            given=len(position.tiles),
        )
        yield Doubt(message, "tiles")
    grouped = patrons_due(setup, position.phase)
    for player in position.players.values():
        if grouped and not player.patron:
            yield Doubt(_("{name} has favoured no group this year.", name=player.name), "patron", player.seat)
        if rules.SOLDIER_TOKENS in setup.modules and len(player.soldier_tokens) != soldier_tokens_due(year):
            message = _(
                "In year {year}, {name} should have {n} soldier tokens left, not {given}.",
                year=roman(year),
                name=player.name,
                n=soldier_tokens_due(year),
                given=len(player.soldier_tokens),
            )
            yield Doubt(message, "soldier-tokens", player.seat)


def _first_envoy(setup: SetUp, position: Position) -> str | None:
    """The seat to which a card gives him at set-up."""
    trial = State(setup, position).trial(envoy=None)
    advance(happen(trial, Moment.SET_UP), None)
    return trial.position.envoy


def _about_destiny(position: Position) -> Iterator[str]:
    card = position.destiny
    if card is None and position.phase.cards_drawn:
        yield _("This year's destiny card is missing. It was drawn in phase 1.")
    if card and card.repeats_last_year:
        yield _("{card} repeats last year's card, which is missing.", card=card.name)
    # One that had nothing to repeat was followed by another in the same year.
    years = sum(not one.repeats_last_year for one in position.drawn)
    if years > position.year - (card is None):
        yield _("There are more destiny cards than years played.")
