from random import Random

import msgspec
import pytest

from game import IllegalAction
from tests.rules.willpower.playing import Game, refused

SECRET = "I fear geese"


def seen(game, viewer="public"):
    return game.table.view(viewer), game.table.log(viewer)


def everything_shown(game, viewer):
    return msgspec.json.encode(seen(game, viewer)).decode()


@pytest.mark.parametrize("viewer", ["public", "ann"])
def test_an_npcs_beliefs_and_will_stay_secret_through_everything_until_shown(viewer):
    game = Game("ann", combat=True, dissonance=True)
    game.npc("guard", beliefs=[{"text": SECRET}], will=777)
    game.check(who="guard", belief=SECRET, challenged=True)
    assert "geese" not in everything_shown(game, viewer)
    game.spend(who="guard", amount=1)
    game.dice(3)
    game.offer(who="guard", belief=SECRET, text="All geese are small")
    game.refuse(who="guard", belief=SECRET)
    game.level_up(who="guard", will=1, belief="More geese")
    game.set_will(who="guard", will=775)
    game.wound(who="guard", severity="light")
    assert not any(word in everything_shown(game, viewer) for word in ("geese", "77"))
    game.show(who="guard")
    sheet = game.table.view(viewer).characters["guard"]
    assert (sheet.will, sheet.beliefs[0].text) == (774, SECRET)


def test_a_wound_does_not_tell_how_much_will_was_left():
    games = [Game(combat=True), Game(combat=True)]
    for game, will in zip(games, (1, 3), strict=True):
        game.npc("guard", will=will)
        game.wound(who="guard", severity="heavy")
    assert seen(games[0]) == seen(games[1])


def test_a_hidden_npc_takes_no_seat_or_label_from_those_in_view():
    game, plain = Game("ann"), Game("ann")
    game.npc("lurker", hidden=True)
    for each in (game, plain):
        each.npc("guard")
    assert seen(game) == seen(plain)
    sheets = game.gm.characters.values()
    assert len({sheet.label for sheet in sheets}) == len({sheet.seat for sheet in sheets}) == 3
    game.hide(who="lurker", hidden=False)
    plain.npc("lurker")
    assert game.public == plain.public


def test_a_hidden_npcs_check_and_its_undoing_leave_no_trace():
    game = Game("ann", combat=True)
    game.npc("lurker", hidden=True)
    game.roll("ann", 3)
    before = seen(game), seen(game, "ann")
    for action in (
        {"do": "check", "who": "lurker", "about": "Creep closer"},
        {"do": "spend", "who": "lurker", "amount": 1},
        {"do": "faces", "faces": [1]},
        {"do": "rethrow"},
        {"do": "faces", "faces": [2]},
        {"do": "wound", "who": "lurker", "severity": "heavy"},
        {"do": "remove", "who": "lurker"},
    ):
        game.table.act(action)
        assert (seen(game), seen(game, "ann")) == before
    assert game.gm.result.total == 3 and game.gm.result.sides[0].who == "lurker"
    for _ in range(7):
        game.table.undo()
    assert (seen(game), seen(game, "ann")) == before


def test_a_hidden_npc_must_come_into_view_for_a_contest():
    game = Game("ann")
    game.npc("lurker", hidden=True)
    with refused("in the open"):
        game.contest(sides=[{"who": "ann"}, {"who": "lurker"}])


def test_a_hidden_player_keeps_a_public_sheet_but_no_public_square_or_turn():
    game = Game("ann", "bo", combat=True)
    game.set_grid(width=9, height=9)
    game.hide(who="ann")
    game.place(who="ann", square=(4, 4))
    game.start_fight(rolled=False)
    game.move(who="ann", square=(5, 5), by="ann")
    sheet = game.public.characters["ann"]
    assert (sheet.will, sheet.square, game.public.fight.order) == (10, None, ("bo",))
    assert "F6" not in everything_shown(game, "bo")
    own = game.table.view("ann")
    assert (own.characters["ann"].square, own.fight.turn) == ((5, 5), "ann")


def refusal(game, action, by):
    with pytest.raises(IllegalAction) as caught:
        game.table.act(action, by=by)
    return str(caught.value)


@pytest.mark.parametrize("seed", range(40))
def test_a_fight_looks_the_same_with_and_without_hidden_fighters(seed):
    rng = Random(seed)
    game, plain = Game("ann", combat=True), Game("ann", combat=True)
    for who in ("x", "guard", "y", "other"):
        game.npc(who, hidden=len(who) == 1)
        if len(who) > 1:
            plain.npc(who)

    def both(action):
        game.table.act(action)
        plain.table.act(action)
        assert seen(game, "ann") == seen(plain, "ann")

    both({"do": "start_fight"})
    game.spend(who="x", amount=1)
    for who in plain.gm.waiting:
        both({"do": "spend", "who": who, "amount": 0})
    while game.gm.throw:
        faces = [rng.randint(1, 3) for _ in game.gm.throw]
        game.dice(*faces)
        if plain.gm.throw:
            plain.dice(*faces)
        assert seen(game, "ann") == seen(plain, "ann")
        answer = {"do": "spend", "who": "ann", "amount": 0}
        assert refusal(game, answer, "ann") == refusal(plain, answer, "ann")
    order, turns = game.gm.fight.order, []
    for _ in range(10):
        turns.append(game.gm.fight.turn)
        if game.sheet(turns[-1]).hidden:
            game.next_turn()
            assert seen(game, "ann") == seen(plain, "ann")
        else:
            both({"do": "next_turn"})
    assert tuple(turns) == order * 2


def test_a_tie_with_a_hidden_figure_is_thrown_again_for_the_gm_alone():
    game = Game("ann", combat=True)
    game.npc("lurker", hidden=True)
    game.fight((4,), (4,))
    assert (game.gm.throw, game.public.throw, game.public.fight.turn) == ((6, 6), (), "ann")
    game.dice(1, 2)
    assert (game.gm.fight.order, game.gm.fight.turn) == (("lurker", "ann"), "lurker")


def test_a_hidden_figure_can_land_between_two_who_tied():
    game = Game("ann", "bo", combat=True)
    game.npc("lurker", hidden=True)
    game.fight((4, 4), (2, 5), (4,), (3,))
    assert (game.gm.fight.order, game.gm.throw) == (("bo", "lurker", "ann"), ())


def test_a_figure_that_steps_out_on_its_secret_turn_takes_it_in_the_open():
    game = Game("ann", "bo", combat=True)
    game.npc("lurker", hidden=True)
    game.fight((6, 5), (1,))
    game.next_turn()
    game.next_turn()
    game.hide(who="lurker", hidden=False)
    assert (game.public.fight.round, game.public.fight.turn) == (1, "lurker")
    game.next_turn()
    assert (game.public.fight.round, game.public.fight.turn) == (2, "ann")
