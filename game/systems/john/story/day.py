"""John's day: which scene comes next, who says so, and whether he dozes off between two."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.odds import SLEEP_WILL
from game.rules.vocabulary import PUBLIC
from game.story.adventures.parts import holding
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.questions import Question, Stages
from game.systems.john.presenter import result_headline
from game.systems.john.story.dealing import safe_deeds
from game.systems.john.story.offers import Offers
from game.systems.john.story.voices import JohnReferee, Voices

MINUTES_IN_A_DULL_TURN = 10
LONGEST_HOLD = 2  # turns, before the GM calls a bid so that nobody sits out the day
CLASSIC_HOLD = 3
HELD = "Two turns are the limit"
PLACES = 3
MOST_DETOURS = 4
DETOUR_CHANCE = 0.6


@dataclass
class Day:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "draw": self._draw,
            "where": Question(self._ask_where, self._hear_where),
            "lull": self._lull,
            "drowsy": self._drowsy,
            "dozed": self._dozed,
        }

    def _draw(self) -> None:
        view, at = self.voices.public, self.gm.at
        if view.phase == "over":
            self.gm.set(stage="finish")
            return
        if name := self._detour():
            self._enter(name, is_detour=name not in at.day)
        elif self.voices.scenes_left <= 0 or not (places := at.day or self._places()):
            self.gm.queue(do.End())
        elif self.voices.is_classic or len(places) < 2 or not self._may_steer:
            self._enter(places[0])
        elif at.steers in at.tempers:
            scenes = self.gm.adventure.scenes
            self._steer(
                max(
                    places, key=lambda name: self.voices.points(at.steers, safe_deeds(scenes[name]))
                )
            )
        else:
            self.gm.turn_page(
                "Where next?", "John stands at a corner, with his transfer still good."
            )
            self.voices.teach("steer")
            self.gm.set(places=tuple(sorted(places)), spotlight=at.steers, stage="where")

    @property
    def _may_steer(self) -> bool:
        at = self.gm.at
        return at.steers not in ("", *at.away) and self.voices.public.phase != "asleep"

    def _places(self) -> Sequence[str]:
        at, dealer, rng = self.gm.at, self.voices.dealer, self.gm.chance("places")
        wanted = {sheet.obsession for who, sheet in at.sheets.items() if who not in at.away}
        if not at.visited and PLAYER in at.sheets:  # a newcomer's first bid is for something
            return [rng.choice(dealer.scenes_for[at.sheets[PLAYER].obsession])]
        return dealer.places(wanted, at.visited, PLACES, rng)

    def _place(self, name: str, viewer: str) -> Option:
        scene, gold = self.gm.adventure.scenes[name], Offers(self.gm, self.voices).gold
        teaser = Hint(self.gm.chance("teaser", name).choice(holding(scene.choices, ())).text)
        return Option(scene.title, (*gold(viewer, safe_deeds(scene)), teaser))

    def _ask_where(self) -> Prompt:
        at, question = self.gm.at, "Where does John go?"
        own, public = (
            tuple(self._place(name, viewer) for name in at.places)
            for viewer in (at.spotlight, PUBLIC)
        )
        return Prompt("choose", question, own, public=Prompt("choose", question, public))

    def _hear_where(self, answer: Answer) -> None:
        self._steer(self.gm.at.places[answer.option])

    def _steer(self, name: str) -> None:
        who = self.gm.at.steers
        self._enter(name)
        if who in self.gm.at.tempers:
            self.gm.say("news", f"{self.voices.public.cast[who].label} steered John here", who)

    def _enter(self, name: str, *, is_detour: bool = False) -> None:
        view, at = self.voices.public, self.gm.at
        self.gm.set(
            visited=(*at.visited, name),
            day=tuple(later for later in at.day if later != name),
            detours=at.detours + is_detour,
            is_detour=is_detour,
            called_for="",
            steers="",
            places=(),
            stage="struggle",
        )
        self.gm.describe(self.gm.scene)
        longest = CLASSIC_HOLD if self.voices.is_classic else LONGEST_HOLD
        if view.phase in ("setup", "asleep"):
            self.gm.queue(do.Wake())
        elif view.phase == "playing" and at.turns_held >= longest:
            self.gm.queue(do.CallBid())
            self.gm.set(bid_reason=HELD)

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
        self.voices.teach("sleep")
        self.gm.pause("draw")
