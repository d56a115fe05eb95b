"""What the court still owes when the table drops to light tracking in the middle of a season."""

from collections.abc import Iterable

from companion._engine.model import rules
from companion._engine.model.cards import Advisor
from companion._engine.model.effects import Moment, Timed
from companion._engine.model.events import Reminded
from companion._engine.model.position import Visit
from companion._engine.model.state import State
from companion._i18n import N_

_AT_COURT = {one for one in Moment if Moment.WHITE_DICE_OUT.value <= one.value <= Moment.ALL_PAID.value}


def remind_of_unpaid(state: State, visits: Iterable[Visit]) -> None:
    """Of these visits and of the cards that act at court. It needs the tiles, so it comes before they go."""
    paid = {(event.rule, event.seat) for event in state.events_of_the_phase() if event.change}
    reminders = [
        Reminded(state.advisor(visit.spot), visit.seat)
        for visit in visits
        if visit.seat and _may_move_points(state.advisor(visit.spot))
    ]
    cards = dict.fromkeys(
        (card, None if card in state.shared_cards() else player.seat)
        for player in state.position.in_turn_order()
        for card, effect in state.printed(player, Timed)
        if effect.moment in _AT_COURT
    )
    reminders += [Reminded(*pair) for pair in cards if pair not in paid]
    if reminders:
        state.note(rules.LIGHT, None, N_("The court pays no more this season: enter its points yourself"))
    for reminder in reminders:
        state.log(reminder)


def _may_move_points(advisor: Advisor) -> bool:
    reward = advisor.reward
    return bool(advisor.pay) or any(stock.vp for stock in (reward.fixed, reward.price, *reward.sides))
