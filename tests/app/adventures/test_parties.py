"""A party of heroes at one keyboard."""

from random import Random

import pytest

from game.app.adventures import play
from game.files.places import rosters_folder
from game.files.records import load_records
from game.files.settings import Settings, save_settings
from game.story.finds import finds_in
from game.story.heroes import hero_of
from game.story.party import USUAL_NAMES
from game.systems.registry import MANIFESTS
from game.systems.solo import part_for
from tests.app.adventures.party import WITH_HEROES, each_of, host, party_move
from tests.app.adventures.playing import referee_of
from tests.app.adventures.tour import party_tour
from tests.story.parties import LOCK
from tests.story.samples import loaded
from tests.ui.legibility import overprinted

ROSTER = """
system = "ladder"
[[characters]]
name = "Mags"
abilities = ["Sailing", "Cards"]
passions = ["My friends"]
[[characters]]
name = "Tor"
talents = ["Swordplay"]
[[characters]]
name = "A guard"
npc = true
"""


@pytest.fixture
def lock(tmp_path):
    return loaded(tmp_path, LOCK)


@pytest.fixture
def picking(ui, lock):
    return host(ui, adventure=lock).press("Space").settle()


@pytest.fixture
def voting(picking):
    return picking.press("Space", "Space", "Space").settle()


@pytest.fixture
def roster():
    rosters_folder().mkdir(parents=True, exist_ok=True)
    (rosters_folder() / "crew.toml").write_text(ROSTER, encoding="utf-8")


def names(ui):
    return [ui.view().cast[who].name for who in referee_of(ui).people]


def test_a_hero_keeps_its_key_when_another_is_taken(picking):
    assert picking.sees("Ann: Who will you be?") and picking.sees("A lock-keeper.")
    picking.press("2", "Space", "2", "4", "Space", "Space").settle()
    assert names(picking) == ["Otto", "Rafe", "Ines"]


def test_a_scene_for_three_takes_three_keys_and_no_curtain(voting):
    before = voting.inputs
    voting.press("1").settle().press("Space").settle()
    assert len(voting.view().result.parts) == 3
    assert voting.press("Space").settle().sees("He looks Otto up and down.")
    assert (voting.inputs - before, voting.hand_overs) == (3, 0)


def test_a_helpers_key_steps_their_will_and_the_odds_follow(voting):
    ui, referee = voting.press("1").settle(), referee_of(voting)
    before = referee.prompt.options[0].stakes[0].chance
    assert ui.sees("Helping") and ui.press("2").sees("Helps: 3")
    assert referee.prompt.options[0].stakes[0].chance > before
    assert ui.press("2").sees("Stays out")
    ui.press("Space").settle()
    assert [part.who for part in ui.view().result.parts] == ["p1", "p3"]


def test_a_helpers_key_says_what_it_does_and_leaves_the_leads_stake_alone(voting):
    ui = voting.press("1").settle().press("+", "+")
    stake = ui.shell.top._deciding.will.value
    assert not ui.sees("clears") and ui.sees("adds 1") and ui.press("2").sees("clears")
    ui.press("2", "3", "Space").settle()
    assert [part.effort.cost for part in ui.view().result.parts] == [stake, 3]


def test_a_helpers_row_names_all_that_it_counts(voting):
    ui = voting.press("2").settle()
    assert all(map(ui.sees, ("Diving", "My crew eats", "Rowing")))
    assert not ui.press("3", "3").sees("Rowing")


def test_the_sheets_show_each_traits_labels(voting):
    assert "Fighting · Hauling and lifting" in voting.press("M").settle().texts
    assert "Boats and swimming" in voting.texts


def test_undo_takes_back_the_roll_and_then_the_whole_vote(voting):
    texts = voting.texts
    voting.press("1").settle().press("Space").settle().press("Z").settle()
    assert referee_of(voting).at.stage == "lead" and voting.view().cast["p2"].will == 12
    assert voting.press("Z").settle().texts == texts


def test_a_character_is_typed_and_its_fits_changed(picking):
    ui = picking.press("B").settle().press("Enter").type("<b>Sailing").press("Enter").type("Cards")
    assert ui.submit().settle().sees("What is Ann good for?")
    ui.press("Down", "1", "2", "3", "Enter")
    assert ui.sees("can have 3 labels in all, and have 4")
    ui.press("1", "3", "Enter").settle()
    hero = hero_of(referee_of(ui), "p1")
    assert [(each.text, each.tags) for each in hero.abilities] == [
        ("<b>Sailing", ("swim",)),
        ("Cards", ("talk",)),
    ]
    assert ui.sees("Bo: Who will you be?")


