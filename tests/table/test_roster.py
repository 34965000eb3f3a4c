import re
from pathlib import Path
from random import Random

import pytest

from game import BadFile
from game.cli.contents import contents_of
from game.rules.house_rules import catalogue
from game.table.live import LiveTable
from game.table.roster import Roster, party_in, read_roster
from tests.conformance.players import accepted, new_table, play_out, proposals
from tests.games import SYSTEM_KEYS
from tests.table.saves import sample, voice

JOHN = """\
system = "john"

[[characters]]
name = "Жанна"
obsession = "Pet a dog"
value = 2
skills = ["Yodelling", "Origami"]

[[characters]]
id = "bo"
name = "Bo"
obsession = "Own a canoe"
value = 3
skills = ["Knots", "Tax law", "Curling"]
"""


@pytest.fixture
def typed(tmp_path):
    def roster(text):
        path = tmp_path / "party.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_roster(path)

    return roster


def sheets(table):
    return list(table.view("gm").characters.values())


@pytest.mark.parametrize(
    "text",
    [
        JOHN,
        JOHN.replace("john", "John"),
        "\ufeff" + JOHN,
        JOHN.replace("\n", "\r\n"),
        JOHN.replace("\n", "\r"),
        JOHN.replace("\n", "  \n\n\t"),
        JOHN.replace("john", " ＪＯＨＮ. "),
        re.sub(r"(?m)^\W*\w+", lambda key: key[0].title(), JOHN),
        JOHN.replace("2", '"2"').replace("3", "3.0"),
        JOHN.replace('"Pet a dog"', '"""\n  Pet\n  a\tdog\n"""'),
    ],
)
def test_a_typed_roster_needs_neither_ids_nor_house_rules(typed, text):
    table = LiveTable.new("john")
    typed(text).seat_at(table)
    assert [(each.name, each.obsession, each.value, each.will) for each in sheets(table)] == [
        ("Жанна", "Pet a dog", 2, 10),
        ("Bo", "Own a canoe", 3, 7),
    ]
    assert list(table.view().characters)[1] == "bo"


@pytest.mark.parametrize(
    "rules", ["house_rules = {combat = true}", '["House Rules"]\nCombat = "on"\ndissonance = 0']
)
def test_a_belief_is_a_text_or_a_table(typed, rules):
    roster = typed(f"""
        system = "willpower"
        {rules}
        [[characters]]
        name = "Edda"
        beliefs = ["I ride well", "Oaths hold", {{Text = "Luck likes me", general = "Yes"}}]
    """)
    (edda,) = sheets(roster.rehearsed(roster.house_rules))
    assert [(each.text, each.general) for each in edda.beliefs] == [
        ("I ride well", False),
        ("Oaths hold", False),
        ("Luck likes me", True),
    ]
    assert edda.will == 10


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("value = 3", "value = 7", ", character 2 (Bo): An Obsession's price must be from 1 to 3."),
        (
            "value = 3",
            'value = "3 or 4"',
            ", character 2 (Bo): Expected `int`, got `str` in `value`.",
        ),
        ("value = 3", 'value = "1.000"', "Expected `int`, got `str` in `value`."),
        ("value = 3", "value = 3\nValue = 2", "`value` is given twice, in different spellings."),
        ('["Yodelling", "Origami"]', '"Yodelling, Origami"', 'A list is written ["like", "this"].'),
        ('"Bo"', "Bo", 'Text goes in "quotes", and true and false are in small letters.'),
        ("system", "```toml\nsystem", "Remove the lines of ``` around it."),
        ("value = 3", "", ", character 2 (Bo): There is no `value`."),
        ("value = 3", "price = 3", ", character 2 (Bo): There is no such key as `price`."),
        ('"Curling"', "3", ", character 2 (Bo): Expected `str`, got `int` in `skills 3`."),
        (', "Origami"', "", ", character 1 (Жанна): A Voice has two or three Skills."),
        ('name = "Bo"', "", ", character 2: There is no `name`."),
        ("value = 2", 'value = 2\nid = "bo"', ", character 2 (Bo): The id 'bo' is already taken."),
        ('"bo"', '"gm"', ", character 2 (Bo): The id 'gm' is reserved; choose another."),
        ('"john"', '"john"\nhouse_rules = {sleep_on = 7}', "sleep_on is a number from 1 to 6."),
        ('"john"', '"chess"', "There is no game called 'chess'; choose from john, ladder"),
        ('system = "john"', "", " is not a roster this can read: There is no `system`."),
        ("[[characters]]", "[[character]]", "There is no such key as `character`."),
        ('"Bo"', "“Bo”", "(at line 11, column 8), at a left double quotation mark."),
        ("value = 3", "value =\xa03", "(at line 13, column 8), at a no-break space."),
    ],
)
def test_check_names_a_mistake_with_its_character(tmp_path, old, new, message):
    (path := tmp_path / "party.toml").write_bytes(JOHN.replace(old, new).encode())
    with pytest.raises(BadFile, match=r"party\.toml") as refusal:
        contents_of(path)
    assert message in str(refusal.value)


def test_a_roster_in_another_encoding_is_refused_with_the_line(typed):
    with pytest.raises(BadFile, match="line 4: this is not UTF-8"):
        typed(JOHN.encode("cp1251"))


