"""The real command on loopback. Foreign names are only ever header values, sent to this server."""

import errno
import http.client
import io
import runpy
import socket
import sys
from contextlib import closing, redirect_stdout
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import SimpleNamespace

import msgpack
import pytest
import segno
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from companion._assets import ASSETS
from companion._cli import main
from companion._server import Gate
from companion._sharing import Party, new_key
from companion._storage import Games
from tests.browser.server import Server, SharedServer
from tests.support.helpers import record, replayed


def running(server):
    server.game = Games(server.data).add(replayed(record("start: year 1 phase 2"))).id
    Party(server.data, game_id=server.game, seats_offered=True).save()
    with server:
        yield server
    assert server.errors() == ""


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    yield from running(Server(tmp_path_factory.mktemp("plain")))


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    yield from running(SharedServer(tmp_path_factory.mktemp("shared")))


def get(server, path="/", method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return SimpleNamespace(status=response.status, headers=response.headers, body=response.read())


def cookie(server, link):
    return {"Cookie": get(server, link.removeprefix(server.url)).headers["set-cookie"].split(";")[0]}


@pytest.fixture(params=["plain", "shared"])
def any_mode(request):
    """A server, and the headers with which its host gets in."""
    server = request.getfixturevalue(request.param)
    return server, cookie(server, server.host_link) if request.param == "shared" else {}


def socket_to(server, name="127.0.0.1", path="/ws", **headers):
    wire = socket.create_connection(("127.0.0.1", server.port))
    uri = f"ws://{name}:{server.port}{path}"
    return connect(uri, sock=wire, additional_headers=headers, max_size=None, open_timeout=60)


def visit(server, route, until, session="", **headers):
    """Speaks as Flet's client does. Gives the session's id, and all that was sent up to the words."""

    def say(action, body):
        talk.send(b"\0" + msgpack.packb([action, body]))

    with socket_to(server, **headers) as talk:
        say(
            1, {"session_id": session, "page_name": "", "page": {"route": route, "width": 390, "height": 844}}
        )
        heard = talk.recv(60)
        session = msgpack.unpackb(heard[1:], strict_map_key=False)[1]["session_id"]
        say(3, {"target": 1, "name": "locale_change", "data": {"locales": []}})
        while until.encode() not in heard:
            heard += talk.recv(60)
    return session, heard


def refused(server, **options):
    with pytest.raises(InvalidStatus) as caught:
        socket_to(server, **options)
    return caught.value.response.status_code == 403


def test_a_client_without_the_key_gets_nothing(shared):
    table = f"/game/{shared.game}"
    assert b"Brian" in visit(shared, table, "roll the dice", **cookie(shared, shared.host_link))[1]
    assert b"Brian" in visit(shared, "/", "Just watch", **cookie(shared, shared.link))[1]
    before = {path: path.read_bytes() for path in shared.data.rglob("*.json")}
    refusal, key = get(shared).body, shared.link.partition("=")[2]
    assert b"Scan the code" in refusal
    wrong = ["", ".", new_key(), f"{new_key()}.{new_key()}", f"{key[:-1]}.{new_key()}", "é"]
    for headers in [{}, *({"Cookie": f"kingsburg-{shared.port}={value}"} for value in wrong)]:
        for path in ("/", table, "/flutter_bootstrap.js", "/?key=", f"/?key={key}x", "/?key=%ff", "/nowhere"):
            answer = get(shared, path, **headers)
            assert (answer.status, answer.body, answer.headers["set-cookie"]) == (403, refusal, None)
        assert refused(shared, **headers)
    assert {path: path.read_bytes() for path in shared.data.rglob("*.json")} == before


def test_a_guest_is_not_given_the_hosts_session(shared):
    host = cookie(shared, shared.host_link)
    session, _heard = visit(shared, f"/game/{shared.game}", "roll the dice", **host)
    assert visit(shared, "/", "Just watch", session, **cookie(shared, shared.link))[0] != session


def test_an_empty_frame_is_answered(any_mode):
    server, key = any_mode
    with socket_to(server, **key) as talk:
        talk.send(b"")
        assert talk.recv(60) == ""


def test_the_key_becomes_a_cookie_and_a_second_scan_keeps_it(shared):
    first = get(shared, shared.link.removeprefix(shared.url))
    assert (first.status, first.headers["location"]) == (303, "/")
    assert "HttpOnly" in first.headers["set-cookie"]
    held = cookie(shared, shared.link)
    assert held["Cookie"] in get(shared, shared.link.removeprefix(shared.url), **held).headers["set-cookie"]
    assert held != cookie(shared, shared.link)


def test_foreign_names_are_refused_in_every_mode(any_mode):
    server, key = any_mode
    assert get(server, **key).status == get(server, Host=f"localhost:{server.port}", **key).status == 200
    with socket_to(server, Origin=server.url, **key) as talk:
        assert talk.response.status_code == 101
    for name in ("example.invalid", "127.0.0.1.example.invalid", "localhost.example.invalid"):
        assert get(server, Host=f"{name}:{server.port}", **key).status == 403
        assert refused(server, name=name, Origin=f"http://{name}:{server.port}", **key)
    for origin in ("http://example.invalid", "null", "http://127.0.0.1:1", f"{server.url}.example.invalid"):
        assert get(server, Origin=origin, **key).status == 403
        assert refused(server, Origin=origin, **key)


def test_only_what_the_app_needs_is_served(any_mode):
    server, key = any_mode
    for path in ("/rules/envoy", "/flutter_bootstrap.js", "/art/realm.svg", "/assets/FontManifest.json"):
        answer = get(server, path, **key)
        assert (answer.status, answer.headers["access-control-allow-origin"]) == (200, None)
    unneeded = ["/docs", "/redoc", "/openapi.json", "/oauth_callback", "/upload", "/pyodide/pyodide.mjs"]
    for path in (
        *unneeded,
        "/table.json",
        "/art/../../pyproject.toml",
        "/art/%2e%2e/icon.svg",
        "/art/no.svg",
    ):
        assert get(server, path, **key).status == 404, path
    assert get(server, f"/games/{server.game}.json", **key).body == get(server, **key).body
    assert get(server, "/", "PUT", **key).status == 404 and refused(server, path="/other/ws", **key)


@pytest.mark.parametrize(("peer", "status"), [("127.0.0.1", 303), ("192.168.1.9", 403)])
def test_the_hosts_key_works_at_the_hosts_computer_only(tmp_path, peer, status):
    party, sent = Party(tmp_path), []
    scope = {"type": "http", "method": "GET", "path": "/", "query_string": f"key={party.host_key}".encode()}
    scope |= {"headers": [(b"host", b"192.168.1.5:80")], "client": (peer, 1), "server": ("192.168.1.5", 80)}

    async def send(message):
        sent.append(message)

    with pytest.raises(StopIteration):
        Gate(None, party, ["192.168.1.5"])(scope, None, send).send(None)
    assert sent[0]["status"] == status


@pytest.fixture
def computer(monkeypatch, tmp_path):
    """Pretends to have these adapters, and notes where the command would listen, without a socket."""

    def run(adapters, *arguments, failure=None):
        def listen(address):
            if failure and address[0] != "127.0.0.1":
                raise failure
            bound.append(address)
            return SimpleNamespace(getsockname=lambda: address, close=lambda: None)

        bound = []
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
        monkeypatch.setattr("socket.create_server", listen)
        monkeypatch.setattr("uvicorn.Server.run", lambda _server, _sockets: None)
        main(["--no-browser", "--data-dir", str(tmp_path), *arguments])
        return bound

    return run


def test_it_shares_on_the_likeliest_local_address_and_prints_its_code(computer, capsys):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "203.0.113.7"),
        ("wlan0", "10.1.2.3"),
    ]
    assert computer([*adapters, ("wlan0", ("fe80::1", 0, 3))], "--share") == [
        ("127.0.0.1", 8550),
        ("10.1.2.3", 8550),
    ]
    lines = capsys.readouterr().out.splitlines()
    link = lines[2].split()[-1]
    assert link.startswith("http://10.1.2.3:8550/?key=") and lines[-1].endswith("--address 172.17.0.1")
    dark = [[int(mark in marks) for mark in line] for line in lines[3:-1] for marks in (" ▄", " ▀")]
    assert [row[2:-2] for row in dark[2:-3]] == [list(row) for row in segno.make_qr(link).matrix]


