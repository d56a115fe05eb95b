"""A record's header: who plays, in which edition, and from which position."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from companion._engine import rules
from companion._engine.cards import Box, Building, Edition
from companion._engine.notation import read_count, read_number, split
from companion._engine.position import SEATS, YEARS, Phase, Player, Position, in_sheet_order
from companion._engine.refusals import IllegalMove, MalformedLine, quoted
from companion._engine.stock import COUNTS, Stock
from companion._i18n import _, either

FIRST_LINE = "kingsburg record 1"
DEFAULT_EDITION = 2
FEWEST_PLAYERS = 2
_EXPANSION_KEYS = ("modules", "scenario", "strips", "governor", "soldier-tokens", "destiny", "past-destiny")


@dataclass(frozen=True)
class Header:
    edition: Edition
    position: Position
    joined: bool = False
    """Whether the game starts from a given position, not from set-up."""

    def lines(self) -> list[str]:
        position = self.position
        lines = [FIRST_LINE, f"edition: {self.edition.number}"]
        lines += [f"{player.seat}: {player.name}" for player in position.players.values()]
        lines.append("order: " + " ".join(position.order))
        if self.joined:
            when = "end" if position.over else f"year {position.year} phase {position.phase.value}"
            lines.append(f"start: {when}")
        for seat, player in position.players.items():
            has = [f"{count} {player.stock[count]}" for count in COUNTS if player.stock[count]]
            has += ["envoy"] * (position.envoy == seat) + ["favour"] * (position.favoured == seat)
            if has:
                lines.append(f"{seat} has: " + ", ".join(has))
            if player.buildings:
                lines.append(f"{seat} owns: " + " ".join(building.id for building in player.buildings))
        return lines


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except IllegalMove as refusal:
        refusal.line = number
        raise


def read_header(lines: Iterable[tuple[int, str]], first: int, box: Box) -> Header:
    """From numbered `key: value` lines. A fault that belongs to none of them is given the number `first`."""
    fields: dict[tuple[str, ...], tuple[int, str]] = {}
    for number, line in lines:
        label, _colon, value = line.partition(":")
        key = tuple(label.lower().split())
        with at_line(number):
            if key in fields:
                raise MalformedLine(_("The header has {key} twice.", key=quoted(" ".join(key))))
        fields[key] = number, " ".join(value.split())

    # Seats and the start come first, because the other lines are checked against them.
    header = Header(box.editions[DEFAULT_EDITION], Position({}, ()))
    for key in sorted(fields, key=lambda key: (" ".join(key) not in SEATS, key != ("start",))):
        number, value = fields[key]
        with at_line(number):
            header = _read_field(header, key, value, box)
    if len(header.position.players) < FEWEST_PLAYERS:
        with at_line(max((number for number, _value in fields.values()), default=first)):
            raise MalformedLine(_('A game needs two to five players, each on a line like "red: Ann".'))
    return header


def _read_field(header: Header, key: tuple[str, ...], value: str, box: Box) -> Header:
    position = header.position
    match key:
        case [seat] if seat in SEATS:
            if not value:
                raise MalformedLine(_("The {seat} player needs a name.", seat=seat))
            position.players[seat] = Player(seat, value)
            position.order += (seat,)
        case ["edition"]:
            editions = {str(number): edition for number, edition in box.editions.items()}
            if value not in editions:
                raise MalformedLine(
                    _("The edition is {known}, not {word}.", known=either(editions), word=quoted(value))
                )
            return replace(header, edition=editions[value])
        case ["order"]:
            if sorted(split(value)) != sorted(position.players):
                raise MalformedLine(_("The order must name each seat of this game once."))
            position.order = tuple(split(value))
        case ["start"]:
            _read_start(position, value)
            return replace(header, joined=True)
        case [seat, "has" | "owns" as what] if seat in SEATS:
            if seat not in position.players:
                raise MalformedLine(_("Nobody plays {seat} in this game.", seat=seat))
            if not header.joined:
                raise MalformedLine(_('A "{what}" line needs a "start" line.', what=what), rules.JOINING)
            if what == "has":
                _read_has(position, position.players[seat], value)
            else:
                position.players[seat].buildings = _read_owns(value, box)
        case [*_seat, word] if word in _EXPANSION_KEYS:
            if value:
                raise MalformedLine(_("This version plays the base game only, so it has no {key}.", key=word))
        case _:
            unknown = quoted(" ".join(key))
            raise MalformedLine(
                _("{key} is no header line, nor one of {seats}.", key=unknown, seats=either(SEATS))
            )
    return header


def _read_start(position: Position, value: str) -> None:
    match split(value):
        case ["end"]:
            position.year, position.phase, position.over = YEARS, Phase.WINTER, True
        case ["year", year, "phase", phase]:
            if not (1 <= read_number(year) <= YEARS and 1 <= read_number(phase) <= len(Phase)):
                raise MalformedLine(_("Years run from 1 to 5, and phases from 1 to 8."), rules.YEAR)
            position.year, position.phase = int(year), Phase(int(phase))
        case _:
            raise MalformedLine(_('Write the start like "start: year 3 phase 8" or "start: end".'))


def _read_has(position: Position, player: Player, value: str) -> None:
    counts: dict[str, int] = {}
    words = iter(split(value.replace("+", "")))
    for word in words:
        if word == "envoy":
            if position.envoy:
                raise MalformedLine(_("There is only one envoy."), rules.ENVOY)
            position.envoy = player.seat
        elif word in ("favour", "favor"):
            if position.favoured or position.phase is not Phase.SPRING:
                raise MalformedLine(_("The King's favour goes to one player, for phase 2 only."), rules.AID)
            position.favoured = player.seat
        else:
            count = read_count(word)
            if count in counts:
                raise MalformedLine(_("This line gives {count} twice.", count=count))
            if (amount := next(words, None)) is None:
                raise MalformedLine(_("The number after {count} is missing.", count=count))
            counts[count] = read_number(amount)
            if counts[count] < 0 and count != "vp":
                raise MalformedLine(_("Only the score can be negative, not {count}.", count=count))
    player.stock = Stock(**counts)


def _read_owns(value: str, box: Box) -> tuple[Building, ...]:
    owned: list[Building] = []
    for word in split(value):
        building = box.building(word)
        if building in owned:
            raise MalformedLine(_("The {building} is listed twice.", building=building.name), rules.BUILDING)
        owned.append(building)
    for building in owned:
        if gap := box.gap_before(building, owned):
            raise MalformedLine(
                _("The {building} cannot stand without the {gap}.", building=building.name, gap=gap.name),
                rules.BUILDING,
            )
    return in_sheet_order(owned)
