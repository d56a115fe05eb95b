"""Figures about played games: the finale of one game, and the statistics over all of them."""

from companion._history.archive import read_archive
from companion._history.bg_stats import bg_stats_link, play_file
from companion._history.digest import Digest, Result, digest_of
from companion._history.evening import Luck, Winter, audiences, luck, winters
from companion._history.names import colour_name, is_unnamed, person_of
from companion._history.picture import size_of, trimmed
from companion._history.points import SEASONS, ChartPoint, Source, by_source, provinces_known, race
from companion._history.rematch import knows_the_deal, rematch_of
from companion._history.renaming import BadName, Renaming, plan, seats_in_deleted
from companion._history.spreadsheet import results_csv
from companion._history.statistics import (
    CardWins,
    Career,
    Feat,
    HeadToHead,
    PracticeRecord,
    Record,
    careers,
    chosen,
    favourite_advisors,
    head_to_head,
    modules_of,
    people,
    practice_record,
    records,
    tallies,
)
from companion._history.wording import (
    day,
    duration,
    governor_name,
    module_name,
    place,
    result_text,
    scores_in_words,
    set_up,
    signed,
    tie_breaks,
    when,
)
