"""The answers of "Can I?": on the court, for one advisor, and as a list of all."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import Advisor, Spot
from companion._i18n import _, either, listed
from companion._referee import AdvisorAnswer, DiceCheck, Placing
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import rule_link, tappable
from companion._ui.widgets.choices import tick
from companion._ui.widgets.components import memo
from companion._ui.widgets.court import Highlight, Look
from companion._ui.widgets.panels import court_in_a_form
from companion._ui.widgets.tiles import TileKey
from companion._ui.widgets.words import caption, spoken, text, title

_WAYS_BELOW = 3


def court(
    window: Window,
    check: DiceCheck,
    answers: list[AdvisorAnswer],
    chosen: Spot | None,
    pick: Callable[[Spot], None],
) -> ft.Control:
    """The court, on which the advisors that the dice can reach are lit."""
    state, placings = check.court(), {one.advisor.spot: one.placings for one in answers}
    unreachable = Highlight.DIMMED if check.dice else Highlight.PLAIN

    def look(spot: Spot) -> Look:
        ways = placings.get(spot)
        light, aids = (Highlight.OPEN, ways[0].aids) if ways else (unreachable, ())
        return Look(tuple(state.position.visits(spot)), Highlight.MARKED if spot == chosen else light, aids)

    def key(spot: Spot) -> TileKey:
        advisor, answer = state.advisor(spot), _("yes") if placings.get(spot) else _("no")
        label = f"{advisor.rank} {advisor.name}: {answer}"
        if state.position.visits(spot):
            label += ", " + _("taken")
        mark = window.redrawing(partial(check.toggle_taken, spot))
        return TileKey(label, partial(pick, spot) if spot in placings else None, mark)

    return court_in_a_form(state, look, key)


def one_answer(window: Window, check: DiceCheck, answer: AdvisorAnswer) -> ft.Control:
    """Yes with the ways, or no with the reason, and a key that marks the advisor as taken."""
    advisor = answer.advisor
    if not check.dice:
        said = _("Tap the dice that are left to place.")
        face: ft.Control = text(said, 15)
    elif answer.refusal:
        said = _("No. {reason}", reason=answer.refusal.reason)
        face = text(said, 15)
    else:
        said = _("Yes: {ways}.", ways=_in_words(answer))
        ways = [_way(check.seat, way) for way in answer.placings[:_WAYS_BELOW]]
        if more := len(answer.placings[_WAYS_BELOW:]):
            ways.append(text(_("and {n} more in the list", n=more), 13))
        face = row([title(_("Yes"), 19, theme.GOOD), *ways], 6, wrap=True, run_spacing=4)
    taken = tick(_("Taken"), window.redrawing(partial(check.toggle_taken, advisor.spot)), ticked=answer.taken)
    heading = f"{advisor.rank} {advisor.name}"
    words = column([title(heading, 17), face], 2)
    announced = spoken(f"{heading}. {said}", words, live_region=True)
    return column([announced, row([rule_link(window.go, answer.rule, expand=True), taken])], 2)


def all_answers(window: Window, check: DiceCheck, answers: list[AdvisorAnswer]) -> ft.Control:
    """Every advisor with their answer, each a link to its rule."""

    def entry(answer: AdvisorAnswer) -> ft.Control:
        advisor, refusal = answer.advisor, answer.refusal
        heading = f"{advisor.rank} {advisor.name}"
        said = refusal.reason if refusal else _in_words(answer)
        face = _entry(advisor, heading, refusal.reason if refusal else "", check.seat, tuple(answer.placings))
        label = _("{advisor}. {answer} (Rule: {rule})", advisor=heading, answer=said, rule=answer.rule.name)
        return tappable(label, face, partial(window.go, f"rules/{answer.rule.address}"))

    legal = [entry(one) for one in answers if one.placings]
    refused = [entry(one) for one in answers if not one.placings]
    shown = (
        [caption(_("Every legal placement")), *legal] if legal else [caption(_("These dice can go nowhere"))]
    )
    shown += [caption(_("Why not the others")), *refused] if refused else []
    return column(shown)


@memo
def _entry(advisor: Advisor, heading: str, reason: str, seat: str, ways: tuple[Placing, ...]) -> ft.Control:
    detail = row([_way(seat, way) for way in ways], 6, wrap=True, run_spacing=4) if ways else text(reason, 14)
    content = [
        art.advisor(advisor, 34),
        column([title(heading, 16), detail], 2, expand=True),
        ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.FAINT),
    ]
    return card(row(content, 8), theme.CARD if ways else theme.DIMMED, padding=ft.Padding(10, 6, 4, 6))


def _in_words(answer: AdvisorAnswer) -> str:
    return either(
        listed((way.place.dice.in_words(), *(aid.name for aid in way.aids))) for way in answer.placings
    )


def _way(seat: str, way: Placing) -> ft.Control:
    aids = [text(" " + _("with {aids}", aids=listed(aid.name for aid in way.aids)), 13)] if way.aids else []
    pieces = row([*art.dice(way.place.dice, seat, 22), *aids], 2, tight=True, wrap=True, run_spacing=0)
    return card(pieces, theme.GOOD_WASH, padding=ft.Padding(5, 3, 5, 3))
