import subprocess
import sys
from collections import Counter

import pytest

from game import IllegalAction, Table
from game.rules.vocabulary import Die
from game.table.chance import faces_for
from game.table.live import NOTES, TITLE, LiveTable
from tests.rules.john.games import bidding, bids, do, faces, playing, seat, seated


def face(table):
    return table.view().result.faces[0]


def test_importing_the_package_loads_no_pygame():
    code = "import sys, game; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "options",
    [
        {"system": "chess"},
        {"system": "john", "dice": "loaded"},
        {"system": "john", "house_rules": {"sleep": 4}},
        {"system": "john", "house_rules": {"sleep_on": 7}},
        {"system": "john", "house_rules": {"sleep_on": True}},
        {"system": "john", "house_rules": {"last_turn": 1}},
    ],
)
def test_bad_options_raise_value_error_and_leave_no_file(options, tmp_path):
    with pytest.raises(ValueError, match=r"\w"):
        Table.new(**options, path=tmp_path / "night.wills")
    assert not list(tmp_path.iterdir())


def test_an_unknown_viewer_raises_value_error():
    for read in (seated().view, seated().log):
        with pytest.raises(ValueError, match="viewer"):
            read("dee")


def test_there_must_be_something_to_undo_or_redo():
    table = Table.new("john")
    for step in (table.undo, table.redo):
        with pytest.raises(IllegalAction, match="nothing"):
            step()


def test_a_new_action_clears_redo():
    table = bidding()
    table.undo()
    seat(table, "dee")
    with pytest.raises(IllegalAction):
        table.redo()


def test_a_d6_refuses_a_seven_and_the_wrong_number_of_faces():
    table = do(playing(), "attempt")
    for typed, cause in (([7], "1 to 6"), ([0], "1 to 6"), ([1, 2], "one face for each")):
        with pytest.raises(IllegalAction, match=cause):
            faces(table, *typed)


@pytest.mark.parametrize("seed", range(8))
def test_undo_cannot_fish_for_a_better_face_even_after_reopening(seed, tmp_path):
    path = tmp_path / "night.wills"
    with playing(dice="auto", seed=seed, path=path) as table:
        first = face(do(table, "attempt"))
        table.undo()
    with Table.open(path) as table:
        do(table, "complete", who="bo")
        assert face(do(table, "attempt", skilled=True, spend=1)) == first


def test_throwing_afresh_is_announced_and_undone_like_any_step():
    table = do(playing(dice="auto"), "attempt", spend=1)
    seen = [face(table)] + [face(do(table, "rethrow")) for _ in range(8)]
    assert len(set(seen)) > 1
    assert table.log().count("The GM has the dice thrown afresh") == 8
    assert table.view("ann").characters["ann"].will == 9
    table.undo()
    assert face(table) == seen[-2]


def test_seeded_faces_are_even():
    counts = Counter(faces_for(1, throw, (Die(12),))[0] for throw in range(12_000))
    assert sorted(counts) == list(range(1, 13))
    assert all(900 < count < 1100 for count in counts.values())


def test_seeded_faces_never_change_between_releases():
    assert faces_for(7, 0, (Die(6), Die(6), Die(12), Die(4))) == (3, 2, 12, 1)


def test_taking_back_a_roll_leaves_a_lasting_line():
    table = playing(dice="auto")
    before = table.log()
    do(table, "attempt").undo()
    assert table.log() == [*before, "The GM takes back a roll"]
    table.undo()
    assert "The GM takes back a roll" in table.log()
    assert "Ann takes control" not in table.log()


def test_undoing_a_settled_bid_goes_back_to_before_anyone_answered():
    table = bids(bidding(), ann=3, bo=1, cy=2)
    settled = table.view("gm")
    table.undo()
    assert table.view("gm") == bidding().view("gm")
    assert table.log(last=1) == ["The GM takes back everybody's answers"]
    table.redo()
    assert table.view("gm") == settled


def test_typed_faces_are_a_step_of_their_own():
    table = faces(bids(bidding(), ann=3, bo=3, cy=2), 1, 2)
    table.undo()
    assert table.view().throw == (6, 6)
    table.undo()
    assert table.view().waiting == ("ann", "bo", "cy")


def test_a_removed_voice_comes_back_after_reopening(tmp_path):
    path = tmp_path / "night.wills"
    do(playing(path=path), "remove", who="bo").close()
    with Table.open(path) as table:
        table.undo()
        assert table.view("gm") == playing().view("gm")


def test_text_loses_control_characters_and_nothing_else():
    table = seated()
    seat(table, "dee", " <b>Жа\x00н\x1bна\ud800</b>\n太郎 ")
    assert table.view().characters["dee"].name == " <b>Жанна</b>太郎 "


def test_the_log_gives_as_many_lines_as_asked():
    table = playing()
    assert table.log(last=2) == ["John wakes", "Ann takes control"]
    assert table.log(last=0) == []


def test_notes_keep_their_audience_and_stay_outside_undo(tmp_path):
    path = tmp_path / "night.wills"
    with playing(path=path, kind=LiveTable) as table:
        table.write_note(TITLE, "The zoo")
        table.write_note(NOTES, "The otter did it", "gm")
        table.undo()
    table = LiveTable.copy_of(path)
    assert table.latest_note(TITLE) == "The zoo"
    assert (table.notes(NOTES, "gm"), table.notes(NOTES, "ann")) == (["The otter did it"], [])


def test_prose_that_tells_of_a_step_leaves_the_story_with_it(tmp_path):
    def told(table):
        return [moment.note.text for moment in table.story("public") if moment.note]

    path = tmp_path / "night.wills"
    with seated(path=path, kind=LiveTable) as table:
        table.write_note(TITLE, "The zoo", with_next_step=True)
        do(table, "wake").undo()
    table = LiveTable.copy_of(path)
    assert told(table) == []
    table.redo()
    assert told(table) == ["The zoo"]


def test_a_memo_is_saved_and_undone_with_its_action(tmp_path):
    path = tmp_path / "night.wills"
    with seated(path=path, kind=LiveTable) as table:
        table.remember({"scene": 1})
        table.act_with_memo({"do": "wake"}, {"scene": 2})
    table = LiveTable.copy_of(path)
    assert table.memo == {"scene": 2}
    table.undo()
    assert table.memo == {"scene": 1}
