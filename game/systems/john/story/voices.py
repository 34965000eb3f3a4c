"""Who is in John's head: what each can tell about a scene, and what the bots let slip."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.story.adventures.format import Choice
from game.story.adventures.people import Trait
from game.story.pages import PLAYER
from game.story.party import PARTY, short_day
from game.story.position import Position
from game.story.referee import Referee
from game.systems.john.bots import Mind, Offer, Outlook, mind_of
from game.systems.john.story.dealing import Dealer, Sheet
from game.systems.john.tempers import Occasion


class Clue(Struct, frozen=True, array_like=True):
    """Something a bot did or said in front of everybody."""

    who: str
    text: str
    weight: int  # how telling it is


class Sign(Struct, frozen=True, array_like=True):
    """A choice that a Voice was seen to make, or heard to want."""

    who: str
    scene: str
    choice: int
    weight: int


class Plea(Struct, frozen=True, array_like=True):
    who: str
    skill: int


class Guess(Struct, frozen=True, array_like=True):
    who: str
    obsession: str
    is_right: bool


class JohnPosition(Position, frozen=True, kw_only=True):
    GROWING = (*Position.GROWING, "clues", "signs")

    tempers: dict[str, str] = {}  # noqa: RUF012
    sheets: dict[str, Sheet] = {}  # noqa: RUF012
    other_obsessions: dict[str, tuple[int, ...]] = {}  # noqa: RUF012 - where a Voice has three
    day: tuple[str, ...] = ()  # the scenes still to come, in a game from version 0.1
    called_for: str = ""  # a scene that the last result leads to
    detours: int = 0
    is_detour: bool = False  # this scene is on top of the day's count
    turns_held: int = 0
    dull_turns: int = 0
    spend: int = 0
    spoken: dict[str, int] = {}  # noqa: RUF012 - how many of each kind of line a bot has used
    clues: tuple[Clue, ...] = ()
    guesses: tuple[Guess, ...] = ()
    signs: tuple[Sign, ...] = ()
    steers: str = ""  # who has earned the choice of the next place
    places: tuple[str, ...] = ()
    pleas: tuple[Plea, ...] = ()
    verdict: Literal["", "fits", "refused"] = ""  # on this turn's plea
    votes: dict[str, bool] = {}  # noqa: RUF012
    grudges: dict[str, str] = {}  # noqa: RUF012 - who last crossed each bot
    keen: tuple[str, ...] = ()  # the bots that offered something in the last bid
    holder: str = ""  # who had John as it was made
    interrupted: str = ""  # the stage at which somebody came or went
    bid_reason: str = ""  # where the story knows more than the rules let on
    newcomers: tuple[str, ...] = ()  # who came late, and have yet to bid
    last_asked: dict[str, int] = {}  # noqa: RUF012 - how many last guesses each person has made


JohnReferee = Referee[JohnPosition, JohnView]


@dataclass
class Voices:
    gm: JohnReferee

    @property
    def public(self) -> JohnView:
        return self.gm.seen(PUBLIC)

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self.gm.adventure)

    @cached_property
    def is_classic(self) -> bool:
        """Whether version 0.1 began this game: its day is dealt ahead, and nobody argues."""
        return self.gm.table.extra(PARTY) is None

    @property
    def day_length(self) -> int:
        length = self.gm.adventure.length
        return short_day(length) if self.gm.party.has_short_day else length

    @property
    def scenes_left(self) -> int:
        at = self.gm.at
        if self.is_classic:
            return len(at.day)
        return self.day_length - len(at.visited) + at.detours

    def obsession(self, who: str) -> Trait:
        return self.gm.adventure.obsessions[self.gm.at.sheets[who].obsession]

    def served(self, who: str, deeds: Collection[str]) -> dict[int, Trait]:
        """The Voice's Obsessions that these deeds complete, by their numbers."""
        others = self.gm.at.other_obsessions.get(who, ())
        wants = enumerate(self.gm.at.sheets[who].wants(self.gm.adventure, others), 1)
        return {which: each for which, each in wants if each.fits(deeds)}

    def points(self, who: str, deeds: Collection[str]) -> int:
        return sum(each.value for each in self.served(who, deeds).values())

    def fitting_skill(self, who: str, choice: Choice) -> Trait | None:
        skills = (self.gm.adventure.skills[at] for at in self.gm.at.sheets[who].skills)
        return next((skill for skill in skills if skill.fits(choice.tags)), None)

    def is_skilled(self, who: str) -> bool:
        """For the choice that has been made."""
        return self.gm.at.verdict == "fits" or self.fitting_skill(who, self.gm.choice) is not None

    def outlook(self, who: str) -> Outlook:
        offers = tuple(
            Offer(
                choice.is_rolled,
                self.fitting_skill(who, choice) is not None,
                bool(self.served(who, choice.deeds)),
                choice.lethal,
                choice.dull,
            )
            for choice in self.gm.choices
        )
        return Outlook(
            self.gm.seen(who), who, offers, self.scenes_left, self.gm.at.grudges.get(who, "")
        )

    def mind(self, bot: str) -> Mind:
        temper = self.gm.at.tempers[bot]
        return mind_of(temper) if self.is_classic else mind_of(temper, self.gm.party.difficulty)

    def teach(self, *notes: str) -> None:
        """A page has room for one. Any that it displaces waits until its rule matters again."""
        at = self.gm.at
        if self.is_classic:
            self.gm.teach(*notes)
        elif fresh := next((note for note in notes if note not in at.taught), None):
            seen = (note for note in at.taught if note not in at.notes)
            self.gm.set(notes=(fresh,), taught=(*seen, fresh))

    def remark(self, who: str, occasion: Occasion, about: str = "", to: str = "") -> None:
        at, key = self.gm.at, f"{who} {occasion}"
        if who in at.tempers:
            lines, spoken = list(self.mind(who).temper.lines[occasion]), at.spoken.get(key, 0)
            self.gm.table.stream(f"lines {key}").shuffle(lines)
            self.gm.set(spoken={**at.spoken, key: spoken + 1})
            name = self.public.cast[to].short_label if to not in ("", PLAYER) else "friend"
            line = lines[spoken % len(lines)].format(f"‘{about}’", name=name)
            self.gm.say("speech", line, who)

    def note_sign(self, who: str, choice: Choice, weight: int) -> None:
        at = self.gm.at
        sign = Sign(who, at.visited[-1], self.gm.scene.choices.index(choice), weight)
        self.gm.set(signs=(*at.signs, sign))

    def sulk(self, chooser: str) -> list[Clue]:
        """One bot at most may say which choice it would rather have had."""
        gm, bots = self.gm, list(self.gm.at.tempers)
        for bot in gm.chance("sulk").sample(bots, len(bots)):
            blurts = self.mind(bot).temper.blurts
            wanted = next((each for each in gm.choices if self.served(bot, each.deeds)), None)
            missed = bot != chooser and not self.served(bot, gm.choice.deeds)
            if wanted and missed and gm.chance("blurt", bot).random() < blurts:
                self.remark(bot, "sulks", wanted.text)
                self.note_sign(bot, wanted, 3)
                return [Clue(bot, f"Pined for “{wanted.text}”", 3)]
        return []
