"""Fight or Persuade with the game as its GM."""

from collections.abc import Iterator

from game.rules.ladder.view import LadderView
from game.story.adventures.format import Adventure, Choice
from game.story.adventures.mistakes import BRANCHING_KEYS, Checks, Proofreader
from game.story.heroes import party_hosting
from game.story.part import AdventurePart
from game.story.referee import Referee
from game.systems.ladder.story.challenges import Challenges, LadderPosition, LadderReferee
from game.systems.ladder.story.sheets import SHEETS
from game.table.live import LiveTable

_OWN_KEYS = "obstacle conflict approach tie gain lose use abilities passions resources talent"


def _referee(table: LiveTable, adventure: Adventure) -> LadderReferee:
    referee = Referee(table, adventure, LadderPosition, LadderView)
    challenges = Challenges(referee)
    referee.stages |= challenges.stages()
    referee.given_facts = challenges.neglected
    return referee


def _choice_mistakes(place: str, choice: Choice, reader: Proofreader) -> Iterator[str]:
    if not choice.is_rolled:
        return
    if not choice.tests:
        yield f"{place}: a roll needs an `obstacle` or a `conflict`"
    if bool(choice.conflict) != bool(choice.approach):
        yield f"{place}: `conflict` and `approach` go together"
    if choice.tie is not None and not choice.conflict:
        yield f"{place}: only a `conflict` can end in a `tie`"


_CHECKS = Checks(
    keys=f"{BRANCHING_KEYS} {_OWN_KEYS}",
    given_facts=(("neglected violence", "neglected persuasion"),),
    choice=_choice_mistakes,
)
ADVENTURES = AdventurePart(
    referee=_referee, checks=_CHECKS, notes_file="ladder.toml", hosting=party_hosting(SHEETS)
)
