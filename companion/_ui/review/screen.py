"""The review: the story of the game, and for each player their habit and the mistakes to mend."""

from functools import partial

import flet as ft

from companion._engine import Building, Player
from companion._history import Digest
from companion._history.review import Critique, Misplay, Story
from companion._i18n import _
from companion._storage import SavedGame
from companion._ui.review.habits import PICTURES, advice_card
from companion._ui.review.making import not_there_yet, use_review
from companion._ui.review.solving import first_unsolved, is_solved, route_to_puzzle
from companion._ui.review.story import story_cards
from companion._ui.shell.window import Window
from companion._ui.table.state import OpenPast
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, column, row
from companion._ui.widgets.buttons import TARGET, button, glyph, tappable
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import nothing_yet, titled_card
from companion._ui.widgets.words import caption, faint, text, title


@screen
def review_screen(window: Window, saved: SavedGame, game: Digest) -> ft.View:
    # A mistake that is opened again is asked again.
    window.state.pop(OpenPast)
    kept = use_review(window, saved)
    if not kept.found:
        leaving = (
            [faint(_("You can leave. It goes on from here when you come back."))] if kept.pending else []
        )
        waiting = titled_card(_("Review the game"), ft.Icons.INSIGHTS, [not_there_yet(kept), *leaving])
        return form(_("Review"), window.back, [waiting])
    if len(kept.found.milestones) < 2:
        nothing = nothing_yet(_("Nothing to review"), _("The app has followed no season of this game."))
        return form(_("Review"), window.back, [nothing])
    story, players = Story(saved.match, kept.found), saved.match.state.position.players
    own = window.controller and window.controller.actor.seat
    critiques = {
        seat: story.critiques[seat]
        for seat in sorted(story.critiques, key=lambda seat: seat != own)
        if story.critiques[seat].mistakes
    }
    first = story_cards(window, game, story)
    second = [_critique(window, saved, players[seat], one) for seat, one in critiques.items()]
    method = _("Moves are judged by what lay open on the table then. All VP and chances are estimates.")
    notes = faint(" ".join([*story.limits(), method]), 12, centred=True)
    mistakes = [one for critique in critiques.values() for one in critique.mistakes]
    foot = []
    if mistake := first_unsolved(window, saved.id, mistakes):
        begin = partial(window.page.navigate, route_to_puzzle(saved.id, mistake.entry))
        foot.append(button(_("Find the better move"), begin, main=True, leading=ft.Icons.LIGHTBULB_OUTLINE))
    return form(_("Review"), window.back, [*first, *second, notes], foot, split=len(first) if second else 0)


def _critique(window: Window, saved: SavedGame, player: Player, critique: Critique) -> ft.Control:
    body = []
    for heading, habit, mistakes in critique.groups():
        lines = [_mistake_line(window, saved.id, Misplay(saved.match, one)) for one in mistakes]
        body += [advice_card(heading, habit) if habit else caption(heading), column(lines, 8)]
    return titled_card(player.name, art.shield(player.seat, 30), body)


def _mistake_line(window: Window, game_id: str, misplay: Misplay) -> ft.Control:
    """The move that was played, and what it cost. The better one is not given away."""
    words = [text(misplay.label(misplay.played), 14), faint(misplay.date, 12)]
    if is_solved(window, game_id, misplay.mistake):
        state, mark = _("Solved"), glyph(ft.Icons.CHECK_CIRCLE, theme.GOOD)
    else:
        state, mark = misplay.cost, title(misplay.cost, 17, theme.BAD, no_wrap=True)
    picture = ft.Container(_picture(misplay), height=TARGET, alignment=CENTRE)
    arrow = glyph(ft.Icons.CHEVRON_RIGHT, theme.FAINT)
    face = row([picture, column(words, 0, expand=True), row([mark, arrow], 0)], 8)
    way = partial(window.page.navigate, route_to_puzzle(game_id, misplay.mistake.entry))
    return tappable(f"{misplay.date}. {misplay.sentence}. {state}", face, way)


def _picture(misplay: Misplay) -> ft.Control:
    target = misplay.target(misplay.played)
    if target is None:
        return art.picture(PICTURES[misplay.mistake.kind], 36)
    if isinstance(target, Building):
        return art.card(target, 36)
    return art.advisor(misplay.then.state.advisor(target), 36)
