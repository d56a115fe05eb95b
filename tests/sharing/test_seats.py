"""Who gets which seat, what stays secret, and what outlasts a window."""

from pathlib import Path

import pytest

from companion._sharing import Ticket
from companion._storage import Games
from tests.sharing.company import Company
from tests.support.helpers import record, replayed

ROLLING = record("start: year 1 phase 2")
TOKENS = record("modules: soldier-tokens; start: year 1 phase 8; red adjust gold +1")
FACE_DOWN = "Your token lies face down"
SWAPPED = "Another phone took your seat, and chose a soldier token there."


def free_seats(phone):
    return [name.removesuffix(". Free") for name in phone.buttons() if name.endswith(". Free")]


def test_no_seat_is_offered_before_the_host_has_said_who_plays_at_the_computer(company):
    early = company.scan()
    company.open(ROLLING, offer=False)
    assert early.sees("as soon as the host offers them") and early.buttons() == {}
    assert company.host.sees("Who plays at this computer?") and "Die 1" not in company.host.buttons()
    company.host.taps("Brian", "Ann", "Brian, ticked", "Offer the other seats")
    assert free_seats(early) == ["Brian", "Cindy"] and early.sees("Ann. The host plays this seat.")
    assert company.host.sees("Ann: roll the dice")


def test_the_question_waits_through_a_look_at_home_and_a_restart(company, tmp_path):
    company.open(ROLLING, offer=False)
    company.host.taps("Back", "Continue")
    assert company.host.sees("Who plays at this computer?")
    with Company(tmp_path) as again:
        again.host.tap("Continue")
        assert again.host.sees("Who plays at this computer?") and again.scan().buttons() == {}


def test_the_host_is_asked_again_in_the_next_game_and_may_take_a_phones_seat(company):
    company.open(ROLLING, offer=False)
    company.host.taps("Ann", "Offer the other seats")
    brian, cindy = company.sit("blue", "green")
    company.open(ROLLING)
    company.host.taps("Menu", "This game", "Share the table", "Bring the phones")
    assert "Ann, ticked" in company.host.buttons() and brian.buttons() == cindy.buttons() == {}
    company.host.taps("Brian", "Offer the other seats")
    assert free_seats(brian) == [] and brian.sees("The host has freed your seat.")
    cindy.roll(1, 2, 3)
    assert company.lines() == ["green roll 1 2 3"]


def test_a_seat_that_the_host_takes_over_from_a_rival_is_not_offered(company):
    company.open(record("green rival: easy; start: year 1 phase 2"))
    company.host.taps("Menu", "This game", "Rivals", "Cindy: Person")
    assert free_seats(company.scan()) == ["Ann", "Brian"]


def test_the_host_is_told_when_a_phone_takes_a_seat(company):
    game = company.open(ROLLING)
    company.sit("red")
    assert company.host.sees("A phone has taken the seat of Ann.")
    company.host.go("/")
    company.sit("blue")
    company.host.go(f"/game/{game}")
    assert company.host.sees("Phones have taken the seats of Ann and Brian.")
    company.host.tap("Dismiss")
    company.cut("red")
    company.restore("red")
    assert not company.host.sees("taken")
    company.cut("red")
    company.scan().tap("Ann. Its phone is away")
    assert company.host.sees("Another phone has taken over the seat of Ann.")


def test_a_token_that_another_phone_swapped_is_chosen_again_and_its_owner_is_told(company):
    company.open(TOKENS)
    ann, brian = company.sit("red", "blue")
    ann.tap("Token 4")
    company.cut("red")
    brian.taps("Menu", "Change seat", "Ann. Its phone is away", "Token 0", "Menu", "Change seat", "Brian.")
    ann = company.restore("red")
    assert ann.sees(SWAPPED)
    ann.tap("Ann. Free")
    assert ann.still_sees(SWAPPED) and not ann.sees(FACE_DOWN)
    ann.tap("Token 4")
    brian.tap("Token 1")
    company.host.tap("Token 2")
    assert company.lines()[1] == "red deploy 4" and not ann.sees(SWAPPED)


def test_the_owner_is_told_even_if_the_swapped_token_was_revealed(company):
    company.open(TOKENS)
    ann, brian, cindy = company.sit("red", "blue", "green")
    ann.tap("Token 4")
    company.cut("red")
    brian.tap("Token 1")
    company.scan().taps("Ann. Its phone is away", "Token 0")
    cindy.tap("Token 2")
    assert company.lines()[1] == "red deploy 0" and company.restore("red").sees(SWAPPED)


