"""How an address names a person: in hex, because browsers differ in what they decode."""

from contextlib import suppress


def code_of(person: str) -> str:
    return person.encode().hex()


def person_in(code: str) -> str:
    with suppress(ValueError):
        return bytes.fromhex(code).decode()
    return ""


def route_to_player(person: str) -> str:
    return f"/players/of/{code_of(person)}"
