"""The page in real Chromium, against a real table and server."""

import pytest

from game.phones.phones import Phones
from game.systems.john.dealing import deal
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
    pages["bo"].sees("67%").tap("More").sees("83%").tap("More").sees("100%")
    lines = "(text.selectNodeContents(document.querySelector('.chance b')), text.getClientRects())"
    assert pages["bo"].run(f"((text) => {lines}.length)(new Range())") == 1
    pages["bo"].tap("Roll")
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
        page.sees(verdict).sees("2 successes to 1" if verdict == "You win" else "1 success to 2")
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


@pytest.mark.sweep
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
    bo.until(lambda: "Looking for the table" not in bo.text)
    bo.sees("keep 5 of your 7").tap("More").tap("Seal my bid").sees("You bid 3")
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


@pytest.mark.sweep
def test_players_text_stays_text_and_fits_a_small_phone(party):
    table = party.serve(table_of("john"))
    ann, page = party.seat("ann"), party.arrive(size=(320, 568)).tap("Make a Voice")
    name, obsession = "<img src=x onerror=alert(1)>太郎", "<b>&amp;</b>" + "W" * 400
    page.fill("Name", name).fill("Obsession", obsession).fill("Skills", "Origami")
    page.tap("Ask to join").sees("two or three Skills")
    page.fill("Skills", "Origami\n<script>x</script>").tap("Ask to join")
    party.let_in(page).sees(obsession).sees("<script>x</script>")
    ann.tap("Table").sees(name).tap("Log").sees(f"{name} moves into")
    smuggled = "img:not([src^='portrait?figure=']), body script"
    assert ann.page.locator(smuggled).count() == page.page.locator(smuggled).count() == 0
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
    look = "each => ['color', 'background', 'fontWeight'].map(key => getComputedStyle(each)[key])"
    toast, notice = (bo.tap("Log").page.locator(each).first for each in ("#toast", "p.notice"))
    assert toast.evaluate(look) == notice.evaluate(look)


@pytest.mark.sweep
def test_a_deed_from_before_a_voice_had_control_starts_no_second_bid(party):
    table = party.serve(table_of("john", dice="typed"))
    bo = party.seat("bo")
    table.act({"do": "wake"})
    table.act({"do": "award_control", "who": "ann", "amount": 0})
    table.act({"do": "attempt"})
    table.act({"do": "faces", "faces": [1]})
    bo.sees("Seal my bid").tap("More", 2).tap("That was my Obsession").tap("Tell the GM")
    bo.sees("keep 5 of your 7")
    table.act({"do": "award_control", "who": "bo", "amount": 0})
    bo.tap("That was my Obsession").fill("What did John do?", "The escalator")
    bo.tap("It was before I had control").sees("2 claims")
    assert bo.drafts == ""
    for claim in party.phones.claims:
        party.phones.settle(claim, agreed=True)
    assert (table.view().phase, table.view("bo").characters["bo"].score) == ("playing", 4)
    bo.reload()
    bo.sees("“The escalator”: the GM agreed.")


@pytest.mark.sweep
def test_a_sheet_is_kept_until_it_is_let_in_and_no_longer(party):
    party.serve(table_of("john"))
    page = party.arrive().tap("Make a Voice").fill("Name", "Eve")
    page.page.keyboard.press("Enter")
    page.page.keyboard.type("Own a canoe")
    page.fill("Skills", "Knots, maps").tap("Ask to join").sees("Tell the GM this number")
    party.phones.turn_away(party.phones.knocks[0])
    page.sees("did not let you in").reload()
    page.sees("The sheet that you began is kept").tap("Make a Voice").tap("Ask to join")
    party.let_in(page).sees("Own a canoe").sees("Knots")
    assert page.drafts == ""


