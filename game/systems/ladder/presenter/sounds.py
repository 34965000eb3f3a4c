"""What the room hears of a change at the table."""

from game.rules.ladder.view import LadderView, Result

_HANDSOME_MARGIN = 2


def _obstacle(result: Result) -> str:
    (total,) = result.totals
    if result.winners:
        return "best" if total >= (result.needed or 0) + _HANDSOME_MARGIN else "success"
    return "failure" if total else "worst"


def _conflict(view: LadderView, result: Result) -> str:
    """Players who win are heard by their approach."""
    if not result.winners:
        return "stalemate"
    players = {who for who, sheet in view.characters.items() if not sheet.npc}
    if players.isdisjoint(result.winners) and any(part.who in players for part in result.parts):
        return "failure"
    winners = (part for part in result.parts if part.who in result.winners)
    return max(winners, key=lambda part: part.successes).effort.approach or "success"


def sound_for(before: LadderView, after: LadderView) -> list[str]:
    both = [
        (was, after.characters[who])
        for who, was in before.characters.items()
        if who in after.characters
    ]
    rises = [now.rung - was.rung for was, now in both if now.rung != was.rung]
    climb = ["climb-up" if sum(rises) >= 0 else "climb-down"] if rises else []
    result, last = after.result, before.result.number if before.result else 0
    if result and result.number > last:
        outcome = _obstacle(result) if result.kind == "obstacle" else _conflict(after, result)
        return [f"ladder/{outcome}", *climb]
    if before.challenge and after.challenge and len(after.waiting) < len(before.waiting):
        return ["seal"]
    if after.challenge and not before.challenge:
        return ["ladder/challenge", *climb]
    if after.session > before.session:
        return ["ladder/bittersweet"]
    if before.since_rest and not after.since_rest:
        return ["ladder/rest"]
    return climb or ["coin" if any(was.will != now.will for was, now in both) else "card"]
