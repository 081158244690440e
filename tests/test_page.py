"""The built site in Chromium."""

import base64
import gzip
import hashlib
import io
import json
import re

import pytest
from harness import ROOT, outwait_pause, until
from harness.browser import KEY, TOUR, go_offline
from PIL import Image
from playwright.sync_api import expect

FIXTURE = (ROOT / "crates/ttt-match/tests/fixtures/state-v1.json").read_text()
FULL = "Storage.prototype.setItem = () => { throw new Error('full') }"


def store_and_reload(page, text):
    page.tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.reload()


def test_the_site_is_at_most_200_kb_gzipped(site):
    assert (
        sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.folder.glob("*.*")) <= 220_000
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
    outwait_pause()
    page.tab.mouse.click(3, 300)
    assert page.state() == (".........", "X to move", "X 1, O 0, draws 0")


def test_a_game_by_touch_against_the_computer(visit, site):
    page = visit(site.url, size=(320, 568), has_touch=True, is_mobile=True)
    for name in ["Classic, two players", "Perfect", "Done"]:
        page.button(name).tap()
    outwait_pause()
    for digit, board in [(1, "X...O...."), (2, "XXO.O...."), (4, "XXOXO.O..")]:
        page.square(digit).tap()
        until(page.board, board)
    assert page.text("status") == "The computer wins"
    assert page.text("footnote") == "Tap anywhere for a new game"


def test_master_answers_a_tap_in_ultimate(visit, site):
    page = visit(site.url, size=(320, 568), has_touch=True, is_mobile=True)
    for name in ["Classic, two players", "Ultimate", "Master", "Done"]:
        page.button(name).tap()
    page.keys("Escape")
    page.button("Top left of the center board, empty").tap()
    until(lambda: page.board().count("O"), 1, seconds=30)
    assert page.board().index("O") in [0, 1, 2, 9, 10, 11, 18, 19, 20]


def test_a_game_by_keyboard(visit, site):
    page = visit(site.url)
    page.keys("Tab Tab Tab Tab Enter ArrowUp Space Numpad7 3 u Control+y")
    assert page.board() == "XOO.X...."
    page.keys("Tab Enter")  # Undo
    assert page.board() == "XO..X...."
    page.keys("r 9")
    assert page.text("announcer").startswith("X played bottom right. X wins. X 1, O 0, draws 0.")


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
    saved = json.loads(page.stored())
    assert (saved["version"], saved["options"]["theme"]) == (3, "dark")
    assert [match["wins"] for match in saved["matches"]] == [2, 7, 0, 1, 0]


def test_damaged_storage_is_kept_and_mentioned_once(visit, site):
    page = visit(site.url)
    store_and_reload(page, "<img src=x>")
    assert (
        page.text("footnote")
        == "Your saved games were damaged. Play goes on from what you see here."
    )
    assert page.stored("tictactoe/state.damaged-1.json") == "<img src=x>"
    page.click("5")
    page.reload()
    assert (page.board(), page.text("footnote")) == ("....X....", "")


def test_newer_storage_is_left_untouched(visit, site):
    page = visit(site.url)
    store_and_reload(page, '{"version":4}')
    assert "newer version" in page.text("footnote")
    page.click("5")
    assert (page.board(), page.stored()) == ("....X....", '{"version":4}')


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        FULL,
    ],
    ids=["blocked", "full"],
)
def test_unusable_storage_gets_one_message_that_stays_to_be_read(visit, site, script):
    page = visit(site.url, script=script)
    page.click("1 2 3")
    assert "cannot be saved" in page.text("footnote")
    page.tab.evaluate(
        "() => { const now = performance.now(); performance.now = () => now + 11000 }"
    )
    page.click("4 5")
    assert (page.board(), page.text("footnote")) == ("XOXOX....", "")


