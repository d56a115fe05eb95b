"""Checks the review: does it find planted blunders, and are its losses and win chances true?"""

from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from companion._engine import SEATS, YEARS, Build, Pass, Phase, Place, Recruit
from companion._record import read_entry
from companion._referee import BattleOdds
from companion._rival import WEIGHED_AT, review_game
from companion._rival.win_chances import expected_scores, win_chances
from tools.rival.games import new_game, play_out


def _good_roll(match, best):
    """Whether the player still has their whole roll, and it totals 10 or more."""
    player = match.question.player
    return isinstance(best, Place) and player.dice == player.rolled and player.dice.total >= 10


def _last_building(match, best):
    position = match.state.position
    last = (position.year, position.phase) == (YEARS, Phase.AUTUMN)
    return last and isinstance(best, Build) and match.state.box.building(best.building).vp >= 2


def _needed_soldier(match, best):
    """Whether the player recruits, and would otherwise lose one battle in three."""
    if not isinstance(best, Recruit):
        return False
    return 3 * BattleOdds(match.state).chances(best.seat).lose >= 1


BLUNDERS = {
    "a good roll passed": _good_roll,
    "no last building": _last_building,
    "no soldier": _needed_soldier,
}


def with_a_blunder(kind, source, played=None, level="normal"):
    """A game in which someone passes at a moment of that kind, with the entry's number and the seat."""
    played = played or play_out(new_game(source, "base"), dict.fromkeys(SEATS, level), source)
    moments = [
        n
        for n, entry in enumerate(played.entries)
        if isinstance(entry, Place | Build | Recruit) and BLUNDERS[kind](played.at(n), entry)
    ]
    if not moments:
        return None
    match = played.at(n := source.choice(moments))
    match.play(Pass(seat := played.entries[n].seat))
    return play_out(match, dict.fromkeys(SEATS, level), source), n + 1, seat


def blunders_found(games):
    """By kind: how many were among that player's two worst moments, and how many were planted."""
    found = {kind: [] for kind in BLUNDERS}
    for seed, played in enumerate(games):
        for kind in BLUNDERS:
            if planted := with_a_blunder(kind, Random(seed), played):
                match, entry, seat = planted
                found[kind].append(
                    entry in [one.entry for one in review_game(match).mistakes if one.seat == seat][:2]
                )
    return {kind: f"{sum(some)} of {len(some)}" for kind, some in found.items()}


def rolled_out(match, decision, times, source):
    """What the better line gains over the played one when both are played out, and the error of that."""
    gains = []
    for seed in [source.random() for _time in range(times)]:
        scores = []
        for line in (decision.better, decision.played):
            fork = match.at(decision.entry - 1)
            fork.play(read_entry(line))
            play_out(fork, dict.fromkeys(SEATS, "normal"), Random(seed))
            scores.append(fork.state.position.players[decision.seat].stock.vp)
        gains.append(scores[0] - scores[1])
    return fmean(gains), stdev(gains) / times**0.5


def forecasts(match):
    """Each win chance that the review shows, and whether it came true."""
    setup = match.state.setup
    end = win_chances(setup, match.state.position, expected_scores(setup, match.state.position))
    for _played, header in match.phase_starts():
        if header.position.phase in WEIGHED_AT and not header.position.over:
            chances = win_chances(setup, header.position, expected_scores(setup, header.position))
            yield from ((chance, end[seat]) for seat, chance in chances.items())


def calibration(games):
    """For each tenth: the mean chance that was shown, how often it came true, and how many there were."""
    tenths = defaultdict(list)
    for match in games:
        for chance, won in forecasts(match):
            tenths[min(9, int(10 * chance))].append((chance, won))
    return [
        (*(round(100 * fmean(one), 1) for one in zip(*tenths[n], strict=True)), len(tenths[n]))
        for n in sorted(tenths)
    ]


def losses(games, years, each, times):
    """By year, mistakes of 1 VP or more: the loss as shown, as played out, and the error of that."""
    found = {year: [] for year in years}
    for seed, match in enumerate(games):
        source, by_year = Random(seed), defaultdict(list)
        for one in review_game(match).mistakes:
            if one.loss >= 1 and " reroll " not in one.played + one.better:
                by_year[match.at(one.entry - 1).state.position.year].append(one)
        for year in years:
            for one in source.sample(by_year[year], min(each, len(by_year[year]))):
                found[year].append((one.loss, *rolled_out(match, one, times, source)))
    return found


def agreement(rows):
    """Sum up in one line how the losses that were shown agree with those played out."""
    shown, played_out, _errors = zip(*rows, strict=True)
    gaps = [one - other for one, other in zip(shown, played_out, strict=True)]
    return (
        f"{len(rows)} moves: {fmean(shown):.1f} VP shown, {fmean(played_out):.1f} played out"
        f" ± {stdev(gaps) / len(gaps) ** 0.5:.1f}; one differs by {fmean(one**2 for one in gaps) ** 0.5:.1f},"
        f" and its play-outs err by {fmean(error**2 for *_both, error in rows) ** 0.5:.1f}"
    )
