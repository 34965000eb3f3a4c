"""What the GM and the room can tell at a glance."""

import pytest

from game.presentation.portraits import portrait_of
from game.systems.ladder.scenes.editor import Editor
from game.table.live import NARRATION
from game.ui.toolkit.canvas import Canvas
from tests.rules.ladder.tables import attempt, clash, do
from tests.systems.ladder.scenes.seating import seated, sheet

VILLAIN = "Harbourmaster Odile Crake"


def written(ui, text):
    return next(each for each in ui.shell.screen.written if each.text == text)


def brawl(ui, **more):
    """At the console, Ann and Bo bring all that they have against five NPCs who bring nothing."""
    cast = seated(ui).press("F4").lift().press("N", "4", "A").view().characters
    npcs = [who for who in cast if cast[who].npc]
    do(ui.table, "conflict", sides=[["ann", "bo"], npcs], **more)
    for who in cast:
        claims = {} if who in npcs else {"abilities": ["Rowing"], "passions": ["My sister"]}
        do(ui.table, "commit", who=who, approach="violence", **claims)
    return ui.settle()


def test_the_console_says_who_won_and_its_log_passes_over_the_climbs(ui):
    assert brawl(ui).sees("Ann and Bo win. ") and ui.sees("Ann and Bo win: ")
    assert not ui.sees("climbs to")
    assert ui.click("The GM's whole log").sees("Guard 4 climbs to")


def test_claims_are_whole_and_full_size_while_the_gm_checks_them(ui):
    brawl(ui, check=True)
    for text in ("Uses Rowing", "For: My sister"):
        assert (written(ui, text).cut, round(written(ui, text).size) >= 23) == (False, True)
    assert not ui.sees("; Bo uses")


def test_npcs_stand_together_in_the_place_across_from_the_party(ui, monkeypatch):
    figures = {}
    monkeypatch.setattr(Canvas, "bust", lambda _, s, box, *a, **k: figures.update({s.label: box}))
    cards = seated(ui).press("N", "2", "A").settle().shell.top.board.cards
    assert [box.x > 960 for box in cards.values()] == [False, False, True, True, True]
    assert all(figures[name].x > 960 and figures[name].h > 300 for name in ("Spy", "Guard 2"))
    assert min(box.y for box in cards.values()) > 400


def test_neither_narration_nor_an_obstacle_hides_the_far_side_of_the_place(ui):
    def corner():
        screen = ui.settle().shell.screen
        return [screen.surface.get_at(screen.pixel((1890, y))) for y in (20, 160, 400)]

    bare = seated(ui) and corner()
    assert not ui.shell.game.public().corners  # which would be given a dark ground
    ui.table.write_note(NARRATION, "Fog rolls in.")
    assert corner() == bare
    do(ui.table, "obstacle", number=3, who=["ann"], about="The locked customs house")
    assert corner() == bare
    assert ui.sees("IT TAKES 3 SUCCESSES") and not ui.sees("Obstacle 3")


def test_rest_stays_on_the_bar_beside_recentre(ui):
    clash(seated(ui).table, ann={"dice": 1}, bo={})
    assert {"Rest", "Recentre", "Another exchange"} <= set(ui.settle().texts)
    attempt(ui.table, 1, abilities=["Rowing"])
    assert {"Rest", "Recentre"} <= set(ui.settle().texts)
    assert {"Rest", "Recentre"} <= set(ui.press("Space").texts)


@pytest.mark.parametrize("keys", [("C", "1", "3"), ("C", "1", "3", "Enter", "lift"), ("M", "3")])
def test_a_long_name_is_whole_where_there_is_room(ui, keys):
    do(seated(ui).table, "rename", who="spy", name=VILLAIN)
    for key in keys:
        ui.lift() if key == "lift" else ui.wait(0).press(key)
    named = [each for each in ui.shell.screen.written if "Harbour" in each.text]
    assert named and all(VILLAIN in each.text and not each.cut for each in named)


def test_a_click_on_a_face_changes_it(ui):
    before = portrait_of(sheet(seated(ui), "ann"))
    ui.press("M").click("Ann's face").press("S", "Enter")
    assert portrait_of(sheet(ui, "ann")) != before
    assert ui.press("P").sees("A portrait for Ann")


def test_the_lobby_has_a_byline_and_the_rules_have_the_whole_credit(ui):
    assert ui.press("2").sees("By an unnamed author") and not ui.sees("unfinished")
    assert "unfinished, unsigned draft" in seated(ui).table.system.credit


def test_a_sure_success_names_its_source_unless_the_sheet_is_hidden(ui):
    ann, spy = {"dice": 2, "abilities": ["Rowing"]}, {"dice": 1, "abilities": ["Garrotte"]}
    clash(seated(ui).table, ann=ann, spy=spy)
    assert {"Rowing", "Ability", "+1"} <= set(ui.settle().texts) and not ui.sees("Garrotte")
    assert written(ui, "Uses Rowing").box.x > ui.shell.top.board.cards["ann"].x


def test_a_new_sheet_shows_the_lobby_s_face_large_and_keeps_it_under_another_name(ui, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        Canvas, "bust", lambda _, s, box, *a, **k: drawn.append((s.portrait, box.h))
    )
    seated(ui).shell.push(Editor(ui.shell.game, name="Zed"))
    face, height = ui.settle() and drawn[-1]
    ui.type("Marguerite Vane").submit()
    *_, newcomer = ui.view().characters.values()
    assert "Marguerite" in newcomer.name and newcomer.portrait == face and height > 400


def test_last_time_tells_a_repeated_result_once_with_its_count(ui):
    seated(ui)
    for _ in range(3):
        clash(ui.table, ann={"abilities": ["Rowing"]}, bo={})
    ui.settle().table.stage("last_time")
    told = [text for text in ui.settle().texts if "beat Bo" in text]
    assert told == ["Ann beat Bo by Violence (3 times)"]


def test_somebody_who_claimed_nothing_shows_no_sheet_where_claims_go(ui):
    cast = list(ui.play("ladder").view().characters)
    ui.table.act({"do": "conflict", "sides": [cast[:2], cast[2:]]})
    for who in ui.view().waiting:
        passions = list(ui.view().characters[who].passions[: who != cast[0]])
        commit = {"do": "commit", "who": who, "dice": 1, "approach": "violence"}
        ui.table.act(commit | {"passions": passions})
    sheet = ui.view().characters[cast[0]]
    assert ui.settle().sees(sheet.label) and ui.view().result
    assert not any(map(ui.sees, (*sheet.passions, " more")))
