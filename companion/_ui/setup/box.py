"""What is played with: the edition, and the modules, scenario and options."""

from collections.abc import Iterable
from functools import partial

import flet as ft

from companion._content import BOX
from companion._engine import Rule, rules
from companion._i18n import N_, _, listed
from companion._setup import BoxChoices
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import TARGET, button, tappable, tile, word_keys
from companion._ui.widgets.card_list import name_of
from companion._ui.widgets.choices import tick_box
from companion._ui.widgets.components import part, screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import caption, live, text, title, warned

_EDITIONS = {1: N_("1st edition"), 2: N_("2nd edition"), 3: N_("3rd edition")}


@part
def box_choices(window: Window, choices: BoxChoices) -> ft.Control:
    """Keys for the edition, and the ways to the modules and to the cards."""
    explaining, explain = ft.use_state(False)
    names = {number: _(_EDITIONS[number]) for number in BOX.editions}
    ways = [
        button(label, partial(window.go_to_step, step), expand=True)
        for step, label in (("modules", _("Modules")), ("cards", _("Your cards")))
    ]
    question = _("Which edition is mine?")
    arrow = ft.Icon(ft.Icons.EXPAND_LESS if explaining else ft.Icons.EXPAND_MORE, color=theme.ACCENT)
    marks = [
        column([title(names[number], 16), text(_(one.marks))], 0) for number, one in BOX.editions.items()
    ]
    toggle = partial(explain, not explaining)
    return section(
        _("Your box"),
        word_keys(names, choices.edition, window.redrawing(choices.set_edition), gap=4),
        row(ways),
        tappable(question, row([arrow, caption(question)]), toggle, height=TARGET),
        *(marks if explaining else []),
        hint=choices.in_words(),
        picture="counts/good",
    )


def corrected_cards(window: Window, choices: BoxChoices) -> list[ft.Control]:
    """A reminder of the cards with corrected numbers, which may date from a game long ago."""
    if not choices.corrections:
        return []
    names = listed(name_of(one) for one in choices.box().correctable() if one.key in choices.corrections)
    see = partial(window.go_to_step, "cards")
    return [tile(_("Cards with your numbers"), ft.Icons.EDIT, see, names)]


@screen
def modules_screen(window: Window, choices: BoxChoices) -> ft.View:
    problem, complain = ft.use_state("")
    drawn, tell = ft.use_state("")
    toggle = window.redrawing(lambda rule: complain(choices.toggle(rule) or ""))

    def draw() -> None:
        choices.draw_mix()
        complain("")
        tell(choices.in_words())

    def box(rule: Rule) -> ft.Control:
        return tick_box(rule.name, partial(toggle, rule), ticked=rule in choices.chosen, note=rule.text)

    options = [option for option, module in BOX.options.items() if module in choices.chosen]
    sections: list[tuple[str, str, Iterable[Rule]]] = [
        (_("Modules"), _("In any combination."), rules.MODULES),
        (_("Options"), _("For the modules that you chose."), options),
        (_("Scenario"), _("One at most."), BOX.scenarios.values()),
    ]
    dice = art.die(art.WHITE, 5, 24)
    body: list[ft.Control] = [button(_("Draw a random mix"), window.redrawing(draw), leading=dice)]
    for name, hint, group in sections:
        if boxes := [box(rule) for rule in group if choices.offers(rule)]:
            body.append(section(name, *boxes, hint=hint))
    body.append(
        tick_box(
            _("We mix boxes: show everything"), window.redrawing(choices.toggle_mixed), ticked=choices.mixed
        )
    )
    # A drawn mix is named, since some of its ticks may be scrolled out of sight.
    said = [live(text(drawn, 15, centred=True))] if drawn == choices.in_words() else []
    foot = [*warned(problem), *said, button(_("Done"), window.go_to_step, main=True)]
    return form(_("Modules"), window.go_to_step, body, foot, split=2)
