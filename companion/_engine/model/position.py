"""Where everything in a game stands at one moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from operator import attrgetter
from typing import NamedTuple

from companion._engine.model.cards import Advisor, Building, Card, Enemy, Power, Spot
from companion._engine.model.dice import NO_DICE, Dice, without
from companion._engine.model.effects import Trait
from companion._engine.model.rivals import Rival
from companion._engine.model.rules import Rule
from companion._engine.model.stock import NOTHING, Stock

SEATS = ("red", "blue", "green", "yellow", "black")
YEARS = 5
ALL_SOLDIER_TOKENS = (0, 1, 1, 2, 3, 4)


class Phase(IntEnum):
    AID = 1
    SPRING = 2
    REWARD = 3
    SUMMER = 4
    ENVOY = 5
    AUTUMN = 6
    RECRUITING = 7
    WINTER = 8

    @property
    def has_favour(self) -> bool:
        """Whether a player can hold the King's white die as it begins."""
        return self is Phase.SPRING

    @property
    def cards_drawn(self) -> bool:
        """Whether the year's destiny card and groups are known as it begins."""
        return self is not Phase.AID


SEASONS = (Phase.SPRING, Phase.SUMMER, Phase.AUTUMN)


class Tracking(StrEnum):
    """How much of the game a table enters."""

    FULL = "full"
    """Every roll and placement."""
    COURT = "court"
    """Each player's advisors, and no dice."""
    LIGHT = "light"
    """Only buildings, points and soldiers."""
    SCORE = "score"
    """Only the final score. A header can say so; its position is then tracked lightly."""


def roman(number: int) -> str:
    """A year or a column, as the board prints it."""
    return ("I", "II", "III", "IV", "V")[number - 1]


def in_sheet_order(buildings: Iterable[Building]) -> tuple[Building, ...]:
    return tuple(sorted(set(buildings), key=attrgetter("row", "column")))


@dataclass
class Player:
    """A player's part of a position. Every field's value is immutable, so a shallow copy is a full one."""

    seat: str
    name: str
    stock: Stock = NOTHING
    sheet: tuple[tuple[Building, ...], ...] = ()
    """The rows of their province, from the top."""
    buildings: tuple[Building, ...] = ()
    governor: Power | None = None
    patron: Card | None = None
    """A card that a scenario lends them for the year."""
    soldier_tokens: tuple[int, ...] = ()
    reinforcements: int = 0
    """How many of their soldiers were sent this winter."""
    white: int = 0
    """The white dice that they are due this season."""
    rolls: tuple[tuple[Card | None, Dice], ...] = ()
    """This season's dice as they lay after the roll, and after each card that changed them."""
    dice: Dice = NO_DICE
    """Rolled this season and not yet placed."""
    used: frozenset[str] = frozenset()
    """The ids of what works once a season and has been used."""
    passed: bool = False
    """Out of this season's placing."""
    built: tuple[Building, ...] = ()
    """What they have built this season, in order."""
    goods_known: bool = True
    """With light tracking, true only just after the goods were counted. They are then all kept as gold."""
    unnamed_buildings: int = 0
    """Buildings that were counted and not named, in a game that was only scored."""
    rival: Rival | None = None
    """None if a person plays this seat."""

    @property
    def building_count(self) -> int:
        return len(self.buildings) + self.unnamed_buildings

    def lacks(self, price: Stock) -> Stock:
        """What is missing to pay the price. Goods that the app does not count are never missing."""
        return self.stock.lacks(price if self.goods_known else price.without_goods())

    def forget_goods(self) -> None:
        self.stock, self.goods_known = self.stock.without_goods(), False

    @property
    def rolled(self) -> Dice:
        return self.rolls[-1][1] if self.rolls else Dice()

    def gap_before(self, building: Building) -> Building | None:
        """The first building to its left that does not stand."""
        row = next((row for row in self.sheet if building in row), ())
        return next((left for left in row[: building.column - 1] if left not in self.buildings), None)

    def next_buildings(self) -> list[Building]:
        """In each row, the first building that is not built."""
        unbuilt = ([building for building in row if building not in self.buildings] for row in self.sheet)
        return [row[0] for row in unbuilt if row]

    def unexplained_gap(self) -> tuple[Building, Building] | None:
        """A building and a gap before it, except in a row where an indestructible building explains it."""
        ragged = {building.row for building in self.buildings if building.has(Trait.INDESTRUCTIBLE)}
        gaps = ((one, self.gap_before(one)) for one in self.buildings if one.row not in ragged)
        return next(((building, gap) for building, gap in gaps if gap), None)

    def end_season(self) -> None:
        self.used, self.passed, self.built, self.rolls = frozenset(), False, (), ()
        self.dice, self.white, self.reinforcements = NO_DICE, 0, 0


