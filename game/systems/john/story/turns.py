"""One Voice's turn: the choice, the roll and what comes of it."""

from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from game.rules.john import actions as do
from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import certain_spend, needed, success_chance
from game.rules.john.words import BID_CAUSES
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.story.adventures.format import Choice, Result
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Stake, fair_stake
from game.story.referee import Question, Stages
from game.systems.john.presenter import result_headline
from game.systems.john.story.voices import Clue, JohnReferee, Voices

HURT = "John is hurt"


@cache
def _stakes(skilled: bool, will: int, rules: JohnRules) -> tuple[Stake, ...]:
    return tuple(
        Stake(
            success_chance(skilled, spend, rules),
            "Certain: no die is thrown"
            if spend >= certain_spend(skilled, rules)
            else f"Needs {needed(skilled, rules) - spend} or more on the die",
        )
        for spend in range(will + 1)
    )


@dataclass
class Turns:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "turn": self._turn,
            "choose": Question(self._ask_choose, self._hear_choose),
            "bot_acts": self._bot_acts,
            "outcome": self._outcome,
        }

    def _turn(self) -> None:
        view = self.voices.public
        assert view.controller
        is_usual = all(needed(each, view.house_rules) == needed(each) for each in (True, False))
        roll = "roll" if is_usual else "house_roll"
        if view.controller == PLAYER:
            choices = self.gm.choices
            self.gm.teach(
                *[roll] * any(choice.is_rolled for choice in choices),
                *["lethal"] * any(choice.lethal for choice in choices),
                *["roll_off"] * self.gm.at.shows_dice,
                *["dull"] * any(choice.dull for choice in choices),
            )
            self.gm.set(stage="choose")
        else:
            self.gm.teach(*["roll_off"] * self.gm.at.shows_dice, "watch", roll)
            self.gm.pause("bot_acts", f"Watch {view.cast[view.controller].label}")

    @property
    def on_offer(self) -> tuple[Option, ...]:
        """The scene's choices as the player sees them, whoever gets to make one."""
        at = self.gm.at
        watching = at.stage == "read" and at.after_reading[0] == "bot_acts"
        if at.stage not in ("bid", "won", "turn", "choose") and not watching:
            return ()
        will = self.gm.seen(PLAYER).cast[PLAYER].will or 0
        options = (self._option(choice, will) for choice in self.gm.choices)
        # The player's odds would be read as those of the bot that is about to act.
        return tuple(replace(option, stakes=()) if watching else option for option in options)

    def _option(self, choice: Choice, will: int) -> Option:
        points = self.voices.points(PLAYER, choice.deeds)
        skill = self.voices.fitting_skill(PLAYER, choice)
        hints = []
        if points:
            hints.append(Hint(f"Your Obsession +{points}", "will"))
        if choice.lethal:
            hints.append(Hint("Failure kills John", "bad"))
        if choice.dull:
            hints.append(Hint("John may doze off"))
        if skill and choice.is_rolled:
            hints.append(Hint(skill.text, "good"))
        rules = self.voices.public.house_rules
        stakes = _stakes(skill is not None, will, rules) if choice.is_rolled else ()
        usual = fair_stake(stakes) if points else 0
        return Option(choice.text, tuple(hints), stakes, choice.lethal, usual_will=usual)

    def _ask_choose(self) -> Prompt:
        return Prompt("choose", "You have control", self.on_offer)

    def _hear_choose(self, answer: Answer) -> None:
        self._attempt(PLAYER, self.gm.choices[answer.option], answer.will)

    def _bot_acts(self) -> None:
        who = self.voices.public.controller
        assert who
        plan = self.voices.mind(who).plan(self.voices.outlook(who), self.gm.chance("mind", who))
        self._attempt(who, self.gm.choices[plan.option], plan.spend)

    def _attempt(self, who: str, choice: Choice, spend: int) -> None:
        self.gm.turn_page()
        self.gm.say("deed", choice.text, who)
        self.gm.set(
            choice=self.gm.scene.choices.index(choice),
            spend=spend,
            turns_held=self.gm.at.turns_held + 1,
            dull_turns=self.gm.at.dull_turns + 1 if choice.dull else 0,
            shows_dice=choice.is_rolled,
            stage="outcome",
        )
        if choice.is_rolled:
            skilled = self.voices.fitting_skill(who, choice) is not None
            self.gm.queue(do.CallRoll(skilled, choice.text))
            self.gm.queue(do.Spend(who, spend), who)

    def _outcome(self) -> None:
        view, choice = self.voices.public, self.gm.choice
        who = view.controller
        assert who
        done = not choice.is_rolled or bool(view.result and view.result.success)
        dies = choice.lethal and not done
        if choice.is_rolled:
            self.gm.tell(result_headline(view, PUBLIC), "Fatal failure" if dies else "", who)
        result = choice.result("then" if not choice.is_rolled else "success" if done else "failure")
        self.gm.narrate(result.text)
        deeds = choice.deeds * done + result.deeds
        scorers = [voice for voice in self.gm.at.sheets if self.voices.served(voice, deeds)]
        completions = [
            do.Complete(voice, which=which)
            for voice in scorers
            for which in self.voices.served(voice, deeds)
        ]
        hurt = result.hurt and view.phase != "over" and not dies
        self._comment(who, done, dies, wavers=done and (hurt or who in scorers))
        self._tell_score(who, self.voices.points(PLAYER, deeds), hurt)
        if done and who in scorers and view.phase != "over":
            self.gm.say("news", BID_CAUSES["waver"])
            self.gm.teach(*["waver"] * (who != PLAYER))
        for action in (*[do.Hurt()] * hurt, *completions, *[do.Kill()] * dies):
            self.gm.queue(action)
        self._carry_forward(result)
        self.gm.pause("lull" if choice.dull else "draw")

    def _carry_forward(self, result: Result) -> None:
        facts = result.changed(self.gm.at.facts)
        called_for = self.gm.scene.way_on(self.gm.choice, result, facts)
        self.gm.set(facts=tuple(sorted(facts)), called_for=called_for)

    def _tell_score(self, who: str, scored: int, hurt: bool) -> None:
        if scored:
            points = counted(scored, "point")
            self.gm.say("news", f"Your Obsession! You score {points}", PLAYER, "will")
            self.gm.teach("score" if who == PLAYER else "silent_score")
        if hurt:
            self.gm.say("news", HURT, tone="bad")
            self.gm.teach("hurt")

    def _comment(self, who: str, done: bool, dies: bool, wavers: bool) -> None:
        """What the bots let slip, and what a watchful player would have noticed."""
        choice, clues = self.gm.choice, []
        if who != PLAYER:
            spend = 0 if self.voices.public.house_rules.quiet_rolls else self.gm.at.spend
            text = f"{f'Spent {spend} will on' if spend else 'Chose'} “{choice.text}”"
            text += ", and John's mind wavered" * wavers
            clues.append(Clue(who, text, 4 if wavers else 2 * bool(spend)))
            if choice.is_rolled and not dies:
                self.voices.remark(who, "wins" if done else "fails")
        clues += [] if dies else self.voices.sulk(who)
        self.gm.set(clues=(*self.gm.at.clues, *clues))
        self.gm.teach(*["failure"] * (not done and not dies))
