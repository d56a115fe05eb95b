"""Reads a header, and refuses one that contradicts itself."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from companion._engine.model import rules
from companion._engine.model.box import BLANK, EXPANSION, Box, SetUp
from companion._engine.model.cards import Power, Scenario
from companion._engine.model.header import DEFAULT_EDITION, FEWEST_PLAYERS, Corrections, Header
from companion._engine.model.limits import check_name
from companion._engine.model.messages import Message, any_of
from companion._engine.model.position import ALL_SOLDIER_TOKENS, SEATS, Player, Position, Tracking
from companion._engine.model.refusals import MalformedLine, malformed, quoted
from companion._engine.model.rules import Rule
from companion._engine.tracking.switching import rivals_need_dice
from companion._record.fields import Fields, at_line
from companion._record.joining import needs, read_start
from companion._record.notation import read_number, read_rival, split

T = TypeVar("T")
LARGEST_AMOUNT = 20


def read_header(lines: Iterable[tuple[int, str]], first: int, box: Box) -> Header:
    """Read numbered lines. If there are none, a refusal names the line `first`."""
    fields = Fields(lines, first)
    position = _read_seats(fields)
    corrections = _read_corrections(fields, box)
    with fields.read("tracking") as value:
        tracking = _one_of({one.value: one for one in Tracking}, value.lower() or Tracking.FULL, rules.LIGHT)
    setup = _read_set_up(fields, box, corrections, tracking)
    bids = {
        player.seat: _read_player(fields, setup, position, player) for player in position.players.values()
    }
    if rules.INVERTED_TILES in setup.options:
        position.tiles = tuple(setup.box.tiles.values())
    position.track(tracking)
    joined = read_start(fields, setup, position, tracking)
    if tracking is Tracking.SCORE and not position.over:
        with at_line(fields.last):
            raise malformed('A game that is only scored needs "start: end".', rules.JOINING)
    for player in position.players.values():
        with fields.read(f"{player.seat} rival") as value:
            player.rival = read_rival(words) if (words := split(value)) else None
            if position.rivals() and not (position.takes_rivals or position.over):
                raise rivals_need_dice()
    hints, practice = _says_yes(fields, "hints", rules.HINT), _says_yes(fields, "practice", rules.RECORD)
    for key in list(fields.unread):
        with fields.read(key):
            raise _unknown_line(key, position)
    return Header(replace(setup, practice=practice), position, joined, bids, corrections, tracking, hints)


def _unknown_line(key: str, position: Position) -> MalformedLine:
    seat = key.partition(" ")[0]
    if seat in SEATS and seat not in position.players:
        return malformed("Nobody plays {seat} in this game.", seat=seat)
    if len(position.players) == len(SEATS):
        return malformed(
            "{key} is no header line. If it is a sixth player: Kingsburg is for five at most.",
            key=quoted(key),
        )
    return malformed("{key} is no header line, nor one of {seats}.", key=quoted(key), seats=any_of(SEATS))


def _says_yes(fields: Fields, key: str, rule: Rule) -> bool:
    with fields.read(key) as value:
        return _one_of({"yes": True, "no": False}, value.lower() or "no", rule)


def _one_of(known: Mapping[str, T], word: str, rule: Rule = rules.RECORD) -> T:
    if word not in known:
        raise malformed("{word} is none of {known}.", rule, word=quoted(word), known=any_of(known))
    return known[word]


def _read_seats(fields: Fields) -> Position:
    players = {}
    for seat in [key for key in fields.unread if key in SEATS]:
        with fields.read(seat) as name:
            if not name:
                raise malformed("The {seat} player needs a name.", seat=seat)
            check_name(name)
            players[seat] = Player(seat, name)
    with fields.read("order") as value:
        if len(players) < FEWEST_PLAYERS:
            raise malformed('A game needs two to five players, each on a line like "red: Ann".')
        order = split(value) or list(players)
        if sorted(order) != sorted(players):
            raise malformed("The order must name each seat of this game once.")
    return Position(players, tuple(order))


def _read_corrections(fields: Fields, box: Box) -> Corrections:
    corrections: dict[str, dict[str, int]] = {}
    for label in [key for key in fields.unread if key.startswith("card ")]:
        with fields.read(label) as value:
            key, words = label.removeprefix("card "), split(value)
            card = next((card for card in box.correctable() if card.key == key), None)
            if card is None:
                raise malformed("No card {word} has numbers to correct.", word=quoted(key))
            if not words or len(words) % 2:
                raise malformed('Write a correction like "card ID: gold 2, vp 1".')
            names = {name.replace("_", "-"): name for name in card.amounts}
            pairs = zip(words[::2], words[1::2], strict=True)
            corrections[key] = {_one_of(names, name): read_number(amount) for name, amount in pairs}
            if not all(0 <= amount <= LARGEST_AMOUNT for amount in corrections[key].values()):
                raise malformed("A number on a card is from 0 to {most}.", most=LARGEST_AMOUNT)
    if corrections:
        with at_line(fields.last):
            _check_enemies_differ(box.adapted({}, corrections))
    return corrections


def _check_enemies_differ(box: Box) -> None:
    cards = [(enemy.year, enemy.id, enemy.strength) for enemy in box.enemies]
    for enemy, card in zip(box.enemies, cards, strict=True):
        if cards.count(card) > 1:
            raise malformed(
                "Year {year} would have {enemy} {n} twice.",
                rules.BATTLE,
                year=enemy.year,
                enemy=enemy,
                n=enemy.strength,
            )


def _read_set_up(fields: Fields, box: Box, corrections: Corrections, tracking: Tracking) -> SetUp:
    with fields.read("edition") as value:
        editions = {str(number): edition for number, edition in box.editions.items()}
        edition = _one_of(editions, value or str(DEFAULT_EDITION))
    with fields.read("modules") as value:
        offered = (*rules.MODULES, EXPANSION) if tracking is Tracking.SCORE else rules.MODULES
        chosen = [_one_of({module.id: module for module in offered}, word) for word in split(value)]
        modules = tuple(module for module in offered if module in chosen)
    with fields.read("scenario") as value:
        scenario = _one_of(box.scenarios, value.lower()) if value else None
        if scenario:
            _check_goes_with(scenario, modules)
    with fields.read("options") as value:
        chosen = [_one_of({option.id: option for option in box.options}, word) for word in split(value)]
        for option in chosen:
            needs(modules, box.options[option], option)
        if rules.SUDDEN_DEATH in chosen and rules.SLOW_DEATH in chosen:
            raise malformed("The King dies either at once or at the year's end.", rules.DESTINY)
        options = tuple(option for option in box.options if option in chosen)
    if edition.titles or corrections:
        box = box.adapted(edition.titles, corrections)
    governors = _with_blank(fields, "governor", box.governors)
    destiny = _with_blank(fields, "destiny", box.destiny)
    return SetUp(replace(box, governors=governors, destiny=destiny), edition, modules, scenario, options)


def _check_goes_with(scenario: Scenario, modules: tuple[Rule, ...]) -> None:
    for module in modules:
        if module in scenario.excludes:
            raise malformed(
                "{scenario} depends on the King's die, so it cannot be played with {module}.",
                scenario,
                scenario=scenario,
                module=module,
            )


def _with_blank(fields: Fields, kind: str, deck: Mapping[str, Power]) -> Mapping[str, Power]:
    with fields.read(f"{BLANK}-{kind}") as name, fields.read(f"{BLANK}-{kind}-note") as note:
        if note and not name:
            raise malformed("A blank card needs a name as well as a note.")
    # The table's own words are values, so that nothing in them is translated or filled in.
    blank = Power(BLANK, "{name}", "{note}", values={"name": name, "note": note}, make=tuple)
    return {**deck, BLANK: blank} if name else deck


def _read_player(fields: Fields, setup: SetUp, position: Position, player: Player) -> int:
    """Read a player's strips and governor, and return their bid."""
    with fields.read(f"{player.seat} strips") as value:
        known = {strip[0].row.lower(): strip[0].row for strip in setup.box.strips}
        letters = [_one_of(known, word, rules.STRIPS) for word in split(value)]
        for letter in letters:
            what = Message("Strip {letter}", letter=letter)
            needs(setup.modules, rules.STRIPS, what)
            if letter not in setup.strips:
                needs(setup.modules, rules.EXTRA_ROWS, what)
        player.sheet = setup.sheet(letters)
    with fields.read(f"{player.seat} governor") as value:
        if value:
            player.governor = _governor(setup, position, value.lower())
    with fields.read(f"{player.seat} bid") as value:
        bid = read_number(value) if value else 0
        if bid < 0 or (bid and not player.governor):
            raise malformed("A bid is 0 VP or more, and is paid for a governor.", rules.BIDDING)
    if rules.SOLDIER_TOKENS in setup.modules:
        player.soldier_tokens = ALL_SOLDIER_TOKENS
    return bid


def _governor(setup: SetUp, position: Position, word: str) -> Power:
    governor = setup.box.governors.get(word)
    if governor is None:
        raise malformed("This game has no governor {word}.", rules.GOVERNORS, word=quoted(word))
    needs(setup.modules, rules.GOVERNORS, governor)
    if any(other.governor is governor for other in position.players.values()):
        raise malformed("There is only one {card}.", rules.GOVERNORS, card=governor)
    if len(position.players) < governor.fewest_players:
        raise malformed(
            "The {card} needs {n} players or more.", governor, card=governor, n=governor.fewest_players
        )
    return governor
