"""Makes the articles from the cards, the rules and our notes. Every number comes from the given box."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from companion._content import BOX
from companion._engine import (
    BLANK,
    COUNTS,
    Advisor,
    Bonus,
    Box,
    Building,
    Card,
    Quantity,
    Reward,
    Row,
    Rule,
    Trait,
    in_words,
    roman,
    rules,
)
from companion._i18n import _, listed
from companion._rulebook.article import Article, Chapter
from companion._rulebook.enemies import enemy_articles, strength_ranges
from companion._rulebook.notes import (
    Note,
    advisors,
    app,
    buildings,
    court,
    destiny,
    governors,
    modules,
    more_buildings,
    province,
    scenarios,
    winter,
    year,
)
from companion._rulebook.sources import CARD_HEADINGS, TRANSLATED_NAMES, cited

BLANK_CARDS = f"power-{BLANK}"
_EXTRAS = (
    *rules.MODULES,
    rules.BIDDING,
    *(one for one, module in BOX.options.items() if module is rules.TILES),
)
"""The rules that only some boxes hold."""
_PRINTED = {card.address: card.amounts for card in BOX.correctable()}
_GENERAL = {
    Chapter.YEAR: year.NOTES,
    Chapter.COURT: court.NOTES,
    Chapter.PROVINCE: province.NOTES,
    Chapter.WINTER: winter.NOTES,
    Chapter.MODULES: modules.NOTES,
    Chapter.APP: app.NOTES,
}
_NOTES = {
    address: note
    for notes in (
        *_GENERAL.values(),
        *(part.NOTES for part in (advisors, buildings, more_buildings, governors, destiny, scenarios)),
    )
    for address, note in notes.items()
}


class _Bare(NamedTuple):
    """An article before its note is added."""

    article: Article
    sections: str = ""
    """The rulebooks' sections for its kind, unless its note names others."""
    needs: Rule | None = None
    """The module or scenario that it comes with."""


def compile_articles(box: Box, edition: int) -> dict[str, Article]:
    """All articles by address, in the current language and in the order of reading."""
    overviews = _overviews(box)
    parts = chain(_general(box, overviews), _base_cards(box), _expansion_cards(box))
    articles = {bare.article.address: _annotated(bare, edition, overviews) for bare in parts}
    stray = {*_NOTES, *(address for _book, address in CARD_HEADINGS)} - articles.keys()
    assert not stray, f"These have a note or a source, but are no card or rule: {stray}"
    return articles


def _general(box: Box, overviews: Mapping[str, str]) -> Iterator[_Bare]:
    known = (*vars(rules).values(), *box.options)
    left = {rule.address: rule for rule in known if isinstance(rule, Rule)}
    for chapter, notes in _GENERAL.items():
        for address, note in notes.items():
            if rule := left.pop(address, None):
                yield _Bare(_plain(rule, chapter), needs=rule if rule in _EXTRAS else None)
            else:
                yield _Bare(Article(address, chapter, _(note.title), _(note.answer, **overviews)))
    # A rule that has no note yet still has its own words.
    yield from (_Bare(_plain(rule, Chapter.APP)) for rule in left.values())


def _base_cards(box: Box) -> Iterator[_Bare]:
    yield from (_Bare(_advisor(one), "rewards") for one in box.advisors.values())
    yield from (_Bare(one, "build") for one in _buildings(box.rows, Chapter.BUILDINGS))
    yield from (_Bare(one, "winter") for one in enemy_articles(box))


def _expansion_cards(box: Box) -> Iterator[_Bare]:
    for module, rows in ((rules.EXTRA_ROWS, box.extra_rows), (rules.STRIPS, box.strips)):
        yield from (_Bare(one, module.id, module) for one in _buildings(rows, Chapter.MORE_BUILDINGS, module))
    for module, chapter, deck in (
        (rules.GOVERNORS, Chapter.GOVERNORS, box.governors),
        (rules.DESTINY, Chapter.DESTINY, box.destiny),
    ):
        cards = (card for card in deck.values() if card.id != BLANK)
        yield from (_Bare(_power(card, chapter, module), module.id, module) for card in cards)
    for tile in box.tiles.values():
        title = _("{advisor}, tile {rank}", advisor=tile.name, rank=tile.rank)
        article = _plain(tile, Chapter.TILES, box.advisors[tile.rank], rules.TILES)
        yield _Bare(replace(article, title=title), "tiles", rules.TILES)
    for scenario in box.scenarios.values():
        points = [_("It cannot be played with: {module}.", module=one.name) for one in scenario.excludes]
        yield _Bare(replace(_plain(scenario, Chapter.SCENARIOS), points=tuple(points)), "scenarios", scenario)
    for one in box.scenarios.values():
        yield from (_Bare(_plain(group, Chapter.SCENARIOS, one), "scenarios", one) for group in one.patrons)


def _plain(rule: Rule, chapter: Chapter, *see: Rule) -> Article:
    return Article(
        rule.address, chapter, rule.name, rule.text, see=tuple(one.address for one in see), rule=rule
    )


def _power(card: Card, chapter: Chapter, module: Rule) -> Article:
    article = _plain(card, chapter, module)
    shared = any(advisor.id == card.id for advisor in BOX.advisors.values())
    return replace(article, title=_("{name}, governor", name=card.name)) if shared else article


