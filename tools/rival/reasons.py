"""Checks the reasons that hints and the review give, by reading their English and trying it on the engine.

It shares no code with them: where they follow the rival's choices, it tries every choice.
"""

import re
from collections import Counter
from random import Random

from companion._engine import (
    GOODS,
    NOTHING,
    SEATS,
    Build,
    Deploy,
    Pass,
    Phase,
    Place,
    Stock,
    WhichAdvisor,
    WhichBuilding,
    WhichReroll,
    cost_for,
    events,
    rules,
)
from companion._referee import BattleOdds, BattlePlan
from companion._rival import reasons_for
from companion._rival.review import question_for
from tools.rival.games import new_game, play_out

_COUNTS = {"token": "tokens", "soldier": "soldiers", "VP": "vp"}
_AIDS = {"a +2 token": rules.TOKENS.name, "the envoy": rules.ENVOY.name}
_MOST_LINES = 3000


def amounts(words):
    found = re.findall(
        r"(?<![\w+])([+-]?\d+) (gold|wood|stone|token|soldier|VP)", words.replace("a +2 token", "")
    )
    return sum((Stock(**{_COUNTS.get(count, count): int(n)}) for n, count in found), NOTHING)


def _aids(words):
    return [_AIDS.get(one, one.removeprefix("the ")) for one in re.split(", | and ", words) if one]


def _said(sentences, pattern):
    return next(filter(None, (re.fullmatch(pattern, one) for one in sentences)), None)


def _ways(match, question, seat, visits, buildings):
    """The answers that keep to what was said. The others pass where they can."""
    if question.chance():
        return [next(question.answers())]
    own = question.by_seat().get(seat) if seat in (one.seat for one in question.players) else None
    if own is None or isinstance(own, WhichReroll):
        return [Pass(question.player.seat)] if question.optional else [next(question.answers())]
    if isinstance(own, WhichAdvisor):
        if not visits:
            return [Pass(seat)]
        return [one for one in own.legal() if (one.rank, [aid.name for aid in own.aids(one)]) == visits[0]]
    if isinstance(own, WhichBuilding):
        named = ((one, match.state.box.building(one.building).name) for one in own.legal())
        return [one for one, name in named if (name, one.envoy) in buildings[:1]] or [Pass(seat)]
    return [*own.answers()]


def endings(match, seat, first, visits, buildings):
    """The seat's events of this phase, for each way to play on with these visits and buildings."""
    after = match.state.events[first:]
    ended = next((n for n, one in enumerate(after) if isinstance(one, events.PhaseBegan)), None)
    own = [one for one in after[:ended] if one.seat == seat]
    question, name = match.question, type(match.question).__name__
    if ended is not None or not question or match.state.position.phase % 2 or match.state.position.phase == 8:
        yield own
        return
    has_built = any(
        one.rule is rules.BUILDING and one.seat == seat for one in match.state.events_of_the_phase()
    )
    if has_built or name in ("WhichRoll", "WhichVisits", "WhichTile"):
        yield own
        if name not in ("WhichBuilding", "WhichOption"):
            return
    for entry in _ways(match, question, seat, visits, buildings):
        later = match.copy()
        later.play(entry, ask_order=False)
        mine = getattr(entry, "seat", None) == seat
        placed, built = mine and isinstance(entry, Place), mine and isinstance(entry, Build)
        yield from endings(later, seat, first, visits[placed:], buildings[built:])


def untruths(match, question, answer, said):
    """Those of the sentences `said` about an answer that the engine does not bear out, and any omission."""
    seat, first = question.player.seat, len(match.state.events)
    dice = _said(said, r"The (?:other )?dice can go to: (.*)\.")
    visits = [
        (int(rank), _aids(aids))
        for rank, aids in re.findall(r"\((\d+)\)(?: with ([^;]*))?", dice[1] if dice else "")
    ]
    paid = _said(said, r"(?:This|If the others allow, this) season it pays for: (.*)\.")
    names = re.split(", | and ", paid[1]) if paid else []
    buildings = [(one.removesuffix(" with the envoy"), one.endswith(" with the envoy")) for one in names]
    after = match.copy()
    after.play(answer, ask_order=False)
    fewest = None
    for number, own in enumerate(endings(after, seat, first, visits, buildings)):
        wrong = [*_against(match, question, answer, said, own, visits, buildings)]
        fewest = wrong if fewest is None or len(wrong) < len(fewest) else fewest
        if not fewest or number > _MOST_LINES:
            break
    return ["The dice cannot go there."] if fewest is None else fewest


