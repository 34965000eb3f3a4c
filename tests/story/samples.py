"""Small adventures that use every mechanism, and short ways to play them."""

from pathlib import Path

from game.story.pages import Answer
from game.systems.solo import load_adventure
from tests.story.playthrough import stand_in

TOWER = '''
system = "willpower"
title = "The Tower"
start = "moat"

[hero]
name = "Edda"
beliefs = [
  { id = "fly", text = "I can fly", tags = ["leap"] },
  { text = "Steel answers to me", tags = ["sword"], against = ["sneak"] },
  { text = "Luck likes me", tags = ["gamble"], general = true },
]

[npcs.guard]
name = "Guard"
beliefs = [{ text = "Nobody passes", tags = ["gamble"] }]
taunts = ["Halt."]

[scenes.moat]
title = "The moat"
text = "It is wide."
goto = "gate"

[[scenes.moat.choices]]
text = "Fly over"
tags = ["leap"]
challenge = { belief = "fly", offer = { id = "swim", text = "I can swim", tags = ["leap"] } }
success = "Over."
failure = "Under."

[[scenes.moat.choices]]
text = "Creep along the chain"
tags = ["sneak"]
epic_fail = { text = "Two.", wound = "heavy" }
failure = { text = "Three.", set = ["wet"] }
mitigated_failure = "Four."
complication = "Five."
success = "Six."
benefit = "Seven."
critical = "Eight."

[scenes.gate]
title = "The gate"
text = "It is guarded."
asides = [{ when = ["believes swim"], text = "You drip, wisely." }]
goto = "stair"

[[scenes.gate.choices]]
text = "Dice for it"
tags = ["gamble"]
contest = "guard"
success = "Sixes."
failure = "Ones."

[[scenes.gate.choices]]
text = "Draw"
tags = ["sword"]
success = "They lie down."
failure = { text = "You lie down.", goto = "cell" }
escape = "You run."
fight = { foes = { g = "guard" }, map = """
..#..g.
@.#....
.....g>
""" }

[scenes.stair]
title = "The stair"
text = "It is long."

[[scenes.stair.choices]]
text = "Leap the gap"
tags = ["leap"]
success = { text = "Up.", goto = "top" }
failure = { text = "Down.", goto = "cell" }

[[scenes.stair.choices]]
text = "Sit and think"
goto = "top"
then = { text = "Hm.", level_up = { will = 2, beliefs = [{ text = "Stairs end" }] } }

[endings.top]
title = "The top"
text = "A view."

[endings.cell]
title = "The cell"
text = "No view."
'''

RAFT = """
system = "ladder"
title = "The Raft"
start = "beach"

[hero]
name = "Ines"
abilities = [{ text = "Knots", tags = ["tie"] }]

[npcs.gull]
name = "A gull"

[counters.logs]
name = "Logs"
most = 3

[clocks.tide]
name = "The tide"
most = 2
goto = "wet"

[scenes.beach]
title = "The beach"
text = "Driftwood."
faces = ["gull"]
goto = "night"

[[scenes.beach.choices]]
text = "Gather"
then = { text = "An armful.", add = { logs = 2, tide = 1 } }

[[scenes.beach.choices]]
text = "Doze"
then = "Ah."

[scenes.night]
title = "Night"
text = "One washes up."
then = { add = { logs = 1 } }
goto = "launch"

[scenes.launch]
title = "The launch"
text = "Surf."
goto = [{ when = ["logs >= 3"], goto = "afloat" }, { goto = "ashore" }]

[[scenes.launch.choices]]
text = "Lash them"
tags = ["tie"]
obstacle = 2
edges = [{ by = 2, why = "Good rope" }]
success = { text = "Tight.", add = { logs = 1 } }
failure = { text = "Loose.", add = { tide = 1 } }

[[scenes.launch.choices]]
text = "Wait"
then = "You wait."

[[scenes.launch.choices]]
text = "Admire the pile"
when = ["logs > 2"]
then = { text = "Time passes.", add = { tide = 1 } }

[[scenes.launch.exchanges]]
text = "The last wave."

[[scenes.launch.exchanges.choices]]
text = "Push"
obstacle = 3
success = "Off."
failure = { text = "One goes.", add = { logs = -1 } }

[[scenes.launch.exchanges.choices]]
text = "Drift"
then = "Gently."

[endings.afloat]
title = "Afloat"
text = "Away."
mood = "triumph"

[endings.ashore]
title = "Ashore"
text = "Still here."

[endings.wet]
title = "Wet"
text = "It came in."
mood = "defeat"
"""


def ferry():
    """The example in docs/packs.md."""
    manual = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    return manual.split("```toml\n")[1].split("```")[0]


def loaded(folder, text):
    path = folder / "pack.toml"
    path.write_text(text, encoding="utf-8", newline="")
    return load_adventure(path)


def next_question(referee):
    """Reads on to the next thing that the player must decide, or to the end."""
    referee.run()
    while referee.prompt.kind == "read":
        referee.answer(Answer())
        referee.run()
    return referee.prompt


def pick(referee, words, will=0):
    """Takes the option with these words, and stops on its result."""
    options = [option.text for option in next_question(referee).options]
    referee.answer(Answer(next(at for at, text in enumerate(options) if words in text), will))
    referee.run()


def play_on(referee, rng, decisions=10_000):
    for _ in range(decisions):
        if next_question(referee).kind == "end":
            return
        referee.answer(stand_in(referee.prompt, rng))
    next_question(referee)


def told(referee):
    return [beat.text for beat in referee.page.beats]
