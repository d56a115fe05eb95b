"""What a file of old plays would bring, and the matching of its names to known players."""

from collections import Counter
from difflib import SequenceMatcher

from companion._engine import person_of
from companion._i18n import _
from companion._storage.exchange import report
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.plan import Fate, Inventory, Plan, players_of, strangers
from companion._storage.games import Games
from companion._storage.stored import Stored

_UNCHANGED = Fate.KNOWN, Fate.STAYS_DELETED


class Preview:
    """An import that waits for the user. Give its `incoming` and `names` to `import_games`."""

    def __init__(self, games: Games, incoming: Incoming, known: Counter[str]) -> None:
        """`known` has the players here, each with their number of games."""
        self.incoming, self._known = incoming, known
        self._plan = plan = Plan(Inventory(games, incoming), incoming, {})
        self.found = report.found(plan)
        plays = players_of(
            copy
            for copy, arrival in zip(plan.copies, plan.arrivals, strict=True)
            if arrival.fate is Fate.ADDED
        )
        self.strangers = {name: plays[name] for name in strangers(plays, known)}
        """The names that are new here, each with its number of plays."""

    @property
    def names(self) -> dict[str, str]:
        """For a name in the file, the one to store."""
        return self._plan.names

    @property
    def new(self) -> list[Stored]:
        """The games that would be added or changed."""
        return [one.game for one in self._plan.arrivals if one.fate not in _UNCHANGED]

    @property
    def here_already(self) -> list[Stored]:
        return self._plan.games(*_UNCHANGED)

    @property
    def remarks(self) -> list[str]:
        advice = _("If that is wrong, cancel, and save the file as UTF-8.")
        encoding = report.about_the_encoding(self.incoming, advice)
        return [*encoding, *self.incoming.remarks, *report.about_the_games(self._plan)]

    def candidates(self, name: str) -> list[str]:
        """Who the file's `name` may be, the likeliest first: anyone who never sat at a table with them."""
        games, known, names = self._plan.copies, self._known, self.names
        company = players_of(game for game in games if name in game.names.values())
        taken = {person_of(other if other == name else names.get(other, other)) for other in company}
        unmatched = Counter({one: n for one, n in players_of(games).items() if names.get(one, one) == one})
        others = {person_of(one): one for one in (*unmatched, *known)}

        def likelihood(other: str) -> tuple[bool, bool, int]:
            alike = SequenceMatcher(None, person_of(name), person_of(other)).ratio() >= 0.5
            return alike, other in known, known[other] + unmatched[other]

        return sorted((one for key, one in others.items() if key not in taken), key=likelihood, reverse=True)

    def match(self, name: str, player: str) -> None:
        """The file's `name` is to be stored as `player`, and so is any name that was matched to it."""
        names = {old: player if new == name else new for old, new in self.names.items()}
        self._plan = Plan(self._plan.before, self.incoming, names | {name: player})
