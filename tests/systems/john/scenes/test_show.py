"""John's faces, the Voices' looks, and the moments that are staged."""

from random import Random
from typing import get_args

import pygame
import pytest

from game.app.launch import play_alone
from game.files.settings import Settings
from game.rules.john.odds import MOST_VOICES
from game.systems.john.guests import seat_guest
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.moods import Face, Pose
from game.systems.john.tempers import tempers
from game.table.live import LiveTable
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.motion import Motion
from tests.app.adventures.party import choose_voices, host
from tests.app.adventures.playing import make_one_move, referee_of
from tests.rules.john.games import bidding, bids, do, faces, playing, seat
from tests.ui.legibility import overprinted


@pytest.fixture
def parts(ui, monkeypatch):
    """The names and parts of the drawings in the frame as it is now."""

    def look():
        seen = []
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "drawing", lambda _, it, box: seen.extend((it.name, *it.parts)))
            ui.shell.redraw()
            ui.app.step(0)
        return seen

    return look


def picture(draw):
    canvas = Canvas(pygame.Surface((192, 108)), Settings(), Motion(Settings()))
    draw(canvas, Box(0, 0, 1080, 1080))
    return pygame.image.tobytes(canvas.surface, "RGB")


def test_every_seat_costume_pose_and_face_looks_different(ui):
    figures = [*map(Figure, range(MOST_VOICES)), *(Figure(0, key) for key in tempers())]
    looks = [(figure, pose) for figure in figures for pose in get_args(Pose)]
    voices = {picture(lambda c, box, f=f, pose=pose: f.draw(c, box, pose)) for f, pose in looks}
    johns = {picture(lambda c, box, f=f: John(box, f).draw_front(c)) for f in get_args(Face)}
    assert (len(voices), len(johns)) == (len(looks), len(get_args(Face)))


def test_john_reacts_to_what_the_table_knows(ui, parts):
    ui.open_game(playing(kind=LiveTable))
    assert "awake" in parts()
    for keys, face in ((["Space", "6"], "pleased"), (["L", "1"], "awake"), (["L", "6"], "asleep")):
        ui.press(*keys).settle()
        assert face in parts()
    do(ui.press("Space").table, "award_control", who="bo", amount=0)
    ui.press("Space", "1").settle()
    assert "failed" in parts()
    ui.press("K").settle()
    assert {"dead", "john/ghost"} <= set(parts())


@pytest.mark.parametrize(
    "cause", [{"do": "hurt"}, {"do": "call_bid"}, {"do": "complete", "who": "ann"}]
)
def test_john_is_torn_whatever_makes_his_mind_waver(ui, parts, cause):
    ui.open_game(playing(kind=LiveTable)).table.act(cause)
    ui.settle()
    assert "torn" in parts() and "hurt" not in parts()


def test_a_silent_completion_moves_nothing(ui):
    before = ui.open_game(playing(kind=LiveTable)).settle().pixels()
    do(ui.table, "complete", who="bo")
    assert ui.wait(0).wait(0.2).pixels() == before and not ui.shell.motion.is_moving


@pytest.mark.sweep
def test_john_looks_hurt_just_when_an_adventure_says_so(ui, parts):
    for seed in range(9):  # not every day hurts him
        play_alone(ui.shell, "john", seed)
        rng = Random(1)
        while make_one_move(ui.settle(), rng):
            said = any(beat.text == "John is hurt" for beat in referee_of(ui).page.beats)
            assert ("hurt" in parts()) == said
            if said:
                return
    pytest.fail("John was never hurt")


@pytest.mark.parametrize("is_shown", [False, True])
def test_envelopes_go_into_his_head_and_then_the_winner_takes_the_levers(ui, parts, is_shown):
    ui.open_game(bids(bidding(kind=LiveTable, show_winning_bid=is_shown), ann=2, bo=6))
    assert parts().count("john/envelope") == 2
    do(ui.table, "bid", who="cy", amount=0)
    ui.wait(0).wait(0.3)
    assert parts().count("john/envelope") == 3 and "arms-out" not in parts()
    assert ("6" in ui.texts) == is_shown and "2" not in ui.texts
    ui.wait(1)
    assert "arms-out" in parts() and "john/envelope" not in parts()
    assert not ui.shell.motion.is_moving


