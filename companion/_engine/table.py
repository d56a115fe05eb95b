"""A position in play: the one place where counts change, and where the cards in force are consulted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from companion._engine import rules
from companion._engine.box import Box, SetUp
from companion._engine.cards import Advisor, Card, Spot
from companion._engine.effects import Bonus, Effect, Has, Knack, PrivateAdvisor, Quantity, Scene
from companion._engine.events import Event, Noted, Waived
from companion._engine.position import Player, Position
from companion._engine.rules import Rule
from companion._engine.stock import NOTHING, Stock

E = TypeVar("E", bound=Effect)


@dataclass
class Table:
    setup: SetUp
    position: Position
    events: list[Event] = field(default_factory=list)

    @property
    def box(self) -> Box:
        return self.setup.box

    def plays_with(self, module_or_option: Rule) -> bool:
        return module_or_option in self.setup.modules or module_or_option in self.setup.options

    def log(self, event: Event) -> None:
        """Record an event and make its change, so that the counts and the log cannot part."""
        if event.seat is not None:
            player = self.position.players[event.seat]
            # Only an overruled move spends what is not there.
            if event.change is not NOTHING and (missing := player.lacks(-event.change)):
                self.log(Waived(rules.OVERRULE, event.seat, missing))
            player.stock += event.change if player.goods_known else event.change.without_goods()
        self.events.append(event)

    def give(self, player: Player, change: Stock, rule: Rule) -> None:
        if change:
            self.log(Event(rule, player.seat, change))

    def note(
        self, rule: Rule, player: Player | None, message: str, change: Stock = NOTHING, **values: object
    ) -> None:
        """The message may name `name`, `rule` and the values."""
        self.log(
            Noted(
                rule, player.seat if player else None, change, message=message, values=tuple(values.items())
            )
        )

    def advisor(self, spot: Spot) -> Advisor:
        if spot.host:
            everyone = self.position.players.values()
            return next(
                one for player in everyone for one in self.private_advisors(player) if one.spot == spot
            )
        return next(
            (tile for tile in self.position.tiles if tile.rank == spot.rank), self.box.advisors[spot.rank]
        )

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

    def effects(self, player: Player, kind: type[E]) -> Iterator[tuple[Card, E]]:
        """The player's effects of one kind whose conditions hold."""
        for card, effect in self.printed(player, kind):
            if effect.when is None or effect.when(Scene(self, player, card)):
                yield card, effect

    def printed(self, player: Player, kind: type[E]) -> list[tuple[Card, E]]:
        """The same, whatever their conditions."""
        return [
            (card, effect)
            for card in self.cards_of(player)
            for effect in card.effects
            if isinstance(effect, kind)
        ]

    def knack(self, player: Player, knack: Knack) -> Card | None:
        """The card that gives it to this player now."""
        return next((card for card, effect in self.effects(player, Has) if effect.knack is knack), None)

    def bonuses(self, player: Player, quantity: Quantity) -> list[tuple[Card, int]]:
        found = []
        for card, bonus in self.printed(player, Bonus):
            if bonus.quantity is quantity:
                scene = Scene(self, player, card)
                if bonus.when is None or bonus.when(scene):
                    found.append((card, bonus.amount(scene) if callable(bonus.amount) else bonus.amount))
        return [(card, amount) for card, amount in found if amount]

    def bonus(self, player: Player, quantity: Quantity) -> int:
        return sum(amount for _card, amount in self.bonuses(player, quantity))
