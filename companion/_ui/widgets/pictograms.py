"""What a building does, as a line of small pictures and figures that is read off its effects.

A pictogram is first put together as text, such as "summer : 2 gold". Each word that names a picture is then
drawn as that picture, and the rest is written.
"""

from collections.abc import Iterator
from functools import cache

import flet as ft

from companion._content import Pictured
from companion._engine import (
    GOODS,
    Bonus,
    Building,
    DiceFact,
    Discount,
    Effect,
    Has,
    Income,
    Moment,
    Offer,
    Quantity,
    Reach,
    Reroll,
    Reward,
    Stock,
    Timed,
    Trait,
)
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import reward_amounts
from companion._ui.widgets.boxes import row
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import title

_FOLDERS = {
    "counts": "gold wood stone good tokens soldiers vp strength peek ruin crown",
    "seasons": "spring summer autumn winter",
    "enemies": "barbarians demons dragons goblins orcs zombies",
    "signs": "advisor alike build dice die each-season end enemy most not reroll victory",
}
_PICTURES = {name: f"{folder}/{name}" for folder, names in _FOLDERS.items() for name in names.split()}
_WHITE_DIE = "white-die"
_MORE = "…"
"""Stands for what has no pictogram. The card's text, one tap further, has it."""

_BONUSES = {
    Quantity.STRENGTH: "{n:+} strength",
    Quantity.WHITE_DICE: "{n:+} white-die",
    Quantity.ADVISOR_SOLDIERS: "advisor : {n:+} soldiers",
    Quantity.SOLDIER_PRICE: "soldiers : {n:+} good",
    Quantity.SOLDIERS_KEPT: "most victory : {n} soldiers",
    Quantity.MORE_REWARDS: "victory ×{times}",
    Quantity.FINAL_VP: "{n} vp",
}
_TRAITS = {
    Trait.WINS_DRAWS: "= victory",
    Trait.RECRUITS_WITH_TOKENS: "tokens > soldiers",
    Trait.OWN_REINFORCEMENTS: "crown : most dice",
    Trait.KEEPS_POINTS: "enemy : not − vp",
    Trait.INDESTRUCTIBLE: "not ruin",
}
_OCCASIONS = {
    Moment.SEASON_START: "each-season",
    Moment.SEASON_END: "each-season",
    Moment.VICTORY: "victory",
    Quantity.FINAL_VP: "end",
}
_THROUGH_OTHERS = {"mint": "summer > each-season"}
"""Buildings that act only through the effects of others."""
_WRITTEN = str.maketrans({">": "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", "-": "−"})


@cache
def pictogram(building: Building) -> tuple[str, ...]:
    """Its signs in order: each is the name of a picture, or figures to be written."""
    words = " , ".join(map(_effect, building.effects)) or _THROUGH_OTHERS.get(building.id, "")
    signs: list[str] = []
    for word in words.split():
        if _is_picture(word):
            signs.append(word)
        elif signs and not _is_picture(signs[-1]):
            signs[-1] += (" " if signs[-1].endswith((":", ",")) else "") + word.translate(_WRITTEN)
        else:
            signs.append(word.translate(_WRITTEN))
    return tuple(signs)


def pictogram_row(building: Building, size: float, width: float) -> ft.Control:
    """Draws it with pictures of that size, or smaller ones if it would not fit."""
    signs = pictogram(building)
    size = min(size, width / max(1, sum(map(_width, signs))))

    def draw(sign: str) -> ft.Control:
        if sign == _WHITE_DIE:
            return art.die(art.WHITE, 5, size)
        if sign in _PICTURES:
            return art.picture(_PICTURES[sign], size)
        return title(sign, size * 0.92, theme.INK, no_wrap=True)

    return capped(row([*map(draw, signs)], size * 0.05, centred=True), 1)


def _is_picture(sign: str) -> bool:
    return sign in _PICTURES or sign == _WHITE_DIE


def _width(sign: str) -> float:
    """Roughly, as a multiple of a picture's size."""
    return 1.05 if _is_picture(sign) else sum(0.3 if one in " ,:I/" else 0.47 for one in sign)


def _effect(effect: Effect) -> str:
    when, what = " ".join(_occasion(effect)), _result(effect)
    if isinstance(effect, Bonus) and when.startswith("not"):
        return f"{what} {when}"
    return f"{when} : {what}" if when else what


def _occasion(effect: Effect) -> Iterator[str]:
    """When it acts, and on which condition."""
    condition = effect.when.holds if isinstance(effect.when, DiceFact) else effect.when
    pictured = condition.pictogram if isinstance(condition, Pictured) else ""
    if isinstance(effect, Timed) and effect.seasons:
        yield from (season.name.lower() for season in effect.seasons)
    elif effect.hook in _OCCASIONS and pictured not in _FOLDERS["seasons"].split():
        yield _OCCASIONS[effect.hook]
    if pictured:
        yield pictured


def _result(effect: Effect) -> str:
    match effect:
        case Bonus(amount=Pictured() as one) | Income(gain=Pictured() as one):
            return one.pictogram
        case Reach(ranks=Pictured() as one) | Discount(off=Pictured() as one):
            return one.pictogram
        case Bonus(amount=int(n)):
            return _BONUSES.get(effect.quantity, _MORE).format(n=n, times=n + 1)
        case Has():
            return _TRAITS.get(effect.trait, _MORE)
        case Reroll():
            return "reroll die" if effect.one_die else "reroll"
        case Income(gain=Reward() as reward):
            return _amounts(reward_amounts(reward))
        case Income(gain=Stock() as change):
            return _trade(_amounts((-change).floored().items()), change.floored())
        case Offer():
            prices = [count for price, _gain in effect.deals for count, _n in price.items()]
            if set(GOODS) <= set(prices):
                prices = ["good", *(count for count in prices if count not in GOODS)]
            trade = _trade(" / ".join(prices), effect.deals[0][1])
            return f"{trade} {effect.strength:+} strength" if effect.strength else trade
    return _MORE


def _trade(price: str, gain: Stock) -> str:
    return f"{price} > {_amounts(gain.items())}" if price else _amounts(gain.items())


def _amounts(amounts: list[tuple[str, int]]) -> str:
    return " ".join(count if n == 1 else f"{n} {count}" for count, n in amounts)
