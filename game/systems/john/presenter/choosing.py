"""What a Voice is asked before John wakes, and the tally of the night's wins."""

from collections.abc import Iterator

from game.presentation.forms import Answers, Form, Option, Pick, Text
from game.presentation.question import BESIDE_HAND, HAND, QUESTION, Question
from game.presentation.sheet import SheetPart, entries
from game.rules.john import actions as do
from game.rules.john.house_rules import THREE_PRICES, JohnRules
from game.rules.john.odds import starting_will
from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import skill_deal
from game.rules.wording import counted, listed

WHO_ARE_YOU = "Who are you, in John's head?"
THREE_HINTS = ("Something easy", "Something that takes nerve", "Something all but impossible")


def still_choosing(view: JohnView) -> list[str]:
    return [who for who, voice in view.characters.items() if voice.is_choosing and voice.present]


def are_choosing(view: JohnView, among: list[str], viewer: str = "") -> str:
    names = ["you" if who == viewer else view.cast[who].short_label for who in among]
    return f"Still choosing: {listed(names) if len(names) <= 4 else counted(len(names), 'Voice')}."


def waking_early(view: JohnView, among: list[str]) -> str:
    return f"{are_choosing(view, among)} Whoever has not chosen keeps the first Voice dealt."


def and_tally(view: JohnView, words: str) -> str:
    """The night's wins follow the words, once somebody has won an earlier game."""
    if not any(voice.wins for voice in view.characters.values()):
        return words
    wins = {
        who: voice.wins + (who in (view.winners or ())) for who, voice in view.characters.items()
    }
    ranked = sorted((who for who in wins if wins[who]), key=lambda who: -wins[who])
    return f"{words.rstrip('.')}. Wins tonight: " + ", ".join(
        f"{view.cast[who].short_label} {wins[who]}" for who in ranked
    )


def obsession_lines(rules: JohnRules) -> list[tuple[str, str]]:
    """The label and hint of each Obsession on a blank sheet."""
    if not rules.three_obsessions:
        return [("Obsession", "Something John could do again and again")]
    labels = (f"Obsession worth {price}" for price in THREE_PRICES)
    return list(zip(labels, THREE_HINTS, strict=True))


def priced(card: do.Dealt) -> list[tuple[str, int]]:
    prices = THREE_PRICES if card.obsessions[1:] else (card.value,)
    return list(zip(card.obsessions, prices, strict=True))


def _option(at: int, card: do.Dealt, rules: JohnRules) -> Option:
    parts = (
        *(
            SheetPart(f"Obsession · {counted(value, 'point')}", entries([text]))
            for text, value in priced(card)
        ),
        SheetPart(
            f"Skills · {starting_will(len(card.skills), rules)} Willpower", entries(card.skills)
        ),
    )
    return Option(str(at), " · ".join(card.obsessions), parts=parts)


def _take(rules: JohnRules, me: str, voice: VoiceView) -> Question:
    hand = voice.hand or ()
    options = tuple(_option(at, card, rules) for at, card in enumerate(hand))
    return Question(
        key=("take", voice.is_choosing),
        place=QUESTION if voice.is_choosing else HAND,
        label="" if voice.is_choosing else "Take another Voice",
        form=Form(
            title=WHO_ARE_YOU,
            detail="Take one of these, or write your own.",
            button="Move into John's head",
            fields=(Pick("card", "Your hand", options),),
            secret=True,
        ),
        means=lambda answers: do.Choose.of(me, hand[int(answers.lists["card"][0])]),
    )


def _write(rules: JohnRules, me: str, voice: VoiceView) -> Question:
    lines = obsession_lines(rules)
    held = [*(() if voice.is_choosing else voice.obsessions or ()), *[""] * len(lines)]
    skills = () if voice.is_choosing else voice.skills or ()

    def choose(answers: Answers) -> do.Choose:
        texts = tuple(answers.texts[f"obsession{at}"] or held[at] for at in range(len(lines)))
        return do.Choose(me, texts, answers.lists["skills"] or skills)

    fields = (
        *(
            Text(f"obsession{at}", label, hint, start=held[at])
            for at, (label, hint) in enumerate(lines)
        ),
        Text("skills", "Skills", "One to a line", lines=True, commas=True, start="\n".join(skills)),
    )
    return Question(
        key=("write", voice.is_choosing, len(lines)),
        place=HAND if voice.hand else BESIDE_HAND,
        label="Write my own Voice" if voice.is_choosing else "Change my sheet",
        form=Form(
            title=WHO_ARE_YOU,
            detail=skill_deal(rules),
            button="Move into John's head",
            fields=fields,
            secret=True,
        ),
        means=choose,
    )


def sheet_questions(view: JohnView, me: str) -> Iterator[Question]:
    voice = view.characters[me]
    if voice.hand:
        yield _take(view.house_rules, me, voice)
    if view.phase == "setup":
        yield _write(view.house_rules, me, voice)
