"""Writes a position as a step's memo, and reads it back from the live history.

A list that grows with play would fill the save if every memo repeated it, so a memo holds only
what such lists `gained` and `lost`. A memo with no `gained` key holds them whole.
"""

from collections import deque
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.table.live import LiveTable


class Remembered(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # The tuples that grow with play. Each is only ever added to, or else is a set in any order.
    GROWING: ClassVar[tuple[str, ...]] = ()


class _Growth(Struct, frozen=True, omit_defaults=True):
    gained: dict[str, list[Any]] | None = None
    lost: dict[str, list[Any]] = {}


R = TypeVar("R", bound=Remembered)


class Memos(Generic[R]):
    def __init__(self, table: LiveTable, shape: type[R]) -> None:
        self._table, self._shape = table, shape
        # While a step's dice are in the air, the table shows the memo before it.
        self._latest: deque[tuple[Any, R]] = deque(maxlen=2)

    def position(self) -> R:
        shown = self._table.memo
        for memo, position in self._latest:
            if memo is shown:
                return position
        self._latest.append((shown, self._read()))
        return self._latest[-1][1]

    def memo_for(self, position: R) -> Any:
        """It is good only for the table's next step."""
        before = self.position()
        gained: dict[str, list[Any]] = {}
        lost: dict[str, list[Any]] = {}
        for key in position.GROWING:
            old, new = getattr(before, key), getattr(position, key)
            if new is old:
                continue
            if new[: len(old)] == old:
                added, gone = list(new[len(old) :]), []
            else:
                added, gone = sorted(set(new) - set(old)), sorted(set(old) - set(new))
            gained |= {key: added} if added else {}
            lost |= {key: gone} if gone else {}
        rest = replace(position, **dict.fromkeys(position.GROWING, ()))
        memo = msgspec.to_builtins(rest) | msgspec.to_builtins(_Growth(gained, lost))
        self._latest += [(self._table.memo, before), (memo, position)]
        return memo

    def _read(self) -> R:
        growths: list[_Growth] = []
        whole: dict[str, Any] = {}
        for memo in self._table.memos_newest_first():
            growth = msgspec.convert(memo, _Growth)
            if growth.gained is None:
                whole = memo
                break
            if growth.gained or growth.lost:
                growths.append(growth)
        lists = {key: msgspec.convert(whole.get(key, ()), list)[:] for key in self._shape.GROWING}
        for growth in reversed(growths):
            for key, gone in growth.lost.items():
                lists[key] = [each for each in lists[key] if each not in gone]
            for key, added in (growth.gained or {}).items():
                lists[key] += added
        return msgspec.convert((self._table.memo or {}) | lists, self._shape)
