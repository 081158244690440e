"""The page's main tests, in Firefox and WebKit."""

import pytest
from harness import ROOT, until
from harness.browser import KEY, MISFITS, TOUR, go_offline
from harness.webdriver import DrivenPage, firefox, webkit


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, desktop, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with request.param(desktop.env | {"HOME": str(home), "NO_AT_BRIDGE": "1"}) as driver:
        driver.set_window_size(520, 800)
        yield driver


@pytest.fixture
def page(driver, site):
    # Each test's site has its own port, but a port may come round again, and its storage with it.
    driver.get(site.url + "..")
    driver.execute_script("localStorage.clear()")
    return DrivenPage(driver, site.url)


def test_a_game_by_mouse_and_a_reload(page):
    page.click("1 4 2 5 1")
    assert page.text("message") == "That square is taken. Pick an empty one."
    page.click("3")
    assert page.state() == ("XXXOO....", "X wins", "X 1, O 0, draws 0")
    page.press("New game")
    page.click("2")
    page.reload()
    assert page.state() == (".X.......", "O to move", "X 1, O 0, draws 0")


def test_a_game_by_keyboard_with_sound(page):
    page.keys("m Enter ArrowUp Space 1 3 u r 9")
    assert page.state() == ("XOO.X...X", "X wins", "X 1, O 0, draws 0")
    assert page.evaluate("announcer.textContent").startswith("X played")


def test_it_opens_what_release_1_saved(page):
    saved = (ROOT / "crates/ttt-match/tests/fixtures/state-v1.json").read_text()
    page.driver.execute_script("localStorage.setItem(...arguments)", KEY, saved)
    page.reload()
    assert page.state() == (".X..O....", "X to move", "X 1, O 4, draws 9")


def test_master_answers_in_ultimate(page):
    for label in ["Classic, two players", "Ultimate", "Master", "Done"]:
        page.press(label)
    page.keys("5 1")
    until(lambda: page.board().count("O"), 1, seconds=30)


def test_a_game_by_link(page, site):
    page.click("9")
    page.open(site.url + "#1cx14z")
    until(page.board, "X..O.....")
    page.click("2")
    page.reload()
    assert page.board() == "XX.O....."
    assert page.driver.current_url.startswith(site.url + "#2cx")
    page.press("Back to my game")
    assert page.board() == "........X"


def test_every_page_fits_and_the_board_is_square(page):
    for keys in TOUR:
        page.keys(keys)
        assert page.evaluate(MISFITS) == [], keys
    width, height = page.evaluate("[squares.offsetWidth, squares.offsetHeight]")
    assert width == height > 250


def test_it_works_offline_in_another_language(page, site):
    until(lambda: page.evaluate("navigator.serviceWorker.controller?.state"), "activated")
    for label in ["Options", "Español", "Listo"]:
        page.press(label)
    go_offline(site)
    page.reload()
    page.click("1 4 2 5 3")
    assert page.text("status") == "Gana X"
