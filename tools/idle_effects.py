"""`python -m tools.idle_effects N` plays N random games and lists the cards' effects that never fired."""

import sys
from collections import Counter

from companion._content import BOX, GROUPS
from companion._engine import Has, Phase, State, Trait
from companion._engine.model.effects import SharedScript
from companion._engine.phases import province
from companion._engine.play import moments
from companion._referee import Forecast
from tests.support.helpers import engine
from tests.support.random_play import play_out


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

    def holding(table, player, key, original=State._in_effect):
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

    moments.run_effect, moments._options, State._in_effect, province.pull_down = (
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
            match = engine(play_out(seed))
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
