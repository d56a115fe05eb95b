"""A season's first step: blocking dice, everyone's roll, rerolls, and the turn order that results."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from companion._engine import rules
from companion._engine.cards import Card, Spot
from companion._engine.dice import OWN_DICE, Dice, outcomes
from companion._engine.effects import Faces, Knack, Moment, Quantity, Reroll
from companion._engine.entries import Neutral, Roll, RollAgain
from companion._engine.events import Blocked, OrderSet, Rolled, WhiteDice
from companion._engine.moments import happen, happen_to
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, Question, ask, offer
from companion._engine.refusals import IllegalMove, quoted
from companion._engine.table import Table
from companion._i18n import _, either, listed, ngettext

_MOST_WHITE_DICE = 4


class WhichNeutralDice(Question[Neutral]):
    kinds = (Neutral,)

    def prompt(self) -> str:
        return _("Roll the blocking dice: three, then two")

    def objection(self, entry: Neutral) -> None:
        return None


class WhichRoll(Question[Roll]):
    kinds = (Roll,)

    def prompt(self) -> str:
        return _("{name}: roll the dice", name=listed(player.name for player in self.players))

    def legal(self) -> tuple[()]:
        return ()

    def objection(self, entry: Roll) -> IllegalMove | None:
        player = self.table.position.players[entry.seat]
        return _miscount(player, entry.dice, own_dice(self.table, player))

    def cannot_stand(self, entry: Roll) -> IllegalMove | None:
        return None if _is_a_handful(entry.dice) else self.objection(entry)


@dataclass(eq=False)
class WhichReroll(Question[RollAgain]):
    late: bool = False
    kinds = (RollAgain,)

    @property
    def optional(self) -> bool:
        return True

    def powers(self) -> list[tuple[Card, Reroll]]:
        effects = self.table.effects(self.player, Reroll)
        return [
            (card, power)
            for card, power in effects
            if card.id not in self.player.used and power.late == self.late
        ]

    def prompt(self) -> str:
        cards = either(card.name for card, _power in self.powers())
        return _("{name}: reroll with the {cards}, or pass", name=self.player.name, cards=cards)

    def candidates(self) -> Iterable[RollAgain]:
        hand = self.player.dice
        for card, _power in self.powers():
            yield from _rerolls(self.player.seat, card.id, len(hand.own), len(hand.white))

    def legal(self) -> Iterator[RollAgain]:
        hand = self.player.dice
        for card, power in self.powers():
            rerolls = _rerolls(self.player.seat, card.id, len(hand.own), len(hand.white))
            yield from filter(self._turns_one_die, rerolls) if power.one_die else rerolls

    def _turns_one_die(self, entry: RollAgain) -> bool:
        return len(_as_counted(self.table, self.player, entry.dice) - self.player.dice) <= 1

    def objection(self, entry: RollAgain) -> IllegalMove | None:
        player = self.player
        for card, power in self.powers():
            if card.id == entry.card:
                if miscount := _miscount(player, entry.dice, len(player.dice.own)):
                    return miscount
                if power.one_die and not self._turns_one_die(entry):
                    return IllegalMove(_("The {card} rerolls only one die.", card=card.name), card)
                return None
        return no_such_reroll(self.table, player, entry.card)

    def cannot_stand(self, entry: RollAgain) -> IllegalMove | None:
        possible = _rerolling_card(self.table, self.player, entry.card) and _is_a_handful(entry.dice)
        return None if possible else self.objection(entry)


@lru_cache(maxsize=64)
def _rerolls(seat: str, card: str, own: int, white: int) -> list[RollAgain]:
    return [RollAgain(seat, card, dice) for dice in outcomes(own, white)]


def _is_a_handful(dice: Dice) -> bool:
    return 1 <= len(dice.own) <= OWN_DICE and len(dice.white) <= _MOST_WHITE_DICE


def _rerolling_card(table: Table, player: Player, word: str) -> Card | None:
    return next((card for card, _power in table.printed(player, Reroll) if card.id == word), None)


def no_such_reroll(table: Table, player: Player, word: str) -> IllegalMove:
    card = _rerolling_card(table, player, word)
    if card is None:
        reason = _("{name} has no {word} to reroll with.", name=player.name, word=quoted(word))
        return IllegalMove(reason, rules.ROLLING)
    if card.id in player.used:
        return IllegalMove(_("The {card} has been used this season.", card=card.name), card)
    return IllegalMove(_("The {card} offers {name} no reroll now.", card=card.name, name=player.name), card)


def own_dice(table: Table, player: Player) -> int:
    return max(1, OWN_DICE + table.bonus(player, Quantity.OWN_DICE))


def _as_counted(table: Table, player: Player, dice: Dice) -> Dice:
    for _card, faces in table.effects(player, Faces):
        dice = Dice.of(map(faces.turn, dice.own), map(faces.turn, dice.white))
    return dice


def _miscount(player: Player, dice: Dice, own: int) -> IllegalMove | None:
    if len(dice.own) != own:
        reason = ngettext(
            "{name} rolls {n} coloured die this season, not {given}.",
            "{name} rolls {n} coloured dice this season, not {given}.",
            own,
            name=player.name,
            given=len(dice.own),
        )
    elif len(dice.white) != player.white:
        reason = ngettext(
            "{name} rolls {n} white die this season, not {given}.",
            "{name} rolls {n} white dice this season, not {given}.",
            player.white,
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
    table.position.court = tuple(Visit(Spot(dice.total), None, dice) for dice in groups)
    blocked = Blocked(rules.NEUTRAL, advisors=tuple(table.advisor(Spot(dice.total)) for dice in groups))
    table.log(blocked)
    yield from happen(table, Moment.BLOCKED, blocked)


def hand_out_white_dice(table: Table) -> None:
    for player in table.position.in_turn_order():
        player.white = int(table.position.favoured == player.seat)
        for card, number in table.bonuses(player, Quantity.WHITE_DICE):
            add_white_dice(table, player, card, number)


def roll_for_turn_order(table: Table) -> Flow[None]:
    position = table.position
    hand_out_white_dice(table)
    yield from happen(table, Moment.WHITE_DICE_OUT)
    yield from happen(table, Moment.BEFORE_ROLL)

    while waiting := tuple(player for player in position.players.values() if not player.dice):
        roll = yield from ask(WhichRoll(table, rules.ROLLING, waiting))
        player = position.players[roll.seat]
        set_dice(table, player, _as_counted(table, player, roll.dice), None)
    for player in position.in_turn_order():
        yield from _reroll(table, player, late=False)
        yield from happen_to(table, player, Moment.REROLLS_DONE)

    # The sort is stable, which is the tie-break.
    set_turn_order(table, sorted(position.in_turn_order(), key=lambda player: player.dice.total))
    for player in position.in_turn_order():
        yield from _reroll(table, player, late=True)
    yield from happen(table, Moment.DICE_FINAL)


def set_turn_order(table: Table, players: list[Player]) -> None:
    players = sorted(players, key=lambda player: not table.knack(player, Knack.GOES_FIRST))
    table.position.order = tuple(player.seat for player in players)
    table.log(OrderSet(rules.TURN_ORDER, order=table.position.order))


def add_white_dice(table: Table, player: Player, card: Card, number: int = 1) -> None:
    player.white += number
    table.log(WhiteDice(card, player.seat, number=number))


def set_dice(table: Table, player: Player, dice: Dice, card: Card | None) -> None:
    player.dice, player.white = dice, len(dice.white)
    player.rolls += ((card, dice),)
    table.log(Rolled(card or rules.ROLLING, player.seat, dice=dice, again=card is not None))


def _reroll(table: Table, player: Player, *, late: bool) -> Flow[None]:
    if Reroll not in table.hooks(player):
        return
    question = WhichReroll(table, rules.ROLLING, (player,), late)
    while reroll := (yield from offer(question)):
        card = _rerolling_card(table, player, reroll.card)
        player.used |= {reroll.card}
        set_dice(table, player, _as_counted(table, player, reroll.dice), card)
