"""The party's sheets and their world, in front of everybody. Characters are made here too."""

from functools import partial

from game.rules.vocabulary import PUBLIC
from game.rules.willpower.actions import EndSession
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.desk import SheetPane
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.roll_call import RollCall
from game.ui.scenes import table_menu
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import heading, section


class Sheets(Scene):
    def __init__(self, game: OpenGame, planner: Planner) -> None:
        super().__init__(game.shell)
        self._game, self._planner = game, planner
        self._cast, self._pane = RollCall(planner), SheetPane(game, planner)

    def _draw_world(self, ui: Screen, box: Box, view: WillpowerView) -> None:
        name, text = section(ui, box, "The world").cut_top(96, gap=6)
        title = view.world.name or "Yet to be described"
        ui.text(title, name, theme.HEADING.tinted(theme.GOLD))
        words = view.world.text or "The GM says what is true here. Beliefs must fit it, or dare to."
        ui.text(words, text, theme.BODY.sized(28), level="top")

    def draw(self, ui: Screen) -> None:
        game = self._game
        self._planner.put_secrets_away()
        view, who = game.view_for(PUBLIC, WillpowerView), self._planner.plan.who
        ui.backdrop(theme.FELT)
        when = f"Session {view.session}"
        room = heading(
            ui, CONTENT, "Willpower", f"Before {when.lower()}" if view.between_sessions else when
        )
        cast, room = room.cut_left(400, GAP)
        world, main = room.cut_right(450, GAP)
        buttons, paper = main.cut_bottom(BUTTON_HEIGHT, gap=18)
        self._cast.draw(ui, cast, view)
        self._draw_world(ui, world, view)
        if who:
            self._pane.draw(ui, paper, who, view.characters[who], rolls=False)
            ui.buttons(buttons, self._pane.commands(who, view.characters[who]))
        else:
            invitation = Box(cast.x, cast.y, main.right - cast.x, cast.h)
            ui.panel(invitation, outline=ui.mood.line)
            emblem, words = invitation.middle(900, 480).cut_top(280, gap=30)
            ui.art("willpower", emblem)
            advice = "Nobody is here yet. A character is a name and three beliefs."
            ui.text(advice, words, theme.LEAD.tinted(theme.MUTED), "centre", "top")
        ui.bar(
            [
                Command("To the table", self.close, "Enter", "main" if who else "plain"),
                Command("To the table", self.close, "Esc", on_bar=False),
                Command("To the table", self.close, "M", on_bar=False),
                Command(
                    "New character",
                    partial(forms.new_player, game),
                    "A",
                    "plain" if who else "main",
                ),
                Command("World", partial(forms.edit_world, game), "W"),
                Command("Ready-made party", partial(forms.choose_party, game), "R"),
                Command("End the session", partial(game.act, EndSession()), "N"),
                Command("Undo", partial(table_menu.undo, game), "Z"),
                Command("Redo", partial(table_menu.redo, game), "Y", on_bar=False),
            ]
        )
