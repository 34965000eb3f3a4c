"""John's side of an adventure's page: the man himself, the Voices, and the staged reveal."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import PUBLIC, Die
from game.rules.wording import counted
from game.systems.john.presenter.finale import stages
from game.systems.john.presenter.headlines import BIDS_ARE_IN, TIE
from game.systems.john.scenes import finale
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.head import Head, draw_token
from game.systems.john.scenes.moods import Face, face_of
from game.systems.john.scenes.prompt import Prompt, draw_slim_prompt
from game.systems.john.scenes.seats import Seat, draw_plate, draw_seat, seats_in
from game.systems.john.story.arguing import BALLOT
from game.systems.john.story.turns import HURT
from game.systems.john.story.voices import JohnReferee, Voices
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import Cast, HeroPanel, Thrown
from game.ui.scenes.unseen import ADVICE, WELL
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import CONTENT, Box, Canvas, Command, theme
from game.ui.toolkit.widgets.counters import Counters

_JOHNS_TOP, _JOHNS_WIDTH = 110, 560
_COAT = 104  # from under his chin
_OBSESSION = theme.STRONG.sized(28).tinted(theme.INK)
_POINTS = theme.HEADING._replace(least=28, shadow=True)
_SCORE = theme.STRONG.sized(24).tinted(theme.INK)
_SKILLS = theme.BODY.sized(24).tinted(theme.INK_SOFT)


class JohnHeroPanel(HeroPanel[JohnView]):
    is_staged = True
    referee: JohnReferee

    def __init__(self, game: OpenGame, referee: JohnReferee) -> None:
        super().__init__(game, referee)
        self._head = Head()
        self._finale, self._voices = finale.Finale(takes_rulings=False), Voices(referee)
        self._purses: defaultdict[str, Counters] = defaultdict(Counters)

    def progress(self) -> str:
        if not self.referee.page.scenes or self.seen.phase == "over":
            return ""
        if self.referee.at.is_detour:
            return f"Extra scene {self.referee.at.detours}"
        left, length = self._voices.scenes_left, self._voices.day_length
        return f"Scene {max(1, length - left)} of {length}" if left else "Night is falling"

    def hour(self) -> float:
        left, length = self._voices.scenes_left, self._voices.day_length
        return max(0.0, 1 - left / length) if self.referee.page.scenes else 0.0

    def last_throw(self) -> Thrown:
        result = self.seen.result
        return Thrown(result.dice, result.faces) if result else Thrown((), ())

    def tied_throw(self) -> Thrown:
        return self.last_throw() if self.seen.roll_off else Thrown((), ())

    @property
    def holds_the_news(self) -> bool:
        return self._head.is_taking_bids

    def why_thrown(self) -> str:
        return BIDS_ARE_IN.headline if self.holds_the_news else TIE.headline

    def dice_width(self, thrown: Thrown) -> float:
        return max(super().dice_width(thrown), min(len(thrown.dice), 5) * 160)

    def lit(self, die: Die, face: int) -> bool | None:
        result = self.seen.result
        assert result
        return face == max(result.faces) if result.kind == "roll_off" else result.success or None

    def _face(self, public: JohnView) -> Face:
        is_said = any(b.kind == "news" and b.text == HURT for b in self.referee.page.beats)
        return "hurt" if is_said and not public.dead else face_of(public)

    def draw_cast(self, canvas: Canvas, reader: str, lit: Mapping[str, str]) -> Cast:
        public = self.game.public()
        view = self._head.follow(canvas, public)
        own = self.game.view_for(reader, JohnView) if reader in view.cast else view
        has_sheet = reader in view.cast and not own.characters[reader].is_choosing
        own = own if has_sheet else view  # until then its purse is only the first Voice's on offer
        edge, seats = seats_in(CONTENT._replace(h=CONTENT.h + 10), view)
        stand = Box(CONTENT.x - 20, _JOHNS_TOP, _JOHNS_WIDTH, edge + 2 - _JOHNS_TOP)
        if self.referee.ending:
            return self._draw_standings(canvas, view, stand, edge, seats)
        desk = stand._replace(x=CONTENT.x, h=stand.h - 12)
        if has_sheet:  # he looks over it, and it hides no more than his coat
            top = _own_card(canvas, desk, own.characters[reader]).box.y
            stand = stand._replace(h=min(stand.h, top + _COAT - stand.y))
        john = John(stand, self._face(view))
        self._head.draw_john(canvas, john, view, is_still=public.tumble is not None)
        draw_table_edge(canvas, edge)
        votes = {who: BALLOT[not fits].text for who, fits in self.referee.at.votes.items()}
        notes = {} if self.holds_the_news else {**votes, **lit} or None
        for who, seat in seats.items():
            self._head.draw_seated(canvas, seat.figure, view, who)
            role = "bot" * (who in self.referee.at.tempers)
            draw_seat(canvas, seat, own, who, self._purses[who], notes, role)
        figures = {who: seat.figure for who, seat in seats.items()}
        if view.controller:
            draw_token(canvas, self._head.token_box(john, view, figures), view)
        if has_sheet:
            _draw_own_card(canvas, desk, own.characters[reader])
        return Cast(edge, figures, partial(self._head.draw_leaps, canvas, john, view, figures))

    def draw_unseen_bid(self, canvas: Canvas, box: Box, who: str, title: str) -> None:
        prompt = Prompt(title, ADVICE, WELL, {who: ""})
        draw_slim_prompt(canvas, box, self.game.view_for(PUBLIC, JohnView), prompt)

    # The reveal

    def _draw_standings(
        self, canvas: Canvas, view: JohnView, stand: Box, edge: float, seats: Mapping[str, Seat]
    ) -> Cast:
        """Points are all that count now, and John belongs to whoever won."""
        winners = view.winners or ()
        john = John(stand, "dead" if view.dead else "pleased" if winners else "awake")
        finale.draw_john(canvas, john, view, winners, 1)
        draw_table_edge(canvas, edge)
        for who, seat in seats.items():
            voice, has_won = view.characters[who], who in winners
            prop = "crown" if has_won else "bars" if who == view.barred else ""
            Figure.of(view, who).draw(canvas, seat.figure, "cheer" if has_won else "sulk", prop)
            points = counted(voice.score or 0, "point")
            canvas.text(points, seat.belongings, _POINTS, "centre")
            note = "wins" if has_won else "barred" * (who == view.barred)
            draw_plate(canvas, seat.plate, voice.seat, voice.label, note, lit=has_won)
        return Cast(edge, {who: seat.figure for who, seat in seats.items()})

    def draw_interlude(self, canvas: Canvas, box: Box) -> bool:
        view, step = self.seen, self.game.table.reveal_step
        if view.phase != "revealed" or self.referee.ending:
            return False
        guess, cards = box.cut_bottom(70, gap=10)
        canvas.place(*self.referee.adventure.backdrop(1, None), canvas.whole)
        self._finale.draw(canvas, cards, view, step)
        turned = [each.who for each in stages(view)[step : step + 1]]
        for each in self.referee.at.guesses:
            if each.who in turned:
                words = "You guessed it!" if each.is_right else f"Your guess was “{each.obsession}”"
                style = theme.HEADING.tinted(theme.GREEN if each.is_right else theme.CREAM)
                canvas.text(words, guess, style, "centre")
        return True

    def interlude_command(self) -> Command | None:
        return finale.next_step(self.game)


class _OwnCard(NamedTuple):
    box: Box
    label: str
    wanted: str
    style: theme.Style
    skills: str


def _own_card(canvas: Canvas, stand: Box, me: VoiceView) -> _OwnCard:
    skills, width = f"Skills: {' · '.join(me.skills or ())}", stand.w - 32
    held, style = me.tallies or (), _OBSESSION
    label, wanted = f"Obsession, worth {counted(held[0].value or 0, 'point')}", held[0].text
    if len(held) > 1:
        label = "Obsessions, and their worth"
        wanted, style = " · ".join(f"{each.value}: {each.text}" for each in held), style.sized(22)
    above = canvas.height_of(wanted, style, width, 5)
    card = stand.cut_bottom(above + canvas.height_of(skills, _SKILLS, width, 3) + 56)[0]
    return _OwnCard(card, label, wanted, style, skills)


def _draw_own_card(canvas: Canvas, stand: Box, me: VoiceView) -> None:
    card, label, wanted, style, skills = _own_card(canvas, stand, me)
    canvas.card(card)
    top, rest = card.inset(16, 8).cut_top(36)
    obsession, below = rest.cut_top(canvas.height_of(wanted, style, rest.w, 5) + 2)
    score, heading = top.cut_right(130, gap=8)
    canvas.text(label, heading, _SKILLS)
    canvas.panel(score, theme.GOLD, radius=18)
    canvas.text(f"Score {me.score or 0}", score, _SCORE, "centre")
    canvas.text(wanted, obsession, style)
    canvas.text(skills, below, _SKILLS)
