import asyncio
from itertools import pairwise

import flet as ft

from companion._content import BOX
from companion._history.review import review_of
from companion._record import read_record
from tests.history.known import store
from tests.history.review.conftest import LAST_AUTUMN, NO_CHURCH, endless
from tests.support.helpers import record, sample


def wait_for(app, words):
    for _time in range(6000):
        if app.still_sees(words):
            return
        app.do(lambda: asyncio.sleep(0.01))
    raise AssertionError(app.words())


def test_the_finale_and_the_review_give_the_same_sentence(table):
    app = table(LAST_AUTUMN, "finale")
    assert app.sees("Weighing every move") and "Change the scores" not in app.buttons()
    wait_for(app, "Ann won")
    (sentence,) = {words for words in app.words() if words.startswith("Ann won")}
    app.tap("Review the game")
    assert sentence in app.words() and app.sees("Check the odds before winter")
    assert not app.sees("soldiers for")
    moment = next(name for name in app.buttons() if "Year V · Winter" in name)
    assert app.destination(moment) == "mend/at/6"


def test_the_finales_menu_has_the_changes(table):
    app = table(LAST_AUTUMN, "finale")
    app.tap("Menu")
    assert {"Change the scores", "Change the date"} < {*app.buttons()}


def test_the_slider_keeps_its_shields_apart_and_settles_on_a_mistake(table):
    app = table(sample("four-players"), "mend/at/0")

    def layers():
        stacks = (one.controls for one in app.controls() if isinstance(one, ft.Stack) and one.controls)
        return next(one for one in stacks if isinstance(one[-1], ft.Slider))

    for _time in range(6000):
        if places := sorted((one.alignment.x + 1) / 2 for one in layers()[:-1] if one.alignment.y < 0):
            break
        app.do(lambda: asyncio.sleep(0.1))
    slider, width = layers()[-1], 230  # on a small phone
    assert len(places) > 3 and all((after - before) * width > 16 for before, after in pairwise(places))
    app.set_value(slider, places[0] * slider.max - 2, "change_end")
    assert app.sees("A costly move")


def test_mistakes_are_not_marked_in_a_game_under_way(table):
    app = table(LAST_AUTUMN, "mend/at/3")
    wait_for(app, "A costly move")
    app.go(f"/game/{app.games.add(app.saved().at(7)).id}/mend/at/3")
    app.do(lambda: asyncio.sleep(0.1))
    assert app.sees("After entry 3 of 7") and "What if" not in app.buttons()


def test_leaving_stops_the_work(table, set_reviewer):
    set_reviewer(endless)
    app = table(LAST_AUTUMN, "finale/review")
    kept = review_of(app.games.paths, app.games.read(app.id))
    while not kept.share:
        app.do(lambda: asyncio.sleep(0.01))
    app.go("/")
    app.do(lambda: asyncio.sleep(0.02))
    share = kept.share
    app.do(lambda: asyncio.sleep(0.1))
    assert kept.pending and kept.share == share


def test_a_fault_is_said(table, set_reviewer):
    set_reviewer(lambda *_game: 1 / 0)
    app = table(LAST_AUTUMN)
    with app.failing() as logged:
        app.open("finale/review")
        wait_for(app, "could not be reviewed")
    assert len(logged) == 1


def reviewed_page(app, name):
    app.go("/players")
    app.tap(name)
    while app.still_sees("still to be reviewed"):
        app.do(lambda: asyncio.sleep(0.01))


def test_a_players_page_has_the_habit_of_their_own_games(table):
    app = table(LAST_AUTUMN)
    rivals = LAST_AUTUMN.replace("red has", "red rival: easy\nred has")
    for other in (LAST_AUTUMN, NO_CHURCH, rivals, record("start: end")):
        app.games.add(read_record(other, BOX))
    reviewed_page(app, "Brian")
    assert app.still_sees("Recruiting cost most in 3 of the last 4 games")
    reviewed_page(app, "Ann")
    assert app.still_sees("of the last 3 games")


def test_a_player_goes_through_the_open_mistakes_of_all_games(table, tmp_path):
    oldest = store(tmp_path, LAST_AUTUMN, day=1)
    for day in range(2, 13):
        store(tmp_path, record("start: end"), day)
    app = table(LAST_AUTUMN)
    games = {app.id, oldest}
    reviewed_page(app, "Brian")
    # The page has reviewed only the last twelve.
    assert [app.games.paths.review(one).exists() for one in (app.id, oldest)] == [True, False]
    page, visited = app.page.route, []
    app.tap("Go through open mistakes")
    for answer in (["Show the answer"], [*["Pay 1 gold"] * 10, "Recruit 5"]):
        wait_for(app, "Brian held 11 goods")
        visited.append(app.page.route.split("/")[2])
        app.taps(*answer, "Next")
    assert set(visited) == games and app.page.route == page
    # What was only shown stays open.
    app.taps("Go through open mistakes", "Show the answer")
    assert visited[0] in app.page.route
    app.tap("Next")
    assert app.page.route == page
