from tests.support.helpers import record


def test_the_language_is_switched_in_mid_game(phones, stored):
    url, _match = stored(record("red take wood"))
    phone = phones((360, 640))
    phone.page.goto(url)
    phone.sees("Year I · King's aid")
    for label in ("Menu", "Settings", "Language: Deutsch", "Zurück"):
        phone.button(label).first.wait_for()
        phone.pause()
        phone.tap(phone.button(label).first)
    phone.sees("Jahr I · Gunst")
    phone.sees("Ann: 0 SP, 0 Gold, 1 Holz")
