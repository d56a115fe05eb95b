"""The result to pass on: as a picture, as text, and to BG Stats."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion._history import (
    ChartPoint,
    Digest,
    bg_stats_link,
    day_and_duration,
    result_in_words,
    set_up_in_words,
)
from companion._i18n import _, calendar_day
from companion._ui.data.files import offer_file
from companion._ui.finale.chart import race_chart
from companion._ui.finale.png import cropped, size_of
from companion._ui.finale.podium import podium
from companion._ui.history.parts import in_pairs
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import Action, tile
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.words import faint, live, text, title

_PICTURE_WIDTH = 1080


class _Camera:
    """Takes a picture of what it frames."""

    def __init__(self) -> None:
        self._screenshot = ft.Ref[ft.Screenshot]()
        self._width, self._height = 0.0, ft.context.page.height or 844

    def frame(self, content: ft.Control, width: float) -> ft.Control:
        self._width = width
        sheet = ft.Container(
            content, bgcolor=theme.BOARD, padding=12, width=width, on_size_change=self._resized
        )
        return ft.Screenshot(content=sheet, ref=self._screenshot)

    def _resized(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        self._height = event.height

    async def take(self) -> bytes:
        screenshot, width, height = self._screenshot.current, self._width, self._height
        if screenshot is None:
            raise RuntimeError("The picture is no longer on the screen")
        ratio = _PICTURE_WIDTH / width
        picture = await screenshot.capture(pixel_ratio=ratio)
        across, down = size_of(picture)
        if abs(across - _PICTURE_WIDTH) <= 1 and abs(down - height * ratio) <= 2:
            return picture
        # Flutter's WebAssembly renderer gives a picture of the window's size, whatever was drawn into it.
        ratio = min(across / width, down / height, ratio)
        return cropped(await screenshot.capture(pixel_ratio=ratio), int(width * ratio), int(height * ratio))


@screen
def poster_screen(
    window: Window, game: Digest, decided: Sequence[str], race: Sequence[ChartPoint]
) -> ft.View:
    news, tell = ft.use_state("")
    camera, words = ft.use_memo(_Camera, []), result_in_words(game, decided)
    keys, copied = _picture_keys(window, game, camera, tell), _("The result is copied.")
    if window.device.shares_text:
        keys.append(_key(_("Share text"), ft.Icons.SHARE, partial(tell, ""), ft.ShareText(words)))
    keys.append(_key(_("Copy text"), ft.Icons.CONTENT_COPY, partial(tell, copied), ft.CopyToClipboard(words)))
    if not game.practice:
        link = ft.OpenUrl(bg_stats_link(game), target=ft.UrlTarget.BLANK)
        keys.append(_key(_("Log in BG Stats"), ft.Icons.OPEN_IN_NEW, partial(tell, ""), link))
    if news == copied and not window.device.copy_worked:
        news = _("This browser would not copy it. Select the text at the end of this page.")
    poster = camera.frame(_poster(game, decided, race), min(440, (window.page.width or 390) - 24))
    body = [
        *in_pairs(keys),
        live(text(news, 14, theme.ACCENT, centred=True)),
        row([poster], centred=True),
        # Where a browser allows neither sharing nor copying, this can still be selected.
        card(text(words, 14, selectable=True), padding=12),
    ]
    return form(_("Share the result"), window.back, body)


def _poster(game: Digest, decided: Sequence[str], race: Sequence[ChartPoint]) -> ft.Control:
    parts = [title("Kingsburg", 26, theme.ACCENT, centred=True), podium(game, decided)]
    if len(race) > 1:
        parts.append(card(race_chart(game, race, 170), padding=10))
    return column([*parts, faint(f"{day_and_duration(game)}\n{set_up_in_words(game)}", 12, centred=True)], 8)


def _picture_keys(
    window: Window, game: Digest, camera: _Camera, tell: Callable[[str], None]
) -> list[ft.Control]:
    page, name = window.page, f"kingsburg-{calendar_day(game.date)}.png"

    async def hand_over(*, share: bool) -> None:
        try:
            picture = await camera.take()
            if share:
                await ft.Share().share_files(
                    [ft.ShareFile.from_bytes(picture, mime_type="image/png", name=name)]
                )
            else:
                offer_file(page, name, picture, tell)
        except (RuntimeError, TimeoutError):
            tell(_("This device would not hand over the picture. A screenshot of this page will do."))

    share = tile(_("Share picture"), ft.Icons.IMAGE_OUTLINED, partial(page.run_task, hand_over, share=True))
    save = tile(_("Save picture"), ft.Icons.DOWNLOAD, partial(page.run_task, hand_over, share=False))
    return [share, save] if window.device.shares_pictures else [save]


def _key(label: str, icon: ft.IconData, tapped: Action, on_the_device: ft.ClientAction) -> ft.Control:
    key = tile(label, icon, tapped)
    # Safari shares, copies and opens only within the tap itself.
    key.action = on_the_device
    return key
