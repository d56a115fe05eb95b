"""What holds for the code as a whole: its borders, its texts, its art, its docs and its wheel."""

import ast
import doctest
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import companion
from companion._assets import ASSETS
from companion._content import BOX
from companion._engine import COUNTS, SEATS
from tools import paint

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "companion"
# They have an `__init__.py` of their own, so that the app need not import them to start.
SUBLAYERS = {"companion._history.review", "companion._storage.exchange"}


def test_the_public_api_is_small_and_light():
    assert companion.__all__ == ["Game", "IllegalMove"]
    assert [path.name for path in PACKAGE.iterdir() if path.name[0] not in "_."] == []
    check = "import sys, companion._cli; sys.exit(bool({'flet', 'tinydb'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def inner_names(path):
    """What a file imports, or names in a string, of the package's modules behind a layer's `__init__.py`."""
    source = path.read_text(encoding="utf-8")
    named = set(re.findall(r"companion\._[\w.]*\w", source))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("companion._"):
            modules = (f"{node.module}.{one.name}" for one in node.names)
            named |= {one for one in modules if (ROOT / f"{one.replace('.', '/')}.py").is_file()}
    return {name for name in named if name.count(".") > 1 and name not in SUBLAYERS}


def test_a_layer_is_entered_through_its_init():
    found = {
        (str(path.relative_to(PACKAGE)), name)
        for path in PACKAGE.rglob("*.py")
        for name in inner_names(path)
        # Import-linter says who may reach into the engine.
        if name.split(".")[1] not in (path.relative_to(PACKAGE).parts[0], "_engine")
    }
    assert found == set()


def test_only_the_seams_and_the_tests_of_internals_see_inside_a_layer():
    inside = {
        path.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("*.py") if inner_names(path)
    }
    assert {path for path in inside if path.parts[0] != "internals"} == {Path("support/seams.py")}


def test_the_engine_and_the_referee_name_no_card():
    cards = [*BOX.buildings.values(), *BOX.advisors.values(), *BOX.enemies]
    cards += [*BOX.governors.values(), *BOX.destiny.values(), *BOX.scenarios.values()]
    # The King is an advisor, but the phases are named after him too.
    named = re.compile(r"\b(" + "|".join({card.name for card in cards} - {"King"}) + r")\b", re.IGNORECASE)
    for path in (*(PACKAGE / "_engine").rglob("*.py"), *(PACKAGE / "_referee").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        assert not named.search(source), path


def test_every_text_is_given_the_values_that_it_names():
    calls, counted = 0, ("ngettext", "Plural")
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "_",
                "Message",
                "illegal",
                "malformed",
                *counted,
            ):
                given = {keyword.arg for keyword in node.keywords} | (
                    {"n"} if node.func.id in counted else set()
                )
                if None in given:
                    continue  # The values are passed with **.
                for message in (arg.value for arg in node.args[:2] if isinstance(arg, ast.Constant)):
                    assert set(re.findall(r"{(\w+)}", message)) <= given, (path, message)
                    calls += 1
    assert calls > 200


def test_everything_has_its_picture():
    kinds = {
        "advisors": [advisor.id for advisor in BOX.advisors.values()],
        "buildings": BOX.buildings,
        "enemies": [enemy.id for enemy in BOX.enemies],
        "counts": COUNTS,
        "shields": SEATS,
    }
    wanted = {ASSETS / "art" / kind / f"{name}.svg" for kind, names in kinds.items() for name in names}
    assert [path for path in wanted if not path.exists()] == []


def test_the_bitmaps_are_those_of_the_drawings():
    assert paint.DIGEST.read_text(encoding="utf-8") == paint.digest(), "Run python tasks.py paint"
    assert set(paint.FOLDER.glob("*/*")) == {paint.FOLDER / one.file for one in paint.bitmaps()}


def test_the_examples_in_the_docs_run():
    result = doctest.testfile(str(ROOT / "docs/record.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_wheel_carries_the_assets_and_the_command(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("kingsburg_companion-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    check = "from companion._assets import ASSETS; print(ASSETS)"
    found = subprocess.run(
        [sys.executable, "-c", check], cwd=tmp_path / "site", capture_output=True, text=True
    )
    assets = Path(found.stdout.strip())
    assert assets.samefile(tmp_path / "site/companion/assets")
    assert {path.name for path in assets.rglob("*.*")} >= {path.name for path in ASSETS.rglob("*.svg")}
    assert "kingsburg = companion._cli:main" in next(tmp_path.rglob("entry_points.txt")).read_text()


def test_no_apk_is_built_or_released_without_a_signing_key():
    workflow = (ROOT / ".github/workflows/android.yml").read_text()
    jobs = dict(re.findall(r"^  (\w+):\n((?:    .*\n)+)", workflow, re.MULTILINE))
    assert [name for name, job in jobs.items() if "flet build" in job] == ["apk"]
    assert "if: needs.key.outputs.present == 'true'" in jobs["apk"] and "needs: apk" in jobs["release"]
    assert "secrets.ANDROID_KEY_STORE != ''" in jobs["key"]


def test_the_docs_name_only_pages_headings_and_files_that_exist():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {"", *(re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings)}

    missing = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8")
        for path, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', text):
            target = page.parent / path if path else page
            if not target.exists() or (target.suffix == ".md" and anchor not in anchors(target)):
                missing.append((page.name, path, anchor))
        for path in re.findall(r"`((?:_[a-z]+|assets|tests|tools)/[a-z_/.-]*)`", text):
            if not (PACKAGE / path).exists() and not (ROOT / path).exists():
                missing.append((page.name, path))
    assert missing == []
