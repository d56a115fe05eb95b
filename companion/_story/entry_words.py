"""Puts an entry into a sentence. This works without playing it, so also for one that is refused."""

from typing import Any

from companion._engine import (
    ENVOY,
    FAVOUR,
    GOODS,
    Advisor,
    Card,
    Dice,
    Entry,
    Forgone,
    Move,
    Offer,
    Option,
    Phase,
    Player,
    Rule,
    Spot,
    State,
    Stock,
    Tracking,
    amount_in_words,
    change_in_words,
    entries,
    goods_in_words,
    in_words,
    level_name,
    rules,
)
from companion._i18n import _, listed, ngettext
from companion._story.event_words import date_in_game, visits_in_words


def entry_in_words(entry: Entry, state: State) -> str:
    players = state.position.players
    match entry:
        case entries.Overrule(inner):
            return _("{entry} (overruled)", entry=entry_in_words(inner, state))
        case Move(seat):
            return _move(entry, players[seat].name, state)
        case entries.Neutral(three, two):
            return _("Blocking dice: {three} and {two}", three=three, two=two)
        case entries.Reinforce(dice):
            return _("The King's die: {dice}", dice=dice)
        case entries.CardDice(card, dice):
            return _("Rolled for {card}: {dice}", card=_name(card, state), dice=dice)
        case entries.DrawDestiny(card):
            return _("Destiny card: {card}", card=_name(card, state))
        case entries.DrawTile(rank):
            return _("Tile {rank}", rank=rank)
        case entries.Reveal(kind, strength):
            return _("{enemy} attack with strength {n}", enemy=_name(kind, state), n=strength)
        case entries.Reorder(order):
            return _("Turn order: {names}", names=", ".join(players[seat].name for seat in order))
        case entries.GoTo(year, phase):
            return _("Go to {date}", date=date_in_game(year, Phase(phase)))
        case entries.EndEarly():
            return _("The table ends the game here")
        case entries.Abandon():
            return _("The table abandons the game")
        case entries.Block(ranks):
            return _("Blocked: {advisors}", advisors=listed(_advisor(Spot(rank), state) for rank in ranks))
        case entries.SwitchTracking(once=True):
            return _("This season without dice")
        case entries.SwitchTracking(Tracking.FULL):
            return _("Full tracking from here on")
        case entries.SwitchTracking(Tracking.COURT):
            return _("Court tracking from here on")
        case entries.SwitchTracking():
            return _("Light tracking from here on")
    raise TypeError(f"Nothing tells {type(entry).__name__}")


