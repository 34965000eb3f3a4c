"""The story card and the finale's guesses, on the GM's phone."""

from collections.abc import Iterator

from game.presentation.gm import GmTable, Panel, Task, tap
from game.presentation.question import HAND, Question
from game.presentation.sheet import SheetEntry, SheetPart, entries
from game.rules.john.view import JohnView
from game.systems.john.deck.dealing import Deck
from game.systems.john.deck.reading import Reading, card_in_hand
from game.systems.john.presenter.finale import guesses_on_show
from game.systems.john.presenter.guesses import Opened

_STORY = "story card"


def _card(gm: GmTable[JohnView]) -> Reading | None:
    is_wanted = gm.view.phase not in ("over", "revealed") and not Deck(gm.table).is_put_away
    return card_in_hand(gm.table) if is_wanted else None


def _place_of(guess: Opened) -> str:
    return f"guess {guess.who}"


def _story_panel(card: Reading) -> Panel:
    ideas = (
        SheetPart(
            "John might" + f": {idea.scores_for}" * bool(idea.scores_for),
            (SheetEntry(idea.text), *(SheetEntry(each, "quiet") for each in idea.outcomes)),
        )
        for idea in card.ideas
    )
    told = SheetPart(
        "The table has seen" if card.is_shown else "The table would see", entries([card.text])
    )
    notes = [each for each in (card.reminder, card.condition) if each]
    parts = (told, *[SheetPart("For you", entries(notes))] * bool(notes), *ideas)
    return Panel(place=_STORY, kicker=card.kind, title=card.title, parts=parts)


def panels(gm: GmTable[JohnView]) -> Iterator[Panel]:
    if card := _card(gm):
        yield _story_panel(card)
    for guess in guesses_on_show(gm.view, gm.table.reveal_step):
        guesser = gm.view.cast[guess.who]
        kicker = f"{guesser.short_label} {'is right' if guess.right else 'guessed'}"
        yield Panel(place=_place_of(guess), kicker=kicker, title=guess.text, seat=guesser.seat)


def panel_buttons(gm: GmTable[JohnView]) -> Iterator[Question]:
    deck = Deck(gm.table)
    if gm.view.phase not in ("over", "revealed"):
        yield tap(HAND, "Story idea", Task(deck.deal))
    if card := _card(gm):
        if not card.is_shown:
            yield tap(_STORY, "Put it on the table", Task(deck.put_on_table), card.title)
        yield tap(_STORY, "Another", Task(deck.swap), card.title)
        yield tap(_STORY, "Put away", Task(deck.put_away), card.title)
    for guess in guesses_on_show(gm.view, gm.table.reveal_step):
        yield tap(_place_of(guess), "Not after all" if guess.right else "Right", guess.overruled)
