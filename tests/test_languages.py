"""Other languages, in the window, the terminal and the page."""

from harness import ROOT, outwait_pause, until
from harness.browser import go_offline
from harness.terminal import Terminal

CODES = ["en", *sorted(file.stem for file in (ROOT / "crates/ttt-match/po").glob("*.po"))]


def test_the_window_follows_the_system_and_then_the_saved_option(program, desktop, tmp_path):
    env = {"LANG": "es_ES.UTF-8", "XDG_STATE_HOME": str(tmp_path)}
    with desktop.window([program], title="^Tres en raya", env=env) as window:
        window.keys("5 o Down Down Down Down Down Right Right Return")
        until(window.title, "Tic-Tac-Toe — O ist dran")
    with desktop.window([program], env=env) as window:
        assert window.title() == "Tic-Tac-Toe — O ist dran"
    with desktop.window([program, "--language", "fr"], title="^Morpion", env=env) as window:
        assert window.title() == "Morpion — À O de jouer"


def test_the_terminal_follows_the_system(program):
    with Terminal([program, "terminal", "--no-save"], env={"LANGUAGE": "pt_BR"}) as terminal:
        terminal.type("14253")
        terminal.expect("X venceu")
        terminal.expect("Q para sair")


def test_the_page_follows_the_browser_and_then_works_offline(visit, site):
    page = visit(site.url, locale="de-CH")
    assert (page.tab.get_attribute("html", "lang"), page.text("status")) == ("de", "X ist dran")
    page.wait_for_worker()
    until(lambda: page.tab.evaluate("caches.match('lang/de.txt').then(Boolean)"))
    go_offline(site)
    page.tab.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.reload()
    page.button("Mitte, leer").click()
    assert page.text("announcer") == "X hat auf das mittlere Feld gesetzt. O ist dran."
    for name in ["Optionen", "Español"]:
        page.button(name).click()
    until(lambda: page.text("heading"), "Opciones")
    page.complaints = [it for it in page.complaints if "Failed to load resource" not in str(it)]


def test_a_language_that_failed_is_fetched_again_when_it_is_chosen_again(visit, site):
    page = visit(site.url, service_workers="block")
    page.tab.route("**/es.txt", lambda route: route.fulfill(body=""), times=1)
    for name in ["Options", "Español"]:
        page.button(name).click()
    until(lambda: page.text("footnote").startswith("That language could not be loaded."))
    outwait_pause()
    page.button("Español").click()
    until(lambda: (page.text("heading"), page.text("footnote")), ("Opciones", ""))


def test_a_slow_language_is_spoken_when_it_comes(visit, site):
    page, held = visit(site.url, locale="es", service_workers="block"), []
    page.tab.route("**/es.txt", lambda route: held.append(route))
    page.reload()
    page.tab.wait_for_timeout(4500)
    assert (page.text("status"), page.tab.is_visible("#stuck")) == ("X to move", False)
    held[0].continue_()
    until(lambda: page.tab.get_attribute("html", "lang"), "es")


def test_a_chosen_language_is_spoken_at_the_next_visit(visit, site):
    page = visit(site.url, locale="ja")
    for name in ["Options", "Français", "Terminé"]:
        page.button(name).click()
    page.reload()
    assert page.text("status") == "À X de jouer"
