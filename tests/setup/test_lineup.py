"""Set-up's choices, without a screen."""

from companion._content import BOX
from companion._engine import rules
from companion._setup import Lineup
from companion._storage import Settings


def lineup(*chosen, edition=2, **more):
    players = {"red": "Ann", "blue": "Brian", "green": "Cindy"}
    return Lineup(Settings(players, edition=edition, chosen=chosen, **more))


def test_each_edition_offers_its_own_box_unless_boxes_are_mixed():
    table = lineup("destiny", "rows", "tiles", "inverted-tiles")
    table.choices.set_edition(1)
    assert table.choices.chosen == [rules.EXTRA_ROWS, rules.DESTINY]
    table.choices.set_edition(3)
    assert [module.id for module in rules.MODULES if table.choices.offers(module)] == [
        "rows",
        "governors",
        "soldier-tokens",
    ]
    table.choices.toggle_mixed()
    assert all(map(table.choices.offers, rules.MODULES))


def test_a_forbidden_combination_is_refused_from_either_side():
    for have, wanted in (
        ("soldier-tokens", BOX.scenarios["demanding-capital"]),
        ("wheel-and-deal", rules.SOLDIER_TOKENS),
    ):
        table = lineup(have)
        assert "cannot be played with Soldier tokens" in table.choices.toggle(wanted)
        assert [choice.id for choice in table.choices.chosen] == [have]


def test_two_strips_each_and_two_copies_of_each():
    table = lineup("strips")
    ann, brian, cindy = table.chairs
    assert list(table.choices.strips()) == list("BCDEF")
    assert [table.toggle_strip(ann, letter) for letter in "BCD"] == [
        None,
        None,
        "Ann already has two strips.",
    ]
    assert (table.toggle_strip(brian, "B"), table.toggle_strip(cindy, "B")) == (
        None,
        "Both copies of strip B are taken.",
    )
    assert "red strips: B C" in table.header().lines()


def test_a_governor_goes_to_one_player_and_a_bid_counts_where_the_box_has_bidding():
    table = lineup("governors", edition=1)
    ann, brian, _cindy = table.chairs
    ann.bid = 2
    assert (table.give_governor(ann, "thief"), table.give_governor(brian, "thief")) == (
        None,
        "There is only one Thief.",
    )
    assert table.header().lines()[-2:] == ["red governor: thief", "red bid: 2"]
    table.choices.set_edition(2)
    assert table.header().lines()[-1] == "red governor: thief"


def test_the_turn_order_follows_a_change_of_colour():
    table = lineup()
    table.put_next("green")
    table.put_next("blue")
    table.recolour(table.chairs[2], "red")
    assert [player.name for player in table.header().position.in_turn_order()] == ["Cindy", "Brian", "Ann"]


def test_an_enemys_strength_steps_over_its_twin():
    table = lineup()
    assert table.choices.correct("enemy-1-2", "strength", 2, 1) is None
    assert table.choices.corrections == {"enemy-1-2": {"strength": 4}}


def test_settings_that_make_no_header_do_not_block_set_up():
    assert lineup(corrections={"nonsense": {"gold": 1}}).header().corrections == {}
