"""The few places where a script recorded a wrong result, with the right one beside it."""

from copy import deepcopy
from typing import NamedTuple


class Correction(NamedTuple):
    steps: range  # the end of a script counts as one more step
    values: dict  # a place in the views, with what was recorded there and what is right
    line: str = ""  # the start of a log line that is rightly new or gone


def _at(first, last=None):
    return range(first, (last or first) + 1)


def _steps_left(**changes):
    return {f"characters/{who}/steps_left": [change] for who, change in changes.items()}


CORRECTIONS = {
    # c1 is moved from first to last on its turn. The other three used to lose that round.
    "willpower-1": [
        Correction(
            _at(146, 147),
            {
                "fight/turn": [("c1", "c0")],
                "result_is_news": [(True, False)],
                **_steps_left(c0=(0, 5), c1=(5, 0)),
            },
        ),
        Correction(_at(149, 206), {"fight/round": [(3, 2)]}, "Round 3"),
        Correction(_at(390), {}, "Round 3"),
    ],
    # c1 was down when the fight began, and is stood up. It used to have no place in the order.
    "willpower-2": [
        Correction(
            _at(227, 246),
            {
                "fight/order": [
                    (order, [*order, "c1"])
                    for order in (["c0", "foe", "lurker", "c4"], ["c0", "foe"], ["foe"])
                ],
                **_steps_left(c1=(6, 0)),
            },
            "The turn order is now",
        )
    ],
    "willpower-limits": [
        # Ann is moved behind Bo on her turn, having gone two squares. Bo used to lose that round.
        Correction(_at(326), {"fight/turn": [("ann", "bo")], **_steps_left(ann=(3, 0), bo=(0, 5))}),
        Correction(
            _at(327),
            {
                "fight/turn": [("bo", "ann")],
                "fight/round": [(2, 1)],
                **_steps_left(ann=(0, 3), bo=(5, 0)),
            },
            "Round",
        ),
        Correction(
            _at(328), {"fight/turn": [("ann", "bo")], **_steps_left(ann=(5, 0), bo=(0, 5))}, "Round"
        ),
        Correction(
            _at(329),
            {
                "fight/turn": [("bo", "ann")],
                "fight/round": [(3, 2)],
                **_steps_left(ann=(0, 5), bo=(5, 0)),
            },
            "Round",
        ),
        Correction(_at(330), {}, "Round"),
        Correction(_at(440), {}, "Round 3"),
        # The shade has gone two squares in secret, and is revealed. It used to get them back.
        Correction(_at(341), _steps_left(shade=(5, 3))),
    ],
}


def corrected(name, step, then, now):
    """What was recorded and what is shown, ready to be compared."""
    for correction in CORRECTIONS.get(name, ()):
        if step in correction.steps:
            then, now = deepcopy(then), deepcopy(now)
            for view in then["views"].values():
                for place, changes in correction.values.items():
                    _put_right(view, place, changes)
            for viewer in then["logs"] if correction.line else ():
                _pass_over(correction.line, then["logs"][viewer], now["logs"][viewer])
    return then, now


def _put_right(view, place, changes):
    *path, key = place.split("/")
    for part in path:
        view = view[part]
    (view[key],) = [right for recorded, right in changes if recorded == view[key]]


def _pass_over(line, then, now):
    """Logs that were cut to one length reach back unequally far once the line is left out."""
    were_cut = len(then) == len(now)
    for log in (then, now):
        log[:] = [text for text in log if not text.startswith(line)]
    shared = min(len(then), len(now))
    for log in (then, now) if were_cut else ():
        del log[: len(log) - shared]
