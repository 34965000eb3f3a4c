import re
from html.parser import HTMLParser
from random import Random

import pytest
from markdown_it import MarkdownIt

from game.recap.story import recap_of
from game.table.live import JOURNAL, NARRATION, NOTES, PICTURE, TITLE, LiveTable
from game.table.pictures import store_picture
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


@needs_chromium
def test_the_page_stands_alone_and_fits_a_phone(tmp_path):
    save = copied("ladder", tmp_path / "night.wills")
    (tmp_path / "map.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    table, fetched = LiveTable.copy_of(save), []
    table.write_note(PICTURE, store_picture(save, tmp_path / "map.svg"))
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
