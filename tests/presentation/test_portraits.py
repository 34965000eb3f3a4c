"""Portraits as text: their parts, who gets which, and how they are stored."""

import re
import tomllib
from random import Random
from xml.etree import ElementTree

import pytest

from game import IllegalAction, Table
from game.files.errors import BadFile
from game.files.places import asset
from game.files.portrait_parts import colours, parts, parts_named, portrait_mistake
from game.presentation.portrait_art import CLOSE_UP, EXPRESSIONS, portrait_svg
from game.presentation.portrait_dials import dials, with_next_colour, with_next_part
from game.presentation.portraits import portrait_of, portrait_unlike, shuffled, usual_portrait
from game.recap.page import data_url
from game.systems.ladder.content import ladder_content
from game.systems.willpower.content import willpower_content
from game.table.live import LiveTable
from game.table.roster import Roster, read_roster
from tests.games import write_recap
from tests.story.playthrough import begin
from tests.story.samples import TOWER, ferry, loaded, next_question
from tests.table.saves import copied

GAMES = pytest.mark.parametrize("system", ["ladder", "willpower"])
FITTING = tomllib.loads(asset("art", "portraits", "usual.toml").read_text("utf-8"))
KNIGHT = "bronze oval face, black braid, circlet, red armour"


def newcomer(system, who, name, **more):
    beliefs = {"beliefs": [{"text": text} for text in "ABC"]} if system == "willpower" else {}
    return {"do": "add", "id": who, "name": name, **beliefs, **more}


def seated(system, **more):
    table = LiveTable.new(system, seed=1)
    table.act(newcomer(system, "ada", "Ada", **more))
    return table


def shipped_names():
    people = [*ladder_content().characters, *ladder_content().npcs]
    for setting in willpower_content().settings:
        people += [*setting.party, *setting.npcs]
    names = {person.name for person in people}
    for path in asset("adventures").glob("*.toml"):
        pack = tomllib.loads(path.read_text("utf-8"))
        if pack["system"] != "john":
            heroes = pack.get("heroes") or [pack["hero"]]
            cast = (*heroes, *pack.get("npcs", {}).values())
            names |= {person["name"] for person in cast if "portrait" not in person}
    return names


def test_everybody_who_is_shipped_has_a_portrait_of_their_own():
    assert shipped_names() == set(FITTING)
    assert [portrait_mistake(each) for each in FITTING.values()] == [None] * len(FITTING)
    assert len({portrait_svg(each) for each in FITTING.values()}) == len(FITTING)


def test_every_shipped_portrait_has_six_expressions():
    for name, portrait in FITTING.items():
        assert len({portrait_svg(portrait, each) for each in EXPRESSIONS}) == 6, name


def test_every_part_shows_and_is_made_of_plain_shapes():
    pictures = {portrait_svg(name) for name in parts()}
    assert len(pictures) == len(parts()) - 5  # the six plain parts are there unless replaced
    for svg in pictures:
        tags = {each.tag.rpartition("}")[2] for each in ElementTree.fromstring(svg).iter()}
        assert tags <= {"svg", "g", "path", "circle", "ellipse", "rect"}
        assert all(re.fullmatch("none|#[0-9a-f]+", c) for c in re.findall(r'fill="(.*?)"', svg))


def test_the_manual_lists_every_part_and_colour():
    manual = (asset().parent / "docs" / "portraits.md").read_text("utf-8")
    listed = set(re.split(r", | \| | \|\n", manual))
    assert {*parts(), *colours().colours} <= listed


def test_shuffles_are_all_different_and_well_spelled():
    portraits = [shuffled(Random(seed)) for seed in range(200)]
    assert len(set(portraits)) == 200
    assert {portrait_mistake(each) for each in portraits} == {None}


def test_stepping_reaches_every_part_and_comes_round():
    reached = set()
    for dial in range(len(dials(KNIGHT))):
        portrait, seen = KNIGHT, []
        while (part := dials(portrait)[dial].part) not in seen:
            seen.append(part)
            portrait = with_next_part(portrait, dial, 1)
        reached |= set(seen)
    assert reached == {*parts(), "none"}


def test_a_step_changes_one_part_or_its_colour():
    hair = [dial.label for dial in dials(KNIGHT)].index("Hair")
    before = set(with_next_part(with_next_part(KNIGHT, hair, 1), hair, -1).split(", "))
    assert before >= set(KNIGHT.split(", "))
    assert set(with_next_part(KNIGHT, hair, 1).split(", ")) ^ before == {"black braid", "black bun"}
    assert set(with_next_colour(KNIGHT, hair, 1).split(", ")) - before == {"leather braid"}


@GAMES
def test_a_character_changes_its_own_portrait_and_the_save_keeps_it(system, tmp_path):
    with Table.new(system, path=tmp_path / "night.wills") as table:
        table.act(newcomer(system, "ada", "Ada", portrait=KNIGHT))
        table.act(newcomer(system, "bo", "Bo"))
        table.act({"do": "set_portrait", "who": "bo", "portrait": "robot"}, by="bo")
        with pytest.raises(IllegalAction, match="only act for itself"):
            table.act({"do": "set_portrait", "who": "ada", "portrait": "dog"}, by="bo")
        with pytest.raises(IllegalAction, match="A portrait can have at most 500"):
            table.act({"do": "set_portrait", "who": "ada", "portrait": "x" * 501})
    again = LiveTable.copy_of(tmp_path / "night.wills")
    assert [each.portrait for each in again.view("public").cast.values()] == [KNIGHT, "robot"]
    assert again.log("public")[-1] == "Bo has a new portrait"


