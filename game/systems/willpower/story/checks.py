"""What only a Willpower pack can get wrong."""

from collections.abc import Iterator

from game.rules.willpower.beliefs import STARTING_BELIEFS
from game.story.adventures.format import Choice, Fight
from game.story.adventures.mistakes import BRANCHING_KEYS, Checks, Proofreader
from game.story.adventures.people import Person
from game.story.adventures.spelling import Mistake, unknown

WIDEST_MAP, TALLEST_MAP, MOST_FOES = 16, 10, 4
_FINER = "epic_fail mitigated_failure complication benefit critical"
_OWN_KEYS = f"contest challenge fight escape wound level_up beliefs against general {_FINER}"


def _hero(hero: Person) -> Iterator[str]:
    if len(hero.beliefs) != STARTING_BELIEFS:
        yield "hero: a character starts with three beliefs"


def _choice(place: str, choice: Choice, reader: Proofreader) -> Iterator[Mistake]:
    if choice.is_rolled:
        if (choice.escape is not None) != bool(choice.fight and ">" in choice.fight.map):
            yield f"{place}: `escape` and a fight map with a “>” go together"
        if (choice.contest or choice.fight) and any(getattr(choice, key) for key in _FINER.split()):
            only = "only `success` and `failure`, not the seven outcomes"
            yield f"{place}: a contest or fight has {only}"
    if choice.challenge and choice.challenge.belief:
        ids = reader.belief_ids
        yield from unknown(place, choice.challenge.belief, ids, "no belief has the id {}")
    elif choice.challenge and not reader.adventure.heroes:
        yield f"{place}, challenge: `belief` is needed, to name the id of the one that is shaken"
    if choice.fight:
        yield from (f"{place}, fight: {cause}" for cause in _map_mistakes(choice.fight))


def _map_mistakes(fight: Fight) -> Iterator[str]:
    rows = fight.rows
    if len({len(row) for row in rows}) != 1:
        yield "the map's rows must all be the same length, with no spaces in them"
        return
    if not (2 <= len(rows[0]) <= WIDEST_MAP and 2 <= len(rows) <= TALLEST_MAP):
        yield f"a map is 2 to {WIDEST_MAP} squares wide and 2 to {TALLEST_MAP} high"
        return
    for mark in sorted(set("".join(rows)) - set(".#@>") - set(fight.foes)):
        yield f"“{mark}” is on the map but not in `foes`"
    for mark in fight.foes:
        if not mark.isalpha() or not fight.squares([mark]):
            yield f"the foe “{mark}” must be one letter that is on the map"
    if not 1 <= len(fight.squares(fight.foes)) <= MOST_FOES:
        yield f"a map holds 1 to {MOST_FOES} foes"
    reached = fight.squares("@")
    if len(reached) != 1:
        yield "the map needs exactly one “@”, for the hero"
        return
    floor = set(fight.squares([".", ">", *fight.foes]))
    for x, y in reached:
        near = floor & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        reached += near
        floor -= near
    if floor & set(fight.squares([">", *fight.foes])):
        yield "walls cut the hero off from a foe or an exit"


CHECKS = Checks(keys=f"{BRANCHING_KEYS} {_OWN_KEYS}", hero=_hero, choice=_choice)