def test_another_game_keeps_a_typed_character_with_its_labels(picking):
    ui = picking.press("Space", "B").settle().press("Enter").type("Cards").submit().settle()
    ui.press("1", "Enter").settle().press("Space").settle()
    typed = hero_of(referee_of(ui), "p2")
    assert typed.abilities[0].tags == ("haul",)
    ui.shell.go("play_again")
    assert ui.settle().press("Space").settle().sees("Ann: Who will you be?")
    ui.press("Space").settle().press("Enter").settle()
    assert hero_of(referee_of(ui), "p2") == typed


def test_one_character_comes_from_a_roster(picking, roster):
    ui = picking.press("R", "R").settle().press("Enter")
    assert ui.sees("Mags") and not ui.shell.screen.command_for("3")
    ui.press("2").settle().submit().settle().press("Enter").settle()
    assert ui.view().cast["p1"].talents == ("Swordplay",)
    assert hero_of(referee_of(ui), "p1").abilities[0].tags == ("brawl",)


def test_the_tv_shows_the_page_but_not_somebodys_typing(ui, lock):
    ui.shell.displays.open_tv((1280, 720))
    before = host(ui, adventure=lock).press("Space", "B").settle().tv_pixels()
    assert ui.type("x").settle().tv_pixels() == before
    ui.press("Esc", "Space", "Space", "Space").settle().press("1").settle()
    assert ui.press("+").settle().tv_pixels() != (before := ui.press("-").settle().tv_pixels())
    assert ui.press("M").settle().sees("Wrestling") and ui.tv_pixels() == before


def test_people_join_and_leave_at_the_keyboard(voting):
    ui = voting.press("P", "J").type("Zed").press("Enter").settle()
    assert ui.sees("Zed: Who will you be?") and not ui.is_covered
    ui.press("Space").settle().press("P").click("Ann leaves").settle()
    assert names(ui) == ["Otto", "Pia", "Rafe"] and ui.sees("Send Otto under")


def test_it_reopens_in_the_middle_of_helping(drive, voting):
    path, texts = voting.table.path, voting.press("1").settle().press("2").settle().texts
    ui = drive()
    ui.shell.open_save(path)
    assert ui.settle().texts == texts


def test_one_person_plays_it_alone_and_its_ending_is_counted(ui, lock):
    play(ui.shell, lock, 1)
    assert ui.settle().press("Space").settle().press("4", "Space").settle().sees("Rafe finds")
    assert ui.sees("Lantern · Windlass")
    rng = Random(1)
    while party_move(ui, rng):
        pass
    assert finds_in(load_records()[0], lock).endings == [referee_of(ui).ending]


@each_of(WITH_HEROES)
def test_the_lobby_offers_the_partys_adventure_and_none_for_one_hero(drive, adventure):
    save_settings(Settings(players=("Ida", "Jo")))
    ui = drive().press(str(list(MANIFESTS).index(adventure.system) + 1), "A")
    assert ui.sees("For Ida and Jo") and ui.shell.top._listed == [adventure]
    assert ui.press("Space").settle().press("Space").settle().sees("Ida: Who will you be?")


def test_a_rosters_whole_party_comes_from_the_lobby(drive, roster):
    ui = drive().press("2", "R").settle().press("A").press("Space").settle().press("Space").settle()
    assert ui.sees("What is Mags good for?")
    ui.press("Enter").settle().press("Enter").settle()
    assert names(ui) == ["Mags", "Tor"] and ui.view().cast["p1"].passions == ("My friends",)


@pytest.mark.sweep
@each_of(WITH_HEROES)
@pytest.mark.parametrize(
    "people",
    [USUAL_NAMES[:1], USUAL_NAMES[:3], [f"{n} Wolfeschlegelstein" for n in USUAL_NAMES[:4]]],
)
def test_a_party_plays_to_the_end_with_every_page_whole(ui, adventure, people):
    notes, read = part_for(adventure.system).notes, set()
    for referee in party_tour(ui, people, 1, adventure=adventure):
        ui.assert_whole()
        assert not overprinted(ui)
        assert not [t.text for t in ui.shell.screen.written if t.cut and "Wolfe" not in t.text]
        assert all(ui.sees(notes[note].text) for note in referee.page.notes)
        read.update(referee.page.notes)
    assert ({"spotlight", "helping"} <= read) == (len(people) > 1)
    assert ui.sees("How it ended") and not ui.hand_overs
    assert referee_of(ui.press("Space").settle().press("Esc")).ending
    assert list(referee_of(ui.press("A").settle()).names.values()) == list(people)
