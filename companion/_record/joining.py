"""Reads the header lines that give the position of a game that is joined under way."""

from collections import Counter
from collections.abc import Mapping, Sequence

from companion._engine.admission import against_retiring
from companion._engine.corrections import retire
from companion._engine.model import rules
from companion._engine.model.box import SetUp
from companion._engine.model.cards import Spot
from companion._engine.model.messages import all_of, any_of
from companion._engine.model.position import (
    ALL_SOLDIER_TOKENS,
    YEARS,
    LoggedResult,
    Phase,
    Piece,
    Player,
    Position,
    Tracking,
)
from companion._engine.model.refusals import MalformedLine, illegal, malformed, quoted
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, Stock
from companion._engine.phases.destiny import drawn_too_often, in_force, no_such_card
from companion._engine.phases.province import no_plot_for, put_up
from companion._record.fields import Fields
from companion._record.notation import read_count, read_date, read_number, split

_NEED_A_START = (
    "has",
    "owns",
    "soldier-tokens",
    "destiny",
    "past-destiny",
    "tiles",
    "patron",
    "overruled",
    "retired",
    "abandoned",
    "ranks",
    "any-order",
    "returning",
)
_MOST_PIECES = 60


def needs(modules: Sequence[Rule], module: Rule, what: object) -> None:
    """Refuse `what` unless its module is played."""
    if module not in modules:
        raise malformed("{what} is in play only with the module {module}.", module, what=what, module=module)


def read_start(fields: Fields, setup: SetUp, position: Position, tracking: Tracking) -> bool:
    """Put a "start" line and all that depends on it into `position`. Return whether the header has one."""
    if "start" not in fields.unread:
        for key in list(fields.unread):
            if key.rpartition(" ")[2] in _NEED_A_START or key.startswith("piece "):
                with fields.read(key):
                    raise malformed('{key} needs a "start" line.', rules.JOINING, key=quoted(key))
        return False
    with fields.read("start") as value:
        _read_date(position, value)
    regular = not _read_word(fields, "overruled", rules.OVERRULE, "yes")
    position.order_known = not _read_word(fields, "any-order", rules.VISITS, "yes")
    if position.light and (
        way := _read_word(fields, "returning", rules.LIGHT, Tracking.FULL, Tracking.COURT)
    ):
        position.tracking = Tracking(way)
    for seat, player in position.players.items():
        with fields.read(f"{seat} owns") as value:
            _read_owns(setup, player, value, gapless=regular and tracking is not Tracking.SCORE)
        with fields.read(f"{seat} has") as value:
            _read_has(position, player, value, tracking)
        with fields.read(f"{seat} patron") as value:
            _read_patron(setup, position, player, value.lower())
        _read_soldier_tokens(fields, setup, position, player)
    _read_destiny(fields, setup, position, regular=regular)
    if "tiles" in fields.unread:
        with fields.read("tiles") as value:
            _read_tiles(setup, position, value)
    for key in [key for key in fields.unread if key.startswith("piece ")]:
        with fields.read(key) as value:
            position.lay(_read_piece(State(setup, position), value))
    with fields.read("retired") as value:
        for seat in split(value):
            if refusal := against_retiring(position, seat):
                raise refusal
            retire(position, seat)
        if position.conceded_by and (tracking is Tracking.SCORE or not position.over):
            raise illegal("Two players must remain. End the game instead.", rules.RETIRING)
    if position.over:
        position.abandoned = bool(_read_word(fields, "abandoned", rules.WINNING, "yes"))
    if "ranks" in fields.unread:
        position.logged = _read_logged_result(fields, position, tracking)
    return True


