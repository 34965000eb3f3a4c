"""What players' phones leave for the GM to rule on: claims, and requests to join."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.phones.claims import ClaimBook
from game.phones.joining import Door
from game.presentation.gm import Panel, Task, tap
from game.presentation.question import Question
from game.presentation.sheet import SheetEntry, SheetPart
from game.rules.vocabulary import View

Ruling = tuple[Panel, list[Question]]


def _parts(*filled: tuple[str, str]) -> tuple[SheetPart, ...]:
    return tuple(SheetPart(title, (SheetEntry(text),)) for title, text in filled if text)


def claims(view: View, book: ClaimBook) -> Iterator[Ruling]:
    alike: Counter[object] = Counter()
    for number, claim in enumerate(book.waiting):
        alike[claim] += 1
        place, claimant, made = f"claim {number}", view.cast[claim.who], claim.made
        panel = Panel(
            place=place,
            kicker="A claim" if made.is_silent else "A claim, made in control",
            title=claimant.label,
            seat=claimant.seat,
            parts=_parts(("Completed", made.what), ("Says", made.note), ("After", claim.after)),
        )
        settle = partial(book.settle, claim)
        verdicts = {
            "Agree": partial(settle, agreed=True),
            "Agree, with no bid": partial(settle, agreed=True, silently=True),
            "Not this time": partial(settle, agreed=False),
        }
        if made.is_silent:
            del verdicts["Agree, with no bid"]
        key = claim, alike[claim]
        yield panel, [tap(place, label, Task(run), key) for label, run in verdicts.items()]


def knocks(door: Door) -> Iterator[Ruling]:
    for knock in door.knocks:
        place, wish = f"knock {knock.code}", knock.wish
        kicker = f"Phone {knock.code} asks to play"
        panel = Panel(place=place, kicker=kicker, title=wish.name, parts=_parts(*wish.sheet[1:]))
        verdicts = {"Let in": door.let_in, "Turn away": door.turn_away}
        yield (
            panel,
            [tap(place, said, Task(partial(run, knock)), knock) for said, run in verdicts.items()],
        )
