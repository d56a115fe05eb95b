"""The enemy deck: five cards for each year."""

from companion._content.common import gives
from companion._engine.model.cards import Enemy, Penalty, card_id
from companion._engine.model.rules import BATTLE
from companion._engine.model.stock import Stock
from companion._i18n import N_

_BARBARIANS = N_("Barbarians")
_DEMONS = N_("Demons")
_DRAGONS = N_("Dragons")
_GOBLINS = N_("Goblins")
_ORCS = N_("Orcs")
_ZOMBIES = N_("Zombies")


def _lose(any_goods: int = 0, buildings: int = 0, **fixed: int) -> Penalty:
    return Penalty(Stock(**fixed), any_goods, buildings)


# Year, name, strength, penalty and reward.
_CARDS = (
    (1, _BARBARIANS, 2, _lose(any_goods=1, buildings=1), gives(gold=1)),
    (1, _GOBLINS, 2, _lose(wood=1, stone=1, buildings=1, vp=1), gives(wood=1)),
    (1, _GOBLINS, 3, _lose(gold=1, buildings=1), gives(stone=1)),
    (1, _ORCS, 3, _lose(any_goods=2, vp=1), gives(gold=1)),
    (1, _ZOMBIES, 4, _lose(vp=2), gives(vp=1)),
    (2, _GOBLINS, 3, _lose(wood=2, stone=2, buildings=1, vp=1), gives(wood=1)),
    (2, _GOBLINS, 4, _lose(gold=2, buildings=1), gives(stone=1)),
    (2, _ORCS, 4, _lose(any_goods=2, buildings=1), gives(gold=1)),
    (2, _BARBARIANS, 5, _lose(any_goods=2, vp=1), gives(gold=1)),
    (2, _ZOMBIES, 5, _lose(vp=2), gives(vp=1)),
    (3, _GOBLINS, 4, _lose(wood=3, stone=3, buildings=1, vp=1), gives(wood=1)),
    (3, _GOBLINS, 5, _lose(gold=3, buildings=1), gives(stone=1)),
    (3, _ORCS, 5, _lose(any_goods=2, buildings=1), gives(gold=1)),
    (3, _ZOMBIES, 6, _lose(vp=2), gives(vp=1)),
    (3, _DEMONS, 6, _lose(gold=2, wood=1, stone=1, vp=1), gives(vp=1)),
    (4, _GOBLINS, 5, _lose(wood=4, stone=4, buildings=1, vp=1), gives(wood=1)),
    (4, _GOBLINS, 6, _lose(gold=4, buildings=1), gives(stone=1)),
    (4, _DEMONS, 6, _lose(any_goods=4, vp=1), gives(gold=1, vp=1)),
    (4, _ORCS, 7, _lose(any_goods=2, buildings=1), gives(any_goods=1)),
    (4, _ZOMBIES, 7, _lose(vp=2), gives(vp=1)),
    (5, _BARBARIANS, 7, _lose(vp=8), gives(vp=1)),
    (5, _BARBARIANS, 8, _lose(buildings=1), gives(vp=1)),
    (5, _DEMONS, 8, _lose(buildings=1, vp=2), gives(vp=2)),
    (5, _DEMONS, 9, _lose(buildings=1), gives(vp=2)),
    (5, _DRAGONS, 9, _lose(vp=5), gives(vp=3)),
)
ENEMIES = tuple(
    Enemy(
        card_id(name), name, BATTLE.wording, year=year, number=i % 5 + 1, strength=n, penalty=lose, reward=win
    )
    for i, (year, name, n, lose, win) in enumerate(_CARDS)
)
