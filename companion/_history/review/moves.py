"""Puts a review's mistakes and their better moves into words."""

from typing import Any, NamedTuple

from companion._engine import (
    Building,
    Card,
    Choice,
    Dice,
    Entry,
    Forgone,
    Match,
    Option,
    Player,
    Question,
    Spot,
    WhichAdvisor,
    WhichBuilding,
    WhichOption,
    WhichRecruits,
    WhichReroll,
    change_in_words,
    entries,
    goods_in_words,
    in_words,
    is_a_payment,
)
from companion._i18n import N_, _, ngettext, signed
from companion._record import read_entry
from companion._rival import (
    Mistake,
    advisor_with_aids,
    before_mistake,
    decision_behind,
    reasons_for,
)
from companion._story import date_in_game


class Misplay:
    """A mistake in its setting: the game as it stood `then`, and the `question` that was open."""

    def __init__(self, match: Match, mistake: Mistake) -> None:
        self.mistake = mistake
        self.then, self.question = before_mistake(match, mistake)
        self.played, self.better = read_entry(mistake.played), read_entry(mistake.better)

    @property
    def date(self) -> str:
        return date_in_game(self.then.state.position.year, self.then.state.position.phase)

    @property
    def sentence(self) -> str:
        """What was played, without a full stop: "Ann built the Inn"."""
        return _wording(self.question, self.played).did

    @property
    def cost(self) -> str:
        return _("{n} VP", n=signed(-self.mistake.loss))

    def label(self, answer: Entry) -> str:
        """Any answer to the question, as a key would name it: "Build the Inn"."""
        return _wording(self.question, answer).label

    def reasons(self, answer: Entry) -> str:
        """What the answer gains, spends and makes possible."""
        return " ".join(reasons_for(self.then, self.question, decision_behind(self.question, answer)))

    def target(self, answer: Entry | None) -> Spot | Building | None:
        """The advisor's spot that the answer takes, or the building that it builds."""
        if isinstance(self.question, WhichAdvisor) and isinstance(answer, entries.Place):
            return self.question.spot(answer)
        return self.then.state.box.building(answer.building) if isinstance(answer, entries.Build) else None


class _Wording(NamedTuple):
    did: str
    label: str


def _faces(dice: Dice) -> list[str]:
    return [*map(str, dice.own), *(_("white {white}", white=face) for face in dice.white)]


def _wording(question: Question[Any], entry: Entry) -> _Wording:
    player = question.player

    def both(did: str, label: str, **values: object) -> _Wording:
        return _Wording(_(did, name=player.name, **values), _(label, **values))

    hand = player.dice.spelled_out() if player.dice else ""
    match question, entry:
        case WhichAdvisor(), entries.Place(dice=dice):
            advisor = advisor_with_aids(question.state.advisor(question.spot(entry)), question.aids(entry))
            did, label = N_("{name} put {dice} on the {advisor}"), N_("{dice} on the {advisor}")
            return both(did, label, dice=" + ".join(_faces(dice)), advisor=advisor)
        case WhichAdvisor(), _:
            return both(N_("{name} passed with {dice} still in hand"), N_("Pass"), dice=hand)
        case WhichReroll(), entries.RollAgain():
            choice = decision_behind(question, entry)
            assert not isinstance(choice, Entry)
            did, label = N_("{name} had {hand} and rerolled {dice} ({card})"), N_("Reroll {dice} ({card})")
            return both(did, label, hand=hand, dice=choice.thrown.spelled_out(), card=choice.card.name)
        case WhichReroll(), _:
            return both(N_("{name} kept the roll of {dice}"), N_("Keep {dice}"), dice=hand)
        case WhichBuilding(), entries.Build(building=building, envoy=envoy):
            name = question.state.box.building(building).name
            if envoy:
                did, label = N_("{name} built the {building} with the envoy"), N_("{building} with the envoy")
                return both(did, label, building=name)
            return both(N_("{name} built the {building}"), N_("Build the {building}"), building=name)
        case WhichBuilding(envoy=True), _:
            return both(N_("{name} kept the envoy"), N_("Keep the envoy"))
        case WhichBuilding(), _:
            return both(N_("{name} built nothing"), N_("Build nothing"))
        case WhichRecruits(), entries.Recruit(goods=paid):
            n = question.gain(entry).soldiers
            hired = ngettext("{n} soldier for {paid}", "{n} soldiers for {paid}", n, paid=in_words(paid))
            return _Wording(_("{name} recruited {soldiers}", name=player.name, soldiers=hired), hired)
        case WhichRecruits(), _:
            did = N_("{name} held {goods} and recruited nobody")
            return both(did, N_("Recruit nobody"), goods=goods_in_words(player.stock.goods))
        case _, entries.Deploy(token=token):
            return both(N_("{name} chose soldier token {n}"), N_("Soldier token {n}"), n=token)
        case _, entries.Take(goods=goods):
            return both(N_("{name} took {goods}"), N_("Take {goods}"), goods=in_words(goods))
        case Choice(), entries.Trade(goods=goods):
            did, label = N_("{name} traded {goods} for {others}"), N_("Trade {goods} for {others}")
            return both(did, label, goods=in_words(goods), others=in_words(question.gain(entry)))
        case _, entries.Lose(goods=goods):
            return both(N_("{name} gave up {goods}"), N_("Give up {goods}"), goods=in_words(goods))
        case WhichOption(), entries.Use() if option := question.find(entry):
            if is_a_payment(question):
                did, label = N_("{name} paid {goods} for the {card}"), N_("Pay {goods} for the {card}")
                return both(did, label, goods=in_words(option.price), card=option.card.name)
            if how := _effect(option):
                did = N_("{name} chose {how} ({card})")
                return both(did, N_("{card}: {how}"), card=option.card.name, how=how)
            return both(N_("{name} used the {card}"), N_("Use the {card}"), card=option.card.name)
    return both(N_("{name} made no use of the {card}"), N_("Do without the {card}"), card=question.rule.name)


def _effect(option: Option[object]) -> str:
    value, details = option.value, [change_in_words(option.change)]
    if isinstance(value, Forgone) and value.dice:
        details.insert(0, ngettext("{n} die fewer", "{n} dice fewer", value.dice))
    elif isinstance(value, Card | Player):
        details.insert(0, value.name)
    if option.strength:
        details.append(_("strength +{n}", n=option.strength))
    return ", ".join(filter(None, details))
