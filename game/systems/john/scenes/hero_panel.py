"""Solo John: the player's Voice, the bots around it, and the staged reveal."""

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC, Die
from game.rules.wording import counted
from game.story.pages import PLAYER, Option, Stake
from game.systems.john.presenter.finale import stages
from game.systems.john.scenes import finale
from game.systems.john.scenes.figures import John
from game.systems.john.scenes.head import Head
from game.systems.john.scenes.moods import Face, face_of
from game.systems.john.story.turns import HURT, Turns
from game.systems.john.story.voices import JohnReferee, Voices
from game.systems.john.tempers import tempers
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.motion import Glide

_CARD_HEIGHT, _LINE = 184, 14


class JohnHeroPanel(HeroPanel[JohnView]):
    mood = theme.NIGHT  # this is all going on inside his head
    referee: JohnReferee

    def __init__(self, game: OpenGame, referee: JohnReferee) -> None:
        super().__init__(game, referee)
        self._head, self._token = Head(), Glide(1.0)
        self._finale = finale.Finale(takes_rulings=False)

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

    def _face(self, public: JohnView) -> Face:
        is_said = any(b.kind == "news" and b.text == HURT for b in self.referee.page.beats)
        return "hurt" if is_said and not public.dead else face_of(public)

    def draw_sheet(self, ui: Screen, box: Box, stake: Stake | None) -> None:
        view = self.game.view_for(PUBLIC, JohnView)
        if PLAYER not in view.cast:
            John(box, "asleep").draw_front(ui)
            return
        held = len(self.seen.characters[PLAYER].obsessions or ())
        own, above = box.cut_bottom(_CARD_HEIGHT + _LINE * (held - 1), gap=8)
        window, others = above.cut_left(232, gap=6)
        # His shoulders are behind the card.
        john = John(window._replace(y=window.y - 12, h=window.h * 1.33), self._face(view))
        self._head.follow(ui, view, john.face, is_still=self.game.table.tumble is not None)
        self._head.draw_john(ui, john, view)
        seats = {PLAYER: self._draw_own_card(ui, own)}
        bots = [who for who in view.cast if who != PLAYER]
        for row, who in zip(others.rows(len(bots), 4), bots, strict=True):
            seats[who] = self._draw_bot(ui, row, view, who)
        for who, seat in seats.items():
            self._head.draw_seated(ui, seat, view, who)
        if view.controller:
            at = self._token.toward(ui.motion, seats[view.controller].centre)
            side = seats[view.controller].h * 0.86
            ui.art("john-dead" if view.dead else "john", Box.around(at, side))
        self._head.draw_leaps(ui, john, view, seats)

    def _draw_bot(self, ui: Screen, row: Box, view: JohnView, who: str) -> Box:
        """Returns where it stands."""
        has_control = who == view.controller and view.phase == "playing"
        ui.panel(row, radius=14, outline=theme.GOLD if has_control else None, weight=2)
        seat, words = row.cut_left(min(row.h, 80), gap=6)
        has_room = row.h >= 44
        name, sketch = words.middle(words.w - 8, 58 if has_room else 31).cut_top(31)
        ui.text(view.cast[who].label, name, theme.HEADING.sized(26))
        if has_room and (temper := tempers().get(self.referee.at.tempers[who])):
            ui.text(temper.sketch, sketch, theme.ASIDE.sized(21).tinted(theme.LILAC))
        return seat.middle(h=seat.w)

    def _draw_own_card(self, ui: Screen, box: Box) -> Box:
        """Returns where the player's Voice stands."""
        me, strong = self.seen.characters[PLAYER], theme.STRONG.sized(26).tinted(theme.INK)
        ui.card(box)
        left, rest = box.inset(14, 10).cut_left(104, gap=12)
        score, seat = left.cut_bottom(40, gap=8)
        ui.panel(score, theme.GOLD, radius=20)
        ui.text(counted(me.score or 0, "pt"), score, strong, "centre")
        top, rest = rest.cut_top(40)
        name, coins, number = top.spread([160, 200, 100], 8)
        ui.text(me.label, name, theme.HEADING.sized(30).tinted(theme.INK))
        self.counters.draw(ui, coins.middle(h=32), me.will or 0, align=1)
        ui.text(f"{me.will} will", number, strong, "right")
        skills, obsession = rest.cut_bottom(56)
        held = me.tallies or ()
        for line, each in zip(obsession.rows(len(held)), held, strict=True):
            if len(held) == 1:
                ui.text(each.text, line, strong)
            else:
                ui.text(f"{each.value}: {each.text}", line, strong.sized(22))
        ui.text(" · ".join(me.skills or ()), skills, theme.BODY.sized(22).tinted(theme.INK_SOFT))
        return seat.middle(h=seat.w)

    # The reveal

    def draw_interlude(self, ui: Screen, box: Box) -> bool:
        view, step = self.seen, self.game.table.reveal_step
        if view.phase != "revealed" or self.referee.ending:
            return False
        guess, cards = box.cut_bottom(70, gap=10)
        ui.place(*self.referee.adventure.backdrop(1, None), ui.whole)
        self._finale.draw(ui, cards, view, step)
        turned = [each.who for each in stages(view)[step : step + 1]]
        for each in self.referee.at.guesses:
            if each.who in turned:
                words = "You guessed it!" if each.is_right else f"Your guess was “{each.obsession}”"
                style = theme.HEADING.tinted(theme.GREEN if each.is_right else theme.CREAM)
                ui.text(words, guess, style, "centre")
        return True

    def interlude_command(self) -> Command | None:
        return finale.next_step(self.game)
