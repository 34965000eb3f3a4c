"""Plays an adventure many times through its real referee, with no screen and no save."""

from collections import Counter
from typing import Any, get_args

from game.story.adventures.format import Adventure, Mood
from game.story.pages import PLAYER, Answer
from game.story.party import Difficulty, Party
from game.story.strategies import STRATEGIES, Strategy
from game.systems.solo import begin_at, part_for, resume, rules_for
from game.table.live import LiveTable

MOST_ANSWERS = 1_000  # a game that is still going then is counted as unfinished


def ending_of(adventure: Adventure, strategy: Strategy, seed: int, difficulty: Difficulty) -> str:
    """Its id, or nothing for a game that goes round for ever or stops at a mistake."""
    table = LiveTable.new(adventure.system, seed=seed, house_rules=rules_for(adventure, {}))
    begin_at(table, adventure, party=Party(difficulty=difficulty))
    referee, rng = resume(table), table.stream("strategy")
    for _ in range(MOST_ANSWERS):
        referee.run()
        prompt = referee.prompt
        if prompt is None or prompt.kind in ("end", "mistake"):
            break
        if prompt.kind == "read":
            referee.answer(Answer())
        else:
            referee.answer(strategy(prompt, referee.seen().cast[PLAYER].will or 0, rng))
    return str(referee.at.ending)


def shares(
    adventure: Adventure, strategy: Strategy, seeds: range, difficulty: Difficulty = "normal"
) -> dict[str, Any]:
    met = Counter(ending_of(adventure, strategy, seed, difficulty) for seed in seeds)
    endings, games = adventure.endings, len(seeds)
    moods = {
        mood: sum(met[name] for name in endings if endings[name].mood == mood) / games
        for mood in get_args(Mood)
    }
    by_ending = {name: met[name] / games for name in endings}
    return {**moods, "unfinished": met[""] / games, "endings": by_ending}


def playtest(
    adventure: Adventure, games: int, seed: int, difficulty: Difficulty = "normal"
) -> dict[str, Any]:
    seeds = range(seed * games, (seed + 1) * games)  # so that two seeds share no game
    if own := part_for(adventure.system).playtest:
        return own(adventure, seeds, difficulty)
    if not adventure.hero:
        raise ValueError(f"“{adventure.title}” has no hero, and its game has no strategies.")
    played = {name: shares(adventure, each, seeds, difficulty) for name, each in STRATEGIES.items()}
    return {"strategies": played}
