"""An article of the rules reference: as a page, as the answer to a question, and as a line in a list."""

from functools import partial

import flet as ft

from companion._engine import Advisor, Building, Enemy, rules
from companion._i18n import _
from companion._referee import AskedDice
from companion._rulebook import Article, Chapter, Hit, Rulebook
from companion._ui.can_i.screen import open_can_i
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, tappable, tile
from companion._ui.widgets.words import clipped, faint, text, title

ICONS = {
    Chapter.YEAR: ft.Icons.CALENDAR_MONTH,
    Chapter.COURT: ft.Icons.CASINO,
    Chapter.PROVINCE: ft.Icons.CONSTRUCTION,
    Chapter.WINTER: ft.Icons.SHIELD,
    Chapter.ADVISORS: ft.Icons.GROUPS,
    Chapter.BUILDINGS: ft.Icons.CASTLE,
    Chapter.ENEMIES: ft.Icons.LOCAL_FIRE_DEPARTMENT,
    Chapter.MODULES: ft.Icons.EXTENSION,
    Chapter.MORE_BUILDINGS: ft.Icons.FORT,
    Chapter.GOVERNORS: ft.Icons.PERSON,
    Chapter.DESTINY: ft.Icons.STYLE,
    Chapter.TILES: ft.Icons.GRID_VIEW,
    Chapter.SCENARIOS: ft.Icons.MAP,
    Chapter.APP: ft.Icons.SMARTPHONE,
}
_LONG_LINE = 110
_ON_PLACING = ("rule-placing", "rule-tokens", "rule-white-dice", "topic-combining", "topic-taken")
_PICTURES = {
    "rule-tokens": "counts/tokens",
    "rule-kings-aid": "counts/crown",
    "rule-kings-reward": "counts/crown",
    "rule-battle": "counts/strength",
    "topic-soldiers": "counts/soldiers",
    "rule-envoy": "counts/envoy",
    "rule-destruction": "counts/ruin",
    "topic-goods": "counts/good",
    "topic-peek": "counts/peek",
    "topic-score-track": "counts/vp",
    **{f"topic-{season}": f"seasons/{season}" for season in ("spring", "summer", "autumn", "winter")},
}


def _picture(article: Article, size: float) -> ft.Control:
    rule = article.rule
    if isinstance(rule, Advisor):
        return art.advisor(rule, size)
    if isinstance(rule, Building):
        return art.card(rule, size)
    if isinstance(rule, Enemy):
        return art.picture(f"enemies/{rule.id}", size)
    if article.chapter is Chapter.ENEMIES and "year" not in article.address:
        return art.picture(article.address.replace("-", "/"), size)
    if article.address == "rule-white-dice":
        return art.die(art.WHITE, 5, size)
    if article.address in _PICTURES:
        return art.picture(_PICTURES[article.address], size)
    return ft.Icon(ICONS[article.chapter], color=theme.ACCENT, size=size)


def heading(words: str) -> ft.Control:
    return ft.Semantics(content=title(words, 16, theme.ACCENT), header=True)


def _opens(window: Window, article: Article, words: str, face: ft.Control) -> ft.Control:
    return tappable(f"{article.title}: {words}", face, partial(window.go, f"rules/{article.address}"))


def article_line(window: Window, article: Article, words: str = "", *, lines: int = 2) -> ft.Control:
    """A line that opens the article. It quotes `words`, or else the article's short answer."""
    words = words or article.answer
    content = [
        ft.Container(_picture(article, 32), height=TARGET - 10, alignment=ft.Alignment.CENTER),
        column([title(article.title, 17), clipped(faint(words), lines)], 1, expand=True),
    ]
    return _opens(window, article, words, card(row(content, 10), padding=ft.Padding(10, 5, 10, 6)))


def best_hit(window: Window, hit: Hit) -> ft.Control:
    """The entry's best line and where the rulebook has it. If that is the answer, it is large and in gold."""
    article = hit.article
    name = title(article.title, 17, theme.ACCENT, expand=True)
    content: list[ft.Control] = [
        row([_picture(article, 34), name, ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.FAINT)], 10),
        title(hit.line, 23 if len(hit.line) < _LONG_LINE else 19) if hit.answers else text(hit.line, 16),
        *(text(note, 14) for note in hit.notes),
    ]
    # A ruling of ours is what no rulebook proves.
    if article.sources and hit.line != article.marked(article.ours):
        book = ft.Icon(ft.Icons.MENU_BOOK, color=theme.ACCENT, size=18)
        content += [
            ft.Container(height=1, bgcolor=theme.GOLD if hit.answers else theme.LINE),
            row([book, text(article.sources[0], 13, expand=True)], 8),
        ]
    colours = (theme.GLOW, theme.GOLD) if hit.answers else (theme.CARD, theme.LINE)
    face = card(column(content, 8), *colours, padding=ft.Padding(14, 10, 12, 12))
    return _opens(window, article, " ".join((hit.line, *hit.notes, *article.sources[:1])), face)


def can_i_tile(window: Window, hand: AskedDice | None = None) -> ft.Control:
    note = _("See these dice on the court") if hand else _("Which advisors your dice can reach")
    return tile(_("Can I?"), ft.Icons.CASINO, partial(open_can_i, window, hand), note)


def related_screens(window: Window, article: Article) -> list[ft.Control]:
    """Links to "Can I?", to the lesson or to a game against rivals, for the articles on those matters."""
    if article.address in _ON_PLACING:
        return [can_i_tile(window)]
    if window.guest or article.rule not in (rules.YEAR, rules.RIVAL):
        return []
    if article.rule is rules.RIVAL:
        practise = partial(window.page.navigate, "/practice")
        return [tile(_("Practice"), art.RIVAL, practise, _("A whole game against rivals, with no board"))]
    learn = partial(window.page.navigate, "/learn")
    return [tile(_("Learn"), ft.Icons.SCHOOL, learn, _("Play one guided year, with no board"))]


def article_page(window: Window, book: Rulebook, article: Article, found: str = "") -> list[ft.Control]:
    """`found` is the line that the search has led to. If it is a point, it stands out."""
    name = ft.Semantics(content=title(article.title, 26), header=True, expand=True)
    page: list[ft.Control] = [
        row([_picture(article, 52), name], 12),
        card(text(article.answer, 18), theme.GLOW, theme.GOLD, padding=12),
        *related_screens(window, article),
        *(_point(one, found=one == found) for one in article.points),
    ]
    for words, lines in article.parts():
        small = lines[0] in article.sources
        shown = [faint(line) if small else text(line, 15) for line in lines]
        page.append(card(column([heading(words), *shown], 3), padding=ft.Padding(12, 8, 12, 10)))
    if related := book.related(article):
        page.append(column([heading(_("See also")), *(article_line(window, one) for one in related)], 6))
    return page


def _point(words: str, *, found: bool) -> ft.Control:
    dot = ft.Container(width=6, height=6, bgcolor=theme.GOLD, border_radius=3, margin=ft.Margin(4, 7, 0, 0))
    line = text(words, 16, expand=True, weight=ft.FontWeight.BOLD if found else None)
    return row([dot, line], 10, vertical_alignment=ft.CrossAxisAlignment.START)
