"""What the room hears of a change at the table, and when."""

from game.rules.john.view import JohnView, Result
from game.table.extras import Mode

SWAP_SECONDS = 1.2  # in which the envelopes drop into John's head and then the winner climbs in
CLIMB = 0.55  # how far through that the last envelope is in, and the winner sets off
_LYING_SECONDS = 0.6


def _attempt(result: Result) -> str:
    """One that was sure to succeed has no die."""
    highest = {die.size for die in result.dice}
    if result.success:
        return "john/best" if highest & set(result.faces) else "john/success"
    return "john/worst" if 1 in result.faces else "john/failure"


def sound_delay(before: JohnView, after: JohnView, sound: str, mode: Mode) -> float:
    was_rolled_for = after.result is not None and after.result_is_news
    return SWAP_SECONDS * CLIMB if sound == "john/control" and not was_rolled_for else 0


def throw_pauses(view: JohnView, mode: Mode) -> tuple[float, float]:
    """Envelopes go in before a roll-off. An adventure's tray goes as it lands, so it lies there."""
    if not view.roll_off:
        return 0, 0
    return SWAP_SECONDS * (not view.result_is_news), _LYING_SECONDS * (mode == "adventure")


def sound_for(before: JohnView, after: JohnView) -> list[str]:
    result, last = after.result, before.result.number if before.result else 0
    if result and result.number > last and result.kind == "attempt":
        return [_attempt(result)]
    if after.dead and not before.dead:
        return ["john/death"]
    if before.phase == "bidding" and after.phase == "playing":
        return ["token", "john/control"]
    if before.phase == after.phase == "bidding":
        return ["seal" if len(after.waiting) < len(before.waiting) else "card"]
    if after.phase == "bidding":
        return ["john/wake" if after.bid_cause == "wake" else "john/waver"]
    return ["john/sleep" if after.phase == "asleep" != before.phase else "card"]
