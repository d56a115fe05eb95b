"""A person at the app: finds things by what a screen reader would say, taps them, and counts the taps."""

import os
import re
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from companion._engine import (
    Phase,
    Spot,
    WhichRecruits,
    amount_in_words,
    change_in_words,
    entries,
    goods_in_words,
    in_words,
)
from companion._i18n import listed
from companion._record import read_entry
from companion._story import option_in_words
from tests.support.seams import pause_of

PHONE = (390, 844)
INSECURE = "table.test"
"""A name for loopback that a browser does not trust, as it does not trust a Wi-Fi's addresses."""
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Flutter builds its accessibility tree only when asked, and again after each reload.
_SEMANTICS = """setInterval(
    () => window.withoutSemantics || document.querySelector('flt-semantics-placeholder')?.click(), 100)"""

# What is in the accessibility tree is on the screen once the next frame can begin.
_SEEN = """(ms) => Promise.all([
    new Promise((done) => setTimeout(done, ms)),
    new Promise((done) => (requestAnimationFrame(() => setTimeout(done, 20)), setTimeout(done, 10000))),
]).then(() => null)"""
# As if the address were typed, but without loading the app again.
_GO_TO = """(address) => {
    History.prototype.pushState.call(history, null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
_VISIBILITY = """(hidden) => {
    Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def launch_options():
    return {
        "executable_path": os.environ.get("KINGSBURG_CHROMIUM") or shutil.which("chromium"),
        "args": _QUIET,
    }


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


class Phone:
    _court_begun = False

    def __init__(self, browser, size=PHONE, **options):
        self.size = size
        self.taps = 0
        self.asked_outside = []
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, locale="en-US", **{"has_touch": True} | options)
        self.context.route(
            lambda url: urlsplit(url).hostname not in ("127.0.0.1", INSECURE, None), self._refuse
        )
        self.context.add_init_script(_SEMANTICS)
        self.context.set_default_timeout(60_000)
        self.errors = []
        self.context.on("weberror", lambda thrown: self.errors.append(thrown.error.message))
        self.page = self.context.new_page()

    def report(self):
        """For a failed test: a timeout alone does not tell a wrong screen from a frozen page."""
        try:
            shown = self.page.locator("body").aria_snapshot(timeout=5000)
        except Error as error:
            shown = f"The page does not answer: {error.message}"
        return "\n".join([self.page.url, *self.errors, shown])

    def go_to(self, address):
        self.page.evaluate(_GO_TO, address)

    def set_hidden(self, hidden):
        """As when the phone is locked or woken. A headless browser never hides a page by itself."""
        self.page.evaluate(_VISIBILITY, hidden)

    def _refuse(self, route):
        self.asked_outside.append(route.request.url)
        route.abort()

    def button(self, start):
        return self.page.get_by_role(
            "button", name=re.compile("^" + re.escape(start).replace("/", r"\/") + r"($|[,.: ])")
        )

    def exactly(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def offers(self, name):
        return self.exactly(name).count() > 0

    def centre(self, target):
        """Fails for whatever a finger could not reach without scrolling."""
        locator = self.button(target) if isinstance(target, str) else target
        # A screen that is being replaced has no box; the next look finds the new one.
        box = next(box for box in (locator.bounding_box() for _ in range(50)) if box)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert 0 < x < self.size[0] and 0 < y < self.size[1] and min(box["width"], box["height"]) >= 30, (
            target,
            box,
        )
        return x, y

    def tap(self, target):
        self.page.touchscreen.tap(*self.centre(target))
        self.taps += 1

    def type(self, field, words):
        box = self.page.get_by_role("textbox", name=field)
        box.click()
        self.taps += 1
        expect(box).to_be_focused()
        self.page.wait_for_timeout(200)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(words, delay=40)

    def sees(self, words):
        self.page.get_by_text(words).or_(self.page.get_by_label(words)).first.wait_for()

    def is_asked(self, number):
        """Waits for the question that entry `number` will answer, and goes on from a winter before it."""
        question, winter = (self._marked(f"{kind}-{number}") for kind in ("entry", "winter"))
        question.or_(winter).first.wait_for(state="attached")
        if winter.count():
            self.pause()
            self.tap("Go on to year")
            question.wait_for(state="attached")

    def _marked(self, identifier):
        return self.page.locator(f'[flt-semantics-identifier="{identifier}"]')

    def count_up(self):
        """From the last winter to the standings."""
        self.button("Count up the scores").wait_for()
        self.pause()
        self.tap("Count up the scores")
        self.button("Finale").wait_for()

    def pause(self, seconds=None):
        """A person reads the new question first; anything quicker counts as a double tap."""
        if seconds := seconds or pause_of("double_tap"):
            self.page.evaluate(_SEEN, seconds * 1000)

    def answer(self, match, line):
        """Enters a record line by taps. `match` is the same game, to know what the screen should offer."""
        entry, question = read_entry(line), match.question
        if not self._court_begun:
            self.is_asked(len(match.entries) + 1)
        self.pause()
        if (
            isinstance(entry, entries.Move)
            and len(question.by_seat()) > 1
            and not isinstance(entry, entries.Visits)
        ):
            question = question.by_seat().get(entry.seat, question)
            pick = f"Enter for {match.state.position.players[entry.seat].name}"
            if self.offers(pick):
                self.tap(pick)
                self.has_picked(pick)
        match entry:
            case entries.Points(vp=vp):
                self.tap(f"{vp:+} VP for")
            case entries.Count(what=what, number=n):
                for _ in range((n - 1) // 10):
                    self.tap("Ten more")
                self.tap(self.exactly(goods_in_words(n) if what == "goods" else amount_in_words(what, n)))
            case entries.Pass():
                self.tap("Pass")
            case entries.Roll(dice=dice):
                self.dice(*dice.own, *dice.white)
            case entries.Neutral(three, two):
                self.dice(*three.own, *two.own)
            case entries.Reinforce(dice=dice) | entries.CardDice(dice=dice):
                self.dice(*dice.own)
            case entries.Use():
                self.tap(self.exactly(option_in_words(question.find(entry))))
            case entries.Deploy(token=token):
                self.tap(f"Token {token}")
            case entries.DrawTile(rank):
                self.tap(f"{rank} {match.state.advisor(Spot(rank)).name}")
            case entries.DrawDestiny(card):
                self.find_card(match.state.box.destiny[card].name)
            case entries.RollAgain():
                self._reroll(question, entry)
            case entries.Place():
                self._place(question, entry)
            case entries.Visits():
                self._visit(question, entry)
            case entries.Block(ranks):
                for rank in ranks:
                    self.tap(f"{rank} {match.state.box.advisors[rank].name}")
                self.tap(self.exactly("Confirm"))
            case entries.Reorder(order):
                for seat in order[:-1]:
                    self.tap(f"{match.state.position.players[seat].name} is next")
            case entries.Holds(goods=goods):
                for good, n in goods.items():
                    for _ in range(n):
                        self.tap(f"Add {amount_in_words(good, 1)}")
                self.tap(self.exactly(f"Holds {in_words(goods)}"))
            case entries.Build(building=building):
                self.tap(match.state.box.buildings[building].name + ",")
            case entries.Reveal(kind, strength):
                self.tap(f"{kind.title()} {strength}")
            case entries.Recruit(goods=goods):
                for good, n in goods.items() if list(question.legal()) != [entry] else ():
                    for _ in range(n):
                        self.tap(f"Pay {amount_in_words(good, 1)}")
                self.tap(f"Recruit {question.gain(entry).soldiers}")
            case _:
                self.tap(self.exactly(change_in_words(question.change(entry))))
        match.play(entry)
        if match.question is None and match.state.position.phase is Phase.WINTER:
            self.count_up()

    def answer_all(self, match, lines):
        """Like `answer` for each entry, but with one tap where all who may recruit pass."""
        lines = list(lines)
        while lines:
            seats = match.question.by_seat() if isinstance(match.question, WhichRecruits) else {}
            passes = [entries.Pass(seat) for seat in seats]
            if (
                len(seats) > 1
                and not match.state.position.order_known
                and {*lines[: len(seats)]} == {*passes}
            ):
                self.is_asked(len(match.entries) + 1)
                self.pause()
                self.tap("All pass")
                for entry in passes:
                    match.play(entry)
                del lines[: len(passes)]
            else:
                self.answer(match, str(lines.pop(0)))

    def has_picked(self, pick):
        self.exactly(pick).wait_for(state="detached")

    def find_card(self, name):
        self.type("Search by name or effect", name)
        self.page.wait_for_timeout(500)
        self.tap(self.button(f"{name}:").first)

    def scroll_to(self, target):
        """For the set-up screens, which may be longer than the phone. A scroll counts as a tap."""
        locator = self.button(target)
        for _ in range(20):
            box = locator.bounding_box() if locator.count() else None
            if box and box["height"] >= 44 and box["y"] + box["height"] < self.size[1] - 90:
                return self.tap(locator)
            self.page.mouse.move(self.size[0] / 2, self.size[1] / 2)
            self.page.mouse.wheel(0, 200)
            self.page.wait_for_timeout(400)
            self.taps += 1
        raise AssertionError(f"{target} never came into view")

    def dice(self, *faces):
        for face in faces:
            self.tap(f"Die {face}")

    def _reroll(self, question, entry):
        hand = question.player.dice
        card, power = next(pair for pair in question.powers() if pair[0].id == entry.card)
        thrown = (hand - entry.dice or hand.singles()[0]) if power.one_die else hand
        if len(question.powers()) > 1 or (power.one_die and hand.white):
            self.tap(self.exactly(f"{card.name}: reroll {thrown.in_words()}"))
            self.button("Die 1").wait_for()
            self.pause()
        result = entry.dice - (hand - thrown)
        self.dice(*result.own, *result.white)

    def _visit(self, question, entry):
        """The court is confirmed with the last line that this screen enters."""
        state = question.state
        player = state.position.players[entry.seat]
        placed, new = question.so_far(player), question.new_spots(entry)
        for n in range(placed.tokens, entry.tokens):
            self.tap(f"{player.name}: {amount_in_words('tokens', n)} spent")
            self.exactly(f"{player.name}: {amount_in_words('tokens', n + 1)} spent").wait_for()
        if self.offers(pick := f"Enter for {player.name}"):
            self.tap(pick)
            self.has_picked(pick)
        elif not new and self.offers("Next"):
            self.tap(self.exactly("Next"))
        unshown = len(state.position.order) == 2 or len(set(entry.spots)) < len(entry.spots)
        if entry.envoy and state.position.envoy == entry.seat and unshown:
            self.tap("Envoy, not spent")
        self.pause()
        for spot in new:
            self.tap(self.advisor(state, spot))
        others = (one.name for one in question.players if one is not player)
        self._court_begun = any(self.offers(f"Enter for {name}") for name in others)
        if not self._court_begun:
            self.tap(self.exactly("Confirm"))

    def advisor(self, state, spot):
        return self.button(f"{spot.rank} {state.advisor(spot).name}")

    def _place(self, question, entry):
        spot = question.spot(entry)
        self.tap(f"{entry.rank} {question.state.advisor(spot).name}")
        if len(question.ways()[spot]) > 1:
            self.button("Back").wait_for()
            self.pause()
            self.tap(
                self.exactly(
                    "Use " + listed((entry.dice.in_words(), *(aid.name for aid in question.aids(entry))))
                )
            )
