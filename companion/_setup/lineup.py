"""All that set-up asks, before it becomes a record's header."""

from dataclasses import replace

from companion._engine import (
    BLANK,
    Header,
    IllegalMove,
    Rival,
    Tracking,
    against_strip,
    blank_fields,
    is_unnamed,
    person_of,
    rules,
)
from companion._setup.choices import BoxChoices, header_of
from companion._setup.seating import Chair, Seating
from companion._storage import Settings


class Lineup(Seating):
    """Who plays, with what from the box, and what each was dealt. It begins as the last table was.

    A method that can refuse a change returns the reason, or None once the change is made.
    """

    def __init__(self, settings: Settings, *, played: bool = True) -> None:
        super().__init__(settings, with_rivals=played)
        self.played = played
        """Whether the game is played in the app, and so can have rivals and hints."""
        self.choices = BoxChoices(settings)
        self.table_dice, self.hints = settings.table_dice, settings.hints and played
        self.tracking = Tracking.FULL
        self.first_game = False
        self.started = False
        """Whether a game has been started from it."""

    @staticmethod
    def of(header: Header) -> "Lineup":
        """The line-up of an existing game."""
        players, lineup = header.position.players, Lineup(_as_settings(header))
        lineup.tracking = Tracking.FULL if header.tracking is Tracking.SCORE else header.tracking
        lineup.order = [*header.position.order, *header.position.retired]
        for chair in lineup.chairs:
            player = players[chair.seat]
            if player.rival:
                chair.level, chair.character = player.rival.level, player.rival.character
            chair.strips = "".join(header.setup.box.strips_in(player.sheet))
            chair.governor = player.governor.id if player.governor else ""
            chair.bid = header.bids.get(chair.seat, 0)
        return lineup

    def remembered_in(self, settings: Settings) -> Settings:
        """The settings with which the next set-up begins with these players and this box."""
        people = {person_of(one.name): one.name for one in self.chairs if one.named and not one.level}
        others = (name for name in settings.names if person_of(name) not in people)
        if self.played:
            settings = replace(settings, table_dice=self.table_dice, hints=self.hints)
        return replace(
            settings,
            names=(*people.values(), *others),
            players={chair.seat: chair.name if chair.named else "" for chair in self.chairs},
            rivals={chair.seat: chair.level for chair in self.rivals},
            characters={chair.seat: chair.character or "" for chair in self.rivals},
            edition=self.choices.edition,
            chosen=self.choices.ids,
        )

    def toggle_rival(self, chair: Chair) -> None:
        super().toggle_rival(chair)
        if self.rivals:
            self.tracking = Tracking.FULL

    def toggle_strip(self, chair: Chair, letter: str) -> str | None:
        kept = "".join(other.strips for other in self.chairs)
        if letter in chair.strips:
            chair.strips = chair.strips.replace(letter, "")
        elif refusal := against_strip(letter, chair.name, self._strips_of(chair), kept):
            return refusal.reason
        else:
            chair.strips += letter
        return None

    def give_governor(self, chair: Chair, governor: str) -> str | None:
        before, chair.governor = chair.governor, governor
        try:
            self.header()
        except IllegalMove as refusal:
            chair.governor = before
            return refusal.reason
        return None

    def without_a_governor(self) -> list[Chair]:
        governors = rules.GOVERNORS in self.choices.chosen
        return [chair for chair in self.chairs if governors and not chair.governor]

    def header(self, *, dealt: bool = True) -> Header:
        """The game's header, with the strips and governors if `dealt`. Raises IllegalMove."""
        fields = self._fields()
        for chair in self.chairs if dealt else ():
            fields[f"{chair.seat} strips"] = " ".join(self._strips_of(chair))
            if rules.GOVERNORS in self.choices.chosen and chair.governor:
                fields[f"{chair.seat} governor"] = chair.governor
                fields[f"{chair.seat} bid"] = str(chair.bid if self.choices.offers(rules.BIDDING) else 0)
        return header_of(fields)

    def _fields(self) -> dict[str, str]:
        fields = {chair.seat: chair.name for chair in self.chairs} | self.choices.fields()
        fields |= {"order": " ".join(self.turn_order()), "tracking": self.tracking}
        for chair in self.rivals:
            fields[f"{chair.seat} rival"] = str(Rival(chair.level, self.table_dice, chair.character))
        if self.hints:
            fields["hints"] = "yes"
        return fields

    def _strips_of(self, chair: Chair) -> list[str]:
        """The chair's strips that are in play. The modules may have changed since they were dealt."""
        return [letter for letter in chair.strips if letter in self.choices.strips()]


def _as_settings(header: Header) -> Settings:
    """The settings from which set-up would begin with this game's people and box."""
    setup, players = header.setup, header.position.players
    blanks: dict[str, str] = {}
    for deck, cards in (("governor", setup.box.governors), ("destiny", setup.box.destiny)):
        if blank := cards.get(BLANK):
            blanks |= blank_fields(deck, blank.name, blank.text)
    return Settings(
        players={seat: "" if is_unnamed(seat, one.name) else one.name for seat, one in players.items()},
        edition=setup.edition.number,
        chosen=tuple(one.id for one in (*setup.modules, *setup.options, setup.scenario) if one),
        corrections={key: dict(amounts) for key, amounts in header.corrections.items()},
        blanks=blanks,
        table_dice=any(one.rival and one.rival.table_dice for one in players.values()),
        hints=header.hints,
    )
