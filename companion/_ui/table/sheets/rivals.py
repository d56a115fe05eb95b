"""Who plays each seat, a person or a rival, and how the rivals roll and how fast they move."""

from functools import partial

import flet as ft

from companion._engine import HandOver, Player, Rival
from companion._i18n import NP_, _
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import word_keys
from companion._ui.widgets.characters import character_keys, level_keys, plan_cards, table_dice_box, title_of
from companion._ui.widgets.words import caption, clipped, faint, text, title

_PACES = {"slow": NP_("pace", "Slow"), "normal": NP_("pace", "Normal"), "quick": NP_("pace", "Quick")}


class RivalsSheet(Sheet):
    def draw(self, ui: TableState) -> ft.Control:
        match, top = ui.controller.match, heading(_("Rivals"))
        players = match.state.position.playing()
        if match.header.practice:
            return page(top, [*(one for player in players for one in plan_cards(player)), *_pace(ui)])
        if not match.state.position.takes_rivals:
            return page(
                top,
                [text(_("Rivals need the court entered move by move. Go back to full tracking first."), 15)],
            )
        rivals = {player.seat: player.rival for player in players if player.rival}
        table_dice = any(rival.table_dice for rival in rivals.values())
        body = [
            faint(
                _("The app can play any seat. One that it has played counts for nobody in the statistics.")
            ),
            *(_seat(ui, player, table_dice) for player in players),
        ]
        if rivals:
            changes = [
                HandOver(seat, one._replace(table_dice=not table_dice)) for seat, one in rivals.items()
            ]
            switch = ui.guarded(partial(ui.controller.play, *changes))
            body += [table_dice_box(switch, ticked=table_dice), *_pace(ui)]
        return page(top, body)


def _pace(ui: TableState) -> list[ft.Control]:
    paces = {pace: _(name) for pace, name in _PACES.items()}
    keys = word_keys(paces, ui.window.settings.pace, lambda pace: ui.window.save_settings(pace=pace))
    return [caption(_("The rivals' pace"), 17), keys]


def _seat(ui: TableState, player: Player, table_dice: bool) -> ft.Control:
    rival = player.rival

    def hand_over(to: Rival | None) -> None:
        if to != rival and ui.window.guard.admits():
            ui.controller.play(HandOver(player.seat, to))

    def set_level(level: str) -> None:
        hand_over(Rival(level, table_dice, rival.character if rival else None) if level else None)

    name: list[ft.Control] = [art.shield(player.seat, 20), clipped(title(player.name, 17, expand=True))]
    keys = [level_keys(player.name, rival.level if rival else None, set_level, or_person=True)]
    if rival:
        name.append(faint(title_of(rival.character), 14))
        keys.append(
            character_keys(player.name, rival.character, lambda one: hand_over(rival._replace(character=one)))
        )
    return column([row(name, 6), *keys], 3)
