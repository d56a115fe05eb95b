"""Brings each catalogue in line with the source, and compiles it. Run by `python tasks.py translate`."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from companion._i18n import ENGLISH, LANGUAGES, LOCALE

PACKAGE = Path(__file__).parent.parent / "companion"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]


def po_file(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES/companion.po"


def read(code: str) -> Catalog:
    with po_file(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def template(package: Path = PACKAGE) -> Catalog:
    """The texts of the source, in its order. Babel's extractor would miss an `N_()` inside a `_()`."""
    found = Catalog()
    for path in sorted(package.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match getattr(call.func, "id", ""), [getattr(one, "value", None) for one in call.args]:
                case ("_" | "N_" | "Message", [str(text)]) | ("illegal" | "malformed", [str(text), *_]):
                    found.add(text)
                case "NP_", [str(context), str(text)]:
                    found.add(text, context=context)
                case "ngettext" | "Plural", [str(one), str(many), _]:
                    found.add((one, many))
    return found


def forms(text: object) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    for wanted in list(source)[1:]:
        message = catalogue.get(wanted.id, wanted.context)
        if fault := _fault(message, wanted, catalogue.num_plurals):
            yield f"{fault}: {forms(wanted.id)[0]}"
    for message in (*list(catalogue)[1:], *catalogue.obsolete.values()):
        if not source.get(message.id, message.context):
            yield f"obsolete: {forms(message.id)[0]}"


def _fault(message: Message | None, wanted: Message, plurals: int) -> str:
    if not message or not all(forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    if message.id != wanted.id or len(forms(message.string)) != (plurals if wanted.pluralizable else 1):
        return "plural forms differ"
    english = forms(wanted.id)
    try:
        pairs = zip(forms(message.string), english + english[-1:] * plurals, strict=False)
        same = all(_placeholders(ours) == _placeholders(theirs) for ours, theirs in pairs)
    except ValueError:
        same = False
    return "" if same else "placeholders differ"


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def save(catalogue: Catalog, path: Path) -> None:
    """With no places in the source and no wrapping, so that the file changes only where a text does."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


def main() -> None:
    source, to_do = template(), []
    for code in TRANSLATED:
        po_file(code).parent.mkdir(exist_ok=True)
        try:
            catalogue = read(code) if po_file(code).exists() else Catalog(code, fuzzy=False)
        except PoFileError as error:
            sys.exit(f"{po_file(code)} cannot be read: {error}")
        catalogue.update(source, update_creation_date=False)
        save(catalogue, po_file(code))
        to_do += [f"{code}, {fault}" for fault in faults(read(code), source)]
    if to_do:
        sys.exit("\n".join([*to_do, "Mend these in assets/locale, then run this again."]))
    print(f"{len(source)} texts are translated and compiled.")


if __name__ == "__main__":
    main()
