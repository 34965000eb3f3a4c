"""The spotlight, the track of outcomes, and the moments that are acted out."""

from collections import defaultdict
from copy import deepcopy
from itertools import combinations

import pytest

from game.rules.willpower.words import OUTCOME_NAMES, belief_line
from game.systems.willpower.content import willpower_content
from game.systems.willpower.scenes import grid_floor
from game.systems.willpower.scenes.flames import flame_places
from game.table.live import NARRATION, PLACE, LiveTable
from game.ui.toolkit import Box, Canvas, portraits
from tests.rules.willpower.playing import BELIEFS
from tests.ui.legibility import overprinted, small_print


@pytest.fixture
def ui(ui):
    table = LiveTable.new("willpower", seed=1, dice="typed", house_rules={"combat": True})
    for name in ("Ann", "Bo"):
        table.act({"do": "add", "id": name.lower(), "name": name, "beliefs": BELIEFS})
    table.act({"do": "add", "id": "guard", "name": "Guard", "npc": True})
    table.act({"do": "move_on"})
    return ui.open_game(table).settle()


@pytest.fixture
def look(ui, monkeypatch):
    """Draws a frame. Gives the face of each bust by name, and where each drawing lies."""
    seen, bust, drawing = defaultdict(list), Canvas.bust, Canvas.drawing

    def note_bust(canvas, character, box, expression, **options):
        seen[character.name] = expression
        bust(canvas, character, box, expression, **options)

    def note_drawing(canvas, art, box):
        seen[art.name.removeprefix("willpower/")].append(box)
        drawing(canvas, art, box)

    def look(after=0):
        ui.wait(0).wait(after)
        seen.clear()
        ui.app.frames.draw()
        return deepcopy(dict(seen))

    monkeypatch.setattr(Canvas, "bust", note_bust)
    monkeypatch.setattr(Canvas, "drawing", note_drawing)
    return look


def do(ui, verb, **fields):
    ui.table.act({"do": verb, **fields})
    ui.shell.game.land_everything()


def check(ui, face, spend=0):
    do(ui, "check", who="ann", spend=spend)
    do(ui, "faces", faces=[face])


def test_every_outcome_has_its_full_name(ui):
    assert set(OUTCOME_NAMES.values()) <= set(ui.texts)


@pytest.mark.parametrize(
    ("face", "pose"), [(1, "hurt"), (4, "hurt"), (5, "fierce"), (6, "pleased")]
)
def test_the_face_in_the_spotlight_follows_the_result(ui, look, face, pose):
    assert look()["Ann"] == "calm"
    check(ui, face)
    ui.press("2")
    assert look(2)["Ann"] == pose and "Bo" not in look()


def test_rivals_give_nothing_away_until_the_dice_land(ui, look):
    ui.press("C", "2", "Space").wait(0).press("1", "6")
    seen = look(0.2)
    assert ui.table.tumble and (seen["Ann"], seen["Bo"]) == ("fierce", "fierce")
    ui.settle()
    assert (look()["Ann"], look()["Bo"]) == ("hurt", "pleased")


def test_no_bust_is_drawn_afresh_during_a_roll(ui, monkeypatch):
    made, make = [], portraits.Bust.made
    monkeypatch.setattr(portraits.Bust, "made", lambda bust: made.append(bust) or make(bust))
    assert ui.press("Space").wait(0).press("6").settle().sees("Simple success") and not made


def test_a_result_outlasts_its_character(ui, look):
    check(ui, 6)
    do(ui, "remove", who="ann")
    assert "Ann" not in look(2) and not overprinted(ui)


def test_the_marker_runs_along_the_outcomes_to_the_result(ui, look):
    assert "marker" not in look()
    check(ui, 6)
    across = [look(after)["marker"][0].centre[0] for after in (0, 0.2, 1)]
    assert across[0] < across[1] < across[2] == pytest.approx(look()["chevron"][4].centre[0])


