"""Somebody's own character at the keyboard: its traits, and then the labels that they fit."""

from functools import partial
from math import ceil

from game.presentation.forms import Form, Pick, Text, Value
from game.story.pages import Answer, Hint
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.tones import CHIP_HEIGHT, draw_chips
from game.ui.toolkit import CONTENT, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.screen import Attention
from game.ui.toolkit.widgets.headings import heading, section
from game.ui.toolkit.widgets.rows import TextRow

_TEXT_HEIGHT, _TRAIT_HEIGHT, _LABEL_HEIGHT, _GAP = 74, 104, 68, 8


class Writing:
    """One form, and what has been put in it so far."""

    def __init__(self, form: Form, who: str, deciding: Deciding, attention: Attention) -> None:
        self.form, self.who, self._deciding, self._attention = form, who, deciding, attention
        self._rows = {
            field.key: TextRow(field.label, field.start, field.hint, field.letters)
            for field in form.fields
            if isinstance(field, Text)
        }
        self._picks = [field for field in form.fields if isinstance(field, Pick)]
        self._labels = {pick.key: pick.start for pick in self._picks}
        self._at, self._scroll = 0, Scroll()
        if self._rows:
            attention.go_to(next(iter(self._rows.values())).draft)

    def _submit(self) -> None:
        texts: dict[str, Value] = {key: row.text for key, row in self._rows.items()}
        self._deciding.answer(Answer(written=texts | self._labels))

    def _go_to(self, at: int) -> None:
        self._at, self._attention.focus = at % len(self._picks), None
        self._scroll.first = min(max(self._scroll.first, self._at - 5), self._at)

    def _toggle(self, pick: Pick, value: str) -> None:
        chosen = set(self._labels[pick.key]) ^ {value}
        self._labels[pick.key] = tuple(each.value for each in pick.options if each.value in chosen)

    def draw(self, ui: Screen, player: str) -> None:
        form = self.form
        room = heading(ui, CONTENT, player or "Your hero", form.title)
        if form.detail:
            detail, room = room.cut_top(44, gap=16)
            ui.text(form.detail, detail, theme.BODY.sized(28))
        if self._rows:
            self._draw_rows(ui, room)
        elif self._picks:
            traits, labels = room.columns(2, 24)
            self._draw_traits(ui, traits)
            self._draw_labels(ui, labels, self._picks[self._at])
        back = partial(self._deciding.answer, Answer(aside=True))
        ui.bar(
            [
                Command(form.button, self._submit, "Enter", "main"),
                Command(form.button, self._submit, "Space", on_bar=False),
                *[Command("Next trait", partial(self._go_to, self._at + 1), "Down")]
                * bool(self._picks),
                Command(form.other_button, back, "Esc"),
            ]
        )

    def _draw_rows(self, ui: Screen, box: Box) -> None:
        rows = list(self._rows.values())
        paper = box.cut_top(min(box.h, len(rows) * (_TEXT_HEIGHT + _GAP) + 48))[0].middle(w=1400)
        ui.panel(paper)
        drafts, room = [row.draft for row in rows], paper.inset(36, 24)
        for number, place in ui.scrolled(room, self._scroll, len(rows), _TEXT_HEIGHT, _GAP, drafts):
            rows[number].draw(ui, place)

    def _draw_traits(self, ui: Screen, box: Box) -> None:
        ui.shortcut(Command("The trait above", partial(self._go_to, self._at - 1), "Up"))
        for number, row in ui.scrolled(box, self._scroll, len(self._picks), _TRAIT_HEIGHT, _GAP):
            pick = self._picks[number]
            ui.panel(row, outline=theme.GOLD if number == self._at else None)
            words, chips = row.inset(20, 8).rows(2)
            ui.text(pick.label, words, theme.STRONG.sized(30))
            chosen = self._labels[pick.key]
            hints = [Hint(each.label, "good") for each in pick.options if each.value in chosen]
            draw_chips(
                ui,
                chips.middle(h=CHIP_HEIGHT),
                hints or [Hint("No label, so it will never count", "bad")],
            )
            ui.hotspot(row, Command(pick.label, partial(self._go_to, number)))

    def _draw_labels(self, ui: Screen, box: Box, pick: Pick) -> None:
        room, count = section(ui, box, "It is good for", lit=True), len(pick.options)
        across = 1 if count <= 8 else 2
        room = room.cut_top(min(room.h, ceil(count / across) * (_LABEL_HEIGHT + _GAP)))[0]
        keys = iter(PICK_KEYS)
        for place, option in zip(room.grid(count, across, _GAP), pick.options, strict=True):
            is_on = option.value in self._labels[pick.key]
            toggle = partial(self._toggle, pick, option.value)
            ui.button(
                place, Command(option.label, toggle, next(keys, None), "on" if is_on else "plain")
            )
