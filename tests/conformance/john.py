OWNERS = ("v0",)


def house_rules(rng):
    switches = ("free_scoring", "last_turn", "show_winning_bid", "quiet_rolls")
    rules = {"sleep_on": rng.randint(1, 6), **{key: rng.random() < 0.4 for key in switches}}
    if rng.random() < 0.4:
        rules |= {key: rng.randint(2, 6) for key in ("skilled_on", "unskilled_on")}
        rules |= {"starting_will": rng.randint(4, 9), "guess_points": rng.randint(0, 3)}
    return {**rules, "three_obsessions": rng.random() < 0.3}


def is_finished(view, steps):
    return view.phase == "revealed"


def _wants(view, text, value):
    if view.house_rules.three_obsessions:
        return {"obsessions": [text, f"{text} twice", f"{text} on television"]}
    return {"obsession": text, "value": value}


def _newcomer(view, rng):
    return {
        "do": "add",
        "id": f"v{len(view.characters)}",
        "name": rng.choice(["Ann", "Bo", "Жанна", "太郎"]),
        **_wants(view, "Pet a dog", rng.randint(1, 3)),
        "skills": ["Yodelling", "Origami", "Curling"][: rng.randint(2, 3)],
    }


def _correction(view, who, rng):
    return rng.choice(
        [
            _newcomer(view, rng),
            {"do": "set_will", "who": who, "will": rng.randint(-1, 4)},
            {"do": "set_rule", "key": "quiet_rolls", "value": rng.random() < 0.5},
            {"do": "edit", "who": who, "value": rng.randint(0, 4), "completions": 1},
            {"do": "rename", "who": who, "name": "Bo"},
            {"do": rng.choice(["leave", "rejoin", "rejoin", "remove"]), "who": who},
            {"do": "show", "who": who, "part": "will", "shown": rng.random() < 0.5},
            {"do": "award_control", "who": who, "amount": rng.randint(0, 3)},
            {"do": "complete", "who": who, "points": 5},
            {"do": "complete", "who": who, "which": rng.randint(1, 4)},
            {
                "do": "guess",
                "who": who,
                "about": rng.choice(list(view.characters)),
                "text": "Ducks",
            },
            {"do": "kill" if rng.random() < 0.2 else "hurt"},
        ]
    )


def next_action(view, rng):
    if view.phase == "setup":
        return _newcomer(view, rng) if len(view.characters) < rng.randint(2, 6) else {"do": "wake"}
    who = rng.choice(list(view.characters))
    if rng.random() < 0.15:
        return _correction(view, who, rng)
    if view.waiting:
        verb = "spend" if view.roll else "bid"
        return {"do": verb, "who": rng.choice(view.waiting), "amount": rng.randint(0, 4)}
    if view.phase != "playing":
        return {"do": "wake" if view.phase == "asleep" else "reveal"}
    skilled = rng.random() < 0.5
    return rng.choice(
        [
            {"do": "attempt", "skilled": skilled, "spend": rng.randint(0, 3)},
            {"do": "call_roll", "skilled": skilled},
            {"do": "complete", "who": who},
            {"do": rng.choice(["hurt", "call_bid", "lull"])},
        ]
    )


def twin(action, view, rng):
    """None once the secrets are about to come out."""
    (owner,) = OWNERS
    verb, is_owners = action["do"], owner in (action.get("who"), action.get("id"))
    if verb == "reveal":
        return None
    if verb == "add" and is_owners:
        skills = ["Juggling", "Tax law", "Moose calls"][: len(action["skills"])]
        return [{**action, **_wants(view, "Own a canoe", 1), "skills": skills}]
    if verb == "bid" and is_owners:
        bids = [voice.bid or 0 for voice in view.characters.values()]
        # A lower losing bid stays a losing one only if no bid ahead of it can be withdrawn.
        if view.waiting == (owner,) and action["amount"] < max(bids):
            return [{**action, "amount": 0}]
    if verb == "guess" and is_owners:
        return [{**action, "text": "Geese"}]
    if verb == "hurt" and view.phase == "playing":
        return [
            {"do": "complete", "who": owner} if view.controller == owner else {"do": "call_bid"}
        ]
    if verb == "attempt" and view.controller != owner and owner in view.characters:
        return [{"do": "complete", "who": owner}, action]
    return [action]
