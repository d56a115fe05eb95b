"""The soldiers that the King sends in winter: by his die, or by each player's soldier token."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from companion._engine import rules
from companion._engine.dice import FACES, Dice
from companion._engine.effects import FixedReinforcements, Knack, Scene, WithheldReinforcements
from companion._engine.entries import Deploy, Reinforce
from companion._engine.options import Option, choose
from companion._engine.position import Player
from companion._engine.questions import Flow, Question, ask
from companion._engine.refusals import IllegalMove
from companion._engine.rules import Rule
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import N_, _, listed, ngettext


@dataclass(eq=False)
class WhichKingsDie(Question[Reinforce]):
    number: int
    kinds = (Reinforce,)

    def prompt(self) -> str:
        return ngettext("Roll the King's die", "Roll {n} dice for the King", self.number)

    def candidates(self) -> Iterable[Reinforce]:
        return map(Reinforce, Dice((1,) * self.number).outcomes())

    def objection(self, entry: Reinforce) -> IllegalMove | None:
        if len(entry.dice) == self.number:
            return None
        reason = ngettext(
            "The King rolls {n} die this winter.", "The King rolls {n} dice this winter.", self.number
        )
        return IllegalMove(reason, self.rule)


class WhichSoldierToken(Question[Deploy]):
    kinds = (Deploy,)

    def prompt(self) -> str:
        return _("{name}: which soldier token was revealed?", name=listed(one.name for one in self.players))

    def candidates(self) -> Iterable[Deploy]:
        return (Deploy(one.seat, token) for one in self.players for token in sorted(set(one.soldier_tokens)))

    def objection(self, entry: Deploy) -> IllegalMove | None:
        player = self.table.position.players[entry.seat]
        if entry.token not in player.soldier_tokens:
            left = listed(player.soldier_tokens)
            return IllegalMove(
                _("{name} has no such token, only {left}.", name=player.name, left=left), self.rule
            )
        for card, fixed in self.table.effects(player, FixedReinforcements):
            if entry.token < fixed.fewer:
                return IllegalMove(_("The {n} cannot be played this winter.", n=entry.token), card)
        return None


def send(table: Table, player: Player, soldiers: int, rule: Rule) -> None:
    player.reinforcements += soldiers
    table.give(player, Stock(soldiers=soldiers), rule)


def by_the_kings_die(table: Table) -> Flow[None]:
    players = table.position.in_turn_order()
    two_dice = {
        player.seat: card for player in players if (card := table.knack(player, Knack.BETTER_OF_TWO_DICE))
    }
    if fixed := next(table.effects(players[0], FixedReinforcements), None):
        low = high = fixed[1].soldiers
    else:
        entry = yield from ask(WhichKingsDie(table, rules.REINFORCEMENTS, (), 2 if two_dice else 1))
        low, high = min(entry.dice.own), max(entry.dice.own)
    for card, withheld in table.effects(players[0], WithheldReinforcements):
        if low > (limit := withheld.limit(Scene(table, players[0], card))):
            table.note(
                card, None, N_("The King sends nobody: {die} is above {limit} ({rule})"), die=low, limit=limit
            )
            low = high = 0
    for player in players:
        send(table, player, low, rules.REINFORCEMENTS)
    for player in players:
        if player.seat in two_dice:
            send(table, player, high - low, two_dice[player.seat])
        yield from _own_die(table, player, player.reinforcements, halved=False)


def by_soldier_tokens(table: Table) -> Flow[None]:
    players = table.position.players

    def answers(player: Player) -> int:
        return len(list(WhichSoldierToken(table, rules.SOLDIER_TOKENS, (player,)).answers()))

    waiting = [player for player in players.values() if answers(player)]
    sent = dict.fromkeys(players, 0)
    while waiting:
        # Whoever has no choice comes first, alone, and so is not asked.
        asked = next(([player] for player in waiting if answers(player) == 1), waiting)
        deploy = yield from ask(WhichSoldierToken(table, rules.SOLDIER_TOKENS, tuple(asked)))
        player = players[deploy.seat]
        waiting = [other for other in waiting if other is not player]
        left = list(player.soldier_tokens)
        left.remove(deploy.token)
        soldiers = deploy.token - sum(
            fixed.fewer for _card, fixed in table.effects(player, FixedReinforcements)
        )
        player.soldier_tokens, sent[player.seat] = tuple(left), soldiers
        player.reinforcements += soldiers
        table.note(
            rules.SOLDIER_TOKENS,
            player,
            N_("{name} reveals the {n}"),
            Stock(soldiers=soldiers),
            n=deploy.token,
        )
    for player in table.position.in_turn_order():
        yield from _own_die(table, player, sent[player.seat], halved=True)


def _own_die(table: Table, player: Player, sent: int, *, halved: bool) -> Flow[None]:
    """Not asked when no face could bring more."""
    more = {face: max(0, (ceil(face / 2) if halved else face) - sent) for face in FACES}
    if (card := table.knack(player, Knack.OWN_REINFORCEMENTS)) and any(more.values()):
        faces = [Option(card, str(face), Dice((face,)), gain=Stock(soldiers=more[face])) for face in FACES]
        if rolled := (
            yield from choose(Scene(table, player, card), N_("{name}: roll a die ({card})"), faces)
        ):
            player.reinforcements += rolled.gain.soldiers
            table.note(card, player, N_("{name} rolls {dice} ({rule})"), rolled.gain, dice=rolled.value)
