"""Where everything lies on the shared table. The board draws by it, and the table clicks by it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import east_asian_width

from game.rules.willpower.view import SheetView, Square, WillpowerView
from game.systems.willpower.scenes.cards import page_with
from game.systems.willpower.scenes.focus import Focus, in_key_order
from game.systems.willpower.scenes.grid_frame import Frame
from game.ui.toolkit import GAP, Box

BUST_WIDTH = 430

_SIDE_WIDTH = 660
_CARD_HEIGHT = 318
_MOST_CARDS = 5
_WIDEST = 400
_CHIP_GAP = 12
_CHIP = 60
_UNNAMED = 122  # a portrait and its will
_LEAST_NAMED = 190
_CAPTION = 140


class Layout(NamedTuple):
    top: float
    stage: Box  # down to the table's edge
    odds: Box | None  # unless they are on the stage
    cards: dict[str, Box]
    chips: dict[str, Box]
    captions: list[tuple[str, Box]]
    frame: Frame | None


def rollers(view: WillpowerView, focus: Focus) -> list[str]:
    """Whose cards matter now."""
    if focus.roll and focus.roll.kind != "order":
        return [side.who for side in focus.roll.sides]
    return [focus.who] if focus.who in view.characters and focus.who else []


def _letter_width(letter: str) -> float:
    """A guess, since a layout has no font to measure with."""
    if east_asian_width(letter) == "W":
        return 28
    return 9 if letter in " .'fijlrtI" else 20 if letter.isupper() or letter in "mw" else 15.5


@lru_cache(256)
def _name_width(name: str) -> float:
    return sum(map(_letter_width, name))


def _figure_width(sheet: SheetView) -> float:
    return 48 if sheet.out else 0 if sheet.will is None else 36


def _chip_width(sheet: SheetView, *, is_roomy: bool = False) -> float:
    """A roomy one has a flame by its will."""
    figure = _figure_width(sheet)
    spare = len(sheet.label) + 4 + 32 * bool(figure) if is_roomy else 0
    return min(_WIDEST, 88 + _name_width(sheet.label) + figure + spare)


def _fit(widths: dict[str, float], room: float) -> bool:
    return sum(widths.values()) + _CHIP_GAP * (len(widths) - 1) <= room


def _all_named(sheets: dict[str, SheetView]) -> Iterator[dict[str, float]]:
    """Ever tighter: first the flames go, and then the ends of the longest names."""
    yield {who: _chip_width(sheet, is_roomy=True) for who, sheet in sheets.items()}
    sizes = [(who, _chip_width(sheet), _figure_width(sheet)) for who, sheet in sheets.items()]
    for most in range(_WIDEST, _LEAST_NAMED - 1, -10):
        yield {who: min(width, most + figure) for who, width, figure in sizes}


def _chip_widths(
    view: WillpowerView, cast: list[str], chosen: str | None, room: float
) -> dict[str, float]:
    """If not all can be named, each keeps their will. The turn's and the chosen come first."""
    sheets = {who: view.characters[who] for who in cast}
    for widths in _all_named(sheets) if len(cast) * _UNNAMED <= room else ():
        if _fit(widths, room):
            return widths
    widest = max(map(_chip_width, sheets.values()))
    shown = list(page_with(cast, chosen, int((room - widest) // (_CHIP + _CHIP_GAP)) + 1))
    widths = {who: _UNNAMED if sheets[who].will is not None else _CHIP for who in shown}
    if not _fit(widths, room - widest + _CHIP):
        widths = dict.fromkeys(shown, _CHIP)
    first = shown.index(chosen) if chosen in shown and chosen else 0
    has_turn = [who for who in shown if view.fight and who == view.fight.turn]
    for who in has_turn + shown[first:] + shown[:first][::-1]:
        if _fit(named := {**widths, who: _chip_width(sheets[who])}, room):
            widths = named
    return widths


def _chipped(view: WillpowerView, focus: Focus) -> list[str]:
    carded = () if view.grid else _carded(view, focus)
    chipped = [who for who in in_key_order(view) if who not in carded]
    return list(dict.fromkeys([*(view.fight.order if view.fight else ()), *chipped]))


def line_up(
    box: Box, view: WillpowerView, focus: Focus
) -> tuple[dict[str, Box], list[tuple[str, Box]]]:
    cast, captions = _chipped(view, focus), []
    if view.fight:
        place, box = box.cut_left(_CAPTION, gap=18)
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


def lead_square(view: WillpowerView, focus: Focus) -> Square | None:
    """What must be in view, on a map that is too large to show whole."""
    sheet = view.characters.get(focus.who or "")
    return focus.cues.pointer or (sheet.square if sheet else None)


def lay_out(area: Box, view: WillpowerView, focus: Focus) -> Layout:
    carded = (
        [who for who in view.characters if who == focus.who] if view.grid else _carded(view, focus)
    )
    chips: dict[str, Box] = {}
    captions: list[tuple[str, Box]] = []
    area = area.inset(-24, -4)  # into the margins, since the table runs off the page
    top = area.y
    if _chipped(view, focus):
        row, area = area.cut_top(_CHIP, gap=10)
        chips, captions = line_up(row if view.grid else row.cut_left(BUST_WIDTH)[1], view, focus)
    if view.grid:
        side, floor = area.cut_right(_SIDE_WIDTH, GAP)
        card, side = side.cut_bottom(max(220, side.h * 0.34), gap=20)
        odds, stage = side.cut_bottom(88, gap=34)
        cards = dict.fromkeys(carded, card)
        if focus.cues.part:
            frame = Frame.fit(floor, view, focus.cues.part)
        else:
            lead = lead_square(view, focus)
            frame = Frame.following(floor, view, lead, focus.cues.followed, fills=False)
        return Layout(top, stage, odds, cards, chips, captions, frame)
    is_full = len(carded) == _MOST_CARDS  # their flames then stand above them
    rise = 10 * is_full
    row, stage = area.cut_bottom(min(_CARD_HEIGHT, area.h * 0.44) - rise, gap=26 + rise)
    cards = dict(zip(carded, row.columns(len(carded), 20, 680), strict=True))
    return Layout(top, stage, None, cards, chips, captions, None)
