"""Court tracking's `visits` lines: each player's advisors of a season, in place of dice and turns."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Spot
from companion._engine.model.dice import FACES, NO_DICE, Dice
from companion._engine.model.effects import Moment, Trait
from companion._engine.model.entries import Visits
from companion._engine.model.events import Placed, Visited
from companion._engine.model.messages import Message, Plural, all_of
from companion._engine.model.position import Player, Visit, VisitsLine
from companion._engine.model.refusals import IllegalMove, illegal, quoted
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases import placement
from companion._engine.phases.placement import PlacingPowers
from companion._engine.phases.rolling import as_counted, own_dice, white_dice_due
from companion._engine.play.moments import happen_to
from companion._engine.play.questions import Flow, Question, ask
from companion._engine.play.steps import Turn
from companion._engine.tracking.possible_rolls import DicePool, can_make, reachable
from companion._i18n import N_


class WhichVisits(Question[Visits]):
    kinds = (Visits,)

    @classmethod
    def of(cls, state: State) -> "WhichVisits":
        """Ask all who have no line yet. The envoy's holder comes last, so that shared advisors show."""
        position = state.position
        entered = [line.seat for line in position.visits_lines]
        waiting = [player for player in position.in_turn_order() if player.seat not in entered]
        return cls(state, rules.VISITS, tuple(sorted(waiting, key=lambda one: one.seat == position.envoy)))

    def wording(self) -> Message:
        return Message("{name}: which advisors?", name=all_of(player.name for player in self.players))

    def only_answer(self) -> None:
        return None

    def candidates(self) -> Iterator[Visits]:
        """Every line that some roll can make. The envoy is listed only with an advisor known to be taken."""
        position = self.state.position
        for player in self.players:
            spots, envoy = self.spots(player), self._has_envoy(player)
            # A taken advisor is possible if another's envoy has joined the player there, or waits for them.
            shared = {visit.spot for visit in self._placed(player)} | open_to_share(self.state)
            free = [spot for spot in spots if envoy or spot in shared or not position.visits(spot)]
            for ranks, tokens in reachable(self._most_dice(player), self.most_tokens(player, spots)):
                choices = product(*([spot for spot in free if spot.rank == rank] for rank in ranks))
                for entry in dict.fromkeys(Visits.of(player.seat, some, tokens) for some in choices):
                    yield replace(entry, envoy=True) if envoy and self._shared(entry) else entry

    def spots(self, player: Player) -> list[Spot]:
        return [advisor.spot for advisor in (*self.state.court(), *self.state.private_advisors(player))]

    def so_far(self, player: Player) -> Visits:
        """What the player has placed move by move this season."""
        placed = self._placed(player)
        tokens = sum(visit.token for visit in placed)
        return Visits.of(player.seat, (visit.spot for visit in placed), tokens, self._sent_envoy(player))

    def most_tokens(self, player: Player, spots: Iterable[Spot]) -> int:
        """How many the player can have spent, counting those found on these advisors or on their governor."""
        places = set(spots)
        found = sum(
            piece.stock.tokens
            for piece in self.state.position.pieces
            if piece.spot in places or piece.card is player.governor
        )
        held = player.stock.tokens + self.so_far(player).tokens + found
        return held if self.state.trait(player, Trait.MANY_TOKENS) else min(1, held)

    def with_tokens_needed(self, entry: Visits) -> Visits:
        """With more tokens, if no roll makes these ranks without them and the player can have spent them."""
        player = self.state.position.players[entry.seat]
        most = min(len(entry.spots), self.most_tokens(player, entry.spots))
        lines = (replace(entry, tokens=tokens) for tokens in range(entry.tokens, most + 1))
        return next((line for line in lines if not self._against_ranks(line, player)), entry)

    def objection(self, entry: Visits) -> IllegalMove | None:
        return self.against_the_line(entry) or self._against_unshared_envoy(entry)

    def against_the_line(self, entry: Visits) -> IllegalMove | None:
        """The objection, apart from an envoy who shares no advisor: a later choice may still settle that."""
        player = self.state.position.players[entry.seat]
        return (
            self.fatal_objection(entry)
            or self._against_number(entry, player)
            or self._against_spots(entry, player)
            or self._against_tokens(entry, player)
            or self._against_ranks(entry, player)
        )

    def fatal_objection(self, entry: Visits) -> IllegalMove | None:
        player = self.state.position.players[entry.seat]
        known = self.spots(player)
        for spot in entry.spots:
            if spot.host and all(one.host != spot.host for one in known):
                return illegal(
                    "{name} has no {word} with advisors on it. Name only ranks, token and envoy.",
                    rules.VISITS,
                    name=player.name,
                    word=quoted(spot.host),
                )
            if spot not in known:
                return placement.no_such_advisor(spot.rank)
        for spot in Counter(self.so_far(player).spots) - Counter(entry.spots):
            return illegal(
                "{name}'s dice already lie on the {advisor}. Name all advisors of the season.",
                rules.VISITS,
                name=player.name,
                advisor=self.state.advisor(spot),
            )
        return None

    def _placed(self, player: Player) -> list[Visit]:
        """The player's visits that were entered with their dice, before the table switched."""
        return [visit for visit in self.state.position.court if visit.seat == player.seat and visit.dice]

    def _sent_envoy(self, player: Player) -> bool:
        """Whether one of those visits came to an advisor who was taken."""
        court = self.state.position.court
        return any(
            visit.seat == player.seat and visit.dice and any(one.spot == visit.spot for one in court[:place])
            for place, visit in enumerate(court)
        )

    def _has_envoy(self, player: Player) -> bool:
        return self.state.position.envoy == player.seat or self._sent_envoy(player)

    def new_spots(self, entry: Visits) -> list[Spot]:
        """The line's advisors, without those on whom the player's dice already lie."""
        placed = self.so_far(self.state.position.players[entry.seat]).spots
        return list((Counter(entry.spots) - Counter(placed)).elements())

    def _shared(self, entry: Visits) -> list[Spot]:
        """Each of the new visits that finds its advisor taken."""
        new, position = self.new_spots(entry), self.state.position
        return [spot for place, spot in enumerate(new) if position.visits(spot) or spot in new[:place]]

    def _against_number(self, entry: Visits, player: Player) -> IllegalMove | None:
        dice = own_dice(self.state, player)
        if len(entry.spots) <= dice:
            return None
        reason = Plural(
            "{name} has {n} coloured die, and each advisor takes one.",
            "{name} has {n} coloured dice, and each advisor takes one.",
            dice,
            name=player.name,
        )
        return IllegalMove(reason, rules.PLACING)

    def _against_spots(self, entry: Visits, player: Player) -> IllegalMove | None:
        state, position = self.state, self.state.position
        for spot in self.new_spots(entry):
            if refusal := placement.against_barred(state, player, spot):
                return refusal
        if entry.envoy and not self._has_envoy(player):
            return placement.lacks_the_envoy(player)
        # The envoy lets one pair share, whichever of the two is entered first.
        spare = entry.envoy and position.envoy == player.seat
        unshared = open_to_share(state)
        for spot in self._shared(entry):
            if spot in unshared:
                unshared = set()
            elif spare:
                spare = False
            else:
                holder = next((one.seat for one in position.visits(spot)), player.seat)
                return placement.taken_by(state, spot, holder)
        return None

    def _against_tokens(self, entry: Visits, player: Player) -> IllegalMove | None:
        name, most = player.name, self.most_tokens(player, entry.spots)
        if entry.tokens and not most:
            return illegal("That takes a +2 token, and {name} has none.", rules.TOKENS, name=name)
        if entry.tokens > most:
            reason = Plural(
                "{name} can place only {n} token this season.",
                "{name} can place only {n} tokens this season.",
                most,
                name=name,
            )
            return IllegalMove(reason, rules.TOKENS)
        if entry.tokens > len(set(entry.spots)):
            return illegal("A token goes with dice on an advisor, and only one on each.", rules.TOKENS)
        return None

    def _against_ranks(self, entry: Visits, player: Player) -> IllegalMove | None:
        ranks = tuple(spot.rank for spot in entry.spots)
        if moves_dice(self.state, player) or can_make(self._most_dice(player), ranks, entry.tokens):
            return None
        if entry.tokens:
            message = N_("No roll of {name}'s makes {ranks} with that token.")
        elif can_make(self._most_dice(player), ranks, 1):
            message = N_("No roll of {name}'s makes {ranks} without a token.")
        else:
            message = N_("No roll of {name}'s makes {ranks}.")
        return illegal(message, rules.PLACING, name=player.name, ranks=all_of(ranks))

    def _most_dice(self, player: Player) -> DicePool:
        """The most that the player can have rolled, since a line may come before the white dice do."""
        state, position = self.state, self.state.position
        lent = any(
            moment in state.hooks(one)
            for one in position.in_turn_order()
            for moment in (Moment.WHITE_DICE_OUT, Moment.BEFORE_ROLL)
        )
        white = max(player.white, white_dice_due(state, player), int(lent))
        return dice_pool(state, player)._replace(white=white)

    def _against_unshared_envoy(self, entry: Visits) -> IllegalMove | None:
        state, position = self.state, self.state.position
        player = position.players[entry.seat]
        spent = entry.envoy and position.envoy == player.seat
        if spent and not entry.spots:
            return _envoy_shares_nothing(player)
        last = len(WhichVisits.of(state).players) == 1
        if not last or blocking_unknown(state) or self._shared(entry):
            return None
        if any(moves_dice(state, one) for one in position.in_turn_order()):
            return None
        if spent:
            return _envoy_shares_nothing(player)
        earlier = unshared_envoys(state)
        return _envoy_shares_nothing(position.players[earlier[0].seat]) if earlier else None


