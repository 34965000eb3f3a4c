"""The GM's private story card."""

from functools import partial

from game.rules.vocabulary import GM
from game.systems.john.deck.cards import KINDS
from game.systems.john.deck.dealing import Deck
from game.systems.john.deck.reading import Idea, Reading, card_in_hand
from game.systems.john.scenes.cards import SHEET_LABEL
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import section

_KEY = "I"
_ASIDES = [theme.BODY.sized(size).tinted(theme.LILAC) for size in (28, 26, 24, 22)]
_IDEA_TOP = 56


def story_card_command(game: OpenGame, *, on_bar: bool) -> Command:
    def deal() -> None:
        Deck(game.table).deal()
        game.shell.push(StoryCardScene(game))

    return Command("Story idea", deal, _KEY, on_bar=on_bar, group="Story")


class StoryCardScene(PrivateScene):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game, GM)
        self._deck = Deck(game.table)

    def _put_on_table(self) -> None:
        self._deck.put_on_table()
        self.close()

    def draw(self, ui: Screen) -> None:
        card, deck = card_in_hand(self.game.table), self._deck
        assert card
        left, right = self.begin(ui, card.kind).cut_left(700, gap=GAP)
        kinds, paper = left.cut_bottom(BUTTON_HEIGHT, gap=16)
        _draw_public_part(ui, paper, card)
        _draw_private_part(ui, right, card)
        swaps = (
            Command(name.removeprefix("A ").capitalize(), partial(deck.swap, kind), str(number))
            for number, (kind, name) in enumerate(KINDS.items(), 1)
        )
        ui.buttons(kinds, list(swaps), align=0.5)
        ui.bar(
            [
                Command("Put it on the table", self._put_on_table, "Enter", "main"),
                Command("Another", deck.swap, _KEY, counts_clicks=True),
                Command("The card before", deck.take_back, "Left"),
                Command("I'll tell it myself", self.close, "Esc"),
            ],
            align=0.5,
        )


def _draw_public_part(ui: Screen, box: Box, card: Reading) -> None:
    ui.card(box)
    label, rest = box.inset(40, 30).cut_top(34, gap=8)
    title, text = rest.cut_top(130, gap=12)
    ui.text("The table has seen" if card.is_shown else "The table would see", label, SHEET_LABEL)
    ui.text(card.title, title, theme.TITLE.sized(46).tinted(theme.INK))
    ui.text(card.text, text, theme.BODY.sized(34).tinted(theme.INK), level="top")


def _draw_private_part(ui: Screen, box: Box, card: Reading) -> None:
    if note := " ".join(filter(None, (card.reminder, card.condition))):
        top, box = box.cut_top(116, gap=12)
        ui.panel(top, outline=theme.GOLD)
        ui.text(note, top.inset(26, 8), theme.STRONG.sized(28))
    room = section(ui, box, "John might try")
    for style in _ASIDES:
        outcomes = ("\n".join(idea.outcomes) for idea in card.ideas)
        heights = [_IDEA_TOP + ui.height_of(text, style, room.w) for text in outcomes]
        if sum(heights) <= room.h:
            break
    stretch = min(1.2, room.h / sum(heights))
    for height, idea in zip(heights, card.ideas, strict=True):
        row, room = room.cut_top(height * stretch)
        _draw_idea(ui, row, idea, style)


def _draw_idea(ui: Screen, row: Box, idea: Idea, style: theme.Style) -> None:
    ui.fill(row._replace(h=2), ui.mood.line)
    top, outcomes = row.inset(0, 4).cut_top(42) if idea.outcomes else (row, row)
    gold = theme.STRONG.sized(28).tinted(theme.GOLD)
    scorers, words = top.cut_right(min(340, ui.width_of(idea.scores_for, gold) + 4), gap=12)
    ui.text(idea.text, words, theme.STRONG.sized(28 if idea.outcomes else 32))
    ui.text(idea.scores_for, scorers, gold, "right")
    ui.text("\n".join(idea.outcomes), outcomes, style, level="top")
