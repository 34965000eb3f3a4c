"""What is going on in John's head, for the room, the GM or one Voice."""

from msgspec.structs import replace

from game.presentation.headline import Headline, Tone, faces_of
from game.rules.john import words
from game.rules.john.odds import SLEEP_WILL
from game.rules.john.view import JohnView


def _what_comes_next(view: JohnView) -> str:
    if view.ending:
        return f"{words.ENDINGS[view.ending]}."
    if view.phase == "bidding":
        return f"{words.BID_CAUSES['failure']}."
    return f"Every Voice regains {SLEEP_WILL} Willpower." if view.phase == "asleep" else ""


def _control(view: JohnView, viewer: str, about: str = "") -> Headline:
    assert view.controller
    paid = "" if view.winning_bid is None else f"The winning bid was {view.winning_bid}. "
    if view.controller == viewer:
        return Headline("You have control", f"{paid}What does John do?", about, "good")
    cue = "Watch for your Obsession." if viewer in view.cast else "What does John do?"
    return Headline(f"{view.cast[view.controller].short_label} has control", paid + cue, about)


def result_headline(view: JohnView, viewer: str) -> Headline:
    """For the view's last attempt, roll-off or sleep check."""
    result = view.result
    assert result
    faces = faces_of(result.dice, result.faces)
    if result.kind == "roll_off":
        if view.roll_off or not view.controller:
            return Headline(
                "Tied again", "Those still tied throw once more.", "Roll-off", "", faces
            )
        won = _control(view, viewer, f"The roll-off goes to a {max(result.faces)}")
        return replace(won, faces=faces)
    tone: Tone
    if result.kind == "lull":
        verdict, tone = ("John dozes off", "quiet") if result.asleep else ("John stays awake", "")
    else:
        verdict, tone = ("Success", "good") if result.success else ("Failure", "bad")
    return Headline(verdict, words.why(result), result.about or _what_comes_next(view), tone, faces)
