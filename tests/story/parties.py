"""A small adventure for a party in each game, and short ways to play one."""

from game.rules.vocabulary import PUBLIC
from game.story.company import Company
from game.story.pages import Answer
from game.story.party import USUAL_NAMES, Party
from game.systems.solo import hosting_for
from tests.story.playthrough import begin
from tests.story.samples import loaded, next_question

LOCK = """
system = "ladder"
title = "The Lock"
opening = "The barge is due by dawn."
start = "gates"

[[heroes]]
name = "Ines"
about = "A lock-keeper."
abilities = [{ text = "Winches", tags = ["haul"] }, { text = "Haggling", tags = ["talk"] }]
passions = [{ text = "The barge gets through", tags = ["barge"] }]
resources = ["Windlass"]

[[heroes]]
name = "Otto"
abilities = [{ text = "Wrestling", tags = ["brawl", "haul"] }, { text = "Diving", tags = ["swim"] }]
passions = [{ text = "My crew eats", tags = ["crew"] }]

[[heroes]]
name = "Pia"
abilities = [{ text = "Law", tags = ["talk"], talent = true }, { text = "Rowing", tags = ["swim"] }]
passions = [{ text = "Promises are kept", tags = ["barge"] }]

[[heroes]]
name = "Rafe"
abilities = [{ text = "Boxing", tags = ["brawl"] }, { text = "Ropes", tags = ["haul"] }]
passions = [{ text = "Nobody is left behind", tags = ["crew"] }]
resources = ["Lantern"]

[fits]
haul = { name = "Hauling and lifting", words = ["strong", "rope", "lift"] }
talk = { name = "Talking people round", words = ["talk", "charm", "persua"] }
brawl = { name = "Fighting", words = ["fight", "sword"] }
swim = { name = "Boats and swimming", words = ["sail", "swim"] }
barge = { name = "Getting the job done", words = ["duty", "promise"] }
crew = { name = "Looking after people", words = ["friend", "family"] }

[npcs.toll]
name = "The tollman"
abilities = [{ text = "Bylaws", tags = ["talk"] }]
taunts = ["Closed, {hero}."]

[counters.way]
name = "Headway"
most = 3
goal = 2

[scenes.gates]
title = "The gates"
text = "{hero} finds them jammed."
goto = "toll"

[[scenes.gates.choices]]
text = "Heave on the beam"
obstacle = 3
tags = ["haul", "barge"]
success = { text = "{hero} feels it give.", add = { way = 1 } }
failure = "It holds."

[[scenes.gates.choices]]
text = "Send {hero} under"
obstacle = 2
tags = ["swim", "crew"]
success = { text = "A branch comes free.", add = { way = 1 }, gain = ["Branch"] }
failure = "Only mud."

[[scenes.gates.choices]]
text = "Wedge the lantern in it"
when = ["has Lantern"]
then = { text = "Crunch.", lose = ["Lantern"] }

[scenes.toll]
title = "The toll"
text = "He looks {hero} up and down."
goto = "weir"

[[scenes.toll.choices]]
text = "Argue"
conflict = "toll"
approach = "persuasion"
tags = ["talk", "barge"]
success = { text = "He sighs.", add = { way = 1 } }
failure = "He smiles."

[[scenes.toll.choices]]
text = "Shove"
conflict = "toll"
approach = "violence"
tags = ["brawl", "crew"]
success = { text = "Splash.", add = { way = 1 } }
failure = "Thud."

[scenes.weir]
title = "The weir"
text = "It roars."
goto = [{ when = ["way >= 2"], goto = "through" }, { goto = "stuck" }]

[[scenes.weir.choices]]
text = "Shoot it"
obstacle = 4
tags = ["swim", "barge"]
success = { text = "Spray.", add = { way = 1 } }
failure = "Rocks."

[[scenes.weir.choices]]
text = "Tie up"
then = { text = "Quiet.", rest = true }

[endings.through]
title = "Through"
text = "{hero} rings the bell."
mood = "triumph"

[endings.stuck]
title = "Stuck"
text = "Dawn comes anyway."
mood = "defeat"
"""

