"""What a recap says in place of the log: who tried what and how it ended, without each face."""

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.ladder import events as ev
from game.rules.ladder import words
from game.rules.ladder.secrecy import effort_seen
from game.rules.ladder.state import Ladder
from game.rules.ladder.tell import tell
from game.rules.vocabulary import DiceLanded, Line
from game.rules.wording import listed

tell_in_story: Dispatch[Line | None] = Dispatch(common.tell_in_story)


@tell_in_story.on
def dice_landed(game: Ladder, event: DiceLanded, viewer: str) -> None:
    """The result counts the successes."""


@tell_in_story.on
def moved(game: Ladder, event: ev.Moved, viewer: str) -> Line | None:
    return None if event.rung == game.characters[event.who].rung else tell(game, event, viewer)


@tell_in_story.on
def commitments_opened(game: Ladder, event: ev.CommitmentsOpened, viewer: str) -> Line | None:
    """Those who did the same are named together."""
    if game.challenge and game.challenge.open:
        return None
    alike: dict[str, list[str]] = {}
    for who in game.participants:
        effort = effort_seen(game, viewer, game.effort(who))
        alike.setdefault(words.commitment(effort, event.price), []).append(game.label(who))
    return Line(
        "; ".join(
            f"{listed(names)} {'each use' if names[1:] else 'uses'} {what}"
            for what, names in alike.items()
        )
    )
