"""Verdicts on soldiers and the battle."""

from dataclasses import replace

from companion._engine import (
    Building,
    Enemy,
    Moment,
    Outcome,
    Player,
    Quantity,
    State,
    Stock,
    Trait,
    amount_in_words,
    battle_outcome,
    building_to_fall,
    enemy_strength,
    goods_in_words,
    rules,
    soldier_price,
)
from companion._i18n import N_, _, listed, signed
from companion._rulebook.cases.reading import Case, Number, Owner
from companion._rulebook.cases.verdict import Verdict, card_texts
from companion._rulebook.enemies import outcomes, stakes
from companion._rulebook.search.language import english_terms

(_SOLDIERS,) = english_terms("soldier")
_STRONGEST = 20
"""A greater number is a score, not a strength."""
_CHANGE_THE_STAKES = (
    Quantity.ENEMY_STRENGTH, Quantity.MORE_REWARDS, Moment.VICTORY,
    Trait.FORGOES_REWARDS, Trait.DISCARD_TO_ESCAPE, Trait.KEEPS_POINTS,
)  # fmt: skip


def judge_battle(case: Case, state: State, player: Player) -> Verdict | None:
    """The outcome of the asker's strength against the enemy's, and of any opponent's."""
    theirs = [one for one in case.numbers if one.owner is Owner.ENEMY]
    sent = [one for one in case.numbers if one.owner is Owner.KING]
    mine = [one for one in case.numbers if one not in (*theirs, *sent)]
    # A question that gives only the King's die and buildings has no soldiers.
    first, *others = mine or [Number(0, _SOLDIERS, Owner.ASKER)]
    if (
        not (len(theirs) == 1 and (mine or (sent and case.cards)) and case.says("battle"))
        or any(one.owner is not Owner.OPPONENT or one.unit or sent for one in others)
        or not case.says_only("a_battle")
        or (case.says("roll") and not sent)
        or any(one.unit not in ("", _SOLDIERS) or one.value > _STRONGEST for one in case.numbers)
    ):
        return None
    card = _reveal(case, state, theirs[0].value)
    against, bonuses = enemy_strength(state, player), state.bonuses(player, Quantity.STRENGTH)
    given = sum(one.value for one in (first, *sent))
    with_bonuses = _fought(state, player, given + sum(n for _card, n in bonuses), against)
    if first.unit or sent:
        parts = [
            amount_in_words("soldiers", first.value),
            *(f"{one.name} {_with_sign(n)}" for one, n in bonuses),
        ]
        parts += [_("{n} from the King", n=one.value) for one in sent]
        verdict, notes = with_bonuses, [_("Counted: {parts}.", parts=listed(parts))]
        notes += [] if sent else [_("Add the King's reinforcements, if they are not among these.")]
    else:
        # A bare number is the whole strength, though the asker may have meant it without the cards named.
        verdict, notes = _fought(state, player, given, against), []
        if case.cards and with_bonuses != verdict:
            cards = listed(one.name for one, _n in bonuses)
            notes += [_("If {cards} must still be added: {verdict}", cards=cards, verdict=with_bonuses.words)]
    notes += [
        _fought(state, Player("", ""), one.value, against).words for one in others if one.value != given
    ]
    notes += [rules.BEST_ARMY.text] if others else []
    notes += [f"{card.name} {card.strength}: {outcomes(card)}"] if card else []
    notes += card_texts(one for one in state.cards_of(player) if one.has(*_CHANGE_THE_STAKES))
    return verdict._replace(notes=tuple(notes))


def _with_sign(n: int) -> str:
    return signed(n, plus=True) if n else "+0"


def _reveal(case: Case, state: State, strength: int) -> Enemy | None:
    """Reveal an enemy of the case's kind with this strength. Give its card, if only one fits."""
    year = case.numbered("year") or (state.position.year if state.position.order else None)
    cards = [one for one in state.box.enemies if one.strength == strength and case.enemy in ("", one.id)]
    cards = [one for one in cards if year in (None, one.year)]
    known = cards[0] if len(cards) == 1 else None
    state.position.enemies = (known or replace(state.box.enemies[0], id=case.enemy, strength=strength),)
    return known


def _fought(state: State, player: Player, strength: int, against: int) -> Verdict:
    card, said = state.trait(player, Trait.WINS_DRAWS), {"n": strength, "enemy": against}
    outcome = battle_outcome(strength - against, wins_draws=bool(card))
    if outcome is Outcome.DEFEAT:
        address, words = "topic-penalties", N_("{n} against {enemy} is a defeat, with the card's penalties.")
    elif outcome is Outcome.DRAW:
        address, words = "topic-draw", N_("{n} against {enemy} is a draw: no reward and no penalty.")
    elif card and strength == against:
        address, words = card.address, N_("{n} against {enemy} is a victory, thanks to the {card}.")
    else:
        address, words = rules.BATTLE.address, N_("{n} against {enemy} is a victory.")
    return Verdict(address, _(words, card=card and card.name, **said))


