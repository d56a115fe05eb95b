"""Plays games for training, and notes every position that the network is asked about."""

import pickle
from array import array
from dataclasses import dataclass
from pathlib import Path
from random import Random

from companion._engine import Phase, PhaseBegan, State, rules
from companion._engine.model.effects import Moment
from companion._engine.model.position import SEASONS
from companion._rival import features
from companion._rival.holding import held, soldiers_in
from companion._rival.levels import Level
from companion._rival.network import LARGEST_ARMY, Network, levy
from companion._rival.outlook import BEGINS, BUILT, outlook_of
from tools.rival.games import new_game, play_out

_KINDS = ["mixed", "modules"]
_VALUED = (Phase.AID, Phase.SPRING, Phase.REWARD, Phase.ENVOY, Phase.RECRUITING)


@dataclass(frozen=True, eq=False)
class Explorer:
    """It likes some rows more than they deserve, and so finds out what lies at their end."""

    level: Level
    liking: dict[str, float]

    @property
    def spite(self):
        return self.level.spite

    def appraiser(self, outlook):
        value, more = self.level.appraiser(outlook), sum(self.liking[one.row] for one in outlook.standing)
        more *= outlook.view.year < 5
        return lambda holding: value(holding) + more


def stages(match):
    """Each position of a finished game that is valued, with its stage."""
    setup, events = match.state.setup, match.state.events
    starts = [header.position for _played, header in match.phase_starts()]
    began = [n for n, event in enumerate(events) if isinstance(event, PhaseBegan)]
    for n, position in enumerate(starts[:-1]):
        if position.phase in _VALUED:
            yield State(setup, position), BEGINS[position.phase]
        if position.phase in SEASONS:
            built, done = starts[n + 1].copy(), set()
            for event in reversed(events[began[n] : began[n + 1]]):
                if event.rule is rules.BUILDING:
                    done.add(event.seat)
                elif event.seat and event.seat not in done and not _pays_for_building(event.rule):
                    built.players[event.seat].stock -= event.change
            yield State(setup, built), BUILT[position.phase]


def _pays_for_building(rule):
    return any(effect.hook is Moment.BUILT for effect in getattr(rule, "effects", ()))


class Samples:
    """A row for each position, a player's rows one after another."""

    def __init__(self):
        self.names = {}
        self.inputs, self.amounts, self.sizes = array("H"), array("f"), array("H")
        self.facts = array("f")
        """For each row: its head, the VP that came before the next, and 1 if none."""

    def add(self, match, mind):
        positions = list(stages(match))
        for seat, player in match.state.position.players.items():
            scores = [state.position.players[seat].stock.vp for state, _stage in positions] + [
                player.stock.vp
            ]
            for n, (state, stage) in enumerate(positions):
                outlook = outlook_of(mind, state, seat, stage)
                holding = held(state.position.players[seat].stock.floored())
                self._note(outlook, holding)
                self.facts.extend(
                    (features.head_of(outlook.view), scores[n + 1] - scores[n], n == len(positions) - 1)
                )

    def _note(self, outlook, holding):
        before = len(self.inputs)
        now, most = (
            outlook.odds(min(LARGEST_ARMY, soldiers_in(holding))),
            outlook.odds(levy(outlook, holding)),
        )
        for part in (
            *features.of_the_view(outlook.view),
            *features.of_the_province(outlook),
            features.of_the_lead(now.lead, outlook.view.opponents.best_lead),
            features.of_the_levy(most.lead),
            zip(features.ODDS + features.ODDS_AT_MOST, now[:3] + most[:3], strict=True),
            features.of_the_goods(holding),
        ):
            for name, amount in part:
                self.inputs.append(self.names.setdefault(name, len(self.names)))
                self.amounts.append(amount)
        self.sizes.append(len(self.inputs) - before)


def play(weights, first, games, spite, curiosity, out):
    network = Network(Path(weights))
    level, samples, scores = Level(1.0, spite, lambda: network), Samples(), {}
    for seed in range(first, first + games):
        source, kind = Random(seed), _KINDS[seed % len(_KINDS)]
        players = 4 if source.random() < (0.3 if kind == "mixed" else 0.8) else source.randint(2, 5)
        match, minds = new_game(source, kind, players), {}
        for seat in match.state.position.players:
            liking = {row: source.gauss(0, curiosity) for row in "ABCDEFG"}
            minds[seat] = Explorer(level, liking) if source.random() < 0.5 else level
        samples.add(play_out(match, minds, source), level)
        for seat, player in match.state.position.players.items():
            scores.setdefault(kind, []).extend([player.stock.vp] * (players == 4 and minds[seat] is level))
    rows = (samples.inputs, samples.amounts, samples.sizes, samples.facts)
    Path(out).write_bytes(pickle.dumps((list(samples.names), *(one.tobytes() for one in rows))))
    return {kind: round(sum(some) / max(1, len(some)), 1) for kind, some in sorted(scores.items())}