def test_a_tie_is_told_in_order_envelopes_tie_dice_winner(ui, parts):
    ui.open_game(bids(bidding(dice="auto", seed=1, kind=LiveTable), ann=2, bo=2))
    do(ui.table, "bid", who="cy", amount=0)
    assert not ui.wait(0).sees("bid in") and parts().count("john/envelope") == 3
    told = []
    for _ in range(16):
        now = {words for words in ("are in", "A tie", "has control") if ui.sees(words)}
        now |= {"john/envelope", "arms-out"} & set(parts())
        now |= {"dice"} if ui.shell.game.dice_are_flying else set()
        told += [now] * (now not in told)
        ui.wait(0.25)
    assert told == [
        {"are in", "john/envelope"},
        {"A tie"},
        {"A tie", "dice"},
        {"has control"},
        {"has control", "arms-out"},
    ]


def test_nothing_shows_who_won_while_the_envelopes_fly(drive):
    frames = []
    for amounts in ({"ann": 2, "bo": 1}, {"ann": 1, "bo": 2}):
        ui = drive().open_game(do(playing(kind=LiveTable), "hurt"))
        bids(ui.table, **amounts, cy=0)
        frames.append(ui.wait(0).wait(0.6).pixels())
    assert frames[0] == frames[1]


def test_with_no_gm_a_roll_off_lies_in_the_tray_before_the_story_goes_on(ui, parts):
    choose_voices(host(ui, bots=0)).press("1", "Enter", "1", "Enter", "1", "Enter")
    assert ui.wait(0.2).sees("The bids are in") and parts().count("john/envelope") == 3
    assert ui.wait(1.1).sees("A tie") and "john/envelope" not in parts()
    assert ui.wait(1).shell.game.throw_progress() == 1 and ui.sees("A tie")
    assert not ui.settle().sees("A tie") and "arms-out" in parts()


def test_with_no_gm_the_page_names_no_winner_while_the_envelopes_fly(ui):
    choose_voices(host(ui, bots=0)).press("1", "Enter", "2", "Enter", "1", "Enter").wait(0.3)
    told = ["wins the bid", "What does John do?", "your turn"]
    assert ui.sees("The bids are in") and not any(map(ui.sees, told))
    assert all(map(ui.settle().sees, told))


def test_with_no_gm_a_key_skips_the_envelopes_and_still_picks(ui):
    choose_voices(host(ui, bots=0)).press("1", "Enter", "2", "Enter", "1", "Enter").wait(0.3)
    assert not ui.press("2").sees("Pick 1 to 3") and ui.sees("What does John do?")


def test_with_no_gm_the_winner_leaps_in_front_of_the_page(ui, monkeypatch):
    choose_voices(host(ui, bots=0)).press("1", "Enter", "2", "Enter", "1", "Enter").wait(0.7)
    order = []
    monkeypatch.setattr(Canvas, "drawing", lambda _, it, box: order.extend(it.parts))
    monkeypatch.setattr(Canvas, "card", lambda *_, **__: order.append("paper"))
    ui.wait(0.1)
    assert "paper" in order and "paper" not in order[order.index("eyes-glad") :]


def test_an_undo_is_not_acted_out(ui, parts):
    ui.open_game(playing(kind=LiveTable)).press("H").settle().press("Z")
    assert "john/envelope" not in parts() and "arms-out" in parts()


def test_the_laptop_does_not_replay_what_the_tv_has_shown(ui, parts):
    ui.press("F4").open_game(bidding(kind=LiveTable)).settle().press("V").settle().press(
        "V"
    ).settle()
    assert ui.shell.top.is_console
    bids(ui.table, ann=2, bo=6, cy=0)
    ui.settle().press("V")
    assert not ui.shell.top.is_console and "john/envelope" not in parts()


def test_an_attempt_takes_the_last_results_place_before_its_die_lands(ui):
    ui.open_game(bids(bidding(dice="auto", seed=1, kind=LiveTable), ann=2, bo=2, cy=0)).settle()
    assert ui.sees("wins the roll-off")
    assert not ui.press("Space").wait(0.3).sees("wins the roll-off")
    ui.settle().press("Z", "D").type("Rides a llama").press("Enter")
    assert ui.sees("Rides a llama") and not ui.sees("wins the roll-off")
    assert ui.press("Space").wait(0.3).sees("Rides a llama") and ui.table.tumble


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_key_or_reduced_motion_puts_the_winner_straight_at_the_levers(ui, parts, reduced_motion):
    ui.shell.settings.reduced_motion = reduced_motion
    bids(ui.open_game(bidding(kind=LiveTable)).table, ann=2, bo=6, cy=0)
    ui.wait(0).press(*["S"] * (not reduced_motion))
    assert "arms-out" in parts() and not ui.shell.motion.is_moving


