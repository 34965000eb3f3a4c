"""The throw for turn order: each fighter's first die, with what was spent and what broke a tie."""

from itertools import groupby

from game.rules.willpower.view import Side, WillpowerView
from game.systems.willpower.presenter.headline import in_turn_order
from game.systems.willpower.scenes.faces import draw_portrait
from game.systems.willpower.scenes.paper import draw_plaque, for_the_room
from game.systems.willpower.scenes.staging import Staging
from game.ui.scenes.widgets.stage import draw_dice
from game.ui.toolkit import Box, Canvas, theme

_LEAST_PAIRED = 56  # for a face and a die, side by side
_LEAST_STACKED = 48  # for one over the other
_MOST_BADGED = 14  # any more, and the badges would cover the dice
_TAG = 40
_MARK = for_the_room(theme.BUTTON.tinted(theme.INK))


def draw_roller(canvas: Canvas, now: Staging, view: WillpowerView, box: Box, who: str) -> None:
    if who in view.characters:  # a result can outlast them
        draw_portrait(canvas, box, view.characters[who], now.poses.get(who, "calm"))


def _draw_tag(canvas: Canvas, over: Box, texts: list[str], colour: theme.Colour) -> None:
    """With the first of the texts that fits."""
    for text in texts:
        if (width := canvas.width_of(text, _MARK)) <= over.w:
            tag = over.middle(min(over.w, width + 16))
            canvas.panel(tag.inset(0, 4), colour, radius=10)
            canvas.text(text, tag, _MARK, "centre")
            return


def _draw_marks(canvas: Canvas, tray: Box, thrown: list[tuple[Side, Box]]) -> None:
    """Those who tied share a gold frame, and each has the later throws on a gold tag."""
    for _, equals in groupby(thrown, lambda each: each[0].faces[0] + each[0].bonus):
        places = [place for _, place in equals]
        if len(places) > 1:
            span = Box(places[0].x, tray.y + 8, places[-1].right - places[0].x, tray.h - 14)
            canvas.frame(span.inset(1, 0), theme.GOLD, radius=10)
    for side, place in thrown:
        edge, later = Box(place.x + 2, tray.y - _TAG / 2, place.w - 4, _TAG), side.faces[1:]
        spent = f"+{side.bonus}" if side.bonus else ""
        if later:
            again = ",".join(map(str, later))
            # Without the spend, a lower die would seem to go first.
            with_spend = [f"{spent}, then {again}", f"{spent}: {again}", spent]
            texts = with_spend if spent else [f"then {again}", again, "="]
            _draw_tag(canvas, edge, texts, theme.GOLD)
        elif spent:
            _draw_tag(canvas, edge, [f"{spent} will", spent], theme.PAPER)


def draw_order(
    canvas: Canvas, box: Box, now: Staging, view: WillpowerView, flight: float | None
) -> None:
    """The fighters in a row, in turn order once the dice lie and `flight` is None."""
    sides, progress = now.shown.sides if now.shown else (), 1 if flight is None else flight
    count = len(now.dice)
    is_paired = bool(count) and (box.w - 56) / count >= 2 * _LEAST_PAIRED
    is_stacked = bool(count) and min((box.w - 56) / count, box.h / 2) >= _LEAST_STACKED
    tray = box.inset(0, -6).moved(0, 6).middle(80 + box.h * (count * (1 + is_paired) or len(sides)))
    draw_plaque(canvas, tray)
    room = tray.inset(28, 10)
    if not now.dice:
        for place, side in zip(room.squares(len(sides)), sides, strict=True):
            draw_roller(canvas, now, view, place.inset(place.w * 0.06), side.who)
        return
    if is_paired or is_stacked:
        places = room.columns(count, 8)
        for place, die, face in zip(places, now.dice, now.faces, strict=True):
            own, likeness = place.columns(2)[::-1] if is_paired else place.moved(0, 6).cut_top(62)
            draw_roller(canvas, now, view, likeness, die.who or "")
            draw_dice(canvas, own, [die], [face], progress=progress, walls=room)
    else:
        places = draw_dice(canvas, room, now.dice, now.faces, progress=progress, walls=room)
        for place, die in zip(places, now.dice if count <= _MOST_BADGED else (), strict=False):
            badge = Box.around(place.at(0.78, 0.86), max(44, place.w * 0.5))
            draw_roller(canvas, now, view, badge, die.who or "")
    if flight is None and places[0].y == places[-1].y:  # a second row leaves no room for marks
        _draw_marks(canvas, tray, list(zip(in_turn_order(sides), places, strict=True)))
