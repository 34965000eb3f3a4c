"""The journal, the oracle and the prompts, all fed from one line of typing."""

from functools import partial

from game.app.free_play.journal import Entry, Journal
from game.app.free_play.lists import SIGNS, Lists
from game.app.free_play.oracle_panel import OraclePanel
from game.rules.vocabulary import PUBLIC
from game.story.asking import QUESTION_MARKS, Ask, kind_of
from game.story.oracle import Deck, Oracle
from game.story.threads import Kind, Threads
from game.table.live import JOURNAL, NARRATION
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import ask_text
from game.ui.scenes.notes import Notebook, NotesScene, glimpse
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.furniture import draw_games_ground, draw_slip
from game.ui.toolkit import CONTENT, Box, Command, Draft, Screen, theme
from game.ui.toolkit.keys import ANOTHER, AT_RANDOM, EDIT
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import section

_ENTRY_LETTERS = 2_000
_BANNER_HEIGHT, _MOST_FACES = 190, 3
_PROMPTS: dict[Deck, str] = {
    "challenge": "A challenge",
    "person": "Somebody",
    "place": "Somewhere",
    "twist": "A twist",
}
_ASKS: tuple[Ask, ...] = ("who", "what", "where", "why")
_NOTEBOOK = Notebook(JOURNAL, PUBLIC, "The journal", "Write as many lines as you like", "entry")


