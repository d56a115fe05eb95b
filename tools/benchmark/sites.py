"""Our site and the bare app's, built and hosted side by side, for benchmarks that compare them."""

import shutil
import tarfile
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import flet as ft
from flet_web import get_package_web_dir
from flet_web.patch_index import patch_font_manifest_json, patch_index_html
from playwright.sync_api import sync_playwright

from companion._site import SiteApp, build_site, bundle, whole_app
from tests.browser.installed import Host, open_browser

_BARE = {"bare_app.py": Path(__file__).with_name("bare_app.py"), **bundle.installed_files(["flet"])}
_READY = """(words) => document.querySelector("#splash:not([hidden]), #loading") === null
    && [...document.querySelectorAll("flt-semantics[role=button]")].some(
        (button) => (button.ariaLabel ?? button.textContent).startsWith(words))
    && performance.now()"""


def _ours(folder):
    build_site(folder, whole_app())


def _bare(folder):
    build_site(folder, SiteApp("bare_app", _BARE))


def _stock(folder):
    """The bare app under Flet's own page and loader, which compile it at each start."""
    shutil.copytree(get_package_web_dir(), folder)
    with tarfile.open(folder / "app.tar.gz", "w:gz") as archive:
        for name, path in _BARE.items():
            archive.add(path, name)
    patch_index_html(
        str(folder / "index.html"),
        base_href=folder.name,
        pyodide=True,
        pyodide_script_path="bare_app.py",
        pyodide_version="bundled",
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    patch_font_manifest_json(str(folder / "assets/FontManifest.json"))
    page = folder / "index.html"
    # Flet's worker imports this address as it stands, so it must be a whole path.
    page.write_text(page.read_text().replace('="pyodide/', f'="/{folder.name}/pyodide/'))


# How each is built, and the button that shows that it has started.
KINDS = {"ours": (_ours, "New game"), "bare": (_bare, "Tapped"), "stock": (_stock, "Tapped")}


@dataclass
class Site:
    host: Host
    folder: Path
    first_button: str
    chromium: object

    @contextmanager
    def visit(self, profile):
        """Opens a browser on a named profile. Gives the phone and the seconds to its first screen."""
        phone = open_browser(self.chromium, self.folder.with_name(f"{self.folder.name}-{profile}"))
        try:
            # Watching requests would slow each of them. The browser can resolve no outside name anyway.
            phone.context.unroute_all()
            phone.page.goto(self.host.url(f"{self.folder.name}/"), wait_until="commit")
            ready = phone.page.wait_for_function(_READY, arg=self.first_button, polling=20)
            seconds = ready.json_value() / 1000
            # Its work would slow whatever is timed next.
            while any(worker.url.endswith("preparer.js") for worker in phone.page.workers):
                phone.page.wait_for_timeout(100)
            yield phone, seconds
        finally:
            phone.context.close()


@contextmanager
def hosted(*kinds):
    """Gives a `Site` for each of these `KINDS`, by name."""
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        for kind in kinds:
            KINDS[kind][0](root / kind)
        host = Host(root).start()
        try:
            yield {kind: Site(host, root / kind, KINDS[kind][1], playwright.chromium) for kind in kinds}
        finally:
            host.stop()
