"""What a guest can reach, and how the host lets guests in and out."""

from datetime import timedelta
from pathlib import Path

import pytest

from companion._engine import Overrule
from companion._sharing import Party, Ticket, new_key
from companion._storage import Games, Settings, load_settings
from companion._ui import SECTIONS, app_main
from tests.sharing.company import OFFER_ALL, Company
from tests.support.harness import App
from tests.support.helpers import read_entry, record, replayed
from tests.support.shorthand import save_settings

ROLLING = record("start: year 1 phase 2")
OTHER = ROLLING.replace("Brian", "Zacharias")

GUEST_SCREENS = {"rules", "legend", "can-i", "battle", "odds", "finale", "settings", "share"}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def share_if_over(company):
    """A finished game is not put on the table by opening it."""
    if company.party.game_id is None:
        company.host.go(f"{company.host.page.route}/share")
        company.host.taps("Bring the phones", OFFER_ALL)


def test_guests_wait_until_the_host_opens_an_unfinished_game(company):
    company.games.add(replayed(OTHER))
    guest = company.scan()
    company.open(record("start: end"))
    assert guest.sees("The seats appear here") and not guest.sees("Ann")
    company.open(ROLLING)
    assert [name for name in guest.buttons() if "Free" in name] == ["Ann. Free", "Brian. Free", "Cindy. Free"]


def test_a_seat_has_one_phone(company):
    company.open(ROLLING)
    second = company.scan()
    late = second.aim("Ann. Free")
    (ann,) = company.sit("red")
    second.do(late)
    assert second.sees("Ann. Taken") and ann.sees("Ann: roll the dice")
    company.cut("red")
    second.tap("Ann. Its phone is away")
    assert second.sees("Ann: roll the dice") and company.restore("red").sees("Pick your seat")
    assert company.phones["red"].sees("Another phone took your seat")
    company.host.taps("Menu", "This game", "Share the table", "Free the seat of Ann")
    assert second.sees("Pick your seat") and second.sees("The host has freed your seat.")
    second.tap("Brian. Free")
    assert not second.sees("freed")


def test_a_guest_changes_seat_from_the_menu(company):
    company.open(ROLLING)
    (phone,) = company.sit("red")
    phone.taps("Die 6", "Menu", "Change seat", "Brian. Free")
    phone.roll(1, 2, 3)
    assert company.lines() == ["blue roll 1 2 3"] and company.party.holder("red") is None


def test_every_route_but_the_listed_ones_shows_a_guest_the_table(company, tmp_path):
    other = company.games.add(replayed(OTHER)).id
    own = company.open(ROLLING)
    (ann,) = company.sit("red")
    ann.go(f"/game/{own}")
    table, before = ann.words(), files(tmp_path)
    routes = [f"/game/{other}", f"/game/{other}/rules", f"/games/{other}", f"/game/{own}/../{other}", "/game"]
    routes += [f"/{step}" for step in sorted(SECTIONS)]
    routes += [f"/game/{own}/{step}" for step in sorted(SECTIONS - GUEST_SCREENS)]
    for route in routes:
        ann.go(route)
        assert ann.words() == table, route
    assert files(tmp_path) == before


@pytest.mark.parametrize("game", [ROLLING, record("start: end")], ids=["running", "over"])
def test_a_guests_screens_open_and_offer_nothing_of_the_hosts(company, game):
    own = company.open(game)
    share_if_over(company)
    (ann,) = company.sit("red")
    offered = set(ann.buttons())
    ann.tap("Menu")
    offered |= set(ann.buttons())
    for step in sorted(GUEST_SCREENS):
        ann.go(f"/game/{own}/{step}")
        assert "Menu" not in ann.buttons(), step
        offered |= set(ann.buttons())
    hosts = {"Home", "New game", "Rematch", "Change or delete", "Export and import"}
    hosts |= {name for name in offered if name.startswith(("Check and mend", "This game"))}
    assert "Rules" in offered and offered & {*hosts, "Roll for me: On", "Step through"} == set()


