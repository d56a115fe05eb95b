"""The card above the stage: the lesson's next step, a card to check against the real one, or a tip."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

import flet as ft

from companion._engine import (
    Advisor,
    Card,
    WhichKingsDie,
    WhichNeutralDice,
    WhichRecruits,
    WhichRoll,
    WhichVisits,
)
from companion._i18n import _
from companion._session import Lesson
from companion._teaching import LAST_STEP, LESSON_STEPS, DueTip, LessonStep, SeasonStep, season_step, tips_due
from companion._ui.practice.table import PEEK_HEIGHT, just_seen, peeked_card
from companion._ui.shell.controller import Notice
from companion._ui.table.sheets.cards import CardNumbersSheet
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import TARGET, icon_button, tappable
from companion._ui.widgets.card_list import effect_of
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped, text_scale
from companion._ui.widgets.words import LINE_HEIGHT, clipped, faint, live, shortened, text, title

_ROOMY = (WhichRoll, WhichNeutralDice, WhichVisits, WhichRecruits, WhichKingsDie)
"""The questions that leave room for a check. Light tracking asks few of them, so there it does not wait."""
_MARGIN, _PADDING = 4, ft.Padding(8, 2, 4, 2)
_CHROME = 4 + 4 + _MARGIN
"""The height of a card without its words: its rim, its padding and the margin above it."""
_LETTER = 0.5
"""The mean width of a letter, as a share of its size. It errs on the wide side."""
_MOST_SCALE = 1.3
_ANSWER_KEY = 54


class GuideCard(NamedTuple):
    control: ft.Control
    height: float
    """What the stage has to give up for it."""


@dataclass
class _TipOnShow:
    id: str | None = None
    since: int = 0
    """The number of entries when it first showed."""


def guide_card(ui: TableState, width: float) -> GuideCard | None:
    """The one card that is due, if any. Call it while a component is drawn."""
    size = 13 if (ui.window.page.height or 0) < 740 else 17 if width >= 560 else 14
    session, shown = ui.controller.session, ui.window.state.of(_TipOnShow, made_for=ui.controller)
    ft.use_effect(partial(_mark_as_read, ui, shown))
    if isinstance(session, Lesson):
        return _lesson_card(ui, session, size, width)
    if enemy := just_seen(ui):
        return GuideCard(peeked_card(enemy), PEEK_HEIGHT)
    if not ui.owns_the_game or ui.winter:
        return None
    if doubtful := _card_to_check(ui):
        return _check_card(ui, doubtful, size, width)
    return _tip_card(ui, shown, size, width)


def _height(paragraphs: Sequence[str], size: float, width: float) -> float:
    """The height of a card with a heading and these paragraphs. Flet cannot measure text beforehand."""
    size *= min(text_scale(), _MOST_SCALE)
    letters = max(8, int((width - 2 * _MARGIN - 16) / (size * _LETTER)))
    lines = sum(len(textwrap.wrap(one, letters)) for one in paragraphs)
    return _CHROME + lines * ceil(size * LINE_HEIGHT) + ceil((size + 4) * LINE_HEIGHT)


def _frame(heading: ft.Control, paragraphs: Sequence[ft.Control], *keys: ft.Control) -> ft.Control:
    # It scrolls only if the estimate of its height was too low.
    words = column([heading, live(column(paragraphs, 0))], 0, expand=True, scroll=ft.ScrollMode.AUTO)
    content = capped(row([words, *keys], _MARGIN), _MOST_SCALE)
    margin = ft.Margin(_MARGIN, _MARGIN, _MARGIN, 0)
    return card(content, theme.GLOW, theme.GOLD, padding=_PADDING, margin=margin)


def _lesson_card(ui: TableState, lesson: Lesson, size: float, width: float) -> GuideCard:
    notice = ui.controller.notice
    if notice and notice.rule and isinstance(notice.card, Advisor):
        lesson.saw_refusal(notice.card.rank)
    # While the rivals move, the card stays, so that the stage keeps its place.
    last = ui.window.state.of(_LastStep, made_for=lesson)
    step = last.step = lesson.step or last.step
    height = _height([_(step.idea), _(step.task)], size, width)
    return GuideCard(_step_card(step, size, due=lesson.step is not None), height)


@dataclass
class _LastStep:
    step: LessonStep = LESSON_STEPS[0]


@memo
def _step_card(step: LessonStep, size: float, *, due: bool) -> ft.Control:
    count = "" if step is LAST_STEP else f"{LESSON_STEPS.index(step) + 1}/{len(LESSON_STEPS)} "
    heading = row(
        [clipped(title(_(step.title), size + 3, theme.ACCENT, expand=True)), faint(count, size - 2)]
    )
    task = [text(_(step.task), size, weight=ft.FontWeight.BOLD)] if due else []
    return _frame(heading, [text(_(step.idea), size), *task])


def _check_card(ui: TableState, doubtful: Card, size: float, width: float) -> GuideCard:
    def key(label: str, *, same: bool) -> ft.Control:
        words = clipped(title(label, 13, centred=True), 2)
        answer = ui.guarded(partial(_answer_check, ui, doubtful, same=same))
        face = card(capped(words, 1), alignment=CENTRE)
        return tappable(label, face, answer, width=_ANSWER_KEY, height=TARGET)

    effect, ask = effect_of(doubtful), _("{card}: is yours the same?", card=doubtful.name)
    heading = title(ask, size + 1, theme.ACCENT)
    keys = key(_("Mine differs"), same=False), key(_("It matches"), same=True)
    height = _height([effect, ask], size, width - 2 * (_ANSWER_KEY + _MARGIN)) - size * LINE_HEIGHT
    return GuideCard(_frame(heading, [text(effect, size)], *keys), max(height, TARGET + _CHROME))


def _tip_card(ui: TableState, shown: _TipOnShow, size: float, width: float) -> GuideCard | None:
    """One tip at a time. It stays while its step lasts, but gives way to an unread one after an entry."""
    controller, settings = ui.controller, ui.window.settings
    due = tips_due(controller.match, first_game=settings.first_game == controller.game.id)
    tip = next((one for one in due if one.id == shown.id), None)
    unread = [one for one in due if one.id not in settings.taught and one is not tip]
    entries = len(controller.match.entries)
    # While a rival moves, a new one would only flash by.
    if unread and not controller.session.rival_due and (tip is None or entries != shown.since):
        tip, shown.since = unread.pop(0), entries
    shown.id = tip.id if tip else None
    if tip is None:
        return None

    def put_away() -> None:
        shown.id = None

    label, icon = (_("Next tip"), ft.Icons.CHEVRON_RIGHT) if unread else (_("Close the tip"), ft.Icons.CLOSE)
    key = icon_button(label, icon, ui.window.redrawing(put_away))
    control = _frame(_tip_heading(ui, tip, size), [text(_(tip.words), size)], key)
    return GuideCard(control, max(_height([_(tip.words)], size, width - TARGET - _MARGIN), TARGET + _CHROME))


def _tip_heading(ui: TableState, tip: DueTip, size: float) -> ft.Control:
    """Whom the tip is for, or else where the season stands."""
    if tip.player:
        words = title(_("Tip for {name}", name=shortened(tip.player.name)), size + 3, theme.ACCENT)
        return row([art.shield(tip.player.seat, size + 3), words])
    question = ui.controller.match.question
    if not (now := question and season_step(question)):
        return title(_("Tip"), size + 3, theme.ACCENT)
    names = {step: f"{number} {_(step.value)}" for number, step in enumerate(SeasonStep, 1)}
    steps = [
        title(name, size + 1, theme.ACCENT) if step is now else faint(name, size - 2)
        for step, name in names.items()
    ]
    return capped(row(steps, 8), 1)


def _mark_as_read(ui: TableState, shown: _TipOnShow) -> None:
    if (tip := shown.id) and tip not in ui.window.settings.taught:
        ui.window.preferences.change(lambda was: replace(was, taught=(*was.taught, tip)))


def _card_to_check(ui: TableState) -> Card | None:
    """A card in play whose numbers have a single source, and that nobody has compared with the real one."""
    question, position = ui.controller.question, ui.controller.match.state.position
    if not question or not (position.light or isinstance(question, _ROOMY)):
        return None
    players, checked = position.playing(), ui.window.settings.checked
    in_play = [
        *(player.governor for player in players),
        position.destiny,
        *(building for player in players for building in player.buildings),
    ]
    return next((card for card in in_play if card and card.doubtful and card.key not in checked), None)


def _answer_check(ui: TableState, card: Card, *, same: bool) -> None:
    """Never ask about this card again, and open its numbers if the real one differs."""
    ui.window.guard.arm()
    ui.window.preferences.change(lambda was: replace(was, checked=(*was.checked, card.key)))
    if not same and card.amounts:
        ui.open(CardNumbersSheet(card))
    elif not same:
        ui.controller.tell(Notice(_("It has no number to change. Enter what yours does as a correction.")))
