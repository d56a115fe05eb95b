"""Phase 8: the King's die, the enemy, and each player's battle."""

from collections.abc import Iterable

from companion._engine import rules
from companion._engine.cards import Enemy
from companion._engine.choices import WhichLoss
from companion._engine.dice import FACES
from companion._engine.effects import Moment, Quantity, WinsDraws
from companion._engine.entries import Reinforce, Reveal
from companion._engine.events import Disbanded, Fought, Outcome, Revealed
from companion._engine.position import Player, roman
from companion._engine.province import destroy_building
from companion._engine.questions import Flow, Question, ask
from companion._engine.refusals import IllegalMove
from companion._engine.rewards import grant, happen
from companion._engine.stock import GOODS, Stock
from companion._engine.table import Table
from companion._i18n import _, either


class WhichInvasion(Question[Reinforce | Reveal]):
    """The die and the card: asked in the edition's order, accepted in either."""

    kinds = (Reinforce, Reveal)

    @property
    def asks_for_enemy(self) -> bool:
        position = self.table.position
        return position.enemy is None and (self.table.edition.enemy_first or position.kings_die is not None)

    def enemies(self) -> list[Enemy]:
        return self.table.box.enemies_of(self.table.position.year)

    def find(self, entry: Reveal) -> Enemy | None:
        return next((card for card in self.enemies() if Reveal(card.id, card.strength) == entry), None)

    def prompt(self) -> str:
        return _("Reveal the enemy card") if self.asks_for_enemy else _("Roll the King's die")

    def candidates(self) -> Iterable[Reinforce | Reveal]:
        if self.asks_for_enemy:
            return [Reveal(enemy.id, enemy.strength) for enemy in self.enemies()]
        return [Reinforce(die) for die in FACES]

    def objection(self, entry: Reinforce | Reveal) -> IllegalMove | None:
        position = self.table.position
        if isinstance(entry, Reinforce):
            if position.kings_die is None:
                return None
            return IllegalMove(_("The King's die has been rolled this winter."), rules.REINFORCEMENTS)
        if position.enemy:
            return IllegalMove(_("This winter's enemy has been revealed."), rules.BATTLE)
        if self.find(entry):
            return None
        cards = either(f"{enemy.name} {enemy.strength}" for enemy in self.enemies())
        reason = _("The enemy of year {year} is one of {cards}.", year=roman(position.year), cards=cards)
        return IllegalMove(reason, rules.BATTLE)


def winter(table: Table) -> Flow[None]:
    position = table.position
    players = position.in_turn_order()
    while position.enemy is None or position.kings_die is None:
        question = WhichInvasion(table, rules.BATTLE, ())
        entry = yield from ask(question)
        if isinstance(entry, Reinforce):
            position.kings_die = entry.die
            for player in players:
                table.give(player, Stock(soldiers=entry.die), rules.REINFORCEMENTS)
        elif enemy := question.find(entry):
            position.enemy = enemy
            table.log(Revealed(rules.BATTLE, enemy=enemy))

    battles = [_fight(table, player, position.enemy, position.kings_die) for player in players]
    for battle in battles:
        table.log(battle)
    best = max(battle.strength for battle in battles)
    for player, battle in zip(players, battles, strict=True):
        if battle.outcome is Outcome.VICTORY:
            yield from grant(table, player, battle.enemy.reward, battle.enemy)
            yield from happen(table, player, Moment.VICTORY)
            if battle.strength == best:
                table.give(player, Stock(vp=1), rules.BEST_ARMY)
        elif battle.outcome is Outcome.DEFEAT:
            yield from _suffer(table, player, battle.enemy)

    for player in players:
        table.log(Disbanded(rules.BATTLE, player.seat, Stock(soldiers=-player.stock.soldiers)))
    position.enemy = position.kings_die = None


def strength_so_far(table: Table, player: Player) -> int:
    """Before the enemy is revealed, this leaves out what only works against some."""
    return player.stock.soldiers + table.bonus(player, Quantity.STRENGTH)


def _fight(table: Table, player: Player, enemy: Enemy, kings_die: int) -> Fought:
    bonuses = tuple(table.bonuses(player, Quantity.STRENGTH))
    strength = strength_so_far(table, player)
    draw_won_by = None
    if strength == enemy.strength:
        draw_won_by = next((card for card, _effect in table.effects(player, WinsDraws)), None)
        outcome = Outcome.VICTORY if draw_won_by else Outcome.DRAW
    else:
        outcome = Outcome.VICTORY if strength > enemy.strength else Outcome.DEFEAT
    # A correction may have taken away some of the King's soldiers.
    reinforcements = min(kings_die, player.stock.soldiers)
    return Fought(
        rules.BATTLE,
        player.seat,
        enemy=enemy,
        soldiers=player.stock.soldiers - reinforcements,
        reinforcements=reinforcements,
        bonuses=bonuses,
        strength=strength,
        outcome=outcome,
        draw_won_by=draw_won_by,
    )


def _suffer(table: Table, player: Player, enemy: Enemy) -> Flow[None]:
    penalty = enemy.penalty
    table.give(
        player, -Stock(**{good: min(penalty.fixed[good], player.stock[good]) for good in GOODS}), enemy
    )
    lose = yield from ask(WhichLoss(table, enemy, (player,), penalty.any_goods))
    table.give(player, -lose.goods, enemy)
    for _each in range(penalty.buildings):
        destroy_building(table, player)
    table.give(player, Stock(vp=-penalty.fixed.vp), enemy)
