"""Questions whose answer is one of a few changes to a player's counts, and the paying of a reward."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from companion._engine.model.cards import Reward
from companion._engine.model.effects import Quantity
from companion._engine.model.entries import GoodsMove, Lose, Take, Trade
from companion._engine.model.events import GoodsToChoose, Peeked
from companion._engine.model.messages import Message, all_of, any_of, so_many_goods
from companion._engine.model.position import Player
from companion._engine.model.refusals import IllegalMove
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, Stock, bundles
from companion._engine.play.questions import Flow, Question, offer
from companion._i18n import N_

M = TypeVar("M", bound=GoodsMove)


def cannot_pay(player: Player, price: Stock) -> Message | None:
    if missing := player.lacks(price):
        return Message("{name} is short of {missing}.", name=player.name, missing=missing)
    return None


class Choice(Question[M]):
    """A question each of whose answers names some goods, and has a price and a gain."""

    def price(self, entry: M) -> Stock:
        return entry.goods

    @abstractmethod
    def gain(self, entry: M) -> Stock: ...

    @abstractmethod
    def not_on_offer(self, entry: M) -> Message | None:
        """Why the entry is not among the things on offer, whatever the player holds."""

    def change(self, entry: M) -> Stock:
        return self.gain(entry) - self.price(entry)

    def objection(self, entry: M) -> IllegalMove | None:
        reason = self.not_on_offer(entry) or cannot_pay(
            self.state.position.players[entry.seat], self.price(entry)
        )
        return IllegalMove(reason, self.rule) if reason else None

    def fatal_objection(self, entry: M) -> IllegalMove | None:
        return None


@dataclass(eq=False)
class WhichGoods(Choice[Take]):
    reward: Reward
    kinds = (Take,)

    @property
    def optional(self) -> bool:
        return bool(self.reward.price)

    def wording(self) -> Message:
        names = all_of(player.name for player in self.players)
        return Message("{name}: take {goods} ({rule})", name=names, goods=self._on_offer(), rule=self.rule)

    def candidates(self) -> Iterable[Take]:
        return (Take(player.seat, goods) for player in self.players for goods in self._bundles())

    def price(self, entry: Take) -> Stock:
        return self.reward.price

    def gain(self, entry: Take) -> Stock:
        return entry.goods + self.reward.fixed

    def not_on_offer(self, entry: Take) -> Message | None:
        if entry.goods in self._bundles():
            return None
        return Message("The choice here is {goods}, not {taken}.", goods=self._on_offer(), taken=entry.goods)

    def _bundles(self) -> tuple[Stock, ...]:
        return self.reward.sides or tuple(bundles(self.reward.any_goods))

    def _on_offer(self) -> object:
        sides = self.reward.sides
        return any_of(sides) if sides else so_many_goods(self.reward.any_goods)


class WhichSwap(Choice[Trade]):
    kinds = (Trade,)
    optional = True

    def wording(self) -> Message:
        return Message(
            "{name}: trade a good for the other two ({rule})", name=self.player.name, rule=self.rule
        )

    def candidates(self) -> Iterable[Trade]:
        return (Trade(self.player.seat, good) for good in bundles(1))

    def gain(self, entry: Trade) -> Stock:
        return Stock.of(GOODS) - entry.goods

    def not_on_offer(self, entry: Trade) -> Message | None:
        return None if entry.goods.goods == 1 else Message("Exactly one good is given up in this trade.")

    def fatal_objection(self, entry: Trade) -> IllegalMove | None:
        return self.objection(entry) if self.not_on_offer(entry) else None


@dataclass(eq=False)
class WhichLoss(Choice[Lose]):
    demanded: int
    kinds = (Lose,)

    @property
    def due(self) -> int:
        return min(self.demanded, self.player.stock.goods)

    def wording(self) -> Message:
        goods = so_many_goods(self.due)
        return Message("{name}: lose {goods} ({rule})", name=self.player.name, goods=goods, rule=self.rule)

    def candidates(self) -> Iterable[Lose]:
        return (Lose(self.player.seat, goods) for goods in bundles(self.due, self.player.stock))

    def gain(self, entry: Lose) -> Stock:
        return Stock()

    def not_on_offer(self, entry: Lose) -> Message | None:
        if entry.goods.goods == self.due:
            return None
        return Message(
            "This defeat costs {name} {goods}.", name=self.player.name, goods=so_many_goods(self.due)
        )


def grant(state: State, player: Player, reward: Reward, rule: Rule) -> Flow[None]:
    """Pay a reward from an advisor, a battle or a card, and ask for whatever the player may choose."""
    if reward.swap:
        swap = WhichSwap(state, rule, (player,))
        if trade := (yield from offer(swap, tell_if_forced=True)):
            state.give(player, swap.change(trade), rule)
    elif reward.any_goods and not state.position.follows_goods:
        state.log(GoodsToChoose(rule, player.seat, reward.fixed, number=reward.any_goods))
    elif reward.any_goods or reward.sides:
        goods = WhichGoods(state, rule, (player,), reward)
        if take := (yield from offer(goods)):
            state.give(player, goods.change(take), rule)
    else:
        state.give(player, reward.fixed, rule)
    if reward.peek:
        instead = state.bonuses(player, Quantity.TOKENS_FOR_A_PEEK)
        for card, tokens in instead:
            state.give(player, Stock(tokens=tokens), card)
        if instead:
            return
        if player.rival and not state.setup.practice:
            state.note(rule, player, N_("{name} is a rival, and leaves the enemy card alone ({rule})"))
        else:
            state.log(Peeked(rule, player.seat))
