"""What every table of a pack is made of: its words, its conditions and its ways on."""

from collections.abc import Collection, Iterable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Phrase = Annotated[str, Meta(min_length=1, max_length=120)]
Prose = Annotated[str, Meta(max_length=700)]
Words = tuple[Annotated[str, Meta(min_length=1, max_length=80)], ...]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Conditional(Part, frozen=True, kw_only=True):
    when: Words = ()

    def holds(self, facts: Collection[str]) -> bool:
        return all(
            condition[4:] not in facts if condition.startswith("not ") else condition in facts
            for condition in self.when
        )


C = TypeVar("C", bound=Conditional)


def holding(parts: tuple[C, ...], facts: Collection[str]) -> list[C]:
    return [part for part in parts if part.holds(facts)]


class Route(Conditional, frozen=True, kw_only=True):
    goto: str


Goto = str | tuple[Route, ...]


def routes(goto: Goto) -> tuple[Route, ...]:
    if isinstance(goto, str):
        return (Route(goto=goto),) if goto else ()
    return goto


def first_open(gotos: Iterable[Goto], facts: Collection[str]) -> str:
    return next((way.goto for goto in gotos for way in routes(goto) if way.holds(facts)), "")
