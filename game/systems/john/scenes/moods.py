"""John's face and each Voice's pose. They are given the public view, and so tell no secret."""

from typing import Literal

from game.rules.john.view import JohnView

Face = Literal["asleep", "awake", "dozy", "tense", "torn", "pleased", "failed", "hurt", "dead"]
Pose = Literal["idle", "eager", "sly", "sulk", "driving", "cheer", "aghast", "asleep"]


def _success(view: JohnView) -> bool | None:
    return view.result.success if view.result and view.result_is_news else None


def face_of(view: JohnView) -> Face:
    """Never `hurt`: at a table, a hurt looks like any other wavering."""
    if view.dead:
        return "dead"
    if view.phase in ("setup", "asleep"):
        return "asleep"
    if view.bid_cause == "waver" or view.roll_off:
        return "torn"
    if view.roll:
        return "tense"
    if view.throw:
        return "dozy"
    if view.bid_cause == "failure" or _success(view) is False:
        return "failed"
    return "pleased" if _success(view) else "awake"


def pose_of(view: JohnView, who: str) -> Pose:
    voice, is_driving = view.characters[who], who == view.controller
    if not voice.present or view.phase == "asleep":
        return "asleep"
    if view.dead:
        return "aghast" if is_driving else "sulk"
    if view.roll_off:
        return "eager" if who in view.roll_off else "sulk"
    if view.phase == "bidding":
        return "sly" if voice.has_bid else "aghast" if is_driving else "eager"
    if is_driving:
        return "driving"
    return "sulk" if _success(view) else "sly" if voice.seat % 2 else "idle"
