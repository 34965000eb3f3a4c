"""The party's sheets and their world, in front of everybody. Characters are made here too."""

from functools import partial

from game.rules.vocabulary import PUBLIC
from game.rules.willpower.actions import EndSession
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.desk import SheetPane
from game.systems.willpower.scenes.faces import draw_bust, draw_spotlight
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.moments import Moments
from game.systems.willpower.scenes.paper import BOOK, NAME, RUBRIC, SCRIPT, draw_paper, draw_ribbon
from game.systems.willpower.scenes.roll_call import RollCall
from game.ui.scenes import table_menu
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import heading

_BUST_HEIGHT, _CAST_WIDTH = 240, 460


class Sheets(Scene):
    def __init__(self, game: OpenGame, planner: Planner) -> None:
        super().__init__(game.shell)
        self._game, self._planner = game, planner
        self._cast, self._pane = RollCall(planner, faces_room=True), SheetPane(game, planner)
        self._moments = Moments()

    def _end_session(self) -> None:
        """The ending is staged at the table."""
        self._game.act(EndSession())
        self.close()

    def _draw_world(self, ui: Screen, box: Box, view: WillpowerView) -> None:
        draw_paper(ui, box)
        eyebrow, rest = box.inset(30, 22).cut_top(32)
        name, text = rest.cut_top(96, gap=6)
        ui.text("The world", eyebrow, theme.EYEBROW.tinted(theme.INK_SOFT))
        ui.text(view.world.name or "Yet to be described", name, NAME.tinted(RUBRIC))
        words = view.world.text or "The GM says what is true here. Beliefs must fit it, or dare to."
        ui.text(words, text, SCRIPT, level="top")

    def draw(self, ui: Screen) -> None:
        game = self._game
        self._planner.put_secrets_away()
        view, who = game.view_for(PUBLIC, WillpowerView), self._planner.plan.who
        ui.place(*game.public().place, ui.whole, scrim=True)
        when = f"Session {view.session}"
        room = heading(
            ui, CONTENT, "Willpower", f"Before {when.lower()}" if view.between_sessions else when
        )
        cast, room = room.cut_left(_CAST_WIDTH, GAP)
        world, main = room.cut_right(450, GAP)
        buttons, paper = main.cut_bottom(BUTTON_HEIGHT, gap=18)
        if who:
            bust, world = world.cut_top(_BUST_HEIGHT)
            moment = self._moments.playing(ui.motion, view, game.lines_for(PUBLIC)).get(who)
            bust = bust._replace(y=CONTENT.y, h=bust.bottom - CONTENT.y + 2).middle(320)
            draw_spotlight(ui, bust)
            draw_bust(ui, bust, view.characters[who], "calm", moment)
        draw_table_edge(ui, buttons.y - 120)
        self._cast.draw(ui, cast, view)
        self._draw_world(ui, world, view)
        if who:
            self._pane.draw(ui, paper, who, view.characters[who], rolls=False)
            ui.buttons(buttons, self._pane.commands(who, view.characters[who]))
        else:
            ribbon, book = Box(cast.x, cast.y, main.right - cast.x, cast.h - 170).cut_top(110)
            draw_spotlight(ui, book.middle(400))
            ui.drawing(BOOK, book)
            draw_ribbon(ui, ribbon, "Nobody is here yet. A character is a name and three beliefs.")
        ui.bar(
            [
                Command(self.way_back, self.close, "Enter", "main" if who else "plain"),
                Command(self.way_back, self.close, "Esc", on_bar=False),
                Command(self.way_back, self.close, "M", on_bar=False),
                Command(
                    "New character",
                    partial(forms.new_player, game),
                    "A",
                    "plain" if who else "main",
                ),
                Command("World", partial(forms.edit_world, game), "W"),
                Command("Ready-made party", partial(forms.choose_party, game), "R"),
                Command("End the session", self._end_session, "N"),
                Command("Undo", partial(table_menu.undo, game), "Z"),
                Command("Redo", partial(table_menu.redo, game), "Y", on_bar=False),
            ]
        )
