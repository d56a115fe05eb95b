"""Paying out a reward, from an advisor, a battle or any card."""

from companion._engine.cards import Reward
from companion._engine.choices import WhichGoods, WhichSwap
from companion._engine.effects import Quantity
from companion._engine.events import Peeked
from companion._engine.position import Player
from companion._engine.questions import Flow, offer
from companion._engine.rules import Rule
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import N_


def grant(table: Table, player: Player, reward: Reward, rule: Rule) -> Flow[None]:
    if reward.swap:
        swap = WhichSwap(table, rule, (player,))
        if trade := (yield from offer(swap, tell_if_forced=True)):
            table.give(player, swap.change(trade), rule)
    elif reward.any_goods and table.position.light:
        message = N_("{name} picks goods: {n} ({rule})")
        table.note(rule, player, message, reward.fixed, n=reward.any_goods)
    elif reward.any_goods or reward.sides:
        goods = WhichGoods(table, rule, (player,), reward)
        if take := (yield from offer(goods)):
            table.give(player, goods.change(take), rule)
    else:
        table.give(player, reward.fixed, rule)
    if reward.peek:
        instead = table.bonuses(player, Quantity.TOKENS_FOR_A_PEEK)
        for card, tokens in instead:
            table.give(player, Stock(tokens=tokens), card)
        if not instead:
            table.log(Peeked(rule, player.seat))
