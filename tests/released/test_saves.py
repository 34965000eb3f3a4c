"""Saves written by the release open, at any point of their games, as they did then."""

import re

import pytest

from game import Table
from tests.released import internals
from tests.released.specimens import (
    SYSTEMS,
    copy_of,
    differences,
    lines_of,
    names,
    plain,
    recorded,
    shown,
)

GAMES = [f"games/{name}" for name in names("games", ".wills")]
ADVENTURES = [f"adventures/{name}" for name in names("adventures", ".wills")]
STORED = recorded("stored")

# Verdicts that an adventure now takes from its game's presenter: the release's words, then today's.
REWORDED = {
    "Still awake": ["John stays awake"],
    "3 successes to 2": ["2 successes to 3"],  # a loser's own number comes first
    "4 successes to 2": ["2 successes to 4"],
    "5 successes to 4": ["4 successes to 5"],
    "They go first": ["Salvage cutter 2 goes first"],
    "In order: Salvage cutter 2, you and Salvage cutter": [
        "Salvage cutter 2 (3), Ferris Okoro (3), Salvage cutter (1)"
    ],
    "In order: you, Salvage cutter and Salvage cutter 2": [
        "Ferris Okoro (5), Salvage cutter (5), Salvage cutter 2 (3)"
    ],
    "In order: you, Suit of armour and Sweet trolley": [
        "Enid Thrupp (6), Suit of armour (4), Sweet trolley (1)",
        "Enid Thrupp (4), Suit of armour (1), Sweet trolley (1)",
    ],
}
AS_RELEASED = {now: then for then, wordings in REWORDED.items() for now in wordings}
TIES_TOLD = re.compile(r", after \d+ ties?$")  # added to a contest's sums
CAUSE = re.compile(r" ([+−]) (\d) (belief|against a belief|situation|outnumbered)")
LAST_WILL = ", all that was left"  # added to a wound


def with_one_modifier(line):
    """A hero's sum now takes the modifier apart. The parts must come to what the release showed."""
    parts = CAUSE.findall(line)
    if not parts:
        return line
    net = sum(int(by) if sign == "+" else -int(by) for sign, by, _ in parts)
    cause = "for the belief" if parts[0][2] == "belief" else "from the GM"
    whole = f" {'+' if net > 0 else '−'} {abs(net)} {cause}" * bool(net)
    line = CAUSE.sub("", CAUSE.sub(whole, line, count=1))
    return re.sub(r"^(\d) = \1\b", r"A plain \1", line)


def asks_as_released(adventure):
    asks = adventure.asks()
    for beat in asks["prose"]:
        if beat[0] in ("verdict", "why"):
            beat[1] = AS_RELEASED.get(beat[1], with_one_modifier(TIES_TOLD.sub("", beat[1])))
        elif beat[0] == "news":
            beat[1] = beat[1].removesuffix(LAST_WILL)
    return asks


def lines_in(saves, system=None):
    for header, *lines in map(lines_of, saves):
        if system in (None, header["system"]):
            yield from lines


@pytest.mark.parametrize("name", GAMES + ADVENTURES)
def test_a_save_opens_with_its_recorded_values(name, tmp_path):
    then, save = recorded(name), copy_of(f"{name}.wills", tmp_path)
    with Table.open(save) as table:
        assert table.warning is None
        assert differences(then["end"], shown(table, last=None)) == []
    assert differences(then["extras"], plain(internals.extras(save))) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_save_left_partway_opens_with_its_recorded_values(name, tmp_path):
    for cut in recorded(name)["cuts"]:
        with Table.open(copy_of(f"{name}.wills", tmp_path, cut["lines"])) as table:
            assert differences(cut["shown"], shown(table)) == [], f"at line {cut['lines']}"


@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_resumes_at_every_stage(name, tmp_path):
    lines = lines_of(name)
    for cut in recorded(name)["cuts"]:
        adventure = internals.Adventure(copy_of(f"{name}.wills", tmp_path, cut["lines"]))
        where = f"at line {cut['lines']}, in the stage {cut['stage']}"
        memo = lines[cut["lines"] - 1].get("memo", {})
        assert differences(memo, plain(adventure.position())) == [], where
        assert differences(cut["shown"], shown(adventure.table)) == [], where
        assert differences(cut["asks"], asks_as_released(adventure)) == [], where


@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_plays_on_to_the_same_ending(name, tmp_path):
    then = recorded(name)
    start = then["cuts"][0]
    adventure = internals.Adventure(copy_of(f"{name}.wills", tmp_path, start["lines"]))
    assert differences(start["asks"], asks_as_released(adventure)) == []
    for number, turn in enumerate(then["turns"], 1):
        adventure.answer(**turn["answer"])
        assert differences(turn["asks"], asks_as_released(adventure)) == [], (
            f"after answer {number}"
        )
    assert differences(then["end"]["views"], shown(adventure.table)["views"]) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_released_event_is_in_a_save_and_is_read_whole(system):
    events = [event for line in lines_in(GAMES, system) for event in line.get("events", ())]
    assert sorted({event["event"] for event in events}) == STORED["events"][system]
    for event in events:
        assert differences(event, plain(internals.event_as_read(system, event))) == []


def test_every_released_line_note_and_kept_value_is_in_a_save():
    lines = list(lines_in(GAMES + ADVENTURES))
    for what, key in (("lines", "line"), ("notes", "kind"), ("kept", "key")):
        assert sorted({line[key] for line in lines if key in line}) == STORED[what]


@pytest.mark.parametrize("title", STORED["stages"])
def test_every_stage_of_every_released_adventure_is_in_a_save(title):
    saves = [recorded(name) for name in ADVENTURES if name.startswith(f"adventures/{title}")]
    assert {cut["stage"] for save in saves for cut in save["cuts"]} == set(STORED["stages"][title])


def test_every_rule_note_that_a_save_may_name_is_still_there():
    titles = {key: internals.rule_note_title(key) for key in STORED["rule_notes"]}
    assert titles == STORED["rule_notes"]


def test_the_comparison_allows_a_new_field_and_nothing_else():
    then = {"characters": {"ann": {"will": None, "skills": ["Soup"]}}}
    assert not differences(
        then, {"characters": {"ann": {"will": None, "skills": ["Soup"], "x": 1}}}
    )
    for cast in (
        {"ann": {"will": 7, "skills": ["Soup"]}},
        {"ann": {"skills": ["Soup"]}},
        {"ann": {"will": None, "skills": ["Soup", "Knots"]}},
        {**then["characters"], "spy": {}},
    ):
        assert len(differences(then, {"characters": cast})) == 1
