import pytest

from game.rules.willpower.grid import reachable, square_name
from tests.rules.willpower.playing import Game, refused


def pool(game, who):
    return game.sheet(who).will, game.sheet(who).max_will


def test_combat_adds_five_to_a_players_levelled_maximum_and_nothing_to_an_npc():
    game = Game("ann", combat=True)
    game.npc("guard")
    game.level_up(who="ann", will=2)
    assert (pool(game, "ann"), pool(game, "guard")) == ((12, 12), (3, 3))


def test_switching_combat_on_raises_the_maximum_and_switching_it_off_trims_will():
    game = Game("ann", "bo")
    game.set_rule(key="combat", value=True)
    assert pool(game, "ann") == (5, 10)
    game.end_session()
    game.set_will(who="bo", will=2)
    game.start_fight()
    game.set_rule(key="combat", value=False)
    assert (pool(game, "ann"), pool(game, "bo")) == ((5, 5), (2, 5))
    assert (game.gm.fight, game.gm.roll) == (None, None)


def test_wounds_fights_and_grids_need_combat():
    game = Game("ann")
    game.roll("ann", 1)
    assert game.gm.suggested_wound is None
    for action in (
        {"do": "wound", "who": "ann", "severity": "light"},
        {"do": "start_fight"},
        {"do": "set_grid", "width": 5, "height": 5},
    ):
        with refused("Combat"):
            game.table.act(action)


@pytest.mark.parametrize(("severity", "left"), [("light", 9), ("medium", 8), ("heavy", 7)])
def test_wounds_cost_one_two_or_three(severity, left):
    game = Game("ann", combat=True)
    game.wound(who="ann", severity=severity)
    assert game.sheet("ann").will == left


@pytest.mark.parametrize(
    ("face", "severity"), [(1, "heavy"), (2, "heavy"), (3, "medium"), (4, "light"), (5, None)]
)
def test_a_low_total_suggests_a_wound_that_costs_nothing_until_confirmed(face, severity):
    game = Game("ann", combat=True)
    game.roll("ann", face)
    assert getattr(game.gm.suggested_wound, "severity", None) == severity
    assert game.sheet("ann").will == 10


@pytest.mark.parametrize(
    ("face", "severity"), [(2, "light"), (3, "medium"), (4, "heavy"), (6, "heavy")]
)
def test_a_contests_loser_is_suggested_the_margin_up_to_three(face, severity):
    game = Game("ann", "bo", combat=True)
    game.duel("ann", "bo", face, 1)
    assert (game.gm.suggested_wound.who, game.gm.suggested_wound.severity) == ("bo", severity)


def test_the_gm_changes_or_waives_a_suggested_wound():
    game = Game("ann", combat=True)
    game.roll("ann", 1)
    game.wound(who="ann", severity="light")
    assert (game.sheet("ann").will, game.gm.suggested_wound) == (9, None)
    game.roll("ann", 1)
    game.waive(who="ann")
    assert (game.sheet("ann").will, game.gm.suggested_wound) == (9, None)


def test_a_wound_to_zero_takes_you_out_and_spending_to_zero_does_not():
    game = Game("ann", combat=True)
    game.set_will(who="ann", will=2)
    game.roll("ann", 6, spend=2)
    assert not game.sheet("ann").out
    game.wound(who="ann", severity="heavy")
    assert (game.sheet("ann").will, game.sheet("ann").out) == (0, True)
    game.set_will(who="ann", will=1)
    assert not game.sheet("ann").out


def test_wounding_the_second_guard_changes_only_that_one():
    game = Game(combat=True)
    game.npc("one")
    game.npc("two")
    game.wound(who="two", severity="medium")
    sheets = game.gm.characters.values()
    assert [(sheet.label, sheet.will) for sheet in sheets] == [("Guard", 3), ("Guard 2", 1)]


def test_turn_order_is_highest_first_and_only_those_tied_throw_again():
    game = Game("ann", "bo", "cy", "di", combat=True)
    game.fight((2, 6, 4, 1), ann=2)
    assert [die.who for die in game.public.dice] == ["ann", "cy"]
    game.dice(1, 3)
    game.dice(1, 6)
    assert game.public.fight.order == ("bo", "cy", "ann", "di")
    assert game.sheet("ann").will == 8
    with refused("already under way"):
        game.start_fight()


def test_separate_ties_are_settled_separately():
    game = Game("ann", "bo", "cy", "di", combat=True)
    game.fight((1, 5, 1, 5), (6, 1, 5, 2))
    assert game.public.fight.order == ("di", "bo", "ann", "cy")


