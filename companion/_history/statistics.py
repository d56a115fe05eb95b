"""Statistics over stored games, which are always given latest first.

A figure counts only the games that have its facts, and says how many that is.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from companion._history.digest import NOBODY, Digest, PlayerResult
from companion._i18n import N_

BASE_GAME = "base-game"


@dataclass(frozen=True)
class Career:
    """One person's totals."""

    person: str
    name: str
    seat: str
    """The name and the seat are those of their latest game."""
    games: int
    wins: int
    """A shared victory counts for each winner."""
    average: float | None
    """This and `best` are None if none of their games has their score."""
    best: int | None
    best_game: str


@dataclass(frozen=True)
class HeadToHead:
    """How often one person finished ahead of an opponent, level with them, and behind."""

    opponent: PlayerResult
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True)
class CardWins:
    """How those who chose one card have fared."""

    card: str
    wins: int
    played: int
    """Two players who open alike in one game count twice."""
    games: int


@dataclass(frozen=True)
class PracticeRecord:
    """How one person has fared against each character and level."""

    games: int
    wins: int
    met: Counter[tuple[str, str]]
    """By character and level, the games in which that rival played."""
    beaten: Counter[tuple[str, str]]
    """Of those, the games that the player finished ahead of it."""


class Feat(Enum):
    """A kind of record. The value is its label."""

    HIGHEST_SCORE = N_("Highest score")
    WIDEST_MARGIN = N_("Widest winning margin")
    LOWEST_WIN = N_("Lowest winning score")
    HIGHEST_LOSS = N_("Highest score that lost")
    MOST_BUILDINGS = N_("Most buildings")
    LONGEST_STREAK = N_("Most wins in a row")
    QUICKEST_GAME = N_("Quickest game")
    LONGEST_GAME = N_("Longest game")


@dataclass(frozen=True)
class GroupRecord:
    """The group's best or most extreme result of one kind."""

    feat: Feat
    value: int
    """Points, buildings, wins or seconds."""
    holder: PlayerResult
    game: Digest
    among: int
    """How many games could have set it."""


def games_with(
    games: Iterable[Digest], people: Iterable[str] = (), modules: Iterable[str] = ()
) -> list[Digest]:
    """The games that had all of these people, and all of these modules or scenarios."""
    games = list(games)
    for person in people:
        games = [game for game in games if game.result_of(person)]
    for module in modules:
        games = [game for game in games if module in modules_of(game)]
    return games


def modules_of(game: Digest) -> list[str]:
    """Its modules and its scenario, or else BASE_GAME."""
    return [*game.modules, *filter(None, [game.scenario])] or [BASE_GAME]


def latest_results(games: Iterable[Digest]) -> list[PlayerResult]:
    """Each person's latest result. Whoever has played most comes first."""
    latest: dict[str, PlayerResult] = {}
    played: Counter[str] = Counter()
    for game in games:
        for result in game.named:
            latest.setdefault(result.person, result)
            played[result.person] += 1
    return [latest[person] for person, _games in played.most_common()]


def practice_record(games: Iterable[Digest], person: str) -> PracticeRecord:
    """Only whole games count, and no what-if. One that was played without a name counts for everyone."""
    played = wins = 0
    met, beaten = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for game in games:
        own = next((one for one in game.results if not one.rival and one.person in (person, NOBODY)), None)
        if own and game.counts and not (game.what_if or game.joined or game.cut_short):
            played, wins = played + 1, wins + (own.rank == 1)
            met.update({(rival.character, rival.rival) for rival in game.rivals})
            beaten.update({(rival.character, rival.rival) for rival in game.rivals if own.rank < rival.rank})
    return PracticeRecord(played, wins, met, beaten)


