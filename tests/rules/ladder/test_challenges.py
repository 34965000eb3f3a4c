import pytest

from tests.rules.ladder.tables import attempt, clash, dice_of, do, refusal, sheet, table_of

PERSUADE = {"approach": "persuasion"}
SISTER = {"passions": ["My sister"]}


def test_the_worked_obstacle():
    table = table_of("ann")
    attempt(table, 3, abilities=["Rowing"], dice=2, **SISTER)
    assert (sheet(table, "ann").will, table.view().throw) == (9, (6, 6, 6))
    do(table, "faces", faces=[4, 2, 6])
    assert (table.view().result.winners, sheet(table, "ann").will) == (("ann",), 12)
    assert table.log(last=2) == [
        "Overcome: 1 ability + 2 of 3 dice = 3, needed 3",
        "Passion restores 3 will to Ann",
    ]


def test_the_worked_conflict():
    table = table_of("ann", "bo")
    clash(table, [8, 3, 5], ann={"dice": 2}, bo={"dice": 1, "abilities": ["Lying"], **PERSUADE})
    result = table.view().result
    assert (result.winners, result.totals) == (("bo",), (1, 2))
    assert (dice_of(table, "ann"), dice_of(table, "bo")) == ((10, 6), (6, 10))


def test_the_worked_return_to_the_centre():
    table = table_of("ann", "bo")
    for _ in range(3):
        clash(table, ann={}, bo=PERSUADE)
    assert (dice_of(table, "ann"), dice_of(table, "bo")) == ((12, 4), (4, 12))
    for who in ("ann", "bo"):
        do(table, "recentre", by=who, who=who)
        do(table, "recentre", by=who, who=who)
        assert (dice_of(table, who), sheet(table, who).will) == ((8, 8), 10)
        assert "already at the centre" in refusal(table, "recentre", who=who)


def test_a_failure_keeps_the_will_spent_and_an_obstacle_leaves_the_ladder_alone():
    table = table_of("ann")
    attempt(table, 2, [3, 4], dice=1, approach="violence", **SISTER)
    assert table.view().result.winners == ()
    assert (sheet(table, "ann").will, dice_of(table, "ann")) == (11, (8, 8))


def test_there_is_no_refresh_without_a_passion():
    table = table_of("ann")
    attempt(table, 1, abilities=["Rowing"])
    assert (table.view().result.winners, sheet(table, "ann").will) == (("ann",), 11)


@pytest.mark.parametrize(
    ("rules", "start", "end"),
    [({}, 5, 7), ({}, 12, 12), ({"refresh": 1}, 5, 5), ({"refresh": 30}, 2, 12)],
)
def test_two_passions_give_two_dice_and_one_capped_refresh(rules, start, end):
    table = table_of("ann", **rules)
    do(table, "set_will", who="ann", will=start)
    attempt(table, 1, [1, 1, 4], dice=1, passions=["My sister", "The harbour"])
    assert sheet(table, "ann").will == end


def test_a_refresh_of_30_refills_any_maximum():
    table = table_of("ann", refresh=30)
    do(table, "edit", who="ann", max_will=100)
    attempt(table, 1, [6], **SISTER)
    assert sheet(table, "ann").will == 100


def test_one_passion_die():
    table = table_of("ann", one_passion_die=True)
    attempt(table, 1, passions=["My sister", "The harbour"])
    assert table.view().throw == (6,)


def test_with_no_will_a_character_still_gets_passion_dice():
    table = table_of("ann")
    do(table, "set_will", who="ann", will=0)
    do(table, "obstacle", number=1, who=["ann"])
    assert "that much will" in refusal(table, "commit", who="ann", abilities=["Rowing"])
    do(table, "commit", who="ann", **SISTER)
    do(table, "faces", faces=[5])
    assert sheet(table, "ann").will == 3


def test_helpers_add_up_but_pay_and_refresh_alone():
    table = table_of("ann", "bo")
    do(table, "obstacle", number=3, who=["bo", "ann"])
    do(table, "commit", by="ann", who="ann", dice=2)
    assert table.view().throw == ()
    do(table, "commit", by="bo", who="bo", dice=4, **SISTER)
    do(table, "faces", faces=[1, 1, 1, 1, 6, 4, 4])
    assert [part.successes for part in table.view().result.parts] == [1, 2]
    assert table.view().result.winners == ("bo", "ann")
    assert (sheet(table, "ann").will, sheet(table, "bo").will) == (10, 11)


def test_dice_come_as_listed_in_each_approach_s_size_and_bought_before_free():
    table = table_of("ann", "bo", "cy")
    clash(table, ann={}, bo={})
    do(table, "conflict", sides=[["bo", "cy"], ["ann"]])
    do(table, "commit", who="ann", approach="violence", **SISTER)
    do(table, "commit", who="cy", approach="violence", dice=1)
    do(table, "commit", who="bo", dice=1, **PERSUADE, **SISTER)
    assert table.view().throw == (6, 6, 8, 10)
    assert [die.free for die in table.view().dice] == [False, True, False, True]
    assert "A d6 shows 1 to 6" in refusal(table, "faces", faces=[7, 1, 1, 1])
    do(table, "faces", faces=[4, 3, 4, 10])
    assert table.view().result.winners == ("bo", "cy")


