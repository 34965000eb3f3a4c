"""An adventure's page for a room: the place, the cast along the table, words and choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from game.presentation.headline import names
from game.rules.vocabulary import PUBLIC
from game.story.pages import Beat, Page, RuleNote
from game.ui.scenes.public import Public
from game.ui.scenes.story import margins, throws
from game.ui.scenes.story.banners import banners_height, draw_banners
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.scenes.story.prose import Prose
from game.ui.scenes.story.tones import ON_CLOTH
from game.ui.scenes.widgets.furniture import draw_tray
from game.ui.scenes.widgets.stage import draw_dice, draw_verdict
from game.ui.toolkit import CONTENT, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.dice import IVORY

READ_ON_KEY = "O"  # M is a person's sheet
_LEFT = 600  # the cast's own side of the page
_INDENT = 110  # of the choices
_BID_HEIGHT = 148
_TITLE_HEIGHT, _TRAY_HEIGHT, _BUBBLE_HEIGHT, _LEAST_PROSE = 78, 290, 92, 150
_BUBBLE_LEFT = _LEFT - 40
_FELT = (23, 74, 66)
_TITLE = theme.TITLE.sized(58).tinted(theme.CREAM)._replace(shadow=True)
_WORDS = theme.BODY.sized(28)
_SPEECH = theme.HEADING.sized(32).tinted(theme.INK)._replace(least=28)


class Caption(NamedTuple):
    """What is being asked, and of whom."""

    question: str
    advice: str
    lit: Mapping[str, str]  # the names to light, and any note on each
    bidder: str = ""  # who is typing unseen


def caption_of(deciding: Deciding, panel: HeroPanel[Any]) -> Caption:
    prompt, who, referee, view = deciding.prompt, deciding.who, panel.referee, panel.seen
    if not (prompt and prompt.kind in ("choose", "bid", "guess", "vote")):
        return Caption("", "", {})
    option, is_public = deciding.option, deciding.reader == PUBLIC
    advice = option.stakes[deciding.will.value].why if option and option.stakes else ""
    question = f"{prompt.question}: your bid" if prompt.kind == "bid" else prompt.question
    if not is_public:
        return Caption(question, advice, {})
    lit = {who: "your turn"} if who else {}
    if prompt.kind == "vote":
        votes = referee.at.answers.items()
        lit |= {voter: prompt.options[vote.option].text for voter, vote in votes}
    if not who:
        if prompt.secret and prompt.kind != "bid":
            question = "Guessing in private" if prompt.kind == "guess" else "Choosing in private"
        else:
            question = prompt.question
        return Caption(question, f"Waiting for {names(view, referee.asked)}", lit)
    name = view.cast[who].short_label
    if prompt.kind == "bid":
        return Caption(f"{prompt.question}. {name}, your bid", "", lit, who)
    if prompt.secret:
        return Caption(f"Pass the computer to {name}", "Everybody else, look away.", lit)
    return Caption(f"{name}: {question}", advice, lit)


class Stage:
    """The window, the TV and a person's own page each have one. It is also the TV's board."""

    def __init__(
        self, panel: HeroPanel[Any], deciding: Deciding, notes: Mapping[str, RuleNote], prose: Prose
    ) -> None:
        self._panel, self._deciding, self._notes = panel, deciding, notes
        self._prose = prose
        self._last_read: tuple[str, Page] | None = None

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        return page

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        if not self._panel.draw_interlude(canvas, CONTENT):
            self.draw_page(canvas, public)

    def draw_page(self, canvas: Canvas, public: Public) -> None:
        panel, deciding = self._panel, self._deciding
        page, caption = panel.referee.page_for(deciding.reader), caption_of(deciding, panel)
        place = panel.game.story_place = panel.backdrop()
        canvas.place(*place, canvas.whole)
        canvas.weather(place.weather, canvas.whole)
        edge, figures, draw_leaps = panel.draw_cast(canvas, deciding.reader, caption.lit)
        if panel.holds_the_news:
            caption = Caption("", "", {})
            if self._last_read and self._last_read[0] == deciding.reader:
                page = self._last_read[1]
        self._last_read = deciding.reader, page
        left, column = CONTENT._replace(h=edge - 22 - CONTENT.y).cut_left(_LEFT - CONTENT.x + 40)
        due = page.notes if canvas.settings.rule_notes else ()
        notes = [self._notes[key] for key in due if key in self._notes]
        if notes:
            _draw_note(canvas, left.cut_right(30)[1], notes[0])
        column = self._draw_title(canvas, column, page, public)
        beats = [*page.beats, *(Beat("why", note.text) for note in notes[1:])]
        self._draw_column(canvas, column, page, beats, caption, figures)
        draw_leaps()

    def _draw_title(self, canvas: Canvas, column: Box, page: Page, public: Public) -> Box:
        has_corner = self._panel.game.has_phones
        title, rest = column.cut_top(_TITLE_HEIGHT + 40 * has_corner, gap=8)
        canvas.panel(title, canvas.mood.bar)
        title = title.inset(24, 6)._replace(y=title.y + 4, h=_TITLE_HEIGHT - 8 + 16 * has_corner)
        for draw_corner in public.corners:
            title = draw_corner(canvas, title)
        progress = "The end" if self._panel.referee.ending else self._panel.progress()
        if self._panel.game.shell.audience.viewer == self._deciding.reader != PUBLIC:
            progress = "For your eyes only"
        if has_corner:
            below, title = title._replace(h=title.h + 20).cut_bottom(38)
            canvas.text(progress, below, _WORDS.tinted(canvas.mood.muted))
        else:
            hour, title = title.cut_right(canvas.width_of(progress, _WORDS) + 8, gap=16)
            canvas.text(progress, hour, _WORDS.tinted(canvas.mood.muted), "right")
        fits = canvas.width_of(page.title, _TITLE) < title.w and not has_corner
        canvas.text(page.title, title, _TITLE if fits else _TITLE.sized(42))
        return rest

    def _draw_column(
        self,
        canvas: Canvas,
        column: Box,
        page: Page,
        beats: list[Beat],
        caption: Caption,
        figures: Mapping[str, Box],
    ) -> None:
        panel, deciding, view = self._panel, self._deciding, self._panel.seen
        is_result = page.shows_dice and bool(throws.beat_of(page, "deed").text)
        has_tray = is_result or bool(panel.game.table.tumble) or panel.holds_the_news
        ending = panel.referee.ending
        listed = () if has_tray else deciding.listed
        if has_tray:
            tray, column = column.cut_top(_TRAY_HEIGHT, gap=22)
            self._draw_tray(canvas, tray, page, is_result=is_result)
            beats = [beat for beat in beats if not (is_result and beat.kind in throws.STAGED)]
        if ending:
            tally, column = column.cut_bottom(250, gap=14)
            records, tally = tally.columns(2, 14)
            margins.draw_tally(canvas, tally, ending, panel)
            margins.draw_bot_records(canvas, records, panel)
        strip = self._caption_height(canvas, column.w - _INDENT, caption)
        lower = column.cut_left(_INDENT)[1]
        said = next((b for b in reversed(beats) if b.kind == "speech" and b.who in figures), None)
        clear = 0 if deciding.reader == PUBLIC else column.x  # of the reader's own sheet
        if said and _bubble_width(canvas, said.text) > column.right - max(_BUBBLE_LEFT, clear):
            said = None  # it goes on the paper, where it can run to two lines
        written = [beat for beat in beats if beat is not said]
        roomy = banners_height(canvas, lower, listed)
        tight = roomy - 36 * len(listed)
        wanted = self._prose.height(canvas, column, written, view) if written else 0
        if said and said.who and column.h - wanted - tight - strip - 24 >= _BUBBLE_HEIGHT:
            bubble, column = column.cut_bottom(_BUBBLE_HEIGHT)
            seat = view.cast[said.who].seat
            _draw_bubble(canvas, bubble, said.text, seat, figures[said.who], clear)
            beats = written
        else:
            wanted = self._prose.height(canvas, column, beats, view) if beats else 0
        most = max(_LEAST_PROSE, column.h - tight - strip - 14 * bool(listed))
        if beats:
            paper, column = column.cut_top(min(wanted, most), gap=14)
            self._prose.draw(canvas, paper, beats, view)
        if page.shows_dice and not has_tray:
            self._draw_roll_off(canvas, figures)
        if strip:
            box, column = column.cut_top(strip - 10, gap=10)
            if caption.bidder:
                panel.draw_unseen_bid(canvas, box, caption.bidder, caption.question)
            else:
                self._draw_caption(canvas, box.cut_left(_INDENT)[1], caption)
        lower = column.cut_left(_INDENT)[1]
        on_pick: Callable[[int], object] | None = None
        if deciding.is_choosing and deciding.who:
            on_pick = deciding.press
            if panel.holds_the_news and isinstance(canvas, Screen):  # a key need not wait for it
                for number, key in enumerate(PICK_KEYS[: len(deciding.listed)]):
                    canvas.shortcut(Command(f"Choice {key}", partial(deciding.press, number), key))
        picked = deciding.picked if deciding.is_choosing else None
        will, are_numbered = deciding.will.value, deciding.is_choosing
        draw_banners(
            canvas, lower, listed, picked, will, are_numbered=are_numbered, on_pick=on_pick
        )
        is_bid = deciding.prompt and deciding.prompt.kind == "bid"
        if is_bid and deciding.option and isinstance(canvas, Screen):
            canvas.digits(deciding.type_will)

    def _draw_roll_off(self, canvas: Canvas, figures: Mapping[str, Box]) -> None:
        """Each die lies beside whoever threw it."""
        for die, face in zip(*self._panel.last_throw(), strict=True):
            if figure := figures.get(die.who or ""):
                side = max(88, figure.h * 0.76)
                place = Box(figure.right - 4, figure.bottom - side - 6, side, side)
                canvas.panel(place, _FELT, radius=14)
                is_best = self._panel.lit(die, face) is True
                canvas.die(place.inset(4), die.size, face, IVORY, lit=is_best)

    @staticmethod
    def _caption_height(canvas: Canvas, width: float, caption: Caption) -> float:
        if caption.bidder:
            return _BID_HEIGHT
        if not caption.question:
            return 0
        words = canvas.width_of(caption.question, _SPEECH) + canvas.width_of(caption.advice, _WORDS)
        return 62 if words + 70 < width else 100

    def _draw_caption(self, canvas: Canvas, box: Box, caption: Caption) -> None:
        canvas.panel(box, canvas.mood.bar, radius=14)
        room = box.inset(20, 4)
        if box.h > 60:
            question, advice = room.rows(2) if caption.advice else (room, room)
        else:
            question, advice = room.cut_left(canvas.width_of(caption.question, _SPEECH) + 8, gap=16)
        canvas.text(caption.question, question, _SPEECH.tinted(theme.GOLD))
        canvas.text(caption.advice, advice, _WORDS, "left" if box.h > 60 else "right")

    def _draw_tray(self, canvas: Canvas, box: Box, page: Page, *, is_result: bool) -> None:
        panel, view = self._panel, self._panel.seen
        game, felt = panel.game, draw_tray(canvas, box, _FELT)
        deed, verdict = throws.beat_of(page, "deed"), throws.beat_of(page, "verdict")
        tumble, thrown = game.table.tumble, panel.last_throw() if verdict.text else Thrown((), ())
        if tumble:
            thrown = (
                Thrown(tumble.dice, tumble.faces) if game.dice_are_flying else panel.tied_throw()
            )
        dice, words = felt.inset(24, 12).cut_left(panel.dice_width(thrown), gap=16)
        tried = f"{view.cast[deed.who].label}: {deed.text}" if deed.who in view.cast else deed.text
        colour = theme.GOLD if verdict.tone == "good" else ON_CLOTH[verdict.tone]
        colour = theme.mixed(colour, theme.CREAM, 0.35) if verdict.tone == "bad" else colour
        headline = verdict.text if is_result else panel.why_thrown()
        draw_verdict(canvas, words, tried, headline, throws.beat_of(page, "why").text, colour)
        draw_dice(
            canvas,
            dice,
            *thrown,
            progress=game.throw_progress() if game.dice_are_flying else 1,
            lit=(lambda die, face: None) if tumble else panel.lit,
            owners=view if len(thrown.dice) > 1 else None,
            largest=200,
            walls=felt,
        )
        if verdict.text and not thrown.dice:  # will alone made it certain
            canvas.art("coin", dice.middle(150, 150))


def _draw_note(canvas: Canvas, box: Box, note: RuleNote) -> None:
    style = _WORDS.tinted(theme.INK)
    card = box._replace(h=canvas.height_of(note.text, style, box.w - 40) + 64)
    canvas.card(card, theme.GOLD_PALE)
    title, words = card.inset(20, 10).cut_top(42)
    canvas.text(note.title, title, theme.HEADING.sized(30).tinted(theme.INK))
    canvas.text(note.text, words, style, level="top")


def _bubble_width(canvas: Canvas, text: str) -> float:
    return canvas.width_of(text, _SPEECH) + 110


def _draw_bubble(
    canvas: Canvas, strip: Box, text: str, seat: int, figure: Box, clear: float
) -> None:
    """Neither it nor its tail goes further left than `clear`."""
    left = max(_BUBBLE_LEFT, clear)
    strip = strip._replace(x=left, w=strip.right - left)
    width = _bubble_width(canvas, text)
    x = min(max(strip.x, figure.centre[0] - 60), strip.right - width)
    bubble = Box(x, strip.y + 8, width, 62)
    root = min(max(figure.centre[0], bubble.x + 40), bubble.right - 40)
    tip = (figure.centre[0], figure.y + 16)
    if tip[0] > clear and abs(tip[0] - root) < 200 and tip[1] - bubble.bottom < 110:
        canvas.polygon(
            ((root - 4, bubble.bottom - 4), (root + 34, bubble.bottom - 4), tip), theme.WHITE
        )
    canvas.panel(bubble, theme.WHITE, radius=24)
    mark, words = bubble.inset(20, 2).cut_left(38, gap=10)
    canvas.badge(seat, mark)
    canvas.text(text, words, _SPEECH, "centre")
