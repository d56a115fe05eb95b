"""The enemy deck: five cards for each year."""

from dataclasses import replace

from companion._engine.model.cards import Enemy, Penalty, Reward, card_id
from companion._engine.model.rules import BATTLE
from companion._engine.model.stock import Stock
from companion._i18n import N_

_BARBARIANS = N_("Barbarians")
_DEMONS = N_("Demons")
_DRAGONS = N_("Dragons")
_GOBLINS = N_("Goblins")
_ORCS = N_("Orcs")
_ZOMBIES = N_("Zombies")


def _enemy(year: int, name: str, strength: int, penalty: Penalty, reward: Reward) -> Enemy:
    return Enemy(
        card_id(name),
        name,
        BATTLE.wording,
        year=year,
        number=0,
        strength=strength,
        penalty=penalty,
        reward=reward,
    )


def _lose(any_goods: int = 0, buildings: int = 0, **fixed: int) -> Penalty:
    return Penalty(Stock(**fixed), any_goods, buildings)


def _gain(any_goods: int = 0, **fixed: int) -> Reward:
    return Reward(Stock(**fixed), any_goods)


_CARDS = (
    _enemy(1, _BARBARIANS, 2, _lose(any_goods=1, buildings=1), _gain(gold=1)),
    _enemy(1, _GOBLINS, 2, _lose(wood=1, stone=1, buildings=1, vp=1), _gain(wood=1)),
    _enemy(1, _GOBLINS, 3, _lose(gold=1, buildings=1), _gain(stone=1)),
    _enemy(1, _ORCS, 3, _lose(any_goods=2, vp=1), _gain(gold=1)),
    _enemy(1, _ZOMBIES, 4, _lose(vp=2), _gain(vp=1)),
    _enemy(2, _GOBLINS, 3, _lose(wood=2, stone=2, buildings=1, vp=1), _gain(wood=1)),
    _enemy(2, _GOBLINS, 4, _lose(gold=2, buildings=1), _gain(stone=1)),
    _enemy(2, _ORCS, 4, _lose(any_goods=2, buildings=1), _gain(gold=1)),
    _enemy(2, _BARBARIANS, 5, _lose(any_goods=2, vp=1), _gain(gold=1)),
    _enemy(2, _ZOMBIES, 5, _lose(vp=2), _gain(vp=1)),
    _enemy(3, _GOBLINS, 4, _lose(wood=3, stone=3, buildings=1, vp=1), _gain(wood=1)),
    _enemy(3, _GOBLINS, 5, _lose(gold=3, buildings=1), _gain(stone=1)),
    _enemy(3, _ORCS, 5, _lose(any_goods=2, buildings=1), _gain(gold=1)),
    _enemy(3, _ZOMBIES, 6, _lose(vp=2), _gain(vp=1)),
    _enemy(3, _DEMONS, 6, _lose(gold=2, wood=1, stone=1, vp=1), _gain(vp=1)),
    _enemy(4, _GOBLINS, 5, _lose(wood=4, stone=4, buildings=1, vp=1), _gain(wood=1)),
    _enemy(4, _GOBLINS, 6, _lose(gold=4, buildings=1), _gain(stone=1)),
    _enemy(4, _DEMONS, 6, _lose(any_goods=4, vp=1), _gain(gold=1, vp=1)),
    _enemy(4, _ORCS, 7, _lose(any_goods=2, buildings=1), _gain(any_goods=1)),
    _enemy(4, _ZOMBIES, 7, _lose(vp=2), _gain(vp=1)),
    _enemy(5, _BARBARIANS, 7, _lose(vp=8), _gain(vp=1)),
    _enemy(5, _BARBARIANS, 8, _lose(buildings=1), _gain(vp=1)),
    _enemy(5, _DEMONS, 8, _lose(buildings=1, vp=2), _gain(vp=2)),
    _enemy(5, _DEMONS, 9, _lose(buildings=1), _gain(vp=2)),
    _enemy(5, _DRAGONS, 9, _lose(vp=5), _gain(vp=3)),
)
ENEMIES = tuple(replace(card, number=index % 5 + 1) for index, card in enumerate(_CARDS))