def test_a_hidden_npcs_portrait_is_as_secret_as_its_name():
    table = seated("willpower")
    before = table.view("ada"), table.log("ada")
    table.act(newcomer("willpower", "x", "Lurker", npc=True, hidden=True, portrait="wolf"))
    table.act({"do": "set_portrait", "who": "x", "portrait": "bear"})
    assert (table.view("ada"), table.log("ada")) == before
    table.act({"do": "hide", "who": "x", "hidden": False})
    assert table.view("ada").cast["x"].portrait == "bear"


@GAMES
def test_a_face_that_nobody_chose_stays_through_new_names_and_a_roster(system, tmp_path):
    table = seated(system)
    for name in ("Bea, wolf", "Cy"):
        table.act({"do": "rename", "who": "ada", "name": name})
    (tmp_path / "party.toml").write_text(Roster.of(table).as_toml(), "utf-8")
    for each in (table, read_roster(tmp_path / "party.toml").rehearsed({})):
        ada = each.view("public").cast["ada"]
        assert (ada.name, portrait_of(ada)) == ("Cy", usual_portrait("Ada"))


def test_an_earlier_secret_name_does_not_show_in_the_face():
    table = seated("willpower")
    table.act(newcomer("willpower", "x", "Assassin", npc=True, hidden=True))
    table.act({"do": "rename", "who": "x", "name": "Waiter"})
    table.act({"do": "hide", "who": "x", "hidden": False})
    assert portrait_of(table.view("ada").cast["x"]) == usual_portrait("Waiter")


@GAMES
def test_people_in_an_old_save_get_their_fitting_portraits(system, tmp_path):
    cast = LiveTable.copy_of(copied(system, tmp_path / "old.wills")).view("gm").cast.values()
    known = [each for each in cast if each.name in FITTING]
    assert known and all(portrait_of(each) == FITTING[each.name] for each in known)
    assert all(parts_named(portrait_of(each)) for each in cast)


def test_unknown_parts_in_a_save_are_left_out():
    assert portrait_svg(f"{KNIGHT}, <script>, tartan scarf") == portrait_svg(KNIGHT)
    ada = seated("ladder", portrait="halo").view("public").cast["ada"]
    assert portrait_of(ada) == usual_portrait("Ada")


@GAMES
def test_a_roster_keeps_portraits_as_readable_text(system, tmp_path):
    text = Roster.of(seated(system, portrait=KNIGHT)).as_toml()
    assert f'portrait = "{KNIGHT}"' in text
    (tmp_path / "party.toml").write_text(text, "utf-8")
    table = read_roster(tmp_path / "party.toml").rehearsed({})
    assert table.view("public").cast["ada"].portrait == KNIGHT


@pytest.mark.parametrize(
    ("portrait", "words"),
    [
        ("tan oval face, black brade", "no part called “brade”. Did you mean “braid”?"),
        ("tartan scarf", "no colour called “tartan”"),
        ("../me.png", "no part called “../me.png”."),
    ],
)
def test_a_roster_names_the_part_that_it_does_not_know(portrait, words, tmp_path):
    path = tmp_path / "party.toml"
    path.write_text(f'system = "ladder"\n[[characters]]\nname = "Ada"\nportrait = "{portrait}"')
    with pytest.raises(BadFile, match="character 1: The portrait has an unknown part") as refusal:
        read_roster(path)
    assert f"character 1 (Ada): A portrait has {words}" in refusal.value.in_full


@pytest.mark.parametrize("pack", [ferry(), TOWER], ids=["ladder", "willpower"])
def test_a_packs_hero_wears_the_portrait_that_it_gives(pack, tmp_path):
    referee = begin(loaded(tmp_path, pack.replace("[hero]", f'[hero]\nportrait = "{KNIGHT}"')), 1)
    next_question(referee)
    assert next(iter(referee.table.view("public").cast.values())).portrait == KNIGHT


@GAMES
def test_the_recaps_cast_has_its_portraits(system):
    page = write_recap(seated(system, portrait=KNIGHT), "html", gm=False)
    assert data_url(portrait_svg(KNIGHT, frame=CLOSE_UP).encode(), "image/svg+xml") in page


@GAMES
@pytest.mark.parametrize(("name", "dress"), [("Guard", "uniform"), ("Guard dog", "studded collar")])
def test_several_of_a_kind_have_one_dress_and_their_own_faces(system, name, dress):
    table = LiveTable.new(system, seed=1)
    for who in "abcde":
        portrait = KNIGHT if who == "e" else usual_portrait(name)
        table.act(newcomer(system, who, name, npc=True, will=4, portrait=portrait))
    *faces, chosen = map(portrait_of, table.view("public").cast.values())
    assert len(set(map(portrait_svg, faces))) == 4 and all(dress in each for each in faces)
    assert (faces[0], chosen) == (FITTING[name], KNIGHT)


def test_newcomers_share_no_hat_and_no_clothes():
    party = []
    for number in range(12):
        party.append(portrait_unlike(f"Player {number}", party))
    worn = [each.part for portrait in party for each in parts_named(portrait)]
    dress = [part.name for part in worn if part.kind in ("hat", "clothes")]
    assert len(dress) == len(set(dress)) >= 12
    assert portrait_unlike("Guard", [FITTING["Guard"]]) == FITTING["Guard"]
