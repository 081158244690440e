"""The game's page in Firefox and WebKit, through Selenium."""

import os
import shutil
from glob import glob

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from . import until
from .browser import READ_STATE, state_of

# Selenium is given its drivers, and must not go looking for any.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
NAMED = {"Enter": Keys.RETURN, "Escape": Keys.ESCAPE, "F1": Keys.F1, "Tab": Keys.TAB}
NAMED |= {"ArrowUp": Keys.UP, "ArrowRight": Keys.RIGHT, "Space": Keys.SPACE}


def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    # The browser's own requests go to a closed port, and not to its makers.
    for kind in ["http", "ssl"]:
        options.set_preference(f"network.proxy.{kind}", "127.0.0.1")
        options.set_preference(f"network.proxy.{kind}_port", 9)
    options.set_preference("network.proxy.type", 1)
    # Offline, these would stand in for a worker that had kept nothing.
    for cache in ["disk", "memory"]:
        options.set_preference(f"browser.cache.{cache}.enable", False)
    return webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"), env=env)
    )


def webkit(env):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = max(glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(options, service)


class DrivenPage:
    """A page with the same methods as Chromium's `Page`."""

    def __init__(self, driver, url):
        self.driver = driver
        self.open(url)

    def open(self, url):
        self.driver.get(url)
        self.wait_for_board()

    def reload(self):
        if isinstance(self.driver, webdriver.Firefox):
            # The reload of Firefox's driver goes past the service worker.
            url = self.driver.current_url
            self.driver.get("about:blank")
            self.driver.get(url)
        else:
            # A driven WebKit is a private one, which may empty its caches once the page is left.
            self.driver.refresh()
        self.wait_for_board()

    def wait_for_board(self):
        until(lambda: self.evaluate("document.querySelector('.square') !== null"))

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def press(self, label):
        path = f"//button[.='{label}' or @aria-label='{label}']"
        shown = lambda: [it for it in self.driver.find_elements("xpath", path) if it.is_displayed()]  # noqa: E731
        until(lambda: len(shown()), 1)
        shown()[0].click()

    def click(self, digits):
        for digit in digits.split():
            self.driver.find_elements("css selector", ".square")[int(digit) - 1].click()

    def keys(self, names):
        ActionChains(self.driver).send_keys(*(NAMED.get(it, it) for it in names.split())).perform()

    def text(self, element):
        return self.driver.find_element("id", element).text

    def board(self):
        return self.state()[0]

    def state(self):
        return state_of(self.evaluate(READ_STATE))
