"""Why an event happened: the entries that led to it, and the rules that applied."""

from companion._engine import Advisor, Match, Rule, events


def entries_behind(match: Match, number: int) -> list[int]:
    """The numbers of the entries that caused an event. For an advisor's reward, that is the placement."""
    happened, played = match.state.events, match.entry_of(number)
    event = happened[number]
    if isinstance(event.rule, Advisor):
        began = next((n for n in reversed(range(number)) if isinstance(happened[n], events.PhaseBegan)), 0)
        placings = [
            match.entry_of(earlier)
            for earlier, one in enumerate(happened[began:number], began)
            if isinstance(one, events.Placed) and one.seat == event.seat and one.advisor is event.rule
        ]
        if placings:
            # If the reward came with an entry of its own, the player chose it.
            chose = match.entry_of(number - 1) < played
            return [*placings, played] if chose else placings
    return [played] if played else []


def rules_behind(event: events.Event) -> list[Rule]:
    """The cards that an event is about, and the rule by which it happened."""
    cards: list[Rule] = []
    match event:
        case events.Placed(advisor=advisor, aids=aids):
            cards = [advisor, *aids]
        case events.Built(building=card) | events.Destroyed(building=card) | events.Revealed(enemy=card):
            cards = [card]
        case events.BuildingCorrected(building=building):
            return [event.rule, building]
        case events.Blocked(advisors=advisors):
            cards = [*advisors]
        case events.Fought(bonuses=bonuses, draw_won_by=winner):
            return [event.rule, *(card for card, _n in bonuses), *filter(None, [winner])]
        case events.Overruled(broken=broken):
            cards = [broken]
        case events.Noted(values=values):
            return [event.rule, *(value for _name, value in values if isinstance(value, Rule))]
    return [*cards, event.rule]