def _envoy_shares_nothing(player: Player) -> IllegalMove:
    return illegal(
        "{name} spent the envoy, but shares no advisor. A shared advisor counts for both players.",
        rules.ENVOY,
        name=player.name,
    )


def unshared_envoys(state: State) -> list[VisitsLine]:
    """The entered line that spent the envoy, if none of its advisors is shared yet."""
    position = state.position
    return [
        line
        for line in position.visits_lines
        if line.envoy and all(len(position.visits(visit.spot)) == 1 for visit in line.visits)
    ]


def open_to_share(state: State) -> set[Spot]:
    """The advisors of that line. One of them may get a second visit."""
    return {visit.spot for line in unshared_envoys(state) for visit in line.visits}


def blocking_unknown(state: State) -> bool:
    """Whether blocking dice lie on the court, and the app does not know where."""
    position = state.position
    return len(position.order) == 2 and all(visit.seat for visit in position.court)


def moves_dice(state: State, player: Player) -> bool:
    """Whether a card moves the player's dice after placing, so that ranks tell nothing of the roll."""
    return Moment.ALL_PLACED in state.hooks(player)


def dice_pool(state: State, player: Player) -> DicePool:
    """The dice that the player has this season."""
    faces = Dice(tuple(FACES))
    # A card that turns the dice may turn them to a face that no roll shows.
    if Moment.REROLLS_DONE not in state.hooks(player):
        faces = as_counted(state, player, faces)
    powers = PlacingPowers.of(state, player)
    return DicePool(own_dice(state, player), player.white, tuple(sorted(set(faces.own))), powers)


