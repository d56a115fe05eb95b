"""What a player counts: goods, tokens, soldiers and victory points."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion._i18n import _, listed, ngettext

GOODS = ("gold", "wood", "stone")
COUNTS = ("vp", *GOODS, "tokens", "soldiers")
_AS_HELD = (*GOODS, "tokens", "soldiers", "vp")
# Far above any real game, and low enough that a slip of the finger cannot stall the app.
MOST = 999


@dataclass(frozen=True, slots=True)
class Stock:
    """A holding, a price, or (with signs) a change to a holding."""

    gold: int = 0
    wood: int = 0
    stone: int = 0
    tokens: int = 0
    soldiers: int = 0
    vp: int = 0

    @classmethod
    def of(cls, counts: Iterable[str]) -> "Stock":
        """One for each time that a count is named."""
        return cls(**Counter(counts))

    def __getitem__(self, count: str) -> int:
        amount: int = getattr(self, count)
        return amount

    def __add__(self, other: "Stock") -> "Stock":
        return Stock(
            self.gold + other.gold,
            self.wood + other.wood,
            self.stone + other.stone,
            self.tokens + other.tokens,
            self.soldiers + other.soldiers,
            self.vp + other.vp,
        )

    def __neg__(self) -> "Stock":
        return Stock(-self.gold, -self.wood, -self.stone, -self.tokens, -self.soldiers, -self.vp)

    def __sub__(self, other: "Stock") -> "Stock":
        return Stock(
            self.gold - other.gold,
            self.wood - other.wood,
            self.stone - other.stone,
            self.tokens - other.tokens,
            self.soldiers - other.soldiers,
            self.vp - other.vp,
        )

    def __bool__(self) -> bool:
        return bool(self.gold or self.wood or self.stone or self.tokens or self.soldiers or self.vp)

    @property
    def goods(self) -> int:
        return self.gold + self.wood + self.stone

    def items(self) -> list[tuple[str, int]]:
        """The counts that are not zero."""
        amounts = (self.gold, self.wood, self.stone, self.tokens, self.soldiers, self.vp)
        return [pair for pair in zip(_AS_HELD, amounts, strict=True) if pair[1]]

    def without_goods(self) -> "Stock":
        """Only soldiers and VP, which is what light tracking follows."""
        return Stock(soldiers=self.soldiers, vp=self.vp)

    def floored(self) -> "Stock":
        """With negative counts raised to zero."""
        return Stock(**{count: amount for count, amount in self.items() if amount > 0})

    def covers(self, price: "Stock") -> bool:
        return (
            self.gold >= price.gold
            and self.wood >= price.wood
            and self.stone >= price.stone
            and self.tokens >= price.tokens
            and self.soldiers >= price.soldiers
        )

    def lacks(self, price: "Stock") -> "Stock":
        """What is missing to pay the price. Points are never missing: the score may go below zero."""
        if self.covers(price):
            return NOTHING
        return Stock(
            max(0, price.gold - self.gold),
            max(0, price.wood - self.wood),
            max(0, price.stone - self.stone),
            max(0, price.tokens - self.tokens),
            max(0, price.soldiers - self.soldiers),
        )


NOTHING = Stock()


def bundles(size: int, within: Stock | None = None) -> Iterator[Stock]:
    """Every mix of `size` goods, or only those that can be taken out of `within`."""
    most = Stock(size, size, size) if within is None else within
    for gold in range(min(size, most.gold), -1, -1):
        rest = size - gold
        for wood in range(min(rest, most.wood), max(0, rest - most.stone) - 1, -1):
            yield Stock(gold, wood, rest - wood)


def amount_in_words(count: str, n: int) -> str:
    match count:
        case "gold":
            return _("{n} gold", n=n)
        case "wood":
            return _("{n} wood", n=n)
        case "stone":
            return _("{n} stone", n=n)
        case "tokens":
            return ngettext("{n} token", "{n} tokens", n)
        case "soldiers":
            return ngettext("{n} soldier", "{n} soldiers", n)
        case _:
            return _("{n} VP", n=n)


def goods_in_words(n: int) -> str:
    return ngettext("{n} good", "{n} goods", n)


def in_words(stock: Stock) -> str:
    return listed(amount_in_words(*item) for item in stock.items()) if stock else _("nothing")


def change_in_words(change: Stock) -> str:
    """A change with its signs: first what is paid, then what is gained."""
    items = sorted(change.items(), key=lambda item: item[1] > 0)
    return ", ".join(("+" if n > 0 else "-") + amount_in_words(count, abs(n)) for count, n in items)
