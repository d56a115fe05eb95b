import io
import json
import re
from collections import Counter
from itertools import pairwise, product
from urllib.parse import parse_qs, urlsplit

import flet as ft
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from companion import Game
from companion._engine import Match, standings
from companion._history import (
    DiceLuck,
    advisor_visits,
    bg_stats_link,
    dice_luck,
    digest_of,
    points_by_source,
    result_in_words,
    score_race,
    tie_breaks,
    winters_fought,
)
from companion._setup import rematch_of
from companion._storage import Games
from tests.engine.test_random_mending import mended_game
from tests.history.known import KNOWN, replayed, store
from tests.support.fuzzing import seeded, walks
from tests.support.harness import App
from tests.support.helpers import ROW_B, ROW_E, engine, game, record, sample


def points(played, seat="red"):
    sources = points_by_source(engine(played))
    totals = {source.name: sum(paid[seat] for paid in cards.values()) for source, cards in sources.items()}
    return {name: vp for name, vp in totals.items() if vp}


def stored(folder, text, **fields):
    return digest_of(Games(folder).read(store(folder, text, **fields)))


def test_each_point_goes_to_its_source():
    played = game(
        f"tracking: light; start: year 5 phase 2; red owns: statue chapel church {ROW_E}; red has: vp 30;"
        "red points +2; red build cathedral; blue pass; green pass; red adjust vp -1;"
        "goto year 5 phase 8; red adjust soldiers +9; reinforce 1; enemy dragons 9; red goods 5;"
        "blue goods 0; green goods 0"
    )
    reward = next(
        one for one in engine(played).state.box.enemies_of(5) if one.id == "dragons"
    ).reward.fixed.vp
    assert points(played) == {
        "BUILDINGS": (3 + 5 + 7 + 9) + (0 + 2 + 2 + 4),
        "ADVISORS": 2,
        "BATTLES": reward + 1,
        "KING": 1,
        "POWERS": 1,
        "END": 2,
        "CORRECTIONS": -1,
        "UNTRACKED": 30 - (3 + 5 + 7) - (0 + 2 + 2 + 4),
    }


def test_a_corrected_building_is_a_building_and_a_reopened_end_is_not_paid_twice():
    played = game(f"start: end; red owns: {ROW_B}; red has: vp 24, gold 4; red add inn; red add market")
    assert points(played) == {"BUILDINGS": 25, "END": 2}
    played.play("goto year 5 phase 7")
    assert points(played) == {"BUILDINGS": 25}


def test_a_score_pad_does_not_pass_off_one_building_as_the_province():
    played = game(
        "tracking: score; start: end; red owns: cathedral; red has: vp 40, goods 4, buildings 12;"
        "blue has: vp 1; green has: vp 2"
    )
    assert points(played) == {"END": 2, "UNTRACKED": 40}
    assert (score_race(engine(played)), dice_luck(engine(played)), winters_fought(engine(played))) == (
        [],
        {},
        [],
    )


@walks(3, 80)
@given(st.data(), seeded)
def test_sources_and_race_end_at_the_score_in_any_game(tmp_path, data, rng):
    played = mended_game(data, rng)
    match, summary = engine(played), played.summary()
    scores = {seat: player["vp"] for seat, player in summary["players"].items()}
    assert {seat: sum(points(played, seat).values()) for seat in scores} == scores
    assert score_race(match)[-1].scores == scores
    facts = digest_of(Games(tmp_path).add(match).stored())
    assert [(one.seat, one.rank) for one in facts.results] == [
        (one.player.seat, one.rank) for one in standings(match.state.position)
    ]
    again = Match(rematch_of(match.header)).header
    assert [line for line in again.lines() if "order" not in line] == [
        line for line in match.header.lines() if "order" not in line
    ]


