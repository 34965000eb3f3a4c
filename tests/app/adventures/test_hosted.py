"""The game as the GM, for people who share one keyboard."""

from random import Random

import pytest

from game.app.launch import play_hosted
from game.files.settings import Settings, save_settings
from game.rules.errors import IllegalAction
from game.story.party import USUAL_NAMES
from game.systems.registry import MANIFESTS
from game.systems.solo import part_for
from tests.app.adventures.party import choose_voices, host, party_move
from tests.app.adventures.playing import referee_of
from tests.app.adventures.tour import party_tour
from tests.ui.legibility import overprinted


@pytest.fixture
def bidding(ui):
    return choose_voices(host(ui))


def secrets_of(ui, who):
    voice = ui.view().characters[who]
    return [voice.obsession, *voice.skills]


def test_the_lobby_offers_it_to_the_people_named_there(drive):
    save_settings(Settings(players=("Ida", "Jo")))
    ui = drive().press("1").click("The game is the GM")
    assert ui.sees("For Ida and Jo")
    ui.press("Space").settle()
    assert [voice.name for voice in ui.view().cast.values()][:2] == ["Ida", "Jo"]
    assert len(ui.view().cast) == 4 and ui.view().house_rules.guess_points == 1


def test_a_lobby_offers_it_just_where_the_game_can_host():
    for manifest in MANIFESTS.values():
        assert manifest.can_host == bool(manifest.adventures().hosting)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("names", "bots"), [(USUAL_NAMES[:3], 1), ([f"{n} Wolfeschlegelstein" for n in USUAL_NAMES], 4)]
)
def test_people_on_one_keyboard_play_to_the_end_and_the_room_sees_no_secret(ui, names, bots):
    stages, notes = set(), part_for("john").notes
    for referee in party_tour(ui, names, 1, bots):
        ui.assert_whole()
        stages.add(referee.at.stage)
        if ui.view().phase != "revealed":
            assert not overprinted(ui) and not ui.sees("Your Obsession")
            assert not any(ui.sees(voice.obsession) for voice in ui.view().characters.values())
            assert all(ui.sees(notes[note].text) for note in referee.page.notes)
            written = ui.shell.screen.written
            assert not [each.text for each in written if each.cut and "Wolfe" not in each.text]
    assert stages >= {"sheet", "bid", "choose", "spend", "argue", "vote", "where", "last_call"}
    assert ui.sees("How it ended") and ui.hand_overs == 2 * (len(names) + 1)
    ui.press("A").settle()
    assert list(referee_of(ui).names.values()) == list(names) and not referee_of(ui).ending


def test_a_bid_is_typed_unseen_and_too_much_means_all_of_it(bidding):
    ui, before = bidding, bidding.pixels()
    assert ui.sees("Ann, your bid") and ui.press("Enter", "7", "Z", "Space").pixels() == before
    assert ui.press("Backspace", "9", "9", "Enter").sees("Bo, your bid")
    assert ui.view().characters["p1"].bid == ui.view().characters["p1"].will > 0


def test_gold_shows_behind_its_owners_curtain_where_the_bid_can_be_made(bidding):
    ui, referee = bidding, referee_of(bidding)
    owner = next(who for who in referee.people if any(o.is_gold for o in referee.on_offer(who)))
    while referee.asked[0] != owner:
        ui.press("0", "Enter")
    assert not ui.sees("Your Obsession") and ui.press("M").is_covered
    assert ui.lift().sees("Your Obsession +1") and all(map(ui.sees, secrets_of(ui, owner)))
    ui.press("6", "Space").lift().settle()
    assert not ui.sees("Your Obsession") and owner not in ui.view().waiting


def test_a_guess_is_made_on_ones_own_sheet(bidding):
    ui, rng = bidding, Random(1)
    while not referee_of(ui).side_questions("p1") or referee_of(ui).prompt.kind == "bid":
        party_move(ui, rng)
    ui.press("M", "1").lift().press("G", "1", "2")
    (guess,) = ui.view().characters["p1"].guesses
    assert ui.sees(guess.text) and not ui.press("Esc").lift().sees(guess.text)


def test_one_person_with_the_screen_to_themselves_needs_no_curtain(ui):
    play_hosted(ui.shell, "john", 1, 1)
    ui.settle().press("1", "Space").settle()
    assert all(map(ui.sees, secrets_of(ui, "p1"))) and not ui.hand_overs
    assert not any(map(ui.press("F4").settle().sees, secrets_of(ui, "p1")))


def test_with_a_tv_both_screens_show_the_page_and_neither_a_secret(ui):
    ui.shell.displays.open_tv((1280, 720))
    choose_voices(host(ui))
    above_bar = 1280 * 3 * 640
    assert ui.sees("Ann, your bid") and not ui.shell.gm_holds_screen
    assert ui.tv_pixels()[:above_bar] == ui.pixels()[:above_bar]
    before = ui.tv_pixels()
    assert ui.press("M").lift().press("3").settle().tv_pixels() == before
    with pytest.raises(IllegalAction, match="The game is the GM"):
        ui.shell.go("gm_phone")


def test_people_join_leave_and_come_back_at_the_keyboard(bidding):
    ui = bidding.press("Esc", "P", "J").type("Zed").press("Enter")
    assert all(map(ui.lift().sees, secrets_of(ui, "p4")))
    ui.press("Esc").lift().press("Esc", "P").click("Ann leaves")
    assert ui.settle().sees("Bo, your bid") and referee_of(ui).asked == ["p2", "p3", "p4"]
    assert ui.press("Esc", "P").click("Ann is back").settle().sees("Ann, your bid")


def test_a_hosted_game_reopens_in_the_middle_of_a_bid(drive):
    ui = choose_voices(host(drive())).press("2", "Enter").settle()
    path, texts = ui.table.path, ui.texts
    ui = drive()
    ui.shell.open_save(path)
    assert ui.settle().texts == texts and ui.view().characters["p1"].bid == 2


def test_no_rule_note_covers_a_roll_off(ui):
    choose_voices(host(ui, bots=0)).press("1", "Enter", "1", "Enter", "0", "Enter").settle()
    drawn, dice = [], type(ui.shell.screen).die
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            type(ui.shell.screen), "die", lambda *a, **k: drawn.append(a[1]) or dice(*a, **k)
        )
        ui.shell.redraw()
        ui.wait(0)
    assert len(drawn) == 2 and referee_of(ui).page.notes
    words = [each.box for each in ui.shell.screen.written]
    assert not any(box.holds(die.centre) for die in drawn for box in words)


@pytest.mark.sweep
def test_any_keys_at_any_moment_leave_a_hosted_game_that_can_be_finished(bidding):
    ui, rng = bidding, Random(5)
    keys = [*["Space", "Enter"] * 5, *"0112234+-SZYNMGOP", "Up", "Down", "Tab"]
    for _ in range(400):
        if len(ui.shell.stack.scenes) > 1 and rng.random() < 0.2 and not ui.is_covered:
            ui.press("Esc")
        elif not referee_of(ui).ending:
            ui.press(rng.choice(keys)).wait(rng.choice((0, 0.5, 2)))
    ui.shell.show_only(ui.shell.stack.scenes[0])
    ui.shell.top.attention.focus = None
    ui.wait(0).press("Backspace")
    while party_move(ui.settle(), rng):
        pass
    assert ui.sees("How it ended")
