"""Adds fonts for names to `assets/fonts/names`, and lists the letters of all that lie there.

python -m tools.name_fonts [FONT.ttf ...]
"""

import json
import sys
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from companion._assets import ASSETS

FOLDER = ASSETS / "fonts/names"


def add(source: Path) -> None:
    options = subset.Options(hinting=False, layout_features=["*"], name_IDs=["*"], font_number=0)
    options.flavor = "woff2"
    font = subset.load_font(source, options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    subset.save_font(font, FOLDER / f"{source.stem.removesuffix('-Regular')}.woff2", options)


def letters() -> dict[str, list[list[int]]]:
    """Each font's ranges of code points. A letter is listed for the smallest font that has it."""
    fonts = {"Roboto": ASSETS / "assets/fonts/roboto.woff2"}
    fonts |= {
        path.stem: path for path in sorted(FOLDER.glob("*.woff2"), key=lambda path: path.stat().st_size)
    }
    listed, taken = {}, set()
    for family, path in fonts.items():
        with TTFont(path) as font:
            own = sorted(set(font.getBestCmap()) - taken)
        taken.update(own)
        runs = (
            [code for _place, code in run] for _gap, run in groupby(enumerate(own), lambda at: at[1] - at[0])
        )
        listed[family] = [[run[0], run[-1]] for run in runs]
    return listed


if __name__ == "__main__":
    for name in sys.argv[1:]:
        add(Path(name))
    (FOLDER / "letters.json").write_text(
        json.dumps(letters(), separators=(",", ":")) + "\n", encoding="utf-8"
    )
