"""Ending a session, and "Last time", in both games that are played over several evenings."""

from random import Random

import pytest

from game.phones import screens
from game.phones.questions import OpenQuestions
from game.presentation.interludes import ending_of, last_time_of
from game.systems.registry import manifest_for
from game.table.live import NARRATION, NOTES, TITLE, LiveTable
from tests.rules.ladder.tables import SHEET, do
from tests.rules.willpower.playing import BELIEFS
from tests.ui.legibility import overprinted, small_print

GAMES = pytest.mark.parametrize("system", ["willpower", "ladder"])
FIRST = BELIEFS[0]["text"]


def seated(system, names=("Ann", "Bo"), path=None, foe_will=6):
    rules = {"combat": True} if system == "willpower" else {}
    table = LiveTable.new(system, 5, "typed", rules, path)
    for name in names:
        join(table, name)
    join(table, "Foe", npc=True, will=foe_will)
    return table


def join(table, name, **more):
    sheet = {"beliefs": BELIEFS} if table.system.key == "willpower" else SHEET
    do(table, "add", id=name.lower(), name=name, **sheet, **more)


def call_for_dice(table, about="The gate"):
    """Ann against the foe, with 2 of her will."""
    if table.system.key == "willpower":
        sides = [{"who": "ann", "spend": 2}, {"who": "foe", "spend": 0}]
        do(table, "contest", sides=sides, about=about)
    else:
        do(table, "conflict", sides=[["ann"], ["foe"]], about=about)
        do(table, "commit", who="ann", dice=2, approach="violence")
        do(table, "commit", who="foe", approach="persuasion")


def win(table, about="The gate"):
    call_for_dice(table, about)
    do(table, "faces", faces=[6, 1])
    while table.tumble:
        table.land()


def presenter_of(table):
    return manifest_for(table.system.key).presenter()


def changes(table, who="ann"):
    return [entry.text for entry in ending_of(table, presenter_of(table)).party[who].entries]


def recalled(table):
    return [each.text for each in last_time_of(table, presenter_of(table)).happened]


def reopened(drive, table, *keys):
    path = table.path
    table.close()
    ui = drive().press(*keys)
    ui.shell.open_save(path)
    return ui.settle()


def test_a_willpower_ending_tells_one_sessions_changes_and_the_levels_after_it():
    table = seated("willpower")
    win(table)
    do(table, "wound", who="ann", severity="heavy")
    do(table, "exchange", who="ann", belief=FIRST, text="Gates open")
    do(table, "end_session")
    do(table, "level_up", who="ann", will=2)
    assert changes(table) == [
        "Level 2, +2 will",
        "Now believes “Gates open”",
        f"Gave up “{FIRST}”",
        "Took 1 heavy wound",
        "Will: 5 left, back to 12",
    ]
    assert changes(table, "bo") == ["Held every belief", "Ended on full will"]
    win(table)
    join(table, "Cy")
    do(table, "end_session")
    assert changes(table) == ["Held every belief", "Will: 10 left, back to 12"]
    assert changes(table, "cy")[0] == "Joined the party"


def test_a_fight_or_persuade_ending_tells_one_sessions_changes_and_makes_none():
    table = seated("ladder")
    win(table)
    do(table, "edit", who="ann", passions=[*SHEET["passions"], "The gate"])
    do(table, "lose", who="ann", resource="Rope")
    before = table.view()
    do(table, "end_session")
    assert (table.view().characters, table.view().since_rest) == (before.characters, 1)
    assert changes(table) == [
        "Climbed toward Violence, to d10/d6",
        "Will fell from 12 to 10",
        "A new passion: “The gate”",
        "Parted with “Rope”",
    ]
    do(table, "gain", who="ann", resource="A key")
    do(table, "end_session")
    assert changes(table) == ["Still on d10/d6", "Will is 10, as it began", "Gained “A key”"]


@GAMES
def test_the_ending_is_staged_on_the_table_the_tv_and_phones_until_one_key(ui, system):
    table = seated(system)
    win(table)
    ui.open_game(table).press("F4").lift().settle()
    playing = ui.tv_pixels()
    ending = ui.press("Esc", "9").settle().tv_pixels()
    assert ending != playing and ui.press("V").settle().sees("Session 1 is over")
    assert set(changes(table)) <= set(ui.texts)
    phone = screens.seated(table, presenter_of(table), "ann", 0, OpenQuestions())
    assert phone.banner.headline == "Session 1 is over"
    *changed, deed = (entry.text for entry in phone.me.parts[0].entries)
    assert changed == changes(table) and "Foe" in deed
    assert ui.press("Space").settle().tv_pixels() != ending and not ui.sees("Go on")
    phone = screens.seated(table, presenter_of(table), "ann", 0, OpenQuestions())
    assert phone.banner.headline != "Session 1 is over" and table.view().session == 2


@GAMES
@pytest.mark.parametrize(
    "move_on", [LiveTable.undo, call_for_dice, lambda t: t.write_note(TITLE, "Next")]
)
def test_an_ending_makes_way_for_an_undo_a_roll_or_a_new_scene(ui, system, move_on):
    assert ui.open_game(seated(system)).press("Esc", "9").settle().sees("Go on")
    move_on(ui.table)
    assert not ui.settle().sees("Go on")


