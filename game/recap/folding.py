"""Tells as one line what several characters did at once."""

from collections.abc import Collection, Iterable

from game.rules.vocabulary import Line
from game.rules.wording import listed

_SHARED_VERBS = ("appears", "comes", "joins", "leaves", "climbs", "drops")


def _split(text: str, labels: Collection[str]) -> tuple[str, str] | None:
    for label in labels:
        deed = text.removeprefix(f"{label} ")
        if deed != text and deed.partition(" ")[0] in _SHARED_VERBS:
            return label, deed
    return None


def folded(lines: Iterable[Line], labels: Collection[str]) -> list[Line]:
    """Of one step. Each shared line stands where the first of its kind did."""
    groups: dict[str | int, list[tuple[str, Line]]] = {}
    for number, line in enumerate(lines):
        label, deed = _split(line.text, labels) or ("", number)
        groups.setdefault(deed, []).append((label, line))
    told = []
    for deed, group in groups.items():
        verb, space, rest = str(deed).partition(" ")
        together = f"{listed(label for label, _ in group)} {verb[:-1]}{space}{rest}"
        told.append(Line(together) if group[1:] else group[0][1])
    return told
