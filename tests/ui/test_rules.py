"""The rules screen, without a browser."""

import flet as ft

from companion._content import BOX
from companion._record import read_record
from companion._rulebook import Chapter, Rulebook
from companion._storage import Games
from tests.support.harness import App
from tests.support.helpers import record


def test_a_question_is_answered_as_it_is_typed_and_outlasts_a_look_at_its_entry(tmp_path):
    with App(tmp_path, "/rules") as app:
        app.type("Ask a question", "does the envoy expi")
        assert app.sees("An unused envoy can be kept")
        app.tap("King's envoy")
        assert app.page.route == "/rules/rule-envoy" and app.sees("Where to look")
        app.tap("Back")
        assert app.page.route == "/rules" and app.still_sees("An unused envoy")
        app.type("Ask a question", "xyzzy")
        assert app.sees("Nothing in the rules fits that.")
        app.tap("Clear the question")
        assert not app.sees("Nothing in the rules fits that.") and "Advisors" in app.buttons()


def test_only_an_answer_is_in_gold_and_its_source_is_shown(tmp_path):
    def golden():
        return any(getattr(one, "bgcolor", None) == ft.Colors.SECONDARY_CONTAINER for one in app.controls())

    with App(tmp_path, "/rules") as app:
        app.type("Ask a question", "Can I use two +2s in one round?")
        assert golden() and app.sees("Only one +2 token a season") and app.sees("2nd edition: “Bonus Dice")
        app.type("Ask a question", "is the embassy rush any good?")
        assert not golden() and app.sees("1 VP as each season ends")


def test_a_verdict_on_dice_opens_can_i_with_them(tmp_path):
    with App(tmp_path, "/rules") as app:
        app.type("Ask a question", "can 3 and 5 with a token reach the General")
        app.tap("Can I?")
        assert app.page.route == "/can-i" and app.sees("10 General. Yes: 3 5 and +2 token")
        app.tap("Back")
        assert app.page.route == "/rules"


def test_every_chapter_opens_and_so_does_its_last_entry(tmp_path):
    with App(tmp_path, "/rules") as app:
        for chapter in Chapter:
            entry = Rulebook().chapter(chapter)[-1]
            app.tap(chapter.value)
            app.tap(f"{entry.title}: ")
            assert app.page.route == f"/rules/{entry.address}" and entry.answer in app.words()
            app.tap("Search the rules")
        app.tap("Our rulings")
        assert app.sees("Our ruling: When nobody has a building")


def test_inside_a_game_its_cards_are_listed_and_its_numbers_hold(tmp_path):
    lines = "modules: destiny; card fierce-enemies: bonus 2; destiny fierce-enemies"
    game = Games(tmp_path).add(read_record(record(lines), BOX))
    with App(tmp_path, f"/game/{game.id}/rules") as app:
        assert app.sees("In this game")
        app.tap("Fierce Enemies: The enemy has strength +2.")
        assert app.page.route == f"/game/{game.id}/rules/power-fierce-enemies"
        app.tap("Back")
        app.tap("Back")
        assert app.page.route == f"/game/{game.id}"


def test_an_unknown_address_says_so_and_offers_the_search(tmp_path):
    with App(tmp_path, "/rules/nonsense") as app:
        assert app.sees("no such entry") and app.sees("Ask a question")
