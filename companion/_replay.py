"""`kingsburg replay`: a record's summary, or its log and standings."""

import json
import re
from pathlib import Path

from companion import _story
from companion._content import BOX
from companion._engine.events import Ended, PhaseBegan
from companion._engine.match import Match
from companion._engine.record import decode, read_record
from companion._engine.refusals import IllegalMove
from companion._engine.scoring import standings
from companion._engine.summary import summarise
from companion._i18n import _


def replay(path: Path, *, as_json: bool) -> None:
    try:
        match = read_record(decode(path.read_bytes()), BOX)
    except OSError as error:
        raise SystemExit(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from None
    except IllegalMove as refusal:
        raise SystemExit(_inert(str(refusal))) from None
    print(json.dumps(summarise(match.table)) if as_json else "\n".join(map(_inert, _report(match))).strip())


def _report(match: Match) -> list[str]:
    position = match.table.position
    lines = []
    for event in match.table.events:
        words = _story.explain(event, position)
        lines += ["", words] if isinstance(event, PhaseBegan | Ended) else [f"  {words}"]
    lines += ["", _("Standings")]
    for standing in standings(position):
        player = standing.player
        score = _("{name} ({seat}): {vp} VP", name=player.name, seat=player.seat, vp=player.stock.vp)
        lines.append(f"  {standing.rank}. {score}, {_story.tie_breakers(standing)}")
    if match.question:
        return [*lines, "", _("Next up - {prompt}.", prompt=match.question.prompt())]
    return [*lines, "", f"{_story.result(position)}. {_story.what_decided(position)}"]


def _inert(text: str) -> str:
    """A name must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", text)
