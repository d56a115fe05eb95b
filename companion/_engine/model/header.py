"""A record's header: who plays, with what from the box, and from which position."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from companion._engine.model import rules
from companion._engine.model.box import BLANK, SetUp
from companion._engine.model.names import clean_name
from companion._engine.model.position import YEARS, Phase, Piece, Player, Position, Tracking
from companion._engine.model.rules import Rule
from companion._engine.model.stock import COUNTS

FIRST_LINE = "kingsburg record 1"
DEFAULT_EDITION = 2
FEWEST_PLAYERS = 2

Corrections = Mapping[str, Mapping[str, int]]
"""A table's own numbers for some cards, by each card's key."""
_Fields = dict[str, object]
"""The values of header lines. A false value has no line, except an empty list, which says "none left"."""


@dataclass(frozen=True)
class Header:
    setup: SetUp
    position: Position
    joined: bool = False
    """Whether the game starts from a given position, not from set-up."""
    bids: Mapping[str, int] = field(default_factory=dict)
    corrections: Corrections = field(default_factory=dict)
    tracking: Tracking = Tracking.FULL
    """As the game begins. The table can switch later, which changes only the position."""
    hints: bool = False

    @property
    def practice(self) -> bool:
        return self.setup.practice

    def renamed(self, names: Mapping[str, str]) -> "Header":
        position = self.position.copy()
        for seat, name in names.items():
            position.players[seat].name = clean_name(name) or position.players[seat].name
        return replace(self, position=position)

    def corrected(self, key: str, amounts: Mapping[str, int]) -> "Header":
        """A copy whose `lines()` correct this card. The cards change only when those lines are read."""
        corrections = {**self.corrections, key: {**self.corrections.get(key, {}), **amounts}}
        return replace(self, corrections=corrections)

    def cards_that_differ(self, other: "Header") -> list[str]:
        mine, theirs = self.corrections, other.corrections
        return [key for key in {**mine, **theirs} if mine.get(key) != theirs.get(key)]

    def joined_at(self, position: Position) -> "Header":
        """The same game, from the beginning of a later phase."""
        tracking = self.tracking if self.tracking is Tracking.SCORE else position.recorded_tracking
        return replace(self, position=position, joined=True, bids={}, tracking=tracking)

    def lines(self) -> list[str]:
        """The header as a record writes it."""
        fields = self._set_up_fields()
        if self.joined:
            fields |= self._start_fields()
        for player in self.position.players.values():
            fields |= {f"{player.seat} {key}": value for key, value in self._player_fields(player).items()}
        return [FIRST_LINE, *(_line(key, value) for key, value in fields.items() if value or value == [])]

    def _set_up_fields(self) -> _Fields:
        setup, position = self.setup, self.position
        fields: _Fields = {
            "edition": setup.edition.number,
            **{player.seat: player.name for player in position.players.values()},
            "order": " ".join((*position.order, *position.retired)),
            "modules": _ids(setup.modules),
            "scenario": setup.scenario and setup.scenario.id,
            "options": _ids(setup.options),
            "tracking": None if self.tracking is Tracking.FULL else self.tracking,
            "hints": self.hints,
            "practice": self.practice,
            **correction_fields(self.corrections),
        }
        for kind, deck in (("governor", setup.box.governors), ("destiny", setup.box.destiny)):
            if blank := deck.get(BLANK):
                fields |= blank_fields(kind, blank.name, blank.text)
        return fields

    def _start_fields(self) -> _Fields:
        position = self.position
        fields: _Fields = {
            "start": _start(position),
            "retired": " ".join(position.retired),
            "abandoned": position.abandoned,
        }
        if logged := position.logged:
            fields["ranks"] = ", ".join(f"{seat} {logged.ranks[seat]}" for seat in position.players)
            fields["unscored"] = " ".join(logged.unscored)
            fields["ended-early"] = logged.ended_early
        fields |= {
            "any-order": not position.order_known,
            "returning": position.tracking if position.leaving_light else None,
            "overruled": self.tracking is not Tracking.SCORE and _is_irregular(position),
            **{f"piece {n}": _piece(piece) for n, piece in enumerate(position.pieces, 1)},
            "past-destiny": _ids(position.drawn[:-1] if position.destiny else position.drawn),
            "destiny": position.destiny and position.drawn[-1].id,
        }
        if rules.TILES in self.setup.modules:
            fields["tiles"] = [tile.rank for tile in position.tiles]
        return fields

    def _player_fields(self, player: Player) -> _Fields:
        fields: _Fields = {
            "rival": player.rival,
            "strips": " ".join(self.setup.box.strips_in(player.sheet)),
            "governor": player.governor and player.governor.id,
            "bid": self.bids.get(player.seat),
            "patron": player.patron and player.patron.id,
            "has": ", ".join(self._holdings(player)),
            "owns": _ids(player.buildings),
        }
        if self.joined and rules.SOLDIER_TOKENS in self.setup.modules:
            fields["soldier-tokens"] = list(player.soldier_tokens)
        return fields

    def _holdings(self, player: Player) -> Iterator[str]:
        position = self.position
        stock = position.followed(player.stock)
        yield from (f"{count} {stock[count]}" for count in COUNTS if stock[count])
        if self.joined and player.goods_known and not position.follows_goods:
            yield f"goods {player.stock.goods}"
        if player.unnamed_buildings:
            yield f"buildings {player.building_count}"
        if position.envoy == player.seat:
            yield "envoy"
        if position.favoured == player.seat:
            yield "favour"


def _line(key: str, value: object) -> str:
    if isinstance(value, list):
        return " ".join([f"{key}:", *map(str, value)])
    return f"{key}: {'yes' if value is True else value}"


def _ids(cards: Iterable[Rule]) -> str:
    return " ".join(card.id for card in cards)


def _start(position: Position) -> str:
    date = f"year {position.year} phase {position.phase.value}"
    if not position.over:
        return date
    return "end" if (position.year, position.phase) == (YEARS, Phase.WINTER) else f"end {date}"


def _is_irregular(position: Position) -> bool:
    """Whether only overruling and corrections can have led here."""
    repeated = any(position.drawn.count(card) > card.copies for card in position.drawn)
    return repeated or any(player.unexplained_gap() for player in position.players.values())


def _piece(piece: Piece) -> str:
    facts = {
        **dict(piece.stock.items()),
        "on": piece.spot and piece.spot.rank,
        "host": piece.spot and piece.spot.host,
        "seat": piece.seat,
        "number": piece.number,
        "label": piece.label and piece.card.labels.index(piece.label) + 1,
    }
    return ", ".join([piece.card.id, *(f"{key} {value}" for key, value in facts.items() if value)])


def correction_fields(corrections: Corrections) -> dict[str, str]:
    return {
        f"card {key}": ", ".join(f"{name.replace('_', '-')} {n}" for name, n in amounts.items())
        for key, amounts in corrections.items()
    }


def blank_fields(kind: str, name: str, note: str) -> dict[str, str]:
    return {f"{BLANK}-{kind}": name, f"{BLANK}-{kind}-note": note}
