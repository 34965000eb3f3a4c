"""Each game played from the GM's phone in real Chromium, while the window faces the room."""

import pytest

from game.app.phones.serving import host_of, start_phones
from game.table.live import LiveTable
from tests.app.phones.reading import codes_on
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.tables import NPC_SECRETS, OBSESSIONS, table_of

pytestmark = [needs_chromium, pytest.mark.sweep]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Phone(Page):
    taps = 0

    def tap(self, name, times=1):
        self.taps += times
        return super().tap(name, times)

    def tap_in(self, where, name):
        """On the sheet, panel or field whose heading is `where`."""
        heading = self.page.get_by_role("heading", name=where, exact=True)
        around = self.page.locator("article, .field").filter(has=heading)
        button = around.get_by_role("button", name=name, exact=True).first
        self.until(button.is_visible)
        button.tap()
        self.taps += 1
        return self


@pytest.fixture
def open_page(ui, browser):
    pages = []

    def open_page(url):
        pages.append(Phone(browser, url, lambda: ui.wait(0.25)))
        return pages[-1]

    yield open_page
    for page in pages:
        assert not page.errors
        page.close()


@pytest.fixture
def pair(ui, open_page):
    def pair(table):
        (url,) = codes_on(ui.open_game(table).press("G").lift().click("The GM's phone").wait(0))
        gm = open_page(url).sees("Sheets")
        ui.wait(0).press("Enter", "Enter").lift()
        return gm

    return pair


def seat(ui, open_page, gm, name):
    player = open_page(host_of(ui.shell.game).phones.url).tap(name)
    player.sees("Tell the GM this number")
    gm.tap("Let in")
    return player.sees("Table")


def test_john_is_run_from_the_phone_and_a_completion_is_two_taps(ui, pair, open_page):
    gm = pair(table_of("john"))
    assert all(obsession in gm.text for obsession in OBSESSIONS.values())
    ann = seat(ui, open_page, gm, "Ann")
    gm.tap("Wake John")
    ann.tap("More", 2).tap("Seal my bid")
    gm.sees("bids 2").tap("More for Ann").tap("Wins the bid").tap("Give control")
    gm.sees("Ann has control")

    taps, inputs, ui.heard[:] = gm.taps, ui.inputs, []
    gm.tap_in("Bo", "Completed").tap("Score 2").sees("Bo scores 2 points")
    assert (gm.taps - taps, ui.inputs - inputs) == (2, 0)
    assert not ui.is_covered and "curtain" not in ui.heard
    assert ui.view().characters["bo"].score == 2

    gm.tap("Roll with a Skill")
    ann.tap("More", 2).tap("Roll").sees("Success")
    ann.tap("That was my Obsession").tap("I had control")
    gm.sees("A claim")
    clipped = "(node) => node.scrollHeight > node.clientHeight + 2"
    assert not gm.run(f"[...document.querySelectorAll('.panel .buttons span')].some({clipped})")
    gm.tap("Agree, with no bid")
    ann.sees("The GM agreed")
    gm.tap("Cy's will").tap("Less", 3).tap("Set").until(lambda: ui.view().cast["cy"].will == 7)
    gm.tap("Undo").sees("Undo?")
    gm.tap("Take it back").sees("Undone").tap("Hurt").sees("mind wavers")
    assert ui.view().cast["cy"].will == 10 and not gm.out_of_reach()
    gm.tap("More").tap("John dies").tap("He dies").tap("Reveal the Obsessions")
    gm.tap("Turn over Ann").sees("Turn over Bo")
    assert ui.settle().sees(OBSESSIONS["ann"]) and not ui.is_covered
    assert OBSESSIONS["bo"] not in ann.everything_received


def test_a_story_card_comes_into_view_and_every_button_is_in_reach_at_any_size(ui, pair):
    gm = pair(table_of("john")).tap("Wake John").sees("Who wants control?")
    ui.table.act({"do": "award_control", "who": "ann", "amount": 0})
    gm.sees("Ann has control").run("scrollTo(0, 9999)")
    gm.tap("Story idea").sees("The table would see")
    gm.until(lambda: gm.run("document.querySelector('.panel').getBoundingClientRect().top") >= 0)
    title = gm.run("document.querySelector('.panel h2').textContent")
    assert not ui.sees(title)
    gm.tap("Put it on the table").until(lambda: ui.table.latest_note("title") == title)
    for size in ((320, 480), (740, 340)):
        gm.turn(size)
        assert gm.out_of_reach() == []
        assert gm.run("document.documentElement.scrollWidth") <= size[0]


