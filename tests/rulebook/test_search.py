"""The search, and the command that prints its hits."""

import json
import re
import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion._cli import main
from companion._content import BOX
from companion._i18n import LANGUAGES, language_file, speaking
from companion._record import read_record
from companion._rulebook import Rulebook
from companion._storage import Games
from tests.rulebook.questions import places, within
from tests.support.helpers import record

GOVERNORS = "modules: governors; red governor: architect; blue governor: general; green governor: fairy"
WORDS = [
    "which",
    "tile",
    "envoy",
    "chapel",
    "goblins",
    "+2",
    "4+",
    "0",
    "²",
    "year",
    "costs",
    "Würfel",
    "der",
    "not",
]


def first(question, lines=None):
    book = Rulebook() if lines is None else Rulebook.at(read_record(record(lines), BOX).state)
    return book.search(question)[0].article.address


def plain(text):
    """Without case, accents and apostrophes."""
    return re.sub("['\\u0300-\\u036f]", "", unicodedata.normalize("NFD", text.casefold()))


def test_the_right_entry_comes_first_for_92_in_100_disputes():
    """Never tune on this file."""
    found = places("gate-disputes")
    assert len(found) == 300 and within(found, 1) >= 0.92 * 300


def test_cards_are_found_by_what_they_do():
    """Never tune on these two files."""
    for name, count in (("gate-effects", 160), ("gate-effects-de", 40)):
        found = places(name)
        assert len(found) == count and within(found, 2) >= 0.9 * count


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_small_word_hides_a_word_with_a_meaning(code):
    """Accents are dropped, so the small word "wäre" would swallow every "Ware"."""
    file = language_file(code, "search")
    synonyms = {plain(word).strip() for words in file["synonyms"].values() for word in words.split(",")}
    assert len(synonyms) > 100 and synonyms & {*plain(file["small_words"]).split()} == set()


@pytest.mark.parametrize(
    ("question", "address"),
    [
        ("6 vs 6 demons", "topic-draw"),
        ("Mia grabbed the treasurer before me, can I still go there", "topic-taken"),
        ("what do the goblins knock over, my inn or my chapel", "rule-destruction"),
        ("which card gives free stone on a roll of 4 or more", "power-new-quarry"),
        ("welche Karte gibt Stein bei einer 4 oder mehr", "power-new-quarry"),
        ("which building can't be destroyed", "building-basilica"),
        ("who gives one coin", "advisor-squire"),
        ("the governor that starts with 4 gold", "power-thief"),
        ("the building that lets you go one higher or lower", "building-market"),
        ("das Gebäude mit dem man eins höher oder niedriger gehen darf", "building-market"),
        ("does the cheap soldiers building work more than once", "building-barracks"),
        ("the event where the king can die", "power-the-king-is-sick"),
        ("does the row that gives you gold for wood let me convert as much as I want?", "building-sawmill"),
        ("welches Gebäude gibt einen extra Würfel", "building-farms"),
        ("drei Waren für einen Siegpunkt", "advisor-smuggler"),
        ("Karte mit der alle Gebäude teurer werden", "power-unruly-workers"),
        ("Statthalter der mehrere Marker benutzen darf", "power-damsel"),
        ("who gives 3 points", "advisor-queen"),
        ("which building gives points for leftover resources", "building-cathedral"),
        ("which building do I lose when the goblins beat me", "rule-destruction"),
        ("a sixth friend turned up, is there a way to fit him in?", "topic-set-up"),
        ("Königliche Hilfe", "rule-kings-aid"),
        ("At the end of autumn, spend one good to gain 2 points.", "building-exchange-office"),
        ("do I keep my soldiers for next year", "topic-soldiers"),
        ("does the church help against zombies", "building-church"),
        ("what do I get from the treasurer", "advisor-treasurer"),
    ],
)
def test_a_situation_finds_its_rule_and_a_description_its_card(question, address):
    assert first(question) == address


