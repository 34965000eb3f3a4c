"""Between challenges: the party's cards on one side, and the NPCs in the place on the other."""

from collections.abc import Mapping
from math import ceil

from game.rules.ladder.view import LadderView
from game.systems.ladder.scenes.cards import Standing, card_places, draw_card, height_at_rest
from game.systems.ladder.scenes.contest import expression_at_rest
from game.systems.ladder.scenes.looks import draw_abreast
from game.ui.toolkit import Box, Canvas
from game.ui.toolkit.widgets.counters import Counters

_MOST_APART = 16  # of one kind in a column; more than this share both
_BRIEF_NAME = 14
_PLATE, _GAP, _LEAST_STAGE = 64, 12, 120

_Cast = Mapping[str, Standing]


def _stacked(canvas: Canvas, column: Box, cast: _Cast) -> dict[str, Box]:
    """At the foot of the column and no taller than they need be, to leave the place in view."""
    if not cast:
        return {}
    sheets = [each.sheet for each in cast.values()]
    tallest = max(height_at_rest(canvas, column.w, sheet) for sheet in sheets)
    height = sum((tallest if sheet.shown else _PLATE) + _GAP for sheet in sheets)
    are_brief = all(len(sheet.label) <= _BRIEF_NAME and not sheet.shown for sheet in sheets)
    if len(sheets) > 2 and are_brief:  # two abreast
        height = ceil(len(sheets) / 2) * _PLATE
    boxes = card_places(column._replace(h=min(column.h, height)), sheets, _GAP)
    drop = column.bottom - boxes[-1].bottom
    return {who: box.moved(0, drop) for who, box in zip(cast, boxes, strict=True)}


def draw_resting(
    canvas: Canvas,
    left: Box,
    right: Box,
    view: LadderView,
    counters: Mapping[str, Counters],
    *,
    is_dozing: bool,
) -> dict[str, Box]:
    """Returns where each character's card lies."""
    cast = {
        who: Standing(sheet, "blink" if is_dozing else expression_at_rest(view, who))
        for who, sheet in view.characters.items()
    }
    party, npcs = ([who for who in cast if cast[who].sheet.npc == npc] for npc in (False, True))
    are_apart = bool(npcs) and max(len(party), len(npcs)) <= _MOST_APART
    order, split = [*party, *npcs], len(party) if are_apart else ceil(len(cast) / 2)
    ours, theirs = ({who: cast[who] for who in ids} for ids in (order[:split], order[split:]))
    places = _stacked(canvas, left, ours) | _stacked(canvas, right, theirs)
    for column, group, are_npcs in ((left, ours, False), (right, theirs, are_apart)):
        stage = column._replace(h=min((places[who].y for who in group), default=0) - column.y)
        stands = (are_npcs or len(group) == 1) and stage.h >= _LEAST_STAGE
        if stands:
            figures = [(each.sheet, each.expression) for each in group.values()]
            draw_abreast(canvas, stage, figures, mirrored=column is right, tallest=420)
        has_figure = stands and len(group) == 1
        # Counters that come back must not fall across the title.
        with canvas.clipped(column.inset(-12, 0)._replace(h=column.h + 12)):
            for who, each in group.items():
                draw_card(canvas, places[who], each, counters[who], has_figure=has_figure)
    return places
