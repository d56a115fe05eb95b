"""The battle calculator: a winter that is set out by hand and then played by the engine."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from companion._engine import rules
from companion._engine.box import Row
from companion._engine.cards import Building, Card, Enemy
from companion._engine.corrections import correct
from companion._engine.dice import Dice
from companion._engine.effects import FixedReinforcements, Knack, Moment, Quantity
from companion._engine.entries import Adjust, Correction, Deploy, Entry, Reinforce, Reveal, Use
from companion._engine.events import Fought
from companion._engine.header import Header
from companion._engine.match import Match
from companion._engine.moments import happen
from companion._engine.options import WhichOption
from companion._engine.position import Phase, Piece, Player, in_sheet_order
from companion._engine.questions import Flow, Question, advance
from companion._engine.reinforcements import WhichKingsDie, WhichSoldierToken, kings_dice
from companion._engine.rules import Rule
from companion._engine.steps import run
from companion._engine.stock import MOST, Stock
from companion._engine.table import Table
from companion._engine.winter import WhichEnemy, fight_battles, muster
from companion._referee.battle_aftermath import Aftermath, in_winter, play_out

C = TypeVar("C", bound=Card)
_IN_BATTLE = (
    FixedReinforcements,
    Quantity.STRENGTH,
    Quantity.ENEMY_STRENGTH,
    Quantity.BEST_ARMY_VP,
    Knack.BETTER_OF_TWO_DICE,
    Knack.STRONGER_OF_TWO_ENEMIES,
    Knack.DISCARD_TO_ESCAPE,
)


def that_count_in_battle(cards: Iterable[C]) -> list[C]:
    return [card for card in cards if card.has(*_IN_BATTLE)]


@dataclass
class Report:
    draws: list[tuple[Rule, list[Enemy]]] = field(default_factory=list)
    """Each enemy card that is revealed: by which rule, and what it can be."""
    missing: list[str] = field(default_factory=list)
    """The questions that have no answer yet."""
    results: dict[str, Aftermath] = field(default_factory=dict)
    """By seat, once nothing is missing."""


@dataclass
class Battle:
    table: Table
    """As winter begins. It is a copy: nothing here reaches a game."""
    dice: list[int] = field(default_factory=list)
    cards: dict[int, Reveal] = field(default_factory=dict)
    """By the order in which they are revealed."""
    tokens: dict[str, int] = field(default_factory=dict)
    uses: dict[tuple[str, str], str] = field(default_factory=dict)
    """By seat and card: what was paid for it, or what its die shows."""
    sent_home: Counter[str] = field(default_factory=Counter)
    """By seat: those of the King's soldiers whom a correction took away."""

    @classmethod
    def without_a_game(cls, header: Header, before: "Battle | None" = None) -> "Battle":
        """What was entered before is kept, as far as this set-up allows."""
        table = Table(header.setup, replace(header.position.copy(), phase=Phase.RECRUITING))
        advance(happen(table, Moment.LAY_OUT), None)
        for player in table.position.players.values():
            player.forget_goods()
        if before is None:
            return cls(table)
        _carry_over(before.table, table)
        return replace(before, table=table)

    @classmethod
    def of(cls, match: Match) -> "Battle":
        """The winter under way with all that has been entered, or else the one to come."""
        position = match.table.position
        if position.phase is Phase.WINTER and (latest := cls.last_winter(match)):
            return latest
        table = Table(match.table.setup, replace(position.copy(), phase=Phase.RECRUITING, over=False))
        table.position.clear_the_season()
        return cls(table)

    @classmethod
    def last_winter(cls, match: Match) -> "Battle | None":
        winters = [
            (played, header.position)
            for played, header in match.phase_starts()
            if header.position.phase is Phase.WINTER and not header.position.over
        ]
        if not winters:
            return None
        played, position = winters[-1]
        battle = cls(Table(match.table.setup, replace(position.copy(), phase=Phase.RECRUITING)))
        fights = (
            match.entry_of(n) for n, event in enumerate(match.table.events) if isinstance(event, Fought)
        )
        ends = [number for number, _header in match.phase_starts() if number > played][:1]
        for entry in match.entries[played : min([*ends, *(n for n in fights if n > played)], default=None)]:
            battle._note(entry.plain)
        return battle

    def _note(self, entry: Entry) -> None:
        match entry:
            case Reinforce(dice=dice):
                self.dice = list(dice.own)
            case Reveal():
                self.cards[len(self.cards)] = entry
            case Deploy():
                self.tokens[entry.seat] = entry.token
            case Use():
                self.uses[entry.seat, entry.card] = entry.words
            case Correction():
                if isinstance(entry, Adjust):
                    own = self.table.position.players[entry.seat].stock
                    self.sent_home[entry.seat] += own.lacks(-entry.change).soldiers
                correct(self.table, entry)

    def set_year(self, year: int) -> None:
        if year != self.table.position.year:
            self.table.position.year, self.cards = year, {}

    def throw(self, face: int) -> None:
        """Once all the King's dice are there, the next one begins a new throw."""
        self.dice = [*self.dice, face] if len(self.dice) < kings_dice(self.table) else [face]

    def add_soldiers(self, player: Player, step: int) -> None:
        if 0 <= player.stock.soldiers + step <= MOST:
            player.stock += Stock(soldiers=step)

    def build_up_to(self, player: Player, building: Building) -> None:
        """A row fills from the left, so one tap sets it. A tap on its last building takes that away."""
        row = next(row for row in player.sheet if building in row)
        last = [one for one in row if one in player.buildings][-1:] == [building]
        others = [one for one in player.buildings if one not in row]
        player.buildings = in_sheet_order((*others, *row[: building.column - last]))

    def turn_row(self, player: Player, letter: str) -> None:
        """Lays the strip over a row, or takes it off."""
        player.sheet = _sheet(self.table, _strips(self.table, player) ^ {letter})
        player.buildings = tuple(one for one in player.buildings if one.row != letter)

    def use(self, player: Player, card: Card, words: str) -> None:
        """The same again takes it back."""
        if self.uses.pop((player.seat, card.id), None) != words:
            self.uses[player.seat, card.id] = words

    def count(self, piece: Piece, step: int) -> None:
        self.table.position.pieces = tuple(
            replace(one, number=max(0, one.number + step)) if one.label == piece.label else one
            for one in self.table.position.pieces
        )

    def fight(self) -> Report:
        table, report = in_winter(self.table), Report()

        def answer(question: Question[Any]) -> Entry | None:
            entry = next(filter(question.admits, self._answers(question, len(report.draws))), None)
            if isinstance(question, WhichEnemy):
                report.draws.append((question.rule, question.enemies()))
            asked_of_the_form = WhichEnemy | WhichKingsDie | WhichSoldierToken | WhichOption
            if entry is None and isinstance(question, asked_of_the_form) and not question.optional:
                report.missing.append(question.prompt())
            return entry

        results = play_out(table, self._winter(table), answer)
        report.results = {} if report.missing else dict(results)
        return report

    def _winter(self, table: Table) -> Flow[None]:
        yield from run(table, muster)
        for seat, soldiers in self.sent_home.items():
            table.give(table.position.players[seat], Stock(soldiers=-soldiers), rules.CORRECTION)
        yield from run(table, fight_battles)

    def _answers(self, question: Question[Any], revealed: int) -> Iterable[Entry]:
        yield Reinforce(Dice.of(self.dice))
        yield from filter(None, [self.cards.get(revealed)])
        yield from (Deploy(seat, token) for seat, token in self.tokens.items())
        if isinstance(question, WhichOption):
            for option in question.options():
                words = self.uses.get((question.player.seat, option.card.id))
                # Light tracking does not say what was paid.
                if words is not None and (option.strength or words == option.words):
                    yield question.entry(option)


