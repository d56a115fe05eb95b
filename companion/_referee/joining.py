"""Joining a game under way: the header that a draft gives, and what speaks against its position."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion._engine.model import rules
from companion._engine.model.cards import Card
from companion._engine.model.effects import Moment
from companion._engine.model.header import Header
from companion._engine.model.position import ALL_SOLDIER_TOKENS, Phase, Player, roman
from companion._engine.model.state import State
from companion._engine.phases.destiny import drawn_too_often
from companion._engine.play.moments import happen
from companion._engine.play.pieces import PieceQuestion, piece_questions, tiles_due
from companion._engine.play.questions import advance
from companion._i18n import _, ngettext
from companion._record import against_gaps
from companion._referee.draft import Draft


@dataclass(frozen=True)
class Problem:
    """Something that speaks against a position."""

    message: str
    field: str = ""
    """The part of the form that it is about: a header's key, or the `field` of a `PieceQuestion`."""
    seat: str | None = None
    may_stand: bool = True
    """True if play could not have led to it. False if the position contradicts itself."""


class JoinedStart:
    """A draft, taken as the position in which its phase begins. `set_up` says who plays and with what."""

    def __init__(self, set_up: Header, draft: Draft) -> None:
        self.draft, base = draft, State(set_up.setup, set_up.position)
        at_that_date = replace(
            draft,
            favoured=draft.favoured if draft.phase.has_favour else None,
            destiny=draft.destiny if draft.phase.cards_drawn else "",
            past_destiny=draft.past_destiny if draft.year > 1 else [],
            tiles=draft.tiles if base.follows_tiles else None,
        )
        self.state = at_that_date.applied_to(base)
        position = self.state.position
        if not self.patrons:
            for player in position.players.values():
                player.patron = None
        self.piece_questions = piece_questions(self.state)
        for question in self.piece_questions:
            position.lay(*question.pieces(self.answer(question)))
        self.header = set_up.joined_at(position)

    @property
    def patrons(self) -> tuple[Card, ...]:
        """The scenario's groups, if by this phase each player has favoured one."""
        scenario = self.state.setup.scenario
        return scenario.patrons if scenario and self.draft.phase.cards_drawn else ()

    @property
    def spent_tokens_due(self) -> int:
        """How many soldier tokens each player has played by this year."""
        return self.draft.year - 1

    def answer(self, question: PieceQuestion) -> list[int]:
        """What was entered, or else the default. A change of date or players may have made it too long."""
        given = self._answers(question).get(question.field, question.default)
        return [kind for kind in given if 0 <= kind < len(question.kinds)][-question.most :]

    def give_answer(self, question: PieceQuestion, answer: list[int]) -> None:
        self._answers(question)[question.field] = answer

    def _answers(self, question: PieceQuestion) -> dict[str, list[int]]:
        return self.draft[question.seat].pieces if question.seat else self.draft.pieces

    def problems(self) -> list[Problem]:
        """Those that cannot stand come first."""
        found = [*_about_the_envoy(self.state), *_about_destiny(self.state), *_about_tiles(self.state)]
        for player in self.state.position.players.values():
            found += self._about_player(player)
        for question in self.piece_questions:
            if question.due and len(self.answer(question)) < question.most:
                words = _(
                    "{card} is not complete. {question}", card=question.card.name, question=question.question
                )
                found.append(Problem(words, question.field, question.seat))
        return sorted(found, key=lambda problem: problem.may_stand)

    def _about_player(self, player: Player) -> Iterator[Problem]:
        if refusal := against_gaps(player):
            yield Problem(refusal.reason, "owns", player.seat, may_stand=False)
        if self.patrons and not player.patron:
            yield Problem(
                _("{name} has favoured no group this year.", name=player.name), "patron", player.seat
            )
        due = len(ALL_SOLDIER_TOKENS) - self.spent_tokens_due
        if self.state.plays_with(rules.SOLDIER_TOKENS) and len(player.soldier_tokens) != due:
            message = _(
                "In year {year}, {name} should have {n} soldier tokens left, not {given}.",
                year=roman(self.draft.year),
                name=player.name,
                n=due,
                given=len(player.soldier_tokens),
            )
            yield Problem(message, "soldier-tokens", player.seat)


def _about_the_envoy(state: State) -> Iterator[Problem]:
    position = state.position
    if position.envoy and (position.year, position.phase) <= (1, Phase.ENVOY):
        # A governor may give him at set-up.
        after_set_up = state.trial(envoy=None)
        advance(happen(after_set_up, Moment.SET_UP), None)
        if position.envoy != after_set_up.position.envoy:
            message = _("Nobody has the envoy before the first summer is over and the King has sent him.")
            yield Problem(message, "envoy")


def _about_destiny(state: State) -> Iterator[Problem]:
    position, card = state.position, state.position.destiny
    for drawn in position.drawn:
        if refusal := drawn_too_often(drawn, position.drawn):
            yield Problem(refusal.reason, "destiny", may_stand=False)
    if card is None and position.phase.cards_drawn and state.plays_with(rules.DESTINY):
        yield Problem(_("This year's destiny card is missing. It was drawn in phase 1."), "destiny")
    if card and card.repeats_last_year:
        yield Problem(_("{card} repeats last year's card, which is missing.", card=card.name), "destiny")
    # One that had nothing to repeat was followed by another in the same year.
    years = sum(not one.repeats_last_year for one in position.drawn)
    if years > (position.year if card else position.year - 1):
        yield Problem(_("There are more destiny cards than years played."), "destiny")


def _about_tiles(state: State) -> Iterator[Problem]:
    position = state.position
    due = tiles_due(state.setup, position.year, position.phase)
    if state.follows_tiles and len(position.tiles) != due:
        message = ngettext(
            "By now {n} tile should lie on the court, not {given}.",
            "By now {n} tiles should lie on the court, not {given}.",
            due,
            given=len(position.tiles),
        )
        yield Problem(message, "tiles")
