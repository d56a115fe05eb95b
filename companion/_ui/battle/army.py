"""One player's part of the calculator: what they bring, and what comes of it."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from companion import _story
from companion._engine import (
    FACES,
    Enemy,
    Fought,
    Player,
    Trait,
    amount_in_words,
    change_in_words,
    goods_in_words,
    in_words,
    playable_tokens,
    rules,
)
from companion._i18n import _, listed, ngettext
from companion._referee import Aftermath, BattleCalculator
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import signed_amounts
from companion._ui.widgets.armies import GAIN, LOSS, OUTCOME_INKS, Army, army_bar, battlefield
from companion._ui.widgets.boxes import card, column, row, wrapped
from companion._ui.widgets.buttons import TARGET, one_of, tappable
from companion._ui.widgets.choices import die_keys, tick
from companion._ui.widgets.counts import stepper
from companion._ui.widgets.forms import column_width
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, named, spoken, text, title


def army(
    window: Window, battle: BattleCalculator, player: Player, results: Mapping[str, Aftermath]
) -> ft.Control:
    """One player's card. `results` stay empty until the winter can be played."""
    inputs = column([_forces(window, battle, player), *_choices(window, battle, player)], 2)
    lines: list[ft.Control] = [ft.Container(inputs, padding=ft.Padding(4, 0, 1, 0))]
    if (result := results.get(player.seat)) and result.battle:
        battles = [one.battle for one in results.values() if one.battle]
        longest = max(max(one.strength, one.against) for one in battles)
        lines.append(_result(player, result, result.battle, longest + 1))
    return card(column(lines, 3), padding=3, key=player.seat)


def _forces(window: Window, battle: BattleCalculator, player: Player) -> ft.Control:
    name, soldiers, built = player.name, player.stock.soldiers, len(player.buildings)
    add = window.redrawing(partial(battle.draft[player.seat].add, "soldiers"))
    keys = {
        _("{name}: one soldier fewer", name=name): partial(add, -1) if soldiers else None,
        _("{name}: one soldier more", name=name): partial(add, 1),
    }
    count = row([title(soldiers, 22), art.icon("soldiers", 24)], 2, centred=True)
    province = card(row([title(built, 20), art.picture("buildings/manor", 26)], 3, centred=True), theme.PAPER)
    label = ngettext(
        "Province of {name}: {n} building", "Province of {name}: {n} buildings", built, name=name
    )
    controls = [
        art.shield(player.seat, 26),
        ft.Container(clipped(title(name, 17)), expand=True, padding=ft.Padding.only(left=5)),
        stepper(named(f"{name}: {amount_in_words('soldiers', soldiers)}", capped(count)), keys, width=150),
        tappable(label, province, partial(window.go, f"battle/{player.seat}"), width=64, height=TARGET),
    ]
    return row(controls, 0)


def _choices(window: Window, battle: BattleCalculator, player: Player) -> list[ft.Control]:
    """The soldier token to play, the player's own die, and the cards that add strength for a price."""
    seat, name, entered = player.seat, player.name, battle.draft[player.seat]
    toggle_power = window.redrawing(partial(battle.toggle_power, seat))

    @window.redrawing
    def play_token(token: int) -> None:
        entered.played_token = token

    shown: list[ft.Control] = []
    if len(tokens := sorted(set(playable_tokens(battle.state, player)))) > 1:
        labels = {token: _("{name}: soldier token {n}", name=name, n=token) for token in tokens}
        choice = ft.Container(one_of(labels, title, entered.played_token, play_token), expand=True)
        shown.append(row([capped(faint(_("Soldier token"), 12, width=56)), choice]))
    if own := battle.state.trait(player, Trait.OWN_REINFORCEMENTS):
        keys = die_keys(
            seat,
            lambda face: _("{name}: own die {n}", name=name, n=face),
            lambda face: toggle_power(own, str(face)),
            [face for face in FACES if str(face) == entered.powers.get(own.id)],
        )
        shown += [faint(own.name), row(keys)]
    boosts = [
        tick(
            _("{card}: paid {price}", card=one.name, price=in_words(offer.price)),
            partial(toggle_power, one, entered.powers.get(one.id, "")),
            ticked=one.id in entered.powers,
            picture=art.card(one, 22),
        )
        for one, offer in battle.boosts(player).items()
    ]
    return [*shown, wrapped(boosts)] if boosts else shown


def _result(player: Player, result: Aftermath, fought: Fought, scale: int) -> ft.Control:
    """The army as a bar against the enemy, on a scale of so many points, and what it wins or loses."""
    verdict, sums, ink = _story.verdict(fought), _story.battle_sum(fought), OUTCOME_INKS[fought.outcome]
    fallen = {_("Destroyed: {building}", building=one.building.name): one.building for one in result.fallen}
    notes = []
    if result.any_goods:
        goods = goods_in_words(abs(result.any_goods))
        gains = result.any_goods > 0
        notes.append(_("Takes any {goods}.", goods=goods) if gains else _("Loses any {goods}.", goods=goods))
    causes = [one for one in result.causes if not isinstance(one, Enemy) and one is not rules.DESTRUCTION]
    if causes:
        notes.append(_("Counted in: {rules}.", rules=listed(one.name for one in causes)))
    if result.escape:
        notes.append(_("May discard the {card} to lose nothing.", card=result.escape.name))

    lines = [
        army_bar(Army.of(fought), fought.against, fought.against, scale, column_width() - 26, 22),
        row(
            [title(verdict, 18, ink), *signed_amounts(result.change.items(), 18, GAIN, LOSS)],
            1,
            wrap=True,
            run_spacing=0,
        ),
        text(sums, 13, theme.CREAM),
        *(row([art.card(building, 24), title(words, 15, ink)]) for words, building in fallen.items()),
    ]
    said = ". ".join(
        filter(None, [f"{player.name}: {sums}", verdict, change_in_words(result.change), *fallen])
    )
    below = [text(" ".join(notes), 13, theme.CREAM)] if notes else []
    content = column([spoken(said, column(lines, 3)), *below], 3)
    return battlefield(content, padding=ft.Padding(9, 10, 9, 7))
