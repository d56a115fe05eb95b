"""Random legal games. `python -m tests.support.random_play N` plays N and lists the idle effects."""

import random
import sys
from collections import Counter
from dataclasses import replace

from companion import Game
from companion._content import BOX
from companion._content.scenarios import GROUPS
from companion._engine.model import rules
from companion._engine.model.effects import Has, SharedScript, Trait
from companion._engine.model.entries import Pass
from companion._engine.model.position import Phase
from companion._engine.model.state import State
from companion._engine.model.stock import COUNTS
from companion._engine.phases import province
from companion._engine.phases.rolling import WhichReroll, WhichRoll
from companion._engine.phases.visits import WhichVisits
from companion._engine.play import moments
from companion._referee.odds import Forecast
from tests.support.helpers import NAMES, record

LONGEST_GAME = 2500


def random_header(rng):
    players = rng.randint(2, 5)
    seats, scenario = list(NAMES)[:players], rng.choice([None, None, *BOX.scenarios.values()])
    excluded = scenario.excludes if scenario else ()
    modules = [module for module in rules.MODULES if rng.random() < 0.7 and module not in excluded]
    options = [option for option, module in BOX.options.items() if module in modules and rng.random() < 0.3]
    if rules.SUDDEN_DEATH in options and rules.SLOW_DEATH in options:
        options.remove(rules.SLOW_DEATH)
    lines = [f"edition: {rng.randint(1, 3)}", "modules: " + " ".join(module.id for module in modules)]
    lines += [
        f"scenario: {scenario.id if scenario else ''}",
        "options: " + " ".join(one.id for one in options),
    ]
    if rules.STRIPS in modules:
        letters = "ABCDEFG" if rules.EXTRA_ROWS in modules else "BCDEF"
        lines += [f"{seat} strips: {' '.join(rng.sample(letters, rng.randint(0, 2)))}" for seat in seats]
    if rules.GOVERNORS in modules:
        deck = [card.id for card in BOX.governors.values() if card.fewest_players <= players]
        for seat, governor in zip(seats, rng.sample(deck, players), strict=True):
            lines += [f"{seat} governor: {governor}", f"{seat} bid: {rng.randint(0, 2)}"]
    if rng.random() < 0.3:
        card = rng.choice([card for card in BOX.correctable() if "strength" not in card.amounts])
        lines.append(
            f"card {card.key}: {rng.choice(list(card.amounts)).replace('_', '-')} {rng.randint(0, 4)}"
        )
    return record(";".join(lines), players)


def random_line(played, rng):
    """An answer, now and then to the question that is accepted on the side, or a correction."""
    question = played._match.question
    if rng.random() < 0.05:
        # Mostly gifts, so that random players get as far as the dear buildings.
        player = rng.choice(list(question.state.position.players.values()))
        count = rng.choice(COUNTS)
        if player.stock[count] > 0 and rng.random() < 0.3:
            return f"{player.seat} adjust {count} -{player.stock[count]}"
        return f"{player.seat} adjust " + ", ".join(
            f"{one} +{rng.randint(1, 3)}" for one in rng.sample(COUNTS, 3)
        )
    if question.alternative and (others := list(question.alternative.answers())) and rng.random() < 0.3:
        return str(rng.choice(others))
    return random_answer(played, rng)


def random_answer(played, rng):
    question = played._match.question
    if isinstance(question, WhichRoll):
        question = replace(question, players=(rng.choice(question.players),))
    if isinstance(question, WhichReroll):
        decision = rng.choice([*question.decisions() * 4, None])
        return str(decision.chance().sample(rng) if decision else Pass(question.player.seat))
    if chance := question.chance():
        return str(chance.sample(rng))
    if isinstance(question, WhichVisits):
        lines = list(replace(question, players=(rng.choice(question.players),)).candidates())
        return str(next(filter(question.admits, rng.sample(lines, len(lines)))))
    options = played.options()
    # Players who pass less get further, and reach more of the cards.
    return rng.choice(options[:-1] if options[-1].endswith(" pass") and rng.random() < 0.6 else options)


def check_counts(played):
    events = played._match.state.events
    for seat, player in played.summary()["players"].items():
        own = [event.change for event in events if event.seat == seat]
        for count in COUNTS:
            assert player[count] == sum(change[count] for change in own)
            assert player[count] >= 0 or count == "vp"


def play_out(seed):
    rng = random.Random(seed)
    played = Game.from_record(random_header(rng))
    while played._match.question:
        assert len(played._match.entries) < LONGEST_GAME, f"seed {seed} does not end"
        played.play(random_line(played, rng))
    check_counts(played)
    return played


def _watch(fired):
    """Counts a timed effect when it runs or is offered, and any other when its condition holds."""

    def note(card, effect):
        fired[type(card).__name__, card.id, card.effects.index(effect)] += 1

    def run(scene, effect, original=moments.run_effect):
        note(scene.card, effect)
        return original(scene, effect)

    def options(card, effect, original=moments._options):
        note(card, effect)
        return original(card, effect)

    def holding(table, player, key, original=State._holding):
        found = original(table, player, key)
        for card, effect in found:
            note(card, effect)
        return found

    def pull_down(player, building, original=province.pull_down):
        first_in_line = max(player.buildings, key=lambda one: one.column)
        for effect in first_in_line.effects if first_in_line is not building else ():
            if isinstance(effect, Has):
                note(first_in_line, effect)
        original(player, building)

    moments.run_effect, moments._options, State._holding, province.pull_down = (
        run,
        options,
        holding,
        pull_down,
    )
    for card in _all_cards():
        for effect in card.effects:
            if isinstance(effect, SharedScript):

                def script(scene, effect=effect, card=card, original=effect.run):
                    note(card, effect)
                    return original(scene)

                object.__setattr__(effect, "run", script)


def _all_cards():
    decks = (BOX.buildings, BOX.governors, BOX.destiny, BOX.tiles, BOX.scenarios)
    return [*(card for deck in decks for card in deck.values()), *GROUPS]


def _take_the_odds(match):
    """Of each winter with two cards to choose from, which only the odds know of."""
    for played, header in match.phase_starts():
        position = header.position
        two_cards = position.destiny and position.destiny.has(Trait.STRONGER_OF_TWO_ENEMIES)
        if two_cards and position.phase is Phase.WINTER and not position.over:
            assert sum(Forecast.of(match.at(played)).chances("red")) == 1


def main(games, first=0):
    fired, paid = Counter(), set()
    _watch(fired)
    for seed in range(first, first + games):
        try:
            match = play_out(seed)._match
            _take_the_odds(match)
        except Exception:
            print(f"seed {seed} fails")
            raise
        paid |= {event.rule for event in match.state.events if event.seat}
    effects = [(type(card).__name__, card.id, n) for card in _all_cards() for n in range(len(card.effects))]
    print(
        f"{games} games ended. Of {len(effects)} effects, never fired:",
        [one for one in effects if not fired[one]],
    )
    print("Tiles that never paid:", [tile.rank for tile in BOX.tiles.values() if tile not in paid])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
