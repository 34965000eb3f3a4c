"""Where the buttons of a row stand. A crowded row gives up its spacing before its letters."""

from collections.abc import Sequence

from game.ui.toolkit.geometry import Box

PADDING, LEAST_PADDING = 16, 9  # on each side of a button's key and label
_GAP, _LEAST_GAP = 14, 8
_EASE = 6  # beyond the padding, where there is room
_LEAST_ROUND = 2 * LEAST_PADDING + 1  # a box is rounded to pixels


def usual_width(content: float) -> float:
    return content + 2 * PADDING + _EASE


def least_width(contents: Sequence[float]) -> float:
    """Of a row of buttons whose keys and labels are this wide."""
    return sum(content + _LEAST_ROUND + _LEAST_GAP for content in contents) - _LEAST_GAP


def row_places(box: Box, contents: Sequence[float], align: float, at_right: int = 0) -> list[Box]:
    """The last `at_right` of them stand at the right end."""
    usual, least = sum(usual_width(each) + _GAP for each in contents) - _GAP, least_width(contents)
    ease = 1 if usual <= box.w else max(0, (box.w - least) / (usual - least))
    spare = _LEAST_ROUND + (usual_width(0) - _LEAST_ROUND) * ease
    gap = _LEAST_GAP + (_GAP - _LEAST_GAP) * ease
    places = box.spread([content + spare for content in contents], gap, align)
    first = len(places) - at_right
    return places[:first] + [each.moved(box.right - places[-1].right, 0) for each in places[first:]]
