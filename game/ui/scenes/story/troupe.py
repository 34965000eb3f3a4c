"""A party's heroes side by side, with the spotlight on one of them."""

from typing import Any

from game.presentation.portrait_art import Expression
from game.story.staging import Member, Staging
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.toolkit import Box, Canvas, theme

_GAP, _PLATE_HEIGHT, _LINE, _BADGE_WIDTH = 10, 80, 40, 58
_NAME = theme.HEADING.sized(28).tinted(theme.INK)
_CARRIED = theme.BODY.sized(28)
_WORDS = theme.STRONG.sized(28)


def _strip_height(canvas: Canvas, box: Box, staged: Staging) -> float:
    """The words shrink a little before they take a second line from the scene."""
    fits = canvas.width_of(" · ".join(staged.carried), _CARRIED.sized(24)) <= box.w - 24
    return _LINE if fits else 2 * _LINE


def troupe_height(canvas: Canvas, box: Box, staged: Staging) -> float:
    strip = _strip_height(canvas, box, staged) + _GAP if staged.carried else 0
    return (330 if len(staged.party) <= 2 else 480) + strip


def draw_troupe(
    canvas: Canvas, box: Box, panel: HeroPanel[Any], staged: Staging, look: Expression
) -> None:
    if staged.carried:
        strip, box = box.cut_bottom(_strip_height(canvas, box, staged), _GAP)
        canvas.panel(strip, canvas.mood.bar, radius=10)
        canvas.text(" · ".join(staged.carried), strip.inset(12, 0), _CARRIED, "centre")
    pairs = [staged.party[at : at + 2] for at in range(0, len(staged.party), 2)]
    for row, pair in zip(box.rows(len(pairs), _GAP), pairs, strict=True):
        width = row.columns(2, _GAP)[0].w
        for place, member in zip(row.spread([width] * len(pair), _GAP), pair, strict=True):
            _draw_member(canvas, place, panel, member, look)


def _draw_member(
    canvas: Canvas, box: Box, panel: HeroPanel[Any], member: Member, look: Expression
) -> None:
    hero, (plate, picture) = panel.seen.cast[member.who], box.cut_bottom(_PLATE_HEIGHT)
    canvas.panel(box.inset(-4), theme.GOLD if member.is_lead else canvas.mood.bar, radius=10)
    look = panel.expression(member.who, look)
    if look == "calm" and canvas.motion.idle.is_blinking(hero.seat):
        look = "blink"
    with canvas.clipped(picture):
        panel.draw_backing(canvas, picture, member.who)
        figure = Box.around(picture.at(0.44, 0.6), picture.h * 1.24)
        if member.is_lead:
            x, foot = figure.centre[0], picture.bottom
            beam = ((x - 34, picture.y), (x + 34, picture.y), (x + 116, foot), (x - 116, foot))
            canvas.polygon(beam, theme.mixed(theme.GOLD_PALE, theme.GOLD, 0.35))
        canvas.bust(hero, figure, look)
    panel.draw_badge(canvas, picture.cut_right(_BADGE_WIDTH)[0].inset(2, 4), member.who)
    if member.doing:
        tag = picture.cut_top(_LINE)[0].cut_left(canvas.width_of(member.doing, _WORDS) + 20)[0]
        canvas.fill(tag, theme.GOLD if member.is_lead else canvas.mood.bar)
        ink = theme.INK if member.is_lead else theme.CREAM
        canvas.text(member.doing, tag, _WORDS.tinted(ink), "centre")
    canvas.fill(plate, theme.PAPER)
    name, standing = plate.inset(10, 2).rows(2)
    if member.player:
        wide = min(canvas.width_of(member.player, theme.BODY.sized(28)) + 4, name.w * 0.42)
        player, standing = standing.cut_right(wide, gap=8)
        canvas.text(member.player, player, theme.BODY.sized(28).tinted(theme.INK_SOFT), "right")
    fits = canvas.width_of(hero.label, _NAME) <= name.w
    canvas.text(hero.label, name, _NAME if fits else _WORDS.tinted(theme.INK))
    panel.draw_standing(canvas, standing, member.who)