def test_his_skull_has_an_inside_until_his_hat_has_landed(ui, parts):
    faces(do(ui.open_game(playing(kind=LiveTable)).table, "lull"), 6).land()
    ui.wait(0).wait(0.2)
    assert {"skull", "john/hat"} <= set(parts())
    ui.settle()
    assert "john/open-head" not in parts()


def test_a_bot_that_wins_a_bid_speaks_in_a_bubble_once_the_envelopes_are_in(ui):
    table = bidding(kind=LiveTable)
    seat_guest(table, "miser")
    ui.open_game(table)
    do(table, "award_control", who=list(table.view().characters)[-1], amount=0)
    lines = set(tempers()["miser"].lines["takes"])
    assert not any(map(ui.wait(0).wait(0.3).sees, lines))
    assert lines & set(ui.settle().texts)
    assert not lines & set(ui.press("H").settle().texts)
    assert not lines & set(ui.press("Z").settle().texts)


def revealing(ui, voices):
    table = LiveTable.new("john", seed=1)
    for number in range(voices):
        seat(table, f"v{number}", obsession=f"Wish {number}")
    do(do(do(table, "wake"), "complete", who="v1"), "end")
    return ui.open_game(table).press("Space").settle()


def test_an_obsession_is_not_printed_before_its_card_turns(ui):
    assert not revealing(ui, 3).press("Space").wait(0.1).sees("Wish 0")
    assert ui.settle().texts.count("Wish 0") == 2


@pytest.mark.parametrize("voices", [6, 12])
def test_the_winner_is_large_at_any_table(ui, monkeypatch, voices):
    revealing(ui, voices).press(*["Space"] * (voices + 2))
    drawn = []
    monkeypatch.setattr(Canvas, "drawing", lambda _, it, box: drawn.append((it.parts, box.h)))
    ui.shell.redraw()
    assert ui.wait(0).sees("wins")
    assert max(height for parts, height in drawn if "crown" in parts) > 240


@pytest.mark.parametrize("title", ["A roped-off period room at the art institute", "Far " * 20])
def test_the_phones_code_the_title_and_the_narration_share_one_sign(ui, monkeypatch, title):
    ui.open_game(playing(kind=LiveTable)).press("F").settle().press("Esc")
    ui.table.write_note("title", title.strip())
    ui.table.write_note("narration", "A guard asks John to climb out of the bed.")
    panels = []
    monkeypatch.setattr(Canvas, "panel", lambda _, box, *fill, **__: panels.append((box, *fill)))
    ui.wait(0)
    code = next(box for box, *fill in panels if fill == [theme.WHITE])
    (sign,) = {box for box, *_ in panels if box.y < 260 and box.w > 1000}
    assert sign.y < code.y and code.bottom < sign.bottom
    assert ui.sees(title.strip()) and ui.sees("A guard asks") and not overprinted(ui)


def test_a_bot_wears_its_costume_in_any_seat_and_its_namesake_does_not(ui, parts):
    for namesakes in (0, 3):
        table = LiveTable.new("john", seed=namesakes)
        for number in range(namesakes):
            seat(table, f"v{number}", "Penny")
        seat_guest(table, "miser")
        ui.open_game(table)
        assert parts().count("miser") == 1


def test_what_has_no_room_on_the_table_is_counted_and_can_be_opened(ui):
    table = LiveTable.new("john", seed=1)
    for number in range(MOST_VOICES):
        seat(table, f"v{number}", obsession=f"Wish {number}")
        for part in ("obsession", "skills", "will"):
            do(table, "show", who=f"v{number}", part=part)
    ui.open_game(table).settle().assert_whole()
    assert ui.sees("Wish 0") and ui.sees("more…") and not overprinted(ui)
    assert not ui.sees("Wish 11")
    assert ui.click("What is shown").press(*["PgDn"] * 5).sees("Wish 11")
    assert ui.press("Esc").click("So far").sees("The log, newest first")
