"""A canvas that also takes controls. A scene declares them afresh in every frame it draws."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pygame
from msgspec import Struct

from game.files.settings import Settings
from game.ui.toolkit import theme
from game.ui.toolkit.button_rows import LEAST_PADDING, PADDING, least_width, row_places, usual_width
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Command, Control, Draft, Pointing, Scroll, field_after
from game.ui.toolkit.geometry import BAR, MARGIN, Box, Point
from game.ui.toolkit.gui_bridge import GuiBridge
from game.ui.toolkit.keys import SUBMIT, key_label, works_while_typing
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.text_area import TextArea
from game.ui.toolkit.theme import Style

BUTTON_HEIGHT = 68
BUTTON_CORNER = 12
FIELD_HEIGHT = 64
_FIELD_PAPER = (255, 251, 240)
_LABEL_SIZES = (28, 26, 24, 22, 20)
_USUAL_BAR, _WIDEST_BAR = BAR.inset(MARGIN, 0), BAR.inset(MARGIN / 2, 0)


class Attention(Struct):
    """Where the keyboard and the mouse are on one scene."""

    focus: int | None = None  # a place in the Tab order
    wanted: Draft | None = None  # a field that should take the focus when next drawn
    is_new: bool = True
    pointer: Point | None = None
    is_pressing: bool = False

    def go_to(self, draft: Draft) -> None:
        self.focus, self.wanted = None, draft


class Screen(Canvas):
    def __init__(
        self,
        surface: pygame.Surface,
        settings: Settings,
        motion: Motion,
        gui: GuiBridge,
        attention: Attention,
        headroom: float = 0,
    ) -> None:
        super().__init__(surface, settings, motion, headroom)
        self._gui = gui
        self.attention = attention
        self.controls: list[Control] = []
        self.tab_order: list[Control] = []
        self.on_digit: Callable[[int], object] | None = None
        self.fields: list[Draft] = []  # in order, with those that are scrolled out of view
        self.backspace_deletes = True  # a Mac's delete key sends Backspace
        self._labels: list[Callable[[], None]] = []
        self._is_inert = False

    def finish(self) -> None:
        """Labels the buttons. Which keys reach them is known only once the focus is drawn."""
        for label in self._labels:
            label()
        self._ground = None  # an old screen waits for the collector, and must not keep a place

    @contextmanager
    def inert(self) -> Iterator[None]:
        """What is drawn in here lies under an overlay, and cannot be pressed."""
        self._is_inert = True
        try:
            yield
        finally:
            self._is_inert = False

    @property
    def focused(self) -> Control | None:
        place = self.attention.focus
        return self.tab_order[place] if place is not None and place < len(self.tab_order) else None

    @property
    def next_field(self) -> Draft | None:
        draft = self.focused and self.focused.draft
        return field_after(draft, self.fields) if draft else None

    def command_for(self, key: str, always: Sequence[Command] = ()) -> Command | None:
        """What the key does, with the focus where it is now."""
        focused = self.focused
        if focused and focused.draft and not works_while_typing(key, focused.draft):
            return None
        if key == "Enter" and (field := self.next_field):
            return Command("Next field", partial(self.attention.go_to, field))
        commands = [*(control.command for control in self.controls if control.command), *always]
        wanted = (key, "Enter") if key == SUBMIT else (key,)
        command = next((each for each in commands if each.key in wanted or each.f_key == key), None)
        if command is None and key == "Backspace" and self.backspace_deletes:
            return self.command_for("Del")
        if focused and focused.command:
            enter_presses = not (focused.is_switch and command)
            if key == "Space" or (key == "Enter" and enter_presses):
                return focused.command
        return command

    def control_at(self, point: Point | None) -> Control | None:
        under = (
            control
            for control in reversed(self.controls)
            if point and control.box and control.box.holds(point) and not control.on_wheel
        )
        return next(under, None)

    def _declare(self, control: Control) -> bool:
        """Whether the control has the keyboard's focus."""
        if self._is_inert:
            return False
        self.controls.append(control)
        if not control.takes_focus:
            return False
        attention = self.attention
        if control.draft and (attention.is_new or attention.wanted is control.draft):
            attention.focus, attention.wanted, attention.is_new = len(self.tab_order), None, False
        self.tab_order.append(control)
        return attention.focus == len(self.tab_order) - 1

    def is_hovered(self, box: Box) -> bool:
        pointer = self.attention.pointer
        return bool(pointer and box.holds(pointer) and not self._is_inert)

    # Keys and areas that the scene draws itself

    def shortcut(self, command: Command) -> None:
        self._declare(Control(None, command))

    def digits(self, on_digit: Callable[[int], object]) -> None:
        """Takes the digit keys that no command has."""
        if not self._is_inert:
            self.on_digit = on_digit

    def hotspot(self, box: Box, command: Command, *, is_switch: bool = False) -> None:
        """Makes something already drawn, such as a card, clickable and reachable by Tab."""
        if self._declare(Control(box, command, is_switch=is_switch)):
            self.frame(box.inset(-5), theme.WHITE, radius=theme.RADIUS)
        elif command.enabled and self.is_hovered(box):
            self.frame(box.inset(-3), theme.GOLD_PALE, weight=2, radius=theme.RADIUS)

    def drag_area(
        self,
        box: Box,
        on_point: Callable[[Pointing, Point], object],
        on_other_button: Callable[[Pointing, Point], object] | None = None,
    ) -> None:
        self._declare(Control(box, on_point=on_point, on_other_button=on_other_button))

    def wheel_area(self, box: Box, on_wheel: Callable[[int], object]) -> None:
        self._declare(Control(box, on_wheel=on_wheel))

    # Buttons

    def key_cap_width(self, key: str) -> float:
        return max(38, self.width_of(key_label(key), theme.KEY) + 20)

    def key_cap(self, key: str, box: Box, colour: theme.Colour = theme.MUTED) -> Box:
        """Draws the key at the left of the box, and returns the rest."""
        place, rest = box.cut_left(self.key_cap_width(key), gap=12)
        self.frame(place.middle(h=38), colour, weight=2, radius=8)
        self.text(key_label(key), place.middle(h=38), theme.KEY.tinted(colour), "centre")
        return rest

    def _keys_of(self, command: Command) -> list[str]:
        """Those that its button may show, the longest last."""
        if command.key is None or key_label(command.key) == command.label:
            return []
        is_taken = self.fields[1:] or any(draft.keeps for draft in self.fields)
        return ["Enter", SUBMIT] if command.key == "Enter" and is_taken else [command.key]

    def _content_width(self, command: Command, style: Style) -> float:
        keys = self._keys_of(command)
        cap = self.key_cap_width(keys[-1]) + 12 if keys else 0
        return cap + self.width_of(command.label, style)

    def _contents(self, commands: Sequence[Command], style: Style = theme.BUTTON) -> list[float]:
        return [self._content_width(each, style) for each in commands if each.on_bar]

    def button_width(self, command: Command, style: Style = theme.BUTTON) -> float:
        return usual_width(self._content_width(command, style))

    def button(self, box: Box, command: Command, style: Style = theme.BUTTON) -> None:
        """Made for cloth and dark panels; on paper, use a hotspot."""
        has_focus = self._declare(Control(box, command))
        padding = max(LEAST_PADDING, (box.w - self._content_width(command, style)) / 2 - 0.5)
        inside, mood = box.inset(min(PADDING, padding, box.w / 8), 4), self.mood
        ink, cap = (theme.INK,) * 2 if command.look == "main" else (theme.CREAM, mood.muted)
        if command.look == "on":  # a muted key is too faint on its lighter ground
            cap = theme.CREAM
        if command.enabled:
            state = "active" if self.attention.is_pressing else "hovered"
            state = state if self.is_hovered(box) else "normal"
            self._gui.draw_button(self.surface, self.rect(box), command.look, state)
        else:  # an empty socket, and opaque, so that its words read over any picture
            rim = theme.mixed(mood.line, mood.bar, 0.5)
            self.panel(box, mood.bar, radius=BUTTON_CORNER, outline=rim, weight=2)
            ink = cap = theme.mixed(mood.muted, mood.bar, 0.3)
            style = style._replace(bold=False)
        if command.look == "on" or (self.settings.high_contrast and command.enabled):
            self.frame(box, theme.GOLD if command.look == "on" else cap, radius=BUTTON_CORNER)
        if has_focus:
            self.frame(box.inset(-5), theme.WHITE, radius=BUTTON_CORNER + 5)
        label = partial(self._label, inside, command, style.tinted(ink), cap)
        if self._is_inert:
            label()
        else:
            self._labels.append(label)

    def _label(self, box: Box, command: Command, style: Style, cap: theme.Colour) -> None:
        """A key is shown only while pressing it would press this button."""
        keys = self._keys_of(command)
        key = next((k for k in keys if not self.focused or self.command_for(k) is command), None)
        if key:
            spare = self.key_cap_width(keys[-1]) - self.key_cap_width(key)
            rest = self.key_cap(key, box.inset(spare / 2, 0), cap)
            self.text(command.label, rest.middle(h=40), style)
        else:
            self.text(command.label, box.middle(h=40), style, "centre")

    def buttons(
        self, box: Box, commands: Sequence[Command], align: float = 0, at_right: int = 0
    ) -> None:
        """A row, each as wide as its label. `align` 0 is left, 0.5 centre, 1 right.

        The last `at_right` commands stand apart. Those that are not `on_bar` only keep their keys.
        """
        for size in _LABEL_SIZES:  # a row that is still too long shrinks as one
            style = theme.BUTTON.sized(size)
            contents = self._contents(commands, style)
            if least_width(contents) <= box.w:
                break
        apart = sum(each.on_bar for each in commands[len(commands) - at_right :])
        places = row_places(box.middle(h=BUTTON_HEIGHT), contents, align, apart)
        for place, command in zip(places, (each for each in commands if each.on_bar), strict=True):
            self.button(place, command, style)
        for command in commands:
            if not command.on_bar:
                self.shortcut(command)

    def thinned(self, commands: Sequence[Command], spare: Sequence[Command]) -> list[Command]:
        """The `spare` ones leave the bar in turn, keeping their keys, until its labels fit."""
        kept, leaving = list(commands), [each for each in spare if each.on_bar and each.key]
        style = theme.BUTTON.sized(theme.BUTTON.size * 100 / self.settings.text_size)
        while leaving and least_width(self._contents(kept, style)) > _WIDEST_BAR.w:
            gone = leaving.pop(0)
            kept = [replace(each, on_bar=False) if each is gone else each for each in kept]
        return kept

    def bar(self, commands: Sequence[Command], align: float = 0, at_right: int = 0) -> None:
        """The action bar along the bottom."""
        whole = self.whole
        self.fill(Box(whole.x, BAR.y, whole.w, whole.bottom - BAR.y), self.mood.bar)
        width = max(_USUAL_BAR.w, least_width(self._contents(commands)) + 1)
        self.buttons(_WIDEST_BAR.middle(width), commands, align, at_right)

    def stepper(
        self,
        box: Box,
        what: str,
        value: int,
        bounds: tuple[int, int],
        on_change: Callable[[int], object],
        shown: str | None = None,
    ) -> None:
        """Minus, the number, plus. `what` names it in tests and for the shortcut list."""
        less, rest = box.cut_left(box.h)
        more, middle = rest.cut_right(box.h)
        low, high = bounds
        self.round_button(
            less, "−", Command(f"Less: {what}", lambda: on_change(max(low, value - 1)))
        )
        self.text(str(value) if shown is None else shown, middle, theme.HEADING, "centre")
        self.round_button(
            more, "+", Command(f"More: {what}", lambda: on_change(min(high, value + 1)))
        )

    def round_button(self, box: Box, sign: str, command: Command) -> None:
        """A plus, or for any other sign a minus."""
        radius = min(box.w, box.h) / 2
        if self._declare(Control(box, replace(command, repeats=True))):
            self.disc(box.centre, radius + 4, theme.WHITE)
        light = 0.25 if self.is_hovered(box) and command.enabled else 0.04
        self.disc(box.centre, radius, theme.mixed(self.mood.line, theme.CREAM, light))
        long, thin = radius * 0.8, max(3, radius * 0.14)
        self.fill(Box.around(box.centre, long, thin), theme.CREAM)
        if sign == "+":
            self.fill(Box.around(box.centre, thin, long), theme.CREAM)

    def choices(
        self,
        box: Box,
        options: Sequence[tuple[str, Hashable]],
        chosen: Hashable,
        on_choose: Callable[..., object],
    ) -> None:
        """Buttons side by side, with the chosen value lit."""
        for place, (label, value) in zip(box.columns(len(options), 10), options, strict=True):
            command = Command(label, lambda value=value: on_choose(value))  # type: ignore[misc]
            self.button(place, replace(command, look="on") if value == chosen else command)

    # Fields and lists

    def _list_fields(self, drafts: Sequence[Draft | None]) -> None:
        if not self._is_inert:
            self.fields += [draft for draft in drafts if draft and draft not in self.fields]

    def _paper(self, box: Box, control: Control) -> bool:
        """Whether the field has the focus."""
        self._list_fields([control.draft])
        has_focus = self._declare(control)
        if control.draft and not has_focus and not self._is_inert:
            control.draft.caret = None
        outline = theme.GOLD if has_focus else theme.PAPER_LINE
        self.panel(box, _FIELD_PAPER, radius=BUTTON_CORNER, outline=outline, weight=4)
        return has_focus

    def writing_page(
        self, box: Box, area: TextArea, on_point: Callable[[Pointing, Point], object]
    ) -> bool:
        """The paper under `widgets.writing.text_area`. Whether it has the focus."""
        has_focus = self._paper(box, Control(box, draft=area, on_point=on_point))
        if has_focus:
            self._gui.type_into(area)
        return has_focus

    def compose_at(self, cursor: Box, composing: str, within: Box, style: Style) -> None:
        """Where an input method shows its word and its candidates."""
        self._gui.compose_at(self.rect(cursor))
        if composing:
            width = min(within.w, self.width_of(composing, style) + 24)
            place = cursor._replace(x=min(cursor.x, within.right - width), w=width)
            self.panel(place, theme.GOLD_PALE, radius=8)
            self.text(composing, place, style, "centre")

    def field(self, box: Box, draft: Draft, hint: str = "") -> None:
        """One line of text. A scene's first field starts with the focus."""
        has_focus = self._paper(box, Control(box, draft=draft))
        inside, style = box.inset(PADDING, 6), theme.BODY.tinted(theme.INK)
        composing = ""
        if has_focus:
            face = self.face(style)
            composing = self._gui.draw_text_field(
                self.surface, self.rect(inside), draft, face
            ).composing
        elif draft.text:
            self.text(draft.text, inside.middle(h=40), style)
        if composing:
            place, _ = inside.cut_right(min(inside.w, self.width_of(composing, style) + 24))
            self.panel(place, theme.GOLD_PALE, radius=8)
            self.text(composing, place, style, "centre")
        elif not draft.text:
            faint = theme.ASIDE.tinted(theme.INK_SOFT)
            self.text(hint, inside.inset(6, 0).middle(h=40), faint)

    def scrolled(
        self,
        box: Box,
        scroll: Scroll,
        count: int,
        row_height: float,
        gap: float = 8,
        drafts: Sequence[Draft | None] = (),
    ) -> list[tuple[int, Box]]:
        """The rows of a list that are in view. The wheel, PgUp, PgDn and the track scroll it.

        `drafts` are the rows' fields, so that Enter can reach those out of view.
        """
        fits = max(1, int((box.h + gap) // (row_height + gap)))
        last_first = max(0, count - fits)
        self._list_fields(drafts)
        if self.attention.wanted and self.attention.wanted in drafts:
            row = drafts.index(self.attention.wanted)
            scroll.first = min(row, max(scroll.first, row - fits + 1))
        scroll.first = max(0, min(scroll.first, last_first))

        def move(by: int) -> None:
            scroll.first = max(0, min(scroll.first + by, last_first))

        if last_first:
            track, rows = box.cut_right(14, gap=12)
            self.panel(track, self.mood.bar, radius=7)
            thumb = Box(0, track.h * scroll.first / count, track.w, track.h * fits / count)
            self.panel(thumb.moved(track.x, track.y), self.mood.line, radius=7)
            self.wheel_area(box, lambda notches: move(-notches))
            self.drag_area(
                track.inset(-8, 0),
                lambda _, at: move(int((at[1] - box.y) / box.h * count) - fits // 2 - scroll.first),
            )
            self.shortcut(Command("Scroll up", lambda: move(-fits), "PgUp", repeats=True))
            self.shortcut(Command("Scroll down", lambda: move(fits), "PgDn", repeats=True))
            box = rows
        places = box.rows(min(fits, count), gap, row_height)
        return list(enumerate(places, scroll.first))
