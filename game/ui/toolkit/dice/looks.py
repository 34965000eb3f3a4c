"""What dice are made of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DieLook:
    """A die's colours. Only a d6 can carry pips; the others always show numerals."""

    body: tuple[int, int, int]
    ink: tuple[int, int, int]
    pips: bool = False


IVORY = DieLook(body=(252, 243, 220), ink=(28, 32, 37), pips=True)
RED = DieLook(body=(208, 54, 42), ink=(255, 251, 238))
TEAL = DieLook(body=(62, 198, 185), ink=(6, 34, 38))
