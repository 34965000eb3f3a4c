"""What a recap says in place of the log. Prices are on the last sheets, so haggling is left out."""

from game.rules.dispatch import Dispatch
from game.rules.john import events as ev
from game.rules.john.secrecy import knows
from game.rules.john.state import John
from game.rules.john.tell import tell
from game.rules.john.words import quoted
from game.rules.vocabulary import Line

tell_in_story: Dispatch[Line | None] = Dispatch()


@tell_in_story.on
def voice_added(game: John, event: ev.VoiceAdded, viewer: str) -> Line:
    text = f"{game.free_label(event.name)} moves into John's head"
    if knows(game, viewer, event.id):
        wants = quoted((event.obsession, *(other for other, _ in event.others)))
        text += f": {wants}; Skills: {', '.join(event.skills)}"
    return Line(text, event.id)


@tell_in_story.on
def sheet_edited(game: John, event: ev.SheetEdited, viewer: str) -> Line | None:
    voice = game.characters[event.who]
    was = [(each.text, each.completions) for each in voice.obsessions[event.which - 1 :]][:1]
    is_repricing = was == [(event.obsession, event.completions)] and voice.skills == event.skills
    return None if is_repricing else tell(game, event, viewer)


@tell_in_story.on
def voice_dealt(game: John, event: ev.VoiceDealt, viewer: str) -> None:
    """It is told of once it has chosen."""


@tell_in_story.on
def revealed(game: John, event: ev.Revealed, viewer: str) -> Line:
    """The result stands at the top, since a guess may still change it."""
    return Line("The Obsessions are turned over")
