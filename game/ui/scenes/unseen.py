"""A number typed under a cupped hand, on a screen that everybody is watching."""

from game.ui.toolkit.keys import JOIN

SHEET_KEY = "M"
ADVICE = "Cover the keys, type it, press Enter.", "Type 0 for none. Too much is all."
WELL = "Nothing shows. Backspace starts again."


def as_meant(typed: int, purse: int) -> int:
    """A key pressed twice for want of a sign is not a bid of everything. 99 is."""
    digit, rest = divmod(typed, 11)
    return min(digit if typed > purse and not rest and digit < 9 else typed, purse)


class UnseenNumber:
    """Nothing that is drawn or heard may read it, not even whether it is empty."""

    def __init__(self) -> None:
        self._typed: dict[str, int] = {}  # by typist, since a phone may take a seat in mid-turn

    def takes(self, key: str, who: str, *, is_repeat: bool) -> bool:
        """A covered hand slips, so every key but Enter, Esc and those on the bar ends here."""
        if key == "Backspace":
            self.clear()
        elif who and key.isdigit() and not is_repeat:
            self._typed = {who: self._typed.get(who, 0) * 10 + int(key)}
        return who not in self._typed if key == "Enter" else key not in (SHEET_KEY, JOIN, "Esc")

    def pop(self, who: str) -> int | None:
        return self._typed.pop(who, None)

    def clear(self) -> None:
        self._typed.clear()
