"""Phone-sized pages in the system's Chromium, driven while the test's thread runs the game."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.handsets import wait_until

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
needs_chromium = pytest.mark.skipif(
    CHROMIUM is None, reason="no Chromium on PATH, so the phone page cannot be opened"
)
# The browser can resolve no name, so it reaches nothing but the address that a test opens.
LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=LOOPBACK_ONLY)
        yield browser
        browser.close()


class Page:
    """One player's phone. `step` gives the game a turn while the page is waited for."""

    def __init__(self, browser, url, step, size=(390, 740)):
        self.step = step
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page = page = self.context.new_page()
        self.frames, self.errors, self.requested, self.bodies = [], [], [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._keep_policy_errors)
        page.on("request", lambda request: self.requested.append(request.url))
        responses = []
        page.on("response", lambda response: responses.append(response))
        page.goto(url)
        self.bodies = [response.text() for response in responses if "icon" not in response.url]

    def _keep(self, frame):
        self.frames.append(frame)

    def _keep_policy_errors(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def everything_received(self):
        return "\n".join(self.bodies + self.frames)

    @property
    def text(self):
        return self.page.evaluate("document.body.innerText")

    def until(self, condition):
        return wait_until(condition, self.step, pause=0.01)

    def sees(self, text):
        self.until(lambda: text.lower() in self.text.lower())
        return self

    def tap(self, name, times=1):
        button = self.page.get_by_role("button", name=name, exact=True).first
        for _ in range(times):
            self.until(lambda: button.is_visible() and button.is_enabled())
            button.tap()
        return self

    def fill(self, label, text):
        self.page.get_by_label(label).fill(text)
        return self

    def close(self):
        self.context.close()
