"""From a scene's choices to a roll: the party votes, helpers put up will, and the lead rolls."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from game.story.adventures.format import Choice
from game.story.heroes import StoryReferee, helpers_of, lead_of
from game.story.pages import Answer, Option, Prompt
from game.story.position import Position
from game.story.questions import Poll, Question, SideQuestion, Stages

Pledges = Mapping[str, int]  # the will that each hero puts on a roll
ASKING, PLEDGING = ("choose", "vote"), ("help", "lead")


@dataclass
class Choosing:
    gm: StoryReferee
    option: Callable[[Choice, str, Pledges], Option]
    usual_help: Callable[[Choice], Pledges]
    take: Callable[[Choice, int], None]  # with the lead's will
    aside: Callable[[str], str]
    hear_aside: Callable[[str], None]
    _offered: tuple[Position, tuple[Option, ...]] | None = field(default=None, init=False)
    _pledging: tuple[Position, dict[str, Option]] | None = field(default=None, init=False)

    def stages(self) -> Stages:
        return {
            "offer": self.offer,
            "choose": Question(self._ask_alone, self._hear_alone),
            "vote": Poll(lambda: self.gm.people, self._ask_vote, self._count, self._hear_vote),
            "pledge": self._open_pledges,
            "help": Poll(self._awaited, self._ask_help, self._all_pledged, self._hear_help),
            "lead": Question(self._ask_lead, self._hear_lead),
        }

    def offer(self) -> None:
        self.gm.set(stage="vote" if helpers_of(self.gm) else "choose")

    @property
    def _options(self) -> tuple[Option, ...]:
        """Odds are slow to work out, and are asked for again to check the answer."""
        if not (self._offered and self._offered[0] is self.gm.at):
            self._offered = self.gm.at, tuple(map(self._with_usual_help, self.gm.choices))
        return self._offered[1]

    def _help_for(self, choice: Choice) -> Pledges:
        return self.usual_help(choice) if choice.is_rolled and helpers_of(self.gm) else {}

    def _with_usual_help(self, choice: Choice) -> Option:
        pledges = self._help_for(choice)
        return self.option(choice, lead_of(self.gm), pledges)

    def on_offer(self, viewer: str) -> tuple[Option, ...]:
        if self.gm.at.stage in PLEDGING:
            return (self._pledge(viewer if viewer in self.gm.people else lead_of(self.gm)),)
        return self._options if self.gm.at.stage in ASKING else ()

    # One hero

    def _ask_alone(self) -> Prompt:
        aside = self.aside(lead_of(self.gm))
        return Prompt("choose", "What do you do?", self._options, aside=aside)

    def _hear_alone(self, answer: Answer) -> None:
        if answer.aside:
            self.hear_aside(lead_of(self.gm))
        else:
            self.take(self.gm.choices[answer.option], answer.will)

    # The vote

    def _ask_vote(self, who: str) -> Prompt:
        lead, aside = lead_of(self.gm), self.aside(who)
        return Prompt("vote", "What do you do?", self._options, (), lead, aside, is_shared=True)

    def _hear_vote(self, who: str, answer: Answer) -> None:
        if answer.aside:
            self.gm.ask_again(who)
            self.hear_aside(who)

    def _count(self, answers: dict[str, Answer]) -> None:
        """The lead is among the voters, so a tie always has the lead's choice in it."""
        gm, votes = self.gm, Counter(answer.option for answer in answers.values())
        leads = answers[lead_of(gm)].option
        choice = gm.choices[max(votes, key=lambda option: (votes[option], option == leads))]
        if choice.is_rolled and self.option(choice, lead_of(gm), self._help_for(choice)).stakes:
            gm.set(choice=gm.scene.choices.index(choice), stage="pledge")
        else:
            self.take(choice, 0)
        if [*votes.values()].count(max(votes.values())) > 1:
            lead = lead_of(gm)
            gm.say("news", f"The vote is tied, so {gm.seen(lead).cast[lead].label} decides", lead)

    # Helping

    def _open_pledges(self) -> None:
        gm, lead = self.gm, lead_of(self.gm)
        pledges = dict.fromkeys(helpers_of(gm), 0) | dict(self._help_for(gm.choice))
        pledges[lead] = self.option(gm.choice, lead, pledges).usual_will
        gm.set(pledges=pledges, stage="help", answers={})
        gm.teach(*["helping"] * bool(helpers_of(gm)))

    def _pledge(self, who: str) -> Option:
        gm = self.gm
        if not (self._pledging and self._pledging[0] is gm.at):
            self._pledging = gm.at, {}
        if who not in (known := self._pledging[1]):
            option = self.option(gm.choice, who, gm.at.pledges)
            pledged = min(gm.at.pledges[who], max(len(option.stakes) - 1, 0))
            known[who] = replace(option, usual_will=pledged)
        return known[who]

    def _able_to_help(self) -> list[str]:
        return [who for who in helpers_of(self.gm) if self._pledge(who).stakes[1:]]

    def _awaited(self) -> list[str]:
        """Those beside the lead at a keyboard just say so, and a key changes their help."""
        is_here, helpers = self.gm.is_at_keyboard, helpers_of(self.gm)
        beside = filter(is_here, helpers) if is_here(lead_of(self.gm)) else ()
        settled = {*beside, *self.gm.at.answers}
        return [who for who in helpers if who not in settled and self._pledge(who).stakes[1:]]

    def _ask_help(self, who: str) -> Prompt:
        lead = self.gm.seen(who).cast[lead_of(self.gm)].short_label
        return Prompt("choose", f"Help {lead}?", (self._pledge(who),), button="Help")

    def _hear_help(self, who: str, answer: Answer) -> None:
        self.gm.set(pledges=self.gm.at.pledges | {who: answer.will})

    def _all_pledged(self, answers: dict[str, Answer]) -> None:
        """The lead's stake is suggested once more. A change of help then leaves it alone."""
        gm, lead = self.gm, lead_of(self.gm)
        usual = self.option(gm.choice, lead, gm.at.pledges).usual_will
        gm.set(stage="lead", pledges=gm.at.pledges | {lead: usual})

    def second_thoughts(self, who: str) -> list[SideQuestion]:
        if self.gm.at.stage != "lead" or who not in self._able_to_help():
            return []
        hear = partial(self._hear_help, who)
        return [SideQuestion("Help", "Change my help", self._ask_help(who), hear)]

    def _ask_lead(self) -> Prompt:
        return Prompt("choose", "Lead the roll", (self._pledge(lead_of(self.gm)),), button="Roll")

    def _hear_lead(self, answer: Answer) -> None:
        self.take(self.gm.choice, answer.will)
