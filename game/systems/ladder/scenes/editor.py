"""Writing a sheet: a new character or NPC, or a correction."""

from dataclasses import dataclass, field
from functools import partial

from game.rules.ladder import words
from game.rules.ladder.actions import Add, Edit
from game.rules.ladder.rungs import FOOT, TOP, rung_name
from game.rules.ladder.view import LadderView, SheetView
from game.rules.limits import MOST_WILL, NAME_LETTERS
from game.rules.vocabulary import GM, PUBLIC
from game.systems.ladder.content import ladder_content
from game.systems.ladder.scenes.looks import NIGHT, STAR, draw_likeness, draw_paper
from game.systems.ladder.scenes.traits import LABEL, TRAIT
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.portrait_chooser import PortraitDraft
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, GAP, Box, Command, Draft, Screen, Scroll, theme
from game.ui.toolkit.keys import AT_RANDOM
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import heading

_LIKENESS = 400


@dataclass
class _Line:
    draft: Draft = field(default_factory=Draft)
    is_talent: bool = False


class _Column:
    """A list that always has a blank line to type on."""

    def __init__(self, title: str, hint: str, least: int) -> None:
        self.title, self.hint, self.least = title, hint, least
        self.lines: list[_Line] = []
        self.scroll = Scroll()

    def add(self, texts: tuple[str, ...] | None, *, as_talents: bool = False) -> None:
        self.lines += [_Line(Draft(text), as_talents) for text in texts or ()]

    def texts(self, *, talents: bool = False) -> tuple[str, ...]:
        filled = (line for line in self.lines if line.draft.text.strip())
        return tuple(line.draft.text for line in filled if line.is_talent == talents)

    def fill(self, offers: list[_Line], replaceable: set[str]) -> None:
        self.lines = [line for line in self.lines if line.draft.text.strip() not in replaceable]
        taken = {line.draft.text for line in self.lines}
        fresh = [line for line in offers if line.draft.text not in taken]
        for line in fresh[: max(0, self.least - len(self.lines))]:
            line.draft.suggest(line.draft.text)
            self.lines.append(line)

    def make_room(self) -> None:
        while len(self.lines) < self.least or self.lines[-1].draft.text:
            self.lines.append(_Line(Draft(is_spare=bool(self.lines))))


