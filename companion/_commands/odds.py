"""`kingsburg odds`: each player's chances in the battle of a record's year."""

import json
from argparse import Namespace
from collections.abc import Iterator

from companion import _story
from companion._commands.console import inert, load_record
from companion._engine import IllegalMove, Player, amount_in_words
from companion._i18n import _
from companion._referee import BattlePlan, Forecast, percent


def run(args: Namespace) -> None:
    try:
        forecast = Forecast.of(load_record(args.file))
    except IllegalMove as refusal:
        raise SystemExit(refusal.reason) from None
    position = forecast.state.position
    if args.json:
        exact = {player.seat: forecast.chances(player.seat)._asdict() for player in position.playing()}
        print(json.dumps(exact, default=float))
        return
    lines = [_story.date_in_game(position.year, position.phase), *forecast.assumptions()]
    for player in position.in_turn_order():
        lines += ["", *_report(forecast, player)]
    print("\n".join(map(inert, lines)))


def _report(forecast: Forecast, player: Player) -> Iterator[str]:
    seat = player.seat
    if battle := forecast.fought.get(seat):
        yield f"{player.name} ({seat}): {_story.battle_sum(battle)}. {_story.verdict(battle)}"
        return
    yield f"{player.name} ({seat}), {amount_in_words('soldiers', player.stock.soldiers)}"
    for recruits, chances in enumerate(forecast.by_recruits(seat)):
        plan = "+" + amount_in_words("soldiers", recruits) if recruits else _("As it stands")
        yield f"  {plan}: {chances.in_words()}"
    plans = {_("Soldier token {n}", n=token): BattlePlan(token=token) for token in forecast.tokens(seat)}
    plans |= {
        _("Paying for the {card}", card=c.name): BattlePlan(boosts=frozenset([c]))
        for c in forecast.boosts(seat)
    }
    for name, other in plans.items():
        yield f"  {name}: {forecast.chances(seat, other).in_words()}"
    for stake in forecast.stakes(seat):
        if stake.chances.lose:
            yield "  " + _(
                "Against {enemies}, a {chance} chance to lose: {loss}",
                enemies=stake.enemies_in_words(),
                chance=percent(stake.chances.lose),
                loss=stake.loss_in_words(),
            )