def test_every_title_finds_an_entry_of_that_title():
    book = Rulebook()
    lost = [
        one.title for one in book.articles.values() if book.search(one.title)[0].article.title != one.title
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("question", "address"),
    [
        ("cath", "building-cathedral"),
        ("what does the emba", "building-embassy"),
        ("barraks", "building-barracks"),
        ("pallisade", "building-palisade"),
        ("stonewall", "building-stone-wall"),
        ("merchant", "advisor-merchant"),
        ("merchant's guild", "building-merchants-guild"),
        ("#14", "advisor-smuggler"),
        ("fool tile", "tile-jester"),
        ("tile 9", "tile-master-hunter"),
        ("phase five", "rule-envoy"),
        ("enemies in year IV", "enemies-year-4"),
        ("recruiting center", "building-recruiting-office"),
        ("king's favor", "rule-kings-aid"),
        ("Standbild", "building-statue"),
        ("Edelfrau", "advisor-duchess"),
        ("farm", "building-farms"),
        ("small palisade", "building-stakewall"),
        ("Ställe", "building-stables"),
        ("Staelle", "building-stables"),
        ("can I use the Markt twice", "building-market"),
        ("Darf der Bonuswürfel allein auf einen Berater?", "rule-white-dice"),
    ],
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_half_words_typos_numbers_and_other_names(question, address, language):
    with speaking(language):
        assert first(question) == address


@pytest.mark.parametrize(
    "question",
    [
        "",
        " ",
        "?!",
        "xyzzy",
        "what is the",
        "who ordered the pizza",
        "can I move the robber",
        "Wie wird das Wetter morgen?",
        "骰子",
        "dôme",
        "what is the record score",
        "can a third player join halfway?",
    ],
)
def test_nothing_fits(question):
    assert Rulebook().search(question) == []


def test_the_german_index_reads_an_entrys_translation():
    """These words are in the translation of one entry, and in none of the search's own files."""
    listed = plain(str([language_file("de", name) for name in ("search", "questions")]))
    with speaking("de"):
        articles = Rulebook().articles.values()
        words = {one.address: {*re.findall(r"\w{9,}", " ".join(one.lines))} for one in articles}
        holders = Counter(plain(word)[:6] for some in words.values() for word in some)
        own = {
            word: address
            for address, some in words.items()
            for word in some
            if holders[plain(word)[:6]] == 1 and plain(word)[:6] not in listed
        }
        found = {word: [hit.article.address for hit in Rulebook().search(f"{word} ")] for word in own}
    assert sum(address in found[word] for word, address in own.items()) > 0.9 * len(own) > 10


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12).map(" ".join))
@settings(max_examples=150, deadline=None, derandomize=True)
def test_whatever_is_typed_only_the_best_hit_can_answer(question):
    hits = Rulebook().search(question)
    assert len({hit.article for hit in hits}) == len(hits) <= 8 and not any(hit.answer for hit in hits[1:])


def test_a_pasted_page_is_still_answered():
    assert first("envoy " * 5000 + "x" * 5000) == "rule-envoy"


def test_the_cards_of_the_game_come_first():
    assert first("architect") == first("architect", "") == "advisor-architect"
    assert first("architect", GOVERNORS) == "power-architect"
    assert first("architect advisor", GOVERNORS) == "advisor-architect"
    assert first("wizard", "modules: tiles; start: year 2 phase 1; tiles: 16 3 4") == "tile-wizard"
    assert first("discount") == "building-crane"
    assert first("envoy", GOVERNORS) == "rule-envoy"


def test_a_blank_card_is_found_by_the_tables_name_for_it():
    table = read_record(record("blank-destiny: Locusts; blank-destiny-note: No wood {x}"), BOX).state
    assert "Locusts: No wood {x}" in Rulebook.at(table).search("what do locusts do")[0].article.text


def test_each_hit_brings_its_best_line():
    assert Rulebook().search("does the white die count for the chapel")[0].line.startswith("White dice count")
    assert Rulebook().search("chapel")[0].line.startswith("Once a season")


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(*words):
        main(["--data-dir", str(tmp_path / "data"), "rules", *words])
        return capsys.readouterr().out

    return ask


def test_the_command_prints_the_best_entry_in_full_and_writes_nothing(ask, tmp_path):
    printed = ask("smuggler", "with", "no", "points")
    assert printed.startswith("Smuggler, rank 14\n\nSells any 3 goods") and "Where to look" in printed
    assert list(tmp_path.iterdir()) == []


def test_the_command_sets_the_best_line_apart(ask):
    assert ask("can I use two +2s in one round").startswith("+2 token\n\nOnly one +2 token a season")
    assert ask("is the embassy rush any good").startswith("Embassy\n\n1 VP as each season ends.")


def test_the_command_prints_a_ranked_list(ask):
    best, *others = json.loads(ask("who gets the envoy if we tie on buildings?", "--json"))
    assert best["title"] == "King's envoy" and best["text"].startswith("After summer the envoy") and others
    assert best["answer"].startswith("The envoy goes") and [one["answer"] for one in others] == [None] * len(
        others
    )
    assert json.loads(ask("is the embassy rush any good", "--json"))[0]["answer"] is None


@pytest.mark.parametrize(
    ("word", "address"),
    [
        ("Ehrung", "rule-kings-reward"),
        ("Heeresleiste", "topic-soldiers"),
        ("Statthalterkarten", "rule-governors"),
    ],
)
def test_the_command_understands_a_lone_german_word(ask, word, address):
    assert json.loads(ask(word, "--json"))[0]["address"] == address


def test_the_command_says_when_nothing_fits(ask):
    assert ask("xyzzy").startswith("Nothing in the rules fits")
    assert json.loads(ask("xyzzy", "--json")) == []


def test_the_command_tries_dice_on_the_court_of_the_game_in_progress(ask, tmp_path):
    lines = (
        "red take gold; blue take gold; green take gold; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6"
    )
    Games(tmp_path / "data").add(read_record(record(f"{lines}; red place 8 with 3 5"), BOX))
    assert "is taken by" in json.loads(ask("can 3 and 5 reach the treasurer", "--json"))[0]["answer"]


def test_the_command_knows_the_game_in_progress(ask, tmp_path):
    Games(tmp_path / "data").add(read_record(record(GOVERNORS), BOX))
    assert json.loads(ask("architect", "--json"))[0]["address"] == "power-architect"
