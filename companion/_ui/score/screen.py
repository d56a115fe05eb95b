"""Final scoring: the score track, whatever can still matter, and the result with its reasons."""

from functools import partial

import flet as ft

from companion._i18n import _, calendar_day
from companion._referee import Fact, Topic
from companion._setup import Lineup
from companion._ui.data.alerts import save_alerts
from companion._ui.drafting.form import game_checksum
from companion._ui.score.questions import answer_in_words, question
from companion._ui.score.rows import result, score_track
from companion._ui.score.scoring import NewScoring, OpenGameScoring, PastGameScoring, Scoring
from companion._ui.setup.steps import first_steps
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import column, row, wrapped
from companion._ui.widgets.buttons import Action, button, glyph
from companion._ui.widgets.choices import chip
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import pictured, section
from companion._ui.widgets.words import live, warned, warning


def score_screen(window: Window, step: str = "", item: str = "") -> ft.Control:
    if window.controller:
        return _game_screen(window, window.controller)
    scoring, at_the_board = window.state.get(NewScoring), step == "board"
    if scoring is None or (scoring.follows_a_saved_game and not at_the_board):
        scoring = window.state.put(NewScoring(window, Lineup(window.settings, played=False)))
    if not at_the_board or scoring.lineup.problem():
        return first_steps(window, scoring.lineup, _("Final scoring"), _("Next: the scores"), step, item)
    scoring.follow_lineup()
    scoring.save()
    return _unsaved_screen(window, scoring)


def _game_screen(window: Window, controller: Controller) -> ft.Control:
    """Scoring for the open game, finished or not. It starts anew when the game has changed elsewhere."""
    source = game_checksum(controller)
    if controller.match.state.position.over:
        past = window.state.get(PastGameScoring)
        if past is None or past.source != source:
            past = window.state.put(PastGameScoring(window, controller))
        past.controller = controller  # a new one if the game was closed in between
        past.save()
        return _past_screen(window, past)
    scoring = old = window.state.get(OpenGameScoring)
    if scoring is None or scoring.source != source:
        scoring = window.state.put(OpenGameScoring(window, controller))
        if old and old.game_id == scoring.game_id:
            scoring.saved_as = old.saved_as
    scoring.save()
    return _unsaved_screen(window, scoring)


@screen
def _unsaved_screen(window: Window, scoring: Scoring) -> ft.View:
    """A result that becomes a past game when the user saves it."""

    def save() -> None:
        window.guard.arm()
        if not scoring.save_game():
            return
        if isinstance(scoring, NewScoring):
            window.preferences.change(scoring.lineup.remembered_in)
            scoring.discard()
            window.state.put(NewScoring(window, scoring.lineup, after=scoring.saved_as))
        window.page.navigate(f"/game/{scoring.saved_as}/score")

    again = window.controller and scoring.saved_as and not scoring.error
    label = _("Replace the saved scores") if again else _("Save to past games")
    foot = [button(label, scoring.editing(save), main=not window.controller)]
    if window.controller:
        foot.append(button(_("Back to the table"), partial(window.go, ""), main=True))
    more = scoring.afresh_button()
    if isinstance(scoring, NewScoring) and scoring.follows_a_saved_game:
        more = [
            button(_("Bring the answers back"), partial(window.page.navigate, f"/game/{scoring.after}/score"))
        ]
    return _view(scoring, more, foot)


@screen
def _past_screen(window: Window, past: PastGameScoring) -> ft.View:
    """A past game's result, in which each change is saved as soon as no question is open."""
    controller, go = past.controller, window.page.navigate

    def save_a_half_typed_score() -> None:
        if past.pending:
            past.ask(None)
            past.update_the_game()
            window.redraw()

    ft.on_unmounted(save_a_half_typed_score)
    day = _("Played on {day}", day=calendar_day(controller.game.started.astimezone()))
    more: list[ft.Control] = [row([_chip(day, partial(go, f"/games/{controller.game.id}/date"))])]
    if past.changed:
        more.append(button(_("Take back the changes"), past.editing(past.take_back)))
    if past.has_a_log:
        more.append(button(_("Check and mend"), partial(window.go, "check")))
    if window.trail.previous == "/score/board":
        more.append(button(_("Start afresh"), partial(go, "/score/board")))
    foot = [button(_("Done"), partial(_leave, window), main=True)]
    if not past.pending:
        saved = [pictured(glyph(ft.Icons.CHECK_CIRCLE, theme.GOOD), _("Saved to past games."))]
        alerts = save_alerts(controller.session.autosave, guest=False) if controller.unsaved else saved
        foot.insert(0, live(column(alerts)))
    return _view(past, more, foot)


def _view(scoring: Scoring, more: list[ft.Control], foot: list[ft.Control]) -> ft.View:
    """The scores and the open question, or else the result above `foot`. `more` follows the answers."""
    window, asked, tally = scoring.window, scoring.asked, scoring.tally
    past = scoring if isinstance(scoring, PastGameScoring) else None
    body = [score_track(scoring)] if asked else result(scoring)
    if asked:
        foot = question(scoring, asked)
        if past and past.pending and (asked.topic is not Topic.SCORE or not tally.is_answered(asked)):
            body.insert(0, warning(_("Not saved until this question is answered.")))
    given = [fact for fact in reversed(tally.facts) if fact.topic is not Topic.SCORE]
    if not (asked or Fact(Topic.EARLY_END) in given or (past and past.has_a_log)):
        given.append(Fact(Topic.EARLY_END))
    if given:
        ask = scoring.editing(scoring.ask)
        chips = [_chip(answer_in_words(tally, fact), partial(ask, fact)) for fact in given]
        body.append(section(_("Your answers"), wrapped(chips)))
    back = partial(_leave, window) if window.controller else partial(window.page.navigate, "/score")
    errors = [*scoring.warnings(), *warned(scoring.error)]
    return form(_("Final scoring"), back, [*body, *more], [*errors, *foot])


def _leave(window: Window) -> None:
    """Go back. From a game that has just been saved, that is to where its scoring began."""
    if not window.guard.admits():
        return
    if window.trail.previous.endswith(("/score", "/score/board")):
        window.page.navigate(window.trail.previous.rpartition("/score")[0] or "/")
    else:
        window.back()


def _chip(words: str, change: Action) -> ft.Control:
    pen = ft.Icon(ft.Icons.EDIT, size=16, color=theme.FAINT)
    return chip(_("Change {answer}", answer=words), change, picture=pen, words=words)
