"""The four scenarios: Goblin Valley, The Demanding Capital, Shifting Alliances, and Wheel and Deal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import Any

from companion._content.common import LOW_TOTAL, has_no_goods, in_autumn
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy, Reward, Scenario, Spot, card_id
from companion._engine.model.effects import (
    Bar,
    Bonus,
    Effect,
    Has,
    Income,
    Moment,
    Quantity,
    Reroll,
    Scene,
    Script,
    SharedScript,
    Trait,
    WithheldReinforcements,
)
from companion._engine.model.entries import spelled
from companion._engine.model.events import Blocked, Placed
from companion._engine.model.position import YEARS, Phase, Piece, Player
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.advisors import pay, pay_lowest_free
from companion._engine.phases.reinforcements import send
from companion._engine.phases.rolling import own_dice, set_turn_order
from companion._engine.phases.winter import attack, reveal
from companion._engine.play.options import Forgone, Option, an_advisor, choose, mark, roll_for
from companion._engine.play.pieces import PieceQuestion, markers
from companion._engine.play.questions import Flow, in_turn
from companion._i18n import N_, _


def _scenario(
    name: str, wording: str, *effects: Effect, needs_the_die: bool = False, **more: Any
) -> Scenario:
    excludes = (rules.SOLDIER_TOKENS,) if needs_the_die else ()
    return Scenario(
        card_id(name).removeprefix("the-"), name, wording, effects=effects, excludes=excludes, **more
    )


@lru_cache(maxsize=64)
def _as_goblins(card: Enemy) -> Enemy:
    """In year V, Goblin Valley's card counts as Goblins, whatever it shows."""
    return replace(card, id="goblins", title=N_("Goblins"))


def _open_the_valley(scene: Scene) -> Flow[None]:
    state, year = scene.state, scene.position.year
    card = yield from reveal(state, scene.card)
    if card.id != "goblins" and year < YEARS:
        state.note(scene.card, None, N_("No Goblins: the valley stays quiet"))
        return
    attack(state, _as_goblins(card), scene.card)
    for player in scene.position.in_turn_order():
        send(state, player, year, scene.card)


_GROWTH = N_("{n} growth tokens")
_NEEDS = 2
_TRIBUTES = (Stock(gold=1), Stock(wood=1), Stock(stone=1), Stock(soldiers=1), Stock(tokens=1), NOTHING)
_NEEDS_A_DIE = N_("a die in autumn")
_DICE_GIVEN = N_("−{n} in autumn")


def _growth(scene: Scene) -> Piece:
    """The piece that counts the capital's growth tokens."""
    pieces = scene.position.pieces_of(scene.card)
    return next((piece for piece in pieces if piece.label == _GROWTH), Piece(scene.card, label=_GROWTH))


def _found_the_capital(scene: Scene) -> None:
    scene.position.lay(Piece(scene.card, number=3 * len(scene.position.players), label=_GROWTH))


def _needs(scene: Scene) -> list[Piece]:
    """The pieces for what the capital demands this year."""
    return [
        piece for piece in scene.position.pieces_of(scene.card) if piece.label != _GROWTH and not piece.seat
    ]


def _need(card: Card, tribute: Stock) -> Piece:
    return Piece(card, stock=tribute, label="" if tribute else _NEEDS_A_DIE)


def _roll_the_needs(scene: Scene) -> Flow[None]:
    for die in (yield from roll_for(scene, _NEEDS)):
        scene.position.lay(_need(scene.card, _TRIBUTES[die - 1]))


def _on_the_capital(scene: Scene) -> Iterator[PieceQuestion]:
    """The capital's pieces, which a joined game must ask for."""
    card, phase = scene.card, scene.position.phase
    if phase is not Phase.AID:
        kinds = tuple(_need(card, tribute) for tribute in _TRIBUTES)
        question = _("Which two needs were rolled this year?")
        yield PieceQuestion(
            "needs", card, question, kinds, (_NEEDS,) * len(kinds), _NEEDS, due=phase <= Phase.ENVOY
        )
    if phase > Phase.ENVOY:
        question = _("How many dice went to the capital?")
        for seat in scene.position.players:
            kinds = (Piece(card, seat=seat, number=1, label=_DICE_GIVEN),)
            yield PieceQuestion("dice", card, question, kinds, (_NEEDS,), heaped=True, seat=seat)


