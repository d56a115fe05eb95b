"""The line that is given as the answer."""

from collections import Counter

import pytest

from companion._content import BOX
from companion._i18n import speaking
from companion._record import read_record
from companion._rulebook import Rulebook
from tests.rulebook.questions import labelled, verdicts
from tests.support.helpers import record


def answer(question):
    return "".join(hit.answer or "" for hit in Rulebook().search(question + " "))


@pytest.mark.parametrize(
    ("words", "questions"),
    [
        (
            "Only one +2 token a season",
            "Can I use two +2s in one round; is it forbidden to use two tokens; how many +2s can I spend",
        ),
        ("never expire", "can I save a +2 for a later year; is there a max on the chits I can hoard"),
        ("You may split your dice", "can I split my dice between two advisors; darf ich Würfel aufteilen"),
        ("A single die cannot be split", "can I split one die"),
        ("No rule lets you take back", "Can I take back my placement; darf ich meinen Zug zurücknehmen"),
        ("In short", "teach me the game; erklär mir das Spiel"),
        ("you never have to build", "must I build; is building optional; muss ich bauen"),
        ("Gives 3 stone.", "does the champion give soldiers; what does 13 give"),
        ("White dice count toward the total, which must be 7", "does the bonus die count for the chapel"),
        ("one to an advisor", "can the damsel put two tokens on one advisor"),
        ("Past 59", "my marker went past 59, what happens?; was passiert bei 60 Punkten"),
        ("+2 token", "darf ich mit dem Markt auch einen Marker benutzen; can I use a token with the market"),
        ("It never falls", "the basilica is my rightmost building, what falls"),
        ("You keep any VP", "embassy destroyed do i lose the points it gave"),
        ("no other good", "goblins want gold can i hand over wood"),
        ("at once in the 1st edition", "does the game end immediately when the king dies"),
        ("with no limit", "can I use the barracks more than once"),
    ],
)
def test_a_question_gets_the_same_statement_however_it_is_turned(words, questions):
    assert [question for question in questions.split("; ") if words not in answer(question)] == []


@pytest.mark.parametrize(
    "question",
    [
        "is the queen better than the king",
        "is the embassy rush any good",
        "why do I always roll so badly",
        "how much does the expansion cost in shops",
        "two white dice together without mine",
        "can we roll in a dice tower",
    ],
)
def test_a_line_that_leaves_part_of_the_question_open_is_no_answer(question):
    assert Rulebook().search(question) and answer(question) == ""


@pytest.mark.parametrize(("name", "count"), [("gate-answers", 220), ("gate-disputes", 300)])
def test_few_answers_mislead_and_two_thirds_of_the_questions_get_one(name, count):
    """Never tune on these. A line that has changed counts as misleading until it has been judged."""
    found = verdicts(name)
    counts = Counter(found.values())
    assert len(found) == count and counts["answers"] >= 2 / 3 * count
    assert counts["misleads"] + counts["not judged"] < 0.01 * count, [
        question for question, verdict in found.items() if verdict == "not judged"
    ]


@pytest.mark.parametrize(
    ("question", "line"),
    [
        (
            "we rolled the same total",
            "Players with equal totals stay in the order that they had before the roll.",
        ),
        ("must I give a soldier to my brewery", "It is not optional: you cannot keep the soldier."),
        ("what does the training camp do", "As autumn ends, 1 soldier if you have fewer than 2."),
        ("wie viele punkte bringt die statue", "You pay 2 gold for the Statue, and score 3 VP."),
        ("what do i get for number 15", "Gives one of each good."),
        ("which column is the inn in", "It starts row C, so it needs no other building."),
    ],
)
def test_the_line_that_decides_comes_first(question, line):
    best = Rulebook().search(question)[0]
    assert best.answers and best.line == line


@pytest.mark.parametrize(
    "question",
    [
        "do cathedral goods still count for the tiebreak",
        "do stables add to the kings winter die",
        "how many soldiers does the king send in heavy snow",
        "welches Haus geht kaputt",
        "punkte waren und gebäude alles gleich, wer hat gewonnen",
        "prince during famine",
    ],
)
def test_a_line_that_has_said_it_all_stands_alone(question):
    best = Rulebook().search(question)[0]
    assert best.answer == best.line


def test_a_buildings_price_is_told_only_if_it_may_be_wanted():
    assert "It costs" in answer("inn") and "worth 4 VP" in answer("how many points is the fortress")
    assert answer("how often can I use the market").endswith("1 more or 1 less.")


def test_an_answer_is_in_the_tables_language_and_numbers():
    table = read_record(record("card statue: gold 1"), BOX).state
    assert "You pay 1 gold" in Rulebook.at(table).search("what does the statue cost?")[0].answer
    with speaking("de"):
        assert answer("must I build") == "Bauen ist freiwillig: Du musst nie bauen."


def test_most_questions_find_their_entry_and_few_are_answered_from_another():
    book, asked = Rulebook(), labelled("tuned")
    best = {question: hit for question in asked for hit in book.search(question + " ")[:1]}
    right = {question for question, hit in best.items() if hit.article.address in asked[question]}
    answered = {question for question, hit in best.items() if hit.answers}
    assert len(right) > 0.92 * len(asked) and len(answered) > 2 / 3 * len(asked)
    assert len(answered - right) < 0.01 * len(answered), answered - right


@pytest.mark.parametrize("advisor", [tile.name for tile in BOX.tiles.values()])
def test_an_advisors_tile_is_no_answer_unless_it_is_asked_for(advisor):
    def answering(question):
        return [hit.article.address for hit in Rulebook().search(question) if hit.answer]

    assert not any("tile-" in one for one in answering(f"can i go on the {advisor} twice with my own dice "))
    assert Rulebook().search(f"what does the {advisor} tile do ")[0].article.address.startswith("tile-")


def test_two_equal_armies_get_one_verdict():
    assert answer("I have 6, she has 6, the enemy is 4").count("6 against 4 is a victory") == 1
