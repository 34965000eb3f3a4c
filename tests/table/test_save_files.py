import shutil

import pytest

from game import BadFile, IllegalAction
from game.files.places import samples_folder, saves_folder
from game.table import save_files
from game.table.live import LiveTable
from tests.conformance.players import logs, views
from tests.table.saves import copied, sample


@pytest.fixture
def save(home):
    path = copied("john", home / "saves" / "Night 1.5.wills")
    (home / "saves" / "Night 1.5.pictures").mkdir()
    (home / "saves" / "Night 1.5.pictures" / "map.png").write_bytes(b"map")
    return path


def files(home):
    found = (home / "saves").rglob("*.*")
    return sorted(
        path.relative_to(home / "saves").as_posix()
        for path in found
        if path.is_file() and path.suffix != ".lock"
    )


def test_pictures_follow_a_save_through_renaming_deleting_and_restoring(save, home):
    renamed = save_files.rename(save, " Жанна v2.1.wills ")
    assert files(home) == ["Жанна v2.1.pictures/map.png", "Жанна v2.1.wills"]
    deleted = save_files.delete(renamed)
    assert files(home) == ["deleted/Жанна v2.1.pictures/map.png", "deleted/Жанна v2.1.wills"]
    assert save_files.restore(deleted) == renamed
    assert renamed.read_bytes() == sample("john").read_bytes()
    save_files.erase(renamed)
    assert [path.name for path in (home / "saves").rglob("*")] == ["deleted"]


def test_nothing_is_ever_written_over(save, home):
    first = save_files.delete(save)
    second = save_files.delete(copied("ladder", save))
    copied("willpower", save)
    kept = [save, save_files.restore(first), save_files.restore(second)]
    assert [LiveTable.copy_of(path).system.key for path in kept] == ["willpower", "john", "ladder"]
    with pytest.raises(BadFile, match=r"already a game called “Night 1\.5”"):
        save_files.rename(kept[1], "Night 1.5")


def test_a_save_stays_put_if_its_pictures_cannot_follow(save, home):
    (home / "saves" / "Taken.pictures").write_bytes(b"")
    with pytest.raises(BadFile, match="cannot be renamed"):
        save_files.rename(save, "Taken")
    assert files(home) == ["Night 1.5.pictures/map.png", "Night 1.5.wills", "Taken.pictures"]


@pytest.mark.parametrize(
    "name", ["", "  ", "../up", "a/b", "what?", "x" * 61, "Act 1: Dawn", "nul", "COM1", "Con.2"]
)
def test_a_name_that_some_computer_would_refuse_is_refused(save, name):
    with pytest.raises(IllegalAction, match="A name"):
        save_files.rename(save, name)
    assert save.exists()


def test_a_duplicate_is_the_same_story_in_a_game_of_its_own(save, home):
    copy = save_files.duplicate(save, "Copy")
    one, other = LiveTable.copy_of(save), LiveTable.copy_of(copy)
    assert (views(one), logs(one)) == (views(other), logs(other))
    assert one.game_id != other.game_id
    assert (home / "saves" / "Copy.pictures" / "map.png").read_bytes() == b"map"


def test_only_a_shipped_sample_is_played_as_a_copy(save, home):
    assert save_files.playable(save) == save
    assert (
        save_files.playable(sample("ladder"))
        == home / "saves" / "Sample of Fight or Persuade.wills"
    )


def test_a_clones_sample_is_played_as_a_copy_too(tmp_path):
    sample = shutil.copytree(samples_folder(), tmp_path / "clone" / "saves") / "john.wills"
    assert save_files.playable(sample).parent == saves_folder()
