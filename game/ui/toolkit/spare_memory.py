"""Memory that is touched between frames, for the allocator to hand to the next one.

Touching new memory can cost a virtual machine 4 ms a megabyte, and the text and fields of a 4K
frame take up to nine.
"""

_MEGABYTES = 16


class SpareMemory:
    def __init__(self) -> None:
        self._blocks: list[bytes] = []

    @property
    def is_full(self) -> bool:
        return len(self._blocks) == _MEGABYTES

    def gather(self) -> None:
        self._blocks.append(b"-" * 2**20)

    def release(self) -> None:
        self._blocks = []
