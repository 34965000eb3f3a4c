"""Who steps toward the centre, with what it costs and where it ends."""

from functools import partial

from game.rules.ladder.actions import Recentre
from game.rules.ladder.rungs import CENTRE, rung_name, toward_centre
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM, PUBLIC
from game.systems.ladder.scenes.people import People
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Command, Screen, theme
from game.ui.toolkit.widgets.headings import dialog

_HIDDEN = "A hidden NPC's will is secret, so it steps on the GM's screen: G, then B."


class RecentreScene(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game, self._people = game, People(self._terms)

    @property
    def _view(self) -> LadderView:
        """Before the room, even a refusal would tell of a hidden NPC's will."""
        return self._game.view_for(GM if self.audience == THE_GM else PUBLIC, LadderView)

    def _terms(self, who: str) -> str:
        sheet, cost = self._view.characters[who], self._view.house_rules.recentre_cost
        if sheet.rung == CENTRE:
            return "At the centre"
        step = f"{rung_name(sheet.rung)} to {rung_name(toward_centre(sheet.rung))}"
        if sheet.will is None:
            return f"{step}, by the GM"
        if sheet.will < cost:
            return f"Has only {sheet.will} will"
        return f"{step} · will {sheet.will} to {sheet.will - cost}"

    def _step(self, who: str) -> None:
        self._game.act(Recentre(who))
        self.close()

    def _command(self, who: str) -> Command:
        view = self._view
        is_able = not view.recentre_refusal(who)
        return Command(
            view.characters[who].label_within(28), partial(self._step, who), enabled=is_able
        )

    def draw(self, ui: Screen) -> None:
        view = self._view
        title = f"Who pays {view.house_rules.recentre_cost} will to step toward the centre?"
        room = dialog(ui, 1700, self._people.height(view) + BUTTON_HEIGHT + GAP, title)
        foot, room = room.cut_bottom(BUTTON_HEIGHT, gap=GAP)
        self._people.draw(ui, room, view, self._command)
        if any(sheet.will is None for sheet in view.characters.values()):
            ui.text(_HIDDEN, foot.cut_right(200)[1], theme.BODY.sized(28).tinted(ui.mood.muted))
        ui.buttons(foot, [Command("Back", self.close, "Esc")], align=1)
