import shutil
from pathlib import Path
from random import Random

import pytest

from game.story.threads import Threads
from game.systems.john.guests import guests
from game.systems.ladder.free_play import npc_commitment
from game.systems.registry import manifest_for
from game.table.live import JOURNAL, NARRATION, LiveTable
from tests.app.free_play.test_free_play import alone
from tests.games import SYSTEM_KEYS, write_recap

RELEASED = Path(__file__).parents[2] / "released" / "format1" / "games"


def say(ui, *lines):
    for line in lines:
        ui.type(line).press("Enter").settle()
    return ui


def kept(ui, kind):
    return [(each.text, each.is_open) for each in Threads(ui.table).of(kind)]


@pytest.mark.sweep
def test_an_open_answer_becomes_a_named_person_and_a_thread_that_outlast_a_restart(drive):
    ui = say(alone(drive(), "ladder").press("J"), "Who did it?", "@", "+ The key")
    answer = ui.table.notes(JOURNAL, "public")[0].removeprefix("Who did it?\nOracle: ")
    ((person, _),) = kept(ui, "person")
    assert person.endswith(f": {answer}") and len(kept(ui, "thread")) == 2
    ui.click("The key").click("Bring into the story")
    assert "“The key”" in ui.table.latest_note(NARRATION)
    ui.click("The key").click("Close the thread")
    ui = drive().press("Space").press("J")
    assert ui.sees("Closed: The key") and kept(ui, "person") == [(person, True)]


def test_a_refused_line_stays_to_be_mended(ui):
    say(alone(ui, "ladder").press("J"), "+Key", "+Key")
    assert ui.sees("already on the list")
    assert kept(say(ui, "s"), "thread")[0] == ("Keys", True)


def test_entries_and_prompts_are_edited_and_deleted_in_place(ui):
    say(alone(ui, "ladder").press("J"), "One", "Two", "Three")
    opening = ui.table.latest_note(NARRATION)
    ui.click("Edit: One").type(" more").press("Enter").type("line").press("Esc")
    ui.click("Edit: Two").click("Delete it").press("Esc")
    ui.press("Ctrl+E").type("!").press("Esc")
    ui.click(f"Edit: {opening}").click("Delete it")
    assert say(ui, "Four").table.notes(JOURNAL, "public") == ["One more\nline", "Three!", "Four"]
    recap = write_recap(ui.table, "md", gm=False)
    assert not ui.sees("Two") and "Two" not in recap and opening[:20] not in recap


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_story_shows_the_heros_drives_and_is_whole_with_long_lists(ui, system):
    alone(ui, system).press("J")
    drives = manifest_for(system).free_play().drives(ui.table)
    assert drives and all(ui.sees(each[:40]) for each in drives)
    for number in range(6):
        for kind in ("thread", "person"):
            Threads(ui.table).add(kind, f"{number} {'W' * 490}")
    ui.click("Somebody").assert_whole()
    ui.click("5 W").assert_whole()


def test_the_oracle_never_draws_on_a_bots_obsession(ui):
    view = alone(ui, "john").view()
    own = [voice.obsession for who, voice in view.characters.items() if who not in guests(ui.table)]
    assert manifest_for("john").free_play().drives(ui.table) == own


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_a_released_story_opens_and_goes_on(ui, system, tmp_path):
    table = LiveTable.open(Path(shutil.copy(RELEASED / f"free-play-{system}.wills", tmp_path)))
    entries, length = table.notes(JOURNAL, "public"), table.length
    ui.open_game(table).settle()
    assert table.length == length
    say(ui.press("J"), "+The key", "Why?")
    assert table.notes(JOURNAL, "public")[:-1] == entries and kept(ui, "thread")


def against_a_smuggler(ui):
    alone(ui, "ladder").press("N").click("Smuggler")
    return ui


def fight(ui, dice):
    ui.press("C").click("Kit").click("Smuggler").press("Enter", dice, "V").settle()
    return ui.view().result


def test_the_bot_commits_the_same_whatever_the_player_does(ui):
    first = fight(against_a_smuggler(ui), "1").sides[1][0].effort
    assert first.cost > 0
    assert ui.press("Z").wait(2).press("Z").wait(2).view().challenge is None
    assert fight(ui, "6").sides[1][0].effort == first


def test_the_npcs_can_be_played_by_hand(ui):
    against_a_smuggler(ui).press("Esc").click("Play the NPCs myself")
    assert fight(ui, "1") is None
    assert ui.press("2", "V").settle().view().result.sides[1][0].effort.dice == 2


@pytest.mark.parametrize("will", [0, 1, 5, 30])
def test_the_bots_commitment_is_always_legal(will):
    for seed in range(20):
        table = LiveTable.new("ladder", seed)
        traits = {"abilities": ["A", "B", "C"], "passions": ["P", "Q"]}
        table.act({"do": "add", "id": "n", "name": "N", "npc": True, "will": will, **traits})
        table.act({"do": "obstacle", "number": 2, "who": ["n"]})
        table.act(npc_commitment(table.view("n"), "n", Random(seed)), "n")
        assert table.view().result.parts[0].effort.cost <= will


def test_the_bot_leans_and_spends_in_contests(ui):
    alone(ui, "willpower").press("P", "1")
    theirs = []
    for _ in range(40):  # an NPC's id is random, and its luck follows its id
        ui.press("1", "C", "2", "Space").settle()
        theirs.append(ui.view().result.sides[1])
        has_done_both = any(side.spend for side in theirs) and any(side.belief for side in theirs)
        if has_done_both and len(theirs) >= 6:
            break
    assert has_done_both
    assert ui.press("Z").wait(2).press("Z").wait(2).view().result.number < len(theirs)


def test_the_turn_order_takes_one_key_and_no_way_round_the_bot(ui):
    alone(ui, "willpower").press("P", "1")
    ui.table.act({"do": "set_rule", "key": "combat", "value": True})
    ui.table.act({"do": "start_fight"})
    assert not ui.wait(0).sees("without waiting")
    assert ui.press("Space").settle().view().fight.round == 1


@pytest.mark.parametrize("system", ["ladder", "willpower"])
def test_a_kept_person_can_be_seated_once_as_an_npc(ui, system):
    say(alone(ui, system).press("J"), "@Constable Orr, who saw me")
    ui.click("Constable Orr").click("Seat at the table")
    (orr,) = (each for each in ui.view().characters.values() if each.npc)
    assert orr.name == "Constable Orr" and orr.will
    ui.click("Constable Orr, who")
    assert not any(
        "Seat at" in each.command.label and each.command.enabled
        for each in ui.shell.screen.controls
    )
