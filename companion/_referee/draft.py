"""A position that people enter by hand: to join a game, to score or correct one, or for a calculator."""

from collections.abc import Container, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace

from companion._engine.model import rules
from companion._engine.model.box import Box, Row, against_strip
from companion._engine.model.cards import Building, Spot
from companion._engine.model.dice import FACES, Dice
from companion._engine.model.effects import Trait
from companion._engine.model.entries import Add, Adjust, Remove
from companion._engine.model.position import ALL_SOLDIER_TOKENS, YEARS, Phase, Player, in_sheet_order
from companion._engine.model.refusals import IllegalMove
from companion._engine.model.state import State
from companion._engine.model.stock import COUNTS, MOST, Stock
from companion._engine.phases.destiny import in_force


def plot_of(building: Building) -> str:
    """Its place on the province sheet, such as "B4"."""
    return f"{building.row}{building.column}"


@dataclass
class PlayerDraft:
    """What has been entered for one seat."""

    counts: dict[str, int] = field(default_factory=dict)
    """By the names in `COUNTS`, and the totals "goods" and "buildings" where only those are known."""
    plots: set[str] = field(default_factory=set)
    """Where buildings stand. They stay when a strip is laid over their row."""
    strips: set[str] = field(default_factory=set)
    governor: str = ""
    patron: str = ""
    unused_tokens: set[int] | None = None
    """Indexes into `ALL_SOLDIER_TOKENS`, which has two equal tokens. None until it has been entered."""
    pieces: dict[str, list[int]] = field(default_factory=dict)
    """The answers to this player's `PieceQuestion`s, by each question's `field`."""
    dice: list[int] = field(default_factory=list)
    white_dice: list[int] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    """The ids of the once-a-season aids that have been used."""
    played_token: int | None = None
    """This winter's soldier token."""
    powers: dict[str, str] = field(default_factory=dict)
    """The cards used this winter, by id: what was paid, or what the card's die shows."""

    def __post_init__(self) -> None:
        _check_within(FACES, [*self.dice, *self.white_dice])
        _check_within(range(len(ALL_SOLDIER_TOKENS)), self.unused_tokens or ())

    @classmethod
    def of(cls, player: Player, box: Box) -> "PlayerDraft":
        counts = {count: player.stock[count] for count in COUNTS}
        if player.goods_known:
            counts["goods"] = player.stock.goods
        unused = {
            index
            for index, token in enumerate(ALL_SOLDIER_TOKENS)
            if ALL_SOLDIER_TOKENS[:index].count(token) < player.soldier_tokens.count(token)
        }
        return cls(
            counts,
            plots=set(map(plot_of, player.buildings)),
            strips=set(box.strips_in(player.sheet)),
            governor=player.governor.id if player.governor else "",
            patron=player.patron.id if player.patron else "",
            unused_tokens=unused,
            dice=list(player.dice.own),
            white_dice=list(player.dice.white),
            used=set(player.used),
        )

    @property
    def stock(self) -> Stock:
        return Stock(**{count: n for count, n in self.counts.items() if count in COUNTS})

    @property
    def soldier_tokens(self) -> tuple[int, ...]:
        unused = self.unused_tokens
        return tuple(token for n, token in enumerate(ALL_SOLDIER_TOKENS) if unused is None or n in unused)

    def add(self, count: str, step: int) -> None:
        """Change a count, unless that takes it out of its range. Only the score can be negative."""
        if (-MOST if count == "vp" else 0) <= (n := self.counts.get(count, 0) + step) <= MOST:
            self.counts[count] = n

    def build_up_to(self, last: Building, sheet: Iterable[Row]) -> None:
        """Fill a row from the left up to `last`, or take `last` away if the row ends there.

        Left of a building that cannot be destroyed a row may have gaps, so there only `last` comes or goes.
        """
        row = next((row for row in sheet if last in row), ())
        beyond = [one for one in row[last.column :] if plot_of(one) in self.plots]
        ends_the_row = plot_of(last) in self.plots and not beyond
        if ends_the_row or any(one.has(Trait.INDESTRUCTIBLE) for one in beyond):
            self.plots ^= {plot_of(last)}
        else:
            self.plots = (self.plots - set(map(plot_of, row))) | set(map(plot_of, row[: last.column]))

    def owns(self, building: Building, box: Box) -> bool:
        return plot_of(building) in self.plots and self._has_on_the_sheet(building, box)

    def _has_on_the_sheet(self, building: Building, box: Box) -> bool:
        return any(building in strip for strip in box.strips) == (building.row in self.strips)

    def toggle_building(self, building: Building, box: Box) -> None:
        """Add or remove one building. If it is not on the sheet, its row or strip is swapped in, empty."""
        if not self._has_on_the_sheet(building, box):
            self.strips ^= {building.row}
            self.plots = {plot for plot in self.plots if not plot.startswith(building.row)}
        self.plots ^= {plot_of(building)}

    def corrections_since(self, before: "PlayerDraft", player: Player) -> list[Add | Remove | Adjust]:
        """The changes since `before`, as corrections to a game. A building brings its own points."""
        unbuilt = [one for row in player.sheet for one in row if one not in player.buildings]
        added, removed = self.plots - before.plots, before.plots - self.plots
        entries: list[Add | Remove | Adjust] = [
            *(Add(player.seat, one.id) for one in unbuilt if plot_of(one) in added),
            *(Remove(player.seat, one.id) for one in reversed(player.buildings) if plot_of(one) in removed),
        ]
        change = self.stock - before.stock
        return [*entries, Adjust(player.seat, change)] if change else entries

    def toggle_soldier_token(self, index: int) -> None:
        unused = set(range(len(ALL_SOLDIER_TOKENS))) if self.unused_tokens is None else self.unused_tokens
        self.unused_tokens = unused ^ {index}


