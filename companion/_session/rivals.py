"""How a session's rivals answer: always with the same dice, and anew where an old entry was mended."""

from collections.abc import Callable
from itertools import takewhile
from random import Random

from companion._engine import (
    Correction,
    Deploy,
    Entry,
    Match,
    Move,
    Player,
    RerollChoice,
    Revision,
    Throw,
    WhichReroll,
    WhichSoldierToken,
    rival_asked,
    rivals_behind,
)

Mind = Callable[[Match, str, str, Random], Entry | Throw[Entry]]
"""Given the game, a seat, its level and a source of chance."""


class Rivals:
    def __init__(self, mind: Mind, seed: str) -> None:
        self._mind, self._seed = mind, seed

    def answer(self, match: Match, player: Player) -> Entry | RerollChoice:
        """Only the decision to reroll, if a person rolls this rival's dice."""
        question, position, rival = match.question, match.state.position, player.rival
        assert question and rival
        # Nothing that a person chooses is part of it, so no other move brings other dice.
        occasion = (
            self._seed,
            position.year,
            int(position.phase),
            player.seat,
            question.rule.id,
            len(player.rolls),
        )
        seen = _before_the_tokens(match) if isinstance(question, WhichSoldierToken) else match
        answer = self._mind(
            seen, player.seat, rival.level, Random(f"{occasion} {player.dice} {player.stock}")
        )
        if not isinstance(answer, Throw):
            return answer
        if rival.table_dice and isinstance(question, WhichReroll):
            return reroll_behind(question, answer)
        return answer.sample(Random(str(occasion)))

    def mend(self, revision: Revision) -> Revision:
        """Settles the conflicts that are the rivals'. Moves that hold stay, as they lie on the board."""
        while revision.conflict:
            match, old = revision.match, revision.pending[0]
            asked, due = rival_asked(match.question), old.is_due(match)
            theirs = rivals_behind(match.header, [*match.entries, *(one.entry for one in revision.pending)])
            pending = list(zip(revision.pending, theirs[len(match.entries) :], strict=True))
            by_a_rival = pending[0][1] is not None
            peoples = next((one for one, rival in pending if not rival), None)
            if not (asked or by_a_rival) or (due and not by_a_rival):
                break
            if not due and (later := revision.next_in_turn()):
                revision = revision.bring_forward(later)
            elif by_a_rival and (
                due or old.occasion.has_passed(match) or not peoples or peoples.is_due(match)
            ):
                revision = revision.drop()
            elif asked and isinstance(answer := self.answer(match, asked), Entry):
                revision = revision.insert(answer)
            else:
                break
        return revision


def reroll_behind(question: WhichReroll, throw: Throw[Entry]) -> RerollChoice:
    def mark(one: Throw[Entry]) -> object:
        return one.handfuls, one.entry([1] * len(one.colours))

    return next(choice for choice in question.decisions() if mark(choice.chance()) == mark(throw))


def _before_the_tokens(match: Match) -> Match:
    """A rival reveals its token last, and has chosen it without seeing the others."""

    def since_the_first(entry: Entry) -> bool:
        return isinstance(entry.plain, Deploy) or (isinstance(entry, Move) and isinstance(entry, Correction))

    recent = list(takewhile(since_the_first, reversed(match.entries)))
    backs = [back for back, entry in enumerate(recent, 1) if isinstance(entry.plain, Deploy)]
    return match.at(len(match.entries) - max(backs)) if backs else match
