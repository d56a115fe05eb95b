"""Reads the XML in which BoardGameGeek gives out a user's plays."""

import re
from functools import partial
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from companion._i18n import _
from companion._storage.changes import fingerprint
from companion._storage.disk.errors import Unreadable
from companion._storage.exchange.formats.dates import read_iso_date
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.formats.plays import Participant, Play, Title, add_play, modules_of, title_of
from companion._storage.ids import Log


def read_board_game_geek(text: str) -> Incoming:
    """Raises Unreadable."""
    root, incoming = _parsed(text), Incoming(_("Plays from BoardGameGeek"), results_only=True)
    # The file has the latest first.
    logged = sorted(root.iter("play"), key=lambda play: (play.get("date", ""), _number(play, "id")))
    plays = [(play, title) for play in logged if (title := _title(play))]
    incoming.other_games = len(logged) - len(plays)
    if (total := _number(root, "total")) > len(logged):
        message = _(
            "This page has {n} of {total} plays. Import the other pages too.", n=len(logged), total=total
        )
        incoming.remarks.append(message)
    # An expansion is logged as a play of its own, mostly beside one of the game.
    expanded = {_session(play) for play, title in plays if title.is_expansion}
    base = {key for play, title in plays if not title.is_expansion for key in _sessions(play)}
    for n, (play, title) in enumerate(plays):
        if title.is_expansion and _session(play) in base:
            continue
        day, players = play.get("date", "")[:20], [*map(_participant, play.iter("player"))]
        game_id = Log.BOARD_GAME_GEEK.game_id(_number(play, "id") or fingerprint(f"{n} {day} {players}"))
        modules = modules_of(with_expansion=not expanded.isdisjoint(_sessions(play)))
        read = partial(_play, game_id, play, players, title.edition, modules)
        add_play(incoming, day, (one.name for one in players), read)
        if (times := _number(play, "quantity")) > 1:
            message = _("It stands for {n} plays but has one result, so it is taken once.", n=times)
            incoming.remarks.append(f"{incoming.unread[-1][0]}: {message}")
    return incoming


def _parsed(text: str) -> Element:
    try:
        return fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        message = _("This XML has a DOCTYPE, which BoardGameGeek never writes and the app does not read.")
        raise Unreadable(message) from None
    except ParseError as error:
        raise Unreadable(_("The file is damaged or cut short at line {n}.", n=error.position[0])) from None


def _title(play: Element) -> Title | None:
    item = play.find("item")
    return None if item is None else title_of(item.get("name", ""), _number(item, "objectid"))


def _session(play: Element) -> tuple[str, ...]:
    """Its day and its players."""
    return play.get("date", ""), *sorted(one.get("name", "") for one in play.iter("player"))


def _sessions(play: Element) -> tuple[tuple[str, ...], ...]:
    """The sessions that its expansion may be logged under: with the players, or only the day."""
    return _session(play), _session(play)[:1]


def _participant(player: Element) -> Participant:
    name = player.get("name") or player.get("username", "")
    anonymous = re.fullmatch(r"anonymous( player)?|anonymer spieler", name.strip().casefold())
    won = player.get("win") == "1"
    return Participant(
        "" if anonymous else name, player.get("score", ""), won, colour=player.get("color", "")
    )


def _play(game_id: str, play: Element, players: list[Participant], edition: int, modules: list[str]) -> Play:
    return Play(
        game_id,
        read_iso_date(play.get("date", "")),
        players,
        edition,
        modules,
        minutes=_number(play, "length"),
        note=play.findtext("comments", ""),
        counts="1" not in (play.get("incomplete"), play.get("nowinstats")),
    )


def _number(element: Element, attribute: str) -> int:
    """Zero if it is missing."""
    word = element.get(attribute, "").strip()
    return int(word) if re.fullmatch(r"[0-9]{1,15}", word) else 0