def test_if_one_cannot_join_nobody_does_and_the_save_is_untouched(typed, tmp_path):
    path = tmp_path / "night.wills"
    with LiveTable.new("john", path=path) as table:
        for number in range(11):
            table.act(voice(f"v{number}"))
        before = path.read_bytes()
        with pytest.raises(BadFile, match=r"character 2: John has room for 12 Voices"):
            typed(JOHN).seat_at(table)
        assert (len(sheets(table)), path.read_bytes()) == (11, before)


def test_importing_twice_seats_everybody_twice_and_one_undo_takes_back_one_import(typed):
    table = LiveTable.new("john")
    typed(JOHN).seat_at(table)
    typed(JOHN).seat_at(table)
    assert [each.label for each in sheets(table)] == ["Жанна", "Bo", "Жанна 2", "Bo 2"]
    table.undo()
    assert [each.label for each in sheets(table)] == ["Жанна", "Bo"]


def test_a_roster_of_another_game_or_of_nobody_is_refused(typed):
    with pytest.raises(BadFile, match="is for Everyone is John, and this game is Willpower"):
        typed(JOHN).seat_at(LiveTable.new("willpower"))
    with pytest.raises(BadFile, match="has no characters"):
        typed('system = "john"').seat_at(LiveTable.new("john"))


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("seed", range(6))
def test_what_is_exported_reads_back_the_same(typed, system, seed):
    exported = Roster.of(play_out(new_table(system, seed, kind=LiveTable), system, seed))
    again = typed(exported.as_toml())
    assert exported.characters
    assert (again.house_rules, again.characters) == (exported.house_rules, exported.characters)


# What a character takes from game to game, where its game has such a thing.
LASTING = (
    "name npc obsession value skills abilities talents passions held beliefs level speed own_will"
)


def lasting(table):
    keys = LASTING.split() + (["max_will"] if table.system.key == "ladder" else [])
    return [
        {key: getattr(sheet, key, None) for key in keys}
        | {"unseen": getattr(sheet, "hidden", False) and sheet.npc}
        for sheet in sheets(table)
    ]


def correction(table, rng):
    """Changes that leave a sheet as no newcomer could be made under the rules of the moment."""
    rule = rng.choice(list(catalogue(table.system.house_rules).values()))
    value = rng.random() < 0.5 if rule.is_switch else rng.randint(rule.low, rule.high)
    who = rng.choice([*table.view("gm").characters, "nobody"])
    key = rng.choice(["value", "max_will", "level", "speed"])
    edit = {"do": "edit", "who": who, key: rng.choice([0, 3, 7, 10, 20])}
    return rng.choice([{"do": "set_rule", "key": rule.key, "value": value}, edit, edit])


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_exported_comes_back_whole_under_any_house_rules(typed, system, seed):
    table, rng, compared = new_table(system, seed, kind=LiveTable), Random(seed), 0
    for step, action in zip(range(120), proposals(table, system, seed), strict=False):
        accepted(table, action)
        accepted(table, correction(table, rng))
        if step % 10 == 5:
            again = typed(Roster.of(table).as_toml())
            for rules in (again.house_rules, {}):
                assert lasting(again.rehearsed(rules)) == lasting(table)
            compared += len(sheets(table))
    assert compared


def test_a_maximum_will_and_a_free_price_are_exported(typed):
    ladder, john = (
        LiveTable.new("ladder"),
        LiveTable.new("john", house_rules={"free_scoring": True}),
    )
    ladder.act({"do": "add", "id": "a", "name": "Mara", "will": 20})
    ladder.act({"do": "add", "id": "b", "name": "Pip", "max_will": 3})
    john.act(voice("ann", value=7))
    john.act({"do": "set_rule", "key": "free_scoring", "value": False})
    fighters, (ann,) = (sheets(typed(Roster.of(t).as_toml()).rehearsed({})) for t in (ladder, john))
    assert ([(each.will, each.max_will) for each in fighters], ann.value) == ([(20, 20), (3, 3)], 7)


def test_any_text_survives_export(typed):
    text, table = '"\'\'\'\\n""" # [[x]] = 太郎\u2028 🎲 ', LiveTable.new("john")
    table.act(voice(text, text, obsession=text, skills=[text, "\\"]))
    roster = Roster.of(table)
    assert "secrets in plain text" in roster.as_toml().splitlines()[0]
    assert typed(roster.as_toml()).characters == roster.characters


def test_a_party_from_a_save_starts_afresh_and_leaves_its_npcs_behind():
    party = party_in(sample("ladder"))
    assert [
        (each.name, each.will, each.violence, each.held) for each in sheets(party.rehearsed({}))
    ] == [
        ("Ysolde", 12, 8, ("A chart of the wrecks",)),
        ("Bram", 12, 8, ("A champion's belt", "A whistle")),
        ("Nkechi", 12, 8, ()),
    ]


def test_the_manuals_rosters_are_sound(typed):
    manual = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    rosters = [typed(text) for text in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)]
    assert [[each.name for each in roster.characters] for roster in rosters] == [
        ["Ann"],
        ["Mara", "Guard"],
        ["Edda"],
    ]
