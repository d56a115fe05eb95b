"""Renames a player, or merges them into another."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._history import (
    BadName,
    Renaming,
    chosen,
    people,
    person_of,
    plan,
    read_archive,
    seats_in_deleted,
)
from companion._i18n import _, ngettext
from companion._storage import Settings
from companion._ui.history.filters import filter_of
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
def rename_screen(window: Window, person: str) -> ft.View:
    games = read_archive(window.games).with_practice
    theirs = chosen(games, [person])
    latest = theirs[0].result_of(person) if theirs else None
    typed, type_in = ft.use_state(latest.name if latest else "")
    failure, fail = ft.use_state("")
    if latest is None:
        return nobody_view(window)
    body: list[ft.Control] = [text_field(_("Name"), typed, type_in)]
    try:
        renaming = plan(games, person, typed)
    except BadName as refusal:
        body.append(warning(str(refusal)))
    else:
        n, old, new = len(renaming.seats), latest.name, renaming.name
        if renaming.merges:
            effect = ngettext(
                "{old} and {new} become one player: {n} game goes to {new}.",
                "{old} and {new} become one player: {n} games go to {new}.",
                n,
                old=old,
                new=new,
            )
        else:
            effect = ngettext("The new name goes into {n} game.", "The new name goes into {n} games.", n)
        do = partial(_rename, window, person, old, renaming)
        body += [
            text(effect, 15),
            button(_("Merge") if renaming.merges else _("Rename"), lambda: fail(attempt(do)), main=True),
        ]
    body += warned(failure)
    company = {one.person for one in people(theirs)}
    if strangers := [one for one in people(games) if one.person not in company][:_MOST_OFFERED]:
        body.append(
            faint(_("To merge, type the other's name, or pick someone who never sat at the same table:"))
        )
        body += [
            button(shortened(one.name, 24), partial(type_in, one.name), leading=art.shield(one.seat, 22))
            for one in strangers
        ]
    return form(_("Rename or merge"), window.back, body)


def _rename(window: Window, person: str, old: str, renaming: Renaming) -> None:
    if not window.guard.admits():
        return
    window.guard.arm()
    deleted = seats_in_deleted(window.games.deleted(), person, renaming.name)
    former = window.games.rename_seats({**deleted, **renaming.seats})
    window.preferences.reload()
    before = window.settings

    def new(name: str) -> str:
        return renaming.name if person_of(name) == person else name

    def renamed(settings: Settings) -> Settings:
        """Set-up would otherwise go on offering the old name."""
        players = {seat: new(name) for seat, name in settings.players.items()}
        return replace(settings, players=players, names=tuple(dict.fromkeys(map(new, settings.names))))

    def restored(settings: Settings) -> Settings:
        after = renamed(before)
        untouched = (settings.players, settings.names) == (after.players, after.names)
        return replace(settings, players=before.players, names=before.names) if untouched else settings

    def undo() -> None:
        window.games.rename_seats(former)
        window.preferences.change(restored)

    window.preferences.change(renamed)
    filter_of(window).people.pop(person, None)

    def still_renamed() -> bool:
        return bool(chosen(read_archive(window.games).with_practice, [person_of(renaming.name)]))

    offer_undo(window, _("{old} is now {new}.", old=old, new=renaming.name), undo, still_renamed)
    window.page.navigate("/players")
