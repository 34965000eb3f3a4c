import codecs
import json
import os

import pytest

from game import BadFile, Table
from game.rules.registry import system_named
from game.table import journal
from game.table.live import LiveTable
from tests.conformance.players import logs, views
from tests.games import SYSTEM_KEYS
from tests.table.saves import copied, names_in, sample, voice

AS_EDITORS_SAVE = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text,
    "Windows line ends": lambda text: text.replace(b"\n", b"\r\n"),
    "old Mac line ends": lambda text: text.replace(b"\n", b"\r"),
    "blank lines": lambda text: b"\n" + text.replace(b"\n", b"\n \t\n"),
    "indented": lambda text: text.replace(b"\n", b" \n  "),
    "no final newline": lambda text: text.rstrip(),
    "reformatted": lambda text: "\n".join(
        json.dumps(json.loads(line), sort_keys=True) for line in text.splitlines()
    ).encode(),
}


@pytest.fixture
def path(tmp_path):
    return copied("john", tmp_path / "night.wills")


def with_line(path, number, line):
    lines = path.read_bytes().splitlines()
    lines[number - 1] = line
    path.write_bytes(b"\n".join(lines) + b"\n")


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(BadFile) as refused:
        Table.open(path)
    assert path.read_bytes() == before
    return str(refused.value).removeprefix(str(path))


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("manner", AS_EDITORS_SAVE)
def test_a_save_that_an_editor_has_saved_reads_the_same_and_carries_on(system, manner, tmp_path):
    clean, path = LiveTable.copy_of(sample(system)), tmp_path / "night.wills"
    path.write_bytes(AS_EDITORS_SAVE[manner](sample(system).read_bytes()))
    assert journal.system_of(path) == system
    with Table.open(path) as table:
        assert (views(table), logs(table), table.warning) == (views(clean), logs(clean), None)
        table.act({"do": "rename", "who": next(iter(table.view().characters)), "name": "Жанна"})
    assert names_in(path)[0] == "Жанна"


def test_a_last_line_torn_at_any_byte_is_dropped_with_a_notice_and_play_goes_on(tmp_path):
    path = tmp_path / "night.wills"
    with Table.new("john", path=path) as table:
        table.act(voice("ann"))
        good = path.stat().st_size
        table.act(voice("bo", "Жанна 太郎"))
    whole = path.read_bytes()
    for torn in [whole[:end] for end in range(good + 1, len(whole) - 1)] + [
        whole[:good] + bytes(99)
    ]:
        path.write_bytes(torn)
        with Table.open(path) as table:
            assert table.warning.startswith("The save's last line (3) was cut short")
            assert path.read_bytes() == torn
            table.act(voice("cy"))
        assert names_in(path) == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"line":"act","events":[{"event":"bid_se', "truncated"),
        (b"\xff\xfe\x00", "malformed"),
        (b'{"line":"dance"}', "dance"),
        (b'{"line":"undo","steps":99}', "not that many steps"),
        (b'{"line":"redo"}', "cannot have happened"),
        (b'{"line":"act","events":[{"event":"will_set","who":"zed","will":1}]}', "'zed' is not at"),
        (b'{"line":"act","events":[{"event":"will_set","who":"ann","will":-1}]}', "negative"),
        (b'{"line":"act","events":[{"event":"dice_landed","faces":[7]}]}', "No dice"),
        # Applying this one works; only telling it fails.
        (b'{"line":"act","events":[{"event":"john_died","barred":"zed"}]}', "cannot have happened"),
    ],
)
def test_damage_is_named_with_its_line_and_the_file_is_left_alone(path, line, cause):
    with_line(path, 6, line)
    message = refusal(path)
    assert message.startswith(", line 6: the save is damaged")
    assert cause in message


def test_blank_lines_count_towards_the_number_of_a_damaged_one(path):
    with_line(path, 6, b"\n\nnonsense")
    assert refusal(path).startswith(", line 8:")


@pytest.mark.parametrize("line", [b'{"line":"undo","steps":"many"}', b'{"line":"undo","steps":1,}'])
def test_a_whole_last_line_that_is_wrong_is_damage_and_not_a_tear(path, line):
    path.write_bytes(path.read_bytes() + line + b"\n")
    assert "the save is damaged" in refusal(path)


def test_a_torn_line_is_still_torn_after_an_editor_has_ended_it(path):
    whole = path.read_bytes() + '{"line":"act","events":[],"memo":["Жанна",true,120]}'.encode()
    for cut in range(1, 55):
        path.write_bytes(whole[:-cut] + b"\r\n")
        assert "cut short" in LiveTable.copy_of(path).warning


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"format":1', b'"format":2,"future":[]', "format 2, and needs a newer Battle of Wills"),
        (b'"format":1', b'"format":0', "there is no format 0"),
        (b'"john"', b'"chess"', "no game called 'chess'"),
        (b'"sleep_on":4', b'"sleep_on":9', "sleep_on is a number from 1 to 6"),
    ],
)
def test_a_newer_or_damaged_header_is_line_1(path, old, new, cause):
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    message = refusal(path)
    assert message.startswith(", line 1:")
    assert cause in message
    assert journal.system_of(path) is None


def test_what_is_no_save_at_all_is_refused_by_name(path, tmp_path):
    path.write_bytes(path.read_text().encode("utf-16"))
    assert "not a UTF-8 save" in refusal(path)
    path.write_bytes(b"")
    assert "the file is empty" in refusal(path)
    for name in (tmp_path / "missing.wills", tmp_path, tmp_path / ("x" * 300), path / "inside"):
        with pytest.raises(BadFile, match="cannot be read"):
            Table.open(name)
    assert not (tmp_path / "missing.wills.lock").exists()


