"""The questions of final scoring, each at the foot of the screen and most answered by one tap."""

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

_NUMBERS = 17
"""How many keys for a count fit on one page."""


def question(scoring: Scoring, fact: Fact) -> list[ft.Control]:
    """The prompt and the keys that ask for a fact."""
    match fact.topic:
        case Topic.SCORE:
            return _score(scoring, fact)
        case Topic.EARLY_END:
            return _early_end(scoring)
        case Topic.HOLDERS:
            return _holders(scoring, fact)
        case Topic.SOLDIER_TOKENS:
            return _tokens(scoring, fact)
    return _count(scoring, fact)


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


def _prompt(picture: ft.Control, words: str, hint: str, beside: ft.Control | None = None) -> ft.Control:
    said = live(column([title(words, 18), faint(hint)], 1, expand=True), expand=True)
    return row([picture, said, beside] if beside else [picture, said], 8)


def _name(scoring: Scoring, fact: Fact) -> str:
    return shortened(scoring.tally.players[fact.about].name)


def _score(scoring: Scoring, fact: Fact) -> list[ft.Control]:
    onward = button(_("Next"), scoring.editing(partial(scoring.ask, None)), main=True, height=TARGET)
    words = _("{name}: which space of the score track?", name=_name(scoring, fact))
    two_digits = scoring.typed.digits == 2
    hint = _("Tap Next, or a third digit.") if two_digits else _("Before any end-of-game points.")
    prompt = _prompt(
        art.shield(fact.about, 32), words, hint, onward if scoring.tally.is_answered(fact) else None
    )
    return [prompt, number_pad(scoring.editing(scoring.press))]


def _early_end(scoring: Scoring) -> list[ft.Control]:
    now, end = scoring.draft.ended_in, scoring.tally.end_date
    answer = scoring.editing(scoring.answer_end)
    years = [
        option(_ending(year), title(roman(year)), partial(answer, year), chosen=year == now)
        for year in range(1, YEARS + 1)
        if end(year) != end(0)
    ]
    hint = _("If the King died or you broke off, tap the year.")
    full = button(_ending(0), partial(answer, 0), main=True)
    return [_prompt(art.icon("crown", 32), _("How did the game end?"), hint), side_by_side(years), full]


def _holders(scoring: Scoring, fact: Fact) -> list[ft.Control]:
    tally = scoring.tally
    one = tally.card(fact)
    many = isinstance(one, Building)
    picked = scoring.ticked(tally.players) if scoring.subject else set(tally.holders(fact))
    answer = scoring.editing(partial(scoring.answer_holders, fact))

    @scoring.editing
    def toggle(seat: str) -> None:
        scoring.set_ticks(fact, picked ^ {seat})

    def key(seat: str, name: str) -> ft.Control:
        label, pick = (
            _("{name} has it", name=name),
            partial(toggle, seat) if many else partial(answer, {seat}),
        )
        return option(label, badge(seat, name), pick, chosen=seat in picked, height=60)

    keys = [key(seat, player.name) for seat, player in tally.players.items()]
    seats = picked if many else set()
    onward = button(_("Next") if seats else _("Nobody"), partial(answer, seats), main=bool(seats))
    prompt = _prompt(art.card(one, 36), _("Who has the {card}?", card=one.name), one.text)
    return [prompt, side_by_side(keys), onward]


def _tokens(scoring: Scoring, fact: Fact) -> list[ft.Control]:
    """After a full game one token is left, and one tap answers. After an early end several are ticked."""
    seat, picked = fact.about, scoring.ticked(range(len(ALL_SOLDIER_TOKENS)))
    answer = scoring.editing(partial(scoring.answer_tokens, seat))

    @scoring.editing
    def toggle(index: int) -> None:
        scoring.set_ticks(fact, picked ^ {index})

    def key(token: int, action: Action, *, chosen: bool) -> ft.Control:
        face = row([title(token, 24), art.icon("soldiers", 20)], 1, centred=True)
        return option(_("Token {n}", n=token), face, action, chosen=chosen, height=56)

    name, shield, hint = _name(scoring, fact), art.shield(seat, 32), _("What is left scores its number.")
    if scoring.tally.ended_early:
        keys = [key(one, partial(toggle, n), chosen=n in picked) for n, one in enumerate(ALL_SOLDIER_TOKENS)]
        prompt = _prompt(shield, _("{name}: which soldier tokens are left?", name=name), hint)
        return [prompt, side_by_side(keys), button(_("Next"), partial(answer, picked), main=True)]
    kept = scoring.draft[seat].soldier_tokens
    keys = [
        key(token, partial(answer, {ALL_SOLDIER_TOKENS.index(token)}), chosen=kept == (token,))
        for token in dict.fromkeys(ALL_SOLDIER_TOKENS)
    ]
    return [_prompt(shield, _("{name}: which soldier token is left?", name=name), hint), side_by_side(keys)]


def _count(scoring: Scoring, fact: Fact) -> list[ft.Control]:
    choices, goods = scoring.tally.choices(fact), fact.topic is Topic.GOODS
    first, now = scoring.page * _NUMBERS, scoring.tally.count(fact)
    keys: list[ft.Control] = []
    for n in choices[first : first + _NUMBERS]:
        answer = scoring.editing(partial(scoring.answer_count, fact, n))
        keys.append(tappable(_counted(fact, n), number_face(str(n), n == now), answer, height=TARGET))

    @scoring.editing
    def show(page: int) -> None:
        scoring.page = page

    def turn(label: str, icon: ft.IconData, pages: int) -> ft.Control:
        face = card(ft.Icon(icon, color=theme.INK), theme.DIMMED, alignment=CENTRE)
        return tappable(label, face, partial(show, scoring.page + pages), height=TARGET)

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
