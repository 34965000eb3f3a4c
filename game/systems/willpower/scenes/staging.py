"""What the stage shows now: who is in the spotlight, with what face, and the dice and words."""

from typing import Literal, NamedTuple

from game.presentation.headline import Headline
from game.presentation.portrait_art import Expression
from game.rules.vocabulary import PUBLIC, Die
from game.rules.willpower.odds import DIE, SUCCESSES
from game.rules.willpower.view import Result, RollView, Side, WillpowerView
from game.systems.willpower.presenter.headline import dice_on_show, news, world_headline
from game.systems.willpower.scenes.focus import Focus
from game.table.live import Tumble

Kind = Literal["world", "turn", "happening", "check", "contest", "order", "rest"]
Shown = RollView | Result | None

_SHARED: dict[str | None, Expression] = {"critical": "pleased", "epic_fail": "hurt"}


class Staging(NamedTuple):
    kind: Kind
    said: Headline
    shown: Shown
    actors: list[str | None]  # a result can outlast them
    poses: dict[str, Expression]
    dice: list[Die]
    faces: list[int]

    @property
    def result(self) -> Result | None:
        return self.shown if isinstance(self.shown, Result) else None

    def glow(self, die: Die, face: int) -> bool | None:
        result = self.result
        if result and result.winners:
            return die.who in result.winners
        return bool(result and result.outcome in SUCCESSES) or None


def _on_show(view: WillpowerView, focus: Focus) -> Shown:
    return focus.roll or (view.result if view.result_is_news and not view.happening else None)


def sides_on_show(view: WillpowerView, focus: Focus) -> dict[str, Side]:
    shown = _on_show(view, focus)
    return {side.who: side for side in shown.sides} if shown else {}


def pose_in(shown: RollView | Result, who: str) -> Expression:
    if isinstance(shown, RollView) or shown.kind == "order" or shown.outcome == "complication":
        return "fierce"
    return "pleased" if shown.outcome in SUCCESSES or who in (shown.winners or ()) else "hurt"


def _poses(view: WillpowerView, shown: Shown) -> dict[str, Expression]:
    """Those who roll take it to heart, and the party shares a player's best and worst."""
    poses: dict[str, Expression] = {}
    if view.fight and view.fight.turn:
        poses[view.fight.turn] = "fierce"
    if isinstance(shown, Result) and shown.outcome in _SHARED:
        party = [who for who, sheet in view.characters.items() if not sheet.npc]
        if shown.sides[0].who in party:
            poses |= dict.fromkeys(party, _SHARED[shown.outcome])
    if shown:
        poses |= {side.who: pose_in(shown, side.who) for side in shown.sides}
    return poses


def _kind(view: WillpowerView, shown: Shown, dice: list[Die]) -> Kind:
    if shown:
        return shown.kind
    if dice:
        return "check" if len(dice) == 1 else "order"
    if view.happening:
        return "happening" if view.happening.kind != "fight_over" else "rest"
    return "turn" if view.fight else "rest" if view.between_sessions else "world"


def staging_of(view: WillpowerView, focus: Focus, tumble: Tumble | None) -> Staging:
    shown, said = _on_show(view, focus), news(view, PUBLIC, focus.roll) or world_headline(view)
    thrown = dice_on_show(shown) if shown else {}
    dice, faces = [Die(DIE, who) for who in thrown], list(thrown.values())
    if tumble:
        dice, faces = list(tumble.dice), list(tumble.faces)
        rollers = {side.who for side in focus.roll.sides} if focus.roll else set()
        if not {die.who for die in dice} <= rollers:  # what was on show is about to be replaced
            shown, said = None, Headline("…", tone="neutral")
    kind, turn = _kind(view, shown, dice), view.fight.turn if view.fight else None
    poses = _poses(view, shown)
    actors = [turn or focus.who]
    if kind == "rest":
        actors = [who for who, sheet in view.characters.items() if not sheet.npc]
        down = view.happening.who if view.happening else ()
        poses = {who: "hurt" if who in down else "pleased" for who in actors if who}
    elif kind == "happening" and view.happening:
        actors = [who := view.happening.who[-1]]
        poses[who] = "hurt" if view.happening.kind == "wound" else "fierce"
    elif shown and kind != "order":
        actors = [side.who for side in shown.sides]
    elif shown and not turn and focus.who not in [side.who for side in shown.sides]:
        actors = [side.who for side in shown.sides[:1]] or actors
    elif kind == "check":
        actors = [dice[0].who]
    if kind in ("turn", "check") and actors[0]:
        poses.setdefault(actors[0], "fierce")
    return Staging(kind, said, shown, actors, poses, dice, faces)
