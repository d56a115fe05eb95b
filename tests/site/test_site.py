"""What goes into the offline site, where it may be written, and what the native builds need."""

import json
import re
import struct
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from datetime import timedelta
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from flet_web import get_package_web_dir

from companion import _offline
from companion._assets import ASSETS
from companion._cli import main
from companion._content import BOX
from companion._i18n import LANGUAGES, start_page
from companion._record import read_record
from companion._site import CannotBuild, SiteApp, build_site, whole_app
from companion._storage import Games
from tests.browser.server import Server
from tests.support.helpers import sample

ROOT = Path(__file__).parents[2]


@pytest.fixture
def build(tmp_path_factory, monkeypatch):
    """Builds a site of the given modules quickly: without Node.js, and with Flet's files left empty."""
    real, client = Path(get_package_web_dir()), tmp_path_factory.mktemp("client")
    for path in filter(Path.is_file, real.rglob("*")):
        (empty := client / path.relative_to(real)).parent.mkdir(parents=True, exist_ok=True)
        empty.touch()
    zipfile.ZipFile(client / "pyodide/python_stdlib.zip", "w").close()
    monkeypatch.setenv("FLET_WEB_PATH", str(client))
    monkeypatch.setenv("PATH", "")

    def build(folder, modules):
        sources = tmp_path_factory.mktemp("sources")
        files = {name: sources / Path(name).name for name in modules}
        for name, code in modules.items():
            files[name].write_text(code)
        return build_site(folder, SiteApp("app", files)).version

    return build


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def listed_files(site):
    return json.loads((site / "release.json").read_text())["files"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("notes.txt", "mine"), ("release.json", '{"files": {}}'), ("release.json", "[]"), ("release.json", "{")],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(SystemExit, match="holds files that this command did not make"):
        main(["site", str(tmp_path)])
    assert contents(tmp_path) == {Path(name): content.encode()}


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "site").write_text("mine")
    for place in (tmp_path / "site", tmp_path / "site/below"):
        with pytest.raises(SystemExit, match="site is a file"):
            main(["site", str(place)])


def test_a_new_build_replaces_the_old_and_keeps_what_the_owner_added(tmp_path, build):
    site, fresh = tmp_path / "site", tmp_path / "fresh"
    (site / ".git").mkdir(parents=True)
    build(site, {"app.py": "old"})
    for path in (site / "art/gone.svg", site / "CNAME", tmp_path / "outside.txt"):
        path.write_text("mine")
    release = json.loads((site / "release.json").read_text())
    release["files"] |= {"art/gone.svg": {}, "../outside.txt": {}}
    (site / "release.json").write_text(json.dumps(release))
    for folder in (site, fresh):
        build(folder, {"app.py": "new"})
    assert contents(site) == contents(fresh) | {Path("CNAME"): b"mine"}
    assert (tmp_path / "outside.txt").exists()


def test_the_version_follows_the_content_of_the_files_and_not_their_order_or_time(tmp_path, build):
    deep = "deep/" * 25 + "module.py"
    first = build(tmp_path, {deep: "code", "app.py": "1"})
    assert build(tmp_path, {"app.py": "1", deep: "code"}) == first
    assert build(tmp_path, {"app.py": "2", deep: "code"}) != first
    with tarfile.open(tmp_path / "libraries.tar.z") as archive:
        assert (archive.extractfile(deep).read(), archive.getmember(deep).mtime) == (b"code", 0)


def test_the_list_marks_each_renderers_files_and_leaves_out_the_fonts_for_names(tmp_path, build):
    build(tmp_path, {})
    listed, font = listed_files(tmp_path), "fonts/names/wqy-microhei.woff2"
    marks = {"main.dart.js.z": "canvaskit", "canvaskit/skwasm.wasm.z": "skwasm", "settings.js": None}
    assert {name: listed[name].get("renderer") for name in marks} == marks
    assert (tmp_path / font).exists() and font not in listed
    assert all(json.dumps(start_page(code)) in (tmp_path / "settings.js").read_text() for code in LANGUAGES)


