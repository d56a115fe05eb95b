"""Setting up a new game, without a screen.

Start at `lineup.py`, which turns the players (`seating.py`) and what they take from the box (`choices.py`)
into a record's header. `deal.py` deals, drafts and auctions strips and governors.
"""

from companion._setup.choices import BoxChoices, random_mix
from companion._setup.deal import Chore, Deal, DealTurn, Share
from companion._setup.dealing import Dealing
from companion._setup.lineup import Lineup
from companion._setup.practice import PracticeLineup
from companion._setup.rematch import knows_the_deal, rematch_of
from companion._setup.seating import CHARACTER_NAMES, Chair, problem_with_names
