"""A `Phone` in one of `drivers.py`'s browsers, through the little of Playwright's page that a phone uses."""

import base64
import re
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace

from tests.browser.drivers import until
from tests.browser.phone import Phone

_LOOK = """(selector) => {
    document.querySelector("flt-semantics-placeholder")?.click();
    const covered = document.querySelector("#splash:not([hidden])");
    const all = [...(covered ?? document).querySelectorAll(selector)];
    return all.filter((node) => !node.closest("[hidden]")).map((node) => ({
        name: (node.getAttribute("aria-label") ?? node.textContent).replace(/\\s+/g, " ").trim(),
        box: node.getBoundingClientRect().toJSON(),
        focused: node === document.activeElement,
    }));
}"""
# A driven browser opens no dialog. Safari opens one only within a tap, so only such a click counts.
_CATCH_CHOOSER = """() => {
    window.chooser = null;
    HTMLInputElement.prototype.click = function () { if (navigator.userActivation.isActive) chooser = this; };
}"""
_CHOOSE = """([name, content]) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(content)], name));
    chooser.files = chosen.files;
    chooser.dispatchEvent(new Event("change"));
}"""
_ROLES = {"button": "[role=button], button", "textbox": "input, textarea"}


class _Locator:
    def __init__(self, nodes, what):
        self.nodes, self._what = nodes, what

    @property
    def first(self):
        return self

    def or_(self, other):
        return _Locator(lambda: self.nodes() + other.nodes(), self._what)

    def count(self):
        return len(self.nodes())

    def wait_for(self, state="visible"):
        gone = state in ("hidden", "detached")
        until(lambda: bool(self.nodes()) != gone, f"{self._what} to be {state}")

    def bounding_box(self):
        return until(self.nodes, self._what)[0]["box"]

    def inner_text(self):
        return until(self.nodes, self._what)[0]["name"]


class _Page:
    def __init__(self, driver):
        self._driver = driver
        self.touchscreen = SimpleNamespace(tap=self._click)
        self.mouse = SimpleNamespace(move=lambda _x, _y: None, wheel=self._wheel)

    @property
    def url(self):
        return self.evaluate("location.href")

    def goto(self, url):
        self._driver.send("Navigate", url=url)

    def evaluate(self, script, value=None):
        # Firefox runs a driver's script beside the page, with other globals.
        call = (
            "const it = window.eval(arguments[0]); return typeof it === 'function' ? it(arguments[1]) : it;"
        )
        return self._driver.send("ExecuteScript", script=call, args=[f"({script})", value])

    def wait_for_function(self, script):
        until(lambda: self.evaluate(script), script)

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._driver.send("TakeScreenshot", full=False)))

    def locator(self, selector, name="", exact=False):
        def fits(node):
            if isinstance(name, re.Pattern):
                return name.search(node["name"])
            return name == node["name"] if exact else name.lower() in node["name"].lower()

        return _Locator(lambda: [*filter(fits, self.evaluate(_LOOK, selector))], f"{selector} {name}")

    def get_by_role(self, role, name, exact=False):
        return self.locator(_ROLES[role], name, exact)

    def get_by_text(self, words):
        return self.locator("flt-semantics, p", words)

    get_by_label = get_by_text

    @contextmanager
    def expect_file_chooser(self):
        def set_files(file):
            self.evaluate(_CHOOSE, [file["name"], list(file["buffer"])])

        self.evaluate(_CATCH_CHOOSER)
        yield SimpleNamespace(value=SimpleNamespace(set_files=set_files))
        self.wait_for_function("Boolean(chooser)")

    @contextmanager
    def expect_download(self):
        folder = self._driver.downloads
        before, download = set(folder.iterdir()), SimpleNamespace()
        yield download

        def finished():
            new = [*set(folder.iterdir()) - before]
            return (
                len(new) == 1 and new[0].suffix in (".txt", ".json", ".png") and new[0].stat().st_size and new
            )

        (path,) = until(finished, "a download")
        download.value = SimpleNamespace(path=lambda: path)

    def act(self, kind, *actions):
        self._driver.send("PerformActions", actions=[{"id": kind, "type": kind, "actions": actions}])

    def _click(self, x, y):
        press = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}, *press)

    def _wheel(self, across, down):
        self.act("wheel", {"type": "scroll", "x": 195, "y": 420, "deltaX": across, "deltaY": down})


class DrivenPhone(Phone):
    def __init__(self, driver):
        self.context, self.page, self.taps = driver, _Page(driver), 0

    @cached_property
    def size(self):
        return self.page.evaluate("[innerWidth, innerHeight]")

    def report(self):
        shown = [node["name"] for node in self.page.locator("[role], p").nodes()]
        return "\n".join([self.page.url, *shown, self.context.log.read_text()[-3000:]])

    def type(self, field, words):
        box = self.page.get_by_role("textbox", name=field)
        self.tap(box)
        until(lambda: box.nodes()[0]["focused"], f"{field} to have the focus")
        self.pause(0.2)
        self.page.evaluate("document.activeElement.select()")
        self.page.act("key", *({"type": way, "value": key} for key in words for way in ("keyDown", "keyUp")))
