"""Find the better move: the table as it stood before a mistake, to be answered with its usual keys."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import (
    Building,
    Entry,
    RerollChoice,
    Spot,
    WhichBuilding,
    WhichReroll,
    entries,
)
from companion._history import digest_of
from companion._history.review import Critique, Puzzle, Story
from companion._i18n import _
from companion._rival import Mistake, Review, consequences_of
from companion._session import allows_a_what_if
from companion._ui.history.parts import person_in, route_to_player
from companion._ui.mending.past_table import PastTable, above_question, past_bar
from companion._ui.review.making import not_there_yet, use_review
from companion._ui.review.solving import first_unsolved, note_solved, route_to_open_mistake, route_to_puzzle
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.dock import frame, in_rows, key_face, panel
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, MARGIN, Layout
from companion._ui.table.questions import question_panel
from companion._ui.table.state import TableState
from companion._ui.table.tabletop import tabletop
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import change_row
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, Action, button_face, icon_button, tappable
from companion._ui.widgets.components import part, screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, spoken, text, title

_Table = PastTable[Puzzle]
_TASK_HEIGHT, _CARD_HEIGHT, _REASON_HEIGHT = 58, 88, 66


@screen
def puzzle_screen(window: Window, live: Controller, number: str, code: str = "") -> ft.View:
    """The mistake in the entry with this number. `code` names a person whose games are gone through."""
    person, over = "" if window.guest else person_in(code), live.match.state.position.over
    # While a game is under way, its review would be advice.
    kept = use_review(window, live.game, wanted=over)
    found = kept.found if over else None
    mistake = next((one for one in found.mistakes if one.entry == int(number)), None) if found else None
    missing = not (mistake or kept.failed or (over and kept.pending))

    def go_on() -> None:
        route = _next_route(window, live, found, mistake, person) if found else None
        window.go_instead(
            route or (route_to_player(person) if person else f"/game/{live.session.id}/finale/review")
        )

    ft.use_effect(lambda: go_on() if missing else None, [window.page.route, missing])
    if not mistake:
        return form(_("Find the better move"), window.back, [] if missing else [not_there_yet(kept)])
    table = PastTable.find(window, live, Puzzle)
    if not (table and table.session.misplay.mistake == mistake and table.session.leads_to_the_present):
        table = _begin(window, live, mistake)
    puzzle = table.session
    table.ui.verdicts = _verdicts(puzzle)
    leave = icon_button(_("Back"), ft.Icons.ARROW_BACK, window.back, theme.CREAM)
    bar = past_bar(table.ui, _("Review"), leave, undo=not puzzle.better)
    if puzzle.better:
        # The province takes the room of the row of keys that its own dock does not need.
        keys = 0 if isinstance(puzzle.question, WhichBuilding) else KEY_ROW + GAP
        extra = _CARD_HEIGHT + _REASON_HEIGHT + 2 * GAP - keys
        return tabletop(table.ui, bar, partial(_comparison, table, puzzle.better, go_on), extra=extra)
    return tabletop(table.ui, bar, partial(_task, table), extra=_TASK_HEIGHT + MARGIN)


def _begin(window: Window, live: Controller, mistake: Mistake) -> _Table:
    table = PastTable.open(window, live, Puzzle(live.session, live.actor, mistake))
    table.ui.leads_to_mending = False
    table.session.on_solved = partial(note_solved, window, live.session.id, mistake)
    return table


def _next_route(
    window: Window, live: Controller, found: Review, now: Mistake | None, person: str
) -> str | None:
    """The next open mistake of this game, and for a `person` then those of their earlier games."""
    game_id = live.session.id
    if not person:
        mistakes = Story(live.match, found).mistakes
    elif own := digest_of(live.game.stored()).result_of(person):
        mistakes = Critique(found, own.seat).mistakes
    else:
        mistakes = []
    if now in mistakes:
        mistakes = mistakes[mistakes.index(now) + 1 :]
    elif not person:
        return None
    if mistake := first_unsolved(window, game_id, mistakes):
        return route_to_puzzle(game_id, mistake.entry, person)
    return route_to_open_mistake(window, person, game_id) if person else None


def _verdicts(puzzle: Puzzle) -> dict[Spot | Building, bool]:
    """Where on the stage the played move lies (False), and the better one (True)."""
    misplay = puzzle.misplay
    marks = {misplay.target(misplay.played): False, misplay.target(puzzle.better): True}
    return {target: is_better for target, is_better in marks.items() if target is not None}


def _task(table: _Table, ui: TableState, layout: Layout) -> ft.Control:
    """The played move above its question."""
    puzzle, controller = table.session, ui.controller
    played = f"{puzzle.misplay.sentence}."
    lines = column(
        [clipped(text(played, 13), 2), title(_("Find the better move"), 16, theme.ACCENT)], 0, tight=True
    )
    words = spoken(f"{played} {_('Find the better move')}", lines, expand=True)
    label = _("Show the answer")
    face = key_face([clipped(text(label, 13, centred=True), 2)], available=True)
    reveal = key(controller, label, face, puzzle.reveal, width=80, height=TARGET)
    question = puzzle.question
    keys = (
        _rerolls(table, question, layout)
        if isinstance(question, WhichReroll)
        else question_panel(controller, question, layout)
    )
    return above_question(capped(row([words, reveal], height=_TASK_HEIGHT - 2), 1), keys)


def _rerolls(table: _Table, question: WhichReroll, layout: Layout) -> ft.Control:
    """Keys for the choice of a reroll. Unlike the table's own, they do not go on to ask for the new dice."""
    controller = table.ui.controller

    def decide(choice: RerollChoice) -> None:
        controller.explain(table.session.weigh(choice))

    def choice_key(one: RerollChoice) -> ft.Control:
        label = _("{card}: reroll {dice}", card=one.card.name, dice=one.thrown.in_words())
        lines = [clipped(text(one.card.name, 13)), row(art.dice(one.thrown, one.seat, 20), 1, centred=True)]
        return key(controller, label, key_face(lines, available=True), partial(decide, one), expand=True)

    keys = [*map(choice_key, question.decisions())]
    return panel([frame(controller, question, in_rows(keys, len(keys), KEY_ROW, layout.keys_height))])