@pytest.mark.sweep
def test_each_challenged_belief_is_accepted_or_kept_once_the_gm_offers(party):
    table = party.serve(table_of("willpower", house_rules={"dissonance": True}))
    bo, offers = (
        party.seat("bo"),
        {"Luck favours me": "All is fated", "Everybody has a price": "Not I"},
    )
    for belief in offers:
        table.act({"do": "check", "who": "bo", "belief": belief, "challenged": True, "spend": 0})
    assert "Keep" not in bo.sees("“Luck favours me” is challenged").text
    for belief, text in offers.items():
        table.act({"do": "offer", "who": "bo", "belief": belief, "text": text, "general": True})
    bo.tap("Keep “Luck favours me”?").sees("Believe “All is fated”?").tap("Accept")
    bo.tap("Keep “Everybody has a price”?").tap("Keep my belief").sees("(refused")
    _, kept, new = table.view().characters["bo"].beliefs
    assert (kept.standing, new.text, new.general) == ("refused", "All is fated", True)


def test_every_tab_says_who_is_on_turn_wounded_or_out(party):
    table = party.serve(table_of("willpower", house_rules={"combat": True}))
    bo = party.seat("bo").tap("Table")
    table.act({"do": "start_fight", "fighters": ["bo", "cy"], "rolled": False})
    table.act({"do": "wound", "who": "bo", "severity": "medium"})
    bo.sees("It is your turn").sees("Wounded this session: medium").tap("Log")
    table.act({"do": "set_will", "who": "bo", "will": 1})
    table.act({"do": "wound", "who": "bo", "severity": "light"})
    bo.sees("You are out of the fight").sees("medium and light")
    table.act({"do": "end_session"})
    assert "Wounded this" not in bo.sees("Will is restored").text


def test_every_tab_says_who_is_barred_and_ends_on_one_scoreboard(party):
    table = party.serve(table_of("john"))
    bo = party.seat("bo").tap("Table")
    table.act({"do": "wake"})
    table.act({"do": "complete", "who": "cy"})
    table.act({"do": "award_control", "who": "bo", "amount": 0})
    bo.sees("You have control")
    table.act({"do": "kill"})
    bo.sees("so you cannot win")
    table.act({"do": "reveal"})
    for tab in ("Hand", "Table", "Log"):
        bo.tap(tab).sees("Cy wins")
        rows = bo.page.locator(".scores li").all_text_contents()
        assert rows == ["CyWins2", "Ann0", "BoCannot win0", "Dee0"]


@pytest.mark.sweep
def test_a_conflicts_dice_have_owners_and_marks_and_outlast_a_recentre(party):
    table = party.serve(table_of("ladder", dice="typed"))
    ann, bo = party.seat("ann"), party.seat("bo")
    table.act({"do": "conflict", "sides": [["ann"], ["bo"]]})
    passion = ["My brother walks free"]
    table.act(
        {"do": "commit", "who": "ann", "approach": "violence", "dice": 1, "passions": passion}
    )
    table.act({"do": "commit", "who": "bo", "approach": "persuasion", "dice": 1})
    table.act({"do": "faces", "faces": [2, 8, 1]})
    bo.sees("You lose").tap("Step toward the centre").tap("Pay 1 will").sees("Violence d8")
    ann.until(lambda: table.view().characters["bo"].rung == 0)
    rows = ann.sees("You win").run("""[...document.querySelectorAll(".throw")].map((row) =>
        [...row.querySelectorAll(".owner, .die")].map((it) => it.ariaLabel ?? it.innerText))""")
    assert rows == [
        ["Ann", "d8 showing 2", "d8 showing 8, a success, free"],
        ["Bo", "d8 showing 1"],
    ]
    assert "You lose" in bo.text


def test_what_the_rules_would_refuse_cannot_be_sent(party):
    table = party.serve(table_of("ladder"))
    bo = party.seat("bo")
    table.act({"do": "edit", "who": "bo", "rung": 1})
    bo.sees("Step toward the centre")
    table.act({"do": "set_will", "who": "bo", "will": 0})
    bo.until(lambda: "Step toward the centre" not in bo.text)
    table.act({"do": "set_will", "who": "bo", "will": 50})
    table.act({"do": "obstacle", "number": 3, "who": ["bo"]})
    bo.tap("My brother walks free").place_of("More")
    bo.run(
        "for (let taps = 0; taps < 50; taps++) document.querySelector('[aria-label=More]').click()"
    )
    bo.until(bo.page.get_by_role("button", name="Commit").is_disabled)
    bo.tap("Less").tap("Commit").until(lambda: table.view().result)
    assert len(table.view().result.faces) == 40


