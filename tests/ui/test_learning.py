"""Learn, the tips of a first game, and the legend."""

import ast
import random
import shutil
from pathlib import Path

import pytest

from companion import Game, _teaching
from companion._content import BOX
from companion._engine import Outcome, events
from companion._record import read_record
from companion._session import LESSON_SCRIPT
from companion._storage import Games, Settings, load_settings
from companion._storage.exchange import back_up
from companion._teaching import LAST_STEP, LESSON_STEPS, SeasonStep, tips_due
from tests.support.games import LESSON_TAPS
from tests.support.harness import App
from tests.support.helpers import engine, record, sample
from tests.support.random_play import random_answer
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried", "quick_rivals")
TIPS = {
    "first-good": "To start, the King gives everyone one good.",
    "roll": "Everyone rolls their three dice, and you tap them in.",
    "destiny": "Turn over the top destiny card and tap it.",
}


def let_rivals_move(app):
    for _move in range(5):
        app.do(lambda: None)


def follow(app, beats):
    for number in beats:
        let_rivals_move(app)
        assert app.sees(LESSON_STEPS[number].task)
        for label in LESSON_TAPS[number].split("; "):
            app.tap(label)


def test_the_lesson_is_left_and_resumed_to_its_end_and_is_no_game(tmp_path):
    with App(tmp_path) as app:
        app.tap("Learn")
        app.tap("Begin the lesson")
        follow(app, range(9))
        app.tap("Menu")
        app.tap("Home")
        assert "Continue" not in app.words()
    with App(tmp_path, "/learn") as app:
        app.tap("Go on with the lesson")
        follow(app, range(9, len(LESSON_STEPS)))
        app.tap("Go on to year II")
        assert app.still_sees(LAST_STEP.idea)
        app.tap("Finish")
        assert app.sees("fewest buildings, then the fewest goods")
        app.tap("Practise a whole game")
        assert app.sees("Your rivals")
    assert Games(tmp_path).stamps() == {} and not back_up(Games(tmp_path)).games


def test_the_lesson_ends_as_it_says():
    match = read_record(record("", players=3), BOX)
    for entry in LESSON_SCRIPT:
        match.play(entry)
    battles = {
        one.seat: one.outcome for one in match.state.events if isinstance(one, events.Fought) and one.seat
    }
    assert battles == {"red": Outcome.VICTORY, "blue": Outcome.DEFEAT, "green": Outcome.DRAW}
    assert match.state.position.envoy == "blue"
    assert [one.id for one in match.state.position.players["blue"].buildings] == ["inn"]


def test_a_learner_who_taps_something_else_is_led_back(tmp_path):
    with App(tmp_path, "/game/lesson") as app:
        app.tap("+1 stone")
        assert app.sees("This lesson follows one path. In a game, the choice is yours. Tap the wood")
        follow(app, range(4))
        let_rivals_move(app)
        app.tap("Chapel")
        assert app.sees("Rule: Building") and not app.sees("one path") and "Overrule" not in app.buttons()
        app.tap("Undo")
        follow(app, range(3, 6))
        app.go("/game/lesson/mend")
        follow(app, [6])
        assert app.still_sees("Aldric") and app.still_sees(LESSON_STEPS[7].task)


@pytest.mark.parametrize("wrong", [[1], [2, 2], [2, 3, 5]])
def test_a_wrong_die_is_refused_at_once_and_leaves_the_tray_empty(tmp_path, wrong):
    with App(tmp_path, "/game/lesson") as app:
        follow(app, [0])
        let_rivals_move(app)
        app.taps(*(f"Die {face}" for face in wrong))
        assert app.sees("This lesson follows one path") and app.still_sees("0 of 3 dice entered")
        follow(app, [1, 2])


def test_roll_for_me_rolls_the_lessons_own_die(tmp_path):
    save_settings(tmp_path, Settings(roll_for_me=True, lesson=len(LESSON_SCRIPT) - 2))
    with App(tmp_path, "/game/lesson") as app:
        app.tap("Roll for me")
        assert app.sees("The app rolled 1.") and app.sees(LESSON_STEPS[-1].task)


