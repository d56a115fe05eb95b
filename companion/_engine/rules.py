"""The rules that a refusal or an event can point to, in our own words. Each card is such a rule too."""

from dataclasses import dataclass

from companion._i18n import N_, _


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    title: str
    wording: str

    @property
    def name(self) -> str:
        return _(self.title)

    @property
    def text(self) -> str:
        return _(self.wording)


RECORD = Rule(
    "record",
    N_("The record"),
    N_("A record is a header, then one line for each thing that a player told the app."),
)
JOINING = Rule(
    "joining",
    N_("Starting position"),
    N_("A game under way can be joined as any phase begins, from what each player has at that moment."),
)
CORRECTION = Rule(
    "correction",
    N_("Correction"),
    N_("The table is right: any count can be corrected at any time. Only the score can go below zero."),
)
YEAR = Rule(
    "year",
    N_("The year"),
    N_("Five years of eight phases: aid, spring, reward, summer, envoy, autumn, recruiting, winter."),
)
AID = Rule(
    "kings-aid",
    N_("King's aid"),
    N_(
        "Whoever has the fewest buildings rolls a white die this spring. Fewest goods settles a tie. "
        "Players who are still level get one good each, and the die stays in the supply."
    ),
)
REWARD = Rule(
    "kings-reward",
    N_("King's reward"),
    N_("After spring, the largest number of buildings is worth 1 VP to everyone who has it."),
)
ENVOY = Rule(
    "envoy",
    N_("King's envoy"),
    N_(
        "After summer the envoy goes to the fewest buildings, then the fewest goods; a full tie leaves him "
        "at home. He serves once: to join an advisor who is taken, or to build twice in a season. "
        "Unused, he leaves when the next summer is over."
    ),
)
NEUTRAL = Rule(
    "neutral-dice",
    N_("Blocking dice"),
    N_(
        "With two players, three spare dice block the advisor of their total, and two more block another. "
        "When both totals agree, each of the two blocks the advisor of its own number."
    ),
)
ROLLING = Rule(
    "rolling",
    N_("Rolling"),
    N_(
        "Each season everyone rolls their own dice once, with any white dice that they are due. "
        "Rerolls follow, in the old turn order."
    ),
)
TURN_ORDER = Rule(
    "turn-order",
    N_("Turn order"),
    N_("The lowest total goes first, white dice included. Equal totals stay in the order that they had."),
)
PLACING = Rule(
    "placing",
    N_("Influencing advisors"),
    N_(
        "Taking turns, put dice that add up to an advisor's rank on that advisor, who is then taken. "
        "Whoever passes, or has no place to go, is out until the next season."
    ),
)
WHITE_DICE = Rule(
    "white-dice",
    N_("White dice"),
    N_("A white die counts like any other, but must go with at least one die of the player's own colour."),
)
TOKENS = Rule(
    "tokens",
    N_("+2 token"),
    N_("A token raises a group of dice by 2. Each player may spend one this way in a season."),
)
ADVISORS = Rule(
    "advisor-rewards",
    N_("Advisors' rewards"),
    N_("When all dice are placed, the advisors pay from rank 1 upwards; a shared one pays in turn order."),
)
BUILDING = Rule(
    "building",
    N_("Building"),
    N_("In turn order, everyone may pay for one building a season. Each row fills from the left."),
)
RECRUITING = Rule(
    "recruiting",
    N_("Recruiting"),
    N_("Before winter, in turn order, any two goods buy a soldier, as often as a player likes."),
)
REINFORCEMENTS = Rule(
    "reinforcements",
    N_("King's reinforcements"),
    N_("One die is rolled for the whole table, and everyone gains that many soldiers."),
)
BATTLE = Rule(
    "battle",
    N_("Battle"),
    N_(
        "Soldiers and buildings add up to a strength. Above the enemy's it earns the card's reward, level "
        "with it nothing happens, below it the card's penalties apply. Then all soldiers go home."
    ),
)
BEST_ARMY = Rule(
    "best-army",
    N_("Strongest victor"),
    N_("Among those who won their battle, the greatest strength earns 1 VP, also when several share it."),
)
DESTRUCTION = Rule(
    "destruction",
    N_("Losing a building"),
    N_("The building furthest to the right falls, the top one if there are several. Its VP go with it."),
)
WINNING = Rule(
    "winning",
    N_("Winning"),
    N_("Most VP after the fifth winter wins. Goods break a tie, then buildings; after that it is shared."),
)
