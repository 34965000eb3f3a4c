import msgspec
import pytest

from tests.rules.ladder.tables import SPY, clash, do, refusal, sheet, table_of

SECRETS = [*(name for names in SPY.values() for name in names), "17"]
MEEK = {"approach": "persuasion"}
BOLD = {"approach": "violence", "dice": 9, "abilities": ["Chess"], "passions": ["My sister"]}


def seen(table, viewer):
    return msgspec.json.encode([table.view(viewer), table.log(viewer)]).decode()


def sealed(commitment, **conflict):
    table = table_of("ann", "bo", "cy")
    do(table, "conflict", sides=[["ann", "cy"], ["bo"]], **conflict)
    do(table, "commit", by="ann", who="ann", **commitment)
    return table


@pytest.mark.parametrize("viewer", ["public", "bo", "cy"])
@pytest.mark.parametrize(
    "then",
    [
        {"do": "commit", "who": "cy", **MEEK},
        {"do": "set_will", "who": "ann", "will": 2},
        {"do": "edit", "who": "ann", "talents": []},
        {"do": "hand_back", "who": "ann"},
        {"do": "call_off"},
        {"do": "remove", "who": "ann"},
        {"do": "remove", "who": "bo"},
    ],
)
def test_a_commitment_and_its_cost_stay_hidden_until_all_are_in(then, viewer):
    meek, bold = sealed(MEEK), sealed(BOLD)
    assert seen(meek, "gm") != seen(bold, "gm")
    assert seen(meek, viewer) == seen(bold, viewer)
    meek.act(then)
    bold.act(then)
    if viewer in ("public", *meek.view().characters):
        assert seen(meek, viewer) == seen(bold, viewer)


def test_the_last_answer_shows_everything_together():
    table = sealed(BOLD)
    assert sheet(table, "ann", "ann").commitment.cost == 10
    do(table, "commit", who="bo", **MEEK)
    do(table, "commit", who="cy", **MEEK)
    ann = sheet(table, "ann", "public")
    assert (ann.will, ann.commitment.talents) == (2, ("Chess",))
    assert "Ann uses Violence with the talent “Chess”, 9 dice" in table.log()[-1]


def test_an_open_conflict_shows_each_commitment_as_it_is_made():
    assert sheet(sealed(BOLD, open=True), "ann", "bo").commitment.dice == 9


def spy_at_work():
    table = table_of("ann", "spy", resources_help=True)
    everything = {**SPY, "abilities": SPY["abilities"] + SPY["talents"]}
    del everything["talents"]
    clash(table, [8], ann={}, spy=everything)
    return table


@pytest.mark.parametrize("viewer", ["public", "ann"])
def test_an_npc_s_sheet_stays_hidden_through_a_conflict_and_its_removal(viewer):
    table = spy_at_work()
    spy, part = sheet(table, "spy", viewer), table.view(viewer).result.parts[1]
    assert (spy.name, spy.violence, spy.will) == ("Spy", 10, None)
    assert (part.successes, part.refreshed) == (4, None)
    assert all(secret in seen(table, "gm") for secret in SECRETS)
    assert not any(secret in seen(table, viewer) for secret in SECRETS)
    do(table, "remove", who="spy")
    do(table, "add", id="spy", name="Someone else")
    assert not any(secret in seen(table, viewer) for secret in SECRETS)


@pytest.mark.parametrize(
    "change",
    [
        {"do": "set_will", "will": 40},
        {"do": "edit", "talents": ["Poker", "Darts"], "max_will": 2},
        {"do": "gain", "resource": "A wig"},
        {"do": "lose", "resource": "Cyanide"},
    ],
)
def test_changing_and_unchanging_a_hidden_sheet_leaves_no_trace(change):
    table = table_of("ann", "spy")
    before = seen(table, "ann")
    table.act({"who": "spy", **change})
    assert seen(table, "ann") == before
    table.undo()
    assert seen(table, "ann") == before


def test_showing_an_npc_opens_its_sheet_and_its_part_in_the_result():
    table = spy_at_work()
    assert "only act for itself" in refusal(table, "show", by="ann", who="spy")
    do(table, "show", who="spy")
    assert sheet(table, "spy", "public").will == 17
    assert table.view().result.parts[1].effort.abilities == ("Garrotte",)


def test_a_refusal_tells_nothing_of_a_hidden_sheet():
    table = table_of("ann", "spy")
    do(table, "obstacle", number=1, who=["spy"])
    refusals = [
        refusal(table, "commit", who="spy", dice=18),
        refusal(table, "commit", who="spy", abilities=["Garrotte", "Garrotte"]),
        refusal(table, "commit", who="spy", passions=["Cheese"]),
        refusal(table, "lose", who="spy", resource="Cheese"),
    ]
    assert not any(secret in text for secret in SECRETS for text in refusals)
