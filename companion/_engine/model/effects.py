"""The effects that cards are made of, and the moments, quantities and traits that they hook into."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from companion._engine.model.dice import Dice
from companion._engine.model.stock import NOTHING, Stock

if TYPE_CHECKING:
    from companion._engine.model.cards import Advisor, Building, Card, Reward, Spot
    from companion._engine.model.events import Event
    from companion._engine.model.position import Phase, Player, Position
    from companion._engine.model.state import State
    from companion._engine.play.questions import Flow


class Hook(Enum):
    """A key under which effects are looked up."""


class Moment(Hook):
    """A time at which cards act. They are listed in the order of play."""

    LAY_OUT = auto()
    """Before any game, a joined one too."""
    SET_UP = auto()
    YEAR_START = auto()
    BLOCKED = auto()
    UPKEEP = auto()
    """As a season begins and after its rewards: what lies on the court is refilled."""
    SEASON_START = auto()
    WHITE_DICE_OUT = auto()
    BEFORE_ROLL = auto()
    REROLLS_DONE = auto()
    DICE_FINAL = auto()
    PLACED = auto()
    ALL_PLACED = auto()
    ADVISOR_PAID = auto()
    ALL_PAID = auto()
    BUILT = auto()
    """For every player, whoever built."""
    SEASON_END = auto()
    POWER_USED = auto()
    SEASON_OVER = auto()
    """When everyone has used their own powers of the season's end."""
    BEFORE_ENVOY = auto()
    BEFORE_RECRUITING = auto()
    AFTER_RECRUITING = auto()
    BEFORE_ENEMY = auto()
    ENEMY_REVEALED = auto()
    VICTORY = auto()
    YEAR_END = auto()


class Quantity(Hook):
    """A number that a `Bonus` can add to."""

    KINGS_REWARD = auto()
    OWN_DICE = auto()
    WHITE_DICE = auto()
    ADVISOR_SOLDIERS = auto()
    TOKENS_FOR_A_PEEK = auto()
    SOLDIER_PRICE = auto()
    STRENGTH = auto()
    ENEMY_STRENGTH = auto()
    MORE_REWARDS = auto()
    BEST_ARMY_VP = auto()
    SOLDIERS_KEPT = auto()
    """Soldiers that the strongest victor keeps for the next year."""
    FINAL_VP = auto()
    LAST_VP = auto()
    """Points scored as the very last thing of each year."""


class Trait(Hook):
    """An exception to a rule, which a player has or has not."""

    FAVOURED = auto()
    WINS_TIES = auto()
    GOES_FIRST = auto()
    MANY_TOKENS = auto()
    EXTRA_BUILDING = auto()
    RECRUITS_WITH_TOKENS = auto()
    OWN_REINFORCEMENTS = auto()
    BETTER_OF_TWO_DICE = auto()
    STRONGER_OF_TWO_ENEMIES = auto()
    """The table compares the two cards and enters the attacker, so only the odds read this."""
    WINS_DRAWS = auto()
    FORGOES_REWARDS = auto()
    DISCARD_TO_ESCAPE = auto()
    KEEPS_POINTS = auto()
    INDESTRUCTIBLE = auto()
    ENDS_THE_GAME = auto()


@dataclass(slots=True)
class Scene:
    """What an effect is given: the state, the player for whom it acts, its card, and what set it off."""

    state: "State"
    player: "Player"
    card: "Card"
    cause: "Event | None" = None
    dice_question: str = ""
    """With court tracking: the question of the effect's `DiceFact`, which the effect must then ask."""

    @property
    def position(self) -> "Position":
        return self.state.position

    @property
    def opponents(self) -> list["Player"]:
        return [other for other in self.position.in_turn_order() if other is not self.player]

    def owns(self, *ids: str) -> bool:
        return any(building.id in ids for building in self.player.buildings)

    def faces(self, *kinds: str) -> bool:
        return any(enemy.id in kinds for enemy in self.position.enemies)

    def give(self, change: Stock, to: "Player | None" = None) -> None:
        self.state.give(to or self.player, change, self.card)


Condition = Callable[[Scene], object]
Routine = Callable[[Scene], "Flow[None] | None"]


@dataclass(frozen=True, eq=False)
class DiceFact:
    """The condition of every effect at `DICE_FINAL`. Where no dice were entered, the player is asked."""

    question: str
    """With places for `name` and `card`. A pass means no."""
    holds: Callable[[Dice], object]
    also: Condition | None = None
    """A further condition, which the final dice do not show."""

    def __call__(self, scene: Scene) -> object:
        return self.holds(scene.player.rolled) and (self.also is None or self.also(scene))


