"""Which sections of the printed rulebooks cover each article. Headings are quoted, so not translated."""

from collections.abc import Iterable

from companion._i18n import N_, _

FIRST, FORGE, SECOND, THIRD = BOOKS = (
    N_("1st edition: {sections}."),
    N_("1st edition, To Forge a Realm: {sections}."),
    N_("2nd edition: {sections}."),
    N_("3rd edition (German): {sections}."),
)
TRANSLATED_NAMES = (
    "mercenary", "noble", "schemer", "new-mine",
    "new-quarry", "military-funds", "call-to-arms", "lasting-situation",
    "fog-of-war", "pincer-movement", "tax-increase", "royal-fleet",
    "military-parade", "sworn-enemies", "flood", "snobbish-advisors",
    "unruly-workers", "the-king-is-in-a-good-mood", "the-king-is-in-a-bad-mood",
    "trade-with-neighbouring-realms",
)  # fmt: skip
"""The cards whose printed English names are unknown."""
_OFFICIAL = "Official Clarifications"

# A heading for each of the books, in their order.
SECTIONS = {
    "setup": ("Setup", "", "Setup", "Spielaufbau"),
    "components": ("", "Components", "", ""),
    "year": ("How to Play", "", "Playing the Game", "Spielablauf"),
    "open": ("Setup", "", "Open Information", "Offene Informationen"),
    "supply": ("Receive Help from the Advisors", "", "Component Limitations", "Materialbeschränkungen"),
    "aid": ("Phase 1: Aid from the King", "", "Phase 1: The King's Favor", "Phase 1: Die Gunst des Königs"),
    "roll": (
        "Roll Dice and Adjust the Turn Order Chart", "",
        "Roll Dice and Set Turn Order", "Würfeln und Spielerreihenfolge festlegen",
    ),
    "influence": (
        "Influence the King's Advisors", "",
        "Influence the King's Advisors", "Berater des Königs beeinflussen",
    ),
    "bonus-dice": (
        "Influence the King's Advisors", _OFFICIAL, "Bonus Dice and “+2” Tokens", "Bonuswürfel und +2-Marker",
    ),
    "rewards": (
        "Receive Help from the Advisors", "", "Receive Advisor Rewards", "Erträge von den Beratern erhalten",
    ),
    "build": ("Construct Buildings", "", "Construct Buildings", "Gebäude errichten"),
    "reward": (
        "Phase 3: The King's Reward", "", "Phase 3: The King's Reward", "Phase 3: Ehrung durch den König",
    ),
    "summer": ("Phase 4: Summer", "", "Phase 4: Summer", "Phase 4: Sommer"),
    "envoy": (
        "Phase 5: The King's Envoy", "", "Phase 5: The King's Envoy", "Phase 5: Der Gesandte des Königs",
    ),
    "autumn": ("Phase 6: Autumn", "", "Phase 6: Fall", "Phase 6: Herbst"),
    "recruit": (
        "Phase 7: Recruit Soldiers", "", "Phase 7: Recruit Soldiers", "Phase 7: Soldaten rekrutieren",
    ),
    "winter": ("Phase 8: Winter", "", "Phase 8: Winter", "Phase 8: Winter"),
    "penalties": ("Phase 8: Winter", "", "Types of Battle Penalties", "Arten von Strafen"),
    "year-end": ("End of the Year", "", "End of the Year", "Ende des Jahres"),
    "winning": ("Winning the Game", "", "Winning the Game", "Sieger des Spiels"),
    "two-players": (
        "Special Rule for Two-Player Games", "", "2-Player Rule Changes", "Regeln für 2-Spieler-Partien",
    ),
    "clarifications": ("", _OFFICIAL, "Clarifications", "Klarstellungen"),
    "powers": ("", _OFFICIAL, "General Clarifications", "Allgemeine Klarstellungen"),
    "modules": ("", "Expansion Modules", "Expansion Modules", "Erweiterungsmodule"),
    "rows": ("", "Module 1: Additional Building Rows", "Module 1: More Buildings", "Modul 1: Mehr Gebäude"),
    "strips": ("", "Module 2: Alternative Building Rows", "Module 2: Alternate Buildings", ""),
    "governors": ("", "Module 3: Governor Cards", "Module 3: Governor Cards", "Modul 2: Statthalter-Karten"),
    "bidding": ("", "Optional Rule: Bidding for Governor Cards", "", ""),
    "destiny": ("", "Module 4: Destiny Cards", "Module 4: Destiny Cards", ""),
    "soldier-tokens": ("", "Module 5: Soldier Tokens", "Module 5: Soldier Tokens", "Modul 3: Soldatenmarker"),
    "tiles": ("", "", "Module 6: Alternate Advisor Rewards", ""),
    "inverted": ("", "", "Inverted Order Variant", ""),
    "scenarios": ("", "", "Scenario Sheets", ""),
}  # fmt: skip

