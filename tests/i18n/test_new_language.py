"""A language is a folder. Each test adds a made-up one to a copy of the assets, and starts the app there."""

import shutil
import subprocess
import sys
import textwrap

import pytest

from companion._assets import ASSETS
from tools import translate

ROOT = ASSETS.parent
SEARCH = """
stemmer = "french"
small_words = "le la que fait"
[synonyms]
envoy = "messager"
[names]
building-inn = "auberge"
[key_phrases]
topic-draw = "match nul"
"""


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(ASSETS / "locale", tmp_path / "assets/locale")
    for path in (ROOT / "companion", ROOT / "tests", *ASSETS.iterdir()):
        if path.name != "locale":
            (tmp_path / path.relative_to(ROOT)).symlink_to(path)
    (folder := tmp_path / "assets/locale/fr").mkdir()
    return folder


def run(folder, script):
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(script)], cwd=folder.parents[2], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_an_empty_folder_is_a_language_that_falls_back_on_english(folder):
    run(
        folder,
        """
        from pathlib import Path
        from companion import _offline
        from companion._i18n import start_page
        from tests.support.harness import App

        with App(Path("data"), "/settings") as app:
            app.tap("Language: fr")
            assert "Language: fr, chosen" in app.buttons()
            app.go("/rules")
            app.type("Ask a question", "who gets the envoy")
            assert app.sees("King's envoy")
        assert start_page("fr") == start_page("en")
        _offline.prepare()
        """,
    )


def test_its_files_reach_the_settings_the_search_and_the_site(folder):
    (folder / "language.toml").write_text('name = "Français"\n[start_page]\nlater = "Plus tard"', "utf-8")
    (folder / "search.toml").write_text(SEARCH)
    catalogue = translate.Catalog("fr", fuzzy=False)
    catalogue.add("Ask a question", "Pose une question")
    catalogue.add("Bridge", "Passerelle")
    (folder / "LC_MESSAGES").mkdir()
    translate.save(catalogue, folder / "LC_MESSAGES/companion.po")
    run(
        folder,
        """
        from pathlib import Path
        from companion._rulebook import Rulebook
        from companion._i18n import start_page
        from companion._site import whole_app
        from tests.support.harness import App

        assert Rulebook().search("what does the auberge do")[0].article.title == "Inn"
        with App(Path("data"), "/settings") as app:
            app.tap("Language: Français")
            app.go("/rules")
            found = {"les messagers": "King's envoy", "que fait la passerelle": "Passerelle"}
            for question, title in (found | {"match nul": "A draw in battle", "Wirtshaus": "Inn"}).items():
                app.type("Pose une question", question)
                assert any(one.startswith(f"{title}: ") for one in app.buttons()), question
        assert start_page("fr") == start_page("en") | {"later": "Plus tard"}
        assert "companion/assets/locale/fr/search.toml" in whole_app().files
        """,
    )


def test_translate_starts_the_catalogue_of_a_new_language(folder, monkeypatch):
    monkeypatch.setattr(translate, "LOCALE", folder.parent)
    monkeypatch.setattr(translate, "TRANSLATED", ["fr"])
    with pytest.raises(SystemExit, match="fr, missing: Ask a question"):
        translate.main()
    assert translate.read("fr").locale.language == "fr"
    assert (folder / "LC_MESSAGES/companion.mo").exists()
