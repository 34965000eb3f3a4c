"""A finale is written as one scene with `exchanges`, and played as a chain of scenes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.story.adventures.format import Adventure, Scene


def _chain(name: str, first: Scene) -> Iterator[tuple[str, Scene]]:
    scenes = [replace(first, exchanges=())] + [
        replace(
            first,
            title=each.title or first.title,
            text=each.text,
            asides=each.asides,
            choices=each.choices,
            exchanges=(),
        )
        for each in first.exchanges
    ]
    names = [name, *(f"{name}, exchange {at}" for at in range(2, len(scenes) + 1))]
    for at, (scene, goto) in enumerate(zip(scenes, [*names[1:], first.goto], strict=True)):
        yield names[at], replace(scene, goto=goto, exchange_of=(at + 1, len(scenes)))


def with_finales_laid_out(adventure: Adventure) -> Adventure:
    """Raises ValueError if an exchange would take the id of another scene."""
    scenes: dict[str, Scene] = {}
    for name, scene in adventure.scenes.items():
        for key, each in _chain(name, scene) if scene.exchanges else [(name, scene)]:
            if scenes.setdefault(key, each) is not each:
                raise ValueError(f"scene “{key}”: an exchange has the same id")
    return replace(adventure, scenes=scenes)
