"""The soldiers that the King sends in winter: by his die, or by each player's soldier token."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

from companion._engine.model import rules
from companion._engine.model.cards import Card
from companion._engine.model.dice import FACES, Dice, outcomes, without
from companion._engine.model.effects import FixedReinforcements, Scene, Trait, WithheldReinforcements
from companion._engine.model.entries import Deploy, Reinforce
from companion._engine.model.events import Deployed
from companion._engine.model.messages import Message, Plural, all_of
from companion._engine.model.position import ALL_SOLDIER_TOKENS, Player
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.play.chance import WHITE, Throw
from companion._engine.play.options import Option, WhichOption
from companion._engine.play.questions import Flow, Question, ask, in_turn
from companion._i18n import N_


@dataclass(eq=False)
class WhichKingsDie(Question[Reinforce]):
    number: int
    kinds = (Reinforce,)

    def wording(self) -> Message:
        return Plural("Roll the King's die", "Roll {n} dice for the King", self.number)

    def chance(self) -> Throw[Reinforce]:
        return Throw(((WHITE, self.number),), lambda faces: Reinforce(Dice(faces)))

    def candidates(self) -> Iterable[Reinforce]:
        return map(Reinforce, outcomes(self.number))

    def objection(self, entry: Reinforce) -> IllegalMove | None:
        if len(entry.dice) == self.number:
            return None
        reason = Plural(
            "The King rolls {n} die this winter.", "The King rolls {n} dice this winter.", self.number
        )
        return IllegalMove(reason, self.rule)


class WhichSoldierToken(Question[Deploy]):
    kinds = (Deploy,)

    def wording(self) -> Message:
        return Message(
            "{name}: which soldier token was revealed?", name=all_of(one.name for one in self.players)
        )

    def by_seat(self) -> dict[str, Question[Any]]:
        """Only the tokens are shown until all are revealed, although a power may be used before that."""
        return {player.seat: self.put_to(player) for player in self.players}

    def candidates(self) -> Iterable[Deploy]:
        return (Deploy(one.seat, token) for one in self.players for token in sorted(set(one.soldier_tokens)))

    def objection(self, entry: Deploy) -> IllegalMove | None:
        player = self.state.position.players[entry.seat]
        if entry.token not in player.soldier_tokens:
            left = all_of(player.soldier_tokens)
            return illegal("{name} has no such token, only {left}.", self.rule, name=player.name, left=left)
        for card, fixed in self.state.effects(player, FixedReinforcements):
            if entry.token < fixed.fewer:
                return illegal("The {n} cannot be played this winter.", card, n=entry.token)
        return None

    def fatal_objection(self, entry: Deploy) -> IllegalMove | None:
        return None if entry.token in ALL_SOLDIER_TOKENS else self.objection(entry)


def send(state: State, player: Player, soldiers: int, rule: Rule) -> None:
    """Give the player soldiers that count as this winter's reinforcements."""
    player.reinforcements += soldiers
    state.give(player, Stock(soldiers=soldiers), rule)


def kings_dice(state: State) -> int:
    """How many dice are rolled for the King: none, if a card says what he sends."""
    players = state.position.in_turn_order()
    if any(state.effects(players[0], FixedReinforcements)):
        return 0
    return 2 if any(state.trait(player, Trait.BETTER_OF_TWO_DICE) for player in players) else 1


class KingsHelp(NamedTuple):
    """What the King sends to everyone, and to whoever has the better of two dice."""

    low: int
    high: int
    withheld: tuple[Card, int, int] | None = None
    """The card that stops him, his die, and the limit."""


def kings_help(state: State, dice: Sequence[int]) -> KingsHelp:
    """What the King sends for these dice. With no dice, a card sets the number."""
    first = state.position.in_turn_order()[0]
    dice = dice or [state.effects(first, FixedReinforcements)[0][1].soldiers]
    for card, withheld in state.effects(first, WithheldReinforcements):
        if min(dice) > (limit := withheld.limit(Scene(state, first, card))):
            return KingsHelp(0, 0, (card, min(dice), limit))
    return KingsHelp(min(dice), max(dice))


