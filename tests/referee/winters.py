"""Random positions before a battle, and their odds by playing every winter that can follow."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

from companion._content import BOX
from companion._engine import (
    Deploy,
    Dice,
    Fought,
    Outcome,
    Pass,
    Reveal,
    WhichEnemy,
    WhichKingsDie,
    WhichRecruits,
    WhichSoldierToken,
    entries,
)
from tests.support.helpers import NAMES, record, replayed

_DESTINY = ("fierce-enemies", "green-power", "heavy-snow", "pincer-movement", "military-funds", "famine")
_GOVERNORS = ("general", "mercenary", "paladin", "noble", "thief")


def match_of(lines, players=2):
    return replayed(record(lines, players))


def random_position(rng, players=None):
    """As recruiting begins."""
    seats = list(NAMES)[: players or rng.randint(2, 3)]
    year, scenario = (
        rng.randint(1, 5),
        rng.choice(["", "", "goblin-valley", "demanding-capital", "wheel-and-deal"]),
    )
    tokens = scenario in ("", "goblin-valley") and rng.random() < 0.35
    lines = [
        f"edition: {rng.randint(1, 3)}; start: year {year} phase 7; scenario: {scenario}",
        "modules: rows strips governors destiny" + " soldier-tokens" * tokens,
        f"destiny: {rng.choice(_DESTINY)}",
    ]
    if scenario == "demanding-capital":
        lines.append(f"piece 1: demanding-capital, number {rng.randint(0, 14)}, label 1")
    if scenario == "wheel-and-deal":
        lines.append(f"{rng.choice(seats)} patron: military")
    if rng.random() < 0.3:
        lines.append(rng.choice([f"card enemy-{year}-2: strength {year}", "card general: bonus 3"]))
    for seat, governor in zip(seats, rng.sample(_GOVERNORS, len(seats)), strict=True):
        strips = rng.sample("ABDEF", rng.randint(0, 2))
        sheet = BOX.sheet(extra_rows=True, strips="".join(strips))
        owned = [one.id for row in sheet for one in row[: rng.choice([0, 0, 0, 1, 1, 2, 3, 4])]]
        counts = ", ".join(f"{count} {rng.randint(0, 2)}" for count in ("gold", "wood", "stone", "tokens"))
        lines += [
            f"{seat} strips: {' '.join(strips)}; {seat} owns: {' '.join(owned)}; {seat} governor: {governor}",
            f"{seat} has: {counts}, soldiers {rng.choice([0, 0, 1, 2])}",
        ]
        if tokens:
            left = rng.sample([0, 1, 1, 2, 3, 4], 7 - year)
            lines.append(f"{seat} soldier-tokens: {' '.join(map(str, left))}")
    return match_of(";".join(lines), len(seats))


def battle_of(match, seat):
    return next((one for one in match.state.events if isinstance(one, Fought) and one.seat == seat), None)


def by_brute_force(match, seat, plan):
    """The chances to win, draw and lose."""
    outcomes = Counter()
    for chance, played in winters(match, seat, plan):
        outcomes[battle_of(played, seat).outcome] += chance
    assert outcomes.total() == 1
    return outcomes[Outcome.VICTORY], outcomes[Outcome.DRAW], outcomes[Outcome.DEFEAT]


def winters(match, seat, plan):
    """Each way on to the battle, with its chance."""
    if battle_of(match, seat):
        yield Fraction(1), match
        return
    ways = _ways_on(match, seat, plan)
    for entry, n in ways.items():
        onward = match.at(len(match.entries))
        onward.play(entry)
        for chance, played in winters(onward, seat, plan):
            yield chance * n / ways.total(), played


def _ways_on(match, seat, plan):
    question, position = match.question, match.state.position
    answers = list(question.answers())
    if isinstance(question, WhichKingsDie):
        return Counter(
            entries.Reinforce(Dice.of(dice)) for dice in product(range(1, 7), repeat=question.number)
        )
    if isinstance(question, WhichEnemy):
        return Counter(Reveal(card.id, card.strength) for card in _cards(match)) or Counter(answers)
    if position.players[seat] not in question.players:
        return Counter(answers[-1:])
    if isinstance(question, WhichSoldierToken):
        tokens = position.players[seat].soldier_tokens if plan.token is None else [plan.token]
        return Counter(Deploy(seat, token) for token in tokens if Deploy(seat, token) in answers)
    if isinstance(question, WhichRecruits):
        kept = {"alchemists-guild": "gold", "ramparts": "stone"}
        goods = [kept[card.id] for card in plan.boosts]
        fitting = [
            one
            for one in answers[:-1]
            if question.gain(one).soldiers == plan.recruits
            and all(one.goods[good] < question.player.stock[good] for good in goods)
        ]
        return Counter(fitting[:1] if plan.recruits else [Pass(seat)])
    if question.optional:
        paid = [one for one in answers[:-1] if one.card in {card.id for card in plan.boosts}]
        return Counter(paid[:1] or [Pass(seat)])
    return Counter(answers)


def _cards(match):
    """From a shuffled pile: the attacker, any rival that Pincer Movement adds, and the valley's card."""
    position = match.state.position
    pincer = position.destiny and position.destiny.id == "pincer-movement"
    for first, second, valley in permutations(match.state.box.enemies_of(position.year), 3):
        attacker = second if pincer and second.strength > first.strength else first
        if not position.enemies:
            yield attacker
        elif attacker is position.enemies[0]:
            yield valley