@dataclass
class Draft:
    """A position as plain data, which may be half filled. `applied_to` makes the engine's state of it.

    Cards are named by id, so a draft can be stored, and it outlasts a change of modules or edition. Whatever
    does not apply to a set-up is kept but not used. The fields are those of the files in `drafts/`.
    """

    players: dict[str, PlayerDraft] = field(default_factory=dict)
    year: int = 1
    phase: Phase = Phase.SPRING
    envoy: str | None = None
    favoured: str | None = None
    destiny: str = ""
    past_destiny: list[str] = field(default_factory=list)
    tiles: set[int] | None = None
    """The ranks with a tile. None leaves the court as it was set up."""
    pieces: dict[str, list[int]] = field(default_factory=dict)
    """The answers to the whole table's `PieceQuestion`s, by each question's `field`."""

    # For "Can I?"
    toggled_spots: set[Spot] = field(default_factory=set)
    """The advisors that were marked as taken, or as free although the game has dice on them."""

    # For a battle
    kings_dice: list[int] = field(default_factory=list)
    enemies: list[tuple[str, int] | None] = field(default_factory=lambda: [None, None])
    """The kind and strength of the winter's card, and of any that joins it."""
    scenario_tokens: int | None = None
    """How many tokens lie on the scenario's card. None leaves them as they are."""

    # For final scoring
    ended_in: int | None = None
    """The year of an early end, 0 for a full game, and None until it has been entered."""
    settled_cards: set[str] = field(default_factory=set)
    """The addresses of the cards whose holders have been entered, even if that is nobody."""

    def __post_init__(self) -> None:
        _check_within(range(1, YEARS + 1), [self.year, self.ended_in or 1])
        _check_within(FACES, self.kings_dice)
        _check_within({2}, [len(self.enemies)])

    def __getitem__(self, seat: str) -> PlayerDraft:
        return self.players.setdefault(seat, PlayerDraft())

    @property
    def is_empty(self) -> bool:
        return self.entered() == Draft()

    def entered(self) -> "Draft":
        """A copy without the empty seats that looking at them has added."""
        players = {seat: player for seat, player in self.players.items() if player != PlayerDraft()}
        return deepcopy(replace(self, players=players))

    @classmethod
    def of(cls, state: State) -> "Draft":
        """A draft that, applied to this state, changes nothing."""
        position, drawn = state.position, [card.id for card in state.position.drawn]
        return cls(
            {seat: PlayerDraft.of(player, state.box) for seat, player in position.players.items()},
            position.year,
            position.phase,
            position.envoy,
            position.favoured,
            destiny=drawn.pop() if position.destiny else "",
            past_destiny=drawn,
        )

    def applied_to(self, base: State) -> State:
        """A copy of `base` with this position. Its seats, names, turn order and court are those of `base`."""
        state = base.trial(year=self.year, phase=self.phase)
        position, box = state.position, state.box
        position.envoy = self.envoy if self.envoy in position.players else None
        position.favoured = self.favoured if self.favoured in position.players else None
        if state.plays_with(rules.DESTINY):
            cards = (*self.past_destiny, self.destiny)
            position.drawn = drawn = tuple(box.destiny[card] for card in cards if card in box.destiny)
            position.destiny = (in_force(drawn) or drawn[-1]) if self.destiny in box.destiny else None
        if state.plays_with(rules.TILES) and self.tiles is not None:
            position.tiles = tuple(tile for rank, tile in box.tiles.items() if rank in self.tiles)
        for seat, player in position.players.items():
            _fill_in(state, player, self.players.get(seat, PlayerDraft()))
        return state

    def toggle_strip(self, state: State, seat: str, letter: str) -> IllegalMove | None:
        """Lay a strip over a row or take it off. Return the reason if the box has no such strip to give."""
        laid = {one: state.box.strips_in(player.sheet) for one, player in state.position.players.items()}
        name, everyones = state.position.players[seat].name, [one for own in laid.values() for one in own]
        if letter not in self[seat].strips and (
            refusal := against_strip(letter, name, laid[seat], everyones)
        ):
            return refusal
        self[seat].strips ^= {letter}
        return None

    def give_governor(self, seat: str, governor: str) -> None:
        """There is one of each governor, so any other holder loses it. An empty id leaves the seat none."""
        for player in self.players.values():
            if player.governor == governor:
                player.governor = ""
        self[seat].governor = governor

    def give_patron(self, seat: str, patron: str) -> None:
        """Like `give_governor`, for a scenario's group."""
        for player in self.players.values():
            if player.patron == patron:
                player.patron = ""
        self[seat].patron = patron

    def reseat(self, seats: Mapping[str, str]) -> None:
        """Move what was entered for each old seat to its new one, and drop it if it has none."""
        self.players = {seats[seat]: player for seat, player in self.players.items() if seat in seats}
        self.envoy, self.favoured = seats.get(self.envoy or ""), seats.get(self.favoured or "")