def _tributes(scene: Scene) -> list[Option[Forgone]]:
    """The ways to meet both needs, and then the ways to meet one."""
    # What will be rolled in autumn decides, since nobody may give away their last die.
    spare = own_dice(scene.state.trial(phase=Phase.AUTUMN), scene.player) - 1
    options = {}
    for met, gain in ((2, Stock(vp=2)), (1, NOTHING)):
        for needs in combinations(_needs(scene), met):
            price, dice = sum((need.stock for need in needs), NOTHING), sum(not need.stock for need in needs)
            words = " ".join([*spelled(price).split(), *["die"] * dice])
            if dice <= spare:
                options[words] = Option(scene.card, words, Forgone(dice), price, gain)
    return list(options.values())


def _pay_tribute(scene: Scene) -> Flow[None]:
    player = scene.player
    paid = yield from choose(
        scene, N_("{name}: send tribute to the capital"), _tributes(scene), optional=True
    )
    if paid is None:
        scene.give(Stock(vp=-1))
        _grow(scene, -1)
        return
    scene.give(paid.change)
    if dice := paid.value.dice:
        scene.position.lay(Piece(scene.card, seat=player.seat, number=dice, label=_DICE_GIVEN))
        scene.state.note(scene.card, player, N_("{name} rolls {n} fewer in autumn ({rule})"), n=dice)
    _grow(scene, 1 if paid.gain else 0)


def _grow(scene: Scene, tokens: int) -> None:
    growth = _growth(scene)
    scene.position.lift(growth)
    scene.position.lay(replace(growth, number=max(0, growth.number + tokens)))


def _dice_given(scene: Scene) -> int:
    return -sum(
        piece.number for piece in scene.position.pieces_of(scene.card) if piece.seat == scene.player.seat
    )


def _clear_the_needs(scene: Scene) -> None:
    scene.position.lift(*(piece for piece in scene.position.pieces_of(scene.card) if piece.label != _GROWTH))


def _pay_allies(scene: Scene) -> None:
    """Pay for the markers on an advisor, unless the visitor has one there too."""
    cause = scene.cause
    assert isinstance(cause, Blocked | Placed)
    for advisor in cause.advisors if isinstance(cause, Blocked) else (cause.advisor,):
        allies = [piece.seat for piece in scene.position.pieces_of(scene.card) if piece.spot == advisor.spot]
        if cause.seat not in allies:
            for player in scene.position.in_turn_order():
                scene.give(Stock(vp=allies.count(player.seat)), player)


def _alliances(scene: Scene) -> Iterator[PieceQuestion]:
    """The markers of Shifting Alliances, which a joined game must ask for."""
    position = scene.position
    if years := position.year if position.phase.cards_drawn else position.year - 1:
        for player in position.playing():
            yield markers(scene.card, player, scene.state.court(), years, due=False)


def _remove_a_marker(scene: Scene) -> Flow[None]:
    position = scene.position
    left = position.neighbour(scene.player, 1)
    marks = {
        piece.spot: piece
        for piece in position.pieces_of(scene.card)
        if piece.seat == left.seat and piece.spot
    }
    options = [an_advisor(scene.card, scene.state.advisor(spot)) for spot in sorted(marks)]
    if chosen := (
        yield from choose(scene, N_("{name}: remove a marker of your left neighbour ({card})"), options)
    ):
        position.lift(marks[chosen.value.spot])
        message = N_("{name} removes {other}'s marker from the {advisor}")
        scene.state.note(scene.card, scene.player, message, other=left.name, advisor=chosen.value)


def _markers_are_removed(scene: Scene) -> bool:
    return scene.position.year == 3 or (scene.position.year == 4 and len(scene.position.order) >= 4)


def _peasants(scene: Scene) -> Flow[None]:
    spots = sorted(scene.position.influenced_by(scene.player), key=lambda spot: (spot.rank, spot.host or ""))
    if spots and spots[-1].rank <= 6:
        options = [an_advisor(scene.card, scene.state.advisor(spot)) for spot in spots]
        if chosen := (yield from choose(scene, N_("{name}: which advisor pays again? ({card})"), options)):
            yield from pay(scene.state, scene.player, chosen.value)


def _group(name: str, wording: str, *effects: Effect, **more: Any) -> Card:
    return Card(card_id(name), name, wording, effects=effects, **more)


