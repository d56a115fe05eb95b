"""Modules and scenarios in real Chromium."""

import random

from companion import Game
from companion._content import BOX
from companion._engine.choices import Choice
from companion._engine.placement import WhichAdvisor
from companion._engine.questions import Question
from companion._engine.record import read_record, write_record
from companion._engine.rules import MODULES
from companion._storage.settings import load_settings
from companion._story import result
from tests.helpers import record
from tests.random_play import random_answer

# Between them, these show every kind of question.
SCENES = [
    (
        "modules: rows strips governors destiny; scenario: wheel-and-deal; start: year 3 phase 1;"
        "red governor: sorcerer; blue governor: priest; red strips: C; red has: gold 1",
        "destiny secret-deals; red use wheel-and-deal secret-society; red use secret-society 8;"
        "blue use wheel-and-deal artists; red use sorcerer sawmill; red pass; red use secret-deals 9;"
        "blue use secret-deals 3; neutral 6 6 6 / 6 6; blue use priest; red roll 1 2 3 + 4;"
        "blue roll 2 2 5 + 1; blue reroll artists 2 2 5 + 6",
    ),
    (
        "modules: rows strips governors; scenario: goblin-valley; start: year 2 phase 7; red strips: E;"
        "red owns: makeshift-defenses recruiting-office training-camp military-academy stakewall"
        " griffin-ranch ramparts; red has: tokens 1, stone 2; blue has: gold 2; red governor: paladin",
        "red recruit stone token; blue pass; reinforce 1; red use military-academy 2;"
        "red use ramparts stone; enemy zombies 5; enemy goblins 4; red use paladin",
    ),
    (
        "modules: governors; scenario: demanding-capital; start: year 2 phase 1; red governor: prince;"
        "red has: gold 3; blue owns: inn",
        "die demanding-capital 1 6; neutral 6 6 6 / 6 6; red roll 1 1 2 + 1; blue roll 5 6 6;"
        "red use prince; red pass; blue pass; red build statue; neutral 6 6 6 / 6 6; red roll 4 6 6;"
        "blue roll 5 6 6; red pass; blue pass; red use demanding-capital gold die; blue pass;"
        "neutral 6 6 6 / 6 6; red roll 5 6",
    ),
    (
        "modules: governors; start: year 1 phase 2; red governor: politician; blue has: stone 1",
        "neutral 6 6 6 / 6 6; red roll 2 3 3; blue roll 6 6 6; red place 5 with 2 3 politician;"
        "blue place 6 with 6; red pass; red take token token; blue trade stone",
    ),
    (
        "modules: soldier-tokens tiles; start: year 1 phase 8; red has: gold 2, wood 1",
        "blue deploy 4; red deploy 1; enemy orcs 3; red lose gold wood; red take gold; blue take wood;"
        "neutral 6 6 6 / 6 6; tile 7",
    ),
]


def test_cards_and_scenarios_are_answered_by_taps(stored, phone):
    asked = set()
    for header, lines in SCENES:
        url, match = stored(record(header, players=2))
        phone.page.goto(url)
        for line in lines.split(";"):
            asked.add(type(match.question))
            phone.answer(match, line)
        phone.is_asked(len(match.entries) + 1)
    assert asked == {*Question.__subclasses__(), *Choice.__subclasses__()} - {Choice}


def test_a_game_with_all_six_modules_from_set_up_to_the_winner(server, phone):
    phone.page.goto(server.url)
    phone.tap("New game")
    phone.tap("Modules")
    for module in MODULES:
        phone.tap(module.name)
        phone.button(f"{module.name}, ticked").wait_for()
    phone.scroll_to("Wheel and Deal")
    phone.sees("Wheel and Deal depends on the King's die")
    phone.tap("Done")
    phone.tap("Your cards")
    phone.find_card("Bridge")
    phone.tap("Raise: VP")
    phone.sees("5 VP for 2 stone")
    phone.tap("Done")
    phone.sees("Blank cards")
    phone.tap("Done")
    phone.tap("Lay out the board")
    for colour, governor, strips in (("Red", "Carpenter", "BG"), ("Blue", "Heiress", "CF")):
        phone.tap(f"Governor of {colour}")
        phone.find_card(governor)
        for letter in strips:
            phone.tap(f"Strip {letter} for {colour}")
    phone.pause()
    phone.tap("Start the game")
    phone.is_asked(1)

    header = write_record(server.saved())
    assert header.splitlines()[5:] == [
        "modules: rows strips governors destiny soldier-tokens tiles",
        "card bridge: vp 5",
        "red strips: B G",
        "red governor: carpenter",
        "blue strips: C F",
        "blue governor: heiress",
    ]
    rng, match, twin = random.Random(3), read_record(header, BOX), Game.from_record(header)
    while question := match.question:
        line = random_answer(twin, rng)
        if isinstance(question, WhichAdvisor) and not line.endswith("pass"):
            line = str(rng.choice(rng.choice(list(question.ways().values()))))
        phone.answer(match, line)
        twin.play(line)
    phone.sees(result(match.table.position))
    assert write_record(server.saved()) == twin.record()


def test_a_wrong_cost_is_mended_in_the_middle_of_a_game(server, stored, phone):
    lines = "modules: rows; start: year 1 phase 2; red has: wood 2; red roll 1 2 3; blue roll 6 6 6;"
    url, _match = stored(record(lines + "green roll 6 6 6; red pass; blue pass; green pass"))
    phone.page.goto(url)
    phone.is_asked(7)
    phone.pause()
    phone.tap("Sawmill")
    phone.sees("Ann is short of 1 stone")
    phone.tap("My card says otherwise")
    phone.tap("Lower: Stone")
    phone.pause()
    phone.tap("Use in this and later games")
    phone.exactly("Sawmill, 1 VP for 2 wood").wait_for()
    phone.pause()
    phone.tap("Sawmill")
    phone.is_asked(8)
    assert "card sawmill: stone 0" in write_record(server.saved())
    assert load_settings(server.data).corrections == {"sawmill": {"stone": 0}}
