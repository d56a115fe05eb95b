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
from urllib.request import ProxyHandler, build_opener

import pytest

from companion._assets import ASSETS
from companion._cli import main
from companion._content import BOX
from companion._i18n import LANGUAGES
from companion._record.text import read_record
from companion._site import build, bundle, start
from companion._site.release import SNAPSHOT, CannotBuild, publish, seal
from companion._storage.games import Games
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


def test_the_version_follows_the_code_and_not_the_snapshot(tmp_path):
    first = sealed(tmp_path, {"app.tar.z": "1", SNAPSHOT: "1"})
    assert sealed(tmp_path, {SNAPSHOT: "2"}) == first
    assert sealed(tmp_path, {"app.tar.z": "2"}) != first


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


def test_the_same_files_give_the_same_archive(tmp_path):
    name = "deep/" * 25 + "module.py"
    (path := tmp_path / "module.py").write_text("code")
    first = bundle.archive({name: path})
    path.write_text("code")
    assert bundle.archive({name: path}) == first
    with tarfile.open(fileobj=io.BytesIO(first)) as archive:
        assert archive.extractfile(name).read() == b"code"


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

    Games(tmp_path).add(read_record(sample("two-players"), BOX))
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
    with tarfile.open(tmp_path / "site/app.tar.z") as archive:
        assert {name for name in build.companion().files if "dist-info" not in name} <= set(
            archive.getnames()
        )


def test_a_server_too_hands_out_the_font_with_all_letters(tmp_path):
    with (
        Server(tmp_path) as server,
        build_opener(ProxyHandler({})).open(f"{server.url}/assets/fonts/roboto.woff2") as font,
    ):
        assert font.read() == (ASSETS / "assets/fonts/roboto.woff2").read_bytes()


def test_the_native_builds_find_their_entry_point_and_icons():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["flet"]
    assert (ROOT / settings["app"]["path"] / f"{settings['app']['module']}.py").is_file()
    # Android allows no hyphen in an id, and iOS no underscore.
    assert re.fullmatch(r"[a-z]+(\.[a-z]+){2,}", settings["bundle_id"])
    for name in ("icon", "icon_linux", "icon_windows"):
        assert struct.unpack(">II", (ASSETS / f"{name}.png").read_bytes()[16:24]) == (1024, 1024)
