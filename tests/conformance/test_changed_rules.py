"""A save means what it meant when it was played, whatever becomes of the rules' amounts."""

import json
import re
import sys

import pytest
from msgspec.structs import fields

from game.rules import house_rules
from game.rules.ladder import rungs
from game.rules.registry import system_named
from game.rules.vocabulary import GM, PUBLIC
from game.table import journal
from tests.conformance.players import new_table, play_out
from tests.games import SYSTEM_KEYS

SEEDS = range(8)

# Each of these reaches an event, so changing it changes a new game.
CARRIED = {
    "john": {
        "DIE": 8,
        "SLEEP_WILL": 2,
        "THIRD_SKILL_COSTS": 1,
        "needed": lambda skilled, rules: 4,
    },
    "ladder": {
        "PRICE": 2,
        "SCALE": rungs.Scale(centre=10, step=1),
        "CENTRE": 1,
        "TOP": 1,
        "OBSTACLE_DIE": 8,
        "SUCCEEDS_ON": 6,
        "MOST_DICE": 2,
    },
    "willpower": {
        "DIE": 8,
        "COMBAT_WILL": 2,
        "NPC_WILL": 6,
        "WILL_LOST": {"light": 2, "medium": 4, "heavy": 6},
        "DISSONANCE": -1,
        "MOST_SPEND": 1,
        "SPEEDS": (5,),
    },
}
LIMITS = {"MOST_CHARACTERS": 1, "MOST_WILL": 1, "NAME_LETTERS": 1, "TEXT_LETTERS": 1}
OWN_LIMITS = {
    "john": {"MOST_VOICES": 1},
    "ladder": {"RUNGS": (0,), "FOOT": 0, "HIGHEST_OBSTACLE": 1, "FULL_REFRESH": 3},
    "willpower": {"MOST_SQUARES": 2, "UNHURT_TOTAL": 7, "MOST_MODIFIER": 1, "STARTING_BELIEFS": 9},
}

# The first release wrote these events without these fields.
ADDED_FIELDS = {
    "roll_off_called": {"size"},
    "die_called": {"size"},
    "lull_called": {"size"},
    "lull_settled": {"regained"},
    "character_added": {"rung", "combat_will"},
    "rung_set": {"scale"},
    "moved": {"scale"},
    "recentred": {"scale"},
    "committed": {"price"},
    "commitments_opened": {"price"},
    "effort_paid": {"price"},
    "dice_called": {"size"},
    "exchange_refused": {"modifier"},
    "wounded": {"cost"},
}

# The default, lowest and highest that a released save may rely on.
OFF = (False, 0, 1)
RELEASED_HOUSE_RULES = {
    "john": {
        "sleep_on": (4, 1, 6),
        "dull_minutes": (10, 0, 60),
        **dict.fromkeys(("free_scoring", "last_turn", "show_winning_bid", "quiet_rolls"), OFF),
    },
    "ladder": {
        "starting_will": (12, 1, 30),
        "refresh": (3, 1, 30),
        "talent_successes": (1, 1, 2),
        "recentre_cost": (1, 1, 3),
        **dict.fromkeys(("one_passion_die", "resources_help"), OFF),
    },
    "willpower": {"combat": OFF, "dissonance": OFF, "starting_will": (5, 1, 20)},
}


def amend(monkeypatch, system, amounts):
    """As if the source were edited: in the module that defines each, and in its importers."""
    others = tuple(f"game.rules.{key}" for key in SYSTEM_KEYS if key != system)
    modules = [
        module
        for name, module in sys.modules.items()
        if name.startswith("game.rules") and not name.startswith(others)
    ]
    for name, amount in amounts.items():
        holders = [module for module in modules if name in vars(module)]
        assert holders, name
        for module in holders:
            monkeypatch.setattr(module, name, amount)


def played(system, folder):
    for seed in SEEDS:
        with play_out(new_table(system, seed, folder / f"{seed}.wills"), system, seed):
            pass
    return sorted(folder.glob("*.wills"))


def told(history, step, viewer):
    """Without a refused belief's note, which says what today's rule would do to a roll."""
    return [re.sub(r"\(refused, −\d\)", "(refused)", ln.text) for ln in history.lines(step, viewer)]


def meaning(path):
    """The state after every step, and what each step tells."""
    history = journal.read(path).history
    return [
        (step.after, told(history, step, GM), told(history, step, PUBLIC)) for step in history.steps
    ]


def as_first_released(path):
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    for record in records:
        for event in record.get("events", ()):
            for field in ADDED_FIELDS.get(event["event"], ()):
                event.pop(field, None)
    older = path.with_suffix(".older")
    older.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return older


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_saves_keep_their_values_and_logs_when_every_amount_changes(system, tmp_path, monkeypatch):
    paths = played(system, tmp_path)
    meant = [meaning(path) for path in paths]
    amend(monkeypatch, system, CARRIED[system] | LIMITS | OWN_LIMITS[system])
    for path, before in zip(paths, meant, strict=True):
        assert meaning(path) == before
        assert meaning(as_first_released(path)) == before


@pytest.mark.parametrize(
    ("system", "name"), [(system, name) for system in SYSTEM_KEYS for name in CARRIED[system]]
)
def test_a_changed_amount_governs_new_games_and_is_saved_with_them(system, name, tmp_path):
    def story(seed, path=None):
        with play_out(new_table(system, seed, path), system, seed) as table:
            return table.log(GM)

    for seed in SEEDS:
        path = tmp_path / f"{seed}.wills"
        with pytest.MonkeyPatch.context() as monkeypatch:
            amend(monkeypatch, system, {name: CARRIED[system][name]})
            changed, meant = story(seed, path), meaning(path)
        assert meaning(path) == meant
        if changed != story(seed):
            return
    pytest.fail(f"{name} changed nothing")


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_deciding_never_leaves_an_amount_to_its_default(system, tmp_path, monkeypatch):
    amend(monkeypatch, system, CARRIED[system])
    defaults = {
        (kind, field.name): field.default
        for kind in system_named(system).apply.handlers
        for field in fields(kind)
        if field.name in ADDED_FIELDS.get(kind.__struct_config__.tag, ())
    }
    steps = [step for path in played(system, tmp_path) for step in journal.read(path).history.steps]
    events = [event for step in steps for event in step.events]
    for (kind, field), default in defaults.items():
        amounts = {getattr(event, field) for event in events if type(event) is kind}
        assert amounts, kind
        assert default not in amounts, kind


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_house_rules_keep_their_defaults_and_their_bounds_only_widen(system):
    known = house_rules.catalogue(system_named(system).house_rules)
    for key, (default, low, high) in RELEASED_HOUSE_RULES[system].items():
        assert known[key].default == default
        assert known[key].low <= low
        assert known[key].high >= high


def test_a_save_may_hold_every_rung_of_today_and_of_the_first_release():
    assert {*rungs.RUNGS, -2, -1, 0, 1, 2} <= set(rungs.SAVED_RUNGS)
