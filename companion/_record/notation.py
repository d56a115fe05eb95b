"""Parses one line of a record into an entry. The engine decides whether that is legal."""

import re
from collections.abc import Sequence

from companion._engine.model import entries, rules
from companion._engine.model.cards import Spot
from companion._engine.model.dice import FACES, Dice
from companion._engine.model.entries import ENVOY, FAVOUR, NOBODY, TOKEN, Entry
from companion._engine.model.limits import check_line
from companion._engine.model.messages import any_of
from companion._engine.model.position import SEATS, YEARS, Phase, Tracking
from companion._engine.model.refusals import malformed, quoted
from companion._engine.model.rivals import CHARACTERS, LEVELS, TABLE_DICE, Rival
from companion._engine.model.stock import COUNTS, GOODS, MOST, Stock

_WORD = re.compile(r"[+/]|[^\s+/,]+")
_MOST_VISITS = 6
_FACES = set(map(str, FACES))
_EXAMPLES = {
    "take": "red take gold wood",
    "roll": "red roll 1 3 5 + 4",
    "reroll": "red reroll CARD 1 2 2",
    "place": "red place 8 with 3 5",
    "visits": "red visits 3 8 token envoy",
    "trade": "red trade wood",
    "build": "red build BUILDING",
    "use": "red use CARD gold",
    "recruit": "red recruit gold wood",
    "lose": "red lose gold wood",
    "deploy": "red deploy 3",
    "pass": "red pass",
    "adjust": "red adjust gold +1, vp -2",
    "add": "red add BUILDING",
    "remove": "red remove envoy",
    "points": "red points +3",
    "soldiers": "red soldiers 2",
    "goods": "red goods 4",
    "holds": "red holds gold 2, tokens 1",
    "retires": "red retires",
    "rival": "red rival strong",
    "hint": "red hint",
}
_TABLE_EXAMPLES = {
    "neutral": "neutral 2 3 6 / 1 4",
    "blocked": "blocked 5 11",
    "reinforce": "reinforce 3",
    "enemy": "enemy KIND 3",
    "destiny": "destiny CARD",
    "tile": "tile 7",
    "die": "die CARD 4",
    "order": "order blue red",
    "goto": "goto year 2 phase 4",
    "abandon": "abandon",
    "light": "light",
    "court": "court",
    "full": "full",
    "overrule": "overrule red place 8 with 3 4",
}


def read_entry(line: str) -> Entry:
    """Raises `MalformedLine`, with an example, for a line that cannot be read."""
    check_line(line)
    if re.search(r"[\r\n]", line.strip()):
        raise malformed("Enter one line at a time.")
    match split(line):
        case []:
            raise malformed("The line is empty.")
        case [verb, *words] if verb in _TABLE_EXAMPLES:
            entry, example = _table_entry(verb, words), _TABLE_EXAMPLES[verb]
        case [seat, verb, *words] if seat in SEATS and verb in _EXAMPLES:
            entry, example = _move(seat, verb, words), _EXAMPLES[verb]
        case [seat, *_rest] if seat in SEATS:
            raise malformed("After {seat} comes one of: {verbs}.", seat=seat, verbs=any_of(_EXAMPLES))
        case words:
            starts = any_of((*SEATS, *_TABLE_EXAMPLES))
            raise malformed(
                "A line begins with {starts}, not with {word}.", starts=starts, word=quoted(words[0])
            )
    if entry is None:
        raise malformed('Write this kind of line like "{example}".', example=example)
    return entry


def split(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("−", "-").replace("–", "-"))


def read_number(word: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]+", word):
        raise malformed("{word} is not a whole number.", word=quoted(word))
    if len(word) > 9 or abs(int(word)) > MOST:
        raise malformed("{word} is too large: the limit is {most}.", word=quoted(word), most=MOST)
    return int(word)


