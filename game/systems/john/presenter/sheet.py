"""A Voice's sheet and standing, as far as a view shows them."""

from collections.abc import Iterator

from game.presentation.sheet import Card, SheetEntry, SheetPart, SheetRow, entries
from game.rules.john.view import GuessView, JohnView, ObsessionView, VoiceView
from game.rules.john.words import PARTS, part_name
from game.rules.wording import counted, times
from game.systems.john.presenter.guesses import GUESSES, guessed_points, may_guess, right_guesses


def status(view: JohnView, who: str) -> SheetEntry | None:
    voice = view.characters[who]
    if not voice.present:
        return SheetEntry("away", "quiet")
    if voice.is_choosing:
        return SheetEntry("choosing", "quiet")
    if who in view.roll_off:
        return SheetEntry("tied")
    return SheetEntry("bid in", "good") if voice.has_bid else None


def standing(view: JohnView, who: str) -> Iterator[SheetEntry]:
    if who == view.barred:
        yield SheetEntry("John died while you had control, so you cannot win", "bad")
    if not view.characters[who].present:
        yield SheetEntry("You are away from the table", "quiet")
    elif who in view.roll_off:
        yield SheetEntry("You are in the roll-off")
    elif who == view.controller and view.phase == "playing":
        yield SheetEntry("You are steering John", "good")


def price(voice: VoiceView) -> str:
    return counted(voice.value or 0, "point")


def tally(obsession: ObsessionView) -> str:
    if not obsession.completions:
        return "Not completed yet"
    return f"Completed {times(obsession.completions)}, for {counted(obsession.score, 'point')}"


def _obsession_part(voice: VoiceView) -> SheetPart:
    """With no score in view, it says what each is worth and no more."""
    title, held = PARTS["obsession"], voice.tallies or ()
    notes = [
        f"Worth {counted(each.value, 'point')}" + f" · {tally(each)}" * (voice.score is not None)
        for each in held
    ]
    if len(held) < 2:
        return SheetPart(title, entries(voice.obsessions), "".join(notes))
    lines = (
        line
        for each, note in zip(held, notes, strict=True)
        for line in (SheetEntry(each.text), SheetEntry(note, "quiet"))
    )
    return SheetPart(title, tuple(lines))


def _guess_in_words(guess: GuessView) -> str:
    return f"{guess.label}: {guess.text}" + " (right)" * bool(guess.right)


def _guesses_part(voice: VoiceView) -> SheetPart:
    made = (
        SheetEntry(_guess_in_words(each), "good" if each.right else "")
        for each in voice.guesses or ()
    )
    return SheetPart(GUESSES, tuple(made), "" if voice.guesses else "What do the others want?")


def voice_card(voice: VoiceView, badge: str = "", *more: SheetPart) -> Card:
    parts = (_obsession_part(voice), SheetPart(PARTS["skills"], entries(voice.skills)))
    return Card(
        label=voice.label,
        seat=voice.seat,
        will=voice.will,
        badge=badge,
        parts=parts,
        more_parts=more,
    )


def card(view: JohnView, who: str) -> Card:
    voice = view.characters[who]
    has_guesses = voice.guesses or (voice.guesses is not None and may_guess(view))
    more = [_guesses_part(voice)] if has_guesses else []
    if view.phase == "revealed":
        return voice_card(voice, counted(voice.score or 0, "point"), *more)
    if tag := status(view, who):
        return voice_card(voice, tag.text.capitalize(), *more)
    return voice_card(voice, "In control" if who == view.controller else "", *more)


def sheet_rows(voice: VoiceView) -> list[SheetRow]:
    held = voice.tallies or ()
    obsession = SheetRow(part_name("obsession", len(voice.obsessions or ())), voice.obsessions)
    will = SheetRow("Willpower", None if voice.will is None else [str(voice.will)])
    if voice.score is None:
        # Skills that were shown across the table still stay out of writing until the reveal.
        return [obsession, will]
    wants = [obsession, SheetRow("Price", [price(voice)])]
    if len(held) > 1:
        wants = [
            SheetRow(
                f"Worth {each.value}",
                [each.text + f" (done {times(each.completions)})" * bool(each.completions)],
            )
            for each in held
        ]
    score = f"{voice.score}, from {counted(voice.completions or 0, 'completion')}"
    if guessed_points(voice):
        score += f" and {counted(right_guesses(voice), 'right guess', 'right guesses')}"
    rows = [*wants, SheetRow("Skills", voice.skills), will, SheetRow("Score", [score])]
    guesses = [_guess_in_words(each) for each in voice.guesses or ()]
    return [*rows, SheetRow(GUESSES, guesses)] if guesses else rows
