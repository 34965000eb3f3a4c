"""A Voice's own screens: the bid, a quiet spend, and a look at the sheet."""

from functools import partial

from game.presentation.forms import Amount, Answers
from game.presentation.question import Question
from game.rules.errors import require
from game.rules.john.actions import Show
from game.rules.john.view import JohnView
from game.rules.john.words import PARTS, part_name
from game.rules.vocabulary import Action
from game.systems.john.presenter.questions import AMOUNT, will_question
from game.systems.john.scenes.cards import draw_sheet
from game.systems.john.scenes.figures import Figure
from game.systems.john.scenes.guesses import guess_commands
from game.systems.john.scenes.moods import Pose
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import AnswerScene, PrivateScene
from game.ui.scenes.widgets.furniture import draw_table_edge, draw_tray
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, Tally, theme
from game.ui.toolkit.controls import Pointing
from game.ui.toolkit.geometry import BAR, Point
from game.ui.toolkit.widgets.counters import counter_places, draw_counters

_SOFT = theme.BODY.sized(32).tinted(theme.LILAC)


def _sheet_and_panel(
    ui: Screen, room: Box, view: JohnView, who: str, title: str, pose: Pose
) -> Box:
    draw_table_edge(ui, room.bottom - 110)
    stand, room = room.middle(h=720).cut_left(340, gap=10)
    sheet, panel = room.cut_left(620, gap=36)
    voice = view.characters[who]
    Figure.of(view, who).draw(ui, stand.cut_bottom(330)[0], pose)
    draw_sheet(ui, sheet, voice)
    draw_tray(ui, panel, ui.mood.panel)
    top, inside = panel.inset(56, 56).cut_top(34, gap=10)
    ui.text(title, top, theme.EYEBROW.tinted(theme.LILAC), "centre")
    return inside


def _draw_dial(ui: Screen, box: Box, amount: Tally, most: int) -> None:
    less, dial = box.cut_left(116)
    more, number = dial.cut_right(116)
    ui.text(str(amount.value), number, theme.HERO.sized(220), "centre")
    for place, sign, keys, by in ((less, "−", "- Left Down", -1), (more, "+", "+ Right Up", 1)):
        step = partial(amount.step, by, 0, most)
        label = "More" if by > 0 else "Less"
        ui.round_button(place.middle(h=116), sign, Command(label, step))
        for key in keys.split():
            ui.shortcut(Command(label, step, key, repeats=True))
    ui.digits(lambda digit: require(amount.type(digit, most), f"You have {most} Willpower."))


def _draw_purse(ui: Screen, box: Box, amount: Tally, will: int) -> None:
    """A click offers the counters up to that one, or takes the last one offered back."""
    places = counter_places(box, will, align=0.5)

    def point(how: Pointing, at: Point) -> None:
        if how == "down" and places and places[0].x <= at[0] <= places[-1].right:
            count = sum(place.x <= at[0] for place in places)
            amount.reset(count - 1 if count == amount.value else count)

    draw_counters(ui, box, will, offered=amount.value, align=0.5)
    ui.drag_area(box.cut_bottom(box.h * 1.45)[0], point)  # an offered counter is lifted


def _draw_bidders(ui: Screen, view: JohnView, me: str) -> None:
    bidders = {who: voice for who, voice in view.characters.items() if voice.present}
    marks = BAR.inset(60, 36).spread([40] * len(bidders) + [160], 14, align=0)
    for mark, (who, voice) in zip(marks, bidders.items(), strict=False):
        ui.seat_mark(voice.seat, mark, None if voice.has_bid or who == me else ui.mood.line)
    ui.text(f"{list(bidders).index(me) + 1} of {len(bidders)}", marks[-1], _SOFT, "centre")


class WillScene(AnswerScene):
    """A bid or a spend. It looks and sounds the same with no Willpower to give."""

    def __init__(self, game: OpenGame, who: str) -> None:
        super().__init__(game, who)
        self._amount = Tally()

    def _answers(self, question: Question) -> Answers:
        return Answers(question.form, {AMOUNT: self._amount.value})

    def _answer(self, question: Question) -> None:
        action = question.means(self._answers(question))
        assert isinstance(action, Action)
        self.game.act(action, by=self.who)

    def draw(self, ui: Screen) -> None:
        view = self.game.view_for(self.who, JohnView)
        voice, question = view.characters[self.who], will_question(view, self.who)
        form, field = question.form, question.form.fields[0]
        assert isinstance(field, Amount) and question.forecast
        self._amount.value = min(self._amount.value, field.high)  # an undo can lower the limit
        room = self.begin(ui, f"{voice.short_label}, {form.title[0].lower()}{form.title[1:]}")
        # One pose whatever the amount, since a neighbour may catch a glimpse of it.
        dial, rest = _sheet_and_panel(ui, room, view, self.who, field.label, "sly").cut_top(290, 50)
        coins, words = rest.cut_top(70, gap=40)
        _draw_dial(ui, dial, self._amount, field.high)
        _draw_purse(ui, coins, self._amount, field.high)
        outcome, advice = question.forecast(self._answers(question)).remark.splitlines()
        first, second = words.middle(h=104).rows(2)
        ui.text(outcome, first, _SOFT.tinted(theme.CREAM), "centre")
        ui.text(advice, second, _SOFT, "centre")
        answer = Command(form.button, partial(self._answer, question), "Enter", "main")
        ui.bar(
            [*guess_commands(self.game, self.who), Command("Not yet", self.close, "Esc"), answer], 1
        )
        if view.phase == "bidding":
            _draw_bidders(ui, view, self.who)


class SheetScene(PrivateScene):
    def draw(self, ui: Screen) -> None:
        view = self.game.view_for(self.who, JohnView)
        voice = view.characters[self.who]
        room = self.begin(ui, voice.label)
        room = _sheet_and_panel(ui, room, view, self.who, "Your Willpower", "idle")
        number, room = room.cut_top(160, gap=0)
        coins, room = room.cut_top(60, gap=20)
        label, room = room.cut_top(40, gap=10)
        ui.text(str(voice.will), number, theme.HERO.sized(140), "centre")
        draw_counters(ui, coins, voice.will or 0, align=0.5)
        ui.text("Show the table, if you like", label, _SOFT.sized(28), "centre")
        for row, part in zip(room.rows(3, 14, BUTTON_HEIGHT), PARTS, strict=True):
            name = part_name(part, len(voice.obsessions or ()))
            is_shown = part in voice.shown
            toggle = partial(self.game.act, Show(self.who, part, not is_shown), self.who)
            words = f"Hide my {name} again" if is_shown else f"Show my {name}"
            ui.button(
                row.middle(480), Command(words, toggle, name[0], "on" if is_shown else "plain")
            )
        done = Command("Done", self.close, "Enter", "main")
        ui.bar(
            [
                *guess_commands(self.game, self.who),
                done,
                Command("Done", self.close, "Esc", on_bar=False),
            ],
            align=1,
        )
