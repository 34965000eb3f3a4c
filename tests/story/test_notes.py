"""A rule note is plain text, so each amount in it is held to the rule's own constant."""

import re

import pytest

from game.rules.john import odds as john
from game.rules.john.house_rules import JohnRules
from game.rules.ladder import odds as ladder
from game.rules.ladder.effort import PRICE
from game.rules.ladder.rungs import CENTRE, rung_name
from game.rules.ladder.words import REST_EVERY
from game.rules.willpower import odds as willpower
from game.rules.willpower.beliefs import DISSONANCE, MOST_GENERAL, MOST_MODIFIER
from game.rules.willpower.grid import SPEED, SPEEDS
from game.systems.john.story import GUESS_POINTS
from game.systems.solo import part_for
from game.systems.willpower.story.striking import FLANKING, OUTNUMBERED
from game.systems.willpower.story.weighing import HELP, HELP_PRICE

SPELLED = {"six": 6, "ten": 10}
ONE = 1  # a point for a point, or a square for a square: no rule has a constant for it

# Every number in a note, in order.
AMOUNTS = {
    "john": {
        "roll": [john.needed(skilled=True), john.needed(skilled=False), ONE],
        "guess": [GUESS_POINTS],
        "last_guess": [GUESS_POINTS],
        "dull": [john.SLEEP_WILL],
        "sleep": [JohnRules().dull_minutes, john.SLEEP_WILL],
    },
    "ladder": {
        "ladder_will": [PRICE, ladder.SUCCEEDS_ON],
        "edge": [ONE],
        "recentre": [int(size) for size in re.findall(r"\d+", rung_name(CENTRE))],
        "rest": [REST_EVERY],
    },
    "willpower": {
        "beliefs": [MOST_MODIFIER, MOST_GENERAL],
        "check": [willpower.SUCCEEDS_ON],
        "spend": [willpower.MOST_SPEND, ONE],
        "outcomes": [
            willpower.TOTALS[willpower.OUTCOMES.index(outcome)]
            for outcome in ("epic_fail", "critical", "mitigated_failure", "complication")
        ],
        "contest": [willpower.MOST_SPEND],
        "challenge": [DISSONANCE],
        "exchange": [DISSONANCE],
        "move": [SPEED, max(SPEEDS) - SPEED, ONE],
        "attack": [-OUTNUMBERED],
        "flanking": [FLANKING],
        "helping": [HELP_PRICE, HELP, MOST_MODIFIER, MOST_GENERAL, HELP],
        "wound": [*willpower.WILL_LOST.values(), 0],
    },
}


def amounts_in(text):
    found = re.findall(rf"−?\d+|\b(?:{'|'.join(SPELLED)})\b", text)
    return [SPELLED.get(each) or int(each.replace("−", "-")) for each in found]


@pytest.mark.parametrize("system", AMOUNTS)
def test_every_amount_in_a_note_is_the_rules_own(system):
    stated = {key: amounts_in(note.text) for key, note in part_for(system).notes.items()}
    assert {key: found for key, found in stated.items() if found} == AMOUNTS[system]
