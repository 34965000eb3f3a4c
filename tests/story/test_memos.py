import gc
import json
import tracemalloc

import msgspec
import pytest

from game import BadFile
from game.systems.solo import resume
from game.table.live import LiveTable
from tests.story.large import ARENA, fight_on, rooms, search_on
from tests.story.playthrough import begin
from tests.story.samples import loaded, next_question, pick


def standing(referee):
    return referee.page, referee.at.visited, set(referee.at.facts), referee.at.approaches


def memory_to_open(path):
    gc.collect()  # it empties Python's lists of spare objects, which would blur the count
    tracemalloc.start()
    try:
        referee = resume(LiveTable.copy_of(path))
        gc.collect()
        return tracemalloc.get_traced_memory()[0], referee
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("text", "go_on"), [(ARENA, fight_on), (rooms(60), search_on)], ids="ab")
def test_a_long_journey_grows_evenly_on_disk_and_in_memory(tmp_path, text, go_on):
    referee, costs = begin(loaded(tmp_path, text), 1, path=tmp_path / "game.wills"), []
    for _ in range(4):
        go_on(referee, 12)
        memory, reopened = memory_to_open(referee.table.path)
        assert standing(reopened) == standing(referee)
        costs.append((referee.table.path.stat().st_size, memory))
    (_, _), (size, memory), (later_size, later_memory), (last_size, last_memory) = costs
    assert last_size - later_size < 1.05 * (later_size - size)
    assert last_memory - later_memory < 1.15 * (later_memory - memory)


@pytest.mark.parametrize("whole_until", [0, 4])
def test_undo_and_redo_go_all_the_way_even_through_released_memos(tmp_path, whole_until):
    referee = begin(loaded(tmp_path, ARENA), 3, path=tmp_path / "game.wills")
    next_question(referee)
    stops = [standing(referee)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(referee._memos, "memo_for", msgspec.to_builtins)
        for _ in range(whole_until):
            fight_on(referee, 1)
            stops.append(standing(referee))
    for _ in range(12):
        fight_on(referee, 1)
        stops.append(standing(referee))
    assert {"proud" in facts for _, _, facts, _ in stops[5:]} == {True, False}
    assert len(referee.page.journey) == whole_until + 12
    referee = resume(LiveTable.copy_of(referee.table.path))
    for stop in stops[-2::-1]:
        referee.undo()
        assert standing(referee) == stop
    for stop in stops[1:]:
        referee.redo()
        assert standing(referee) == stop


def test_a_step_by_somebody_else_repeats_nothing(tmp_path):
    referee = begin(loaded(tmp_path, ARENA), 1)
    pick(referee, "Fight")
    before = standing(referee)
    referee.table.act({"do": "rest"})
    assert standing(resume(referee.table)) == before


@pytest.mark.parametrize(
    "memo", ['{"gained": {"luck": [1]}}', '{"gained": {"visited": [1]}}', '{"gained": 3}', "[1]"]
)
def test_a_memo_that_makes_no_sense_is_damage(tmp_path, memo):
    table = begin(loaded(tmp_path, ARENA), 1).table
    table.remember(json.loads(memo))
    with pytest.raises(BadFile, match="the adventure in this save is damaged"):
        resume(table)
