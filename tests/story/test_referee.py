from random import Random

import pytest

from game import BadFile, IllegalAction
from game.story.pages import Answer
from game.systems.solo import ADVENTURE, part_for, resume, shipped_adventures
from game.table.live import LiveTable
from tests.story.playthrough import begin, stand_in
from tests.story.samples import TOWER, ferry, loaded, next_question, pick, play_on


@pytest.fixture(params=["john", "ladder", "willpower"])
def adventure(request):
    return shipped_adventures(request.param)[0]


def standing(referee):
    return referee.page, referee.prompt, referee.table.view("gm")


def test_a_seed_gives_one_game(adventure):
    def logged(seed):
        referee, rng = begin(adventure, seed), Random(1)
        while next_question(referee).kind != "end":
            referee.answer(stand_in(referee.prompt, rng))
        return referee.table.log("gm")

    first, again, other = (logged(seed) for seed in (5, 5, 6))
    assert first == again
    assert first != other


def test_a_game_cut_off_after_any_line_of_its_save_plays_on_the_same(adventure, tmp_path):
    whole = begin(adventure, 4, path=tmp_path / "whole.wills")
    stops = []
    rng = Random(4)
    while whole.run() or whole.prompt.kind != "end":
        stops.append((whole.table.path.read_bytes().count(b"\n"), standing(whole)))
        whole.answer(stand_in(whole.prompt, rng))
        stops.append((whole.table.path.read_bytes().count(b"\n"), None))
    whole.table.close()
    lines = whole.table.path.read_bytes().splitlines(keepends=True)
    # From just after one answer, through every step of the referee's, to the next question.
    spans = list(zip(stops[1::2], stops[2::2], strict=False))
    for (answered, _), (asked, expected) in spans[:: len(spans) // 6]:
        for kept in range(answered, asked + 1):
            (tmp_path / "cut.wills").write_bytes(b"".join(lines[:kept]))
            referee = resume(LiveTable.copy_of(tmp_path / "cut.wills"))
            referee.run()
            assert standing(referee) == expected


def test_undo_goes_back_through_every_decision_and_the_same_answer_repeats(adventure):
    referee, rng, asked = begin(adventure, 8), Random(8), []
    while next_question(referee).kind != "end":
        asked.append((standing(referee), stand_in(referee.prompt, rng)))
        referee.answer(asked[-1][1])
    ending = standing(referee)
    for before, _ in reversed(asked):
        referee.undo()
        assert standing(referee) == before
    with pytest.raises(IllegalAction, match="nothing to undo"):
        referee.undo()
    for _, answer in asked:
        referee.answer(answer)
        next_question(referee)
    assert standing(referee) == ending


def test_editing_the_pack_does_not_change_a_saved_game(tmp_path):
    begin(loaded(tmp_path, ferry()), 1, path=tmp_path / "game.wills").table.close()
    (tmp_path / "pack.toml").write_text("nonsense", encoding="utf-8")
    with LiveTable.open(tmp_path / "game.wills") as table:
        referee = resume(table)
        play_on(referee, Random(1))
        assert referee.ending.title in ("Across", "The long way round")


def test_a_save_whose_adventure_is_damaged_says_so(tmp_path):
    referee = begin(loaded(tmp_path, ferry()), 1)
    referee.table.set_extra(ADVENTURE, {"title": "Half a pack"})
    with pytest.raises(BadFile, match="“adventure” is damaged"):
        resume(referee.table)


@pytest.mark.parametrize(
    ("memo", "stage"),
    [
        ({"stage": "dance"}, "dance"),
        ({"stage": "read", "after_reading": ["dance", "Continue"]}, "dance"),
        ({"stage": "choose", "after_reading": ["dance", "Continue"]}, "dance"),
        ({"stage": "read"}, ""),
    ],
)
def test_a_save_that_names_an_unknown_stage_is_damaged(adventure, memo, stage):
    table = begin(adventure, 1).table
    table.remember(memo)
    with pytest.raises(BadFile, match=f"damaged .there is no stage '{stage}'"):
        resume(table)


def test_a_save_that_holds_another_games_adventure_is_damaged(tmp_path):
    table = begin(loaded(tmp_path, ferry()), 1).table
    table.set_extra(ADVENTURE, loaded(tmp_path, TOWER))
    with pytest.raises(BadFile, match="it is for 'willpower', not 'ladder'"):
        resume(table)


@pytest.mark.parametrize("answer", [Answer(7), Answer(-1), Answer(0, 3), Answer(aside=True)])
def test_an_answer_that_is_not_on_offer_changes_nothing(tmp_path, answer):
    referee = begin(loaded(tmp_path, TOWER), 1)
    next_question(referee)
    before = standing(referee)
    with pytest.raises(IllegalAction):
        referee.answer(answer)
    assert standing(referee) == before


def test_nothing_is_told_while_dice_are_in_the_air(tmp_path):
    referee = begin(loaded(tmp_path, TOWER), 1)
    referee.table.paced = True
    pick(referee, "Creep", will=2)
    assert referee.table.tumble
    assert referee.prompt is None
    assert [beat.kind for beat in referee.page.beats] == ["deed"]
    referee.table.land()
    referee.run()
    assert "verdict" in [beat.kind for beat in referee.page.beats]


def test_the_referee_waits_for_real_dice(tmp_path):
    referee = begin(loaded(tmp_path, TOWER), 1)
    referee.table.set_dice_mode("typed")
    pick(referee, "Creep", will=1)
    assert referee.prompt is None
    referee.table.act({"do": "faces", "faces": [6]})
    referee.run()
    assert referee.page.beats[-1].text == "Six."


def test_redo_goes_forward_through_every_undone_decision(adventure):
    referee, rng, stops = begin(adventure, 8), Random(8), []
    while next_question(referee).kind != "end":
        stops.append(standing(referee))
        referee.answer(stand_in(referee.prompt, rng))
    stops.append(standing(referee))
    for _ in stops[1:]:
        referee.undo()
    for stop in stops[1:]:
        referee.redo()
        assert standing(referee) == stop
    with pytest.raises(IllegalAction, match="nothing to redo"):
        referee.redo()


def test_each_note_comes_once_and_has_words(adventure):
    referee, rng, shown = begin(adventure, 2), Random(2), []
    while referee.run() or referee.prompt.kind != "end":
        shown += referee.page.notes
        referee.answer(stand_in(referee.prompt, rng))
    assert len(shown) == len(set(shown)) >= 6
    assert set(shown) <= set(part_for(adventure.system).notes)
