"""The built site in Chromium."""

import gzip
import json

import pytest
from harness import ROOT, until

KEY = "tictactoe/state.json"
FIXTURE = (ROOT / "crates/ttt-match/tests/fixtures/state-v1.json").read_text()
# Keys that lead to each kind of state in turn.
TOUR = [
    "5 5",
    "2 h",
    "o ArrowDown ArrowDown ArrowDown ArrowRight Enter",
    "Escape",
    "1 3 9",
    "n 1 2 3 5 4 6 8 7 9",
]


def stored(page, key=KEY):
    return page.tab.evaluate("key => localStorage.getItem(key)", key)


def store_and_reload(page, text):
    page.tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def wait_for_worker(page):
    until(lambda: page.tab.evaluate("navigator.serviceWorker.controller?.state"), "activated")


def test_the_site_is_at_most_100_kb_gzipped(site):
    assert (
        sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.folder.iterdir()) <= 100_000
    )


def test_a_game_by_mouse(visit, site):
    page = visit(site.url)
    page.square(9).click(button="right")
    page.square(9).drag_to(page.square(8))
    page.click("1 4 2 5 1")
    assert page.text("message") == "That square is taken. Pick an empty one."
    page.square(3).dblclick()
    assert page.state() == ("XXXOO....", "X wins", "X 1, O 0, draws 0")
    assert page.tab.title() == "Tic-Tac-Toe — X wins"
    page.tab.wait_for_timeout(600)
    page.tab.mouse.click(3, 300)
    assert page.state() == (".........", "X to move", "X 1, O 0, draws 0")


def test_a_game_by_touch_against_the_computer(visit, site):
    page = visit(site.url, size=(320, 568), has_touch=True, is_mobile=True)
    for name in ["Options", "Perfect", "Done"]:
        page.button(name).tap()
    page.tab.wait_for_timeout(500)
    for digit, board in [(1, "X...O...."), (2, "XXO.O...."), (4, "XXOXO.O..")]:
        page.square(digit).tap()
        until(page.board, board)
    assert page.text("status") == "O wins"


def test_a_game_by_keyboard(visit, site):
    page = visit(site.url)
    page.keys("Tab Enter ArrowUp Space Numpad7 3 u Control+y")
    assert page.board() == "XOO.X...."
    page.keys("Tab Enter")  # Undo
    assert page.board() == "XO..X...."
    page.keys("r 9")
    assert page.text("announcer") == "X played bottom right. X wins. X 1, O 0, draws 0."


def test_a_reload_in_mid_game_loses_nothing(visit, site):
    page = visit(site.url)
    page.keys("1 4 2 5 3 n 5 1")
    page.reload()
    assert page.state() == ("O...X....", "X to move", "X 1, O 0, draws 0")


def test_it_opens_and_writes_the_programs_json(visit, site):
    page = visit(site.url)
    store_and_reload(page, FIXTURE)
    assert page.state() == (".X..O....", "X to move", "X 1, O 4, draws 9")
    page.keys("n")
    saved = json.loads(stored(page))
    assert (saved["version"], saved["options"]["theme"]) == (2, "dark")
    assert [match["wins"] for match in saved["matches"]] == [2, 7, 1, 0]


def test_damaged_storage_is_kept_and_mentioned_once(visit, site):
    page = visit(site.url)
    store_and_reload(page, "<img src=x>")
    assert "damaged" in page.text("footnote")
    assert stored(page, "tictactoe/state.damaged-1.json") == "<img src=x>"
    page.click("5")
    page.reload()
    assert (page.board(), page.text("footnote")) == ("....X....", "")


def test_newer_storage_is_left_untouched(visit, site):
    page = visit(site.url)
    store_and_reload(page, '{"version":3}')
    assert "newer version" in page.text("footnote")
    page.click("5")
    assert (page.board(), stored(page)) == ("....X....", '{"version":3}')


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["blocked", "full"],
)
def test_unusable_storage_gets_one_message(visit, site, script):
    page, notes = visit(site.url, script=script), []
    for digit in "1234":
        notes.append(page.text("footnote"))
        page.click(digit)
    assert sum("cannot be saved" in note for note in notes) == 1
    assert page.board() == "XOXO....."


def test_it_works_offline_after_one_visit(visit, site):
    page = visit(site.url)
    wait_for_worker(page)
    site.shutdown()
    site.server_close()
    page.tab.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.reload()
    page.click("1 4 2 5 3")
    assert page.text("status") == "X wins"


