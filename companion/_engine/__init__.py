"""The rules of play. It names no card, rolls no die, and imports neither Flet nor TinyDB.

Start reading at `phases/year.py`, and then at `match.py`. From the ground up:

- `model/`: the data. Cards and their effects, the position, entries and events.
- `play/`: questions, steps and chance, and the running of effects.
- `phases/`: the year, as the rulebook tells it.
- `tracking/`: the ways to enter less than every die, and the switching between them.
- `match.py` takes entries (`admission.py`, `corrections.py`) and runs the steps (`cursor.py`).
  `revising.py` replays a game after a change.

The layers that show or keep a game import from this module. Those that work with the rules import from the
folders: the cards and the record, and the referee and the rival, which run parts of a phase on a copy.

A function named `against_...` or `objection` returns the reason to refuse something, or None.
"""

from companion._engine.admission import answerable_questions, objection
from companion._engine.corrections import apply_correction
from companion._engine.match import Match
from companion._engine.model import entries, events, limits, rules
from companion._engine.model.box import (
    BLANK,
    EXPANSION,
    STRIP_COPIES,
    STRIPS_EACH,
    Box,
    Row,
    SetUp,
    against_strip,
)
from companion._engine.model.cards import (
    Advisor,
    Building,
    Card,
    Enemy,
    Penalty,
    Power,
    Reward,
    Scenario,
    Spot,
)
from companion._engine.model.dice import FACES, OWN_DICE, Dice
from companion._engine.model.effects import (
    Bonus,
    DiceFact,
    Discount,
    Effect,
    Has,
    Income,
    Moment,
    Offer,
    PrivateAdvisor,
    Quantity,
    Reach,
    Reroll,
    Timed,
    Trait,
)
from companion._engine.model.entries import (
    ENVOY,
    FAVOUR,
    Abandon,
    Add,
    Adjust,
    Block,
    Build,
    Correction,
    Count,
    Counted,
    Deploy,
    DrawDestiny,
    DrawTile,
    EndEarly,
    Entry,
    GoTo,
    HandOver,
    Holds,
    Move,
    Overrule,
    Pass,
    Place,
    Points,
    Recruit,
    Remove,
    Reorder,
    Retire,
    Reveal,
    Roll,
    SwitchTracking,
    TakeHint,
    Use,
    Visits,
)
from companion._engine.model.events import (
    Destroyed,
    Ended,
    Event,
    Fought,
    OrderSet,
    Outcome,
    PhaseBegan,
)
from companion._engine.model.header import (
    DEFAULT_EDITION,
    FEWEST_PLAYERS,
    FIRST_LINE,
    Corrections,
    Header,
    blank_fields,
    correction_fields,
)
from companion._engine.model.limits import LONGEST_TYPED_NAME
from companion._engine.model.messages import Plural
from companion._engine.model.names import clean_name, colour_name, is_unnamed, person_of, storable, unmarked
from companion._engine.model.position import (
    ALL_SOLDIER_TOKENS,
    SEATS,
    YEARS,
    Phase,
    Piece,
    Player,
    Position,
    Tracking,
    Visit,
    in_sheet_order,
    roman,
)
from companion._engine.model.refusals import IllegalMove, illegal, quoted, rule_behind
from companion._engine.model.rivals import CHARACTERS, LEVELS, Rival, level_name
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import (
    COUNTS,
    GOODS,
    MOST,
    NOTHING,
    Stock,
    amount_in_words,
    change_in_words,
    goods_in_words,
    in_words,
)
from companion._engine.phases.advisors import WhichTile
from companion._engine.phases.destiny import WhichDestiny
from companion._engine.phases.placement import WhichAdvisor, barred_by
from companion._engine.phases.province import (
    WhichBuilding,
    against_building,
    building_to_fall,
    cost_for,
    is_a_payment,
    payments,
)
from companion._engine.phases.recruiting import WhichRecruits, soldier_price
from companion._engine.phases.reinforcements import WhichKingsDie, WhichSoldierToken, playable_tokens
from companion._engine.phases.rolling import RerollChoice, WhichNeutralDice, WhichReroll, WhichRoll
from companion._engine.phases.scoring import Decider, Standing, standings, winners
from companion._engine.phases.winter import WhichEnemy, battle_outcome, enemy_strength, strength_so_far
from companion._engine.play.chance import Draw, Throw
from companion._engine.play.choices import Choice, cannot_pay
from companion._engine.play.options import Forgone, Option, WhichDice, WhichOption
from companion._engine.play.pieces import PieceQuestion, tiles_due
from companion._engine.play.questions import Question
from companion._engine.play.turn_order import WhichOrder
from companion._engine.revising import Occasion, OldEntry, Revision, old_entries, reopened, replay
from companion._engine.rival_turns import people_asked, rival_asked, rivals_behind, rivals_last_moves
from companion._engine.summary import summarise
from companion._engine.tracking.court_draft import CourtDraft
from companion._engine.tracking.light import HowMany, WhatIsHeld
from companion._engine.tracking.unentered_dice import WhichBlocked
from companion._engine.tracking.visits import WhichVisits