def read_date(year: str, phase: str) -> tuple[int, Phase]:
    if not (1 <= read_number(year) <= YEARS and 1 <= read_number(phase) <= len(Phase)):
        raise malformed("Years run from 1 to 5, and phases from 1 to 8.", rules.YEAR)
    return int(year), Phase(int(phase))


def read_count(word: str) -> str:
    count = f"{word}s" if f"{word}s" in COUNTS else word
    if count not in COUNTS:
        raise malformed("{word} is none of {counts}.", word=quoted(word), counts=any_of(COUNTS))
    return count


def read_rival(words: Sequence[str]) -> Rival:
    level, *rest = words
    character = rest.pop(0) if rest and rest[0] in CHARACTERS else None
    if level not in LEVELS or rest not in ([], [TABLE_DICE]):
        raise malformed(
            'A rival is {levels}. Then may come {characters}, and last "{word}" if the table rolls its dice.',
            rules.RIVAL,
            levels=any_of(LEVELS),
            characters=any_of(CHARACTERS),
            word=TABLE_DICE,
        )
    return Rival(level, bool(rest), character)


def _table_entry(verb: str, words: list[str]) -> Entry | None:
    match verb, words:
        case "neutral", [a, b, c, "/", d, e]:
            return entries.Neutral(Dice.of(map(_die, (a, b, c))), Dice.of(map(_die, (d, e))))
        case "reinforce", [_, *_]:
            return entries.Reinforce(Dice.of(map(_die, words)))
        case "die", [card, *dice] if dice:
            return entries.CardDice(card, Dice.of(map(_die, dice)))
        case "destiny", [card]:
            return entries.DrawDestiny(card)
        case "tile", [rank]:
            return entries.DrawTile(read_number(rank))
        case "enemy", [kind, strength]:
            return entries.Reveal(kind, read_number(strength))
        case "order", [_, *_]:
            return entries.Reorder(tuple(words))
        case "goto", ["year", year, "phase", phase]:
            return entries.GoTo(*read_date(year, phase))
        case "goto", ["end"]:
            return entries.EndEarly()
        case "abandon", []:
            return entries.Abandon()
        case "full" | "court" | "light", []:
            return entries.SwitchTracking(Tracking(verb))
        case "court", ["once"]:
            return entries.SwitchTracking(Tracking.COURT, once=True)
        case "blocked", [_, *_]:
            return entries.Block(tuple(sorted(map(read_number, words))))
        case "overrule", [first, *_] if first != "overrule":
            return entries.Overrule(read_entry(" ".join(words)))
    return None


def _move(seat: str, verb: str, words: list[str]) -> Entry | None:
    match verb, words:
        case "pass", []:
            return entries.Pass(seat)
        case "take", [_, *_]:
            return entries.Take(seat, _goods(words, or_tokens=True))
        case "lose", [_, *_]:
            return entries.Lose(seat, _goods(words))
        case "trade", [_, *_]:
            return entries.Trade(seat, _goods(words))
        case "recruit", [_, *_]:
            return entries.Recruit(seat, _goods(words, or_tokens=True))
        case "use", [card, *rest]:
            return entries.Use(seat, card, " ".join(TOKEN if word == "tokens" else word for word in rest))
        case "deploy", [token]:
            return entries.Deploy(seat, read_number(token))
        case "roll", [_, *_]:
            return entries.Roll(seat, _dice(words))
        case "reroll", [card, *dice] if dice and not card.isdigit():
            return entries.RollAgain(seat, card, _dice(dice))
        case "place", [rank, "with", *rest]:
            return _place(seat, read_number(rank), rest)
        case "visits", [_, *_]:
            return _visits(seat, words)
        case "holds", [_, *_]:
            return _holds(seat, words)
        case "rival", [_, *_]:
            return entries.HandOver(seat, None if words == ["off"] else read_rival(words))
        case "hint", []:
            return entries.TakeHint(seat)
        case "retires", []:
            return entries.Retire(seat)
        case "build", [building]:
            return entries.Build(seat, building)
        case "build", [building, aid] if aid == ENVOY:
            return entries.Build(seat, building, envoy=True)
        case "adjust", [_, *_]:
            return _adjust(seat, " ".join(words))
        case "add" | "remove", [thing]:
            kind = entries.Add if verb == "add" else entries.Remove
            return kind(seat, FAVOUR if thing == "favor" else thing)
        case "points", ["+", amount] | [amount]:
            return entries.Points(seat, read_number(amount))
        case "soldiers" | "goods", [amount]:
            return entries.Count(seat, entries.Counted(verb), read_number(amount))
    return None