def test_a_phone_that_comes_back_with_the_previous_code_finds_no_strangers_token(company):
    company.open(TOKENS)
    (ann,) = company.sit("red")
    ann.tap("Token 4")
    company.host.taps("Menu", "This game", "Share the table", "Make a new code")
    company.scan().taps("Ann. Free", "Token 0")
    company.host.tap("Go back to the previous code")
    assert "Token 4" in ann.buttons() and not ann.sees(FACE_DOWN)


def test_one_undo_takes_back_the_whole_reveal_even_after_a_restart(company, tmp_path):
    company.open(TOKENS)
    ann, brian = company.sit("red", "blue")
    for window, token in ((ann, 4), (company.host, 0), (brian, 2)):
        window.tap(f"Token {token}")
    revealed = company.lines()
    assert len(revealed) == 4
    with Company(tmp_path) as again:
        again.host.taps("Continue", "Undo")
        assert again.lines() == ["red adjust gold +1"]
        assert "Token 4" in again.scan(ticket=ann.ticket).buttons()
        again.host.tap("Redo")
        assert again.lines() == revealed


def test_the_last_token_is_not_left_lying_when_a_full_record_refuses_the_reveal(company, limit_entries):
    company.open(TOKENS)
    ann, brian, cindy = company.sit("red", "blue", "green")
    ann.tap("Token 4")
    brian.tap("Token 1")
    limit_entries(3)
    cindy.tap("Token 2")
    limit_entries(100)
    assert cindy.sees("A game can have up to 3 entries.") and not cindy.sees(FACE_DOWN)
    assert company.lines() == ["red adjust gold +1"] and ann.sees(FACE_DOWN)
    cindy.tap("Token 0")
    assert company.lines()[1:] == ["red deploy 4", "blue deploy 1", "green deploy 0"]


def test_the_host_takes_back_their_own_token_after_going_home(company):
    company.open(TOKENS)
    ann, _brian = company.sit("red", "blue")
    company.host.tap("Token 1")
    ann.tap("Token 4")
    company.host.taps("Menu", "Home", "Continue", "Undo")
    assert company.lines() == ["red adjust gold +1"] and ann.sees(FACE_DOWN)
    assert "Token 1" in company.host.buttons()


def test_a_guest_is_not_told_of_a_token_that_the_host_has_taken_back(company):
    company.open(TOKENS)
    (ann,) = company.sit("red")
    company.host.taps("Enter for Ann", "Token 4", "Undo")
    assert "Token 4" in ann.buttons() and not ann.sees("The host has chosen")


def test_a_guest_takes_back_the_kings_die_after_a_reload(company):
    company.open(record("start: year 1 phase 8"))
    ann, brian = company.sit("red", "blue")
    ann.roll(4)
    company.cut("red")
    assert "Undo" not in brian.buttons()
    company.restore("red").tap("Undo")
    assert company.lines() == []


def test_news_that_was_dismissed_does_not_return_with_a_restart(company, tmp_path):
    company.open(ROLLING)
    (brian,) = company.sit("blue")
    company.host.taps("Menu", "This game", "Rivals", "Brian: Easy")
    brian.tap("Dismiss")
    with Company(tmp_path) as again:
        phone = again.scan(ticket=brian.ticket)
        assert phone.sees("You are watching.") and not phone.sees("handed your seat")


@pytest.mark.parametrize("when", ["before a game", "after its end"])
def test_a_restart_locks_nobody_out(company, tmp_path, when):
    phone, sees = company.scan(), "You are in"
    if when == "after its end":
        company.open(record("start: year 5 phase 8; reinforce 6"))
        phone.taps("Ann. Free", "Demons 9")
        sees = "Final standings"
        assert company.saved().question is None
    with Company(tmp_path) as again:
        assert again.party.host_key == company.party.host_key
        assert again.scan(ticket=phone.ticket).sees(sees)


def test_a_stored_table_keeps_its_offer_and_what_a_phone_has_yet_to_read(tmp_path, unhurried):
    game = Games(tmp_path).add(replayed(ROLLING))
    text = (Path(__file__).parents[1] / "stored" / "table-1-offered.json").read_text(encoding="utf-8")
    (tmp_path / "table.json").write_text(text.replace("GAME", game.id), encoding="utf-8")
    with Company(tmp_path) as company:
        phone = company.scan(ticket=Ticket("k" * 22, "b" * 22))
        assert free_seats(phone) == ["Cindy"]
        phone.tap("Cindy. Free")
        assert phone.still_sees(SWAPPED)
