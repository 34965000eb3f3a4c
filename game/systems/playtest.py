"""Plays an adventure many times through its real referee, with no screen and no save."""

from collections import Counter
from typing import Any, get_args

from game.story.adventures.format import Adventure, Mood
from game.story.adventures.people import PARTY_SIZE
from game.story.pages import Answer
from game.story.party import USUAL_NAMES, Difficulty, Party
from game.story.strategies import STRATEGIES, Strategy
from game.systems.solo import begin_at, part_for, resume, rules_for
from game.table.live import LiveTable

MOST_ANSWERS = 1_000  # a game that is still going then is counted as unfinished


def ending_of(adventure: Adventure, strategy: Strategy, seed: int, party: Party) -> str:
    """Its id, or nothing for a game that goes round for ever or stops at a mistake."""
    table = LiveTable.new(adventure.system, seed=seed, house_rules=rules_for(adventure, {}, party))
    begin_at(table, adventure, party=party)
    referee, rng = resume(table), table.stream("strategy")
    for _ in range(MOST_ANSWERS * len(party.founders)):
        referee.run()
        prompt, asked = referee.prompt, referee.asked
        if prompt is None or prompt.kind in ("end", "mistake"):
            break
        if prompt.kind == "read":
            referee.answer(Answer())
        elif prompt.kind == "cast":
            referee.answer(Answer(rng.randrange(len(prompt.options))))
        else:
            agreeing = asked if prompt.is_shared else asked[:1]
            payer = prompt.about if prompt.is_shared and prompt.about else asked[0]
            will = referee.seen(asked[0]).cast[payer].will or 0
            referee.answer(strategy(prompt, will, rng), *agreeing)
    return str(referee.at.ending)


def shares(
    adventure: Adventure,
    strategy: Strategy,
    seeds: range,
    difficulty: Difficulty = "normal",
    players: int = 1,
) -> dict[str, Any]:
    party = Party(USUAL_NAMES[:players] if players > 1 else (), difficulty)
    met = Counter(ending_of(adventure, strategy, seed, party) for seed in seeds)
    endings, games = adventure.endings, len(seeds)
    moods = {
        mood: sum(met[name] for name in endings if endings[name].mood == mood) / games
        for mood in get_args(Mood)
    }
    by_ending = {name: met[name] / games for name in endings}
    return {**moods, "unfinished": met[""] / games, "endings": by_ending}


def playtest(
    adventure: Adventure, games: int, seed: int, difficulty: Difficulty = "normal", players: int = 1
) -> dict[str, Any]:
    if players != 1 and not adventure.heroes:
        raise ValueError(f"“{adventure.title}” has no [[heroes]] for a party; leave out --players.")
    if not 1 <= players <= PARTY_SIZE:
        raise ValueError(f"--players takes 1 to {PARTY_SIZE}, not {players}.")
    seeds = range(seed * games, (seed + 1) * games)  # so that two seeds share no game
    if own := part_for(adventure.system).playtest:
        return own(adventure, seeds, difficulty)
    if not adventure.ready_made:
        raise ValueError(f"“{adventure.title}” has no hero, and its game has no strategies.")
    played = {
        name: shares(adventure, each, seeds, difficulty, players)
        for name, each in STRATEGIES.items()
    }
    return {"strategies": played}
