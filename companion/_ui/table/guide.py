"""What lies in the news' space for a while: Learn's next idea, a first game's tips, or a card to check."""

import flet as ft

from companion._ui.table.card_check import card_check
from companion._ui.table.layout import Layout
from companion._ui.table.ui_state import UiState
from companion._ui.widgets.basics import column


def over_the_news(ui: UiState, layout: Layout, news: ft.Control) -> ft.Control:
    """The latest news shows beneath, as far as there is room."""
    cards = [check] if (check := card_check(ui)) else []
    # A column that scrolls keeps taps from the news beneath.
    over = [column(cards, scroll=ft.ScrollMode.AUTO, left=6, right=6, top=2, bottom=2)] if cards else []
    return ft.Stack([column([news], 0), *over], fit=ft.StackFit.EXPAND, expand=True)
