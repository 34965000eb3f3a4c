"""Phones in real Chromium against the running window, mixed with hot-seat."""

import pytest

from game.app.phones.serving import start_phones
from tests.app.phones.reading import codes_on
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.tables import NPC_SECRETS, PLAYERS, john_sheet, secrets_of, table_of

pytestmark = needs_chromium


@pytest.fixture
def gather(ui):
    """Four players scan the code on the screen, and the GM lets each in."""
    with chromium() as browser:

        def gather(table):
            start_phones(ui.open_game(table).shell.game)
            (url,) = codes_on(ui.wait(0))
            # The window's clock stands still, so dice stay in the air until the test lands them.
            pages = [Page(browser, url, lambda: ui.wait(0)) for _ in PLAYERS]
            for who, page in zip(PLAYERS, pages, strict=True):
                page.tap(who.title()).sees("Tell the GM this number")
                ui.wait(0).press("Enter")
                page.sees("Table")
            ui.press("Esc")
            return pages

        yield gather


@pytest.mark.sweep
def test_four_phones_and_a_hot_seat_bid_and_only_the_hot_seat_gets_a_curtain(ui, gather):
    table = table_of("john")
    table.act({"do": "add", "id": "eve", "name": "Eve", **john_sheet("ann"), "obsession": "Canoe"})
    ann, bo, cy, dee = pages = gather(table)
    ui.press("Space").settle().press("Space")
    assert ui.is_covered and ui.sees("Eve")
    ann.tap("More").tap("Seal my bid").sees("You bid 1")
    ui.lift().press("2", "Enter")
    assert ui.lift().sees("Waiting for answers")
    for page in (cy, dee):
        page.tap("Seal my bid").sees("You bid 0")
    bo.tap("More", 3).tap("Seal my bid").sees("You have control")
    assert ui.settle().sees("Bo has control")

    assert not ui.press("S", "Space").is_covered
    bo.tap("More").sees("83%").tap("Roll").until(lambda: table.tumble)
    assert not any("+ 1 will" in page.everything_received for page in pages)
    (face,) = table.tumble.faces
    ui.settle()
    for who, page in zip(PLAYERS, pages, strict=True):
        received = page.sees(f"{face} + 1 will = {face + 1}").everything_received
        assert "Canoe" not in received and "Eve bids" not in received
        for owner in PLAYERS:
            assert {secret in received for secret in secrets_of(owner)} == {owner == who}


@pytest.mark.sweep
def test_four_phones_face_the_gms_npc_in_a_conflict(ui, gather):
    pages = gather(table_of("ladder"))
    ui.table.act({"do": "conflict", "sides": [list(PLAYERS), ["spy"]]})
    assert ui.wait(0).press("Space").sees("Pass to the GM")
    assert ui.lift().press("3", "V").lift().sees("Waiting for answers")
    for page in pages:
        page.tap("Persuasion d8").tap("Old maps").tap("More").tap("Commit")
    pages[0].until(lambda: ui.table.tumble)
    assert ui.settle().sees("Winners")
    for page in pages:
        page.sees("You win").sees("Persuasion d10")
        assert not any(secret in page.everything_received for secret in NPC_SECRETS)


@pytest.mark.sweep
def test_a_check_is_answered_on_a_phone_and_lands_on_the_table(ui, gather):
    pages = gather(table_of("willpower"))
    assert ui.press("3", "S", "Space").sees("Waiting for answers")  # Cy's second belief
    pages[2].tap("More", 2).tap("Roll").until(lambda: ui.table.tumble)
    (face,) = ui.table.tumble.faces
    why = f"{face} + 2 for the belief + 2 will = {face + 4}"
    assert ui.settle().sees(why)
    for page in pages:
        page.sees(why)