def _fill_in(state: State, player: Player, entered: PlayerDraft) -> None:
    setup = state.setup
    player.stock = entered.stock
    if not (state.position.follows_goods and player.goods_known):
        # Where goods are not followed, the engine keeps a counted total as gold.
        player.stock = replace(player.stock.without_goods(), gold=entered.counts.get("goods", 0))
        player.goods_known = "goods" in entered.counts

    player.sheet = setup.sheet(entered.strips)
    player.buildings = in_sheet_order(
        building for row in player.sheet for building in row if plot_of(building) in entered.plots
    )
    if "buildings" in entered.counts:
        player.unnamed_buildings = entered.counts["buildings"] - len(player.buildings)

    governors = setup.governors_for(len(state.position.players))
    patrons = setup.scenario.patrons if setup.scenario else ()
    player.governor = next((card for card in governors if card.id == entered.governor), None)
    player.patron = next((card for card in patrons if card.id == entered.patron), None)
    if state.plays_with(rules.SOLDIER_TOKENS):
        player.soldier_tokens = entered.soldier_tokens
    player.dice, player.used = Dice.of(entered.dice, entered.white_dice), frozenset(entered.used)


def _check_within(allowed: Container[int], numbers: Iterable[int]) -> None:
    """Raise ValueError, so that a damaged file is refused as it is read and not as it is drawn."""
    if not all(number in allowed for number in numbers):
        raise ValueError(f"Not all within {allowed}")
