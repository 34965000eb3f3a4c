"""Packs with more mixes of flags than can be tried."""

from random import Random

import pytest

from game.cli.contents import contents_of
from game.story.adventures import paths, spelling
from game.story.adventures.format import Adventure, Choice, Ending, Result, Scene
from game.story.adventures.parts import Route, holding
from game.story.adventures.people import Person
from tests.story.adventures.test_check import refusal
from tests.story.large import door, rooms, wrong_ids

KNOCK = '{ text = "Knock", then = "Ow.", goto = "out" }'
EVERYTHING = [f"seen{n}" for n in range(30)]


def with_door(scene, when=()):
    way = f'"On.", goto = [{{ when = {list(when)}, goto = "door" }}, {{ goto = "room_0" }}]'
    return rooms(30).replace('"On.", goto = "room_0"', way) + scene


@pytest.mark.parametrize("text", [rooms(13), with_door(door(KNOCK), EVERYTHING)], ids="ab")
def test_rooms_with_a_flag_each_are_accepted(tmp_path, text):
    (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
    assert "“Rooms”, a ladder adventure" in contents_of(tmp_path / "pack.toml")


@pytest.mark.parametrize(
    ("scene", "when", "told"),
    [
        (door(KNOCK.replace("then", 'when = ["seen3"], then')), (), "choices but has 1"),
        (door(*[KNOCK.replace("then", 'when = ["seen3"], then')] * 3, KNOCK), (), "has 5 when"),
        (door(KNOCK.replace("then", 'when = ["not seen9"], then')), EVERYTHING, "has 1 when"),
        (door('{ text = "Knock", then = "Ow." }'), EVERYTHING[::2], "choice 1, then: a dead end"),
        (door(KNOCK).replace('"out"', '"door"'), EVERYTHING[::2], "a dead end: no ending follows"),
        (door(KNOCK.replace('"Ow."', '{ text = "Ow.", set = ["key"] }')), ["key"], "nobody can"),
    ],
    ids=["few", "many", "few at last", "no goto", "no ending", "key behind its door"],
)
def test_a_mistake_is_still_found_among_them(tmp_path, scene, when, told):
    message = refusal(tmp_path, with_door(scene, when))
    assert "scene “door”" in message
    assert told in message


def test_only_the_wrong_ids_that_are_told_are_guessed_at(tmp_path, monkeypatch):
    compared, closest = [], spelling.get_close_matches

    def counting(name, known, most):
        compared.extend(known)
        return closest(name, known, most)

    monkeypatch.setattr(spelling, "get_close_matches", counting)
    message = refusal(tmp_path, wrong_ids(100_000))
    assert "“rom_5”, which is no scene (is it “room_5”?)" in message
    assert len(compared) <= 12 * 100


def random_story(rng):
    def some(words):
        return tuple(rng.sample(words, rng.choice((0, 0, 1, 2))))

    def when():
        return some(["a", "b", "c", "not a", "not b", "not c", "given", "not given"])

    def choice(conditions):
        ways = [Route(when=when(), goto=rng.choice("wxyze")) for _ in range(rng.randint(0, 2))]
        result = Result(set=some("abc"), clear=some("abc"), goto=tuple(ways))
        return Choice(text="Go", when=conditions, then=result)

    def scene():
        choices = [choice(when() if rng.random() < 0.1 else ()) for _ in range(2)]
        choices += [choice(when()) for _ in range(rng.choice((0, 1, 1, 2, 2, 3)))]
        goto = rng.choice("wxyze") if rng.random() < 0.95 else ""
        return Scene(title="T", text="", choices=tuple(choices), goto=goto)

    return Adventure(
        system="ladder",
        title="T",
        start="w",
        hero=Person(name="H"),
        scenes={name: scene() for name in "wxyz"},
        endings={"e": Ending(title="E", text="")},
    )


def is_sound(story, given):
    """By trying every position, with the format's own reading of conditions."""
    positions, leads = [("w", frozenset())], {}
    for name, facts in positions:
        scene, later = story.scenes.get(name), leads.setdefault((name, facts), set())
        for extra in given if scene else ():
            choices = holding(scene.choices, facts | extra)
            if not 2 <= len(choices) <= 4:
                return False
            for choice in choices:
                after = choice.then.changed(facts)
                later |= {(scene.way_on(choice, choice.then, after | g), after) for g in given}
        positions += later - set(positions)
    can_end = {position for position in positions if position[0] == "e"}
    while more := {each for each in positions if leads[each] & can_end} - can_end:
        can_end |= more
    return can_end == set(positions) and {name for name, _ in positions} == set("wxyze")


def test_a_small_story_is_judged_exactly_and_a_walk_cut_short_refuses_no_sound_one(monkeypatch):
    given = [frozenset(), frozenset({"given"})]
    stories = [random_story(Random(seed)) for seed in range(300)]
    verdicts = [is_sound(story, given) for story in stories]
    assert 50 < sum(verdicts) < 250
    assert [not list(paths.walk_the_story(story, given)) for story in stories] == verdicts
    monkeypatch.setattr(paths, "MOST_MIXES", 1)
    for story, sound in zip(stories, verdicts, strict=True):
        assert not (sound and list(paths.walk_the_story(story, given)))
