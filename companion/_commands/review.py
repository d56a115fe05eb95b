"""`kingsburg review`: the story of a record's game and each player's habit, or every mistake as JSON."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator

from companion._commands.console import inert, load_record
from companion._engine import Match
from companion._history.review import Critique, Misplay, Story, cause_in_words
from companion._i18n import _, signed
from companion._rival import Review, review_game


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


def _report(match: Match, review: Review) -> Iterator[str]:
    story = Story(match, review)
    yield from filter(None, (story.verdict, *story.limits()))
    if not review.judged:
        yield _("This record has no decision that can be judged.")
    yield from _section(_("Decisive moments"), _moments(story))
    yield from _section(_("Chances of winning"), story.chart_in_words())
    for seat, critique in story.critiques.items():
        yield from _section(match.state.position.players[seat].name, _critique(match, critique))


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []


def _moments(story: Story) -> Iterator[str]:
    for season in story.moments:
        yield f"{season.date}: {cause_in_words(season)}"
        yield f"  {season.swing_in_words()}"


def _critique(match: Match, critique: Critique) -> Iterator[str]:
    for heading, habit, mistakes in critique.groups():
        yield f"{heading}. {_(habit.advice.value)}" if habit else heading
        for mistake in mistakes:
            misplay, better = Misplay(match, mistake), _("Better by about {vp} VP", vp=signed(mistake.loss))
            yield "  " + _("{date}, entry {n}", date=misplay.date, n=mistake.entry)
            for caption, answer in ((_("Played"), misplay.played), (better, misplay.better)):
                yield f"    {caption}: {misplay.label(answer)}. {misplay.reasons(answer)}"
