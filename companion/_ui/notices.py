"""Messages that lie over the news: a refusal with its rule one tap further, and a save that failed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine.cards import Card
from companion._i18n import _
from companion._ui import theme
from companion._ui.data.alerts import save_alerts
from companion._ui.sitting import Notice, Sitting
from companion._ui.widgets import TARGET, card, column, icon_button, row, tappable, text, title


def notices(sitting: Sitting, open_sheet: Callable[[str], None]) -> list[ft.Control]:
    shown = save_alerts(sitting.keeper)
    if sitting.notice:
        shown.append(_notice(sitting, sitting.notice, open_sheet))
    return [column(shown, left=6, right=6, bottom=4, tight=True)] if shown else []


def _notice(sitting: Sitting, notice: Notice, open_sheet: Callable[[str], None]) -> ft.Control:
    message = ft.Semantics(content=text(notice.message, 15), live_region=True, container=True, expand=True)
    lines: list[ft.Control] = [
        row([message, icon_button(_("Dismiss"), ft.Icons.CLOSE, partial(sitting.tell, None))])
    ]
    if rule := notice.rule:
        label = _("Rule: {rule}", rule=rule.name)
        arrow = ft.Icon(
            ft.Icons.EXPAND_LESS if notice.rule_shown else ft.Icons.EXPAND_MORE, color=theme.ACCENT
        )
        toggle = partial(sitting.tell, replace(notice, rule_shown=not notice.rule_shown))
        lines.append(tappable(label, row([title(label, 17, theme.ACCENT), arrow]), toggle, height=TARGET))
        if notice.rule_shown:
            lines.append(ft.Container(text(rule.text, 14), padding=ft.Padding(0, 0, 12, 10)))
    if isinstance(notice.card, Card) and notice.card.amounts:
        label, correct = _("My card says otherwise"), partial(open_sheet, notice.card.key)
        lines.append(tappable(label, row([title(label, 17, theme.ACCENT)]), correct, height=TARGET))
    shadow = ft.BoxShadow(blur_radius=10, color="#55000000")
    return card(column(lines, 0), theme.CARD, theme.ACCENT, padding=ft.Padding(12, 4, 0, 2), shadow=shadow)
