"""Programs written against the release keep working. A later one may add, but not take away."""

import json

import pytest

from game import Table
from tests.released import internals, surface
from tests.released.specimens import SYSTEMS, copy_of, differences, plain, recorded
from tests.released.surface import REQUIRED, wills

THEN = recorded("interface")


@pytest.mark.parametrize("system", SYSTEMS)
def test_actions_keep_their_names_fields_and_defaults(system):
    assert differences(THEN["actions"][system], surface.action_fields(system)) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_field_added_to_an_action_has_a_default(system):
    now = surface.action_fields(system)
    for verb, fields in THEN["actions"][system].items():
        assert {name for name in now[verb] if now[verb][name] == REQUIRED} <= fields.keys(), verb


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_new_table_has_the_same_view_and_house_rules(system):
    assert differences(THEN["new_views"][system], plain(Table.new(system).view())) == []


def test_amounts_that_only_screens_use_are_the_same():
    assert internals.amounts_for_screens() == THEN["amounts"]


def test_the_table_is_called_in_the_same_ways():
    now = surface.table_calls()
    for name, parameters in THEN["table"].items():
        assert now[name][: len(parameters)] == parameters
        assert REQUIRED not in [default for _, default in now[name][len(parameters) :]]


def test_commands_keep_their_names_flags_and_defaults():
    assert differences(THEN["commands"], surface.commands()) == []


@pytest.mark.parametrize("words", recorded("printed"))
def test_a_command_prints_the_same_json(words):
    succeeded, out = wills(*words.split())
    assert succeeded
    assert differences(recorded("printed")[words], json.loads(out)) == []


@pytest.mark.parametrize("words", THEN["mistakes"])
def test_a_mistake_is_still_a_failure(words):
    assert wills(*words.split()) == (False, "")


@pytest.mark.parametrize("flags", ["", "--gm", "--format md", "--format html --gm"])
@pytest.mark.parametrize("name", ["games/notes", "games/free-play-john", "adventures/high-water-1"])
def test_a_recap_is_written(name, flags, tmp_path):
    succeeded, out = wills("recap", copy_of(f"{name}.wills", tmp_path), *flags.split())
    assert succeeded
    assert out.strip()
