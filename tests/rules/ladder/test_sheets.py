import pytest

from game.rules.ladder.system import SYSTEM
from tests.rules.ladder.tables import attempt, clash, do, refusal, sheet, table_of


def resources(table, who):
    return [(each.name, each.fate) for each in sheet(table, who).resources]


def test_a_name_is_enough_for_a_sheet():
    table = table_of()
    do(table, "add", id="ann", name="Ann")
    ann = sheet(table, "ann", "public")
    assert (ann.will, ann.max_will, ann.violence, ann.persuasion) == (12, 12, 8, 8)


def test_an_npc_s_will_is_its_maximum_but_a_tired_player_keeps_the_usual_one():
    table = table_of()
    do(table, "add", id="ann", name="Ann", will=4)
    do(table, "add", id="rat", name="Rat", will=4, npc=True)
    assert [each.max_will for each in table.view("gm").cast.values()] == [12, 4]


def test_setting_will_raises_a_maximum_that_is_in_the_way():
    table = table_of("ann")
    do(table, "set_will", who="ann", will=20)
    do(table, "set_will", who="ann", will=1)
    do(table, "rest")
    assert sheet(table, "ann").will == 20


def test_a_second_talent_gets_a_remark():
    table = table_of()
    do(table, "add", id="ann", name="Ann", talents=["Chess", "Go"])
    assert "very rare" in table.log()[-1]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"abilities": ["Go"], "talents": ["Go"]}, "each ability once"),
        ({"passions": ["Tea", "Tea"]}, "each passion once"),
        ({"resources": [" "]}, "blank"),
        ({"abilities": ["x" * 501]}, "500"),
        ({"name": "x" * 61}, "60"),
        ({"will": -1}, "from 0"),
        ({"id": "gm"}, "reserved"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(fields, cause):
    assert cause in refusal(table_of(), "add", **{"id": "ann", "name": "Ann", **fields})


def test_resources_are_gained_stolen_lost_used_and_won_back():
    table = table_of("ann", "bo")
    do(table, "gain", who="ann", resource="Map")
    do(table, "transfer", who="bo", resource="Rope", to="ann")
    do(table, "lose", who="ann", resource="Map")
    do(table, "use_up", who="ann", resource="Rope")
    assert resources(table, "ann") == [("Rope", "used"), ("Map", "lost"), ("Rope", "held")]
    assert resources(table, "bo") == []
    assert "no such resource" in refusal(table, "transfer", who="ann", resource="Map", to="bo")
    do(table, "gain", who="ann", resource="Map")
    assert sheet(table, "ann").held == ("Map", "Rope")


def test_an_edit_changes_only_what_it_names_and_keeps_struck_resources():
    table = table_of("ann")
    do(table, "lose", who="ann", resource="Rope")
    do(table, "edit", who="ann", name="Anna", resources=["Kite"], max_will=5, rung=-1)
    ann = sheet(table, "ann")
    assert (ann.name, ann.will, ann.persuasion, ann.talents) == ("Anna", 5, 10, ("Chess",))
    assert resources(table, "ann") == [("Kite", "held"), ("Rope", "lost")]


def test_a_correction_trims_a_commitment_that_can_no_longer_be_paid():
    table = table_of("ann", "bo", resources_help=True)
    do(table, "obstacle", number=2, who=["ann", "bo"])
    do(table, "commit", who="ann", dice=5, abilities=["Rowing"], resources=["Rope"])
    do(table, "set_will", who="ann", will=3)
    do(table, "transfer", who="ann", resource="Rope", to="bo")
    do(table, "commit", who="bo")
    do(table, "faces", faces=[1, 1])
    assert (sheet(table, "ann").will, table.view().result.totals) == (0, (1,))


def test_dice_already_called_keep_their_size_through_a_correction():
    table = table_of("ann", "bo")
    clash(table, ann={"dice": 1}, bo={})
    do(table, "edit", who="ann", rung=-2)
    assert refusal(table, "remove", who="bo") == "Finish the throw first."
    do(table, "faces", faces=[8])
    assert (table.view().result.winners, sheet(table, "ann").rung) == (("ann",), -1)


def test_removing_the_last_to_answer_brings_on_the_dice():
    table = table_of("ann", "bo")
    do(table, "obstacle", number=1, who=["ann", "bo"])
    do(table, "commit", who="ann", dice=1)
    do(table, "remove", who="bo")
    assert table.view().throw == (6,)


def test_removing_a_whole_side_calls_the_conflict_off_at_no_cost():
    table = table_of("ann", "bo")
    do(table, "conflict", sides=[["ann"], ["bo"]])
    do(table, "commit", who="ann", dice=4, approach="violence")
    do(table, "remove", who="bo")
    ann = sheet(table, "ann")
    assert (table.view().challenge, ann.will, ann.rung) == (None, 12, 0)


def test_a_result_outlasts_its_characters():
    table = table_of("ann")
    attempt(table, 1, abilities=["Rowing"])
    do(table, "remove", who="ann")
    assert table.view().result.parts[0].label == "Ann"


def test_a_character_moves_to_another_table_rested_with_what_it_holds():
    table, other = table_of("ann", "spy"), table_of()
    do(table, "lose", who="ann", resource="Rope")
    do(table, "set_will", who="spy", will=1)
    for who, seen in table.view("gm").characters.items():
        other.act(SYSTEM.as_newcomer(who, seen))
    assert (resources(other, "ann"), sheet(other, "spy").will) == ([], 17)
