"""What a party that has read nothing meets, from the menu to the ending."""

from random import Random

import pytest

from game.app.library.previews import Previews
from game.files.settings import load_settings
from game.rules.errors import IllegalAction
from game.rules.john.words import verdict
from game.story.pages import Answer
from game.story.party import USUAL_NAMES
from game.systems.john.story.voices import Voices
from game.systems.john.tempers import tempers
from game.systems.solo import part_for
from game.ui.scenes.unseen import WELL, as_meant
from tests.app.adventures.party import choose_voices, host
from tests.app.adventures.playing import referee_of
from tests.app.adventures.test_coming_back import finish
from tests.cli.running import wills
from tests.story.playthrough import stand_in


@pytest.fixture
def bidding(ui):
    return choose_voices(host(ui, bots=0))


def about_to_roll(ui, purse=2):
    """Ann has control, and no Skill for what she has chosen."""
    referee = referee_of(ui.press("1", "Enter", "0", "Enter", "0", "Enter").settle())
    ui.table.act({"do": "set_will", "who": "p1", "will": purse})
    fitting = Voices(referee).fitting_skill
    choices = enumerate(referee.choices, 1)
    key = next(at for at, each in choices if each.is_rolled and not fitting("p1", each))
    return ui.settle().press(str(key), "Space").settle()


def at_the_last_call(ui):
    referee, rng = referee_of(ui), Random(1)
    while referee.at.stage != "last_call":
        ui.table.land()
        if not referee.step() and referee.prompt:
            referee.answer(stand_in(referee.prompt, rng))
    return ui.settle()


@pytest.mark.sweep
def test_shared_odds_say_what_they_take_for_granted_whatever_the_purse(drive):
    frames = []
    for purse in (2, 9):
        ui = about_to_roll(choose_voices(host(drive(), bots=0)), purse)
        assert ui.sees("Roll · 17%") and not ui.sees("if you have")
        assert ui.press(*"+++++").sees("Roll · up to 100%") and ui.sees("if you have 5 will")
        frames.append(ui.settle().pixels())
    assert frames[0] == frames[1]


def test_odds_alone_name_the_will_that_they_count_on(ui):
    referee = referee_of(host(ui, ()).press("3", "Space").settle())
    gold = next(each for each in referee.on_offer("you") if each.is_gold and each.usual_will)
    assert ui.sees(f"for {gold.usual_will} will")


def test_a_bidder_is_told_why_and_that_nothing_shows_and_a_doubled_key_counts_once(bidding):
    assert bidding.sees("John wakes. Ann, your bid") and bidding.sees(WELL)
    assert bidding.press("2", "2", "Enter").view().characters["p1"].bid == 2
    assert bidding.heard[-1].startswith("seal")


@pytest.mark.parametrize(
    ("typed", "purse", "bid"),
    [(22, 10, 2), (11, 10, 1), (11, 11, 11), (99, 10, 10), (12, 10, 10), (88, 3, 3), (0, 0, 0)],
)
def test_what_an_unseen_bid_is_taken_to_mean(typed, purse, bid):
    assert as_meant(typed, purse) == bid


def test_a_vote_waits_for_space_which_rolls_nothing_and_the_log_keeps_it(bidding):
    ui = about_to_roll(bidding).press("S", "1", "Space").settle()
    referee = referee_of(ui)
    assert ui.press("1").sees("Vote: It fits") and referee.asked == ["p2", "p3"]
    ui.press("Space", "2", "Space").settle()
    assert referee.at.stage == "spend" and ui.view().result is None
    assert (
        ui.press("Esc")
        .click("The whole log")
        .sees("A tie, 1 to 1, so it fits. Bo: It fits; Cy: No way")
    )
    assert "Ann says that this is clearly a job for" in " ".join(ui.texts)


def test_the_envelopes_do_not_fly_again_once_a_die_has_landed(bidding):
    ui = about_to_roll(bidding).press("Space")
    head = ui.shell.top.hero_panel._head
    assert ui.table.tumble
    while ui.table.tumble:
        ui.wait(0.1)
    assert not ui.wait(0.1).wait(0.1).table.tumble and not head.is_taking_bids


