"""A record's bytes in each promised encoding, and the message for what happened to its text on the way."""

import codecs
import subprocess
import sys
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Game, IllegalMove
from companion._record.decoding import decode
from tests.support.fuzzing import examples
from tests.support.helpers import record, sample

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Ann", "Niccolò Forlì", "Jürgen Groß", "Œuf €", "Šárka O\u2019Neil", "ÉÈÊË àéîõü", "Þórður", "É"]
OTHERS = ["Michał Żółć", "İpek Çağ", "Дмитрий", "李李", "🎲🏆👩\u200d👧", "علی\u200cرضی", "Nguyễn"]
SPRING = sample("rulebook-first-spring")


def texts_with(name):
    short = f"kingsburg record 1\nred: {name}\nblue: {name}2"
    return short, f"{short}\n", short.replace("red", "\x1b[31mred\x1b[0m"), SPRING.replace("Ann", name)


@pytest.mark.parametrize("name", WESTERN + OTHERS, ids=ascii)
def test_a_name_is_read_rightly_in_each_encoding_that_can_spell_it(name):
    for encoding in UNICODE + ["cp1252"] * (name in WESTERN):
        for text in texts_with(name):
            assert decode(text.encode(encoding)) == text, encoding


@examples(100, 5000)
@given(st.text(st.characters(codec="utf-8"), max_size=30), st.sampled_from(UNICODE))
def test_any_unicode_is_read_as_it_was_written(name, encoding):
    text = f"kingsburg record 1\nred: {name}\nblue: Bo"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (codecs.BOM_UTF8 + b"kingsburg Zo\xeb", "kingsburg Zoë"),
        (b"kingsburg \x8f \x8a\xe1rka!", "kingsburg \ufffd Šárka!"),
        ("kingsburg Zoë".encode("utf-16") + b"\n", "kingsburg Zoë\ufffd"),
        ("# charset: utf-16\nkingsburg Zoë".encode(), "# charset: utf-16\nkingsburg Zoë"),
        ("".encode("utf-16"), ""),
        (b"", ""),
    ],
    ids=range(6),
)
def test_a_stray_byte_or_a_wrong_mark_spoils_nothing_else(data, text):
    assert decode(data) == text


def test_the_library_is_loaded_only_for_a_file():
    code = "import sys, companion._storage.exchange.backup; assert 'charset_normalizer' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


START = record("red take gold")
CHAT, QUOTES, WRAPPED, SIGNED, GERMAN = (
    "as a chat adds",
    "quotation marks",
    "wrapped",
    "signature",
    "is German",
)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            f"[26.12.26, 20:15:03] Ann: {START}",
            1,
            f'"[26.12.26, 20:15:03] Ann:" stands before this line, {CHAT}',
        ),
        (f"12/26/26, 8:15 PM - Ann: Hi\n12/26/26, 8:16 PM - Ann: {START}", 2, CHAT),
        (f"<ann> {START}", 1, CHAT),
        (f"{START}\n[20:15] Brian: blue take wood", 6, CHAT),
        (f"{START}\n26.12.26, 20:15 - Brian: blue take wood", 6, CHAT),
        (record("Ann: red take gold"), 5, CHAT),
        (f'"{START}"', 1, QUOTES),
        (f"„{START}“", 1, QUOTES),
        ("\n".join(f'"{line}"' for line in START.splitlines()), 1, QUOTES),
        (f'Ann wrote: "\n{START}"', 6, QUOTES),
        (" ".join(START.splitlines()), 1, WRAPPED),
        (textwrap.fill(SPRING, 72), 1, WRAPPED),
        (textwrap.fill(SPRING, 20), 1, WRAPPED),
        (f"{START} blue take wood", 5, WRAPPED),
        (f"{START}\nblue take\nwood", 6, WRAPPED),
        (f"{START}\nblue\ntake wood", 6, WRAPPED),
        (f"{START}\nblue adjust gold +1,\nwood +1", 7, WRAPPED),
        (record("start: end; red owns: statue chapel church; cathedral inn; blue owns: inn"), 7, WRAPPED),
        (f"{START}\n\nCheers,\nAnn", 7, SIGNED),
        (f"{START}\n\nMit freundlichen Grüßen\nAnn Stein\nTel: 123", 7, SIGNED),
        (f"{START}\n-- \nAnn\nhttps://example.org", 6, SIGNED),
        (f"{record()}\nThanks, Ann", 6, SIGNED),
        ("kingsburg record 1\nrot: Ann\nblau: Brian", 2, f'"rot" {GERMAN}'),
        ("kingsburg record 1\nRot: Ann\nBlau: Brian\nRot nimmt Gold", 2, GERMAN),
        ("Kingsburg Protokoll 1\nRot: Ann\nGrün: Brian", 2, GERMAN),
        (f"{START}\nblue take Holz", 6, f'"holz" {GERMAN}'),
        (f"{START}\nblue würfelt 1 2 3", 6, GERMAN),
    ],
    ids=lambda value: value if isinstance(value, int) else ascii(value[-16:]),
)
def test_the_refusal_names_what_happened_to_a_record(text, line, cause):
    with pytest.raises(IllegalMove) as caught:
        Game.from_record(text)
    assert (caught.value.line, cause in caught.value.reason) == (line, True), caught.value


@pytest.mark.parametrize(
    "text",
    [
        f"{START}\nred take gold\nCheers",
        f"{START}\nblue tke wood\ngreen take wood",
        f"{START}\nbleu take wood\ngreen take wood",
        record("order: red blue").replace("Ann", '"Rot" von Stein 20:15: red pass'),
        record("edition: 9"),
    ],
    ids=range(5),
)
def test_a_fault_of_the_game_is_not_put_down_to_its_journey(text):
    with pytest.raises(IllegalMove) as caught:
        Game.from_record(text)
    assert [cause for cause in (CHAT, QUOTES, WRAPPED, SIGNED, GERMAN) if cause in str(caught.value)] == []
