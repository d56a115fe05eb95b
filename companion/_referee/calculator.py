"""The battle calculator: a winter that is set out in a draft and then played by the engine."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import dropwhile, takewhile
from typing import Any, TypeVar

from companion._engine.corrections import apply_correction
from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.effects import FixedReinforcements, Moment, Quantity, Trait
from companion._engine.model.entries import (
    Abandon,
    Correction,
    Deploy,
    EndEarly,
    Entry,
    GoTo,
    Reinforce,
    Reveal,
    Use,
)
from companion._engine.model.events import Disbanded, Event, Fought, PhaseBegan
from companion._engine.model.header import Header
from companion._engine.model.position import Phase, Piece, Position
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.phases.reinforcements import WhichKingsDie, WhichSoldierToken, kings_dice, send
from companion._engine.phases.winter import WhichEnemy, fight_battles, prepare_battles
from companion._engine.play.moments import happen
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Flow, Question, advance
from companion._engine.play.steps import run
from companion._referee.aftermath import Aftermath, Answerer, in_winter, play_out
from companion._referee.draft import Draft

C = TypeVar("C", bound=Card)
_BATTLE_EFFECTS = (
    FixedReinforcements,
    Quantity.STRENGTH,
    Quantity.ENEMY_STRENGTH,
    Quantity.BEST_ARMY_VP,
    Trait.BETTER_OF_TWO_DICE,
    Trait.STRONGER_OF_TWO_ENEMIES,
    Trait.DISCARD_TO_ESCAPE,
)
_Input = tuple[object, ...]
"""One winter input of a draft: the kind of entry that it stands for, whose it is, and its value."""


def battle_cards(cards: Iterable[C]) -> list[C]:
    """Those of the cards that can change a battle."""
    return [card for card in cards if card.has(*_BATTLE_EFFECTS)]


@dataclass
class BattleProgress:
    """How far a draft's winter can be played."""

    draws: list[tuple[Rule, list[Enemy]]] = field(default_factory=list)
    """Each enemy card that is revealed: by which rule, and what it can be."""
    unanswered: list[Question[Any]] = field(default_factory=list)
    used: set[_Input] = field(default_factory=set)
    """The inputs that answered a question."""
    by_seat: dict[str, Aftermath] = field(default_factory=dict)
    """Empty while a question is unanswered."""


@dataclass(frozen=True)
class _PlayedWinter:
    """A game's latest winter as the engine has played it, with every correction where it was made."""

    start: Position
    entries: Sequence[Entry]
    """Those of this winter, up to the battles."""
    match: Match
    """A copy of the game, as far as this winter has got."""

    @classmethod
    def latest(cls, match: Match) -> "_PlayedWinter | None":
        starts = [(played, header.position) for played, header in match.phase_starts()]
        winters = [(played, one) for played, one in starts if one.phase is Phase.WINTER and not one.over]
        if not winters:
            return None
        played, start = winters[-1]
        end = next((later for later, _position in starts if later > played), None)
        entries = [
            *takewhile(
                lambda one: not isinstance(one.plain, GoTo | EndEarly | Abandon), match.entries[played:end]
            )
        ]
        # A concession gives up the winter too.
        while entries and match.at(played + len(entries)).state.position.conceded_by:
            entries.pop()
        game = match.at(played + len(entries))
        if battles := _since_the_battles(game):
            entries = entries[: game.entry_of(len(game.state.events) - len(battles)) - played]
        return cls(start, entries, game)

    def finish(self, answer: Answerer) -> dict[str, Aftermath]:
        """Each seat's aftermath. What has not been entered yet is answered on a copy."""
        game = self.match.copy()

        def the_rest() -> Flow[None]:
            while game.question and not any(isinstance(one, Disbanded) for one in _since_the_battles(game)):
                game.play((yield game.question))

        return play_out(
            game.state, the_rest(), answer, lambda: _before_the_years_end(_since_the_battles(game))
        )


@dataclass(frozen=True)
class _RealWinter:
    """A winter of the game, and the draft as it was filled in from it."""

    winter: _PlayedWinter
    position: Position
    inputs: set[_Input]
    reinforcements: dict[str, tuple[int, int]]
    """By seat: the King's soldiers by the draft, and in the game, where corrections may have come between."""
    never_asked: set[object]
    """Questions that the draft raises, but that the game had passed when a correction brought them."""


