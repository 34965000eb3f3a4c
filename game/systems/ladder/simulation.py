"""Fight or Persuade as a race over obstacles and conflicts."""

from functools import cache
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.lab.habits import HABITS
from game.lab.race import FINISH, REST_AFTER, RIVAL, Race, pacing_question, race_figures
from game.lab.studies import comparison, question, sweep
from game.lab.trial import Simulator
from game.rules.ladder import actions as do
from game.rules.ladder.effort import PRICE
from game.rules.ladder.odds import Pool, conflict_odds, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach, die_size
from game.rules.ladder.view import LadderView
from game.systems.ladder.content import ladder_content

OBSTACLES = (2, 2, 3, 3, 3, 4)
CONFLICTS = 1 / 2  # of all challenges
ONE_WAY_ONLY = 1 / 3  # of conflicts allow just one approach
ABILITY_FITS = 1 / 3
PASSION_FITS = 1 / 4
RESOURCE_FITS = 1 / 4
MOST_SPENT = 12
RIVAL_ABILITY = "Experience"
RIVAL_DIE = die_size(CENTRE, "violence")
RIVAL_POOLS = tuple(Pool(dice, RIVAL_DIE, sure) for dice in (1, 2, 3) for sure in (0, 1))


@cache
def _chance(pool: Pool, obstacle: int | None) -> float:
    """In a conflict a bot knows what rivals are like, but not what this one has committed."""
    if obstacle:
        return float(obstacle_chance(obstacle, [pool]))
    return fmean(conflict_odds([pool], [theirs]).win for theirs in RIVAL_POOLS)


class LadderRace(Race):
    system = "ladder"
    rest = do.Rest()

    def seat(self) -> None:
        rng = self.table.stream("sheets")
        for who in self.bots:
            self.table.act(ladder_content().some_character(rng).joining(who))
        self.table.act(do.Add(RIVAL, "Rival", (RIVAL_ABILITY,), npc=True))

    def face(self, who: str, world: Random, luck: Random) -> bool:
        act = self.table.act
        if world.random() < CONFLICTS:
            allowed = (world.choice(APPROACHES),) if world.random() < ONE_WAY_ONLY else APPROACHES
            theirs = world.choice(RIVAL_POOLS)
            approach = self._square_up(who, allowed, luck)
            self._ready_the_rival(PRICE * (theirs.dice + theirs.automatic))
            act(do.Conflict(((who,), (RIVAL,))))
            act(do.Commit(RIVAL, theirs.dice, (RIVAL_ABILITY,) * theirs.automatic, (), approach))
            act(self._commitment(who, luck, approach, None), who)
        else:
            number = world.choice(OBSTACLES)
            act(do.Obstacle(number, (who,)))
            act(self._commitment(who, luck, None, number), who)
        return who in self.table.view().result.winners

    def _ready_the_rival(self, will: int) -> None:
        sheet = self.table.seen_by(RIVAL, LadderView).characters[RIVAL]
        if (sheet.will, sheet.rung) != (will, CENTRE):
            self.table.act(do.Edit(RIVAL, will=will, rung=CENTRE))

    def _square_up(self, who: str, allowed: tuple[Approach, ...], luck: Random) -> Approach:
        """Takes the bigger die. If only a small one will do, it may pay to step back first."""
        view = self.table.seen_by(who, LadderView)
        sheet, cost = view.characters[who], view.house_rules.recentre_cost
        shuffled = luck.sample(allowed, len(allowed))
        approach = max(shuffled, key=lambda each: die_size(sheet.rung, each))
        if die_size(sheet.rung, approach) < RIVAL_DIE and not HABITS[who].stubborn:
            for _ in range(min(abs(sheet.rung), (sheet.will or 0) // 2 // cost)):
                self.table.act(do.Recentre(who), who)
        return approach

    def _commitment(
        self, who: str, luck: Random, approach: Approach | None, obstacle: int | None
    ) -> do.Commit:
        def fitting(names: tuple[str, ...], share: float) -> tuple[str, ...]:
            return tuple(name for name in names if luck.random() < share)

        view = self.table.seen_by(who, LadderView)
        sheet = view.characters[who]
        abilities = fitting((sheet.talents or ()) + (sheet.abilities or ()), ABILITY_FITS)
        free = do.Commit(who, 0, (), fitting(sheet.passions or (), PASSION_FITS), approach)
        if luck.random() < RESOURCE_FITS and view.house_rules.resources_help:
            free = replace(free, resources=sheet.held[:1])
        offers = [
            replace(free, abilities=abilities[:will], dice=max(0, will - len(abilities)))
            for will in range(min(view.most_dice(free), MOST_SPENT) + 1)
        ]
        chances = [_chance(view.preview(offer).pool, obstacle) for offer in offers]
        return offers[HABITS[who].spend(chances, sheet.will or 0, luck)]


_WON, _WON_LAST, _LENGTH = race_figures("challenge")

SIMULATOR = Simulator(
    system="ladder",
    worth_trying={"starting_will": 18},
    turn="challenge",
    method=(
        f"Four bots meet the same obstacles and conflicts, and rest after every {REST_AFTER}. "
        f"The first to win {FINISH} wins."
    ),
    play=LadderRace.play,
    figures=(_WON, _WON_LAST, _LENGTH),
    questions=(
        question(
            "Does more will keep heroes going?",
            sweep("ladder", _WON_LAST, "starting_will", (12, 15, 18, 24)),
        ),
        pacing_question(),
        question("Does a bigger refresh help?", sweep("ladder", _WON, "refresh", (3, 4, 5, 6))),
        question(
            "Does one passion die hurt?",
            comparison("ladder", _WON, {}, {"one_passion_die": True}),
            if_more="No",
            if_less="Yes",
        ),
        question(
            "Are resources worth using up?",
            comparison("ladder", _WON, {}, {"resources_help": True}),
        ),
        question(
            "Do stronger talents matter?", comparison("ladder", _WON, {}, {"talent_successes": 2})
        ),
    ),
    rest_after=REST_AFTER,
)
