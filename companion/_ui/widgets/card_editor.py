"""Steppers for the numbers on a card, in set-up and during a game."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import Card
from companion._i18n import N_, _
from companion._record import LARGEST_AMOUNT
from companion._ui.widgets.card_list import card_face
from companion._ui.widgets.counts import number_line

AMOUNT_NAMES = {
    "gold": N_("Gold"),
    "wood": N_("Wood"),
    "stone": N_("Stone"),
    "goods": N_("Goods"),
    "tokens": N_("Tokens"),
    "soldiers": N_("Soldiers"),
    "buildings": N_("Buildings"),
    "vp": N_("VP"),
    "strength": N_("Strength"),
    "lose_gold": N_("Gold lost"),
    "lose_wood": N_("Wood lost"),
    "lose_stone": N_("Stone lost"),
    "lose_goods": N_("Chosen goods lost"),
    "lose_buildings": N_("Buildings lost"),
    "lose_vp": N_("VP lost"),
    "gain_gold": N_("Gold won"),
    "gain_wood": N_("Wood won"),
    "gain_stone": N_("Stone won"),
    "gain_goods": N_("Chosen goods won"),
    "gain_vp": N_("VP won"),
    "amount": N_("Amount"),
    "behind": N_("VP when behind"),
    "blessing": N_("VP for the blessing"),
    "bonus": N_("Extra strength"),
    "fewer": N_("Fewer with a token"),
    "fourth_year": N_("Gold in year IV"),
    "high": N_("High value"),
    "last": N_("VP when last"),
    "least": N_("Lowest roll"),
    "less": N_("Less"),
    "low": N_("Low value"),
    "low_goods": N_("Goods at rank 5"),
    "low_tokens": N_("Tokens at rank 5"),
    "more": N_("More"),
    "penalty": N_("VP lost"),
    "rank": N_("Rank"),
    "total": N_("Highest total"),
}


def card_editor(one: Card, nudge: Callable[[str, int], object]) -> list[ft.Control]:
    """The card with its present numbers, and a stepper for each. `nudge` gets a number's name and ±1."""
    lines = [
        number_line(_(AMOUNT_NAMES[name]), amount, partial(nudge, name), most=LARGEST_AMOUNT)
        for name, amount in one.amounts.items()
    ]
    return [card_face(one), *lines]
