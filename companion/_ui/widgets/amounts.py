"""Amounts, rewards and penalties as icons, and the same in words for screen readers."""

from collections.abc import Sequence

import flet as ft

from companion._engine import Penalty, Reward, Stock, amount_in_words, goods_in_words
from companion._i18n import _, listed, ngettext, signed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import row
from companion._ui.widgets.words import text, title

Amounts = list[tuple[str, int]]


def counted(amounts: Amounts, size: float, colour: str = theme.INK) -> list[ft.Control]:
    """An icon for each kind, with its number in front unless that is 1."""
    controls: list[ft.Control] = []
    for count, n in amounts:
        if n != 1:
            controls.append(title(signed(n), size, colour))
        controls.append(art.icon(count, size))
    return controls


def piled(stock: Stock, size: float) -> list[ft.Control]:
    """An icon for each piece, as it would lie on the table."""
    return [art.icon(count, size) for count, n in stock.items() for _piece in range(n)]


def signed_amounts(
    amounts: Sequence[tuple[str, int]], size: float, gain: str = theme.GOOD, loss: str = theme.BAD
) -> list[ft.Control]:
    """Each amount as a signed number and an icon. `gain` and `loss` are the numbers' colours."""
    controls: list[ft.Control] = []
    for count, n in amounts:
        controls += [title(f" {signed(n, plus=True)}", size, gain if n > 0 else loss), art.icon(count, size)]
    return controls


def change_row(change: Stock, size: float) -> ft.Control:
    """What is paid and then what is gained. Five kinds take two lines."""
    amounts = sorted(change.items(), key=lambda item: item[1] > 0)
    if len(amounts) <= 4:
        return row(signed_amounts(amounts, size), 1, tight=True)
    halves = amounts[:3], amounts[3:]
    return ft.Column([row(signed_amounts(half, size), 1, tight=True) for half in halves], spacing=0)


def exchange(price: Stock, gain: Stock, width: float, most: float = 38) -> ft.Control:
    """A price, an arrow and a gain, in icons of size `most` or as small as `width` demands."""
    pieces = sum(n for _count, n in (price + gain).items()) + 0.7 * bool(price)
    if pieces > 6:
        return change_row(gain - price, min(most, 18))
    size = min(most, width / max(1, pieces))
    shown = piled(price, size)
    if price and gain:
        shown.append(ft.Icon(ft.Icons.ARROW_RIGHT_ALT, color=theme.INK, size=size * 0.7))
    elif price:
        shown.insert(0, title("−", size, theme.BAD))
    return row([*shown, *piled(gain, size)], 1, centred=True)


def reward_amounts(reward: Reward) -> Amounts:
    """What a reward costs and gives, without its choice between sides."""
    amounts = [
        *(-reward.price).items(),
        ("good", reward.any_goods),
        *reward.fixed.items(),
        ("peek", reward.peek),
    ]
    return [(count, int(n)) for count, n in amounts if n]


def reward_row(reward: Reward, size: float) -> ft.Row:
    """An advisor's whole reward in icons, with a slash between its sides."""
    controls = counted(reward_amounts(reward), size)
    if reward.swap:
        arrow = ft.Icon(ft.Icons.ARROW_RIGHT_ALT, size=size * 0.9, color=theme.INK)
        controls += [art.icon("good", size), arrow, *counted([("good", 2)], size)]
    if len(reward.sides) > 2:
        controls += counted([("good", reward.sides[0].goods or 1)], size)
    elif reward.sides:
        # What all sides share is shown once: "wood + gold/stone" fits where both sides in full would not.
        shared = Stock(
            **{count: min(side[count] for side in reward.sides) for count, _n in reward.sides[0].items()}
        )
        controls += [*piled(shared, size), text("+", size * 0.7)] if shared else []
        for i, side in enumerate(reward.sides):
            controls += [*([text("/", size * 0.8)] if i else []), *counted((side - shared).items(), size)]
    # Some tiles pay what the court or a die decides, and a blank would read as "nothing".
    return row(controls or [title("?", size)], 0, centred=True)


def penalty_amounts(penalty: Penalty) -> Amounts:
    goods = [item for item in penalty.fixed.items() if item[0] != "vp"]
    amounts = [*goods, ("good", penalty.any_goods), ("ruin", penalty.buildings), ("vp", penalty.fixed.vp)]
    return [(count, n) for count, n in amounts if n]


def amounts_in_words(amounts: Amounts) -> str:
    """The amounts in words, such as "2 gold and 1 building"."""

    def words(count: str, n: int) -> str:
        if count == "ruin":
            return ngettext("{n} building", "{n} buildings", n)
        return goods_in_words(n) if count == "good" else amount_in_words(count, n)

    return listed(words(*amount) for amount in amounts) if amounts else _("nothing")