def judge_stakes(case: Case, state: State, player: Player) -> Verdict | None:
    """What a kind of enemy takes and brings."""
    year, strengths = case.numbered("year"), {one.value for one in case.numbers}
    asked = year or strengths or case.says("stakes")
    if not (case.enemy and asked and case.says_only("about_an_enemy")) or case.cards or len(strengths) > 1:
        return None
    # "Do I lose VP when the Orcs destroy a building" asks about the building.
    if case.says("vp") and case.says("build"):
        return None
    if any(one.unit or one.owner is Owner.ASKER for one in case.numbers):
        return None
    cards = [one for one in state.box.enemies if one.id == case.enemy and year in (None, one.year)]
    cards = [one for one in cards if not strengths or one.strength in strengths]
    if not cards:
        return None
    address = cards[0].address if len(cards) == 1 else f"enemies-{case.enemy}"
    if len(set(map(outcomes, cards))) == 1:
        return Verdict(address, stakes(cards[0]) if len(cards) == 1 else outcomes(cards[0]))
    return Verdict(address, _("That depends on the card."), tuple(map(stakes, cards)))


def judge_strength(case: Case, state: State, player: Player) -> Verdict | None:
    """What cards add against a kind of enemy, or together."""
    if case.numbers or not case.cards or not all(card.has(Quantity.STRENGTH) for card in case.cards):
        return None
    asked = case.enemy or (len(case.cards) > 1 and case.says("sum"))
    if not asked or case.says("destroy", "cost", "row", "draw"):
        return None
    # With a soldier, since one bonus needs that.
    totals, player.stock = {}, Stock(soldiers=1)
    for enemy in (one for one in state.box.enemies if case.enemy in ("", one.id)):
        state.position.enemies = (enemy,)
        bonuses = state.bonuses(player, Quantity.STRENGTH)
        totals[sum(n for card, n in bonuses if card in case.cards)] = enemy.name
    # A bonus may turn on the card's strength, and then the kind does not settle it.
    if case.enemy and len(totals) > 1:
        return None
    said = {"cards": listed(card.name for card in case.cards), "n": _with_sign(min(totals))}
    if case.enemy:
        words = N_("Against {enemy}, you get strength {n} from the {cards}.")
        words = words if any(totals) else N_("Against {enemy}, you get nothing from the {cards}.")
        words = _(words, enemy=totals[min(totals)], **said)
    elif len(totals) == 1:
        words = _("{cards} add up: strength {n}.", **said)
    else:
        words = _("{cards} add up.", **said)
    return Verdict(case.cards[0].address, words, card_texts(case.cards))


def judge_loss(case: Case, state: State, player: Player) -> Verdict | None:
    """Which building a defeat destroys."""
    if not (case.says("destroy") and case.says("which") and (case.seat or case.buildings[1:])):
        return None
    if not (building := building_to_fall(player.buildings)):
        return None
    words = _("The {building} falls, and its {vp} VP go with it.", building=building.name, vp=building.vp)
    spared = (one for one in player.buildings if one.has(Trait.INDESTRUCTIBLE))
    return Verdict(rules.DESTRUCTION.address, words, (rules.DESTRUCTION.text, *card_texts(spared)))


def judge_recruits(case: Case, state: State, player: Player) -> Verdict | None:
    """How many soldiers some goods buy."""
    goods, asked = case.goods, case.says("soldier") and case.says("many")
    if not (goods and asked) or case.advisors or case.says("token"):
        return None
    price = soldier_price(state, player)
    words = _(
        "For {goods} you get {soldiers}, at {price} each.",
        goods=goods_in_words(goods),
        soldiers=amount_in_words("soldiers", goods // price),
        price=goods_in_words(price),
    )
    return Verdict(rules.RECRUITING.address, words)


def judge_advisors_soldiers(case: Case, state: State, player: Player) -> Verdict | None:
    """What a card adds to an advisor's soldiers."""
    if len(case.cards) != 1 or len(case.advisors) != 1 or case.says("timing", "winter"):
        return None
    (card,), advisor = case.cards, state.advisor(case.advisors[0].spot)
    if not isinstance(card, Building) or not card.has(Quantity.ADVISOR_SOLDIERS) or advisor.pay:
        return None
    said = {"card": card.name, "advisor": advisor.name}
    if soldiers := advisor.reward.fixed.soldiers:
        more = amount_in_words("soldiers", soldiers + state.bonus(player, Quantity.ADVISOR_SOLDIERS))
        words = _("With the {card}, the {advisor} gives {soldiers}.", soldiers=more, **said)
    else:
        words = _("The {advisor} gives no soldiers, so the {card} add none.", **said)
    return Verdict(card.address, words)