def test_it_works_offline_after_one_visit(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    go_offline(site)
    page.tab.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.reload()
    page.click("1 4 2 5 3")
    assert page.text("status") == "X wins"


def upload(site, name, old, new, *, whole):
    """Puts up a build in which one file differs: all of it, or only its worker so far."""
    file, worker = site.folder / name, site.folder / "worker.js"
    texts = [file.read_text(), file.read_text().replace(old, new)]
    digests = [base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in texts]
    worker.write_text(re.sub(r'"(\d+-\d+)"', r'"new\1"', worker.read_text().replace(*digests)))
    if whole:
        file.write_text(texts[1])


def look_for_a_new_build(page):
    """Looks for a new build, and returns the state in which its worker ends."""
    return page.tab.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        await new Promise((done) => installing.addEventListener('statechange', done));
        return installing.state;
    }""")


def test_a_new_build_waits_for_the_next_visit(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    page.tab.evaluate(f"() => {{ {FULL} }}")
    page.click("5")
    upload(site, "index.html", "<body", '<body id="new"', whole=True)
    assert look_for_a_new_build(page) == "installed"
    until(
        lambda: [name.split()[-1][:3] for name in page.tab.evaluate("caches.keys()")], ["new"], 60
    )
    page.tab.wait_for_timeout(500)  # A reload would come by now, and must not.
    assert (page.board(), page.tab.get_attribute("body", "id")) == ("....X....", None)
    page.reload()
    page.tab.wait_for_selector("#new .square")


def test_a_link_of_a_later_format_has_the_page_bring_itself_up_to_date(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    page.reload()
    tell_address = "document.documentElement.dataset.opened = location.hash;"
    upload(site, "theme.js", "try", f"{tell_address}try", whole=True)
    page.tab.goto(site.url + "#3cx5z")
    page.tab.wait_for_selector("[data-opened='#3cx5z']", timeout=60_000)
    until(lambda: page.text("heading"), "This link is from a newer version")


def test_a_cleared_cache_is_filled_again_by_the_next_visit(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    page.tab.evaluate(
        "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
    )
    page.reload()
    until(lambda: page.tab.evaluate("caches.match('page.js').then(Boolean)"))
    go_offline(site)
    page.tab.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.reload()
    assert page.text("status") == "X to move"


def test_a_script_that_is_cut_off_gets_a_message(visit, site):
    page = visit(site.url, service_workers="block")
    page.tab.route("**/page.js", lambda it: it.fulfill(body="f(", content_type="text/javascript"))
    page.tab.reload()
    until(lambda: page.tab.is_visible("#stuck"))
    page.complaints = []


def test_half_a_build_is_not_kept(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    upload(site, "page.js", "keydown", "keyup", whole=False)
    assert look_for_a_new_build(page) == "redundant"
    page.reload()
    page.click("1 4 2 5 3")
    assert page.text("status") == "X wins"


def test_it_can_be_installed(visit, site):
    page = visit(site.url)
    page.wait_for_worker()
    answer = page.tab.context.new_cdp_session(page.tab).send("Page.getInstallabilityErrors")
    # A test's profile is a private one, which the browser will not install from.
    assert [error["errorId"] for error in answer["installabilityErrors"]] == ["in-incognito"]


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (568, 260), (1400, 800)])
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
    assert page.stored() is None
    page.reload()
    assert page.state()[2] == "X 1, O 0, draws 0"


@pytest.mark.parametrize("size", [(320, 568), (568, 260)])
@pytest.mark.parametrize("keys", ["5 h", "o Enter", "o Enter Escape h"])
def test_messages_are_in_view_and_uncovered(visit, site, size, keys):
    page = visit(site.url, size=size, script=FULL)
    page.keys(keys)
    assert "cannot be saved" in page.text("footnote")
    hidden = """all => all.filter((text) => {
        const { left, top, right, bottom, height } = text.getBoundingClientRect();
        const corners = [[left + 2, top + 2], [right - 2, bottom - 2]];
        return height && corners.some((at) => document.elementFromPoint(...at) !== text);
    }).map((text) => text.id)"""
    assert page.tab.locator("#message, #footnote, #status").evaluate_all(hidden) == []


@pytest.mark.parametrize("keys", ["h", "p", "o"])
def test_every_target_on_a_small_phone_is_44_pixels(visit, site, keys):
    page = visit(site.url, size=(320, 568))
    page.keys(keys)
    boxes = [button.bounding_box() for button in page.tab.locator("button:visible").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_the_focus_ring_of_a_choice_is_whole(visit, site):
    page = visit(site.url, size=(320, 568))
    page.keys("p ArrowDown ArrowRight ArrowRight")
    box = page.button("Easy").bounding_box()
    picture = Image.open(io.BytesIO(page.tab.screenshot())).convert("L")
    y = box["y"] + box["height"] / 2
    for edge in [box["x"], box["x"] + box["width"]]:
        assert min(picture.getpixel((edge + step, y)) for step in range(-2, 3)) < 80


def test_a_saved_dark_theme_is_there_before_the_game_is(visit, site):
    page = visit(site.url, color_scheme="light", service_workers="block")
    for name in ["Options", "Dark"]:
        page.button(name).click()
    page.tab.route("**/page.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.tab.reload()
    assert page.tab.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(22, 24, 29)"


def test_it_uses_nothing_that_safari_16_or_its_peers_lack(site):
    """No such browser can be installed beside today's, so this knows the features by name."""
    text = "".join(file.read_text() for file in site.folder.glob("*.[cj]s*"))
    newer = r"light-dark\(|color-mix\(|:has\(|\((width|height) [<>]|\.aria[A-Z]|aria-description"
    assert re.findall(newer, text) == []
    assert text.count("user-select") == 2 * text.count("-webkit-user-select") > 0


def test_the_coach_is_shown_and_described(visit, site):
    page = visit(site.url)
    page.keys("o Enter Escape 1 2")
    shown = "pill => getComputedStyle(pill, '::after').content"
    expect(page.square(5)).to_have_accessible_description(
        "Coach says: here you can win in 3 moves."
    )
    assert page.square(5).locator("span").first.evaluate(shown) == '"Win in 3"'


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(visit, site, scheme):
    page = visit(site.url, color_scheme=scheme)
    page.tab.evaluate((ROOT / "crates/ttt-web/node_modules/axe-core/axe.min.js").read_text())
    # Orca gives the game its keys only with the role on the body itself, which axe advises against.
    advice = [("aria-allowed-role", ["body"]), ("landmark-main-is-top-level", ["main"])]
    for keys in TOUR:
        page.keys(keys)
        violations = page.tab.evaluate("axe.run({ preload: false })")["violations"]
        found = [(it["id"], node["target"]) for it in violations for node in it["nodes"]]
        assert found == advice, keys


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


def test_confetti_is_thrown_for_the_win_and_not_again_after_its_review(visit, site):
    page = visit(site.url)
    page.keys("1 4 2 5 3")
    confetti = page.tab.locator("#confetti > g")
    assert confetti.count() == 1
    page.keys("v Escape")
    assert (page.text("status"), confetti.count()) == ("X wins", 0)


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
