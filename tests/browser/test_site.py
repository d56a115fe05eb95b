"""The built site in a real browser, on a plain static host under a sub-path."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion._content import BOX
from companion._i18n import start_page
from companion._record import read_record, write_record
from companion._teaching import LESSON_STEPS
from tests.browser.drivers import until
from tests.browser.installed import (
    HEADER,
    LINES,
    MOST_FETCHED,
    PLACE,
    RECORD,
    bring_game,
    downloaded,
    is_clear_of_the_bar,
    open_browser,
    pick_file,
    play,
    release_anew,
    stored_files,
    stored_record,
    version_of,
    visit,
)
from tests.browser.test_whole_game import set_up
from tests.support.games import LESSON_TAPS
from tests.support.helpers import record
from tests.support.logs import long_export

_NO_INSTALL = "delete Navigator.prototype.serviceWorker;"
_WATCH = """{
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => ((window.askedToPersist = true), persist());
    // The first screen is laid out a frame before the splash goes, and a tap would be lost on that.
    const covered = () => !document.getElementById("splash")?.hidden;
    Object.defineProperty(window, "withoutSemantics", { get: covered });
    window.said = new Set();
    new MutationObserver(() => said.add(document.getElementById("step")?.textContent))
        .observe(document, { subtree: true, childList: true });
}"""
_SNAPSHOTS = """async (spoil) => {
    const [snapshots, { cacheName }, { VERSION }] = await Promise.all(
        ["snapshots", "releases", "settings"].map((name) => import(`./${name}.js`)));
    if (spoil) await snapshots.keep(cacheName(VERSION), snapshots.PREPARED, new Uint8Array(1000));
    return snapshots.stageOf(cacheName(VERSION));
}"""


@pytest.fixture
def reopen(browser, tmp_path, watched):
    """Closes the browser and opens it again at an address. No request may leave the host."""
    phones, requests, console = watched, [], []

    def reopen(url, script="", **options):
        if phones:
            phones.pop().context.close()
        phones.append(phone := open_browser(browser.browser_type, tmp_path / "profile", **options))
        phone.context.on("request", lambda request: requests.append(request.url))
        phone.context.on("console", lambda line: console.append(line.text))
        # A first visit fetches 600 files and makes a snapshot.
        phone.context.set_default_timeout(150_000)
        phone.context.add_init_script(_WATCH + script)
        phone.page.goto(url)
        return phone

    yield reopen
    phones.pop().context.close()
    assert {urlsplit(url.removeprefix("blob:")).hostname for url in requests} == {"127.0.0.1"}
    assert [line for line in console if re.search("Traceback|Content Security", line)] == []


def snapshot_is(phone, stage):
    until(lambda: phone.page.evaluate(_SNAPSHOTS) == stage, f"a snapshot that is {stage}")


def has_said(phone, key):
    return start_page("en")[key] in phone.page.evaluate("[...said]")


@pytest.mark.parametrize("left", [12, pytest.param(len(LINES), marks=pytest.mark.long)])
def test_a_game_outlasts_the_host_the_browser_and_an_update(host, reopen, left, capsys):
    home, lines = host.url(PLACE), LINES[-left:]
    match = read_record("\n".join([HEADER, "", *LINES[:-left]]), BOX)
    phone = reopen(home)
    phone.button("New game").wait_for()
    host.stop()
    assert [path for path, status in host.asked if status >= 400 or not path.startswith(f"/{PLACE}")] == []
    with capsys.disabled():
        print(f"\nChromium fetched {host.sent / 1e6:.1f} MB")
    assert host.sent <= MOST_FETCHED
    assert has_said(phone, "storing") and has_said(phone, "preparing")
    assert not phone.page.evaluate("window.askedToPersist")
    browser_itself = phone.context.new_cdp_session(phone.page)
    assert browser_itself.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    first = version_of(phone)

    if match.entries:
        bring_game(phone, write_record(match))
    else:
        set_up(phone, match.state.position)
    play(phone, match, lines[: left // 3])
    phone.page.wait_for_function("window.askedToPersist")
    table = phone.page.url
    snapshot_is(phone, "prepared")
    phone = reopen(table)
    play(phone, match, lines[left // 3 : left // 2])
    assert not has_said(phone, "preparing")
    assert phone.page.evaluate(_SNAPSHOTS) == "prepared"

    # The new version is fetched in mid-game, but not even a restart installs it.
    second = release_anew(host)
    host.asked.clear()
    host.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    visit(phone, "/")
    phone.exactly("Install now").wait_for()
    host.stop()
    fetched = {path.removeprefix(f"/{PLACE}") for path, _status in host.asked} - {"service-worker.js"}
    assert fetched == {"release.json", "settings.js", "art/realm.svg"}
    assert is_clear_of_the_bar(phone, "Settings")

    # This start must also do without its snapshot.
    phone.page.evaluate(_SNAPSHOTS, True)
    phone = reopen(table)
    play(phone, match, lines[left // 2 :])
    snapshot_is(phone, None)
    phone.sees("Brian wins")
    assert (version_of(phone), stored_record(phone)) == (first, RECORD)

    with phone.page.expect_event("load"):
        visit(phone, "/")
    phone.tap("Past games")
    phone.sees("Brian")
    assert (version_of(phone), stored_record(phone)) == (second, RECORD)
    assert second != first
    assert [name for name in phone.page.evaluate("caches.keys()") if first in name] == []


@pytest.mark.long
def test_the_picture_the_export_the_review_the_rules_and_a_rival_need_no_network(host, reopen):
    phone = reopen(host.url(PLACE))
    phone.button("New game").wait_for()
    host.stop()
    bring_game(phone, RECORD)
    phone.page.wait_for_url(re.compile("/game/"))
    game = re.search(r"/game/[^/]+", phone.page.url)[0]
    visit(phone, f"{game}/finale/share")
    picture = downloaded(phone, "Save picture")
    assert picture.startswith(b"\x89PNG") and len(picture) > 10_000
    visit(phone, f"{game}/data")
    assert downloaded(phone, "Export this game").decode().startswith(RECORD)
    visit(phone, f"{game}/finale/review")
    phone.sees("Chances of winning")
    visit(phone, "/rules")
    phone.type("Ask a question", "rerolling")
    phone.sees("Statue")
    visit(phone, "/")
    bring_game(phone, f"{HEADER}\nblue rival: strong\n")
    phone.is_asked(1)
    phone.pause()
    phone.tap("+1 wood")
    phone.is_asked(3)


@pytest.mark.long
def test_rivals_and_the_lesson_go_on_after_a_reload_a_sleep_and_the_loss_of_the_host(host, reopen):
    def sleep():
        phone.set_hidden(True)
        host.stop()
        phone.set_hidden(False)

    phone = reopen(host.url(PLACE))
    bring_game(phone, record("blue rival: easy; start: year 1 phase 7; red has: gold 9; blue has: gold 9"))
    for interrupt in (phone.page.reload, sleep):
        phone.is_asked(1)
        interrupt()
        phone.is_asked(1)
        phone.pause()
        phone.tap("Pass")
        phone.is_asked(3)
        phone.tap("Undo")
    visit(phone, "/game/lesson")
    for step, taps, interrupt in zip(LESSON_STEPS, LESSON_TAPS, (phone.page.reload, sleep), strict=False):
        phone.sees(step.task)
        interrupt()
        phone.sees(step.task)
        for label in taps.split("; "):
            phone.pause()
            phone.tap(label)
    phone.sees(LESSON_STEPS[2].task)


# A worker of Chromium's cannot be given another platform from outside.
_ON_A_MAC = """
if (globalThis.WorkerGlobalScope) {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    const compile = WebAssembly.compile;
    WebAssembly.compile = (bytes) => (console.log(`Helper in ${location.pathname}`), compile(bytes));
}"""


@pytest.mark.long
@pytest.mark.parametrize(
    ("fingers", "workers"), [(0, {"preparer.js", "worker.js"}), (5, set())], ids=["Mac", "iPad"]
)
def test_on_an_ipad_pyodide_leaves_out_the_helper_that_crashes_there(host, reopen, fingers, workers):
    with (host.root / PLACE / "workers.js").open("a") as script:
        script.write(_ON_A_MAC)
    release_anew(host)
    phone = reopen(
        host.url(PLACE), f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {fingers} }})"
    )
    logged = []
    phone.context.on("console", lambda line: logged.append(line.text))
    phone.button("New game").wait_for()
    snapshot_is(phone, "prepared")
    assert {line.split("/")[-1] for line in logged if line.startswith("Helper")} == workers


@pytest.mark.long
def test_a_font_is_fetched_when_a_name_needs_it_and_is_then_kept(host, reopen):
    def fonts():
        return [path.split("/")[-1] for path, _status in host.asked if "/names/" in path]

    phone = reopen(host.url(PLACE))
    phone.tap("New game")
    assert fonts() == []
    phone.type("Player 1", "李明")
    until(
        lambda: phone.page.evaluate("caches.match('fonts/names/wqy-microhei.woff2').then(Boolean)"),
        "the font",
    )
    host.stop()
    assert fonts() == ["wqy-microhei.woff2"]
    phone = reopen(host.url(PLACE))
    phone.tap("New game")
    phone.type("Player 1", "李明")
    phone.type("Player 2", "🎲")
    phone.sees("Until that comes, it is shown as Blue.")
    expect(phone.page.get_by_text("shown as Red")).to_have_count(0)


@pytest.mark.long
def test_a_full_store_and_a_second_window_lose_nothing(host, reopen):
    """With the renderer and the Python that an iPhone gets."""
    match = read_record(HEADER, BOX)
    phone = reopen(host.url(PLACE), "delete window.ImageDecoder", user_agent="Mozilla/5.0 (iPhone)")
    set_up(phone, match.state.position)
    play(phone, match, LINES[:1])
    assert phone.page.evaluate("'flutterCanvasKit' in window")
    browser_itself, origin = phone.context.new_cdp_session(phone.page), host.url().rstrip("/")
    browser_itself.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium looks at the quota again only when what it has set aside is used up, or its store is reopened.
    browser_itself.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    play(phone, match, LINES[1:2])
    phone.sees("Not saved: the browser's storage is full")
    first = phone.page
    visit(phone, "/")
    expect(first.locator("#bar")).to_contain_text("Not saved: the browser's storage is full")

    # The first window holds the only copy, so the second gives way.
    second = phone.context.new_page()
    second.goto(host.url(PLACE))
    expect(second.locator("#step")).to_have_text("The app is open in another window.")
    browser_itself.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(first.locator("#bar")).to_be_hidden()

    phone.page = second
    phone.tap("Use it here")
    expect(first.locator("#step")).to_have_text("The app is open in another window.")
    phone.tap("Continue")
    play(phone, match, LINES[2:3])
    assert stored_record(phone).splitlines()[-3:] == LINES[:3]


_WAIT_FOR_GO = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...all) {
        if (all[0].kind !== "start") return post.apply(this, all);
        window.go = () => post.apply(this, all);
    };
}"""
# While `broken`, each open is turned to a database of a later version, so that Chromium itself fails it.
_BREAK_OPEN = """async () => {
    const [open, transaction] = [indexedDB.open.bind(indexedDB), IDBDatabase.prototype.transaction];
    await new Promise((resolve) => (open("later", 2).onsuccess = resolve));
    Object.assign(self, { broken: true, writes: [] });
    indexedDB.open = (name, version) => open(broken ? "later" : name, version);
    IDBDatabase.prototype.transaction = function (...all) {
        const made = transaction.apply(this, all);
        if (made.mode === "readwrite") writes.push(made.durability);
        return made;
    };
}"""
_OCCUPY_STORE = """() => new Promise((resolve) => {
    window.occupied = true;
    indexedDB.open(`kingsburg ${location.pathname}`).onsuccess = ({ target }) => {
        const table = target.result.transaction("files", "readwrite").objectStore("files");
        const spin = () => (resolve(), occupied && (table.count().onsuccess = spin));
        spin();
    };
})"""


