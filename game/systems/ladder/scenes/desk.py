"""Every sheet, hidden or not, with the GM's corrections."""

from functools import partial

from game.rules.ladder import words
from game.rules.ladder.actions import Edit, HandBack, Recentre, Show
from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import FOOT, TOP, rung_name
from game.rules.ladder.view import LadderView, SheetView
from game.rules.vocabulary import GM, PUBLIC, Remove
from game.systems.ladder.conflicts import claims_made, sitting_with
from game.systems.ladder.presenter.headline import result_headline, standing_result
from game.systems.ladder.presenter.sheet import GROUPS, lines_of, status
from game.systems.ladder.scenes import dialogs
from game.systems.ladder.scenes.commit import CommitScene
from game.systems.ladder.scenes.editor import Editor
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.will_dial import WillDial
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import nameplate
from game.ui.toolkit.widgets.selection import Selection

_CAPTION = theme.SMALL.sized(22).tinted(theme.LILAC)
_LINE = theme.BODY.sized(24)
_PASSIONS = _LINE._replace(colour=theme.RED, italic=True)
_NAME = theme.STRONG.sized(28)
_ROW_HEIGHTS = 99, 128


def _written(sheet: SheetView) -> list[tuple[str, theme.Style]]:
    texts = (" · ".join(lines_of(sheet, title)) for title in GROUPS)
    return list(zip(texts, (_LINE, _PASSIONS, _LINE.tinted(theme.LILAC)), strict=True))


def _claimed(effort: Effort) -> list[tuple[str, theme.Style]]:
    """In the sheet's place, a kind to a line."""
    used = " · ".join(filter(None, (*effort.talents, *effort.abilities, *effort.resources)))
    loved = " · ".join(filter(None, effort.passions))
    way = f"{effort.approach.title()} with " if effort.approach else ""
    total = f"Commits {way}{words.dice(effort.dice)}, for {effort.cost} will"
    return [
        (total, _LINE.tinted(theme.GOLD)),
        (used and f"Uses {used}", _LINE._replace(bold=True)),
        (loved and f"For: {loved}", _PASSIONS),
    ]


def _draw_result(ui: Screen, box: Box, view: LadderView) -> None:
    said = result_headline(view, PUBLIC)
    ui.panel(box, outline=theme.GOLD, radius=12, weight=2)
    ui.text(f"{said.headline}. {said.detail}", box.inset(16, 2), _NAME.tinted(theme.GOLD))


class LadderDesk:
    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._selection = Selection()
        self._is_checking = False

    def _set_rung(self, who: str, was: int, rung: int) -> None:
        if rung != was:
            self._game.act(Edit(who, rung=rung))

    def _commands(self, view: LadderView, who: str, sheet: SheetView) -> list[Command]:
        game, act, push = self._game, self._game.act, self._game.shell.push
        commands = [
            Command("Edit", lambda: push(Editor(game, who)), "E"),
            Command("Resources", partial(dialogs.handle_resources, game, view, who), "I"),
        ]
        if sheet.npc:
            show = partial(act, Show(who, not sheet.shown))
            commands.append(Command("Hide" if sheet.shown else "Show", show, "H"))
        if who in view.waiting:
            members = sitting_with(view, who, view.waiting) if sheet.npc else [who]
            commands.append(
                Command("Commit", lambda: push(CommitScene(game, members, by_gm=True)), "B", "on")
            )
        elif sheet.has_committed and not view.throw:
            commands.append(Command("Hand back", partial(act, HandBack(who)), "B"))
        elif not view.recentre_refusal(who):
            commands.append(Command("Step inward", partial(act, Recentre(who)), "B"))
        remove = Command("Remove", partial(act, Remove(who)), "Del")
        return [*commands, remove, *WillDial(game, who, sheet.will or 0).keys()]

    def _turn_to_claims(self, view: LadderView) -> None:
        """Once, as the check begins, since the list may be scrolled to the NPCs."""
        if view.checking and not self._is_checking and (claims := claims_made(view)):
            self._selection.row = list(view.characters).index(claims[0][0])
        self._is_checking = view.checking

    def draw(self, ui: Screen, area: Box) -> None:
        game, view = self._game, self._game.view_for(GM, LadderView)
        cast = list(view.characters.items())
        buttons, area = area.cut_bottom(BUTTON_HEIGHT - 6, gap=12)
        has_headline = game.shell.gm_holds_screen and not game.shell.tv
        if standing_result(view) and not (has_headline or game.table.tumble):
            result, area = area.cut_top(50, gap=8)
            _draw_result(ui, result, view)
        self._turn_to_claims(view)
        labels = [sheet.label for _, sheet in cast]
        for row, box in self._selection.rows(ui, area, labels, _ROW_HEIGHTS):
            self._draw_row(ui, box, view, *cast[row])
        own = self._commands(view, *cast[self._selection.row]) if cast else []
        ui.buttons(buttons, [*own, Command("Add NPC", partial(dialogs.add_npc, game), "N")])

    def _draw_row(self, ui: Screen, box: Box, view: LadderView, who: str, sheet: SheetView) -> None:
        width = max(260, min(460, ui.width_of(sheet.label, _NAME) + 64))
        who_is, traits = box.cut_left(width, gap=12)
        name, caption = who_is.middle(h=78).cut_top(48)
        nameplate(ui, name, sheet, _NAME)
        ui.text(status(view, who), caption, _CAPTION)
        if not (view.checking and sheet.commitment):  # claims being judged get the whole row
            dials, traits = traits.cut_right(256, gap=12)
            self._draw_dials(ui, dials, who, sheet)
        lines = _claimed(sheet.commitment) if sheet.commitment else _written(sheet)
        for row, (text, style) in zip(traits.middle(h=100).rows(3), lines, strict=True):
            ui.text(text, row, style)

    def _draw_dials(self, ui: Screen, box: Box, who: str, sheet: SheetView) -> None:
        will, rung = box.middle(h=88).rows(2, 4)
        points, whose = sheet.will or 0, f"for {sheet.label}"
        WillDial(self._game, who, points).draw(ui, will, f"will {whose}", "")
        set_rung = partial(self._set_rung, who, sheet.rung)
        ui.stepper(rung, f"rung {whose}", sheet.rung, (FOOT, TOP), set_rung, "")
        shown = f"{points}/{sheet.max_will} will"
        ui.text(shown, will.inset(will.h + 4, 0), _NAME.tinted(theme.GOLD), "centre")
        ui.text(rung_name(sheet.rung), rung.inset(rung.h + 4, 0), _NAME, "centre")
