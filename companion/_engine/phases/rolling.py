"""A season's first step: blocking dice, everyone's roll, rerolls, and the turn order that results."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from companion._engine.model import rules
from companion._engine.model.cards import Card, Spot
from companion._engine.model.dice import OWN_DICE, Dice, outcomes
from companion._engine.model.effects import Faces, Moment, Quantity, Reroll, Trait
from companion._engine.model.entries import Neutral, Roll, RollAgain
from companion._engine.model.events import Blocked, OrderSet, Rolled, WhiteDice
from companion._engine.model.messages import Message, Plural, all_of, any_of
from companion._engine.model.position import Player, Visit
from companion._engine.model.refusals import IllegalMove, illegal, quoted
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.play.chance import NEUTRAL, WHITE, Throw
from companion._engine.play.moments import happen, happen_to
from companion._engine.play.questions import Flow, Question, ask, in_turn, offer
from companion._engine.play.steps import Steps
from companion._engine.play.turn_order import AskOrder

_MOST_WHITE_DICE = 4


class WhichNeutralDice(Question[Neutral]):
    kinds = (Neutral,)

    def wording(self) -> Message:
        return Message("Roll the blocking dice: three, then two")

    def chance(self) -> Throw[Neutral]:
        return Throw(((NEUTRAL, 3), (NEUTRAL, 2)), lambda three, two: Neutral(Dice(three), Dice(two)))

    def objection(self, entry: Neutral) -> None:
        return None


class WhichRoll(Question[Roll]):
    kinds = (Roll,)

    def wording(self) -> Message:
        return Message("{name}: roll the dice", name=all_of(player.name for player in self.players))

    def chance(self) -> Throw[Roll]:
        seat = self.player.seat
        handfuls = (seat, own_dice(self.state, self.player)), (WHITE, self.player.white)
        return Throw(handfuls, lambda own, white: Roll(seat, Dice(own, white)))

    def objection(self, entry: Roll) -> IllegalMove | None:
        player = self.state.position.players[entry.seat]
        return _wrong_number_of_dice(player, entry.dice, own_dice(self.state, player))

    def fatal_objection(self, entry: Roll) -> IllegalMove | None:
        return None if _could_be_rolled(entry.dice) else self.objection(entry)


@dataclass(frozen=True)
class RerollChoice:
    """A decision to reroll, before its result is known."""

    seat: str
    card: Card
    thrown: Dice
    kept: Dice

    def chance(self) -> Throw[RollAgain]:
        def enter(own: tuple[int, ...], white: tuple[int, ...]) -> RollAgain:
            return RollAgain(self.seat, self.card.id, Dice.of(self.kept.own + own, self.kept.white + white))

        return Throw(((self.seat, len(self.thrown.own)), (WHITE, len(self.thrown.white))), enter)


@dataclass(eq=False)
class WhichReroll(Question[RollAgain]):
    """A `reroll` line gives both the decision to reroll and the new dice."""

    late: bool = False
    kinds = (RollAgain,)
    optional = True

    def powers(self) -> list[tuple[Card, Reroll]]:
        """The rerolls that the player has open."""
        holding = self.state.effects(self.player, Reroll)
        return [
            (card, one) for card, one in holding if one.late == self.late and card.id not in self.player.used
        ]

    def wording(self) -> Message:
        cards = any_of(card for card, _power in self.powers())
        return Message("{name}: reroll with the {cards}, or pass", name=self.player.name, cards=cards)

    def decisions(self) -> list[RerollChoice]:
        """What the player can choose besides passing."""
        player, hand = self.player, self.player.dice
        found = (
            RerollChoice(player.seat, card, thrown, hand - thrown)
            for card, power in self.powers()
            for thrown in (hand.singles() if power.one_die else [hand])
        )
        # `as_counted` is applied to all dice of a reroll line, so it must leave the kept ones as they are.
        return [one for one in found if as_counted(self.state, player, one.kept) == one.kept]

    def candidates(self) -> Iterable[RollAgain]:
        hand = self.player.dice
        for card, _power in self.powers():
            for dice in outcomes(len(hand.own), len(hand.white)):
                yield RollAgain(self.player.seat, card.id, dice)

    def _turns_one_die(self, entry: RollAgain) -> bool:
        return len(as_counted(self.state, self.player, entry.dice) - self.player.dice) <= 1

    def objection(self, entry: RollAgain) -> IllegalMove | None:
        player = self.player
        for card, power in self.powers():
            if card.id == entry.card:
                if miscount := _wrong_number_of_dice(player, entry.dice, len(player.dice.own)):
                    return miscount
                if power.one_die and not self._turns_one_die(entry):
                    return illegal("The {card} rerolls only one die.", card, card=card)
                return None
        return no_such_reroll(self.state, player, entry.card)

    def fatal_objection(self, entry: RollAgain) -> IllegalMove | None:
        possible = _rerolling_card(self.state, self.player, entry.card) and _could_be_rolled(entry.dice)
        return None if possible else self.objection(entry)


def _could_be_rolled(dice: Dice) -> bool:
    return 1 <= len(dice.own) <= OWN_DICE and len(dice.white) <= _MOST_WHITE_DICE


def _rerolling_card(state: State, player: Player, word: str) -> Card | None:
    return next((card for card, _power in state.printed(player, Reroll) if card.id == word), None)


def no_such_reroll(state: State, player: Player, word: str) -> IllegalMove:
    card = _rerolling_card(state, player, word)
    if card is None:
        return illegal(
            "{name} has no {word} to reroll with.", rules.ROLLING, name=player.name, word=quoted(word)
        )
    if card.id in player.used:
        return illegal("The {card} has been used this season.", card, card=card)
    return illegal("The {card} offers {name} no reroll now.", card, card=card, name=player.name)


def own_dice(state: State, player: Player) -> int:
    return max(1, OWN_DICE + state.bonus(player, Quantity.OWN_DICE))


def white_dice_due(state: State, player: Player) -> int:
    return int(state.position.favoured == player.seat) + state.bonus(player, Quantity.WHITE_DICE)


def as_counted(state: State, player: Player, dice: Dice) -> Dice:
    """The dice after the cards that change what a face counts as."""
    for _card, faces in state.effects(player, Faces):
        dice = Dice.of(map(faces.turn, dice.own), map(faces.turn, dice.white))
    return dice


def _wrong_number_of_dice(player: Player, dice: Dice, own: int) -> IllegalMove | None:
    if len(dice.own) != own:
        reason = Plural(
            "{name} rolls {n} coloured die this season, not {given}.",
            "{name} rolls {n} coloured dice this season, not {given}.",
            own,
            name=player.name,
            given=len(dice.own),
        )
    elif len(dice.white) != player.white:
        reason = Plural(
            "{name} rolls {n} white die this season, not {given}.",
            "{name} rolls {n} white dice this season, not {given}.",
            player.white,
            name=player.name,
            given=len(dice.white),
        )
    else:
        return None
    return IllegalMove(reason, rules.ROLLING)


def block_advisors(state: State) -> Flow[None] | None:
    """With two players, ask for the blocking dice, unless they or any other dice have been rolled."""
    position = state.position
    if len(position.order) > 2 or position.court or any(player.rolls for player in position.playing()):
        return None
    return _roll_the_blocking_dice(state)


def _roll_the_blocking_dice(state: State) -> Flow[None]:
    neutral = yield from ask(WhichNeutralDice(state, rules.NEUTRAL, ()))
    yield from block(state, [Visit(Spot(dice.total), None, dice) for dice in blocking_groups(neutral)])


def blocking_groups(neutral: Neutral) -> list[Dice]:
    """The blocking dice as they lie on the advisors. Equal totals split the pair."""
    if neutral.two.total == neutral.three.total:
        return [neutral.three, *(Dice((die,)) for die in sorted(set(neutral.two.own)))]
    return [neutral.three, neutral.two]


def block(state: State, visits: list[Visit]) -> Flow[None]:
    """Put the blocking dice on the court, and run the cards that react to that."""
    state.position.court = (*visits, *state.position.court)
    blocked = Blocked(rules.NEUTRAL, advisors=tuple(state.advisor(visit.spot) for visit in visits))
    state.log(blocked)
    yield from happen(state, Moment.BLOCKED, blocked)


def hand_out_white_dice(state: State) -> None:
    for player in state.position.in_turn_order():
        player.white = int(state.position.favoured == player.seat)
        for card, number in state.bonuses(player, Quantity.WHITE_DICE):
            add_white_dice(state, player, card, number)


def _roll(state: State) -> Flow[None]:
    waiting = {player.seat: player for player in state.position.playing() if not player.rolls}
    while waiting:
        roll = yield from ask(WhichRoll(state, rules.ROLLING, tuple(waiting.values())))
        player = waiting.pop(roll.seat)
        set_dice(state, player, as_counted(state, player, roll.dice), None)


def _change_the_dice(state: State, *, late: bool = False) -> Flow[None]:
    """Each player's rerolls, and then the cards that turn their dice."""

    def turn(state: State, player: Player) -> Flow[None]:
        if Reroll in state.hooks(player):
            yield from _reroll(state, player, late=late)
        if not late:
            yield from happen_to(state, player, Moment.REROLLS_DONE)

    players = state.position.in_turn_order()
    if not state.position.order_known and sum(_may_change_dice(state, player) for player in players) > 1:
        yield from in_turn(state, turn)
    else:
        # One at a time, so that the table can still overrule a reroll that was not on offer.
        for player in players:
            yield from turn(state, player)


