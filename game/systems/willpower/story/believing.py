"""What a hero comes to believe: the answer to a challenge, and the level-up."""

from dataclasses import dataclass

from game.rules.vocabulary import PUBLIC
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import DISSONANCE, best_modifier
from game.rules.willpower.words import signed
from game.story.adventures.format import LevelUp
from game.story.adventures.people import Trait, belief_fact
from game.story.heroes import helpers_of
from game.story.pages import Answer, Hint, Option, Prompt
from game.story.questions import Poll, Stages
from game.systems.willpower.story.position import WillpowerReferee
from game.systems.willpower.story.rolling import Rolling
from game.systems.willpower.story.sheets import as_belief


@dataclass
class Believing:
    gm: WillpowerReferee
    rolling: Rolling

    def stages(self) -> Stages:
        return {
            "onward": self._onward,  # in place of the story's, which follows it
            "exchange": Poll(lambda: [self.gm.at.roller], self._ask_exchange, self._exchange),
            "level_up": Poll(
                lambda: self.gm.people,
                self._ask_level_up,
                self._level_everybody,
                self.rolling.light_next,
            ),
        }

    @property
    def _level_up(self) -> LevelUp | None:
        return self.gm.choice.result(self.gm.at.outcome).level_up

    def _worth(self, belief: Trait) -> tuple[Hint, ...]:
        """A party's pack has plain labels for what it fits."""
        worth, fits = signed(best_modifier(as_belief(belief))), self.gm.adventure.fits
        return (
            Hint(f"General: {worth}" if belief.general else f"{worth} when it fits", "good"),
            *(Hint(fits[tag].name) for tag in belief.tags if tag in fits),
        )

    def _is_new(self, who: str, belief: Trait) -> bool:
        return all(held.text != belief.text for held in self.rolling.weighing.traits(who))

    def _challenged(self, who: str) -> str | None:
        """The belief that this scene's roll was at −2 for, if any."""
        side = self.rolling.weighing.footing(self.gm.choice, who).side
        return side.belief if side.challenged else None

    def _onward(self) -> None:
        gm, challenge, who = self.gm, self.gm.choice.challenge, self.gm.at.roller
        if challenge and not gm.at.has_answered_challenge and self._challenged(who):
            gm.set(has_answered_challenge=True)
            if who in gm.people and self._is_new(who, challenge.offer):
                usual = "The world has not behaved as you believed it would."
                gm.turn_page("A belief is shaken", challenge.text or usual)
                gm.teach("exchange")
                gm.set(stage="exchange")
        elif self._level_up and not gm.at.has_levelled:
            prose = "What you have been through has changed you. Something new rings true."
            gm.turn_page("Between sessions", prose)
            gm.teach("level_up")
            gm.set(has_levelled=True)
            self.rolling.light_next()
            self.rolling.ask_everybody("level_up")
        else:
            self.rolling.clear_scene()
            gm.set(has_answered_challenge=False, has_levelled=False)
            self.rolling.story.onward()

    def _ask_exchange(self, who: str) -> Prompt:
        assert self.gm.choice.challenge
        offer = self.gm.choice.challenge.offer
        price = Hint(f"{signed(DISSONANCE)} on every roll on it", "bad")
        options = (
            Option(f"Believe instead: {offer.text}", self._worth(offer)),
            Option(f"Hold fast: {self._challenged(who)}", (price,)),
        )
        return Prompt("choose", "What do you believe now?", options)

    def _exchange(self, answers: dict[str, Answer]) -> None:
        gm = self.gm
        gm.set(stage="onward")
        for who, answer in answers.items():
            challenge, old = gm.choice.challenge, self._challenged(who)
            assert challenge and old
            offer = challenge.offer
            gm.queue(do.Offer(who, old, offer.text))
            if answer.option:
                gm.queue(do.Refuse(who, old), who)
            else:
                gm.queue(do.Exchange(who, old, offer.text, offer.general))
                facts = set(gm.at.facts) - self._given_up(who, old) | {belief_fact(offer)}
                gm.set(facts=tuple(sorted(facts)))
            gm.say("deed", self._ask_exchange(who).options[answer.option].text, who)
            if helpers_of(gm):  # the others have not seen the answer
                told = f"holds fast: {old}" if answer.option else f"now believes: {offer.text}"
                gm.say("news", f"{self.rolling.weighing.sheet(who).label} {told}", tone="will")
                gm.pause("onward")

    def _given_up(self, who: str, old: str) -> set[str]:
        """The party believes a thing for as long as anybody in it does."""
        traits = self.rolling.weighing.traits
        others = (trait for other in self.gm.names if other != who for trait in traits(other))
        lost = {belief_fact(trait) for trait in traits(who) if trait.text == old}
        return lost - set(map(belief_fact, others))

    def _beliefs_on_offer(self, who: str) -> list[Trait]:
        assert self._level_up
        return [belief for belief in self._level_up.beliefs if self._is_new(who, belief)]

    def _ask_level_up(self, who: str) -> Prompt:
        options = [Option(each.text, self._worth(each)) for each in self._beliefs_on_offer(who)]
        options = options or [Option("Carry on as you are")]
        return Prompt("choose", "Take a new belief", tuple(options))

    def _level_everybody(self, answers: dict[str, Answer]) -> None:
        assert self._level_up
        gm, will = self.gm, self._level_up.will
        if not gm.seen(PUBLIC).between_sessions:
            gm.queue(do.EndSession())
        gm.turn_page()
        gm.say("verdict", "Level up", tone="will")
        for who in gm.people:
            if offered := self._beliefs_on_offer(who):
                belief = offered[answers[who].option]
                gm.queue(do.LevelUp(who, will, belief.text, belief.general))
                gm.set(facts=tuple(sorted({*gm.at.facts, belief_fact(belief)})))
                believes = self.rolling.name(who, "You now believe", "{} now believes")
                gm.say("news", f"{believes}: {belief.text}", tone="good")
            else:
                gm.queue(do.LevelUp(who, will))
        grown = f", and its maximum grows by {will}" if will else ""
        gm.say("news", f"Your will is restored{grown}", tone="will")
        gm.pause("onward")