def enter_visits(state: State, entry: Visits) -> None:
    """Put the line's advisors on the court, and take its tokens and the envoy."""
    position, question = state.position, WhichVisits.of(state)
    player = position.players[entry.seat]
    visits = tuple(Visit(spot, player.seat, NO_DICE) for spot in question.new_spots(entry))
    tokens = max(0, entry.tokens - question.so_far(player).tokens)
    paid, envoy = min(tokens, player.stock.tokens), entry.envoy and position.envoy == player.seat
    position.court += visits
    position.visits_lines += (VisitsLine(player.seat, visits, tokens, tokens - paid, envoy),)
    if envoy:
        position.envoy = None
    advisors = tuple(map(state.advisor, entry.spots))
    aids = placement.aids_used(entry.tokens > 0, (), entry.envoy)
    new = tuple(state.advisor(visit.spot) for visit in visits)
    state.log(Visited(rules.VISITS, player.seat, Stock(tokens=-paid), advisors=advisors, aids=aids, new=new))


def gather_visits(state: State) -> Turn:
    """Ask for a `visits` line, again and again until every player has one."""
    for player in state.position.players.values():
        player.dice = NO_DICE
    question = WhichVisits.of(state)
    if not question.players:
        return None
    enter_visits(state, (yield from ask(question)))
    return (gather_visits,)


def settle_visits(state: State) -> Flow[None]:
    """Run the effects of placing for each visit, the envoy's last. Then take the tokens found on the way."""
    position = state.position
    for line in sorted(position.visits_lines, key=lambda line: line.envoy):
        player = position.players[line.seat]
        if line.seat not in position.retired:
            for visit in line.visits:
                yield from arrive(state, player, state.advisor(visit.spot))
        state.give(player, Stock(tokens=-line.owed), rules.TOKENS)


def arrive(state: State, player: Player, advisor: Advisor) -> Flow[None]:
    """Run the effects of placing for a visit whose dice are not known."""
    placed = Placed(rules.PLACING, player.seat, advisor=advisor, dice=NO_DICE, aids=())
    return happen_to(state, player, Moment.PLACED, placed)