def test_a_new_game_never_overwrites_a_file(path):
    with pytest.raises(BadFile, match="already there"):
        Table.new("ladder", path=path)
    assert path.read_bytes() == sample("john").read_bytes()
    assert names_in(path) == ["Ann", "Bo", "Cy", "Dee"]


def test_a_second_table_in_one_process_waits_for_the_first_to_close(path):
    with Table.open(path), pytest.raises(BadFile, match="already open"):
        Table.open(path)
    assert len(names_in(path)) == 4


@pytest.mark.parametrize("manner", ["Windows line ends", "no final newline"])
def test_a_save_changed_under_a_running_game_is_not_written_over(path, manner):
    with Table.open(path) as table:
        path.write_bytes(edited := AS_EDITORS_SAVE[manner](path.read_bytes()))
        table.act(voice("eve"))
        assert table.warning.endswith("something else has changed the file.")
    assert path.read_bytes() == edited


def replaced_whole(path, content):
    (draft := path.with_name("draft")).write_bytes(content)
    draft.replace(path)


def replaced_keeping_its_date(path, content):
    facts = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns))


@pytest.mark.parametrize("sync", [replaced_whole, replaced_keeping_its_date])
@pytest.mark.parametrize("name", [b"Ann", b"Eve"])
def test_a_save_replaced_by_one_of_equal_length_warns_and_both_are_kept(path, sync, name):
    with Table.open(path) as table:
        table.act(voice("eve"))
        sync(path, theirs := path.read_bytes().replace(b'"%b"' % name, b'"Zed"', 1))
        table.act(voice("fay"))
        table.act(voice("gus"))
        assert table.warning.startswith("Your steps go to a copy, “night (this computer)”")
        assert table.warning.endswith("something else has changed the file.")
        ours = LiveTable.copy_of(path.with_stem("night (this computer)"))
        assert (views(ours), ours.warning) == (views(table), None)
    assert path.read_bytes() == theirs
    assert len(list(path.parent.glob("*.wills"))) == 2


def test_a_save_replaced_after_its_last_step_is_found_on_closing(path):
    with Table.open(path) as table:
        table.act(voice("eve"))
        replaced_whole(path, path.read_bytes().replace(b'"Eve"', b'"Zed"'))
    assert names_in(path)[-1] == "Zed"
    assert names_in(path.with_stem("night (this computer)"))[-1] == "Eve"


def test_a_save_replaced_by_its_twin_is_played_on(path):
    with Table.open(path) as table:
        table.act(voice("eve"))
        replaced_whole(path, path.read_bytes())
        table.act(voice("fay"))
        assert table.warning is None
    assert names_in(path)[-2:] == ["Eve", "Fay"]


def test_a_line_that_another_computer_wrote_in_place_of_a_torn_one_is_kept(path):
    whole = path.read_bytes()
    path.write_bytes(whole + bytes(99))
    with Table.open(path) as table:
        path.write_bytes(theirs := whole + b'{"line":"undo","steps":1}\n')
        table.act(voice("eve"))
        assert table.warning.endswith("something else has changed the file.")
    assert path.read_bytes() == theirs


@pytest.mark.parametrize(("order", "failing"), [("01245", 4), ("0123345", 5), ("013245", 3)])
def test_a_line_missing_doubled_or_moved_is_noticed_until_play_goes_on(tmp_path, order, failing):
    path = tmp_path / "night.wills"
    with Table.new("john", path=path) as table:
        table.act(voice("ann"))
        for will in range(4):
            table.act({"do": "set_will", "who": "ann", "will": will})
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[int(at)] for at in order))
    with Table.open(path) as table:
        assert f"the sum on line {failing} fails" in table.warning
        table.act(voice("bo"))
    assert LiveTable.copy_of(path).warning is None


def test_damage_that_comes_of_a_missing_line_points_back_to_it(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:1] + lines[2:]))
    assert refusal(path).endswith(" The first sum that fails is on line 2.")


@pytest.mark.parametrize("bug", [KeyError, ValueError, NameError])
def test_a_bug_of_ours_is_not_called_damage(path, monkeypatch, bug):
    def broken(*_):
        raise bug("Free an animal")

    appliers = system_named("john").apply.handlers
    for event in appliers:
        monkeypatch.setitem(appliers, event, broken)
    assert refusal(path) == (
        f", line 2: the save is sound, but this version cannot replay it ({bug.__name__}). "
        "It needs a newer Battle of Wills, or has met a bug."
    )


def test_a_save_deleted_under_a_running_game_warns_and_can_be_saved_again(path):
    with LiveTable.open(path) as table:
        path.unlink()
        table.act(voice("eve"))
        assert "cannot be written" in table.saving_trouble
        table.save_as(path.with_name("again.wills"))
    assert names_in(path.with_name("again.wills"))[-1] == "Eve"


def test_only_a_save_that_was_edited_takes_the_slow_way_of_opening(path, monkeypatch):
    tried = []
    monkeypatch.setattr(journal, "_try_out", tried.append)
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    with Table.open(path) as table:
        table.undo()
        table.act(voice("eve"))
    assert names_in(path)[-1] == "Eve"
    assert not tried
    path.write_bytes(path.read_bytes().replace(b'"Eve"', b'"Eva"'))
    assert names_in(path)[-1] == "Eva"
    assert len(tried) == 1
