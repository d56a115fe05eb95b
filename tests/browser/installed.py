"""A plain static host on loopback, a phone whose browser can be closed and opened again, and what it does."""

import hashlib
import json
import tempfile
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from companion._record import write_record
from companion._storage import Games
from tests.browser.phone import Phone, launch_options
from tests.support.helpers import sample

PLACE = "club/kingsburg/"
MOST_FETCHED = 22e6
RECORD = sample("two-players")
HEADER, LINES = RECORD.partition("\n\n")[0], RECORD.partition("\n\n")[2].splitlines()
_STORE = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`kingsburg ${location.pathname}`));
    const table = database.transaction("files").objectStore("files");
    const all = await done(table.getAll());
    database.close();
    return Object.fromEntries(all.map(({ name, content }) => [name, new TextDecoder().decode(content)]));
}"""


class Host:
    """Serves `root` as it lies: no compression, no rewriting, no headers but those it is given."""

    def __init__(self, root):
        self.root, self.port, self._server = root, 0, None
        self.headers = {}
        self.asked = []
        """Each path that was requested, with the status of its answer."""
        self.sent = 0
        """The bytes of all files that were asked for."""
        self.cut_at = None
        """A file at which the connection breaks."""

    def url(self, path=""):
        return f"http://127.0.0.1:{self.port}/{path}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def end_headers(self):
                for name, value in host.headers.items():
                    self.send_header(name, value)
                super().end_headers()

            def copyfile(self, source, target):
                content = source.read()
                host.sent += len(content)
                with suppress(ConnectionError):
                    target.write(content[:1000] if host.cut_at and host.cut_at in self.path else content)

            def log_request(self, code="-", size="-"):
                host.asked.append((self.path.split("?")[0], int(code)))

            def log_message(self, *_args):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), partial(Handler, directory=self.root))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


def open_browser(browser_type, profile, **options):
    """A phone whose stores lie in `profile`. Closing its context ends the browser."""

    def new_context(**usual):
        return browser_type.launch_persistent_context(profile, **launch_options(), **usual | options)

    return Phone(SimpleNamespace(new_context=new_context))


def stored_files(phone):
    return phone.page.evaluate(_STORE)


def stored_record(phone):
    """The one game in the browser's store, as a computer reads its file."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in stored_files(phone).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        games = Games(Path(folder))
        (game_id,) = games.stamps()
        return write_record(games.open(game_id).match)


def pick_file(phone, text):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import a file")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode()})


def bring_game(phone, record):
    phone.tap("More")
    phone.tap("Export and import")
    pick_file(phone, record)
    phone.tap("Open the game")


def version_of(phone):
    return phone.page.evaluate("import('./settings.js').then((settings) => settings.VERSION)")


def downloaded(phone, button):
    phone.button(button).wait_for()
    with phone.page.expect_download() as download:
        phone.tap(button)
    return download.value.path().read_bytes()


def release_anew(host):
    """A later version, in which one picture differs, and whatever else the test has edited."""
    site = host.root / PLACE
    release = json.loads((site / "release.json").read_text())
    old, new = release["version"], hashlib.sha256(release["version"].encode()).hexdigest()[:12]
    with (site / "art/realm.svg").open("a") as picture:
        picture.write("\n")
    (site / "settings.js").write_text((site / "settings.js").read_text().replace(old, new))
    for name, listed in release["files"].items():
        content = (site / name).read_bytes()
        listed.update(size=len(content), sha256=hashlib.sha256(content).hexdigest())
    (site / "release.json").write_text(json.dumps(release | {"version": new}))
    return new


def visit(phone, route):
    phone.page.evaluate("(route) => (location.hash = route)", route)


def play(phone, match, lines):
    for line in lines:
        phone.answer(match, line)
    if match.question:
        phone.is_asked(len(match.entries) + 1)


def is_clear_of_the_bar(phone, button):
    return not phone.page.evaluate(
        "([x, y]) => [-20, 20].some((off) => document.elementFromPoint(x + off, y).closest('#bar'))",
        phone.centre(button),
    )
