"""The reveal, in steps: each Obsession and the guesses at it, the scores, the bar, the winner."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.presentation.finale import FinaleStep, Score
from game.presentation.headline import Headline
from game.presentation.sheet import Card, SheetEntry, SheetPart
from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import part_name, verdict
from game.rules.wording import counted
from game.systems.john.presenter.choosing import and_tally
from game.systems.john.presenter.guesses import (
    Opened,
    best_guessers,
    guessed_points,
    guesses_about,
    mention,
    right_guesses,
)
from game.systems.john.presenter.sheet import card, voice_card

REVEAL = "Reveal the Obsessions"
_OPENING = Headline("What did they all want?", "The Obsessions are turned over one at a time")
_SCORES = Headline("The scores", "Every completion counts, whoever was in control")
_SCORES_WITH_GUESSES = Headline("The scores", "Every completion counts, and every right guess")


def winners_headline(view: JohnView) -> Headline:
    winners = [view.characters[who] for who in view.winners or ()]
    if not winners:
        return Headline(verdict([]), and_tally(view, "No Voice that could win scored a point"))
    names = [each.short_label for each in winners]
    said = verdict(names) if len(names) < 4 else f"{len(names)} Voices share the win"
    points = f"with {counted(winners[0].score or 0, 'point')}"
    return Headline(said, and_tally(view, points), tone="good")


def _reckoning(voice: VoiceView) -> str:
    guessed = guessed_points(voice)
    parts = {
        counted(voice.completions or 0, "completion"): (voice.score or 0) - guessed,
        counted(right_guesses(voice), "right guess", "right guesses"): guessed,
    }
    return ", ".join(f"{points} for {what}" for what, points in parts.items() if points)


def _scores(view: JohnView, barred: str | None, winners: tuple[str, ...] = ()) -> tuple[Score, ...]:
    scores = (
        Score(
            voice.label,
            voice.seat,
            voice.score or 0,
            "Cannot win" * (who == barred),
            who in winners,
            _reckoning(voice),
        )
        for who, voice in view.characters.items()
    )
    return tuple(sorted(scores, key=lambda score: (-score.points, not score.has_won)))


class Stage(NamedTuple):
    """What one press of the finale shows."""

    kind: Literal["opening", "obsession", "guesses", "mention", "scores", "blame", "winner"]
    who: str = ""


def stages(view: JohnView) -> list[Stage]:
    if view.phase != "revealed":
        return []
    found = [Stage("opening")]
    for who in view.characters:
        found += [
            Stage("obsession", who),
            *[Stage("guesses", who)] * bool(guesses_about(view, who)),
        ]
    if best_guessers(view) and not view.house_rules.guess_points:
        found.append(Stage("mention"))
    return [*found, Stage("scores"), *[Stage("blame")] * bool(view.barred), Stage("winner")]


def guesses_on_show(view: JohnView, step: int) -> list[Opened]:
    on_show = [each.who for each in stages(view)[step : step + 1] if each.kind == "guesses"]
    return guesses_about(view, on_show[0]) if on_show else []


def _turn_over(view: JohnView, who: str, cards: Mapping[str, Card]) -> FinaleStep:
    voice = view.characters[who]
    held = voice.obsessions or ()
    wanted = Headline(
        f"{voice.short_label}’s {part_name('obsession', len(held))}", " · ".join(held)
    )
    turned = {**cards, who: voice_card(replace(voice, score=None))}
    return FinaleStep(f"Turn over {voice.short_label}", wanted, "card", turned)


def _open_guesses(view: JohnView, who: str, cards: Mapping[str, Card]) -> FinaleStep:
    voice = view.characters[who]
    made = (
        SheetEntry(f"{view.cast[each.who].label}: {each.text}", "good" if each.right else "")
        for each in guesses_about(view, who)
    )
    shown = voice_card(
        replace(voice, score=None), "", SheetPart("The others’ guesses", tuple(made))
    )
    asked = Headline(f"Who saw through {voice.short_label}?", " · ".join(voice.obsessions or ()))
    return FinaleStep("Open the guesses", asked, "seal", {**cards, who: shown})


def _step(view: JohnView, stage: Stage, cards: Mapping[str, Card]) -> FinaleStep:
    match stage.kind:
        case "opening":
            return FinaleStep(REVEAL, _OPENING, "card", cards)
        case "obsession":
            return _turn_over(view, stage.who, cards)
        case "guesses":
            return _open_guesses(view, stage.who, cards)
        case "mention":
            return FinaleStep("Who guessed best?", mention(view), "john/success", cards)
        case "scores":
            scored = {who: card(view, who) for who in view.characters}
            has_guesses = any(map(guessed_points, view.characters.values()))
            said = _SCORES_WITH_GUESSES if has_guesses else _SCORES
            return FinaleStep("Count the scores", said, "coin", scored, _scores(view, None))
        case "blame":
            killer = view.characters[view.barred or ""].short_label
            blame = Headline(f"{killer} got John killed", "and so cannot win", tone="bad")
            scores = _scores(view, view.barred)
            return FinaleStep("But who got John killed?", blame, "john/worst", cards, scores)
    sound = "john/winner" if view.winners else "john/defeat"
    scores = _scores(view, view.barred, view.winners or ())
    return FinaleStep("And the winner is…", winners_headline(view), sound, cards, scores)


def finale(view: JohnView) -> list[FinaleStep]:
    steps: list[FinaleStep] = []
    for stage in stages(view):
        steps.append(_step(view, stage, steps[-1].cards if steps else {}))
    return steps
