"""The reveal, in steps: each Obsession, then the scores, then the bar, then the winner."""

from msgspec.structs import replace

from game.presentation.finale import FinaleStep, Score
from game.presentation.headline import Headline
from game.rules.john.view import JohnView
from game.rules.john.words import verdict
from game.rules.wording import counted
from game.systems.john.presenter.choosing import and_tally
from game.systems.john.presenter.sheet import card, voice_card

REVEAL = "Reveal the Obsessions"
_OPENING = Headline("What did they all want?", "The Obsessions are turned over one at a time")
_SCORES = Headline("The scores", "Every completion counts, whoever was in control")


def winners_headline(view: JohnView) -> Headline:
    winners = [view.characters[who] for who in view.winners or ()]
    if not winners:
        return Headline(verdict([]), and_tally(view, "No Voice that could win scored a point"))
    names = [each.short_label for each in winners]
    said = verdict(names) if len(names) < 4 else f"{len(names)} Voices share the win"
    points = f"with {counted(winners[0].score or 0, 'point')}"
    return Headline(said, and_tally(view, points), tone="good")


def _scores(view: JohnView, barred: str | None, winners: tuple[str, ...] = ()) -> tuple[Score, ...]:
    scores = (
        Score(
            voice.label,
            voice.seat,
            voice.score or 0,
            "Cannot win" * (who == barred),
            who in winners,
        )
        for who, voice in view.characters.items()
    )
    return tuple(sorted(scores, key=lambda score: (-score.points, not score.has_won)))


def finale(view: JohnView) -> list[FinaleStep]:
    if view.phase != "revealed":
        return []
    steps = [FinaleStep(REVEAL, _OPENING, "card", {})]
    for who, voice in view.characters.items():
        wanted = Headline(f"{voice.short_label}’s Obsession", voice.obsession or "")
        turned = {**steps[-1].cards, who: voice_card(replace(voice, score=None))}
        steps.append(FinaleStep(f"Turn over {voice.short_label}", wanted, "card", turned))
    scored = {who: card(view, who) for who in view.characters}
    steps.append(FinaleStep("Count the scores", _SCORES, "coin", scored, _scores(view, None)))
    if view.barred:
        killer = view.characters[view.barred].short_label
        blame = Headline(f"{killer} got John killed", "and so cannot win", tone="bad")
        scores = _scores(view, view.barred)
        steps.append(FinaleStep("But who got John killed?", blame, "john/worst", scored, scores))
    sound = "john/winner" if view.winners else "john/defeat"
    scores = _scores(view, view.barred, view.winners or ())
    return [*steps, FinaleStep("And the winner is…", winners_headline(view), sound, scored, scores)]
