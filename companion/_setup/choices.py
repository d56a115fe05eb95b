"""What a new game takes from the box: the edition, the modules and scenario, and the table's own cards."""

from collections.abc import Mapping, Sequence
from random import Random

from companion._content import BOX
from companion._engine import (
    BLANK,
    FEWEST_PLAYERS,
    SEATS,
    Box,
    Header,
    IllegalMove,
    Row,
    Rule,
    Scenario,
    SetUp,
    blank_fields,
    correction_fields,
    rules,
)
from companion._i18n import _, listed
from companion._record import read_header
from companion._storage import Settings

_ALL = (*rules.MODULES, *BOX.options, *BOX.scenarios.values())


class BoxChoices:
    """A method that can refuse a change returns the reason, or None once the change is made."""

    def __init__(self, settings: Settings) -> None:
        self.edition = settings.edition
        self.chosen = [choice for choice in _ALL if choice.id in settings.chosen]
        """Modules, options and the scenario."""
        self.mixed = any(choice not in BOX.editions[self.edition].offers for choice in self.chosen)
        """Whether the other editions' choices are offered too."""
        self.corrections = {key: dict(amounts) for key, amounts in settings.corrections.items()}
        self.blanks = dict(settings.blanks)
        # Settings can be edited by hand, and must not be able to block set-up.
        if self._refusal():
            self.chosen, self.corrections = [], {}

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(choice.id for choice in self.chosen)

    @property
    def needs_a_deal(self) -> bool:
        return rules.STRIPS in self.chosen or rules.GOVERNORS in self.chosen

    def in_words(self) -> str:
        return listed(one.name for one in self.chosen) + "." if self.chosen else _("The base game.")

    def offers(self, choice: Rule) -> bool:
        return self.mixed or choice in BOX.editions[self.edition].offers

    def box(self) -> Box:
        """The cards, with the table's corrections and blank cards."""
        return self._as_set_up().box

    def strips(self) -> dict[str, Row]:
        """The strips that can be dealt, by letter."""
        return self._as_set_up().strips

    def fields(self) -> dict[str, str]:
        """These choices as fields of a record's header."""
        fields = {"edition": str(self.edition)}
        kinds = {"modules": rules.MODULES, "options": BOX.options, "scenario": BOX.scenarios.values()}
        for key, kind in kinds.items():
            fields[key] = " ".join(choice.id for choice in self.chosen if choice in kind)
        fields |= correction_fields(self.corrections)
        for deck, module in (("governor", rules.GOVERNORS), ("destiny", rules.DESTINY)):
            if module in self.chosen and (name := self.blanks.get(f"{BLANK}-{deck}")):
                fields |= blank_fields(deck, name, self.blanks.get(f"{BLANK}-{deck}-note", ""))
        return fields

    def set_edition(self, number: int) -> None:
        self.edition = number
        self._choose([choice for choice in self.chosen if self.offers(choice)])

    def toggle_mixed(self) -> None:
        self.mixed = not self.mixed
        self.set_edition(self.edition)

    def toggle(self, choice: Rule) -> str | None:
        """Choose or drop a module, an option or a scenario. A scenario takes the place of any other."""
        before = self.chosen
        if choice in before:
            self._choose([one for one in before if one is not choice])
        elif isinstance(choice, Scenario):
            self._choose([choice, *(one for one in before if not isinstance(one, Scenario))])
        else:
            self._choose([choice, *before])
        if refusal := self._refusal():
            self.chosen = before
        return refusal

    def draw_mix(self) -> None:
        """Choose a different random mix of modules and scenario."""
        before, offered = self.chosen, [choice for choice in _ALL if self.offers(choice)]
        options = [choice for choice in before if choice in BOX.options]
        while self.chosen == before:
            self._choose([*random_mix(offered, Random()), *options])

    def correct(self, key: str, name: str, amount: int, step: int) -> str | None:
        """Change a card's number by a step, skipping any value that would make it equal another card."""
        for steps in (1, 2, 3):
            numbers = {**self.corrections.get(key, {}), name: amount + steps * step}
            if not (refusal := self._set_corrections({**self.corrections, key: numbers})):
                break
        return refusal

    def reset_card(self, key: str) -> str | None:
        return self._set_corrections({card: one for card, one in self.corrections.items() if card != key})

    def _set_corrections(self, corrections: dict[str, dict[str, int]]) -> str | None:
        before, self.corrections = self.corrections, corrections
        if refusal := self._refusal():
            self.corrections = before
        return refusal

    def _choose(self, chosen: list[Rule]) -> None:
        """Set the choices, without any option whose module is not among them."""
        self.chosen = [one for one in _ALL if one in chosen and BOX.options.get(one, one) in chosen]

    def _as_set_up(self) -> SetUp:
        anyone = {seat: seat for seat in SEATS[:FEWEST_PLAYERS]}
        return header_of(anyone | self.fields()).setup

    def _refusal(self) -> str | None:
        try:
            self._as_set_up()
        except IllegalMove as refusal:
            return refusal.reason
        return None


def header_of(fields: Mapping[str, str]) -> Header:
    """Read the fields as a record's header, so that set-up refuses just what a record would."""
    lines = (f"{key}: {value}" for key, value in fields.items())
    return read_header(enumerate(lines, 1), 1, BOX)


def random_mix(offered: Sequence[Rule], source: Random) -> list[Rule]:
    """Draw at least one module, and half of the time a scenario that goes with them."""
    modules = [one for one in offered if one in rules.MODULES]
    mix = source.sample(modules, source.randint(1, len(modules)))
    scenarios = [one for one in offered if isinstance(one, Scenario) and not {*one.excludes} & {*mix}]
    return [*mix, source.choice(scenarios)] if scenarios and source.randrange(2) else mix
