from companion._content import BOX
from companion._engine import summarise
from companion._record import read_record, write_record
from tests.support.helpers import expected_summary, sample

MOST_TAPS = 447
"""From the first question to the winner."""


def set_up(phone, position):
    phone.tap("New game")
    phone.button("Add a player").wait_for()
    for number, player in enumerate(position.players.values(), 1):
        if number > 2:
            phone.pause()
            phone.tap("Add a player")
        shield, colour = phone.button(f"Colour of player {number}"), player.seat.title()
        if colour not in shield.inner_text():
            phone.tap(shield)
            phone.tap(phone.exactly(colour))
            phone.button(f"Colour of player {number}: {colour}").wait_for()
        phone.type(f"Player {number}", player.name)
    phone.pause()
    phone.tap("Lay out the board")
    for place, player in enumerate(position.in_turn_order()[:-1], 1):
        phone.tap(f"{player.name}, place")
        phone.exactly(f"{player.name}, place {place}, chosen").wait_for()
    phone.pause()
    phone.tap("Start the game")


def test_four_players_from_the_home_screen_to_the_winner_across_a_crash(server, phone, capsys):
    header, _blank, body = sample("four-players").partition("\n\n")
    match, lines = read_record(header, BOX), body.splitlines()
    phone.page.goto(server.url)
    set_up(phone, match.state.position)
    set_up_taps = phone.taps

    for number, line in enumerate(lines, 1):
        if number == len(lines) // 2:
            phone.is_asked(number)
            server.kill()
            phone.page.goto("about:blank")
            server.start()
            phone.page.goto(server.url)
            phone.tap("Continue")
            phone.taps -= 1  # no part of a game
        phone.answer(match, line)

    phone.sees("Brian wins")
    phone.sees("Most victory points: 25 against 18.")
    assert write_record(server.saved()) == sample("four-players")
    assert summarise(server.saved().state) == expected_summary("four-players")
    taps = phone.taps - set_up_taps
    with capsys.disabled():
        print(f"\n{taps} taps from the first question to the winner, after {set_up_taps} for set-up")
    assert taps <= MOST_TAPS
