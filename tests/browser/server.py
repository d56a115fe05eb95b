"""The real `kingsburg` command, on a loopback port of its own."""

import re
import subprocess
import sys
from pathlib import Path

from companion._storage import Games

ROOT = Path(__file__).parents[2]
_NAMED = """
from companion._cli import main
from companion import _server
Gate = _server.Gate
_server.Gate = lambda main, party, addresses: Gate(main, party, [*addresses, {name!r}])
main()
"""


def guarded(seconds):
    """The command, with another time for which a tap counts as the second half of a double tap.

    Rivals move without a wait.
    """
    setting = f"from tests.support.seams import set_pauses; set_pauses(double_tap={seconds}, rival=0.01)"
    return sys.executable, "-c", f"{setting}; from companion._cli import main; main()"


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "companion")):
        self.data = folder / "data"
        self.port = 0
        self._errors = folder / "server.log"
        self._command = command

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        arguments = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.data)]
        with self._errors.open("a") as errors:
            self._process = subprocess.Popen(
                [*self._command, *arguments], stdout=subprocess.PIPE, stderr=errors, text=True, cwd=ROOT
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)\S*", self._process.stdout.readline())
        assert found, self.errors()
        self.host_link, self.port = found[0], int(found[1])

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def errors(self):
        return self._errors.read_text()

    def saved(self):
        """The one stored game, read from its file."""
        games = Games(self.data)
        (game_id,) = games.stamps()
        return games.open(game_id).match


class SharedServer(Server):
    def __init__(self, folder, name=None):
        """With a `name`, it answers under that as it would under its address on the Wi-Fi."""
        start = ("-c", _NAMED.format(name=name)) if name else ("-m", "companion")
        super().__init__(folder, (sys.executable, *start, "--share", "--address", "127.0.0.1"))

    def start(self):
        super().start()
        self.link = next(line for line in self._process.stdout if "?key=" in line).split()[-1]