class Story(Scene):
    def __init__(self, game: OpenGame, oracle: Oracle) -> None:
        super().__init__(game.shell)
        self._game, self._table, self._oracle = game, game.table, oracle
        self._journal = Journal(game.table, self._open_entry)
        self._lists, self._panel = Lists(game, oracle, self._add), OraclePanel()
        self._draft = Draft(letters=_ENTRY_LETTERS)
        self._table.watchers.append(self._changed)

    def _changed(self) -> None:
        """Whatever was clicked, the next thing typed goes on the line."""
        self._journal.refresh()
        self.attention.wanted = self._draft

    def keep_what_is_typed(self) -> None:
        self._write()

    def leave(self) -> None:
        super().leave()
        if self._changed in self._table.watchers:
            self._table.watchers.remove(self._changed)

    def _write(self) -> None:
        if self._draft.text.strip():
            self._table.write_note(JOURNAL, self._draft.text)
        self._start_afresh()

    def _ask(self) -> None:
        reply = self._oracle.ask(self._draft.text, self._panel.odds)
        self._panel.show(reply, self.shell.motion.now)
        self.shell.speaker.rattle(1)
        self._start_afresh()

    def _ask_openly(self, ask: Ask) -> None:
        self._panel.show(self._oracle.answer(self._draft.text, ask))
        self.shell.speaker.play("card")
        self._start_afresh()

    def _prompt(self, deck: Deck) -> None:
        self._write()
        self._panel.show(self._oracle.prompt(deck))
        self.shell.speaker.play("card")

    def _keep(self, kind: Kind) -> None:
        """A sign by itself keeps what the oracle last came up with."""
        typed = self._draft.text.strip().removeprefix(SIGNS[kind]).strip()
        Threads(self._table).add(kind, typed or self._oracle.latest(kind))
        self._start_afresh()

    def _add(self, kind: Kind) -> None:
        keep = partial(Threads(self._table).add, kind)
        hint = "A name, then a comma and who they are" if kind == "person" else "A loose end"
        ask_text(self.shell, f"A new {kind}", keep, hint=hint, is_kept=True)

    def _start_afresh(self) -> None:
        self._draft.text, self.attention.wanted = "", self._draft

    def _edit(self, number: int | None) -> None:
        self.shell.push(NotesScene(self._game, _NOTEBOOK, number))

    def _edit_latest(self) -> None:
        self._write()
        count = len(self._table.notes(JOURNAL, PUBLIC))
        self._edit(count - 1 if count else None)

    def _open_entry(self, entry: Entry) -> None:
        if entry.kind == JOURNAL:
            self._edit(entry.number)
            return
        rewrite = partial(self._table.rewrite_note, NARRATION, PUBLIC, entry.number)
        reword = partial(ask_text, self.shell, "Reword", rewrite, entry.text, is_kept=True)
        keep = Threads(self._table).add
        commands = [
            Command("Keep as a thread", partial(keep, "thread", entry.text)),
            Command("Keep as a person", partial(keep, "person", entry.text)),
            Command("Reword", reword),
            Command("Delete it", partial(rewrite, ""), look="danger"),
        ]
        self.shell.push(Choice(self.shell, "A prompt", commands, note=glimpse(entry.text, 240)))

    def _back(self) -> None:
        self._write()
        self.close()

    def _main_command(self) -> Command:
        typed, main = self._draft.text.strip(), partial(Command, key="Enter", look="main")
        for kind, sign in SIGNS.items():
            if typed.startswith(sign):
                which = "the last" if typed == sign else "this"
                return main(f"Keep {which} {kind}", partial(self._keep, kind))
        if typed and not typed.endswith(QUESTION_MARKS):
            return main("Write it down", self._write)
        ask = kind_of(typed) if typed else "next"
        if ask == "next":
            return main("What happens next?", partial(self._prompt, "next"))
        if ask:
            return main("Ask an open question", partial(self._ask_openly, ask))
        return main("Ask the oracle", self._ask)

    def _draw_banner(self, ui: Screen, box: Box) -> None:
        """Where the story is, and who is there."""
        public = self._game.public()
        ui.place(*public.place, box, radius=theme.RADIUS)
        faces = [each for each in public.seen.cast.values() if each.portrait is not None]
        for number, each in enumerate(faces[:_MOST_FACES]):
            place = box.cut_right(box.h * 0.87)[0].moved(-16 - number * box.h * 0.62, 0)
            ui.bust(each, place, mirrored=True)
        title, style = public.title or "The story so far", theme.TITLE.tinted(theme.INK)
        width = min(ui.width_of(title, style) + 60, box.w * 0.6)
        draw_slip(ui, box.inset(14).cut_bottom(72)[0].cut_left(width)[0], title, style)

    def draw(self, ui: Screen) -> None:
        draw_games_ground(ui)
        lists, rest = CONTENT.cut_left(390, 20)
        side, middle = rest.cut_right(490, 20)
        banner, paper = middle.cut_top(_BANNER_HEIGHT, gap=12)
        self._draw_banner(ui, banner)
        ui.card(paper)
        field, page = paper.inset(26, 22).cut_bottom(FIELD_HEIGHT, gap=10)
        ui.field(field, self._draft, "Write what happens, or ask a question ending in ?")
        prompts, oracle = side.cut_bottom(270, 16)
        self._panel.draw(ui, section(ui, oracle, "The oracle"))
        asks, decks = section(ui, prompts, "Stuck? Draw a card").cut_top(58, gap=10)
        style = theme.BUTTON.sized(24)
        opens = [Command(f"{ask.capitalize()}?", partial(self._ask_openly, ask)) for ask in _ASKS]
        widths = [ui.width_of(each.label, style) + 60 for each in opens]
        for place, command in zip(asks.spread(widths, 6), opens, strict=True):
            ui.button(place, command, style.sized(21))
        for place, (deck, label) in zip(decks.grid(4, 2, 8), _PROMPTS.items(), strict=True):
            ui.button(place, Command(label, partial(self._prompt, deck)), style)
        self._journal.draw(ui, page, holds_back=self._panel.progress(ui) < 1)
        self._lists.draw(ui, lists)
        ui.bar(
            [
                self._main_command(),
                Command("Yes or no", self._ask, AT_RANDOM, f_key="F7"),
                Command(
                    "Next prompt", partial(self._prompt, "next"), ANOTHER, on_bar=False, f_key="F8"
                ),
                Command("Edit the journal", self._edit_latest, EDIT),
                Command("To the table", self._back, "Esc"),
            ]
        )


class StoryKey(AddOn):
    def __init__(self, game: OpenGame, oracle: Oracle) -> None:
        self._game, self._oracle = game, oracle

    def commands(self) -> list[Command]:
        game = self._game
        return [Command("Story", lambda: game.shell.push(Story(game, self._oracle)), "J", "on")]
