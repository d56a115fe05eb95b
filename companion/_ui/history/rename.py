"""Renames a player, or merges them into another."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import person_of
from companion._history import BadName, Renaming, games_with, latest_results, plan_renaming, read_archive
from companion._i18n import _, ngettext
from companion._storage import Settings
from companion._ui.history.filters import Filter
from companion._ui.history.parts import person_in
from companion._ui.history.undoing import attempt, offer_undo
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.buttons import button
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.panels import nothing_yet
from companion._ui.widgets.words import faint, shortened, text, warned, warning

_MOST_OFFERED = 8


def nobody_view(window: Window) -> ft.View:
    hint = _("They may have been renamed, or their games deleted.")
    back = partial(window.page.navigate, "/players")
    return form(_("Players"), back, [nothing_yet(_("No such player"), hint)])


@screen
def rename_screen(window: Window, code: str) -> ft.View:
    person, games = person_in(code), read_archive(window.games).with_practice
    theirs = games_with(games, [person])
    latest = theirs[0].result_of(person) if theirs else None
    typed, type_in = ft.use_state(latest.name if latest else "")
    failure, fail = ft.use_state("")
    if latest is None:
        return nobody_view(window)
    body: list[ft.Control] = [text_field(_("Name"), typed, type_in)]
    try:
        renaming = plan_renaming(games, person, typed)
    except BadName as refusal:
        body.append(warning(str(refusal)))
    else:
        rename = partial(_rename, window, latest.name, renaming)
        body += [
            text(_effect(latest.name, renaming), 15),
            button(_("Merge") if renaming.merges else _("Rename"), lambda: fail(attempt(rename)), main=True),
        ]
    body += warned(failure)
    company = {one.person for one in latest_results(theirs)}
    if strangers := [one for one in latest_results(games) if one.person not in company][:_MOST_OFFERED]:
        body.append(
            faint(_("To merge, type the other's name, or pick someone who never sat at the same table:"))
        )
        body += [
            button(shortened(one.name, 24), partial(type_in, one.name), leading=art.shield(one.seat, 22))
            for one in strangers
        ]
    return form(_("Rename or merge"), window.back, body)


def _effect(old: str, renaming: Renaming) -> str:
    n = len(renaming.seats)
    if not renaming.merges:
        return ngettext("The new name goes into {n} game.", "The new name goes into {n} games.", n)
    return ngettext(
        "{old} and {new} become one player: {n} game goes to {new}.",
        "{old} and {new} become one player: {n} games go to {new}.",
        n,
        old=old,
        new=renaming.name,
    )


def _rename(window: Window, old: str, renaming: Renaming) -> None:
    if not window.guard.admits():
        return
    window.guard.arm()
    former = renaming.apply(window.games)
    window.preferences.reload()
    before, after = window.settings, renaming.in_settings(window.settings)
    window.preferences.change(renaming.in_settings)
    window.state.of(Filter).people.pop(renaming.person, None)

    def restored(settings: Settings) -> Settings:
        untouched = (settings.players, settings.names) == (after.players, after.names)
        return replace(settings, players=before.players, names=before.names) if untouched else settings

    def undo() -> None:
        window.games.rename_seats(former)
        window.preferences.change(restored)

    def still_renamed() -> bool:
        return bool(games_with(read_archive(window.games).with_practice, [person_of(renaming.name)]))

    offer_undo(window, _("{old} is now {new}.", old=old, new=renaming.name), undo, still_renamed)
    window.page.navigate("/players")
