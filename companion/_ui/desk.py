"""What lies over a table on the screen: a pile of sheets, which outlasts a look at the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from companion._engine.cards import Card
from companion._engine.entries import Entry
from companion._engine.events import Event
from companion._engine.rules import Rule
from companion._engine.stock import NOTHING, Stock
from companion._ui.sitting import Sitting
from companion._ui.widgets import Action
from companion._ui.window import Window

PROVINCE, THIS_YEAR = "province", "this-year"
REHEARSAL = "rehearsal"
"""The name among a window's drafts of an earlier table that is being looked at or changed."""


class Sheet:
    pass


class Menu(Sheet):
    pass


class InForce(Sheet):
    pass


@dataclass(eq=False)
class Log(Sheet):
    year: int | None = None


@dataclass(eq=False)
class OfPlayer(Sheet):
    seat: str
    tab: str = PROVINCE
    """Or THIS_YEAR, or the count that is being explained."""
    change: Stock = NOTHING
    """Gathered and entered as one, so that no half-made correction can skip the open question."""


@dataclass(eq=False)
class OfCard(Sheet):
    card: Rule
    seat: str | None = None
    """In whose province it was tapped."""


@dataclass(eq=False)
class CardNumbers(Sheet):
    card: Card
    amounts: dict[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class OfLine(Sheet):
    events: dict[int, Event]
    """By their numbers."""


@dataclass(eq=False)
class Overruling(Sheet):
    entry: Entry
    guessed: bool = False
    """Whether the app made up the details of the entry, which can then be set."""


class Desk:
    """It stays the same object from tap to tap, so memoised rows can be given it."""

    def __init__(self, window: Window, sitting: Sitting) -> None:
        self.window, self.sitting = window, sitting
        self.sheets: list[Sheet] = []
        self.owns_the_game = not (sitting.guest or sitting.rehearsed)
        self.takes_corrections = self.owns_the_game
        self.leads_to_mending = not sitting.guest

    @classmethod
    def of(cls, window: Window, sitting: Sitting) -> "Desk":
        """The table's own. Whoever is back at the table has left any rehearsal."""
        window.drafts.pop(REHEARSAL, None)
        desk: Desk | None = window.drafts.get("table")
        if desk is None or desk.sitting is not sitting:
            desk = window.drafts["table"] = cls(window, sitting)
        return desk

    def open(self, sheet: Sheet) -> None:
        # The second half of a double tap would open it twice.
        if not self.sheets or type(self.sheets[-1]) is not type(sheet):
            self.sheets.append(sheet)
        self.window.guard.arm()
        self.window.redraw()

    def open_line(self, *numbers: int) -> None:
        events = self.sitting.match.table.events
        if max(numbers) < len(events):
            self.open(OfLine({number: events[number] for number in numbers}))

    def close(self, sheet: Sheet | None = None) -> None:
        """That sheet and all above it, or else the whole pile."""
        if sheet is None or sheet in self.sheets:
            del self.sheets[self.sheets.index(sheet) if sheet else 0 :]
        self.window.guard.arm()
        self.window.redraw()

    def sets(self, sheet: Sheet, **fields: object) -> Callable[[], None]:
        return self.window.does(partial(vars(sheet).update, fields))

    def deliberate(self, action: Action) -> Action:
        """For what a sheet brings under the finger: the second half of a double tap must not set it off."""
        return lambda: self.window.guard.admits() and action()

    def read(self, rule: Rule) -> None:
        self.window.go(f"rules/{rule.address}")

    def leave(self, path: str) -> None:
        self.window.drafts.pop(REHEARSAL, None)
        self.window.go(path)
        self.close()

    def enters(self, entry: Entry) -> Action:
        """For a key on a sheet: it plays the entry and clears the view, for the result or the refusal."""

        def enter() -> None:
            self.sitting.play(entry)
            self.close()

        return partial(self.sitting.tap, self.sitting.stamp, enter)
