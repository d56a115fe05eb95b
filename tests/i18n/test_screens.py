"""Whatever is drawn in German is made of the catalogue's words, so no text has gone round it."""

import random
import re
from functools import cache
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Game, _story
from companion._content import BOX
from companion._i18n import speaking
from companion._record import read_record
from companion._rulebook import Rulebook
from companion._storage import Games, Settings
from companion._story import entry_in_words
from companion._ui import SECTIONS
from tests.support.fuzzing import picked, taps, walks
from tests.support.games import all_modules
from tests.support.harness import App
from tests.support.helpers import NAMES, engine, record
from tests.support.random_play import play_out, random_answer, random_header
from tests.support.shorthand import save_settings
from tools import translate

WORD = re.compile(r"[^\W\d_]{2,}")
RIVALS = ("Aldric", "Berta", "Conrad", "Dagmar")
# Names of players and of languages, and the command that shares a table.
UNTRANSLATED = {*NAMES.values(), *RIVALS, "English", "Deutsch", "kingsburg", "share"}
# The harness can take no picture.
AVOIDED = ("Sprache", "Zurück", "Bild")


@cache
def german_words():
    """Without placeholders, and without the English that a text quotes."""
    texts = (text for one in translate.read("de") if one.id for text in translate.forms(one.string))
    return UNTRANSLATED | set(WORD.findall(re.sub(r'{\w+}|".*?"|„.*?“', " ", "\n".join(texts))))


def foreign(texts):
    """Rulebooks' headings and lines of a record are quoted as they are, and a file has one name."""
    unquoted = (re.sub(r'„.*?“|“.*?”(?=[,.]| \()|".*?"|kingsburg-\S+', " ", text) for text in texts)
    return {text for text in unquoted if set(WORD.findall(text)) - german_words() or "{" in text}


def drawn(app):
    hints = (getattr(one, field, None) for one in app.controls() for field in ("hint_text", "tooltip"))
    return [*app.words(), *(hint for hint in hints if isinstance(hint, str))]


@pytest.fixture
def app(tmp_path, unhurried):
    save_settings(tmp_path, Settings(language="de"))
    with App(tmp_path, size=(360, 640)) as app:
        app.store = lambda text: f"/game/{Games(tmp_path).add(read_record(text, BOX)).id}"
        yield app


def test_english_is_noticed():
    english = {"Ann builds", "Rang 8, taken", "2 gold", "Jahr {year}"}
    assert foreign([*english, "Ann baut: Wirtshaus"]) == english


@pytest.mark.parametrize("edition", [1, 2, 3])
def test_the_rules_reference(edition):
    with speaking("de"):
        entries = Rulebook.at(read_record(record(f"edition: {edition}"), BOX).state).articles.values()
        assert len(entries) > 200
        assert foreign(line for one in entries for line in (one.title, *one.text.splitlines())) == set()


@pytest.mark.parametrize("seeds", [(1, 2, 5), pytest.param(range(150), marks=pytest.mark.long)])
def test_the_log_of_random_games(seeds):
    for seed in seeds:
        match = engine(play_out(seed))
        with speaking("de"):
            log = [_story.explain(event, match.state.position) for event in match.state.events]
            log += [entry_in_words(entry, match.state) for entry in match.entries]
        assert foreign(log) == set(), seed


def test_every_screen(app):
    lines = all_modules(3).record().splitlines()
    going, over = app.store("\n".join(lines[:150])), app.store("\n".join(lines))
    routes = [
        "/",
        going,
        over,
        f"{over}/finale",
        f"{over}/finale/share",
        *(f"/{one}" for one in sorted(SECTIONS)),
    ]
    for route in [*routes, *(f"{going}/{one}" for one in ("check", "can-i", "battle", "odds", "mend"))]:
        app.go(route)
        assert foreign(drawn(app)) == set(), route


def test_the_language_changes_in_mid_game(app):
    game = app.store(record("red take wood"))
    for choice, said in (
        ("Sprache: English", "Year I · King's aid"),
        ("Language: Deutsch", "Jahr I · Gunst"),
    ):
        app.go(f"{game}/settings")
        app.tap(choice)
        app.go(game)
        assert app.sees(said)
    assert foreign(drawn(app)) == set()


@pytest.mark.long
def test_every_kind_of_question(app):
    seen, found = set(), set()
    for seed in range(60):
        rng = random.Random(seed)
        game = Game.from_record(random_header(rng))
        while question := engine(game).question:
            if (kind := (type(question), question.rule.id)) not in seen:
                seen.add(kind)
                app.go(app.store(game.record()))
                found |= foreign(drawn(app))
            game.play(random_answer(game, rng))
    assert found == set() and len(seen) > 40


@pytest.mark.long
@walks(1, 3)
@given(seed=st.integers(0, 99), walk=taps(60))
def test_random_taps_on_every_screen(app, seed, walk):
    """Each screen is first drawn in English, so that a text which is kept from then shows too."""
    numbers, found = cycle(walk), set()
    lines = play_out(seed).record().splitlines()
    going, over = app.store("\n".join(lines[: len(lines) // 2])), app.store("\n".join(lines))
    for route in [
        going,
        going,
        f"{over}/finale",
        *(f"{at}/{one}" for at in ("", going) for one in sorted(SECTIONS)),
    ]:
        for choice in ("Sprache: English", "Language: Deutsch"):
            app.go("/settings")
            app.tap(choice)
            app.go(route)
        for _tap in range(12):
            found |= foreign(drawn(app))
            choices = [name for name in app.buttons() if not name.startswith(AVOIDED)]
            if not choices:
                break
            app.tap(picked(choices, next(numbers)))
    assert found == set()
