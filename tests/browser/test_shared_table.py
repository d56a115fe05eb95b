"""The host's screen and guests' phones at the real server, the guests on an origin that is not secure."""

import pytest
import segno

from companion._content import BOX
from companion._engine import Move
from companion._record import read_entry, read_record, write_record
from tests.browser.phone import INSECURE
from tests.browser.relay import Relay
from tests.browser.server import SharedServer
from tests.support.helpers import record, sample
from tests.support.seams import pause_of

SMALL = (360, 640)
_SQUARES = """async ([png, n]) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const middles = Array.from({length: n}, (_, i) => (i + 0.5) * picture.width / n);
    return middles.map(y => middles.map(x => +(pen.getImageData(x, y, 1, 1).data[0] < 128)));
}"""


def shows_the_code(phone, link):
    """Square by square on the screen, since a picture that fails to load keeps its name."""
    wanted = [list(row) for row in segno.make_qr(link).matrix_iter()]
    code = phone.page.get_by_label("The code to scan").or_(phone.page.get_by_text("The code to scan")).first
    looks = (phone.page.screenshot(clip=code.bounding_box()) for _look in range(20))
    return any(phone.page.evaluate(_SQUARES, [list(png), len(wanted)]) == wanted for png in looks)


def as_a_guest(address):
    return address.replace("127.0.0.1", INSECURE)


def offer_every_seat(host):
    host.sees("Who plays at this computer?")
    host.pause()
    host.tap("Nobody: offer every seat")


def covered(phone, heading, state="visible"):
    phone.page.get_by_role("heading", name=heading).wait_for(state=state)


@pytest.fixture
def server(tmp_path):
    with SharedServer(tmp_path, INSECURE) as server:
        yield server
    assert server.errors() == ""


@pytest.fixture
def wifi(server):
    relay = Relay(server.port)
    yield relay
    relay.close()


@pytest.mark.parametrize("entries", [12, pytest.param(None, marks=pytest.mark.long)], ids=["spring", "whole"])
def test_five_phones_play_through_a_conflict_and_a_cut(server, stored, phones, wifi, entries):
    header, _blank, body = sample("five-players").partition("\n\n")
    (address, match), lines = stored(header), body.splitlines()[:entries]
    players = match.state.position.players
    host, at = phones(SMALL), {seat: phones(SMALL) for seat in players}
    ann = at["green"]

    assert ann.page.goto(as_a_guest(address)).status == 403
    ann.sees("This table opens only with its key")
    host.context.request.get(server.host_link)
    host.page.goto(f"{address}/share")
    offer_every_seat(host)
    code_shown = shows_the_code(host, server.link)
    host.tap("Back")
    for seat, phone in at.items():
        phone.page.goto(
            as_a_guest(server.link.replace(server.url, wifi.url) if phone is ann else server.link)
        )
        phone.tap(f"{players[seat].name}. Free")
        phone.is_asked(1)

    # Ann taps stone, and while that is in the air the host taps gold for her.
    assert lines[0] == "green take gold"
    ann.pause()
    wifi.flowing.clear()
    ann.tap(ann.exactly("+1 stone"))
    covered(ann, "No connection")
    host.answer(match, lines[0])
    host.is_asked(2)
    wifi.flowing.set()
    ann.is_asked(2)
    covered(ann, "No connection", "hidden")

    # Ann's connection is gone while the others choose their goods, and Cindy's die waits for three rolls.
    wifi.cut()
    for line in lines[1:5]:
        at[read_entry(line).seat].answer(match, line)
    cindy = at["yellow"]
    cindy.is_asked(6)
    cindy.pause()
    cindy.dice(1)
    for line in lines[5:8]:
        at[read_entry(line).seat].answer(match, line)
    covered(ann, "No connection")
    wifi.up = True
    covered(ann, "No connection", "hidden")
    ann.answer(match, lines[8])
    assert lines[9] == "yellow roll 1 1 3"
    cindy.is_asked(10)
    cindy.dice(1, 3)
    match.play(read_entry(lines[9]))

    for line in lines[10:]:
        entry = read_entry(line)
        phone = at[entry.seat] if isinstance(entry, Move) else ann
        # A winter's report stays as it is while others enter, and so bears an older number.
        if (go_on := phone.button("Go on to year")).count():
            phone.pause()
            phone.tap(go_on)
            go_on.wait_for(state="detached")
        phone.answer(match, line)
    for phone in (host, *at.values()):
        if match.question:
            phone.is_asked(len(lines) + 1)
        elif not phone.offers("Finale"):
            phone.count_up()
    assert write_record(server.saved()) == write_record(read_record("\n".join([header, *lines]), BOX))
    assert code_shown and not ann.page.evaluate("isSecureContext")
    assert host.asked_outside == ann.asked_outside == []


def test_a_guest_copies_the_result_and_stays_in_until_the_code_is_void(server, stored, phones):
    header, _blank, body = sample("two-players").partition("\n\n")
    *lines, last = body.splitlines()
    address, match = stored("\n".join([header, *lines]))
    host, ann = phones(SMALL), phones(SMALL)
    host.context.request.get(server.host_link)
    host.page.goto(address)
    offer_every_seat(host)
    host.is_asked(len(lines) + 1)
    ann.page.goto(as_a_guest(server.link))
    ann.tap("Ann. Free")
    host.answer(match, last)
    ann.count_up()
    ann.pause()
    for label in ("Finale", "Share", "Copy text"):
        ann.tap(label)
    ann.sees("The result is copied.")
    assert not ann.offers("Share text") and not ann.offers("Share picture")
    # Both are one browser, and only the host's page may read its clipboard.
    host.context.grant_permissions(["clipboard-read"])
    assert "Brian" in host.page.evaluate("navigator.clipboard.readText()")

    server.kill()
    covered(ann, "No connection")
    server.start()
    for phone in (ann, host):
        covered(phone, "No connection", "hidden")
    host.sees("Final standings")
    ann.sees("Copy text")

    # Without its file, the table gets new keys.
    server.kill()
    (server.data / "table.json").unlink()
    server.start()
    for phone in (ann, host):
        covered(phone, "Scan the code again")
    ann.page.goto(as_a_guest(server.link))
    ann.sees("You are in")


def test_a_finger_that_rests_through_another_phones_entry_does_not_answer_the_next(server, stored, phones):
    address, match = stored(
        record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")
    )
    host, ann = phones(SMALL), phones(SMALL)
    host.context.request.get(server.host_link)
    host.page.goto(address)
    offer_every_seat(host)
    ann.page.goto(as_a_guest(server.link))
    host.is_asked(1)
    ann.tap("Ann. Free")
    host.page.mouse.move(*host.centre("Pass"))
    host.page.mouse.down()
    ann.answer(match, "red pass")
    host.is_asked(2)
    host.pause(pause_of("reaction"))
    host.page.mouse.up()
    host.sees("That tap came before its question was on the screen")
    assert [str(entry) for entry in server.saved().entries] == ["red pass"]