def _read_logged_result(fields: Fields, position: Position, tracking: Tracking) -> LoggedResult:
    with fields.read("ranks") as value:
        words = split(value)
        ranks = dict(zip(words[::2], map(read_number, words[1::2]), strict=False))
        if tracking is not Tracking.SCORE:
            raise malformed('{key} needs "tracking: score".', rules.WINNING, key=quoted("ranks"))
        if len(words) != 2 * len(ranks) or ranks.keys() != position.players.keys() or not _are_ranks(ranks):
            raise malformed('Give each seat its rank, like "ranks: red 1, blue 1, green 3".', rules.WINNING)
    with fields.read("unscored") as value:
        unscored = tuple(split(value))
        for seat in unscored:
            if seat not in ranks:
                raise malformed("Nobody plays {seat} in this game.", seat=quoted(seat))
    return LoggedResult(ranks, unscored, bool(_read_word(fields, "ended-early", rules.WINNING, "yes")))


def _are_ranks(ranks: Mapping[str, int]) -> bool:
    """Whether each is one more than the number of better ones."""
    return all(rank == 1 + sum(other < rank for other in ranks.values()) for rank in ranks.values())


def _read_word(fields: Fields, key: str, rule: Rule, *words: str) -> str:
    with fields.read(key) as value:
        if value.lower() not in ("", *words):
            lines = any_of(quoted(f"{key}: {word}") for word in words)
            raise malformed("Write {lines}, or leave the line out.", rule, lines=lines)
        return value.lower()


def _read_date(position: Position, value: str) -> None:
    match split(value):
        case ["end"]:
            position.year, position.phase, position.over = YEARS, Phase.WINTER, True
        case ["year", year, "phase", phase]:
            position.year, position.phase = read_date(year, phase)
        case ["end", "year", year, "phase", phase]:
            (position.year, position.phase), position.over = read_date(year, phase), True
        case _:
            raise malformed('Write the start like "start: year 3 phase 8" or "start: end".')


def _read_has(position: Position, player: Player, value: str, tracking: Tracking) -> None:
    counts: dict[str, int] = {}
    takes_a_total = {"goods": not position.follows_goods, "buildings": tracking is Tracking.SCORE}
    words = iter(split(value.replace("+", "")))
    for word in words:
        if word == "envoy":
            if position.envoy:
                raise malformed("There is only one envoy.", rules.ENVOY)
            position.envoy = player.seat
        elif word in ("favour", "favor"):
            if position.favoured or not position.phase.has_favour:
                raise malformed("The King's favour goes to one player, for phase 2 only.", rules.AID)
            position.favoured = player.seat
        else:
            count = word if takes_a_total.get(word) else read_count(word)
            if count in counts:
                raise malformed("This line gives {count} twice.", count=count)
            if (amount := next(words, None)) is None:
                raise malformed("The number after {count} is missing.", count=count)
            counts[count] = read_number(amount)
            if counts[count] < 0 and count != "vp":
                raise malformed("Only the score can be negative, not {count}.", count=count)
    player.unnamed_buildings = counts.pop("buildings", len(player.buildings)) - len(player.buildings)
    if not 0 <= player.unnamed_buildings <= sum(map(len, player.sheet)) - len(player.buildings):
        raise malformed(
            "{name} has from {least} to {most} buildings.",
            rules.BUILDING,
            name=player.name,
            least=len(player.buildings),
            most=sum(map(len, player.sheet)),
        )
    if not position.follows_goods:
        goods = [counts.pop(count) for count in ("goods", *GOODS) if count in counts]
        player.goods_known = bool(goods)
        counts |= {"gold": sum(goods), "tokens": 0}
    player.stock = Stock(**counts)


def _read_owns(setup: SetUp, player: Player, value: str, *, gapless: bool) -> None:
    for building in map(setup.box.building, split(value)):
        if building in player.buildings:
            raise malformed("The {building} is listed twice.", rules.BUILDING, building=building)
        if refusal := no_plot_for(player, building):
            raise MalformedLine(refusal.message, rules.BUILDING)
        put_up(player, building)
    if gapless and (refusal := against_gaps(player)):
        raise refusal


def against_gaps(player: Player) -> MalformedLine | None:
    """Refuse a province in which a building stands without one to its left."""
    if found := player.unexplained_gap():
        return malformed(
            "The {building} cannot stand without the {gap}.", rules.BUILDING, building=found[0], gap=found[1]
        )
    return None


