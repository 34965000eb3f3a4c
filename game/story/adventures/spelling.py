"""A name that an adventure uses and does not have, and the one that was probably meant."""

from bisect import bisect
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

_NEIGHBOURS = 25
_LONGEST_GUESSED = 80


@dataclass(frozen=True)
class UnknownName:
    """Guessing is slow, so it waits until the mistake is told."""

    words: str
    name: str
    known: Collection[str] = field(compare=False)

    def __str__(self) -> str:
        return self.words + "".join(f" (is it “{near}”?)" for near in self._guess())

    def _guess(self) -> list[str]:
        if len(self.name) > _LONGEST_GUESSED:
            return []
        # A slip leaves one end of a name alone, so it sorts nearby either forwards or backwards.
        nearby: set[str] = set()
        for way in (1, -1):
            names = sorted(each[::way] for each in self.known)
            at = bisect(names, self.name[::way])
            nearby.update(
                each[::way] for each in names[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
            )
        return get_close_matches(self.name, nearby, 1)


Mistake = str | UnknownName


def unknown(place: str, name: str, known: Collection[str], cause: str) -> Iterator[UnknownName]:
    if name not in known:
        yield UnknownName(f"{place}: {cause.format(f'“{name}”')}", name, known)
