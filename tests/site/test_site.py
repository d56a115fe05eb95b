"""What goes into the offline site, where it may be written, and what the native builds need."""

import io
import json
import re
import struct
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from companion._assets import ASSETS
from companion._cli import main
from companion._content import BOX
from companion._i18n import LANGUAGES
from companion._record import read_record
from companion._site import build, bundle, start
from companion._site.release import CannotBuild, publish, seal
from companion._storage import Games
from tests.browser.server import Server
from tests.support.helpers import sample

ROOT = Path(__file__).parents[2]


def sealed(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return seal(folder, entry="app")


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [("notes.txt", "mine"), ("release.json", '{"files": {}}'), ("release.json", "[]"), ("release.json", "{")],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(SystemExit, match="holds files that this command did not make"):
        main(["site", str(tmp_path)])
    assert contents(tmp_path) == {name: content}


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "site").write_text("mine")
    for place in (tmp_path / "site", tmp_path / "site/below"):
        with pytest.raises(SystemExit, match="site is a file"):
            main(["site", str(place)])


def test_a_new_build_replaces_the_old_and_keeps_what_the_owner_added(tmp_path):
    old, new, folder = tmp_path / "old", tmp_path / "new", tmp_path / "site"
    sealed(old, {"index.html": "old", "art/gone.svg": "old"})
    sealed(new, {"index.html": "new"})
    (folder / ".git").mkdir(parents=True)
    publish(old, folder)
    (folder / "CNAME").write_text("mine")
    publish(new, folder)
    assert contents(folder) == contents(new) | {"CNAME": "mine"}


def test_a_list_of_files_cannot_reach_out_of_its_folder(tmp_path):
    sealed(tmp_path / "new", {"index.html": "new"})
    publish(tmp_path / "new", tmp_path / "site")
    (tmp_path / "mine.txt").write_text("mine")
    release = json.loads((tmp_path / "site/release.json").read_text())
    (tmp_path / "site/release.json").write_text(json.dumps(release | {"files": {"../mine.txt": {}}}))
    publish(tmp_path / "new", tmp_path / "site")
    assert (tmp_path / "mine.txt").exists()


def test_the_version_follows_the_files(tmp_path):
    first = sealed(tmp_path, {"app.tar.z": "1"})
    assert sealed(tmp_path, {"app.tar.z": "1"}) == first
    assert sealed(tmp_path, {"app.tar.z": "2"}) != first


def test_the_list_marks_each_renderers_files_and_leaves_out_the_fonts_for_names(tmp_path):
    marks = {"main.dart.js.z": "canvaskit", "canvaskit/skwasm.wasm.z": "skwasm", "settings.js": None}
    sealed(tmp_path, dict.fromkeys([*marks, "fonts/names/NotoSans.woff2"], ""))
    listed = json.loads((tmp_path / "release.json").read_text())["files"]
    assert {name: file.get("renderer") for name, file in listed.items()} == marks


def test_the_archive_holds_the_app_and_every_dependency_but_no_server():
    files = build.companion().files
    packages = {name.split("/")[0].removesuffix(".py") for name in files}
    assert {"companion", "flet", "flet_charts", "tinydb", "snowballstemmer", "msgpack", "six"} <= packages
    assert {"charset_normalizer/md.py", "charset_normalizer/cd.py"} <= set(files)
    assert not {"flet_web", "httpx", "oauthlib", "fastapi"} & packages
    assert not [name for name in files if name.endswith((".so", ".pyc"))]
    assert {
        f"companion/assets/{path.relative_to(ASSETS).as_posix()}" for path in ASSETS.rglob("*.mo")
    } <= set(files)


def test_the_same_files_give_the_same_archive():
    name = "deep/" * 25 + "module.py"
    first = bundle.archive({name: b"code", "a": b""})
    assert bundle.archive({"a": b"", name: b"code"}) == first
    with tarfile.open(fileobj=io.BytesIO(first)) as archive:
        assert (archive.extractfile(name).read(), archive.getmember(name).mtime) == (b"code", 0)


