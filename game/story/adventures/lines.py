"""Finds the line of a pack that a mistake's place names. The TOML parser keeps no such thing."""

import re
from collections import Counter

_HEADER = re.compile(r"\s*\[\[?([^\[\]=]+)\]\]?\s*(#.*)?")
_PLACE = re.compile(
    r"(?P<kind>scene|ending|npc|counter|clock|fit) “(?P<id>.+?)(, exchange (?P<exchange>\d+))?”"
    r"(, choice (?P<choice>\d+))?(, (?P<key>\w+))?"
)
_HERO = re.compile(r"hero (?P<hero>\d+)(, (?P<key>\w+))?")

Address = tuple[str | int, ...]


def _address(place: re.Match[str]) -> Address:
    if place.re is _HERO:
        return "heroes", int(place["hero"])
    address: Address = (f"{place['kind']}s", place["id"].casefold())
    if later := int(place["exchange"] or 1) - 1:
        address += ("exchanges", later)
    if place["choice"]:
        address += ("choices", int(place["choice"]))
    return address


class Lines:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._tables: list[tuple[Address, int]] = [((), 0)]
        seen: Counter[Address] = Counter()
        for number, line in enumerate(self._lines):
            if header := _HEADER.fullmatch(line):
                address: Address = ()
                parts = [part.strip(" \t\"'").casefold() for part in header[1].split(".")]
                for at, part in enumerate(parts, 1):
                    address += (part,)
                    if at == len(parts) and line.lstrip().startswith("[["):
                        seen[address] += 1
                    address += (seen[address],) * bool(seen[address])
                self._tables.append((address, number))

    def before(self, mistake: str) -> str:
        """The mistake, with its line in front if that can be told."""
        place, _, cause = mistake.partition(": ")
        if not (found := _PLACE.match(place) or _HERO.match(place)):
            return mistake
        address = _address(found)
        while len(address) > 1 and not self._rows(address):
            address = address[:-1]
        if len(address) < 2:
            return mistake
        rows = self._rows(address)
        if key := found["key"]:
            rows = self._from(rows, rf"(^|[\s.]){key}\s*[=\]]")
        if named := re.search("“(.+?)”|`(.+?)`", cause):
            word = re.escape(named[1] or named[2])
            rows = self._from(rows, rf"[\"'](not )?{word}[\"']|(^|[{{,.]\s*){word}\s*=")
        return f"line {rows[0] + 1}, {mistake}"

    def _rows(self, address: Address) -> list[int]:
        """Of that table and those inside it."""
        ends = [number for _, number in self._tables[1:]] + [len(self._lines)]
        return [
            row
            for (each, start), end in zip(self._tables, ends, strict=True)
            if each[: len(address)] == address
            for row in range(start, end)
        ]

    def _from(self, rows: list[int], pattern: str) -> list[int]:
        found = (at for at, row in enumerate(rows) if re.search(pattern, self._lines[row]))
        return rows[next(found, 0) :]
