"""The page in WebKitGTK, which is as near to an iPhone's Safari as Linux gets."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.phones.browsers import AnyPage

DRIVER = shutil.which("WebKitWebDriver")
needs_webkit = pytest.mark.skipif(
    not (DRIVER and shutil.which("Xvfb")), reason="needs Xvfb and webkit2gtk-driver"
)
_XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp"]


@contextmanager
def webkit():
    with subprocess.Popen(_XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            # With no graphics card, compositing costs more than everything else together.
            env = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(DRIVER, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            server.terminate()


class WebKitPage(AnyPage):
    """Its window is never narrower than 447 pixels."""

    def __init__(self, browser, url, step, size=(390, 740)):
        self._browser, self.step = browser, step
        browser.get(url)
        self.turn(size)

    def run(self, script):
        return self._browser.execute_script(f"return {script}")

    def reload(self):
        self._browser.refresh()

    def turn(self, size):
        self._browser.set_window_size(size[0], size[1] + self.run("outerHeight - innerHeight"))
        self.until(lambda: self.run("innerHeight") == size[1])

    def set_offline(self, is_offline):
        self.run(f"dispatchEvent(new Event('{'offline' if is_offline else 'online'}'))")

    def touch(self, x, y):
        mouse = ActionBuilder(self._browser, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    def tap(self, name, times=1):
        for _ in range(times):
            self.touch(*self.place_of(name))
        return self

    def fill(self, label, text):
        self._browser.find_element("xpath", f"//label[h3='{label}']/*[2]").send_keys(text)
        return self

    def close(self):
        self.run("localStorage.clear()")
        self._browser.get("about:blank")
