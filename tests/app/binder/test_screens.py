import pygame
import pytest

from game.app.phones.serving import host_of
from game.binder.format import Handout, Obstacle, Page, Setup
from game.systems.john.deck.dealing import Deck
from game.systems.john.deck.reading import card_in_hand
from game.table.live import HANDOUT, TITLE, LiveTable
from tests.binder.binders import binder_of, kept_picture, npc, npcs_at, picture
from tests.games import SYSTEM_KEYS, write_recap
from tests.phones.handsets import Room

GATE = Page(
    "The gate", "It is shut.", "Notes", (Handout("Sign", "KEEP OUT"),), (Obstacle("Climb", 2),)
)


def console(ui, system, *pages):
    binder_of(ui.play(system).table).insert(pages)
    return ui.press("F4").lift()


def titles(ui):
    binder = binder_of(LiveTable.copy_of(ui.table.path))
    return [binder.page(scene).title for scene in binder.index.order]


def test_typing_is_saved_at_a_pause_and_when_the_window_closes(ui):
    console(ui, "john").press("U", "Space").type("The mall").wait(0).wait(1.5)
    assert titles(ui) == ["The mall"]
    path = ui.press("Enter").type("Half a").press("Enter").type("thought").table.path
    ui.shell.close_table()
    assert binder_of(LiveTable.copy_of(path)).contents().scenes[0].words == "Half a\nthought"


def test_scenes_are_duplicated_moved_deleted_and_brought_back(ui):
    console(ui, "ladder", Page("A"), Page("B")).press("U", "D").type("C").press("Esc", "+")
    assert titles(ui) == ["A", "B", "C"]
    assert titles(ui.press("Up", "Del")) == ["A", "C"]
    assert titles(ui.press("A").type("D").press("Esc", "Z")) == ["A", "B", "C", "D"]


def test_z_in_the_binder_brings_back_an_npc_or_a_handout_and_takes_back_a_scene(ui):
    page = Page("A", handouts=GATE.handouts, setup=Setup(npcs=(npc("ogre"),)))
    console(ui, "ladder", page).press("U").click("Ogre").press("Del").click("Sign").press("Del")
    assert not ui.sees("Ogre") and not ui.sees("Sign")
    assert ui.press("Z", "Z").sees("Ogre") and ui.sees("Sign")
    assert npcs_at(ui.press("Space").table) == ["Ogre"]
    assert npcs_at(ui.press("Z").table) == [] and ui.table.latest_note(TITLE) == ""


@pytest.mark.parametrize("seating", ["room", "gm"])
def test_typing_scene_twelve_never_shows_scene_one(ui, seating):
    binder_of(ui.play("john").table).insert([Page(f"Room {n}") for n in range(1, 13)])
    ui.shell.displays.seat(seating)
    (ui.lift() if ui.wait(0).is_covered else ui).press("U", "1")
    assert ui.table.latest_note(TITLE) == ""
    assert ui.press("2").table.latest_note(TITLE) == "Room 12"
    assert ui.press("U", "1", "Space").table.latest_note(TITLE) == "Room 1"


def test_a_picture_dragged_in_reaches_the_binder_through_its_curtain(ui, tmp_path):
    binder_of(ui.play("john").table).insert([Page("A")])
    ui.press("U", "U").lift().post(pygame.WINDOWFOCUSLOST)
    assert ui.drop(picture(tmp_path / "villain.png", "red")).is_covered
    assert ui.lift().sees("villain") and not ui.shell.game.handouts_up


def test_a_handout_is_kept_however_its_form_is_left(ui):
    console(ui, "john", Page("A")).press("U", "I", "Tab").type("One").press("Esc", "I", "Tab")
    path = ui.type("Two").table.path
    ui.shell.close_table()
    (page,) = binder_of(LiveTable.copy_of(path)).contents().scenes
    assert [each.words for each in page.handouts] == ["One", "Two"]


