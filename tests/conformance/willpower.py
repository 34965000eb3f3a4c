"""The twin game changes every NPC's secrets, and adds a hidden ghost that the first game lacks."""

from game.rules.willpower.grid import reachable

FOE, LURKER, GHOST = "foe", "lurker", "ghost"
OWNERS = (FOE, LURKER)
TEXTS = ("I never miss", "Luck likes me", "I can fly")
NAMES = ("Guard", "Guard", "Жанна", "太郎")


def house_rules(rng):
    return {
        "combat": rng.random() < 0.8,
        "dissonance": rng.random() < 0.7,
        "starting_will": rng.randint(1, 8),
    }


def is_finished(view, steps):
    return steps >= 220 and view.roll is None


def _newcomer(who, rng):
    beliefs = [{"text": text, "general": text == TEXTS[1]} for text in TEXTS]
    npc = who in OWNERS or (who != "c0" and rng.random() < 0.4)
    hidden = who == LURKER or (who != FOE and rng.random() < 0.15)
    name = rng.choice(NAMES)
    return {"do": "add", "id": who, "name": name, "beliefs": beliefs, "npc": npc, "hidden": hidden}


def _side(view, who, rng):
    belief = rng.choice([None, *(each.text for each in view.characters[who].beliefs)])
    return {
        "who": who,
        "belief": belief,
        "modifier": rng.randint(-2, 2),
        "challenged": rng.random() < 0.2,
    }


def _square(rng):
    return [rng.randrange(7), rng.randrange(6)]


def _correction(view, who, rng):
    belief, fresh = rng.choice(view.characters[who].beliefs).text, f"Idea {rng.randrange(999)}"
    other = rng.choice([each for each in view.characters if each not in OWNERS] or ["nobody"])
    return rng.choice(
        [
            _newcomer(f"c{rng.randrange(7)}", rng),
            {"do": "set_will", "who": who, "will": rng.randint(-1, 12)},
            {"do": "set_rule", "key": "combat", "value": rng.random() < 0.8},
            {"do": "edit", "who": other, "speed": rng.randint(3, 6), "max_will": rng.randint(4, 9)},
            {"do": "rename", "who": who, "name": "Guard"},
            {"do": "set_portrait", "who": other, "portrait": "robot"},
            {"do": "remove", "who": other},
            {"do": "show", "who": other, "shown": rng.random() < 0.6},
            {"do": "hide", "who": other, "hidden": rng.random() < 0.4},
            {"do": "refuse", "who": who, "belief": belief},
            {"do": "offer", "who": who, "belief": belief, "text": fresh},
            {"do": "accept", "who": who, "belief": belief},
            {"do": "exchange", "who": who, "belief": belief, "text": fresh},
            {"do": "level_up", "who": who, "will": 1, "belief": fresh},
            {"do": "wound", "who": other, "severity": rng.choice(["light", "medium", "heavy"])},
            {"do": "set_out", "who": other, "out": rng.random() < 0.5},
            {"do": rng.choice(["call_off", "end_session", "end_fight"])},
            {"do": "set_world", "name": "Mire", "text": "Wet."},
        ]
    )


def _combat(view, who, rng):
    if view.fight is None:
        return {"do": "start_fight", "rolled": rng.random() < 0.8}
    if view.grid is None:
        return {"do": "set_grid", "width": 7, "height": 6}
    mover = view.fight.turn or who
    return rng.choice(
        [
            {"do": "next_turn", "skip_hidden": rng.random() < 0.3},
            {"do": "next_turn"},
            {"do": "place", "who": who, "square": _square(rng)},
            {"do": "place", "who": mover, "square": _square(rng)},
            {"do": "move", "who": mover, "square": rng.choice([(0, 0), *reachable(view, mover)])},
            {"do": "paint", "squares": [_square(rng)], "wall": rng.random() < 0.7},
            {"do": "waive", "who": who},
            {"do": "move_on"},
        ]
    )


def next_action(view, rng):
    for who in ("c0", FOE, LURKER, "c1"):
        if who not in view.characters:
            return _newcomer(who, rng)
    who = rng.choice(list(view.characters))
    if rng.random() < 0.25:
        return _correction(view, who, rng)
    if view.waiting:
        return {
            "do": "spend",
            "who": rng.choice(view.waiting),
            "amount": rng.choice([0, 0, 1, 2, 3]),
        }
    if rng.random() < 0.6:
        return _combat(view, who, rng)
    if rng.random() < 0.5:
        return {"do": "check", **_side(view, who, rng)}
    rival = rng.choice(list(view.characters))
    return {"do": "contest", "sides": [_side(view, who, rng), _side(view, rival, rng)]}


def _other_secrets(part):
    """The same action, on an owner whose every belief reads differently."""
    if part.get("who") not in OWNERS:
        return part
    return {**part, **{key: f"Not {part[key]}" for key in ("belief", "text") if part.get(key)}}


def _haunting(view, rng):
    """Things that happen to the ghost alone."""
    if LURKER not in view.characters:
        return []
    will = 0 if view.fight else rng.randint(1, 9)  # stood up in a fight, it would get a turn
    doings = [
        {"do": "rename", "who": GHOST, "name": rng.choice(NAMES)},
        {"do": "set_will", "who": GHOST, "will": will},
    ]
    if view.grid:
        doings += [
            {"do": "place", "who": GHOST, "square": _square(rng)},
            {"do": "wound", "who": GHOST, "severity": "heavy"},
        ]
    return [rng.choice(doings)]


def twin(action, view, rng):
    verb, who = action["do"], action.get("who")
    if verb in ("faces", "throw", "rethrow"):
        return [action]
    if verb == "add" and action["id"] in OWNERS:
        beliefs = [{"text": f"Not {belief['text']}"} for belief in action["beliefs"]]
        added = [{**action, "beliefs": beliefs, "will": 40, "speed": 6}]
        if action["id"] == LURKER:
            ghost = {"do": "add", "id": GHOST, "name": "Guard", "npc": True, "hidden": True}
            return [ghost, {**added[0], "name": "Shade"}]
        return added
    if verb == "start_fight":
        # The ghost sits out, so that both games throw equally often and see the same faces.
        standing = [each for each, sheet in view.characters.items() if not sheet.out]
        action = {**action, "fighters": standing}
    if verb == "contest":
        action = {**action, "sides": [_other_secrets(side) for side in action["sides"]]}
    if who == LURKER and verb in ("place", "move"):
        action = {"do": "place", "who": LURKER, "square": _square(rng)}
    return [*_haunting(view, rng), _other_secrets(action)]
