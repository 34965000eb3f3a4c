"""John's day, a scene at a time: the bid, the choice, the roll and what comes of it."""

from functools import cache

from msgspec.structs import replace

from game.rules.john import actions as do
from game.rules.john.odds import certain_spend, needed, success_chance
from game.rules.john.words import BID_CAUSES, why
from game.rules.wording import counted
from game.story.adventures.format import Choice, Result
from game.story.pages import PLAYER, Answer, Beat, Hint, Option, Prompt, Stake, fair_stake
from game.systems.john.bots import mind_of
from game.systems.john.story.finale import Finale
from game.systems.john.story.position import Clue
from game.systems.john.tempers import Occasion, tempers

MINUTES_IN_A_DULL_TURN = 10
LONGEST_HOLD = 3  # turns, before the GM calls a bid so that nobody sits out the day
MOST_DETOURS = 4
DETOUR_CHANCE = 0.6


@cache
def _stakes(skilled: bool, will: int) -> tuple[Stake, ...]:
    return tuple(
        Stake(
            success_chance(skilled, spend),
            "Certain: no die is thrown"
            if spend >= certain_spend(skilled)
            else f"Needs {needed(skilled) - spend} or more on the die",
        )
        for spend in range(will + 1)
    )


class JohnReferee(Finale):
    def do_draw(self) -> None:
        view, at = self.seen(), self.at
        if view.phase == "over":
            self.set(stage="finish")
            return
        name = self._detour()
        if not name and not at.day:
            self.queue(do.End())
            return
        name = name or at.day[0]
        self.set(
            visited=(*at.visited, name),
            day=tuple(later for later in at.day if later != name),
            detours=at.detours + (name not in at.day),
            called_for="",
            stage="struggle",
        )
        self.describe(self.scene)
        if view.phase in ("setup", "asleep"):
            self.queue(do.Wake())
        elif view.phase == "playing" and at.turns_held >= LONGEST_HOLD:
            self.queue(do.CallBid())

    def _detour(self) -> str:
        """A scene that earlier events call for. It takes no Obsession's chance away."""
        at = self.at
        if at.called_for and at.called_for not in at.visited:
            return at.called_for
        if at.detours >= MOST_DETOURS or not at.visited or self.scene.when:
            return ""
        due = [
            name
            for name, scene in self.adventure.scenes.items()
            if scene.when and scene.drawn and name not in at.visited and scene.holds(at.facts)
        ]
        if not due:
            return ""
        rng = self.chance("detour")
        return rng.choice(due) if rng.random() < DETOUR_CHANCE else ""

    # The bid.

    def do_struggle(self) -> None:
        phase = self.seen().phase
        if phase != "bidding":
            self.set(stage="finish" if phase == "over" else "turn")
        elif self.has_player:
            self.teach("bid", *["empty"] * (self.outlook(PLAYER).will == 0))
            self.set(stage="bid")
        else:
            self._bots_bid()

    def ask_bid(self) -> Prompt:
        view = self.seen(PLAYER)
        will = view.cast[PLAYER].will or 0
        stakes = (
            Stake(None, "Zero wins only if nobody bids more"),
            *(
                Stake(None, f"Win: keep {will - bid}. Lose: keep {will}")
                for bid in range(1, will + 1)
            ),
        )
        assert view.bid_cause
        return Prompt("bid", BID_CAUSES[view.bid_cause], (Option("Seal my bid", stakes=stakes),))

    def hear_bid(self, answer: Answer) -> None:
        self.queue(do.Bid(PLAYER, answer.will), PLAYER)
        self._bots_bid()

    def _bots_bid(self) -> None:
        for who, temper in self.at.tempers.items():
            amount = mind_of(temper).bid(self.outlook(who), self.chance("mind", who))
            self.queue(do.Bid(who, amount), who)
        self.set(stage="won", turns_held=0)

    def do_won(self) -> None:
        view = self.seen()
        if view.phase == "over":
            self.set(stage="finish")
            return
        assert view.controller
        result = view.result
        rolled_off = bool(result and result.kind == "roll_off" and view.result_is_news)
        how = " after a roll-off" * rolled_off
        if view.controller == PLAYER:
            paid = self.seen(PLAYER).winning_bid
            self.say(Beat("news", f"You take control{how}, for {paid} will", PLAYER, "will"))
        elif self.has_player:
            name = view.cast[view.controller].label
            self.say(Beat("news", f"{name} wins the bid{how}. You pay nothing", view.controller))
        self.set(shows_dice=rolled_off, stage="turn")
        self._remark(view.controller, "takes")

    # The turn.

    def _remark(self, who: str, mood: Occasion, about: str = "") -> None:
        temper = tempers().get(self.at.tempers.get(who, ""))
        if temper and self.has_player:
            lines = list(temper.lines[mood])
            self.table.stream(f"lines {who} {mood}").shuffle(lines)
            spoken = self.at.spoken.get(f"{who} {mood}", 0)
            self.set(spoken={**self.at.spoken, f"{who} {mood}": spoken + 1})
            self.say(Beat("speech", lines[spoken % len(lines)].format(f"‘{about}’"), who))

    def do_turn(self) -> None:
        view = self.seen()
        assert view.controller
        if view.controller == PLAYER:
            choices = self.choices
            self.teach(
                *["roll"] * any(choice.is_rolled for choice in choices),
                *["lethal"] * any(choice.lethal for choice in choices),
                *["roll_off"] * self.at.shows_dice,
                *["dull"] * any(choice.dull for choice in choices),
            )
            self.set(stage="choose")
        else:
            self.teach(*["roll_off"] * self.at.shows_dice, "watch", "roll")
            self.pause("bot_acts", f"Watch {view.cast[view.controller].label}")

    @property
    def on_offer(self) -> tuple[Option, ...]:
        """The scene's choices as the player sees them, whoever gets to make one."""
        at = self.at
        watching = at.stage == "read" and at.after_reading[0] == "bot_acts"
        if at.stage not in ("bid", "won", "turn", "choose") and not watching:
            return ()
        will = self.seen(PLAYER).cast[PLAYER].will or 0
        options = (self._option(choice, will) for choice in self.choices)
        # The player's odds would be read as those of the bot that is about to act.
        return tuple(replace(option, stakes=()) if watching else option for option in options)

    def _option(self, choice: Choice, will: int) -> Option:
        obsession, skill = self.obsession(PLAYER), self.fitting_skill(PLAYER, choice)
        hints = []
        if obsession.fits(choice.deeds):
            hints.append(Hint(f"Your Obsession +{obsession.value}", "will"))
        if choice.lethal:
            hints.append(Hint("Failure kills John", "bad"))
        if choice.dull:
            hints.append(Hint("John may doze off"))
        if skill and choice.is_rolled:
            hints.append(Hint(skill.text, "good"))
        stakes = _stakes(skill is not None, will) if choice.is_rolled else ()
        usual = fair_stake(stakes) if obsession.fits(choice.deeds) else 0
        return Option(choice.text, tuple(hints), stakes, choice.lethal, usual_will=usual)

    def ask_choose(self) -> Prompt:
        return Prompt("choose", "You have control", self.on_offer)

    def hear_choose(self, answer: Answer) -> None:
        self._attempt(PLAYER, self.choices[answer.option], answer.will)

    def do_bot_acts(self) -> None:
        who = self.seen().controller
        assert who
        plan = mind_of(self.at.tempers[who]).plan(self.outlook(who), self.chance("mind", who))
        self._attempt(who, self.choices[plan.option], plan.spend)

    def _attempt(self, who: str, choice: Choice, spend: int) -> None:
        self.turn_page()
        self.say(Beat("deed", choice.text, who))
        self.set(
            choice=self.scene.choices.index(choice),
            spend=spend,
            turns_held=self.at.turns_held + 1,
            dull_turns=self.at.dull_turns + 1 if choice.dull else 0,
            shows_dice=choice.is_rolled,
            stage="outcome",
        )
        if choice.is_rolled:
            self.queue(do.CallRoll(self.fitting_skill(who, choice) is not None, choice.text))
            self.queue(do.Spend(who, spend), who)

    def do_outcome(self) -> None:
        view, choice = self.seen(), self.choice
        who = view.controller
        assert who
        done = not choice.is_rolled or bool(view.result and view.result.success)
        if choice.is_rolled:
            assert view.result
            verdict = "Success" if done else "Fatal failure" if choice.lethal else "Failure"
            self.say(Beat("verdict", verdict, who, "good" if done else "bad"))
            self.say(Beat("why", why(view.result)))
        result = choice.result("then" if not choice.is_rolled else "success" if done else "failure")
        self.narrate(result.text)
        deeds = choice.deeds * done + result.deeds
        scorers = [voice for voice in self.at.sheets if self.obsession(voice).fits(deeds)]
        dies = choice.lethal and not done
        hurt = result.hurt and view.phase != "over" and not dies
        if self.has_player:
            self._comment(who, done, dies, wavers=done and (hurt or who in scorers))
            self._tell_score(who, scorers, hurt)
            if done and who in scorers and view.phase != "over":
                self.say(Beat("news", BID_CAUSES["waver"]))
                self.teach(*["waver"] * (who != PLAYER))
        for action in (*[do.Hurt()] * hurt, *map(do.Complete, scorers), *[do.Kill()] * dies):
            self.queue(action)
        self._carry_forward(result)
        self.pause("lull" if choice.dull else "draw")

    def _carry_forward(self, result: Result) -> None:
        facts = result.changed(self.at.facts)
        called_for = self.scene.way_on(self.choice, result, facts)
        self.set(facts=tuple(sorted(facts)), called_for=called_for)

    def _tell_score(self, who: str, scorers: list[str], hurt: bool) -> None:
        if PLAYER in scorers:
            points = counted(self.obsession(PLAYER).value, "point")
            self.say(Beat("news", f"Your Obsession! You score {points}", PLAYER, "will"))
            self.teach("score" if who == PLAYER else "silent_score")
        if hurt:
            self.say(Beat("news", "John is hurt", tone="bad"))
            self.teach("hurt")

    def _comment(self, who: str, done: bool, dies: bool, wavers: bool) -> None:
        """What the bots let slip, and what a watchful player would have noticed."""
        choice, clues = self.choice, []
        if who != PLAYER:
            spend = 0 if self.seen().house_rules.quiet_rolls else self.at.spend
            text = f"{f'Spent {spend} will on' if spend else 'Chose'} “{choice.text}”"
            text += ", and John's mind wavered" * wavers
            clues.append(Clue(who, text, 4 if wavers else 2 * bool(spend)))
            if choice.is_rolled and not dies:
                self._remark(who, "wins" if done else "fails")
        rng = self.chance("sulk")
        for bot in rng.sample(list(self.at.tempers), len(self.at.tempers)):
            temper, obsession = tempers().get(self.at.tempers[bot]), self.obsession(bot)
            wanted = next((each for each in self.choices if obsession.fits(each.deeds)), None)
            missed = wanted and bot != who and not obsession.fits(choice.deeds) and not dies
            if temper and wanted and missed and self.chance("blurt", bot).random() < temper.blurts:
                self._remark(bot, "sulks", wanted.text)
                clues.append(Clue(bot, f"Pined for “{wanted.text}”", 3))
                break
        self.set(clues=(*self.at.clues, *clues))
        self.teach(*["failure"] * (not done and not dies))

    # Dull turns.

    def do_lull(self) -> None:
        view = self.seen()
        limit = view.house_rules.dull_minutes
        self.set(stage="draw")
        if view.phase == "playing" and 0 < limit <= self.at.dull_turns * MINUTES_IN_A_DULL_TURN:
            self.turn_page()
            self.say(Beat("deed", "Nothing happens for a while. John's eyelids droop"))
            self.set(stage="drowsy", dull_turns=0, shows_dice=True)

    def do_drowsy(self) -> None:
        self.queue(do.Lull())
        self.set(stage="dozed")

    def do_dozed(self) -> None:
        result = self.seen().result
        assert result
        self.say(Beat("verdict", "John dozes off" if result.asleep else "Still awake", tone="will"))
        self.say(Beat("why", why(result)))
        if result.asleep:
            self.narrate("The Voices mutter on in the dark. He will wake up somewhere else.")
            self.say(Beat("news", "Every Voice regains 1 Willpower", tone="will"))
        self.teach("sleep")
        self.pause("draw")
