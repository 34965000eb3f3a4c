"""The journal, the oracle and the prompts, all fed from one line of typing."""

from functools import partial

from game.app.free_play.journal import Journal
from game.rules.wording import percent
from game.story.oracle import (
    DIE,
    VERDICT_WORDS,
    YES_FACES,
    Deck,
    Oracle,
    Reply,
    chance_of_yes,
    verdict_for,
)
from game.table.live import JOURNAL, TITLE
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Draft, Screen, theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.dice import IVORY
from game.ui.toolkit.dice.motion import THROW_SECONDS
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import heading, section

_ENTRY_LETTERS = 2_000
_QUESTION_MARKS = ("?", "？", "؟")
_ODDS = list(YES_FACES)
_PROMPTS: dict[Deck, str] = {
    "challenge": "A challenge",
    "person": "Somebody",
    "place": "Somewhere",
    "twist": "A twist",
}


class Story(Scene):
    def __init__(self, game: OpenGame, oracle: Oracle) -> None:
        super().__init__(game.shell)
        self._table, self._oracle = game.table, oracle
        self._journal = Journal(game.table)
        self._draft = Draft(letters=_ENTRY_LETTERS)
        self._odds = "Even"
        self._reply: Reply | None = None
        self._asked_at = float("-inf")
        self._table.watchers.append(self._journal.turn_to_the_end)

    def leave(self) -> None:
        self._write()
        if self._journal.turn_to_the_end in self._table.watchers:
            self._table.watchers.remove(self._journal.turn_to_the_end)

    def _write(self) -> None:
        if self._draft.text.strip():
            self._table.write_note(JOURNAL, self._draft.text)
        self._start_afresh()

    def _ask(self) -> None:
        self._reply = self._oracle.ask(self._draft.text, self._odds)
        self._asked_at = self.shell.motion.now
        self.shell.speaker.rattle(1)
        self._start_afresh()

    def _prompt(self, deck: Deck) -> None:
        self._write()
        self._oracle.prompt(deck)
        self.shell.speaker.play("card")

    def _start_afresh(self) -> None:
        self._draft.text, self.attention.wanted = "", self._draft

    def _set_odds(self, odds: str) -> None:
        self._odds = odds

    def _shift_odds(self, by: int) -> None:
        self._odds = _ODDS[max(0, min(len(_ODDS) - 1, _ODDS.index(self._odds) + by))]

    def _back(self) -> None:
        self._write()
        self.close()

    def _main_command(self) -> Command:
        typed = self._draft.text.strip()
        if typed.endswith(_QUESTION_MARKS):
            return Command("Ask the oracle", self._ask, "Enter", "main")
        if typed:
            return Command("Write it down", self._write, "Enter", "main")
        return Command("What happens next?", partial(self._prompt, "next"), "Enter", "main")

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        side, left = CONTENT.cut_right(700, GAP)
        title = self._table.latest_note(TITLE) or "The story so far"
        paper = heading(ui, left, self._table.system.title, title)
        progress = ui.motion.progress(self._asked_at, THROW_SECONDS)
        ui.card(paper)
        field, page = paper.inset(32, 26).cut_bottom(FIELD_HEIGHT, gap=10)
        self._journal.draw(ui, page, holds_back=progress < 1)
        ui.field(field, self._draft, "Write what happens, or ask a question ending in ?")
        prompts, oracle = side.cut_bottom(236, GAP)
        self._draw_oracle(ui, section(ui, oracle, "The oracle"), progress)
        places = section(ui, prompts, "Stuck? Draw a prompt").grid(len(_PROMPTS), 2, 12)
        for place, (deck, label) in zip(places, _PROMPTS.items(), strict=True):
            ui.button(place, Command(label, partial(self._prompt, deck)))
        ui.bar(
            [
                self._main_command(),
                Command("Yes or no", self._ask, "F7"),
                Command("Next prompt", partial(self._prompt, "next"), "F8"),
                Command("Likelier", partial(self._shift_odds, 1), "Up", on_bar=False),
                Command("Less likely", partial(self._shift_odds, -1), "Down", on_bar=False),
                Command("To the table", self._back, "Esc"),
            ]
        )

    def _draw_oracle(self, ui: Screen, box: Box, progress: float) -> None:
        buttons, rest = box.cut_bottom(2 * BUTTON_HEIGHT - 6, gap=14)
        caption, rest = rest.cut_bottom(36, gap=10)
        strip, stage = rest.cut_bottom(54, gap=18)
        self._draw_reply(ui, stage, progress)
        reply = self._reply if progress == 1 else None
        for face, cell in enumerate(strip.columns(DIE, 5), 1):
            colour = _colour(verdict_for(face, self._odds))
            is_lit = reply is not None and (reply.face, reply.odds) == (face, self._odds)
            ui.panel(cell, colour if is_lit else theme.mixed(theme.PANEL, colour, 0.25), radius=10)
            ui.text(str(face), cell, theme.BUTTON.tinted(theme.INK if is_lit else colour), "centre")
        lowest, chance = DIE + 1 - YES_FACES[self._odds], percent(chance_of_yes(self._odds))
        words = f"Yes on {lowest} or more: {chance}. Up and Down set the odds."
        ui.text(words, caption, theme.SMALL, "centre")
        for place, odds in zip(buttons.grid(len(_ODDS), 3, 10), _ODDS, strict=True):
            look: Look = "on" if odds == self._odds else "plain"
            ui.button(place, Command(odds, partial(self._set_odds, odds), None, look))

    def _draw_reply(self, ui: Screen, box: Box, progress: float) -> None:
        die, words = box.cut_left(230, gap=24)
        reply = self._reply
        ui.die(die, DIE, reply.face if reply else DIE, IVORY, progress=progress, dim=not reply)
        if reply is None:
            ui.text("Ask it whatever you would ask a GM.", words, theme.ASIDE)
        elif progress == 1:
            verdict, rider = words.middle(h=190 if reply.rider else 100).cut_top(100)
            style = theme.VERDICT.tinted(_colour(reply.verdict))
            ui.text(VERDICT_WORDS[reply.verdict], verdict, style)
            ui.text(reply.rider, rider, theme.LEAD.sized(32), level="top")


class StoryKey(AddOn):
    def __init__(self, game: OpenGame) -> None:
        self._game, self._oracle = game, Oracle(game.table)

    def commands(self) -> list[Command]:
        game = self._game
        return [Command("Story", lambda: game.shell.push(Story(game, self._oracle)), "J", "on")]


def _colour(verdict: str) -> theme.Colour:
    return theme.GREEN if verdict.startswith("yes") else theme.RED