@dataclass
class BattleCalculator:
    """One winter. Its methods change the draft, and never the game."""

    base: State
    draft: Draft
    real: _RealWinter | None = None

    @classmethod
    def without_a_game(cls, header: Header, draft: Draft) -> "BattleCalculator":
        base = State(header.setup, replace(header.position.copy(), phase=Phase.RECRUITING))
        advance(happen(base, Moment.LAY_OUT), None)
        for player in base.position.players.values():
            player.forget_goods()
        return cls(base, draft)

    @classmethod
    def of(cls, match: Match) -> "BattleCalculator":
        """The winter under way with all that has been entered, or else the one to come."""
        position = match.state.position
        latest = cls.last_winter(match) if position.phase is Phase.WINTER else None
        if latest and latest.draft.year == position.year:
            return latest
        base = match.state.trial(phase=Phase.RECRUITING, over=False)
        base.position.clear_the_season()
        return cls(base, Draft.of(base))

    @classmethod
    def last_winter(cls, match: Match) -> "BattleCalculator | None":
        """The latest winter that the game has begun, with its die, cards and corrections."""
        winter = _PlayedWinter.latest(match)
        if winter is None:
            return None
        base = State(match.state.setup, replace(winter.start.copy(), phase=Phase.RECRUITING))
        entries = [entry.plain for entry in winter.entries]
        for entry in entries:
            if isinstance(entry, Correction):
                apply_correction(base, entry)
        battle = cls(base, Draft.of(base))
        for entry in entries:
            battle._enter(entry)

        played, set_out = battle._as_played(winter), battle._as_set_out()
        reinforcements = {}
        for seat, result in played.by_seat.items():
            fought, again = result.battle, set_out.by_seat[seat].battle
            assert fought is not None and again is not None
            battle.draft[seat].counts["soldiers"] = fought.soldiers
            reinforcements[seat] = again.reinforcements, fought.reinforcements
        never_asked = {*map(_identity, set_out.unanswered)} - {*map(_identity, played.unanswered)}
        battle.real = _RealWinter(
            winter, battle.state().position, battle._inputs(), reinforcements, never_asked
        )
        return battle

    def state(self) -> State:
        """The draft's position as winter begins."""
        state, tokens = self.draft.applied_to(self.base), self.draft.scenario_tokens
        if (heap := scenario_tokens(state)) and tokens is not None:
            pieces = state.position.pieces
            state.position.pieces = tuple(
                replace(one, number=tokens) if one is heap else one for one in pieces
            )
        return state

    def set_year(self, year: int) -> None:
        if year != self.draft.year:
            self.draft.year, self.draft.enemies = year, [None, None]

    def reveal(self, number: int, enemy: Enemy) -> None:
        """Set the winter's first card, or with `number` 1 its second."""
        self.draft.enemies[number] = enemy.id, enemy.strength

    @property
    def kings_dice(self) -> int:
        """How many there are to enter. Soldier tokens take their place."""
        return 0 if self.base.plays_with(rules.SOLDIER_TOKENS) else kings_dice(self.state())

    def throw(self, face: int) -> None:
        """Enter one of the King's dice. Once all are there, the next one begins a new throw."""
        dice = self.draft.kings_dice
        self.draft.kings_dice = [*dice, face] if len(dice) < self.kings_dice else [face]

    def toggle_power(self, seat: str, card: Card, words: str) -> None:
        """Use a card, with what was paid or what its die shows. The same again takes it back."""
        powers = self.draft[seat].powers
        if powers.pop(card.id, None) != words:
            powers[card.id] = words

    def fight(self) -> BattleProgress:
        """Play the winter. If the draft only adds to a real winter, a copy of that game is played on."""
        result, real = self._as_set_out(), self.real
        if real:
            result.unanswered = [one for one in result.unanswered if _identity(one) not in real.never_asked]
        if real and self.state().position == real.position:
            played = self._as_played(real.winter)
            if self._inputs() == real.inputs | played.used:
                result = replace(played, draws=result.draws)
        return replace(result, by_seat={}) if result.unanswered else result

    def _enter(self, entry: Entry) -> None:
        match entry:
            case Reinforce():
                self.draft.kings_dice = list(entry.dice.own)
            case Reveal(kind, strength):
                self.draft.enemies[self.draft.enemies.index(None)] = kind, strength
            case Deploy():
                self.draft[entry.seat].played_token = entry.token
            case Use():
                self.draft[entry.seat].powers[entry.card] = entry.words

    def _as_played(self, winter: _PlayedWinter) -> BattleProgress:
        result, revealed = BattleProgress(), sum(isinstance(entry.plain, Reveal) for entry in winter.entries)
        result.by_seat = dict(winter.finish(partial(self._answer, result, revealed)))
        return result

    def _as_set_out(self) -> BattleProgress:
        state, result = in_winter(self.state()), BattleProgress()
        result.by_seat = dict(play_out(state, self._winter(state), partial(self._answer, result, 0)))
        return result

    def _winter(self, state: State) -> Flow[None]:
        yield from run(state, prepare_battles)
        for seat, (by_draft, in_the_game) in self.real.reinforcements.items() if self.real else ():
            player = state.position.players[seat]
            if player.reinforcements == by_draft:
                send(state, player, in_the_game - by_draft, rules.CORRECTION)
        yield from run(state, fight_battles)

    def _inputs(self) -> set[_Input]:
        draft = self.draft
        inputs: set[_Input] = {(Reveal, number, card) for number, card in enumerate(draft.enemies) if card}
        if draft.kings_dice:
            inputs.add((Reinforce, Dice.of(draft.kings_dice)))
        for seat, player in draft.players.items():
            inputs |= {(Use, seat, *power) for power in player.powers.items()}
            if player.played_token is not None:
                inputs.add((Deploy, seat, player.played_token))
        return inputs

    def _answer(self, result: BattleProgress, revealed: int, question: Question[Any]) -> Entry | None:
        """Answer from the draft, and note in `result` what was used or is missing."""
        number = revealed + len(result.draws)
        if isinstance(question, WhichEnemy):
            result.draws.append((question.rule, question.enemies()))
        for used, entry in self._candidates(question, number):
            if question.admits(entry):
                result.used.add(used)
                return entry
        asked_on_the_screen = WhichEnemy | WhichKingsDie | WhichSoldierToken | WhichOption
        if isinstance(question, asked_on_the_screen) and not question.optional:
            result.unanswered.append(question)
        return None

    def _candidates(self, question: Question[Any], number: int) -> Iterator[tuple[_Input, Entry]]:
        """The inputs that might answer, each with its entry. `number` is that of the next enemy card."""
        dice = Dice.of(self.draft.kings_dice)
        yield (Reinforce, dice), Reinforce(dice)
        if isinstance(question, WhichEnemy) and (card := self.draft.enemies[number]):
            yield (Reveal, number, card), Reveal(*card)
        for seat, player in self.draft.players.items():
            if player.played_token is not None:
                yield (Deploy, seat, player.played_token), Deploy(seat, player.played_token)
        if isinstance(question, WhichOption):
            seat = question.player.seat
            for option in question.options():
                words = self.draft[seat].powers.get(option.card.id)
                # Light tracking does not say what was paid.
                if words is not None and (option.strength or words == option.words):
                    yield (Use, seat, option.card.id, words), question.entry(option)


def scenario_tokens(state: State) -> Piece | None:
    """The heap of tokens on the scenario's card, which is the piece with that card's first label."""
    scenario = state.setup.scenario
    pieces = state.position.pieces_of(scenario) if scenario else []
    return next((one for one in pieces if one.label and one.label == one.card.labels[0]), None)


def _identity(question: Question[Any]) -> object:
    """What a question has in common with the same one in another copy of the game."""
    return question.rule.id, *(player.seat for player in question.players)


def _since_the_battles(game: Match) -> list[Event]:
    """The latest winter's events from its first battle on. Empty if that is still to come."""
    events = game.state.events
    began = max(
        n for n, one in enumerate(events) if isinstance(one, PhaseBegan) and one.phase is Phase.WINTER
    )
    return [*dropwhile(lambda one: not isinstance(one, Fought), events[began:])]


def _before_the_years_end(events: list[Event]) -> list[Event]:
    """The events up to the disbanding of the armies, and then the soldiers that the victors keep."""
    end = max(n for n, one in enumerate(events, 1) if isinstance(one, Disbanded))
    kept = takewhile(
        lambda one: isinstance(one.rule, Card) and one.rule.has(Quantity.SOLDIERS_KEPT), events[end:]
    )
    return [*events[:end], *kept]
