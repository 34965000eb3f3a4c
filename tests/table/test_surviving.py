"""A game outlives its process, its disk and a second copy."""

import os
import signal
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

import pytest

from game import BadFile, Table
from game.table import save_files
from game.table.live import LiveTable
from tests.conformance.players import accepted, new_table, proposals
from tests.games import SYSTEM_KEYS
from tests.table.children import fork, give_up_root, in_child, needs_fork
from tests.table.saves import copied, names_in, voice

pytestmark = needs_fork
KILLS = 200
STEPS = 50


def seen(table):
    return table.view("gm"), table.log("gm")


def evening(system, seed):
    """Steps to play, and what the GM sees before any and after each."""
    table, rng = new_table(system, seed), Random(seed)
    steps, sights = [], [seen(table)]
    for action in proposals(table, system, seed):
        if accepted(table, action):
            steps.append(partial(Table.act, action=action))
            sights.append(seen(table))
            for step in (Table.undo, Table.redo) if rng.random() < 0.1 else ():
                step(table)
                steps.append(step)
                sights.append(seen(table))
        if len(steps) >= STEPS:
            break
    return steps, sights


def play_until_killed(system, seed, steps, path, pipe):
    os.write(pipe, b".")
    table = new_table(system, seed, path)
    os.write(pipe, b".")
    for step in steps:
        step(table)
        os.write(pipe, b".")  # the step has been shown
    signal.pause()


@pytest.mark.sweep
def test_killed_at_200_random_moments_a_save_has_every_step_that_was_shown(tmp_path):
    games = [(system, seed, *evening(system, seed)) for system in SYSTEM_KEYS for seed in (1, 3)]
    rng, stopped_at = Random(8), set()
    for number in range(KILLS):
        system, seed, steps, sights = games[number % len(games)]
        path = tmp_path / f"{number}.wills"
        child, pipe = fork(partial(play_until_killed, system, seed, steps, path))
        with pipe:
            heard = b"".join(pipe.read(1) for _ in range(rng.randint(1, len(steps))))
            time.sleep(rng.random() / 1000)
            os.kill(child, signal.SIGKILL)
            heard += pipe.read()
        assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGKILL, heard
        shown = len(heard) - 2
        stopped_at.add(shown)
        if shown >= 0 or path.exists():
            with Table.open(path) as table:
                # The step under way may have reached the disk without being shown.
                assert seen(table) in sights[max(shown, 0) : shown + 2], (number, shown)
    assert len(stopped_at) > 10


def disk_holds(size):
    """The kernel writes what fits and then fails, as it does when a disk fills."""
    import resource

    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


def test_on_a_full_disk_play_goes_on_and_the_save_catches_up_once_there_is_room(tmp_path):
    path = tmp_path / "night.wills"

    def play():
        table = Table.new("john", path=path)
        table.act(voice("ann"))
        disk_holds(path.stat().st_size + 30)
        table.act(voice("bo"))
        table.act(voice("cy"))
        assert list(table.view().characters) == ["ann", "bo", "cy"]
        assert "night.wills cannot be written" in table.warning
        meanwhile = LiveTable.copy_of(path)
        assert list(meanwhile.view().characters) == ["ann"]
        assert "cut short" in meanwhile.warning
        disk_holds(None)
        table.act(voice("dee"))
        assert table.warning is None

    in_child(play)
    assert names_in(path) == ["Ann", "Bo", "Cy", "Dee"]


def test_a_copy_that_does_not_fit_leaves_no_half_of_itself(tmp_path, home):
    path = copied("john", tmp_path / "night.wills")

    def copy():
        disk_holds(1000)
        with pytest.raises(BadFile, match="cannot be created"):
            save_files.duplicate(path, "copy")

    in_child(copy)
    assert [each for each in (home / "saves").iterdir() if each.suffix != ".lock"] == []


def test_in_a_read_only_folder_a_save_opens_warns_and_can_be_saved_elsewhere():
    with tempfile.TemporaryDirectory() as top:  # pytest's own folders are closed to other users
        locked, elsewhere = Path(top, "locked"), Path(top, "elsewhere")
        path = copied("john", locked / "night.wills")
        before = path.read_bytes()
        names_in(copied("john", elsewhere / "imports.wills"))  # Python may be out of reach later
        for place, mode in ((path, 0o444), (locked, 0o555), (elsewhere, 0o777), (top, 0o755)):
            Path(place).chmod(mode)

        def play():
            give_up_root()
            with pytest.raises(BadFile, match="cannot be created: Permission denied"):
                Table.new("john", path=locked / "new.wills")
            with pytest.raises(BadFile, match="cannot be renamed: Permission denied"):
                save_files.rename(path, "other")
            with LiveTable.open(path) as table:
                assert table.warning.endswith("cannot be written: Permission denied.")
                table.act(voice("eve"))
                assert table.saving_trouble
                table.save_as(elsewhere / "night.wills")
                assert table.saving_trouble is None
                table.act(voice("fay"))

        in_child(play)
        assert path.read_bytes() == before
        assert names_in(elsewhere / "night.wills") == ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay"]


def test_a_save_open_in_another_process_is_refused_until_that_one_dies(tmp_path):
    path = copied("john", tmp_path / "night.wills")
    (tmp_path / "link.wills").symlink_to(path)

    def hold(pipe):
        with Table.open(path):
            os.write(pipe, b".")
            signal.pause()

    child, pipe = fork(hold)
    try:
        assert pipe.read(1) == b"."
        for attempt in (
            Table.open,
            save_files.delete,
            save_files.erase,
            partial(save_files.rename, name="x"),
        ):
            for name in ("night.wills", "link.wills"):
                with pytest.raises(BadFile, match="open in another copy"):
                    attempt(tmp_path / name)
        assert len(LiveTable.copy_of(path).view().characters) == 4
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        pipe.close()
    assert names_in(path) == ["Ann", "Bo", "Cy", "Dee"]
