"""A record's header: who plays, with what from the box, and from which position."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion._engine import rules
from companion._engine.box import BLANK, SetUp
from companion._engine.position import Player, Position
from companion._engine.stock import COUNTS

FIRST_LINE = "kingsburg record 1"
DEFAULT_EDITION = 2
FEWEST_PLAYERS = 2

Corrections = Mapping[str, Mapping[str, int]]


@dataclass(frozen=True)
class Header:
    setup: SetUp
    position: Position
    joined: bool = False
    """Whether the game starts from a given position, not from set-up."""
    bids: Mapping[str, int] = field(default_factory=dict)
    corrections: Corrections = field(default_factory=dict)

    def lines(self) -> list[str]:
        setup, position = self.setup, self.position
        fields = {"edition": str(setup.edition.number)}
        fields |= {player.seat: player.name for player in position.players.values()}
        fields["order"] = " ".join(position.order)
        fields["modules"] = " ".join(module.id for module in setup.modules)
        fields["scenario"] = setup.scenario.id if setup.scenario else ""
        fields["options"] = " ".join(option.id for option in setup.options)
        fields |= correction_fields(self.corrections)
        for kind, deck in (("governor", setup.box.governors), ("destiny", setup.box.destiny)):
            if blank := deck.get(BLANK):
                fields |= blank_fields(kind, blank.name, blank.text)
        if self.joined:
            fields["start"] = "end" if position.over else f"year {position.year} phase {position.phase.value}"
            past = position.drawn[:-1] if position.destiny else position.drawn
            fields["past-destiny"] = " ".join(card.id for card in past)
            fields["destiny"] = position.drawn[-1].id if position.destiny else ""
        lines = [f"{key}: {value}" for key, value in fields.items() if value]
        # These two say something even when they are empty.
        if self.joined and rules.TILES in setup.modules:
            lines.append(" ".join(["tiles:", *(str(tile.rank) for tile in position.tiles)]))
        for player in position.players.values():
            lines += [f"{player.seat} {key}: {value}" for key, value in self._of(player).items() if value]
            if self.joined and rules.SOLDIER_TOKENS in setup.modules:
                lines.append(" ".join([f"{player.seat} soldier-tokens:", *map(str, player.soldier_tokens)]))
        return [FIRST_LINE, *lines]

    def _of(self, player: Player) -> dict[str, object]:
        seat, position = player.seat, self.position
        has = [f"{count} {player.stock[count]}" for count in COUNTS if player.stock[count]]
        has += ["envoy"] * (position.envoy == seat) + ["favour"] * (position.favoured == seat)
        return {
            "strips": " ".join(row[0].row for row in player.sheet if row in self.setup.box.strips),
            "governor": player.governor and player.governor.id,
            "bid": self.bids.get(seat),
            "has": ", ".join(has),
            "owns": " ".join(building.id for building in player.buildings),
        }


def correction_fields(corrections: Corrections) -> dict[str, str]:
    return {
        f"card {key}": ", ".join(f"{name.replace('_', '-')} {n}" for name, n in amounts.items())
        for key, amounts in corrections.items()
    }


def blank_fields(kind: str, name: str, note: str) -> dict[str, str]:
    return {f"{BLANK}-{kind}": name, f"{BLANK}-{kind}-note": note}
