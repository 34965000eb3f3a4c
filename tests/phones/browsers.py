"""Phone-sized pages in the system's Chromium, driven while the test's thread runs the game."""

import json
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
_BUTTON = """[...document.querySelectorAll("button")]
    .find((node) => (node.getAttribute("aria-label") ?? node.textContent) === %s)"""
_PLACE = """(node) => {
    if (!node || node.disabled || node.closest("[aria-disabled], [inert]")) return null;
    const scrolls = getComputedStyle(document.body).overflowY !== "hidden";
    if (scrolls) node.scrollIntoView({block: "center"});
    const { x, y, width, height } = node.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const fits = Math.round(x + width) <= innerWidth;
    return fits && node.contains(document.elementFromPoint(...at)) ? at : null;
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=LOOPBACK_ONLY)
        yield browser
        browser.close()


class AnyPage:
    """One player's phone, in any browser. `step` gives the game a turn while it is waited for."""

    @property
    def text(self):
        return self.run("document.body.innerText")

    @property
    def drafts(self):
        return self.run("Object.entries(localStorage).filter(([key]) => key != 'token').join()")

    def until(self, condition):
        return wait_until(condition, self.step, pause=0.02)

    def sees(self, text):
        self.until(lambda: text.lower() in self.text.lower())
        return self

    def place_of(self, name):
        """Scrolls to a button as a thumb could, once it takes taps."""
        return self.until(lambda: self.run(f"({_PLACE})({_BUTTON % json.dumps(name)})"))

    def takes_taps(self):
        return not self.run("document.body.hasAttribute('aria-disabled')")

    def out_of_reach(self):
        """The controls on show that no scrolling brings under a thumb."""
        self.until(self.takes_taps)
        return self.run(f"""[...document
            .querySelectorAll("#dock :is(button, input, textarea), #foot button")]
            .filter((node) => node.offsetWidth && !node.disabled && !({_PLACE})(node))
            .map((node) => node.outerHTML)""")

    def back(self):
        self.run("void history.back()")

    def _pretend(self, owner, name, value, event):
        self.run(f"""void (
            Object.defineProperty({owner}, "{name}", {{value: {value}, configurable: true}}),
            {owner}.dispatchEvent(new Event("{event}")))""")

    def set_locked(self, is_locked):
        self._pretend("document", "hidden", json.dumps(is_locked), "visibilitychange")

    def raise_keyboard(self, room_left):
        """As Safari does: less of the page shows, and its size stays."""
        self._pretend("visualViewport", "height", room_left, "resize")


class Page(AnyPage):
    """In Chromium."""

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

    def tap(self, name, times=1):
        button = self.page.get_by_role("button", name=name, exact=True).first
        for _ in range(times):
            self.until(lambda: button.is_visible() and button.is_enabled() and self.takes_taps())
            button.tap()
        return self

    def fill(self, label, text):
        self.page.get_by_label(label).fill(text)
        return self

    def run(self, script):
        return self.page.evaluate(script)

    def reload(self):
        self.page.reload()

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.until(lambda: self.run("innerHeight") == size[1])

    def set_offline(self, is_offline):
        self.context.set_offline(is_offline)

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def close(self):
        self.context.close()