def test_a_guest_changes_nothing_but_by_their_own_answers(company):
    company.open(ROLLING)
    (ann,) = company.sit("red")
    window = ann.window
    controller, lines = window.controller, ["blue roll 1 2 3", "red adjust vp +9", "goto end", "light"]
    for entry in [*map(read_entry, lines), Overrule(read_entry("red roll 6 6 6 6"))]:
        ann.do(lambda entry=entry: controller.play(entry))
        assert ann.sees("Only the host")
    ann.do(lambda: controller.rewrite(replayed(OTHER)))
    assert company.lines() == [] and company.saved().header.lines() == replayed(ROLLING).header.lines()
    with pytest.raises(PermissionError):
        window.games.stamps()


def test_a_guests_settings_are_their_phones_alone(company, tmp_path):
    hosts = Settings(names=("Zacharias",), theme="light")
    save_settings(tmp_path, hosts)
    own = company.open(ROLLING)
    (ann,) = company.sit("red")
    ann.go(f"/game/{own}/settings")
    assert "Colours: As the device, chosen" in ann.buttons()
    ann.taps("Colours: Dark", "Language: Deutsch")
    company.cut("red")
    assert {"Farben: Dunkel, gewählt", "Sprache: Deutsch, gewählt"} <= set(company.restore("red").buttons())
    assert load_settings(tmp_path) == hosts


def test_phones_see_another_game_only_if_the_host_brings_them(company):
    company.open(ROLLING)
    ann, brian = company.sit("red", "blue")
    company.open(OTHER)
    assert company.host.sees("The phones are at another game")
    company.host.roll(1, 2, 3)
    assert ann.sees("Ann: roll the dice") and not ann.sees("Zacharias")
    company.host.taps("Menu", "This game", "Share the table", "Bring the phones", OFFER_ALL)
    assert ann.sees("Zacharias and Cindy: roll the dice") and brian.sees("Pick your seat")
    assert brian.sees("The host has opened another game") and not ann.sees("The host has opened")


def test_the_host_is_no_longer_told_of_another_game_once_the_phones_have_come(company):
    company.open(ROLLING)
    company.sit("red")
    company.open(OTHER)
    company.host.taps("Menu", "This game", "Share the table", "Bring the phones", OFFER_ALL, "Back")
    assert company.host.sees("Zacharias: roll the dice") and not company.host.sees("at another game")


def test_a_new_code_shuts_every_phone_out(company):
    company.open(ROLLING)
    (ann,) = company.sit("red")
    ann.roll(1, 2)
    controller, old = ann.window.controller, company.party.link
    company.host.taps("Menu", "This game", "Share the table")
    assert company.host.sees(old) and company.host.sees("On their own phone")
    company.host.tap("Make a new code")
    ann.do(lambda: controller.play(read_entry("red roll 1 2 3")))
    for phone in (ann, company.scan(ticket=ann.ticket)):
        assert phone.sees("This table has closed") and not phone.sees("Ann") and phone.buttons() == {}
    assert company.lines() == [] and company.host.sees(company.party.link) and not company.host.sees(old)


def test_deleting_the_game_closes_the_table(company):
    own = company.open(ROLLING)
    (ann,) = company.sit("red")
    company.games.delete(own)
    company.host.go("/")
    assert ann.sees("This table has closed")


def test_the_table_outlasts_a_restart_in_mid_game(company, tmp_path):
    company.open(ROLLING)
    (ann,) = company.sit("red")
    with Company(tmp_path) as again:
        again.host.tap("Continue")
        assert again.host.sees("Brian: roll the dice")
        again.scan(ticket=ann.ticket).roll(1, 2, 3)
        assert (again.lines(), again.party.host_key) == (["red roll 1 2 3"], company.party.host_key)


@pytest.mark.parametrize("why", ["old", "gone", "damaged", "empty key"])
def test_a_start_makes_new_keys_if_the_table_cannot_be_resumed(tmp_path, company, set_clock, why):
    game = company.games.open(company.open(ROLLING))
    assert Party.load(tmp_path).key == company.party.key
    if why == "old":
        set_clock(game.updated + timedelta(hours=13))
    elif why == "gone":
        company.games.delete(game.id)
    elif why == "damaged":
        (tmp_path / "table.json").write_text('{"table": {"1": {"format": 1, "key": 3}}}')
    else:
        company.party.host_key = ""
        company.party.save()
    party = Party.load(tmp_path)
    assert party.game_id is None and party.key != company.party.key
    assert (party.host_key == company.party.host_key) == (why == "gone")


