"""One window's settings: kept in step with the file that all windows share, and put into effect."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Protocol

import flet as ft

from companion._i18n import ENGLISH, LANGUAGES, _
from companion._storage import Settings, cause_of, load_settings, update_settings
from companion._ui.widgets.display import display, set_display

Change = Callable[[Settings], Settings]


class SettingsStore(Protocol):
    def load(self) -> Settings: ...

    def update(self, change: Change) -> Settings:
        """Apply the change to what is stored, and return the result. May raise `OSError`."""


@dataclass
class SettingsFile:
    folder: Path

    def load(self) -> Settings:
        return load_settings(self.folder)

    def update(self, change: Change) -> Settings:
        return update_settings(self.folder, change)


def language_of_the_page() -> str:
    """The language of the window that is being drawn, or whose tap is being handled."""
    try:
        return display().language or ENGLISH
    except RuntimeError:
        return ENGLISH


class Preferences:
    """A change that cannot be saved holds in this window, and is tried again with the next change."""

    def __init__(self, page: ft.Page, store: SettingsStore, on_change: Callable[[], None]) -> None:
        self._page, self._store, self._on_change = page, store, on_change
        self.settings = store.load()
        self.failure = ""
        """Why the settings could not be saved, until the user has acknowledged it."""
        self._unsaved: list[Change] = []
        self._device_language = ""

    @property
    def language(self) -> str:
        """The chosen language, or else the device's. It is empty until the device has answered."""
        return self.settings.language if self.settings.language in LANGUAGES else self._device_language

    def set_device_language(self, code: str) -> None:
        self._device_language = code
        self.apply()

    def change(self, change: Change) -> None:
        """Make the change to the file as it is, which keeps what another window has saved."""
        self._unsaved.append(change)
        try:
            self.settings, self._unsaved = self._store.update(self._with_unsaved), []
        except OSError as error:
            self.settings = change(self.settings)
            if len(self._unsaved) == 1:
                self.failure = cause_of(error)
        self.apply()

    def keep_card(self, key: str, amounts: Mapping[str, int] | None) -> None:
        """Save a card's corrected numbers for later games, or with None forget them."""

        def change(settings: Settings) -> Settings:
            cards = {**settings.corrections, key: dict(amounts or {})}
            return replace(
                settings, corrections={card: numbers for card, numbers in cards.items() if numbers}
            )

        self.change(change)

    def reload(self) -> None:
        self.settings = self._with_unsaved(self._store.load())
        self.apply()

    def acknowledge_failure(self) -> None:
        self.failure = ""
        self._on_change()

    def apply(self) -> None:
        """Give the page its language and colours."""
        page, code = self._page, self.language or ENGLISH
        if display(page).language != code:
            set_display(page, display(page)._replace(language=code))
            page.title = _("Kingsburg Companion")
            page.locale_configuration = ft.LocaleConfiguration([ft.Locale(code)], ft.Locale(code))
        page.theme_mode = ft.ThemeMode(self.settings.theme)
        self._on_change()

    def _with_unsaved(self, stored: Settings) -> Settings:
        return reduce(lambda settings, change: change(settings), self._unsaved, stored)
