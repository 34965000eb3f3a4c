"""What is heard, and when."""

import threading
from random import Random

import pygame
import pytest

from game.app.adventures import play
from game.files.settings import load_settings
from game.story.adventures.format import Mood
from game.systems.registry import manifest_for
from game.table.live import HOUR, NOTES, PLACE, LiveTable
from game.ui.toolkit.sound import FADE_SECONDS, dice_sound, variants
from tests.app.adventures.playing import make_one_move, referee_of
from tests.games import SYSTEM_KEYS
from tests.rules.john import games as john
from tests.rules.ladder import tables as ladder
from tests.rules.willpower.playing import Game
from tests.story.samples import ferry, loaded


def sounds_of(table, change):
    before = table.view("public")
    change()
    names = manifest_for(before.system).presenter().sound_for(before, table.view("public"))
    assert all(variants(name)[0].exists() for name in names)
    return names


def loops():
    """The volume of each loop in the mixer."""
    sounds = (pygame.Channel(each).get_sound() for each in range(pygame.mixer.get_num_channels()))
    return {
        sound.name.removeprefix("ambience/"): round(sound.get_volume(), 1)
        for sound in sounds
        if sound and sound.name.startswith("ambience/")
    }


def faded(ui):
    ui.wait(0).wait(0).wait(FADE_SECONDS)
    return loops()


def move(ui, key, hour=""):
    ui.table.write_note(PLACE, key)
    ui.table.write_note(HOUR, hour)
    return ui.wait(0).wait(0)


@pytest.fixture
def at_the_lake(ui):
    move(ui.open_game(john.playing(dice="auto", kind=LiveTable)), "lake")
    assert faded(ui) == {"water": 0.7}
    ui.heard.clear()
    return ui


# The speaker


def test_variants_take_turns(ui):
    for _ in range(5):
        ui.shell.speaker.play("coin")
        ui.wait(0)
    assert ui.heard == ["coin.1", "coin.2", "coin.3", "coin.4", "coin.1"]


def test_a_rush_of_steps_plays_each_sound_once_and_only_the_last_tune(ui):
    for name in ("card", "john/wake", "card", "coin", "john/control"):
        ui.shell.speaker.play(name)
    assert sorted(ui.wait(0).heard) == ["card.1", "coin.1", "john/control"]


def test_no_file_is_read_at_launch_or_by_the_loop(ui, monkeypatch):
    readers, read = [], pygame.Sound
    monkeypatch.setattr(
        pygame, "Sound", lambda path: readers.append(threading.current_thread()) or read(path)
    )
    assert ui.heard == []
    ui.open_game(john.playing(dice="auto", kind=LiveTable)).press("Space").settle()
    assert len(readers) >= 3 and threading.main_thread() not in readers


def test_dice_are_heard_by_their_number():
    sizes = [dice_sound(count).removeprefix("dice-") for count in (1, 2, 3, 4, 9, 10, 200)]
    assert sizes == ["one", "few", "few", "handful", "handful", "many", "many"]


def test_an_outcome_is_not_heard_until_the_die_has_landed(at_the_lake):
    assert at_the_lake.press("Space").wait(0.5).heard == ["dice-one.1"]
    assert [name[:5] for name in at_the_lake.settle().heard[1:2]] == ["john/"]


def test_a_private_note_does_not_start_the_throw_again(at_the_lake):
    ui = at_the_lake.press("Space").wait(0.3)
    ui.table.write_note(NOTES, "The butler", "gm")
    assert ui.wait(0.2).heard == ["dice-one.1"]


def test_mute_silences_everything(at_the_lake):
    ui = at_the_lake.press("F10").click("Mute").press("Enter", "Space").settle()
    assert (faded(ui), ui.heard) == ({}, [])


# Ambience


def test_one_place_fades_into_the_next_and_the_menu_is_silent(at_the_lake):
    ui = move(at_the_lake, "tavern")
    assert loops() == {"water": 0.7, "fire": 0}
    ui.wait(FADE_SECONDS * 0.3)
    assert loops() == {"water": 0.5, "fire": 0.2}
    assert faded(ui) == {"fire": 0.7}
    assert faded(move(ui, "forest", "night")) == {"night": 0.7}
    ui.shell.go("menu")
    assert faded(ui) == {}


def test_ambience_has_its_own_switch(at_the_lake):
    ui = at_the_lake.press("F10").click("Ambience")
    ui.assert_whole()
    assert (faded(ui), ui.heard) == ({}, ["click.1"])
    assert not load_settings()[0].ambience
    assert faded(ui.click("Ambience").click("Less: Volume")) == {"water": 0.6}