def test_spent_flames_go_out_in_smoke(ui, look):
    before = look()
    check(ui, 3, spend=2)
    assert len(look(0.6)["smoke"]) == 2
    after = look(1)
    assert "smoke" not in after and len(after["flame-out"]) == 2
    assert len(after["flame"]) == len(before["flame"]) - 2


@pytest.mark.parametrize("who", ["ann", "guard"])
def test_a_wound_is_acted_out_once_even_on_a_face_down_sheet(ui, look, who):
    do(ui, "wound", who=who, severity="heavy")
    assert "wound" in look(0.2) and "wound" not in look(1)
    do(ui, "set_will", who="bo", will=1)
    assert "wound" not in look(0.2)
    ui.press("Z")
    assert "wound" not in look(0.2)


def test_a_level_brings_sparks_and_leaves_a_seal(ui, look):
    do(ui, "end_session")
    ui.wait(0).press("Space")
    assert "seal" not in look(2)
    do(ui, "level_up", who="bo")
    assert "sparks" in look(0.2)
    assert "sparks" not in look(1) and len(look()["seal"]) == 1


def test_a_key_skips_a_moment_and_reduced_motion_has_none(ui, look):
    do(ui, "wound", who="ann", severity="light")
    assert "wound" in look(0.2)
    ui.press("2")
    assert "wound" not in look()
    ui.shell.settings.reduced_motion = True
    do(ui, "wound", who="ann", severity="light")
    assert not {"wound", "smoke"} & set(look()) and not ui.shell.motion.is_moving


def test_the_floor_is_drawn_again_only_when_it_changes(ui, monkeypatch):
    drawn, draw = [], grid_floor._draw_ground
    monkeypatch.setattr(grid_floor, "_draw_ground", lambda *a, **k: drawn.append(draw(*a, **k)))
    do(ui, "set_grid", width=9, height=6, figures={"ann": (0, 0), "bo": (8, 5)})
    first = ui.settle().pixels()
    assert ui.press("2", "1").settle().pixels() == first and len(drawn) == 1
    do(ui, "paint", squares=[(8, 0)])
    assert ui.settle().pixels() != first and len(drawn) == 2


def test_the_world_can_be_opened_until_a_narration_takes_its_place(drive):
    ui = drive((1920, 1080)).play("willpower").press("P", "1")
    do(ui, "move_on")
    ui.table.write_note(NARRATION, "The bells ring under the water. " * 7)
    assert not small_print(ui.settle()) and not overprinted(ui)
    assert not ui.sees(ui.view().world.name)
    ui.table.write_note(NARRATION, "")
    assert ui.settle().click("Read about the world").sees("Ready-made party")


@pytest.fixture
def faces(ui, monkeypatch):
    """Draws a frame at rest, and gives every look that each small face has in it."""
    seen, portrait = defaultdict(set), Canvas.portrait

    def note(canvas, character, box, expression="calm", **options):
        seen[character.name].add(expression)
        portrait(canvas, character, box, expression, **options)

    def faces():
        ui.settle()
        seen.clear()
        ui.app.frames.draw()
        return dict(seen)

    monkeypatch.setattr(Canvas, "portrait", note)
    return faces


@pytest.mark.parametrize(
    ("face", "spend", "friend"), [(1, 0, "hurt"), (3, 0, "calm"), (6, 2, "pleased")]
)
def test_the_party_shares_a_players_best_and_worst(ui, faces, face, spend, friend):
    check(ui, face, spend)
    assert (faces()["Bo"], faces()["Guard"]) == ({friend}, {"calm"})


def test_wounds_stay_on_a_face_whose_sheet_is_public_until_the_session_ends(ui, faces):
    for who in ("bo", "bo", "guard"):
        do(ui, "wound", who=who, severity="heavy" if who == "bo" else "medium")
    do(ui, "move_on")
    assert (faces()["Bo"], faces()["Guard"]) == ({"hurt"}, {"calm"})
    do(ui, "show", who="guard")
    assert faces()["Guard"] == {"hurt"}
    do(ui, "end_session")
    ui.wait(0).press("Space")
    assert "hurt" not in faces()["Bo"]


