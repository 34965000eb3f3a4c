"""Every sheet that a viewer may see, with its corrections. The GM's also rolls and moves."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from game.rules.vocabulary import GM, Remove
from game.rules.willpower.actions import Hide, Show
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.view import SheetView, WillpowerView
from game.rules.willpower.words import belief_line
from game.systems.willpower.presenter.headline import news
from game.systems.willpower.presenter.sheet import belief_past
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.cards import belief_colour
from game.systems.willpower.scenes.fighting import Fighting
from game.systems.willpower.scenes.flames import draw_flames
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_art import GridArt, picture_under
from game.systems.willpower.scenes.grid_input import GridInput
from game.systems.willpower.scenes.npc_picker import copy_of, pick_npcs
from game.systems.willpower.scenes.paper import NAME, SCRIPT, draw_paper
from game.systems.willpower.scenes.roll_call import RollCall
from game.systems.willpower.scenes.rolling import Rolling, keys_of_beliefs
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.widgets.stage import colour_of
from game.ui.scenes.will_dial import WillDial
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import nameplate, section

_LIST_WIDTH = 400
_ROOMY = 440
_PAST = theme.ASIDE.tinted(theme.INK_SOFT)


class SheetPane:
    """One whole sheet on paper, with what each belief used to be."""

    def __init__(self, game: OpenGame, planner: Planner) -> None:
        self._game, self._planner = game, planner
        self._scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def commands(self, who: str, sheet: SheetView) -> list[Command]:
        game = self._game
        remove = Command("Remove", partial(game.act, Remove(who)), "Del")
        if sheet.will is None:
            return [remove]
        return [
            Command("Correct", partial(forms.edit_sheet, game, who, sheet), "O"),
            Command("Level up", partial(forms.level_up, game, who, sheet), "L"),
            Command("Exchange", partial(forms.choose_exchange, game, who, sheet), "E"),
            remove,
            *WillDial(game, who, sheet.will).keys(),
        ]

    def draw(self, ui: Screen, box: Box, who: str, sheet: SheetView, *, rolls: bool) -> None:
        """With `rolls`, a belief can be picked for the next roll."""
        draw_paper(ui, box)
        is_roomy = box.h >= _ROOMY
        head, body = box.inset(*((36, 26) if is_roomy else (20, 10))).cut_top(58, gap=6)
        will, name = head.cut_right(250, gap=12)
        nameplate(ui, name, sheet, NAME)
        if sheet.will is None or sheet.beliefs is None:
            for row in body.inset(0, 16).rows(3, 14, 60):
                ui.face_down(row)
            return
        ui.panel(will, radius=will.h / 2)
        shown = f"{sheet.will}/{sheet.max_will}"
        WillDial(self._game, who, sheet.will).draw(ui, will.inset(7), shown=shown)
        if is_roomy:
            facts, body = body.cut_top(56, gap=12)
            words, flames = facts.cut_right(330)
            draw_flames(ui, flames.middle(h=44), sheet.will, sheet.max_will or 0)
            facts_text = f"Level {sheet.level} · moves {sheet.speed}"
            ui.text(facts_text, words, theme.BODY.tinted(theme.INK_SOFT), "right")
            ui.fill(Box(body.x, body.y - 8, body.w, 2), theme.PAPER_LINE)
        height = max(84, min(150, body.h / (len(sheet.beliefs) or 1) - 3)) if is_roomy else 42
        for number, row in ui.scrolled(body, self._scrolls[who], len(sheet.beliefs), height, 2):
            belief = sheet.beliefs[number]
            if number and is_roomy:
                ui.fill(row._replace(h=1.5), theme.PAPER_LINE)
            if rolls:
                key = keys_of_beliefs(sheet, self._planner.terms.belief).get(belief.text, "")
                row = self._draw_pick(ui, row, who, belief, key)
            if is_roomy and (past := belief_past(belief)):
                below, row = row.inset(0, (row.h - 84) / 4).cut_bottom(38)
                ui.text(past, below, _PAST.sized(28))
            style = SCRIPT.sized(36) if is_roomy else theme.BODY.sized(26)
            ui.text(belief_line(belief), row, style.tinted(belief_colour(belief)))

    def _draw_pick(self, ui: Screen, row: Box, who: str, belief: Belief, key: str) -> Box:
        if self._planner.terms.belief == belief.text:
            ui.panel(row, theme.GOLD_PALE, radius=10)
        ui.hotspot(row, Command(belief.text, partial(self._planner.lean_on, who, belief.text)))
        cap, rest = row.inset(8, 0).cut_left(38, gap=12)
        if key:
            ui.key_cap(key, cap, theme.INK_SOFT)
        return rest


class WillpowerDesk:
    """`alone` is for the GM's private screen, where no table lends it the keys for rolling."""

    def __init__(self, game: OpenGame, planner: Planner, *, alone: bool) -> None:
        self._game, self._planner, self._alone = game, planner, alone
        self._cast, self._pane = RollCall(planner), SheetPane(game, planner)
        self._rolling, self._fighting = Rolling(game, planner, GM), Fighting(game, planner, GM)
        self._glance = Scroll()
        self._art, self._grid_input = GridArt(is_gms=True), GridInput(game, planner, GM, free=True)

    def _commands(self, who: str, sheet: SheetView) -> list[Command]:
        act = self._game.act
        commands = self._pane.commands(who, sheet)
        hide = partial(act, Hide(who, not sheet.hidden))
        commands.append(Command("Reveal" if sheet.hidden else "Hide", hide, "H"))
        if sheet.npc:
            show = partial(act, Show(who, not sheet.shown))
            commands.append(Command("Face down" if sheet.shown else "Face up", show, "Ctrl+U"))
            commands.append(Command("Copy", partial(forms.join, self._game, copy_of(sheet))))
        return commands

    def _lent_commands(self, view: WillpowerView) -> list[Command]:
        """A roll that the table sees is only prepared here, and thrown in front of everybody."""
        sheet = view.characters.get(self._planner.plan.who or "")
        is_secret = bool(view.roll) or (sheet is not None and sheet.npc and sheet.hidden)
        rolling = [
            replace(each, look="on") if each.key == "Space" else each
            for each in self._rolling.commands()
            if is_secret or each.key != "Space"
        ]
        add = Command("NPC", partial(pick_npcs, self._game, GM), "P")
        is_idle = not view.roll and not self._planner.plan.is_begun
        return [*rolling, *self._fighting.commands(on_bar=is_idle), replace(add, on_bar=is_idle)]

    def _draw_glance(self, ui: Screen, box: Box, others: list[SheetView]) -> None:
        room = section(ui, box, "What the NPCs believe").inset(0, -6)
        for number, row in ui.scrolled(room, self._glance, len(others), 60, 2):
            sheet = others[number]
            name, beliefs = row.cut_left(250, gap=10)
            nameplate(ui, name, sheet, theme.STRONG.sized(24))
            ui.text(
                " · ".join(map(belief_line, sheet.beliefs or ())), beliefs, theme.BODY.sized(22)
            )

    def draw(self, ui: Screen, area: Box) -> None:
        self._planner.take_secrets_out()
        view, who = self._game.view_for(GM, WillpowerView), self._planner.plan.who
        sheet = view.characters.get(who or "")
        if self._alone:
            lent, area = area.cut_bottom(BUTTON_HEIGHT - 10, gap=8)
        buttons, area = area.cut_bottom(BUTTON_HEIGHT - 10, gap=14)
        cast, main = area.cut_left(_LIST_WIDTH, gap=16)
        self._cast.draw(ui, cast, view)
        line, main = main.cut_bottom(62, gap=8)
        if said := news(view, GM, self._planner.roll_for(GM)):
            (top, below), style = line.rows(2), theme.STRONG.sized(24).tinted(colour_of(said.tone))
            ui.text(said.about, top, theme.ASIDE.sized(22).tinted(ui.mood.muted))
            stop = "" if said.headline.endswith(("?", "!", ".", "…")) else "."
            ui.text(f"{said.headline}{stop} {said.detail}", below, style)
        if view.grid:
            main, floor = main.cut_bottom(216, gap=10)
            frame, picture = self._grid_input.frame(floor), picture_under(view, self._game.public())
            reach, cues = self._grid_input.reach(), self._planner.cueing.now
            self._art.draw(ui, frame, view, chosen=who, reach=reach, picture=picture, cues=cues)
            self._grid_input.draw(ui, frame)
        elif others := [s for each, s in view.characters.items() if s.npc and each != who]:
            glance, main = main.cut_bottom(min(main.h - 300, 74 + 62 * len(others)), gap=12)
            self._draw_glance(ui, glance, others)
        if who and sheet:
            self._pane.draw(ui, main, who, sheet, rolls=not view.roll)
            ui.buttons(buttons, self._commands(who, sheet))
        for command in self._rolling.belief_keys():
            ui.shortcut(command)
        if self._alone:
            ui.buttons(lent, self._lent_commands(view))
