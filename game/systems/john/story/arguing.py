"""A Voice pleads that an odd Skill fits, and the others vote on it in the open."""

from dataclasses import dataclass

from game.rules.errors import require
from game.rules.john import actions as do
from game.story.pages import Answer, Option, Prompt
from game.story.questions import Poll, Question, Stages
from game.systems.john.story.voices import JohnReferee, Plea, Voices

ARGUE, ARGUE_KEY = "Argue for a Skill", "S"
BALLOT = (Option("It fits"), Option("No way"))


@dataclass
class Arguing:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "argue": Question(self._ask_skill, self._hear_skill),
            "vote": Poll(self._voters, self._ask_vote, self._count),
        }

    def unargued(self, who: str) -> list[int]:
        """A Skill can be stretched once in a day, whatever the verdict."""
        skills = () if self.voices.is_classic else self.gm.at.sheets[who].skills
        return [skill for skill in skills if Plea(who, skill) not in self.gm.at.pleas]

    def may_argue(self, who: str) -> bool:
        is_open = self.gm.choice.is_rolled and not self.gm.at.verdict
        return is_open and bool(self.unargued(who)) and not self.voices.is_skilled(who)

    def begin(self, who: str) -> None:
        """About the choice that the position holds."""
        require(self.gm.choice.is_rolled, "That choice takes no roll, so it needs no Skill.")
        require(self.may_argue(who), "One of your Skills fits that already.")
        if "skills" not in self.voices.public.characters[who].shown:
            self.gm.queue(do.Show(who, "skills"), who)
        if who in self.gm.at.tempers:
            self._plead(who, self.gm.chance("plea", who).choice(self.unargued(who)))
        else:
            self.gm.set(stage="argue")

    def _ask_skill(self) -> Prompt:
        skills = self.gm.adventure.skills
        options = tuple(Option(skills[at].text) for at in self.unargued(self.gm.at.spotlight))
        return Prompt("choose", f"Which Skill fits “{self.gm.choice.text}”?", options)

    def _hear_skill(self, answer: Answer) -> None:
        who = self.gm.at.spotlight
        self._plead(who, self.unargued(who)[answer.option])

    def _plead(self, who: str, skill: int) -> None:
        gm, text = self.gm, self.gm.adventure.skills[skill].text
        gm.turn_page()
        gm.say("prose", f"“{gm.choice.text}.”")
        name = self.voices.public.cast[who].label
        claim = f"{name} says that this is clearly a job for “{text}”"
        gm.say("news", claim, who, "will")
        gm.log(f"“{gm.choice.text}.” {claim}.")
        self.voices.remark(who, "pleads", text)
        gm.set(pleas=(*gm.at.pleas, Plea(who, skill)), stage="vote")
        self.voices.teach(*["vote"] * bool(self._voters()))

    def _voters(self) -> list[str]:
        return [who for who in self.gm.people if who != self.gm.at.pleas[-1].who]

    def _ask_vote(self, who: str) -> Prompt:
        skill = self.gm.adventure.skills[self.gm.at.pleas[-1].skill]
        return Prompt("vote", f"Does “{skill.text}” fit?", BALLOT)

    def _count(self, answers: dict[str, Answer]) -> None:
        gm, pleader = self.gm, self.gm.at.pleas[-1].who
        votes = {who: answer.option == 0 for who, answer in answers.items()}
        bots = [bot for bot in gm.at.tempers if bot != pleader]
        for bot in bots:
            has_grudge = gm.at.grudges.get(bot) == pleader
            votes[bot] = self.voices.mind(bot).allows(gm.chance("vote", bot), has_grudge=has_grudge)
        ayes = sum(votes.values())
        noes = len(votes) - ayes
        fits = ayes >= noes
        said = f"It fits, by {ayes} to {noes}" if fits else f"No way, by {noes} to {ayes}"
        if ayes == noes:
            said = f"A tie, {ayes} to {noes}, so it fits"
        gm.say("news", said, tone="good" if fits else "bad")
        cast = self.voices.public.cast
        ballots = (f"{cast[who].label}: {BALLOT[not aye].text}" for who, aye in votes.items())
        gm.log(f"{said}. {'; '.join(ballots)}.")
        self._react(pleader, votes, bots)
        gm.set(verdict="fits" if fits else "refused", votes=votes)
        if pleader in gm.at.tempers:
            gm.pause("bot_rolls", f"Watch {self.voices.public.cast[pleader].label}")
        else:
            gm.set(stage="spend")

    def _react(self, pleader: str, votes: dict[str, bool], bots: list[str]) -> None:
        gm = self.gm
        against = [who for who in gm.people if votes.get(who) is False]
        if pleader in gm.at.tempers and against:
            gm.set(grudges={**gm.at.grudges, pleader: against[0]})
            self.voices.remark(pleader, "resents", to=against[0])
        elif bots:
            bot = gm.chance("voter").choice(bots)
            if not votes[bot] and gm.at.grudges.get(bot) == pleader:
                self.voices.remark(bot, "repays", to=pleader)
            else:
                self.voices.remark(bot, "agrees" if votes[bot] else "objects", to=pleader)
