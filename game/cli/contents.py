"""What `wills check` says that a file holds."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.json import encode
from msgspec.structs import asdict

from game.app.library.opening import checked
from game.files.errors import BadFile, SecretMistake
from game.files.kinds import kind_of, out_of_place
from game.files.places import MAP_SUFFIXES
from game.files.reading import load_toml, read_toml
from game.files.spelling import keyword
from game.presentation.maps import MapFacts
from game.rules.house_rules import spoken
from game.rules.vocabulary import GM, PUBLIC, View
from game.rules.wording import counted, listed
from game.story.oracle import OracleContent
from game.story.reading import warnings_of
from game.systems.binders import load_binder
from game.systems.registry import MANIFESTS, manifest_for
from game.systems.solo import load_adventure, part_for, resume
from game.table.live import TITLE, LiveTable
from game.table.roster import read_roster


def contents_of(path: Path) -> str:
    match kind := kind_of(path):
        case "save":
            return "\n".join(_save(path))
        case "map":
            return _map(_map_facts(path))
        case "adventure":
            return _adventure(path)
        case "binder":
            return "\n".join(_binder(path))
        case "roster":
            return _lists(path) or "\n".join(_roster(path))
    raise out_of_place(path, kind)


def json_of(path: Path) -> str:
    if kind_of(path) != "map":
        raise BadFile(f"{path} is not a map ({', '.join(MAP_SUFFIXES)}); leave out --json.")
    return encode(_map_facts(path)).decode()


def _map_facts(path: Path) -> MapFacts:
    return next(facts for each in MANIFESTS.values() if (facts := each.map_facts(path)))


def _map(facts: MapFacts) -> str:
    return (
        f"A map of {facts.width} by {facts.height} squares. Walls part "
        f"{counted(len(facts.walls), 'pair')} of them, and doors {len(facts.doors)}."
    )


def _lists(path: Path) -> str | None:
    keys = set(map(keyword, read_toml(path)))
    shapes = [each.content_shape() for each in MANIFESTS.values()]
    for shape in filter(None, [*shapes, OracleContent]):
        # A roster that lacks its `system` has one key in common with some of them.
        shared = keys.intersection(shape.__struct_fields__) - {"characters"}
        if "system" not in keys and len(shared) * 2 >= len(keys) > 0:
            lists = asdict(load_toml(path, shape)).items()
            return f"A pack of lists: {', '.join(f'{len(each)} {key}' for key, each in lists)}."
    return None


def _adventure(path: Path) -> str:
    adventure = load_adventure(path)
    holds = [
        counted(len(adventure.scenes), "scene"),
        counted(len(list(adventure.every_choice())), "choice"),
        counted(len(adventure.endings), "ending"),
        *[f"{len(adventure.heroes)} ready-made heroes"] * bool(adventure.heroes),
        *[counted(len(adventure.npcs), "NPC")] * bool(adventure.npcs),
        *[counted(len(adventure.counters), "counter")] * bool(adventure.counters),
        *[counted(len(adventure.clocks), "clock")] * bool(adventure.clocks),
        *part_for(adventure.system).also_holds(adventure),
    ]
    summary = f"“{adventure.title}”, a {adventure.system} adventure: {', '.join(holds)}."
    return "\n".join([summary, *warnings_of(path, adventure)])


def _binder(path: Path) -> Iterator[str]:
    contents, pictures = load_binder(path)
    npcs = len(contents.offstage) + sum(len(page.setup.npcs) for page in contents.scenes)
    counts = {"scene": len(contents.scenes), "NPC": npcs, "picture": len(pictures)}
    holds = ", ".join(counted(number, thing) for thing, number in counts.items())
    named = f"“{contents.title}”, a" if contents.title else "A"
    yield f"{named} binder for {manifest_for(contents.system).cover.title}: {holds}."
    for number, page in enumerate(contents.scenes, 1):
        parts = {"NPC": page.setup.npcs, "handout": page.handouts, "obstacle": page.obstacles}
        has = [counted(len(each), thing) for thing, each in parts.items() if each]
        has += ["a map"] * bool(page.setup.map)
        yield f"{number}. {page.title or 'No title'}" + f": {', '.join(has)}" * bool(has)


def _rules(values: dict[str, bool | int]) -> str:
    return f"House rules: {', '.join(f'{key} {spoken(value)}' for key, value in values.items())}"


def _save(path: Path) -> Iterator[str]:
    """Only what the table has seen: even a count of the file's lines would tell of secrets."""
    table = checked(LiveTable.copy_of(path))
    view, log = table.seen_by(PUBLIC, View), table.log(PUBLIC)
    yield f"A save of {table.system.title}, with {counted(len(log), 'line')} in its public log."
    if table.mode == "adventure":
        try:
            yield f"Solo adventure: {resume(table).adventure.title}"
        except BadFile as error:
            raise BadFile(f"{path}: its adventure is damaged ({error.__cause__}).") from error
    yield f"Characters: {listed(each.label for each in view.cast.values()) or 'none yet'}"
    yield _rules(table.stated_rules())
    yield f"Dice: {table.dice_mode}"
    if title := table.latest_note(TITLE):
        yield f"Scene: {title}"
    if log:
        yield f"Last: {log[-1]}"
    if table.warning:
        yield table.warning


def _roster(path: Path) -> Iterator[str]:
    try:
        roster = read_roster(path)
    except SecretMistake as mistake:
        raise BadFile(mistake.in_full) from mistake
    table = roster.rehearsed(roster.house_rules)
    yield f"A roster for {table.system.title}: {counted(len(roster.characters), 'character')}."
    if roster.house_rules:
        yield _rules(dict(sorted(roster.house_rules.items())))
    for character in table.seen_by(GM, View).cast.values():
        yield character.label
        for label, texts in manifest_for(roster.system).presenter().sheet_rows(character):
            if texts:
                yield f"  {label}: {'; '.join(texts)}"
