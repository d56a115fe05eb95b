"""The app dealing to a line-up: the way of dealing, the deal under way, and its undo."""

import random
from dataclasses import dataclass, field, replace

from companion._engine import rules
from companion._rival import expected_score
from companion._setup.deal import Chore, Deal, Share
from companion._setup.lineup import Lineup


@dataclass
class Dealing:
    """Once a deal is finished, the line-up's players have their shares."""

    lineup: Lineup
    draft: bool = False
    auction: bool = False
    deal: Deal | None = None
    picked: Share = field(default_factory=Share)
    """What the player on turn has picked and not yet confirmed."""
    looking: bool = False
    """Whether the player whose cards are secret has the phone."""
    discarded: list[Deal] = field(default_factory=list)
    """The deals that "Deal anew" has put aside, for Undo."""

    def fits(self, lineup: Lineup) -> bool:
        """Whether its deals were made for these players, in this order and with these modules."""
        deals, table = filter(None, (self.deal, *self.discarded)), lineup.header(dealt=False).lines()
        return self.lineup is lineup and all(deal.header.lines() == table for deal in deals)

    def shuffle(self, seed: float | None = None) -> None:
        header, seats = self.lineup.header(dealt=False), self.lineup.turn_order()
        seed = random.random() if seed is None else seed
        auction = self.auction and self.lineup.choices.offers(rules.BIDDING)
        self.deal = Deal(header, seats, expected_score, seed, draft=self.draft, auction=auction)
        self._begin_turn()

    def answer(self, share: Share) -> None:
        assert self.deal
        self.deal.answer(share)
        self._begin_turn()

    def discard(self) -> None:
        if self.deal:
            self.discarded.append(self.deal)
        self.deal = None

    def undo(self) -> None:
        """Take back the last answer, or else the shuffle, or else "Deal anew"."""
        if self.deal and self.deal.can_undo:
            self.deal.undo()
        elif self.deal:
            self.deal = None
        elif self.discarded:
            self.deal = self.discarded.pop()
            self.draft, self.auction = self.deal.drafts, self.deal.auctions
        self._begin_turn()

    def deal_to_rivals(self) -> None:
        """Deal to the rivals who have nothing, because the people have dealt their own by hand."""
        lineup = self.lineup
        # A rival of a finished deal may have chosen to lay no strip.
        served = self.deal.seats if self.deal and self.deal.turn is None else ()
        seats = [one.seat for one in lineup.rivals if not (one.seat in served or one.governor or one.strips)]
        if seats and lineup.choices.needs_a_deal:
            self._hand_out(Deal(lineup.header(), seats, expected_score, random.random()))

    def _begin_turn(self) -> None:
        deal, self.picked, self.looking = self.deal, Share(), False
        if deal and deal.turn is None:
            self._hand_out(deal)
        elif deal and deal.turn and deal.turn.chore is Chore.RAISE:
            self.picked = replace(deal.turn.offer, bid=deal.turn.least_bid)

    def _hand_out(self, deal: Deal) -> None:
        for chair in self.lineup.chairs:
            if share := deal.shares.get(chair.seat):
                chair.strips, chair.governor, chair.bid = share.strips, share.governor, share.bid
