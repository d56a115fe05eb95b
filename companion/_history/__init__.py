"""Figures about played games: the finale of one game, and the statistics over all of them.

Start reading at `digest.py`. A `Digest` is all that the history knows of a stored game, and `read_archive`
gives one for each. `Statistics` counts over digests. The finale needs more, and reads a replayed game's
events in `points.py` and `finale.py`. The review has an index of its own, in `review/`.
"""

from companion._history.archive import read_archive
from companion._history.bg_stats import bg_stats_file, bg_stats_link
from companion._history.digest import Digest, PlayerResult, digest_of
from companion._history.finale import DiceLuck, WinterFought, advisor_visits, dice_luck, winters_fought
from companion._history.points import (
    SEASONS,
    ChartPoint,
    PointSource,
    points_by_source,
    provinces_known,
    score_race,
)
from companion._history.renaming import BadName, Renaming, plan_renaming
from companion._history.spreadsheet import results_csv
from companion._history.statistics import (
    CardWins,
    Career,
    Feat,
    GroupRecord,
    HeadToHead,
    PracticeRecord,
    Statistics,
    games_with,
    latest_results,
    practice_record,
)
from companion._history.wording import (
    day_and_duration,
    duration_in_words,
    governor_name,
    module_names,
    result_in_words,
    scores_in_words,
    set_up_in_words,
    standing_in_words,
    tie_breaks,
)
