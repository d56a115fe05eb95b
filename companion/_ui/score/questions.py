"""The questions of final scoring, each at the foot of the screen and most answered by one tap."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import ALL_SOLDIER_TOKENS, YEARS, Building, goods_in_words, roman
from companion._i18n import _, listed, ngettext
from companion._referee import Fact, Tally, Topic
from companion._ui.score.scoring import Scoring
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, grid, row, side_by_side
from companion._ui.widgets.buttons import TARGET, Action, button, option, tappable
from companion._ui.widgets.choices import badge
from companion._ui.widgets.counts import number_face, number_pad
from companion._ui.widgets.words import faint, live, shortened, title

Tap = Callable[[Action], Action]
"""Wraps a change to the scoring, so that a double tap is ignored, and the change is kept and drawn."""
_NUMBERS = 17
"""How many keys for a count fit on one page."""


def question(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    """The prompt and the keys that ask for a fact."""
    return {
        Topic.SCORE: _score,
        Topic.EARLY_END: _early_end,
        Topic.HOLDERS: _holders,
        Topic.SOLDIER_TOKENS: _tokens,
        Topic.GOODS: _count,
        Topic.BUILDINGS: _count,
    }[fact.topic](scoring, fact, tap)


def answer_in_words(tally: Tally, fact: Fact) -> str:
    if fact.topic is Topic.EARLY_END:
        return _ending(tally.draft.ended_in or 0)
    if fact.topic is Topic.HOLDERS:
        names = [shortened(tally.players[seat].name) for seat in tally.holders(fact)]
        return f"{tally.card(fact).name}: {listed(names) if names else _('nobody')}"
    if fact.topic is Topic.SOLDIER_TOKENS:
        tokens = tally.draft[fact.about].soldier_tokens
        words = (
            ngettext("soldier token {tokens}", "soldier tokens {tokens}", len(tokens), tokens=listed(tokens))
            if tokens
            else _("no soldier token")
        )
    else:
        words = _counted(fact, tally.count(fact) or 0)
    return f"{shortened(tally.players[fact.about].name)}: {words}"


def _ending(year: int) -> str:
    return _("Ended early, in year {year}", year=roman(year)) if year else _("After year V")


def _counted(fact: Fact, n: int) -> str:
    return goods_in_words(n) if fact.topic is Topic.GOODS else ngettext("{n} building", "{n} buildings", n)


def _prompt(picture: ft.Control, words: str, hint: str, *beside: ft.Control) -> ft.Control:
    said = live(column([title(words, 18), faint(hint)], 1, expand=True), expand=True)
    return row([picture, said, *beside], 8)


def _name(scoring: Scoring, fact: Fact) -> str:
    return shortened(scoring.tally.players[fact.about].name)


def _score(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    onward = button(_("Next"), tap(partial(scoring.ask, None)), main=True, height=TARGET)
    words = _("{name}: which space of the score track?", name=_name(scoring, fact))
    two_digits = scoring.typed.digits == 2
    hint = _("Tap Next, or a third digit.") if two_digits else _("Before any end-of-game points.")
    prompt = _prompt(art.shield(fact.about, 32), words, hint, *[onward] * scoring.tally.is_answered(fact))
    return [prompt, number_pad(lambda key: tap(partial(scoring.press, key))())]


def _early_end(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    now, end = scoring.draft.ended_in, scoring.tally.end_date
    years = [
        option(_ending(year), title(roman(year)), tap(partial(scoring.answer_end, year)), chosen=year == now)
        for year in range(1, YEARS + 1)
        if end(year) != end(0)
    ]
    hint = _("If the King died or you broke off, tap the year.")
    full = button(_ending(0), tap(partial(scoring.answer_end, 0)), main=True)
    return [_prompt(art.icon("crown", 32), _("How did the game end?"), hint), side_by_side(years), full]


def _holders(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    tally = scoring.tally
    one = tally.card(fact)
    many = isinstance(one, Building)
    picked = set(tally.holders(fact)) if scoring.picked_seats is None else scoring.picked_seats

    def toggle(seat: str) -> None:
        scoring.picked_seats = picked ^ {seat}

    def key(seat: str, name: str) -> ft.Control:
        pick = tap(partial(toggle, seat) if many else partial(scoring.answer_holders, fact, {seat}))
        return option(
            _("{name} has it", name=name), badge(seat, name), pick, chosen=seat in picked, height=60
        )

    keys = [key(seat, player.name) for seat, player in tally.players.items()]
    seats = picked if many else set()
    done = tap(partial(scoring.answer_holders, fact, seats))
    onward = button(_("Next") if seats else _("Nobody"), done, main=bool(seats))
    prompt = _prompt(art.card(one, 36), _("Who has the {card}?", card=one.name), one.text)
    return [prompt, side_by_side(keys), onward]


def _tokens(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    seat, picked = fact.about, scoring.picked_tokens

    def toggle(index: int) -> None:
        scoring.picked_tokens = picked ^ {index}

    def key(token: int, action: Action, *, chosen: bool) -> ft.Control:
        face = row([title(token, 24), art.icon("soldiers", 20)], 1, centred=True)
        return option(_("Token {n}", n=token), face, tap(action), chosen=chosen, height=56)

    name, shield, hint = _name(scoring, fact), art.shield(seat, 32), _("What is left scores its number.")
    if not scoring.tally.ended_early:
        kept = scoring.draft[seat].soldier_tokens
        keys = [
            key(
                token,
                partial(scoring.answer_tokens, seat, {ALL_SOLDIER_TOKENS.index(token)}),
                chosen=kept == (token,),
            )
            for token in dict.fromkeys(ALL_SOLDIER_TOKENS)
        ]
        words = _("{name}: which soldier token is left?", name=name)
        return [_prompt(shield, words, hint), side_by_side(keys)]
    keys = [
        key(token, partial(toggle, index), chosen=index in picked)
        for index, token in enumerate(ALL_SOLDIER_TOKENS)
    ]
    return [
        _prompt(shield, _("{name}: which soldier tokens are left?", name=name), hint),
        side_by_side(keys),
        button(_("Next"), tap(partial(scoring.answer_tokens, seat, picked)), main=True),
    ]


def _count(scoring: Scoring, fact: Fact, tap: Tap) -> list[ft.Control]:
    choices, goods = scoring.tally.choices(fact), fact.topic is Topic.GOODS
    first, now = scoring.page * _NUMBERS, scoring.tally.count(fact)
    keys: list[ft.Control] = []
    for n in choices[first : first + _NUMBERS]:
        answer = tap(partial(scoring.answer_count, fact, n))
        keys.append(tappable(_counted(fact, n), number_face(str(n), n == now), answer, height=TARGET))

    def show(page: int) -> None:
        scoring.page = page

    def turn(label: str, icon: ft.IconData, pages: int) -> ft.Control:
        face = card(ft.Icon(icon, color=theme.INK), theme.DIMMED, alignment=CENTRE)
        return tappable(label, face, tap(partial(show, scoring.page + pages)), height=TARGET)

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
