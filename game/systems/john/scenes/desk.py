"""Every Voice's sheet, with the GM's completions and corrections."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.rules.john.actions import Complete, Edit, Leave, Rejoin
from game.rules.john.house_rules import THREE_PRICES
from game.rules.john.view import JohnView, ObsessionView, VoiceView
from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import GM, Action, Remove
from game.rules.wording import counted
from game.systems.john.presenter.finale import finale, guesses_on_show
from game.systems.john.scenes.creation import Pricing, VoiceMaker
from game.systems.john.scenes.guesses import draw_guess, rulings
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.will_dial import WillDial
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.theme import Style
from game.ui.toolkit.widgets.rows import NumberRow, Row, TextRow
from game.ui.toolkit.widgets.selection import Selection

_COLUMNS = {
    "Voice": 226,
    "Obsession and Skills": 0,
    "Price": 56,
    "Done": 84,
    "Score": 62,
    "Bid": 44,
    "Willpower": 146,
}
_HELP = "A number picks a Voice. The left and right arrows change its Willpower."
_HELP_FOR_THREE = f"{_HELP} Ctrl+1, 2 or 3 scores."
_UNPRICED = "A price with “?” is yours to set: click it, or pick the Voice and press E."
_NAME = theme.STRONG.sized(26)
_CAPTION = theme.SMALL.sized(22).tinted(theme.LILAC)


def _cells(inside: Box, widest_name: float) -> list[Box]:
    """Short names leave more room for the Obsessions and Skills."""
    widths = _COLUMNS | {"Voice": min(_COLUMNS["Voice"], max(70, widest_name) + 56)}
    rest = inside.w - sum(widths.values()) - 8 * (len(widths) - 1)
    return inside.spread([width or rest for width in widths.values()], 8)


class JohnDesk:
    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._selection = Selection()
        self._followed: str | None = None

    @property
    def _view(self) -> JohnView:
        return self._game.view_for(GM, JohnView)

    def _award(self, who: str, voice: VoiceView) -> None:
        prices, held = self._view.house_rules.prices, len(voice.obsessions or ())
        points = NumberRow("Points this time", voice.value or 0, prices[0], prices[-1])
        which = NumberRow("For the Obsession that is worth", 1, 1, held)
        self._form(
            f"{voice.label} completes it",
            [points, *[which] * (held > 1)],
            lambda: [Complete(who, points.value, which=which.value)],
        )

    def _edit(self, who: str, voice: VoiceView) -> None:
        rules, held = self._view.house_rules, voice.tallies or ()
        has_one = max(len(held), rules.obsessions_each) == 1
        labels = ["Obsession"] if has_one else [f"Worth {price}" for price in THREE_PRICES]
        name = TextRow("Name", voice.name, letters=NAME_LETTERS)
        texts = [*(voice.obsessions or ()), "", ""]
        wants = [TextRow(label, text) for label, text in zip(labels, texts, strict=False)]
        known = [*(voice.skills or ()), ""][:3]
        skills = [TextRow(f"Skill {number}", text) for number, text in enumerate(known, 1)]
        price = NumberRow("Price", voice.value or 0, rules.prices[0], rules.prices[-1])
        counts = [
            NumberRow(
                "Completions" + f" of the one worth {each.value}" * (len(held) > 1),
                each.completions,
                0,
                each.completions + 99,
            )
            for each in held
        ]

        def edits() -> Iterator[Edit]:
            filled = tuple(skill.text for skill in skills if skill.text.strip())
            first, *others = (row.text for row in wants)
            edit = Edit(who, name.text, skills=filled, completions=counts[0].value)
            if len(held) > 1 or any(map(str.strip, others)):
                yield replace(edit, obsessions=(first, *others))
            else:
                yield replace(edit, obsession=first, value=price.value)
            for each, count in zip(held[1:], counts[1:], strict=True):
                if count.value != each.completions:
                    yield Edit(who, completions=count.value, which=each.which)

        rows = [name, *wants, *skills, *[price] * (len(held) == 1), *counts]
        self._form(f"Correct {voice.label}", rows, edits)

    def _form(self, title: str, rows: list[Row], actions: Callable[[], Iterable[Action]]) -> None:
        shell = self._game.shell
        shell.push(Form(shell, title, rows, lambda: self._game.table.act_together(actions())))

    def _add(self) -> None:
        self._game.shell.push(VoiceMaker(self._game, then_price=True))

    def _completions(self, who: str, voice: VoiceView) -> list[Command]:
        held = voice.tallies or ()
        if len(held) == 1:
            return [Command("Completed", partial(self._complete, who, held[0]), "C", "on")]
        options = [Command(each.text, partial(self._complete, who, each)) for each in held]
        shell, title = self._game.shell, "Which Obsession?"
        at_once = (
            Command(f"Completed the one worth {number}", each.run, f"Ctrl+{number}", on_bar=False)
            for number, each in enumerate(options, 1)
        )
        return [
            Command("Completed", lambda: shell.push(Choice(shell, title, options)), "C", "on"),
            *at_once,
        ]

    def _complete(self, who: str, obsession: ObsessionView) -> None:
        self._game.act(Complete(who, which=obsession.which))

    def _commands(self, who: str, voice: VoiceView) -> list[Command]:
        act = self._game.act
        presence = Leave(who) if voice.present else Rejoin(who)
        award = Command("Other points", partial(self._award, who, voice), "Ctrl+U")
        return [
            *self._completions(who, voice),
            *([award] if self._view.house_rules.free_scoring else []),
            Command("Correct", partial(self._edit, who, voice), "E"),
            Command("Leaves" if voice.present else "Is back", partial(act, presence), "O"),
            Command("Remove", partial(act, Remove(who)), "Del"),
            *WillDial(self._game, who, voice.will or 0).keys(),
        ]

    def draw(self, ui: Screen, area: Box) -> None:
        if rulings(self._game):
            self._draw_guesses(ui, area)
            return
        self._follow_control()
        voices = list(self._view.characters.items())
        buttons, area = area.cut_bottom(BUTTON_HEIGHT - 6, gap=4)
        hint, area = area.cut_bottom(30, gap=4)
        captions, area = area.cut_top(32, gap=2)
        labels = [voice.label for _, voice in voices]
        has_three = any(len(voice.obsessions or ()) > 1 for _, voice in voices)
        rows = self._selection.rows(ui, area, labels, (122 if has_three else 46, 150), PICK_KEYS)
        widest = max((ui.width_of(label, _NAME) for label in labels), default=0)
        for row, box in rows:
            self._draw_row(ui, box, widest, *voices[row])
        if rows:
            over = captions._replace(x=rows[0][1].x, w=rows[0][1].w)
            cells = _cells(over, widest)
            for number, (cell, caption) in enumerate(zip(cells, _COLUMNS, strict=True)):
                ui.text(caption, cell, _CAPTION, "left" if number < 2 else "centre")
            if any(voice.is_unpriced for _, voice in voices):
                ui.text(_UNPRICED, hint, _CAPTION.tinted(theme.GOLD))
            else:
                ui.text(_HELP_FOR_THREE if has_three else _HELP, hint, _CAPTION)
        own = self._commands(*voices[self._selection.row]) if voices else []
        ui.buttons(buttons, [*own, Command("Add a Voice", self._add, "A")])

    def _follow_control(self) -> None:
        """The Voice that has just taken control is the likeliest to score."""
        view = self._view
        if view.controller and view.controller != self._followed:
            self._selection.row = list(view.characters).index(view.controller)
        self._followed = view.controller

    def _draw_guesses(self, ui: Screen, area: Box) -> None:
        view, step = self._view, self._game.table.reveal_step
        said, opened = finale(view)[step].headline, guesses_on_show(view, step)
        top, area = area.cut_top(110, gap=10)
        ui.text(f"{said.headline}\n{said.detail}", top, theme.STRONG.sized(28))
        places = area.rows(len(opened), 8, 110) if len(opened) < 7 else area.grid(len(opened), 2, 8)
        for place, guess, command in zip(places, opened, rulings(self._game), strict=True):
            draw_guess(ui, place, view, guess, command.key or "")
            ui.hotspot(place, command)

    def _draw_price(self, ui: Screen, box: Box, who: str, price: int, style: Style) -> None:
        voice, game = self._view.characters[who], self._game
        if not voice.is_unpriced:
            ui.text(str(price), box, style, "centre")
            return
        box = box.middle(h=min(box.h, 44))
        ui.panel(box, theme.GOLD, radius=10)
        ui.text(f"{price}?", box, style.tinted(theme.INK), "centre")
        label = f"Price {voice.label}'s Obsession"
        ui.hotspot(box, Command(label, lambda: game.shell.push(Pricing(game, who))))

    def _draw_row(
        self, ui: Screen, row: Box, widest_name: float, who: str, voice: VoiceView
    ) -> None:
        name, sheet, prices, counts, score, bid, will = _cells(row, widest_name)
        style = _NAME.tinted(theme.CREAM if voice.present else theme.LILAC)
        mark, name = name.cut_left(40, gap=8)
        if who == self._view.controller:
            ui.art("john", mark)
        else:
            ui.portrait(voice, mark)
        ui.text(voice.label, name, style)
        held = voice.tallies or ()
        size = 28 if row.h > 90 and len(held) == 1 else 22
        *lines, skills = sheet.middle(h=124 if len(held) == 1 else row.h).rows(len(held) + 1)
        for line, each in zip(lines, held, strict=True):
            ui.text(each.text, line, theme.STRONG.sized(size))
            level = row if len(held) == 1 else line
            figures = theme.STRONG if len(held) == 1 else theme.STRONG.sized(24)
            self._draw_price(ui, prices._replace(y=level.y, h=level.h), who, each.value, figures)
            plus, done = counts._replace(y=level.y, h=level.h).cut_right(min(level.h, 38))
            ui.text(str(each.completions), done, figures, "centre")
            label = f"{voice.label} scores {counted(each.value, 'point')}"
            ui.round_button(
                plus.middle(h=plus.w), "+", Command(label, partial(self._complete, who, each))
            )
        listed = " · ".join(voice.skills or ()) if voice.present else "Away from the table"
        if voice.is_choosing and voice.present:
            listed = "Still choosing, so this may change"
        if len(held) > 1:
            skills = skills._replace(w=counts.right - skills.x)
        ui.text(listed, skills, _CAPTION.sized(size - 4))
        for cell, value in ((score, voice.score), (bid, voice.bid)):
            ui.text("–" if value is None else str(value), cell, theme.STRONG, "centre")
        dial = WillDial(self._game, who, voice.will or 0)
        dial.draw(ui, will.middle(h=44), f"will for {voice.label}")