def test_the_race_has_the_score_after_each_winter():
    lines, laps = sample("three-players").splitlines(), score_race(replayed("three-players"))
    first = next(n for n, line in enumerate(lines) if " take " in line)
    played, by_year = Game.from_record("\n".join(lines[:first])), {}
    for line in filter(None, lines[first:]):
        played.play(line)
        summary = played.summary()
        by_year.setdefault(summary["year"], {seat: one["vp"] for seat, one in summary["players"].items()})
    assert [lap.seasons for lap in laps] == list(range(21))
    assert [laps[4 * year].scores for year in range(1, 5)] == [by_year[year] for year in range(2, 6)]


def test_the_race_of_a_joined_game_begins_there_and_a_phase_played_again_counts_once():
    played = game("tracking: light; start: year 4 phase 6; red has: vp 9; goto year 5 phase 4; red points +2")
    played.play("goto year 5 phase 2")
    assert [(lap.seasons, lap.scores["red"]) for lap in score_race(engine(played))] == [(14, 9), (16, 11)]


def test_dice_advisors_and_battles_are_those_of_the_record():
    text, match = sample("four-players"), replayed("four-players")
    for seat, rolled in dice_luck(match).items():
        faces = [
            int(n) for hand in re.findall(rf"^{seat} roll (.*)", text, re.M) for n in re.findall(r"\d", hand)
        ]
        assert (rolled.dice, rolled.surplus) == (len(faces), sum(faces) - 3.5 * len(faces))
    placed = Counter((seat, int(rank)) for seat, rank in re.findall(r"^(\w+) place (\d+)", text, re.M))
    found = {
        (seat, advisor.rank): n for advisor, by_seat in advisor_visits(match) for seat, n in by_seat.items()
    }
    assert (found, len(dice_luck(match))) == (placed, 4)
    enemies = [f"{one.enemies[0].id} {one.enemies[0].strength}" for one in winters_fought(match)]
    assert enemies == re.findall(r"^enemy (.*)", text, re.M)
    assert winters_fought(match)[0].ruins == {"green": 1}


def test_luck_takes_dice_as_they_fell_also_when_turned_or_overruled():
    played = game(
        "modules: destiny; destiny: snobbish-advisors; start: year 1 phase 2;"
        "red roll 6 6 6; overrule blue roll 1 1 1 + 2"
    )
    assert dice_luck(engine(played)) == {"red": DiceLuck(3, 18), "blue": DiceLuck(4, 5)}


@pytest.mark.parametrize("pips", [4, 9, 14, 24])
def test_the_share_of_evenings_is_exact(pips):
    totals = [sum(hand) for hand in product(range(1, 7), repeat=4)]
    lower = sum(total < pips for total in totals) + totals.count(pips) / 2
    assert DiceLuck(4, pips).beats == pytest.approx(lower / 6**4)


def test_a_rematch_of_a_scored_game_is_played_from_set_up():
    scored = game(
        "edition: 3; modules: governors soldier-tokens; tracking: score; start: end; red governor: thief;"
        "red has: vp 9, buildings 3; red soldier-tokens: 1; blue soldier-tokens: 0; green soldier-tokens: 2"
    )
    again = rematch_of(engine(scored).header)
    assert [line for line in again.lines()[1:] if not line.startswith("order")] == [
        *("edition: 3", "red: Ann", "blue: Brian", "green: Cindy"),
        *("modules: governors soldier-tokens", "red governor: thief"),
    ]
    assert again.position.players["red"].soldier_tokens == (0, 1, 1, 2, 3, 4)


def test_the_result_as_text_tells_the_later_ties_too(tmp_path):
    text = record("start: end; red has: vp 9; blue has: vp 5; green has: vp 5, gold 2")
    facts = stored(tmp_path, text, note="Rain {outside}", seconds=5700)
    assert result_in_words(facts, list(tie_breaks(facts))).split("\n") == [
        *("Kingsburg: Ann wins", "1. Ann: 9 VP", "2. Cindy: 5 VP", "3. Brian: 5 VP"),
        "Cindy beats Brian on goods: 2 against 0.",
        f"{facts.date:%Y-%m-%d} · 1 h 35 min",
        *("Second edition · Base game · Joined under way", "Rain {outside}"),
    ]


