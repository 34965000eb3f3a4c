from game.systems.john.deck.reading import card_in_hand
from game.table.live import LiveTable
from tests.rules.john.games import do

THREE = ["Hum", "Ride a bus", "Become mayor"]


def test_a_guess_from_a_phone_sends_nothing_to_any_other(room):
    ann, bo, stranger = room.seat("ann"), room.seat("bo"), room.arrive()
    do(room.table, "wake")
    before = [len(each.catch_up().heard) for each in (bo, stranger)]
    for text in ("Canoes", "", "Kayaks"):
        ann.catch_up().answer(ann.offer("Guesses"), about=["bo"], text=text)
    assert "Kayaks" in ann.catch_up().heard[-1] and not ann.refusals
    assert [len(each.catch_up().heard) for each in (bo, stranger)] == before
    do(do(room.table, "end"), "reveal")
    assert "Kayaks" in bo.catch_up().heard[-1]


def test_a_claim_says_which_of_three_obsessions(open_room):
    table = LiveTable.new("john", house_rules={"three_obsessions": True})
    do(table, "add", id="ann", name="Ann", obsessions=THREE, skills=["Darts", "Soup"])
    room = open_room(do(table, "wake"))
    ann = room.seat("ann")
    assert all(text in ann.catch_up().heard[-1] for text in THREE)
    ann.answer(ann.offer("hand"), which=["3"], note="")
    (claim,) = room.phones.claims
    room.phones.settle(claim, agreed=True)
    assert (claim.made.what, table.view("ann").characters["ann"].score) == ("Become mayor", 3)


def test_the_gms_phone_deals_a_card_that_no_player_hears_of_until_it_is_put_up(room):
    gm, ann = room.pair().tap("Wake John"), room.seat("ann")
    before = len(ann.catch_up().heard)
    gm.tap("Story idea").tap("Another")
    card = card_in_hand(room.table)
    assert card.ideas[0].text in gm.catch_up().heard[-1] and len(ann.catch_up().heard) == before
    gm.tap("Put it on the table").tap("Put away")
    heard = "".join(ann.catch_up().heard)
    assert card.title in heard and card.ideas[0].text not in heard
    assert card.ideas[0].text not in gm.catch_up().heard[-1]


def test_the_gms_phone_rules_on_a_guess_in_the_finale(room):
    table = do(do(room.table, "guess", who="bo", about="ann", text="Canoes"), "end")
    do(table, "reveal").reveal_next(2)
    room.pair().tap("Right")
    assert table.view().characters["bo"].guesses[0].right
