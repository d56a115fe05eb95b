import pytest

from companion._i18n import speaking
from companion._rulebook import Rulebook
from tests.rulebook.questions import places, within


@pytest.mark.parametrize("language", ["de", "en"])
def test_german_questions_find_their_entries(language):
    with speaking(language):
        found = places("tuned-german")
    assert within(found, 1) >= 27 and within(found, 3) >= 29


def test_peasants_are_not_taken_for_building():
    with speaking("de"):
        first = [Rulebook().search(word)[0].article.address for word in ("bauen", "Bauern")]
    assert first == ["rule-building", "card-peasants"]