@pytest.mark.sweep
def test_space_cannot_skip_the_last_guesses(bidding):
    ui = at_the_last_call(bidding)
    referee = referee_of(ui)
    assert ui.sees("Guess in private") and ui.press("Space").lift().sees("What does Bo want?")
    assert ui.press("Space", "Space", "1", "Space").sees("What does Cy want?")
    assert [each.about for each in ui.view().characters["p1"].guesses] == ["p2"]
    ui.press("R").lift().press("Esc").lift()
    assert referee.asked == ["p2", "p3"] and ui.view().phase == "over"
    assert ui.press("R", "R").settle().sees("Reveal the Obsessions")


@pytest.mark.sweep
def test_the_ending_names_the_winner_and_shows_points_and_lets_the_secrets_out(bidding):
    ui = finish(bidding)
    voices = ui.view().characters
    winners = [voices[who] for who in ui.view().winners]
    assert ui.sees(f"{verdict([each.name for each in winners])}, with {winners[0].score} point")
    assert ui.texts.count("wins") == len(winners)
    assert all(ui.sees(f"{voice.score} point") for voice in voices.values())
    assert not any(text.isdigit() for text in ui.texts)
    ui.shell.go("recap")
    assert ui.wait(0).sees("The GM's copy")


def test_nobody_exports_the_secrets_of_an_unfinished_game(bidding):
    ui = bidding
    ui.shell.go("recap")
    assert ui.wait(0).sees("Written as") and not ui.sees("The GM's copy")
    with pytest.raises(IllegalAction, match="secrets stay in"):
        ui.shell.go("export_roster")
    status, written, said = wills("recap", ui.table.path, "--gm")
    assert status and not written and "Leave out --gm" in said


def test_a_partys_save_is_not_listed_as_solo(ui):
    assert Previews()._fill(Previews().of(host(ui).table.path)).kind == "The game is the GM"


def test_the_menu_leads_to_it_and_the_players_and_the_day_can_be_changed(ui):
    assert ui.press("G", "1").sees("For Ann, Bo and Cy")
    ui.press("N").press("Ctrl+A").type("Ida").submit().settle()
    assert ui.sees("For Ida, Bo and Cy") and ui.press("S").sees("Short day: 8 scenes")
    ui.assert_whole()
    assert choose_voices(ui.press("Space").settle()).sees("Scene 1 of 8")
    assert ui.sees("Ida, your bid") and load_settings()[0].players == ("Ida", "Bo", "Cy")


def test_names_can_be_changed_in_play_and_everybody_keeps_their_colour_for_another_day(ui):
    host(ui).click("Players").press("N", "Tab", "Ctrl+A").type("Ida").submit().settle()
    assert [each.name for each in ui.view().cast.values()][:3] == ["Ann", "Ida", "Cy"]
    choose_voices(ui).press("Esc", "P", "J").type("Zed").press("Enter").lift()
    assert ui.sees(part_for("john").notes["welcome"].text)
    assert not ui.press("Esc").lift().sees("Welcome")
    ui.press("Esc", "P").click("Ann leaves").settle().shell.go("play_again")
    seats = {each.name: each.seat for each in ui.settle().view().cast.values()}
    assert [seats[name] for name in ("Ida", "Cy", "Zed")] == [1, 2, 4]


def test_a_bots_longest_line_is_not_cut(ui):
    referee = referee_of(choose_voices(host(ui)))
    lines = [line for each in tempers().values() for line in each.lines["sulks"]]
    line = max(lines, key=len).format(f"‘{'A very long choice indeed, ' * 2}’")
    with referee.deciding():
        referee.turn_page()
        referee.say("speech", line, "bot2")
    assert ui.settle().sees(line) and not any(each.cut for each in ui.shell.screen.written)


def test_the_room_can_read_the_dice_of_a_five_way_roll_off(ui, monkeypatch):
    referee = referee_of(choose_voices(host(ui, USUAL_NAMES[:5], seed=3)))
    sides, die = [], type(ui.shell.screen).die
    monkeypatch.setattr(
        type(ui.shell.screen), "die", lambda *a, **k: sides.append(a[1].w) or die(*a, **k)
    )
    for who in referee.asked:
        referee.answer(Answer(), who)
    assert len(ui.settle().view().result.dice) == 5 and min(sides) >= 75
