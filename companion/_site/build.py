"""Assembles a site from Flet's web client, its Pyodide, the app and the page in `web/`. Downloads nothing."""

import html
import json
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from flet_web import get_package_web_dir

from companion._assets import ASSETS
from companion._i18n import LANGUAGES, start_page
from companion._site import bundle
from companion._site.bytecode import NoCompiler, compile_app, compiled, compiled_zip
from companion._site.release import copy, earlier_files, publish, seal

_HERE = Path(__file__).parent
_STANDARD_LIBRARY = "pyodide/python_stdlib.zip"
_COLOUR = "#6b171d"
_NAMES = {
    "name": "Kingsburg Companion",
    "short_name": "Kingsburg",
    "description": "An unofficial companion for the board game Kingsburg.",
}
# Of Flet's 74 MB, what the app uses: skwasm for Chromium, and CanvasKit for every other browser.
_PACKED = (
    "main.dart.js",
    "main.dart.wasm",
    "assets/fonts/MaterialIcons-Regular.otf",
    "canvaskit/canvaskit.wasm",
    "canvaskit/skwasm.wasm",
    "pyodide/pyodide.asm.wasm",
)
_PLAIN = (
    "flutter.js",
    "main.dart.mjs",
    "version.json",
    "assets/AssetManifest.bin",
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "canvaskit/canvaskit.js",
    "canvaskit/skwasm.js",
    "pyodide/pyodide-lock.json",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.mjs",
)
_FONTS = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}
_WORDS = {code: start_page(code) for code in LANGUAGES}
"""The texts that the page shows before Python runs, by language."""


@dataclass(frozen=True)
class SiteApp:
    """The Python that a site runs."""

    entry: str
    """A module with `load()`, `prepare()` and `start(folder, flush)`, as in `companion/_offline.py`."""
    files: Mapping[str, Path]
    """All that Python can import, by its place on the path."""


@dataclass(frozen=True)
class BuiltSite:
    version: str
    size: int
    slow_because: str | None
    """Why the site has no bytecode, so that each phone must compile the app."""


def whole_app() -> SiteApp:
    """The app with all the packages that it needs in a browser."""
    files = bundle.own_files() | bundle.installed_files(bundle.own_requirements())
    return SiteApp("companion._offline", files)


def build_site(folder: Path, app: SiteApp) -> BuiltSite:
    """Build the site and copy it into `folder`, which is touched only once the whole site is ready.

    Raises `CannotBuild` or `OSError`.
    """
    # Refuses a folder that is not ours before the long work begins.
    earlier_files(folder)
    with tempfile.TemporaryDirectory() as draft:
        site, client = Path(draft), Path(get_package_web_dir())
        _add_client(client, site)
        _add_page(site)
        slow_because = _add_python(client, site, app)
        version = seal(site, entry=app.entry, words=_WORDS)
        publish(site, folder)
        return BuiltSite(version, sum(path.stat().st_size for path in site.rglob("*.*")), slow_because)


def _add_client(client: Path, site: Path) -> None:
    copy(_PLAIN, client, site)
    for name in _PACKED:
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / f"{name}.z").write_bytes(bundle.packed((client / name).read_bytes()))
    fonts = [{"family": family, "fonts": [{"asset": file}]} for family, file in _FONTS.items()]
    (site / "assets/FontManifest.json").write_text(json.dumps(fonts), encoding="utf-8")


def _add_page(site: Path) -> None:
    assets = (path.relative_to(ASSETS) for path in ASSETS.rglob("*.*") if not path.name.startswith("."))
    # Python reads the catalogues and the weights from its archive, and the large icons are for `flet build`.
    skipped = ("locale", "rival.json", "rival-", "splash.css", "icon.", "icon_")
    copy((str(path) for path in assets if not path.parts[0].startswith(skipped)), ASSETS, site)
    copy((path.name for path in (_HERE / "web").glob("*js")), _HERE / "web", site)

    # No script has chosen a language when these two are needed.
    values = {**_NAMES, "colour": _COLOUR} | {
        key: " ".join(dict.fromkeys(texts[key] for texts in _WORDS.values()))
        for key in ("needsScript", "network")
    }
    page = Template((_HERE / "web/index.html").read_text(encoding="utf-8"))
    style = (ASSETS / "splash.css").read_text(encoding="utf-8")
    escaped = {name: html.escape(value) for name, value in values.items()}
    (site / "index.html").write_text(page.substitute(escaped, style=style), encoding="utf-8")

    icons = [
        {"src": f"icons/icon-{kind}{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for kind, purpose in (("", "any"), ("maskable-", "maskable"))
        for n in (192, 512)
    ]
    look = {"display": "standalone", "background_color": _COLOUR, "theme_color": _COLOUR, "icons": icons}
    manifest = {**_NAMES, "start_url": "./", "scope": "./", **look}
    (site / "manifest.json").write_text(json.dumps(manifest, indent=1), encoding="utf-8")


def _add_python(client: Path, site: Path, app: SiteApp) -> str | None:
    """Add the app and the standard library. Return why they are not compiled, or None if they are."""
    files = {name: path.read_bytes() for name, path in app.files.items()}
    try:
        bytecode, slow_because = compile_app(client / "pyodide", app.entry, files), None
    except NoCompiler as cause:
        bytecode, slow_because = {}, str(cause)
    (site / _STANDARD_LIBRARY).write_bytes(compiled_zip(client / _STANDARD_LIBRARY, bytecode))
    # Apart, so that a change to the app does not cost a phone the libraries again.
    own = {name: content for name, content in files.items() if name.startswith("companion/")}
    libraries = {name: content for name, content in files.items() if name not in own}
    for name, part in (("app", own), ("libraries", libraries)):
        (site / f"{name}.tar.z").write_bytes(bundle.packed(bundle.archive(compiled(part, bytecode))))
    return slow_because
