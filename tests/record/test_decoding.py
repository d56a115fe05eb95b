"""A record's bytes in each promised encoding, and the refusal of a text that was mangled on its way."""

import subprocess
import sys

import pytest

from companion import Game, IllegalMove
from companion._record import decode
from tests.support.helpers import record, sample

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Ann", "Zoë", "Niccolò Forlì", "Jürgen Groß", "Šárka O\u2019Neil", "Þórður", "É"]
OTHERS = ["Michał Żółć", "İpek Çağ", "Дмитрий", "李李", "Bo 🎲", "Nguyễn"]
NOTES = ["Bo owes 5 €", "„Schön“ – 2½ h…", "Ann\u2019s “best” game", "Great 🎲", "à bientôt", "30° C"]
SPRING = sample("rulebook-first-spring")


@pytest.mark.parametrize("name", WESTERN + OTHERS, ids=ascii)
def test_a_name_is_read_rightly_in_each_encoding_that_can_spell_it(name):
    short = f"kingsburg record 1\nred: {name}\nblue: {name}2"
    for encoding in UNICODE + ["cp1252"] * (name in WESTERN):
        for text in (short, f"{short}\n", SPRING.replace("Ann", name)):
            assert decode(text.encode(encoding)) == (text, encoding == "cp1252" and not name.isascii()), (
                encoding
            )


@pytest.mark.parametrize("note", NOTES, ids=ascii)
def test_a_note_in_utf_8_is_read_as_it_was_written(note):
    for text in (f"{record()}\n# note: {note}\n", f"{SPRING}\n# note: {note}\n"):
        assert decode(text.encode()).text == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(IllegalMove, match="cannot be read as text"):
        decode(bytes(range(256)) * 9)


def test_the_library_is_loaded_only_for_a_file():
    code = "import sys, companion._storage.exchange; assert 'charset_normalizer' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


START = record("red take gold")


@pytest.mark.parametrize(
    ("text", "line", "shown"),
    [
        (f"[26.12.26, 20:15:03] Ann: {START}", 1, 'This text begins with "[26.12.26, 20:15:03] Ann:'),
        (f'"{START}"', 1, 'A record begins with the line "kingsburg record 1"'),
        ("# Ours\nKingsburg Protokoll 1\nRot: Ann", 2, '"Kingsburg Protokoll 1"'),
        (f"{START}\n[20:15] Brian: blue take wood", 6, '"[20:15] Brian: blue take wood" is no entry'),
        (f"{START}\n\nCheers,\nAnn", 7, '"cheers'),
        (f"{START}\nblue take Holz", 6, '"holz"'),
    ],
    ids=range(6),
)
def test_a_mangled_record_is_refused_with_its_line(text, line, shown):
    with pytest.raises(IllegalMove) as caught:
        Game.from_record(text)
    assert (caught.value.line, shown in caught.value.reason) == (line, True), caught.value
