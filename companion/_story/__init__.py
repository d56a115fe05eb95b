"""The game in sentences, for the screen and the command line: what was entered, and what came of it."""

from companion._story.entry_words import entry_in_words, option_in_words
from companion._story.event_words import (
    announce,
    battle_sum,
    date_in_game,
    explain,
    outcome_name,
    phase_name,
    result,
    sentence,
    tie_breakers,
    verdict,
    what_decided,
)
