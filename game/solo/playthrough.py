"""Whole games played by bots, with no screen: for the lab, for tests and for proofreading."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from game.rules.vocabulary import GM
from game.solo.adventures import begin
from game.solo.packs.format import Adventure
from game.solo.pages import PLAYER, Answer, Beat, Option, Prompt
from game.solo.referee import Referee

MOST_ANSWERS = 5_000
GOOD_ENOUGH = (0.5, 0.85)  # the range of chances that a stand-in will pay for
LEAST_GAIN = 0.06  # in chance, for one more will


class Playthrough(Struct, frozen=True):
    scenes: tuple[str, ...]
    ending: str
    mood: str
    will: dict[str, tuple[int, ...]]  # of each seated character as each scene opens, and at the end
    tempers: dict[str, str]
    winners: tuple[str, ...]
    transcript: str


def play_through(
    adventure: Adventure,
    seed: int,
    house_rules: Mapping[str, bool | int] | None = None,
    seats: Sequence[str] | None = None,
    transcribe: bool = False,
) -> Playthrough:
    """The same game for the same seed. A stand-in makes the player's decisions."""
    referee = begin(adventure, seed, house_rules, seats=seats)
    rng, scribe = referee.table.stream("stand-in"), _Scribe(referee, transcribe)
    for _ in range(MOST_ANSWERS):
        while referee.step():
            scribe.follow()
        prompt = referee.prompt
        assert prompt
        if prompt.kind == "end":
            return scribe.playthrough()
        referee.answer(stand_in(prompt, rng))
        scribe.follow()
    raise ValueError(f"“{adventure.title}” had not ended after {MOST_ANSWERS:,} answers.")


def stand_in(prompt: Prompt, rng: Random) -> Answer:
    """A curious player: tries anything, leans to what fits, and pays for fair odds."""
    if prompt.kind == "read":
        return Answer()
    if prompt.kind == "move":
        return Answer(square=prompt.squares[:2][-1] if rng.random() < 0.25 else prompt.squares[0])
    if prompt.kind == "bid":
        return Answer(will=min(rng.choice((0, 0, 1, 2, 3)), len(prompt.options[0].stakes) - 1))
    if prompt.aside and rng.random() < 0.1:
        return Answer(aside=True)
    places = range(len(prompt.options))
    (place,) = rng.choices(places, [_appeal(option) for option in prompt.options])
    chances = [float(stake.chance or 0) for stake in prompt.options[place].stakes]
    enough, will = rng.uniform(*GOOD_ENOUGH), 0
    for amount, chance in enumerate(chances):
        if chances[will] < enough and chance - chances[will] > LEAST_GAIN * (amount - will):
            will = amount
    return Answer(place, will)


def _appeal(option: Option) -> float:
    fits = any(hint.tone in ("good", "will") for hint in option.hints)
    return (2 if fits else 1) * (0.3 if option.deadly else 1)


class _Scribe:
    def __init__(self, referee: Referee[Any], transcribe: bool) -> None:
        self.referee = referee
        self.transcribe = transcribe
        self.lines: list[str] = []
        self.title, self.page, self.beats, self.scenes = "", 0, 0, 0
        self.will: dict[str, list[int]] = {}

    def follow(self) -> None:
        at = self.referee.at
        if len(at.visited) > self.scenes:
            self.scenes = len(at.visited)
            self._count_will()
        if not self.transcribe:
            return
        if at.page != self.page:
            self.page, self.beats = at.page, 0
        if at.title != self.title:
            self.title = at.title
            self.lines.append(f"\n## {at.title}")
        self.lines += map(self._written, at.beats[self.beats :])
        self.beats = len(at.beats)

    def _count_will(self) -> None:
        seated = (PLAYER, *getattr(self.referee.at, "tempers", ()))
        for who, character in self.referee.table.view(GM).cast.items():
            if who in seated:
                self.will.setdefault(who, []).append(character.will)

    def _written(self, beat: Beat) -> str:
        cast = self.referee.table.view().cast
        name = f"{cast[beat.who].label}: " if beat.who in cast else ""
        return {
            "prose": beat.text,
            "deed": f"> {name}{beat.text}",
            "speech": f"  {name}“{beat.text}”",
        }.get(beat.kind, f"  [{beat.text}]")

    def playthrough(self) -> Playthrough:
        self._count_will()
        at, ending = self.referee.at, self.referee.ending
        assert ending
        return Playthrough(
            scenes=at.visited,
            ending=at.ending,
            mood=ending.mood,
            will={who: tuple(trail) for who, trail in self.will.items()},
            tempers=getattr(at, "tempers", {}),
            winners=getattr(self.referee.table.view(), "winners", None) or (),
            transcript="\n".join(self.lines).strip(),
        )
