"""A season's first step: blocking dice, everyone's roll, rerolls, and the turn order that results."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion._engine import rules
from companion._engine.cards import Card
from companion._engine.dice import OWN_DICE, Dice
from companion._engine.effects import Quantity, Reroll
from companion._engine.entries import Neutral, Roll, RollAgain
from companion._engine.events import Blocked, OrderSet, Rolled, WhiteDice
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, Question, ask, offer
from companion._engine.refusals import IllegalMove, quoted
from companion._engine.table import Table
from companion._i18n import _, either, listed, ngettext


class WhichNeutralDice(Question[Neutral]):
    kinds = (Neutral,)

    def prompt(self) -> str:
        return _("Roll the blocking dice: three, then two")

    def objection(self, entry: Neutral) -> None:
        return None


@dataclass(eq=False)
class WhichRoll(Question[Roll]):
    white: dict[str, int]
    """How many white dice each seat is due."""
    kinds = (Roll,)

    def prompt(self) -> str:
        return _("{name}: roll the dice", name=listed(player.name for player in self.players))

    def objection(self, entry: Roll) -> IllegalMove | None:
        return _miscount(self.table.position.players[entry.seat], entry.dice, self.white[entry.seat])


class WhichReroll(Question[RollAgain]):
    kinds = (RollAgain,)

    @property
    def optional(self) -> bool:
        return True

    def powers(self) -> list[tuple[Card, Reroll]]:
        effects = self.table.effects(self.player, Reroll)
        return [(card, power) for card, power in effects if card.id not in self.player.used]

    def prompt(self) -> str:
        cards = either(card.name for card, _power in self.powers())
        return _("{name}: reroll with the {cards}, or pass", name=self.player.name, cards=cards)

    def candidates(self) -> Iterable[RollAgain]:
        for card, _power in self.powers():
            yield from (RollAgain(self.player.seat, card.id, dice) for dice in self.player.dice.outcomes())

    def objection(self, entry: RollAgain) -> IllegalMove | None:
        player = self.player
        for card, power in self.powers():
            if card.id == entry.card:
                if miscount := _miscount(player, entry.dice, len(player.dice.white)):
                    return miscount
                if power.one_die and len(entry.dice - player.dice) > 1:
                    return IllegalMove(_("The {card} rerolls only one die.", card=card.name), card)
                return None
        return no_such_reroll(self.table, player, entry.card)


def no_such_reroll(table: Table, player: Player, word: str) -> IllegalMove:
    card = next((card for card in table.cards_of(player) if card.id == word), None)
    if card is None or not any(isinstance(effect, Reroll) for effect in card.effects):
        reason = _("{name} has no {word} to reroll with.", name=player.name, word=quoted(word))
        return IllegalMove(reason, rules.ROLLING)
    if card.id in player.used:
        return IllegalMove(_("The {card} has been used this season.", card=card.name), card)
    return IllegalMove(_("The {card} offers {name} no reroll now.", card=card.name, name=player.name), card)


def _miscount(player: Player, dice: Dice, white: int) -> IllegalMove | None:
    if len(dice.own) != OWN_DICE:
        reason = _("{name} rolls three coloured dice, not {n}.", name=player.name, n=len(dice.own))
    elif len(dice.white) != white:
        reason = ngettext(
            "{name} rolls {n} white die this season, not {given}.",
            "{name} rolls {n} white dice this season, not {given}.",
            white,
            name=player.name,
            given=len(dice.white),
        )
    else:
        return None
    return IllegalMove(reason, rules.ROLLING)


def block_advisors(table: Table) -> Flow[None]:
    neutral = yield from ask(WhichNeutralDice(table, rules.NEUTRAL, ()))
    groups = [neutral.three, neutral.two]
    if neutral.two.total == neutral.three.total:
        groups[1:] = [Dice((die,)) for die in sorted(set(neutral.two.own))]
    table.position.court = tuple(Visit(dice.total, None, dice) for dice in groups)
    table.log(Blocked(rules.NEUTRAL, advisors=tuple(table.box.advisors[dice.total] for dice in groups)))


def roll_for_turn_order(table: Table) -> Flow[None]:
    position = table.position
    white = {player.seat: _hand_out_white_dice(table, player) for player in position.in_turn_order()}
    while waiting := tuple(player for player in position.players.values() if not player.dice):
        roll = yield from ask(WhichRoll(table, rules.ROLLING, waiting, white))
        position.players[roll.seat].dice = roll.dice
        table.log(Rolled(rules.ROLLING, roll.seat, dice=roll.dice))

    for player in position.in_turn_order():
        question = WhichReroll(table, rules.ROLLING, (player,))
        while reroll := (yield from offer(question)):
            card = next(card for card, _power in question.powers() if card.id == reroll.card)
            player.dice = reroll.dice
            player.used |= {card.id}
            table.log(Rolled(card, player.seat, dice=reroll.dice, again=True))

    # The sort is stable, which is the tie-break.
    position.order = tuple(sorted(position.order, key=lambda seat: position.players[seat].dice.total))
    table.log(OrderSet(rules.TURN_ORDER, order=position.order))


def _hand_out_white_dice(table: Table, player: Player) -> int:
    bonuses = table.bonuses(player, Quantity.WHITE_DICE)
    for card, number in bonuses:
        table.log(WhiteDice(card, player.seat, number=number))
    return sum(number for _card, number in bonuses) + (table.position.favoured == player.seat)
