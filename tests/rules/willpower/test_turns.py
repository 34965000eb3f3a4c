"""However the fight is changed, each standing fighter acts once a round."""

from random import Random

import pytest

from game import Table
from game.rules.willpower.view import FightView
from tests.released.specimens import copy_of, recorded
from tests.rules.willpower.playing import Game, refused


def fight(*players):
    game = Game(*players, combat=True)
    game.start_fight(rolled=False)
    return game


def coming(game, turns):
    seen = []
    for _ in range(turns):
        seen.append(f"{game.gm.fight.turn}{game.gm.fight.round}")
        game.next_turn()
    return " ".join(seen)


@pytest.mark.parametrize(
    ("order", "turns"),
    [
        ("acdb", "c1 d1 b1 a2 c2"),
        ("bcda", "b1 c1 d1 b2 c2"),
        ("dabc", "d1 b1 c1 d2 a2"),
        ("abdc", "b1 d1 c1 a2 b2"),
        ("acd", "c1 d1 a2 c2 d2"),
    ],
)
def test_changing_the_order_on_the_second_turn_costs_and_gives_nobody_a_turn(order, turns):
    game = fight(*"abcd")
    game.next_turn()
    game.set_order(order=list(order))
    assert coming(game, 5) == turns


@pytest.mark.parametrize(
    "standing_up", [{"do": "set_out", "out": False}, {"do": "set_will", "will": 3}]
)
@pytest.mark.parametrize("rolled", [False, True])
def test_somebody_who_was_down_when_the_fight_began_goes_last_once_stood_up(standing_up, rolled):
    game = Game(*"dab", combat=True)
    game.set_out(who="d")
    game.fight((6, 1)) if rolled else game.start_fight(rolled=False)
    game.table.act({**standing_up, "who": "d"})
    assert coming(game, 4) == "a1 b1 d1 a2"


@pytest.mark.parametrize(("who", "turns"), [("a", "c1 b2 c2 a2"), ("b", "c1 b1 a2 c2")])
def test_somebody_stood_up_acts_in_that_round_only_if_they_have_not(who, turns):
    game = fight(*"abc")
    game.set_out(who=who)
    game.next_turn()
    game.set_out(who=who, out=False)
    assert coming(game, 4) == turns


def with_lurker():
    game = Game(combat=True)
    game.npc("x", hidden=True)
    game.npc("a")
    game.npc("b")
    game.set_grid(width=20, height=20, figures={"x": (0, 0), "a": (0, 9)})
    game.start_fight(rolled=False)
    return game


def test_a_secret_move_still_counts_once_the_figure_is_revealed():
    game = with_lurker()
    game.move(who="x", square=(3, 0))
    game.hide(who="x", hidden=False)
    assert game.sheet("x").steps_left == 2
    with refused("out of reach"):
        game.move(who="x", square=(6, 0))


def test_a_move_still_counts_when_the_turn_is_put_off():
    game = with_lurker()
    game.move(who="a", square=(4, 9))
    game.set_order(order=["b", "a"])
    game.next_turn()
    assert game.sheet("a").steps_left == 1


def test_a_hidden_figure_keeps_its_turn_when_the_one_after_it_falls():
    game = with_lurker()
    game.wound(who="a", severity="heavy")
    assert coming(game, 3) == "x1 b1 x2"


def test_hidden_figures_go_round_by_themselves_while_nobody_is_in_view():
    game = with_lurker()
    game.hide(who="b")
    game.set_out(who="a")
    assert coming(game, 5) == "x1 b1 None1 x1 b1"


def test_secret_dice_for_the_order_leave_somebody_stood_up_meanwhile_last():
    game = Game("a", "b", combat=True)
    game.npc("x", hidden=True)
    game.fight((6, 5))
    game.set_out(who="a")
    game.set_out(who="a", out=False)
    before = game.public
    game.dice(1)
    assert game.public == before and game.gm.fight.order == ("b", "a", "x")


