from random import Random
from threading import Event

import pytest

from game.app.adventures import play
from game.app.launch import play_alone
from game.files.settings import load_settings
from game.recap.story import recap_of
from game.story.pages import PLAYER
from game.systems import solo
from game.systems.solo import shipped_adventures
from tests.app.adventures.playing import make_one_move, referee_of, with_packs_read
from tests.story.large import SECRET_ROOMS, with_a_secret_mistake
from tests.story.playthrough import stand_in
from tests.story.samples import RAFT, TOWER, ferry, loaded, pick


@pytest.fixture
def at_the_gate(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, ferry()), 1)
    return ui.settle().press("Space").settle()


def will(ui):
    return ui.view().cast[PLAYER].will


def test_the_menu_leads_to_an_adventure_with_the_bots_asked_for(ui):
    ui.press("A").click("More: Bot Voices").press("Space").settle()
    ui.press("1", "Space").settle()
    assert len(ui.view().cast) == 5
    assert ui.sees("your bid")


def test_playing_again_seats_as_many_bots(ui):
    play(ui.shell, shipped_adventures("john")[0], 1, 2)
    ui.settle().shell.go("play_again")
    assert len(ui.settle().press("1", "Space").settle().view().cast) == 3


def test_a_users_pack_is_listed_and_a_broken_one_says_why(ui, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "ferry.toml").write_text(ferry(), encoding="utf-8")
    (home / "packs" / "oops.toml").write_text(ferry().replace('"ramp"', '"rump"'), encoding="utf-8")
    with_packs_read(ui.press("A", "Up"))
    assert ui.sees("scene “gate”: `goto` leads to “rump”")
    ui.press("Up", "Space").settle()
    assert ui.sees("The Last Ferry") and ui.sees("Ines")


def test_a_number_picks_a_pack_that_is_scrolled_out_of_view(ui, home):
    (home / "packs").mkdir(parents=True, exist_ok=True)
    (home / "packs" / "ferry.toml").write_text(ferry(), encoding="utf-8")
    with_packs_read(ui.press("A"))
    ui.press(str(len(solo.every_shipped_adventure()) + 1), "Space").settle()
    assert referee_of(ui).adventure.title == "The Last Ferry"


def test_the_whole_log_has_the_prose(at_the_gate):
    ui = at_the_gate.press("2", "Space").settle().press("Esc").click("The whole log")
    assert ui.sees("The gate is chained for the night")
    assert ui.sees("He holds it to his ear and finds his key.")


def test_the_whole_log_has_choices_and_counts_and_no_bookkeeping(ui):
    play(ui.shell, solo.shipped_adventures("ladder")[0], 1)
    ui.settle().press("Space").settle().press("1", "Space").settle()
    ui.press("Esc").click("The whole log")
    assert not any(each.cut or each.size < 18 for each in ui.shell.screen.written)
    assert ui.sees("Reeve Ostrander: “Somebody has to be") and not ui.sees("sheet is shown")


def test_the_whole_log_names_an_unrolled_choice_and_what_it_moved(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, RAFT), 1)
    ui.settle().press("Space").settle().press("1", "Space").settle()
    ui.press("Esc").click("The whole log")
    assert ui.sees(": Gather") and ui.sees("The tide +1, now 1 of 2.")


def test_a_counter_says_what_it_decides(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, RAFT.replace('"Logs"', '"Logs"\nabout = "Three float."')), 1)
    ui.settle().press("Space").settle().click("What is at stake").assert_whole()
    assert ui.sees("Three float.") and ui.sees("Keep it from filling.")
    assert not ui.press("C").sees("Three float.") and ui.press("C").sees("Three float.")


def test_counters_clocks_and_faces_are_on_the_page(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, RAFT), 1)
    ui.settle().press("Space").settle()
    assert all(map(ui.sees, ("A gull", "Logs", "The tide", "0 of 2")))
    assert ui.press("1", "Space").settle().sees("1 of 2")


def test_the_menu_answers_while_a_pack_is_still_being_checked(ui, home, monkeypatch):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "ferry.toml").write_text(ferry(), encoding="utf-8")
    solo.every_shipped_adventure()
    may_finish, load = Event(), solo.load_adventure
    monkeypatch.setattr(solo, "load_adventure", lambda path: may_finish.wait(10) and load(path))
    assert ui.press("A", "Up", "Space").sees("Reading ferry.toml")
    assert ui.press("Down").sees("Begin")
    may_finish.set()
    assert with_packs_read(ui.press("Up")).press("Space").settle().sees("Ines")


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("goto", "scene “door”, choice 1, then: a dead end, with no `goto`"),
        ("choices", "scene “door”: it needs 2 to 4 choices but has 1"),
    ],
)
def test_a_mistake_that_checking_missed_is_told_in_play_and_undone(ui, tmp_path, mistake, told):
    play(ui.shell, loaded(tmp_path, with_a_secret_mistake(mistake)), 1)
    referee = referee_of(ui.settle())
    for room in range(SECRET_ROOMS):
        if room % 2:
            pick(referee, "Search")
        pick(referee, "Next")
    ui.settle().press("Space").settle().press("1", "Space").settle().press("Space").settle()
    assert ui.sees("A mistake in this adventure") and ui.sees(told)
    path = ui.table.path
    ui.shell.go("menu")
    ui.shell.open_save(path)
    assert ui.settle().sees(told)
    assert referee_of(ui.click("Go back").settle()).prompt.kind == "choose"
    pick(referee_of(ui), "Leave")
    assert ui.settle().press("Space").settle().sees("How it ended")


