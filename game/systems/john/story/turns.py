"""One Voice's turn: the choice, the roll and what comes of it."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john.odds import needed
from game.rules.john.words import BID_CAUSES
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.story.adventures.format import Choice, Result
from game.story.pages import PLAYER, Answer, Prompt
from game.story.questions import Question, Stages
from game.systems.john.bots import Mind, Plan
from game.systems.john.presenter import result_headline
from game.systems.john.story.arguing import ARGUE, ARGUE_KEY, Arguing
from game.systems.john.story.offers import Offers
from game.systems.john.story.voices import Clue, JohnReferee, Voices

HURT = "John is hurt"


@dataclass
class Turns:
    gm: JohnReferee
    voices: Voices

    def __post_init__(self) -> None:
        self._offers, self._arguing = Offers(self.gm, self.voices), Arguing(self.gm, self.voices)

    def stages(self) -> Stages:
        return {
            "turn": self._turn,
            "choose": Question(self._ask_choose, self._hear_choose),
            "spend": Question(self._ask_spend, self._hear_spend),
            "bot_acts": self._bot_acts,
            "bot_rolls": self._bot_rolls,
            "outcome": self._outcome,
        }

    @property
    def _driver(self) -> str:
        who = self.voices.public.controller
        assert who
        return who

    @property
    def _roll_note(self) -> str:
        rules = self.voices.public.house_rules
        is_usual = all(needed(each, rules) == needed(each) for each in (True, False))
        return "roll" if is_usual else "house_roll"

    def _turn(self) -> None:
        who, at = self._driver, self.gm.at
        self.gm.set(verdict="", votes={})
        if who in at.tempers:
            self.voices.teach(*["roll_off"] * at.shows_dice, "watch", self._roll_note)
            self.gm.pause("bot_acts", f"Watch {self.voices.public.cast[who].label}")
            return
        choices, is_new = self.gm.choices, not self.voices.is_classic
        self.voices.teach(
            *["lethal"] * (is_new and any(choice.lethal for choice in choices)),
            *[self._roll_note] * any(choice.is_rolled for choice in choices),
            *["lethal"] * any(choice.lethal for choice in choices),
            *["argue"] * (is_new and not self.gm.party.is_hosted),
            *["roll_off"] * at.shows_dice,
            *["dull"] * any(choice.dull for choice in choices),
        )
        self.gm.set(spotlight=who, stage="choose")

    def _ask_choose(self) -> Prompt:
        who, on_offer = self._driver, self._offers.on_offer
        if self.gm.party.is_hosted:
            public = Prompt("choose", "What does John do?", on_offer(PUBLIC))
            return replace(public, options=on_offer(who), public=public)
        aside = ARGUE * bool(self._arguing.unargued(who))
        prompt = Prompt("choose", "You have control", on_offer(who), aside=aside)
        return replace(prompt, aside_key=ARGUE_KEY, is_aside_about_option=True)

    def _choose(self, option: int) -> Choice:
        choice = self.gm.choices[option]
        self.gm.set(choice=self.gm.scene.choices.index(choice))
        return choice

    def _hear_choose(self, answer: Answer) -> None:
        """In company the odds wait for the choice, or they would tell which Skills a Voice has."""
        require(0 <= answer.option < len(self.gm.choices), "There is no such choice.")
        choice = self._choose(answer.option)
        if answer.aside:
            self._arguing.begin(self._driver)
        elif choice.is_rolled and self.gm.party.is_hosted:
            self.voices.teach(self._roll_note, *["argue"] * self._arguing.may_argue(self._driver))
            self.gm.set(stage="spend")
        else:
            self._attempt(answer.will)

    def _ask_spend(self) -> Prompt:
        who = self._driver
        options, aside = (self._offers.chosen(who, PUBLIC),), ARGUE * self._arguing.may_argue(who)
        public = Prompt(
            "choose", "How hard does he try?", options, aside=aside, aside_key=ARGUE_KEY
        )
        return replace(public, options=(self._offers.chosen(who, who),), public=public)

    def _hear_spend(self, answer: Answer) -> None:
        if answer.aside:
            self._arguing.begin(self._driver)
        else:
            self._attempt(answer.will)

    def _bot_acts(self) -> None:
        who = self._driver
        mind, outlook = self.voices.mind(who), self.voices.outlook(who)
        plan = mind.plan(outlook, self.gm.chance("mind", who))
        self._choose(plan.option)
        offer = outlook.offers[plan.option]
        if self._arguing.may_argue(who) and mind.pleads(offer, self.gm.chance("cheek", who)):
            self._arguing.begin(who)
        else:
            self._attempt(plan.spend)

    def plan_after_vote(self, who: str, mind: Mind) -> Plan:
        outlook = self.voices.outlook(who)
        offer = outlook.offers[self.gm.choices.index(self.gm.choice)]
        offers = (replace(offer, skilled=self.voices.is_skilled(who)),)
        return mind.plan(replace(outlook, offers=offers), self.gm.chance("mind", who))

    def _bot_rolls(self) -> None:
        self._attempt(self.plan_after_vote(self._driver, self.voices.mind(self._driver)).spend)

    def _attempt(self, spend: int) -> None:
        who, choice = self._driver, self.gm.choice
        self.gm.turn_page()
        self.gm.say("deed", choice.text, who)
        self.gm.set(
            spend=spend,
            votes={},
            turns_held=self.gm.at.turns_held + 1,
            dull_turns=self.gm.at.dull_turns + 1 if choice.dull else 0,
            shows_dice=choice.is_rolled,
            stage="outcome",
        )
        if choice.is_rolled:
            self.gm.queue(do.CallRoll(self.voices.is_skilled(who), choice.text))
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
        self._tell_score(who, deeds, hurt)
        # A hurt starts a bid anyway, and so keeps a score quiet.
        is_covered = hurt and not self.voices.is_classic
        if done and who in scorers and view.phase != "over" and not is_covered:
            self.gm.say("news", BID_CAUSES["waver"])
            self.voices.teach(*["waver"] * (who != PLAYER))
        for action in (*[do.Hurt()] * hurt, *completions, *[do.Kill()] * dies):
            self.gm.queue(action)
        self._carry_forward(result)
        self.gm.set(steers=who * done)
        self.gm.pause("lull" if choice.dull else "draw")

    def _carry_forward(self, result: Result) -> None:
        facts = result.changed(self.gm.at.facts)
        called_for = self.gm.scene.way_on(self.gm.choice, result, facts)
        self.gm.set(facts=tuple(sorted(facts)), called_for=called_for)

    def _tell_score(self, who: str, deeds: tuple[str, ...], hurt: bool) -> None:
        scorers = [each for each in self.gm.names if self.voices.served(each, deeds)]
        for scorer in scorers:
            points = counted(self.voices.points(scorer, deeds), "point")
            self.gm.whisper(scorer, f"Your Obsession! You score {points}", "will")
        if PLAYER in scorers:
            self.voices.teach("score" if who == PLAYER else "silent_score")
        if hurt:
            self.gm.say("news", HURT, tone="bad")
            self.gm.set(bid_reason=HURT)
            self.voices.teach("hurt")

    def _comment(self, who: str, done: bool, dies: bool, wavers: bool) -> None:
        """What the bots let slip, and what a watchful player would have noticed."""
        choice, clues = self.gm.choice, []
        spend = 0 if self.voices.public.house_rules.quiet_rolls else self.gm.at.spend
        self.voices.note_sign(who, choice, 4 if wavers else 1 + bool(spend))
        if who in self.gm.at.tempers:
            text = f"{f'Spent {spend} will on' if spend else 'Chose'} “{choice.text}”"
            text += ", and John's mind wavered" * wavers
            clues.append(Clue(who, text, 4 if wavers else 2 * bool(spend)))
            if choice.is_rolled and not dies:
                self.voices.remark(who, "wins" if done else "fails")
        sulks = [] if dies else self.voices.sulk(who)
        if choice.is_rolled and not (sulks or clues or dies or self.voices.is_classic):
            self._heckle(who, done)
        clues += sulks
        self.gm.set(clues=(*self.gm.at.clues, *clues))
        self.voices.teach(
            *["failure"] * (not done and not dies),
            *["guess"] * (who != PLAYER and not (wavers or self.voices.is_classic)),
        )

    def _heckle(self, who: str, done: bool) -> None:
        if bots := list(self.gm.at.tempers):
            bot = self.gm.chance("heckler").choice(bots)
            self.voices.remark(bot, "cheers" if done else "jeers", to=who)
