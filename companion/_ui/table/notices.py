"""Messages that lie over the table: a refusal with its rule one tap further, and a save that failed."""

from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion._engine import Advisor, Card, Place
from companion._i18n import _
from companion._ui.data.alerts import save_alerts
from companion._ui.shell.controller import Notice
from companion._ui.table.sheets.cards import CardNumbersSheet
from companion._ui.table.sheets.overruling import OverruleSheet
from companion._ui.table.state import TableState
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button, tappable
from companion._ui.widgets.words import clipped, text, title

_FITS = 160
"""So many characters find room above the dock of a small phone."""


def alerts(ui: TableState, **place: Any) -> list[ft.Control]:
    """What stays until it is settled: a save that failed, and news of a shared table's seats."""
    shown = save_alerts(ui.controller.session.autosave, guest=ui.controller.guest)
    if news := ui.window.news():
        shown.append(_card([_message(news, ui.window.dismiss_news)]))
    return [column(shown, tight=True, **place)] if shown else []


def notice(ui: TableState, **place: Any) -> list[ft.Control]:
    """The controller's notice, if it has one."""
    if not (shown := ui.controller.notice):
        return []
    if shown.rule_shown or (not shown.rule and shown.card) or len(shown.message) > _FITS:
        # Only these can outgrow the room. A column that scrolls keeps taps from all that lies beneath.
        place |= {"top": 0, "scroll": ft.ScrollMode.AUTO, "alignment": ft.MainAxisAlignment.END}
    return [column([_notice(ui, shown)], tight=True, **place)]


def _notice(ui: TableState, notice: Notice) -> ft.Control:
    controller, rule, about = ui.controller, notice.rule, notice.card
    lines = [_message(notice.message, partial(controller.tell, None))]
    can_i = []
    if isinstance(about, Advisor) and not controller.session.in_the_past and ui.window.may_open("can-i"):
        can_i = [_link(_("Can I?"), ft.Icons.CASINO, partial(ui.leave_for, "can-i"), expand=not rule)]
    if rule:
        arrow = ft.Icons.EXPAND_LESS if notice.rule_shown else ft.Icons.EXPAND_MORE
        toggle = partial(controller.tell, replace(notice, rule_shown=not notice.rule_shown))
        links = [_link(_("Rule: {rule}", rule=rule.name), arrow, toggle), *can_i]
        if notice.refused and ui.leads_to_mending and controller.match.may_overrule(notice.refused):
            sheet = OverruleSheet(notice.refused, guessed=isinstance(notice.refused, Place))
            links.append(_link(_("Overrule"), ft.Icons.GAVEL, partial(ui.open, sheet), expand=False))
        if notice.overrule and not controller.guest:
            links.append(
                _link(_("Overrule"), ft.Icons.GAVEL, controller.keypad.guarded(notice.overrule), expand=False)
            )
        lines.append(row(links, 0))
        if notice.rule_shown:
            lines.append(ft.Container(text(rule.text, 14), padding=ft.Padding.only(right=12)))
    ways = [] if rule else can_i
    if rule and notice.rule_shown:
        ways.append(_link(_("The full rule"), ft.Icons.MENU_BOOK, partial(ui.open_rule, rule)))
    if about and about is not rule and (notice.rule_shown or not rule):
        label = about.name if rule else _("The full rule")
        ways.append(_link(label, ft.Icons.MENU_BOOK, partial(ui.open_rule, about)))
    # A refusal over a cost that we are not sure of must come with its remedy.
    if isinstance(about, Card) and about.amounts and ui.owns_the_game and (about.doubtful or not rule):
        ways.append(
            _link(_("My card says otherwise"), ft.Icons.EDIT, partial(ui.open, CardNumbersSheet(about)))
        )
    lines += [row(ways[i : i + 2], 0) for i in range(0, len(ways), 2)]
    return _card(lines)


def _message(words: str, dismiss: Action) -> ft.Control:
    message = ft.Semantics(
        content=text(words, 15, margin=ft.Margin.symmetric(vertical=3)),
        live_region=True,
        container=True,
        expand=True,
    )
    return row([message, icon_button(_("Dismiss"), ft.Icons.CLOSE, dismiss)])


def _card(lines: list[ft.Control]) -> ft.Control:
    return card(column(lines, 0), theme.CARD, theme.ACCENT, padding=ft.Padding.only(left=12))


def _link(label: str, icon: ft.IconData, action: Action, *, expand: bool = True) -> ft.Control:
    words = clipped(title(label, 15, theme.ACCENT, expand=expand), 2)
    face = row([ft.Icon(icon, color=theme.ACCENT, size=20), words], 3)
    return tappable(label, face, action, height=TARGET, expand=expand, padding=ft.Padding.only(right=10))