def _carry_over(before: Table, table: Table) -> None:
    """By id, since each set-up has its own copy of the cards."""
    old, position, box = before.position, table.position, table.box
    same_scenario = before.setup.scenario is table.setup.scenario
    position.year = old.year
    if old.destiny and table.plays_with(rules.DESTINY):
        position.destiny = box.destiny[old.destiny.id]
    if same_scenario and len(old.players) == len(position.players):
        position.pieces = old.pieces
    for seat in old.players.keys() & position.players.keys():
        was, player = old.players[seat], position.players[seat]
        rows = {row[0].row for row in player.sheet} if table.plays_with(rules.STRIPS) else set()
        player.sheet = _sheet(table, _strips(before, was) & rows)
        owned = {building.id for building in was.buildings}
        player.buildings = tuple(one for row in player.sheet for one in row if one.id in owned)
        player.stock, player.patron = was.stock, was.patron if same_scenario else None
        if was.governor and table.plays_with(rules.GOVERNORS):
            player.governor = box.governors[was.governor.id]


def _strips(table: Table, player: Player) -> set[str]:
    return {row[0].row for row in player.sheet if row in table.box.strips}


def _sheet(table: Table, strips: set[str]) -> tuple[Row, ...]:
    return table.box.sheet(extra_rows=table.plays_with(rules.EXTRA_ROWS), strips="".join(strips))
