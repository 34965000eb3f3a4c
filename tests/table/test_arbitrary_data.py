"""Whatever comes in, only BadFile or IllegalAction comes out, and what opens can be shown."""

import json
import tomllib
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadFile, IllegalAction, Table
from game.cli.contents import contents_of
from game.files.places import asset
from game.rules.registry import system_named
from game.systems.solo import shipped_adventures
from game.table.live import LiveTable
from game.table.roster import Roster, read_roster
from tests.conformance.players import accepted, logs, new_table, proposals, views
from tests.games import SYSTEM_KEYS, write_recap
from tests.story.playthrough import begin
from tests.table.arbitrary import anything, mutated, scrambled
from tests.table.saves import sample

pytestmark = pytest.mark.sweep
every_system = pytest.mark.parametrize("system", SYSTEM_KEYS)
rngs = st.integers().map(Random)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("arbitrary")


@cache
def played(system, seed):
    """The actions of a random game's opening, every one legal."""
    table = new_table(system, seed)
    legal = (action for action in proposals(table, system, seed) if accepted(table, action))
    return list(islice(legal, 45))


def replayed(system, seed, steps=None):
    table = new_table(system, seed, kind=LiveTable)
    for action in played(system, seed)[:steps]:
        table.act(action)
    return table


@cache
def save_of(system, seed, folder):
    path = folder / f"{system}-{seed}.wills"
    with replayed(system, seed) as table:
        table.undo()
        table.save_as(path)
    return path.read_bytes()


def show(table):
    assert views(table).keys() == logs(table).keys()
    for gm in (False, True):
        assert write_recap(table, "html", gm=gm).encode().endswith(b"</html>\n")


def opens_and_shows_or_is_refused(path):
    try:
        table = LiveTable.copy_of(path)
    except BadFile as refusal:
        assert str(refusal).startswith(f"{path}, line ")
        return
    show(table)
    with suppress(IllegalAction):
        for _ in range(4):
            table.undo()
            views(table)


@every_system
@given(seed=st.integers(0, 5), rng=rngs, odd=anything)
def test_a_save_with_changed_values(system, folder, seed, rng, odd):
    records = [json.loads(line) for line in save_of(system, seed, folder).splitlines()]
    records = mutated(records[: rng.randint(2, len(records))], rng, odd)
    lines = (json.dumps(record, ensure_ascii=False, separators=",:") for record in records)
    (path := folder / "changed.wills").write_bytes("\n".join(lines).encode())
    opens_and_shows_or_is_refused(path)


@every_system
@given(rng=rngs)
def test_a_save_with_changed_bytes(system, folder, rng):
    (path := folder / "changed.wills").write_bytes(scrambled(sample(system).read_bytes(), rng))
    opens_and_shows_or_is_refused(path)


@given(content=st.binary(max_size=60) | anything.map(lambda data: json.dumps(data).encode()))
def test_arbitrary_bytes_are_no_save_roster_or_pack(folder, content):
    for name in ("any.wills", "any.toml"):
        (folder / name).write_bytes(content)
        with pytest.raises(BadFile, match=name):
            contents_of(folder / name)


def changed_toml(text, rng, odd):
    if rng.random() < 0.75:
        with suppress(ValueError, TypeError):  # TOML cannot say everything
            return tomlkit.dumps(mutated(tomllib.loads(text), rng, odd)).encode()
    return scrambled(text.encode(), rng)


@every_system
@given(rng=rngs, odd=anything)
def test_a_changed_roster(system, folder, rng, odd):
    text = Roster.of(LiveTable.copy_of(sample(system))).as_toml()
    (path := folder / "changed.toml").write_bytes(changed_toml(text, rng, odd))
    try:
        roster = read_roster(path)
    except BadFile as refusal:
        assert str(refusal).startswith(str(path))
        return
    table = roster.rehearsed(roster.house_rules)
    assert len(table.view("gm").characters) == len(roster.characters)
    show(table)


@cache
def pack(name):
    return tomllib.loads(asset("adventures", name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["high-water.toml", "two-falls-and-a-cake.toml"])
@given(rng=rngs, odd=anything)
def test_a_changed_pack(name, folder, rng, odd):
    path = folder / "changed.toml"
    path.write_bytes("".join(map(toml_line, mutated(pack(name), rng, odd).items())).encode())
    try:
        assert " adventure: " in contents_of(path)
    except BadFile as refusal:
        assert str(refusal).startswith(str(path))


def toml_line(entry):
    return f"{inline(entry[0])} = {inline(entry[1])}\n"


def inline(data):
    """Far quicker than tomlkit for a whole adventure."""
    if isinstance(data, dict):
        return "{" + ", ".join(toml_line(entry).strip() for entry in data.items()) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(inline, data))}]"
    return json.dumps(data, ensure_ascii=False)


def acts_or_changes_nothing(table, action, by="gm"):
    before = views(table)
    try:
        table.act(action, by)
    except IllegalAction:
        assert views(table) == before
    else:
        assert views(table).keys() == logs(table, last=5).keys()


@every_system
@given(seed=st.integers(0, 5), rng=rngs, odd=anything)
def test_changed_actions_in_the_midst_of_a_game(system, seed, rng, odd):
    table = new_table(system, seed, kind=LiveTable)
    for action in played(system, seed)[:25]:
        changed = mutated(json.loads(json.dumps(action)), rng, odd)
        acts_or_changes_nothing(table, changed, rng.choice(["gm"] * 6 + [action.get("who"), odd]))
        accepted(table, action)
    show(table)


@every_system
@given(data=st.data(), odd=anything | st.binary() | st.sets(st.integers()), by=anything)
def test_arbitrary_actions(system, data, odd, by):
    table = replayed(system, 1, steps=12)
    verb, kind = data.draw(st.sampled_from(sorted(system_named(system).actions.items())))
    values = anything | st.sampled_from([*table.view("gm").characters, "\ud800", "\0"])
    fields = data.draw(
        st.fixed_dictionaries({}, optional=dict.fromkeys(kind.__struct_fields__, values))
    )
    acts_or_changes_nothing(table, {"do": verb, **fields})
    acts_or_changes_nothing(table, {"do": verb, **fields}, by)
    with pytest.raises(IllegalAction):
        Table.act(table, odd)


@cache
def solo_save(system, folder):
    path = folder / f"alone-{system}.wills"
    referee = begin(shipped_adventures(system)[0], seed=1, path=path)
    referee.run()
    referee.table.close()
    return path.read_bytes()


@every_system
@settings(max_examples=15)
@given(rng=rngs, odd=anything)
def test_checking_a_changed_solo_save(system, folder, rng, odd):
    records = [json.loads(line) for line in solo_save(system, folder).splitlines()]
    place = rng.choice((1, 2, -1, -1))  # the adventure, what follows it, and the position in it
    records[place] = mutated(records[place], rng, odd)
    (path := folder / "changed.wills").write_text("\n".join(map(json.dumps, records)))
    try:
        assert contents_of(path).startswith("A save of ")
    except BadFile as refusal:
        assert str(refusal).startswith(str(path))
