"""Where everything lies on the shared table. The board draws by it, and the table clicks by it."""

from typing import NamedTuple

from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.scenes.cards import page_with
from game.systems.willpower.scenes.focus import Focus, in_key_order
from game.systems.willpower.scenes.grid_art import Frame
from game.ui.toolkit import GAP, Box

_DIALS_WIDTH = 470
SIDE_WIDTH = 660

_MOST_CARDS = 5
_WIDEST = 400
_CHIP_GAP = 10
_RIBBON = 60
_CAPTION = 150


class Layout(NamedTuple):
    stage: Box
    odds: Box
    cards: dict[str, Box]
    chips: dict[str, Box]
    captions: list[tuple[str, Box]]
    frame: Frame | None

    @property
    def dials(self) -> Box | None:
        """The end of a wide stage, kept clear while a roll is being prepared."""
        return None if self.frame else self.stage.inset(70, 0).cut_right(_DIALS_WIDTH)[0]


def rollers(view: WillpowerView, focus: Focus) -> list[str]:
    """Whose cards matter now."""
    if focus.roll and focus.roll.kind != "order":
        return [side.who for side in focus.roll.sides]
    return [focus.who] if focus.who in view.characters and focus.who else []


def _chip_width(sheet: SheetView) -> float:
    return min(
        _WIDEST, 90 + 16 * len(sheet.label) + (0 if sheet.will is None and not sheet.out else 76)
    )


def _chip_widths(
    view: WillpowerView, cast: list[str], chosen: str | None, room: float
) -> dict[str, float]:
    """Names for as many as fit, from the chosen one on, and bare badges for the rest."""
    shown = list(page_with(cast, chosen, int((room - 2 * _WIDEST) // (_RIBBON + _CHIP_GAP)) + 1))
    widths: dict[str, float] = dict.fromkeys(shown, _RIBBON)
    first = shown.index(chosen) if chosen in shown and chosen else 0
    for who in shown[first:] + shown[:first][::-1]:
        named = {**widths, who: _chip_width(view.characters[who])}
        if sum(named.values()) + _CHIP_GAP * (len(named) - 1) > room:
            break
        widths = named
    return widths


def _ribbon(
    box: Box, view: WillpowerView, cast: list[str], focus: Focus
) -> tuple[dict[str, Box], list[tuple[str, Box]]]:
    captions = []
    if view.fight:
        place, box = box.cut_left(_CAPTION, gap=8)
        captions.append((f"Round {view.fight.round}" if view.fight.round else "Fighting", place))
    widths = _chip_widths(view, cast, focus.who, box.w)
    if len(widths) < len(cast):
        place, box = box.cut_right(_CAPTION, gap=16)
        widths = _chip_widths(view, cast, focus.who, box.w)
        captions.append((f"{len(cast) - len(widths)} more", place))
    places = box.spread(list(widths.values()), _CHIP_GAP, align=0)
    return dict(zip(widths, places, strict=True)), captions


def _carded(view: WillpowerView, focus: Focus) -> list[str]:
    """Everybody with a sheet to read if they fit, or else a page with those who are rolling."""
    cast = [who for who in in_key_order(view) if view.characters[who].beliefs is not None]
    if len(cast) <= _MOST_CARDS:
        return cast
    wanted = [who for who in rollers(view, focus) if who in cast]
    page = page_with(cast, next(iter(wanted), None), _MOST_CARDS - 1)
    kept = [*wanted, *(who for who in page if who not in wanted)][: _MOST_CARDS - 1]
    return sorted(kept, key=cast.index)


def lay_out(area: Box, view: WillpowerView, focus: Focus) -> Layout:
    carded = (
        [who for who in view.characters if who == focus.who] if view.grid else _carded(view, focus)
    )
    chipped = [who for who in in_key_order(view) if view.grid or who not in carded]
    if view.fight:
        chipped = list(view.fight.order)
    chips: dict[str, Box] = {}
    captions: list[tuple[str, Box]] = []
    if chipped:
        ribbon, area = area.cut_top(_RIBBON, gap=14)
        chips, captions = _ribbon(ribbon, view, chipped, focus)
    if view.grid:
        side, floor = area.cut_right(SIDE_WIDTH, GAP)
        stage, side = side.cut_top(side.h * 0.38, gap=14)
        odds, side = side.cut_top(106, gap=16)
        cards = dict(zip(carded, side.rows(len(carded), 14), strict=True))
        return Layout(stage, odds, cards, chips, captions, Frame.fit(floor, view))
    is_tight = bool(chipped) or any(len(view.characters[who].beliefs or ()) > 3 for who in carded)
    stage, area = area.cut_top(area.h * (0.27 if is_tight else 0.29), gap=16)
    odds, area = area.cut_top(112 if is_tight else 150, gap=20)
    cards = dict(zip(carded, area.columns(len(carded), GAP, 680), strict=True))
    return Layout(stage, odds, cards, chips, captions, None)
