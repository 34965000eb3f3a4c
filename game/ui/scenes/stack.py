"""The pile of scenes, and the curtain that comes down whenever their audience changes."""

from collections.abc import Callable

from game.ui.scenes.audience import EVERYONE, THE_GM, Audience
from game.ui.scenes.scene import Scene


class Stack:
    def __init__(self, keeper: Callable[[Audience], Audience]) -> None:
        """`keeper` says who really holds the computer for a scene with a given audience."""
        self.scenes: list[Scene] = []
        self.is_in_doubt = False  # this window may be on the TV, so no secret opens by itself
        self._keeper = keeper
        self._uncovered_for: str | None = EVERYONE.viewer

    @property
    def in_view(self) -> list[Scene]:
        """The top scene, after any that it lies over."""
        bottom = len(self.scenes) - 1
        while bottom > 0 and self.scenes[bottom].is_overlay:
            bottom -= 1
        return self.scenes[bottom:]

    @property
    def audience(self) -> Audience:
        return self._keeper(self.scenes[-1].audience)

    def push(self, scene: Scene) -> None:
        """A scene stays for whoever held the computer as it opened, even if the TV then goes."""
        below, was_open = self.audience, not self.is_covered
        self.scenes.append(scene)
        is_dialog = scene.is_overlay and not scene.faces_room
        scene.audience = below if is_dialog else self._keeper(scene.audience)
        if scene.faces_room and was_open and below == THE_GM:
            self.uncover()  # nobody has to look away from a public scene

    @property
    def faces_room(self) -> bool:
        return any(scene.faces_room for scene in self.scenes)

    @property
    def is_covered(self) -> bool:
        # Sticky, so that leaving one private screen for another of the same viewer stays covered.
        audience = self.audience
        if self._uncovered_for != audience.viewer or (self.is_in_doubt and audience != EVERYONE):
            self._uncovered_for = None
        return self._uncovered_for is None

    def cover(self) -> None:
        self._uncovered_for = None

    def uncover(self) -> None:
        self._uncovered_for = self.audience.viewer
