from itertools import count, islice

import pytest
from msgspec.structs import replace

from game.cli.contents import contents_of
from game.files.places import asset
from game.story.adventures.format import FAILURES, SUCCESSES
from game.story.adventures.parts import routes
from game.story.adventures.people import Trait
from game.story.fitting import allowances
from game.story.referee import Referee
from game.systems.john.story.dealing import playable_obsessions
from game.systems.ladder.content import ladder_content
from game.systems.solo import every_shipped_adventure, shipped_adventures
from tests.story.playthrough import begin, play_through
from tests.story.samples import next_question
from tests.story.trials import unreached


def each(adventures):
    return pytest.mark.parametrize("adventure", adventures, ids=lambda adventure: adventure.title)


@pytest.mark.parametrize("file", sorted(asset("adventures").glob("*.toml")), ids=lambda at: at.stem)
def test_a_shipped_adventure_has_no_mistake_and_draws_no_warning(file):
    (summary,) = contents_of(file).splitlines()
    assert " adventure: " in summary


def test_every_game_has_its_adventures():
    assert [each.system for each in every_shipped_adventure()] == [
        "john",
        *["ladder"] * 3,
        *["willpower"] * 3,
    ]


@each(every_shipped_adventure())
@pytest.mark.sweep
def test_seeded_playthroughs_end_and_reach_every_scene_and_ending(adventure):
    """It stops once everything is reached; the benchmarks play all 1,000."""
    runs = []
    for seed in islice(count(), 1000):
        runs.append(play_through(adventure, seed))
        if seed >= 40 and not unreached(adventure, runs):
            break
    assert unreached(adventure, runs) == set()
    if adventure.system == "ladder":
        assert {len(run.scenes) for run in runs} <= set(range(8, 16))


@each(every_shipped_adventure())
@pytest.mark.sweep
def test_no_note_has_to_wait_for_room(adventure, monkeypatch):
    teach = Referee.teach

    def teach_at_once(referee, *notes):
        teach(referee, *notes)
        is_first_page = not referee.at.journey  # the next has room for the counters
        assert set(notes) <= {*referee.at.taught, *["meters"] * is_first_page}

    monkeypatch.setattr(Referee, "teach", teach_at_once)
    for seed in range(20):
        play_through(adventure, seed)


@each([adventure for adventure in every_shipped_adventure() if adventure.ready_made])
def test_a_heros_adventure_builds_to_a_finale(adventure):
    scenes = adventure.scenes.values()
    assert adventure.counters and adventure.clocks
    assert any(scene.exchange_of in ((3, 3), (4, 4)) for scene in scenes)
    assert all(meter.about for meter in adventure.meters.values())
    assert all(scene.place for scene in scenes)


@each(shipped_adventures("john"))
def test_john_has_forty_scenes_and_chances_for_every_obsession(adventure):
    assert len(adventure.scenes) >= 40
    assert playable_obsessions(adventure) == list(adventure.obsessions)


@each(shipped_adventures("ladder"))
def test_a_ladder_adventure_has_a_rival_a_resource_a_rest_and_a_neglected_die(adventure):
    choices, results = list(adventure.every_choice()), list(adventure.every_result())
    assert any(choice.conflict for choice in choices)
    assert any(result.gain for result in results)
    assert any(result.lose or result.use for result in results)
    assert any(result.rest for result in results)
    parts = [*choices, *adventure.scenes.values(), *results]
    conditional = [*choices, *(route for part in parts for route in routes(part.goto))]
    assert any("neglected" in fact for part in conditional for fact in part.when)


@each(shipped_adventures("ladder"))
def test_a_ladder_adventure_sets_one_passion_against_another(adventure):
    def served(hero, scene):
        fitting = ([each for each in hero.passions if each.fits(way.tags)] for way in scene.choices)
        return {passions[0].text for passions in fitting if len(passions) == 1}

    for hero in adventure.ready_made:
        assert any(len(served(hero, scene)) > 1 for scene in adventure.scenes.values())


def test_every_ready_made_character_finds_a_use_for_each_trait_in_the_party_adventure():
    (adventure,) = (each for each in shipped_adventures("ladder") if each.heroes)
    abilities, passions = allowances(adventure)
    lists = ladder_content()
    for allowed, texts in (
        (abilities, [text for each in lists.characters for text in each.abilities + each.talents]),
        (abilities, lists.abilities + lists.talents),
        (passions, [text for each in lists.characters for text in each.passions]),
        (passions, lists.passions),
    ):
        assert [text for text in texts if not allowed.suggested([Trait(text=text)])[0].tags] == []


def test_a_choice_without_a_roll_says_what_it_costs():
    (adventure,) = (each for each in shipped_adventures("ladder") if each.title == "High Water")
    start = next(name for name, scene in adventure.scenes.items() if scene.title == "The boil")
    options = next_question(begin(replace(adventure, start=start), 1)).options
    (sink,) = (option for option in options if option.text.startswith("Sink"))
    assert [hint.text for hint in sink.hints] == ["Costs: Father's eel boat"]


@each(shipped_adventures("willpower"))
def test_a_willpower_adventure_uses_every_rule(adventure):
    choices = list(adventure.every_choice())
    for key in ("contest", "challenge", "fight"):
        assert any(getattr(choice, key) for choice in choices)
    assert any(result.level_up for result in adventure.every_result())
    seven = (*FAILURES, *SUCCESSES)
    assert any(len({choice.result(name).text for name in seven}) == 7 for choice in choices)
