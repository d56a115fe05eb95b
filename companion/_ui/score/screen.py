"""Final scoring: the score track, whatever can still matter, and the result with its reasons."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine.match import Match
from companion._engine.position import Player
from companion._engine.scoring import Decider, Standing, standings
from companion._engine.stock import goods_in_words
from companion._i18n import _
from companion._referee.final_score import Answers, Fact, Kind, last_points
from companion._referee.position import TRACK, Disc
from companion._ui import art, theme
from companion._ui.components import screen
from companion._ui.form_parts import Change, section, signed
from companion._ui.score.questions import answer_in_words, question
from companion._ui.score.scoring import Scoring
from companion._ui.setup.lineup import Lineup
from companion._ui.setup.remembering import with_lineup
from companion._ui.setup.steps import first_steps
from companion._ui.widgets import (
    CENTRE,
    TARGET,
    Action,
    button,
    card,
    clipped,
    column,
    form,
    row,
    tappable,
    text,
    title,
    warning,
)
from companion._ui.window import Window


def score_screen(window: Window) -> ft.Control:
    if sitting := window.sitting:
        key, match = f"score {sitting.game.id}", sitting.match
        made_from = (match.header, tuple(match.entries))
        if key not in window.drafts or window.drafts[key].made_from != made_from:
            window.drafts[key] = Scoring(match.header, Answers.of(match), made_from)
        return _tally_screen(window, window.drafts[key])
    scoring: Scoring | None = window.drafts.get("score")
    at_the_board = window.steps[1:] == ["board"]
    if scoring is None or (scoring.saved and not at_the_board):
        scoring = window.drafts["score"] = Scoring(Lineup(window.settings, "/score"), Answers())
    assert isinstance(scoring.source, Lineup)
    if not at_the_board:
        return first_steps(window, scoring.source, _("Final scoring"), _("Next: the scores"))
    scoring.follow_lineup()
    return _tally_screen(window, scoring)


@screen
def _tally_screen(window: Window, scoring: Scoring) -> ft.View:
    asked, tally = scoring.asked, scoring.tally

    def tap(action: Action) -> Action:
        def guarded() -> None:
            # Digits come quickly, and the pad stays where it is from one score to the next.
            typing = all(fact and fact.kind is Kind.SCORE for fact in (asked, scoring.asked))
            if not typing and (scoring.asked != asked or not window.guard.admits()):
                return
            action()
            if scoring.asked != asked:
                window.guard.arm()
            window.redraw()

        return guarded

    body: list[ft.Control] = []
    if asked:
        rows = [_entry(scoring, player, tap) for player in tally.players.values()]
        hint = _("+60 is for a disc that went round the track, −60 for one that went back past 0.")
        body += [column([*rows, text(hint, 13, theme.FAINT)], 4)]
        foot = question(scoring, asked, tap)
    else:
        body += _result(window, scoring, tap)
        foot = _saving(window, scoring, tap)
    if given := [fact for fact in reversed(tally.facts) if fact.kind is not Kind.SCORE]:
        chips = [_chip(answer_in_words(tally, fact), tap(partial(scoring.ask, fact))) for fact in given]
        body.append(section(_("Your answers"), row(chips, 6, wrap=True, run_spacing=6)))
    if tally.facts:
        body.append(button(_("Start afresh"), tap(scoring.clear)))
    elif scoring.cleared:
        body.append(button(_("Bring the answers back"), tap(scoring.unclear)))
    back = (
        window.back if window.sitting else partial(window.page.navigate, "/" if scoring.saved else "/score")
    )
    return form(window.page.route, _("Final scoring"), back, body, foot)


def _chip(words: str, change: Action) -> ft.Control:
    content = [text(words, 14), ft.Icon(ft.Icons.EDIT, size=16, color=theme.FAINT)]
    face = card(row(content, 6, tight=True), padding=ft.Padding.symmetric(horizontal=10))
    return tappable(_("Change {answer}", answer=words), face, change, height=TARGET)


def _on_the_track(vp: int) -> str:
    laps, space = Disc.of(vp)
    return f"{space} {'+' if laps > 0 else '−'} {abs(laps) * TRACK}" if laps else ""


def _entry(scoring: Scoring, player: Player, tap: Change) -> ft.Control:
    fact, vp, name = Fact(Kind.SCORE, player.seat), scoring.score(player.seat), player.name
    asked = scoring.asked == fact
    shown = signed(vp) if vp is not None else scoring.keying.keys.replace("-", "−") if asked else ""
    content = [
        art.shield(player.seat, 28),
        clipped(title(name, 18, expand=True)),
        text(_on_the_track(vp or 0), 12, theme.FAINT),
        title(shown or "?", 26, theme.ACCENT if shown else theme.FAINT, no_wrap=True),
    ]
    colours = (theme.GLOW, theme.GOLD) if asked else (theme.CARD, theme.LINE)
    face = card(row(content, 6), *colours, padding=ft.Padding.symmetric(horizontal=8))
    label = (
        _("Score of {name}: not entered", name=name)
        if vp is None
        else _("Score of {name}: {vp}", name=name, vp=vp)
    )

    def lap(laps: int, words: str) -> ft.Control:
        key = card(
            title(f"{'+' if laps > 0 else '−'}{TRACK}", 15, no_wrap=True),
            theme.DIMMED,
            alignment=CENTRE,
            opacity=0.4 if vp is None else 1,
        )
        action = None if vp is None else tap(partial(scoring.lap, player.seat, laps))
        return tappable(words, key, action, width=TARGET, height=TARGET)

    return row(
        [
            tappable(label, face, tap(partial(scoring.ask, fact)), height=TARGET, expand=True),
            lap(-1, _("A lap less for {name}", name=name)),
            lap(1, _("A lap more for {name}", name=name)),
        ]
    )


def _result(window: Window, scoring: Scoring, tap: Change) -> list[ft.Control]:
    match = scoring.tally.match
    position = match.table.position
    words = [title(_story.result(position), 28, theme.ACCENT), text(_story.what_decided(position), 15)]
    verdict = row([art.icon("crown", 56), column(words, 0, expand=True)], 12)
    rows = [
        _breakdown(match, one, tap(partial(scoring.ask, Fact(Kind.SCORE, one.player.seat))))
        for one in standings(position)
    ]
    note = _("Tap a player to change their score.")
    if window.sitting and not window.sitting.match.table.position.over:
        note = _(
            "As if the game ended now. Tap a score or an answer to change it: the open game stays as it is."
        )
    return [
        ft.Semantics(content=verdict, container=True, live_region=True),
        column([*rows, text(note, 13, theme.FAINT)], 4),
    ]


def _breakdown(match: Match, standing: Standing, change: Action) -> ft.Control:
    player = standing.player
    track = match.header.position.players[player.seat].stock.vp
    terms = [_("{n} on the track", n=signed(track))]
    terms += [f"+ {event.change.vp} {event.rule.name}" for event in last_points(match, player.seat)]
    lines = [" ".join(terms)]
    shown = [" ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)]
    if standing.decider is not Decider.POINTS:
        facts = (
            goods_in_words(player.stock.goods)
            if standing.decider is Decider.GOODS
            else _story.tie_breakers(standing)
        )
        lines.append(_("Tie-break: {facts}", facts=facts))
    content = [
        title(standing.rank, 20, theme.FAINT),
        art.shield(player.seat, 30),
        column(
            [
                clipped(title(player.name, 19)),
                *(text(line, 13, theme.FAINT) for line in (*shown, *lines[1:])),
            ],
            0,
            expand=True,
        ),
        title(signed(player.stock.vp), 26, theme.ACCENT, no_wrap=True),
        art.icon("vp", 20),
    ]
    colours = (theme.GLOW, theme.GOLD) if standing.rank == 1 else (theme.CARD, theme.LINE)
    label = _(
        "{rank}. {name}: {vp} VP, {facts}",
        rank=standing.rank,
        name=player.name,
        vp=player.stock.vp,
        facts=". ".join(lines),
    )
    return tappable(label, card(row(content, 8), *colours, padding=ft.Padding(10, 6, 10, 6)), change)


def _saving(window: Window, scoring: Scoring, tap: Change) -> list[ft.Control]:
    sitting = window.sitting
    leave = button(_("Back to the table") if sitting else _("Done"), partial(window.go, ""), main=True)
    if sitting and sitting.match.table.position.over:
        return [text(_("This game is among the past games already."), 14), leave]
    if scoring.is_saved:
        said = row(
            [
                ft.Icon(ft.Icons.CHECK_CIRCLE, color=theme.GOOD),
                text(_("Saved to past games."), 15, expand=True),
            ],
            8,
        )
        return [ft.Semantics(content=said, container=True, live_region=True), leave]

    def save() -> None:
        scoring.save(window.games)
        window.guard.arm()
        if isinstance(scoring.source, Lineup):
            window.preferences.change(with_lineup(scoring.source))

    label = _("Save the change") if scoring.saved and not scoring.trouble else _("Save to past games")
    trouble = [warning(scoring.trouble)] if scoring.trouble else []
    return [*trouble, button(label, tap(save), main=not sitting), *([leave] if sitting else [])]
