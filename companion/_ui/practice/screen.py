"""The practice screen: the rivals and the box for a new game, the player's record, and earlier games."""

from contextlib import suppress
from functools import partial

import flet as ft

from companion._engine import CHARACTERS, LEVELS, level_name, person_of
from companion._history import Digest, PracticeRecord, practice_record, read_archive
from companion._i18n import _, ngettext
from companion._setup import CHARACTER_NAMES, PracticeLineup
from companion._storage import Unreadable
from companion._ui.history.games import past_game
from companion._ui.history.parts import first_few
from companion._ui.history.undoing import undo_bar
from companion._ui.setup.board import start_game
from companion._ui.setup.box import box_choices, corrected_cards
from companion._ui.setup.dealing import deal_view, dealing_of
from companion._ui.setup.players import font_note
from companion._ui.setup.steps import box_step
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.boxes import CENTRE, column, grid, row
from companion._ui.widgets.buttons import button
from companion._ui.widgets.characters import (
    aims,
    level_keys,
    plan_in_words,
    plan_of,
    portrait,
    title_of,
)
from companion._ui.widgets.choices import choice, tick_mark
from companion._ui.widgets.components import keyed, screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.game_card import game_card
from companion._ui.widgets.panels import section, titled_card
from companion._ui.widgets.words import clipped, faint, muted, spoken, title, warned


def practice_screen(window: Window, step: str = "", item: str = "") -> ft.Control:
    if not (lineup := window.state.get(PracticeLineup)):
        # Without its line-up, an address for the deal is left over from a game that has begun.
        lineup = window.state.put(PracticeLineup(window.settings), section="practice")
    elif step == "deal" and lineup.choices.needs_a_deal and not lineup.problem():
        return _deal_screen(window, lineup)
    return box_step(window, lineup.choices, step, item) or _choices_screen(window, lineup)


@screen
def _choices_screen(window: Window, lineup: PracticeLineup) -> ft.View:
    problem, complain = ft.use_state("")
    games = read_archive(window.games).practice

    def rename(typed: str) -> None:
        lineup.rename(typed)
        if problem:
            complain(lineup.problem() or "")

    def begin() -> None:
        if found := lineup.problem():
            complain(found)
        elif lineup.choices.needs_a_deal:
            window.page.navigate("/practice/deal")
        else:
            start_game(window, lineup)

    choices = [
        *_open_game(window, games),
        *_rivals(window, lineup),
        level_keys(_("Rivals"), lineup.level, window.redrawing(lineup.set_level)),
        keyed("name", column([text_field(_("Name"), lineup.person.typed, rename)])),
        *font_note(lineup.person),
    ]
    more = [
        *corrected_cards(window, lineup.choices),
        keyed("box", box_choices(window, lineup.choices)),
        *_record(practice_record(games, person_of(lineup.person.name))),
    ]
    if games:
        more.append(section(_("Practice games"), first_few(games, past_game, 3, _("Show older games"))))
    more.append(faint(_("This app is a companion to the box. Practise here, and play at a table.")))
    foot = [*undo_bar(window), *warned(problem), button(_("Start the game"), begin, main=True)]
    return form(
        _("Practice"), partial(window.page.navigate, "/"), [*choices, *more], foot, split=len(choices)
    )


@screen
def _deal_screen(window: Window, lineup: PracticeLineup) -> ft.View:
    dealing = dealing_of(window, lineup)
    if dealing.deal is None:
        dealing.shuffle(lineup.seed)
    return deal_view(
        window, dealing, partial(window.page.navigate, "/practice"), partial(start_game, window, lineup)
    )


def _open_game(window: Window, games: list[Digest]) -> list[ft.Control]:
    """A card to continue the latest unfinished game that is not a what-if."""
    with suppress(Unreadable):
        for game in games:
            if not (game.over or game.what_if):
                return [game_card(window, window.games.read(game.id), _("Continue"))]
    return []


def _rivals(window: Window, lineup: PracticeLineup) -> list[ft.Control]:
    top = ft.Container(section(_("Your rivals"), hint=_("Tap to choose one to four.")), expand=True)
    draw = button(_("Draw anew"), window.redrawing(lineup.draw_characters), leading=art.die(art.WHITE, 5, 24))
    return [row([top, draw]), column(grid([_character(window, lineup, one) for one in CHARACTERS], 2), 6)]


def _character(window: Window, lineup: PracticeLineup, character: str) -> ft.Control:
    chosen = character in lineup.characters
    lines = [
        portrait(character, 80),
        clipped(title(f"{CHARACTER_NAMES[character]}, {title_of(character)}", 16)),
        column(aims(plan_of(character), 12), 0, centred=True, height=38),
    ]
    corner = ft.Container(tick_mark(chosen), left=0, top=0)
    face = ft.Stack([muted(column(lines, 2, centred=True), not chosen), corner], alignment=CENTRE)
    toggle = window.redrawing(partial(lineup.toggle_character, character))
    return choice(f"{CHARACTER_NAMES[character]}. {plan_in_words(character)}", face, toggle, chosen=chosen)


def _record(record: PracticeRecord) -> list[ft.Control]:
    """A table of how often the player has beaten each character at each level."""
    if not record.games:
        return []

    def cells(first: ft.Control, others: list[ft.Control]) -> ft.Control:
        figures = [ft.Container(one, width=66, alignment=CENTRE) for one in others]
        return row([ft.Container(first, expand=True), *figures], 0)

    def line(character: str) -> ft.Control:
        figures = {
            level: _("{n} of {all}", n=record.beaten[character, level], all=met)
            for level in LEVELS
            if (met := record.met[character, level])
        }
        who = row([portrait(character, 32), clipped(title(CHARACTER_NAMES[character], 16, expand=True))], 6)
        face = cells(who, [title(figures.get(level, "–"), 16) for level in LEVELS])
        said = ", ".join(f"{level_name(level)} {figure}" for level, figure in figures.items())
        return spoken(f"{CHARACTER_NAMES[character]}: {said or _('Nothing yet.')}", face)

    won = ngettext("Won {wins} of {n} game.", "Won {wins} of {n} games.", record.games, wins=record.wins)
    levels = cells(ft.Container(), [faint(level_name(level)) for level in LEVELS])
    basis = f"{won} {_('Here is how often you finished ahead of each rival.')}"
    return [titled_card(_("Your record"), "counts/crown", [levels, *map(line, CHARACTERS)], basis)]
