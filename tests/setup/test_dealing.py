"""Dealing, the draft and the auction, as each rulebook has them."""

from collections import Counter
from random import Random

import pytest

from companion._content import BOX
from companion._engine import rules
from companion._record import read_record
from companion._setup import Chore, Deal, Share, random_mix
from tests.support.helpers import record

SEATS = ("red", "blue", "green", "yellow", "black")


def deal(lines, players=3, seed=0, worth=None, seats=SEATS, **ways):
    return Deal(read_record(record(lines, players=players), BOX).header, seats, worth, seed, **ways)


def first_choices(dealing):
    """Gives the turns that came up."""
    while turn := dealing.turn:
        of_strips = turn.chore in (Chore.DRAFT, Chore.SWAP, Chore.LAY)
        dealing.answer(Share(turn.choices[0]) if of_strips else Share(governor=turn.choices[0]))
    return [turn for turn, _answer in dealing.played]


@pytest.mark.parametrize(("edition", "steps"), [(1, [Chore.KEEP, Chore.LAY]), (2, [Chore.LAY, Chore.KEEP])])
def test_only_the_first_edition_shows_the_governor_before_strips_are_laid(edition, steps):
    turns = first_choices(deal(f"edition: {edition}; modules: strips governors"))
    assert [*dict.fromkeys(turn.chore for turn in turns if turn.chore is not Chore.SWAP)] == steps


def test_three_governors_each_and_none_twice_or_for_more_players():
    for players, deck in ((2, len(BOX.governors) - 1), (5, len(BOX.governors))):
        seen = set()
        for seed in range(40):
            turns = first_choices(deal("modules: governors", players, seed))
            cards = [card for turn in turns for card in turn.choices]
            assert len({*cards}) == len(cards) == 3 * players
            seen |= {*cards}
        assert len(seen) == deck


def test_governors_are_revealed_together():
    dealing = deal("modules: governors", 2)
    dealing.answer(Share(governor=(kept := dealing.turn.choices[1])))
    assert dealing.shares["red"] == Share()
    first_choices(dealing)
    assert dealing.shares["red"] == Share(governor=kept)


@pytest.mark.parametrize(("modules", "letters"), [("strips", "BCDEF"), ("rows strips", "ABCDEFG")])
def test_two_strips_each_and_one_of_a_pair_may_be_swapped(modules, letters):
    seen, swaps = set(), 0
    for seed in range(40):
        dealing = deal(f"modules: {modules}", 4, seed)
        while dealing.turn.chore is Chore.SWAP:
            dealing.answer(Share(dealing.turn.choices[0]))
            swaps += 1
        assert [len({*hand}) for hand in dealing.hands.values()] == [2] * 4
        assert max(Counter("".join(dealing.hands.values())).values()) <= 2
        seen |= {*"".join(dealing.hands.values())}
    assert seen == {*letters} and swaps


def test_five_players_use_up_ten_strips_so_that_none_is_left_to_swap():
    assert all(deal("modules: strips", 5, seed).turn.chore is Chore.LAY for seed in range(20))


def test_the_draft_goes_clockwise_from_the_first_player_and_back():
    dealing = deal("modules: strips; order: blue red green", draft=True)
    picks = [turn for turn in first_choices(dealing) if turn.chore is Chore.DRAFT]
    assert [turn.seat for turn in picks] == ["blue", "green", "red", "red", "green", "blue"]
    assert [len(turn.choices) for turn in picks] == [10, 9, 8, 7, 6, 5]


def test_the_auction_ends_with_a_round_of_passes_and_a_winner_bids_no_more():
    dealing = deal("edition: 1; modules: governors", auction=True)
    one, two, three, _spare = dealing.turn.choices
    bids = [("red", one, 0), ("blue", "", 0), ("green", one, 1), ("red", "", 0), ("blue", one, 3)]
    bids += [("green", "", 0), ("red", "", 0), ("red", two, 0), ("green", "", 0), ("green", three, 0)]
    for seat, governor, bid in bids:
        assert dealing.turn.seat == seat
        dealing.answer(Share(governor=governor, bid=bid))
    assert dealing.turn is None
    assert dealing.shares == {"red": Share("", two), "blue": Share("", one, 3), "green": Share("", three)}


def test_a_rival_bids_up_to_what_a_card_is_worth_over_the_one_it_is_sure_of():
    values = {}

    def worth(header, seat):
        return values[header.position.players[seat].governor.id]

    dealing = deal("modules: governors; blue rival: normal", 2, worth=worth, auction=True)
    best, *_others = dealing.turn.choices
    values.update(zip(dealing.turn.choices, (54.5, 51, 40), strict=True))
    dealing.answer(Share(governor=best, bid=2))
    assert dealing.turn.offer.bid == 3
    dealing.answer(Share(governor=best, bid=4))
    assert dealing.shares == {"red": Share("", best, 4), "blue": Share("", _others[0])}
    dealing.undo()
    assert (dealing.turn.seat, dealing.turn.offer) == ("red", Share("", best, 3))


def test_a_rival_keeps_what_is_worth_most_and_sees_no_secret_choice():
    seen = set()

    def worth(header, seat):
        players = header.position.players
        seen.add(players["red"].governor)
        governor = players[seat].governor
        return len(header.setup.box.strips_in(players[seat].sheet)) + (len(governor.text) if governor else 0)

    dealing = deal("modules: strips governors; blue rival: easy", 2, worth=worth)
    (hand,) = (
        turn.choices for turn in first_choices(dealing) if (turn.chore, turn.seat) == (Chore.KEEP, "blue")
    )
    assert dealing.shares["blue"].governor == max(hand, key=lambda one: len(BOX.governors[one].text))
    assert len(dealing.shares["blue"].strips) == 2 and seen == {None}


def test_what_the_table_has_dealt_by_hand_is_not_dealt_again():
    lines = "modules: strips governors; red strips: B C; red governor: thief; green strips: B C"
    for seed in range(40):
        turns = first_choices(deal(lines, seed=seed, seats=["blue"]))
        assert not {choice for turn in turns for choice in turn.choices} & {"B", "C", "thief"}


@pytest.mark.parametrize("edition", BOX.editions.values(), ids=BOX.editions)
def test_a_random_mix_is_legal_and_can_be_anything_in_the_box(edition):
    mixes = [random_mix(edition.offers, Random(seed)) for seed in range(200)]
    for mix in mixes:
        modules = " ".join(one.id for one in mix if one in rules.MODULES)
        scenario = "".join(one.id for one in mix if one not in rules.MODULES)
        assert read_record(record(f"modules: {modules}; scenario: {scenario}"), BOX).state.setup.modules
    assert {one for mix in mixes for one in mix} == {*edition.offers} - {*BOX.options, rules.BIDDING}
