"""Games that differ only in a secret give the same pixels and sounds to everybody else."""

import pytest

from tests.rules.ladder.tables import SPY, clash
from tests.systems.ladder.scenes.seating import seated

OTHER_SPY = {
    "abilities": ["Knitting"],
    "talents": ["Yodelling"],
    "passions": ["Soup"],
    "resources": ["A hat", "A second hat"],
}
COMMITMENTS = (["Enter"], ["A", "C", "D", "7", "V"])


@pytest.mark.parametrize("rival", ["2", "3"], ids=["player", "npc"])
def test_a_sealed_commitment_changes_no_pixel_for_the_table_or_the_rival(drive, rival):
    games = []
    for keys in COMMITMENTS:
        ui = seated(drive()).press("C", "1", rival, "Enter").lift().press(*keys).wait(0)
        frames = [ui.pixels(), ui.lift().press("3").settle().pixels()]
        frames += [ui.press("Esc").lift().settle().pixels(), ui.press("M").settle().pixels()]
        games.append(([*frames, *ui.heard], ui.press("Esc", "G").lift().settle().pixels()))
    assert games[0][0] == games[1][0]
    assert games[0][1] != games[1][1]


def test_an_npc_s_sheet_changes_no_pixel_on_the_table(drive):
    games = []
    for secrets in ({}, {"spy": OTHER_SPY, "spy_will": 4}):
        ui = seated(drive(), **secrets)
        frames = [ui.settle().pixels(), ui.press("M", "3").settle().pixels()]
        assert ui.press("E").is_covered
        ui.press("Esc").lift().press("Esc", "1", "3")
        assert ui.is_covered
        commit_screen = ui.lift().press("A", "C", "2").pixels()
        frames.append(ui.press("Enter").lift().settle().pixels())
        assert ui.view().result.winners == ("spy",)
        games.append(([*frames, *ui.heard], commit_screen))
    assert games[0][0] == games[1][0]
    assert games[0][1] != games[1][1]


def test_the_tv_is_the_same_whatever_the_console_shows(drive):
    games = []
    for keys, secrets in zip(COMMITMENTS, ({}, {"spy": OTHER_SPY, "spy_will": 4}), strict=True):
        ui = seated(drive(), **secrets).press("F4").lift()
        frames, console = [ui.settle().tv_pixels()], ui.pixels()
        ui.press("C", "1", "2", "3", "2", "Enter", "A", "Enter").lift()  # the spy goes first
        for key in keys[:-1]:
            ui.press(key)
        frames.append(ui.settle().tv_pixels())
        frames.append(ui.press(keys[-1]).wait(0).lift().settle().tv_pixels())
        games.append((frames, console, ui.heard))
    assert games[0][0] == games[1][0]
    assert games[0][2] == games[1][2] != []
    assert len(set(games[0][0])) == 3
    assert games[0][1] != games[1][1]


def film(ui, steps=12):
    """Frames through every slide, blink and flight of a counter."""
    return [hash(ui.wait(0.14).pixels()) for _ in range(steps)]


@pytest.mark.sweep
def test_no_pose_ink_or_frame_in_between_follows_a_sealed_commitment(drive):
    games = []
    for keys in COMMITMENTS:
        ui = seated(drive(flourishes=True)).press("C", "1", "3", "Enter").lift()
        ui.press(*keys).wait(0).press("Esc").lift()
        games.append(film(ui, 24))
    assert games[0] == games[1]
    assert len(set(games[0])) > 1


@pytest.mark.parametrize(
    ("ann", "spy", "winners"),
    [({}, {"passions": 1}, ("spy",)), ({"dice": 12}, {}, ("ann",))],
    ids=["pleased", "hurt"],
)
@pytest.mark.sweep
def test_no_frame_of_a_result_follows_a_hidden_sheet(drive, ann, spy, winners):
    games = []
    for secrets in ({"spy": SPY}, {"spy": OTHER_SPY, "spy_will": 4}):
        ui = seated(drive(flourishes=True), **secrets).settle()
        claims = {kind: secrets["spy"][kind][:1] for kind in ("abilities", *spy)}
        clash(ui.table, ann=ann, spy=claims)
        games.append(film(ui, 24))
        assert ui.view().result.winners == winners
    assert games[0] == games[1]
    assert len(set(games[0])) > 8
