"""What a hero comes to believe: the answer to a challenge, and the level-up."""

from dataclasses import dataclass

from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import DISSONANCE, best_modifier
from game.rules.willpower.words import signed
from game.story.adventures.format import LevelUp
from game.story.adventures.people import Trait, belief_fact
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.referee import Question, Stages
from game.systems.willpower.story.judging import as_belief
from game.systems.willpower.story.rolling import Rolling, WillpowerReferee


def _worth(belief: Trait) -> Hint:
    worth = signed(best_modifier(as_belief(belief)))
    return Hint(f"General: {worth}" if belief.general else f"{worth} when it fits", "good")


@dataclass
class Believing:
    gm: WillpowerReferee
    rolling: Rolling

    def stages(self) -> Stages:
        return {
            "onward": self._onward,  # in place of the story's, which follows it
            "exchange": Question(self._ask_exchange, self._hear_exchange),
            "level_up": Question(self._ask_level_up, self._hear_level_up),
        }

    @property
    def _level_up(self) -> LevelUp | None:
        return self.gm.choice.result(self.gm.at.outcome).level_up

    def _is_new(self, belief: Trait) -> bool:
        beliefs = self.gm.seen().characters[PLAYER].beliefs or ()
        return all(held.text != belief.text for held in beliefs)

    def _challenged(self) -> str | None:
        """The belief that this scene's roll was at −2 for, if any."""
        side = self.rolling.footing(self.gm.choice).side if self.gm.choice.challenge else None
        return side.belief if side and side.challenged else None

    def _onward(self) -> None:
        at, challenge = self.gm.at, self.gm.choice.challenge
        if challenge and not at.has_answered_challenge and self._challenged():
            self.gm.set(has_answered_challenge=True)
            if self._is_new(challenge.offer):
                usual = "The world has not behaved as you believed it would."
                self.gm.turn_page("A belief is shaken", challenge.text or usual)
                self.gm.teach("exchange")
                self.gm.set(stage="exchange")
        elif self._level_up and not at.has_levelled:
            prose = "What you have been through has changed you. Something new rings true."
            self.gm.turn_page("Between sessions", prose)
            self.gm.teach("level_up")
            self.gm.set(has_levelled=True, stage="level_up")
        else:
            self.rolling.clear_scene()
            self.gm.set(has_answered_challenge=False, has_levelled=False)
            self.rolling.story.onward()

    def _ask_exchange(self) -> Prompt:
        assert self.gm.choice.challenge
        offer = self.gm.choice.challenge.offer
        price = Hint(f"{signed(DISSONANCE)} on every roll on it", "bad")
        options = (
            Option(f"Believe instead: {offer.text}", (_worth(offer),)),
            Option(f"Hold fast: {self._challenged()}", (price,)),
        )
        return Prompt("choose", "What do you believe now?", options)

    def _hear_exchange(self, answer: Answer) -> None:
        challenge, old = self.gm.choice.challenge, self._challenged()
        assert challenge and old
        offer = challenge.offer
        self.gm.queue(do.Offer(PLAYER, old, offer.text))
        if answer.option:
            self.gm.queue(do.Refuse(PLAYER, old), PLAYER)
        else:
            self.gm.queue(do.Exchange(PLAYER, old, offer.text, offer.general))
            facts = set(self.gm.at.facts) - {f"believes {challenge.belief}"} | {belief_fact(offer)}
            self.gm.set(facts=tuple(sorted(facts)))
        self.gm.say("deed", self._ask_exchange().options[answer.option].text, PLAYER)
        self.gm.set(stage="onward")

    def _beliefs_on_offer(self) -> list[Trait]:
        assert self._level_up
        return list(filter(self._is_new, self._level_up.beliefs))

    def _ask_level_up(self) -> Prompt:
        options = [Option(belief.text, (_worth(belief),)) for belief in self._beliefs_on_offer()]
        options = options or [Option("Carry on as you are")]
        return Prompt("choose", "Take a new belief", tuple(options))

    def _hear_level_up(self, answer: Answer) -> None:
        assert self._level_up
        will = self._level_up.will
        if not self.gm.seen().between_sessions:
            self.gm.queue(do.EndSession())
        self.gm.turn_page()
        self.gm.say("verdict", "Level up", tone="will")
        if offered := self._beliefs_on_offer():
            belief = offered[answer.option]
            self.gm.queue(do.LevelUp(PLAYER, will, belief.text, belief.general))
            self.gm.set(facts=tuple(sorted({*self.gm.at.facts, belief_fact(belief)})))
            self.gm.say("news", f"You now believe: {belief.text}", tone="good")
        else:
            self.gm.queue(do.LevelUp(PLAYER, will))
        grown = f", and its maximum grows by {will}" if will else ""
        self.gm.say("news", f"Your will is restored{grown}", tone="will")
        self.gm.pause("onward")