def test_words_go_on_the_tv_until_space_or_the_dice_take_them_down(ui):
    before = console(ui, "willpower", GATE).press("U", "1").settle().tv_pixels()
    assert ui.press("W").tv_pixels() != before
    assert ui.press("Space", "Space").settle().tv_pixels() == before
    assert "It is shut." in write_recap(ui.table, "md", gm=False)
    ui.press("U", "H", "Space").table.act({"do": "check", "who": "player1", "spend": 0})
    assert ui.settle().table.latest_note(HANDOUT) == ""


def test_john_wakes_in_the_gms_scene_and_tries_its_obstacle(ui):
    console(ui, "john", GATE).press("U", "1", "Space", "Space")
    assert ui.view().phase == "bidding" and ui.table.latest_note(TITLE) == "The gate"
    ui.table.act({"do": "award_control", "who": next(iter(ui.view().cast)), "amount": 0})
    ui.settle().press("U", "O", "Space").settle()
    assert "John tries: Climb" in ui.table.log()


def test_a_new_gm_has_an_adventure_up_in_four_keys(ui):
    ui.press("P", "2", "R", "Space")
    assert len(ui.view().cast) == 4 and ui.table.latest_note(TITLE) == "High Water"
    assert ui.sees("It has rained for nineteen days")


def test_a_party_for_an_adventure_with_a_fight_starts_with_all_its_will(ui):
    view = ui.press("P", "5", "R").view()
    assert view.house_rules.combat
    assert {(each.will, each.max_will) for each in view.cast.values()} == {(10, 10)}


def test_an_adventure_is_added_to_a_running_game(ui):
    console(ui, "willpower", GATE).press("U", "L", "Enter")
    assert titles(ui)[:2] == ["The gate", "Signature Required"] and ui.sees("Titan, ninety-four")


def test_the_tables_dialog_takes_what_a_drop_would(ui, tmp_path):
    ui.play("ladder").press("Esc").click("Open a file").type(
        str(picture(tmp_path / "a.png", "red"))
    )
    assert ui.press("Enter").shell.game.public().picture
    assert ui.press("O", mod=pygame.KMOD_CTRL).sees("Open a file")


def _unshown(table):
    binder = binder_of(table)
    npcs = (npc("boss"),) if binder.part.has_npcs else ()
    grid = {"grid": {"width": 5, "height": 5}} if binder.part.has_maps else None
    handouts = (Handout("Face", "", kept_picture(table, "red")),)
    binder.insert(
        [Page("The lair", "Bones.", "Boo", handouts, (), Setup("crypt", "", "", npcs, grid))]
    )


def _meddle(ui, tmp_path):
    """The GM works on the scene that has not been shown."""
    ui.press("Down", "E").type("The tomb").press("Esc", "P").click("Starship")
    ui.drop(picture(tmp_path / "clue.png", "blue"))
    if ui.table.system.key != "john":
        ui.press("C").click("Write my own").type("Lich").submit().click("Lich").click("Duplicate")
    if ui.table.system.key == "willpower":
        ui.press("R", "Right", "Enter", "Esc")


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_twins_that_differ_in_unshown_scenes_look_and_sound_alike(
    drive, tmp_path, monkeypatch, system
):

    def evening(has_more):
        ui = drive().play(system)
        binder_of(ui.table).insert([GATE])
        if has_more:
            _unshown(ui.table)
        seen = [ui.press("U").pixels()]
        ui.press("Esc", "F4").lift().press("U", "1").settle()
        seen.append(ui.tv_pixels())
        ui.heard.clear()
        if has_more:
            _meddle(ui, tmp_path)
        seen += [ui.settle().tv_pixels(), list(ui.heard), ui.table.log()]
        seen += [write_recap(ui.table, suffix, gm=False) for suffix in ("md", "html")]
        ui.press("Esc").shell.go("phones")
        room = Room(ui.table, phones=host_of(ui.shell.game).phones)
        try:
            phone = room.seat(next(iter(ui.view().cast)))
            heard = len(phone.heard)
            _unshown(ui.table)
            assert len(phone.catch_up().heard) == heard
            assert not any(
                word in "".join(phone.heard) for word in ("lair", "tomb", "Boss", "Lich")
            )
        finally:
            room.close()
        return seen

    assert evening(True) == evening(False)


