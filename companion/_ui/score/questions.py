"""The questions of final scoring, each at the foot of the screen and most answered by one tap."""

from functools import partial

import flet as ft

from companion._engine import ALL_SOLDIER_TOKENS, YEARS, Building, goods_in_words, roman
from companion._i18n import _, listed, ngettext
from companion._referee.final_score import EARLY_END, Fact, Kind, Tally
from companion._ui.score.scoring import Scoring
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    CENTRE,
    TARGET,
    Action,
    button,
    card,
    column,
    grid,
    option,
    row,
    shortened,
    tappable,
    title,
)
from companion._ui.widgets.form_parts import Change, badge, keypad, number_face, shared_out
from companion._ui.widgets.words import faint, live

_NUMBERS = 17
"""On one page of the pad."""


def question(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    return {
        Kind.SCORE: _score,
        Kind.EARLY_END: _early_end,
        Kind.HOLDERS: _holders,
        Kind.TOKENS: _tokens,
        Kind.GOODS: _count,
        Kind.BUILDINGS: _count,
    }[fact.kind](scoring, fact, tap)


def answer_in_words(tally: Tally, fact: Fact) -> str:
    answers = tally.answers
    if fact.kind is Kind.EARLY_END:
        return _ending(answers.numbers.get(EARLY_END, 0))
    if fact.kind is Kind.HOLDERS:
        names = [shortened(tally.players[seat].name) for seat in tally.holders(fact)]
        return f"{tally.card(fact).name}: {listed(names) if names else _('nobody')}"
    if fact.kind is Kind.TOKENS:
        tokens = answers.tokens[fact.about]
        words = (
            ngettext("soldier token {tokens}", "soldier tokens {tokens}", len(tokens), tokens=listed(tokens))
            if tokens
            else _("no soldier token")
        )
    else:
        words = _counted(fact, answers.numbers[fact])
    return f"{shortened(tally.players[fact.about].name)}: {words}"


def _ending(year: int) -> str:
    return _("Ended early, in year {year}", year=roman(year)) if year else _("After year V")


def _counted(fact: Fact, n: int) -> str:
    return goods_in_words(n) if fact.kind is Kind.GOODS else ngettext("{n} building", "{n} buildings", n)


def _prompt(picture: ft.Control, words: str, hint: str, *beside: ft.Control) -> ft.Control:
    lines = column([title(words, 18), faint(hint)], 1, expand=True)
    said = live(lines, expand=True)
    return row([picture, said, *beside], 8)


def _name(scoring: Scoring, fact: Fact) -> str:
    return shortened(scoring.tally.players[fact.about].name)


def _score(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    onward = button(_("Next"), tap(partial(scoring.ask, None)), main=True, height=TARGET)
    words = _("{name}: which space of the score track?", name=_name(scoring, fact))
    two_digits = scoring.keying.digits == 2
    hint = _("Tap Next, or a third digit.") if two_digits else _("Before any end-of-game points.")
    prompt = _prompt(art.shield(fact.about, 32), words, hint, *[onward] * (fact in scoring.answers))
    return [prompt, keypad(lambda key: tap(partial(scoring.press, key))())]


def _early_end(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    now, end = scoring.answers.numbers.get(fact), scoring.tally.end
    years = [
        option(_ending(year), title(roman(year)), tap(partial(scoring.end_in, year)), chosen=year == now)
        for year in range(1, YEARS + 1)
        if end(year) != end(0)
    ]
    hint = _("If the King died or you broke off, tap the year.")
    full = button(_ending(0), tap(partial(scoring.end_in, 0)), main=True)
    return [_prompt(art.icon("crown", 32), _("How did the game end?"), hint), shared_out(years), full]


def _holders(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    tally = scoring.tally
    one = tally.card(fact)
    many = isinstance(one, Building)
    picked = frozenset(tally.holders(fact)) if scoring.picked is None else scoring.picked

    def key(seat: str, name: str) -> ft.Control:
        toggle = partial(setattr, scoring, "picked", picked ^ {seat})
        pick = tap(toggle if many else partial(scoring.give, fact, (seat,)))
        return option(
            _("{name} has it", name=name), badge(seat, name), pick, chosen=seat in picked, height=60
        )

    keys = [key(seat, player.name) for seat, player in tally.players.items()]
    seats = tuple(seat for seat in tally.players if many and seat in picked)
    onward = button(
        _("Next") if seats else _("Nobody"), tap(partial(scoring.give, fact, seats)), main=bool(seats)
    )
    prompt = _prompt(art.card(one, 36), _("Who has the {card}?", card=one.name), one.text)
    return [prompt, shared_out(keys), onward]


def _tokens(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    seat, picked = fact.about, scoring.picked or frozenset()

    def key(token: int, action: Action, *, chosen: bool) -> ft.Control:
        face = row([title(token, 24), art.icon("soldiers", 20)], 1, centred=True)
        return option(_("Token {n}", n=token), face, tap(action), chosen=chosen, height=56)

    name, shield, hint = _name(scoring, fact), art.shield(seat, 32), _("What is left scores its number.")
    if not scoring.tally.ended_early:
        kept = scoring.answers.tokens.get(seat)
        keys = [
            key(token, partial(scoring.keep_tokens, seat, (token,)), chosen=kept == (token,))
            for token in dict.fromkeys(ALL_SOLDIER_TOKENS)
        ]
        words = _("{name}: which soldier token is left?", name=name)
        return [_prompt(shield, words, hint), shared_out(keys)]
    keys = [
        key(token, partial(setattr, scoring, "picked", picked ^ {place}), chosen=place in picked)
        for place, token in enumerate(ALL_SOLDIER_TOKENS)
    ]
    left = tuple(token for place, token in enumerate(ALL_SOLDIER_TOKENS) if place in picked)
    return [
        _prompt(shield, _("{name}: which soldier tokens are left?", name=name), hint),
        shared_out(keys),
        button(_("Next"), tap(partial(scoring.keep_tokens, seat, left)), main=True),
    ]


def _count(scoring: Scoring, fact: Fact, tap: Change) -> list[ft.Control]:
    choices, goods = scoring.tally.choices(fact), fact.kind is Kind.GOODS
    first, now = scoring.page * _NUMBERS, scoring.answers.numbers.get(fact)
    keys: list[ft.Control] = []
    for n in choices[first : first + _NUMBERS]:
        answer = tap(partial(scoring.set, fact, n))
        keys.append(tappable(_counted(fact, n), number_face(str(n), n == now), answer, height=TARGET))

    def turn(label: str, icon: ft.IconData, pages: int) -> ft.Control:
        face = card(ft.Icon(icon, color=theme.INK), theme.DIMMED, alignment=CENTRE)
        return tappable(
            label, face, tap(partial(setattr, scoring, "page", scoring.page + pages)), height=TARGET
        )

    if first:
        keys.insert(0, turn(_("Fewer"), ft.Icons.KEYBOARD_DOUBLE_ARROW_LEFT, -1))
    if first + _NUMBERS < len(choices):
        keys.append(turn(_("More"), ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT, 1))
    if fact.for_a_tie:
        hint = (
            _("Level on points, so goods decide.") if goods else _("Level on goods too, so buildings decide.")
        )
    else:
        hint = _("They count for end-of-game points.")
    if goods:
        hint += " " + _("Add up gold, wood and stone.")
    name = _name(scoring, fact)
    words = _("{name}: how many goods?", name=name) if goods else _("{name}: how many buildings?", name=name)
    return [_prompt(art.shield(fact.about, 32), words, hint), column(grid(keys, 6, 4), 4)]
