"""What a file of old plays would bring, with its new names to match, before anything is stored."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion._i18n import _, ngettext
from companion._storage.exchange import Preview, date_of
from companion._ui.data.trouble import glance
from companion._ui.history.parts import figures, first_few
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, glow, row, wrapped
from companion._ui.widgets.buttons import TARGET, Action, button, glyph, tappable
from companion._ui.widgets.choices import chip
from companion._ui.widgets.components import part
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.panels import bar, crimson_hall, titled_card
from companion._ui.widgets.words import clipped, faint, live, shortened, spoken, text, title

_MOST_CANDIDATES = 8
_MOST_LINES = 200


@dataclass
class _Asking:
    """The name whose candidates are shown, and what is typed to narrow them."""

    name: str = ""
    search: str = ""


def progress_view(words: str, share: float, cancel: Action | None) -> ft.View:
    """`share` is from 0 to 1."""
    lines = [
        row([art.icon("crown", 56)], centred=True),
        live(title(words, 22, theme.CREAM, centred=True)),
        bar([(share, theme.BRASS), (1 - share, theme.BANNER)], 12),
    ]
    return form(_("Old plays"), cancel, [crimson_hall(column(lines, 12), festive=False)])


def preview_view(window: Window, preview: Preview, store: Action, cancel: Action) -> ft.View:
    news = preview.new
    first = [_hall(preview), _who_is_who(window, preview)] if preview.strangers else [_hall(preview)]
    lists = (
        (_("Left out"), ft.Icons.BLOCK, preview.incoming.left_out),
        (_("Good to know"), ft.Icons.INFO_OUTLINE, preview.remarks),
    )
    second = [
        titled_card(heading, glyph(icon, theme.GOLD), [first_few(lines[:_MOST_LINES], _reason, 4)])
        for heading, icon, lines in lists
        if lines
    ]
    if latest := sorted(news, key=lambda game: game.started, reverse=True)[:3]:
        cards = [glance(game, when=date_of(game)) for game in latest]
        second.append(titled_card(_("The latest"), art.icon("crown", 26), cards))
    label = ngettext("Import {n} play", "Import {n} plays", len(news))
    keys = [button(_("Cancel"), cancel, expand=2), button(label, store, main=True, expand=4)]
    foot = row(keys, 8) if news else button(_("Nothing new"), cancel, main=True)
    return form(_("Old plays"), cancel, [*first, *second], [foot], split=len(first))


def _hall(preview: Preview) -> ft.Control:
    counts = {
        _("New"): len(preview.new),
        _("Here already"): len(preview.here_already),
        _("Left out"): len(preview.incoming.left_out),
    }
    content = [
        title(preview.incoming.title, 24, theme.CREAM, centred=True),
        text("\n".join(preview.found), 13, theme.CREAM, centred=True),
        figures(counts),
    ]
    return crimson_hall(column(content, 6), festive=bool(preview.new))


@part
def _who_is_who(window: Window, preview: Preview) -> ft.Control:
    asking = ft.use_memo(_Asking, [])
    names = first_few([*preview.strangers][:_MOST_LINES], partial(_stranger, window, preview, asking), 8)
    hint = faint(_("These names are new here. Tap one if you know that player by another name."))
    return titled_card(_("Who is who?"), art.icon("envoy", 26), [hint, names])


def _stranger(window: Window, preview: Preview, asking: _Asking, name: str) -> ft.Control:
    player, asked = preview.names.get(name, name), asking.name == name

    def toggle() -> None:
        asking.name, asking.search = "" if asked else name, ""

    def match(one: str) -> None:
        preview.match(name, one)
        asking.name = ""

    plays = ngettext("{n} play", "{n} plays", preview.strangers[name])
    becomes = _("New player") if player == name else _("is {name}", name=shortened(player, 18))
    face = [
        column([clipped(title(name, 18)), faint(plays, 12)], 0, expand=True, tight=True),
        faint(becomes, 14) if player == name else title(becomes, 17, theme.ACCENT),
        glyph(ft.Icons.EXPAND_LESS if asked else ft.Icons.EXPAND_MORE, theme.FAINT),
    ]
    lines: list[ft.Control] = [
        tappable(f"{name}, {plays}: {becomes}", row(face, 6), window.redrawing(toggle), height=TARGET + 4)
    ]
    if asked:
        everyone = preview.candidates(name)
        if len(everyone) > _MOST_CANDIDATES:
            look_for = window.redrawing(partial(setattr, asking, "search"))
            lines.append(text_field(_("Find a player"), asking.search, look_for))
        found = [one for one in everyone if asking.search.strip().casefold() in one.casefold()]
        choices = {name: _("New player")} | {one: shortened(one, 24) for one in found[:_MOST_CANDIDATES]}
        keys = [
            chip(label, window.redrawing(partial(match, one)), chosen=one == player)
            for one, label in choices.items()
        ]
        lines.append(wrapped(keys, 6))
    padding = ft.Padding(10, 0, 6, 10 if asked else 0)
    return card(column(lines, 6), *glow(player != name and not asked), padding=padding)


def _reason(line: str) -> ft.Control:
    """A line of the report, which names a play before its colon."""
    play, colon, why = line.partition("): ")
    if not colon:
        return text(line, 14)
    return spoken(line, column([clipped(title(f"{play})", 15), 2), faint(why, 14)], 1))
