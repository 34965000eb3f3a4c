"""One character commits: tick what fits, buy dice, and see the cost and the odds first."""

from functools import partial

from game.rules.errors import require
from game.rules.ladder import words
from game.rules.ladder.actions import Commit
from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import SUCCEEDS_ON, Pool, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, Approach, after_using, die_size, rung_name
from game.rules.ladder.view import LadderView, SheetView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import percent
from game.systems.ladder.presenter import questions
from game.systems.ladder.presenter.headline import title
from game.systems.ladder.presenter.sheet import GROUPS, Trait
from game.systems.ladder.scenes.cards import draw_sheet_top
from game.systems.ladder.scenes.chances import draw_chances
from game.systems.ladder.scenes.looks import COLOURS, DEEP, DICE, NIGHT, draw_likeness, draw_paper
from game.systems.ladder.scenes.people import LETTER_KEYS
from game.systems.ladder.scenes.traits import TRAIT, draw_trait
from game.systems.ladder.scenes.trays import draw_inked_tray, draw_unthrown
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import AnswerScene
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, Scroll, Tally, theme
from game.ui.toolkit.icons import TICK
from game.ui.toolkit.widgets.counters import draw_counters
from game.ui.toolkit.widgets.headings import heading


class CommitScene(AnswerScene):
    """Private in a sealed conflict or for a hidden NPC; otherwise the whole table may watch."""

    def __init__(self, game: OpenGame, who: str, *, by_gm: bool = False) -> None:
        super().__init__(game, who)
        challenge, sheet = self._view.challenge, self._sheet
        assert challenge
        self._challenge, self._by_gm = challenge, by_gm
        if by_gm or (sheet.npc and not (sheet.shown and challenge.open)):
            self.audience = THE_GM
        elif challenge.open:
            self.audience = EVERYONE
        self._ticked: set[Trait] = set()
        self._dice, self._scroll = Tally(), Scroll()
        self._approach: Approach = "violence" if sheet.rung > 0 else "persuasion"

    @property
    def _view(self) -> LadderView:
        # Not the GM's, even for an NPC: that would put the players' commitments in the odds.
        return self.game.view_for(self.who, LadderView)

    @property
    def _sheet(self) -> SheetView:
        return self._view.characters[self.who]

    def update(self) -> None:
        if not self._by_gm:
            super().update()
        elif self.game.table.tumble or self.who not in self._view.waiting:
            self.close()

    # Choosing

    def _commit(self, approach: Approach | None = None, also: Trait | None = None) -> Commit:
        chosen = [t for t in questions.offered(self._view, self.who) if t in {*self._ticked, also}]
        abilities, passions, resources = (
            tuple(t.text for t in chosen if t.kind in kinds) for kinds in GROUPS.values()
        )
        approach = approach or self._approach
        return Commit(self.who, self._dice.value, abilities, passions, approach, resources)

    @property
    def _effort(self) -> Effort:
        return self._view.preview(self._commit())

    def _toggle(self, trait: Trait) -> None:
        if trait not in self._ticked:
            refusal = self._view.commit_refusal(self._commit(also=trait))
            require(not refusal, refusal)
        self._ticked ^= {trait}

    def _type(self, digit: int) -> None:
        most = self._view.most_dice(self._commit())
        require(self._dice.type(digit, most), f"You can buy at most {words.dice(most)}.")

    def _choose(self, approach: Approach) -> None:
        self._approach = approach

    def _submit(self, approach: Approach | None = None) -> None:
        self.game.act(self._commit(approach), by=self.who)

    # Drawing

    def draw(self, ui: Screen) -> None:
        view, challenge = self._view, self._challenge
        what = ": ".join(
            filter(None, (title(view, challenge, [self.who], PUBLIC), challenge.about))
        )
        if self.audience == EVERYONE:
            ui.backdrop(theme.FELT)
            room = heading(ui, CONTENT, "Commit your will", what, "centre")
        else:
            room = self.begin(ui, what)
        sheet, panel = room.cut_left(820, GAP)
        self._draw_sheet(ui, sheet)
        is_conflict = challenge.kind == "conflict"
        if is_conflict:
            tiles, panel = panel.cut_top(190, gap=16)
            for tile, approach in zip(tiles.columns(2, 16), APPROACHES, strict=True):
                self._draw_approach(ui, tile, approach)
        dice, chances = panel.cut_top(240 if is_conflict else 320, gap=22)
        self._draw_dice(ui, dice)
        draw_paper(ui, chances, NIGHT, ui.mood.line)
        ahead = questions.prospect(view, challenge, self._commit())
        colour = COLOURS[self._approach] if is_conflict else theme.GOLD
        draw_chances(ui, chances.inset(30, 16), ahead, challenge.number, colour)
        ui.bar([Command("Not yet", self.close, "Esc"), *self._ways_to_commit()], align=1)

    def _ways_to_commit(self) -> list[Command]:
        if self._challenge.kind == "obstacle":
            is_last = self._view.waiting == (self.who,) and self._effort.pool.dice
            return [Command("Throw" if is_last else "Commit", self._submit, "Enter", "main")]
        verb = "Commit to" if self._challenge.open else "Seal with"
        # V pressed first must not seal an empty commitment by surprise, so there it only chooses.
        is_empty = not self._ticked and not self._dice.value
        at_once = [
            Command(
                approach.title() if is_empty else f"{verb} {approach.title()}",
                partial(self._choose if is_empty else self._submit, approach),
                approach[0].upper(),
                on_bar=approach != self._approach,
            )
            for approach in APPROACHES
        ]
        return [
            *at_once,
            Command(f"{verb} {self._approach.title()}", self._submit, "Enter", "main"),
        ]

    def _draw_sheet(self, ui: Screen, box: Box) -> None:
        sheet, cost, offered = (
            self._sheet,
            self._effort.cost,
            questions.offered(self._view, self.who),
        )
        draw_paper(ui, box)
        top, rest = box.inset(16).cut_top(236, gap=16)
        likeness, top = top.cut_left(220, gap=24)
        # Only the print takes the ink: a whole screen of it would light the room red or teal.
        ink = self._approach if self._challenge.kind == "conflict" else ""
        draw_likeness(ui, likeness, sheet, DEEP.get(ink), "fierce" if ink == "violence" else "calm")
        total, coins = draw_sheet_top(ui, top.cut_right(12)[1], sheet).cut_top(46, gap=32)
        spending = questions.cost_line(self._view, self._commit())
        ui.text(spending, total, theme.HEADING.sized(34).tinted(theme.INK))
        draw_counters(ui, coins, sheet.will or 0, maximum=sheet.max_will or 0, offered=cost)
        if not offered:
            ui.text("No abilities or passions: raw will it is.", rest, TRAIT, "centre")
        height = max(62, min(88, (rest.h + 8) / max(1, len(offered)) - 8.1))
        for number, row in ui.scrolled(rest, self._scroll, len(offered), height):
            self._draw_offer(ui, row, offered[number], LETTER_KEYS[number : number + 1])

    def _draw_offer(self, ui: Screen, row: Box, trait: Trait, key: str) -> None:
        is_ticked = trait in self._ticked
        fill = theme.GOLD_PALE if is_ticked else theme.PAPER
        ui.panel(row, fill, radius=14, outline=theme.GOLD_DARK if is_ticked else theme.PAPER_LINE)
        inside = ui.key_cap(key, row.inset(14, 2), theme.INK_SOFT) if key else row.inset(14, 2)
        tick, inside = inside.cut_right(36, gap=8)
        price, name = inside.cut_right(120, gap=4)
        draw_trait(ui, name, trait, 30)
        ui.text(questions.PRICES[trait.kind], price, TRAIT.tinted(theme.INK_SOFT), "right")
        if is_ticked:
            ui.icon(TICK, tick, theme.INK)
        else:
            ui.ring(tick.centre, 14, theme.INK_SOFT, 2)
        ui.hotspot(row, Command(trait.text, partial(self._toggle, trait), key or None))

    def _draw_approach(self, ui: Screen, box: Box, approach: Approach) -> None:
        rung, colour, is_chosen = self._sheet.rung, COLOURS[approach], approach == self._approach
        fill, rim = (DEEP[approach], theme.CREAM) if is_chosen else (NIGHT, DEEP[approach])
        ui.panel(box, fill, radius=10, outline=rim, weight=5)
        die, text = box.inset(14, 22).cut_left(140, gap=10)
        size = die_size(rung, approach)
        ui.die(die, size, size, DICE[approach], lit=is_chosen, dim=not is_chosen)
        name, rest = text.cut_top(60)
        ui.text(
            approach.title(),
            name,
            theme.HEADING.sized(40).tinted(theme.CREAM if is_chosen else colour),
        )
        odds = percent(obstacle_chance(1, [Pool(1, size)]))
        lines = (
            f"{odds} a die, on {SUCCEEDS_ON}+",
            f"Ends on {rung_name(after_using(rung, approach))}",
        )
        for row, line in zip(rest.rows(2), lines, strict=True):
            ui.text(line, row, theme.BODY.sized(28))
        key = "Left" if approach == "violence" else "Right"
        ui.hotspot(box, Command(approach.title(), partial(self._choose, approach), key))

    def _draw_dice(self, ui: Screen, box: Box) -> None:
        felt = draw_inked_tray(ui, box, [self._effort.approach or ""])
        dial, pool = felt.inset(20, 4).cut_left(320, gap=20)
        caption, dial = dial.middle(h=190).cut_top(40)
        ui.text(questions.DICE_LABEL, caption, theme.BODY.tinted(ui.mood.muted), "centre")
        ui.text(str(self._dice.value), dial, theme.HERO, "centre")
        ends = dial.cut_left(80)[0], dial.cut_right(80)[0]
        most = self._view.most_dice(self._commit())
        for end, sign, keys, by in zip(ends, "−+", ("- Down", "+ Up"), (-1, 1), strict=True):
            step = partial(self._dice.step, by, 0, most)
            label = "More dice" if by > 0 else "Fewer dice"
            ui.round_button(end.middle(h=80), sign, Command(label, step))
            for key in keys.split():
                ui.shortcut(Command(label, step, key, repeats=True))
        ui.digits(self._type)
        if dice := self._effort.thrown:
            draw_unthrown(ui, pool, dice, {})
        else:
            ui.text("Type how many dice to buy.", pool, theme.ASIDE.tinted(ui.mood.muted), "centre")
