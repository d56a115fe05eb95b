"""Takes screenshots of the table in Chromium.

With no arguments it renews the pictures in docs/pictures. With a folder, it draws a sheet there for each
kind of question, on screens of several sizes: `python -m tools.pictures FOLDER --scenes place roll`.
"""

from argparse import ArgumentParser
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from companion._content import BOX
from companion._engine import Match
from companion._record import read_entry, read_record
from companion._storage import Games, Settings
from tests.browser.phone import Phone, launch
from tests.browser.server import Server, guarded
from tests.support.games import SCENES, all_modules
from tests.support.helpers import NAMES, engine, record, sample
from tests.support.shorthand import save_settings

DOCS = Path(__file__).parents[1] / "docs" / "pictures"
_GAP = 12
SCREENS = {
    "small": (360, 640),
    "phone": (390, 844),
    "sideways": (800, 360),
    "upright": (820, 1180),
    "tablet": (1180, 820),
}


@dataclass(frozen=True)
class Scene:
    match: Match | None
    path: str = ""
    taps: tuple[str, ...] = ()


def _positions(game):
    return (game.at(played) for played in range(len(game.entries) + 1))


def _in_year(game, year, kind, nth=0):
    """The game as it stood at the nth question of this kind in that year."""
    found = (one for one in _positions(game) if one.state.position.year == year)
    return [one for one in found if type(one.question).__name__ == kind][nth]


def _after_winter(game, year):
    return next(one for one in _positions(game) if one.state.position.year > year)


def _played(lines, players=4):
    return read_record(record(lines, players), BOX)


def scenes():
    """By name: some telling moments, and then every kind of question."""
    four, crowd = read_record(sample("four-players"), BOX), engine(all_modules(5))
    court = "tracking: court; start: year 2 phase 2; red has: tokens 1, envoy; blue has: tokens 2, gold 4"
    rolled = "start: year 2 phase 4; red roll 3 4 6; blue roll 1 2 5; green roll 2 2 6; yellow roll 4 5 6"
    placed = "blue place 7 with 2 5; green place 4 with 2 2"
    rival = f"hints: yes; green rival: normal; {rolled}; {placed}"
    found = {
        "home": Scene(None),
        "set-up": Scene(None, "new"),
        "place": Scene(_in_year(four, 4, "WhichAdvisor", 8)),
        "build": Scene(_in_year(four, 4, "WhichBuilding", 3)),
        "roll": Scene(_in_year(four, 4, "WhichRoll", 5), taps=("Die 4",)),
        "take": Scene(_in_year(four, 5, "WhichGoods", 2)),
        "offer": Scene(_in_year(four, 4, "WhichOption")),
        "battle": Scene(_after_winter(four, 4)),
        "standings": Scene(four),
        "finale": Scene(four, "finale"),
        "looking-back": Scene(four, "mend/at/150"),
        "changing": Scene(four, "mend/change/150"),
        "crowd-place": Scene(_in_year(crowd, 3, "WhichAdvisor", 4)),
        "crowd-battle": Scene(_after_winter(crowd, 4)),
        "crowd-roll": Scene(_in_year(crowd, 3, "WhichRoll", 2)),
        "crowd-build": Scene(_in_year(crowd, 4, "WhichBuilding")),
        "visits": Scene(_played(court, 5), taps=("3", "8", "Brian: 0 tokens", "Enter for Eve", "13")),
        "court-build": Scene(
            _played(
                f"{court}; red visits 15; blue visits 2; green visits 16; yellow visits 1; black visits 3", 5
            )
        ),
        "light": Scene(_played("tracking: light; start: year 2 phase 2; red owns: inn", 5)),
        "rival": Scene(_played(rival)),
        "reach": Scene(_played(rival), taps=("Show the reach of David's",)),
        "sheet": Scene(_in_year(four, 4, "WhichAdvisor", 8), taps=("Ann:",)),
        "lesson": Scene(None, "game/lesson", taps=("+1",)),
        "refusal": Scene(_played(f"{rolled}; {placed}"), taps=("18",)),
        "undo": Scene(_played(f"{rolled}; {placed}"), taps=("Undo",)),
        "which-dice": Scene(_played(f"red has: tokens 1; {rolled}; {placed}"), taps=("6 Alchemist",)),
    }
    for header, lines in SCENES:
        match = _played(header, 2)
        for line in lines.split(";"):
            found.setdefault(type(match.question).__name__, Scene(match.copy()))
            match.play(read_entry(line))
    return found


@contextmanager
def camera(language="en", scale=1):
    """Gives a function that shows a scene, and returns a picture of it on each screen, light or dark."""
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), guarded(0)) as server,
        sync_playwright() as driver,
    ):
        save_settings(server.data, Settings(language=language, players=dict([*NAMES.items()][:4])))
        phone = Phone(launch(driver), device_scale_factor=scale)
        page = phone.page
        page.goto(server.url)
        page.get_by_role("button").first.wait_for()
        page.locator("#splash").wait_for(state="hidden")

        def settle():
            for _frame in range(4):
                phone.pause(0.6)

        def shoot(scene, views):
            game = f"/game/{Games(server.data).add(scene.match.copy()).id}" if scene.match else ""
            phone.go_to(f"{game}/{scene.path}".rstrip("/") or "/")
            pictures = []
            for screen, scheme in views:
                page.set_viewport_size(dict(zip(("width", "height"), SCREENS[screen], strict=True)))
                page.emulate_media(color_scheme=scheme)
                for label in () if pictures else scene.taps:
                    settle()
                    phone.button(label).first.dispatch_event("click")
                settle()
                pictures.append(Image.open(BytesIO(page.screenshot())))
            return side_by_side(pictures)

        yield shoot
        print(server.errors(), end="")


def side_by_side(pictures):
    sheet = Image.new(
        "RGB",
        (sum(one.width + _GAP for one in pictures) - _GAP, max(one.height for one in pictures)),
        "white",
    )
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + _GAP
    return sheet


def renew_the_docs():
    wanted = {
        "home": ("home", "phone", "light"),
        "set-up": ("set-up", "phone", "light"),
        "roll": ("roll", "phone", "light"),
        "court": ("place", "phone", "light"),
        "province": ("build", "phone", "light"),
        "battle": ("battle", "phone", "dark"),
        "finale": ("finale", "phone", "light"),
        "tablet": ("place", "tablet", "light"),
    }
    known = scenes()
    with camera(scale=1.5) as shoot:
        for name, (scene, *view) in wanted.items():
            # With a palette, a file is a third of the size.
            picture = shoot(known[scene], [view]).quantize(method=Image.Quantize.MEDIANCUT, kmeans=2)
            picture.save(DOCS / f"{name}.png", optimize=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--scenes", nargs="+", help="all, unless some are named")
    parser.add_argument(
        "--screens", nargs="+", default=["small:dark", "phone", "tablet"], metavar="SIZE[:dark]"
    )
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    if not arguments.folder:
        return renew_the_docs()
    known, views = scenes(), [(*screen.split(":"), "light")[:2] for screen in arguments.screens]
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with camera(arguments.language) as shoot:
        for name in arguments.scenes or known:
            shoot(known[name], views).save(arguments.folder / f"{name}.png")
    return None


if __name__ == "__main__":
    main()
