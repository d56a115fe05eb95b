import pytest

from companion._content import BOX
from companion._record import read_record, write_record
from companion._storage import Settings
from tests.support.helpers import expected_summary, sample
from tests.support.lightly import light_lines
from tests.support.shorthand import save_settings


@pytest.mark.parametrize("name", ["two-players", pytest.param("four-players", marks=pytest.mark.long)])
def test_a_game_is_tracked_lightly_in_200_taps(unhurried, server, phone, capsys, name):
    header, lines = light_lines(sample(name))
    match = read_record(header, BOX)
    position = match.state.position
    save_settings(server.data, Settings(players={seat: one.name for seat, one in position.players.items()}))
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.tap("Lay out the board")
    phone.tap("Light tracking")
    # This shorter card moves the keys below it, so they are looked for only once it shows.
    phone.sees("You are the bank")
    for place, player in enumerate(position.in_turn_order()[:-1], 1):
        phone.tap(f"{player.name}, place")
        phone.exactly(f"{player.name}, place {place}, chosen").wait_for()
    phone.pause()
    phone.tap("Start the game")
    for line in lines:
        phone.answer(match, line)

    scores = sorted((one["vp"] for one in expected_summary(name)["players"].values()), reverse=True)
    phone.sees(f"Most victory points: {scores[0]} against {scores[1]}.")
    assert write_record(server.saved()) == write_record(match)
    with capsys.disabled():
        print(f"\n{phone.taps} taps for a lightly tracked game, from the home screen to the winner")
    assert phone.taps <= 200
