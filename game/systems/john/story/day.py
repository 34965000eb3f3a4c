"""John's day: which scene comes next, and whether he dozes off between two."""

from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.odds import SLEEP_WILL
from game.rules.vocabulary import PUBLIC
from game.story.referee import Stages
from game.systems.john.presenter import result_headline
from game.systems.john.story.voices import JohnReferee, Voices

MINUTES_IN_A_DULL_TURN = 10
LONGEST_HOLD = 3  # turns, before the GM calls a bid so that nobody sits out the day
MOST_DETOURS = 4
DETOUR_CHANCE = 0.6


@dataclass
class Day:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "draw": self._draw,
            "lull": self._lull,
            "drowsy": self._drowsy,
            "dozed": self._dozed,
        }

    def _draw(self) -> None:
        view, at = self.voices.public, self.gm.at
        if view.phase == "over":
            self.gm.set(stage="finish")
            return
        name = self._detour()
        if not name and not at.day:
            self.gm.queue(do.End())
            return
        name = name or at.day[0]
        self.gm.set(
            visited=(*at.visited, name),
            day=tuple(later for later in at.day if later != name),
            detours=at.detours + (name not in at.day),
            called_for="",
            stage="struggle",
        )
        self.gm.describe(self.gm.scene)
        if view.phase in ("setup", "asleep"):
            self.gm.queue(do.Wake())
        elif view.phase == "playing" and at.turns_held >= LONGEST_HOLD:
            self.gm.queue(do.CallBid())

    def _detour(self) -> str:
        """A scene that earlier events call for. It takes no Obsession's chance away."""
        at = self.gm.at
        if at.called_for and at.called_for not in at.visited:
            return at.called_for
        if at.detours >= MOST_DETOURS or not at.visited or self.gm.scene.when:
            return ""
        due = [
            name
            for name, scene in self.gm.adventure.scenes.items()
            if scene.when and scene.drawn and name not in at.visited and scene.holds(at.facts)
        ]
        if not due:
            return ""
        rng = self.gm.chance("detour")
        return rng.choice(due) if rng.random() < DETOUR_CHANCE else ""

    def _lull(self) -> None:
        view = self.voices.public
        limit = view.house_rules.dull_minutes
        self.gm.set(stage="draw")
        if view.phase == "playing" and 0 < limit <= self.gm.at.dull_turns * MINUTES_IN_A_DULL_TURN:
            self.gm.turn_page()
            self.gm.say("deed", "Nothing happens for a while. John's eyelids droop")
            self.gm.set(stage="drowsy", dull_turns=0, shows_dice=True)

    def _drowsy(self) -> None:
        self.gm.queue(do.Lull())
        self.gm.set(stage="dozed")

    def _dozed(self) -> None:
        view = self.voices.public
        self.gm.tell(result_headline(view, PUBLIC), tone="will")
        if view.result and view.result.asleep:
            self.gm.narrate("The Voices mutter on in the dark. He will wake up somewhere else.")
            self.gm.say("news", f"Every Voice regains {SLEEP_WILL} Willpower", tone="will")
        self.gm.teach("sleep")
        self.gm.pause("draw")
