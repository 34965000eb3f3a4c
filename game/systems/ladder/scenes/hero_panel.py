"""Fight or Persuade in an adventure: the heroes, their ladder, and each side's dice."""

from collections import defaultdict

from game.presentation.portrait_art import Expression
from game.rules.ladder.rungs import APPROACHES, CENTRE, RUNGS, die_size
from game.rules.ladder.view import LadderView
from game.story.branching import npc_id
from game.story.pages import Stake
from game.story.staging import staging
from game.systems.ladder.presenter.sheet import Trait, traits_of
from game.systems.ladder.scenes.cards import Standing
from game.systems.ladder.scenes.looks import DEEP, DICE, NIGHT, draw_paper
from game.systems.ladder.scenes.traits import draw_trait
from game.systems.ladder.scenes.trays import draw_sure, draw_thrown
from game.systems.ladder.story.challenges import LadderReferee
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.motion import Glide

_LADDER_HEIGHT = 150
_MARKER = 50


class LadderHeroPanel(HeroPanel[LadderView]):
    referee: LadderReferee

    def __init__(self, game: OpenGame, referee: LadderReferee) -> None:
        super().__init__(game, referee)
        self._markers: defaultdict[str, Glide] = defaultdict(lambda: Glide(0.9))

    def draw_ground(self, canvas: Canvas, box: Box) -> None:
        for ink, half in zip(APPROACHES, box.columns(2), strict=True):
            canvas.ground(f"ladder/{ink}", half, DEEP[ink])
        canvas.fill(box._replace(h=6), theme.CREAM)

    def draw_paper(self, canvas: Canvas, box: Box) -> None:
        draw_paper(canvas, box, rim=NIGHT)

    def last_throw(self) -> Thrown:
        result = self.seen.result
        return Thrown(result.dice, result.faces) if result else Thrown((), ())

    def draw_backing(self, canvas: Canvas, box: Box, who: str) -> None:
        """The ink of whichever way they lean."""
        sheet = self.seen.characters[who]
        if sheet.rung == CENTRE:
            super().draw_backing(canvas, box, who)
        else:
            ink = max(APPROACHES, key=lambda way: die_size(sheet.rung, way))
            canvas.ground(f"ladder/{ink}", box, DEEP[ink])

    def draw_badge(self, canvas: Canvas, box: Box, who: str) -> None:
        rung = self.seen.characters[who].rung
        for approach, place in zip(APPROACHES, box.rows(2, 4, 64), strict=True):
            size = die_size(rung, approach)
            canvas.die(Box.around(place.centre, 54 + size), size, size, DICE[approach])

    def expression(self, who: str, shared: Expression) -> Expression:
        """Somebody who stayed out of a challenge only watches it."""
        challenge = self.seen.challenge
        return "calm" if challenge and who not in challenge.participants else shared

    def dice_width(self, thrown: Thrown) -> float:
        return 460 if len(self.referee.people) == 1 else 680

    def draw_dice(self, ui: Canvas, box: Box, thrown: Thrown, progress: float | None) -> None:
        """A row for each side: who leads it, its sure successes, then its dice."""
        view, result = self.seen, self.seen.result
        sides, sure = view.challenge.sides if view.challenge else (), {}
        if progress is None and result:
            sides = tuple(tuple(part.who for part in side) for side in result.sides)
            sure = {part.who: part.effort.automatic for part in result.parts}
        for row, side in zip(box.rows(len(sides), 8), sides, strict=True):
            if len(sides) > 1:
                badge, row = row.cut_left(44, gap=4)
                ui.portrait(view.cast[side[0]], badge)
            pips, row = row.cut_left(64, gap=4)
            draw_sure(ui, pips, sum(sure.get(who, 0) for who in side))
            own = [at for at, die in enumerate(thrown.dice) if die.who in side]
            dice, faces = [thrown.dice[at] for at in own], [thrown.faces[at] for at in own]
            owners = {who: Standing(view.characters[who], "calm") for who in side}
            draw_thrown(ui, row, dice, faces, owners, 1 if progress is None else progress)

    def draw_sheet(self, ui: Canvas, box: Box, stake: Stake | None) -> None:
        sheet = self.seen.characters[self.hero]
        ladder, card = box.cut_bottom(_LADDER_HEIGHT, gap=14)
        traits, held = traits_of(sheet), staging(self.referee).carried or sheet.held
        abilities = [trait for trait in traits if trait.kind in ("ability", "talent")]
        lines = [
            *(abilities[at : at + 2] for at in range(0, len(abilities), 2)),
            *([trait] for trait in traits if trait.kind == "passion"),
            *[[Trait(" · ".join(held), "resource")]] * bool(held),
        ]
        rest = self.draw_name_and_will(ui, card, sheet.max_will or 0)
        for row, line in zip(rest.rows(len(lines), most=40), lines, strict=True):
            for place, trait in zip(row.columns(len(line)), line, strict=True):
                draw_trait(ui, place.inset(0, 2), trait, min(24, row.h * 0.72))
        self._draw_ladder(ui, ladder)

    def _rival(self) -> str | None:
        """Whom the player faces in this scene, if anybody."""
        referee = self.referee
        here = referee.scene.choices if referee.at.visited and not referee.ending else ()
        facing = (referee.choice, *here) if referee.at.shows_dice else here
        ids = (npc_id(choice.conflict) for choice in facing if choice.conflict)
        return next((who for who in ids if who in self.seen.characters), None)

    def _draw_ladder(self, ui: Canvas, box: Box) -> None:
        view = self.seen
        ui.panel(box, NIGHT, radius=10)
        for ink, band in zip(DEEP.values(), box.inset(4).rows(2, 26), strict=True):
            ui.panel(band, theme.mixed(ink, NIGHT, 0.4), radius=7)
        names, frame = box.inset(16, 6).cut_left(150, gap=4)
        columns = dict(zip(RUNGS, frame.columns(len(RUNGS)), strict=True))
        for rung, column in columns.items():
            colour = theme.mixed(theme.WOOD, theme.GOLD_PALE, 0.4 * (rung == CENTRE))
            ui.panel(column.inset(0, 24).middle(w=9), colour, radius=4)
        for approach, cut in zip(APPROACHES, (Box.cut_top, Box.cut_bottom), strict=True):
            ui.panel(cut(frame, 56)[0].middle(h=9), theme.WOOD, radius=4)
            ui.text(approach.title(), cut(names, 56)[0], theme.HEADING.sized(24))
            for rung, column in columns.items():
                size = die_size(rung, approach)
                ui.die(Box.around(cut(column, 56)[0].centre, 50 + size), size, size, DICE[approach])
        rival = self._rival()
        for who in (rival, self.hero) if rival else (self.hero,):
            sheet = view.characters[who]
            shares = rival and view.characters[rival].rung == view.characters[self.hero].rung
            aside = (-1 if who == self.hero else 1) * _MARKER / 2 if shares else 0
            at = self._markers[who].toward(ui.motion, columns[sheet.rung].moved(aside, 0).centre)
            ui.portrait(sheet, Box.around(at, _MARKER))
