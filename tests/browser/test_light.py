from companion._content import BOX
from companion._record.text import read_record, write_record
from companion._storage.settings import Settings
from tests.support.helpers import sample
from tests.support.lightly import light_lines
from tests.support.shorthand import save_settings


def test_four_players_track_lightly_in_200_taps(unhurried, server, phone, capsys):
    header, lines = light_lines(sample("four-players"))
    match = read_record(header, BOX)
    position = match.state.position
    save_settings(server.data, Settings(players={seat: one.name for seat, one in position.players.items()}))
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.tap("Lay out the board")
    phone.tap("Light tracking")
    for place, player in enumerate(position.in_turn_order()[:-1], 1):
        phone.tap(f"{player.name}, place")
        phone.exactly(f"{player.name}, place {place}, chosen").wait_for()
    phone.pause()
    phone.tap("Start the game")
    for line in lines:
        phone.answer(match, line)

    phone.sees("Most victory points: 25 against 18.")
    assert write_record(server.saved()) == write_record(match)
    with capsys.disabled():
        print(f"\n{phone.taps} taps for a lightly tracked game, from the home screen to the winner")
    assert phone.taps <= 200
