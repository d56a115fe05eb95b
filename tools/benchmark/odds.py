"""The time for one table of odds: every player, every soldier that they can buy, and the stakes on show."""

from statistics import median
from time import perf_counter

from companion._content import BOX
from companion._engine.match import Match
from companion._engine.model.position import SEATS
from companion._record import read_record
from companion._referee import Forecast

_BUILDINGS = "statue chapel church inn market farms guard-tower blacksmith barracks palisade barricade"
_MODULES = "modules: rows destiny\ndestiny: pincer-movement\nscenario: goblin-valley"
_ACADEMY = " makeshift-defenses recruiting-office training-camp military-academy"


def _position(players: int, year: int, lines: str, more_buildings: str) -> Match:
    header = ["kingsburg record 1", *(f"{seat}: {seat}" for seat in SEATS[:players]), lines]
    header.append(f"start: year {year} phase 7")
    for seat in SEATS[:players]:
        header += [f"{seat} owns: {_BUILDINGS}{more_buildings}", f"{seat} has: gold 4, wood 2, stone 2"]
    return read_record("\n".join(header), BOX)


def _milliseconds(match: Match) -> float:
    start = perf_counter()
    forecast = Forecast.of(match)
    for seat in match.state.position.order:
        forecast.by_recruits(seat)
    forecast.stakes(match.state.position.order[0])
    return (perf_counter() - start) * 1000


def measure(runs: int = 50) -> list[tuple[str, str, str]]:
    cases = {
        "Table of odds: four players, base game": _position(4, 5, "", ""),
        "Table of odds: five players, 20 pairs of enemies, own dice": _position(5, 5, _MODULES, _ACADEMY),
    }
    return [
        (name, f"{median(_milliseconds(match) for _run in range(runs)):.1f} ms", "under 20 ms")
        for name, match in cases.items()
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
