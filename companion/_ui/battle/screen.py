"""The battle calculator: the enemy, the King's die and each army, and a player's province behind them."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import FEWEST_PLAYERS, Phase, Trait, roman, rules
from companion._i18n import N_, _
from companion._referee import BattleCalculator, BattleProgress
from companion._ui.battle.army import army
from companion._ui.battle.form import BattleForm, tabs
from companion._ui.battle.odds import odds_screen
from companion._ui.battle.odds_rows import enemy_keys
from companion._ui.drafting.editors import province_editor
from companion._ui.setup.box import modules_screen
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import button, rule_link, tile, year_keys
from companion._ui.widgets.choices import card_chips, die_keys, player_keys
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import stepper
from companion._ui.widgets.forms import form, has_two_columns
from companion._ui.widgets.panels import landscape, section
from companion._ui.widgets.words import caption, faint, live, title, warned


def battle_screen(window: Window, step: str = "") -> ft.Control:
    battle_form = BattleForm.of(window)
    battle_form.save()
    if step == "modules" and battle_form.lineup:
        return modules_screen(window, battle_form.lineup.choices)
    if step == "odds":
        return odds_screen(window)
    if step in battle_form.battle.base.position.players:
        return _province(window, battle_form, step)
    return _calculator(window, battle_form)


@screen
def _calculator(window: Window, battle_form: BattleForm) -> ft.View:
    battle = battle_form.battle
    progress = battle.fight()
    invasion = [tabs(window), _enemies(window, battle, progress), *_kings_dice(window, battle)]
    armies = [
        army(window, battle, player, progress.by_seat) for player in battle.state.position.in_turn_order()
    ]
    rest = [*_in_force(window, battle), *_more(window, battle_form), rule_link(window.go, rules.BATTLE)]
    first, last = ([*invasion, *rest], []) if has_two_columns() else (invasion, rest)
    foot = [*battle_form.warnings(), *(live(title(one.prompt(), 17)) for one in progress.unanswered[:1])]
    return form(_("Battle and odds"), window.back, [*first, column(armies, 6), *last], foot, split=len(first))


def _enemies(window: Window, battle: BattleCalculator, progress: BattleProgress) -> ft.Control:
    position = battle.state.position
    shown = [year_keys(position.year, window.redrawing(battle.set_year))]
    for number, (rule, enemies) in enumerate(progress.draws):
        chosen = next(
            (one for one in enemies if (one.id, one.strength) == battle.draft.enemies[number]), None
        )
        label = N_("Second card: {enemy} {n}") if number else N_("{enemy} {n}")
        keys = enemy_keys(enemies, chosen, window.redrawing(partial(battle.reveal, number)), label)
        if number:
            shown.append(caption(_("The second card ({card})", card=rule.name)))
        shown.append(keys)
    if twice := battle.state.trait(position.in_turn_order()[0], Trait.STRONGER_OF_TWO_ENEMIES):
        shown.append(faint(twice.text))
    return landscape(Phase.WINTER, _story.date_in_game(position.year, Phase.WINTER), shown)


def _kings_dice(window: Window, battle: BattleCalculator) -> list[ft.Control]:
    number, thrown = battle.kings_dice, battle.draft.kings_dice
    if not number:
        return []
    keys = die_keys(art.WHITE, lambda face: _("Die {n}", n=face), window.redrawing(battle.throw), thrown)
    if number == 1:
        return [section(_("The King's die"), row(keys), picture="counts/crown")]
    dice = row([art.die(art.WHITE, face, 26) for face in [*thrown, None, None][:number]], 2, tight=True)
    return [section(_("The King's two dice"), row(keys), picture=dice)]


def _in_force(window: Window, battle: BattleCalculator) -> list[ft.Control]:
    """The year's destiny card, and the tokens on the scenario's card."""

    @window.redrawing
    def set_destiny(card_id: str) -> None:
        battle.draft.destiny = card_id

    @window.redrawing
    def set_tokens(number: int) -> None:
        battle.draft.scenario_tokens = number

    state = battle.state
    shown: list[ft.Control] = []
    if state.plays_with(rules.DESTINY):
        cards = card_chips(
            battle.cards_that_count(state.box.destiny.values()), state.position.destiny, set_destiny
        )
        shown.append(section(_("Destiny cards that count in battle"), cards, picture="advisors/astronomer"))
    if heap := battle.scenario_tokens:
        words = _(heap.label, n=heap.number)
        fewer = partial(set_tokens, heap.number - 1) if heap.number else None
        more = partial(set_tokens, heap.number + 1)
        keys = {_("Fewer than {amount}", amount=words): fewer, _("More than {amount}", amount=words): more}
        counter = card(stepper(title(words, 17, centred=True), keys))
        shown.append(section(heap.card.name, counter, picture="counts/good"))
    return shown


def _more(window: Window, battle_form: BattleForm) -> list[ft.Control]:
    lineup = battle_form.lineup
    ways = []
    if lineup:
        ways.append(tile(_("Modules"), ft.Icons.EXTENSION, partial(window.go, "battle/modules")))
        if not lineup.full:
            ways.append(tile(_("Add a player"), ft.Icons.PERSON_ADD, window.redrawing(lineup.add)))
    else:
        ways.append(tile(_("Odds as set out here"), ft.Icons.PERCENT, partial(window.go, "battle/odds")))
    if last := battle_form.last_winter:
        words = _("Show the winter of year {year}", year=roman(last.draft.year))
        ways.append(tile(words, ft.Icons.HISTORY, window.redrawing(battle_form.show_last_winter)))
    ways.append(tile(_("Reset"), ft.Icons.RESTART_ALT, window.redrawing(battle_form.reset)))
    note = lineup.choices.in_words() if lineup else _("Nothing here changes the game.")
    return [column([*grid(ways, 2), faint(note)], 6)]


@screen
def _province(window: Window, battle_form: BattleForm, opened_for: str) -> ft.View:
    # The seat is not in the route, so that Back leads to the calculator and not to another province.
    picked, pick = ft.use_state(opened_for)
    refusal, refuse = ft.use_state("")
    battle, lineup = battle_form.battle, battle_form.lineup
    draft, state = battle.draft, battle.state
    player = state.position.players.get(picked) or state.position.players[opened_for]
    seat, scenario, done = player.seat, state.setup.scenario, partial(window.go, "battle")

    def remove_player() -> None:
        if lineup and len(lineup.chairs) > FEWEST_PLAYERS:
            lineup.chairs = [chair for chair in lineup.chairs if chair.seat != seat]
            draft.players.pop(seat, None)
            done()

    province = province_editor(window, draft, state, seat, window.redrawing(refuse), strips=bool(lineup))
    hint = _("Tap the last building of each row. All of them decide which one falls.")
    body = [section(player.name, province, hint=hint, picture=f"shields/{seat}")]
    if governors := state.setup.governors_for(len(state.position.players)):
        give = window.redrawing(partial(draft.give_governor, seat))
        cards = card_chips(battle.cards_that_count(governors), player.governor, give)
        body.append(section(_("Governors that count in battle"), cards, picture="advisors/duchess"))
    if scenario and scenario.patrons:
        give = window.redrawing(partial(draft.give_patron, seat))
        cards = card_chips(battle.cards_that_count(scenario.patrons), player.patron, give)
        body.append(section(_("Groups that count in battle"), cards, picture="advisors/merchant"))
    if lineup and len(lineup.chairs) > FEWEST_PLAYERS:
        body.append(button(_("Remove {name}", name=player.name), remove_player))
    foot = [
        *warned(refusal),
        player_keys(state.position.in_turn_order(), seat, pick),
        button(_("Done"), done, main=True),
    ]
    return form(_("Province"), done, body, foot, split=1)
