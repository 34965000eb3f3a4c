import webbrowser

import pytest

from game.table.live import LiveTable
from tests.cli.running import wills
from tests.games import write_recap
from tests.table.saves import copied

ROSTER = """
system = "john"
house_rules = {free_scoring = true}
[[characters]]
name = "Жанна"
obsession = "Own a canoe"
value = 9
skills = ["Knots", "Curling"]
"""


@pytest.fixture
def roster(tmp_path):
    path = tmp_path / "party.toml"
    path.write_text(ROSTER, encoding="utf-8")
    return path


def party(ui):
    return [each.label for each in ui.view().characters.values()]


def from_the_menu(ui, label):
    return ui.press("Esc").click("Saves and recaps").click(label)


def test_a_dropped_roster_starts_a_new_game_with_its_rules(ui, roster):
    ui.press("1").drop(roster)
    assert ui.sees("Жанна") and ui.sees("Free scoring: on")
    assert not ui.sees("canoe")
    ui.press("Enter")
    assert (party(ui), ui.view().house_rules.free_scoring) == (["Жанна"], True)


def test_a_party_that_needs_its_rules_is_refused_without_them_and_leaves_no_save(ui, roster, home):
    ui.press("1", "R", "F").type(f'"{roster}"').press("Enter", "P")
    assert ui.sees("character 1: An Obsession's price must be from 1 to 3.")
    assert list(home.rglob("*.wills")) == []


def test_house_rules_alone_come_from_an_earlier_game_of_the_same_system(ui, home):
    with LiveTable.new("john", house_rules={"sleep_on": 2}, path=home / "saves" / "Old.wills"):
        copied("ladder", home / "saves" / "Harbour.wills")
    ui.press("1", "R")
    assert not ui.sees("Harbour")
    assert ui.press("Enter").sees("There is no party in “Old”")
    ui.press("H", "Enter")
    assert (len(party(ui)), ui.view().house_rules.sleep_on) == (4, 2)


def test_a_party_comes_from_an_earlier_game_with_full_will(ui, home):
    copied("john", home / "saves" / "Fair.wills")
    ui.press("1", "R", "P")
    assert [(each.will, each.score) for each in ui.view().characters.values()] == [
        (10, 0),
        (7, 0),
        (10, 0),
        (10, 0),
    ]


def test_a_roster_dropped_on_a_table_joins_it_as_one_step(ui, roster):
    ui.play("john").drop(roster)
    assert ui.sees("An Obsession's price") and len(party(ui)) == 4
    roster.write_text(ROSTER.replace("9", "2"), encoding="utf-8")
    assert party(ui.drop(roster))[4:] == ["Жанна"]
    assert len(party(ui.press("Z"))) == 4


HIDDEN = """
system = "willpower"
[[characters]]
id = "kraken-queen"
name = "Kraken Queen"
npc = true
hidden = true
"""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HIDDEN + "speed = 99", "character 1: A move must be"),
        (HIDDEN.replace("true", '"Kraken"', 1), "character 1: Expected `bool`, got `str` in `npc`"),
        (HIDDEN + '"Kraken is mine" = true', "character 1: There is an unknown key. The keys are"),
        (HIDDEN + 'beliefs = [{text = "a", Kraken = 1}]', "an unknown key in `beliefs 1`"),
        (HIDDEN + 'beliefs = [{text = "a", standing = "Kraken"}]', "no such choice in `beliefs 1"),
        (
            HIDDEN + '[[characters]]\nid = "kraken-queen"\nname = "Kraken"',
            "The id is already taken",
        ),
        (HIDDEN + "[Kraken]", "There is an unknown key"),
        (ROSTER + '"Kraken racing" = 2', "character 1: There is an unknown key"),
        (
            ROSTER.replace("Жанна", "Kraken").replace("Knots", 'Kraken", "a", "b'),
            "two or three Skills",
        ),
    ],
    ids=lambda each: each[-24:],
)
def test_a_screen_gives_the_cause_of_a_mistake_and_only_check_quotes_it(ui, home, text, cause):
    (home / "rosters").mkdir(parents=True)
    (path := home / "rosters" / "party.toml").write_text(text, encoding="utf-8")
    system, key = ("john", "1") if "john" in text else ("willpower", "3")
    for show in (lambda: ui.press(key, "R"), lambda: ui.play(system).drop(path)):
        written = " ".join(show().texts).replace(str(path), "")
        assert cause.lower() in written.lower()
        assert "kraken" not in written.lower()
    assert "Kraken" in wills("check", path)[2]


def test_a_roster_typed_loosely_is_listed_and_a_misnamed_one_says_why(ui, home):
    (home / "rosters").mkdir(parents=True)
    loose = ROSTER.replace('system = "john"', 'System = "John"').replace("name", "Name")
    (home / "rosters" / "Loose.toml").write_text(loose, encoding="utf-8")
    (home / "rosters" / "Other.toml").write_text('System = "Ladder"')
    (home / "rosters" / "Notepad.toml.txt").write_text(loose, encoding="utf-8")
    ui.press("1", "R")
    assert ui.sees("Rename it to Notepad.toml") and not ui.sees("Other")
    assert party(ui.press("Enter")) == ["Жанна"]


@pytest.mark.parametrize("system", ["2", "3"])
def test_the_preview_of_an_earlier_game_lists_exactly_who_comes(ui, home, system):
    copied({"2": "ladder", "3": "willpower"}[system], home / "saves" / "Old.wills")
    (row,) = (text for text in ui.press(system, "R").texts if text.count(" · ") and ", " in text)
    first, second, third = party(ui.press("Enter"))
    assert row.endswith(f" · {first}, {second} and {third}")


def test_exporting_warns_of_secrets_and_the_roster_can_be_imported(ui, home):
    from_the_menu(ui.play("john"), "Export a roster")
    assert ui.sees("secrets in plain text")
    ui.type("Thursday").press("Enter")
    text = (home / "rosters" / "Thursday.toml").read_text(encoding="utf-8")
    assert ui.view().characters["ann"].obsession in text
    from_the_menu(ui, "Import a roster").press("Enter")
    assert party(ui)[4:] == ["Ann 2", "Bo 2", "Cy 2", "Dee 2"]


def test_a_recap_is_public_unless_asked_and_never_replaces_another(ui, home, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    ui.drop(copied("john", home / "Fair.wills"))
    from_the_menu(ui, "Write a recap").press("Enter")
    from_the_menu(ui, "Write a recap").click("Write it and open it")
    assert ui.sees("No browser could be opened")
    from_the_menu(ui, "Write a recap").click("Markdown").click("The GM's copy").click("Write it")
    recaps = {path.name: path.read_bytes().decode() for path in (home / "recaps").iterdir()}
    assert recaps == {
        "Fair.html": write_recap(ui.table, "html", gm=False),
        "Fair 2.html": write_recap(ui.table, "html", gm=False),
        "Fair (GM only).md": write_recap(ui.table, "md", gm=True),
    }
    assert opened == [(home / "recaps" / "Fair 2.html").as_uri()]


def test_a_recap_that_cannot_be_written_says_why_and_keeps_the_form(ui, home):
    save = copied("john", home / "saves" / "Fair.wills")
    ui.press("S", "R").type(str(save / "recap")).press("Enter")
    assert ui.sees("cannot be written") and ui.sees("Written as")
