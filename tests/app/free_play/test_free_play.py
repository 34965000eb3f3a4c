import pytest

from game.app.free_play.start import begin
from game.files.places import samples_folder
from game.systems.john.guests import guests
from game.table.live import JOURNAL, NARRATION
from tests.games import write_recap


def alone(ui, system, seed=1):
    """Makes a character the way a player would, and ends at the table."""
    begin(ui.shell, system, seed)
    ui.wait(0)
    if system == "john":
        ui.type("Kit").press("F7", "Enter")
    elif system == "ladder":
        ui.press("A").type("Kit").press("F7", "Enter", "Enter")
    else:
        ui.type("The marsh").press("Enter", "Enter", "A").type("Kit")
        for belief in ("I never sink", "Frogs trust me", "Fog is a friend"):
            focus = ui.shell.screen.focused
            while ui.shell.screen.focused is focus or not ui.shell.screen.focused.draft:
                ui.press("Tab")
            ui.type(belief)
        ui.press("Enter", "Enter")
    assert ui.sees("Kit") and ui.sees("Story") and not ui.is_covered
    return ui.settle()


@pytest.mark.parametrize("key", "123")
def test_the_menu_leads_to_a_saved_game_with_an_opening(ui, key):
    ui.press("F").assert_whole()
    ui.press(key)
    assert ui.table.path.exists() and ui.table.latest_note(NARRATION) and not ui.is_covered


@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
def test_the_journal_keeps_words_answers_and_prompts_across_a_restart(drive, system):
    ui = alone(drive(), system).press("J")
    ui.type("<b>Жанна</b> waits").press("Enter", "Up").type("Is it 太郎？").press("Enter").settle()
    ui.click("Somebody").type("Half a thought").press("Esc")
    prompt = ui.table.latest_note(NARRATION)
    assert ui.sees(prompt)
    ui = drive().press("Space").press("J")
    for words in ("<b>Жанна</b> waits", "Is it 太郎？", "Oracle (likely", prompt[:30], "Half a"):
        assert ui.sees(words)
    assert "Half a thought" in write_recap(ui.table, "md", gm=False)


def test_a_line_still_being_typed_is_kept_when_the_window_closes(drive):
    alone(drive(), "ladder").press("J").type("Half a thought")
    assert drive().press("Space").table.notes(JOURNAL, "public") == ["Half a thought"]


def test_a_line_still_being_typed_is_kept_when_another_save_is_dropped(ui):
    table = alone(ui, "ladder").press("J").type("Half a thought").table
    assert ui.drop(samples_folder() / "john.wills").table is not table
    assert table.notes(JOURNAL, "public") == ["Half a thought"]


def test_the_answer_waits_for_the_die(ui):
    alone(ui, "ladder").press("J", "F7").wait(0.3)
    (saved,) = ui.table.notes(JOURNAL, "public")
    assert not ui.sees("Oracle (") and not any(text.startswith(("Yes,", "No")) for text in ui.texts)
    assert ui.settle().sees(saved)


def test_typing_shortcut_letters_only_writes(ui):
    alone(ui, "ladder").press("J", *"ZXGJ1", "Enter")
    assert ui.table.notes(JOURNAL, "public") == ["zxgj1"]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768), (2560, 1080)])
def test_a_long_journal_is_whole_and_scrolls(drive, size):
    ui = alone(drive(size), "ladder").press("J")
    ui.type("First. " + "word " * 300 + "W" * 200 + " Last.").press("Enter").assert_whole()
    assert ui.sees("Last.") and not ui.sees("First.")
    assert not [each for each in ui.shell.screen.written if each.cut]
    assert ui.press("PgUp", "PgUp", "PgUp").sees("First.")


def test_a_conflict_alone_needs_no_curtain_and_reaches_the_journal(ui):
    alone(ui, "ladder").press("N").click("Smuggler")
    assert ui.press("G").sees("Bribery")
    ui.press("Enter", "C").click("Kit").click("Smuggler").press("Enter")
    assert not ui.is_covered
    assert ui.press("1", "V").settle().view().result.kind == "conflict"
    assert ui.press("J").sees(ui.table.log(last=1)[0][:30])


def test_a_check_alone_is_one_key(ui):
    alone(ui, "willpower").press("Space").settle()
    assert ui.view().result.outcome and not ui.is_covered


def play_john(ui, turns):
    """Bids nothing and presses the lit key. Yields after each press."""
    for _ in range(turns):
        is_bidding = ui.sees("Your bid")
        ui.press("Enter" if is_bidding else "Space").wait(2).wait(2).settle()
        assert not ui.is_covered
        yield ui.view()


def test_bots_take_turns_and_score_exactly_their_successful_obsessions(ui):
    alone(ui, "john", seed=2)
    bots, done = guests(ui.table), {}
    assert len(bots) == 3
    for view in play_john(ui, 40):
        if view.result and view.result.success:
            done[view.result.number] = view.result
        if view.phase == "over":
            break
        assert not any(ui.sees(view.characters[bot].skills[0]) for bot in bots)
        if ui.sees("Carry on"):
            assert ui.sees("Success")
            assert ui.press("Space").view().phase == "bidding"  # whim or not
    if ui.view().phase != "over":
        ui.press("K")
    view = ui.press("Space").view()
    assert view.phase == "revealed"
    deeds = [result.about for result in done.values() if result.who in bots]
    counts = [view.characters[bot].completions for bot in bots]
    assert counts == [deeds.count(view.characters[bot].obsession) for bot in bots]
    assert 0 < sum(counts) < len(deeds)


def test_the_player_scores_and_spends_at_the_open_table(ui):
    alone(ui, "john").press("Space", "Space", "9", "Enter").settle()
    assert ui.view().controller == "voice1"
    ui.assert_whole()
    ui.press("1", "S", "Space").settle().press("C")
    me = ui.view().characters["voice1"]
    assert (me.will, me.completions) == (0, 1)


def test_a_bots_secrets_take_a_deliberate_look(ui):
    alone(ui, "john")
    bot = ui.view().characters[next(iter(guests(ui.table)))]
    assert not ui.click(f"{bot.label}'s sheet").sees(bot.obsession)
    assert not ui.press("F4").sees(bot.obsession)
    assert not ui.press("F4", "G").sees(bot.obsession)
    assert ui.press("Enter").sees(bot.obsession)


def test_bots_still_bid_after_a_restart(drive):
    alone(drive(), "john").press("Space")
    ui = drive().press("Space").press("Space", "1", "Enter").settle()
    assert ui.view().phase == "playing" and len(guests(ui.table)) == 3


def test_cancelling_the_voice_leaves_a_way_to_make_one(ui):
    ui.press("F", "1", "Esc", "Space").type("Kit").press("F7", "Enter")
    assert len(ui.view().characters) == 4


def test_the_bots_return_for_a_new_voice_after_undoing_to_the_start(ui):
    def make_a_voice():
        ui.type("Ann").press("F7").click("Move into").wait(0)
        return len(ui.view().cast)

    begin(ui.shell, "john", 1)
    ui.wait(0)
    assert make_a_voice() == 4
    while ui.view().cast:
        ui.press("Z")
    assert len(ui.press("Y").view().cast) == 1 and ui.table.can_redo
    ui.press("Z", "Space")
    assert make_a_voice() == 4
