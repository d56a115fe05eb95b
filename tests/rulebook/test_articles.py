"""The reference is complete, and says what the engine does."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

import companion
from companion._content import BOX, GROUPS
from companion._engine import Rule, rules
from companion._i18n import LANGUAGES, language_file
from companion._record import read_record
from companion._rulebook import Chapter, Rulebook
from tests.support.helpers import record, sample

PACKAGE = Path(companion.__file__).parent
ARTICLES = Rulebook().articles
CARDS = [
    *BOX.advisors.values(),
    *BOX.buildings.values(),
    *BOX.enemies,
    *BOX.governors.values(),
    *BOX.destiny.values(),
    *BOX.tiles.values(),
    *BOX.scenarios.values(),
    *GROUPS,
]


def at(lines):
    return Rulebook.at(read_record(record(lines), BOX).state)


def test_every_card_has_an_entry_of_its_own_with_an_example_and_a_source():
    assert len({card.address for card in CARDS}) == len(CARDS) >= 18 + 56 + 25 + 24 + 28 + 16 + 4 + 8
    for card in CARDS:
        article = ARTICLES[card.address]
        assert card.name in article.title and article.example and article.sources and article.editions, (
            card.address
        )


def test_every_refusal_has_an_entry():
    """A refusal must be given a card or a rule, so it is enough to find each rule that the code makes."""
    made = []
    for path in PACKAGE.rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = sum(isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Rule" for node in nodes)
        if calls:
            module = import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
            own = [one for one in vars(module).values() if type(one) is Rule]
            assert len(own) >= calls, path
            # The stand-in for an imported play's unknown modules is never a reason.
            made += [one for one in own if one.id != "expansion"]
    assert len(made) > 30
    for rule in made:
        assert ARTICLES[rule.address].answer == rule.text


def test_every_log_line_of_a_game_leads_to_an_entry():
    table = read_record(sample("two-players"), BOX).state
    assert {event.rule.address for event in table.events} <= Rulebook.at(table).articles.keys()


def test_a_rule_without_a_note_has_its_own_words(monkeypatch):
    monkeypatch.setattr(rules, "NEW", Rule("new", "New", "Said once."), raising=False)
    # With a number of its own, this table gets articles of its own.
    assert Rulebook.between_games(2, {"thief": {"gold": 17}}).articles["rule-new"].text == "Said once."


def test_nothing_points_to_an_address_that_is_not_there():
    """With a stray note or source, the articles are not compiled at all."""
    assert sum("translated from Italian" in article.caveat for article in ARTICLES.values()) == 20
    pointed = set()
    for code in LANGUAGES:
        tables = [
            language_file(code, "search").get(one, ()) for one in ("names", "key_phrases", "descriptions")
        ]
        pointed = pointed.union(
            *tables, language_file(code, "questions").keys() - {"unanswered", "place_of_a_building"}
        )
    pointed |= {address for article in ARTICLES.values() for address in article.see}
    assert pointed - ARTICLES.keys() == set()
    assert [
        article.address for article in ARTICLES.values() if not article.title or "{" in article.text
    ] == []


def test_every_entry_is_reached_without_typing():
    book = Rulebook()
    listed = [article for chapter in Chapter for article in book.chapter(chapter)]
    assert {*listed, *(other for article in listed for other in book.related(article))} == set(
        ARTICLES.values()
    )


def test_the_numbers_are_the_tables_own():
    assert "It costs 2 gold and is worth 3 VP." in ARTICLES["building-statue"].answer
    articles = at("card statue: gold 1, wood 2, vp 4; card enemy-5-5: strength 11; card noble: vp 7").articles
    assert "It costs 1 gold and 2 wood and is worth 4 VP." in articles["building-statue"].answer
    assert "your table corrected" in articles["building-statue"].text
    assert "7 to 11 in year V" in articles["topic-enemy-cards"].answer
    assert "Strength 11" in articles["enemies-dragons"].answer
    assert "7" in articles["power-noble"].answer and "7" in articles["power-noble"].example


def test_between_games_the_remembered_corrections_hold_and_damaged_ones_are_passed_over():
    book = Rulebook.between_games(2, {"thief": {"gold": 5, "hats": 1}, "nobody": {"gold": 1}})
    assert "5 gold" in book.articles["power-thief"].answer


def test_a_table_reads_its_own_editions_names_and_rulebook_first():
    article = at("edition: 1").articles["building-stables"]
    assert article.title == "Stable" and "the 2nd Stables" in article.editions
    assert article.sources[0].startswith("1st edition: “Additional Notes About Buildings” (p. 8)")
    assert at("edition: 3").articles["building-stables"].sources[0].startswith("3rd edition")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("advisor-smuggler", "Our ruling, where the rulebooks are silent: You may place dice here and then"),
        ("building-sawmill", "single fan transcription"),
        ("power-new-quarry", "Its name is translated from Italian"),
        ("tile-wizard", "It comes with the 2nd edition."),
        ("building-church", "You need these before it: Statue and Chapel."),
        ("topic-who-gives", "Soldiers: Sergeant (5), General (10) and King (18)."),
        ("scenario-wheel-and-deal", "It cannot be played with: Soldier tokens."),
        ("enemy-enemy-1-1", "A defeat costs 1 good of your choice and 1 building. A victory brings 1 gold."),
    ],
)
def test_an_entry_says(address, words):
    assert words in ARTICLES[address].text


def test_the_editions_entry_does_not_deny_its_own_differences():
    assert "No difference" not in ARTICLES["topic-editions"].text
    assert "No difference" in ARTICLES["rule-turn-order"].text


def test_only_the_powers_with_one_source_ask_for_a_check():
    confirmed = {one.id for one in (*BOX.governors.values(), *BOX.destiny.values()) if not one.doubtful}
    assert confirmed == {
        *("fairy", "preacher", "prince", "sorcerer", "tax-collector", "trickster"),
        *("good-year", "diplomatic-moves", "new-forest", "new-quarry", "fierce-enemies"),
    }
    assert "Italian" not in ARTICLES["power-general"].text


def test_related_entries_are_named_cards_and_those_that_point_here():
    related = {article.address for article in Rulebook().related(ARTICLES["building-inn"])}
    assert {"building-town-hall", "building-market", "rule-tokens"} <= related
