"""The battle calculator: a winter that is set out in a draft and then played by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, TypeVar

from companion._engine.corrections import apply_correction
from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.effects import FixedReinforcements, Moment, Offer, Quantity, Trait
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
from companion._engine.model.events import Disbanded
from companion._engine.model.header import Header
from companion._engine.model.position import Phase, Piece, Player, Position
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.phases.reinforcements import WhichKingsDie, WhichSoldierToken, kings_dice, send
from companion._engine.phases.winter import WhichEnemy, fight_battles, prepare_battles
from companion._engine.play.moments import happen
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Flow, Question, advance
from companion._engine.play.steps import run
from companion._referee.aftermath import Aftermath, in_winter, play_out, since_the_battles
from companion._referee.draft import Draft
from companion._referee.odds import boosts_of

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
_ASKED_ON_THE_SCREEN = (WhichEnemy, WhichKingsDie, WhichSoldierToken, WhichOption)


class BattleProgress:
    """A winter's flow, played as far as a draft answers its questions."""

    def __init__(self, state: State, flow: Flow[None], draft: Draft, revealed: int = 0) -> None:
        """`revealed` is how many of the draft's enemy cards are face up already."""
        self._inputs, self._enemies = _inputs_of(draft), draft.enemies[revealed:]
        self.draws: list[tuple[Rule, list[Enemy]]] = []
        """Each enemy card that is revealed: by which rule, and what it can be."""
        self.unanswered: list[Question[Any]] = []
        self.used: set[Entry] = set()
        """The draft's inputs that answered a question."""
        self.assumed = dict(play_out(state, flow, self._answer))
        """By seat, the aftermath if each unanswered question had its first answer."""

    @property
    def by_seat(self) -> dict[str, Aftermath]:
        """Empty while a question is unanswered."""
        return {} if self.unanswered else self.assumed

    def _answer(self, question: Question[Any]) -> Entry | None:
        inputs = self._inputs
        if isinstance(question, WhichEnemy):
            card = self._enemies[len(self.draws)]
            inputs = [Reveal(*card)] if card else []
            self.draws.append((question.rule, question.enemies()))
        for given in inputs:
            if question.admits(entry := _with_its_price(question, given)):
                self.used.add(given)
                return entry
        if isinstance(question, _ASKED_ON_THE_SCREEN) and not question.optional:
            self.unanswered.append(question)
        return None


@dataclass(frozen=True)
class _RealWinter:
    """A winter of the game, and the draft and its position as they were filled in from it."""

    match: Match
    """The game as far as this winter has got."""
    draft: Draft
    position: Position
    reinforcements: dict[str, tuple[int, int]]
    """By seat: the King's soldiers by the draft, and in the game, where corrections may have come between."""
    never_asked: set[object]
    """Questions that the draft raises, but that the game had passed when a correction brought them."""


@dataclass
class BattleCalculator:
    """One winter. Its methods change the draft and never the game. Make a new one after each change."""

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
        if not (winter := _latest_winter(match)):
            return None
        start, entries, game = winter
        base = State(match.state.setup, replace(start.copy(), phase=Phase.RECRUITING))
        for entry in entries:
            if isinstance(entry, Correction):
                apply_correction(base, entry)
        draft = Draft.of(base)
        for entry in entries:
            _enter(draft, entry)

        # The draft has all corrections before the winter. In the game, it mattered when each was made.
        played, set_out = _play_on(game, draft, draft), cls(base, draft)._as_set_out()
        reinforcements = {}
        for seat, result in played.assumed.items():
            fought, again = result.battle, set_out.assumed[seat].battle
            assert fought is not None and again is not None
            draft[seat].counts["soldiers"] = fought.soldiers
            reinforcements[seat] = again.reinforcements, fought.reinforcements
        never_asked = {*map(_identity, set_out.unanswered)} - {*map(_identity, played.unanswered)}
        position = draft.applied_to(base).position
        return cls(base, draft, _RealWinter(game, draft.entered(), position, reinforcements, never_asked))

    # What there is to enter

    @cached_property
    def state(self) -> State:
        """The draft's position as winter begins."""
        state, tokens = self.draft.applied_to(self.base), self.draft.scenario_tokens
        if (heap := _scenario_tokens(state)) and tokens is not None:
            pieces = state.position.pieces
            state.position.pieces = tuple(
                replace(one, number=tokens) if one is heap else one for one in pieces
            )
        return state

    @property
    def scenario_tokens(self) -> Piece | None:
        return _scenario_tokens(self.state)

    @property
    def kings_dice(self) -> int:
        """How many there are to enter. Soldier tokens take their place."""
        return 0 if self.base.plays_with(rules.SOLDIER_TOKENS) else kings_dice(self.state)

    def boosts(self, player: Player) -> dict[Card, Offer]:
        """The strength that the player could pay for."""
        offers = boosts_of(self.state, player)
        return {card: offer for card, offer in offers.items() if not player.lacks(offer.price)}

    @staticmethod
    def cards_that_count(cards: Iterable[C]) -> list[C]:
        """Those of the cards that can change a battle."""
        return [card for card in cards if card.has(*_BATTLE_EFFECTS)]

    # Entering it

    def set_year(self, year: int) -> None:
        if year != self.draft.year:
            self.draft.year, self.draft.enemies = year, [None, None]

    def reveal(self, number: int, enemy: Enemy) -> None:
        """Set the winter's first card, or with `number` 1 its second."""
        self.draft.enemies[number] = enemy.id, enemy.strength

    def throw(self, face: int) -> None:
        """Enter one of the King's dice. Once all are there, the next one begins a new throw."""
        dice = self.draft.kings_dice
        self.draft.kings_dice = [*dice, face] if len(dice) < self.kings_dice else [face]

    def toggle_power(self, seat: str, card: Card, words: str) -> None:
        """Use a card, with what was paid or what its die shows. The same again takes it back."""
        powers = self.draft[seat].powers
        if powers.pop(card.id, None) != words:
            powers[card.id] = words

    # What comes of it

    def fight(self) -> BattleProgress:
        """Play the winter. If the draft only adds to a real winter, a copy of that game is played on."""
        set_out, real = self._as_set_out(), self.real
        if real is None:
            return set_out
        cards = zip(real.draft.enemies, self.draft.enemies, strict=True)
        if self.state.position == real.position and all(old in (None, new) for old, new in cards):
            played = _play_on(real.match, real.draft, self.draft)
            if {*_inputs_of(self.draft)} == {*_inputs_of(real.draft), *played.used}:
                played.draws = set_out.draws
                return played
        set_out.unanswered = [one for one in set_out.unanswered if _identity(one) not in real.never_asked]
        return set_out

    def _as_set_out(self) -> BattleProgress:
        """Play the draft's winter from its start."""
        state, reinforcements = in_winter(self.state), self.real.reinforcements if self.real else {}

        def winter() -> Flow[None]:
            yield from run(state, prepare_battles)
            for seat, (by_draft, in_the_game) in reinforcements.items():
                player = state.position.players[seat]
                if player.reinforcements == by_draft:
                    send(state, player, in_the_game - by_draft, rules.CORRECTION)
            yield from run(state, fight_battles)

        return BattleProgress(state, winter(), self.draft)


