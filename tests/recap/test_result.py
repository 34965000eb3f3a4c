"""What a recap makes of how a game began and ended."""

from game.table.live import LiveTable
from tests.games import write_recap
from tests.phones.browsers import chromium, needs_chromium
from tests.recap.test_recap import Reader, both_formats, story_of, will_of
from tests.table.saves import sample, voice


@both_formats
def test_the_result_comes_first_with_guesses_counted_and_the_bar_explained(suffix):
    table = LiveTable.new("john", house_rules={"guess_points": 2})
    for action in (
        *(voice("ann", "<b>Ann"), voice("bo"), voice("cy"), {"do": "wake"}),
        {"do": "guess", "who": "cy", "about": "bo", "text": "Dogs"},
        {"do": "complete", "who": "bo"},
        {"do": "award_control", "who": "ann", "amount": 0},
        {"do": "kill"},
    ):
        table.act(action)
    assert "wins" not in Reader(table, suffix, gm=True).words
    table.act({"do": "reveal"})
    table.act({"do": "judge_guess", "who": "cy", "about": "bo"})
    words = Reader(table, suffix).words
    told = ["Cy wins", "2 for 1 right guess", "1 for 1 completion", "Cannot win"]
    told += ["<b>Ann got John killed and so cannot win.", "The Obsessions are turned over"]
    assert sorted(told, key=words.index) == told and "Bo wins" not in words


def test_a_voice_that_chose_from_a_hand_begins_with_the_will_it_chose():
    table, cards = LiveTable.new("john"), (["A", "B", "C"], ["A", "B"])
    hand = [{"obsessions": ["Nap"], "value": 1, "skills": skills} for skills in cards]
    table.act({"do": "deal", "id": "zoe", "name": "Zoë", "hand": hand})
    table.act(voice("bo"))
    table.act({"do": "choose", "who": "zoe", "obsessions": ["Nap"], "skills": cards[1]})
    table.act({"do": "wake"})
    assert will_of(table, gm=True)["Zoë"] == [10]


def test_the_story_leaves_out_portraits_faces_and_standing_still():
    table = LiveTable.copy_of(sample("ladder"))
    table.act({"do": "set_portrait", "who": next(iter(table.view().cast)), "portrait": ""})
    story = story_of(table)
    assert "successes" in story
    assert not [words for words in ("portrait", " throws ", "stays on") if words in story]


def test_those_who_commit_alike_are_named_together():
    table = LiveTable.new("ladder", seed=1)
    for who in "abc":
        table.act({"do": "add", "id": who, "name": who.upper()})
    table.act({"do": "conflict", "sides": [["a"], ["b", "c"]]})
    for who, approach in zip("abc", ("persuasion", "violence", "violence"), strict=True):
        table.act({"do": "commit", "who": who, "approach": approach, "dice": 1})
    assert "B and C each use Violence" in story_of(table)


@needs_chromium
def test_a_long_name_leaves_its_tag_on_one_line():
    table = LiveTable.new("ladder")
    table.act({"do": "add", "id": "a", "name": "Harbourmaster Odile Crake of the Salt Quay"})
    table.act({"do": "remove", "who": "a"})
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        page.set_content(write_recap(table, "html", gm=False))
        tag = page.locator(".card h3 small").bounding_box()
    assert tag["width"] > tag["height"]
