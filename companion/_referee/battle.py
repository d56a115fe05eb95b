"""The battle calculator: a winter that is set out by hand and then played by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from companion._engine.match import Match
from companion._engine.mending.corrections import correct
from companion._engine.model import rules
from companion._engine.model.box import Row
from companion._engine.model.cards import Building, Card, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.effects import FixedReinforcements, Moment, Quantity, Trait
from companion._engine.model.entries import Correction, Deploy, Entry, Reinforce, Reveal, Use
from companion._engine.model.header import Header
from companion._engine.model.position import Phase, Piece, Player, Position, in_sheet_order
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, Stock
from companion._engine.phases.reinforcements import WhichKingsDie, WhichSoldierToken, kings_dice, send
from companion._engine.phases.winter import WhichEnemy, fight_battles, prepare_battles
from companion._engine.play.moments import happen
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Flow, Question, advance
from companion._engine.play.steps import run
from companion._referee.battle_aftermath import Aftermath, in_winter, play_out
from companion._referee.played_winter import PlayedWinter

C = TypeVar("C", bound=Card)
_IN_BATTLE = (
    FixedReinforcements,
    Quantity.STRENGTH,
    Quantity.ENEMY_STRENGTH,
    Quantity.BEST_ARMY_VP,
    Trait.BETTER_OF_TWO_DICE,
    Trait.STRONGER_OF_TWO_ENEMIES,
    Trait.DISCARD_TO_ESCAPE,
)


def that_count_in_battle(cards: Iterable[C]) -> list[C]:
    return [card for card in cards if card.has(*_IN_BATTLE)]


@dataclass
class Report:
    draws: list[tuple[Rule, list[Enemy]]] = field(default_factory=list)
    """Each enemy card that is revealed: by which rule, and what it can be."""
    unanswered: list[Question[Any]] = field(default_factory=list)
    used: set[object] = field(default_factory=set)
    """Those of the form's inputs that were asked for."""
    results: dict[str, Aftermath] = field(default_factory=dict)
    """By seat, once nothing is missing."""

    @property
    def missing(self) -> list[str]:
        return [question.prompt() for question in self.unanswered]


@dataclass(frozen=True)
class _Game:
    """The winter that a battle was filled in from."""

    winter: PlayedWinter
    position: Position
    inputs: dict[object, object]
    """With the position: the form as it was filled in."""
    sent: dict[str, tuple[int, int]]
    """By seat: the King's soldiers by the form, and in the game, where corrections came between."""
    never_asked: set[object]
    """Questions that the form raises, and that the game was past when a correction brought them."""


