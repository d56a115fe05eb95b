"""The finale and the history in a browser: each screen, and the files that they hand over."""

from io import BytesIO

from PIL import Image

from companion._storage import Games
from tests.history.known import store, store_known
from tests.support.helpers import sample


def tap(phone, target, then):
    phone.button(target).first.wait_for()
    phone.pause()
    phone.tap(phone.button(target).first)
    phone.sees(then)


def downloaded(phone, target):
    with phone.page.expect_download() as download:
        phone.scroll_to(target)
    return download.value.path().read_bytes()


def test_a_past_game_opens_its_finale_which_is_shared_and_played_again(server, phone):
    store(server.data, sample("four-players"))
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.page.goto(f"{server.url}/games")
    tap(phone, "Brian wins", "1. Brian: 25 VP")
    phone.sees("After year V: Brian 25, David 18, Ann 18, Cindy 4")
    tap(phone, "Share", "Share the result")
    tap(phone, "Copy text", "The result is copied")
    assert phone.page.evaluate("navigator.clipboard.readText()").startswith("Kingsburg: Brian wins\n1. Brian")
    width, height = Image.open(BytesIO(downloaded(phone, "Save picture"))).size
    # The poster's own shape: the renderer would give the window's.
    assert width > 300 and 1.7 < height / width < 2.14
    tap(phone, "Back", "Rematch")
    tap(phone, "Rematch", "King's aid")
    assert {score.name for score in Games(server.data).current().scores} == {"Ann", "Brian", "Cindy", "David"}


def test_the_history_from_empty_to_a_renamed_player(server, phone):
    phone.page.goto(f"{server.url}/games")
    phone.sees("No games yet")
    store_known(server.data)
    tap(phone, "Records", "Highest score: 50")
    tap(phone, "Players", "Ann: won 3 of 4 games")
    assert b",Ann,50,1,true," in downloaded(phone, "Results as CSV")
    tap(phone, "Cindy", "Brian: 1 ahead, 0 level, 2 behind")
    tap(phone, "Rename or merge", "goes into 4 games")
    phone.type("Name", "Cy")
    phone.page.wait_for_timeout(500)
    tap(phone, "Rename", "Cindy is now Cy")
    tap(phone, "Games", "Cy 99")
    tap(phone, "Change or delete", "Delete this game")
    tap(phone, "Delete this game", "is deleted")
    tap(phone, "Undo", "Cy 99")
