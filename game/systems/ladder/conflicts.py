"""How this table fights its conflicts, whether they are set in the window or on the GM's phone."""

from collections.abc import Sequence

from game.rules.ladder.actions import Conflict
from game.rules.ladder.view import LadderView
from game.systems.ladder.extras import CHECKED_CONFLICTS, OPEN_CONFLICTS
from game.table.live import LiveTable


def start_conflict(table: LiveTable, sides: Sequence[Sequence[str]], about: str) -> None:
    is_open, check = (bool(table.extra(each)) for each in (OPEN_CONFLICTS, CHECKED_CONFLICTS))
    left, right = map(tuple, sides)
    table.act(Conflict((left, right), about, is_open, together=True, check=check))


def sitting_with(view: LadderView, who: str, owing: Sequence[str]) -> list[str]:
    """Those who commit at the same sitting as `who`."""
    challenge, is_npc = view.challenge, view.characters[who].npc
    assert challenge
    if not (is_npc or challenge.open or challenge.together):
        return [who]
    side = challenge.side_of(who)
    return [each for each in owing if each in side and view.characters[each].npc == is_npc]


def claims_made(view: LadderView) -> list[tuple[str, str]]:
    """Who claims what, of all that this view may read."""
    return [
        (who, claim)
        for who, sheet in view.characters.items()
        for claim in dict.fromkeys(sheet.commitment.claims if sheet.commitment else ())
        if claim
    ]