@dataclass
class Battle:
    state: State
    """As winter begins. It is a copy: nothing here reaches a game."""
    dice: list[int] = field(default_factory=list)
    cards: dict[int, Reveal] = field(default_factory=dict)
    """By the order in which they are revealed."""
    tokens: dict[str, int] = field(default_factory=dict)
    uses: dict[tuple[str, str], str] = field(default_factory=dict)
    """By seat and card: what was paid for it, or what its die shows."""
    game: _Game | None = None

    @classmethod
    def without_a_game(cls, header: Header, before: "Battle | None" = None) -> "Battle":
        """What was entered before is kept, as far as this set-up allows."""
        state = State(header.setup, replace(header.position.copy(), phase=Phase.RECRUITING))
        advance(happen(state, Moment.LAY_OUT), None)
        for player in state.position.players.values():
            player.forget_goods()
        if before is None:
            return cls(state)
        _carry_over(before.state, state)
        return replace(before, state=state)

    @classmethod
    def of(cls, match: Match) -> "Battle":
        """The winter under way with all that has been entered, or else the one to come."""
        position = match.state.position
        latest = cls.last_winter(match) if position.phase is Phase.WINTER else None
        if latest and latest.state.position.year == position.year:
            return latest
        state = match.state.trial(phase=Phase.RECRUITING, over=False)
        state.position.clear_the_season()
        return cls(state)

    @classmethod
    def last_winter(cls, match: Match) -> "Battle | None":
        winter = PlayedWinter.latest(match)
        if winter is None:
            return None
        position = replace(winter.start.copy(), phase=Phase.RECRUITING)
        battle = cls(State(match.state.setup, position))
        for entry in winter.entries:
            battle._note(entry.plain)
        real, by_form = battle._as_played(winter), battle._as_set_out()
        sent = {}
        for seat in real.results:
            player = position.players[seat]
            fought, again = real.results[seat].battle, by_form.results[seat].battle
            assert fought is not None and again is not None
            player.stock = replace(player.stock, soldiers=fought.soldiers)
            sent[seat] = again.reinforcements, fought.reinforcements
        never_asked = {*map(_named, by_form.unanswered)} - {*map(_named, real.unanswered)}
        battle.game = _Game(winter, position.copy(), battle._inputs(), sent, never_asked)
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
                correct(self.state, entry)

    def set_year(self, year: int) -> None:
        if year != self.state.position.year:
            self.state.position.year, self.cards = year, {}

    def throw(self, face: int) -> None:
        """Once all the King's dice are there, the next one begins a new throw."""
        self.dice = [*self.dice, face] if len(self.dice) < kings_dice(self.state) else [face]

    def add_soldiers(self, player: Player, step: int) -> None:
        if 0 <= player.stock.soldiers + step <= MOST:
            player.stock += Stock(soldiers=step)

    @property
    def kings_dice(self) -> int:
        """How many there are to enter. Soldier tokens take their place."""
        return 0 if self.state.plays_with(rules.SOLDIER_TOKENS) else kings_dice(self.state)

    @property
    def counters(self) -> list[Piece]:
        """The scenario's pieces whose number can be set: those with its first label."""
        pieces = (one for one in self.state.position.pieces if one.card is self.state.setup.scenario)
        return [one for one in pieces if one.label and one.label == one.card.labels[0]]

    def build_up_to(self, player: Player, building: Building) -> None:
        """A row fills from the left, so one tap sets it. A tap on its last building takes that away."""
        row = next(row for row in player.sheet if building in row)
        last = [one for one in row if one in player.buildings][-1:] == [building]
        others = [one for one in player.buildings if one not in row]
        player.buildings = in_sheet_order((*others, *row[: building.column - last]))

    def turn_row(self, player: Player, letter: str) -> None:
        """Lays the strip over a row, or takes it off."""
        player.sheet = _sheet(self.state, set(self.state.box.strips_in(player.sheet)) ^ {letter})
        player.buildings = tuple(one for one in player.buildings if one.row != letter)

    def use(self, player: Player, card: Card, words: str) -> None:
        """The same again takes it back."""
        if self.uses.pop((player.seat, card.id), None) != words:
            self.uses[player.seat, card.id] = words

    def count(self, piece: Piece, step: int) -> None:
        self.state.position.pieces = tuple(
            replace(one, number=max(0, one.number + step)) if one.label == piece.label else one
            for one in self.state.position.pieces
        )

    def fight(self) -> Report:
        """While nothing that the game has had is changed, it is the game itself that is played on."""
        report, game = self._as_set_out(), self.game
        if game:
            report.unanswered = [one for one in report.unanswered if _named(one) not in game.never_asked]
        if game and self.state.position == game.position:
            real, inputs = self._as_played(game.winter), self._inputs()
            if inputs == game.inputs | {key: inputs[key] for key in real.used}:
                report = replace(real, draws=report.draws)
        return replace(report, results={}) if report.unanswered else report

    def _as_played(self, winter: PlayedWinter) -> Report:
        report, revealed = Report(), sum(isinstance(entry.plain, Reveal) for entry in winter.entries)
        report.results = dict(winter.finish(partial(self._answer, report, revealed)))
        return report

    def _as_set_out(self) -> Report:
        state, report = in_winter(self.state), Report()
        report.results = dict(play_out(state, self._winter(state), partial(self._answer, report, 0)))
        return report

    def _winter(self, state: State) -> Flow[None]:
        yield from run(state, prepare_battles)
        for seat, (by_form, real) in self.game.sent.items() if self.game else ():
            player = state.position.players[seat]
            if player.reinforcements == by_form:
                send(state, player, real - by_form, rules.CORRECTION)
        yield from run(state, fight_battles)

    def _inputs(self) -> dict[object, object]:
        """All but the position. A card, a token and a use have keys of different kinds."""
        dice = {Reinforce: Dice.of(self.dice)} if self.dice else {}
        return dict([*dice.items(), *self.cards.items(), *self.tokens.items(), *self.uses.items()])

    def _answer(self, report: Report, revealed: int, question: Question[Any]) -> Entry | None:
        answers = self._answers(question, revealed + len(report.draws))
        if isinstance(question, WhichEnemy):
            report.draws.append((question.rule, question.enemies()))
        for key, entry in answers:
            if question.admits(entry):
                report.used.add(key)
                return entry
        asked_of_the_form = WhichEnemy | WhichKingsDie | WhichSoldierToken | WhichOption
        if isinstance(question, asked_of_the_form) and not question.optional:
            report.unanswered.append(question)
        return None

    def _answers(self, question: Question[Any], revealed: int) -> Iterable[tuple[object, Entry]]:
        """Each with its key among the inputs."""
        yield Reinforce, Reinforce(Dice.of(self.dice))
        if revealed in self.cards:
            yield revealed, self.cards[revealed]
        yield from ((seat, Deploy(seat, token)) for seat, token in self.tokens.items())
        if isinstance(question, WhichOption):
            for option in question.options():
                words = self.uses.get(key := (question.player.seat, option.card.id))
                # Light tracking does not say what was paid.
                if words is not None and (option.strength or words == option.words):
                    yield key, question.entry(option)


def _named(question: Question[Any]) -> object:
    return question.rule.id, *(player.seat for player in question.players)


def _carry_over(before: State, state: State) -> None:
    """By id, since each set-up has its own copy of the cards."""
    old, position, box = before.position, state.position, state.box
    same_scenario = before.setup.scenario is state.setup.scenario
    position.year = old.year
    if old.destiny and state.plays_with(rules.DESTINY):
        position.destiny = box.destiny[old.destiny.id]
    if same_scenario and len(old.players) == len(position.players):
        position.pieces = old.pieces
    for seat in old.players.keys() & position.players.keys():
        was, player = old.players[seat], position.players[seat]
        rows = {row[0].row for row in player.sheet} if state.plays_with(rules.STRIPS) else set()
        player.sheet = _sheet(state, rows.intersection(before.box.strips_in(was.sheet)))
        owned = {building.id for building in was.buildings}
        player.buildings = tuple(one for row in player.sheet for one in row if one.id in owned)
        player.stock, player.patron = was.stock, was.patron if same_scenario else None
        if was.governor and state.plays_with(rules.GOVERNORS):
            player.governor = box.governors[was.governor.id]


def _sheet(state: State, strips: set[str]) -> tuple[Row, ...]:
    return state.box.sheet(extra_rows=state.plays_with(rules.EXTRA_ROWS), strips="".join(strips))
