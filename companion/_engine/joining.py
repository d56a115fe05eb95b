"""The header lines that join a game under way."""

from collections import Counter
from collections.abc import Sequence

from companion._engine import rules
from companion._engine.box import SetUp
from companion._engine.destiny import drawn_too_often, in_force
from companion._engine.effects import Knack
from companion._engine.fields import Fields
from companion._engine.notation import read_count, read_number, split
from companion._engine.position import ALL_SOLDIER_TOKENS, YEARS, Phase, Player, Position, in_sheet_order
from companion._engine.refusals import MalformedLine, quoted
from companion._engine.rules import Rule
from companion._engine.stock import Stock
from companion._i18n import _, listed

_NEED_A_START = ("has", "owns", "soldier-tokens", "destiny", "past-destiny", "tiles")


def needs(modules: Sequence[Rule], module: Rule, what: str) -> None:
    if module not in modules:
        raise MalformedLine(
            _("{what} is in play only with the module {module}.", what=what, module=module.name), module
        )


def read_start(fields: Fields, setup: SetUp, position: Position) -> bool:
    """Whether there is one."""
    if "start" not in fields.unread:
        for key in [key for key in fields.unread if key.rpartition(" ")[2] in _NEED_A_START]:
            with fields.read(key):
                raise MalformedLine(_('{key} needs a "start" line.', key=quoted(key)), rules.JOINING)
        return False
    with fields.read("start") as value:
        _read_date(position, value)
    for seat, player in position.players.items():
        with fields.read(f"{seat} has") as value:
            _read_has(position, player, value)
        with fields.read(f"{seat} owns") as value:
            _read_owns(setup, player, value)
        _read_soldier_tokens(fields, setup, position, player)
    _read_destiny(fields, setup, position)
    if "tiles" in fields.unread:
        with fields.read("tiles") as value:
            _read_tiles(setup, position, value)
    return True


def _read_date(position: Position, value: str) -> None:
    match split(value):
        case ["end"]:
            position.year, position.phase, position.over = YEARS, Phase.WINTER, True
        case ["year", year, "phase", phase]:
            if not (1 <= read_number(year) <= YEARS and 1 <= read_number(phase) <= len(Phase)):
                raise MalformedLine(_("Years run from 1 to 5, and phases from 1 to 8."), rules.YEAR)
            position.year, position.phase = int(year), Phase(int(phase))
        case _:
            raise MalformedLine(_('Write the start like "start: year 3 phase 8" or "start: end".'))


def _read_has(position: Position, player: Player, value: str) -> None:
    counts: dict[str, int] = {}
    words = iter(split(value.replace("+", "")))
    for word in words:
        if word == "envoy":
            if position.envoy:
                raise MalformedLine(_("There is only one envoy."), rules.ENVOY)
            position.envoy = player.seat
        elif word in ("favour", "favor"):
            if position.favoured or position.phase is not Phase.SPRING:
                raise MalformedLine(_("The King's favour goes to one player, for phase 2 only."), rules.AID)
            position.favoured = player.seat
        else:
            count = read_count(word)
            if count in counts:
                raise MalformedLine(_("This line gives {count} twice.", count=count))
            if (amount := next(words, None)) is None:
                raise MalformedLine(_("The number after {count} is missing.", count=count))
            counts[count] = read_number(amount)
            if counts[count] < 0 and count != "vp":
                raise MalformedLine(_("Only the score can be negative, not {count}.", count=count))
    player.stock = Stock(**counts)


def _read_owns(setup: SetUp, player: Player, value: str) -> None:
    owned = [setup.box.building(word) for word in split(value)]
    player.buildings = in_sheet_order(owned)
    # What stands to the left of a building that cannot fall may have fallen.
    ragged = {building.row for building in owned if building.has(Knack.INDESTRUCTIBLE)}
    for building in owned:
        if not any(building in row for row in player.sheet):
            reason = _("{name}'s province has no {building}.", name=player.name, building=building.name)
        elif owned.count(building) > 1:
            reason = _("The {building} is listed twice.", building=building.name)
        elif building.row not in ragged and (gap := player.gap_before(building)):
            reason = _("The {building} cannot stand without the {gap}.", building=building.name, gap=gap.name)
        else:
            continue
        raise MalformedLine(reason, rules.BUILDING)


def _read_soldier_tokens(fields: Fields, setup: SetUp, position: Position, player: Player) -> None:
    key = f"{player.seat} soldier-tokens"
    given = key in fields.unread
    with fields.read(key) as value:
        if given:
            needs(setup.modules, rules.SOLDIER_TOKENS, quoted(key))
            player.soldier_tokens = tuple(sorted(map(read_number, split(value))))
            if Counter(player.soldier_tokens) - Counter(ALL_SOLDIER_TOKENS):
                reason = _("A player's soldier tokens are {tokens}.", tokens=listed(ALL_SOLDIER_TOKENS))
                raise MalformedLine(reason, rules.SOLDIER_TOKENS)
        elif rules.SOLDIER_TOKENS in setup.modules and position.year > 1:
            reason = _("A winter has passed, so {key} must list the tokens left.", key=quoted(key))
            raise MalformedLine(reason, rules.SOLDIER_TOKENS)


def _read_destiny(fields: Fields, setup: SetUp, position: Position) -> None:
    for key in ("past-destiny", "destiny"):
        with fields.read(key) as value:
            for word in split(value):
                card = setup.box.destiny.get(word)
                if card is None:
                    raise MalformedLine(
                        _("This game has no destiny card {word}.", word=quoted(word)), rules.DESTINY
                    )
                needs(setup.modules, rules.DESTINY, card.name)
                position.drawn += (card,)
                if refusal := drawn_too_often(card, position.drawn):
                    raise refusal
            if key == "destiny" and value:
                if position.phase is Phase.AID or len(split(value)) > 1:
                    raise MalformedLine(_("A year has one destiny card, drawn in phase 1."), rules.DESTINY)
                position.destiny = in_force(position.drawn) or position.drawn[-1]


def _read_tiles(setup: SetUp, position: Position, value: str) -> None:
    needs(setup.modules, rules.TILES, quoted("tiles"))
    ranks = [read_number(word) for word in split(value)]
    if len(set(ranks)) < len(ranks) or not set(ranks) <= set(setup.box.tiles):
        raise MalformedLine(_("There is one tile for each rank from 1 to 16."), rules.TILES)
    position.tiles = tuple(setup.box.tiles[rank] for rank in ranks)
