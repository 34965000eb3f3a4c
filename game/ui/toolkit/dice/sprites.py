"""A store of drawn pictures that stays within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SpriteCache:
    """Forgets the least recently used first. It counts bytes, as sprites differ 200-fold."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The result of `draw(*arguments)`, which the caller must not change."""
        key = (draw, arguments)
        if (kept := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return kept
        sprite = self._sprites[key] = draw(*arguments)
        self.used += _bytes_in(sprite)
        while self.used > self.budget:
            self.used -= _bytes_in(self._sprites.popitem(last=False)[1])
        return sprite

    def has(self, draw: Callable[..., Surface], *arguments: Hashable) -> bool:
        return (draw, arguments) in self._sprites

    def clear(self) -> None:
        self._sprites.clear()
        self.used = 0


def _bytes_in(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.height


SPRITES = SpriteCache(budget=24 * 2**20)
