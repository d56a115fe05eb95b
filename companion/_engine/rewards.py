"""Paying out: a reward from an advisor or a battle, and the effects of a moment."""

from companion._engine.cards import Reward
from companion._engine.choices import WhichGoods, WhichPrice, WhichSwap
from companion._engine.effects import Income, Moment, Offer, Quantity
from companion._engine.events import Peeked
from companion._engine.position import Player
from companion._engine.questions import Flow, offer
from companion._engine.rules import Rule
from companion._engine.stock import Stock
from companion._engine.table import Table


def grant(table: Table, player: Player, reward: Reward, rule: Rule) -> Flow[None]:
    if reward.swap:
        swap = WhichSwap(table, rule, (player,))
        if trade := (yield from offer(swap, tell_if_forced=True)):
            table.give(player, swap.change(trade), rule)
    elif reward.any_goods or reward.sides:
        goods = WhichGoods(table, rule, (player,), reward)
        if take := (yield from offer(goods)):
            table.give(player, goods.change(take), rule)
    else:
        table.give(player, reward.fixed, rule)
    if reward.peek:
        table.log(Peeked(rule, player.seat))


def advisors_pay(table: Table) -> Flow[None]:
    position = table.position
    visits = [(visit.rank, position.order.index(visit.seat)) for visit in position.court if visit.seat]
    for rank, turn in sorted(visits):
        player, advisor = position.players[position.order[turn]], table.box.advisors[rank]
        yield from grant(table, player, advisor.reward, advisor)
        if advisor.reward.fixed.soldiers:
            for card, more in table.bonuses(player, Quantity.ADVISOR_SOLDIERS):
                table.give(player, Stock(soldiers=more), card)


def happen(table: Table, player: Player, moment: Moment) -> Flow[None]:
    """Incomes come first, so that they can pay for the offers."""
    for card, income in table.effects(player, Income):
        if income.moment is moment:
            table.give(player, income.gain, card)
    for card, deal in table.effects(player, Offer):
        if deal.moment is moment:
            question = WhichPrice(table, card, (player,), deal)
            if use := (yield from offer(question)):
                table.give(player, question.change(use), card)
