"""The game as the GM, for people on phones."""

import re
import time
from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.app.phones.serving import host_of
from game.rules.willpower.grid import square_name
from game.story.heroes import hero_of
from game.story.pages import Answer
from game.story.party import USUAL_NAMES
from game.story.referee import Referee
from game.systems.john.story.dealing import Dealer, Sheet
from tests.app.adventures.party import HOSTED, WITH_HEROES, each_of, host
from tests.app.adventures.playing import bold_answer, referee_of
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.handsets import Room
from tests.story.parties import LOCK
from tests.story.playthrough import stand_in
from tests.story.samples import loaded
from tests.ui.legibility import overprinted

NAMES = USUAL_NAMES[:4]
THUMB_SECONDS = 0.35  # any faster, and the server would take a handset for a flood


@pytest.fixture
def gather():
    rooms = []

    def gather(ui, names=NAMES, **options):
        host(ui, names, bots=0, **options).shell.go("phones")
        rooms.append(room := Room(ui.table, phones=host_of(ui.shell.game).phones))
        room.step = lambda: ui.wait(0)
        phones = {who: room.seat(who) for who in referee_of(ui).people}
        ui.wait(0).press("Esc").settle()
        return room, phones

    yield gather
    for room in rooms:
        room.close()


def tap(phone, label, **values):
    time.sleep(THUMB_SECONDS)
    (offer,) = (each for each in phone.catch_up().screen["offers"] if each["label"] == label)
    phone.answer(offer, **values)


def heroes_offered(phone):
    (field,) = phone.question["form"]["fields"]
    return [each["value"] for each in field["options"] if each["value"] != "aside"]


def give(phone, answer):
    time.sleep(THUMB_SECONDS)
    question = phone.question
    other = answer.aside and bool(question["form"]["other_button"])
    option = "aside" if answer.aside and not other else str(answer.option)
    if question["form"]["button"] == "That's me" and option != "aside":
        option = heroes_offered(phone)[answer.option]
    values = {"option": [option], "will": answer.will}
    values = {field["key"]: values[field["key"]] for field in question["form"]["fields"]}
    phone.send({"say": "answer", "prompt": question["id"], "values": values, "other": other})
    phone.catch_up()


def test_a_phone_joins_in_mid_game_leaves_and_comes_back(ui, gather):
    room, phones = gather(ui, NAMES[:2])
    for phone in phones.values():
        give(phone, Answer())
    tap(late := room.arrive(), "Join in", name="<b>Zed")
    assert not late.screen["has_gm"]
    ui.wait(0).press("F", "Enter")
    assert late.question["form"]["button"] == "Seal my bid"
    assert late.screen["story"]["title"] == referee_of(ui).scene.title
    tap(late, "Leave")
    assert late.question is None and referee_of(ui).asked == ["p1", "p2"]
    tap(late, "I am back")
    assert late.question and not late.refusals


def test_phones_keep_their_seats_for_another_day_though_one_has_left(ui, gather):
    _, phones = gather(ui, NAMES[:3])
    tap(phones["p1"], "Leave")
    ui.shell.go("play_again")
    assert referee_of(ui.settle()).names == {"p1": "Bo", "p2": "Cy"}
    room = Room(ui.table, phones=host_of(ui.shell.game).phones)
    try:
        assert room.arrive(phones["p3"].token).screen["me"]["label"] == "Cy"
    finally:
        room.close()


