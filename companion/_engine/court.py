"""A season's second step: placing dice on the advisors."""

from collections.abc import Iterator

from companion._engine import rules
from companion._engine.cards import Card
from companion._engine.dice import Dice
from companion._engine.effects import Shift
from companion._engine.entries import TOKEN, Place
from companion._engine.events import Placed
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, Question, offer
from companion._engine.refusals import IllegalMove, quoted
from companion._engine.rules import Rule
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import _, either

TOKEN_VALUE = 2


class WhichAdvisor(Question[Place]):
    kinds = (Place,)

    @property
    def optional(self) -> bool:
        return True

    def prompt(self) -> str:
        return _("{name}: place dice", name=self.player.name)

    def candidates(self) -> Iterator[Place]:
        return self._placements(token=bool(self.player.stock.tokens))

    def objection(self, entry: Place) -> IllegalMove | None:
        return (
            self._against_dice(entry)
            or self._against_token(entry)
            or self._against_total(entry)
            or self._against_seat_at_court(entry)
        )

    def ways(self) -> dict[int, list[Place]]:
        """The legal placements by rank, plainest first, without those that leave the player the same."""
        ways: dict[int, dict[object, Place]] = {}
        legal = (place for place in self.candidates() if self.objection(place) is None)
        for place in sorted(legal, key=lambda place: len(self.aids(place))):
            left = self.player.dice - place.dice
            result = (place.token, place.card, left if left.own else None)
            ways.setdefault(place.rank, {}).setdefault(result, place)
        return {rank: list(distinct.values()) for rank, distinct in ways.items()}

    def why_not(self, rank: int) -> IllegalMove:
        """For a rank that has no way: what stands against the placement that comes nearest."""
        player = self.player
        near = [place for place in self._placements(token=True) if place.rank == rank]
        near.sort(key=lambda place: len(self.aids(place)))
        advisor = self.table.box.advisors[rank]
        if taken := self._against_seat_at_court(
            Place(player.seat, rank, Dice(), envoy=self._envoy_serves(rank))
        ):
            return taken
        if near and (objection := self.objection(near[0])):
            return objection
        if any(group.total == rank for group in Dice(player.dice.white).groups()):
            return _white_alone()
        reason = _(
            "{name} cannot make {rank} for the {advisor} from {dice}.",
            name=player.name,
            rank=rank,
            advisor=advisor.name,
            dice=player.dice.in_words(),
        )
        return IllegalMove(reason, rules.PLACING)

    def aids(self, place: Place) -> tuple[Rule, ...]:
        cards = [card for card, _shift in self._shifts() if card.id == place.card]
        return (*[rules.TOKENS] * place.token, *cards, *[rules.ENVOY] * place.envoy)

    def _shifts(self) -> list[tuple[Card, Shift]]:
        return list(self.table.effects(self.player, Shift))

    def _envoy_serves(self, rank: int) -> bool:
        position = self.table.position
        return position.envoy == self.player.seat and bool(position.visits(rank))

    def _placements(self, *, token: bool) -> Iterator[Place]:
        shifts = [(None, 0), *((card.id, step) for card, shift in self._shifts() for step in shift.steps)]
        for with_token in (False, True) if token else (False,):
            for card, step in shifts:
                for dice in self.player.dice.groups():
                    rank = dice.total + TOKEN_VALUE * with_token + step
                    if rank in self.table.box.advisors:
                        yield Place(self.player.seat, rank, dice, with_token, card, self._envoy_serves(rank))

    def _against_dice(self, entry: Place) -> IllegalMove | None:
        player = self.player
        if entry.rank not in self.table.box.advisors:
            return IllegalMove(_("No advisor has rank {rank}.", rank=entry.rank), rules.PLACING)
        if not entry.dice.own:
            return _white_alone()
        if entry.dice - player.dice:
            reason = _(
                "{name} cannot place {dice}: the dice left are {hand}.",
                name=player.name,
                dice=entry.dice.in_words(),
                hand=player.dice.in_words(),
            )
            return IllegalMove(reason, rules.PLACING)
        return None

    def _against_token(self, entry: Place) -> IllegalMove | None:
        name = self.player.name
        if entry.token and TOKEN in self.player.used:
            reason = _("That takes a +2 token, and {name} has already placed one this season.", name=name)
            return IllegalMove(reason, rules.TOKENS)
        if entry.token and not self.player.stock.tokens:
            return IllegalMove(_("That takes a +2 token, and {name} has none.", name=name), rules.TOKENS)
        return None

    def _against_total(self, entry: Place) -> IllegalMove | None:
        total = entry.dice.total + TOKEN_VALUE * entry.token
        reached: list[int] = [total]
        rule = rules.PLACING
        if entry.card:
            found = next((pair for pair in self._shifts() if pair[0].id == entry.card), None)
            if found is None:
                word = quoted(entry.card)
                reason = _("{name} has no {word} to place dice with.", name=self.player.name, word=word)
                return IllegalMove(reason, rule)
            rule, shift = found
            if entry.card in self.player.used:
                return IllegalMove(
                    _("That takes the {card}, already used this season.", card=rule.name), rule
                )
            reached = [total + step for step in shift.steps]
        if entry.rank in reached:
            return None
        reason = _(
            "That makes {total}, and the {advisor} needs exactly {rank}.",
            total=either(reached),
            advisor=self.table.box.advisors[entry.rank].name,
            rank=entry.rank,
        )
        return IllegalMove(reason, rule)

    def _against_seat_at_court(self, entry: Place) -> IllegalMove | None:
        position, advisor = self.table.position, self.table.box.advisors[entry.rank].name
        visits = position.visits(entry.rank)
        if entry.envoy and position.envoy != entry.seat:
            return IllegalMove(_("{name} does not hold the envoy.", name=self.player.name), rules.ENVOY)
        if entry.envoy and not visits:
            return IllegalMove(
                _("The {advisor} is free, so no envoy is needed.", advisor=advisor), rules.ENVOY
            )
        if entry.envoy or not visits:
            return None
        if (seat := visits[0].seat) is None:
            reason = _(
                "The {advisor} is taken by the blocking dice. Only the envoy gets in.", advisor=advisor
            )
            return IllegalMove(reason, rules.NEUTRAL)
        holder = position.players[seat].name
        reason = _("The {advisor} is taken by {name}. Only the envoy gets in.", advisor=advisor, name=holder)
        return IllegalMove(reason, rules.PLACING)


def _white_alone() -> IllegalMove:
    return IllegalMove(_("White dice cannot go alone: add a coloured die."), rules.WHITE_DICE)


def influence_advisors(table: Table) -> Flow[None]:
    waiting = table.position.in_turn_order()
    while waiting:
        player = waiting.pop(0)
        question = WhichAdvisor(table, rules.PLACING, (player,))
        if place := (yield from offer(question, tell_if_forced=True)):
            _place(table, player, place, question.aids(place))
            if player.dice.own:
                waiting.append(player)
        else:
            player.passed = True


def _place(table: Table, player: Player, place: Place, aids: tuple[Rule, ...]) -> None:
    position = table.position
    player.dice -= place.dice
    player.used |= {*[TOKEN] * place.token, *filter(None, [place.card])}
    if place.envoy:
        position.envoy = None
    position.court += (Visit(place.rank, player.seat, place.dice),)
    advisor, spent = table.box.advisors[place.rank], Stock(tokens=-place.token)
    table.log(Placed(rules.PLACING, player.seat, spent, advisor=advisor, dice=place.dice, aids=aids))
