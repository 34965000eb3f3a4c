"""Willpower with the game as its GM."""

from game.rules.willpower.view import WillpowerView
from game.story.adventures.format import Adventure
from game.story.heroes import party_hosting
from game.story.part import AdventurePart
from game.story.referee import Referee
from game.systems.willpower.story.believing import Believing
from game.systems.willpower.story.checks import CHECKS
from game.systems.willpower.story.fighting import Fighting
from game.systems.willpower.story.position import WillpowerPosition, WillpowerReferee
from game.systems.willpower.story.rolling import Rolling
from game.systems.willpower.story.sheets import SHEETS
from game.table.live import LiveTable


def _referee(table: LiveTable, adventure: Adventure) -> WillpowerReferee:
    referee = Referee(table, adventure, WillpowerPosition, WillpowerView)
    rolling = Rolling(referee, start_fight=lambda: fighting.start())
    fighting: Fighting = Fighting(referee, rolling)
    referee.stages |= rolling.stages() | fighting.stages() | Believing(referee, rolling).stages()
    referee.doing = fighting.doing
    return referee


def _needed_rules(adventure: Adventure) -> dict[str, bool | int]:
    choices = list(adventure.every_choice())
    needs = {
        "combat": any(choice.fight for choice in choices)
        or any(result.wound for result in adventure.every_result()),
        "dissonance": any(choice.challenge for choice in choices),
    }
    return {rule: True for rule, needed in needs.items() if needed}


ADVENTURES = AdventurePart(
    referee=_referee,
    checks=CHECKS,
    notes_file="willpower.toml",
    needed_rules=_needed_rules,
    hosting=party_hosting(SHEETS),
)
