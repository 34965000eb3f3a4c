"""Solo John: the player's Voice, the bots around it, and the staged reveal."""

from game.rules.john.view import JohnView
from game.rules.vocabulary import Die
from game.rules.wording import counted
from game.story.pages import PLAYER, Option, Stake
from game.systems.john.scenes import finale
from game.systems.john.story.turns import Turns
from game.systems.john.story.voices import JohnReferee, Voices
from game.systems.john.tempers import tempers
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.motion import Glide
from game.ui.toolkit.widgets.headings import nameplate

_TOKEN = 64


class JohnHeroPanel(HeroPanel[JohnView]):
    mood = theme.NIGHT  # this is all going on inside his head
    referee: JohnReferee

    def __init__(self, game: OpenGame, referee: JohnReferee) -> None:
        super().__init__(game, referee)
        self._token = Glide(0.5)
        self._finale = finale.Finale()

    def progress(self) -> str:
        left = len(self.referee.at.day)
        if not self.referee.page.scenes or self.seen.phase == "over":
            return ""
        return f"{counted(left, 'scene')} until nightfall" if left else "Night is falling"

    def hour(self) -> float:
        left, length = len(self.referee.at.day), self.referee.adventure.length
        return max(0.0, 1 - left / length) if self.referee.page.scenes else 0.0

    def on_offer(self) -> tuple[Option, ...]:
        return Turns(self.referee, Voices(self.referee)).on_offer

    def last_throw(self) -> Thrown:
        result = self.seen.result
        return Thrown(result.dice, result.faces) if result else Thrown((), ())

    def tied_throw(self) -> Thrown:
        return self.last_throw() if self.seen.roll_off else Thrown((), ())

    def lit(self, die: Die, face: int) -> bool | None:
        result = self.seen.result
        assert result
        return face == max(result.faces) if result.kind == "roll_off" else result.success or None

    def draw_sheet(self, ui: Screen, box: Box, stake: Stake | None) -> None:
        view = self.seen
        if PLAYER not in view.cast:
            ui.glow(box.centre, box.h * 0.55, theme.GOLD, 50)
            ui.art("john-asleep", box.inset(30))
            return
        bots = [who for who in view.cast if who != PLAYER]
        others, card = box.cut_bottom(len(bots) * 47, gap=16)
        self._draw_own_card(ui, card)
        spots = {PLAYER: (card.right - 200, card.y + 36)}
        for row, who in zip(others.rows(len(bots), 4), bots, strict=True):
            has_control = who == view.controller and view.phase == "playing"
            ui.panel(row, radius=14, outline=theme.GOLD if has_control else None, weight=2)
            name, rest = row.inset(10, 3).cut_left(232, gap=12)
            token, sketch = rest.cut_right(_TOKEN - 14)
            nameplate(ui, name, view.cast[who], theme.STRONG.sized(25))
            temper = tempers().get(self.referee.at.tempers[who])
            ui.text(
                temper.sketch if temper else "", sketch, theme.ASIDE.sized(21).tinted(theme.LILAC)
            )
            spots[who] = token.centre
        if view.controller:
            at = self._token.toward(ui.motion, spots[view.controller])
            ui.art("john-dead" if view.dead else "john", Box.around(at, _TOKEN))

    def _draw_own_card(self, ui: Screen, box: Box) -> None:
        me = self.seen.characters[PLAYER]
        rest = self.draw_name_and_will(ui, box)
        skills, obsession = rest.cut_bottom(min(56, rest.h * 0.45))
        score, obsession = obsession.cut_right(120, gap=8)
        ui.text(me.obsession or "", obsession, theme.STRONG.sized(26).tinted(theme.INK))
        ui.panel(score.middle(h=40), theme.GOLD, radius=20)
        points = counted(me.score or 0, "pt")
        ui.text(points, score.middle(h=40), theme.STRONG.sized(26).tinted(theme.INK), "centre")
        ui.text(" · ".join(me.skills or ()), skills, theme.BODY.sized(22).tinted(theme.INK_SOFT))

    # The reveal

    def draw_interlude(self, ui: Screen, box: Box) -> bool:
        view, step = self.seen, self.game.table.reveal_step
        if view.phase != "revealed" or self.referee.ending:
            return False
        guess, cards = box.cut_bottom(70, gap=10)
        self._finale.draw(ui, cards, view, step)
        turned = list(view.cast)[step - 1 : step]
        for each in self.referee.at.guesses:
            if each.who in turned:
                words = "You guessed it!" if each.is_right else f"Your guess was “{each.obsession}”"
                style = theme.HEADING.tinted(theme.GREEN if each.is_right else theme.LILAC)
                ui.text(words, guess, style, "centre")
        return True

    def interlude_command(self) -> Command | None:
        return finale.next_step(self.game)