def twin(ui, gather, monkeypatch, *, is_other):
    """What the room sees and hears, and what Ann's phone is sent, over some scenes.

    In the other twin, Bo and Cy hold each other's Obsessions, lose by other bids, and guess.
    """
    priced = Dealer.priced

    def swapped(*arguments):
        sheets = priced(*arguments)
        bo, cy = sheets[3], sheets[6]
        sheets[3], sheets[6] = Sheet(cy.obsession, bo.skills), Sheet(bo.obsession, cy.skills)
        return sheets

    with monkeypatch.context() as patch:
        patch.setattr(Dealer, "priced", swapped if is_other else priced)
        _, phones = gather(ui, NAMES[:3])
    seated = len(phones["p1"].catch_up().heard)  # the number on a knocking phone is random
    referee, rng, frames = referee_of(ui), Random(1), []
    corner = ui.shell.screen.pixel((1300, 0))[0], ui.shell.screen.pixel((0, 160))[1]
    for who, phone in phones.items():
        give(phone, Answer())
        ui.table.act({"do": "set_will", "who": who, "will": 60})
    for _ in range(40):
        who = referee.asked[0]
        prompt = referee.prompt_for(who)
        if prompt.kind == "read":
            tap(phones[who], prompt.question)
            for side in referee.side_questions("p2") if is_other else ():
                tap(phones["p2"], side.label, option=["0"])
        elif prompt.kind == "bid":
            give(phones[who], Answer(will=3 if who == "p1" else 2 * is_other))
        else:
            give(phones[who], Answer(aside=True) if prompt.aside else stand_in(prompt, rng))
        frame = ui.settle().app.window.get_surface().copy()
        frame.fill(0, (corner[0], 0, frame.width, corner[1]))  # the port's number differs
        frames.append(hash(bytes(frame.get_buffer())))
    assert not any(phone.refusals for phone in phones.values())
    sent = re.sub('"[0-9a-f]{16,24}"', "ID", "\n".join(phones["p1"].catch_up().heard[seated:]))
    return frames, list(ui.heard), sent.splitlines(), ui.view().characters["p2"]


@pytest.mark.sweep
def test_twin_games_give_the_same_frames_sounds_and_traffic(drive, gather, monkeypatch):
    *one, bo = twin(drive(), gather, monkeypatch, is_other=False)
    *other, other_bo = twin(drive(), gather, monkeypatch, is_other=True)
    assert bo.obsession != other_bo.obsession and bo.score != other_bo.score
    assert other_bo.guesses and not bo.guesses and len(set(one[0])) > 20
    for seen, seen_in_other in zip(one, other, strict=True):
        assert seen == seen_in_other


@pytest.mark.sweep
def test_heroes_on_phones_and_at_the_keyboard_write_vote_and_help(ui, gather, tmp_path):
    room, phones = gather(ui, NAMES[:3], adventure=loaded(tmp_path, LOCK))
    ann, bo, referee = phones["p1"], phones["p2"], referee_of(ui)
    room.phones.free("p3")
    tap(ann, "Begin")
    give(bo, Answer(aside=True))
    for changes in ({"name": "<i>Kit", "abilities 0": "Ropes and knots"}, {}):
        time.sleep(THUMB_SECONDS)
        fields = {each["key"]: each["start"] for each in bo.question["form"]["fields"]}
        bo.send({"say": "answer", "prompt": bo.question["id"], "values": fields | changes})
        bo.catch_up()
    assert hero_of(referee, "p2").abilities[0].tags == ("haul",)
    give(ann.catch_up(), Answer())
    ui.settle().press("Space").settle().press("2")
    give(bo.catch_up(), Answer(2))
    party = ann.catch_up().screen["story"]["party"]
    assert [(each["label"], each["note"]) for each in party] == [
        ("Ines", "Leads"),
        ("<i>Kit", "For no. 3"),
        ("Otto", "For no. 2"),
    ]
    give(ann, Answer(0))
    asked = bo.catch_up().question["id"]
    assert ann.question is None and ui.settle().sees("Otto spends")
    ui.press("+", "Space").settle()
    assert bo.catch_up().question["id"] == asked
    give(bo, Answer(will=1))
    give(ann.catch_up(), Answer(will=0))
    ui.settle()
    assert [part.effort.cost for part in ui.view().result.parts] == [0, 1, 3]
    assert not ann.refusals and not bo.refusals


@pytest.mark.sweep
def test_what_a_rival_will_commit_reaches_no_screen_or_phone(drive, gather, tmp_path, monkeypatch):
    def twin(whim):
        monkeypatch.setattr(Referee, "chance", lambda *_: Mock(choice=lambda each: each[whim]))
        ui = drive()
        _, phones = gather(ui, NAMES[:2], adventure=replace(loaded(tmp_path, LOCK), start="toll"))
        seated, texts = len(phones["p1"].catch_up().heard), []
        tap(phones["p1"], "Begin")
        for who in ("p1", "p2", "p1", "p2", "p2"):
            give(phones[who].catch_up(), Answer())
            texts.append([each for each in ui.settle().texts if "127.0.0.1" not in each])
        sent = re.sub('"[0-9a-f]{16,24}"', "ID", "".join(phones["p1"].catch_up().heard[seated:]))
        give(phones["p1"], Answer())
        return (texts, sent), ui.settle().view().result.sides[1][0].effort.dice

    (seen, dice), (seen_in_other, other_dice) = twin(0), twin(2)
    assert seen == seen_in_other and dice < other_dice


