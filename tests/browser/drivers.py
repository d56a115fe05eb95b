"""Debian's WebKit and Firefox, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx

PATIENCE_SECONDS = 150


class DriverError(Exception):
    pass


def until(look, what, seconds=PATIENCE_SECONDS):
    """The first answer that is true. A page that is being loaded gives none."""
    deadline, last = time.monotonic() + seconds, None
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except (DriverError, ConnectionError, httpx.ConnectError) as error:
            last = error
        time.sleep(0.15)
    raise TimeoutError(f"Waited in vain for {what}") from last


class _Browser:
    """Its stores, downloads and log lie in `folder`."""

    def __init__(self, folder):
        self.profile, self.downloads, self.log = folder / "profile", folder / "downloads", folder / "log"
        for place in (self.profile, self.downloads):
            place.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        settings = {
            "HOME": str(folder),
            "LC_ALL": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
        }
        # On two cores, WebKit's optimising compiler takes longer than it saves.
        settings["JSC_useOMGJIT"] = "false"
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 600x1000x24", *self._command()],
                env={"PATH": os.environ["PATH"], **settings},
                stdout=log,
                stderr=log,
                process_group=0,
            )
        try:
            self._connect()
            self.send("SetTimeouts", script=PATIENCE_SECONDS * 1000)
        except BaseException:
            self._end()
            raise

    @classmethod
    def installed(cls):
        return all(map(shutil.which, (cls.PROGRAM, "xvfb-run")))

    def close(self):
        try:
            self._quit()
        finally:
            self._end()

    def _end(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()


class WebKit(_Browser):
    PROGRAM = "WebKitWebDriver"
    _PATHS = (
        ("SetTimeouts", "POST", "/timeouts"),
        ("Navigate", "POST", "/url"),
        ("ExecuteScript", "POST", "/execute/sync"),
        ("PerformActions", "POST", "/actions"),
        ("TakeScreenshot", "GET", "/screenshot"),
    )

    def _command(self):
        return [self.PROGRAM, "--host=127.0.0.1", f"--port={self.port}"]

    def _connect(self):
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=120, trust_env=False)
        until(lambda: self._request("GET", "/status"), "WebKit's driver")
        script = Path(__file__).with_name("webkit_window.py")
        window = {"binary": "/usr/bin/python3", "args": [*map(str, (script, self.profile, self.downloads))]}
        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": window}}}
        self._session = f"/session/{self._request('POST', '/session', wanted)['sessionId']}"

    def _request(self, method, path, body=None):
        answer = self._http.request(method, path, json=body)
        if answer.is_error:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def send(self, command, **values):
        method, path = next(way for name, *way in self._PATHS if name == command)
        return self._request(method, self._session + path, values if method == "POST" else None)

    def _quit(self):
        with closing(self._http):
            self._request("DELETE", self._session)


class Firefox(_Browser):
    """Through Marionette, its own protocol, since Debian has no geckodriver."""

    PROGRAM = "firefox-esr"

    def _command(self):
        preferences = {
            "marionette.port": self.port,
            # It would call home.
            "network.dns.disabled": True,
            "network.proxy.type": 0,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.downloads),
            "browser.download.alwaysOpenPanel": False,
            "devtools.console.stdout.content": True,
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        (self.profile / "user.js").write_text("".join(lines))
        return [self.PROGRAM, "--marionette", "--profile", self.profile, "--width=500", "--height=960"]

    def _connect(self):
        self._line = until(lambda: socket.create_connection(("127.0.0.1", self.port), 120), "Firefox")
        self._answers = self._line.makefile("rb")
        self._receive()
        self.send("NewSession")

    def _receive(self):
        length = b""
        while (byte := self._answers.read(1)).isdigit():
            length += byte
        return json.loads(self._answers.read(int(length)))

    def send(self, command, group="WebDriver", **values):
        message = json.dumps([0, 1, f"{group}:{command}", values]).encode()
        self._line.sendall(b"%d:%s" % (len(message), message))
        *_, error, answer = self._receive()
        if error:
            raise DriverError(error["message"])
        return answer.get("value")

    def _quit(self):
        with self._line, self._answers:
            self.send("Quit", "Marionette", flags=["eForceQuit"])
        self._process.wait(30)