@part
def _comparison(table: _Table, better: Entry, go_on: Action, ui: TableState, layout: Layout) -> ft.Control:
    """Both moves side by side, with the reasons for the one that was tapped last."""
    puzzle, window = table.session, ui.window
    about_the_better, show = ft.use_state(True)
    misplay, praise = puzzle.misplay, _("Found it!") if puzzle.solved else _("Better")
    moves = [(misplay.played, _("Played: {cost}", cost=misplay.cost), False), (better, praise, True)]
    cards = [
        _move_card(puzzle, entry, caption, is_better, is_better == about_the_better, show)
        for entry, caption, is_better in moves
    ]
    said = misplay.reasons(better if about_the_better else misplay.played)
    why = ft.Semantics(content=text(said, 15 if layout.tablet else 13), container=True, live_region=True)
    ways: dict[str, Action] = {_("Next"): go_on}
    if not window.guest and allows_a_what_if(puzzle.match):
        # The dice of a reroll are still to be thrown.
        first = None if isinstance(better, entries.RollAgain) else better
        practise = partial(table.practise_from, misplay.mistake.entry - 1, first)
        ways = {_("Practise from here"): practise, **ways}
    keys = [
        key(ui.controller, label, button_face(label, main=way is go_on, side=4), way, expand=len(label) + 8)
        for label, way in ways.items()
    ]
    reason = column([why], height=_REASON_HEIGHT, scroll=ft.ScrollMode.ALWAYS)
    return panel([row(cards, GAP), reason, row(keys, GAP, height=TARGET)])


def _move_card(
    puzzle: Puzzle, entry: Entry, caption: str, is_better: bool, shown: bool, show: Callable[[bool], None]
) -> ft.Control:
    """A move, with what it brings this season and what is built with that."""
    ink, wash = (theme.GOOD, theme.GOOD_WASH) if is_better else (theme.BAD, theme.BAD_WASH)
    label = puzzle.misplay.label(entry)
    mark = ft.Icon(ft.Icons.CHECK_CIRCLE if is_better else ft.Icons.CANCEL, size=18, color=ink)
    lines = [row([mark, clipped(title(caption, 15, ink, expand=True))]), clipped(text(label, 13), 2)]
    if not isinstance(entry, entries.RollAgain):
        result = consequences_of(puzzle.match, puzzle.question, entry)
        change = result.outlay if isinstance(puzzle.question, WhichBuilding) else result.income
        counts = [change_row(change, 14)] if change and result.certain else []
        lines.append(row([*counts, *(art.card(one, 24) for one in result.built)], 4))
    face = card(column(lines, 1), wash, ink if shown else theme.LINE, padding=ft.Padding(6, 3, 4, 0))
    return tappable(f"{caption} ({label})", face, partial(show, is_better), height=_CARD_HEIGHT, expand=True)
