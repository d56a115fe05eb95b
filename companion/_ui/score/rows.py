"""The players in final scoring: their scores on the way in, and then the result with its reasons."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Decider, Phase, Player, Standing, goods_in_words, standings, winners
from companion._i18n import _, signed
from companion._referee import TRACK, Fact, Topic
from companion._ui.score.scoring import OpenGameScoring, Scoring
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, row
from companion._ui.widgets.buttons import TARGET, tappable
from companion._ui.widgets.panels import crimson_hall, headline, landscape, player_line
from companion._ui.widgets.words import faint, live, muted, text, title


def _on_the_track(vp: int) -> str:
    """The space and the laps of a score, if its disc has left the first lap."""
    laps, space = divmod(vp, TRACK)
    return f"{space} {'+' if laps > 0 else '−'} {abs(laps) * TRACK}" if laps else ""


def score_track(scoring: Scoring) -> ft.Control:
    """Each player's score as it is entered, with keys for a lap more or less."""
    rows = [_score_row(scoring, player) for player in scoring.tally.players.values()]
    # The picture takes the room that the rows, the answers and the question leave.
    height = min(220, max(40, (ft.context.page.height or 0) - 440 - (TARGET + 4) * len(rows)))
    hint = _("+60 is for a disc that went round the track, −60 for one that went back past 0.")
    return column([landscape(Phase.AUTUMN, _("Score track"), rows, height), faint(hint)])


def _score_row(scoring: Scoring, player: Player) -> ft.Control:
    fact, vp, name = Fact(Topic.SCORE, player.seat), scoring.score(player.seat), player.name
    asked = scoring.asked == fact
    shown = signed(vp) if vp is not None else scoring.typed.keys.replace("-", "−") if asked else ""
    figure = title(shown or "?", 26, theme.ACCENT if shown else theme.FAINT, no_wrap=True)
    line = player_line(player.seat, name, faint(_on_the_track(vp or 0), 12), figure)
    face = card(line, *glow(asked), padding=ft.Padding.symmetric(horizontal=8))
    label = (
        _("Score of {name}: not entered", name=name)
        if vp is None
        else _("Score of {name}: {vp}", name=name, vp=vp)
    )

    def lap(laps: int, words: str) -> ft.Control:
        number = title(f"{'+' if laps > 0 else '−'}{TRACK}", 15, no_wrap=True)
        key = card(muted(number, vp is None), theme.DIMMED if vp is None else theme.CARD, alignment=CENTRE)
        action = None if vp is None else scoring.editing(partial(scoring.add_laps, player.seat, laps))
        return tappable(words, key, action, width=TARGET, height=TARGET)

    return row(
        [
            tappable(label, face, scoring.editing(partial(scoring.ask, fact)), height=TARGET, expand=True),
            lap(-1, _("A lap less for {name}", name=name)),
            lap(1, _("A lap more for {name}", name=name)),
        ]
    )


def result(scoring: Scoring) -> list[ft.Control]:
    """Who has won and why, and then each player's points."""
    position = scoring.tally.match.state.position
    shields = [art.shield(player.seat, 60) for player in winners(position)]
    verdict = [
        art.icon("crown" if position.has_result else "ruin", 44),
        row(shields, centred=True),
        headline(_story.result(position)),
        text(_story.what_decided(position), 14, theme.CREAM, centred=True),
    ]
    rows = [_breakdown(scoring, one) for one in standings(position)]
    note = _("Tap a player to change their score.")
    if isinstance(scoring, OpenGameScoring):
        note = _(
            "As if the game ended now. Tap a score or an answer to change it: the open game stays as it is."
        )
    return [
        live(crimson_hall(column(verdict, 2, centred=True), festive=position.has_result)),
        column([*rows, faint(note)], 4),
    ]


def _breakdown(scoring: Scoring, standing: Standing) -> ft.Control:
    match, player = scoring.tally.match, standing.player
    track = scoring.score(player.seat) or 0
    change = scoring.editing(partial(scoring.ask, Fact(Topic.SCORE, player.seat)))
    terms = [_("{n} on the track", n=signed(track))]
    terms += [f"+ {vp} {rule.name}" for rule, vp in scoring.tally.last_points(player.seat).items()]
    unbroken = " ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)
    ties = []
    if standing.decider is not Decider.POINTS:
        by_goods = standing.decider is Decider.GOODS
        facts = goods_in_words(player.stock.goods) if by_goods else _story.tie_breakers(standing)
        ties = [_("Tie-break: {facts}", facts=facts)]
    figure = title(signed(player.stock.vp), 26, theme.ACCENT, no_wrap=True)
    line = player_line(
        player.seat, player.name, figure, art.icon("vp", 20), notes=[unbroken, *ties], expand=True
    )
    content = [title(standing.rank, 20, theme.FAINT), line]
    colours = glow(standing.rank == 1 and match.state.position.has_result)
    label = _(
        "{rank}. {name}: {vp} VP, {facts}",
        rank=standing.rank,
        name=player.name,
        vp=player.stock.vp,
        facts=". ".join([" ".join(terms), *ties]),
    )
    return tappable(label, card(row(content, 8), *colours, padding=ft.Padding(10, 6, 10, 6)), change)
