"""Choosing an adventure: those that ship with the game, and the player's own."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from game.app.adventure_cover import BLURB, draw_adventure_cover
from game.app.adventures import play
from game.app.challenge import as_chosen, challenge_commands, challenge_line, day_command
from game.app.covers import draw_menu_ground, lettered_as
from game.app.shell import AppScene, AppShell
from game.app.unfinished import Unfinished
from game.files.places import packs_folder
from game.files.records import load_records
from game.rules.errors import require
from game.rules.limits import NAME_LETTERS
from game.rules.registry import system_named
from game.rules.wording import counted, listed
from game.story.adventures.format import Adventure
from game.story.finds import finds_in
from game.story.party import ALONE, Party
from game.systems.registry import MANIFESTS
from game.systems.solo import (
    adventure_or_mistakes,
    can_play,
    every_shipped_adventure,
    hosting_for,
    own_packs,
    rules_for,
    shipped_adventures,
)
from game.table.records import DiceMode
from game.ui.scenes.form import Form
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.keys import PHONES_KEY
from game.ui.toolkit.widgets.headings import heading
from game.ui.toolkit.widgets.rows import NumberRow, TextRow, house_rule_rows, real_dice_row

_ROW_HEIGHT = 132
_NUMBERED = 9


class Gathered(NamedTuple):
    """What a lobby has settled, for a party that wants the game as its GM."""

    system: str
    party: Party
    house_rules: dict[str, bool | int]
    dice: DiceMode
    has_tv: bool
    rename: Callable[[Sequence[str]], object] | None = None  # opens this list again, for them


class AdventurePicker(AppScene):
    def __init__(self, shell: AppShell, gathered: Gathered | None = None) -> None:
        super().__init__(shell)
        self._gathered = gathered
        self._records, notice = load_records(of_parties=bool(gathered))
        if notice:
            shell.say(notice)
        shipped = shipped_adventures(gathered.system) if gathered else every_shipped_adventure()
        shipped = tuple(each for each in shipped if can_play(each, self._party))
        require(shipped, "There is no adventure for a party.")
        people = len(self._party.founders)
        # A pack is listed as its path until it is read, and then perhaps as what is wrong with it.
        self._listed: list[Adventure | Path | str] = [*shipped, *own_packs()]
        self._reader = ThreadPoolExecutor(1, "packs")
        self._reading = {
            number: self._reader.submit(adventure_or_mistakes, path)
            for number, path in enumerate(self._listed)
            if isinstance(path, Path)
        }
        self._unfinished = Unfinished(self._reader, is_hosted=bool(gathered))
        self._at = 0
        self._scroll = Scroll()
        self._bots = {
            key: NumberRow(
                bots.label, bots.usual_beside(people), bots.fewest_beside(people), bots.counts[-1]
            )
            for key, manifest in MANIFESTS.items()
            if (part := manifest.adventures()) and (bots := part.bots)
        }
        self._house_rules: dict[str, dict[str, bool | int]] = {}
        self._has_real_dice = bool(gathered and gathered.dice == "typed")
        if gathered:
            self._house_rules[gathered.system] = gathered.house_rules

    @property
    def _party(self) -> Party:
        return as_chosen(self._gathered.party if self._gathered else ALONE, self.shell.settings)

    def update(self) -> None:
        for number in [number for number, pack in self._reading.items() if pack.done()]:
            self._listed[number] = self._reading.pop(number).result()
            self.shell.redraw()
        if self._unfinished.advance():
            self.shell.redraw()

    def leave(self) -> None:
        self._reading.clear()
        self._unfinished.reading.clear()
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _pick(self, number: int) -> None:
        self._at, self.attention.focus = number % len(self._listed), None
        self._scroll.first = min(max(self._scroll.first, self._at - 4), self._at)

    def _play(self, adventure: Adventure) -> None:
        bots = self._bots[adventure.system].value if adventure.system in self._bots else None
        rules = self._house_rules.get(adventure.system)
        dice: DiceMode = "typed" if self._has_real_dice else "auto"
        play(self.shell, adventure, None, bots, rules, dice, self._party)
        if self._gathered:
            self.shell.displays.seat("tv" if self._gathered.has_tv else "room")

    def _play_on_phones(self, adventure: Adventure) -> None:
        self._play(adventure)
        self.shell.go("phones")

    def _edit_rules(self, adventure: Adventure) -> None:
        system = system_named(adventure.system)
        rows = house_rule_rows(system.house_rules, self._house_rules.get(system.key, {}))
        fixed = rules_for(adventure, {}, self._party)
        rows = {key: row for key, row in rows.items() if key not in fixed}
        real_dice = real_dice_row(self._has_real_dice)

        def keep() -> None:
            self._house_rules[system.key] = {key: row.value for key, row in rows.items()}
            self._has_real_dice = real_dice.value

        self.shell.push(Form(self.shell, "House rules", [*rows.values(), real_dice], keep))

    def _ask_names(self, system: str, rename: Callable[[Sequence[str]], object]) -> None:
        names, most = self._party.names, hosting_for(system).most_people
        rows = [
            TextRow(f"Player {number}", name, "Nobody", NAME_LETTERS)
            for number, name in zip_longest(range(1, most + 1), names, fillvalue="")
        ]

        def keep() -> None:
            typed = [name for row in rows if (name := row.text.strip())]
            require(typed, "Name at least one player.")
            self.close()
            rename(typed)

        self.shell.push(Form(self.shell, "Who is playing?", rows, keep))

    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        eyebrow, title = "Play alone", "Fifteen minutes, and no rules to read first"
        if self._gathered:
            names = self._party.names
            who = listed(names) if len("".join(names)) < 32 else counted(len(names), "player")
            eyebrow, title = "The game is the GM", f"For {who}, with no rules to read first"
        room = heading(ui, CONTENT, eyebrow, title)
        rows, cover = room.cut_left(720, gap=GAP + 12)
        where, rows = rows.cut_bottom(62, gap=10)
        if self._gathered and self._gathered.rename:
            button, rows = rows.cut_bottom(BUTTON_HEIGHT, gap=10)
            ask = partial(self._ask_names, self._gathered.system, self._gathered.rename)
            ui.button(button, Command("Change who is playing", ask, "N", "on"))
        shown = dict(ui.scrolled(rows, self._scroll, len(self._listed), _ROW_HEIGHT, 12))
        for number, row in shown.items():
            self._draw_row(ui, row, number)
        for number in sorted(set(range(min(len(self._listed), _NUMBERED))) - set(shown)):
            key = str(number + 1)
            ui.shortcut(Command(f"Adventure {key}", partial(self._pick, number), key))
        ui.text(f"Your own adventures go in {packs_folder()}", where, theme.SMALL.sized(22))
        adventure, commands = self._listed[self._at], []
        if isinstance(adventure, Path):
            ui.card(cover)
            ui.text(f"Reading {adventure.name}…", cover.inset(48), BLURB, "centre")
        elif isinstance(adventure, str):
            ui.card(cover, outline=theme.RED_DARK)
            ui.text(adventure, cover.inset(48), BLURB.sized(28), level="top")
        else:
            self._draw_cover(ui, cover, adventure)
            commands = [
                Command("Begin", partial(self._play, adventure), "Space", "main"),
                Command("Begin", partial(self._play, adventure), "Enter", on_bar=False),
                Command("House rules", partial(self._edit_rules, adventure), "H"),
                *challenge_commands(self.shell, self._party),
            ]
            if run := self._unfinished.of(adventure):
                carry_on = partial(self.shell.open_save, run.save)
                commands.insert(1, Command("Carry on", carry_on, "C", "on"))
            if self._gathered:
                on_phones = partial(self._play_on_phones, adventure)
                commands.append(Command("Begin with phones", on_phones, PHONES_KEY))
        ui.bar(
            [
                *commands,
                Command("Back", self.close, "Esc"),
                Command("Adventure above", partial(self._pick, self._at - 1), "Up", on_bar=False),
                Command("Adventure below", partial(self._pick, self._at + 1), "Down", on_bar=False),
            ]
        )

    def _draw_row(self, ui: Screen, row: Box, number: int) -> None:
        adventure, is_picked = self._listed[number], number == self._at
        ui.panel(
            row, theme.PANEL_LIGHT if is_picked else None, outline=theme.GOLD if is_picked else None
        )
        emblem, words = row.inset(14).cut_left(150, gap=18)
        key = str(number + 1) if number < _NUMBERED else None
        if key:
            cap, words = words.cut_right(40, gap=12)
            ui.key_cap(key, cap)
        top, below = words.middle(h=88).cut_top(50)
        if isinstance(adventure, Path):
            title, detail = adventure.name, "Reading…"
        elif isinstance(adventure, str):
            title = "A pack with a mistake"
            detail = adventure.removeprefix(str(packs_folder()))[1:]
            ui.text("!", emblem, theme.VERDICT.tinted(theme.RED), "centre")
        else:
            title, detail = adventure.title, MANIFESTS[adventure.system].cover.title
            ui.place(*adventure.backdrop(0.72), emblem, radius=10)
            ui.art(MANIFESTS[adventure.system].cover.emblem, Box.around(emblem.at(0.12, 0.8), 52))
            if run := self._unfinished.of(adventure):
                detail = f"Left at scene {run.scene}"
            if found := len(finds_in(self._records, adventure).endings):
                count, below = below.cut_right(200)
                share = f"{found} of {counted(len(adventure.endings), 'ending')}"
                ui.text(share, count, theme.BODY.sized(28).tinted(theme.GOLD), "right")
        with lettered_as(ui, adventure.system if isinstance(adventure, Adventure) else None):
            ui.text(title, top, theme.HEADING)
        ui.text(detail, below, theme.BODY.sized(28).tinted(theme.MUTED))
        ui.hotspot(row, Command(title, partial(self._pick, number), key))

    def _draw_cover(self, ui: Screen, box: Box, adventure: Adventure) -> None:
        bots = self._bots.get(adventure.system)
        line, box = box.cut_bottom(40, gap=12)
        ui.text(challenge_line(self._party, has_bots=bool(bots)), line, theme.BODY.sized(28))
        if bots:
            setting, box = box.cut_bottom(80, gap=14)
            day, setting = setting.cut_right(370, gap=14)
            ui.button(
                day.middle(h=BUTTON_HEIGHT), day_command(self.shell, self._party, adventure.length)
            )
            ui.panel(setting)
            bots.draw(ui, setting.inset(30, 4))
        draw_adventure_cover(ui, box, adventure, self._records, has_bots=bool(bots))
