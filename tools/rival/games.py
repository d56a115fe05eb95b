"""Sets up random games, and lets rivals play them."""

from random import Random

from companion._content import BOX
from companion._engine import SEATS, Match, rules
from companion._record import read_record
from companion._rival import suggest


def new_game(source: Random, kind: str, players: int = 4) -> Match:
    """Set up a game: "base", "modules" for all six, or "mixed" for any edition, modules and numbers."""
    seats, modules = SEATS[:players], list(rules.MODULES) if kind == "modules" else []
    lines = [
        "kingsburg record 1",
        *(f"{seat}: {seat.title()}" for seat in seats),
        f"order: {' '.join(seats)}",
    ]
    if kind == "mixed":
        scenario = source.choice([None] * 6 + list(BOX.scenarios.values()))
        excluded = scenario.excludes if scenario else ()
        modules = [one for one in rules.MODULES if source.random() < 0.6 and one not in excluded]
        options = [
            one.id for one, module in BOX.options.items() if module in modules and source.random() < 0.2
        ]
        lines += [f"edition: {source.randint(1, 3)}", f"scenario: {scenario.id if scenario else ''}"]
        lines.append("options: " + " ".join(one for one in options if one != rules.SLOW_DEATH.id))
        for building in source.sample(list(BOX.buildings.values()), source.choice([0, 0, 6])):
            count, printed = source.choice(list(building.amounts.items()))
            lines.append(f"card {building.key}: {count} {max(0, printed + source.choice([-2, -1, 1, 2]))}")
    lines.append("modules: " + " ".join(module.id for module in modules))
    if rules.STRIPS in modules:
        letters = sorted(BOX.strips_on_offer(extra_rows=rules.EXTRA_ROWS in modules))
        lines += [
            f"{seat} strips: {' '.join(source.sample(letters, source.randint(1, 2)))}" for seat in seats
        ]
    if rules.GOVERNORS in modules:
        deck = [card.id for card in BOX.governors.values() if card.fewest_players <= players]
        lines += [
            f"{seat} governor: {card}" for seat, card in zip(seats, source.sample(deck, players), strict=True)
        ]
    return read_record("\n".join(lines), BOX)


def play_out(match: Match, strategies: dict[str, object], source: Random) -> Match:
    """Play the match to its end, with a level or a strategy for each seat."""
    while question := match.question:
        seat = question.player.seat if question.players else None
        match.play(suggest(match, seat, strategies.get(seat, "easy"), source))
    return match