def turn(game):
    return game.public.fight.round, game.public.fight.turn


def test_turns_go_round_skipping_the_fallen_with_latecomers_last():
    game = Game("ann", "bo", combat=True)
    game.npc("guard")
    game.fight((6, 1, 3))
    game.npc("late")
    game.wound(who="guard", severity="heavy")
    seen = []
    for _ in range(4):
        seen.append(turn(game))
        game.next_turn()
    assert seen == [(1, "ann"), (1, "bo"), (1, "late"), (2, "ann")]


@pytest.mark.parametrize("verb", ["remove", "hide", "set_out"])
def test_the_turn_passes_from_somebody_who_is_gone(verb):
    game = Game("ann", "bo", combat=True)
    game.start_fight(rolled=False)
    game.table.act({"do": verb, "who": "ann"})
    assert turn(game) == (1, "bo")
    game.table.act({"do": verb, "who": "bo"})
    game.next_turn()
    assert turn(game) == (1, None)
    game.npc("guard")
    assert turn(game) == (1, "guard")


def test_the_gm_can_change_the_order():
    game = Game("ann", "bo", "cy", combat=True)
    game.start_fight(rolled=False)
    game.set_order(order=["cy", "bo"])
    assert (game.public.fight.order, turn(game)) == (("cy", "bo"), (1, "cy"))


def test_after_a_fight_players_get_up_and_beaten_npcs_stay_out_of_the_next():
    game = Game("ann", combat=True)
    game.npc("guard")
    game.start_fight(rolled=False)
    game.set_out(who="ann")
    game.wound(who="guard", severity="heavy")
    game.end_fight()
    game.start_fight(rolled=False)
    assert game.public.fight.order == ("ann",)


def on_grid(width=13, height=13, **squares):
    game = Game(*squares, combat=True)
    game.set_grid(width=width, height=height)
    for who, square in squares.items():
        game.place(who=who, square=square)
    return game


@pytest.mark.parametrize("speed", [4, 5, 6])
def test_a_move_covers_a_square_of_ground_since_diagonals_cost_one(speed):
    game = on_grid(ann=(6, 6))
    game.edit(who="ann", speed=speed)
    assert len(reachable(game.public, "ann")) == (2 * speed + 1) ** 2 - 1
    game.move(who="ann", square=(6 - speed, 6 - speed), by="ann")
    with refused("out of reach"):
        game.move(who="ann", square=(7, 7), by="ann")


def test_walls_and_visible_figures_block_and_a_hidden_one_does_not():
    game = on_grid(7, 2, ann=(0, 0), bo=(2, 0))
    game.paint(squares=[(2, 1)])
    assert set(reachable(game.public, "ann")) == {(0, 1), (1, 0), (1, 1)}
    with refused("out of reach"):
        game.move(who="ann", square=(3, 0))
    game.hide(who="bo")
    assert reachable(game.gm, "ann") == reachable(game.public, "ann")
    game.move(who="ann", square=(2, 0), by="ann")
    assert game.public.characters["ann"].square == (2, 0)


def test_a_move_can_be_split_within_the_turn_and_comes_back_on_the_next():
    game = on_grid(ann=(0, 0), bo=(12, 12))
    game.start_fight(rolled=False)
    with refused("not that figure's turn"):
        game.move(who="bo", square=(11, 11), by="bo")
    game.move(who="ann", square=(3, 0), by="ann")
    assert max(reachable(game.public, "ann").values()) == 2
    game.next_turn()
    assert reachable(game.public, "ann") == {}
    game.next_turn()
    assert max(reachable(game.public, "ann").values()) == 5


def test_only_the_gm_places_a_figure_and_may_put_it_anywhere():
    game = on_grid(ann=(0, 0))
    game.paint(squares=[(12, 12)])
    with refused("Only the GM"):
        game.place(who="ann", square=(12, 12), by="ann")
    game.place(who="ann", square=(12, 12))
    with refused("off the grid"):
        game.place(who="ann", square=(13, 0))
    game.set_grid(width=5, height=5)
    assert (game.sheet("ann").square, game.gm.grid.walls) == (None, ())


def test_a_grid_is_a_hundred_by_a_hundred_at_most():
    game = on_grid(100, 100)
    with refused("from 1 to 100"):
        game.set_grid(width=101, height=100)
    assert [square_name(at) for at in ((0, 0), (25, 3), (39, 39))] == ["A1", "Z4", "AN40"]
