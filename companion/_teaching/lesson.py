"""The script of the lesson: a year's entries, and what the learner is told before each of their own."""

from typing import NamedTuple

from companion._i18n import N_

LESSON_HEADER = """kingsburg record 1
red: Robin
blue: Aldric
green: Berta
blue rival: normal diplomat
green rival: normal farmer
"""


class LessonStep(NamedTuple):
    """One step of the lesson: an idea, and the move that tries it out."""

    title: str
    idea: str
    task: str
    lines: str = ""
    """The learner's entry, then the rivals' up to the next step, separated by semicolons."""
    refused: int = 0
    """For a step without lines: the rank of the advisor whose refusal the learner is to read."""


LESSON_STEPS = (
    LessonStep(
        N_("Goods"),
        N_(
            "You are Robin, in red. Buildings cost goods: gold, wood and stone. The King gives everyone one "
            "to start. The rows above count what each of you owns."
        ),
        N_("Tap the wood, in the middle."),
        "red take wood; blue take gold; green take stone",
    ),
    LessonStep(
        N_("A season"),
        N_(
            "Spring, summer and autumn all go alike: roll three dice, place them on advisors, collect, build."
        ),
        N_("You rolled 2, 3 and 6. Tap them."),
        "red roll 2 3 6; blue roll 3 4 5; green roll 2 5 6",
    ),
    LessonStep(
        N_("Advisors"),
        N_(
            "The lowest total goes first: you. Dice that add up to an advisor's number earn what is "
            "pictured there."
        ),
        N_("2 + 6 is 8. Tap the Treasurer (8) for 2 gold."),
        "red place 8 with 2 6; blue place 9 with 4 5; green place 11 with 5 6",
    ),
    LessonStep(
        N_("Taking turns"),
        N_(
            "You visit one advisor a turn, until your dice are gone or you pass. A gold rim shows whom you "
            "can reach."
        ),
        N_("Put your 3 on the Architect (3) for 1 wood."),
        "red place 3 with 3; green place 2 with 2; blue take gold wood; green take gold stone",
    ),
    LessonStep(
        N_("Building"),
        N_(
            "The advisors have paid. Now everyone may buy one building. The Statue costs 2 gold and scores "
            "3 VP."
        ),
        N_("Tap the Statue, top left."),
        "red build statue; blue build inn; green build guard-tower",
    ),
    LessonStep(
        N_("The King's reward"),
        N_("After spring, whoever has the most buildings gets 1 VP. All three of you tied, so all scored."),
        N_("It is summer. You rolled 3, 4 and 4. Tap them."),
        "red roll 3 4 4; blue roll 2 3 3; green roll 3 5 6; blue place 8 with 2 3 3",
    ),
    LessonStep(
        N_("First come, first served"),
        N_("Your 4 + 4 would reach the Treasurer, but Aldric rolled lower and got there first."),
        N_("Tap the Treasurer (8) anyway. Read why not, then close the note."),
        refused=8,
    ),
    LessonStep(
        N_("Another way"),
        N_("A grey key always says why, as that one did. Your dice can be split another way: 3 + 4 is 7."),
        N_("Tap the Astronomer (7) for a good and a +2 token."),
        "red place 7 with 3 4; green place 11 with 5 6",
    ),
    LessonStep(
        N_("Either, or"),
        N_("A slash between two pictures means one or the other. You choose once all dice are placed."),
        N_("Put your last 4 on the Merchant (4)."),
        "red place 4 with 4; green place 3 with 3",
    ),
    LessonStep(
        N_("Collecting"),
        N_(
            "Advisors pay from the lowest number up. Choose with a building in mind: a Guard Tower needs "
            "gold and stone."
        ),
        N_("Take the gold, on the left."),
        "red take gold",
    ),
    LessonStep(
        N_("Any good"),
        N_("The Astronomer lets you pick any good. Goods and tokens stay yours until you spend them."),
        N_("Take the stone, on the right."),
        "red take stone; green take gold stone; blue build statue",
    ),
    LessonStep(
        N_("Powers"),
        N_(
            "Buildings have powers too: the (i) key lists them. A Guard Tower adds 1 to your strength in "
            "every winter's battle."
        ),
        N_("Build the Guard Tower, third from the top."),
        "red build guard-tower; green build statue",
    ),
    LessonStep(
        N_("The King's envoy"),
        N_(
            "After summer, whoever has the fewest buildings, then the fewest goods, gets the envoy: Aldric. "
            "The envoy is spent to visit a taken advisor, or to build twice."
        ),
        N_("It is autumn. You rolled 3, 5 and 5. Tap them."),
        "red roll 3 5 5; blue roll 1 4 4; green roll 4 5 5; blue place 8 with 4 4",
    ),
    LessonStep(
        N_("The +2 token"),
        N_(
            "Once a season, a token adds 2 to dice that you place. A green rim shows where it would be spent."
        ),
        N_("5 + 5 + 2 is 12. Tap the Duchess (12)."),
        "red place 12 with 5 5 token; green place 9 with 4 5; blue place 1 with 1",
    ),
    LessonStep(
        N_("High or low"),
        N_("High dice reach richer advisors, but low dice choose first. Even Aldric's 1 will earn him a VP."),
        N_("Put your 3 on the Architect (3)."),
        "red place 3 with 3; green place 5 with 5; green take gold wood",
    ),
    LessonStep(
        N_("Planning ahead"),
        N_(
            "The Duchess gives any two goods and a new token. You hold 3 wood, and a Blacksmith also needs "
            "gold."
        ),
        N_("Take the two gold."),
        "red take gold gold",
    ),
    LessonStep(
        N_("Left to right"),
        N_(
            "Each row is built from the left. Your Guard Tower has opened the Blacksmith: 2 VP and 1 more "
            "strength."
        ),
        N_("Build the Blacksmith, beside your tower."),
        "red build blacksmith; green build inn; blue pass",
    ),
    LessonStep(
        N_("Soldiers"),
        N_(
            "Winter brings an enemy, this year of strength 2 to 4. Your buildings give you strength 2. Any "
            "two goods hire a soldier, who adds 1."
        ),
        N_("Tap the gold, the wood, then Recruit."),
        "red recruit gold wood; green pass",
    ),
    LessonStep(
        N_("Reinforcements"),
        N_("The King rolls one die and sends everyone that many soldiers. You cannot count on more than 1."),
        N_("He rolled a 1. Tap it."),
        "reinforce 1",
    ),
    LessonStep(
        N_("The battle"),
        N_(
            "Everyone fights alone. Beat the enemy's number for the green reward. Fall short and pay the "
            "red. Your strength is 4."
        ),
        N_("The card shows Goblins of strength 3. Tap them."),
        "enemy goblins 3",
    ),
)
LAST_STEP = LessonStep(
    N_("A year is over"),
    N_(
        "You won, and got 1 VP as the strongest. Berta tied with the enemy, which costs nothing. Aldric "
        "lost a gold and his Statue. All soldiers go home."
    ),
    N_("Tap Finish."),
)