def _goods(words: Sequence[str], *, or_tokens: bool = False) -> Stock:
    for word in words:
        if word not in GOODS and not (or_tokens and word in (TOKEN, "tokens")):
            raise malformed("{word} is not a good: those are gold, wood and stone.", word=quoted(word))
    return Stock.of(map(read_count, words))


def _die(word: str) -> int:
    if word not in _FACES:
        raise malformed("A die shows 1 to 6, not {word}.", word=quoted(word))
    return int(word)


def _dice(words: Sequence[str]) -> Dice:
    own, plus, white = " ".join(words).partition("+")
    if plus and not white:
        raise malformed('White dice must follow the "+".')
    return Dice.of(map(_die, own.split()), (_die(word) for word in white.split() if word != "+"))


def _place(seat: str, rank: int, words: Sequence[str]) -> Entry | None:
    aids = [TOKEN if word == "tokens" else word for word in words if word[0].isalpha()]
    dice = _dice([word for word in words if not word[0].isalpha()])
    cards = [aid for aid in aids if aid not in (TOKEN, ENVOY)]
    if len(set(aids)) < len(aids):
        raise malformed("A group of dice can use each aid only once.")
    if not dice:
        return None
    return entries.Place(seat, rank, dice, TOKEN in aids, tuple(sorted(cards)), ENVOY in aids)


def _visits(seat: str, words: Sequence[str]) -> Entry | None:
    """An advisor on a governor's card is written as the rank, then the card's id."""
    tokens, envoys = sum(word in (TOKEN, "tokens") for word in words), words.count(ENVOY)
    named = [word for word in words if word not in (TOKEN, "tokens", ENVOY)]
    if envoys > 1:
        raise malformed("There is only one envoy.", rules.ENVOY)
    if named == [NOBODY]:
        return entries.Visits.of(seat, (), tokens, bool(envoys))
    spots: list[Spot] = []
    for word in named:
        if not word[0].isalpha():
            spots.append(Spot(read_number(word)))
        elif word == NOBODY or not spots or spots[-1].host:
            return None
        else:
            spots[-1] = Spot(spots[-1].rank, word)
    if len(spots) > _MOST_VISITS:
        raise malformed("A line can name up to {most} advisors.", most=_MOST_VISITS)
    return entries.Visits.of(seat, spots, tokens, bool(envoys)) if named else None


def _holds(seat: str, words: Sequence[str]) -> Entry | None:
    if words == ["nothing"]:
        return entries.Holds(seat, Stock())
    counts = {read_count(count): read_number(n) for count, n in zip(words[::2], words[1::2], strict=False)}
    if len(counts) * 2 != len(words) or min(counts.values()) < 0 or {"vp", "soldiers"} & {*counts}:
        return None
    return entries.Holds(seat, Stock(**counts))


def _adjust(seat: str, text: str) -> Entry | None:
    # The sign is required: "gold 2" could as well mean "set gold to 2".
    item = r"(?<![a-z])([a-z]+) ?([+-]) ?([0-9]+) ?"
    if re.sub(item, "", text):
        return None
    change = Stock()
    for count, sign, amount in re.findall(item, text):
        change += Stock(**{read_count(count): read_number(sign + amount)})
    if not change:
        raise malformed("This correction changes nothing.")
    for _count, amount in change.items():
        read_number(str(amount))  # refuses a sum that is too large
    return entries.Adjust(seat, change)
