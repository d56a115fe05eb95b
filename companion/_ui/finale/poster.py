"""The result to pass on: as a picture, as text, and to BG Stats."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import flet as ft

from companion._history import (
    ChartPoint,
    Digest,
    bg_stats_link,
    day,
    result_text,
    set_up,
    size_of,
    trimmed,
    when,
)
from companion._i18n import _
from companion._ui.data.files import offer_file
from companion._ui.finale.chart import race_chart
from companion._ui.finale.podium import podium
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, Action, button_face, tappable
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.words import faint, text, title

_PICTURE_WIDTH = 1080


@screen
def poster_screen(
    window: Window, game: Digest, decided: Sequence[str], laps: Sequence[ChartPoint]
) -> ft.View:
    page, words, name = window.page, result_text(game, decided), f"kingsburg-{day(game)}.png"
    news, tell = ft.use_state("")
    camera: ft.Ref[ft.Screenshot] = ft.use_memo(ft.Ref, [])
    height = ft.use_ref(page.height or 844)
    width = min(440, (page.width or 390) - 24)

    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        height.current = event.height

    async def shoot(then: Callable[[bytes], Awaitable[None]]) -> None:
        try:
            if camera.current:
                await then(await _capture(camera.current, width, height.current or 0))
        except (RuntimeError, TimeoutError):
            tell(_("This device would not hand over the picture. A screenshot of this page will do."))

    async def save(picture: bytes) -> None:
        offer_file(page, name, picture, tell)

    async def share(picture: bytes) -> None:
        await ft.Share().share_files([ft.ShareFile.from_bytes(picture, mime_type="image/png", name=name)])

    pictures = [
        _key(_("Share picture"), ft.Icons.IMAGE_OUTLINED, partial(page.run_task, shoot, share)),
        _key(_("Save picture"), ft.Icons.DOWNLOAD, partial(page.run_task, shoot, save)),
    ]
    if not window.device.shares_pictures:
        del pictures[0]
    copied = _("The result is copied.")
    if news == copied and not window.device.copy_worked:
        news = _("This browser would not copy it. Select the text at the end of this page.")
    texts = [
        _key(_("Share text"), ft.Icons.SHARE, partial(tell, ""), ft.ShareText(words)),
        _key(_("Copy text"), ft.Icons.CONTENT_COPY, partial(tell, copied), ft.CopyToClipboard(words)),
    ]
    if not window.device.shares_text:
        del texts[0]
    link = ft.OpenUrl(bg_stats_link(game), target=ft.UrlTarget.BLANK)
    log = _key(_("Log in BG Stats"), ft.Icons.OPEN_IN_NEW, partial(tell, ""), link)
    sheet: list[ft.Control] = [
        title("Kingsburg", 26, theme.ACCENT, centred=True),
        podium(game, decided),
        *([card(race_chart(game, laps, 170), padding=10)] if len(laps) > 1 else []),
        faint(f"{when(game)}\n{set_up(game)}", 12, centred=True),
    ]
    frame = ft.Container(
        column(sheet, 8), bgcolor=theme.BOARD, padding=12, width=width, on_size_change=measured
    )
    return form(
        _("Share the result"),
        window.back,
        [
            row(pictures, 8),
            row(texts, 8),
            *[row([log])] * (not game.practice),
            ft.Semantics(content=text(news, 14, theme.ACCENT, centred=True), live_region=True),
            row([ft.Screenshot(content=frame, ref=camera)], centred=True),
            # Where a browser allows neither sharing nor copying, this can still be selected.
            card(text(words, 14, selectable=True), padding=12),
        ],
    )


async def _capture(camera: ft.Screenshot, width: float, height: float) -> bytes:
    picture = await camera.capture(pixel_ratio=_PICTURE_WIDTH / width)
    across, down = size_of(picture)
    if abs(across - _PICTURE_WIDTH) <= 1 and abs(down - height * _PICTURE_WIDTH / width) <= 2:
        return picture
    # Flutter's WebAssembly renderer gives a picture of the window's size, whatever was drawn into it.
    ratio = min(across / width, down / height, _PICTURE_WIDTH / width)
    return trimmed(await camera.capture(pixel_ratio=ratio), int(width * ratio), int(height * ratio))


def _key(label: str, icon: ft.IconData, tapped: Action, action: ft.ClientAction | None = None) -> ft.Control:
    key = tappable(label, button_face(label, leading=icon), tapped, height=TARGET + 4, expand=True)
    # Safari allows these only within the tap itself.
    key.action = action
    return key
