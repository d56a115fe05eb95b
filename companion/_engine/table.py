"""A position in play: the one place where counts change, and where the cards in force are consulted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from companion._engine.cards import Box, Card, Edition
from companion._engine.effects import Bonus, Effect, Quantity, Scene
from companion._engine.events import Event
from companion._engine.position import Player, Position
from companion._engine.rules import Rule
from companion._engine.stock import Stock

E = TypeVar("E", bound=Effect)


@dataclass
class Table:
    box: Box
    edition: Edition
    position: Position
    events: list[Event] = field(default_factory=list)

    def log(self, event: Event) -> None:
        """Record an event and make its change, so that the counts and the log cannot part."""
        if event.seat is not None:
            self.position.players[event.seat].stock += event.change
        self.events.append(event)

    def give(self, player: Player, change: Stock, rule: Rule) -> None:
        if change:
            self.log(Event(rule, player.seat, change))

    def cards_of(self, player: Player) -> tuple[Card, ...]:
        """The cards in force for a player."""
        return player.buildings

    def effects(self, player: Player, kind: type[E]) -> Iterator[tuple[Card, E]]:
        """The player's effects of one kind. Each condition is checked only when its turn comes."""
        scene = Scene(self.position, player)
        for card in self.cards_of(player):
            for effect in card.effects:
                if isinstance(effect, kind) and (effect.when is None or effect.when(scene)):
                    yield card, effect

    def bonuses(self, player: Player, quantity: Quantity) -> list[tuple[Card, int]]:
        scene = Scene(self.position, player)
        amounts = (
            (card, bonus.amount(scene) if callable(bonus.amount) else bonus.amount)
            for card, bonus in self.effects(player, Bonus)
            if bonus.quantity is quantity
        )
        return [(card, amount) for card, amount in amounts if amount]

    def bonus(self, player: Player, quantity: Quantity) -> int:
        return sum(amount for _card, amount in self.bonuses(player, quantity))