@pytest.mark.parametrize("has_tv", [False, True])
def test_a_place_is_not_heard_before_the_room_can_see_it(at_the_lake, has_tv):
    ui = at_the_lake.press("F4").lift().press("F6") if has_tv else at_the_lake.press("G").lift()
    assert faded(move(ui, "tavern")) == {"water": 0.7}
    ui.press("F6") if has_tv else ui.press("Enter").lift()
    assert faded(ui) == {"fire": 0.7}


# Each game's voice


@pytest.mark.parametrize(
    ("face", "name"), [(1, "worst"), (2, "failure"), (3, "success"), (6, "best")]
)
def test_johns_attempts(face, name):
    table = john.do(john.playing(), "attempt", skilled=True)
    assert sounds_of(table, lambda: john.faces(table, face)) == [f"john/{name}"]


def test_an_attempt_that_needs_no_die_is_a_plain_success():
    table = john.playing()
    assert sounds_of(table, lambda: john.do(table, "attempt", spend=5)) == ["john/success"]
    assert table.view().result.faces == ()


def test_johns_day():
    table = john.seated()
    steps = [
        (lambda: john.do(table, "wake"), ["john/wake"]),
        (lambda: john.bids(table, ann=2), ["seal"]),
        (lambda: john.bids(table, bo=0, cy=0), ["token", "john/control"]),
        (lambda: john.do(table, "hurt"), ["john/waver"]),
        (lambda: john.bids(table, ann=1, bo=0, cy=0), ["token", "john/control"]),
        (lambda: john.faces(john.do(table, "lull"), 6), ["john/sleep"]),
        (lambda: john.do(table, "kill"), ["john/death"]),
    ]
    assert [sounds_of(table, step) for step, _ in steps] == [names for _, names in steps]


def test_undoing_a_roll_does_not_replay_the_one_before():
    table = john.playing()
    for _ in range(2):
        john.faces(john.do(table, "attempt", skilled=True), 6)
    assert sounds_of(table, table.undo) == ["card"]


@pytest.mark.parametrize(
    ("hits", "name"), [(0, "worst"), (1, "failure"), (3, "success"), (4, "best")]
)
def test_an_obstacle(hits, name):
    table, faces = ladder.table_of("ann"), [6] * hits + [1] * (4 - hits)
    assert sounds_of(table, lambda: ladder.attempt(table, 2, faces, dice=4)) == [f"ladder/{name}"]


@pytest.mark.parametrize(
    ("approach", "faces", "names"),
    [
        ("violence", [8, 1], ["ladder/violence", "climb-up"]),
        ("persuasion", [8, 1], ["ladder/persuasion", "climb-down"]),
        ("violence", [1, 8], ["ladder/failure", "climb-up"]),
        ("violence", [1, 1], ["ladder/stalemate", "climb-up"]),
    ],
)
def test_a_conflict_and_the_climb_that_follows(approach, faces, names):
    table, one = ladder.table_of("ann", "spy"), {"dice": 1, "approach": approach}
    assert sounds_of(table, lambda: ladder.clash(table, faces, ann=one, spy=one)) == names


def test_each_of_willpowers_seven_outcomes_has_its_own_tune():
    game = Game("ann")
    rolls = [(face, 0) for face in range(2, 7)] + [(6, 1), (6, 2)]
    heard = [sounds_of(game.table, lambda roll=roll: game.roll("ann", *roll)) for roll in rolls]
    assert len({name for (name,) in heard}) == 7


def test_willpowers_wounds_levels_and_sleep():
    game = Game("ann", "bo", combat=True)
    steps = [
        (lambda: game.duel("ann", "bo", 6, 1), "willpower/contest"),
        (lambda: game.wound(who="bo", severity="light"), "willpower/wound"),
        (lambda: game.check(who="ann", spend=2), "coin"),
        (game.call_off, "coin"),
        (lambda: game.fight([6, 1]), "willpower/fight"),
        (game.end_fight, "token"),
        (game.end_session, "willpower/sleep"),
        (lambda: game.level_up(who="ann", will=1), "willpower/level"),
    ]
    assert [sounds_of(game.table, step) for step, _ in steps] == [[name] for _, name in steps]


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_each_mood_of_ending_has_its_own_tune(system):
    names = {manifest_for(system).presenter().ending_sound(mood) for mood in Mood.__args__}
    assert len(names) == 3 and all(variants(name)[0].exists() for name in names)


@pytest.mark.sweep
def test_an_adventure_is_heard_in_its_place_and_ends_on_its_mood(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, ferry()), 1)
    rng = Random(1)
    while make_one_move(ui.settle(), rng):
        pass
    tunes = [name for name in ui.heard if name.startswith(ui.table.system.key)]
    assert tunes[-1] == f"{ui.table.system.key}/{referee_of(ui).ending.mood}"
    assert faded(ui) == {ui.shell.game.story_place.ambience: 0.7}
