"""The desk, the story card and the guesses, through the real screens."""

import pygame
import pytest

from game.rules.house_rules import catalogue
from game.rules.john.house_rules import JohnRules
from game.systems.john.deck.cards import story_cards
from game.systems.john.deck.dealing import DEALT, Dealt
from game.systems.john.deck.reading import card_in_hand
from game.table.live import TITLE, LiveTable
from game.ui.toolkit import lettering
from tests.rules.john.games import do, playing
from tests.ui.legibility import overprinted

THREE = ["Hum", "Ride a bus", "Become mayor"]


def with_three(voices=2, name="Voice"):
    table = LiveTable.new("john", seed=1, house_rules={"three_obsessions": True})
    for number in range(voices):
        do(table, "add", id=f"v{number}", name=name, obsessions=THREE, skills=["Darts", "Soup"])
    return do(do(table, "wake"), "award_control", who="v0", amount=0)


def at_console(ui, table):
    ui.shell.displays.seat("gm")
    ui.open_game(table)
    if ui.is_covered:
        ui.lift()
    ui.inputs = ui.hand_overs = 0
    return ui


def three_voices(**house_rules):
    return playing(dice="auto", kind=LiveTable, **house_rules)


@pytest.mark.parametrize(
    ("table", "keys", "who", "score"),
    [
        (three_voices, ["3", "C"], "cy", 3),
        (with_three, ["2", "Ctrl+3"], "v1", 3),
        (lambda: with_three(12), [".", "Ctrl+2"], "v11", 2),
    ],
)
def test_a_completion_at_the_console_takes_two_inputs_and_no_curtain(ui, table, keys, who, score):
    at_console(ui, table()).press(*keys)
    assert (ui.view().characters[who].score, ui.inputs, ui.hand_overs) == (score, 2, 0)


def test_one_of_three_is_also_one_click_or_a_pick_from_a_list(ui):
    at_console(ui, with_three()).click("Voice 2 scores 2 points").press("2", "C", "3")
    assert [each.completions for each in ui.view().characters["v1"].tallies] == [0, 1, 1]


def test_correcting_three_obsessions_is_one_step(ui):
    at_console(ui, with_three()).press("E", "Tab", "Tab").type("Skate").press("PgDn")
    ui.click("More: Completions of the one worth 3").submit()
    voice = ui.view().characters["v0"]
    assert "Skate" in voice.obsessions[1] and voice.score == 3
    assert ui.press("Z").view().characters["v0"].obsessions == tuple(THREE)


def test_a_long_name_on_the_desk_breaks_between_its_words(ui, monkeypatch):
    name, fitted, broken = "Bartholomew Fitzgerald", lettering.fitted, set()

    def noted(text, *room):
        lines = fitted(text, *room)
        broken.update([lines.lines] * (text == name and len(lines.lines) > 1))
        return lines

    monkeypatch.setattr(lettering, "fitted", noted)
    at_console(ui, do(three_voices(), "rename", who="ann", name=name))
    assert broken == {("Bartholomew", "Fitzgerald")}


def test_every_house_rule_is_in_view_at_once(ui):
    ui.open_game(three_voices()).press("Esc").click("House rules").assert_whole()
    assert {rule.title for rule in catalogue(JohnRules).values()} <= set(ui.texts)


def test_one_key_deals_a_card_at_the_console_and_one_more_puts_it_up(ui):
    card = card_in_hand(at_console(ui, three_voices()).press("I").table)
    assert ui.sees(card.ideas[0].text) and not ui.table.latest_note(TITLE)
    assert ui.press("Enter").table.latest_note(TITLE) == card.title and ui.hand_overs == 0
    assert ui.press("V").sees(card.text) and not ui.sees(card.ideas[0].text)


def test_facing_the_room_a_card_is_behind_a_curtain_and_changes_no_frame(ui):
    before = ui.open_game(three_voices()).settle().pixels()
    assert ui.press("I").is_covered
    assert ui.lift().press("I", "2", "Esc").lift().settle().pixels() == before


@pytest.mark.sweep
def test_every_card_can_be_read_whole_by_the_gm_and_the_room(ui):
    at_console(ui, three_voices())
    for title, card in story_cards().items():
        ui.press("I").table.set_extra(DEALT, [Dealt(title, "ann")])
        assert ui.wait(0).sees(card.text)
        for keys in ((), ("Enter", "V")):
            ui.press(*keys).assert_whole()
            assert not [each.text for each in ui.shell.screen.written if each.cut], title
        ui.press("G", mod=pygame.KMOD_CTRL)


def guess_on_sheet(ui, seat, text):
    ui.press("M", seat).lift()
    if text:
        ui.press("G").type(text).submit()
    return ui.press("Enter").lift().settle()


def test_twin_games_look_and_sound_alike_whatever_was_guessed(drive):
    def record(text):
        ui = drive().open_game(three_voices()).press("H", "Z")
        frames = [guess_on_sheet(ui, "2", text).pixels()]
        frames += [ui.press(key).settle().pixels() for key in ("Y", "Z", "K")]
        assert bool(ui.view().characters["bo"].guesses) == bool(text)
        return frames, ui.heard

    assert record("") == record("Something with dogs")


@pytest.mark.parametrize("seating", ["room", "gm"])
def test_the_gm_rules_in_the_finale_and_a_right_guess_can_win(ui, seating):
    table = do(three_voices(guess_points=2), "complete", who="bo")
    for who, text in (("bo", "Cats"), ("cy", "Dogs")):
        do(table, "guess", by=who, who=who, about="ann", text=text)
    do(table, "end")
    at_console(ui, table) if seating == "gm" else ui.open_game(table)
    assert not ui.press("Space", "Space").settle().sees("Cats") or seating == "gm"
    assert ui.press("Space").settle().sees("Cats") and ui.sees("Dogs") and not overprinted(ui)
    ui.press("1", "Z", "Space", "Backspace").click("Cy's guess")
    assert ui.texts.count("Right! +2") == 1 and not ui.sees("wins")
    assert table.view_before_reveal("bo").phase == "over" and "Dogs" not in "".join(table.log())
    assert ui.press(*["Space"] * 4).settle().sees("Cy wins") and "Dogs" in table.log()[-1]


def test_with_no_points_at_stake_the_best_guesser_gets_a_mention(ui):
    table = do(do(three_voices(), "guess", who="bo", about="cy", text="Raffles"), "end")
    ui.open_game(table).press(*["Space"] * 5, "1", "Space").settle()
    assert ui.sees("Bo guessed best") and ui.view().characters["bo"].score == 0


def test_a_finale_card_says_once(ui):
    table = do(do(three_voices(), "complete", who="bo"), "end")
    assert ui.open_game(table).press(*["Space"] * 5).settle().sees("done once, worth 1")
