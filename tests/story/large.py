"""Adventures with more flags, mistakes or laps than anybody would write by hand."""

from tests.story.samples import next_question, pick

SECRET_ROOMS = 24

_TOP = """
system = "ladder"
title = "Rooms"
start = "room_0"
hero = { name = "Ida" }
npcs.rat = { name = "Rat" }
endings.out = { title = "Out", text = "Air." }
"""
_ROOM = """
[scenes.room_{n}]
title = "Room {n}"
text = "Dust."
choices = [
{{ text = "Search", when = ["not seen{n}"], then = {{ text = "Hm.", set = ["seen{n}"] }} }},
{{ text = "Next", then = "On.", goto = "room_{later}" }},
{{ text = "Leave", then = "Bye.", goto = "out" }},
]
goto = "room_{n}"
"""
ARENA = (
    _TOP
    + """
[scenes.room_0]
title = "The arena"
text = "Sand."
goto = "room_0"

[[scenes.room_0.choices]]
text = "Fight"
conflict = "rat"
approach = "violence"
success = { text = "Won.", rest = true, set = ["proud"] }
failure = { text = "Lost.", rest = true, clear = ["proud"] }

[[scenes.room_0.choices]]
text = "Leave"
then = { text = "Bye.", goto = "out" }
"""
)


def rooms(count):
    """A ring of rooms, each with a flag of its own: 2 ** count mixes in every one."""
    return _TOP + "".join(_ROOM.format(n=n, later=(n + 1) % count) for n in range(count))


def wrong_ids(size):
    """Every `goto` between rooms is misspelt."""
    text = rooms(size // 250).replace('goto = "room_', 'goto = "rom_')
    return text[: text.rindex("[scenes.", 0, size)]


def with_a_secret_mistake(kind):
    """Past the rooms is a door that goes wrong only for whoever searched every second one."""
    text = rooms(SECRET_ROOMS).replace('"On.", goto = "room_0"', '"On.", goto = "door"')
    others = [f"not seen{n}" if n % 2 else f"seen{n}" for n in range(SECRET_ROOMS)]
    exactly = [f"seen{n}" if n % 2 else f"not seen{n}" for n in range(SECRET_ROOMS)]
    if kind == "goto":
        routes = ", ".join(f'{{ when = ["{each}"], goto = "out" }}' for each in others)
        return text + door(f'{{ text = "Knock", then = "Ow.", goto = [{routes}] }}')
    routes = f'[{{ when = {exactly}, goto = "porch" }}, {{ goto = "door" }}]'
    text = text.replace('goto = "door"', f"goto = {routes}")
    text += door('{ text = "Knock", when = ["not muddy"], then = "Ow.", goto = "out" }')
    wipe = '{ text = "Next", then = { text = "Mud.", set = ["muddy"] }, goto = "door" }'
    return text + door(wipe).replace("scenes.door", "scenes.porch")


def door(*choices):
    leave = '{ text = "Leave", then = "Bye.", goto = "out" }'
    listed = ", ".join([*choices, leave])
    return f'[scenes.door]\ntitle = "The door"\ntext = "Oak."\nchoices = [{listed}]\n'


def fight_on(referee, laps):
    for _ in range(laps):
        pick(referee, "Fight", will=2)
    next_question(referee)


def search_on(referee, count):
    for _ in range(count):
        pick(referee, "Search")
        pick(referee, "Next")
    next_question(referee)
