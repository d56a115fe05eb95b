"""The review: the story of the game, and for each player their habit and the mistakes to mend."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Player, WhichAdvisor, entries
from companion._history import Digest
from companion._history.review import choosing, moves, story
from companion._i18n import _
from companion._record import read_entry
from companion._rival import Mistake, Review, before_mistake
from companion._storage import SavedGame
from companion._ui.review.habits import PICTURES, advice_card
from companion._ui.review.making import not_there_yet, use_review
from companion._ui.review.solving import is_solved, open_mistakes, route_to_puzzle
from companion._ui.review.story import story_of
from companion._ui.shell.window import Window
from companion._ui.table.state import OpenPast
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, grid, row
from companion._ui.widgets.buttons import button, glyph, tappable
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import nothing_yet, titled_card
from companion._ui.widgets.words import clipped, faint, text, title

_TILE_HEIGHT = 122


@screen
def review_screen(window: Window, saved: SavedGame, game: Digest) -> ft.View:
    # A mistake that is opened again is asked again.
    window.state.pop(OpenPast)
    kept, match = use_review(window, saved), saved.match
    if not (found := kept.found):
        leaving = [faint(_("You can leave. It goes on from here when you come back."))] * kept.pending
        return form(_("Review"), window.back, [not_there_yet(kept), *leaving])
    if len(found.milestones) < 2:
        nothing = nothing_yet(_("Nothing to review"), _("The app has followed no season of this game."))
        return form(_("Review"), window.back, [nothing])
    own = window.controller and window.controller.actor.seat
    seats = sorted(choosing.learners(match, found), key=lambda seat: seat != own)
    first = story_of(window, game, match, found)
    players = [match.state.position.players[seat] for seat in seats if choosing.puzzles(found, seat)]
    second = [_lessons(window, saved, found, player) for player in players]
    method = _("Moves are judged by what lay open on the table then. All VP and chances are estimates.")
    notes = faint(" ".join([*story.limits(match), method]), 12, centred=True)
    foot = []
    if unsolved := open_mistakes(window, saved.id, found, *seats):
        begin = partial(window.page.navigate, route_to_puzzle(saved.id, unsolved[0].entry))
        foot.append(button(_("Find the better move"), begin, main=True, leading=ft.Icons.LIGHTBULB_OUTLINE))
    return form(_("Review"), window.back, [*first, *second, notes], foot, split=len(first) * bool(second))


def _lessons(window: Window, saved: SavedGame, found: Review, player: Player) -> ft.Control:
    def tiles(mistakes: list[Mistake]) -> list[ft.Control]:
        return grid([_tile(window, saved, one) for one in mistakes], 3)

    habit, others = found.habits.get(player.seat), choosing.other_mistakes(found, player.seat)
    body = [advice_card(moves.habit_name(habit), habit), *tiles(habit.examples)] if habit else []
    if others:
        body += [faint(_("Other costly moves") if habit else _("Costly moves"), 14), *tiles(others)]
    return titled_card(player.name, art.shield(player.seat, 30), body)


def _tile(window: Window, saved: SavedGame, mistake: Mistake) -> ft.Control:
    """The move that was played, and what it cost. The better one is not given away."""
    then, question = before_mistake(saved.match, mistake)
    played, solved = read_entry(mistake.played), is_solved(window, saved.id, mistake)
    date = _story.date_in_game(then.state.position.year, then.state.position.phase)
    said, cost = moves.wording(question, played), moves.cost(mistake)
    picture = art.picture(PICTURES[mistake.kind], 36)
    if isinstance(question, WhichAdvisor) and isinstance(played, entries.Place):
        picture = art.advisor(then.state.advisor(question.spot(played)), 36)
    elif isinstance(played, entries.Build):
        picture = art.card(then.state.box.building(played.building), 36)
    figure = glyph(ft.Icons.CHECK_CIRCLE, theme.GOOD) if solved else title(cost, 16, theme.BAD, no_wrap=True)
    lines = [
        row([picture, figure], 4, centred=True),
        ft.Container(clipped(text(said.label, 13, centred=True), 3), expand=True, alignment=CENTRE),
        clipped(faint(date, 11, centred=True)),
    ]
    face = card(column(lines, 2), theme.GOOD_WASH if solved else theme.PAPER, padding=ft.Padding(3, 6, 3, 6))
    label = f"{date}. {said.did}. {_('Solved') if solved else cost}"
    way = partial(window.page.navigate, route_to_puzzle(saved.id, mistake.entry))
    return tappable(label, face, way, height=_TILE_HEIGHT)
