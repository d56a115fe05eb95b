"""What a search shows: an article's line, with what should be read beside it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion._engine import Building
from companion._i18n import _
from companion._referee import AskedDice
from companion._rulebook.article import Article
from companion._rulebook.cases.verdict import card_texts


@dataclass(frozen=True)
class Hit:
    """An article that the search has found."""

    article: Article
    line: str
    """Its line that fits the question best, or the engine's verdict."""
    answers: bool = False
    """Whether that settles the question. Only the best hit can, and only where the search is sure."""
    notes: tuple[str, ...] = ()
    """What should be read with the line, such as a card that changes it."""
    hand: AskedDice | None = None
    """For a verdict on placing dice, what "Can I?" is to be filled in with."""

    @property
    def answer(self) -> str | None:
        """The line and its notes, if they settle the question."""
        return " ".join((self.line, *self.notes)) if self.answers else None


def line_hit(article: Article, number: int) -> Hit:
    """One line of an article. A building's price becomes a note to its text."""
    line = article.marked(article.lines[number])
    if number == 0 and isinstance(building := article.rule, Building):
        return Hit(article, building.text, notes=(line.removeprefix(building.text).strip(),))
    return Hit(article, line)


def pair_hit(first: Article, second: Article) -> Hit:
    """The answer on two cards: what either's article says of the other, or else both their texts."""
    for article, other in ((first, second), (second, first)):
        # A building's last point names its neighbours only as its row.
        points = article.points[:-1] if isinstance(article.rule, Building) else article.points
        for line in (line_hit(article, 0).line, *points, article.ours):
            if other.card and other.card.name in line:
                return Hit(article, article.marked(line), answers=True)
    return Hit(first, " ".join(card_texts(one.card for one in (first, second) if one.card)), answers=True)


def answer_hit(best: Hit, beside: Iterable[Hit], named: list[Article], in_force: Iterable[Article]) -> Hit:
    """A sure line, with the lines beside it and any cards that change it at this table."""
    notes = [*(hit.line for hit in beside), *best.notes]
    # A card's bare text says nothing of the other cards that were named.
    if best.article.card and best.line == best.article.card.text:
        notes += card_texts(one.card for one in named if one.card and one is not best.article)
    changing = (one for one in in_force if best.article.address in one.see and one not in named)
    notes += [_("In this game: {card}: {text}", card=one.title, text=one.answer) for one in changing]
    return replace(best, answers=True, notes=tuple(dict.fromkeys(notes)))