def test_a_crowd_of_phones_pushes_out_no_seat(tmp_path):
    party = Party(tmp_path)
    ticket = Ticket(party.key, new_key())
    party.seat(ticket, party.phone_of(ticket), "red")
    for _phone in range(100):
        party.phone_of(Ticket(party.key, new_key()))
    assert len(party.phones) == 50 and party.phone_of(ticket).seat == "red"


@pytest.mark.parametrize("by_command", [True, False])
def test_the_command_is_shown_only_where_it_can_be_run(tmp_path, unhurried, by_command):
    game = Games(tmp_path).add(replayed(ROLLING))
    with App(tmp_path, f"/game/{game.id}", main=app_main(tmp_path, by_command=by_command)) as app:
        app.tap("Menu")
        assert app.sees("sharing") == by_command
        app.tap("This game")
        assert app.sees("Share the table") == by_command
        app.go("/share")
        assert app.sees("kingsburg --share") == by_command


def test_no_phone_takes_a_seat_that_the_host_has_locked(company, tmp_path):
    company.open(ROLLING)
    guest = company.scan()
    late = guest.aim("Brian. Free")
    company.host.taps("Menu", "This game", "Share the table", "Lock the seat of Brian")
    guest.do(late)
    guest.do(lambda: company.room.seat(guest.ticket, company.party.phone_of(guest.ticket), "blue"))
    assert guest.sees("Brian. The host plays this seat.") and company.party.holder("blue") is None
    company.host.taps("Make a new code", "Back")
    assert company.host.sees("Brian: roll the dice") and Party.load(tmp_path).held == {"blue"}
    company.host.taps("Menu", "This game", "Share the table", "Free the seat of Brian")
    assert "Brian. Free" in company.scan().buttons()


def test_a_lock_goes_with_its_player(company):
    company.open(ROLLING)
    company.sit("green")
    company.host.taps(
        "Menu", "This game", "Share the table", "Lock the seat of Ann", "Lock the seat of Brian"
    )
    company.open(OTHER)
    company.host.taps("Menu", "This game", "Share the table", "Bring the phones")
    assert company.party.held == {"red"}


def test_a_new_code_can_be_taken_back_with_every_seat(company):
    company.open(ROLLING)
    ann, _brian = company.sit("red", "blue")
    old = company.party.link
    company.host.taps("Menu", "This game", "Share the table")
    assert not company.host.sees("previous code")
    company.host.taps("Make a new code", "Make a new code", "Lock the seat of Brian")
    stranger = company.scan()
    company.host.tap("Go back to the previous code")
    ann.roll(1, 2, 3)
    assert company.lines() == ["red roll 1 2 3"] and company.host.sees(old)
    assert stranger.sees("This table has closed") and company.phones["blue"].sees("has freed your seat")


@pytest.mark.parametrize(
    ("sample", "held", "news"), [("table-1", set(), ""), ("table-1-held", {"blue"}, "freed")]
)
def test_stored_tables_are_taken_up(tmp_path, sample, held, news):
    game = Games(tmp_path).add(replayed(ROLLING))
    text = (Path(__file__).parents[1] / "stored" / f"{sample}.json").read_text(encoding="utf-8")
    (tmp_path / "table.json").write_text(text.replace("GAME", game.id), encoding="utf-8")
    party = Party.load(tmp_path)
    assert party.held == held and [(one.seat, one.news) for one in party.phones.values()] == [
        ("red", ""),
        (None, news),
    ]


def test_a_guests_back_closes_a_sheet_and_stays_at_the_table(company):
    own = company.open(ROLLING)
    (ann,) = company.sit("red")
    again = company.scan(ticket=ann.ticket)
    again.tap("Menu")
    for _press in range(2):
        again.back()
        assert again.page.route == f"/game/{own}" and not again.sees("Change seat")


def test_a_phone_is_offered_only_the_ways_of_sharing_that_it_has(company):
    own = company.open(record("start: end"))
    share_if_over(company)
    (ann,) = company.sit("red")
    ann.go(f"/game/{own}/finale/share")
    ann.can(share=True)
    assert {"Share text", "Share picture"} < {*ann.buttons()}
    ann.can(share=False)
    assert {"Copy text", "Save picture"} < {*ann.buttons()} and not ann.sees("Share text")
    assert not ann.sees("Share picture")
    ann.tap("Copy text")
    ann.can(copy=False)
    assert ann.sees("would not copy") and not ann.sees("is copied")
