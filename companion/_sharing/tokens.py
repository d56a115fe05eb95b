"""Soldier tokens that lie face down. They are no part of the game, its log or its file until all are in."""

from typing import Any

from companion._engine.entries import Deploy
from companion._engine.questions import Question


class FaceDown:
    def __init__(self) -> None:
        self._question: Question[Any] | None = None
        self._tokens: dict[str, Deploy] = {}

    def on(self, question: Question[Any] | None) -> dict[str, Deploy]:
        """By seat. Once the game has left the question, by an undo for instance, they are taken back."""
        if question is not self._question:
            self._question, self._tokens = question, {}
        return self._tokens

    def lay(self, question: Question[Any], token: Deploy) -> list[Deploy]:
        """Gives them all, to be revealed together, if this one is the last."""
        if refusal := question.objection(token):
            raise refusal
        tokens = self.on(question)
        tokens[token.seat] = token
        if len(tokens) < len(question.players):
            return []
        self._tokens = {}
        return [tokens[player.seat] for player in question.players]