def _latest_winter(match: Match) -> tuple[Position, list[Entry], Match] | None:
    """The position as it began, its entries up to the battles, and the game as far as that winter got."""
    starts = [(played, header.position) for played, header in match.phase_starts()]
    winters = [(played, one) for played, one in starts if one.phase is Phase.WINTER and not one.over]
    if not winters:
        return None
    played, start = winters[-1]
    end = next((later for later, _position in starts if later > played), None)
    plain = (entry.plain for entry in match.entries[played:end])
    entries = [*takewhile(lambda entry: not isinstance(entry, GoTo | EndEarly | Abandon), plain)]
    # A concession gives up the winter too.
    while entries and match.at(played + len(entries)).state.position.conceded_by:
        entries.pop()
    game = match.at(played + len(entries))
    if battles := since_the_battles(game.state.events):
        entries = entries[: game.entry_of(len(game.state.events) - len(battles)) - played]
    return start, entries, game


def _play_on(match: Match, entered: Draft, draft: Draft) -> BattleProgress:
    """Finish a game's winter on a copy, with answers from `draft`. `entered` is what the game has had."""
    game = match.copy()

    def is_over() -> bool:
        return any(isinstance(event, Disbanded) for event in since_the_battles(game.state.events))

    def the_rest() -> Flow[None]:
        while game.question and not is_over():
            game.play((yield game.question))

    return BattleProgress(game.state, the_rest(), draft, revealed=sum(map(bool, entered.enemies)))


def _enter(draft: Draft, entry: Entry) -> None:
    match entry:
        case Reinforce():
            draft.kings_dice = list(entry.dice.own)
        case Reveal(kind, strength):
            draft.enemies[draft.enemies.index(None)] = kind, strength
        case Deploy():
            draft[entry.seat].played_token = entry.token
        case Use():
            draft[entry.seat].powers[entry.card] = entry.words


def _inputs_of(draft: Draft) -> list[Entry]:
    """The draft's enemy cards, dice, soldier tokens and powers as entries: the reverse of `_enter`."""
    inputs: list[Entry] = [Reveal(*card) for card in draft.enemies if card]
    if draft.kings_dice:
        inputs.append(Reinforce(Dice.of(draft.kings_dice)))
    for seat, player in draft.players.items():
        inputs += [Use(seat, card, words) for card, words in player.powers.items()]
        if player.played_token is not None:
            inputs.append(Deploy(seat, player.played_token))
    return inputs


def _with_its_price(question: Question[Any], entry: Entry) -> Entry:
    """Add what is paid for strength, which neither the screen nor light tracking says."""
    if isinstance(question, WhichOption) and isinstance(entry, Use):
        for option in question.options():
            if option.strength and option.card.id == entry.card:
                return replace(entry, words=option.words)
    return entry


def _scenario_tokens(state: State) -> Piece | None:
    """The heap of tokens on the scenario's card, which is the piece with that card's first label."""
    scenario = state.setup.scenario
    pieces = state.position.pieces_of(scenario) if scenario else []
    return next((one for one in pieces if one.label and one.label == one.card.labels[0]), None)


def _identity(question: Question[Any]) -> object:
    """What a question has in common with the same one in another copy of the game."""
    return question.rule.id, *(player.seat for player in question.players)