def _may_change_dice(state: State, player: Player) -> bool:
    return bool(state.effects(player, Reroll)) or Moment.REROLLS_DONE in state.hooks(player)


def _by_total(players: Iterable[Player]) -> list[Player]:
    # The sort is stable, which is the tie-break.
    return sorted(players, key=lambda player: player.dice.total)


def _with_precedence(state: State, players: list[Player]) -> tuple[str, ...]:
    return tuple(one.seat for one in sorted(players, key=lambda one: not state.trait(one, Trait.GOES_FIRST)))


def _tie_at_stake(state: State) -> Rule | None:
    """The old order decides only between equal totals."""
    old = state.position.in_turn_order()
    results = {_with_precedence(state, _by_total(players)) for players in (old, old[::-1])}
    return rules.ROLLING if len(results) > 1 else None


def _order_by_the_dice(state: State) -> None:
    state.position.order_known = True
    set_turn_order(state, _by_total(state.position.in_turn_order()))


def set_turn_order(state: State, players: list[Player]) -> None:
    """Put the players in this order, except that a card may send one of them to the front."""
    state.position.order = _with_precedence(state, players)
    state.log(OrderSet(rules.TURN_ORDER, order=state.position.order))


def add_white_dice(state: State, player: Player, card: Card, number: int = 1) -> None:
    player.white += number
    state.log(WhiteDice(card, player.seat, number=number))


def set_dice(state: State, player: Player, dice: Dice, card: Card | None) -> None:
    """Give the player these dice: from their roll, or from the card that rerolled or turned them."""
    player.dice, player.white = dice, len(dice.white)
    player.rolls += ((card, dice),)
    state.log(Rolled(card or rules.ROLLING, player.seat, dice=dice, again=card is not None))


def _reroll(state: State, player: Player, *, late: bool) -> Flow[None]:
    question = WhichReroll(state, rules.ROLLING, (player,), late)
    while reroll := (yield from offer(question)):
        card = _rerolling_card(state, player, reroll.card)
        player.used |= {reroll.card}
        set_dice(state, player, as_counted(state, player, reroll.dice), card)


ROLLING: Steps = (
    block_advisors,
    _roll,
    _change_the_dice,
    AskOrder(_tie_at_stake),
    _order_by_the_dice,
    partial(_change_the_dice, late=True),
)
"""`block_advisors` comes again here, for a table that has put the blocking dice off until the roll."""
