"""A party's fight on a phone, in real Chromium."""

from random import Random

import pytest
from msgspec.structs import replace

from game.app.phones.serving import host_of
from game.story.pages import Answer
from game.systems.solo import shipped_adventures
from tests.app.adventures.party import host
from tests.app.adventures.playing import referee_of
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.story.playthrough import stand_in

ALL_IN_SIGHT = """[...document.querySelectorAll(%r)].every((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const dock = document.querySelector("#dock");
    const floor = dock.hidden ? innerHeight : dock.getBoundingClientRect().top;
    const frame = (node.closest(".window") ?? document.body).getBoundingClientRect();
    return left >= frame.left - 1 && right <= frame.right + 1 && top >= 0 && bottom <= floor;
})"""


@needs_chromium
@pytest.mark.sweep
def test_a_phone_shows_the_whole_field_the_foes_will_and_the_last_blow(ui):
    (dragon,) = (each for each in shipped_adventures("willpower") if each.heroes)
    host(ui, adventure=replace(dragon, start="wood")).shell.go("phones")
    referee, rng = referee_of(ui), Random(1)

    def play_until(is_there):
        while not is_there():
            prompt = referee.prompt
            closing = Answer(square=prompt.squares[0]) if prompt.squares else None
            referee.answer(closing or stand_in(prompt, rng))
            ui.settle()

    def is_attacked_after_a_blow():
        has_verdict = any(beat.kind == "verdict" for beat in referee.page.beats)
        return has_verdict and referee.at.stage == "strike"

    with chromium() as browser:
        url, pages = host_of(ui.shell.game).phones.url, {}
        for who, name in referee.names.items():
            pages[who] = page = Page(browser, url, lambda: ui.wait(0.5))
            page.tap(name).sees("Let yourself in")
            ui.wait(0).press("Enter")
        ui.press("Esc")
        play_until(lambda: referee.at.stage == "order")
        page.sees("Who moves first?").sees("Mastiff 2 3 will")
        assert page.run("document.querySelectorAll('.figure, .exit').length") == 8
        assert page.run(ALL_IN_SIGHT % ".figure, .exit")
        play_until(is_attacked_after_a_blow)
        page = pages[referee.asked[0]].sees(referee.prompt.question)
        assert page.run(ALL_IN_SIGHT % ".story .verdict, .story .news") and not page.errors