def with_a_broken_store(reopen, url):
    phone = reopen(url, _NO_INSTALL + _WAIT_FOR_GO)
    phone.page.wait_for_function("'go' in window")
    (worker,) = phone.page.workers or [phone.page.wait_for_event("worker")]
    worker.evaluate(_BREAK_OPEN)
    phone.page.evaluate("go()")
    expect(phone.page.locator("#step")).to_have_text(start_page("en")["notLoaded"], timeout=60_000)
    return phone, worker


@pytest.mark.long
def test_a_store_that_fails_to_open_or_to_answer_loses_nothing(host, reopen):
    home, match = host.url(PLACE), read_record(HEADER, BOX)
    phone = reopen(home, _NO_INSTALL)
    set_up(phone, match.state.position)
    play(phone, match, LINES[:1])
    table, before = phone.page.url, stored_files(phone)
    assert "Brian" in before["settings.json"]

    # Whoever goes on without the store is warned for good, and replaces nothing when it is back.
    phone, worker = with_a_broken_store(reopen, home)
    phone.tap("Go on without saving")
    bar = phone.page.locator("#bar")
    expect(bar).to_contain_text("Not saved: the browser's storage could not be read", timeout=60_000)
    worker.evaluate("broken = false")
    bar.get_by_role("button").click()
    bring_game(phone, HEADER.replace("Brian", "Zoë"))
    phone.sees("Export this game before you close the app")
    visit(phone, "/settings")
    expect(bar).to_contain_text("Export a backup before you close the app")
    bar.get_by_role("button").click()
    phone.tap("Colours: Dark")
    visit(phone, "/")
    expect(bar).to_contain_text("Not saved")
    assert (worker.evaluate("writes"), stored_files(phone)) == ([], before)

    # Whoever waits gets their game.
    phone, worker = with_a_broken_store(reopen, table)
    worker.evaluate("broken = false")
    play(phone, match, LINES[1:2])
    assert stored_record(phone).splitlines()[-2:] == LINES[:2]
    assert set(worker.evaluate("writes")) == {"strict"}

    phone.page.evaluate(_OCCUPY_STORE)
    play(phone, match, LINES[2:3])
    phone.sees("Not saved: the browser's storage does not answer")
    play(phone, match, LINES[3:4])
    phone.page.evaluate("occupied = false")
    expect(phone.page.get_by_text("Not saved")).to_have_count(0)
    assert stored_record(phone).splitlines()[-4:] == LINES[:4]
    assert stored_files(phone)["settings.json"] == before["settings.json"]