_SOCIETY = _group(
    N_("Secret Society"),
    N_("Mark an advisor, whom nobody else can influence this year."),
    piece_questions=lambda scene: [markers(scene.card, scene.player, scene.state.court())],
)
_OUTLAWS = _group(
    N_("Outlaws"),
    N_("Lose 2 VP now. Each season, the reward of the lowest advisor whom nobody influenced."),
    Script(Moment.ALL_PAID, pay_lowest_free),
    reads_blocked=True,
)
GROUPS = (
    _group(
        N_("Aristocracy"),
        N_("You always go first, and win ties for the most or the fewest buildings."),
        Has(Trait.GOES_FIRST),
        Has(Trait.WINS_TIES),
    ),
    _group(
        N_("Clergy"),
        N_("2 VP in each season in which your final total is 9 or less."),
        Income(Moment.DICE_FINAL, Stock(vp=2), when=LOW_TOTAL),
    ),
    _group(
        N_("Military"),
        N_("The King rolls two dice: you get the higher, everyone else the lower."),
        Has(Trait.BETTER_OF_TWO_DICE),
    ),
    _SOCIETY,
    _group(
        N_("Craftsmen"),
        N_("Any 1 good if you have none as a season ends."),
        Income(Moment.SEASON_END, Reward(any_goods=1), when=has_no_goods, by_hand=True),
    ),
    _group(
        N_("Artists"),
        N_("Once the turn order is set, you may reroll one die."),
        Reroll(one_die=True, late=True),
    ),
    _group(
        N_("Peasants"),
        N_("In a season in which you influence only ranks 1 to 6, one of them pays you again."),
        Script(Moment.ALL_PAID, _peasants),
    ),
    _OUTLAWS,
)


def _favour_groups(scene: Scene) -> Flow[None]:
    state, position = scene.state, scene.position

    def free() -> list[Option[Card]]:
        favoured = [player.patron for player in position.in_turn_order()]
        return [Option(scene.card, group.id, group) for group in GROUPS if group not in favoured]

    def favour(state: State, player: Player) -> Flow[None]:
        chosen = yield from choose(scene, N_("{name}: favour a group"), free, chooser=player)
        assert chosen is not None
        if player.seat in position.retired:
            return
        player.patron = group = chosen.value
        state.note(group, player, N_("{name} favours the {rule}"), Stock(vp=-2 if group is _OUTLAWS else 0))
        if group is _SOCIETY:
            yield from mark(Scene(state, player, group), state.court())

    yield from in_turn(state, favour)
    players = position.in_turn_order()
    if any(state.trait(player, Trait.GOES_FIRST) for player in players[1:]):
        set_turn_order(state, players)


def _kept_secret(scene: Scene, spot: Spot) -> bool:
    return any(
        piece.spot == spot and piece.seat != scene.player.seat for piece in scene.position.pieces_of(_SOCIETY)
    )


def _dismiss_groups(scene: Scene) -> None:
    scene.position.lift_all(_SOCIETY)
    for player in scene.position.players.values():
        player.patron = None


SCENARIOS = (
    _scenario(
        N_("Goblin Valley"),
        N_(
            "A second card is revealed each winter. If it shows Goblins, and always in year V, it joins "
            "the attack with its strength, penalties and reward, and the King sends as many more "
            "soldiers as the year."
        ),
        SharedScript(Moment.ENEMY_REVEALED, _open_the_valley),
        own_enemy_deck=True,
    ),
    _scenario(
        N_("The Demanding Capital"),
        N_(
            "Two dice set each year's needs. After summer, meeting both earns 2 VP and a growth token; "
            "meeting none costs 1 VP and one. The King sends nobody if his die is above the growth "
            "tokens for each player."
        ),
        SharedScript(Moment.LAY_OUT, _found_the_capital),
        SharedScript(Moment.YEAR_START, _roll_the_needs),
        Script(Moment.BEFORE_ENVOY, _pay_tribute, when=_needs),
        Bonus(Quantity.OWN_DICE, _dice_given, when=in_autumn),
        WithheldReinforcements(lambda scene: _growth(scene).number // len(scene.position.players)),
        SharedScript(Moment.YEAR_END, _clear_the_needs),
        needs_the_die=True,
        labels=(_GROWTH, _NEEDS_A_DIE, _DICE_GIVEN),
        piece_questions=_on_the_capital,
    ),
    _scenario(
        N_("Shifting Alliances"),
        N_(
            "Everyone marks an advisor each year. Whoever influences one without a marker of their own "
            "gives 1 VP for each marker there. After year III, and IV with four or more, you remove one "
            "of your left neighbour's."
        ),
        Script(Moment.YEAR_START, lambda scene: mark(scene, scene.state.court())),
        SharedScript(Moment.BLOCKED, _pay_allies),
        Script(Moment.PLACED, _pay_allies),
        Script(Moment.YEAR_END, _remove_a_marker, when=_markers_are_removed),
        piece_questions=_alliances,
        reads_blocked=True,
    ),
    _scenario(
        N_("Wheel and Deal"),
        N_("Each year everyone favours a different one of eight groups, and has its power for that year."),
        SharedScript(Moment.YEAR_START, _favour_groups),
        Bar(_kept_secret),
        SharedScript(Moment.YEAR_END, _dismiss_groups),
        needs_the_die=True,
        patrons=GROUPS,
    ),
)
