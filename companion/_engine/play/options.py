"""The two questions that any card can ask: one of several options, and a roll of dice."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion._engine.model.cards import Advisor
from companion._engine.model.dice import FACES, Dice, outcomes
from companion._engine.model.effects import Scene
from companion._engine.model.entries import CardDice, Entry, Use, spelled
from companion._engine.model.messages import Message, Plural, Series, any_of
from companion._engine.model.position import Piece, Player
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.rules import Rule
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.play.chance import WHITE, Throw
from companion._engine.play.choices import cannot_pay
from companion._engine.play.questions import Flow, Question, ask, offer
from companion._i18n import N_

T = TypeVar("T", covariant=True)
_MOST_LISTED = 8


@dataclass(frozen=True)
class Option(Generic[T]):
    """One answer, `red use CARD WORDS`. Its value is what the screen shows: a player, a card or dice."""

    card: Rule
    words: str
    value: T
    price: Stock = NOTHING
    gain: Stock = NOTHING
    strength: int = 0

    @property
    def change(self) -> Stock:
        return self.gain - self.price


Options = Collection[Option[T]] | Callable[[], Iterable[Option[T]]]


@dataclass(frozen=True)
class Forgone:
    """The value of an option that gives up some of the player's dice."""

    dice: int


def deal(card: Rule, price: Stock = NOTHING, gain: Stock = NOTHING) -> Option[None]:
    """The option that a record writes as "gold for wood", or as the gain alone if it is free."""
    return Option(card, " for ".join(filter(None, (spelled(price), spelled(gain)))), None, price, gain)


def an_advisor(card: Rule, advisor: Advisor) -> Option[Advisor]:
    return Option(card, advisor.spot.words, advisor)


@dataclass(eq=False)
class WhichOption(Question[Use]):
    message: str
    """The prompt, with places for `name` and `card`."""
    source: Options[Any]
    """The options. If they depend on counts, which corrections change, a function that gives them."""
    may_pass: bool = False
    by_a_die: bool = False
    """Whether the player's own die picks: then there is an option for each face, in their order."""
    kinds = (Use,)

    @property
    def optional(self) -> bool:
        # A correction can take away the last thing that could be paid.
        return self.may_pass or all(self.player.lacks(option.price) for option in self.options())

    def options(self) -> Iterable[Option[Any]]:
        return self.source() if callable(self.source) else self.source

    def wording(self) -> Message:
        return Message(self.message, name=self.player.name, card=self.rule)

    def entry(self, option: Option[Any]) -> Use:
        return Use(self.player.seat, option.card.id, option.words)

    def chance(self) -> Throw[Use] | None:
        if not self.by_a_die:
            return None
        entries = dict(zip(FACES, self.candidates(), strict=True))
        return Throw(((self.player.seat, 1),), lambda faces: entries[faces[0]])

    def candidates(self) -> Iterable[Use]:
        return map(self.entry, self.options())

    def legal(self) -> Iterable[Use]:
        return (self.entry(option) for option in self.options() if not self.player.lacks(option.price))

    def find(self, entry: Entry | None) -> Option[Any] | None:
        """The option that the entry names, if any. Its words may come in any order on each side of "for"."""
        if not isinstance(entry, Use):
            return None
        wanted = _sides(entry.words)
        same_card = (one for one in self.options() if one.card.id == entry.card)
        return next((one for one in same_card if _sides(one.words) == wanted), None)

    def objection(self, entry: Use) -> IllegalMove | None:
        if option := self.find(entry):
            reason = cannot_pay(self.player, option.price)
            return IllegalMove(reason, option.card) if reason else None
        same = [option for option in self.options() if option.card.id == entry.card]
        if not same:
            cards = dict.fromkeys(option.card for option in self.options())
            return illegal("What is open now: {cards}.", self.rule, cards=any_of(cards))
        words = [option.words or Message("nothing") for option in same[:_MOST_LISTED]]
        if len(same) > _MOST_LISTED:
            words.append("...")
        card = same[0].card
        return illegal(
            "{card} takes exactly one of: {words}.", card, card=card, words=Series(", ".join, tuple(words))
        )

    def fatal_objection(self, entry: Use) -> IllegalMove | None:
        return None if self.find(entry) else self.objection(entry)


def _sides(words: str) -> list[list[str]]:
    return [sorted(side.split()) for side in words.split(" for ")]


def choose(
    scene: Scene, message: str, options: Options[T], *, optional: bool = False, chooser: Player | None = None
) -> Flow[Option[T] | None]:
    """Ask for one of the options. The result is None after a pass."""
    question = WhichOption(scene.state, scene.card, (chooser or scene.player,), message, options, optional)
    return question.find((yield from offer(question)))


def choose_deal(scene: Scene, options: Options[T], *, optional: bool = False) -> Flow[Option[T] | None]:
    """Ask for one of the deals, and carry it out."""
    message = scene.dice_question or N_("{name}: choose ({card})")
    option = yield from choose(scene, message, options, optional=optional or bool(scene.dice_question))
    if option:
        scene.give(option.change)
    return option


def mark(scene: Scene, advisors: Iterable[Advisor]) -> Flow[None]:
    """The player puts a marker of the scene's card on one of these."""
    if not scene.position.follows_court:
        return
    options = [an_advisor(scene.card, advisor) for advisor in advisors]
    if chosen := (yield from choose(scene, N_("{name}: mark an advisor ({card})"), options)):
        scene.position.lay(Piece(scene.card, chosen.value.spot, scene.player.seat))
        scene.state.note(
            scene.card, scene.player, N_("{name} marks the {advisor} ({rule})"), advisor=chosen.value
        )


@dataclass(eq=False)
class WhichDice(Question[CardDice]):
    number: int
    kinds = (CardDice,)

    def wording(self) -> Message:
        return Plural("Roll a die ({card})", "Roll {n} dice ({card})", self.number, card=self.rule)

    def chance(self) -> Throw[CardDice]:
        return Throw(((WHITE, self.number),), lambda faces: CardDice(self.rule.id, Dice(faces)))

    def candidates(self) -> Iterable[CardDice]:
        return (CardDice(self.rule.id, dice) for dice in outcomes(self.number))

    def objection(self, entry: CardDice) -> IllegalMove | None:
        if (entry.card, len(entry.dice)) == (self.rule.id, self.number):
            return None
        return illegal("That is not the roll that is due. {prompt}.", self.rule, prompt=self.wording())


def roll_for(scene: Scene, number: int = 1) -> Flow[tuple[int, ...]]:
    """Have the table roll dice for the scene's card, and return their faces."""
    entry = yield from ask(WhichDice(scene.state, scene.card, (), number))
    scene.state.note(scene.card, None, N_("Rolled for {rule}: {dice}"), dice=entry.dice)
    return entry.dice.own
