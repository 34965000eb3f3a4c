"""The GM's buttons that are the same in every game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

from game.presentation.forms import Amount, Answers, Form, Text
from game.presentation.gm import MAIN, MORE, GmTable, Task, ask, confirm, tap
from game.presentation.question import HAND, Question
from game.rules.errors import require
from game.rules.limits import MOST_WILL
from game.rules.vocabulary import GM, CharacterView, Faces, SetWill, Throw, View
from game.rules.wording import counted, listed
from game.table.live import HANDOUT, NARRATION, PICTURE, TITLE, LiveTable

UNDO = "undo"
_NAMED_LETTERS = 160


def will_of(who: str) -> str:
    return f"will {who}"


def _set_will(who: str, character: CharacterView) -> Question:
    will = Amount("will", "Will", MOST_WILL, coins=False, start=character.will)
    form = Form(title=f"{character.short_label} has {character.will}", button="Set", fields=(will,))
    return ask(will_of(who), "Will", form, lambda answers: SetWill(who, answers.numbers["will"]))


def _undo(table: LiveTable) -> str:
    went = table.undo_for(GM)
    return f"Undone: {shorten(went, _NAMED_LETTERS, placeholder='…')}" if went else "Undone."


def _undo_button(table: LiveTable) -> Question:
    """It says what would go, since the last step may be a player's and not the GM's own."""
    task, going = Task(partial(_undo, table)), table.next_to_undo
    if going is None:
        return tap(UNDO, "Undo", task)
    detail = shorten(going, 2 * _NAMED_LETTERS, placeholder="…") or "The last step goes."
    question = confirm(UNDO, "Undo", task, detail, "Take it back")
    # An undo meant for one step must not take back a player's answer that has come since.
    return replace(question, key=(question.key, table.steps_in_force()[-1]))


def _redo(table: LiveTable) -> str:
    table.redo()
    return "Redone."


def _real_dice(view: View) -> Question:
    def means(answers: Answers) -> Faces | Throw:
        if answers.other:
            return Throw()
        faces = answers.texts["faces"].replace(",", " ").split()
        require(all(map(str.isdecimal, faces)), "Type each face as a number, with spaces between.")
        return Faces(tuple(map(int, faces)))

    owners = [view.cast[die.who].short_label if die.who in view.cast else "" for die in view.dice]
    dice = listed(
        f"d{die.size} for {owner}" if owner else f"d{die.size}"
        for die, owner in zip(view.dice, owners, strict=True)
    )
    form = Form(
        title=f"Throw {counted(len(view.dice), 'die', 'dice')}",
        detail=dice,
        button="Enter",
        other_button="Throw for me",
        fields=(Text("faces", "Faces", "In that order, with spaces between"),),
    )
    return ask(MAIN, "Enter the dice", form, means)


def _note(label: str, now: str, write: Callable[[str], None]) -> Question:
    text = Text("text", label, "Leave blank for none", start=now)
    form = Form(title="For the whole table", button="Put it up", fields=(text,))
    return ask(MORE, label, form, lambda answers: Task(partial(write, answers.texts["text"])))


def in_every_game(gm: GmTable[Any]) -> Iterator[Question]:
    view, table = gm.view, gm.table
    if view.throw:
        yield _real_dice(view)
    if "set_will" in table.system.actions:
        yield from (_set_will(who, each) for who, each in view.cast.items())
    yield _note("Scene title", table.latest_note(TITLE), gm.set_title)
    yield _note("Narrate", table.latest_note(NARRATION), partial(table.write_note, NARRATION))
    for kind in filter(table.latest_note, (PICTURE, HANDOUT)):
        yield tap(HAND, f"Take the {kind} down", Task(partial(table.write_note, kind, "")))
    yield _undo_button(table)
    if table.can_redo:
        yield tap(MORE, "Redo", Task(partial(_redo, table)))
