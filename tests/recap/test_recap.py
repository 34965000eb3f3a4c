import json
import os
import re
from base64 import b64encode
from datetime import date, datetime
from html.parser import HTMLParser
from random import Random

import pytest
from markdown_it import MarkdownIt

from game.files.places import asset
from game.recap.story import recap_of
from game.table.live import JOURNAL, NARRATION, NOTES, PICTURE, TITLE, LiveTable
from game.table.pictures import ready_picture, store_picture
from tests.conformance.players import accepted, new_table, player_for, proposals
from tests.games import SYSTEM_KEYS, presenter_for, write_recap
from tests.phones.browsers import chromium, needs_chromium
from tests.table.saves import copied, sample, voice

both_formats = pytest.mark.parametrize("suffix", ["md", "html"])
AWKWARD = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "</text></svg></title></style>",
    "**bold** _and_ `code` ~~gone~~",
    "[link](x) ![picture](x) <x@y.z>",
    "# a | b #",
    "- item",
    "1. first",
    "12) twelfth",
    "> quote",
    "---",
    "===",
    "    indented",
    "&amp; &#60; \\* $title \\",
    "Жанна 太郎 שלום",
]


class Reader(HTMLParser):
    """What a browser would make of a recap: its tags, and its words."""

    def __init__(self, table, suffix, gm=False):
        super().__init__()
        self.tags, self.words = [], ""
        text = write_recap(table, suffix, gm=gm)
        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
        self.feed(markdown.render(text) if suffix == "md" else text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.words += data


def will_of(table, gm=False):
    recap = recap_of(table, presenter_for(table.system.key), gm=gm)
    return {part.seen.label: part.known_will for part in recap.parts}


@both_formats
def test_the_story_is_in_order_under_its_scenes(suffix):
    words = Reader(LiveTable.copy_of(sample("john")), suffix).words.partition("The story")[2]
    told = [
        "Dee moves into John's head",
        "The State Fair, under a bench",
        "John wakes wearing somebody else's lanyard.",
        "Roll-off: 5 for Ann, 3 for Cy",
        "The goat barn",
        "Bo fails",
        "The pie pavilion",
        "Dee succeeds",
    ]
    assert sorted(told, key=words.index) == told


@both_formats
def test_johns_secrets_come_out_with_the_reveal_but_the_gms_notes_never_do(suffix):
    table = LiveTable.copy_of(sample("john"))
    secrets = ["Free an animal", "Butter sculpture", "Bo bids 1", "Ann takes control for 2"]
    note = "the missing pie judge"

    def told(gm=False):
        words = Reader(table, suffix, gm).words
        return [each for each in [*secrets, note] if each in words]

    table.act({"do": "show", "who": "dee", "part": "skills"})
    table.act({"do": "end"})
    assert (told(), told(gm=True)) == ([], [*secrets, note])
    table.act({"do": "reveal"})
    assert (told(), told(gm=True)) == (secrets, [*secrets, note])
    assert len(re.findall(r"(Ann|Bo|Cy|Dee) bids \d", Reader(table, suffix).words)) == 16
    table.undo()
    assert told() == []


@both_formats
@pytest.mark.parametrize(
    ("system", "secrets"),
    [
        ("ladder", ["Losing paperwork", "The official stamp", "false entries"]),
        ("willpower", ["Reed bandit", "Nobody looks down", "None pass without a stamp"]),
    ],
)
def test_only_the_gms_copy_has_npcs_sheets(suffix, system, secrets):
    table = LiveTable.copy_of(sample(system))
    public, gms = Reader(table, suffix).words, Reader(table, suffix, gm=True).words
    assert [(each in public, each in gms) for each in secrets] == [(False, True)] * 3


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("seed", range(6))
def test_games_that_differ_only_in_secrets_have_the_same_public_recap(system, seed):
    player, rng = player_for(system), Random(seed)
    table, other = (new_table(system, seed, kind=LiveTable) for _ in range(2))
    for number, action in enumerate(proposals(table, system, seed)):
        twins = player.twin(action, table.view("gm"), rng)
        if twins is None:
            break
        if accepted(table, action):
            for twin in twins:
                other.act(twin)
        if number % 20 == 5:
            other.write_note(NOTES, "Only in this one", "gm")
            for each in (table, other):
                each.write_note(TITLE, f"Scene {number}")
    for suffix in ("md", "html"):
        assert write_recap(table, suffix, gm=False) == write_recap(other, suffix, gm=False)
        assert write_recap(table, suffix, gm=True) != write_recap(other, suffix, gm=True)


def test_the_chart_follows_will_only_while_the_reader_can_see_it():
    table = LiveTable.copy_of(sample("john"))
    assert will_of(table, gm=True) == {
        "Ann": [10, 8],
        "Bo": [7, 5, 4],
        "Cy": [10, 7, 6],
        "Dee": [10, 7, 6],
    }
    assert 'class="chart"' not in write_recap(table, "html", gm=False)
    for shown, will in ((True, 3), (False, 9)):
        table.act({"do": "show", "who": "bo", "part": "will", "shown": shown})
        table.act({"do": "set_will", "who": "bo", "will": will})
    assert will_of(table) == {"Ann": [], "Bo": [4, 3], "Cy": [], "Dee": []}
    assert "| Bo | 4 | 3 | 3 |" in write_recap(table, "md", gm=False)


def test_the_chart_draws_each_change_to_scale():
    table = LiveTable.new("ladder")
    table.act({"do": "add", "id": "a", "name": "Mara"})
    for will in (6, 0, 12):
        table.act({"do": "set_will", "who": "a", "will": will})
    (edge,) = re.findall(
        r'class="edge" stroke="\S+" d="(.*?)"', write_recap(table, "html", gm=False)
    )
    assert edge == "M0.0 48.0H225.0V77.0H450.0V106.0H675.0V48.0H900"


def test_those_who_left_keep_their_sheets_even_if_their_id_is_reused():
    table = LiveTable.new("john")
    for action in (voice("x", "Ann"), {"do": "remove", "who": "x"}, voice("x", "Bo", value=3)):
        table.act(action)
    cast = write_recap(table, "md", gm=True).partition("## The cast")[2]
    assert re.findall(r"### .*|\d points?", cast) == [
        "### Ann (gone)",
        "1 point",
        "### Bo",
        "3 points",
    ]


@both_formats
def test_a_game_in_which_nothing_has_happened_says_so(suffix):
    assert "Nothing has happened yet." in Reader(LiveTable.new("willpower"), suffix).words


def game_full_of(text):
    table = LiveTable.new("ladder", seed=1)
    table.write_note(TITLE, text)
    table.act({"do": "add", "id": "a", "name": text, "abilities": [text], "passions": [text]})
    table.act({"do": "obstacle", "number": 1, "who": ["a"], "about": text})
    table.write_note(NARRATION, text)
    table.write_note(JOURNAL, f"{text}\n{text}\n\n{text}")
    table.write_note(NOTES, f"{text}\n{text}", "gm")
    return table


@both_formats
@pytest.mark.parametrize("text", AWKWARD)
def test_players_text_stays_text(suffix, text):
    tame, wild = (Reader(game_full_of(each), suffix, gm=True) for each in ("Tame", text))
    assert wild.tags == tame.tags
    assert wild.words.split() == tame.words.replace("Tame", text).split()


def story_of(table, gm=False):
    return write_recap(table, "md", gm=gm).partition("## The story")[2].partition("\n## ")[0]


def test_johns_recap_leaves_out_repricing_but_not_a_real_correction():
    table = LiveTable.copy_of(sample("john"))
    table.act({"do": "edit", "who": "ann", "value": 1})
    table.act({"do": "edit", "who": "bo", "obsession": "Own a canoe"})
    table.act({"do": "end"})
    table.act({"do": "reveal"})
    assert "Bo's sheet now reads" in story_of(table) and "Ann's sheet" not in story_of(table)


def test_a_step_that_was_undone_and_redone_is_told_once_in_its_place():
    table = LiveTable.copy_of(sample("john"))
    table.write_note(TITLE, "The car park")
    before = story_of(table)
    table.undo()
    table.undo()
    table.redo()
    assert story_of(table, gm=True).count("takes back") == 1
    assert "takes back" not in story_of(table)
    table.redo()
    assert story_of(table) == before
    assert "takes back" in "".join(table.log())


def test_a_corrected_title_leaves_no_empty_scene():
    table = LiveTable.new("ladder")
    for step in ("The doks", "The docks", None, "The inn", "The docks", None, "Oops", "", None):
        if step is None:
            table.write_note(NARRATION, "Rain")
        else:
            table.write_note(TITLE, step)
    table.write_note(TITLE, "The ship")
    assert re.findall("### (.*)", story_of(table)) == ["The docks", "The ship"]


def test_will_spent_on_turn_order_is_told_of_those_in_view_and_the_log_is_unchanged():
    table = LiveTable.copy_of(sample("willpower"))
    table.act({"do": "end_fight"})
    table.act({"do": "start_fight", "fighters": ["orla", "moss", "bandit"], "rolled": True})
    for who, amount in (("bandit", 1), ("orla", 2), ("moss", 0)):
        table.act({"do": "spend", "who": who, "amount": amount})
    public, gms = (re.findall("- (.*) on the turn order", story_of(table, gm)) for gm in (0, 1))
    assert public == ["Dame Orla spends 2 will"]
    assert gms == ["Reed bandit spends 1 will", *public]
    assert "on the turn order" not in "".join(table.log("gm"))


@both_formats
def test_it_is_dated_by_the_day_the_game_began_or_else_by_its_file(suffix, tmp_path):
    new, old = tmp_path / "new.wills", copied("john", tmp_path / "old.wills")
    earliest = date.today()
    LiveTable.new("john", path=new).close()
    header = json.loads(new.read_text())
    assert earliest <= date.fromisoformat(header["begun"]) <= date.today()
    new.write_text(json.dumps(header | {"begun": "2024-02-09"}))
    for save, words in ((new, "begun on 9 February 2024"), (old, "last saved on 5 March 2021")):
        os.utime(save, (0, datetime(2021, 3, 5, 12).timestamp()))
        assert words in write_recap(LiveTable.copy_of(save), suffix, gm=False, save=save)


@both_formats
def test_players_are_listed_apart_from_npcs(suffix):
    table = LiveTable.copy_of(sample("willpower"))
    guard = table.view().characters["guard"].label
    words = Reader(table, suffix).words
    (players,) = re.findall("^With (.*)", words, re.MULTILINE)
    cast, npcs = words.partition("The cast")[2].split("Non-player characters")
    assert ["Dame Orla" in each for each in (players, cast, npcs)] == [True, True, False]
    assert [guard in each for each in (players, cast, npcs)] == [False, False, True]


@both_formats
def test_the_games_author_is_credited_with_the_rules_and_not_the_story(suffix):
    words = Reader(LiveTable.new("willpower"), suffix).words
    assert words.strip().endswith("About the rules of Willpower: By Tom F.")


@needs_chromium
def test_the_whole_chart_can_be_read_on_a_phone():
    boxes = """all => all.map(each => each.getBoundingClientRect()).filter(box => box.width)"""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        page.set_content(write_recap(LiveTable.copy_of(sample("john")), "html", gm=True))
        everything = page.eval_on_selector_all(".chart *", boxes)
        numbers = page.eval_on_selector_all(".chart text", boxes)
    assert all(0 <= box["left"] <= box["right"] <= 320 for box in everything)
    assert len(numbers) >= 8 and all(box["height"] >= 12 for box in numbers)


@needs_chromium
def test_the_page_stands_alone_and_fits_a_phone(tmp_path):
    save = copied("ladder", tmp_path / "night.wills")
    (tmp_path / "map.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    table, fetched = LiveTable.copy_of(save), []
    table.write_note(PICTURE, store_picture(save, ready_picture(tmp_path / "map.svg")))
    table.write_note(PICTURE, "lost.png")
    table.act({"do": "add", "id": "w", "name": "W" * 60, "abilities": ["W" * 500]})
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 700})
        page.on("request", lambda request: fetched.append(request.url))
        page.set_content(write_recap(table, "html", gm=False, save=save))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate("document.querySelector('.picture').naturalWidth") == 9
        assert page.locator(".missing").count() == 1
        assert page.locator(".lane").count() == 4
    assert [url for url in fetched if not url.startswith("data:")] == []


def test_the_page_wears_its_games_cover_and_ground_and_shows_each_voice():
    page = write_recap(LiveTable.copy_of(sample("john")), "html", gm=False)
    for folder in ("covers", "grounds"):
        assert b64encode(asset("art", folder, "john.svg").read_bytes()).decode() in page
    assert len(set(re.findall(r'class="standing"><img alt="" src="(.*?)"', page))) == 4
