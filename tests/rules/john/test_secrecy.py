import msgspec
import pytest

from tests.rules.john.games import bidding, bids, do, faces, playing

SECRETS = ("will", "obsession", "skills", "value", "completions", "score", "bid")


def seen(table, viewer="public"):
    return table.view(viewer), table.log(viewer)


@pytest.mark.parametrize("viewer", ["public", "bo"])
def test_every_secret_is_none_until_the_reveal(viewer):
    table = bids(bidding(), ann=4)
    assert {getattr(table.view(viewer).characters["ann"], part) for part in SECRETS} == {None}
    told = msgspec.json.encode(seen(table, viewer)).decode()
    assert "Yodelling" not in told and "Pet a dog" not in told
    ann = do(do(table, "end"), "reveal").view(viewer).characters["ann"]
    assert (ann.obsession, ann.will, ann.score) == ("Pet a dog", 10, 0)


@pytest.mark.parametrize("part", ["obsession", "skills", "will"])
def test_each_part_is_shown_and_hidden_by_itself(part):
    table = do(playing(), "show", by="ann", who="ann", part=part)
    ann = table.view().characters["ann"]
    assert [each for each in SECRETS if getattr(ann, each) is not None] == [part]
    assert not any("Yodelling" in line for line in table.log())
    do(table, "show", by="ann", who="ann", part=part, shown=False)
    assert table.view() == playing().view()


def test_a_hurt_a_completion_and_a_call_are_announced_alike():
    hurt = seen(do(playing(), "hurt"))
    assert hurt == seen(do(playing(), "call_bid")) == seen(do(playing(), "complete", who="ann"))
    assert hurt[1][-1] == "John's mind wavers"


def test_a_silent_completion_and_its_undoing_change_nothing_public():
    table = do(playing(), "complete", who="bo")
    assert seen(table) == seen(playing())
    table.undo()
    assert seen(table) == seen(playing())


@pytest.mark.parametrize("shown", [False, True])
def test_the_winning_bid_is_secret_unless_the_house_says_otherwise(shown):
    high, low = (bids(bidding(show_winning_bid=shown), ann=n, bo=1, cy=0) for n in (9, 2))
    assert (seen(high) != seen(low)) is shown
    assert high.view().winning_bid == (9 if shown else None)


@pytest.mark.parametrize("quiet", [False, True])
def test_quiet_rolls_show_only_the_die_and_the_verdict(quiet):
    skilled = do(playing(quiet_rolls=quiet), "attempt", skilled=True)
    spent = do(playing(quiet_rolls=quiet), "attempt", spend=3)
    assert (seen(skilled, "bo") == seen(spent, "bo")) is quiet
    assert (seen(faces(skilled, 4)) == seen(faces(spent, 4))) is quiet
    assert spent.view("ann").result.spend == 3
