"""Runs the engine on a copy, for placements, battles, odds, joining a game and the final score."""

from companion._referee.aftermath import Aftermath
from companion._referee.board import TRACK, Disc, decks
from companion._referee.calculator import BattleCalculator, BattleProgress, battle_cards, scenario_tokens
from companion._referee.can_i import (
    SOMEONE,
    AdvisorAnswer,
    AskedDice,
    DiceCheck,
    Placing,
    why_not_now,
    works_once_a_season,
)
from companion._referee.causes import entries_behind, rules_behind
from companion._referee.draft import Draft
from companion._referee.final_score import (
    EARLY_END,
    Amendment,
    Fact,
    Tally,
    Topic,
    building_count,
    last_points,
    names_all_buildings,
    scoring_draft_of,
)
from companion._referee.forecast import (
    Forecast,
    Stake,
    assumptions,
    attackers,
    chances_in_words,
    loss_in_words,
    percent,
)
from companion._referee.joining import JoinedStart, Problem
from companion._referee.odds import (
    NO_PLAN,
    Attack,
    BattleOdds,
    Chances,
    Plan,
    Reinforcements,
    boosts_of,
    chances_with,
    possible_attacks,
    reinforcements_to_come,
)
from companion._referee.outlook import (
    Favour,
    Gift,
    ScoreNow,
    Span,
    enemy_range,
    has_peeked,
    may_have_peeked,
    next_favour,
    scores_now,
    strength_ranges,
)
from companion._referee.winter_report import BattleResult, WinterReport, winter_report_of
