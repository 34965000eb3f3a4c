"""Every claim of the challenge on show, in full, since a crowded side only counts some."""

from game.rules.ladder.view import SheetView
from game.systems.ladder.scenes.contest import Contest, contest_on_show
from game.systems.ladder.scenes.looks import draw_paper
from game.systems.ladder.scenes.traits import TRAIT, claims
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Command, Screen, Scroll, lettering, theme
from game.ui.toolkit.theme import Style
from game.ui.toolkit.widgets.headings import dialog, nameplate

_WIDTH, _NAME_WIDTH, _WORDS_WIDTH = 1600, 440, 960
_ROW, _MOST_ROWS = 52, 14
_FEW = 2
_NAME = theme.HEADING.sized(30).tinted(theme.INK)._replace(least=28)


def claimants(contest: Contest | None) -> list[str]:
    """Those whose claims the room has been told."""
    if contest is None:
        return []
    cast = (who for side in range(len(contest.sides)) for who in contest.cast(side))
    return [who for who in cast if claims(contest.effort(who))]


def is_crowded(contest: Contest) -> bool:
    """Whether the board may have had to leave claims out."""
    made = (len(claims(contest.effort(who))) for who in claimants(contest))
    return max(map(len, contest.sides)) > _FEW or max(made, default=0) > _FEW


def _rows(ui: Screen, contest: Contest) -> list[tuple[SheetView | None, str, Style]]:
    """A line of text each. Only a character's first has the character."""
    rows: list[tuple[SheetView | None, str, Style]] = []
    for who in claimants(contest):
        sheet: SheetView | None = contest.view.characters[who]
        for text, style in claims(contest.effort(who), verb=""):
            for line in lettering.wrapped(text, ui.face(style), ui.pixels(_WORDS_WIDTH), len(text)):
                rows.append((sheet, line, style))
                sheet = None
    return rows


class ClaimList(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game, self._scroll = game, Scroll()

    def draw(self, ui: Screen) -> None:
        contest = contest_on_show(self._game.public())
        rows = _rows(ui, contest) if contest else []
        height = max(1, min(len(rows), _MOST_ROWS)) * _ROW + 2 * GAP + BUTTON_HEIGHT + 1
        foot, paper = dialog(ui, _WIDTH, height, "Who claims what").cut_bottom(BUTTON_HEIGHT, GAP)
        draw_paper(ui, paper)
        if not rows:
            ui.text("Nothing is claimed now.", paper, TRAIT, "centre")
        for number, row in ui.scrolled(paper.inset(GAP, GAP / 2), self._scroll, len(rows), _ROW, 0):
            sheet, text, style = rows[number]
            name, words = row.cut_left(_NAME_WIDTH, gap=GAP)
            if sheet:
                if number > self._scroll.first:
                    ui.fill(row._replace(h=2), theme.PAPER_LINE)
                nameplate(ui, name.inset(0, 4), sheet, _NAME)
            ui.text(text, words, style)
        ui.buttons(foot, [Command("Close", self.close, "Esc")], align=1)
