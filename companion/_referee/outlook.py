"""What the table shows of the near future: strengths, the King's next favour, and the score as it stands.

Each answer assumes that nobody gains or spends anything more, and comes from running the engine on a copy.
"""

from enum import Enum, auto
from typing import NamedTuple

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Enemy
from companion._engine.model.events import Favoured, Peeked, PhaseBegan
from companion._engine.model.position import YEARS, Phase
from companion._engine.model.state import State
from companion._engine.phases.king import kings_aid, kings_envoy, kings_reward
from companion._engine.phases.scoring import score_the_end
from companion._engine.phases.winter import enemy_strength, strength_so_far
from companion._engine.play.questions import advance
from companion._engine.play.steps import run
from companion._engine.tracking.light import HowMany
from companion._referee.aftermath import in_winter
from companion._referee.odds import BattleOdds

_FAVOURS = {Phase.AID: kings_aid, Phase.REWARD: kings_reward, Phase.ENVOY: kings_envoy}


class Gift(Enum):
    """What the King gives in one of his three phases."""

    WHITE_DIE = auto()
    GOOD = auto()
    POINTS = auto()
    ENVOY = auto()
    UNDECIDED = auto()
    """A tie in buildings, between players whose goods the app does not know."""


class Favour(NamedTuple):
    """The King's next gift, and who would get it."""

    phase: Phase
    gift: Gift
    seats: tuple[str, ...]


class Span(NamedTuple):
    least: int
    most: int


class ScoreNow(NamedTuple):
    """A player's score if the game ended now."""

    vp: int
    open_ended: bool
    """Whether goods that the app does not know would add to it."""


def enemy_range(state: State, seen: Enemy | None = None) -> Span:
    """The weakest and strongest attack that may come, given the cards in force, revealed or `seen`."""
    strengths = [
        enemy_strength(attack.state, player)
        for attack in BattleOdds(state, seen).attacks
        for player in attack.state.position.in_turn_order()
    ]
    return Span(min(strengths), max(strengths))


def strength_ranges(state: State) -> dict[str, Span]:
    """Each player's strength. It is a range, since some cards count only against some enemies."""
    coming, found = BattleOdds(state).attacks, {}
    for player in state.position.in_turn_order():
        strengths = [strength_so_far(attack.state, player) for attack in coming]
        found[player.seat] = Span(min(strengths), max(strengths))
    return found


def next_favour(match: Match) -> Favour | None:
    """The King's next aid, reward or envoy. None once the last has been given."""
    position, question = match.state.position, match.question
    aid_is_given = question is not None and question.rule is rules.AID
    earliest = Phase.SPRING if aid_is_given else position.phase
    phase = next((one for one in _FAVOURS if one >= earliest), None)
    if phase:
        trial = match.state.trial(phase=phase)
    elif position.year < YEARS:
        phase, trial = Phase.AID, match.state.next_year()
    else:
        return None
    if tie := advance(run(trial, _FAVOURS[phase]), None):
        gift = Gift.UNDECIDED if isinstance(tie, HowMany) else Gift.GOOD
        return Favour(phase, gift, tuple(player.seat for player in tie.players))
    if phase is Phase.REWARD:
        return Favour(phase, Gift.POINTS, tuple(one.seat for one in trial.events if one.seat and one.change))
    if phase is Phase.ENVOY:
        return Favour(phase, Gift.ENVOY, (trial.position.envoy,) if trial.position.envoy else ())
    if favoured := tuple(one.seat for one in trial.events if isinstance(one, Favoured) and one.seat):
        return Favour(phase, Gift.WHITE_DIE, favoured)
    return Favour(phase, Gift.GOOD, tuple(one.seat for one in trial.events if one.seat))


def scores_now(state: State) -> dict[str, ScoreNow]:
    """Each player's score if the game ended now."""

    def scored(trial: State) -> dict[str, int]:
        trial.position.phase, trial.position.over = state.position.phase, True
        score_the_end(trial)
        return {player.seat: player.stock.vp for player in trial.position.in_turn_order()}

    known = scored(state.trial())
    with_plenty = known if state.position.all_goods_known else scored(in_winter(state))
    return {seat: ScoreNow(vp, with_plenty[seat] != vp) for seat, vp in known.items()}


def may_have_peeked(match: Match, seat: str) -> bool:
    """Whether the player has peeked, or could have at a court that the app did not follow."""
    position, start = match.state.position, match.header.position
    unseen = not position.follows_court or (start.year == position.year and start.phase > Phase.SPRING)
    return has_peeked(match, seat) or (unseen and not position.enemies)


def has_peeked(match: Match, seat: str) -> bool:
    """Whether the player has seen this year's enemy card, and it is still face down."""
    position = match.state.position
    if position.enemies:
        return False
    for event in reversed(match.state.events):
        if isinstance(event, Peeked) and event.seat == seat:
            return True
        if isinstance(event, PhaseBegan) and (event.year != position.year or event.phase is Phase.AID):
            break
    return False
