"""The catalogue against the source. `python tasks.py translate` says the same, and compiles."""

from datetime import datetime
from fractions import Fraction
from io import BytesIO

import pytest
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from companion import Game, IllegalMove
from companion._assets import ASSETS
from companion._content import BOX
from companion._i18n import day_and_time, signed, speaking
from companion._referee import percent
from companion._storage import cause_of
from tests.support.helpers import record
from tools import translate

every_language = pytest.mark.parametrize("code", translate.TRANSLATED)


@every_language
def test_every_text_of_the_source_is_translated_and_no_other(code):
    assert list(translate.faults(translate.read(code), translate.template())) == []


@every_language
def test_the_compiled_catalogue_is_up_to_date(code):
    def content(compiled):
        catalogue = read_mo(BytesIO(compiled))
        return catalogue.plural_forms, [(one.context, one.id, one.string) for one in catalogue if one.id]

    write_mo(fresh := BytesIO(), translate.read(code))
    assert content(translate.po_file(code).with_suffix(".mo").read_bytes()) == content(fresh.getvalue())


@every_language
@pytest.mark.parametrize("font", ["assets/fonts/roboto.woff2", "fonts/Alegreya-Bold.ttf"])
def test_the_fonts_have_every_letter(code, font):
    texts = (text for one in translate.read(code) for text in translate.forms(one.string) if one.id)
    with TTFont(ASSETS / font) as letters:
        assert set("".join(texts)) - set(map(chr, letters.getBestCmap())) <= {"\n"}


SOUND = """
msgid "{n} die"
msgid_plural "{n} dice"
msgstr[0] "{n} Würfel"
msgstr[1] "{n} Würfel"

msgid "{name} passes"
msgstr "{name} passt"
"""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"{name} passt"', '""', "missing: {name} passes"),
        ('[1] "{n} Würfel"', '[1] ""', "missing: {n} die"),
        ('msgid "{name}', '#, fuzzy\nmsgid "{name}', "fuzzy: {name} passes"),
        ('passt"', 'passt"\n\nmsgid "Gone"\nmsgstr "Weg"', "obsolete: Gone"),
        ('passt"', 'passt"\n\n#~ msgid "Gone"\n#~ msgstr "Weg"', "obsolete: Gone"),
        ("{name} passt", "{Name} passt", "placeholders differ: {name} passes"),
        ("{name} passt", "{name passt", "placeholders differ: {name} passes"),
        ('[0] "{n} Würfel', '[0] "Ein Würfel', "placeholders differ: {n} die"),
        ("{n} dice", "{n} dies", "plural forms differ: {n} die"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, old, new, fault):
    (tmp_path / "_texts.py").write_text('_(said or N_("{name} passes")); ngettext("{n} die", "{n} dice", n)')
    source = translate.template(tmp_path)
    assert list(translate.faults(read_po(SOUND.splitlines()), source)) == []
    assert list(translate.faults(read_po(SOUND.replace(old, new).splitlines()), source)) == [fault]


def test_an_advisor_and_a_governor_of_one_english_name_differ_in_german():
    cards = (BOX.advisors[3], BOX.governors["architect"], BOX.advisors[10], BOX.governors["general"])
    assert [card.name for card in cards] == ["Architect", "Architect", "General", "General"]
    with speaking("de"):
        assert [card.name for card in cards] == ["Baumeister", "Architekt", "Heerführer", "General"]


def test_dates_numbers_and_causes_read_as_german():
    def said():
        full = OSError(28, "No space left on device")
        return (
            day_and_time(datetime(2025, 3, 9, 20, 5)),
            signed(-2.5),
            percent(Fraction(1, 4)),
            cause_of(full),
        )

    assert said() == ("2025-03-09 20:05", "−2.5", "25%", "No space left on device")
    with speaking("de"):
        assert said() == ("09.03.2025 20:05", "−2,5", "25\xa0%", "Kein Speicherplatz mehr frei")


def test_the_python_api_stays_english_on_a_german_computer(monkeypatch):
    for variable in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(variable, "de_DE.UTF-8")
    with pytest.raises(IllegalMove, match=r"^line 5: The Inn costs 1 gold and 1 wood"):
        Game.from_record(record("red build inn"))
