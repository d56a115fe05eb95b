"""Verdicts on dice: where they may go, and whether they may be rerolled."""

from collections.abc import Iterable
from dataclasses import replace

from companion._engine import (
    FACES,
    OWN_DICE,
    Dice,
    Header,
    Player,
    Reroll,
    Rule,
    Spot,
    State,
    rule_behind,
    rules,
)
from companion._i18n import N_, NP_, _, either, listed
from companion._referee import AdvisorAnswer, AskedDice, DiceCheck
from companion._rulebook.cases.reading import Case, Number, Owner
from companion._rulebook.cases.verdict import Verdict

_YOU = NP_("closed to", "you")
"""The player's name when there is no game. Only the refusal of a closed advisor shows it."""


def judge_placement(case: Case, table: State, seat: str | None) -> Verdict | None:
    """Whether some dice reach an advisor, or which advisors they reach."""
    hand, players = _hand(case, seat), table.position.order
    if hand is None:
        return None
    if players:
        check = DiceCheck.of(table, seat or players[0])
    else:
        alone = replace(table.position, players={"red": Player("red", _(_YOU))}, order=("red",))
        check = DiceCheck.without_a_game(Header(table.setup, alone))
    check.set_out(hand)
    if not check.dice or not all(map(check.holds, hand.aids)):
        return None
    answers = {one.advisor.spot: one for one in check.answers()}
    if hand.spot is None:
        ranks = [one.advisor.rank for one in answers.values() if one.placings]
        said = {"dice": _dice_in_words(check.dice, hand.aids), "ranks": either(ranks or [""])}
        words = (
            _("With {dice} you can take rank {ranks}.", **said) if ranks else _("These dice can go nowhere")
        )
        verdict = Verdict(rules.PLACING.address, words)
    elif hand.spot in answers:
        verdict = _yes_or_no(check, answers[hand.spot], hand)
    else:
        return None
    verdict = verdict._replace(hand=hand)
    return verdict.for_player(table.position.players[check.seat]) if players else verdict


def _hand(case: Case, seat: str | None) -> AskedDice | None:
    """The dice, aids and advisor of a question about placing."""
    if not case.says_only("a_placement") or any(one.unit for one in case.numbers):
        return None
    if any(card.has(Reroll) for card in case.cards):
        return None
    ranks, faces = _ranks_and_faces(case)
    white = [one.value for one in faces if one.owner is Owner.WHITE_DIE]
    own = [one.value for one in faces if one.owner is not Owner.WHITE_DIE]
    if len(own) > OWN_DICE or any(one.value not in FACES for one in faces):
        return None
    if len(ranks) > 1 or not (ranks or case.says("where")) or (case.says("white_die") and not white):
        return None
    # A lone number need not be a die. With no dice, only a player who has some in hand can be meant.
    if len(faces) == 1 and not (case.says("placing") or faces[0].owner is Owner.ASKER):
        return None
    if not faces and not (case.seat and case.says("target")):
        return None
    aids = [aid for cue, aid in (("token", rules.TOKENS), ("envoy", rules.ENVOY)) if case.says(cue)]
    return AskedDice(seat, Dice.of(own, white), (*aids, *case.cards), Spot(min(ranks)) if ranks else None)


def _ranks_and_faces(case: Case) -> tuple[set[int], list[Number]]:
    """The ranks that the question aims at, and its other numbers."""
    ranks = {rank for rank in (*(one.rank for one in case.advisors), case.numbered("rank")) if rank}
    numbers = [one for one in case.numbers if one.value in FACES or one.value not in ranks]
    if ranks or len(numbers) < 2 or not case.says("target"):
        return ranks, numbers
    aimed = [one for one in numbers if one.value not in FACES]
    aimed = aimed or [one for one in numbers[1:] if one.owner is Owner.TARGET]
    return {one.value for one in aimed}, [one for one in numbers if one not in aimed]


def _yes_or_no(check: DiceCheck, answer: AdvisorAnswer, hand: AskedDice) -> Verdict:
    said = {"advisor": answer.advisor.name, "rank": answer.advisor.rank}
    if answer.refusal is None:
        way = next((one for one in answer.placings if one.place.dice == hand.dice), answer.placings[0])
        words = N_("Yes: {dice} makes {rank} for the {advisor}.")
        if hand.dice and way.place.dice != hand.dice:
            words = N_("Only with some of the dice: {dice} makes {rank} for the {advisor}.")
        rule = way.aids[0] if way.aids else rules.PLACING
        return Verdict(rule.address, _(words, dice=_dice_in_words(way.place.dice, way.aids), **said))
    rule = rule_behind(answer.refusal)
    if check.in_a_game or rule not in (rules.PLACING, rules.TOKENS):
        return Verdict(rule.address, _("No. {reason}", reason=answer.refusal.reason))
    said["dice"] = _dice_in_words(check.dice, hand.aids)
    words = _("No: {dice} cannot make exactly {rank} for the {advisor}.", **said)
    two_short = rule is rules.TOKENS and check.dice.total < answer.advisor.rank
    return Verdict(rules.PLACING.address, words, (_("With a +2 token it could."),) if two_short else ())


def _dice_in_words(dice: Dice, aids: Iterable[Rule]) -> str:
    faces = " + ".join((*map(str, dice.own), *(_("white {white}", white=face) for face in dice.white)))
    names = [aid.name for aid in aids]
    return f"{faces} {_('with {aids}', aids=listed(names))}" if names else faces


def judge_reroll(case: Case, state: State, player: Player) -> Verdict | None:
    """Whether a card allows a reroll of a whole roll, or of a total."""
    cards, values = [card for card in case.cards if card.has(Reroll)], [one.value for one in case.numbers]
    if len(cards) != 1 or not case.says_only("a_roll") or any(one.unit for one in case.numbers):
        return None
    (card,) = cards
    whole = len(values) >= OWN_DICE and all(value in FACES for value in values)
    of_all = any(isinstance(one, Reroll) and not one.one_die for one in card.effects)
    total = len(values) == 1 and values[0] > max(FACES) and not case.says("white_die")
    if not whole and not (of_all and total):
        return None
    player.dice, player.used = Dice.of(values), frozenset()
    player.rolls = ((None, player.dice),)
    said = {"card": card.name, "dice": " + ".join(map(str, values))}
    if card in dict(state.effects(player, Reroll)):
        return Verdict(card.address, _("Yes: the {card} allows a reroll on {dice}.", **said))
    return Verdict(card.address, _("No: the {card} allows no reroll on {dice}.", **said), (card.text,))
