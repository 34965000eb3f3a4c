"""The oracle's corner of the story screen: its die, its odds and its latest answer."""

from functools import partial

from game.rules.wording import percent
from game.story.oracle import DIE, VERDICT_WORDS, YES_FACES, Reply, chance_of_yes, verdict_for
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.dice import IVORY
from game.ui.toolkit.dice.motion import THROW_SECONDS

_ODDS = list(YES_FACES)
_INVITATION = "Ask whatever you would ask a GM: yes or no, or who, what, where, why, how or when."


def _colour(verdict: str) -> theme.Colour:
    return theme.GREEN if verdict.startswith("yes") else theme.RED


class OraclePanel:
    def __init__(self) -> None:
        self.odds = "Even"
        self._reply: Reply | str | None = None
        self._thrown_at = float("-inf")

    def show(self, reply: Reply | str, thrown_at: float = float("-inf")) -> None:
        self._reply, self._thrown_at = reply, thrown_at

    def progress(self, ui: Screen) -> float:
        return ui.motion.progress(self._thrown_at, THROW_SECONDS)

    def _set_odds(self, odds: str) -> None:
        self.odds = odds

    def draw(self, ui: Screen, box: Box) -> None:
        buttons, rest = box.cut_bottom(118, gap=12)
        caption, rest = rest.cut_bottom(34, gap=8)
        strip, stage = rest.cut_bottom(44, gap=14)
        progress = self.progress(ui)
        self._draw_reply(ui, stage, progress)
        reply = self._reply if progress == 1 and isinstance(self._reply, Reply) else None
        for face, cell in enumerate(strip.columns(DIE, 3), 1):
            colour = _colour(verdict_for(face, self.odds))
            is_lit = reply is not None and (reply.face, reply.odds) == (face, self.odds)
            ui.panel(cell, colour if is_lit else theme.mixed(ui.mood.panel, colour, 0.2), radius=8)
            ink = theme.INK if is_lit else theme.mixed(colour, theme.CREAM, 0.3)
            ui.text(str(face), cell, theme.KEY.tinted(ink), "centre")
        words = f"Yes {percent(chance_of_yes(self.odds))} of the time (Up, Down)"
        ui.text(words, caption, theme.SMALL.tinted(ui.mood.muted), "centre")
        for place, odds in zip(buttons.grid(len(_ODDS), 3, 8), _ODDS, strict=True):
            look: Look = "on" if odds == self.odds else "plain"
            command = Command(odds, partial(self._set_odds, odds), None, look)
            ui.button(place, command, theme.BUTTON.sized(22))
        for label, key, by in (("Likelier", "Up", 1), ("Less likely", "Down", -1)):
            odds = _ODDS[max(0, min(len(_ODDS) - 1, _ODDS.index(self.odds) + by))]
            ui.shortcut(Command(label, partial(self._set_odds, odds), key))

    def _draw_reply(self, ui: Screen, box: Box, progress: float) -> None:
        reply = self._reply
        if isinstance(reply, str):
            ui.card(box, theme.GOLD_PALE)
            ui.text(reply, box.inset(18, 10), theme.LEAD.sized(30).tinted(theme.INK), "centre")
            return
        die, words = box.cut_left(150, gap=18)
        face = reply.face if reply else DIE
        ui.die(die.middle(h=150), DIE, face, IVORY, progress=progress, dim=not reply)
        if reply is None:
            ui.text(_INVITATION, words, theme.ASIDE.sized(26).tinted(ui.mood.muted))
        elif progress == 1:
            verdict, rider = words.middle(h=200 if reply.rider else 80).cut_top(80)
            style = theme.VERDICT.sized(54).tinted(_colour(reply.verdict))
            ui.text(VERDICT_WORDS[reply.verdict], verdict, style)
            ui.text(reply.rider, rider, theme.BODY.sized(28), level="top")