@pytest.mark.sweep
def test_a_change_of_help_leaves_the_leads_phone_alone(ui, gather, tmp_path):
    _, phones = gather(ui, NAMES[:2], adventure=loaded(tmp_path, LOCK))
    tap(phones["p1"], "Begin")
    for who in ("p1", "p2", "p1", "p2", "p2"):
        give(phones[who].catch_up(), Answer())
    before = phones["p1"].catch_up().question
    tap(phones["p2"], "Change my help", will=3)
    assert referee_of(ui).at.pledges["p2"] == 3 and phones["p1"].catch_up().question == before


@pytest.mark.sweep
def test_the_join_code_gives_way_to_the_story_until_somebody_knocks(ui, gather, tmp_path):
    room, phones = gather(ui, NAMES[:2], adventure=loaded(tmp_path, LOCK))
    assert ui.sees("Join by phone") and not overprinted(ui)
    tap(phones["p1"], "Begin")
    for phone in phones.values():
        give(phone.catch_up(), Answer())
    assert not ui.settle().sees("Join by phone") and ui.sees("Waiting for Ines and Otto")
    tap(room.arrive(), "Join in", name="Zed")
    assert ui.wait(0).settle().sees("1 phone knocking")


@needs_chromium
@pytest.mark.sweep
def test_picking_a_hero_in_a_browser(ui):
    host(ui, NAMES[:2], adventure=WITH_HEROES[0]).shell.go("phones")
    referee = referee_of(ui)
    with chromium() as browser:
        page = Page(browser, host_of(ui.shell.game).phones.url, lambda: ui.wait(0.5))
        page.tap("Ann").sees("Let yourself in")
        ui.wait(0).press("Enter").press("Esc")
        page.tap("Begin").sees("Who will you be?")
        dock, height = page.page.locator("#dock"), page.page.viewport_size["height"]

        def is_in_sight(words):
            box = dock.get_by_text(words).bounding_box()
            return 0 <= box["y"] <= height - box["height"]

        page.until(lambda: is_in_sight("Bring my own") and is_in_sight("That's me"))
        first, _, third, _ = (hero.name for hero in referee.adventure.heroes)
        dock.get_by_text(third).tap()
        referee.answer(Answer(0), "p2")
        page.until(lambda: not dock.get_by_text(first).count())
        assert third in dock.locator("[aria-pressed=true]").inner_text()
        dock.get_by_text("Bring my own").tap()
        page.tap("That's me").sees("Your own character")
        dock.locator("input").nth(1).fill("Baking pies")
        dock.locator("input").nth(2).fill("Whistling")
        page.tap("Next").sees("With no label, “Whistling” will never count.")
        page.tap("That's me").until(lambda: page.page.locator(".part li small").count())
        labels = page.page.locator(".part li small").all_inner_texts()
        assert labels[:2] == ["Medicine, food and drink", "No label"]


def move_on(page, prompt, answer):
    """By a way in words if there is one, or else by a tap on the map."""
    page.sees(prompt.question).until(lambda: not page.out_of_reach())
    if way := next((way for way in prompt.ways if way.square == answer.square), None):
        page.tap(way.text).tap("Go")
    else:
        page.tap(name := square_name(answer.square))
        assert not page.page.locator("#dock").is_visible()
        page.tap(f"Move to {name}")


def answer_on(page, prompt, answer):
    form = page.page.locator("#dock")
    page.sees(prompt.question).until(lambda: not page.out_of_reach())
    if len(prompt.options) > 1:
        form.locator(".chip").nth(answer.option + (prompt.kind == "cast")).tap()
    if answer.aside:
        page.tap(prompt.aside)
        if len(prompt.options) > 1 and not prompt.is_aside_about_option:
            form.locator("button.lit").last.tap()
    else:
        change = answer.will - prompt.options[0].usual_will if prompt.options else 0
        if not prompt.is_shared:
            page.tap("More" if change > 0 else "Less", abs(change))
        form.locator("button.lit").last.tap()


