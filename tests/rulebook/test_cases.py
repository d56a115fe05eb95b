"""Cases with numbers, and two cards together: the engine's verdict."""

from itertools import pairwise

import pytest

from companion._content import BOX
from companion._i18n import speaking
from companion._record import read_record
from companion._rulebook import Rulebook
from tests.support.helpers import record

SPRING = (
    "start: year 3 phase 2; red owns: palisade stables stone-wall; blue owns: inn market barricade crane; "
    "red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6; red place 8 with 3 5"
)


def best(question, lines=None, asker=None):
    book = Rulebook() if lines is None else Rulebook.at(read_record(record(lines), BOX).state, asker)
    return book.search(question + " ")[0]


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("can 3 and 5 with a token reach the General", "Yes: 3 + 5 with +2 token makes 10 for the General."),
        (
            "can 3 and 5 reach the general",
            "No: 3 + 5 cannot make exactly 10 for the General. With a +2 token",
        ),
        ("can I put a 6 on the sergeant", "No: 6 cannot make exactly 5"),
        ("can I put a 6 and a 2 on the alchemist", "Only with some of the dice: 6 makes 6"),
        ("can two fives take the 10", "Yes: 5 + 5 makes 10"),
        ("can a 2 and a white 5 go on the 7", "Yes: 2 + white 5 makes 7"),
        ("can I put a white 3 on the architect", "No. White dice cannot go alone"),
        ("kann ich mit 5 und 6 und dem Markt zur Herzogin", "Yes: 5 + 6 with Market makes 12"),
        ("what can I take with 2 3 5", "With 2 + 3 + 5 you can take rank 2, 3, 5, 7, 8 or 10."),
        ("can the chapel reroll 2 3 3", "No: the Chapel allows no reroll"),
        ("statue on 4 4 4", "Yes: the Statue allows a reroll"),
        ("I had eight and the monster was a nine", "8 against 9 is a defeat"),
        ("ich hatte acht und das Monster neun", "8 against 9 is a defeat"),
        ("the orcs are 5 and I have 6", "6 against 5 is a victory. Orcs 5: A defeat costs 2 goods"),
        ("i got 7, zombies are 6, do i win", "7 against 6 is a victory"),
        ("6 vs 6 demons", "6 against 6 is a draw"),
        ("I have 5 with a stone wall against 5", "5 against 5 is a victory, thanks to the Stone Wall."),
        (
            "3 soldiers, palisade, the king rolled 2, against zombies 6",
            "7 against 6 is a victory. Counted: 3",
        ),
        ("how many soldiers for 7 goods", "For 7 goods you get 3 soldiers"),
        ("how many soldiers for 7 goods with the barracks", "For 7 goods you get 7 soldiers"),
        ("cathedral with 9 cubes", "The Cathedral scores 4 VP"),
        ("I own the inn, market and crane, which is destroyed", "The Market falls"),
        ("do zombies destroy buildings", "A defeat costs 2 VP."),
        ("goblins year 3", "That depends on the card. Strength 4, in year III."),
        (
            "does the crane work on the embassy",
            "With the Crane you pay 1 gold less for the Embassy: 1 gold, 2",
        ),
        ("crane and market", "With the Crane you still pay the full 2 gold and 2 wood"),
        ("do I need the crane for the embassy", "The Embassy needs these before it"),
        ("can I build the church without the inn", "Inn and Church stand in different rows"),
        ("does the church help against orcs", "Against Orcs, you get nothing from the Church."),
        ("palisade vs goblins", "Against Goblins, you get strength +1 from the Palisade."),
        ("ich habe 7, die zombies 6", "7 against 6 is a victory"),
        ("do guard tower and blacksmith stack", "Guard Tower and Blacksmith add up: strength +2."),
        ("stables and the general", "With the Stables, the General gives 3 soldiers."),
        ("can 4 and 5 reach the general without the market", "No: 4 + 5 cannot make exactly 10"),
        ("can 3 and 5 reach the general without a token", "No: 3 + 5 cannot make exactly 10"),
        ("3 holz übrig wie viele soldaten krieg ich ohne kaserne", "For 3 goods you get 1 soldier"),
        ("5 against 5 and no stone wall", "5 against 5 is a draw"),
        ("what does the church cost without the crane", "You pay 3 gold, 1 wood and 2 stone"),
        ("i have 7 he has 3 enemy is 4", "7 against 4 is a victory. 3 against 4 is a defeat"),
        ("könig würfelt 3, ich hab wachturm und bauernhof, feind hat 4", "3 against 4 is a defeat"),
        ("dreimal die 4, geht die Statue", "Yes: the Statue allows a reroll on 4 + 4 + 4."),
        ("inn and town hall", "The Inn's token may pay the Town Hall at once."),
    ],
)
def test_a_case_gets_a_verdict(question, verdict):
    assert best(question).answer.startswith(verdict)


@pytest.mark.parametrize(
    "question",
    [
        "I have a 5 left and the sergeant is gone, what now",
        "can I split a five into 2 and 3",
        "do I get 2 or 3 from the general",
        "can 3 and 3 with two tokens reach the general",
        "we both rolled 9, 9 against 9, who goes first",
        "I have 3 and 2 against 5",
        "final score 50 against 50",
        "I have 1 gold and the goblins take 3",
    ],
)
def test_numbers_of_another_kind_get_no_verdict(question):
    hit = best(question)
    assert hit.line in map(hit.article.marked, hit.article.lines)


def test_no_two_buildings_of_a_row_are_answered_with_the_row_alone():
    for row in BOX.rows:
        for one, other in pairwise(row):
            answer = best(f"does the {one.name} work with the {other.name}").answer
            assert "before it" not in answer and (one.name in answer or other.name in answer)


def test_dice_are_tried_on_the_games_court_with_the_askers_own_cards():
    assert "Treasurer is taken by" in best("can 3 and 5 reach the treasurer", SPRING, "blue").answer
    assert "Yes: 4 + 5 with Market makes 10" in best("can 4 and 5 reach the general", SPRING, "blue").answer
    assert ": No." in best("can 4 and 5 reach the general", SPRING, "green").answer


def test_a_player_who_is_named_brings_their_dice_and_buildings():
    assert best("can Brian reach the champion", SPRING).answer.startswith(
        "For Brian: Yes: 3 + 4 + 5 with Market"
    )
    assert best("which building does brian lose", SPRING).answer.startswith("For Brian: The Market falls")


def test_a_verdict_for_anyone_names_those_whose_cards_change_it():
    hit = best("I have 5 against 5", SPRING)
    assert hit.line.startswith("5 against 5 is a draw") and hit.notes[0].startswith(
        "For Ann: 5 against 5 is a vic"
    )


def test_the_years_destiny_card_counts():
    assert best("4 against 4", "modules: destiny; destiny fierce-enemies").line.startswith(
        "4 against 5 is a def"
    )
    notes = best("what does a soldier cost", "modules: destiny; destiny military-funds").notes
    assert notes[-1].startswith("In this game: Military Funds: Recruiting costs one good")


def test_a_verdict_is_in_the_apps_language():
    with speaking("de"):
        assert best("wirkt der Kran auf die Botschaft").line.startswith(
            "Mit Kran zahlst du für Botschaft 1 Gold"
        )
