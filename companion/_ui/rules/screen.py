"""The rules reference: a search field over chapters to browse, and the lists that they open."""

import asyncio
import sys
from functools import partial

import flet as ft

from companion._i18n import N_, _, language
from companion._rulebook import NOTHING_FITS, Chapter, Hit, Rulebook, prepare_search
from companion._ui.rules.article import (
    ICONS,
    article_line,
    article_page,
    best_hit,
    can_i_tile,
    heading,
    related_screens,
)
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import icon_button, tile
from companion._ui.widgets.components import Signal, memo, part, screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.words import faint, text

_MORE_HITS = 3
_RULINGS = "our-rulings"
_OUR_RULINGS = N_("Our rulings")
_CHAPTERS = {"chapter-" + chapter.name.lower().replace("_", "-"): chapter for chapter in Chapter}


class _Query:
    """The question in the search field. It has its own signal, so that a key redraws only the results."""

    def __init__(self) -> None:
        self.question = ""
        self.hits: list[Hit] = []
        self.cleared = 0
        self.signal = Signal()

    def ask(self, question: str) -> None:
        self.question = question
        self.signal.send()

    def clear(self) -> None:
        self.cleared += 1
        self.ask("")


def _rulebook(window: Window) -> Rulebook:
    if window.controller:
        asked = window.controller.asked
        return Rulebook.at(window.controller.match.state, asked.seat if asked else None)
    return Rulebook.between_games(window.settings.edition, window.settings.corrections)


@screen
def rules_screen(window: Window, address: str = "") -> ft.View:
    book, search = _rulebook(window), window.state.of(_Query)

    def search_anew() -> None:
        search.clear()
        window.go("rules")

    def leave() -> None:
        search.clear()
        window.back()

    if article := book.articles.get(address) or book.articles.get(f"rule-{address}"):
        found = next((hit.line for hit in search.hits if hit.article.address == article.address), "")
        name, body = _(article.chapter.value), article_page(window, book, article, found)
        body.append(tile(_("Search the rules"), ft.Icons.SEARCH, search_anew))
    elif chapter := _CHAPTERS.get(address):
        name, body = _(chapter.value), [article_line(window, one) for one in book.chapter(chapter)]
    elif address == _RULINGS:
        name = _(_OUR_RULINGS)
        body = [faint(_("The rulebooks leave these open. This is how the app plays them."), 15)]
        body += [article_line(window, one, one.marked(one.ours), lines=6) for one in book.rulings()]
    else:
        lost = [faint(_("The reference has no such entry."), 15)] if address else []
        body = [*lost, _search_bar(search, search.signal), _results(window, search, search.signal)]
        return form(_("Rules"), leave, body)
    # Without a key of its own, an article would open as far down as the last one was scrolled.
    return form(name, window.back, body, key=address)


@part
def _search_bar(search: _Query, _signal: Signal) -> ft.Control:
    clear = icon_button(_("Clear the question"), ft.Icons.CLOSE, search.clear if search.question else None)
    return row([ft.Container(_field(search, search.cleared), expand=True), clear], 0)


@memo
def _field(search: _Query, cleared: int) -> ft.Control:
    """Not redrawn while the user types: a value that came back late would swallow the keys typed since."""
    return text_field(
        _("Ask a question"),
        search.question,
        search.ask,
        key=f"question-{cleared}",
        hint_text=_("Does the Crane work on the Embassy?"),
        prefix_icon=ft.Icons.SEARCH,
    )


@part
def _results(window: Window, search: _Query, _signal: Signal) -> ft.Control:
    book = _rulebook(window)

    async def prepare() -> None:
        # Send the screen first, and build the index while the user reaches for the field.
        await asyncio.sleep(0.2)
        if sys.platform == "emscripten":
            prepare_search(language())  # The offline site has no threads.
        else:
            await asyncio.to_thread(prepare_search, language())

    ft.use_effect(prepare, [])
    search.hits = book.search(search.question) if search.question.strip() else []
    if not search.question.strip():
        return column(_contents(window, book), 6)
    if search.hits:
        best, *others = search.hits
        screens = [can_i_tile(window, best.hand)] if best.hand else related_screens(window, best.article)
        more = [article_line(window, hit.article, hit.line) for hit in others[:_MORE_HITS]]
        also = [column([heading(_("See also")), *more], 6)] if more else []
        return column([best_hit(window, best), *screens, *also], 10)
    nothing = text(_(NOTHING_FITS), 15)
    return column([card(nothing, padding=12), *_contents(window, book)], 6)


def _contents(window: Window, book: Rulebook) -> list[ft.Control]:
    def way(label: str, icon: ft.IconData, path: str) -> ft.Control:
        return tile(label, icon, partial(window.go, path))

    chapters = [way(_(one.value), ICONS[one], f"rules/{place}") for place, one in _CHAPTERS.items()]
    chapters += [
        way(_(_OUR_RULINGS), ft.Icons.GAVEL, f"rules/{_RULINGS}"),
        way(_("Legend"), ft.Icons.INFO_OUTLINE, "legend"),
    ]
    in_force = [article_line(window, one, lines=1) for one in book.in_force()]
    now = [heading(_("In this game")), *in_force, heading(_("All rules"))] if in_force else []
    return [can_i_tile(window), *now, *grid(chapters, 2)]
