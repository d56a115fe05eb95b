"""Trains the rival's network, or tunes the sparring partner. The same arguments give the same weights."""

from collections import deque

import numpy as np

from tools.rival import simulator, sparring
from tools.rival.learning import UNITS, Positions
from tools.rival.tables import HEADS, PLOTS

_KNOWN = np.zeros((5, 4099, 3))


def simulate(learner, seed, games):
    """Each game is each seat's own weights, which seats spar, a sheet and the most gifts a season."""
    width, seats = simulator.WIDTH, sum(len(spars) for _own, spars, *_rest in games)
    scratch = np.zeros(width, np.int16), np.ones(width, np.float32), np.zeros(UNITS, np.float32)
    network, first = (*learner.tables(), *scratch), 0
    notes = np.zeros((seats, HEADS, width), np.int16), np.ones((seats, HEADS, width), np.float32)
    notes += (np.zeros((seats, HEADS + 1), np.float32),)
    _KNOWN[:] = -1
    for n, (own, spars, sheet, gifts) in enumerate(games):
        these = tuple(one[first : first + len(spars)] for one in notes)
        simulator.play(seed + n, network, own, np.array(spars, np.int64), sheet, gifts, these, _KNOWN)
        first += len(spars)
    parts, amounts, scores = notes
    heads = np.tile(np.arange(HEADS), seats)
    starts, gains = np.arange(seats * HEADS + 1) * width, np.diff(scores).ravel()
    return Positions(starts, parts.ravel(), amounts.ravel(), heads, gains, heads == HEADS - 1), scores[:, -1]


def _exploring(random):
    """Half of the players like some rows more than those deserve, and so find out what lies at their end."""
    players = 4 if random.random() < 0.7 else int(random.integers(2, 6))
    likings = random.normal(0, 0.6, (players, 5)) * (random.random((players, 1)) < 0.4)
    sheet = int(random.integers(len(PLOTS))) * (random.random() < 0.25)
    return likings, [0] * players, sheet, int(random.random() < 0.08)


def against_the_sparring_partner(learner, weights, games, seed=10**9):
    """The network's share of the wins, its mean score and the opponents'."""
    spars = [[seat != game % 4 for seat in range(4)] for game in range(games)]
    tables = [(np.outer(one, weights), one, 0, 0) for one in spars]
    scores, spars = simulate(learner, seed, tables)[1].reshape(-1, 4), np.array(spars)
    best = scores == scores.max(axis=1, keepdims=True)
    return (
        (best / best.sum(axis=1, keepdims=True))[~spars].mean(),
        scores[~spars].mean(),
        scores[spars].mean(),
    )


class Training:
    def __init__(self, learner, random):
        self.learner, self.random, self.seed = learner, random, 0
        self.recent = deque(maxlen=24)
        self.played = []
        """The engine's games, with their targets."""

    def round(self, rate, games=100, steps=24):
        learner, random = self.learner, self.random
        positions, scores = simulate(learner, self.seed, [_exploring(random) for _game in range(games)])
        self.seed += games
        self.recent.append((positions, learner.targets(positions)))
        decay = np.where(np.arange(len(learner.weights[0])) < learner.simulated, 2e-5, 2e-3).astype(
            np.float32
        )
        for _step in range(steps):
            batches = [
                (*one, random.integers(len(one[1]), size=2400 // len(self.recent))) for one in self.recent
            ]
            batches += [
                (*one, random.integers(len(one[1]), size=800 // len(self.played))) for one in self.played
            ]
            learner.step(batches, rate, decay)
        return scores.mean()


def tune_the_sparring_partner(learner, random, rounds):
    """An evolution strategy: two opposite changes sit with two unchanged players, and the margin decides."""
    weights = np.array(sparring.FIRST_GUESS)
    spread = np.maximum(0.25 * weights, 0.06) * np.where(np.arange(len(weights)) == sparring.HOARD, 0.3, 1)
    for n in range(rounds):
        changes = random.normal(0, 1, (200, len(weights))) * spread
        games = [
            (np.roll([weights + one, weights, weights - one, weights], k, 0), [1] * 4, 0, 0)
            for k, one in enumerate(changes)
        ]
        scores = simulate(learner, n * len(games), games)[1].reshape(-1, 4)
        margins = np.array([one[k % 4] - one[(k + 2) % 4] for k, one in enumerate(scores)])
        weights = weights + 0.5 * (1 - 0.85 * n / rounds) * margins @ changes / len(changes)
        weights[sparring.MISSING] = np.clip(weights[sparring.MISSING], 0.1, 0.9)
        yield weights, scores[:, :].mean()
