"""Picking a hero, or bringing one's own."""

import pytest

from game.presentation.forms import Text
from game.rules.errors import IllegalAction
from game.rules.vocabulary import PUBLIC
from game.story.adventures.people import Person, Trait
from game.story.casting import bring
from game.story.heroes import hero_of
from tests.story.parties import gathered, say


def fill_in(referee, **changes):
    written = {field.key: field.start for field in referee.prompt.form.fields}
    say(referee, written=written | {key.replace("_", " "): each for key, each in changes.items()})


@pytest.fixture
def writing(tmp_path):
    referee = gathered(tmp_path, 1)
    say(referee, aside=True)
    return referee


def test_a_hero_who_is_taken_is_offered_to_nobody_else(tmp_path):
    referee = gathered(tmp_path, 2)
    say(referee, "p2", option=0)
    assert [each.text for each in referee.prompt_for("p1").options] == ["Otto", "Pia", "Rafe"]
    say(referee, option=1)
    pia = referee.seen(PUBLIC).characters["p1"]
    assert (pia.name, pia.talents, pia.passions) == ("Pia", ("Law",), ("Promises are kept",))


def test_ones_own_traits_are_given_suggested_fits_which_count_in_play(writing):
    fill_in(writing, abilities_0="Old SAILOR", abilities_1="Knitting", passions_0="My family")
    assert [field.start for field in writing.prompt.form.fields] == [("swim",), (), ("crew",)]
    fill_in(writing, abilities_1=("haul",))
    heave, dive, _ = ([hint.text for hint in each.hints] for each in writing.prompt.options)
    assert "Knitting" in heave and {"Old SAILOR", "My family"} <= set(dive)
    assert writing.seen(PUBLIC).cast["p1"].name == "Ann"


@pytest.mark.parametrize(
    ("fits", "why"),
    [
        ({"abilities_0": ("haul", "talk"), "abilities_1": ("swim", "brawl")}, "3 labels in all"),
        ({"abilities_0": ("haul",), "abilities_1": ("haul",)}, "“Hauling and lifting” can go on 1"),
        ({"abilities_0": ("crew",)}, "does not fit"),
    ],
)
def test_fits_are_held_to_what_a_ready_made_hero_has(writing, fits, why):
    fill_in(writing, abilities_0="One", abilities_1="Two")
    before = writing.prompt
    with pytest.raises(IllegalAction, match=why):
        fill_in(writing, **fits)
    assert writing.prompt == before


@pytest.mark.parametrize(
    ("written", "why"),
    [({"name": " "}, "blank"), ({"abilities_0": "A", "abilities_1": "A"}, "the same")],
)
def test_a_sheet_that_the_rules_would_refuse_is_refused_as_it_is_written(writing, written, why):
    with pytest.raises(IllegalAction, match=why):
        fill_in(writing, **written)


def test_going_back_keeps_what_was_written(writing):
    fill_in(writing, name="Kit", abilities_0="Swords")
    say(writing, aside=True)
    fields = writing.prompt.form.fields
    assert all(isinstance(field, Text) for field in fields)
    assert [field.start for field in fields][:2] == ["Kit", "Swords"]


def test_a_mighty_character_from_elsewhere_is_cut_to_size(writing):
    talents = tuple(Trait(text=f"Sword {n} " + "x" * 200, talent=True) for n in range(9))
    bring(writing, "p1", Person(name="Zog", abilities=talents, portrait="zog.png"))
    fill_in(writing)
    fill_in(writing)
    hero = hero_of(writing, "p1")
    assert sum(each.talent for each in hero.abilities) == 1 and not hero.portrait
    assert [each.tags for each in hero.abilities] == [("brawl",), *[()] * 5]
