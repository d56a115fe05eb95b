"""Files into and out of the real app, and games that come back."""

import json

from companion._storage import Games
from tests.support.helpers import record, sample

HIRING = record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")


def download(phone, button):
    with phone.page.expect_download() as offered:
        phone.tap(button)
    return offered.value.path().read_bytes()


def upload(phone, name, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import a file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_record_and_a_backup_go_in_and_out(server, phone):
    games, played = Games(server.data), sample("two-players").replace("Ann", "Zoë")
    phone.page.goto(f"{server.url}/data")
    upload(phone, "bad.txt", played.replace("blue take gold", "blue take iron", 1).encode())
    phone.sees('Nothing was imported. line 7: "iron" is not a good')
    upload(phone, "game.txt", played.replace("\n", "\r\n").encode("cp1252"))
    phone.sees("1 game was added.")
    backup = download(phone, "Export a backup")
    (game,) = json.loads(backup)["games"]
    assert games.read(game["id"]).record == played
    upload(phone, "backup.json", backup)
    phone.sees("1 game was here already.")
    phone.tap("Open the game")
    phone.tap("Menu")
    phone.pause()
    phone.tap("This game")
    phone.button("Export and import").wait_for()
    phone.pause()
    phone.tap("Export and import")
    assert download(phone, "Export this game").decode().startswith(played)
    phone.tap("Delete this game")
    phone.sees("This game was deleted.")
    assert games.stamps() == {}
    phone.tap("Restore")
    phone.button("Finale").wait_for()
    phone.sees("Brian wins")
    assert list(games.stamps()) == [game["id"]]


def test_a_damaged_file_and_a_failed_save_cost_no_entry(server, phone, stored):
    address, match = stored(HIRING + "\nred pass")
    (file,) = (server.data / "games").glob("*.json")
    file.write_bytes(file.read_bytes()[:100])
    phone.page.goto(address)
    phone.tap("Use the last good copy")
    phone.is_asked(2)
    # A folder where the draft belongs stops a save even for root.
    (obstacle := file.with_suffix(".json.tmp")).mkdir()
    phone.answer(match, "blue pass")
    phone.sees("Not saved")
    phone.answer(match, "green pass")
    phone.is_asked(4)
    assert len(server.saved().entries) == 1
    obstacle.rmdir()
    phone.button("Retry").wait_for(state="detached")
    assert server.saved().entries == match.entries


def test_two_versions_are_compared_and_one_is_chosen(server, phone):
    games, played = Games(server.data), sample("two-players") + "{}\n# game: ours\n"
    phone.page.goto(f"{server.url}/data")
    upload(phone, "ours.txt", played.format("blue adjust vp +1").encode())
    phone.sees("1 game was added.")
    upload(phone, "theirs.txt", played.format("blue adjust vp +9").encode())
    phone.sees("both versions are kept")
    phone.tap("Compare them")
    phone.sees("Version 2. Imported. Ann wins")
    phone.page.reload()
    phone.sees("Version 2. Imported. Ann wins")
    phone.pause()
    phone.tap("Keep version 2")
    phone.sees("Version 2 is kept.")
    assert (games.read("ours").entries[-1], len(games.deleted())) == ("blue adjust vp +9", 1)