def test_more_talents_break_a_tie_but_do_not_beat_more_successes():
    table = table_of("ann", "bo")
    clash(table, ann={"abilities": ["Rowing"]}, bo={"abilities": ["Chess"]})
    assert (table.view().result.winners, table.view().result.on_talents) == (("bo",), True)
    clash(table, ann={"abilities": ["Rowing", "Lying"]}, bo={"abilities": ["Chess"]})
    assert (table.view().result.winners, table.view().result.on_talents) == (("ann",), False)


def test_a_stalemate_costs_will_moves_both_and_refreshes_nobody():
    table = table_of("ann", "bo")
    both = {"abilities": ["Chess"], **SISTER}
    clash(table, [4, 8], ann=both, bo=both)
    assert table.view().result.winners == ()
    assert [(each.will, each.violence) for each in table.view().cast.values()] == [(11, 10)] * 2


def test_a_talent_can_be_worth_two_for_one_will():
    table = table_of("ann", talent_successes=2)
    attempt(table, 3, abilities=["Chess", "Rowing"])
    assert (table.view().result.totals, sheet(table, "ann").will) == ((3,), 10)


def test_resources_help_only_by_house_rule_and_are_used_up():
    table = table_of("ann")
    do(table, "obstacle", number=1, who=["ann"])
    assert "Resources help" in refusal(table, "commit", who="ann", resources=["Rope"])
    do(table, "set_rule", key="resources_help", value=True)
    do(table, "commit", who="ann", resources=["Rope"])
    ann = sheet(table, "ann")
    assert (table.view().result.winners, ann.will, ann.resources[0].fate) == (("ann",), 12, "used")
    do(table, "obstacle", number=1, who=["ann"])
    assert "not on the sheet" in refusal(table, "commit", who="ann", resources=["Rope"])


def test_recentring_costs_the_house_price_and_waits_for_the_challenge_to_end():
    table = table_of("ann", "bo", recentre_cost=3)
    do(table, "edit", who="ann", rung=2, will=5)
    do(table, "obstacle", number=1, who=["bo"])
    assert refusal(table, "recentre", who="ann") == "Finish the obstacle first."
    assert refusal(table, "rest") == "Finish the obstacle first."
    do(table, "call_off")
    do(table, "recentre", who="ann")
    assert (sheet(table, "ann").will, dice_of(table, "ann")) == (2, (10, 6))
    assert "costs 3 will" in refusal(table, "recentre", who="ann")


def test_a_rest_refills_everybody_and_moves_nobody():
    table = table_of("ann", "spy", starting_will=7)
    clash(table, [1, 1], ann={"dice": 1}, spy={"dice": 1})
    assert table.view().since_rest == 1
    do(table, "rest")
    assert [(s.will, s.rung) for s in table.view("gm").cast.values()] == [(7, 1), (17, 1)]
    assert (table.view().since_rest, table.view().result.totals) == (0, (0, 0))


@pytest.mark.parametrize(
    ("verb", "fields", "cause"),
    [
        ("obstacle", {"number": 0, "who": ["ann"]}, "from 1"),
        ("obstacle", {"number": 1, "who": []}, "Somebody"),
        ("obstacle", {"number": 1, "who": ["ann", "ann"]}, "only once"),
        ("obstacle", {"number": 1, "who": ["zed"]}, "nobody called"),
        ("obstacle", {"number": 1, "who": ["ann"], "about": "x" * 501}, "500"),
        ("conflict", {"sides": [["ann"], []]}, "each side"),
        ("conflict", {"sides": [["ann"], ["ann"]]}, "only once"),
        ("conflict", {"sides": [["ann"]]}, "malformed"),
        ("commit", {"who": "ann"}, "no obstacle or conflict"),
    ],
)
def test_a_bad_challenge_is_refused_with_its_cause(verb, fields, cause):
    assert cause in refusal(table_of("ann", "bo"), verb, **fields)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"approach": None}, "Choose an approach"),
        ({"approach": "charm"}, "malformed"),
        ({"dice": -1}, "negative"),
        ({"dice": 40, **SISTER}, "at most 40 dice"),
        ({"abilities": ["Flying"]}, "not on the sheet"),
        ({"abilities": ["Rowing", "Rowing"]}, "only once"),
        ({"passions": ["Rowing"]}, "not on the sheet"),
        ({"who": "cy"}, "not in this conflict"),
        ({"who": "bo"}, "already committed"),
        ({"by": "cy"}, "only act for itself"),
    ],
)
def test_a_bad_commitment_is_refused_with_its_cause(fields, cause):
    table = table_of("ann", "bo", "cy")
    do(table, "set_will", who="ann", will=99)
    do(table, "conflict", sides=[["ann"], ["bo"]])
    do(table, "commit", who="bo", **PERSUADE)
    assert cause in refusal(table, "commit", **{"who": "ann", **PERSUADE, **fields})


def test_undo_takes_a_conflict_back_to_before_anyone_answered_and_an_obstacle_by_one():
    table = table_of("ann", "bo", dice="auto")
    clash(table, ann={"dice": 3}, bo={"dice": 2})
    settled = table.view("gm")
    table.undo()
    assert (table.view().waiting, sheet(table, "ann").will) == (("ann", "bo"), 12)
    table.redo()
    assert table.view("gm") == settled
    do(table, "obstacle", number=2, who=["ann", "bo"])
    do(table, "commit", who="ann", dice=1)
    do(table, "commit", who="bo", dice=1)
    table.undo()
    assert table.view().waiting == ("bo",)
