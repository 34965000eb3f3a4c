"""A game joins the conformance suite with a line in PLAYERS, for a module that holds:

house_rules(rng)            a random set of house rules
next_action(view, rng)      a random action, given the GM's view; it need not be legal
is_finished(view, steps)    whether the game has run its course
OWNERS                      the characters whose secrets `twin` changes
twin(action, view, rng)     actions for a second game that differs only in secrets
"""

from random import Random

from game import IllegalAction, Table
from tests.conformance import john, ladder, willpower

PLAYERS = {"john": john, "ladder": ladder, "willpower": willpower}
MOST_STEPS = 3000


def player_for(system):
    return PLAYERS[system]


def new_table(system, seed, path=None, kind=Table):
    rules = player_for(system).house_rules(Random(seed))
    dice = "typed" if seed % 3 == 0 else "auto"
    return kind.new(system, seed=seed, dice=dice, house_rules=rules, path=path)


def proposals(table, system, seed):
    """Random actions until the game is finished. The caller tries each."""
    player, rng = player_for(system), Random(seed)
    for step in range(MOST_STEPS):
        view = table.view("gm")
        if player.is_finished(view, step):
            return
        if view.throw and rng.random() < 0.8:
            yield {"do": "faces", "faces": [rng.randint(1, size) for size in view.throw]}
        elif rng.random() < 0.02:
            yield {"do": rng.choice(["rethrow", "throw"])}
        else:
            yield player.next_action(view, rng)
    raise AssertionError(f"{system} game {seed} did not finish")


def accepted(table, action):
    try:
        table.act(action)
    except IllegalAction:
        return False
    return True


def play_out(table, system, seed):
    for action in proposals(table, system, seed):
        accepted(table, action)
    return table


def viewers(table):
    return ["public", "gm", *table.view("gm").characters]


def views(table):
    return {viewer: table.view(viewer) for viewer in viewers(table)}


def logs(table, last=None):
    return {viewer: table.log(viewer, last) for viewer in viewers(table)}
