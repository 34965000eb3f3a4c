"""Everybody's sheet in full, as far as the table may read it, and new faces."""

from functools import partial

from game.presentation.portrait_art import Expression
from game.rules.ladder.rungs import APPROACHES, die_size
from game.rules.ladder.view import LadderView, SheetView
from game.rules.vocabulary import PUBLIC, Remove, SetPortrait
from game.systems.ladder.presenter.sheet import GROUPS, traits_of
from game.systems.ladder.scenes import dialogs
from game.systems.ladder.scenes.cards import draw_sheet_top
from game.systems.ladder.scenes.contest import expression_at_rest
from game.systems.ladder.scenes.editor import Editor
from game.systems.ladder.scenes.looks import DEEP, DICE, NIGHT, draw_likeness, draw_paper
from game.systems.ladder.scenes.traits import LABEL, draw_trait
from game.ui.scenes import table_menu
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.portrait_chooser import PortraitChooser
from game.ui.scenes.scene import Scene
from game.ui.scenes.will_dial import WillDial
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import heading, nameplate
from game.ui.toolkit.widgets.selection import Selection

_ROW_HEIGHTS = 62, 78


def _draw_poster(
    ui: Screen, box: Box, sheet: SheetView, expression: Expression, change: Command
) -> None:
    """The figure, over the two dice of its rung."""
    dice, likeness = box.cut_bottom(210, gap=6)
    button, likeness = likeness.cut_bottom(64, gap=6)
    draw_likeness(ui, likeness, sheet, expression=expression)
    ui.hotspot(likeness, Command(f"{sheet.label}'s face", change.run))
    ui.fill(button, NIGHT)
    ui.button(button.inset(4), change)
    for approach, tile in zip(APPROACHES, dice.columns(2, 6), strict=True):
        ui.fill(tile, DEEP[approach])
        name, die = tile.inset(4, 10).cut_bottom(40)
        size = die_size(sheet.rung, approach)
        ui.die(die, size, size, DICE[approach])
        ui.text(approach.title(), name, theme.HEADING.sized(28), "centre")


class Cast(Scene):
    def __init__(self, game: OpenGame, first: str | None = None) -> None:
        super().__init__(game.shell)
        self._game = game
        self._selection = Selection(list(self._view.characters).index(first) if first else 0)
        self._counters: dict[str, Counters] = {}
        self._scroll = Scroll()

    @property
    def _view(self) -> LadderView:
        return self._game.view_for(PUBLIC, LadderView)

    def _write(self, who: str | None = None) -> None:
        self.shell.push(Editor(self._game, who))

    def _choose_face(self, who: str, sheet: SheetView) -> None:
        game = self._game
        self.shell.push(PortraitChooser(game, sheet, lambda face: game.act(SetPortrait(who, face))))

    def draw(self, ui: Screen) -> None:
        game, view = self._game, self._view
        cast = list(view.characters.items())
        ui.backdrop(theme.FELT)
        names, paper = heading(ui, CONTENT, "Fight or Persuade", "The cast").cut_left(460, GAP)
        labels = [sheet.label for _, sheet in cast]
        for row, box in self._selection.rows(ui, names, labels, _ROW_HEIGHTS, PICK_KEYS):
            nameplate(ui, box, cast[row][1], theme.STRONG)
        own: list[Command] = []
        if cast:
            who, sheet = cast[self._selection.row]
            self._draw_sheet(ui, paper, who, sheet)
            resources = partial(dialogs.handle_resources, game, view, who)
            own = [
                Command("Edit", partial(self._write, who), "E"),
                Command("Resources", resources, "I", enabled=sheet.shown),
                Command("Remove", partial(game.act, Remove(who)), "Del"),
                *([] if sheet.will is None else WillDial(game, who, sheet.will).keys()),
            ]
        else:
            advice = "Write a character for each player, or take ready-made ones."
            ui.art("ladder", CONTENT.middle(h=320).moved(0, -40))
            ui.text(advice, CONTENT.middle(h=60).moved(0, 200), theme.LEAD, "centre")
        ui.bar(
            [
                Command(self.way_back, self.close, "Enter", "main" if cast else "plain"),
                Command(self.way_back, self.close, "Esc", on_bar=False),
                Command("New character", self._write, "A", "plain" if cast else "main"),
                Command("Ready-made", partial(dialogs.add_ready_made, game), "R"),
                Command("NPC", partial(dialogs.add_npc, game), "N"),
                *own,
                Command("Undo", partial(table_menu.undo, game), "Z"),
                Command("Redo", partial(table_menu.redo, game), "Y", on_bar=False),
            ]
        )

    def _draw_sheet(self, ui: Screen, box: Box, who: str, sheet: SheetView) -> None:
        draw_paper(ui, box)
        poster, words = box.inset(16).cut_left(380, gap=12)
        change = Command("Change the face", partial(self._choose_face, who, sheet), "P")
        _draw_poster(ui, poster, sheet, expression_at_rest(self._view, who), change)
        rest = draw_sheet_top(ui, words.inset(20, 8), sheet)
        if sheet.will is None:
            ui.face_down(rest)
            ui.text("This sheet is the GM's until it is shown.", rest, theme.LEAD, "centre")
            return
        purse, rest = rest.cut_top(60, gap=20)
        dial, coins = purse.cut_right(380, GAP)
        self._counters.setdefault(who, Counters()).draw(
            ui, coins.middle(h=52), sheet.will, sheet.max_will or 0
        )
        ui.panel(dial.inset(-4), radius=34)
        shown = f"{sheet.will} of {sheet.max_will} will"
        WillDial(self._game, who, sheet.will).draw(ui, dial, shown=shown)
        traits = traits_of(sheet)
        lines = [
            (title if number == 0 else "", trait)
            for title, kinds in GROUPS.items()
            for number, trait in enumerate(each for each in traits if each.kind in kinds)
        ]
        for number, row in ui.scrolled(rest, self._scroll, len(lines), 72, 0):
            title, trait = lines[number]
            label, words = row.cut_left(224)
            if title:
                ui.fill(row.cut_top(2)[0], theme.PAPER_LINE)
                ui.text(title, label, LABEL)
            draw_trait(ui, words, trait, 34)
