"""Phase 8: reinforcements, the enemy, and each player's battle."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import permutations

from companion._engine import rules
from companion._engine.cards import Card, Enemy
from companion._engine.chance import Draw
from companion._engine.choices import WhichLoss
from companion._engine.effects import Knack, Moment, Offer, Quantity, Scene
from companion._engine.entries import Reveal
from companion._engine.events import Disbanded, Fought, Outcome, Revealed
from companion._engine.messages import Message, any_of
from companion._engine.moments import at, happen, happen_to
from companion._engine.options import Option, choose
from companion._engine.position import Player, roman
from companion._engine.province import destroy_building
from companion._engine.questions import Flow, Question, ask, side_by_side
from companion._engine.refusals import IllegalMove
from companion._engine.reinforcements import by_soldier_tokens, by_the_kings_die
from companion._engine.rewards import grant
from companion._engine.rules import Rule
from companion._engine.steps import Steps, Turn, step
from companion._engine.stock import GOODS, Stock
from companion._engine.table import Table
from companion._i18n import N_

_reveal = cache(Reveal)
_Kept = tuple[tuple[str, Card, int], ...]
"""Seats that keep soldiers, by which card, and how many."""


class WhichEnemy(Question[Reveal]):
    kinds = (Reveal,)

    def enemies(self) -> list[Enemy]:
        position = self.table.position
        return [enemy for enemy in self.table.box.enemies_of(position.year) if enemy not in position.enemies]

    def find(self, entry: Reveal) -> Enemy | None:
        return next(
            (one for one in self.enemies() if (one.id, one.strength) == (entry.kind, entry.strength)), None
        )

    def wording(self) -> Message:
        if self.rule is rules.BATTLE:
            return Message("Reveal the enemy card")
        return Message("Reveal the second card ({card})", card=self.rule)

    def chance(self) -> Draw[Reveal]:
        """Counts the same deals for the attacker and for a second card, so that their weights compare."""
        position = self.table.position
        rivals = 2 if self.table.knack(position.in_turn_order()[0], Knack.STRONGER_OF_TWO_ENEMIES) else 1
        ways = Counter[Enemy]()
        for *dealt, spare in permutations(self.table.box.enemies_of(position.year), rivals + 1):
            attacker = max(dealt, key=lambda enemy: enemy.strength)
            if not position.enemies:
                ways[attacker] += 1
            elif attacker is position.enemies[0]:
                ways[spare] += 1
        # The table is right, even about a card too weak to be the stronger of two.
        return Draw({Reveal(one.id, one.strength): ways[one] if ways else 1 for one in self.enemies()})

    def candidates(self) -> Iterable[Reveal]:
        return (_reveal(enemy.id, enemy.strength) for enemy in self.enemies())

    def legal(self) -> Iterable[Reveal]:
        return self.candidates()

    def objection(self, entry: Reveal) -> IllegalMove | None:
        if self.find(entry):
            return None
        cards = any_of(Message("{enemy} {n}", enemy=enemy, n=enemy.strength) for enemy in self.enemies())
        year = roman(self.table.position.year)
        return IllegalMove(
            Message("The enemy of year {year} is one of {cards}.", year=year, cards=cards), self.rule
        )


def reveal(table: Table, rule: Rule) -> Flow[Enemy]:
    question = WhichEnemy(table, rule, ())
    enemy = question.find((yield from ask(question)))
    assert enemy is not None
    return enemy


def attack(table: Table, enemy: Enemy, rule: Rule) -> None:
    table.position.enemies += (enemy,)
    table.log(Revealed(rule, enemy=enemy))


def muster(table: Table) -> Turn:
    """Until every soldier has come and every enemy card is shown."""
    if table.plays_with(rules.SOLDIER_TOKENS):
        yield from side_by_side(by_soldier_tokens(table), happen(table, Moment.BEFORE_ENEMY))
        return _show_the_enemy, at(Moment.ENEMY_REVEALED)
    if table.setup.edition.enemy_first:
        yield from side_by_side(_meet_the_enemy(table), by_the_kings_die(table))
    else:
        yield from side_by_side(by_the_kings_die(table), _meet_the_enemy(table))
    return (at(Moment.ENEMY_REVEALED),)


def fight_battles(table: Table) -> Steps:
    battles = tuple(_fight(table, player) for player in table.position.in_turn_order())
    for battle in battles:
        table.log(battle)
    return (step(_after_the_battle, tuple(zip(table.position.order, battles, strict=True)), 0, ()),)


def _after_the_battle(table: Table, battles: tuple[tuple[str, Fought], ...], place: int, kept: _Kept) -> Turn:
    seat, battle = battles[place]
    player = table.position.players[seat]
    if battle.outcome is Outcome.VICTORY:
        yield from _triumph(table, player)
        if battle.strength == max(other.strength for _seat, other in battles):
            table.give(player, Stock(vp=1 + table.bonus(player, Quantity.BEST_ARMY_VP)), rules.BEST_ARMY)
            keeping = table.bonuses(player, Quantity.SOLDIERS_KEPT)
            kept += tuple((seat, card, min(n, player.stock.soldiers)) for card, n in keeping)
    elif battle.outcome is Outcome.DEFEAT:
        yield from suffer(table, player)
    if place + 1 < len(battles):
        return (step(_after_the_battle, battles, place + 1, kept),)
    return (step(_disband, tuple(dict(battles)), kept),)


def _disband(table: Table, seats: tuple[str, ...], kept: _Kept) -> None:
    players = table.position.players
    for seat in seats:
        table.log(Disbanded(rules.BATTLE, seat, Stock(soldiers=-players[seat].stock.soldiers)))
        players[seat].end_season()
    for seat, card, soldiers in kept:
        table.give(players[seat], Stock(soldiers=soldiers), card)
    table.position.enemies = ()


def _meet_the_enemy(table: Table) -> Flow[None]:
    yield from happen(table, Moment.BEFORE_ENEMY)
    yield from _show_the_enemy(table)


def _show_the_enemy(table: Table) -> Flow[None]:
    attack(table, (yield from reveal(table, rules.BATTLE)), rules.BATTLE)


def strength_so_far(table: Table, player: Player) -> int:
    """Before the enemy is revealed, this counts as against none in particular."""
    return player.stock.soldiers + sum(amount for _card, amount in _strength_bonuses(table, player))


def _strength_bonuses(table: Table, player: Player) -> list[tuple[Card, int]]:
    bonuses = dict(table.bonuses(player, Quantity.STRENGTH))
    for card, offer in table.printed(player, Offer):
        if offer.strength and card.id in player.used:
            bonuses[card] = bonuses.get(card, 0) + offer.strength
    return list(bonuses.items())


def enemy_strength(table: Table, player: Player) -> int:
    printed = sum(enemy.strength for enemy in table.position.enemies)
    return printed + table.bonus(player, Quantity.ENEMY_STRENGTH)


def judge(table: Table, player: Player, lead: int) -> tuple[Outcome, Card | None]:
    """For a strength that is `lead` above the enemy's: the outcome, and the card that won a draw."""
    if lead:
        return Outcome.VICTORY if lead > 0 else Outcome.DEFEAT, None
    card = table.knack(player, Knack.WINS_DRAWS)
    return Outcome.VICTORY if card else Outcome.DRAW, card


