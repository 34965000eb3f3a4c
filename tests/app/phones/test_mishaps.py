"""Every form, through what happens to a phone in a hand, with the GM on every kind of screen."""

from contextlib import closing
from itertools import cycle
from typing import NamedTuple

import pytest

from game.app.phones.serving import host_of, start_phones
from tests.app.phones.gm import GM_SCREENS, gm_on
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.tables import table_of
from tests.phones.webkit import WebKitPage, needs_webkit, webkit

UPRIGHT, SIDEWAYS, TINY = (390, 844), (844, 340), (320, 300)
# What is typed, picked and dialled in the form on show.
ENTERED = """[...document
    .querySelectorAll("#dock :is(h2, input, textarea, output, [aria-pressed=true])")]
    .map((node) => node.value || node.textContent)"""


class Form(NamedTuple):
    system: str
    send: str
    outcome: str  # on the phone, afterwards
    before: tuple[dict, ...] | None = None  # the GM's actions; none at all for a phone with no seat
    opener: str = "Answer"
    taps: tuple[str, ...] = ()
    texts: tuple[tuple[str, str], ...] = ()


def sheet(system, opener, *texts):
    texts = (("Name", "Eve"), *texts)
    return Form(system, "Ask to join", "Tell the GM this number", opener=opener, texts=texts)


WAKE, LUCK = {"do": "wake"}, {"who": "bo", "belief": "Luck favours me"}
STEER = {"do": "award_control", "who": "bo", "amount": 0}
SPY_COMMITS = {"do": "commit", "who": "spy", "approach": "violence"}
CHALLENGE = {"do": "check", **LUCK, "challenged": True, "spend": 0}
FORMS = {
    "voice": sheet("john", "Make a Voice", ("Obsession", "A canoe"), ("Skills", "Knots, maps")),
    "bid": Form("john", "Seal my bid", "You bid 2", (WAKE,), taps=("More", "More")),
    "spend": Form("john", "Roll", "+ 1 will", (WAKE, STEER, {"do": "call_roll"}), taps=("More",)),
    "claim": Form(
        "john",
        "Tell the GM",
        "your claim",
        (WAKE,),
        "That was my Obsession",
        texts=(("What did John do?", "A bus"),),
    ),
    "show": Form("john", "Show it", "Hide", (), "Show"),
    "ladder sheet": sheet(
        "ladder", "Make a character", ("Abilities", "Knots"), ("Passions", "Home")
    ),
    "obstacle": Form(
        "ladder",
        "Commit",
        "Overcome",
        ({"do": "obstacle", "number": 1, "who": ["bo"]},),
        taps=("Old maps", "More"),
    ),
    "conflict": Form(
        "ladder",
        "Commit",
        "You win",
        ({"do": "conflict", "sides": [["bo"], ["spy"]]}, SPY_COMMITS),
        taps=("Persuasion d8", "Old maps", "More"),
    ),
    "recentre": Form(
        "ladder",
        "Pay 1 will",
        "Violence d8",
        ({"do": "edit", "who": "bo", "rung": 1},),
        "Step toward the centre",
    ),
    "willpower sheet": sheet(
        "willpower",
        "Make a character",
        *((f"{nth} belief", nth) for nth in ("First", "Second", "Third")),
    ),
    "check": Form("willpower", "Roll", "+ 1 will", ({"do": "check", **LUCK},), taps=("More",)),
    "belief": Form(
        "willpower",
        "Accept",
        "Fate (general)",
        (CHALLENGE, {"do": "offer", **LUCK, "text": "Fate", "general": True}),
        "Keep “Luck favours me”?",
    ),
}
LAST_SCREEN = dict(zip(FORMS, cycle(reversed(GM_SCREENS))))


@pytest.fixture(scope="module")
def in_chromium():
    with chromium() as browser:
        yield lambda url, step: Page(browser, url, step, UPRIGHT)


@pytest.fixture(scope="module")
def in_webkit():
    with webkit() as browser:
        yield lambda url, step: WebKitPage(browser, url, step, UPRIGHT)


