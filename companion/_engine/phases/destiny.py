"""The destiny card of each year."""

from collections.abc import Iterable, Sequence

from companion._engine.model import rules
from companion._engine.model.box import Box
from companion._engine.model.cards import Power
from companion._engine.model.entries import DrawDestiny
from companion._engine.model.messages import Message
from companion._engine.model.refusals import IllegalMove, illegal, quoted
from companion._engine.model.state import State
from companion._engine.play.chance import Draw
from companion._engine.play.questions import Flow, Question, ask
from companion._i18n import N_


class WhichDestiny(Question[DrawDestiny]):
    kinds = (DrawDestiny,)

    def wording(self) -> Message:
        return Message("Draw this year's destiny card")

    def chance(self) -> Draw[DrawDestiny]:
        deck, drawn = self.state.box.destiny, self.state.position.drawn
        return Draw({DrawDestiny(word): card.copies - drawn.count(card) for word, card in deck.items()})

    def candidates(self) -> Iterable[DrawDestiny]:
        return map(DrawDestiny, self.state.box.destiny)

    def objection(self, entry: DrawDestiny) -> IllegalMove | None:
        if refusal := self.fatal_objection(entry):
            return refusal
        card = self.state.box.destiny[entry.card]
        return drawn_too_often(card, (*self.state.position.drawn, card))

    def fatal_objection(self, entry: DrawDestiny) -> IllegalMove | None:
        return no_such_card(self.state.box, entry.card)


def no_such_card(box: Box, word: str) -> IllegalMove | None:
    if word not in box.destiny:
        return illegal("This game has no destiny card {word}.", rules.DESTINY, word=quoted(word))
    return None


def drawn_too_often(card: Power, drawn: Sequence[Power]) -> IllegalMove | None:
    if drawn.count(card) > card.copies:
        return illegal("{card} has been drawn, and is out of the deck.", rules.DESTINY, card=card)
    return None


def in_force(drawn: Sequence[Power]) -> Power | None:
    """The card that holds after these were drawn: the last, or the one that it repeats."""
    return next((card for card in reversed(drawn) if not card.repeats_last_year), None)


def draw_destiny(state: State) -> Flow[None]:
    """Draw until a card is in force. One that repeats last year's has none to repeat in year I."""
    position = state.position
    while position.destiny is None and state.plays_with(rules.DESTINY):
        entry = yield from ask(WhichDestiny(state, rules.DESTINY, ()))
        card = state.box.destiny[entry.card]
        position.drawn += (card,)
        position.destiny = in_force(position.drawn)
        for shown in dict.fromkeys(filter(None, (card, position.destiny))):
            state.note(shown, None, N_("Destiny, {rule}: {text}"))