def test_with_no_network_it_says_so_and_stays_on_loopback(computer, capsys):
    assert computer([("eth0", "203.0.113.7")], "--share") == [("127.0.0.1", 8550)]
    assert "no local network" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--share --address 0.0.0.0", "local network only"),
        ("--share --address kitchen", "looks like"),
        ("--share --address 192.168.1.5", "does not have the address 192.168.1.5"),
        ("--address 192.168.1.5", "goes with --share"),
        ("--share --desktop", "without --desktop"),
    ],
)
def test_a_wrong_option_is_named(computer, capsys, arguments, words):
    with pytest.raises(SystemExit) as stop:
        computer([], *arguments.split(), failure=OSError(errno.EADDRNOTAVAIL, "No"))
    assert words in f"{stop.value} {capsys.readouterr().err}"


@pytest.mark.parametrize("way", ["--desktop", "main.py"])
def test_a_window_never_falls_back_on_flets_own_server(monkeypatch, way):
    monkeypatch.setenv("FLET_FORCE_WEB_SERVER", "1")
    desktop = module_from_spec(ModuleSpec("flet_desktop", None))
    monkeypatch.setitem(sys.modules, "flet_desktop", desktop)
    monkeypatch.setattr("flet.run", lambda *_main, **_options: None)
    with pytest.raises(SystemExit, match="no display"):
        main([way]) if way == "--desktop" else runpy.run_module("main", run_name="__main__")


def test_every_picture_and_font_is_served(plain):
    files = [
        path for path in ASSETS.glob("*/**/*") if path.suffix in (".svg", ".png", ".ttf", ".woff2", ".js")
    ]
    assert len(files) > 100
    paths = [f"/{path.relative_to(ASSETS).as_posix()}" for path in files]
    assert [path for path in paths if get(plain, path, "HEAD").status != 200] == []


def test_a_terminal_without_block_letters_gets_a_code_too(computer):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii")) as out:
        computer([("wlan0", "10.1.2.3")], "--share")
    assert out.buffer.getvalue().count(b"\x1b[7m") > 100
