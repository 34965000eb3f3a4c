"""Plays a solo adventure through the real screen, by keys alone."""

from concurrent.futures import wait

from game.story.choosing import ASKING
from game.story.pages import Answer
from tests.story.playthrough import stand_in


def referee_of(ui):
    return ui.shell.stack.scenes[0].referee


def with_packs_read(ui):
    wait(ui.shell.top._reading.values())
    return ui.wait(0).wait(0)


def bold_answer(referee, prompt, rng):
    """A stand-in's, except that it votes for any fight on a grid."""
    choices = referee.choices if referee.at.stage in ASKING and referee.adventure.heroes else ()
    fights = [at for at, choice in enumerate(choices) if choice.fight]
    return Answer(fights[0]) if fights else stand_in(prompt, rng)


def make_one_move(ui, rng):
    """What a stand-in would answer, typed. False once the adventure has ended."""
    if ui.table.is_revealing:
        ui.press("Space").settle()
        return True
    prompt = referee_of(ui).prompt
    if prompt.kind == "end":
        return False
    answer = bold_answer(referee_of(ui), prompt, rng)
    if answer.aside:
        ui.press(*[str(answer.option + 1)] * prompt.is_aside_about_option, prompt.aside_key)
    elif prompt.kind == "vote" and prompt.is_shared:
        ui.press(str(answer.option + 1))
    elif prompt.kind == "move":
        board = ui.shell.stack.scenes[0].hero_panel
        ui.click_at(board.place_of(answer.square).centre)
    elif prompt.kind == "bid":
        ui.press(str(answer.will), "Space")
    elif prompt.options:
        ui.press(str(answer.option + 1))
        change = answer.will - prompt.options[answer.option].usual_will
        ui.press(*["+" if change > 0 else "-"] * abs(change), "Space")
    else:
        ui.press("Space")
    ui.settle()
    return True