def test_the_link_for_bg_stats_carries_the_play(tmp_path):
    facts = stored(tmp_path, KNOWN["light"].replace("Ann", "Zoë & #1+"), seconds=5400)
    link = urlsplit(bg_stats_link(facts))
    play = json.loads(parse_qs(link.query)["data"][0])
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    assert (play["playDate"], play["durationMin"], play["sourcePlayId"]) == (
        "2026-03-01 12:00:00",
        90,
        facts.id,
    )
    assert [
        [one[key] for key in ("name", "score", "rank", "winner", "startPlayer")] for one in play["players"]
    ] == [
        ["Zoë & #1+", 4, 1, True, True],
        ["Cindy", 4, 2, False, False],
        ["Brian", 1, 3, False, False],
    ]


@pytest.mark.parametrize(("edition", "number"), [(1, 27162), (2, 199966), (3, 425064)])
def test_bg_stats_is_told_the_edition_and_takes_no_two_strangers_for_one(tmp_path, edition, number):
    text = record(f"edition: {edition}; start: end").replace("Ann", "Red")
    links = [bg_stats_link(stored(tmp_path, text)) for _game in range(2)]
    plays = [json.loads(parse_qs(urlsplit(link).query)["data"][0]) for link in links]
    assert plays[0]["game"]["bggId"] == number
    assert len({one["sourcePlayerId"] for play in plays for one in play["players"]}) == 4


def test_two_cathedrals_are_not_two_provinces():
    played = game("tracking: score; start: end; red owns: cathedral; blue owns: cathedral; red has: vp 40", 2)
    assert points(played) == {"UNTRACKED": 40}


def test_shields_at_the_finish_never_cover_each_other(tmp_path):
    scores = "red adjust vp +30; blue adjust vp +30; green adjust vp +29; yellow adjust vp +1"
    goods = "red goods 2; blue goods 1"
    game_id = store(tmp_path, record(f"tracking: light; {scores}; goto year 3 phase 2; goto end; {goods}", 5))
    with App(tmp_path, f"/game/{game_id}/finale") as app:
        stacks = (one.controls for one in app.controls() if isinstance(one, ft.Stack))
        shields = next(one for one in stacks if len(one) == 5)
        assert [app.words(one)[-1] for one in shields] == ["30", "30", "29", "1", "0"]
    tops = [one.top for one in shields]
    gaps = [round(below - above) for above, below in pairwise(tops)]
    assert gaps[:2] + gaps[3:] == [20, 20, 20] and gaps[2] > 80 and tops[0] > 0 and tops[-1] < 200


@pytest.mark.parametrize(
    ("given", "saved"), [((183, 900), (183, 300)), ((900, 300), (183, 300)), ((1080, 1770), (1080, 1770))]
)
def test_a_picture_that_comes_in_the_windows_shape_is_cropped_to_the_posters(tmp_path, given, saved):
    whole, png, files = Image.effect_mandelbrot(given, (-2, -1, 1, 1), 30).convert("RGBA"), io.BytesIO(), []
    whole.save(png, "PNG")

    async def device(_control, method, arguments=None, *_more, **_options):
        if method == "save_file":
            files.append(Image.open(io.BytesIO(arguments["src_bytes"])))
        return png.getvalue() if method == "capture" else None

    with App(tmp_path, f"/game/{store(tmp_path, KNOWN['duel'])}/finale/share") as app:
        app.session.invoke_method = device
        poster = next(one.content for one in app.controls() if isinstance(one, ft.Screenshot))
        app.send("size_change", {"w": 366, "h": 600}, to=poster)
        app.tap("Save picture")
    assert [(one.size, one.tobytes()) for one in files] == [(saved, whole.crop((0, 0, *saved)).tobytes())]
