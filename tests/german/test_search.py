import pytest

from companion._i18n import speaking
from tests.rulebook.questions import places, within


@pytest.mark.parametrize("language", ["de", "en"])
def test_german_questions_find_their_entries(language):
    with speaking(language):
        assert within(places("german-questions"), 1) == 30