_BUILDINGS = "statue chapel inn market barracks stables crane town-hall"
_LATER_BUILDINGS = f"{_BUILDINGS} military-academy makeshift-defenses"
_GOVERNORS = (
    "architect carpenter miner sculptor minstrel philosopher politician preacher priest prince sorcerer "
    "tax-collector"
)
# The sections with notes on single cards: book, heading, kind of card, and which cards.
_CARD_NOTES = (
    (
        FIRST, "Additional Notes About Buildings", "building",
        f"{_BUILDINGS} church cathedral farms merchants-guild palisade stone-wall fortress barricade embassy",
    ),
    (FORGE, _OFFICIAL, "building", "statue chapel inn town-hall university griffin-ranch"),
    (FORGE, _OFFICIAL, "advisor", "smuggler"),
    (FORGE, _OFFICIAL, "power", "philosopher"),
    (
        SECOND, "Specific Building Clarifications", "building",
        f"{_LATER_BUILDINGS} altar architects-guild bazaar brewery griffin-ranch hidden-refuge monastery "
        "ramparts school university",
    ),
    (SECOND, "Governor Card Clarifications", "power", _GOVERNORS),
    (
        SECOND, "Destiny Card Clarifications", "power",
        "famine good-year the-king-is-sick rising-stars secret-deals urban-expansion",
    ),
    (THIRD, "Klarstellungen zu bestimmten Gebäuden", "building", _LATER_BUILDINGS),
    (THIRD, "Klarstellungen zu Statthalter-Karten", "power", _GOVERNORS),
)  # fmt: skip
CARD_HEADINGS = {
    (book, f"{kind}-{card}"): heading for book, heading, kind, cards in _CARD_NOTES for card in cards.split()
}
_MODULES = "modules rows strips governors destiny soldier-tokens tiles inverted"


def _headings(book: str, sections: str) -> list[str]:
    return [SECTIONS[key][BOOKS.index(book)] for key in sections.split()]


# The pages that the rulebooks' own cross-references give, by book and heading.
_PAGES = {
    FIRST: {
        "Influence the King's Advisors": "3",
        "Phase 5: The King's Envoy": "5",
        "Special Rule for Two-Player Games": "7",
        "Additional Notes About Buildings": "8",
    },
    SECOND: {
        "2-Player Rule Changes": "9",
        **dict.fromkeys(_headings(SECOND, _MODULES), "10–13"),
        "General Clarifications": "14",
        "Specific Building Clarifications": "14–15",
        "Governor Card Clarifications": "15",
        "Destiny Card Clarifications": "15",
    },
    THIRD: {
        **dict.fromkeys(_headings(THIRD, _MODULES), "9–10"),
        "Regeln für 2-Spieler-Partien": "8",
        "Klarstellungen": "10",
        "Klarstellungen zu Statthalter-Karten": "11",
    },
}


def cited(address: str, sections: Iterable[str], edition: int) -> tuple[str, ...]:
    """A line for each rulebook that covers the article, the table's own edition first."""
    own = {1: (FIRST, FORGE), 2: (SECOND,), 3: (THIRD,)}[edition]
    rows = [dict(zip(BOOKS, SECTIONS[key], strict=True)) for key in sections]
    lines = []
    for book in sorted(BOOKS, key=lambda book: book not in own):
        headings = dict.fromkeys(
            filter(None, (CARD_HEADINGS.get((book, address)), *(row[book] for row in rows)))
        )
        if headings:
            lines.append(_(book, sections=", ".join(_quoted(book, heading) for heading in headings)))
    return tuple(lines)


def _quoted(book: str, heading: str) -> str:
    page = _PAGES.get(book, {}).get(heading)
    return _("“{heading}” (p. {page})", heading=heading, page=page) if page else f"“{heading}”"
