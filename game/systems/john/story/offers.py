"""A scene's choices as one viewer is shown them. Only a Voice's own eyes get its gold."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import certain_spend, needed, success_chance
from game.rules.vocabulary import PUBLIC
from game.story.adventures.format import Choice
from game.story.pages import Hint, Option, Stake, fair_stake
from game.systems.john.story.voices import JohnReferee, Voices


@cache
def stakes_for(skilled: bool, will: int, rules: JohnRules) -> tuple[Stake, ...]:
    return tuple(
        Stake(
            success_chance(skilled, spend, rules),
            "Certain: no die is thrown"
            if spend >= certain_spend(skilled, rules)
            else f"Needs {needed(skilled, rules) - spend} or more on the die",
        )
        for spend in range(will + 1)
    )


def _unproven(spend: int, stake: Stake) -> Stake:
    """The room may not know the purse, so it is told what these odds take for granted."""
    why = f"{stake.why}, if you have {spend} will. If not, you spend it all."
    return replace(stake, why=why, may_be_short=True)


@dataclass
class Offers:
    gm: JohnReferee
    voices: Voices

    def gold(self, viewer: str, deeds: Collection[str]) -> list[Hint]:
        points = viewer != PUBLIC and self.voices.points(viewer, deeds)
        return [Hint(f"Your Obsession +{points}", "will")] if points else []

    def on_offer(self, viewer: str) -> tuple[Option, ...]:
        """Whoever gets to make the choice."""
        at = self.gm.at
        watching = at.stage == "read" and at.after_reading[0] == "bot_acts"
        if at.stage not in ("bid", "won", "turn", "choose") and not watching:
            return ()
        options = (self._option(viewer, choice) for choice in self.gm.choices)
        # A watcher's odds would be read as those of the Voice that is about to act.
        has_odds = not (watching or self.gm.party.is_hosted)
        return tuple(option if has_odds else replace(option, stakes=()) for option in options)

    def _option(self, viewer: str, choice: Choice) -> Option:
        hints = [Hint("Failure kills John", "bad")] * choice.lethal
        hints += [Hint("John may doze off")] * choice.dull
        if viewer == PUBLIC:
            return Option(choice.text, tuple(hints), deadly=choice.lethal)
        gold = self.gold(viewer, choice.deeds)
        skill, view = self.voices.fitting_skill(viewer, choice), self.gm.seen(viewer)
        hints = gold + hints
        if skill and choice.is_rolled:
            hints.append(Hint(skill.text, "good"))
        will = view.cast[viewer].will or 0
        stakes = stakes_for(skill is not None, will, view.house_rules) if choice.is_rolled else ()
        usual = fair_stake(stakes) if gold else 0
        return Option(choice.text, tuple(hints), stakes, choice.lethal, usual_will=usual)

    def chosen(self, who: str, viewer: str) -> Option:
        """The choice that has been made. A GM would now say aloud whether a Skill fits."""
        choice, view = self.gm.choice, self.gm.seen(viewer)
        skilled, will = self.voices.is_skilled(who), view.cast[who].will
        most = certain_spend(skilled, view.house_rules) if will is None else will
        hints = [Hint("A Skill fits", "good") if skilled else Hint("No Skill fits")]
        hints += [Hint("Failure kills John", "bad")] * choice.lethal
        stakes = stakes_for(skilled, most, view.house_rules)
        if will is None:
            stakes = (stakes[0], *(_unproven(*each) for each in enumerate(stakes[1:], 1)))
        return Option(choice.text, tuple(hints), stakes, choice.lethal)
