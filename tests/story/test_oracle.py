from collections import Counter

import pytest

from game import BadFile
from game.story.oracle import (
    DECKS,
    FREE_PLAY,
    YES_FACES,
    Oracle,
    begin_free_play,
    chance_of_yes,
    oracle_content,
    verdict_for,
)
from game.table.live import LiveTable
from tests.games import SYSTEM_KEYS


def free_table(system="ladder", **options):
    table = LiveTable.new(system, seed=3, **options)
    begin_free_play(table)
    return table


@pytest.mark.parametrize("odds", YES_FACES)
def test_the_faces_give_the_odds_shown_with_one_of_each_rider(odds):
    verdicts = Counter(verdict_for(face, odds) for face in range(1, 13))
    assert verdicts["yes"] + 2 == chance_of_yes(odds) * 12
    assert [verdicts[each] for each in ("no_and", "no_but", "yes_but", "yes_and")] == [1] * 4


def test_the_die_is_fair():
    oracle = Oracle(free_table())
    faces = Counter(oracle.ask("", "Even").face for _ in range(2400))
    assert sorted(faces) == list(range(1, 13))
    assert all(150 < count < 250 for count in faces.values())


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("deck", DECKS[1:])
def test_a_deck_is_dealt_through_before_anything_repeats(system, deck):
    oracle, cards = Oracle(free_table(system)), oracle_content().games[system][deck]
    for _ in range(2):
        assert len({oracle.prompt(deck) for _ in cards}) == len(cards) >= 12


def test_reopening_neither_repeats_nor_changes_what_comes_next(tmp_path):
    def consult(oracle):
        return [(oracle.ask("Well?", "Even"), oracle.prompt("next")) for _ in range(5)]

    unbroken = Oracle(free_table())
    with free_table(path=tmp_path / "a.wills") as table:
        assert consult(Oracle(table)) == consult(unbroken)
    with LiveTable.open(tmp_path / "a.wills") as table:
        assert consult(Oracle(table)) == consult(unbroken)


def test_asking_does_not_move_the_games_dice():
    def thrown(questions):
        table = free_table()
        for _ in range(questions):
            Oracle(table).ask("", "Likely")
        table.act({"do": "add", "id": "a", "name": "A"})
        table.act({"do": "obstacle", "number": 3, "who": ["a"]})
        table.act({"do": "commit", "who": "a", "dice": 9})
        return table.view().result.faces

    assert thrown(0) == thrown(3)


def test_a_damaged_count_is_named():
    table = free_table()
    table.set_extra(FREE_PLAY, {"drawn": {"next": "many"}})
    with pytest.raises(BadFile, match="“free_play” is damaged"):
        Oracle(table)