def _read_patron(setup: SetUp, position: Position, player: Player, word: str) -> None:
    if not word:
        return
    patrons = setup.scenario.patrons if setup.scenario else ()
    patron = next((card for card in patrons if card.id == word), None)
    if patron is None:
        raise malformed("This game has no group {word}.", rules.JOINING, word=quoted(word))
    if any(other.patron is patron for other in position.players.values()):
        raise malformed("There is only one {card}.", rules.JOINING, card=patron)
    player.patron = patron


def _read_piece(state: State, value: str) -> Piece:
    position, (name, *words) = state.position, split(value) or [""]
    own = (card for player in position.players.values() for card in (player.governor, player.patron) if card)
    card = next((one for one in (*state.shared_cards(), *position.tiles, *own) if one.id == name), None)
    if card is None:
        raise malformed("No card {word} is in force.", rules.JOINING, word=quoted(name))
    if len(position.pieces) == _MOST_PIECES:
        raise malformed("A header has at most {most} pieces.", rules.JOINING, most=_MOST_PIECES)
    facts = dict(zip(words[::2], words[1::2], strict=False))
    seat, host = facts.pop("seat", None), facts.pop("host", None)
    numbers = {key: read_number(amount) for key, amount in facts.items()}
    spot = Spot(numbers.pop("on"), host) if "on" in numbers else None
    label, number = numbers.pop("label", 0), numbers.pop("number", 0)
    private = (one for player in position.players.values() for one in state.private_advisors(player))
    if (
        len(words) % 2
        or min((label, number, *numbers.values())) < 0
        or label > len(card.labels)
        or seat not in (None, *position.players)
        or spot not in (None, *(advisor.spot for advisor in (*state.court(), *private)))
    ):
        raise malformed('Write a piece like "piece 1: CARD, on 8, seat red".', rules.JOINING)
    stock = Stock(**{read_count(count): n for count, n in numbers.items()})
    return Piece(card, spot, seat, stock, number, card.labels[label - 1] if label else "")


def _read_soldier_tokens(fields: Fields, setup: SetUp, position: Position, player: Player) -> None:
    key = f"{player.seat} soldier-tokens"
    given = key in fields.unread
    with fields.read(key) as value:
        if given:
            needs(setup.modules, rules.SOLDIER_TOKENS, quoted(key))
            player.soldier_tokens = tuple(sorted(map(read_number, split(value))))
            if Counter(player.soldier_tokens) - Counter(ALL_SOLDIER_TOKENS):
                raise malformed(
                    "A player's soldier tokens are {tokens}.",
                    rules.SOLDIER_TOKENS,
                    tokens=all_of(ALL_SOLDIER_TOKENS),
                )
        elif rules.SOLDIER_TOKENS in setup.modules and position.year > 1:
            raise malformed(
                "A winter has passed, so {key} must list the tokens left.",
                rules.SOLDIER_TOKENS,
                key=quoted(key),
            )


def _read_destiny(fields: Fields, setup: SetUp, position: Position, *, regular: bool) -> None:
    for key in ("past-destiny", "destiny"):
        with fields.read(key) as value:
            for word in split(value):
                if refusal := no_such_card(setup.box, word):
                    raise refusal
                card = setup.box.destiny[word]
                needs(setup.modules, rules.DESTINY, card)
                position.drawn += (card,)
                if regular and (refusal := drawn_too_often(card, position.drawn)):
                    raise refusal
            if key == "destiny" and value:
                if not (position.phase.cards_drawn or position.over) or len(split(value)) > 1:
                    raise malformed("A year has one destiny card, drawn in phase 1.", rules.DESTINY)
                position.destiny = in_force(position.drawn) or position.drawn[-1]


def _read_tiles(setup: SetUp, position: Position, value: str) -> None:
    needs(setup.modules, rules.TILES, quoted("tiles"))
    ranks = [read_number(word) for word in split(value)]
    if len(set(ranks)) < len(ranks) or not set(ranks) <= set(setup.box.tiles):
        raise malformed("There is one tile for each rank from 1 to 16.", rules.TILES)
    position.tiles = tuple(setup.box.tiles[rank] for rank in ranks)
