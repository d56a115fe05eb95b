import pytest

from companion._content import BOX
from companion._engine import summarise
from companion._record import read_entry, read_record, write_record
from companion._storage import Settings
from tests.support.by_court import by_court, in_turn_order
from tests.support.helpers import expected_summary, record, sample
from tests.support.shorthand import save_settings


@pytest.mark.long
def test_four_players_enter_the_court_as_it_lies_in_281_taps(unhurried, server, phone, capsys):
    full = read_record(sample("four-players"), BOX)
    match = read_record("\n".join([*full.header.lines(), "tracking: court"]), BOX)
    lines, position = in_turn_order(full, by_court(full, match.header)), match.state.position
    save_settings(server.data, Settings(players={seat: one.name for seat, one in position.players.items()}))
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.tap("Lay out the board")
    phone.tap("Court tracking")
    for place, player in enumerate(position.in_turn_order()[:-1], 1):
        phone.tap(f"{player.name}, place")
        phone.exactly(f"{player.name}, place {place}, chosen").wait_for()
    phone.pause()
    phone.tap("Start the game")
    phone.answer_all(match, lines)

    phone.sees("Most victory points: 25 against 18.")
    assert write_record(server.saved()) == write_record(match)
    assert summarise(server.saved().state)["players"] == expected_summary("four-players")["players"]
    with capsys.disabled():
        print(f"\n{phone.taps} taps for a game by the court, from the home screen to the winner")
    assert phone.taps <= 281


def test_a_game_goes_from_the_dice_to_the_court_to_light_and_back(unhurried, stored, server, phone):
    url, match = stored(record("start: year 5 phase 2; red has: tokens 1"))
    phone.page.goto(url)
    switches = {
        "court once": ["This season without dice"],
        "green retires": ["A player leaves", "Cindy leaves"],
        "light": ["Drop to light tracking"],
        "court": ["Go to court tracking"],
    }
    lines = """
        red roll 1 2 3; court once; blue visits 2 3; red visits 8 token; green visits nobody;
        blue build inn; red build statue; green retires; light; red pass; blue build barricade; court;
        red holds wood 1; blue holds nothing; blue visits 1; red visits 10; red pass;
        reinforce 6; enemy barbarians 7"""
    for line in map(str.strip, lines.split(";")):
        if line in switches:
            phone.is_asked(len(match.entries) + 1)
            for label in ("Menu", "This game", *switches[line]):
                phone.button(label).wait_for()
                phone.pause()
                phone.tap(label)
            match.play(read_entry(line))
        else:
            phone.answer(match, line)
    phone.sees("Ann wins")
    assert write_record(server.saved()) == write_record(match)