def token_brings(state: State, player: Player, token: int) -> int:
    """How many soldiers a soldier token brings this winter."""
    return max(0, token - sum(fixed.fewer for _card, fixed in state.effects(player, FixedReinforcements)))


def own_die_adds(state: State, sent: int) -> dict[int, int]:
    """For each face of a player's own die, how many soldiers it adds to those already `sent`."""
    halved = state.plays_with(rules.SOLDIER_TOKENS)
    return {face: max(0, (ceil(face / 2) if halved else face) - sent) for face in FACES}


def is_reinforced(player: Player) -> bool:
    """Whether this winter's die or soldier token has counted for them yet, even with no soldier."""
    return rules.REINFORCEMENTS.id in player.used


def by_the_kings_die(state: State) -> Flow[None]:
    """Ask for the King's die, and send everyone their soldiers."""
    players, dice = state.position.in_turn_order(), Dice()
    if number := kings_dice(state):
        dice = (yield from ask(WhichKingsDie(state, rules.REINFORCEMENTS, (), number))).dice
    low, high, withheld = kings_help(state, dice.own)
    if withheld:
        stopper, die, limit = withheld
        state.note(
            stopper, None, N_("The King sends nobody: {die} is above {limit} ({rule})"), die=die, limit=limit
        )
    for player in players:
        player.used |= {rules.REINFORCEMENTS.id}
        send(state, player, low, rules.REINFORCEMENTS)
    for player in players:
        if card := state.trait(player, Trait.BETTER_OF_TWO_DICE):
            send(state, player, high - low, card)
    yield from in_turn(state, _own_die)


def playable_tokens(state: State, player: Player) -> list[int]:
    """The soldier tokens that the player may still reveal this winter, with any duplicates."""
    if not state.plays_with(rules.SOLDIER_TOKENS) or is_reinforced(player):
        return []
    least = max((fixed.fewer for _card, fixed in state.effects(player, FixedReinforcements)), default=0)
    return [token for token in player.soldier_tokens if token >= least]


def by_soldier_tokens(state: State) -> Flow[None]:
    """Ask each player for their soldier token, in any order, and send them its soldiers."""
    players = state.position.players
    choices = {seat: len(set(playable_tokens(state, player))) for seat, player in players.items()}
    waiting = [player for player in state.position.playing() if choices[player.seat]]
    while waiting:
        # Whoever has no choice comes first, alone, and so is not asked.
        asked = next(([player] for player in waiting if choices[player.seat] == 1), waiting)
        deploy = yield from ask(WhichSoldierToken(state, rules.SOLDIER_TOKENS, tuple(asked)))
        player = players[deploy.seat]
        waiting = [other for other in waiting if other is not player]
        soldiers = token_brings(state, player, deploy.token)
        player.soldier_tokens = without(player.soldier_tokens, [deploy.token])
        player.used |= {rules.REINFORCEMENTS.id}
        player.reinforcements += soldiers
        state.log(Deployed(rules.SOLDIER_TOKENS, player.seat, Stock(soldiers=soldiers), token=deploy.token))
    yield from in_turn(state, _own_die)


def _own_die(state: State, player: Player) -> Flow[None]:
    """Let a player roll their own reinforcements, if a card allows it and any face would bring more."""
    more = own_die_adds(state, player.reinforcements)
    if (card := state.trait(player, Trait.OWN_REINFORCEMENTS)) and any(more.values()):
        faces = [Option(card, str(face), Dice((face,)), gain=Stock(soldiers=more[face])) for face in FACES]
        question = WhichOption(
            state, card, (player,), N_("{name}: roll a die ({card})"), faces, by_a_die=True
        )
        if rolled := question.find((yield from ask(question))):
            player.used |= {card.id}
            player.reinforcements += rolled.gain.soldiers
            state.note(card, player, N_("{name} rolls {dice} ({rule})"), rolled.gain, dice=rolled.value)
