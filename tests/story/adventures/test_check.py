import pytest

from game.cli.contents import contents_of
from game.files.errors import BadFile
from game.files.places import asset
from game.systems.solo import adventure_or_mistakes, own_packs
from tests.story.samples import TOWER, ferry, loaded

ATTIC = """
[scenes.attic]
title = "The attic"
text = "Dust."
goto = "{}"
choices = [{{ text = "Wait", then = "You wait." }}, {{ text = "Hum", then = "You hum." }}]
"""


def refusal(folder, text):
    with pytest.raises(BadFile) as caught:
        loaded(folder, text)
    assert str(folder / "pack.toml") in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('goto = "ramp"', 'goto = "rump"', "scene “gate”", "is it “ramp”?"),
        ('goto = "ramp"', "", "scene “gate”, choice 1, failure", "a dead end"),
        ('goto = "ramp"', 'goto = "ramp"\nplace = "tavren"', "scene “gate”", "is it “tavern”?"),
        ('title = "Across"', 'title = "Across"\nplace = "x"', "ending “across”", "no `place` “x”"),
        ('start = "gate"', 'start = "gate"\nplace = "x"', "top level", "no `place` “x”"),
        ("[hero]", '[hero]\nportrait = "red brade"', "hero", "no part called “brade”"),
        ('start = "gate"', 'start = "door"', "start", "no scene “door”"),
        ("obstacle = 2", 'obstacle = "two"', "scene “gate”, choice 1, obstacle", "got `str`"),
        ("obstacle = 2", "obstacel = 2", "scene “gate”, choice 1", "unknown field `obstacel`"),
        ("obstacle = 2", "", "scene “gate”, choice 1", "needs an `obstacle` or a `conflict`"),
        ("obstacle = 2", "obstacle = 2\nlethal = true", "choice 1", "`lethal` means nothing"),
        ('success = "You land running."', "", "choice 1", "both `success` and `failure`"),
        ('when = ["heard"]', 'when = ["herd"]', "scene “ramp”", "nothing makes “herd” true"),
        ('set = ["heard"]', 'set = ["heard", "not x"]', "choice 1, failure", "reserved"),
        ('conflict = "brack"', 'conflict = "brick"', "scene “ramp”, choice 1", "no npc “brick”"),
        ('approach = "persuasion"', "", "choice 1", "`conflict` and `approach` go together"),
        ('lose = ["Silver watch"]', 'lose = ["Gold watch"]', "choice 2, then", "has Gold watch"),
        ('["has Silver watch"]', '["heard"]', "scene “gate”", "2 to 4 choices but has 1"),
        ('goto = "ramp"', 'goto = "across"', "scene “ramp”", "nobody can reach it"),
        ("will = 6", "will = 600", "npc “brack”, will", "<= 30"),
        ('system = "ladder"', 'system = "chess"', "system", "'chess'; choose from john, ladder"),
        ('title = "Across"', 'title = "Across', "line", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_file_place_and_cause(tmp_path, old, new, place, cause):
    assert old in ferry()
    message = refusal(tmp_path, ferry().replace(old, new, 1))
    assert place in message
    assert cause in message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("@.#....", "@.#...", "same length"),
        ("@.#....", "..#....", "exactly one “@”"),
        (".....g>", "..#..g>", "walls cut the hero off"),
        (".....g>", ".....x>", "“x” is on the map but not in `foes`"),
        (".....g>", ".....g.", "`escape` and a fight map"),
        ('belief = "fly"', 'belief = "soar"', "no belief has the id “soar”"),
        ('"Stairs end"', r'"Stairs\n\nend"', "a single paragraph"),
        ('"Stairs end"', '"I can fly"', "is there twice"),
        ('success = "Sixes."', 'success = "Sixes."\ncritical = "Wow."', "not the seven outcomes"),
    ],
)
def test_a_mistake_in_a_willpower_adventure_is_named(tmp_path, old, new, cause):
    assert old in TOWER
    assert cause in refusal(tmp_path, TOWER.replace(old, new, 1))


def test_a_scene_that_nothing_leads_to_is_named(tmp_path):
    assert "scene “attic”: nobody can reach it" in refusal(tmp_path, ferry() + ATTIC.format("ramp"))


def test_a_loop_with_no_way_out_is_a_dead_end(tmp_path):
    text = ferry().replace('goto = "ashore"', 'goto = "attic"', 1) + ATTIC.format("attic")
    assert "scene “attic”: a dead end" in refusal(tmp_path, text)


def test_a_scene_behind_flags_that_never_meet_is_unreachable(tmp_path):
    routes = (
        'goto = [{ when = ["heard", "not has Silver watch"], goto = "attic" }, {goto = "ramp"}]'
    )
    text = ferry().replace('goto = "ramp"', routes) + ATTIC.format("ramp")
    assert "scene “attic”: nobody can reach it" in refusal(tmp_path, text)


def test_routes_that_miss_one_mix_of_flags_are_a_dead_end(tmp_path):
    text = ferry().replace('goto = "ramp"', 'goto = [{ when = ["not heard"], goto = "ramp" }]')
    assert "scene “gate”, choice 1, failure: a dead end" in refusal(tmp_path, text)


def test_a_john_scene_that_is_neither_drawn_nor_led_to_is_named(tmp_path):
    day = asset("adventures", "one-day-in-minneapolis.toml").read_text(encoding="utf-8")
    attic = ATTIC.replace('goto = "{}"', "drawn = false").format()
    assert "scene “attic”: nobody can reach it" in refusal(tmp_path, day + attic)


def test_a_file_saved_on_windows_is_the_same_adventure(tmp_path):
    clean = loaded(tmp_path, TOWER)
    (tmp_path / "pack.toml").write_bytes(TOWER.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "3 scenes" in contents_of(tmp_path / "pack.toml")
    assert loaded(tmp_path, "\ufeff" + TOWER.replace("\n", "\r\n")) == clean


def test_prose_may_be_wrapped_and_indented(tmp_path):
    wrapped = TOWER.replace('"It is wide."', '"""\n  It is\n\twide.\n\n  And deep.\n"""')
    assert loaded(tmp_path, wrapped).scenes["moat"].text == "It is wide.\nAnd deep."


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('system = "willpower"', 'System = "Willpower"'),
        ("[scenes.", "[Scenes."),
        ("epic_fail", "Epic-Fail"),
        ('"heavy"', '"Heavy."'),
        ("general = true", 'general = "yes"'),
        ("\n", "\r"),
    ],
)
def test_keys_and_fixed_words_may_be_spelled_loosely(tmp_path, old, new):
    assert loaded(tmp_path, TOWER.replace(old, new)) == loaded(tmp_path, TOWER)


def test_an_id_matches_however_its_accents_are_stored(tmp_path):
    text = TOWER.replace('start = "moat"', 'start = "fosse\u0301"')
    assert loaded(tmp_path, text.replace("scenes.moat", 'scenes."fossé"')).start == "fossé"


def test_a_broken_pack_in_the_users_folder_hides_no_good_one(tmp_path, monkeypatch):
    monkeypatch.setenv("WILLS_HOME", str(tmp_path))
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "ferry.toml").write_text(ferry(), encoding="utf-8")
    (tmp_path / "packs" / "broken.toml").write_text("scenes = 3", encoding="utf-8")
    trouble, adventure = map(adventure_or_mistakes, own_packs())
    assert adventure.title == "The Last Ferry"
    assert "broken.toml" in trouble
