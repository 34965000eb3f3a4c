"""The page in real Chromium, against a real table and server."""

import pytest

from game.phones.phones import Phones
from game.table.live import LiveTable
from tests.games import presenter_for
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.handsets import LOOPBACK
from tests.phones.tables import NPC_SECRETS, PLAYERS, secrets_of, table_of

pytestmark = needs_chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


class Party:
    def __init__(self, browser):
        self.browser, self.pages = browser, []

    def serve(self, table, port=0):
        self.table, self.phones = (
            table,
            Phones(table, presenter_for(table.system.key), LOOPBACK, port),
        )
        return table

    def arrive(self, **options):
        self.pages.append(
            Page(self.browser, self.phones.url, lambda: self.phones.tick(), **options)
        )
        return self.pages[-1]

    def let_in(self, page):
        page.sees("Tell the GM this number")
        (knock,) = self.phones.knocks
        page.sees(knock.code)
        self.phones.let_in(knock)
        return page.sees("Table")

    def seat(self, who, **options):
        return self.let_in(self.arrive(**options).tap(who.title()))


@pytest.fixture
def party(browser):
    party = Party(browser)
    yield party
    party.phones.close()
    party.table.close()
    for page in party.pages:
        page.close()
    for page in party.pages:
        assert page.errors == []
        assert all(url.startswith(party.phones.url) for url in page.requested)


@pytest.mark.sweep
def test_four_phones_bid_and_none_receives_anothers_secret(party):
    table = party.serve(table_of("john"))
    pages = {who: party.seat(who) for who in PLAYERS}
    table.act({"do": "wake"})
    for amount, page in zip((1, 3, 0, 2), pages.values(), strict=True):
        page.tap("More", amount).tap("Seal my bid")
    pages["ann"].sees("Bo has control")
    pages["bo"].sees("You have control")
    assert [voice.will for voice in table.view("gm").characters.values()] == [10, 4, 10, 10]

    table.act({"do": "call_roll", "skilled": True})
    pages["bo"].sees("67%").tap("More").sees("83%").tap("More").sees("100%").tap("Roll")
    for who, page in pages.items():
        received = page.sees("2 will makes it certain").everything_received
        assert "<title>" in received
        for owner in PLAYERS:
            assert {secret in received for secret in secrets_of(owner)} == {owner == who}
            assert (f"{owner.title()} bids" in received) == (owner == who)


@pytest.mark.sweep
def test_four_phones_fight_a_conflict(party):
    table = party.serve(table_of("ladder", dice="typed"))
    ann, bo, cy, dee = pages = [party.seat(who) for who in PLAYERS]
    table.act({"do": "conflict", "sides": [["ann", "bo"], ["cy", "dee"]]})
    ann.tap("Violence d8").tap("More", 2).sees("Costs 2 will, leaving 10").tap("Commit")
    bo.tap("Violence d8").tap("Commit")
    cy.tap("Persuasion d8").tap("Old maps").tap("My brother walks free").tap("Commit")
    for page in (ann, bo, cy):
        page.sees("Waiting for Dee")
    assert "Violence with" not in dee.sees("Waiting for you").everything_received
    dee.tap("Persuasion d8").tap("Commit").sees("Waiting for the dice")
    table.act({"do": "faces", "faces": [8, 3, 5]})
    for page, verdict in zip(pages, ["You lose"] * 2 + ["You win"] * 2, strict=True):
        page.sees(verdict).sees("2 successes to 1")
        assert not any(secret in page.everything_received for secret in NPC_SECRETS)
    ann.sees("Violence d10")


@pytest.mark.sweep
def test_four_phones_follow_a_check(party):
    table = party.serve(table_of("willpower", dice="typed"))
    pages = [party.seat(who) for who in PLAYERS]
    table.act({"do": "check", "who": "bo", "belief": "Everybody has a price", "modifier": 2})
    pages[1].tap("More").sees("33%").tap("Roll").sees("Waiting for the die.")
    table.act({"do": "faces", "faces": [4]})
    for page in pages:
        page.sees("Success with added benefits").sees("4 + 2 for the belief + 1 will = 7")
    assert table.view().characters["bo"].will == 4


def test_a_phone_keeps_its_seat_through_a_reload_lost_wifi_and_a_restart(party, tmp_path):
    table = party.serve(table_of("john", path=tmp_path / "night.wills"))
    port, bo = int(party.phones.address.split(":")[1]), party.seat("bo")
    table.act({"do": "wake"})
    bo.sees("Seal my bid").page.reload()
    bo.tap("More", 2).sees("keep 5 of your 7")

    bo.context.set_offline(True)
    table.act({"do": "bid", "who": "ann", "amount": 1})
    bo.context.set_offline(False)
    bo.sees("Waiting for you, Cy and Dee").sees("keep 5 of your 7")

    party.phones.close()
    table.close()
    bo.sees("Looking for the table")
    table = party.serve(LiveTable.open(tmp_path / "night.wills"), port)
    bo.sees("keep 7 of your 7").tap("More", 3).tap("Seal my bid").sees("You bid 3")
    assert table.view("gm").characters["bo"].bid == 3


def test_a_phone_notices_a_connection_that_died_without_a_word(party):
    table = party.serve(table_of("john"))
    bo, connections = party.seat("bo"), []
    bo.page.clock.install()
    bo.page.route_web_socket(
        "**/socket", lambda socket: connections.append(socket.connect_to_server())
    )
    bo.page.reload()
    bo.sees("John is asleep")
    connections[0].on_message(lambda message: None)  # from now on nothing gets through
    table.act({"do": "wake"})
    bo.page.clock.run_for(9000)
    bo.sees("Seal my bid")
    assert len(connections) > 1


def test_players_text_stays_text_and_fits_a_small_phone(party):
    table = party.serve(table_of("john"))
    ann, page = party.seat("ann"), party.arrive(size=(320, 568)).tap("Make a Voice")
    name, obsession = "<img src=x onerror=alert(1)>太郎", "<b>&amp;</b>" + "W" * 400
    page.fill("Name", name).fill("Obsession", obsession).fill("Skills", "Origami")
    page.tap("Ask to join").sees("two or three Skills")
    page.fill("Skills", "Origami\n<script>x</script>").tap("Ask to join")
    party.let_in(page).sees(obsession).sees("<script>x</script>")
    ann.tap("Table").sees(name).tap("Log").sees(f"{name} moves into")
    assert ann.page.locator("img").count() == page.page.locator("img, body script").count() == 0
    assert page.page.evaluate("main.scrollWidth <= main.clientWidth")
    assert list(table.view("gm").characters.values())[-1].obsession == obsession


def test_typing_a_claim_survives_what_happens_at_the_table(party):
    table = party.serve(table_of("john"))
    bo = party.seat("bo")
    table.act({"do": "wake"})
    table.act({"do": "award_control", "who": "ann", "amount": 0})
    bo.tap("That was my Obsession").fill("What did John do?", "The escalator")
    table.act({"do": "hurt"})
    bo.sees("John's mind wavers").tap("Tell the GM").sees("Seal my bid")
    (claim,) = party.phones.claims
    assert claim.made.note == "The escalator"
    party.phones.settle(claim, agreed=True)
    bo.sees("The GM agrees").sees("Completed once, for 2 points")
