PLAYER, VILLAIN = OWNERS = ("c0", "c1")
TRAITS = {
    "abilities": ["Rowing", "Lying", "Locks"],
    "talents": ["Chess"],
    "passions": ["My sister", "The harbour"],
}
STEPS = 160


def house_rules(rng):
    return {
        "starting_will": rng.choice([4, 12, 30]),
        "refresh": rng.choice([1, 3, 30]),
        "talent_successes": rng.randint(1, 2),
        "recentre_cost": rng.randint(1, 3),
        "one_passion_die": rng.random() < 0.4,
        "resources_help": rng.random() < 0.4,
    }


def is_finished(view, steps):
    return steps >= STEPS and view.challenge is None


def _some(names, rng):
    return [name for name in dict.fromkeys(names) if rng.random() < 0.4]


def _newcomer(view, rng):
    number = next(n for n in range(100) if f"c{n}" not in view.characters)
    return {
        "do": "add",
        "id": f"c{number}",
        "name": rng.choice(["Guard", "Guard", "Жанна", "太郎"]),
        **TRAITS,
        "resources": ["Rope"],
        **({"npc": True, "will": rng.randint(2, 9)} if number % 2 else {}),
    }


def _correction(view, rng):
    who, to = rng.choices(list(view.characters), k=2)
    extra = rng.choice([each for each in view.characters if each not in OWNERS])
    return rng.choice(
        [
            _newcomer(view, rng),
            {"do": "set_will", "who": who, "will": rng.randint(-1, 3)},
            {"do": "set_rule", "key": "resources_help", "value": rng.random() < 0.5},
            {"do": "set_rule", "key": "talent_successes", "value": rng.randint(0, 2)},
            {"do": "edit", "who": who, "rung": rng.randint(-3, 3)},
            {"do": "edit", "who": extra, "talents": ["Chess", "Poison"], "max_will": 3},
            {"do": "rename", "who": who, "name": "Guard"},
            {"do": "set_portrait", "who": extra, "portrait": "robot"},
            {"do": "remove", "who": extra},
            {"do": "show", "who": extra, "shown": rng.random() < 0.7},
            {"do": rng.choice(["gain", "lose", "use_up"]), "who": who, "resource": "Rope"},
            {"do": "transfer", "who": who, "resource": "Rope", "to": to},
            {"do": "hand_back", "who": who},
            {"do": "disallow", "who": extra, "claim": "Rowing"},
            {"do": "call_off"},
        ]
    )


def _commitment(view, rng):
    who = rng.choice(view.waiting)
    sheet = view.characters[who]
    thrifty = rng.random() < 0.3
    return {
        "do": "commit",
        "who": who,
        "approach": rng.choice(["violence", "persuasion"]),
        "dice": 0 if thrifty else rng.randint(0, 3),
        "abilities": [] if thrifty else _some(sheet.abilities + sheet.talents, rng),
        "passions": _some(sheet.passions, rng),
        "resources": _some(sheet.held, rng) if view.house_rules.resources_help else [],
    }


def next_action(view, rng):
    if len(view.characters) < 4:
        return _newcomer(view, rng)
    if rng.random() < 0.2:
        return _correction(view, rng)
    if view.checking:
        return {"do": "allow"}
    if view.waiting:
        return _commitment(view, rng)
    cast = rng.sample(list(view.characters), rng.randint(2, 4))
    cut = rng.randint(1, len(cast) - 1)
    conflict = {"do": "conflict", "sides": [cast[:cut], cast[cut:]], "open": rng.random() < 0.2}
    return rng.choice(
        [
            conflict,
            {**conflict, "check": True},
            {"do": "obstacle", "number": rng.randint(0, 5), "who": cast[:cut]},
            {"do": "recentre", "who": cast[0]},
            {"do": rng.choice(["rest", "end_session"])},
        ]
    )


def _with_other_villain(action):
    """The same action for a villain with more will, and other words all over its sheet."""
    if VILLAIN not in (action.get("id"), action.get("who")):
        return action
    other = {
        **action,
        **{key: [f"Not {x}" for x in action[key]] for key in TRAITS if key in action},
    }
    if action["do"] == "add":
        other.update(will=action["will"] + 5, resources=[*action["resources"], "A false beard"])
    return other


def _resealed(view):
    """Puts the player's true commitment in, whatever the second game holds."""
    made = view.characters[PLAYER].commitment
    again = {
        "do": "commit",
        "who": PLAYER,
        "approach": made.approach,
        "dice": made.dice,
        "abilities": made.abilities + made.talents,
        "passions": made.passions,
        "resources": made.resources,
    }
    return [{"do": "hand_back", "who": PLAYER}, again]


def twin(action, view, rng):
    """The player's sealed commitment differs until something could depend on it."""
    action = _with_other_villain(action)
    if view.challenge is None or view.challenge.open:
        return [action]
    if action["do"] == "commit" and len(view.waiting) > 1:
        if action["who"] != PLAYER:
            return [action]
        other = "violence" if action["approach"] == "persuasion" else "persuasion"
        all_in = view.characters[PLAYER].will
        return [{"do": "commit", "who": PLAYER, "approach": other, "dice": all_in}]
    return [*_resealed(view), action] if view.characters[PLAYER].has_committed else [action]