@dataclass(frozen=True, eq=False, kw_only=True)
class Effect:
    """One thing that a card does, while its `when` condition holds."""

    when: Condition | None = None
    by_hand: bool = False
    """It depends on dice, advisors, goods or soldiers in mid-year, so light tracking only reminds of it."""

    @property
    def hook(self) -> Hook | None:
        return None


@dataclass(frozen=True, eq=False)
class Bonus(Effect):
    """Adds to a quantity. It is worked out whenever it is needed, so a lost card needs no undoing."""

    quantity: Quantity
    amount: int | Callable[[Scene], int]

    @property
    def hook(self) -> Hook:
        return self.quantity


@dataclass(frozen=True, eq=False)
class Has(Effect):
    """Gives the player a trait."""

    trait: Trait

    @property
    def hook(self) -> Hook:
        return self.trait


@dataclass(frozen=True, eq=False)
class Timed(Effect):
    """Acts at most once each time that its moment comes."""

    moment: Moment
    seasons: "tuple[Phase, ...]" = field(default=(), kw_only=True)
    """The only seasons in which it acts, if any are given. Unlike `when`, this also limits its reminders."""

    @property
    def hook(self) -> Hook:
        return self.moment


@dataclass(frozen=True, eq=False)
class Income(Timed):
    """Paid without asking. An income that also takes something comes after the player's plain gains."""

    gain: "Stock | Reward | Callable[[Scene], Stock]"


@dataclass(frozen=True, eq=False)
class Offer(Timed):
    """The player may take one of these deals, each a price and a gain. It is asked after their incomes."""

    deals: tuple[tuple[Stock, Stock], ...]
    strength: int = 0
    """What taking it adds in this winter's battle."""

    @property
    def price(self) -> Stock:
        """The price of the first deal. An offer of strength has only one."""
        return self.deals[0][0]

    @classmethod
    def at(cls, moment: Moment, prices: Iterable[str], gain: Stock = NOTHING, **more: Any) -> "Offer":
        """An offer of the gain for 1 of any of the named counts."""
        return cls(moment, tuple((Stock.of([count]), gain) for count in prices), **more)


@dataclass(frozen=True, eq=False)
class Script(Timed):
    """Runs code, for what no other effect covers. If it asks questions, `run` is a generator."""

    run: Routine


@dataclass(frozen=True, eq=False)
class SharedScript(Effect):
    """Runs once for all players, before their own effects. Its scene has the first player."""

    moment: Moment
    run: Routine


@dataclass(frozen=True, eq=False)
class Reroll(Effect):
    """Once a season: roll one die again, or all of them."""

    one_die: bool = False
    late: bool = False
    """After the turn order is set."""


@dataclass(frozen=True, eq=False)
class Faces(Effect):
    """Changes what a rolled die counts as."""

    turn: Callable[[int], int]


@dataclass(frozen=True, eq=False)
class Reach(Effect):
    """Once a season: the ranks that a group may take in place of its total, which includes any token."""

    ranks: Callable[[Dice, int], Iterable[int]]


@dataclass(frozen=True, eq=False)
class TokenValues(Effect):
    """Lets a +2 token count as one of these values instead."""

    values: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class PrivateAdvisor(Effect):
    """An advisor on the card, for its holder alone."""

    advisor: "Advisor"


@dataclass(frozen=True, eq=False)
class Bar(Effect):
    """Closes advisors to the player, even with the envoy."""

    closes: Callable[[Scene, "Spot"], bool]


@dataclass(frozen=True, eq=False)
class Discount(Effect):
    """Lowers a building's cost. A negative amount raises it."""

    off: Callable[["Building"], Stock]


@dataclass(frozen=True, eq=False)
class Payments(Effect):
    """The ways in which a building's cost may be paid."""

    ways: Callable[["Building", Stock], Iterable[Stock]]


@dataclass(frozen=True, eq=False)
class FixedReinforcements(Effect):
    """The King sends this many with no roll. A soldier token brings `fewer` less, and must be able to."""

    soldiers: int
    fewer: int


@dataclass(frozen=True, eq=False)
class WithheldReinforcements(Effect):
    """The King sends nobody if his die is above the limit."""

    limit: Callable[[Scene], int]