def test_a_new_build_replaces_the_cached_one(visit, site):
    page = visit(site.url)
    wait_for_worker(page)
    page.click("5")
    for name, old, new in [
        ("index.html", 'lang="en"', 'lang="en-GB"'),
        ("worker.js", 'BUILD = "', 'BUILD = "new'),
    ]:
        file = site.folder / name
        file.write_text(file.read_text().replace(old, new))
    page.reload()
    page.tab.wait_for_selector("html[lang=en-GB] .square")
    until(lambda: len(page.tab.evaluate("caches.keys()")), 1)
    assert page.board() == "....X...."


def test_it_can_be_installed(visit, site):
    page = visit(site.url)
    wait_for_worker(page)
    answer = page.tab.context.new_cdp_session(page.tab).send("Page.getInstallabilityErrors")
    # A test's profile is a private one, which the browser will not install from.
    assert [error["errorId"] for error in answer["installabilityErrors"]] == ["in-incognito"]


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1400, 800)])
def test_the_game_fits_without_scrolling(visit, site, size):
    page = visit(site.url, size=size)
    for keys in TOUR:
        page.keys(keys)
        width, height = page.tab.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert width <= size[0], keys
        assert height <= size[1] or page.tab.is_visible("#form"), keys
        last_button = page.tab.locator("#buttons button").last.bounding_box()
        assert last_button["y"] + last_button["height"] <= size[1], keys


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (568, 320), (480, 680)])
@pytest.mark.parametrize("count", [0, 99, 12345])
def test_a_long_score_stays_in_its_tiles(visit, site, size, count):
    page, saved = visit(site.url, size=size), json.loads(FIXTURE)
    saved["options"]["opponent"] = "medium"
    saved["matches"]["medium"]["score"] = dict.fromkeys(["x", "o", "draws"], count)
    store_and_reload(page, json.dumps(saved))
    spills = "all => all.some(box => box.scrollWidth > box.clientWidth)"
    assert not page.tab.locator("#score, .tile").evaluate_all(spills)


def test_a_double_tap_on_done_does_not_press_what_lies_under_it(visit, site):
    page = visit(site.url, size=(360, 640), has_touch=True, is_mobile=True)
    page.keys("5")
    box = page.button("New game").bounding_box()
    page.keys("o")
    done = page.button("Done").bounding_box()
    x, y = box["x"] + box["width"] / 2, max(box["y"], done["y"]) + 3
    page.tab.touchscreen.tap(x, y)
    page.tab.wait_for_timeout(120)
    page.tab.touchscreen.tap(x + 8, y)
    assert page.tab.is_visible("#game")
    assert page.board() == "....X...."


def test_a_write_that_failed_is_tried_again_on_leaving(visit, site):
    page = visit(site.url)
    page.tab.evaluate("""() => {
        const store = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new Error('full') };
        addEventListener('beforeunload', () => { Storage.prototype.setItem = store });
    }""")
    page.keys("1 4 2 5 3")
    assert stored(page) is None
    page.reload()
    assert page.state()[2] == "X 1, O 0, draws 0"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(visit, site, scheme):
    page = visit(site.url, color_scheme=scheme)
    page.tab.evaluate((ROOT / "crates/ttt-web/node_modules/axe-core/axe.min.js").read_text())
    for keys in TOUR:
        page.keys(keys)
        assert page.tab.evaluate("axe.run({ preload: false })")["violations"] == [], keys


def test_it_follows_the_systems_theme_unless_told_otherwise(visit, site):
    page = visit(site.url, color_scheme="dark")
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.tab.evaluate(background) == "rgb(22, 24, 29)"
    for name in ["Options", "Light"]:
        page.button(name).click()
    assert page.tab.evaluate(background) == "rgb(250, 247, 240)"


@pytest.mark.parametrize(("setting", "animation"), [("no-preference", "pen"), ("reduce", "none")])
def test_it_follows_the_reduced_motion_setting(visit, site, setting, animation):
    page = visit(site.url, reduced_motion=setting)
    page.click("5")
    stroke = page.square(5).locator("path").first
    assert stroke.evaluate("path => getComputedStyle(path).animationName") == animation


def test_an_idle_page_does_no_work(visit, site):
    page = visit(site.url)
    tools = page.tab.context.new_cdp_session(page.tab)
    tools.send("Performance.enable")

    def work_in_a_second(keys=""):
        def done():
            metrics = {
                m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]
            }
            return metrics["ScriptDuration"] + metrics["RecalcStyleCount"] + metrics["LayoutCount"]

        before = done()
        page.keys(keys)
        page.tab.wait_for_timeout(1000)
        return done() - before

    assert work_in_a_second("5 5") > 0
    until(lambda: page.text("message"), "")
    until(work_in_a_second, 0)