@dataclass(frozen=True, slots=True)
class Visit:
    """Dice on an advisor. Blocking dice belong to no seat."""

    spot: Spot
    seat: str | None
    dice: Dice
    token: bool = False


class VisitsLine(NamedTuple):
    """What a `visits` line has added to the court."""

    seat: str
    visits: tuple[Visit, ...]
    tokens: int
    owed: int
    """How many of those tokens the player does not hold yet, and must pick up from a card this season."""
    envoy: bool


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that a card has laid on an advisor, or on itself: goods, or a player's marker."""

    card: Card
    spot: Spot | None = None
    seat: str | None = None
    stock: Stock = NOTHING
    number: int = 0
    label: str = ""
    """What a number on a card means: a text with a place for `n`."""


class LoggedResult(NamedTuple):
    """The result of a game that was only scored, where its scores do not tell all of it."""

    ranks: Mapping[str, int]
    unscored: tuple[str, ...] = ()
    """The seats whose score nobody wrote down."""
    ended_early: bool = False


@dataclass
class Position:
    players: dict[str, Player]
    """In seat order."""
    order: tuple[str, ...]
    """The turn order, without those who have retired."""
    year: int = 1
    phase: Phase = Phase.AID
    over: bool = False
    envoy: str | None = None
    favoured: str | None = None
    """Who rolls the King's white die this spring."""
    court: tuple[Visit, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    """This winter's card, and any that joins it."""
    destiny: Power | None = None
    """The card in force."""
    drawn: tuple[Power, ...] = ()
    """Each year's destiny card, this year's last."""
    tiles: tuple[Advisor, ...] = ()
    pieces: tuple[Piece, ...] = ()
    final_points: Mapping[tuple[str, Rule], int] | None = None
    """Once the end has been scored: what each seat has had from each card. Replaced, never changed."""
    tracking: Tracking = Tracking.FULL
    """The mode that the table has chosen for the game."""
    season_tracking: Tracking = Tracking.FULL
    """The mode in force. It differs while the season or phase under way is finished in another mode."""
    court_open: bool = False
    """True from the beginning of a season until all dice are placed."""
    visits_lines: tuple[VisitsLine, ...] = ()
    """With court tracking: the lines that have been entered this season."""
    order_known: bool = True
    """False after a court without dice. Turns are then asked in the old order, and may come in any."""
    retired: tuple[str, ...] = ()
    """The seats that have left the game, in the order in which they left."""
    abandoned: bool = False
    """Whether the table ended the game with `abandon`."""
    logged: LoggedResult | None = None

    def known_score(self, seat: str) -> int | None:
        """The seat's VP, unless a logged result leaves them out."""
        return None if self.logged and seat in self.logged.unscored else self.players[seat].stock.vp

    @property
    def has_result(self) -> bool:
        """Whether the game is over and counts: it was not abandoned, and its first winter was played."""
        return self.over and not self.abandoned and self.year > 1

    @property
    def conceded_by(self) -> Player | None:
        """The player who ended the game by leaving when only two remained."""
        return self.players[self.retired[-1]] if len(self.order) == 1 and self.retired else None

    def copy(self) -> "Position":
        other = Position(**vars(self))
        other.players = {seat: Player(**vars(player)) for seat, player in self.players.items()}
        return other

    def become(self, other: "Position") -> None:
        """Take the other's values in place, because the running turn refers to this position's objects."""
        for seat, player in self.players.items():
            vars(player).update(vars(other.players[seat]))
        vars(self).update(vars(other), players=self.players)

    def rivals(self) -> list[Player]:
        return [player for player in self.playing() if player.rival]

    @property
    def takes_rivals(self) -> bool:
        """Whether rivals can play: they need every roll and placement."""
        return self.tracking is self.season_tracking is Tracking.FULL

    def track(self, tracking: Tracking) -> None:
        """Set up the position in this mode. A game under way is changed by `switch_tracking`."""
        self.tracking = self.season_tracking = Tracking.LIGHT if tracking is Tracking.SCORE else tracking

    @property
    def light(self) -> bool:
        return self.season_tracking is Tracking.LIGHT

    @property
    def follows_goods(self) -> bool:
        """Whether the mode in force keeps count of goods and tokens, and so takes prices."""
        return self.season_tracking in (Tracking.FULL, Tracking.COURT)

    @property
    def follows_court(self) -> bool:
        """Whether the mode in force knows who visits which advisor, and what lies on the advisors."""
        return self.season_tracking in (Tracking.FULL, Tracking.COURT)

    @property
    def leaving_light(self) -> bool:
        """Whether light tracking ends as soon as the players have counted their goods."""
        return self.light and self.tracking is not Tracking.LIGHT

    @property
    def recorded_tracking(self) -> Tracking:
        """The mode that a header or a summary names: light for as long as the goods are unknown."""
        return Tracking.LIGHT if self.light else self.tracking

    def followed(self, stock: Stock) -> Stock:
        """The part of a holding or a change that the mode in force keeps count of."""
        return stock if self.follows_goods else stock.without_goods()

    def forget_counted_goods(self) -> None:
        """With light tracking, a count of goods holds only until the players next gain or spend some."""
        if not self.follows_goods:
            for player in self.players.values():
                player.forget_goods()

    @property
    def all_goods_known(self) -> bool:
        return all(player.goods_known for player in self.playing())

    @property
    def builds_in_turn(self) -> bool:
        """Whether the players are asked for their buildings one after the other, and not all at once."""
        return self.order_known and self.follows_court

    def in_turn_order(self) -> list[Player]:
        return [self.players[seat] for seat in self.order]

    def playing(self) -> list[Player]:
        """The players who have not retired, in seat order."""
        return [player for seat, player in self.players.items() if seat not in self.retired]

    def clear_the_season(self) -> None:
        self.court = self.visits_lines = ()
        self.court_open = False
        if not self.leaving_light:  # That waits for the goods to be counted.
            self.season_tracking = self.tracking
        for player in self.players.values():
            player.end_season()

    def visits(self, spot: Spot) -> list[Visit]:
        return [visit for visit in self.court if visit.spot == spot]

    def influenced_by(self, player: Player) -> set[Spot]:
        return {visit.spot for visit in self.court if visit.seat == player.seat}

    def neighbour(self, player: Player, step: int) -> Player:
        """A step of 1 is to the left, which is clockwise."""
        seats = [seat for seat in self.players if seat not in self.retired or seat == player.seat]
        return self.players[seats[(seats.index(player.seat) + step) % len(seats)]]

    def pieces_of(self, card: Card) -> list[Piece]:
        return [piece for piece in self.pieces if piece.card is card]

    def discard_destiny(self) -> None:
        """Take this year's destiny card out of force, with its pieces."""
        if self.destiny:
            self.lift_all(self.destiny)
        self.destiny = None

    def lift_all(self, card: Card) -> None:
        self.pieces = tuple(piece for piece in self.pieces if piece.card is not card)

    def lay(self, *pieces: Piece) -> None:
        self.pieces += pieces

    def lift(self, *pieces: Piece) -> None:
        """Remove the pieces. Of equal ones, the last that was laid goes."""
        self.pieces = without(reversed(self.pieces), pieces)[::-1]
