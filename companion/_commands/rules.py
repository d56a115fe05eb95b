"""`kingsburg rules`: the entries that answer a question."""

import json
import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from companion._commands.console import inert
from companion._i18n import _
from companion._rulebook.book import Rulebook
from companion._storage.document import Unreadable
from companion._storage.folder import default_folder
from companion._storage.games import Games
from companion._storage.settings import load_settings


def run(args: Namespace) -> None:
    question = " ".join(args.question)
    # The space says that the last word is complete.
    entries = [hit.entry for hit in _rulebook(args.data_dir or default_folder()).search(question + " ")]
    if args.json:
        print(json.dumps([{"title": one.title, "text": one.text, "address": one.address} for one in entries]))
    elif entries:
        first, *others = entries
        lines = [first.title, "", *first.text.split("\n")]
        lines += ["", _("See also"), *(f"{one.title}: {one.answer}" for one in others[:3])] if others else []
        print("\n".join(textwrap.fill(inert(line), 100, subsequent_indent="  ") for line in lines))
    else:
        print(_("Nothing in the rules fits that. Try other words, or the name of a card."))


def _rulebook(folder: Path) -> Rulebook:
    """For the game in progress, if there is one that can be read."""
    with suppress(Unreadable, OSError):
        games = Games(folder)
        if current := games.current():
            return Rulebook.at(games.open(current.id).match.table)
    settings = load_settings(folder)
    return Rulebook.between_games(settings.edition, settings.corrections)
