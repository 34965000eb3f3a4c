"""Rosters: a party and its house rules, as TOML that a person can type."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from game.files.errors import BadFile, SecretMistake
from game.files.kinds import kind_of, out_of_place
from game.files.portrait_parts import is_picture, portrait_mistake
from game.files.reading import read_toml
from game.files.spelling import as_meant, keyword
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.rules.system import System
from game.rules.vocabulary import GM, LIKE, Action, View
from game.table.live import LiveTable
from game.table.pictures import copy_picture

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
    pictures_beside: Path | None = None  # the save or roster that its pictures lie beside

    @classmethod
    def of(cls, table: LiveTable, source: str = "This game") -> "Roster":
        view = table.seen_by(GM, View)
        party = tuple(table.system.as_newcomer(who, sheet) for who, sheet in view.cast.items())
        return cls(source, table.system.key, view.rule_values, party, table.path)

    def require_for(self, system: System[Any]) -> None:
        if self.system != system.key:
            theirs = system_named(self.system).title
            raise BadFile(f"{self.source} is for {theirs}, and this game is {system.title}.")

    def seat_at(self, table: LiveTable) -> None:
        """Everybody joins in one step, or nobody does. The table keeps its own house rules."""
        self.require_for(table.system)
        if not self.characters:
            raise BadFile(f"{self.source} has no characters.")
        if table.path:
            self.copy_pictures_to(table.path)
        last: tuple[int, Any] | None = None

        def joining() -> Iterator[Action]:
            nonlocal last
            for number, (newcomer, who) in enumerate(
                zip(self.characters, self._ids_at(table), strict=True), 1
            ):
                last = number, newcomer
                yield replace(newcomer, id=who)
            last = None

        try:
            table.act_together(joining())
        except IllegalAction as refusal:
            if last is None:
                raise BadFile(f"{self.source}, at this table: {refusal}") from refusal
            number, newcomer = last
            raise SecretMistake(
                f"{self.source}, {_place(number)}: {refusal}".replace(f"id {newcomer.id!r}", "id"),
                f"{self.source}, {_place(number, newcomer.name)}: {refusal}",
            ) from refusal

    def copy_pictures_to(self, beside: Path) -> None:
        for newcomer in self.characters:
            if self.pictures_beside and is_picture(name := getattr(newcomer, "portrait", "")):
                copy_picture(name, self.pictures_beside, beside)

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
            sheet, given = tomlkit.document(), _spelled(newcomer)
            implied = newcomer.implied(given)
            for key, value in given.items():
                if implied.get(key) == value:
                    continue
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
    return replace(roster, characters=party, pictures_beside=save)


def roster_in(path: Path) -> Roster:
    """Whoever would come from a roster or an earlier save."""
    match kind := kind_of(path):
        case "save":
            return party_in(path)
        case "roster":
            return read_roster(path)
    raise out_of_place(path, kind)


def roster_for(system: System[Any], path: Path) -> Roster:
    roster = roster_in(path)
    roster.require_for(system)
    return roster


def system_of_roster(path: Path) -> str | None:
    """For sorting many rosters quickly. None if it cannot be told."""
    with suppress(BadFile):
        return _outline(path)[0].key
    return None


def read_roster(path: Path) -> Roster:
    """A roster that a new game would accept, or a BadFile with the place and the cause."""
    system, typed = _outline(path)
    add, party = system.actions["add"], []
    for number, sheet in enumerate(typed.characters, 1):
        meant = sheet
        try:
            meant = as_meant(sheet, add, _unwrapped)
            party.append(msgspec.convert({"id": "", **add.implied(meant), **meant}, add))
        except msgspec.ValidationError as error:
            raise SecretMistake(
                f"{path}, {_place(number)}: {_discreetly(error, add)}",
                f"{path}, {_place(number, meant.get('name'))}: {_plainly(error)}",
            ) from error
        portrait = getattr(party[-1], "portrait", "")
        if not portrait.startswith(LIKE) and (mistake := portrait_mistake(portrait)):
            raise SecretMistake(
                f"{path}, {_place(number)}: The portrait has an unknown part or colour.",
                f"{path}, {_place(number, meant['name'])}: {mistake}",
            )
    roster = Roster(str(path), system.key, typed.house_rules, tuple(party), path)
    roster.rehearsed(roster.house_rules)
    return roster


def _outline(path: Path) -> tuple[System[Any], _Typed]:
    """All but the characters, whose shape depends on the game."""
    try:
        typed = msgspec.convert(as_meant(read_toml(path), _Typed), _Typed)
        system = system_named(keyword(typed.system))
        return system, replace(typed, house_rules=as_meant(typed.house_rules, system.house_rules))
    except (msgspec.ValidationError, ValueError) as error:
        start = f"{path} is not a roster this can read: "
        raise SecretMistake(start + _discreetly(error, _Typed), start + _plainly(error)) from error


def _unwrapped(text: str) -> str:
    """Breaks and tabs become spaces. A sheet holds neither, so what was exported is untouched."""
    pieces = re.split(r"[\t\n\r]", text)
    return " ".join(filter(None, map(str.strip, pieces))) if len(pieces) > 1 else text


def _place(number: int, name: object = None) -> str:
    """A screen names nobody, or the one without a name would be known for a hidden NPC."""
    known = isinstance(name, str) and name.isprintable() and 0 < len(name) <= 60
    return f"character {number} ({name})" if known else f"character {number}"


def _plainly(error: Exception | str) -> str:
    """msgspec's sentence, in the words of somebody who has only seen the TOML."""
    text = str(error).replace("Object missing required field", "There is no")
    text = text.replace("Object contains unknown field", "There is no such key as")
    text = text.replace("Invalid enum value", "There is no such choice as").replace(" | null", "")
    text = re.sub(r"\[(\d+)\]", lambda at: f" {int(at[1]) + 1}", text.replace(" - at `$.", " in `"))
    if text.startswith("Expected `array`, got `str`"):
        text += '. A list is written ["like", "this"]'
    elif text == "Expected `array`, got `object` in `characters`":
        text += ". Each one starts with [[characters]], in double brackets"
    return f"{text.removesuffix('.')}."


def _discreetly(error: Exception, shape: type[Struct]) -> str:
    """Without the key or word that was typed, which may be a secret in the wrong place."""
    cause, at, place = str(error).partition(" - at `$.")
    if cause.startswith("Object contains unknown field"):
        keys = "" if at else f" The keys are {', '.join(shape.__struct_fields__)}."
        return _plainly(f"There is an unknown key{at}{place}") + keys
    if cause.startswith("Invalid enum value"):
        return _plainly(f"There is no such choice{at}{place}")
    return _plainly(error)


def _spelled(value: Any) -> Any:
    """Plain data without its defaults, and with a table of one key as a bare text."""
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
