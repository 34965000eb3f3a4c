"""Which of John's scenes give which Obsession a chance."""

from game.story.adventures.format import Adventure, Scene, Trait

CHANCES_EACH = 3
FEWEST_OBSESSIONS = 5


def offers(scene: Scene, obsession: Trait) -> bool:
    """A chance that needs no earlier event and no risk of death."""
    return any(
        obsession.fits(choice.deeds) and not (choice.when or choice.lethal)
        for choice in scene.choices
    )


def deck(adventure: Adventure) -> list[str]:
    """The scenes that can be drawn whatever has happened."""
    return [name for name, scene in adventure.scenes.items() if scene.drawn and not scene.when]


def playable_obsessions(adventure: Adventure) -> list[Trait]:
    scenes = [adventure.scenes[name] for name in deck(adventure)]
    return [
        obsession
        for obsession in adventure.obsessions
        if sum(offers(scene, obsession) for scene in scenes) >= CHANCES_EACH
    ]