def _advisor(advisor: Advisor) -> Article:
    rank = advisor.rank
    count = (rank + 5) // 6  # the fewest dice that reach it
    dice = " + ".join(str((rank + i) // count) for i in range(count))
    example = (
        _("Place {dice} here, and collect once everyone has passed.", dice=dice)
        if rank < 3
        else _("Reach this rank with {dice}, or with {less} and a +2 token.", dice=dice, less=rank - 2)
    )
    tiles = [BOX.tiles[rank]] if rank in BOX.tiles else []
    article = _plain(advisor, Chapter.ADVISORS, rules.PLACING, rules.ADVISORS, *tiles)
    return replace(
        article, title=_("{advisor}, rank {rank}", advisor=advisor.name, rank=rank), example=example
    )


def _buildings(rows: tuple[Row, ...], chapter: Chapter, *see: Rule) -> Iterator[Article]:
    for row in rows:
        for building in row:
            price = _("It costs {cost} and is worth {vp} VP.", cost=in_words(building.cost), vp=building.vp)
            article = _plain(building, chapter, *row[building.column : building.column + 1], *see)
            yield replace(
                article,
                answer=f"{building.text} {price}",
                points=(_place(building, row),),
                example=_battle_example(building),
            )


def _place(building: Building, row: Row) -> str:
    if building.column == 1:
        return _("It starts row {row}, so it needs no other building.", row=building.row)
    return _(
        "It stands in row {row}, column {column}. You need these before it: {buildings}.",
        row=building.row,
        column=roman(building.column),
        buildings=listed(one.name for one in row[: building.column - 1]),
    )


def _strength(building: Building) -> list[Bonus]:
    return [one for one in building.effects if isinstance(one, Bonus) and one.quantity is Quantity.STRENGTH]


def _battle_example(building: Building) -> str:
    """An example for a building that adds a fixed strength."""
    amounts = [bonus.amount for bonus in _strength(building) if isinstance(bonus.amount, int)]
    return _("With 3 soldiers your strength is {n}.", n=3 + sum(amounts)) if amounts else ""


def _overviews(box: Box) -> dict[str, str]:
    """The lists that notes can name in braces, such as the advisors who give gold."""

    def givers(gives: Callable[[Reward], object]) -> str:
        return listed(f"{one.name} ({one.rank})" for one in box.advisors.values() if gives(one.reward))

    def giving(count: str) -> str:
        return givers(lambda reward: any(side[count] for side in (reward.fixed, *reward.sides)))

    def defences(rows: tuple[Row, ...]) -> str:
        return listed(
            one.name
            for row in rows
            for one in row
            if one.has(Trait.WINS_DRAWS)
            or any(callable(bonus.amount) or bonus.amount > 0 for bonus in _strength(one))
        )

    return {
        **{count: giving(count) for count in COUNTS},
        "any": givers(lambda reward: reward.any_goods),
        "base": defences(box.rows),
        "more": defences((*box.extra_rows, *box.strips)),
        "ranges": strength_ranges(box),
    }


def _annotated(bare: _Bare, edition: int, overviews: Mapping[str, str]) -> Article:
    """Add the note, the sources and the differences between editions to an article."""
    article, sections, needs = bare
    note = _NOTES.get(article.address, Note())
    values = article.rule.values if article.rule else overviews
    sources = cited(article.address, (note.sections or sections).split(), edition)
    differences = [_(note.editions), *_other_names(article.rule), *([_boxes(needs)] if needs else [])]
    if not any(differences) and sources and article.address != "topic-editions":
        differences = [_("No difference between the editions is known.")]
    return replace(
        article,
        points=(*(_(point, **values) for point in note.points), *article.points),
        example=_(note.example, **values) or article.example,
        ours=_(note.ours, **values),
        editions=" ".join(filter(None, differences)),
        sources=sources,
        caveat=" ".join(filter(None, (_caveat(article.rule), _naming(article.address)))),
        see=(*note.see.split(), *article.see),
    )


def _other_names(rule: Rule | None) -> list[str]:
    titles = BOX.editions[1].titles
    if not isinstance(rule, Building) or rule.id not in titles:
        return []
    first, later = _(titles[rule.id]), BOX.buildings[rule.id].name
    return [_("The 1st edition calls it {first}, the 2nd {later}.", first=first, later=later)]


def _boxes(needs: Rule) -> str:
    names = {1: _("the 1st edition's expansion"), 2: _("the 2nd edition"), 3: _("the 3rd edition")}
    holding = [names[number] for number, edition in BOX.editions.items() if needs in edition.offers]
    return _("It comes with {boxes}.", boxes=listed(holding))


def _naming(address: str) -> str:
    if address.removeprefix("power-") not in TRANSLATED_NAMES:
        return ""
    return _("Its name is translated from Italian, so yours may be printed differently.")


def _caveat(rule: Rule | None) -> str:
    """Say how far a card's numbers can be trusted."""
    if not isinstance(rule, Card):
        return ""
    if rule.amounts != _PRINTED.get(rule.address, {}):
        return _("These are the numbers that your table corrected.")
    if rule.doubtful:
        return _("Some of this rests on a single fan transcription, so check it against your card.")
    return _("The numbers are on the card or the sheet itself.") if rule.amounts else ""