def _move(entry: Move, name: str, state: State) -> str:
    match entry:
        case entries.Pass():
            return _("{name} passes", name=name)
        case entries.Take(goods=goods):
            return _("{name} takes {goods}", name=name, goods=in_words(goods))
        case entries.Lose(goods=goods):
            return _("{name} loses {goods}", name=name, goods=in_words(goods))
        case entries.Trade(goods=goods):
            return _("{name} trades away {goods}", name=name, goods=in_words(goods))
        case entries.Recruit(goods=goods):
            return _("{name} recruits with {goods}", name=name, goods=in_words(goods))
        case entries.Use(card=card, words=words) if _pays_for_a_building(entry, state):
            paid = in_words(Stock.of(words.split()))
            return _("{name} pays {goods} for the {card}", name=name, goods=paid, card=_name(card, state))
        case entries.Use(card=card, words=words):
            said = _("{name} uses {card}", name=name, card=_name(card, state))
            given, *got = ([_name(word, state) for word in side.split()] for side in words.split(" for "))
            if given and got and got[0]:
                return _with(said, [_("{given} for {got}", given=listed(given), got=listed(got[0]))])
            return _with(said, given)
        case entries.Deploy(token=token):
            return _("{name} reveals soldier token {n}", name=name, n=token)
        case entries.Roll(dice=dice):
            return _("{name} rolls {dice}", name=name, dice=dice.in_words())
        case entries.RollAgain(card=card, dice=dice):
            return _(
                "{name} now has {dice} ({rule})", name=name, dice=dice.in_words(), rule=_name(card, state)
            )
        case entries.Place(rank=rank, dice=dice):
            said = _("{name} puts {dice} on advisor {rank}", name=name, dice=dice.spelled_out(), rank=rank)
            # A tile or a player's own card may have lent the rank to another advisor at the time.
            if not entry.cards and not state.plays_with(rules.TILES):
                advisor = state.box.advisors[rank].name
                said = _(
                    "{name} puts {dice} on the {advisor}", name=name, dice=dice.spelled_out(), advisor=advisor
                )
            cards = [_name(card, state) for card in entry.cards]
            return _with(
                said, [*_name_if(entry.token, rules.TOKENS), *cards, *_name_if(entry.envoy, rules.ENVOY)]
            )
        case entries.Visits(spots=spots, tokens=tokens, envoy=envoy):
            aids = [*[rules.TOKENS] * tokens, *[rules.ENVOY] * envoy]
            return visits_in_words(name, [_advisor(spot, state) for spot in spots], aids)
        case entries.Holds(goods=goods):
            return _("{name} has {amount}", name=name, amount=in_words(goods))
        case entries.Retire():
            return _("{name} leaves the game", name=name)
        case entries.Build(building=building, envoy=envoy):
            said = _("{name} builds the {building}", name=name, building=_name(building, state))
            return _with(said, _name_if(envoy, rules.ENVOY))
        case entries.Count(what=entries.Counted.GOODS, number=n):
            return _("{name} has {amount}", name=name, amount=goods_in_words(n))
        case entries.Count(what=what, number=n):
            return _("{name} has {amount}", name=name, amount=amount_in_words(what, n))
        case entries.Points(vp=vp):
            return f"{name}: {change_in_words(Stock(vp=vp))}"
        case entries.HandOver(rival=rival):
            if rival:
                return _(
                    "A rival ({level}) plays for {name} from here on",
                    level=level_name(rival.level),
                    name=name,
                )
            return _("A person plays for {name} from here on", name=name)
        case entries.TakeHint():
            return _("{name} takes a hint", name=name)
        case entries.Adjust(change=change):
            return _("Correction for {name}: {change}", name=name, change=change_in_words(change))
        case entries.Add(thing=thing):
            return _("Correction for {name}: with {thing}", name=name, thing=_name(thing, state))
        case entries.Remove(thing=thing):
            return _("Correction for {name}: without {thing}", name=name, thing=_name(thing, state))
    raise TypeError(f"Nothing tells {type(entry).__name__}")


def _pays_for_a_building(entry: entries.Use, state: State) -> bool:
    """Whether this entry chooses a payment. It looks like a power's use, which costs one good at most."""
    building, paid = state.box.buildings.get(entry.card), entry.words.split()
    if not (building and paid and set(paid) <= set(GOODS)):
        return False
    stands = building in state.position.players[entry.seat].buildings
    return len(paid) > 1 or not (stands and building.has(Offer))


def _advisor(spot: Spot, state: State) -> str:
    advisor = state.box.advisors.get(spot.rank)
    name = _name(spot.host, state) if spot.host else advisor.name if advisor else "?"
    return f"{name} ({spot.rank})"


def _name_if(used: bool, aid: Rule) -> list[str]:
    return [aid.name] if used else []


def _with(said: str, details: list[str]) -> str:
    return f"{said} ({', '.join(details)})" if details else said


def _name(word: str, state: State) -> str:
    """The display name for a word of the record: a card's id, a seat, a count or a number."""
    if player := state.position.players.get(word):
        return player.name
    fixed = {ENVOY: rules.ENVOY.name, FAVOUR: _("the King's white die"), entries.TOKEN: rules.TOKENS.name}
    if word in fixed:
        return fixed[word]
    if word == "die":
        return ngettext("{n} die fewer", "{n} dice fewer", 1)
    if word in ("gold", "wood", "stone", "soldier", "vp"):
        return amount_in_words("soldiers" if word == "soldier" else word, 1)
    box = state.box
    decks = (box.buildings, box.governors, box.destiny, box.advisors, box.tiles)
    cards: list[Rule] = [*(card for deck in decks for card in deck.values()), *box.enemies]
    if scenario := state.setup.scenario:
        cards += [scenario, *scenario.patrons]
    return next((card.name for card in cards if card.id == word), word.replace("-", " "))


def option_in_words(option: Option[Any]) -> str:
    """An answer that a card offers, such as "Town Hall: −1 gold, +1 VP"."""
    parts = [_subject(option.value), change_in_words(option.change)]
    parts.append(_("strength +{n}", n=option.strength) if option.strength else "")
    return f"{option.card.name}: " + (", ".join(filter(None, parts)) or _("yes"))


def _subject(value: object) -> str:
    match value:
        case Advisor():
            return f"{value.rank} {value.name}"
        case Card() | Player():
            return value.name
        case Dice():
            return value.in_words()
        case Forgone(dice) if dice:
            return ngettext("{n} die fewer", "{n} dice fewer", dice)
    return ""
