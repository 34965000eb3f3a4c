"""Two games that differ only in secrets draw the same pixels and make the same sounds."""

import pytest

from game.systems.john.presenter.sounds import SWAP_SECONDS
from game.table.live import LiveTable
from tests.rules.john.games import bidding, bids, do, playing, seat

SECRETS = [
    {
        "obsession": "Pet a dog",
        "value": 1,
        "skills": ["Knots", "Soup"],
        "bid": "5",
        "cause": "hurt",
    },
    {
        "obsession": "Z " * 90,
        "value": 3,
        "skills": ["A", "B", "C"],
        "bid": "2",
        "cause": "complete",
    },
]


def record(drive, secret, has_tv, flourishes):
    ui, frames = drive(flourishes=flourishes), []
    if has_tv:
        ui.press("F4")
    table = LiveTable.new("john", seed=3)
    seat(table, "ann", "Ann", secret["obsession"], secret["value"], secret["skills"])
    seat(table, "bo")
    ui.open_game(table)

    def look():
        if has_tv:
            frames.append(hash(ui.tv_pixels()))
        elif ui.is_covered or ui.shell.stack.audience.viewer == "public":
            frames.append(hash(ui.pixels()))

    def press(*keys):
        for key in keys:
            ui.lift() if key == "lift" else ui.press(key)
            look()

    def watch():
        for _ in range(5):
            ui.wait(0.25)
            look()

    press("Space", "Space", "lift", secret["bid"], "Enter", "lift", "1", "Enter", "lift")
    watch()
    press("S", "Space")
    ui.wait(0.4)
    look()
    ui.settle()
    for _ in range(secret["value"]):
        do(table, "complete", who="bo")
    do(table, secret["cause"], **({"who": "ann"} if secret["cause"] == "complete" else {}))
    watch()
    ui.settle()
    press("G", *([] if has_tv else ["lift"]), "Left", "Enter")
    do(table, "award_control", who="bo", amount=secret["value"])
    if not has_tv:
        press("lift")
    watch()
    for action, fields in (("call_roll", {}), ("spend", {"who": "bo", "amount": 0}), ("kill", {})):
        do(table, action, **fields)
        watch()
    return frames, ui.heard


@pytest.mark.parametrize(("has_tv", "flourishes"), [(False, False), (False, True), (True, True)])
def test_the_table_the_curtain_and_the_tv_give_nothing_away(drive, has_tv, flourishes):
    twins = (record(drive, each, has_tv, flourishes) for each in SECRETS)
    (frames, sounds), (others, other_sounds) = twins
    assert len(set(frames)) >= 15
    assert [a == b for a, b in zip(frames, others, strict=True)] == [True] * len(frames)
    assert sounds == other_sounds and len(set(sounds)) >= 5


@pytest.mark.parametrize("seed", range(3))
def test_repainting_only_the_dice_gives_the_same_frame_as_repainting_everything(ui, seed):
    table = bids(bidding(dice="auto", seed=seed, kind=LiveTable), ann=0, bo=0)
    do(ui.press("F4").open_game(table).table, "bid", who="cy", amount=0)
    ui.wait(0).wait(SWAP_SECONDS)
    for _ in range(9):
        quick = ui.wait(0.1).pixels(), ui.tv_pixels()
        assert ui.shell.motion.flight.dice
        ui.shell.redraw()
        assert (ui.wait(0).pixels(), ui.tv_pixels()) == quick


def test_mid_tumble_no_verdict_counter_log_line_or_prompt_has_changed(ui):
    table = do(playing(dice="auto", kind=LiveTable), "show", who="ann", part="will")
    ui.open_game(table).press("2", "Space").wait(0.5)
    assert table.tumble and ui.sees("10") and not ui.sees("needed") and not ui.sees("bids")
    ui.press("H")
    assert not table.tumble and ui.sees("needed 6") and "John is hurt" not in table.log("gm")
