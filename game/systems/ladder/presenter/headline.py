"""What is going on: in one headline for a viewer, and side by side for the room."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.presentation.headline import Headline, Tone, faces_of
from game.rules.ladder import words
from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import SUCCEEDS_ON, is_success, obstacle_chance
from game.rules.ladder.rungs import OBSTACLE_DIE
from game.rules.ladder.view import Challenge, LadderView, Part, Result, SheetView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import capital, listed, percent

_MOST_NAMED = 3
_LONE_NAME = 36  # the letters that a name may have when it is not in a list
_LESSER_SUCCESSES = ", ".join(map(str, range(SUCCEEDS_ON, OBSTACLE_DIE)))
OBSTACLE_RULE = f"Each {_LESSER_SUCCESSES} or {OBSTACLE_DIE} is a success"


def efforts_seen(view: LadderView, side: Iterable[str]) -> list[Effort]:
    sheets = (view.characters.get(who) for who in side)
    return [sheet.commitment for sheet in sheets if sheet and sheet.commitment]


def allies_line(view: LadderView, viewer: str) -> str:
    """What the rest of the viewer's side has committed, as far as the viewer may know."""
    side = view.challenge.side_of(viewer) if view.challenge else ()
    return " ".join(
        f"{view.characters[effort.who].short_label} commits {words.commitment(effort)}."
        for effort in efforts_seen(view, (who for who in side if who != viewer))
    )


def standing_result(view: LadderView) -> Result | None:
    """Only the GM's challenge or rest ends a result, though a recentre ends its being news."""
    return view.result if view.result_stands else None


def labels_of(sheets: Sequence[SheetView]) -> list[str]:
    """For a sentence or a heading. Only a list of them has to be sparing."""
    return [each.short_label if sheets[1:] else each.label_within(_LONE_NAME) for each in sheets]


def _names(view: LadderView, ids: Iterable[str], viewer: str) -> str:
    cast = {who: view.characters[who] for who in ids if who in view.characters}
    labels = dict(zip(cast, labels_of(list(cast.values())), strict=True))
    names = ["you" if who == viewer else label for who, label in labels.items()]
    is_crowd = len(names) > _MOST_NAMED and viewer == PUBLIC
    return f"{names[0]} and {len(names) - 1} more" if is_crowd else listed(names)


def _awaited(view: LadderView, among: Sequence[str], viewer: str = PUBLIC) -> str:
    if view.checking:
        return "The GM checks that the claims fit"
    owing = [who for who in view.waiting if who in among]
    if len(owing) > _MOST_NAMED:
        return f"Waiting for {len(owing)} more"
    return f"Waiting for {_names(view, owing, viewer) or 'the dice'}" if owing or view.throw else ""


def title(view: LadderView, challenge: Challenge, ours: Sequence[str], viewer: str) -> str:
    """The challenge as some of one side meet it."""
    subject = _names(view, ours, viewer)
    subject = capital(subject) if ours[0] == viewer else subject
    if rivals := [who for side in challenge.sides if ours[0] not in side for who in side]:
        return f"{subject} against {_names(view, rivals, viewer)}"
    verb = "need" if len(ours) > 1 or viewer in ours else "needs"
    return f"{subject} {verb} {words.successes(challenge.number or 1)}"


def result_headline(view: LadderView, viewer: str) -> Headline:
    """The view's last result, however long ago it was."""
    result = view.result
    assert result
    verdict, took_part = words.verdict(result), any(part.who == viewer for part in result.parts)
    has_lost = viewer not in result.winners if took_part else not result.winners
    if took_part and result.kind == "conflict" and result.winners:
        verdict = "You lose" if has_lost else "You win"
    tone: Tone = "bad" if has_lost else "good"
    faces = faces_of(result.dice, result.faces, {p.who: p for p in result.parts}, is_success)
    why = words.why(result, to_loser=took_part and has_lost)
    return Headline(verdict, capital(why), result.about, tone, faces)


def headline(view: LadderView, viewer: str) -> Headline:
    if challenge := view.challenge:
        detail = _awaited(view, challenge.participants, viewer)
        detail = f"{allies_line(view, viewer)} {detail}".strip()
        for mine in efforts_seen(view, [viewer]):
            detail = f"You committed {words.commitment(mine)}. {detail}"
        ours = min(challenge.sides, key=lambda side: viewer not in side)
        return Headline(title(view, challenge, ours, viewer), detail, challenge.about)
    if standing_result(view):
        return result_headline(view, viewer)
    return Headline("Between challenges", "Say what you do")


def _restored(parts: Iterable[Part]) -> str:
    restored = sum(part.refreshed or 0 for part in parts)
    return f"passion restores {restored}" if restored else ""


def obstacle_headline(view: LadderView) -> Headline:
    """The obstacle being faced, or else the last one."""
    if challenge := view.challenge:
        pools = [effort.pool for effort in efforts_seen(view, challenge.participants)]
        odds = percent(obstacle_chance(challenge.number or 1, pools))
        said = odds + " so far" * bool(view.waiting) if pools else f"Reach {challenge.number}"
        return Headline(said, _awaited(view, challenge.participants), tone="neutral")
    assert view.result
    told, restored = result_headline(view, PUBLIC), capital(_restored(view.result.parts))
    return replace(told, detail=f"{told.detail}\n{restored}".strip())


def side_headline(view: LadderView, side: int) -> Headline:
    """One side of the conflict being fought, or else of the last one."""
    if view.challenge:
        ids = view.challenge.sides[side]
        if any(who in view.waiting for who in ids):
            return Headline("Fight or persuade?", _awaited(view, ids), tone="neutral")
        if view.checking and not all(view.characters[who].npc for who in ids):
            return Headline("Does it fit?", _awaited(view, ids), tone="neutral")
        sure = " + ".join(words.sure_things(efforts_seen(view, ids)))
        return Headline("Committed", sure or _awaited(view, ids), tone="neutral")
    result = view.result
    assert result
    parts, total = result.sides[side], words.successes(result.totals[side])
    has_won = parts[0].who in result.winners
    tie = "talent breaks the tie" if has_won and result.on_talents else ""
    why = " · ".join(filter(None, (capital(words.side_sum(parts)), tie, _restored(parts))))
    return Headline(total, why, tone="good" if has_won else "neutral")


def side_verdict(view: LadderView, side: int) -> Headline:
    """Of the last conflict. A loser has none."""
    assert view.result
    parts, winners = view.result.sides[side], view.result.winners
    if parts[0].who in winners:
        return Headline("Wins" if len(parts) == 1 else "Winners", tone="good")
    return Headline("" if winners else "Stalemate", tone="neutral")