@GAMES
def test_a_party_of_twelve_is_told_of_in_pages_that_the_room_can_read(drive, system):
    names = [f"Player{number}" for number in range(12)]
    ui, seen = drive((1920, 1080)).open_game(seated(system, names)).press("Esc", "9"), []
    for _ in range(3):
        seen += [text for text in ui.settle().texts if text in names]
        assert not small_print(ui) and not overprinted(ui)
        ui.press("Space")
    assert seen == names and ui.table.interlude is None


def test_a_level_given_at_the_ending_turns_to_its_page(ui):
    ui.open_game(seated("willpower", [f"P{number}" for number in range(8)])).press("Esc", "9")
    assert not ui.settle().sees("P7")
    assert ui.press("L", "8", "Enter").settle().sees("Level 2, +1 will") and ui.sees("P7")


@GAMES
def test_a_screen_that_faces_the_gm_shows_the_ending_too(ui, system):
    ui.open_game(seated(system)).shell.displays.seat("gm")
    ui.wait(0)
    if ui.is_covered:
        ui.lift()
    assert ui.press("Esc", "9").settle().sees("Session 1 is over")
    assert ui.press("Space").sees("Private notes")


@GAMES
def test_reopening_starts_with_last_time_and_one_key_goes_on(drive, tmp_path, system):
    table = seated(system, path=tmp_path / "night.wills")
    table.write_note(TITLE, "The wall")
    table.write_note(NARRATION, "It is raining.")
    win(table)
    before, saved = table.view("gm"), table.path.read_bytes()
    ui = reopened(drive, table)
    assert all(map(ui.sees, ("Last time", "The wall", "It is raining.", "Ann beat Foe")))
    phone = screens.seated(ui.table, presenter_of(table), "bo", 0, OpenQuestions())
    assert phone.banner.headline == "Last time" and "Ann beat Foe" in phone.banner.detail
    assert not ui.press("Space").sees("Last time")
    assert ui.view() == before
    assert ui.table.path.read_bytes() == saved


@GAMES
@pytest.mark.parametrize("is_mid_roll", [True, False])
def test_there_is_no_last_time_in_mid_roll_or_before_any_story(
    drive, tmp_path, system, is_mid_roll
):
    table = seated(system, path=tmp_path / "night.wills")
    if is_mid_roll:
        win(table)
        call_for_dice(table)
    ui = reopened(drive, table)
    assert not ui.sees("Last time") and ui.sees("Enter the dice") == is_mid_roll


def test_preparing_a_roll_puts_last_time_away(drive, tmp_path):
    table = seated("willpower", path=tmp_path / "night.wills")
    win(table)
    assert reopened(drive, table).press("2", "A").sees("to succeed")


@GAMES
def test_last_time_recalls_the_latest_session_and_nothing_undone(system):
    table = seated(system)
    win(table, "Long ago")
    do(table, "end_session")
    for about in ("One", "Two", "Three", "Undone"):
        win(table, about)
    while "Undone" in str(table.view()):
        table.undo()
    do(table, "end_session")
    assert [text.strip(")").split()[-1].strip("(") for text in recalled(table)] == [
        "One",
        "Two",
        "Three",
    ]


@GAMES
def test_games_that_differ_in_secrets_end_and_return_alike(drive, tmp_path, system):
    def frames(has_secrets):
        table = seated(system, path=tmp_path / f"{has_secrets}.wills", foe_will=6 + has_secrets)
        win(table)

        def keep_secrets(table):
            if has_secrets:
                table.write_note(NOTES, "The foe is Ann's father", "gm")
                do(table, "set_will", who="foe", will=Random(len(table.log("gm"))).randint(1, 5))
                if system == "ladder":
                    do(table, "gain", who="foe", resource="Poison")
                else:
                    do(table, "level_up", who="foe", belief=f"Belief {len(table.log('gm'))}")

        keep_secrets(table)
        if has_secrets and system == "willpower":
            join(table, "Ghost", npc=True, hidden=True)
            do(table, "check", who="ghost", spend=0)
            do(table, "faces", faces=[1])
        ui = reopened(drive, table)
        seen = [ui.pixels()]
        for step in (keep_secrets, lambda table: do(table, "end_session"), keep_secrets):
            step(ui.table)
            seen += [ui.wait(0).wait(0.3).pixels(), ui.settle().pixels()]
        return seen, ui.heard

    plain = frames(False)
    assert plain == frames(True) and len(set(plain[0])) == 3


@pytest.mark.parametrize(
    ("system", "deed"), [("willpower", "Beat Foe (The gate)"), ("ladder", "Outfought Foe")]
)
def test_an_ending_tells_each_characters_deeds_in_that_session(ui, system, deed):
    def deeds():
        party = ending_of(table, presenter_of(table)).party
        return [[entry.text for entry in each.deeds] for each in party.values()]

    table = seated(system)
    win(table)
    assert ui.open_game(table).press("Esc", "9").settle().sees(deed)
    assert deeds() == [[deed], []]
    do(table, "set_will", who="bo", will=1)
    do(table, "end_session")
    assert deeds() == [[], []]
