"""What one screen is being asked, and the answer that is taking shape on it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.rules.errors import require
from game.rules.vocabulary import PUBLIC
from game.rules.wording import percent
from game.story.pages import Answer, Option, Prompt
from game.story.questions import SideQuestion
from game.story.referee import Referee
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command, Tally
from game.ui.toolkit.screen import Attention

SIDE_KEY = "G"


def _is_same_roll(one: Prompt | None, other: Prompt | None) -> bool:
    """Somebody else has changed their help, and so only the odds."""
    if not (one and other and one.button and len(one.options) == len(other.options) == 1):
        return False
    was, now = one.options[0], other.options[0]
    return bool(now.stakes) and (one.question, was.text) == (other.question, now.text)


class Deciding:
    def __init__(
        self,
        game: OpenGame,
        referee: Referee[Any, Any],
        attention: Attention,
        send: Callable[[Answer, str], None],
    ) -> None:
        self._game, self._referee, self._attention, self._send = game, referee, attention, send
        self.reader = PUBLIC  # whose eyes the screen is for
        self.who = ""  # whose answer it takes, if anybody's
        self.prompt: Prompt | None = None
        self.on_offer: tuple[Option, ...] = ()
        self.picked: int | None = None
        self.will = Tally()
        self._page = -1

    def follow(self, reader: str) -> bool:
        """Whether the question is new. Somebody's secret, given elsewhere, disturbs nothing."""
        referee, before = self._referee, (self.reader, self.who, self.prompt, self._page)
        asked = [who for who in referee.asked if reader in (PUBLIC, who)]
        prompt = referee.prompt_for(asked[0]) if asked else None
        if prompt and prompt.kind not in ("read", "end", "mistake") and reader == PUBLIC:
            asked = [who for who in asked if not self._game.answers_elsewhere(who)]
            if prompt.is_shared:
                asked.sort(key=lambda who: who != referee.at.spotlight)
            prompt = referee.prompt_for(asked[0]) if asked else prompt
        if prompt and reader == PUBLIC:
            prompt = replace(prompt, options=()) if prompt.secret else prompt.public or prompt
        earlier = self.prompt
        self.reader, self.who, self.prompt = reader, next(iter(asked), ""), prompt
        self.on_offer, self._page = referee.on_offer(reader), referee.at.page
        if (reader, self.who, prompt, self._page) == before:
            return False
        if (reader, self.who, earlier, self._page) == before and _is_same_roll(earlier, prompt):
            assert prompt
            self.will.reset(min(self.will.value, len(prompt.options[0].stakes) - 1))
            return False
        self.picked, self._attention.focus = None, None
        if prompt and (len(prompt.options) == 1 or prompt.kind == "cast"):
            self.pick(0)
        return True

    @property
    def is_sealed(self) -> bool:
        """The question is one whose answer this screen must not show."""
        return bool(self.prompt and self.prompt.secret and self.reader == PUBLIC)

    @property
    def is_choosing(self) -> bool:
        prompt = self.prompt
        return bool(
            prompt and prompt.options and prompt.kind in ("choose", "guess", "vote", "cast")
        )

    @property
    def listed(self) -> tuple[Option, ...]:
        return self.prompt.options if self.prompt and self.is_choosing else self.on_offer

    @property
    def option(self) -> Option | None:
        if self.prompt is None or self.picked is None:
            return None
        return self.prompt.options[self.picked]

    @property
    def can_spend(self) -> bool:
        """A vote shows the odds, and the will is put up afterwards."""
        return bool(
            self.option and self.option.stakes and self.prompt and self.prompt.kind != "vote"
        )

    def pick(self, number: int) -> None:
        assert self.prompt
        if number != self.picked:
            self.picked = number
            self.will.reset(self.prompt.options[number].usual_will)
        self._attention.focus = None  # Space now confirms

    def press(self, number: int) -> None:
        """A party's one vote is cast at once. Anything else waits for Space, which is a habit."""
        if self.prompt and self.prompt.kind == "vote" and self.prompt.is_shared:
            self.answer(Answer(number))
        else:
            self.pick(number)

    def _pick_next(self, by: int) -> None:
        assert self.prompt
        start = self.picked if self.picked is not None else -1 if by > 0 else 0
        self.pick((start + by) % len(self.prompt.options))

    def step_will(self, by: int) -> None:
        assert self.option
        self.will.step(by, 0, len(self.option.stakes) - 1)

    def type_will(self, digit: int) -> None:
        assert self.option
        most = len(self.option.stakes) - 1
        require(self.will.type(digit, most), f"You have {most} to put up.")

    def answer(self, answer: Answer) -> None:
        """A shared screen cannot say how much will somebody has, so too much means all of it."""
        own = self._referee.prompt_for(self.who)
        if own and own.options and self.reader == PUBLIC:
            most = max(len(own.options[answer.option].stakes) - 1, 0)
            answer = replace(answer, will=min(answer.will, most))
        self._send(answer, self.who)

    def confirm(self) -> Command:
        """The main action, while there is a question."""
        prompt, option, will = self.prompt, self.option, self.will.value
        assert prompt
        if prompt.kind == "read":
            return Command(prompt.question, partial(self.answer, Answer()))
        if option is None:
            last = len(prompt.options)
            label = f"Pick 1 {'or' if last == 2 else 'to'} {last}"
            return Command(label, lambda: None, enabled=False)
        label = {"bid": f"Bid {will}", "guess": "That's my guess"}.get(prompt.kind, "Do it")
        if prompt.kind == "cast":
            label = f"Play {option.text}"
        elif prompt.kind == "vote" and not prompt.is_shared:
            label = f"Vote: {option.text}"
        elif self.can_spend and (chance := option.stakes[will].chance) is not None:
            may_be_short = option.stakes[will].may_be_short
            odds = "up to " * may_be_short + percent(chance)
            label = f"{'Risk it' if option.deadly else prompt.button or 'Roll'} · {odds}"
            label = "Do it · certain" if chance == 1 and not may_be_short else label
        answer = Answer(self.picked or 0, will if option.stakes else 0)
        return Command(label, partial(self.answer, answer))

    def will_commands(self) -> list[Command]:
        """For a page that has no dial."""
        if not (self.who and self.prompt and self.option and self.option.stakes):
            return []
        more = "More" if self.prompt.kind == "bid" else f"Spend {self.will.value}"
        keys = (("+", more, 1), ("-", "Less", -1), ("Right", "More", 1), ("Left", "Less", -1))
        return [
            Command(label, partial(self.step_will, by), key, on_bar=len(key) == 1, repeats=True)
            for key, label, by in keys
        ]

    def commands(self) -> list[Command]:
        """Beside the main action."""
        prompt, commands = self.prompt if self.who else None, []
        if prompt and prompt.aside:
            aside = partial(self.answer, Answer(self.picked or 0, aside=True))
            is_ready = self.picked is not None or not prompt.is_aside_about_option
            label = prompt.aside
            if prompt.is_shared:
                label = f"{self._referee.seen(PUBLIC).cast[self.who].label_within(16)}: {label}"
            commands.append(Command(label, aside, prompt.aside_key, enabled=is_ready))
        if prompt and len(prompt.options) > 1:
            commands += [
                Command(label, partial(self._pick_next, by), key, on_bar=False)
                for label, by, key in (("Choice above", -1, "Up"), ("Choice below", 1, "Down"))
            ]
        if prompt and prompt.kind == "cast":
            bring = partial(self._game.shell.go, "bring_hero")
            commands.append(Command("From a roster", bring, "R"))
            commands += [
                Command(label, partial(self._pick_next, by), key, on_bar=False)
                for label, by, key in (("Hero to the left", -1, "Left"), ("Next hero", 1, "Right"))
            ]
        if self.reader != PUBLIC and self._referee.asked and (sides := self._sides):
            commands.append(Command(sides[0].group, self.offer_sides, SIDE_KEY))
        return commands

    @property
    def _sides(self) -> list[SideQuestion]:
        return list(self._referee.side_questions(self.reader))

    def offer_sides(self) -> None:
        commands = [Command(side.label, partial(self._ask_side, side)) for side in self._sides]
        self._game.shell.push(Choice(self._game.shell, "Nobody else is told", commands))

    def _ask_side(self, side: SideQuestion) -> None:
        def answer(number: int) -> None:
            if side.prompt not in [each.prompt for each in self._sides]:
                self._game.shell.say("The story has moved on. Ask again.")
                return
            self._referee.answer_on_the_side(self.reader, side.label, Answer(number))
            self._game.shell.say(f"Noted: {side.prompt.options[number].text}")

        commands = [
            Command(option.text, partial(answer, number), look="on" if option.hints else "plain")
            for number, option in enumerate(side.prompt.options)
        ]
        self._game.shell.push(Choice(self._game.shell, side.prompt.question, commands))


def with_keys(main: Command) -> list[Command]:
    return [
        Command(main.label, main.run, "Space", "main", main.enabled),
        Command(main.label, main.run, "Enter", enabled=main.enabled, on_bar=False),
    ]
