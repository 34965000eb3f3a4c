"""Rosters: a party and its house rules, as TOML that a person can type."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from game.files.errors import BadFile
from game.files.places import SAVE_SUFFIX
from game.files.reading import read_toml
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.rules.system import System
from game.rules.vocabulary import GM, Action, View
from game.table.live import LiveTable

_PREAMBLE = "# A roster for Battle of Wills. It holds every character's secrets in plain text.\n"


class _Typed(Struct, forbid_unknown_fields=True):
    system: str
    house_rules: dict[str, Any] = {}
    characters: list[dict[str, Any]] = []


class Roster(Struct, frozen=True):
    source: str  # what a refusal calls it
    system: str
    house_rules: dict[str, bool | int]
    characters: tuple[Any, ...]  # the system's `add` actions; an id may be blank

    @classmethod
    def of(cls, table: LiveTable, source: str = "This game") -> "Roster":
        view = table.seen_by(GM, View)
        party = tuple(table.system.as_newcomer(who, sheet) for who, sheet in view.cast.items())
        return cls(source, table.system.key, view.rule_values, party)

    def require_for(self, system: System[Any]) -> None:
        if self.system != system.key:
            theirs = system_named(self.system).title
            raise BadFile(f"{self.source} is for {theirs}, and this game is {system.title}.")

    def seat_at(self, table: LiveTable) -> None:
        """Everybody joins in one step, or nobody does. The table keeps its own house rules."""
        self.require_for(table.system)
        if not self.characters:
            raise BadFile(f"{self.source} has no characters.")
        place = ""

        def joining() -> Iterator[Action]:
            nonlocal place
            for number, (newcomer, who) in enumerate(
                zip(self.characters, self._ids_at(table), strict=True), 1
            ):
                place = _place(number, newcomer.name)
                yield replace(newcomer, id=who)
            place = "at this table"

        try:
            table.act_together(joining())
        except IllegalAction as refusal:
            raise BadFile(f"{self.source}, {place}: {refusal}") from refusal

    def _ids_at(self, table: LiveTable) -> Iterator[str]:
        """Spare ids are random, since numbered ones would count the hidden NPCs."""
        seated, rng = set(table.seen_by(GM, View).cast), table.stream("roster ids")
        taken = seated | {newcomer.id for newcomer in self.characters}
        for newcomer in self.characters:
            who = newcomer.id
            if not who or who in seated:
                while (who := rng.randbytes(4).hex()) in taken:
                    pass
                taken.add(who)
            yield who

    def rehearsed(self, house_rules: Mapping[str, bool | int]) -> LiveTable:
        """A game in memory with everybody seated, which shows that they can be."""
        try:
            table = LiveTable.new(self.system, house_rules=house_rules)
        except ValueError as error:
            raise BadFile(f"{self.source}: {error}") from error
        if self.characters:
            self.seat_at(table)
        return table

    def as_toml(self) -> str:
        import tomlkit  # slow to import, and needed only here

        parts = [_PREAMBLE, tomlkit.dumps({"system": self.system, "house_rules": self.house_rules})]
        for newcomer in self.characters:
            sheet = tomlkit.document()
            for key, value in _spelled(newcomer).items():
                if isinstance(value, list):
                    # Built by hand, or a list of tables would be written as sections of its own.
                    items, value = value, tomlkit.array()
                    value.extend(items)
                    value.multiline(len(items) > 1)
                sheet[key] = value
            parts.append(f"[[characters]]\n{sheet.as_string()}")
        return "\n".join(parts)


def party_in(save: Path) -> Roster:
    """An earlier game's house rules and players. Its NPCs stay in their own story."""
    roster = Roster.of(LiveTable.copy_of(save), str(save))
    party = tuple(each for each in roster.characters if not getattr(each, "npc", False))
    return replace(roster, characters=party)


def roster_for(system: System[Any], path: Path) -> Roster:
    """From a roster or an earlier save, which must be of this game."""
    roster = party_in(path) if path.suffix.lower() == SAVE_SUFFIX else read_roster(path)
    roster.require_for(system)
    return roster


def read_roster(path: Path) -> Roster:
    """A roster that a new game would accept, or a BadFile naming the character and the cause."""
    try:
        typed = msgspec.convert(read_toml(path), _Typed)
        system = system_named(typed.system.strip().lower())
    except (msgspec.ValidationError, ValueError) as error:
        raise BadFile(f"{path} is not a roster this can read: {_plainly(error)}") from error
    add, party = system.actions["add"], []
    for number, sheet in enumerate(typed.characters, 1):
        try:
            party.append(msgspec.convert({"id": "", **_longhand(sheet, add)}, add))
        except msgspec.ValidationError as error:
            place = _place(number, sheet.get("name"))
            raise BadFile(f"{path}, {place}: {_plainly(error)}") from error
    roster = Roster(str(path), system.key, typed.house_rules, tuple(party))
    roster.rehearsed(roster.house_rules)
    return roster


def _place(number: int, name: object) -> str:
    known = isinstance(name, str) and name.isprintable() and 0 < len(name) <= 60
    return f"character {number} ({name})" if known else f"character {number}"


def _plainly(error: Exception) -> str:
    """msgspec's sentence, in the words of somebody who has only seen the TOML."""
    text = str(error).replace("Object missing required field", "There is no")
    text = text.replace("Object contains unknown field", "There is no such key as").replace(
        " | null", ""
    )
    text = re.sub(r"\[(\d+)\]", lambda at: f" {int(at[1]) + 1}", text.replace(" - at `$.", " in `"))
    return f"{text.removesuffix('.')}."


def _longhand(sheet: dict[str, Any], add: type[Action]) -> dict[str, Any]:
    """In a list of tables, such as beliefs, a bare text stands for a table of its first key."""
    spelled = dict(sheet)
    for field in fields(add):
        kind, items = next(iter(getattr(field.type, "__args__", ())), None), sheet.get(field.name)
        if isinstance(items, list) and (keys := getattr(kind, "__struct_fields__", None)):
            spelled[field.name] = [{keys[0]: i} if isinstance(i, str) else i for i in items]
    return spelled


def _spelled(value: Any) -> Any:
    """Plain data without its defaults, and with `_longhand` undone."""
    if isinstance(value, tuple):
        return [_spelled(item) for item in value]
    if not isinstance(value, Struct):
        return value
    given = {
        field.name: _spelled(held)
        for field in fields(value)
        if (held := getattr(value, field.name)) != field.default
    }
    return given if len(given) > 1 else next(iter(given.values()))
