from random import Random

import pytest
from msgspec.structs import replace

from game.app.adventures import play
from game.story.pages import PLAYER
from game.systems.solo import every_shipped_adventure, part_for, shipped_adventures
from tests.app.adventures.party import host, party_move
from tests.app.adventures.playing import referee_of
from tests.app.adventures.tour import tour
from tests.story.samples import ferry, loaded

SIZES = [(1280, 720), (1024, 768), *[(1280, 720)] * 2, (2520, 1080), (1920, 1080), (1280, 720)]


def cut_words(ui):
    """A log's side panel has room for only the start of its longest lines."""
    logged = ui.table.log(PLAYER if PLAYER in ui.view().cast else "public")
    return [each.text for each in ui.shell.screen.written if each.cut and each.text not in logged]


@pytest.mark.parametrize(
    ("adventure", "size"),
    list(zip(every_shipped_adventure(), SIZES, strict=True)),
    ids=lambda each: getattr(each, "title", str(each)),
)
@pytest.mark.sweep
def test_an_adventure_plays_to_its_end_with_every_page_whole(drive, adventure, size):
    ui, kinds = drive(size), set()
    notes = part_for(adventure.system).notes
    for prompt in tour(ui, adventure, 2, bots=4):
        ui.assert_whole()
        assert cut_words(ui) == []
        assert all(ui.sees(notes[note].text) for note in referee_of(ui).page.notes)
        kinds.add("reveal" if ui.table.is_revealing else prompt.kind)
    special = {"john": {"bid", "guess", "vote", "reveal"}, "ladder": set(), "willpower": {"move"}}
    casting = {"cast"} if adventure.heroes else set()
    assert kinds == {"read", "choose", "end"} | special[adventure.system] | casting
    assert ui.sees("How it ended")


@pytest.mark.parametrize(
    "adventure",
    [each for each in every_shipped_adventure() if each.hero],
    ids=lambda each: each.title,
)
@pytest.mark.sweep
def test_no_tag_is_cut_short_when_everything_has_been_earned(ui, adventure):
    def earned(choice):
        return replace(choice, edges=tuple(replace(edge, when=()) for edge in choice.edges))

    counters = {key: replace(each, start=each.most) for key, each in adventure.counters.items()}
    for name, scene in adventure.scenes.items():
        if scene.exchange_of == (3, 3):
            scenes = adventure.scenes | {
                name: replace(scene, choices=tuple(map(earned, scene.choices)))
            }
            play(ui.shell, replace(adventure, start=name, scenes=scenes, counters=counters), 1)
            ui.settle().press("Space").settle()
            assert cut_words(ui) == []
            assert all(
                ui.sees(hint.text) for each in referee_of(ui).prompt.options for hint in each.tags
            )


def test_the_room_can_read_a_heros_tags_and_rule_notes(drive):
    ui = drive((1920, 1080))
    play(ui.shell, shipped_adventures("ladder")[0], 1)
    referee = referee_of(ui.settle().press("Space").settle())
    words = {hint.text for each in referee.prompt.options for hint in each.tags}
    words |= {part_for("ladder").notes[note].text for note in referee.page.notes}
    sizes = {each.text: each.size for each in ui.shell.screen.written if each.text in words}
    assert referee.page.notes and sizes == dict.fromkeys(words, 28)


@pytest.mark.sweep
def test_pages_are_whole_at_4k(drive, tmp_path):
    ui = drive((3840, 2160))
    for _ in tour(ui, loaded(tmp_path, ferry()), 1):
        ui.assert_whole()
    assert ui.sees("How it ended")


def test_prose_too_long_for_the_page_runs_on_and_none_is_lost(ui, tmp_path):
    asides = [f"Aside {number}. " + "The river goes by. " * 30 for number in range(4)]
    listed = ", ".join(f'{{ text = "{text}" }}' for text in asides)
    pack = ferry().replace('goto = "ramp"', f'goto = "ramp"\nasides = [{listed}]')
    walk = tour(ui, loaded(tmp_path, pack), 1)
    while next(walk).kind != "choose":
        pass
    seen = set()
    for _ in asides:
        assert cut_words(ui) == []
        seen |= set(ui.texts)
        ui.press("M")
    assert {text.strip() for text in asides} <= seen


@pytest.mark.sweep
def test_a_bots_bubble_keeps_off_the_players_own_sheet(ui):
    walk = tour(ui, shipped_adventures("john")[0], 2, bots=4)
    while next(walk).kind != "vote":
        pass
    plea = next(beat.text for beat in reversed(referee_of(ui).page.beats) if beat.kind == "speech")
    boxes = {each.text: each.box for each in ui.shell.screen.written}
    skills = next(box for text, box in boxes.items() if text.startswith("Skills:"))
    assert boxes[plea].x - 70 > skills.right  # the bubble begins with the speaker's mark


@pytest.mark.sweep
def test_a_question_that_names_its_hero_does_so_once(ui):
    (dragon,) = (each for each in shipped_adventures("willpower") if each.heroes)
    referee = referee_of(host(ui, ("Ann", "Bo"), adventure=replace(dragon, start="wood")))
    rng = Random(1)
    while referee.prompt.kind != "move":
        party_move(ui, rng)
    assert referee.prompt.question.endswith(" moves") and referee.prompt.question in ui.texts
