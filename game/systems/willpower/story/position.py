"""What a Willpower adventure keeps in its save, beside what every story does."""

from game.rules.willpower.view import WillpowerView
from game.story.branching import StoryPosition
from game.story.pages import PLAYER
from game.story.referee import Referee


class WillpowerPosition(StoryPosition, frozen=True, kw_only=True):
    foes: dict[str, str] = {}  # noqa: RUF012 - each figure's key in the adventure's npcs
    has_answered_challenge: bool = False
    has_levelled: bool = False
    roller: str = PLAYER  # of the last roll, who may since have left
    escaped: tuple[str, ...] = ()  # from the fight that is on


WillpowerReferee = Referee[WillpowerPosition, WillpowerView]
