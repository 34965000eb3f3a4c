"""What is going on in John's head, for the room, the GM or one Voice."""

from msgspec.structs import replace

from game.presentation.headline import Headline, Tone, faces_of
from game.rules.john import words
from game.rules.john.odds import SLEEP_WILL
from game.rules.john.view import JohnView, VoiceView
from game.rules.wording import counted, listed
from game.systems.john.presenter.choosing import and_tally, are_choosing, still_choosing
from game.systems.john.presenter.finale import winners_headline

BIDS_ARE_IN = Headline("The bids are in", "Who wants it most?", tone="neutral")
TIE = Headline("A tie: roll-off", "The highest die takes control.", "The top bids are equal")
DOZY = Headline("John is getting dozy", "GM, check for sleep?", "Nothing much has happened")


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
    faces = faces_of(result.dice, result.faces, view.cast if len(result.dice) > 1 else {})
    if result.kind == "roll_off":
        if view.roll_off or not view.controller:
            return Headline(
                "Tied again", "Those still tied throw once more.", "Roll-off", "", faces
            )
        won = _control(view, viewer, f"A {max(result.faces)} wins the roll-off")
        return replace(won, faces=faces)
    tone: Tone
    if result.kind == "lull":
        verdict, tone = ("John dozes off", "quiet") if result.asleep else ("John stays awake", "")
    else:
        verdict, tone = ("Success", "good") if result.success else ("Failure", "bad")
    return Headline(verdict, words.why(result), result.about or _what_comes_next(view), tone, faces)


def showing_headline(voice: VoiceView) -> Headline:
    parts = [*(voice.obsessions or ()), None if voice.will is None else f"{voice.will} Willpower"]
    skills = f"Skills: {', '.join(voice.skills)}" if voice.skills else ""
    return Headline(f"{voice.short_label} comes clean", " · ".join(filter(None, parts)), skills)


def trying_headline(view: JohnView, who: str, about: str) -> Headline:
    return Headline(
        f"{view.cast[who].short_label} tries it", "Does a Skill fit? Any Willpower?", about
    )


def _awaited(view: JohnView, viewer: str) -> str:
    if view.throw:
        return "Waiting for the die."
    names = ["you" if who == viewer else view.cast[who].short_label for who in view.waiting]
    return f"Waiting for {listed(names) if len(names) <= 3 else counted(len(names), 'Voice')}."


def _game_over(view: JohnView, viewer: str) -> Headline:
    cue = (
        "The GM will reveal the Obsessions." if viewer in view.cast else "GM, any last completions?"
    )
    if view.dead:
        return Headline("John is dead", cue, tone="bad")
    return Headline("That's the game", cue, _what_comes_next(view))


def headline(view: JohnView, viewer: str) -> Headline:
    me = view.characters.get(viewer)
    if view.phase == "revealed":
        own_score = f"You scored {counted(me.score or 0, 'point')}" if me else ""
        return replace(winners_headline(view), about=own_score)
    if view.phase == "setup":
        voices = f"He has {counted(len(view.characters), 'Voice')} in his head."
        if choosing := still_choosing(view):
            voices = are_choosing(view, choosing, viewer)
        return Headline("John is asleep", and_tally(view, voices), "Somewhere in Minneapolis")
    if me and me.bid is not None:
        return Headline(f"You bid {me.bid}", _awaited(view, viewer), "Sealed")
    if view.result and view.result_is_news and not any(v.has_bid for v in view.characters.values()):
        return result_headline(view, viewer)
    if view.roll_off:
        return TIE
    if view.bid_cause:
        cause = words.BID_CAUSES[view.bid_cause]
        return Headline(cause, _awaited(view, viewer), "Who wants control?")
    if view.phase == "over":
        return _game_over(view, viewer)
    if view.roll:
        who = view.roll.who
        tries = "You try it" if who == viewer else f"{view.cast[who].short_label} tries it"
        doing = _awaited(view, viewer) if view.throw else "How much Willpower goes into it?"
        return Headline(tries, doing, view.roll.about)
    if view.throw:
        return Headline("Does John doze off?", _awaited(view, viewer), "A dull moment")
    if view.controller:
        return _control(view, viewer)
    return Headline(
        "John is asleep", "The Voices bid when he wakes.", "Nobody is in control", "quiet"
    )