def test_a_player_steps_through_a_portrait_and_a_question_interrupts_without_losing_it(party):
    table = party.serve(table_of("ladder"))
    table.act({"do": "set_portrait", "who": "ann", "portrait": "tan oval face"})
    page = party.seat("ann").tap("Change it").sees("oval face").tap("Next head").sees("round face")
    page.until(lambda: page.run("document.querySelector('.stage img').naturalWidth") == 400)
    table.act({"do": "obstacle", "number": 1, "who": ["ann"]})
    page.until(lambda: not page.run("document.querySelector('.chooser').open"))
    table.act({"do": "call_off"})
    page.tap("Change it").sees("round face").tap("Keep it")
    page.until(lambda: table.view("gm").cast["ann"].portrait.startswith("tan round face"))
    page.until(lambda: "round+face" in page.run("document.querySelector('.portrait img').src"))


def test_a_guess_is_made_from_the_sheet_and_shows_there(party):
    table = party.serve(table_of("john"))
    ann = party.seat("ann").tap("Guess").sees("What do the others want?")
    ann.until(ann.takes_taps)
    ann.page.get_by_text("Bo", exact=True).last.click()
    ann.fill("Their Obsession", "Something with <b>boats</b>").tap("Keep it")
    ann.sees("Bo: Something with <b>boats</b>")
    assert [each.about for each in table.view("gm").characters["ann"].guesses] == ["bo"]


@pytest.mark.sweep
def test_a_half_written_voice_outlasts_johns_waking_and_a_reload(party):
    deal(table := party.serve(LiveTable.new("john", seed=3)), ["Ann", "Bartholomew"])
    ann = party.seat("ann")
    assert ann.run("document.querySelectorAll('.dealt').length") == 3
    ann.page.locator(".dealt").nth(1).tap()
    ann.tap("Write my own Voice").fill("Obsession", "Ride the zamboni")
    table.act({"do": "wake"})
    ann.sees("What you wrote is kept").reload()
    ann.sees("Seal my bid").tap("Log").sees("Answer").tap("Hand").sees("Seal my bid")
    table.undo()
    ann.tap("Write my own Voice").fill("Skills", "Knots, Soup").tap("Move into John's head")
    ann.sees("Change my sheet")
    assert table.view("gm").cast["voice1"].obsession == "Ride the zamboni" and not ann.drafts
    for action in (
        {"do": "wake"},
        *({"do": "bid", "who": who, "amount": 1} for who in table.view().cast),
    ):
        table.act(action)
    ann.sees("roll-off")
    lines = "[...document.querySelectorAll('.owner span')].map((node) => node.offsetHeight)"
    assert len(set(ann.run(lines))) == 1


@pytest.mark.sweep
def test_a_verdict_leaves_the_hand_and_stays_in_the_log(party):
    party.serve(table_of("john")).act({"do": "wake"})
    party.table.act({"do": "award_control", "who": "ann", "amount": 0})
    bo = party.seat("bo")
    bo.page.clock.install()
    for put_away in (
        lambda: bo.tap("Your claim: the GM agreed."),
        lambda: bo.page.clock.run_for(15000),
    ):
        bo.tap("That was my Obsession").tap("Tell the GM")
        party.phones.settle(bo.until(lambda: party.phones.claims)[0], agreed=True)
        assert bo.sees("the GM agreed").text.count("the GM agreed") == 1
        put_away()
        bo.until(lambda: "the GM agreed" not in bo.text)
    bo.reload()
    assert "the GM agreed" not in bo.sees("Completed").text
    bo.tap("Log").sees("the GM agreed")
