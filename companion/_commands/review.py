"""`kingsburg review`: the story of a record's game and each player's habit, or every mistake as JSON."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator

from companion import _story
from companion._commands.console import inert, load_record
from companion._engine import Match, Phase, roman
from companion._history import signed
from companion._history.review import choosing, moves, story, verdict_on
from companion._i18n import _
from companion._record import read_entry
from companion._rival import Mistake, Review, before_mistake, review_game


def run(args: Namespace) -> None:
    match = load_record(args.file)
    found = review_game(match)
    if args.json:
        fields = ("entry", "seat", "played", "better", "loss")
        moments = [{name: getattr(one, name) for name in fields} for one in found.mistakes]
        habits = {seat: {"kind": one.kind, "loss": one.loss} for seat, one in found.habits.items()}
        print(json.dumps({"moments": moments, "habits": habits}))
    else:
        print("\n".join(map(inert, _report(match, found))).strip())


def _report(match: Match, found: Review) -> Iterator[str]:
    yield from filter(None, (verdict_on(match, found), *story.limits(match)))
    if not found.judged:
        yield _("This record has no decision that can be judged.")
    yield from _section(_("Decisive moments"), _moments(match, found))
    yield from _section(_("Chances of winning"), _chances(match, found))
    for seat in choosing.learners(match, found):
        yield from _section(match.state.position.players[seat].name, _lessons(match, found, seat))


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []


def _moments(match: Match, found: Review) -> Iterator[str]:
    for one in choosing.moments(found):
        yield f"{_story.date_in_game(one.before.year, one.season)}: {story.Season(match, one).told()}"
        yield f"  {story.swing_in_words(match, one)}"


def _chances(match: Match, found: Review) -> Iterator[str]:
    position = match.state.position
    for point in found.milestones:
        last = point is found.milestones[-1]
        if point.phase == Phase.AID or last:
            date = _story.date_in_game(point.year, Phase(point.phase))
            if point.phase == Phase.AID:
                date = _("Start of year {year}", year=roman(point.year))
            shares = (
                f"{one.name} {story.percent(match, point, seat)}%"
                for seat, one in position.players.items()
                if seat in point.chances
            )
            yield f"{_('Final standings') if last and position.has_result else date}: {', '.join(shares)}"


def _lessons(match: Match, found: Review, seat: str) -> Iterator[str]:
    if habit := found.habits.get(seat):
        yield f"{moves.habit_name(habit)}. {_(habit.advice.value)}"
        yield from (line for one in habit.examples for line in _mistake(match, one))
    if others := choosing.other_mistakes(found, seat):
        yield _("Other costly moves") if habit else _("Costly moves")
        yield from (line for one in others for line in _mistake(match, one))


def _mistake(match: Match, mistake: Mistake) -> Iterator[str]:
    then, question = before_mistake(match, mistake)
    date = _story.date_in_game(then.state.position.year, then.state.position.phase)
    yield "  " + _("{date}, entry {n}", date=date, n=mistake.entry)
    captions = _("Played"), _("Better by about {vp} VP", vp=signed(mistake.loss))
    for caption, entry in zip(captions, map(read_entry, (mistake.played, mistake.better)), strict=True):
        label, why = moves.wording(question, entry).label, moves.reasons(then, question, entry)
        yield f"    {caption}: {label}. {why}"
