"""python tasks.py rival train | tune | figures [GAMES] | truth [GAMES]"""

import gc
import sys
from random import Random

from companion._engine import SEATS
from companion._rival.network import WEIGHTS
from companion._rival.review import review
from tools.rival import arena, truth
from tools.rival.games import new_game, play_out
from tools.rival.sparring import Sparring


def figures(games):
    seeds = range(arena.FIRST_SEED, arena.FIRST_SEED + games)
    print(
        "base, strong against sparring:",
        arena.summary(arena.duel("base", "strong", Sparring.tuned(), n) for n in seeds),
    )
    for kind in ("base", "modules"):
        for one, others in (("strong", "normal"), ("normal", "easy")):
            print(
                f"{kind}, {one} against {others}:",
                arena.summary(arena.duel(kind, one, others, n) for n in seeds),
            )
    print(sum(arena.mixed_game(n).state.position.over for n in seeds), "mixed games ended")


def truths(games):
    sources = map(Random, range(arena.FIRST_SEED, arena.FIRST_SEED + games))
    played = [play_out(new_game(one, "base"), dict.fromkeys(SEATS, "normal"), one) for one in sources]
    print("Win chances shown, come true, and their number:", truth.calibration(played))
    print("Blunders found:", truth.blunders_found(played[: games // 10]))
    for match in played[: games // 25]:
        for moment in truth.late_mistakes(review(match))[:1]:
            print(moment, "is played out as {:.1f} ± {:.1f}".format(*truth.rolled_out(match, moment, 40)))


def main(task="", games="1000"):
    # The search makes millions of short-lived tuples, and few cycles.
    gc.set_threshold(100_000)
    if task in ("train", "tune"):
        # Here, since only these need NumPy and Numba.
        from tools.rival import train

        train.train(WEIGHTS) if task == "train" else train.tune_the_sparring_partner()
    elif task in ("figures", "truth"):
        (figures if task == "figures" else truths)(int(games))
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