@pytest.mark.long
def test_a_broken_download_is_told_in_german_and_then_mended(host, reopen):
    archive = host.root / PLACE / "app.tar.z"
    whole = archive.read_bytes()
    archive.write_bytes(whole[:1000])
    phone = reopen(host.url(PLACE), locale="de-AT")
    expect(phone.page.locator("#step")).to_have_text(start_page("de")["failed"])
    expect(phone.page.locator("#detail")).to_contain_text(start_page("de")["host"])
    expect(phone.page.locator("#detail")).to_contain_text("app.tar.z")
    assert start_page("de")["storing"] in phone.page.evaluate("[...said]")
    archive.write_bytes(whole)
    host.asked.clear()
    with phone.page.expect_event("load"):
        phone.tap("Noch einmal versuchen")
    expect(phone.page.locator("#splash")).to_be_hidden()
    # The page that failed may still have been fetching for its Flutter.
    asked = [path for path, _status in host.asked]
    assert [path for path in asked[asked.index(f"/{PLACE}") :] if path.endswith(".z")] == [
        f"/{PLACE}app.tar.z"
    ]


def test_a_download_that_breaks_off_names_the_network(host, reopen):
    host.cut_at = ".z"
    phone = reopen(host.url(PLACE))
    expect(phone.page.locator("#detail")).to_contain_text(start_page("en")["network"])
    host.cut_at = "splash.js"
    expect(reopen(host.url(PLACE)).page.get_by_role("alert")).to_contain_text(start_page("en")["network"])