BARN = """
system = "willpower"
title = "The Barn"
start = "door"

[[heroes]]
name = "Ines"
beliefs = [
  { text = "Doors like me", tags = ["open"] },
  { text = "Luck likes me", tags = ["gamble"], general = true },
  { text = "I never fall", tags = ["climb"] },
]

[[heroes]]
name = "Otto"
beliefs = [
  { text = "I hit hard", tags = ["brawl"] },
  { text = "I never fall", tags = ["climb"] },
  { text = "Dice obey", tags = ["gamble"] },
]

[[heroes]]
name = "Pia"
beliefs = [{ text = "Pies cool" }, { text = "Rain stops" }, { text = "Cats know" }]

[[heroes]]
name = "Rafe"
beliefs = [{ text = "Ale helps" }, { text = "Boots last" }, { text = "Owls lie" }]

[fits]
open = { name = "Getting in", words = ["lock", "door"] }
gamble = { name = "Games of chance", words = ["luck"] }
climb = { name = "Heights", words = ["fall"] }
brawl = { name = "Fighting", words = ["sword"] }

[npcs.rat]
name = "Rat"
taunts = ["Eek."]

[scenes.door]
title = "The door"
text = "{hero} finds it barred."
goto = "floor"

[[scenes.door.choices]]
text = "Shout"
success = "It opens."
failure = { text = "It falls on {hero}.", wound = "light" }

[[scenes.door.choices]]
text = "Lift the bar"
tags = ["open"]
success = "It opens."
failure = "It sticks."

[[scenes.door.choices]]
text = "Dice with the rat"
tags = ["gamble"]
contest = "rat"
success = "Sixes."
failure = "Ones."

[[scenes.door.choices]]
text = "Go by the roof"
tags = ["climb"]
challenge = { offer = { text = "I bounce", tags = ["climb"] } }
success = "Over."
failure = "Through."

[scenes.floor]
title = "The floor"
text = "It moves."
goto = "loft"

[[scenes.floor.choices]]
text = "Clear it"
tags = ["brawl"]
fight = { foes = { r = "rat" }, map = "....r\\n.@...\\n>...." }
success = "Swept."
failure = "Bitten."
escape = "Gone."

[[scenes.floor.choices]]
text = "Stamp"
fight = { foes = { r = "rat" }, map = "@r\\n#." }
success = "Flat."
failure = "Bitten."

[scenes.loft]
title = "The loft"
text = "It is warm."
goto = "dawn"
then = { level_up = { beliefs = [{ text = "Hay heals" }, { text = "Rats talk" }] } }

[endings.dawn]
title = "Dawn"
text = "{hero} wakes first."
"""


def gathered(folder, people=3, seed=1, path=None, pack=LOCK, **party):
    """At the picking of heroes."""
    party = Party(USUAL_NAMES[:people], **party)
    referee = begin(loaded(folder, pack), seed, path, party=party)
    next_question(referee)
    return referee


def say(referee, who=None, *others, **answer):
    referee.answer(Answer(**answer), who, *others)
    referee.run()


def set_out(folder, people=3, seed=1, path=None, pack=LOCK):
    """Ines, Otto, Pia and Rafe, in that order, at their first choice."""
    referee = gathered(folder, people, seed, path, pack)
    for _ in range(people):
        say(referee)
    return referee


def agree(referee, option=0):
    say(referee, *referee.asked, option=option)


def play_scene(referee, option=0):
    """With the usual will from everybody. It stops at the next question."""
    agree(referee, option)
    while referee.prompt.kind == "choose":
        say(referee, will=referee.prompt.options[0].usual_will)
    next_question(referee)


def wills(referee):
    return [referee.seen(PUBLIC).cast[who].will for who in referee.people]


def company_of(referee):
    return Company(referee, hosting_for(referee.adventure.system))
