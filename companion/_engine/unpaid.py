"""What the court still owes when the table drops to light tracking in the middle of a season."""

from collections.abc import Iterable
from itertools import takewhile

from companion._engine import rules
from companion._engine.cards import Advisor
from companion._engine.effects import Moment, Timed
from companion._engine.events import PhaseBegan, Reminded
from companion._engine.position import Visit
from companion._engine.table import Table
from companion._i18n import N_

_AT_COURT = {one for one in Moment if Moment.WHITE_DICE_OUT.value <= one.value <= Moment.ALL_PAID.value}


def remind_of_unpaid(table: Table, visits: Iterable[Visit]) -> None:
    """Of these visits and of the cards that act at court. It needs the tiles, so it comes before they go."""
    season = takewhile(lambda event: not isinstance(event, PhaseBegan), reversed(table.events))
    paid = {(event.rule, event.seat) for event in season if event.change}
    reminders = [
        Reminded(table.advisor(visit.spot), visit.seat)
        for visit in visits
        if visit.seat and _may_move_points(table.advisor(visit.spot))
    ]
    cards = dict.fromkeys(
        (card, None if card in table.shared_cards() else player.seat)
        for player in table.position.in_turn_order()
        for card, effect in table.printed(player, Timed)
        if effect.moment in _AT_COURT
    )
    reminders += [Reminded(*pair) for pair in cards if pair not in paid]
    if reminders:
        table.note(rules.LIGHT, None, N_("The court pays no more this season: enter its points yourself"))
    for reminder in reminders:
        table.log(reminder)


def _may_move_points(advisor: Advisor) -> bool:
    reward = advisor.reward
    return bool(advisor.pay) or any(stock.vp for stock in (reward.fixed, reward.price, *reward.sides))