@pytest.mark.parametrize("system", ["ladder", "willpower"])
def test_an_npc_is_held_back_and_makes_an_entrance_in_two_keys(ui, system):
    binder_of(ui.play(system).table).insert([Page("Ball", setup=Setup(npcs=(npc("odile"),)))])
    ui.press("U", "U").lift().click("Hold back").press("Space", "Space").lift()
    assert ui.table.latest_note(TITLE) == "Ball" and npcs_at(ui.table) == []
    assert not ui.press("U").sees("Odile")
    assert npcs_at(ui.press("B").table, "public") == ["Odile"]


def test_an_npc_is_written_into_the_wings_of_the_scene_that_is_up(ui):
    console(ui, "ladder", GATE).press("U", "1", "K").click("Write my own").type("Lich").submit()
    assert npcs_at(ui.table) == []
    assert npcs_at(ui.press("B").table) == ["Lich"]


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_console_shows_the_notes_of_the_scene_that_is_up(ui, system):
    console(ui, system, Page("A", notes="She runs at 2 will"), Page("B")).press("U", "1", "Space")
    assert ui.sees("She runs at 2 will") and not ui.sees("Nothing yet")
    assert ui.press("Q").click("This scene's notes").sees("Read aloud")
    assert not ui.press("2", "Space").sees("She runs")


def test_a_handout_comes_down_when_somebody_has_to_answer_and_can_be_shown_again(ui):
    console(ui, "ladder", GATE).press("U", "1", "H", "Space")
    ui.table.act({"do": "obstacle", "number": 1, "who": list(ui.view().cast)[:2]})
    assert ui.wait(0).table.latest_note(HANDOUT) == ""
    assert ui.press("U", "H").wait(0).table.latest_note(HANDOUT) == "KEEP OUT"


def test_the_gms_phone_runs_the_binder_and_handouts_reach_seated_phones(ui):
    table = ui.play("ladder").table
    handouts = (*GATE.handouts, Handout("Face", "", kept_picture(table, "red")))
    binder_of(table).insert([Page("Ball", handouts=handouts, wings=(npc("odile"),))])
    ui.shell.go("phones")
    room = Room(table, phones=host_of(ui.shell.game).phones)
    try:
        player, gm = room.seat(next(iter(ui.view().cast))), room.pair()
        layer = f"map?layer=handout&token={player.token}"
        gm.tap("Put up a scene").tap("Show a handout")
        assert player.catch_up().screen["handout"]["words"] == "KEEP OUT"
        assert room.get(layer)[0] == 404 and "Odile" not in "".join(player.heard)
        gm.tap("Show a handout", which=["1"])
        assert player.catch_up().screen["handout"]["picture"] and room.get(layer)[0] == 200
        assert room.get("map?layer=handout")[0] == 403
        gm.tap("Take the picture down").tap("Bring on Odile")
        assert player.catch_up().screen["handout"] is None and room.get(layer)[0] == 404
        assert npcs_at(table, "public") == ["Odile"]
    finally:
        room.close()


def test_the_console_has_the_scenes_words_and_handouts_at_hand(ui):
    console(ui, "willpower", GATE).press("U", "1", "Space").assert_whole()
    assert ui.sees("Read aloud: It is shut.")
    assert ui.click("Handout").table.latest_note(HANDOUT) == "KEEP OUT"


def test_the_console_keeps_the_ideas_of_johns_card_while_it_is_the_scene(ui):
    deck = Deck(console(ui, "john").table)
    deck.deal()
    deck.put_on_table()
    idea = card_in_hand(ui.table).ideas[0].text[:12]
    assert ui.wait(0).sees(idea)
    ui.table.write_note(TITLE, "Elsewhere")
    assert not ui.wait(0).sees(idea)


@pytest.mark.parametrize("seating", ["gm", "tv"])
def test_the_consoles_small_buttons_keep_to_one_line(ui, seating):
    ui.play("john").shell.displays.seat(seating)
    written = (ui.lift() if ui.wait(0).is_covered else ui).shell.screen.written
    heights = {each.text: each.box.h for each in written}
    assert max(heights["File"], heights["Scenes"]) <= heights["Title"] + 1
