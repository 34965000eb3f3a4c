"""Works out what one undo takes back, what it leaves in force, and what the logs say of it."""

from collections.abc import Sequence

from game.rules.errors import require
from game.rules.vocabulary import GM, PUBLIC, DiceLanded
from game.table.history import MISFIT, History, Step
from game.table.records import Undo

_NOTHING = "There is nothing to undo."


def plain_undo(history: History) -> Undo:
    """The last step or, if it opened sealed answers, everything since the first of them."""
    steps, last = history.steps, len(history.steps) - 1
    require(last, _NOTHING)
    first = _first_taken(history, last)
    is_unseen = _is_unseen(history, steps[first - 1], steps[first:])
    return Undo(len(steps) - first, "" if is_unseen else _remark(steps[last]))


def undo_for(history: History, viewer: str) -> Undo:
    """Only the last step that the viewer knows of, and any answers that it opened."""
    steps, last = history.steps, len(history.steps) - 1
    while last and (
        steps[last].is_aside
        or (viewer != GM and _is_unseen(history, steps[last - 1], [steps[last]]))
    ):
        last -= 1
    require(last, _NOTHING)
    first = _first_taken(history, last)
    kept, secrets, top = [], [], steps[first - 1]
    for at in range(first, len(steps)):
        is_secret = _is_unseen(history, steps[at - 1], [steps[at]])
        if at != last and (carried := _carried(history, steps[at], top, is_secret=is_secret)):
            kept.append(at - first)
            top = carried
        elif is_secret:
            secrets.append(steps[at])
    is_unseen = _is_unseen(history, steps[last - 1], [steps[last]])
    told = told_to_gm(history, secrets)
    return Undo(
        len(steps) - first,
        "" if is_unseen else _remark(steps[last]),
        tuple(kept),
        told and f"Taken back: {told}",
    )


def would_take_back(history: History) -> str | None:
    """What the GM's undo would take, in the log's words. None if there is nothing to undo."""
    last = next((step for step in reversed(history.steps) if not step.is_aside), history.steps[0])
    if last is history.steps[0]:
        return None
    others = "Everybody answers again. " * _opens_answers(last)
    return others + told_to_gm(history, [last])


def told_to_gm(history: History, steps: Sequence[Step]) -> str:
    return "; ".join(line.text for step in steps for line in history.lines(step, GM))


def _opens_answers(step: Step) -> bool:
    return any(event.opens_answers for event in step.events)


def _first_taken(history: History, last: int) -> int:
    first = last
    if _opens_answers(history.steps[last]):
        while history.system.holds_sealed_answers(history.steps[first - 1].after):
            first -= 1
    return first


def _is_unseen(history: History, start: Step, steps: Sequence[Step]) -> bool:
    if history.mode == "group" and any(step.notes for step in steps):
        return False  # a scene went up
    view = history.system.view
    is_alike = view(start.after, PUBLIC) == view(steps[-1].after, PUBLIC)
    return is_alike and not any(history.lines(step, PUBLIC) for step in steps)


def _carried(history: History, step: Step, onto: Step, *, is_secret: bool) -> Step | None:
    """Nothing for a step that cannot stand without what is undone, or that would then be seen."""
    try:
        carried = history.carried_over(step, onto)
        history.lines(carried, GM)
        history.system.view(carried.after, GM)
        if is_secret and not _is_unseen(history, onto, [carried]):
            return None
        return carried if carried.events and not history.system.follow_up(carried.after) else None
    except MISFIT:
        return None


def _remark(step: Step) -> str:
    if _opens_answers(step):
        return "The GM takes back everybody's answers"
    if any(isinstance(event, DiceLanded) for event in step.events):
        return "The GM takes back a roll"
    return "The GM takes back the last step"
