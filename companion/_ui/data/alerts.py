"""The table's alerts about its game's file: a failed save, a clash with another window, or a repair."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion._i18n import _, ngettext
from companion._session import Autosave
from companion._storage import FLUSHER, Repair
from companion._ui.data.files import offer_record
from companion._ui.mending.outcome import side_effects
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, row
from companion._ui.widgets.buttons import icon_button
from companion._ui.widgets.components import part
from companion._ui.widgets.words import live, text


def save_alerts(autosave: Autosave | None, *, guest: bool) -> list[ft.Control]:
    """The alerts that are due. A guest sees only a failed save, and without its buttons."""
    if autosave is None:
        return []
    alerts = [_not_saved(autosave, autosave.unsaved, guest=guest)] if autosave.unsaved else []
    if guest:
        return alerts
    if autosave.set_apart:
        message = _(
            "Another window went on with this game. What could not be saved here is now a game of its own."
        )
        copy = partial(ft.context.page.navigate, f"/game/{autosave.set_apart}")
        alerts.append(
            _alert(message, [icon_button(_("Open that game"), ft.Icons.OPEN_IN_NEW, copy), _ok(autosave)])
        )
    elif repair := autosave.game.repair:
        alerts.append(_alert(_repaired(repair), [_ok(autosave)]))
    return alerts


@part
def _not_saved(autosave: Autosave, cause: str, *, guest: bool) -> ft.Control:
    export_failure, fail = ft.use_state("")
    page = ft.context.page

    def export() -> None:
        fail("")
        offer_record(page, autosave.game, fail)

    keys = [icon_button(_("Export this game"), ft.Icons.DOWNLOAD, export)]
    if FLUSHER.given_up:
        message = _("Not saved: {cause}. Export this game before you close the app.", cause=cause)
    else:
        message = _("Not saved: {cause}. Play on; the app keeps trying.", cause=cause)
        keys.append(icon_button(_("Retry"), ft.Icons.REFRESH, autosave.retry))
    return _alert(f"{message} {export_failure}".strip(), [] if guest else keys, theme.BAD_WASH, theme.BAD)


def _repaired(repair: Repair) -> str:
    sentences = [_("This game no longer replays as it was saved: {why}", why=repair.why)]
    if repair.lost:
        sentences.append(
            ngettext(
                'Its last entry, "{line}", has to be made again.',
                'Its last {n} entries, from "{line}" on, have to be made again.',
                len(repair.lost),
                line=repair.lost[0][:60],
            )
        )
    elif not repair.exact:
        sentences.append(_("It may not stand quite as you left it, so check the board."))
    elif repair.joined:
        sentences.append(_("It stands as you left it, but its log begins later."))
    else:
        sentences.append(_("It stands as you left it, and its log shows what that took."))
    return " ".join([*sentences, *(side_effects(repair.revision) if repair.revision else ())])


def _ok(autosave: Autosave) -> ft.Control:
    return icon_button(_("Understood"), ft.Icons.CLOSE, autosave.acknowledge)


def _alert(
    message: str, keys: Sequence[ft.Control], fill: str = theme.GLOW, rim: str = theme.GOLD
) -> ft.Control:
    words = live(text(message, 14), expand=True)
    return card(row([words, *keys], 0), fill, rim, padding=ft.Padding(10, 4, 0, 4))
