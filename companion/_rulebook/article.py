"""An article of the rules reference, its chapters, and the address of each phase's article."""

from dataclasses import dataclass
from enum import Enum

from companion._engine import Card, Phase, Rule, rules
from companion._i18n import N_, _


class Chapter(Enum):
    YEAR = N_("The game and its phases")
    COURT = N_("Dice and the court")
    PROVINCE = N_("Building and powers")
    WINTER = N_("Soldiers and battle")
    ADVISORS = N_("Advisors")
    BUILDINGS = N_("Buildings")
    ENEMIES = N_("Enemies")
    MODULES = N_("Editions and modules")
    MORE_BUILDINGS = N_("Expansion buildings")
    GOVERNORS = N_("Governors")
    DESTINY = N_("Destiny cards")
    TILES = N_("Advisor tiles")
    SCENARIOS = N_("Scenarios")
    APP = N_("This app")


EXPANSION = (Chapter.MORE_BUILDINGS, Chapter.GOVERNORS, Chapter.DESTINY, Chapter.TILES, Chapter.SCENARIOS)
"""The chapters of the cards that the base game lacks."""


@dataclass(frozen=True, eq=False)
class Article:
    """What the reference says about one rule, card or topic, translated and with this table's numbers."""

    address: str
    """Its id, as in "building-inn", which is also its route."""
    chapter: Chapter
    title: str
    answer: str
    points: tuple[str, ...] = ()
    example: str = ""
    ours: str = ""
    """Our ruling, where the rulebooks are silent."""
    editions: str = ""
    sources: tuple[str, ...] = ()
    caveat: str = ""
    """How far its numbers can be trusted."""
    see: tuple[str, ...] = ()
    """The addresses of related articles."""
    rule: Rule | None = None

    @property
    def lines(self) -> tuple[str, ...]:
        """The lines of which the search may pick one as the answer to a question."""
        return (self.answer, *self.points, self.ours)

    @property
    def card(self) -> Card | None:
        return self.rule if isinstance(self.rule, Card) else None

    def marked(self, line: str) -> str:
        """The line, labelled as our ruling if it is that."""
        return _("Our ruling: {ruling}", ruling=line) if line and line == self.ours else line

    def parts(self) -> list[tuple[str, tuple[str, ...]]]:
        """What follows the answer and its points: a heading and its lines for each part."""
        parts = [
            (_("Example"), (self.example,)),
            (_("Our ruling, where the rulebooks are silent"), (self.ours,)),
            (_("Editions"), (self.editions,)),
            (_("Where to look"), (*self.sources, self.caveat)),
        ]
        return [(heading, tuple(filter(None, lines))) for heading, lines in parts if any(lines)]

    @property
    def text(self) -> str:
        """The whole article as plain text."""
        parts = (f"{heading}: {' '.join(lines)}" for heading, lines in self.parts())
        return "\n".join((self.answer, *self.points, *parts))


_PHASES = {
    Phase.AID: rules.AID.address,
    Phase.SPRING: "topic-spring",
    Phase.REWARD: rules.REWARD.address,
    Phase.SUMMER: "topic-summer",
    Phase.ENVOY: rules.ENVOY.address,
    Phase.AUTUMN: "topic-autumn",
    Phase.RECRUITING: rules.RECRUITING.address,
    Phase.WINTER: "topic-winter",
}


def phase_address(phase: Phase | None) -> str:
    """The address of a phase's article. None stands for the end of the game."""
    return _PHASES[phase] if phase else rules.WINNING.address
