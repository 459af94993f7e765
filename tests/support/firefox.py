"""Firefox, which Playwright cannot drive, through Mozilla's own client."""

import contextlib
import shutil

import pytest

# Automation loosens these. Readers have them as they are here.
DEFAULTS = {"security.fileuri.strict_origin_policy": True, "remote.prefs.recommended": False}
OUTSIDE = """
    return performance.getEntriesByType("resource").map((entry) => entry.name)
        .filter((url) => url.startsWith("http") && !url.startsWith(location.origin + "/"));
"""


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.navigate(url)

    def find(self, selector):
        """Waits for it, and checks that the page has so far kept to its origin."""
        element = self.driver.find_element("css selector", selector)
        assert self.driver.execute_script(OUTSIDE) == []
        return element

    def search(self, words):
        from marionette_driver.keys import Keys

        self.find(".rw-search-button").click()
        self.find("[role=combobox]").send_keys(words)
        self.find("[role=listbox] [role=option]")
        self.find("[role=combobox]").send_keys(Keys.ENTER)

    def restart(self):
        self.driver.quit(in_app=True)
        self.driver.start_session()
        self.driver.timeout.implicit = 60


@contextlib.contextmanager
def running_firefox(folder):
    binary = shutil.which("firefox-esr") or pytest.skip("firefox-esr is not installed")
    from marionette_driver.marionette import Marionette

    log = str(folder / "firefox.log")
    driver = Marionette(bin=binary, port=0, app="fxdesktop", headless=True, prefs=DEFAULTS, gecko_log=log)
    try:
        driver.start_session()
        driver.timeout.implicit = 60
        yield Firefox(driver)
    finally:
        driver.cleanup()
