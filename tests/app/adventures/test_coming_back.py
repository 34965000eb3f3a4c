from concurrent.futures import wait
from random import Random

import pytest

from game.app.adventures import play
from game.app.launch import play_alone
from game.files.places import records_file
from game.files.records import Found, Records, load_records, save_records
from game.files.settings import Settings, save_settings
from game.story.pages import PLAYER
from game.story.party import Party
from game.systems.solo import shipped_adventures
from game.table.save_files import duplicate
from tests.app.adventures.party import host
from tests.app.adventures.playing import referee_of
from tests.app.adventures.tour import tour
from tests.story.large import SECRET_ROOMS, with_a_secret_mistake
from tests.story.playthrough import stand_in
from tests.story.samples import ferry, loaded, pick


def finish(ui, seed=1):
    referee, rng = referee_of(ui), Random(seed)
    while not referee.ending:
        ui.table.land()
        if ui.table.is_revealing:
            ui.table.reveal_next()
        elif not referee.step() and referee.prompt:
            referee.answer(stand_in(referee.prompt, rng))
    return ui.wait(0).settle()


def reopen(ui, make_path=lambda path: path):
    path = ui.table.path
    ui.shell.go("menu")
    ui.shell.open_save(make_path(path))
    return ui.settle()


def test_an_ending_is_new_only_in_the_game_that_found_it(ui, tmp_path):
    adventure = loaded(tmp_path, ferry())
    list(tour(ui, adventure, 1))
    found = f"1 of {len(adventure.endings)} ending"
    assert reopen(ui).sees(f"A new ending! {found}")
    assert ui.sees(f"{len(set(referee_of(ui).at.visited))} of {len(adventure.scenes)} scenes seen")
    list(tour(ui, adventure, 1))
    assert ui.sees(found) and not ui.sees("A new ending!")


def test_an_ending_is_not_new_again_after_an_undo(ui, tmp_path):
    list(tour(ui, loaded(tmp_path, ferry()), 1))
    assert ui.sees("A new ending!") and not ui.press("Z").settle().sees("How it ended")
    assert finish(ui.press("Y").settle()).sees("1 of 2 endings") and not ui.sees("A new ending!")


def test_the_picker_offers_to_carry_on_with_an_unfinished_run(ui):
    play(ui.shell, shipped_adventures("ladder")[0], 1)
    path = ui.settle().press("Space").settle().table.path
    ui.shell.go("menu")
    ui.wait(0).press("A", "2")
    wait(ui.shell.top._unfinished.reading.values())
    assert ui.wait(0).wait(0).sees("Left at scene 1")
    ui.assert_whole()
    assert ui.press("C").settle().table.path == path


def test_the_picker_names_only_the_endings_found_that_are_still_in_the_pack(drive):
    adventure = shipped_adventures("ladder")[0]
    first, *others = adventure.endings
    found = Found((adventure.start, "cut"), {first: "a", "cut": "a"})
    save_records(Records({f"ladder/{adventure.title}": found}))
    ui = drive().press("A").click(adventure.title)
    assert ui.sees(f"1 of {len(others) + 1} endings found · 1 of {len(adventure.scenes)} scenes")
    assert ui.sees(adventure.endings[first].title)
    assert not any(ui.sees(adventure.endings[name].title) for name in others)
    ui.assert_whole()


@pytest.mark.sweep
@pytest.mark.parametrize("names", [(), ("Ann", "Bo")])
def test_a_game_counts_once_against_each_bot_however_it_is_replayed(ui, names):
    finish(host(ui, names, 1, 3))
    (outcomes,) = load_records(of_parties=bool(names))[0].games.values()
    assert load_records(of_parties=not names)[0] == Records()
    view, bots = ui.view(), referee_of(ui).at.tempers
    assert set(outcomes) == {view.cast[bot].name for bot in bots} and ui.sees("Your record")
    people_won = not set(view.winners) <= set(bots)
    assert ("lost" not in outcomes.values()) == people_won
    for _ in range(6):
        referee_of(ui).undo()
    reopen(reopen(finish(ui, 2)), lambda path: duplicate(path, "Copy"))
    assert list(load_records(of_parties=bool(names))[0].games.values()) == [outcomes]
    ui.shell.go("menu")
    ui.wait(0).press(*"G1" if names else "A")
    shown = {"won": "1–0–0", "lost": "0–1–0", "tied": "0–0–1"}
    texts = ui.settle().texts
    assert all(texts[texts.index(bot) + 1] == shown[how] for bot, how in outcomes.items())


def test_a_games_first_result_stands_and_two_windows_add_up():
    one = Records({"a": Found(("x",), {"end": "g"})}, {"g": {"Penny": "lost"}})
    two = Records({"a": Found(("y",), {"end": "h"})}, {k: {"Penny": "won"} for k in "gh"})
    assert one.joined(two).adventures == {"a": Found(("x", "y"), {"end": "g"})}
    assert one.joined(two).against_bots() == {"Penny": {"won": 1, "lost": 1}}


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"games": {"g": {"Penny": 3}}}'])
def test_damaged_records_are_set_aside_with_a_message(ui, home, damage):
    home.mkdir(exist_ok=True)
    records_file().write_bytes(damage)
    assert ui.press("A").sees("The adventure records are damaged")
    assert (home / "records damaged.json").read_bytes() == damage


def test_play_goes_on_when_the_records_cannot_be_saved(ui, tmp_path):
    records_file().mkdir(parents=True)
    play(ui.shell, loaded(tmp_path, ferry()), 1)
    assert ui.settle().press("Space").sees("The adventure records cannot be saved")
    assert finish(ui).sees("A new ending!")


def test_the_challenge_is_remembered_saved_and_carried_into_playing_again(drive):
    drive().press("A", "D", "U")
    ui, chosen = drive().press("A", "2"), Party(difficulty="hard", has_undo=False)
    assert ui.sees("Hard: you have 3 less will. Every choice stands.")
    ui.press("Space").settle()
    assert ui.view().cast[PLAYER].will == 9
    ui.shell.settings.difficulty, ui.shell.settings.adventure_undo = "easy", True
    assert referee_of(reopen(ui)).party == chosen
    ui.shell.go("play_again")
    assert referee_of(ui.settle()).party == chosen


def test_a_party_chooses_its_challenge_from_the_lobby(ui):
    ui.press("1", "A", "D", "D", "U", "Space").settle()
    party = referee_of(ui).party
    assert (party.is_hosted, party.difficulty, party.has_undo) == (True, "easy", False)
    play_alone(ui.shell, "john", 1)
    assert referee_of(ui.settle()).party == Party()


def test_without_undo_a_choice_stands(drive):
    save_settings(Settings(adventure_undo=False, difficulty="unheard of"))
    ui = drive()
    play_alone(ui.shell, "ladder", 0)
    ui.settle().press("Space").settle().press("1", "Space").settle()
    before = referee_of(ui).at
    assert before.decisions and not ui.sees("Undo")
    assert ui.press("Z").sees("played without undo") and referee_of(ui).at == before
    assert referee_of(ui).party.difficulty == "normal" and not ui.press("Esc").sees("Redo")


def test_without_undo_there_is_still_a_way_back_from_an_authors_mistake(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, with_a_secret_mistake("goto")), 1, party=Party(has_undo=False))
    referee = referee_of(ui.settle())
    for room in range(SECRET_ROOMS):
        for words in ["Search"] * (room % 2) + ["Next"]:
            pick(referee, words)
    ui.settle().press("Space").settle().press("1", "Space").settle().press("Space").settle()
    assert referee_of(ui.click("Go back").settle()).prompt.kind == "choose"
