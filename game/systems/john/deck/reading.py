"""The card in the GM's hand, in words, for the window and the GM's phone."""

from typing import NamedTuple

from game.rules.john.view import JohnView
from game.rules.john.words import quoted
from game.rules.vocabulary import GM
from game.systems.john.deck.cards import KINDS, Try, story_cards
from game.systems.john.deck.dealing import Deck, tags_of
from game.table.live import TITLE, LiveTable


class Idea(NamedTuple):
    text: str
    scores_for: str  # whose Obsessions it would complete
    outcomes: tuple[str, ...]


class Reading(NamedTuple):
    kind: str
    title: str
    text: str
    ideas: tuple[Idea, ...]
    reminder: str  # who has gone longest without a chance
    condition: str  # what must have happened for the card to make sense
    is_shown: bool


def _idea(view: JohnView, attempt: Try) -> Idea:
    scorers = (
        f"{voice.short_label} +{points}"
        for voice in view.characters.values()
        if (
            points := sum(
                each.value
                for each in voice.tallies or ()
                if {*tags_of(each.text)} & {*attempt.deeds}
            )
        )
    )
    worked = f"{'If it works' if attempt.failure else 'No roll'}: {attempt.success}"
    failed = f"{'If not, John dies' if attempt.is_lethal else 'If not'}: {attempt.failure}"
    outcomes = (*[worked] * bool(attempt.success), *[failed] * bool(attempt.failure))
    return Idea(attempt.text, ", ".join(scorers), outcomes)


def card_in_hand(table: LiveTable) -> Reading | None:
    deck, view = Deck(table), table.seen_by(GM, JohnView)
    if not (played := deck.played):
        return None
    card, reminder = story_cards()[played[-1].title], ""
    if voice := view.characters.get(played[-1].overdue):
        wants = voice.obsessions or ()
        reminder = f"{voice.short_label} has gone longest without a chance"
        if any(card.serves(tags_of(text)) for text in wants):
            reminder += ", and this card has one."
        else:
            reminder += f". Make room for {quoted(wants)}."
    earlier = deck.leads_to(card)
    return Reading(
        kind=KINDS[card.kind],
        title=card.title,
        text=card.text,
        ideas=tuple(_idea(view, each) for each in card.tries),
        reminder=reminder,
        condition=f"Best if John managed this earlier: “{earlier.text}”." if earlier else "",
        is_shown=played[-1].is_shown,
    )


def ideas_on_table(table: LiveTable) -> list[str]:
    """Those of the card in hand, for as long as it is the scene."""
    card = card_in_hand(table)
    if not (card and card.is_shown and card.title == table.latest_note(TITLE)):
        return []
    return [
        f"• {idea.scores_for}: {idea.text}" if idea.scores_for else f"• {idea.text}"
        for idea in card.ideas
    ]
