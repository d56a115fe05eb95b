"""How the engine says no."""

from companion._engine.rules import RECORD, Rule
from companion._i18n import _


class IllegalMove(ValueError):
    """A line that was refused. Its text gives the reason, the rule and, in a record, the line's number."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule.name
        self.line: int | None = None
        self._rule = rule

    def __str__(self) -> str:
        said = _("{reason} (Rule: {rule})", reason=self.reason, rule=self.rule)
        return said if self.line is None else _("line {n}: {refusal}", n=self.line, refusal=said)


class MalformedLine(IllegalMove):
    """A line that could not be read at all."""

    def __init__(self, reason: str, rule: Rule = RECORD) -> None:
        super().__init__(reason, rule)


def rule_behind(refusal: IllegalMove) -> Rule:
    return refusal._rule


def quoted(text: str) -> str:
    """Someone's own words inside a message, kept short."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}..."'