def test_fight_or_persuade_is_run_from_the_phone(ui, pair, open_page):
    gm = pair(table_of("ladder")).sees(NPC_SECRETS[0])
    ann = seat(ui, open_page, gm, "Ann")
    gm.tap("Obstacle").tap("Less", 2).tap_in("Who faces it?", "Ann").tap("Begin")
    ann.tap("Old maps").tap("Commit").until(lambda: ui.view().result)
    assert ui.view().result.needed == 1 and ui.view().result.winners == ("ann",)
    gm.tap("Conflict").tap_in("One side", "Ann").tap_in("Against", "Spy").tap("Begin")
    gm.tap("Commit for Spy").tap("Violence d8").tap("More").sees("Costs 1 will").tap("Commit")
    ann.tap("Persuasion d8").tap("More", 2).tap("Commit")
    gm.until(lambda: ui.view().result.kind == "conflict")
    gm.tap("Rest").until(lambda: ui.view().cast["ann"].will == ui.view().cast["ann"].max_will)
    assert not any(secret in ann.everything_received for secret in NPC_SECRETS)
    assert not ui.is_covered


def test_willpower_is_run_from_the_phone(ui, pair, open_page):
    gm = pair(table_of("willpower", house_rules={"combat": True})).sees(NPC_SECRETS[1])
    ann = seat(ui, open_page, gm, "Ann")
    gm.tap_in("Ann", "Check").tap("+2 Everybody has a price").tap("Call it")
    ann.tap("More").tap("Roll").sees("+ 2 for the belief + 1 will")
    gm.tap("Fight").tap("Take turns as seated").tap("Next turn").sees("Bo's turn").tap("Contest")
    assert NPC_SECRETS[0] not in gm.run("dock.innerText")
    gm.tap_in("Who opposes?", "Spy").tap(f"+2 {NPC_SECRETS[0]}").sees("For Bo").tap("Call it")
    gm.until(lambda: ui.view().result.kind == "contest")
    assert [(each.who, each.modifier) for each in ui.view().result.sides] == [("bo", 0), ("spy", 2)]
    gm.tap_in("Cy", "Wound").until(lambda: gm.run("!dock.hidden"))
    gm.page.locator("#dock .lit").tap()
    gm.until(lambda: ui.view().characters["cy"].wounds)
    assert not any(secret in ann.everything_received for secret in NPC_SECRETS)


def test_it_outlasts_a_reload_a_dropped_line_and_reopening_but_not_unpairing(ui, pair, tmp_path):
    path = tmp_path / "night.wills"
    gm = pair(table_of("john", path=path))
    assert "#" not in gm.page.url and not any("gm=" in url for url in gm.requested[1:])
    gm.reload()
    heard, server = len(gm.sees(OBSESSIONS["bo"]).frames), host_of(ui.shell.game).phones._server
    for transport in list(server._links.values()):
        server._loop.call_soon_threadsafe(transport.abort)
    gm.until(lambda: gm.text and any('"say":"gm"' in frame for frame in gm.frames[heard:]))
    gm.tap("Wake John").sees("Who wants control?")
    ui.shell.go("menu")
    gm.sees("Looking for the table")
    start_phones(ui.open_game(LiveTable.open(path)).shell.game)
    gm.until(lambda: "Looking for the table" not in gm.text)
    gm.tap("More for Bo").tap("Price or correct").fill("Obsession", "Own a canoe")
    assert "canoe" in gm.drafts
    ui.click("Unpair")
    assert OBSESSIONS["bo"] not in gm.sees("no longer the GM's phone").text and not gm.drafts


def test_a_seated_phone_that_opens_the_link_keeps_its_seat_and_is_told_why(ui, pair, open_page):
    gm = pair(table_of("john"))
    ann = seat(ui, open_page, gm, "Ann")
    ui.shell.go("gm_phone")
    (url,) = codes_on(ui.wait(0).lift().click("Pair another phone").wait(0))
    ann.page.goto(url)
    ann.sees("This is a player's phone").sees(OBSESSIONS["ann"])
    open_page(url).sees("That code no longer works")
    assert OBSESSIONS["bo"] not in ann.everything_received and OBSESSIONS["bo"] in gm.text


def test_the_buttons_of_the_lowest_sheet_open_in_sight(pair):
    gm = pair(table_of("john")).tap("More for Dee").sees("Leaves the table")
    edge = "document.querySelector('{}').getBoundingClientRect().{}".format
    assert gm.run(edge(".acts", "bottom")) <= gm.run(edge("#foot", "top"))
