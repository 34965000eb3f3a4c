"""Games and files whose every secret is marked."""

from itertools import count

import pygame

from game.binder.format import Handout, Page
from game.table.live import NOTES
from game.table.roster import Roster
from game.table.save_files import new_table
from tests.binder.binders import binder_of, exported
from tests.systems.willpower.maps import vtt_file
from tests.ui.oracles import marked


def _voices(secret):
    for name in ("Ann", "Bo", "Cy"):
        skills = [secret("Knots"), secret("Soup")]
        yield {"name": name, "obsession": secret("Pet a dog"), "value": 2, "skills": skills}


def _climbers(secret):
    for name in ("Ann", "Bo"):
        yield {"name": name, "abilities": ["Rowing"], "passions": ["Home"], "resources": ["Rope"]}
    for name in ("Guard", "Clerk"):
        traits = {key: [secret(key)] for key in ("abilities", "talents", "passions", "resources")}
        yield {"name": name, "npc": True, **traits}


def _believers(secret):
    for name in ("Ann", "Bo"):
        yield {"name": name, "beliefs": [{"text": each} for each in ("Run", "Hide", "Hope")]}
    yield {"name": "Guard", "npc": True, "beliefs": [{"text": secret("None pass")}]}
    yield {
        "name": secret("Spy"),
        "npc": True,
        "hidden": True,
        "beliefs": [{"text": secret("Wait")}],
    }


SHEETS = {"john": _voices, "ladder": _climbers, "willpower": _believers}
RULES = {"john": {}, "ladder": {}, "willpower": {"combat": True, "dissonance": True}}


def planted_table(system, seed, first_mark=0):
    numbers = count(first_mark)
    table = new_table(system, seed, "typed" if seed % 5 == 4 else "auto", RULES[system])
    for number, sheet in enumerate(SHEETS[system](lambda words: marked(next(numbers), words))):
        table.act({"do": "add", "id": f"seat{number}", **sheet})
    table.write_note(NOTES, marked(next(numbers), "The otter did it"), "gm")
    binder_of(table).insert([_scene(lambda words: marked(next(numbers), words)) for _ in range(2)])
    return table


def _scene(secret):
    return Page("The cellar", "It is dark.", secret("A trap"), (Handout(secret("Clue"), "Run"),))


def files_to_drop(system, folder):
    """Another save, its roster, that roster with a mistake in a secret sheet, and two maps."""
    with planted_table(system, 0, first_mark=100) as other:
        roster = Roster.of(other).as_toml()
        binder = exported(other, folder / "night.binder")
    texts = {"party.toml": roster, "mistake.toml": f"{roster}colour = 3\n", "party.csv": roster}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    pygame.image.save(pygame.Surface((40, 30)), folder / "map.png")
    pictures = folder / "map.png", vtt_file(folder / "crypt.dd2vtt")
    return [other.path, binder, *pictures, *(folder / name for name in texts)]
