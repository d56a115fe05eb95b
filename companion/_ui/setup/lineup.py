"""The choices of set-up, before they become a record's header."""

import random
from dataclasses import replace
from typing import Any

from companion._content import BOX
from companion._engine import (
    BLANK,
    Box,
    Header,
    IllegalMove,
    Rival,
    Row,
    Rule,
    Scenario,
    Tracking,
    against_strip,
    blank_fields,
    correction_fields,
    rules,
)
from companion._history import is_unnamed, person_of
from companion._i18n import _, listed
from companion._record import read_header
from companion._session import random_mix
from companion._storage import Settings
from companion._ui.setup.seating import Chair, Seating
from companion._ui.shell.preferences import Change

_CHOICES = (*rules.MODULES, *BOX.options, *BOX.scenarios.values())


class Lineup(Seating):
    """All that set-up asks: who plays, with what from the box, and what each was dealt.

    A method that can refuse a change returns the reason, or None once the change is made.
    """

    def __init__(self, settings: Settings, route: str = "/new") -> None:
        self.route = route
        """The first screen of the form that fills it in."""
        self.played = route in ("/new", "/join", "/practice")
        """Whether the game is played in the app, and so can have rivals and hints."""
        super().__init__(settings, with_rivals=self.played)
        self.table_dice, self.hints = settings.table_dice, settings.hints and self.played
        self.edition = settings.edition
        self.chosen = [choice for choice in _CHOICES if choice.id in settings.chosen]
        """Modules, options and the scenario."""
        self.mixed = any(choice not in BOX.editions[self.edition].offers for choice in self.chosen)
        self.corrections = {key: dict(amounts) for key, amounts in settings.corrections.items()}
        self.blanks = dict(settings.blanks)
        self.tracking = Tracking.FULL
        self.first_game = False
        self.started = False
        """Whether a game has been started from it."""
        # Settings can be edited by hand, and must not be able to block set-up.
        if self._refusal():
            self.chosen, self.corrections = [], {}

    @classmethod
    def of(cls, header: Header) -> "Lineup":
        """The line-up of an existing game."""
        setup, players = header.setup, header.position.players
        blanks: dict[str, str] = {}
        for deck, cards in (("governor", setup.box.governors), ("destiny", setup.box.destiny)):
            if blank := cards.get(BLANK):
                blanks |= blank_fields(deck, blank.name, blank.text)
        names = {seat: "" if is_unnamed(seat, one.name) else one.name for seat, one in players.items()}
        chosen = tuple(one.id for one in (*setup.modules, *setup.options, setup.scenario) if one)
        corrections = {key: dict(amounts) for key, amounts in header.corrections.items()}
        edition = setup.edition.number
        lineup = cls(Settings(names, edition=edition, chosen=chosen, corrections=corrections, blanks=blanks))
        lineup.tracking = Tracking.FULL if header.tracking is Tracking.SCORE else header.tracking
        lineup.order = [*header.position.order, *header.position.retired]
        lineup.hints = header.hints
        lineup.table_dice = any(one.rival and one.rival.table_dice for one in players.values())
        for chair in lineup.chairs:
            player = players[chair.seat]
            if player.rival:
                chair.level, chair.character = player.rival.level, player.rival.character
            chair.strips = "".join(setup.box.strips_in(player.sheet))
            chair.governor = player.governor.id if player.governor else ""
            chair.bid = header.bids.get(chair.seat, 0)
        return lineup

    @property
    def chosen_ids(self) -> tuple[str, ...]:
        return tuple(choice.id for choice in self.chosen)

    @property
    def deals(self) -> bool:
        """Whether strips or governors are in play, which have to be dealt."""
        return rules.STRIPS in self.chosen or rules.GOVERNORS in self.chosen

    def chosen_in_words(self) -> str:
        return listed(one.name for one in self.chosen) + "." if self.chosen else _("The base game.")

    def as_last_table(self) -> Change:
        """The change to the settings with which the next set-up begins with these players and this box."""
        people = {person_of(one.name): one.name for one in self.chairs if one.named and not one.level}
        values: dict[str, Any] = {
            "players": {chair.seat: chair.name if chair.named else "" for chair in self.chairs},
            "rivals": {chair.seat: chair.level for chair in self.rivals},
            "characters": {chair.seat: chair.character or "" for chair in self.rivals},
            "edition": self.edition,
            "chosen": self.chosen_ids,
        }
        if self.played:
            values |= {"table_dice": self.table_dice, "hints": self.hints}

        def change(settings: Settings) -> Settings:
            others = (name for name in settings.names if person_of(name) not in people)
            return replace(settings, names=(*people.values(), *others), **values)

        return change

    def toggle_rival(self, chair: Chair) -> None:
        super().toggle_rival(chair)
        if self.rivals:
            self.tracking = Tracking.FULL

    def offers(self, choice: Rule) -> bool:
        return self.mixed or choice in BOX.editions[self.edition].offers

    def set_edition(self, number: int) -> None:
        self.edition = number
        self._keep([choice for choice in self.chosen if self.offers(choice)])

    def mix_boxes(self) -> None:
        self.mixed = not self.mixed
        self.set_edition(self.edition)

    def toggle(self, choice: Rule) -> str | None:
        """Choose or drop a module, an option or a scenario."""
        before = self.chosen
        others = [one for one in before if not (isinstance(one, Scenario) and isinstance(choice, Scenario))]
        self._keep([one for one in before if one is not choice] if choice in before else [*others, choice])
        if refusal := self._refusal():
            self.chosen = before
        return refusal

    def draw_mix(self) -> None:
        """Choose a different random mix of modules and scenario."""
        before, offered = self.chosen, [choice for choice in _CHOICES if self.offers(choice)]
        while self.chosen == before:
            self._keep(
                [*random_mix(offered, random.Random()), *(one for one in before if one in BOX.options)]
            )

    def strips(self) -> dict[str, Row]:
        """The strips that can be dealt, by letter."""
        return BOX.strips_on_offer(extra_rows=rules.EXTRA_ROWS in self.chosen)

    def toggle_strip(self, chair: Chair, letter: str) -> str | None:
        kept = "".join(other.strips for other in self.chairs)
        if letter in chair.strips:
            chair.strips = chair.strips.replace(letter, "")
        elif refusal := against_strip(letter, chair.name, self._strips_of(chair), kept):
            return refusal.reason
        else:
            chair.strips += letter
        return None

    def give_governor(self, chair: Chair, governor: str) -> str | None:
        before, chair.governor = chair.governor, governor
        if refusal := self._refusal(dealt=True):
            chair.governor = before
        return refusal

    def without_a_governor(self) -> list[Chair]:
        return [chair for chair in self.chairs if rules.GOVERNORS in self.chosen and not chair.governor]

    def correct(self, key: str, name: str, amount: int, step: int) -> str | None:
        """Change a card's number by a step, skipping any value that would make it equal another card."""
        for steps in (1, 2, 3):
            numbers = {**self.corrections.get(key, {}), name: amount + steps * step}
            if not (refusal := self._set_corrections({**self.corrections, key: numbers})):
                break
        return refusal

    def uncorrect(self, key: str) -> str | None:
        return self._set_corrections({card: one for card, one in self.corrections.items() if card != key})

    def _set_corrections(self, corrections: dict[str, dict[str, int]]) -> str | None:
        before, self.corrections = self.corrections, corrections
        if refusal := self._refusal():
            self.corrections = before
        return refusal

    def box(self) -> Box:
        return self.header(dealt=False).setup.box

    def header(self, *, dealt: bool = True) -> Header:
        """The game's header, with the strips and governors if `dealt`. Refuses what a record would."""
        lines = (f"{key}: {value}" for key, value in self._fields(dealt=dealt).items())
        return read_header(enumerate(lines, 1), 1, BOX)

    def _fields(self, *, dealt: bool) -> dict[str, str]:
        fields = {chair.seat: chair.name for chair in self.chairs}
        fields |= {"edition": str(self.edition), "order": " ".join(self.turn_order())}
        kinds = {"modules": rules.MODULES, "options": BOX.options, "scenario": BOX.scenarios.values()}
        for key, kind in kinds.items():
            fields[key] = " ".join(choice.id for choice in self.chosen if choice in kind)
        fields["tracking"] = self.tracking
        for chair in self.rivals:
            fields[f"{chair.seat} rival"] = str(Rival(chair.level, self.table_dice, chair.character))
        if self.hints:
            fields["hints"] = "yes"
        fields |= correction_fields(self.corrections)
        for deck, module in (("governor", rules.GOVERNORS), ("destiny", rules.DESTINY)):
            if module in self.chosen and (name := self.blanks.get(f"{BLANK}-{deck}")):
                fields |= blank_fields(deck, name, self.blanks.get(f"{BLANK}-{deck}-note", ""))
        for chair in self.chairs if dealt else ():
            fields[f"{chair.seat} strips"] = " ".join(self._strips_of(chair))
            if rules.GOVERNORS in self.chosen and chair.governor:
                fields[f"{chair.seat} governor"] = chair.governor
                fields[f"{chair.seat} bid"] = str(chair.bid if self.offers(rules.BIDDING) else 0)
        return fields

    def _strips_of(self, chair: Chair) -> list[str]:
        return [letter for letter in chair.strips if rules.STRIPS in self.chosen and letter in self.strips()]

    def _keep(self, chosen: list[Rule]) -> None:
        """Set the choices, without any option whose module is not among them."""
        self.chosen = [one for one in _CHOICES if one in chosen and BOX.options.get(one, one) in chosen]

    def _refusal(self, *, dealt: bool = False) -> str | None:
        """Why these choices make no valid header, if they do not."""
        try:
            self.header(dealt=dealt)
        except IllegalMove as refusal:
            return refusal.reason
        return None