def test_a_fight_in_a_released_save_plays_on_in_order(tmp_path):
    name, played = "games/willpower-2", 0
    for cut in recorded(name)["cuts"][::4]:
        with Table.open(copy_of(f"{name}.wills", tmp_path, cut["lines"])) as table:
            view = table.view()
            if not (view.fight and view.fight.turn) or table.view("gm").roll:
                continue
            order = [who for who in view.fight.order if not view.characters[who].out]
            first, played = order.index(view.fight.turn), played + 1
            for place in range(first + 1, first + 2 * len(order)):
                table.act({"do": "next_turn", "skip_hidden": True})
                rounds, at = divmod(place, len(order))
                now = table.view().fight
                assert (now.round, now.turn) == (view.fight.round + rounds, order[at])
    assert played > 3


def test_a_released_save_left_just_after_a_change_of_order_loses_nobody_a_turn(tmp_path):
    with Table.open(copy_of("games/willpower-1.wills", tmp_path, 47)) as table:
        assert table.view("gm").fight == FightView(("c0", "foe", "lurker", "c1"), 2, "c1")
        table.act({"do": "next_turn"})
        assert (table.view("gm").fight.round, table.view("gm").fight.turn) == (2, "c0")


KEEPER, GHOST = "keeper", "ghost"  # one stays in view, so that rounds are counted; one never is


def some_change(view, rng, number):
    order = list(view.fight.order)
    who = rng.choice([each for each in order if each not in (KEEPER, GHOST)] or [None])
    joining = {"do": "add", "id": f"n{number}", "name": "N", "npc": True}
    changes = [
        *[{"do": "next_turn"}] * 4,
        {"do": "set_order", "order": rng.sample(order, len(order))},
        {**joining, "hidden": rng.random() < 0.5},
        {"do": "set_out", "who": GHOST, "out": not view.characters[GHOST].out},
        {"do": "undo"},
    ]
    if who:
        changes += [{"do": "hide", "who": who, "hidden": not view.characters[who].hidden}] * 2
        changes += [{"do": "remove", "who": who}]
    # In the twin, the ghost's turn may be this hidden figure's, which falling would end.
    if who and not (view.fight.turn == GHOST and view.characters[who].hidden):
        changes += [{"do": "set_out", "who": who, "out": not view.characters[who].out}] * 2
    return rng.choice(changes)


def tallied(due, change, gm, public):
    """The round in which each fighter is next to act, after a change to these views."""
    verb, who = change["do"], change.get("who")
    leaves = change.get("out") or (verb == "hide" and change["hidden"])
    if verb == "next_turn":
        return {**due, gm.fight.turn: due[gm.fight.turn] + 1}
    if leaves and who in (gm.fight.turn, public.fight.turn):
        return {**due, who: due[who] + 1}
    if verb == "add" or (verb == "set_out" and not leaves):
        who = who or change["id"]
        return {**due, who: max(due.get(who, 0), public.fight.round)}
    return due


def assert_nobody_is_skipped_or_repeated(due, gm, public):
    for view in (gm, public):
        standing = [who for who in view.fight.order if not view.characters[who].out]
        assert view.fight.turn == min(standing, key=due.get)
    assert due[public.fight.turn] == public.fight.round


@pytest.mark.parametrize("seed", range(15))
def test_whatever_is_changed_in_mid_round_each_standing_fighter_acts_once_in_it(seed):
    """The table sees the same as in a twin game without the ghost."""
    rng, game, twin = Random(seed), Game(combat=True), Game(combat=True)
    game.npc(GHOST, hidden=True)
    for each in (game, twin):
        for who in ("a", KEEPER, "b", "c"):
            each.npc(who, name=who)
        each.start_fight(rolled=False)
    tallies, in_twin = [dict.fromkeys(game.gm.fight.order, 1)], []
    for number in range(120):
        gm, public = game.gm, game.public
        change = some_change(gm, rng, number)
        if change["do"] != "undo":
            game.table.act(change)
            tallies.append(tallied(tallies[-1], change, gm, public))
            in_twin.append(repeated_in(twin, change, gm.fight.turn))
        elif in_twin:
            game.table.undo()
            tallies.pop()
            for _ in range(in_twin.pop()):
                twin.table.undo()
        assert_nobody_is_skipped_or_repeated(tallies[-1], game.gm, game.public)
        assert game.public.fight == twin.public.fight
    assert game.public.fight.round > 1


def repeated_in(twin, change, turn):
    if (turn if change["do"] == "next_turn" else change.get("who")) == GHOST:
        return False
    if "order" in change:
        change = {**change, "order": [who for who in change["order"] if who != GHOST]}
    twin.table.act(change)
    return True
