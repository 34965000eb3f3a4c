"""What `wills check` says about an adventure."""

from pathlib import Path

from game.rules.wording import counted
from game.story.adventures.chances import playable_obsessions
from game.story.adventures.reading import load_adventure


def check_adventure(path: Path) -> str:
    """What the pack holds. Raises BadFile with the file, place and cause of each mistake."""
    adventure = load_adventure(Path(path))
    holds = [
        counted(len(adventure.scenes), "scene"),
        counted(len(list(adventure.every_choice())), "choice"),
        counted(len(adventure.endings), "ending"),
    ]
    if adventure.npcs:
        holds.append(counted(len(adventure.npcs), "NPC"))
    if adventure.obsessions:
        dealt = len(playable_obsessions(adventure))
        holds.append(f"enough chances for {dealt} of {len(adventure.obsessions)} Obsessions")
    return f"“{adventure.title}”, a {adventure.system} adventure: {', '.join(holds)}."