def _fight(table: Table, player: Player) -> Fought:
    bonuses, against = tuple(_strength_bonuses(table, player)), enemy_strength(table, player)
    strength = player.stock.soldiers + sum(amount for _card, amount in bonuses)
    outcome, draw_won_by = judge(table, player, strength - against)
    # A correction may have taken away some of the King's soldiers.
    reinforcements = min(player.reinforcements, player.stock.soldiers)
    return Fought(
        rules.BATTLE,
        player.seat,
        against=against,
        soldiers=player.stock.soldiers - reinforcements,
        reinforcements=reinforcements,
        bonuses=bonuses,
        strength=strength,
        outcome=outcome,
        draw_won_by=draw_won_by,
    )


def _triumph(table: Table, player: Player) -> Flow[None]:
    if card := table.knack(player, Knack.FORGOES_REWARDS):
        table.note(card, player, N_("{name} takes no reward from the card ({rule})"))
    else:
        again = [
            card for card, times in table.bonuses(player, Quantity.MORE_REWARDS) for _time in range(times)
        ]
        for enemy in table.position.enemies:
            for rule in (enemy, *again):
                yield from grant(table, player, enemy.reward, rule)
    yield from happen_to(table, player, Moment.VICTORY)


def suffer(table: Table, player: Player) -> Flow[None]:
    if card := table.knack(player, Knack.DISCARD_TO_ESCAPE):
        message = N_("{name}: discard the {card} to escape the penalties")
        if (yield from choose(Scene(table, player, card), message, [Option(card, "", None)], optional=True)):
            player.governor = None
            return table.note(card, player, N_("{name} discards the {rule} and loses nothing"))

    # Looked up first: a shelter that falls in this battle still protects in it.
    shelter, enemies = table.knack(player, Knack.KEEPS_POINTS), table.position.enemies
    for enemy in enemies:
        named = {good: min(enemy.penalty.fixed[good], player.stock[good]) for good in GOODS}
        table.give(player, -Stock(**named), enemy)
        if table.position.light:
            _remind_of_lost_goods(table, player, enemy)
    culprit = max(enemies, key=lambda enemy: enemy.penalty.any_goods)
    lose = yield from ask(WhichLoss(table, culprit, (player,), sum(one.penalty.any_goods for one in enemies)))
    table.give(player, -lose.goods, culprit)
    for _each in range(sum(enemy.penalty.buildings for enemy in enemies)):
        destroy_building(table, player)
    for enemy in enemies:
        if shelter and enemy.penalty.fixed.vp:
            table.note(shelter, player, N_("{name} keeps {n} VP ({rule})"), n=enemy.penalty.fixed.vp)
        else:
            table.give(player, Stock(vp=-enemy.penalty.fixed.vp), enemy)
    return None


def _remind_of_lost_goods(table: Table, player: Player, enemy: Enemy) -> None:
    if named := enemy.penalty.fixed - enemy.penalty.fixed.without_goods():
        table.note(enemy, player, N_("{name} gives up, as far as held ({rule})"), -named)
    if enemy.penalty.any_goods:
        table.note(
            enemy, player, N_("{name} picks goods to give up: {n} ({rule})"), n=enemy.penalty.any_goods
        )
