"""Plays a hosted game at one keyboard, through the real screens."""

import pytest

from game.app.adventures import play
from game.story.party import Party
from game.systems.registry import MANIFESTS
from game.systems.solo import every_shipped_adventure, shipped_adventures
from tests.app.adventures.playing import bold_answer, referee_of
from tests.story.playthrough import stand_in

HOSTED = [
    each for each in every_shipped_adventure() if MANIFESTS[each.system].can_host and not each.hero
]
WITH_HEROES = [each for each in HOSTED if each.heroes]


def each_of(adventures):
    return pytest.mark.parametrize("adventure", adventures, ids=lambda each: each.title)


def host(ui, names=("Ann", "Bo", "Cy"), seed=1, bots=None, adventure=None, **options):
    play(
        ui.shell,
        adventure or shipped_adventures("john")[0],
        seed,
        bots,
        party=Party(tuple(names)),
        **options,
    )
    return ui.settle()


def choose_voices(ui, keys="1" * 8):
    """One press opens the round, and the computer then goes from hand to hand."""
    ui.press("Space")
    for key in keys[: len(referee_of(ui).asked)]:
        ui.lift().press(key, "Space")
    return ui.lift().settle()


def make_last_guesses(ui, rng):
    ui.press("Space")
    while (prompt := referee_of(ui).prompt).kind == "guess":
        ui = ui.lift() if ui.is_covered else ui
        ui.press(str(rng.randrange(len(prompt.options)) + 1), "Space")
    return ui.lift().settle()


def type_answer(ui, prompt, answer):
    if prompt.kind == "bid":
        ui.press(*str(answer.will), "Enter")
    elif prompt.kind == "vote" and prompt.is_shared:
        ui.press(str(answer.option + 1))
    elif answer.aside:
        ui.press(prompt.aside_key)
    else:
        ui.press(*[str(answer.option + 1)] * bool(prompt.options), *"+" * answer.will, "Space")
    return ui.settle()


def heroes_move(ui, rng):
    """Mostly what is lit, with a change of help or a step on a board now and then."""
    referee = referee_of(ui)
    prompt = referee.prompt
    if prompt.kind == "vote" or (prompt.kind == "choose" and prompt.options[1:]):
        option = bold_answer(referee, prompt, rng).option
        ui.press(str(option + 1), *["Space"] * (prompt.kind != "vote"))
    elif prompt.kind == "move":
        (x, y), (to_x, to_y) = prompt.squares[0], rng.choice(prompt.squares[:3])
        across = ["Right" if to_x > x else "Left"] * abs(to_x - x)
        ui.press(*across, *["Down" if to_y > y else "Up"] * abs(to_y - y), "Space")
    elif referee.at.stage == "lead" and rng.random() < 0.4:
        ui.press(rng.choice("123+-"))
    elif prompt.kind != "end":
        ui.press("Space")
    ui.settle()
    return prompt.kind != "end"


def party_move(ui, rng):
    """False once the adventure has ended."""
    if referee_of(ui).adventure.heroes:
        return heroes_move(ui, rng)
    prompt = referee_of(ui).prompt
    if ui.table.is_revealing:
        ui.press("Space").settle()
    elif prompt.kind == "end":
        return False
    elif referee_of(ui).at.stage == "sheet":
        choose_voices(ui, rng.choices("123", k=8))
    elif referee_of(ui).at.stage == "last_call":
        make_last_guesses(ui, rng)
    elif prompt.aside and rng.random() < 0.4:
        ui.press(prompt.aside_key).settle()
    else:
        type_answer(ui, prompt.public or prompt, stand_in(prompt.public or prompt, rng))
    return True
