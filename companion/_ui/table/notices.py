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
from companion._ui.widgets.words import clipped, live, text, title

_FITS = 160
"""So many characters find room above the dock of a small phone."""


def alerts(ui: TableState, **place: Any) -> list[ft.Control]:
    """What stays until it is settled: a save that failed, and news of a shared table's seats."""
    shown = save_alerts(ui.controller.session.autosave, guest=ui.controller.actor.guest)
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
    """The message, a row with its rule, the rule's text if that was unfolded, and any further links."""
    lines, links = [_message(notice.message, partial(ui.controller.tell, None))], _card_links(ui, notice)
    if rule := notice.rule:
        arrow = ft.Icons.EXPAND_LESS if notice.rule_shown else ft.Icons.EXPAND_MORE
        toggle = partial(ui.controller.tell, replace(notice, rule_shown=not notice.rule_shown))
        unfold = _link(_("Rule: {rule}", rule=rule.name), arrow, toggle)
        lines.append(row([unfold, *_can_i_link(ui, notice), *_overrule_link(ui, notice)], 0))
        if notice.rule_shown:
            lines.append(ft.Container(text(rule.text, 14), padding=ft.Padding.only(right=12)))
            links.insert(0, _link(_("The full rule"), ft.Icons.MENU_BOOK, partial(ui.open_rule, rule)))
    else:
        links = [*_can_i_link(ui, notice), *links]
    return _card([*lines, *(row(links[i : i + 2], 0) for i in range(0, len(links), 2))])


def _can_i_link(ui: TableState, notice: Notice) -> list[ft.Control]:
    if not isinstance(notice.card, Advisor) or ui.controller.session.in_the_past:
        return []
    link = _link(_("Can I?"), ft.Icons.CASINO, partial(ui.leave_for, "can-i"), expand=not notice.rule)
    return [link] if ui.window.may_open("can-i") else []


def _overrule_link(ui: TableState, notice: Notice) -> list[ft.Control]:
    controller, refused = ui.controller, notice.refused
    if refused and ui.leads_to_mending and controller.match.may_overrule(refused):
        action: Action = partial(ui.open, OverruleSheet(refused, guessed=isinstance(refused, Place)))
    elif notice.overrule and not controller.actor.guest:
        action = controller.keypad.guarded(notice.overrule)
    else:
        return []
    return [_link(_("Overrule"), ft.Icons.GAVEL, action, expand=False)]


def _card_links(ui: TableState, notice: Notice) -> list[ft.Control]:
    """Links to the article on the notice's card, and to the sheet that corrects its numbers."""
    about, rule, links = notice.card, notice.rule, []
    if about and about is not rule and (notice.rule_shown or not rule):
        label = about.name if rule else _("The full rule")
        links.append(_link(label, ft.Icons.MENU_BOOK, partial(ui.open_rule, about)))
    # A refusal over a cost that we are not sure of must come with its remedy.
    if isinstance(about, Card) and about.amounts and ui.owns_the_game and (about.doubtful or not rule):
        correct = partial(ui.open, CardNumbersSheet(about))
        links.append(_link(_("My card says otherwise"), ft.Icons.EDIT, correct))
    return links


def _message(words: str, dismiss: Action) -> ft.Control:
    message = live(text(words, 15, margin=ft.Margin.symmetric(vertical=3)), expand=True)
    return row([message, icon_button(_("Dismiss"), ft.Icons.CLOSE, dismiss)])


def _card(lines: list[ft.Control]) -> ft.Control:
    return card(column(lines, 0), theme.CARD, theme.ACCENT, padding=ft.Padding.only(left=12))


def _link(label: str, icon: ft.IconData, action: Action, *, expand: bool = True) -> ft.Control:
    words = clipped(title(label, 15, theme.ACCENT, expand=expand), 2)
    face = row([ft.Icon(icon, color=theme.ACCENT, size=20), words], 3)
    return tappable(label, face, action, height=TARGET, expand=expand, padding=ft.Padding.only(right=10))
