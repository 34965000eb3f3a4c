"""A binder is somebody else's file."""

import json
import zipfile

import pytest

from game.binder import archive
from game.binder.format import Handout, Page, Setup
from game.cli.contents import contents_of
from game.files.errors import BadFile
from game.systems.binders import load_binder
from game.table.pictures import picture_path
from tests.binder.binders import binder_of, exported, kept_picture, npc, ready_table
from tests.cli.running import wills


def contents(system="ladder", **scene):
    return {"format": 1, "system": system, "scenes": [{"title": "The gate", **scene}]}


def zipped(path, text, others=(), method=zipfile.ZIP_DEFLATED, folder=""):
    text = text if isinstance(text, bytes) else json.dumps(text).encode()
    with zipfile.ZipFile(path, "w", method) as file:
        for name, content in {"binder.json": text, **dict(others)}.items():
            file.writestr(folder + name, content)
    return path


def cut_short(path):
    path.write_bytes(zipped(path, contents()).read_bytes()[:-30])


def with_a_flipped_byte(path):
    stored = zipped(path, contents(), method=zipfile.ZIP_STORED).read_bytes()
    path.write_bytes(stored.replace(b"gate", b"hate"))


def with_npc(system, **fields):
    return contents(system, setup={"npcs": [{"id": "a", "sheet": {"name": "A"}, **fields}]})


def with_map(**grid):
    return contents("willpower", setup={"map": {"grid": {"width": 4, "height": 4, **grid}}})


HANDOUT = contents(handouts=[{"picture": "a.png"}])
REFUSED = {
    "is not a binder": lambda path: path.write_text("Dear GM"),
    "cut short": cut_short,
    "is damaged": with_a_flipped_byte,
    "binder.json is missing": lambda path: zipfile.ZipFile(path, "w").close(),
    "JSON is malformed": lambda path: zipped(path, b"{scenes"),
    "cannot be used": lambda path: zipped(path, b"[" * 100_000),
    "needs a newer": lambda path: zipped(path, {"format": 2, "pages": []}),
    "not here: 'chess'": lambda path: zipped(path, contents("chess")),
    "unknown field `titel`": lambda path: zipped(path, contents(titel="x")),
    "limit of 200 - at `$.scenes`": lambda path: zipped(path, contents() | {"scenes": [{}] * 201}),
    "limit of 20000": lambda path: zipped(path, contents(notes="n" * 20_001)),
    "limit of 20 MB": lambda path: zipped(path, b" " * 20_000_001),
    "limit of 1,200 files": lambda path: zipped(
        path, contents(), {str(n): "" for n in range(1200)}
    ),
    "outside itself": lambda path: zipped(path, contents(), {"../../saves/x.wills": "x"}),
    "ordinary zip": lambda path: zipped(path, contents(), method=zipfile.ZIP_BZIP2),
    "picture of scene 1 is missing": lambda path: zipped(path, HANDOUT),
    "is not a picture": lambda path: zipped(path, HANDOUT, {"pictures/a.png": "x"}),
    "scene 1: This game has no NPCs": lambda path: zipped(path, with_npc("john")),
    "A name cannot be blank": lambda path: zipped(path, with_npc("ladder", sheet={"name": ""})),
    "is malformed": lambda path: zipped(path, with_npc("willpower", state={"wounds": ["x"]})),
    "Will must be from": lambda path: zipped(path, with_npc("willpower", state={"will": -1})),
    "width must be from 1 to 100": lambda path: zipped(path, with_map(width=101)),
    "number must be from 1": lambda path: zipped(path, contents(obstacles=[{"about": "x"}])),
}


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_binder_is_refused_by_cause(tmp_path, cause):
    REFUSED[cause](path := tmp_path / "night.binder")
    code, _, said = wills("check", path)
    assert code and cause in said and "night.binder" in said


def test_a_bad_binder_leaves_the_game_and_the_disk_unharmed(ui, tmp_path):
    ui.play("ladder")
    for cause in (
        "cut short",
        "outside itself",
        "is not a picture",
        "scene 1: This game has no NPCs",
    ):
        REFUSED[cause](path := tmp_path / "night.binder")
        before = files_under(tmp_path)
        assert cause in ui.drop(path).shell.notices.text and files_under(tmp_path) == before
    assert ui.drop(zipped(path, contents("john"))).sees("is for Everyone is John")
    assert binder_of(ui.table).index.order == ()


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MEGABYTES", "limit of 1 MB, unpacked"), ("PICTURE_MEGABYTES", "picture of scene 1 is over")],
)
def test_sizes_are_judged_unpacked(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(archive, limit, 1)
    path = zipped(tmp_path / "big.binder", HANDOUT, {"pictures/a.png": bytes(1_000_001)})
    with pytest.raises(BadFile, match=cause):
        load_binder(path)


def full_table():
    table = ready_table("willpower")
    red, green, blue, white = (kept_picture(table, c) for c in ("red", "green", "blue", "white"))
    under = {"name": blue, "left": 0, "top": 0, "width": 3, "height": 2}
    battle_map = {"grid": {"width": 3, "height": 2, "picture": under}}
    setup = Setup(picture=green, npcs=(npc("ogre", portrait=white),), map=battle_map)
    binder_of(table).insert([Page("Cave", handouts=(Handout("Clue", "", red),), setup=setup)])
    return table, red


def test_check_lists_a_binder_with_every_kind_of_picture(tmp_path):
    path = exported(full_table()[0], tmp_path / "night.binder")
    assert contents_of(path).splitlines() == [
        "A binder for Willpower: 1 scene, 1 NPC, 4 pictures.",
        "1. Cave: 1 NPC, 1 handout, a map",
    ]


def test_what_could_not_be_opened_is_not_exported(tmp_path, monkeypatch):
    table, red = full_table()
    monkeypatch.setattr(archive, "MOST_PICTURES", 3)
    with pytest.raises(BadFile, match="limit of 3 pictures"):
        exported(table, tmp_path / "night.binder")
    picture_path(table.path, red).unlink()
    with pytest.raises(BadFile, match="A picture of scene 1 is lost"):
        exported(table, tmp_path / "night.binder")


def test_a_binder_that_was_edited_and_zipped_again_is_read(tmp_path):
    text = (
        b"\xef\xbb\xbf" + json.dumps(contents("Ladder", title="A\x00\nB", notes="a\r\nb")).encode()
    )
    path = zipped(tmp_path / "night.zip", text, {".DS_Store": ""}, folder="night/")
    (page,) = load_binder(path).contents.scenes
    assert (page.title, page.notes) == ("A B", "a\nb") and "1 scene" in contents_of(path)
