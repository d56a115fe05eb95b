"""`kingsburg rules`: the entries that answer a question."""

import json
import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from companion._commands.console import inert
from companion._i18n import _
from companion._rulebook import NOTHING_FITS, Hit, Rulebook
from companion._storage import Games, Unreadable, data_folder, load_settings


def run(args: Namespace) -> None:
    question = " ".join(args.question)
    # The space says that the last word is complete.
    hits = _rulebook(data_folder(args.data_dir)).search(question + " ")
    if args.json:
        found = [
            {
                "title": one.article.title,
                "answer": one.answer,
                "text": one.article.text,
                "address": one.article.address,
            }
            for one in hits
        ]
        print(json.dumps(found))
    else:
        lines = _lines(*hits) if hits else [_(NOTHING_FITS)]
        print("\n".join(textwrap.fill(inert(line), 100, subsequent_indent="  ") for line in lines))


def _lines(best: Hit, *others: Hit) -> list[str]:
    """The best line first, then the rest of its article, then a few others."""
    article = best.article
    head = [article.title, "", best.line, *best.notes]
    rest = [line for line in article.text.split("\n") if line not in head]
    more = [f"{one.article.title}: {one.line}" for one in others[:3]]
    return [*head, "", *rest, *(["", _("See also"), *more] if more else [])]


def _rulebook(folder: Path) -> Rulebook:
    """The rulebook for the game in progress, or else for the last game's settings."""
    with suppress(Unreadable, OSError):
        games = Games(folder)
        if current := games.current():
            match = games.open(current.id).match
            asked = match.question.players if match.question else ()
            return Rulebook.at(match.state, asked[0].seat if asked else None)
    settings = load_settings(folder)
    return Rulebook.between_games(settings.edition, settings.corrections)