@pytest.mark.long
def test_a_change_to_the_code_costs_a_phone_only_the_app(tmp_path):
    app, listed = build.companion(), []
    changed = tmp_path / "changed.py"
    changed.write_text(app.files["companion/_story.py"].read_text() + "\nCHANGED = True\n")
    for files in (app.files, {**app.files, "companion/_story.py": changed}):
        build.build(tmp_path / "site", build.App(app.entry, files))
        listed.append(json.loads((tmp_path / "site/release.json").read_text())["files"])
    fetched = {name: file["size"] for name, file in listed[1].items() if file != listed[0][name]}
    print(f"An update fetches {sum(fetched.values()) / 1e6:.1f} MB")
    assert set(fetched) == {"app.tar.z", "settings.js"}
    assert sum(fetched.values()) < 3e6


def test_the_page_has_each_of_its_texts_in_each_language():
    code = "".join(path.read_text() for path in (ROOT / "companion/_site/web").glob("*.js"))
    used = {*re.findall(r"\b(?:words|causes)\.(\w+)", code), "needsScript"}
    words = build.words()
    assert set(words) == set(LANGUAGES)
    for texts in words.values():
        assert set(texts) == used
        for key, text in texts.items():
            assert re.findall(r"{\w+}", text) == re.findall(r"{\w+}", words["en"][key])


def test_only_a_game_of_this_evening_holds_up_an_update(tmp_path, monkeypatch):
    def playing():
        return json.loads(start.status(str(tmp_path)))["playing"]

    class Tomorrow:
        @staticmethod
        def now(_zone):
            return datetime.now(UTC) + timedelta(hours=13)

    assert not json.loads(start.status(str(tmp_path)))["hasGames"]
    Games(tmp_path).add(read_record(sample("two-players"), BOX))
    assert json.loads(start.status(str(tmp_path)))["hasGames"]
    assert not playing()
    Games(tmp_path).add(read_record(sample("rulebook-first-spring"), BOX))
    assert playing()
    monkeypatch.setattr(start, "datetime", Tomorrow)
    assert not playing()


@pytest.mark.long
def test_an_app_that_cannot_load_in_the_browser_is_not_published(tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_package")
    with pytest.raises(CannotBuild, match="no_such_package"):
        build.build(tmp_path / "site", build.App("broken", {"broken.py": tmp_path / "broken.py"}))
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
    listed = json.loads((tmp_path / "site/release.json").read_text())["files"]
    assert {"index.html", "python.mjs", "art/realm.svg", "assets/fonts/roboto.woff2"} <= set(listed)
    shipped = set()
    for part in ("app", "libraries"):
        with tarfile.open(tmp_path / f"site/{part}.tar.z") as archive:
            shipped.update(archive.getnames())
    assert {name for name in build.companion().files if "dist-info" not in name} <= shipped


def test_a_server_too_hands_out_our_fonts_and_loading_page(tmp_path):
    def get(path, code="en"):
        request = Request(f"{server.url}/{path}", headers={"Accept-Language": code})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return answer.read()

    with Server(tmp_path) as server:
        for font in ("assets/fonts/roboto.woff2", "fonts/names/wqy-microhei.woff2"):
            assert get(font) == (ASSETS / font).read_bytes()
        for code in LANGUAGES:
            assert build.words()[code]["starting"] in get("rules", code).decode()


def test_the_native_builds_find_their_entry_point_and_icons():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["flet"]
    assert (ROOT / settings["app"]["path"] / f"{settings['app']['module']}.py").is_file()
    # Android allows no hyphen in an id, and iOS no underscore.
    assert re.fullmatch(r"[a-z]+(\.[a-z]+){2,}", settings["bundle_id"])
    for name in ("icon", "icon_linux", "icon_windows"):
        assert struct.unpack(">II", (ASSETS / f"{name}.png").read_bytes()[16:24]) == (1024, 1024)


def test_python_is_sent_no_picture_that_the_page_fetches_anyway():
    assert [name for name in bundle.own_files() if name.startswith("companion/assets/art/")] == []
