"""The pile of scenes, and the curtain that comes down whenever their audience changes."""

from collections.abc import Callable

from game.ui.scene import EVERYONE, THE_GM, Audience, Scene


class Stack:
    def __init__(self, is_gms_alone: Callable[[], bool]) -> None:
        self.scenes: list[Scene] = []
        self._is_gms_alone = is_gms_alone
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
        """With a TV for the room, whatever is not one player's is the GM's."""
        audience = self.in_view[0].audience
        return THE_GM if audience == EVERYONE and self._is_gms_alone() else audience

    @property
    def is_covered(self) -> bool:
        # Sticky, so that leaving one private screen for another of the same viewer stays covered.
        if self._uncovered_for != self.audience.viewer:
            self._uncovered_for = None
        return self._uncovered_for is None

    def cover(self) -> None:
        self._uncovered_for = None

    def uncover(self) -> None:
        self._uncovered_for = self.audience.viewer
