"""What a hero comes to believe: the answer to a challenge, and the level-up."""

from game.rules.willpower import actions as do
from game.story.adventures.format import Adventure, Trait, belief_fact
from game.story.pages import PLAYER, Answer, Beat, Hint, Option, Prompt
from game.systems.willpower.story.fighting import Fighting


def _worth(belief: Trait) -> Hint:
    return Hint("General: +1" if belief.general else "+2 when it fits", "good")


class WillpowerReferee(Fighting):
    @classmethod
    def needed_rules(cls, adventure: Adventure) -> dict[str, bool | int]:
        choices = list(adventure.every_choice())
        needs = {
            "combat": any(choice.fight for choice in choices)
            or any(result.wound for result in adventure.every_result()),
            "dissonance": any(choice.challenge for choice in choices),
        }
        return {rule: True for rule, needed in needs.items() if needed}

    def _is_new(self, belief: Trait) -> bool:
        return all(
            held.text != belief.text for held in self.seen().characters[PLAYER].beliefs or ()
        )

    def _challenged(self) -> str | None:
        """The belief that this scene's roll was at −2 for, if any."""
        side = self.footing(self.choice).side if self.choice.challenge else None
        return side.belief if side and side.challenged else None

    def do_onward(self) -> None:
        at, challenge = self.at, self.choice.challenge
        if challenge and not at.has_answered_challenge and self._challenged():
            self.set(has_answered_challenge=True)
            if self._is_new(challenge.offer):
                self.turn_page("A belief is shaken")
                self.narrate(
                    challenge.text or "The world has not behaved as you believed it would."
                )
                self.teach("exchange")
                self.set(stage="exchange")
        elif self.result.level_up and not at.has_levelled:
            self.turn_page("Between sessions")
            self.narrate("What you have been through has changed you. Something new rings true.")
            self.teach("level_up")
            self.set(has_levelled=True, stage="level_up")
        else:
            self.clear_the_stage()
            self.set(has_answered_challenge=False, has_levelled=False)
            super().do_onward()

    def ask_exchange(self) -> Prompt:
        assert self.choice.challenge
        offer = self.choice.challenge.offer
        options = (
            Option(f"Believe instead: {offer.text}", (_worth(offer),)),
            Option(f"Hold fast: {self._challenged()}", (Hint("−2 on every roll on it", "bad"),)),
        )
        return Prompt("choose", "What do you believe now?", options)

    def hear_exchange(self, answer: Answer) -> None:
        challenge, old = self.choice.challenge, self._challenged()
        assert challenge and old
        offer = challenge.offer
        self.queue(do.Offer(PLAYER, old, offer.text))
        if answer.option:
            self.queue(do.Refuse(PLAYER, old), PLAYER)
        else:
            self.queue(do.Exchange(PLAYER, old, offer.text, offer.general))
            facts = set(self.at.facts) - {f"believes {challenge.belief}"} | {belief_fact(offer)}
            self.set(facts=tuple(sorted(facts)))
        self.say(Beat("deed", self.ask_exchange().options[answer.option].text, PLAYER))
        self.set(stage="onward")

    def _beliefs_on_offer(self) -> list[Trait]:
        assert self.result.level_up
        return list(filter(self._is_new, self.result.level_up.beliefs))

    def ask_level_up(self) -> Prompt:
        options = [Option(belief.text, (_worth(belief),)) for belief in self._beliefs_on_offer()]
        return Prompt(
            "choose", "Take a new belief", tuple(options or [Option("Carry on as you are")])
        )

    def hear_level_up(self, answer: Answer) -> None:
        assert self.result.level_up
        will = self.result.level_up.will
        if not self.seen().between_sessions:
            self.queue(do.EndSession())
        self.turn_page()
        self.say(Beat("verdict", "Level up", tone="will"))
        if offered := self._beliefs_on_offer():
            belief = offered[answer.option]
            self.queue(do.LevelUp(PLAYER, will, belief.text, belief.general))
            self.set(facts=tuple(sorted({*self.at.facts, belief_fact(belief)})))
            self.say(Beat("news", f"You now believe: {belief.text}", tone="good"))
        else:
            self.queue(do.LevelUp(PLAYER, will))
        grown = f", and its maximum grows by {will}" if will else ""
        self.say(Beat("news", f"Your will is restored{grown}", tone="will"))
        self.pause("onward")