@needs_chromium
@pytest.mark.sweep
@each_of(HOSTED)
def test_four_phones_play_to_the_end_in_a_browser(ui, adventure):
    host(ui, NAMES, adventure=adventure).shell.go("phones")
    referee, rng, stages = referee_of(ui), Random(1), set()
    with chromium() as browser:
        url, pages = host_of(ui.shell.game).phones.url, {}
        for who, name in referee.names.items():
            pages[who] = Page(browser, url, lambda: ui.wait(0.5))
            pages[who].tap(name).sees("Let yourself in")
            ui.wait(0).press("Enter")
        ui.press("Esc")
        inputs = ui.inputs
        while not referee.ending:
            moment = referee.at, ui.table.reveal_step
            who = rng.choice(referee.asked or referee.people)
            page, prompt = pages[who], referee.prompt_for(who)
            stages.add(referee.at.stage)
            if ui.table.is_revealing:
                page.tap(ui.shell.game.presenter.finale(ui.view())[moment[1] + 1].button)
            elif prompt.kind == "read":
                page.sees(referee.page.title).tap(prompt.question)
            elif prompt.kind == "move":
                named = {way.square for way in prompt.ways}
                unnamed = [each for each in prompt.squares if each not in named]
                by_map = unnamed if "map" not in stages else ()
                stages.add("map")
                move_on(page, prompt, Answer(square=(by_map or prompt.squares)[0]))
            else:
                is_arguing = prompt.aside and "vote" not in stages and not adventure.heroes
                answer = Answer(aside=True) if is_arguing else bold_answer(referee, prompt, rng)
                answer_on(page, prompt, answer)
            page.until(lambda before=moment: (referee.at, ui.table.reveal_step) != before)
            ui.settle()
        for page in pages.values():
            assert not page.sees(referee.ending.title).sees("The End").errors
    johns = {"sheet", "bid", "choose", "spend", "argue", "vote", "where"}
    assert stages >= ({"cast", "vote", "help", "lead"} if adventure.heroes else johns)
    assert stages >= {"order", "move", "strike", "level_up"} or adventure.system != "willpower"
    assert ui.inputs == inputs and not ui.hand_overs


BELOW_THE_FOLD = """[...document.querySelectorAll("#dock button, #foot button")]
    .filter((node) => node.getBoundingClientRect().bottom + scrollY > innerHeight + 1)
    .map((node) => node.textContent)"""
CROSSES = """[...document.querySelectorAll(".story .verdict")]
    .map((node) => getComputedStyle(node, "::after").content).filter((mark) => mark != "none")"""


@needs_chromium
@pytest.mark.sweep
def test_a_phones_controls_need_no_scrolling(ui):
    host(ui, NAMES[:2]).shell.go("phones")
    referee, rng, stages = referee_of(ui), Random(1), set()
    with chromium() as browser:
        page = Page(browser, host_of(ui.shell.game).phones.url, lambda: ui.wait(0.5), (390, 760))
        page.tap("Ann").sees("Let yourself in")
        ui.wait(0).press("Enter", "Esc")
        while "last_call" not in stages:
            prompt, stage = referee.prompt, referee.at.stage
            stages.add(stage)
            if referee.asked[0] == "p1":
                page.sees(referee.page.title).sees(prompt.question)
                assert page.run(BELOW_THE_FOLD) == [], stage
                bold = page.page.locator(".chip.story b").all_inner_texts()
                assert {each.text for each in prompt.options} <= set(bold) or not prompt.options[1:]
                assert not page.run("document.querySelector('.part:has(.will) button')")
                assert page.run(CROSSES) == []
            is_arguing = prompt.aside and "vote" not in stages
            referee.answer(Answer(aside=True) if is_arguing else stand_in(prompt, rng))
            ui.settle()
    assert stages >= {"sheet", "bid", "choose", "spend", "argue", "where", "read"}


@needs_chromium
@pytest.mark.sweep
def test_a_tap_on_a_phones_counter_says_what_it_decides(ui):
    adventure = next(each for each in HOSTED if each.heroes)
    host(ui, NAMES[:2], adventure=adventure).shell.go("phones")
    referee, rng = referee_of(ui), Random(1)
    with chromium() as browser:
        page = Page(browser, host_of(ui.shell.game).phones.url, lambda: ui.wait(0.5))
        page.tap("Ann").sees("Let yourself in")
        ui.wait(0).press("Enter", "Esc")
        while referee.at.stage != "vote":
            referee.answer(stand_in(referee.prompt, rng))
            ui.settle()
        meter = adventure.meters[next(iter(referee.at.counts))]
        track = page.sees(referee.page.title).page.locator(".tracks li").first
        assert meter.about not in page.sees("What do you do?").text
        page.until(lambda: not page.out_of_reach())
        track.locator("summary").tap()
        page.sees(meter.about)