class Editor(Scene):
    def __init__(
        self, game: OpenGame, who: str | None = None, *, npc: bool = False, name: str = ""
    ) -> None:
        super().__init__(game.shell)
        self._game, self._who = game, who
        view = game.view_for(GM, LadderView)
        self._before: SheetView | None = view.characters[who] if who else None
        sheet = self._before
        self._is_npc = sheet.npc if sheet else npc
        is_secret = not sheet.shown if sheet else npc
        self.audience = THE_GM if is_secret else self.shell.audience
        self._name = Draft(sheet.name if sheet else name, NAME_LETTERS)
        self._portrait = PortraitDraft(game, self._name, sheet)
        self._abilities = _Column("Abilities; star a talent", "What sets you apart?", 3)
        self._passions = _Column("Passions", "What would you fight for?", 2)
        self._resources = _Column("Resources", "Something uncommon", 1)
        usual = view.house_rules.starting_will
        self._numbers = {"Will": usual}
        if sheet:
            self._abilities.add(sheet.abilities)
            self._abilities.add(sheet.talents, as_talents=True)
            self._passions.add(sheet.passions)
            self._resources.add(sheet.held)
            self._numbers = {
                "Will": sheet.will or 0,
                "Maximum": sheet.max_will or 0,
                "Rung": sheet.rung,
            }
        self._first_numbers, self._first_traits = dict(self._numbers), self._traits()
        self._filled = {""}  # what a surprise wrote, which the next may replace

    def _traits(self) -> list[tuple[str, ...]]:
        abilities = self._abilities.texts(), self._abilities.texts(talents=True)
        return [*abilities, self._passions.texts(), self._resources.texts()]

    def _surprise(self) -> None:
        seated = [
            sheet.name for sheet in self._game.view_for(PUBLIC, LadderView).characters.values()
        ]
        person = ladder_content().some_character(self._game.table.fresh_chance(), seated)
        typed = {
            self._name.text,
            *(text for texts in self._traits() for text in texts),
        } - self._filled
        if self._name.text.strip() in self._filled:
            self._name.suggest(person.name)
        for column, plain, talents in (
            (self._abilities, person.abilities, person.talents),
            (self._passions, person.passions, ()),
            (self._resources, person.resources, ()),
        ):
            offers = [_Line(Draft(text), text in talents) for text in (*plain, *talents)]
            column.fill(offers, self._filled)
        written = {self._name.text, *(text for texts in self._traits() for text in texts)}
        self._filled = {"", *(written - typed)}

    def _correction(self, who: str, sheet: SheetView) -> Edit:
        """Only what was changed here, so that nothing undoes play that went on meanwhile."""
        abilities, talents, passions, resources = (
            None if now == first else now
            for now, first in zip(self._traits(), self._first_traits, strict=True)
        )
        will, most, rung = (
            None if now == self._first_numbers[key] else now for key, now in self._numbers.items()
        )
        name = None if self._name.text == sheet.name else self._name.text
        return Edit(who, name, abilities, talents, passions, resources, will, most, rung)

    def _save(self) -> None:
        if self._who and self._before:
            edit = self._correction(self._who, self._before)
            edits = [] if edit == Edit(self._who) else [edit]
            if actions := [*edits, *self._portrait.correction(self._who)]:
                self._game.act_together(actions)
        else:
            who = self._game.view_for(GM, LadderView).unused_id("character")
            abilities, talents, passions, resources = self._traits()
            name, will = self._name.text, self._numbers["Will"]
            sheet = abilities, talents, passions, resources, self._is_npc, will
            self._game.act(Add(who, name, *sheet, portrait=self._portrait.portrait))
        self.close()

    def _set_number(self, key: str, value: int) -> None:
        self._numbers[key] = value
        if key == "Maximum":
            self._numbers["Will"] = min(self._numbers["Will"], value)
        elif key == "Will" and "Maximum" in self._numbers:
            self._numbers["Maximum"] = max(self._numbers["Maximum"], value)

    @staticmethod
    def _star(line: _Line) -> None:
        line.is_talent = not line.is_talent

    def draw(self, ui: Screen) -> None:
        is_public = self.audience == EVERYONE
        ui.backdrop(theme.FELT if is_public else theme.NIGHT)
        title = "A new NPC" if self._is_npc else "Who are you?"
        title = f"{self._before.label_within(40)}'s sheet" if self._before else title
        room = heading(
            ui, CONTENT, "Fight or Persuade" if is_public else "For the GM's eyes only", title
        )
        numbers, paper = room.cut_bottom(110, gap=20)
        draw_paper(ui, paper)
        likeness, paper = paper.inset(16).cut_left(_LIKENESS, gap=32)
        draw_likeness(ui, likeness, self._portrait.character)
        ui.hotspot(likeness, self._portrait.command)
        left, right = paper.cut_right(16)[1].columns(2, GAP)
        top, left = left.cut_top(FIELD_HEIGHT + 44, gap=14)
        label, name = top.cut_top(44)
        ui.text("Name", label, LABEL)
        ui.field(name, self._name, "Name")
        advice, left = left.cut_bottom(80, gap=8)
        is_rare = len(self._abilities.texts(talents=True)) > 1
        remark = f"{words.MANY_TALENTS} Keep them if you mean it." if is_rare else words.SUGGESTION
        ui.text(remark, advice, TRAIT.tinted(theme.RED_DARK if is_rare else theme.INK_SOFT))
        columns = self._abilities, self._passions, self._resources
        for column, box in zip(columns, (left, *right.rows(2, 14)), strict=True):
            self._draw_column(ui, box, column)
        for (key, value), box in zip(self._numbers.items(), numbers.columns(3, GAP), strict=False):
            draw_paper(ui, box, NIGHT, ui.mood.line)
            dial, label = box.inset(30, 24).cut_right(300)
            ui.text(key, label, theme.STRONG)
            bounds, shown = (
                ((FOOT, TOP), rung_name(value)) if key == "Rung" else ((0, MOST_WILL), None)
            )
            ui.stepper(dial, key, value, bounds, partial(self._set_number, key), shown)
        ui.bar(
            [
                Command("Save" if self._before else "Join the story", self._save, "Enter", "main"),
                Command(
                    "Fill the blanks at random",
                    self._surprise,
                    AT_RANDOM,
                    counts_clicks=True,
                    f_key="F7",
                ),
                self._portrait.command,
                Command("Cancel", self.close, "Esc"),
            ]
        )

    def _draw_column(self, ui: Screen, box: Box, column: _Column) -> None:
        title, rest = box.cut_top(44)
        ui.text(column.title, title, LABEL)
        column.make_room()
        drafts = [line.draft for line in column.lines]
        for number, row in ui.scrolled(rest, column.scroll, len(drafts), FIELD_HEIGHT, 14, drafts):
            line = column.lines[number]
            hint = column.hint if number < column.least else "Another, if you like"
            if column is not self._abilities:
                ui.field(row, line.draft, hint)
                continue
            star, row = row.cut_right(FIELD_HEIGHT, gap=8)
            ui.field(row, line.draft, hint)
            ui.disc(star.centre, 28, theme.INK if line.is_talent else theme.PAPER_LINE)
            ui.icon(STAR, star.inset(12), theme.GOLD if line.is_talent else theme.PAPER)
            ui.hotspot(star, Command(f"Talent {number + 1}", partial(self._star, line)))