class Player:
    """Has a form half filled in, and bad luck."""

    def __init__(self, ui, open_page, form):
        rules = {"dissonance": True} if form.system == "willpower" else {}
        start_phones(ui.open_game(table_of(form.system, house_rules=rules)).shell.game)
        self.form, self.phones = form, host_of(ui.shell.game).phones
        self.page = page = open_page(self.phones.url, lambda: ui.wait(0.3))
        if form.before is not None:
            page.tap("Bo").sees("Tell the GM this number")
            ui.wait(0).press("Enter")
        for action in form.before or ():
            ui.table.act(action)
        ui.settle().press("Esc")
        if form.opener != "Answer":
            self._reopen()
        page.place_of(form.send if not form.taps else form.taps[0])
        for label, text in form.texts:
            page.fill(label, text)
        for name in form.taps:
            page.tap(name)
        self.entered = page.run(ENTERED)

    def close(self):
        self.page.close()

    def _reopen(self):
        self.page.tap(self.form.opener)

    def _is_connected(self):
        return self.page.run("offline.hidden") and bool(self.phones._phone_on)

    def _cut_off(self):
        """The game notices, and forgets a phone that has no seat."""
        server, links = self.phones._server, set(self.phones._phone_on)
        for transport in list(server._links.values()):
            server._loop.call_soon_threadsafe(transport.abort)
        self.page.until(lambda: links.isdisjoint(self.phones._phone_on))

    def lock_and_wake(self):
        self.page.set_locked(True)
        self._cut_off()
        self.page.set_locked(False)

    def lose_the_network(self):
        self.page.set_offline(True)
        self._cut_off()
        self.page.set_offline(False)

    def reload(self):
        self.page.reload()

    def turn_sideways(self):
        for size in (SIDEWAYS, TINY, UPRIGHT):
            self.page.turn(size)
            assert self.page.out_of_reach() == []

    def press_back(self):
        self.page.back()
        self.page.until(lambda: self.page.run(ENTERED) != self.entered)
        self._reopen()

    def suffer(self, mishap):
        mishap(self)
        self.page.until(lambda: self._is_connected() and self.page.run(ENTERED))
        assert self.page.run(ENTERED) == self.entered, mishap.__name__

    def send_by_double_tap(self):
        """One more tap comes at once, and one on every button just as the game answers."""
        page = self.page
        place = page.place_of(self.form.send)
        page.run("""void new MutationObserver((_, watch) => {
            if (dock.inert) return;
            watch.disconnect();
            for (const node of document.querySelectorAll("button")) node.click();
        }).observe(main, {childList: true})""")
        page.touch(*place)
        page.touch(*place)
        page.until(lambda: page.run(ENTERED) != self.entered)
        assert page.sees(self.form.outcome).run("toast.hidden")
        assert len(self.phones.knocks) == (self.form.before is None)
        assert page.drafts == "" or self.phones.knocks


MISHAPS = (
    Player.lock_and_wake,
    Player.lose_the_network,
    Player.reload,
    Player.turn_sideways,
    Player.press_back,
)


def play_through(ui, open_page, name, mishaps):
    """Each kind of screen meets the next mishap, starting at a different one for each form."""
    start = list(FORMS).index(name)
    with closing(Player(ui, open_page, FORMS[name])) as player:
        for number, screen in enumerate(GM_SCREENS, start):
            with gm_on(ui, screen):
                player.suffer(mishaps[number % len(mishaps)])
        with gm_on(ui, LAST_SCREEN[name]):
            player.send_by_double_tap()


@pytest.fixture
def ui(drive):
    return drive((640, 360))


@needs_chromium
@pytest.mark.sweep
@pytest.mark.parametrize("name", FORMS)
def test_a_form_survives_every_mishap_in_chromium(ui, in_chromium, name):
    play_through(ui, in_chromium, name, MISHAPS)


@needs_webkit
@pytest.mark.sweep
@pytest.mark.parametrize("name", ["voice", "bid", "claim", "conflict"])
def test_a_form_survives_every_mishap_in_webkit(ui, in_webkit, name):
    play_through(ui, in_webkit, name, MISHAPS)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "browser",
    [
        pytest.param("in_chromium", marks=needs_chromium),
        pytest.param("in_webkit", marks=needs_webkit),
    ],
)
def test_the_field_being_typed_in_is_brought_above_the_keyboard(ui, request, browser):
    with closing(Player(ui, request.getfixturevalue(browser), FORMS["ladder sheet"])) as player:
        page = player.page
        for size, room_left in ((UPRIGHT, 420), (SIDEWAYS, 160), (TINY, 160)):
            page.turn(size)
            for number in (4, 0, 2):
                field = f"document.querySelectorAll('input, textarea')[{number}]"
                page.run(f"{field}.focus({{preventScroll: true}})")
                page.raise_keyboard(room_left)
                box = page.run(f"{field}.getBoundingClientRect().toJSON()")
                assert 0 <= box["top"] < box["bottom"] <= room_left
            page.run("scrollTo(0, 1e4)")
            assert page.run("dock.getBoundingClientRect().bottom") <= room_left + 1