def test_a_rivals_face_reacts_wherever_it_is_shown(ui, faces):
    do(ui, "contest", sides=[{"who": "ann", "spend": 0}, {"who": "guard", "spend": 0}])
    do(ui, "faces", faces=[1, 6])
    assert (faces()["Ann"], faces()["Guard"]) == ({"hurt"}, {"pleased"})


@pytest.mark.parametrize("will", [5, 10, 16, 30])
@pytest.mark.parametrize("width", [270, 420])
def test_flames_never_overlap(will, width):
    room = Box(0, 0, width, 36)
    flames = [place.inset(place.w / 6, 0.1) for place in flame_places(room, will)]
    assert len(flames) == will and all(0 <= each.x < each.right <= width for each in flames)
    for a, b in combinations(flames, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
@pytest.mark.parametrize("players", [4, 5])
def test_a_full_table_shows_everybodys_three_beliefs(drive, size, players):
    ui = drive(size).play("willpower").press("P", "1")
    if players == 5:
        ui.table.act(willpower_content().settings[1].party[0].joining("fifth"))
    held = [each for sheet in ui.view("public").characters.values() for each in sheet.beliefs or ()]
    assert len(held) == 3 * players and {*map(belief_line, held)} <= set(ui.settle().texts)
    assert ui.sees("Epic fail") and (size[1] < 1080 or not small_print(ui))


def test_a_wound_a_fall_and_the_fights_end_each_take_the_stage(ui, look):
    check(ui, 6)
    do(ui, "wound", who="guard", severity="light")
    assert look(0.3)["Guard"] == "hurt" and {"Guard is hurt", "−1"} <= set(ui.texts)
    assert not ui.sees("6 = ") and "marker" not in look(1) and ui.sees("A light wound: −1 will")
    assert "wound" in str(ui.heard[-1])
    do(ui, "start_fight", fighters=["guard", "ann"], rolled=False)
    do(ui, "set_out", who="guard")
    assert look(2)["Guard"] == "out" and {"Guard is out", "Ann's turn"} <= set(ui.texts)
    do(ui, "end_fight")
    assert {"The fight is over", "Guard stays down."} <= set(ui.settle().texts)


def test_an_npc_enters_in_the_spotlight(ui, look):
    check(ui, 6)
    do(ui, "add", id="boss", name="Gullet", npc=True)
    assert look(2)["Gullet"] == "fierce" and "Ann" not in look() and ui.sees("Gullet appears")


@pytest.mark.parametrize("has_rolled", [False, True])
def test_the_worlds_scroll_gives_way_to_play_or_a_chosen_place(ui, look, has_rolled):
    assert "scroll" in look()
    if has_rolled:
        check(ui, 6)
        do(ui, "move_on")
    else:
        ui.table.write_note(PLACE, "tavern")
    assert "scroll" not in look(2)


def test_the_verdict_waits_for_the_marker_and_only_once(ui, look):
    def verdicts():
        return ui.texts.count("Mitigated failure") - 1  # the track names it too

    check(ui, 4)
    assert look(0.1)["Ann"] == "fierce" and verdicts() == 0
    assert look(0.5)["Ann"] == "hurt" and verdicts() == 1
    ui.press("A", "Backspace")
    assert look()["Ann"] == "hurt" and verdicts() == 1


def test_flames_lost_beside_a_grid_do_not_smoke_once_it_is_put_away(ui, look):
    do(ui, "set_grid", width=9, height=5)
    do(ui, "wound", who="bo", severity="heavy")
    ui.settle()
    do(ui, "clear_grid")
    assert "smoke" not in look(0.6)


def test_a_wound_seen_on_the_tv_is_not_acted_out_again_once_it_closes(ui, look):
    ui.press("F4").lift().settle()
    do(ui, "wound", who="bo", severity="heavy")
    ui.settle().press("F4").lift()
    assert not {"wound", "smoke"} & set(look(0.5)) and ui.sees("Bo is hurt")
