"""What the room hears of a change at the table."""

from game.rules.willpower.view import SheetView, WillpowerView
from game.table.extras import Mode

MARKER_SECONDS = 0.525  # in which the marker runs along the outcomes, before the verdict
_Pairs = list[tuple[SheetView, SheetView]]


def _is_wound(before: WillpowerView, after: WillpowerView, pairs: _Pairs) -> bool:
    """One that the table is told of, or will that is lost with combat on, and not to a roll."""
    if after.happening and after.happening.severity and after.happening != before.happening:
        return True
    if before.roll or after.roll or before.result != after.result or not after.house_rules.combat:
        return False
    return before.session == after.session and any(
        now.out > was.out or (now.max_will == was.max_will and (now.will or 0) < (was.will or 0))
        for was, now in pairs
    )


def _tune(before: WillpowerView, after: WillpowerView, pairs: _Pairs) -> str | None:
    result, last = after.result, before.result.number if before.result else 0
    if result and result.number > last:
        return "fight" if result.kind == "order" else result.outcome or "contest"
    if after.session > before.session:
        return "sleep"
    if any(was.level is not None and (now.level or 0) > was.level for was, now in pairs):
        return "level"
    if after.fight and after.fight.round and not before.fight:
        return "fight"
    return "wound" if _is_wound(before, after, pairs) else None


def sound_delay(before: WillpowerView, after: WillpowerView, sound: str, mode: Mode) -> float:
    is_outcome = after.result and sound == f"willpower/{after.result.outcome}"
    return MARKER_SECONDS if is_outcome else 0


def sound_for(before: WillpowerView, after: WillpowerView) -> list[str]:
    pairs = [
        (was, after.characters[who])
        for who, was in before.characters.items()
        if who in after.characters
    ]
    if tune := _tune(before, after, pairs):
        return [f"willpower/{tune}"]
    if any(now.will != was.will for was, now in pairs):
        return ["coin"]
    if any(now.square != was.square for was, now in pairs):
        return ["step"]
    return ["token" if after.fight != before.fight else "card"]