class Statistics:
    """The figures over some games. Any that are unfinished or abandoned are left out."""

    def __init__(self, games: Iterable[Digest]) -> None:
        self._games = [_without_leavers(game) for game in games if game.counts]

    def careers(self) -> list[Career]:
        """Most wins first, and among equals whoever needed fewer games."""
        played: defaultdict[str, list[tuple[PlayerResult, str]]] = defaultdict(list)
        for game in self._games:
            for result in game.named:
                played[result.person].append((result, game.id))
        found = []
        for person, results in played.items():
            last, wins = results[0][0], sum(result.rank == 1 for result, _game in results)
            scores = {game: result.vp for result, game in reversed(results) if result.vp is not None}
            best_game = max(scores, key=scores.__getitem__, default="")
            average = sum(scores.values()) / len(scores) if scores else None
            best = scores.get(best_game)
            found.append(Career(person, last.name, last.seat, len(results), wins, average, best, best_game))
        return sorted(found, key=lambda one: (-one.wins, one.games, -(one.average or 0), one.person))

    def head_to_head(self, person: str) -> list[HeadToHead]:
        """Against each opponent. It compares ranks, so tie-breaks count, and so does second against third."""
        opponents: dict[str, PlayerResult] = {}
        ahead, level, behind = Counter[str](), Counter[str](), Counter[str]()
        for game in self._games:
            if (own := game.result_of(person)) is None:
                continue
            for other in game.named:
                # Without the scores, nobody knows which of two losers was ahead.
                unknown = own.rank == other.rank > 1 and len(game.scores) < len(game.results)
                if other is not own and not unknown:
                    opponents.setdefault(other.person, other)
                    counts = ahead if own.rank < other.rank else behind if own.rank > other.rank else level
                    counts[other.person] += 1
        found = [HeadToHead(other, ahead[key], level[key], behind[key]) for key, other in opponents.items()]
        return sorted(found, key=lambda one: (-one.games, one.opponent.person))

    def wins_by_card(
        self, card_of: Callable[[PlayerResult], str], person: str | None = None
    ) -> tuple[list[CardWins], int]:
        """The wins with each card that `card_of` names, most played first, and how many games had one."""
        choices: defaultdict[str, list[tuple[str, bool]]] = defaultdict(list)
        for game in self._games:
            for result in game.results:
                if (card := card_of(result)) and person in (None, result.person) and not result.rival:
                    choices[card].append((game.id, result.rank == 1))
        found = [
            CardWins(card, sum(won for _game, won in plays), len(plays), len(dict(plays)))
            for card, plays in choices.items()
        ]
        games = len({game for plays in choices.values() for game, _won in plays})
        return sorted(found, key=lambda one: (-one.played, -one.wins, one.card)), games

    def favourite_advisors(self, person: str) -> tuple[list[tuple[int, int]], int]:
        """Ranks with their visits, most visited first, and in how many games the court was entered."""
        known = [own.visits for game in self._games if (own := game.result_of(person)) and own.visits]
        totals = [sum(visits) for visits in zip(*known, strict=True)]
        visited = [(rank, n) for rank, n in enumerate(totals, 1) if n]
        return sorted(visited, key=lambda pair: (-pair[1], -pair[0])), len(known)

    def records(self) -> list[GroupRecord]:
        """One for each feat that anyone has achieved. On a tie it stays with whoever set it first."""
        tries: defaultdict[Feat, list[tuple[int, PlayerResult, Digest]]] = defaultdict(list)
        streaks: Counter[str] = Counter()
        for game in reversed(self._games):
            for result in game.named:
                streaks[result.person] = streaks[result.person] + 1 if result.rank == 1 else 0
            for feat, value, holder in _feats(game, streaks):
                tries[feat].append((value, holder, game))
        found = []
        for feat in Feat:
            if attempts := tries[feat]:
                best = min if feat in (Feat.LOWEST_WIN, Feat.QUICKEST_GAME) else max
                value, holder, game = best(attempts, key=lambda attempt: attempt[0])
                found.append(GroupRecord(feat, value, holder, game, len(attempts)))
        return found


def _without_leavers(game: Digest) -> Digest:
    """Drop the players who left while others played on. Whoever gave up stays, because that is a loss."""
    if not game.results[-1].retired:
        return game
    return game._replace(results=[one for one in game.results if one.conceded or not one.retired])


def _feats(game: Digest, streaks: Counter[str]) -> Iterator[tuple[Feat, int, PlayerResult]]:
    """Each record that this game tries for, with its value and its holder."""
    players, winners = [result for result in game.results if not result.rival], game.winners
    if not players:
        return
    first, scores = players[0], game.scores
    unbeaten = max(winners, key=lambda winner: streaks[winner.person])
    if streaks[unbeaten.person]:
        yield Feat.LONGEST_STREAK, streaks[unbeaten.person], unbeaten
    # Whoever gave up may have been ahead, so such a game has no margin and no losing score.
    scored = [result for result in players if result.seat in scores and not result.conceded]
    if not scored:
        return
    # A log can name a winner who did not have the most points.
    scored.sort(key=lambda result: -scores[result.seat])
    yield Feat.HIGHEST_SCORE, scores[scored[0].seat], scored[0]
    if losers := [result for result in scored if result not in winners]:
        yield Feat.HIGHEST_LOSS, scores[losers[0].seat], losers[0]
    if first in winners and len(winners) < len(game.results) == len(scores) and not game.conceded:
        margin = scores[first.seat] - max(vp for seat, vp in scores.items() if seat != first.seat)
        yield Feat.WIDEST_MARGIN, max(0, margin), first
    builder = max(players, key=lambda result: result.buildings or 0)
    if builder.buildings:
        yield Feat.MOST_BUILDINGS, builder.buildings, builder
    if game.seconds:
        yield Feat.LONGEST_GAME, round(game.seconds), first
    # A game that was cut short would hold these two records for ever.
    if not game.cut_short:
        if first in winners and first.vp is not None:
            yield Feat.LOWEST_WIN, first.vp, first
        # So would one against rivals, who never stop to think.
        if game.seconds and not (game.skipped or game.rivals):
            yield Feat.QUICKEST_GAME, round(game.seconds), first