def test_the_log_and_recap_keep_pace_with_johns_reveal(ui):
    play_alone(ui.shell, "john", 1)
    referee, rng = referee_of(ui.settle()), Random(1)
    while not (referee.prompt and referee.prompt.kind == "guess"):
        ui.shell.game.land_everything()
        referee.run()
        if referee.prompt and referee.prompt.kind != "guess":
            referee.answer(stand_in(referee.prompt, rng))
    while ui.settle().view().phase != "revealed":
        ui.press("1", "Space")
    secrets = [voice.obsession for who, voice in ui.view().cast.items() if who != PLAYER]

    def heard(lines):
        """The player's own guess may happen to be right."""
        return [line for line in lines if not line.startswith("Your Voice guesses")]

    def told():
        recap = repr(recap_of(ui.table, ui.shell.game.presenter, gm=False))
        log = " ".join(heard(ui.press("Esc").click("The whole log").texts[-60:]))
        ui.press("Esc")
        return [sum(secret in text for secret in secrets) for text in (recap, log)]

    assert told() == [0, 0]
    assert not any(secret in line for secret in secrets for line in heard(ui.table.log(PLAYER)))
    while ui.table.is_revealing:
        ui.press("Space").settle()
    assert told() == [len(secrets)] * 2
    assert ui.sees("What became of John")
    assert ui.press("Space").settle().sees("How it ended")


def test_odds_are_shown_before_will_is_spent(at_the_gate):
    ui = at_the_gate.press("1")
    assert ui.sees("Roll · 50%")
    assert ui.press("+").sees("Roll · 75%")
    assert will(ui) == 12


def test_space_alone_never_makes_a_choice(at_the_gate):
    page = referee_of(at_the_gate).page
    assert referee_of(at_the_gate.press("Space", "Space").settle()).page == page


def test_nothing_spoils_the_roll_while_the_dice_tumble(at_the_gate):
    ui = at_the_gate.press("1", "+", "Space").wait(0).wait(0.3)
    assert ui.table.tumble and ui.sees("12 will")
    assert not (ui.sees("vercome") or ui.sees("You land") or ui.sees("The spikes"))
    assert ui.settle().sees("vercome")


def test_undo_returns_to_the_choice_and_the_dice_fall_the_same(at_the_gate):
    ui = at_the_gate.press("1", "+", "Space").settle()
    faces = ui.view().result.faces
    ui.press("Space").settle().press("Z").settle()
    assert ui.sees("Go over the top") and will(ui) == 12
    assert ui.press("1", "+", "Space").settle().view().result.faces == faces


def test_y_takes_back_an_undo(at_the_gate):
    texts = at_the_gate.press("1", "+", "Space").settle().texts
    assert at_the_gate.press("Z").settle().texts != texts
    assert at_the_gate.press("Y").settle().texts == texts


def test_notes_can_be_switched_off_for_good(at_the_gate):
    assert at_the_gate.sees("Reach the number in successes")
    assert not at_the_gate.press("N").sees("Reach the number in successes")
    assert load_settings()[0].rule_notes is False


def test_the_seven_outcomes_wait_for_a_choice_to_give_them_odds(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, TOWER), 1)
    assert not ui.settle().press("Space").settle().sees("8+")
    assert ui.press("2").sees("8+")


def test_real_dice_are_asked_for(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, TOWER), 1, dice="typed")
    ui.settle().press("Space").settle().press("2", "Space").settle()
    ui.press("6")
    if ui.view().throw:
        ui.press("Enter")
    assert ui.settle().sees("Five.")


def test_a_figure_is_moved_with_the_keys_and_never_through_a_wall(ui, tmp_path):
    play(ui.shell, loaded(tmp_path, TOWER), 1)
    ui.settle()
    while not ui.sees("Draw"):
        make_one_move(ui, Random(1))
    ui.press("2", "Space").settle()
    while referee_of(ui).prompt.kind != "move":
        ui.press("Space").settle()
    ui.press(*["Up"] * 3, *["Left"] * 7, "Right", "Right", "Space").settle()
    assert ui.view().cast[PLAYER].square == (0, 1)
    assert ui.press("Left").sees("Move to B1")
    assert ui.press("Space").settle().view().cast[PLAYER].square == (1, 0)


@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
def test_a_closed_game_reopens_on_the_same_page(drive, system):
    ui, rng = drive(), Random(1)
    play_alone(ui.shell, system, 1)
    ui.settle()
    for _ in range(7):
        make_one_move(ui, rng)
    path, texts = ui.table.path, ui.texts
    ui = drive()
    ui.shell.open_save(path)
    assert ui.settle().texts == texts


@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
def test_a_still_page_stops_drawing(ui, system):
    play_alone(ui.shell, system, 1)
    frames = ui.settle().app.frames.shown
    assert ui.wait(1).wait(1).app.frames.shown == frames


def test_the_screen_is_the_same_whatever_a_bots_secrets(ui):
    play_alone(ui.shell, "john", 1)
    before = ui.settle().press("1", "Space").settle().pixels()
    ui.table.act({"do": "edit", "who": "bot2", "obsession": "Nap", "completions": 4})
    ui.table.act({"do": "set_will", "who": "bot2", "will": 1})
    assert ui.settle().pixels() == before


@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
@pytest.mark.sweep
def test_any_keys_at_any_moment_leave_a_game_that_can_be_finished(ui, system):
    rng = Random(7)
    play_alone(ui.shell, system, 7)
    keys = [*["Space"] * 8, *"11234+-RZNM", "Up", "Down", "Left", "Right", "Tab"]
    for _ in range(250):
        if referee_of(ui).ending or len(ui.shell.stack.scenes) > 1:
            break
        ui.press(rng.choice(keys)).wait(rng.choice((0, 0.1, 2)))
    del ui.shell.stack.scenes[1:]
    ui.shell.top.attention.focus = None
    while make_one_move(ui.settle(), rng):
        pass
    assert ui.sees("How it ended")
