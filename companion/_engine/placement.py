"""Which dice may go on which advisor, and why the others may not."""

from collections.abc import Iterator
from functools import cached_property

from companion._engine import rules
from companion._engine.cards import Advisor, Card, Spot
from companion._engine.dice import Dice
from companion._engine.effects import Bar, Knack, Reach, Scene, TokenValues
from companion._engine.entries import Place
from companion._engine.position import Player
from companion._engine.questions import Question
from companion._engine.refusals import IllegalMove, quoted
from companion._engine.rules import Rule
from companion._engine.table import Table
from companion._i18n import N_, _, either

TOKEN_VALUE = 2


def barred_by(table: Table, player: Player, spot: Spot) -> Card | None:
    bars = table.effects(player, Bar)
    return next((card for card, bar in bars if bar.closes(Scene(table, player, card), spot)), None)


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
            self._against_words(entry)
            or self._against_dice(entry)
            or self._against_token(entry)
            or self._against_total(entry)
            or self._against_spot(self.spot(entry), entry.envoy)
        )

    def spot(self, place: Place) -> Spot:
        return Spot(place.rank, next((card for card in place.cards if card in self._hosts), None))

    def aids(self, place: Place) -> tuple[Rule, ...]:
        cards = [self._reaches[card][0] for card in place.cards if card in self._reaches]
        return (*[rules.TOKENS] * place.token, *cards, *[rules.ENVOY] * place.envoy)

    def ways(self) -> dict[Spot, list[Place]]:
        """The legal placements by advisor, plainest first, without those that leave the player the same."""
        ways: dict[Spot, dict[object, Place]] = {}
        legal = (place for place in self.candidates() if self.objection(place) is None)
        for place in sorted(legal, key=lambda place: len(self.aids(place))):
            left = self.player.dice - place.dice
            result = (place.token, place.cards, left if left.own else None)
            ways.setdefault(self.spot(place), {}).setdefault(result, place)
        return {spot: list(distinct.values()) for spot, distinct in ways.items()}

    def why_not(self, spot: Spot) -> IllegalMove:
        """For an advisor who has no way: what stands against the placement that comes nearest."""
        player = self.player
        if closed := self._against_spot(spot, self._envoy_serves(spot)):
            return closed
        near = [place for place in self._placements(token=True) if self.spot(place) == spot]
        if near and (objection := self.objection(min(near, key=lambda place: len(self.aids(place))))):
            return objection
        if any(group.total == spot.rank for group in Dice(player.dice.white).groups()):
            return _white_alone()
        reason = _(
            "{name} cannot make {rank} for the {advisor} from {dice}.",
            name=player.name,
            rank=spot.rank,
            advisor=self.table.advisor(spot).name,
            dice=player.dice.in_words(),
        )
        return IllegalMove(reason, rules.PLACING)

    def cannot_stand(self, entry: Place) -> IllegalMove | None:
        return self._against_words(entry)

    def reconsider(self) -> None:
        for name, attribute in vars(WhichAdvisor).items():
            if isinstance(attribute, cached_property):
                vars(self).pop(name, None)

    @cached_property
    def _reaches(self) -> dict[str, tuple[Card, Reach]]:
        return {card.id: (card, reach) for card, reach in self.table.effects(self.player, Reach)}

    @cached_property
    def _private(self) -> list[Advisor]:
        return self.table.private_advisors(self.player)

    @cached_property
    def _hosts(self) -> set[str | None]:
        return {advisor.host for advisor in self._private}

    @cached_property
    def _token_values(self) -> list[int]:
        others = self.table.effects(self.player, TokenValues)
        return sorted({TOKEN_VALUE, *(value for _card, effect in others for value in effect.values)})

    def _envoy_serves(self, spot: Spot) -> bool:
        position = self.table.position
        return position.envoy == self.player.seat and bool(position.visits(spot))

    def _ranks(self, dice: Dice, token: bool, reach: Reach | None) -> list[int]:
        totals = [dice.total + value for value in self._token_values] if token else [dice.total]
        return sorted({rank for total in totals for rank in reach.ranks(dice, total)}) if reach else totals

    def _spots(self, rank: int) -> list[Spot]:
        board = [Spot(rank)] if rank in self.table.box.advisors else []
        return [*board, *(advisor.spot for advisor in self._private if advisor.rank == rank)]

    def _placements(self, *, token: bool) -> Iterator[Place]:
        reaches = [(None, None), *((card, reach) for card, (_card, reach) in self._reaches.items())]
        groups = list(self.player.dice.groups())
        for with_token in (False, True) if token else (False,):
            for card, reach in reaches:
                for dice in groups:
                    for spot in (
                        one for rank in self._ranks(dice, with_token, reach) for one in self._spots(rank)
                    ):
                        cards = tuple(sorted(filter(None, (card, spot.host))))
                        yield Place(
                            self.player.seat, spot.rank, dice, with_token, cards, self._envoy_serves(spot)
                        )

    def _against_words(self, entry: Place) -> IllegalMove | None:
        for card in entry.cards:
            if card not in self._reaches and card not in self._hosts:
                reason = _(
                    "{name} has no {word} to place dice with.", name=self.player.name, word=quoted(card)
                )
                return IllegalMove(reason, rules.PLACING)
        if self.spot(entry) not in self._spots(entry.rank):
            return IllegalMove(_("No advisor has rank {rank} there.", rank=entry.rank), rules.PLACING)
        return None

    def _against_dice(self, entry: Place) -> IllegalMove | None:
        player = self.player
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
        if not entry.token:
            return None
        name = self.player.name
        spent = [
            visit.spot for visit in self.table.position.court if visit.seat == entry.seat and visit.token
        ]
        many = self.table.knack(self.player, Knack.MANY_TOKENS)
        if spent and not many:
            reason = _("That takes a +2 token, and {name} has already placed one this season.", name=name)
            return IllegalMove(reason, rules.TOKENS)
        if many and self.spot(entry) in spent:
            return IllegalMove(_("{name} has already placed a token on this advisor.", name=name), many)
        if not self.player.stock.tokens:
            return IllegalMove(_("That takes a +2 token, and {name} has none.", name=name), rules.TOKENS)
        return None

    def _against_total(self, entry: Place) -> IllegalMove | None:
        card, reach = next((self._reaches[one] for one in entry.cards if one in self._reaches), (None, None))
        if card and card.id in self.player.used:
            return IllegalMove(_("That takes the {card}, already used this season.", card=card.name), card)
        reached = self._ranks(entry.dice, entry.token, reach)
        if entry.rank in reached:
            return None
        if card and not reached:
            return IllegalMove(_("The {card} does not work with these dice.", card=card.name), card)
        reason = _(
            "That makes {total}, and the {advisor} needs exactly {rank}.",
            total=either(reached),
            advisor=self.table.advisor(self.spot(entry)).name,
            rank=entry.rank,
        )
        return IllegalMove(reason, card or rules.PLACING)

    def _against_spot(self, spot: Spot, envoy: bool) -> IllegalMove | None:
        position, name, visits = self.table.position, self.player.name, self.table.position.visits(spot)
        rule: Rule | None = barred_by(self.table, self.player, spot)
        holder = visits[0].seat if visits else None
        if rule:
            message = N_("The {advisor} is closed to {name}.")
        elif envoy and position.envoy != self.player.seat:
            message, rule = N_("{name} does not hold the envoy."), rules.ENVOY
        elif envoy and not visits:
            message, rule = N_("The {advisor} is free, so no envoy is needed."), rules.ENVOY
        elif envoy or not visits:
            return None
        elif holder is None:
            message, rule = (
                N_("The {advisor} is taken by the blocking dice. Only the envoy gets in."),
                rules.NEUTRAL,
            )
        else:
            name = position.players[holder].name
            message, rule = N_("The {advisor} is taken by {name}. Only the envoy gets in."), rules.PLACING
        return IllegalMove(_(message, advisor=self.table.advisor(spot).name, name=name), rule)


def _white_alone() -> IllegalMove:
    return IllegalMove(_("White dice cannot go alone: add a coloured die."), rules.WHITE_DICE)