@pytest.mark.long
@pytest.mark.parametrize("private", ["makeMemorySnapshot", "restoreSnapshot"])
def test_where_snapshots_do_not_work_it_starts_without_and_tries_only_once(host, reopen, private):
    script = host.root / PLACE / "python.mjs"
    script.write_text(script.read_text().replace(f".{private}", ".gone.away"))
    release_anew(host)
    for prepares in (True, False):
        phone = reopen(host.url(PLACE))
        phone.button("New game").wait_for()
        host.stop()
        assert has_said(phone, "preparing") == prepares
        snapshot_is(phone, "unusable")


@pytest.mark.long
def test_a_browser_that_loses_its_renderer_fetches_the_other_or_names_the_network(host, reopen):
    reopen(host.url(PLACE)).button("New game").wait_for()
    host.stop()
    phone = reopen(host.url(PLACE), "delete window.ImageDecoder")
    expect(phone.page.locator("#detail")).to_contain_text(start_page("en")["network"])
    host.start()
    phone.tap("Try again")
    phone.button("New game").wait_for()


@pytest.mark.long
def test_without_a_service_worker_it_runs_and_says_that_it_needs_the_network(host, reopen):
    phone = reopen(host.url(PLACE), _NO_INSTALL)
    phone.button("New game").wait_for()
    expect(phone.page.locator("#bar")).to_contain_text("needs the network")


@pytest.mark.long
def test_on_a_host_that_allows_threads_the_site_starts_and_is_drawn_on_one_thread(host, reopen):
    host.headers = {
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Embedder-Policy": "require-corp",
    }
    phone = reopen(host.url(PLACE))
    phone.sees("New game")
    assert phone.page.evaluate("crossOriginIsolated")
    ours = {f"/{PLACE}worker.js", f"/{PLACE}preparer.js"}
    assert {urlsplit(worker.url).path for worker in phone.page.workers} <= ours
    snapshot_is(phone, "prepared")
    host.stop()
    reopen(host.url(PLACE)).sees("New game")


@pytest.mark.long
def test_old_plays_are_kept_and_the_site_passes_its_address_on(host, reopen):
    phone = reopen(home := host.url(PLACE))
    phone.tap("More")
    phone.tap("Pass the app on")
    phone.sees("The code to scan")
    phone.sees(home)
    visit(phone, "/data")
    pick_file(phone, (Path(__file__).parents[1] / "storage/logs/bgg-plays.xml").read_text())
    phone.sees("Plays from BoardGameGeek")
    phone.tap("Cancel")
    pick_file(phone, long_export(200))
    phone.button("Import 200 plays").wait_for()
    assert not [name for name in stored_files(phone) if name.startswith("games/")]
    phone.pause()
    phone.tap("Import 200 plays")
    phone.sees("200 games were added")
    phone = reopen(f"{home}#/games")
    phone.sees("200 games")