def test_the_archive_holds_the_app_and_every_dependency_but_no_server_and_no_picture():
    files = whole_app().files
    packages = {name.split("/")[0].removesuffix(".py") for name in files}
    assert {"companion", "flet", "flet_charts", "tinydb", "snowballstemmer", "msgpack", "six"} <= packages
    assert {"charset_normalizer/md.py", "charset_normalizer/cd.py"} <= set(files)
    assert not {"flet_web", "httpx", "oauthlib", "fastapi"} & packages
    assert not [name for name in files if name.endswith((".so", ".pyc"))]
    assert not [name for name in files if name.startswith("companion/assets/art/")]
    assert {
        f"companion/assets/{path.relative_to(ASSETS).as_posix()}" for path in ASSETS.rglob("*.mo")
    } <= set(files)


@pytest.mark.long
def test_a_change_to_the_code_costs_a_phone_only_the_app(tmp_path):
    app, listed = whole_app(), []
    changed = tmp_path / "changed.py"
    changed.write_text(app.files["companion/_game.py"].read_text() + "\nCHANGED = True\n")
    for files in (app.files, {**app.files, "companion/_game.py": changed}):
        build_site(tmp_path / "site", SiteApp(app.entry, files))
        listed.append(listed_files(tmp_path / "site"))
    fetched = {name: file["size"] for name, file in listed[1].items() if file != listed[0][name]}
    print(f"An update fetches {sum(fetched.values()) / 1e6:.1f} MB")
    assert set(fetched) == {"app.tar.z", "settings.js"}
    assert sum(fetched.values()) < 3e6


def test_the_page_has_each_of_its_texts_in_each_language():
    code = "".join(path.read_text() for path in (ROOT / "companion/_site/web").glob("*.js"))
    used = {*re.findall(r"\b(?:words|causes)\.(\w+)", code), "needsScript"}
    for texts in map(start_page, LANGUAGES):
        assert set(texts) == used
        for key, text in texts.items():
            assert re.findall(r"{\w+}", text) == re.findall(r"{\w+}", start_page("en")[key])


def test_only_a_game_of_this_evening_holds_up_an_update(tmp_path, set_clock):
    def status():
        found = json.loads(_offline.status(str(tmp_path)))
        return found["hasGames"], found["playing"]

    assert status() == (False, False)
    Games(tmp_path).add(read_record(sample("two-players"), BOX))
    assert status() == (True, False)
    game = Games(tmp_path).add(read_record(sample("rulebook-first-spring"), BOX))
    assert status() == (True, True)
    set_clock(game.updated + timedelta(hours=13))
    assert status() == (True, False)


@pytest.mark.long
def test_an_app_that_cannot_load_in_the_browser_is_not_published(tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_package")
    with pytest.raises(CannotBuild, match="no_such_package"):
        build_site(tmp_path / "site", SiteApp("broken", {"broken.py": tmp_path / "broken.py"}))
    assert not (tmp_path / "site").exists()


def test_an_installed_wheel_builds_the_site_even_without_node(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    command = [sys.executable, "-m", "companion", "site", tmp_path / "site"]
    done = subprocess.run(
        command, cwd=tmp_path / "installed", env={"PATH": ""}, capture_output=True, text=True
    )
    assert "Node.js is not installed" in done.stdout, done.stderr
    listed = listed_files(tmp_path / "site")
    assert {"index.html", "python.mjs", "art/realm.svg", "assets/fonts/roboto.woff2"} <= set(listed)
    shipped = set()
    for part in ("app", "libraries"):
        with tarfile.open(tmp_path / f"site/{part}.tar.z") as archive:
            shipped.update(archive.getnames())
    assert {name for name in whole_app().files if "dist-info" not in name} <= shipped


def test_a_server_too_hands_out_our_fonts_and_loading_page(tmp_path):
    def get(path, code="en"):
        request = Request(f"{server.url}/{path}", headers={"Accept-Language": code})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return answer.read()

    with Server(tmp_path) as server:
        for font in ("assets/fonts/roboto.woff2", "fonts/names/wqy-microhei.woff2"):
            assert get(font) == (ASSETS / font).read_bytes()
        for code in LANGUAGES:
            assert start_page(code)["starting"] in get("rules", code).decode()


def test_the_native_builds_find_their_entry_point_and_icons():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["flet"]
    assert (ROOT / settings["app"]["path"] / f"{settings['app']['module']}.py").is_file()
    # Android allows no hyphen in an id, and iOS no underscore.
    assert re.fullmatch(r"[a-z]+(\.[a-z]+){2,}", settings["bundle_id"])
    for name in ("icon", "icon_linux", "icon_windows"):
        assert struct.unpack(">II", (ASSETS / f"{name}.png").read_bytes()[16:24]) == (1024, 1024)
