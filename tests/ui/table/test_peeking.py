"""Odds for the card that a player has seen."""

from fractions import Fraction

from companion._referee import Forecast
from tests.referee.winters import match_of
from tests.support.helpers import alone, season

PEEKED = alone(season(red="4 6 6"), "red place 10 with 4 6; red pass").record()
PUBLIC = "Ann: win 87%"


def stakes(lines, seen):
    match = match_of(f"start: year 1 phase 7; {lines}")
    forecast = Forecast.of(match, match.state.box.enemies_of(1)[seen])
    return {tuple(card.strength for card in one.enemies): one.likelihood for one in forecast.stakes("red")}


def test_the_seen_card_is_the_top_one_of_those_that_are_dealt():
    # Year I has the strengths 2 2 3 3 4, and the second and third are Goblins.
    assert stakes("", 3) == {(3,): 1}
    pincer = "modules: destiny; destiny: pincer-movement"
    assert stakes(pincer, 3) == {(3,): Fraction(3, 4), (4,): Fraction(1, 4)}
    assert stakes("scenario: goblin-valley", 2) == {(3,): Fraction(3, 4), (3, 2): Fraction(1, 4)}


def test_only_the_peeker_gets_them_and_nothing_keeps_the_card(table, tmp_path):
    app = table(PEEKED)
    files = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    app.taps("Forecast", "Ann peeked")
    public = app.words()
    app.tap("Saw Zombies 4")
    assert app.sees("2 soldiers (now): win 67%, draw 17%, lose 17%") and app.sees("Zombies 4, 100% likely")
    assert app.still_sees(PUBLIC)
    app.tap("Brian: win")
    assert not app.sees("which card did you see")
    app.tap("Ann: win")
    assert app.words() == public
    app.taps("Saw Zombies 4", "Back", "Forecast", "Ann peeked")
    assert app.words() == public
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == files