def _against(match, question, answer, said, own, visits, buildings):
    """What is wrong or missing, if the seat's season has these events."""
    player, placing = question.player, isinstance(answer, Place)
    placed = [one for one in own if isinstance(one, events.Placed)]
    built = [one for one in own if isinstance(one, events.Built)]
    if len(placed) != len(visits) + placing:
        yield "The other dice were not all named."
    if [(one.building.name, one.envoy) for one in built][len(built) - len(buildings) :] != buildings:
        yield "Those buildings cannot be built."
    if placing:
        takes = _said(said, r"It takes (.*)\.")
        if _aids(takes[1] if takes else "") != [aid.name for aid in question.aids(answer)]:
            yield "What the placement takes is left out."
    deal = _said(said, r"It brings (.*?)(?: for (.*))?\.") or _said(said, r"It costs ()(\d.*)\.")
    change = amounts(deal[1]) - amounts(deal[2] or "") if deal else NOTHING
    source = placed[0].advisor if placing else None
    actual = [one.change for one in own if one.rule is source or not placing][: 1 if placing else None]
    if deal and change not in actual:
        yield deal[0]
    if not deal and placing and not source.pay and any(actual):
        yield "The advisor's reward is left out."
    before_building = next((n for n, one in enumerate(own) if one.rule is rules.BUILDING), None)
    total = _said(said, r"The season in all: (.*)\.")
    if total and amounts(total[1]) != sum((one.change for one in own[:before_building]), NOTHING):
        yield total[0]
    end = match.state.trial()
    ender = end.position.players[player.seat]
    ender.stock = sum((one.change for one in own), player.stock)
    lost = [one.building for one in own if isinstance(one, events.Destroyed)]
    ender.buildings = tuple(
        one for one in (*player.buildings, *(each.building for each in built)) if one not in lost
    )
    if left := _said(said, r"It leaves (.*?)(?:, which is (.*) short of the (.*)|, enough for the (.*))?\."):
        aims = [one for one in ender.next_buildings() if one.name in left.groups()]
        lacking = [ender.lacks(cost_for(end, ender, one)) for one in aims]
        holds = amounts(left[1]) == Stock(*(ender.stock[good] for good in GOODS))
        aims_right = not (left[3] or left[4]) or amounts(left[2] or "") in lacking
        if not (holds and aims_right):
            yield left[0]
    odds = _said(said, r"The battle is then (\d+)% won and (\d+)% lost\.")
    if odds and _odds(match, answer) not in (None, (int(odds[1]), int(odds[2]))):
        yield odds[0]
    if risk := _said(said, r"The risk of defeat, .* from (\d+)% to (\d+)%\."):
        actual_risk = [_percents(one, player.seat)[1] for one in (match.state, end)]
        if actual_risk != [int(risk[1]), int(risk[2])]:
            yield risk[0]
    for words in said:
        if rival := re.fullmatch(r"It keeps (.*) off the (.*)\.|(.*) may take the (.*) first\.", words):
            name, advisors = filter(None, rival.groups())
            other = next(one for one in match.state.position.players.values() if one.name == name)
            reach = WhichAdvisor(match.state, rules.PLACING, (other,)).ways()
            names = {match.state.advisor(spot).name for spot in reach}
            if not names.issuperset(re.split(", | or ", advisors)):
                yield words


def _odds(match, answer):
    """The odds once the answer is played. None if the battle has followed at once."""
    after = match.copy()
    after.play(answer, ask_order=False)
    fought = any(isinstance(one, events.Revealed) for one in after.state.events[len(match.state.events) :])
    if fought or isinstance(answer, Deploy) or after.state.position.phase < Phase.RECRUITING:
        return None
    return _percents(after.state, answer.seat)


def _percents(state, seat):
    odds = BattleOdds(state)
    chances = odds.chances(seat, BattlePlan(token=max(odds.tokens(seat), default=None)))
    return round(100 * chances.win), round(100 * chances.lose)


def check(match, source, share):
    """For this share of a game's decisions and one random answer to each: the answer, and its untruths."""
    for played, entry in enumerate(match.entries):
        if source.random() < share and (question := question_for(then := match.at(played), entry)):
            answers = [Pass(entry.seat)] if isinstance(question, WhichReroll) else [*question.answers()]
            answer = entry if source.random() < 0.5 and entry in answers else source.choice(answers)
            said = reasons_for(then, question, answer)
            yield f"entry {played + 1}, {answer}", untruths(then, question, answer, said)


def report(games, first_seed, share=0.3):
    """Print each untruth, and how many answers were checked. Two games in three have modules."""
    counts = Counter()
    for seed in range(first_seed, first_seed + games):
        source = Random(seed)
        match = new_game(source, ("base", "modules", "mixed")[seed % 3], source.randint(2, 5))
        for answer, wrong in check(play_out(match, dict.fromkeys(SEATS, "easy"), source), source, share):
            counts[not wrong] += 1
            if wrong:
                print(f"Game {seed}, {answer}: {' '.join(wrong)}")
    print(f"The reasons for {counts[True]} of {counts.total()} answers hold.")
