"""Whole games that differ only in secrets play the same files in the same order."""

from random import Random

import pytest

from game.table.live import LiveTable
from game.ui.toolkit import background
from tests.conformance.players import accepted, new_table, player_for, proposals
from tests.games import SYSTEM_KEYS

MORE_SEEDS = (2, 3, 5, 6, 7, 8, 9)  # the games of seed 4 have no wholly secret step to undo


def twin_scripts(system, seed):
    """For each game, the actions taken at each moment."""
    player, rng, table = player_for(system), Random(seed), new_table(system, seed)
    plain, secretive = [], []
    for action in proposals(table, system, seed):
        twins = player.twin(action, table.view("gm"), rng)
        if twins is None:
            break
        if accepted(table, action):
            # Handing a commitment back is public, so both games must do it.
            plain.append([*twins[:-1], action] if twins[0]["do"] == "hand_back" else [action])
            secretive.append(twins)
    return plain, secretive


def heard_in(ui, table, script, *, undoes_secrets):
    """Nothing is drawn, which is what makes whole games quick."""
    shell, undone = ui.open_game(table).shell, 0
    shell.settings.reduced_motion = True

    def listen():
        for _ in range(100):
            shell.motion.advance(1)
            shell.game.fly_dice()
            shell.speaker.advance(1)
            background.wait()
            background.hand_over()
            if not table.tumble:
                return

    for moment, actions in enumerate(script):
        for action in actions:
            seen = table.view("public"), table.log("public", last=1)
            table.act(action)
            listen()
            if undoes_secrets and seen == (table.view("public"), table.log("public", last=1)):
                undone += 1
                for step in (table.undo, table.redo):
                    step()
                    listen()
        ui.heard.append(moment)
    return ui.heard, undone


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in MORE_SEEDS)]
)
def test_no_secret_and_no_undoing_of_one_can_be_heard(drive, system, seed):
    plain, secretive = twin_scripts(system, seed)
    one, other = (new_table(system, seed, kind=LiveTable) for _ in range(2))
    heard, _ = heard_in(drive(), one, plain, undoes_secrets=False)
    also_heard, undone = heard_in(drive(), other, secretive, undoes_secrets=True)
    assert plain != secretive
    assert undone
    assert len({name for name in heard if isinstance(name, str)}) > 10
    assert heard == also_heard
