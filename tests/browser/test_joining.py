"""Final scoring, joining and checking the board in real Chromium, with the taps counted."""

from companion._engine import Tracking, summarise
from companion._storage import Settings
from tests.support.helpers import NAMES
from tests.support.shorthand import save_settings

MOST_TAPS_TO_SCORE = 26


def steps(phone, names):
    """Each on a screen or question of its own."""
    for name in names.split(";"):
        target = phone.button(name.strip())
        target.wait_for()
        phone.pause()
        phone.tap(target)


def digits(phone, number):
    for digit in str(number):
        phone.tap(f"Digit {digit}")


def test_four_players_are_scored_in_26_taps(server, phone, capsys):
    """The long way: nobody's name is known, two Cathedrals, a lap, and a tie that goes down to buildings."""
    phone.page.goto(server.url)
    steps(phone, "Final scoring")
    for number in (3, 4):
        steps(phone, "Add a player")
        phone.button(f"Remove player {number}").wait_for()
    for number, name in enumerate(list(NAMES.values())[:4], 1):
        phone.type(f"Player {number}", name)
    steps(phone, "Next")
    phone.sees("Ann: which space")
    digits(phone, "59624111")
    steps(phone, "A lap more for David; Ann has it; Cindy has it; Next")
    for name, answer in (("Ann", "6 goods"), ("Cindy", "3 goods"), ("Brian", "6 goods")):
        phone.sees(f"{name}: how many goods?")
        steps(phone, answer)
    for name, answer in (("Ann", "14 buildings"), ("Brian", "15 buildings")):
        phone.sees(f"{name}: how many buildings?")
        steps(phone, answer)
    phone.sees("David wins")
    phone.sees("2. Brian: 62 VP")
    phone.sees("3. Ann: 62 VP, 59 on the track + 3 Cathedral. Tie-break: 6 goods, 14 buildings")
    steps(phone, "Save to past games")
    phone.sees("Saved to past games")
    saved = server.saved()
    assert saved.header.tracking is Tracking.SCORE
    assert [player["vp"] for player in summarise(saved.state)["players"].values()] == [62, 62, 42, 71]
    with capsys.disabled():
        print(f"\nFinal scoring: {phone.taps} taps")
    assert phone.taps <= MOST_TAPS_TO_SCORE


def test_a_game_is_joined_across_a_restart_and_then_checked_corrected_and_scored_from_inside(
    server, phone, capsys
):
    save_settings(server.data, Settings({"red": "Ann", "blue": "Brian"}))
    phone.page.goto(server.url)
    steps(
        phone, "More; Start mid-game; Next; Year III; Phase 7; Brian, place 2; Ann has the envoy; Next: Ann"
    )
    phone.sees("Tap a count")
    digits(phone, 21)
    steps(phone, "0 gold; Digit 4; Cathedral; Next: Brian")
    phone.exactly("Enter for Brian, chosen").wait_for()
    server.kill()
    server.start()
    phone.page.goto(f"{server.url}/join/player/blue")
    phone.exactly("Enter for Brian, chosen").wait_for()
    digits(phone, 22)
    steps(phone, "Market; Join the game")
    phone.is_asked(1)
    with capsys.disabled():
        print(f"\nJoining: {phone.taps} taps")
    lines = set(server.saved().header.lines())
    assert {"start: year 3 phase 7", "order: blue red", "red has: vp 21, gold 4, envoy"} <= lines
    assert "blue owns: inn market" in lines

    steps(phone, "Menu; Check and mend; Brian: space 22; Add 1 VP; Correct")
    phone.sees("Brian: space 23 of the score track")
    steps(phone, "Back to the table; Menu; This game; Final scoring")
    phone.sees("1. Ann: 23 VP, 21 on the track + 2 Cathedral")
    steps(phone, "Back to the table")
    phone.is_asked(2)
