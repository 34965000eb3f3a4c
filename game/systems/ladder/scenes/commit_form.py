"""The form for a commitment: tick what fits, buy dice, and see the cost and the odds first."""

from functools import partial

from game.rules.ladder.odds import SUCCEEDS_ON, Pool, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, Approach, after_using, die_size, rung_name
from game.rules.ladder.view import Challenge
from game.rules.wording import percent
from game.systems.ladder.presenter import questions
from game.systems.ladder.presenter.sheet import Trait
from game.systems.ladder.scenes.cards import draw_sheet_top
from game.systems.ladder.scenes.chances import draw_chances
from game.systems.ladder.scenes.looks import COLOURS, DEEP, DICE, NIGHT, draw_likeness, draw_paper
from game.systems.ladder.scenes.people import OFFER_KEYS
from game.systems.ladder.scenes.pledges import Pledges
from game.systems.ladder.scenes.traits import TRAIT, draw_trait
from game.systems.ladder.scenes.trays import draw_inked_tray, draw_unthrown
from game.ui.toolkit import GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.icons import TICK
from game.ui.toolkit.widgets.counters import draw_counters

_SPENDING = theme.HEADING.sized(34).tinted(theme.INK)
_ROOMY = 740


class CommitForm:
    def __init__(self, pledges: Pledges, challenge: Challenge) -> None:
        self._pledges, self._challenge, self._scroll = pledges, challenge, Scroll()

    @property
    def _ink(self) -> str:
        return self._pledges.approach or "" if self._challenge.kind == "conflict" else ""

    def draw(self, ui: Screen, room: Box, ahead: questions.Prospect) -> None:
        sheet, panel = room.cut_left(820, GAP)
        self._draw_sheet(ui, sheet)
        is_conflict, squeeze = self._challenge.kind == "conflict", 30 * (room.h < _ROOMY)
        if is_conflict:
            tiles, panel = panel.cut_top(190 - squeeze, gap=16)
            for tile, approach in zip(tiles.columns(2, 16), APPROACHES, strict=True):
                self._draw_approach(ui, tile, approach)
        dice, chances = panel.cut_top((240 if is_conflict else 320) - squeeze, gap=22)
        self._draw_dice(ui, dice)
        draw_paper(ui, chances, NIGHT, ui.mood.line)
        colour = COLOURS[self._ink] if self._ink else theme.GOLD
        draw_chances(ui, chances.inset(30, 16), ahead, self._challenge.number, colour)

    def _draw_one(self, ui: Screen, box: Box, who: str) -> Box:
        pledges, sheet = self._pledges, self._pledges.sheet(who)
        top, rest = box.cut_top(236, gap=16)
        likeness, top = top.cut_left(220, gap=24)
        # Only the print takes the ink: a whole screen of it would light the room red or teal.
        ink = self._ink
        draw_likeness(ui, likeness, sheet, DEEP.get(ink), "fierce" if ink == "violence" else "calm")
        total, coins = draw_sheet_top(ui, top.cut_right(12)[1], sheet).cut_top(46, gap=32)
        ui.text(questions.cost_line(pledges.view(who), pledges.commit(who)), total, _SPENDING)
        cost = pledges.effort(who).cost
        draw_counters(ui, coins, sheet.will or 0, maximum=sheet.max_will or 0, offered=cost)
        return rest

    def _draw_sheet(self, ui: Screen, box: Box) -> None:
        selected, offered = self._pledges.selected, self._pledges.offered
        draw_paper(ui, box)
        if len(selected) == 1:
            rest = self._draw_one(ui, box.inset(16), selected[0])
        else:
            top, rest = box.inset(16).cut_top(56, gap=12)
            ui.text("A tick counts for all who have it", top.inset(8, 0), _SPENDING)
        if not offered:
            ui.text("No abilities or passions: raw will it is.", rest, TRAIT, "centre")
        height = max(50, min(88, (rest.h + 8) / max(1, len(offered)) - 8.1))
        for number, row in ui.scrolled(rest, self._scroll, len(offered), height):
            self._draw_offer(ui, row, offered[number], OFFER_KEYS[number : number + 1])

    def _draw_offer(self, ui: Screen, row: Box, trait: Trait, key: str) -> None:
        pledges = self._pledges
        is_ticked = pledges.is_ticked(trait)
        fill = theme.GOLD_PALE if is_ticked else theme.PAPER
        ui.panel(row, fill, radius=14, outline=theme.GOLD_DARK if is_ticked else theme.PAPER_LINE)
        inside = ui.key_cap(key, row.inset(14, 2), theme.INK_SOFT) if key else row.inset(14, 2)
        tick, inside = inside.cut_right(36, gap=8)
        price, name = inside.cut_right(120, gap=4)
        if len(owners := pledges.owners(trait)) < len(pledges.selected):
            faces, name = name.cut_right(50 * min(3, len(owners)), gap=4)
            for who, place in zip(owners, faces.squares(len(owners), 50), strict=True):
                ui.portrait(pledges.sheet(who), place)
        draw_trait(ui, name, trait, 30)
        ui.text(questions.PRICES[trait.kind], price, TRAIT.tinted(theme.INK_SOFT), "right")
        if is_ticked:
            ui.icon(TICK, tick, theme.INK)
        else:
            ui.ring(tick.centre, 14, theme.INK_SOFT, 2)
        ui.hotspot(row, Command(trait.text, partial(pledges.toggle, trait), key or None))

    def _draw_approach(self, ui: Screen, box: Box, approach: Approach) -> None:
        pledges, is_chosen = self._pledges, approach == self._pledges.approach
        rungs = {pledges.sheet(who).rung for who in pledges.selected}
        fill, rim = (DEEP[approach], theme.CREAM) if is_chosen else (NIGHT, DEEP[approach])
        ui.panel(box, fill, radius=10, outline=rim, weight=5)
        die, text = box.inset(14, 10).cut_left(120, gap=10)
        (cap, die), text = die.cut_bottom(38, gap=2), text.middle(h=146)
        least, size = (end(die_size(rung, approach) for rung in rungs) for end in (min, max))
        ui.die(die, size, size, DICE[approach], lit=is_chosen, dim=not is_chosen)
        name, rest = text.cut_top(60)
        ink = theme.CREAM if is_chosen else COLOURS[approach]
        ui.text(approach.title(), name, theme.HEADING.sized(40).tinted(ink))
        lines = f"From d{least} to d{size}", "Each by its rung"
        if len(rungs) == 1:
            odds, ends = obstacle_chance(1, [Pool(1, size)]), after_using(rungs.pop(), approach)
            lines = f"{percent(odds)} a die, on {SUCCEEDS_ON}+", f"Ends on {rung_name(ends)}"
        for row, line in zip(rest.rows(2), lines, strict=True):
            ui.text(line, row, theme.BODY.sized(28))
        key = "Left" if approach == "violence" else "Right"
        ui.key_cap(key, cap.middle(ui.key_cap_width(key)))
        ui.hotspot(box, Command(approach.title(), partial(pledges.choose, approach), key))

    def _draw_dice(self, ui: Screen, box: Box) -> None:
        pledges = self._pledges
        felt = draw_inked_tray(ui, box, [self._ink])
        dial, pool = felt.inset(20, 4).cut_left(320, gap=20)
        caption, dial = dial.middle(h=190).cut_top(40)
        label = questions.DICE_LABEL if len(pledges.selected) == 1 else "Dice for each of them"
        ui.text(label, caption, theme.BODY.tinted(ui.mood.muted), "centre")
        ui.text(str(pledges.dice), dial, theme.HERO, "centre")
        ends = dial.cut_left(80)[0], dial.cut_right(80)[0]
        for end, sign, keys, by in zip(ends, "−+", ("- Down", "+ Up"), (-1, 1), strict=True):
            label, step = "More dice" if by > 0 else "Fewer dice", partial(pledges.step, by)
            ui.round_button(end.middle(h=80), sign, Command(label, step))
            for key in keys.split():
                ui.shortcut(Command(label, step, key, repeats=True))
        ui.digits(pledges.type)
        if dice := [die for who in pledges.selected for die in pledges.effort(who).thrown]:
            draw_unthrown(ui, pool, dice, {})
        else:
            ui.text("Type how many dice to buy.", pool, theme.ASIDE.tinted(ui.mood.muted), "centre")
