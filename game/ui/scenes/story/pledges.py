"""Who puts what on the roll that the party has chosen."""

from functools import partial
from typing import Any, NamedTuple

from game.story.heroes import helpers_of, lead_of
from game.story.pages import Answer, Hint
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.tones import CHIP_HEIGHT, chip_lines, draw_chips
from game.ui.toolkit import Box, Canvas, Command, Screen, theme

HELPER_HEIGHT = 62  # of the usual row, which has one line
_LINE, _PADDING, _GAP = CHIP_HEIGHT + 4, (14, 6), 6
_FACE, _NAME, _PRICE, _KEY = 54, 230, 124, 156  # widths
_WORDS = theme.BODY.sized(28)


class _Row(NamedTuple):
    who: str
    will: int
    lines: list[list[Hint]]  # what that will buys

    @property
    def height(self) -> float:
        return len(self.lines) * _LINE + 2 * _PADDING[1]


def _rows(ui: Canvas, box: Box, panel: HeroPanel[Any], deciding: Deciding) -> list[_Row]:
    referee, rows = panel.referee, []
    width = box.w - 2 * _PADDING[0] - _FACE - _NAME - _PRICE - _KEY
    leads = referee.on_offer(lead_of(referee))[0].hints
    for who in helpers_of(referee):
        (option,) = referee.on_offer(who)
        will = deciding.will.value if who == deciding.who else option.usual_will
        stake = option.stakes[will] if option.stakes else None
        own = (each for each in option.hints if each not in leads and each.tone in ("good", "will"))
        bought = (stake.counted or (Hint(stake.why), *own)) if stake else (Hint("Cannot help"),)
        rows.append(_Row(who, will, chip_lines(ui, bought, width, 3)))
    return rows


def pledges_height(ui: Canvas, box: Box, panel: HeroPanel[Any], deciding: Deciding) -> float:
    return sum(row.height + _GAP for row in _rows(ui, box, panel, deciding))


def _draw_key(ui: Screen, row: Box, box: Box, panel: HeroPanel[Any], who: str) -> None:
    """A helper's key is their place in the party. It says what it will do next."""
    referee = panel.referee
    for side in referee.side_questions(who)[:1]:
        key, (option,) = str(referee.people.index(who) + 1), side.prompt.options
        will = (option.usual_will + 1) % len(option.stakes)
        change = partial(referee.answer_on_the_side, who, side.label, Answer(will=will))
        cap, words = box.cut_left(48)
        ui.key_cap(key, cap)
        ui.text("adds 1" if will else "clears", words, _WORDS.tinted(ui.mood.muted))
        label = f"{panel.seen.cast[who].label}'s help"
        ui.hotspot(row, Command(label, change, key, counts_clicks=True))


def draw_pledges(ui: Canvas, box: Box, panel: HeroPanel[Any], deciding: Deciding) -> None:
    for each in _rows(ui, box, panel, deciding):
        row, box = box.cut_top(_GAP)[1].cut_top(each.height)
        hero, is_asked = panel.seen.cast[each.who], each.who == deciding.who
        ui.panel(row, ui.mood.bar, radius=14, outline=theme.GOLD if is_asked else None)
        face, rest = row.inset(*_PADDING).cut_left(_FACE)
        name, rest = rest.cut_left(_NAME)
        key, rest = rest.cut_right(_KEY)
        price, rest = rest.cut_right(_PRICE)
        ui.portrait(hero, face.cut_left(48)[0].middle(h=48))
        ui.text(hero.label_within(16), name.cut_right(8)[1], theme.STRONG.sized(28))
        for place, hints in zip(rest.rows(len(each.lines)), each.lines, strict=True):
            draw_chips(ui, place.middle(h=CHIP_HEIGHT), hints)
        is_awaited = each.who in panel.referee.asked and not is_asked
        amount = "deciding" if is_awaited else f"{each.will} will"
        ui.text(amount, price, _WORDS.tinted(theme.GOLD), "right")
        if isinstance(ui, Screen) and not panel.game.answers_elsewhere(each.who):
            _draw_key(ui, row, key.cut_left(16)[1].middle(h=52), panel, each.who)
