"""A position in play. Only here do counts change, and here the effects of a player's cards are looked up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, TypeVar

from companion._engine.model import rules
from companion._engine.model.box import Box, SetUp
from companion._engine.model.cards import Advisor, Card, Spot
from companion._engine.model.effects import Effect, PrivateAdvisor, Quantity, Scene, Trait
from companion._engine.model.events import Event, Noted, PhaseBegan, Waived
from companion._engine.model.position import Phase, Player, Position
from companion._engine.model.rules import Rule
from companion._engine.model.stock import NOTHING, Stock

E = TypeVar("E", bound=Effect)
Hooks = dict[object, list[tuple[Card, Any]]]


@dataclass
class State:
    """A position with its set-up and its log of events."""

    setup: SetUp
    position: Position
    events: list[Event] = field(default_factory=list)

    def trial(self, **changes: Any) -> "State":
        """A copy to try something out on, with an empty log and these changes to its position."""
        position = self.position.copy()
        return State(self.setup, replace(position, **changes) if changes else position)

    def next_year(self) -> "State":
        """A copy at the start of next year, without the cards that hold for this year only."""
        trial = self.trial(year=self.position.year + 1, phase=Phase.AID, destiny=None)
        for player in trial.position.players.values():
            player.patron = None
        return trial

    def events_of_the_phase(self) -> Iterator[Event]:
        """The events since the phase began, latest first."""
        return takewhile(lambda event: not isinstance(event, PhaseBegan), reversed(self.events))

    @property
    def box(self) -> Box:
        return self.setup.box

    def plays_with(self, module_or_option: Rule) -> bool:
        return module_or_option in self.setup.modules or module_or_option in self.setup.options

    @property
    def follows_tiles(self) -> bool:
        """Whether advisor tiles are played, and the app knows which lie on the court."""
        return self.plays_with(rules.TILES) and self.position.follows_court

    def log(self, event: Event) -> None:
        """Record an event and make its change, so that the counts are always the sum of the log."""
        if event.seat in self.position.retired and event.rule not in rules.ENTERED_BY_HAND:
            return  # A turn that was under way as they left pays nothing.
        change = event.change
        if change is not NOTHING and event.seat is not None:
            player = self.position.players[event.seat]
            after = player.stock + (change if player.goods_known else change.without_goods())
            if not after.covers(NOTHING):
                # Only an overruled move spends what is not there.
                missing = after.lacks(NOTHING)
                self.events.append(Waived(rules.OVERRULE, event.seat, missing))
                after += missing
            player.stock = after
        self.events.append(event)

    def give(self, player: Player, change: Stock, rule: Rule) -> None:
        if change:
            self.log(Event(rule, player.seat, change))

    def note(
        self, rule: Rule, player: Player | None, message: str, change: Stock = NOTHING, **values: object
    ) -> None:
        """Log a remark. The message can have places for `name`, `rule` and the values."""
        seat = player.seat if player else None
        self.log(Noted(rule, seat, change, message=message, values=tuple(values.items())))

    def advisor(self, spot: Spot) -> Advisor:
        if spot.host:
            everyone = self.position.players.values()
            return next(
                one for player in everyone for one in self.private_advisors(player) if one.spot == spot
            )
        for tile in self.position.tiles:
            if tile.rank == spot.rank:
                return tile
        return self.setup.box.advisors[spot.rank]

    def court(self) -> list[Advisor]:
        """The advisors on the board as they are now, lowest first."""
        return [self.advisor(Spot(rank)) for rank in self.box.advisors]

    def private_advisors(self, player: Player) -> list[Advisor]:
        return [effect.advisor for _card, effect in self.effects(player, PrivateAdvisor)]

    def shared_cards(self) -> tuple[Card, ...]:
        """The cards in force for everyone."""
        return tuple(filter(None, (self.position.destiny, self.setup.scenario)))

    def cards_of(self, player: Player) -> tuple[Card, ...]:
        """The cards in force for a player."""
        return (*player.buildings, *filter(None, (player.governor, player.patron)), *self.shared_cards())

    def hooks(self, player: Player) -> Hooks:
        """The player's effects by class and by hook."""
        destiny, scenario = self.position.destiny, self.setup.scenario
        return _hooks_of(player.buildings, player.governor, player.patron, destiny, scenario)

    def effects(self, player: Player, kind: type[E]) -> Sequence[tuple[Card, E]]:
        """The player's effects of one kind whose conditions hold."""
        return self._in_effect(player, kind)

    def printed(self, player: Player, kind: type[E]) -> Sequence[tuple[Card, E]]:
        """The player's effects of one kind, whatever their conditions."""
        return self.hooks(player).get(kind, ())

    def _in_effect(self, player: Player, key: object) -> Sequence[tuple[Card, Any]]:
        found = self.hooks(player).get(key)
        if not found:
            return ()
        return [(card, one) for card, one in found if one.when is None or one.when(Scene(self, player, card))]

    def trait(self, player: Player, trait: Trait) -> Card | None:
        """The card that gives this player the trait now, if any."""
        holding = self._in_effect(player, trait)
        return holding[0][0] if holding else None

    def bonuses(self, player: Player, quantity: Quantity) -> list[tuple[Card, int]]:
        found = []
        for card, bonus in self._in_effect(player, quantity):
            if amount := bonus.amount(Scene(self, player, card)) if callable(bonus.amount) else bonus.amount:
                found.append((card, amount))
        return found

    def bonus(self, player: Player, quantity: Quantity) -> int:
        return sum(amount for _card, amount in self.bonuses(player, quantity))


@lru_cache(maxsize=256)
def _hooks_of(buildings: tuple[Card, ...], *others: Card | None) -> Hooks:
    hooks: Hooks = {}
    for card in (*buildings, *filter(None, others)):
        for key, effects in card.effects_by_key.items():
            hooks.setdefault(key, []).extend(effects)
    return hooks
