"""Who puts what on the roll that the party has chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.story.heroes import lead_of
from game.story.pages import Answer, Option
from game.story.questions import SideQuestion
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.tones import CHIP_HEIGHT, chip_width, draw_chips
from game.ui.toolkit import Box, Canvas, Command, Screen, theme
from game.ui.toolkit.widgets.counters import draw_counters

_ROW_HEIGHT, _GAP = 56, 6
_WORDS = theme.BODY.sized(28)


def pledges_height(helpers: int) -> float:
    return helpers * (_ROW_HEIGHT + _GAP)


def _more(panel: HeroPanel[Any], who: str, side: SideQuestion) -> Callable[[], None]:
    """One more each time, and then back to none."""
    will = (panel.referee.at.pledges[who] + 1) % len(side.prompt.options[0].stakes)
    return partial(panel.referee.answer_on_the_side, who, side.label, Answer(will=will))


def draw_pledges(ui: Canvas, box: Box, panel: HeroPanel[Any], deciding: Deciding) -> None:
    """A helper's key is their place in the party."""
    referee, lead = panel.referee, lead_of(panel.referee)
    for number, who in enumerate(referee.people, 1):
        if who == lead:
            continue
        _, box = box.cut_top(_GAP)
        row, box = box.cut_top(_ROW_HEIGHT)
        (option,), hero = referee.on_offer(who), panel.seen.cast[who]
        is_asked = who == deciding.who
        will = deciding.will.value if is_asked else referee.at.pledges[who]
        ui.panel(row, ui.mood.bar, radius=14, outline=theme.GOLD if is_asked else None)
        key, rest = row.inset(14, 2).cut_left(48)
        sides = () if panel.game.answers_elsewhere(who) else referee.side_questions(who)
        if sides and isinstance(ui, Screen):
            more = _more(panel, who, sides[0])
            ui.key_cap(str(number), key)
            ui.hotspot(row, Command(f"{hero.label}'s help", more, str(number), counts_clicks=True))
        face, rest = rest.cut_left(48, gap=10)
        ui.portrait(hero, face)
        name, rest = rest.cut_left(250, gap=10)
        ui.text(hero.label_within(16), name, theme.STRONG.sized(28))
        is_awaited = who in referee.asked and not is_asked
        price, rest = rest.cut_right(200, gap=10)
        coins, amount = price.cut_left(96)
        draw_counters(ui, coins.middle(h=30), will, align=1)
        ui.text("deciding" if is_awaited else f"{will} will", amount, _WORDS, "right")
        _draw_what_it_buys(ui, rest, option, will, referee.on_offer(lead)[0])


def _draw_what_it_buys(ui: Canvas, box: Box, option: Option, will: int, leads: Option) -> None:
    why = option.stakes[will].why if option.stakes else "Cannot help"
    words, chips = box.cut_left(ui.width_of(why, _WORDS) + 4, gap=14)
    ui.text(why, words, _WORDS.tinted(ui.mood.muted))
    own = [
        hint for hint in option.hints if hint not in leads.hints and hint.tone in ("good", "will")
    ]
    if own and chip_width(ui, own[0]) <= chips.w:
        draw_chips(ui, chips.middle(h=CHIP_HEIGHT), own[:1])
