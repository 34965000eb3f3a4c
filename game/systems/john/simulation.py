"""An evening of Everyone is John that runs until the rules end it, played by the solo bots."""

from random import Random

from game.lab.studies import Figure, between_groups, comparison, question, sweep
from game.lab.trial import SEATS, WINS, Rules, Simulator, Trial, length_in
from game.rules.john import actions as do
from game.rules.john.odds import SKILL_COUNTS
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM, PUBLIC
from game.systems.john.bots import SHARE_WITH_A_CHANCE, Offer, Outlook, mind_of
from game.systems.john.tempers import tempers
from game.table.live import LiveTable

SKILLS = ("First", "Second", "Third")
CHOICES = 3
SERVES = 1 - (1 - SHARE_WITH_A_CHANCE) ** (1 / CHOICES)  # as often as the bots expect
SKILL_FITS = 0.2  # for each Skill
EASIER_MORE_OFTEN = (1, 1, 1, 2, 2, 3)  # which of three Obsessions a deed serves
LETHAL = 0.03  # of choices
HURTS = 0.1  # of scenes
LONGEST_LULL = 15  # minutes, after a scene
EXPECTED_SCENES = 16  # what the bots pace themselves for
MOST_SCENES = 60


class Evening:
    """A bot's id is its temper."""

    def __init__(self, seed: int, rules: Rules) -> None:
        self.table = LiveTable.new("john", seed, house_rules=rules)
        self.bots = self.table.stream("tempers").sample(list(tempers()), SEATS)

    def seen(self, viewer: str = PUBLIC) -> JohnView:
        return self.table.seen_by(viewer, JohnView)

    def run(self) -> Trial:
        act, rng = self.table.act, self.table.stream("sheets")
        rules = self.seen().house_rules
        skills = {who: rng.choice(SKILL_COUNTS) for who in self.bots}
        for who, count in skills.items():
            price = rng.choice(rules.prices)
            act(do.Add.of(who, who, ["Obsession"] * rules.obsessions_each, price, SKILLS[:count]))
        counts = [self.seen(GM).cast]
        while self.seen().phase != "over":
            self._play_scene(len(counts) - 1, skills)
            counts.append(self.seen(GM).cast)
            if len(counts) > MOST_SCENES and self.seen().phase != "over":
                act(do.End())
        act(do.Reveal())
        will = {who: tuple(cast[who].will or 0 for cast in counts) for who in self.bots}
        end = self.seen(GM)
        completions = sum(voice.completions or 0 for voice in end.characters.values())
        return Trial(
            will,
            end.winners or (),
            counts={"completions": (completions, 1), "deaths": (end.dead, 1)},
            groups={
                f"{count} skills": tuple(who for who in self.bots if skills[who] == count)
                for count in SKILL_COUNTS
            },
        )

    def _which(self, scene: int, who: str) -> int:
        if not self.seen().house_rules.three_obsessions:
            return 1
        return self.table.stream(f"which {scene} {who}").choice(EASIER_MORE_OFTEN)

    def _play_scene(self, number: int, skills: dict[str, int]) -> None:
        # Streams for each scene, so that two sets of rules meet the same scenes.
        act, world = self.table.act, self.table.stream(f"scene {number}")
        whim, offers = self.table.stream(f"whim {number}"), _offers(world, skills)
        hurts, lull = world.random() < HURTS, world.randint(0, LONGEST_LULL)

        def outlook(who: str) -> Outlook:
            return Outlook(self.seen(who), who, offers[who], max(0, EXPECTED_SCENES - number))

        if self.seen().phase in ("setup", "asleep"):
            act(do.Wake())
        for who in self.seen().waiting:
            act(do.Bid(who, mind_of(who).bid(outlook(who), whim)), who)
        view = self.seen()
        if view.phase != "playing" or view.controller is None:
            return
        plan = mind_of(view.controller).plan(outlook(view.controller), whim)
        chosen = offers[view.controller][plan.option]
        act(do.Attempt(chosen.skilled, plan.spend))
        result = self.seen().result
        if result and result.success:
            for who in self.bots:
                if offers[who][plan.option].serves:
                    act(do.Complete(who, which=self._which(number, who)))
        elif chosen.lethal:
            act(do.Kill())
        if self.seen().phase == "playing":
            if hurts:
                act(do.Hurt())
            elif 0 < view.house_rules.dull_minutes <= lull:
                act(do.Lull())


def _offers(world: Random, skills: dict[str, int]) -> dict[str, tuple[Offer, ...]]:
    lethal = [world.random() < LETHAL for _ in range(CHOICES)]
    return {
        who: tuple(
            Offer(True, world.random() < SKILL_FITS * count, world.random() < SERVES, is_lethal)
            for is_lethal in lethal
        )
        for who, count in skills.items()
    }


def play(seed: int, rules: Rules) -> Trial:
    return Evening(seed, rules).run()


_LENGTH = length_in("scenes")
_COMPLETIONS = Figure(
    "completions", "Completions", "the Voices make {} completions in a game", "completions"
)
_DEATHS = Figure("deaths", "John's deaths", "John dies in {} of games")
_WINS = Figure(WINS, "Games won", "a Voice wins {} of its games")

SIMULATOR = Simulator(
    system="john",
    worth_trying={"sleep_on": 1},
    turn="scene",
    method=(
        f"Four bot Voices play until all are spent or John dies, for at most {MOST_SCENES} scenes."
    ),
    play=play,
    figures=(_COMPLETIONS, _LENGTH, _DEATHS),
    questions=(
        question(
            "Is the third Skill worth it?",
            between_groups(_WINS, {"2 skills": "with two", "3 skills": "with three Skills"}),
        ),
        question(
            "Does it pay to bid boldly?",
            between_groups(_WINS, {"miser": "as a miser", "hothead": "as a hothead"}),
        ),
        question(
            "Does more Willpower get more done?",
            sweep("john", _COMPLETIONS, "starting_will", (7, 10, 13, 16)),
        ),
        question(
            "Does a sleepy John get more done?",
            comparison("john", _COMPLETIONS, {}, {"sleep_on": 1}),
        ),
        question(
            "Do easier rolls get more done?",
            comparison("john", _COMPLETIONS, {}, {"unskilled_on": 4}),
        ),
        question(
            "Does a last turn get more done?",
            comparison("john", _COMPLETIONS, {}, {"last_turn": True}),
        ),
    ),
    ignored=("show_winning_bid", "quiet_rolls", "guess_points"),
)