def test_a_first_game_explains_each_step_once_and_costs_no_tap(tmp_path):
    save_settings(tmp_path, Settings(dict.fromkeys(("red", "blue", "green"), ""), taught=("roll",)))
    with App(tmp_path, "/new") as app:
        for label in ("Lay out the board", "First game", "Start the game"):
            app.tap(label)
        for _player in range(3):
            assert app.still_sees(TIPS["first-good"])
            app.tap("+1 wood")
        assert app.sees(TIPS["roll"]) and app.sees("4 Build") and not app.sees(TIPS["first-good"])
        game = app.page.route
    with App(tmp_path, game) as app:
        assert app.sees("roll the dice") and not app.sees(TIPS["roll"])


def test_only_a_module_is_explained_unasked_and_only_the_first_time(tmp_path):
    with App(tmp_path) as app:
        for first in (True, False):
            app.go(f"/game/{Games(tmp_path).add(read_record(record('modules: destiny'), BOX)).id}")
            assert app.sees(TIPS["destiny"]) == first
            app.tap("Good Year")
            assert app.still_sees("King's aid") and not app.sees(TIPS["first-good"])
    assert load_settings(tmp_path).taught == ("destiny",)


def test_stored_settings_keep_the_place_and_the_tips(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "stored/settings-1-learning.json", tmp_path / "settings.json")
    settings = load_settings(tmp_path)
    assert (settings.lesson, settings.first_game, settings.taught) == (7, "evening", ("roll", "destiny"))


def texts_in(package):
    """All that a package marks for translation."""
    trees = [
        ast.parse(path.read_text(encoding="utf-8")) for path in Path(package.__file__).parent.glob("*.py")
    ]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return {call.args[-1].value for call in calls if getattr(call.func, "id", "") in ("N_", "NP_")}


def test_every_tip_comes_up_in_play():
    due = set()
    whole = read_record(sample("four-players"), BOX)
    match = whole.at(0)
    for entry in whole.entries:
        due |= {tip.words for tip in tips_due(match, first_game=True)}
        match.play(entry)
    for tracking in ("full", "court"):
        modules = "rows strips governors destiny soldier-tokens tiles"
        game = Game.from_record(record(f"modules: {modules}; tracking: {tracking}; red governor: fairy", 2))
        source = random.Random(0)
        while engine(game).state.position.year == 1:
            due |= {tip.words for tip in tips_due(engine(game), first_game=True)}
            game.play(random_answer(game, source))
    market = read_record(
        record(
            "start: year 1 phase 2; red owns: inn market; red roll 1 2 3; blue roll 4 5 6; green roll 4 5 6"
        ),
        BOX,
    )
    due |= {tip.words for tip in tips_due(market, first_game=True)}
    lesson = {text for step in (*LESSON_STEPS, LAST_STEP) for text in (step.title, step.idea, step.task)}
    assert due == texts_in(_teaching) - lesson - {step.value for step in SeasonStep}


def test_the_powers_are_one_tap_from_the_province(tmp_path):
    lines = "start: year 1 phase 2; tracking: light; modules: strips; red strips: B"
    with App(tmp_path, f"/game/{Games(tmp_path).add(read_record(record(lines), BOX)).id}") as app:
        app.tap("What the buildings do")
        assert app.sees(BOX.buildings["altar"].text) and not app.sees("Chapel")


@pytest.mark.parametrize(
    ("language", "question", "way", "route"),
    [
        ("en", "Teach me", "Learn", "/learn"),
        ("en", "can I play solo", "Practice", "/practice"),
        ("de", "Bring es mir bei", "Lernen", "/learn"),
        ("de", "Erklär mir das Spiel", "Lernen", "/learn"),
        ("de", "Kann ich allein spielen?", "Üben", "/practice"),
    ],
)
def test_the_rules_search_leads_to_the_lesson_and_to_the_rivals(tmp_path, language, question, way, route):
    save_settings(tmp_path, Settings(language=language))
    with App(tmp_path, "/rules") as app:
        app.type("", question)
        app.tap(f"{way}.")
        assert app.page.route == route
