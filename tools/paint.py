"""Paints the small pictures of assets/art, and the dice, as bitmaps. Run by `python tasks.py paint`.

Flutter draws every path of every SVG on the screen anew in each frame, which costs more than all the rest.
"""

import hashlib
import json
import os
import shutil
from base64 import b64decode

from playwright.sync_api import sync_playwright

from companion._assets import ASSETS
from companion._ui.widgets.art import BITMAP_PIXELS, DIE_COLOURS, die_drawing

FOLDER = ASSETS / "art/bitmaps"
DIGEST = FOLDER / ".painted-from"
_PAINT = """async ([svg, size]) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    canvas.getContext("2d").drawImage(image, 0, 0, size, size);
    return canvas.toDataURL().split(",")[1];
}"""


def drawings() -> dict[str, str]:
    """Each SVG by its bitmap's name. A die's face 0 is the place where it is still to come."""
    files = sorted(ASSETS.glob("art/*/*.svg"))
    dice = {f"dice/{colour}-{face}": die_drawing(colour, face) for colour in DIE_COLOURS for face in range(7)}
    return {f"{file.parent.name}/{file.stem}": file.read_text(encoding="utf-8") for file in files} | dice


def digest() -> str:
    return hashlib.sha256(json.dumps([drawings(), BITMAP_PIXELS]).encode()).hexdigest()


def paint() -> None:
    with sync_playwright() as playwright:
        chromium = os.environ.get("KINGSBURG_CHROMIUM") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        bitmaps = {
            FOLDER / f"{name}-{size}.png": b64decode(page.evaluate(_PAINT, [svg, size]))
            for name, svg in drawings().items()
            for size in BITMAP_PIXELS
        }
    shutil.rmtree(FOLDER, ignore_errors=True)
    for path, bitmap in bitmaps.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bitmap)
    DIGEST.write_text(digest(), encoding="utf-8")


if __name__ == "__main__":
    paint()
