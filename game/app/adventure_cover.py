"""An adventure's cover on the picker, with what has been found in it so far."""

from game.app.covers import lettered_as
from game.files.records import Records
from game.rules.wording import listed
from game.story.adventures.format import Adventure
from game.story.finds import Finds, finds_in
from game.story.pages import Hint, Tone
from game.systems.registry import MANIFESTS
from game.ui.scenes.story.tones import CHIP_GAP, CHIP_HEIGHT, chip_lines, draw_chips
from game.ui.toolkit import Box, Screen, theme

BLURB = theme.LEAD.sized(32).tinted(theme.INK)
_ABOUT = theme.ASIDE.sized(28).tinted(theme.INK_SOFT)
_FACTS = theme.STRONG.sized(28).tinted(theme.GOLD_DARK)
_TONES: dict[str, Tone] = {"triumph": "will", "bittersweet": "good", "defeat": "plain"}
_MARGIN, _TOP, _LINE, _LEAST_PICTURE = (44, 20), 108, 40, 110


def draw_adventure_cover(
    ui: Screen, box: Box, adventure: Adventure, records: Records, *, has_bots: bool
) -> None:
    cover, hero = MANIFESTS[adventure.system].cover, adventure.hero
    finds, width = finds_in(records, adventure), box.inset(*_MARGIN).w
    about = (hero.about or f"You are {hero.name}.") if hero else cover.blurb
    if adventure.heroes:
        named = listed(each.name for each in adventure.heroes)
        about = f"For one to four. Pick from {named}, or bring your own."
    bots = records.against_bots() if has_bots else {}
    rows = len(bots) // 2 + 1 if bots else 0
    blurb_height = ui.height_of(adventure.blurb, BLURB, width, 4)
    below = rows * _LINE or ui.height_of(about, _ABOUT, width, 4)
    needed = 2 * _MARGIN[1] + _TOP + blurb_height + below + _LINE + 20
    box, picture = box.cut_bottom(min(needed, box.h - _LEAST_PICTURE), gap=14)
    ui.place(*adventure.backdrop(0.72), picture, radius=theme.RADIUS)
    _draw_endings(ui, picture.inset(14, 10), finds)
    ui.card(box)
    top, rest = box.inset(*_MARGIN).cut_top(_TOP)
    game, title = top.cut_top(34)
    ui.text(cover.title, game, theme.EYEBROW.tinted(theme.GOLD_DARK))
    with lettered_as(ui, adventure.system):
        ui.text(adventure.title, title, theme.VERDICT.sized(56).tinted(theme.INK), level="top")
    facts, rest = rest.cut_bottom(_LINE, gap=8)
    ui.text(f"{finds.endings_line} · {finds.scenes_line}", facts, _FACTS)
    blurb, rest = rest.cut_top(blurb_height, gap=10)
    ui.text(adventure.blurb, blurb, BLURB)
    if not bots:
        ui.text(about, rest, _ABOUT, level="top")
        return
    first, *places = (place for row in rest.rows(rows) for place in row.columns(2, 60))
    ui.text("You won, lost and tied against", first, _ABOUT)
    for place, (bot, counts) in zip(places, bots.items(), strict=False):
        name, record = place.columns(2)
        ui.text(bot, name, BLURB.sized(28))
        ui.text(f"{counts['won']}–{counts['lost']}–{counts['tied']}", record, _FACTS, "right")


def _draw_endings(ui: Screen, box: Box, finds: Finds) -> None:
    """One that is still to be found gives away neither its title nor its mood."""
    if not finds.endings:
        return
    chips = [Hint(each.title, _TONES[each.mood]) for each in finds.endings]
    chips += [Hint("?")] * (len(finds.adventure.endings) - len(chips))
    lines = chip_lines(ui, chips, box.w, len(chips))
    room_for = max(1, int((box.h + CHIP_GAP) // (CHIP_HEIGHT + CHIP_GAP)))
    if len(lines) > room_for:
        lines = [*lines[: room_for - 1], [Hint("…")]]
    for line in reversed(lines):
        row, box = box.cut_bottom(CHIP_HEIGHT, CHIP_GAP)
        draw_chips(ui, row, line)
