"""A fight on the grid against bot NPCs. Each figure moves, then may attack a neighbour.

Each question is a poll, so that it closes unanswered when its hero leaves the game.
"""

from game.rules.vocabulary import PUBLIC
from game.rules.willpower import actions as do
from game.rules.willpower.odds import MOST_SPEND, contest_odds
from game.story.branching import taunt
from game.story.heroes import lead_of
from game.story.pages import PLAYER, Answer, Option, Prompt, Square, Stake, Tone
from game.story.questions import Poll, Stages
from game.systems.willpower.presenter.headline import result_headline
from game.systems.willpower.story import tactics
from game.systems.willpower.story.mustering import Mustering, whose_turn
from game.systems.willpower.story.position import WillpowerReferee
from game.systems.willpower.story.rolling import Rolling
from game.systems.willpower.story.striking import Striking

ENDS: dict[str, tuple[str, Tone]] = {
    "success": ("The fight is won", "good"),
    "failure": ("The fight is lost", "bad"),
    "escape": ("You get away", "will"),
}


def exits(gm: WillpowerReferee) -> list[Square]:
    return gm.choice.fight.squares(">") if gm.at.foes and gm.choice.fight else []


class Fighting:
    def __init__(self, gm: WillpowerReferee, rolling: Rolling) -> None:
        self.gm, self.rolling = gm, rolling
        self.mustering = Mustering(gm, rolling)
        self.striking = Striking(gm, rolling, self.mustering)

    def stages(self) -> Stages:
        return {
            "order": Poll(
                lambda: self.gm.people, self._ask_order, self._roll_order, self.rolling.light_next
            ),
            "ordered": self._ordered,
            "turn": self._turn,
            "move": Poll(lambda: [whose_turn(self.gm)], self._ask_move, self._move),
            "arrived": self._arrived,
            "strike": Poll(self.striking.hero, self.striking.ask, self._strike),
            "struck": self._struck,
            "aftermath": lambda: self._end_fight(self.gm.at.outcome),
            "fight_told": self._fight_told,
        }

    def doing(self, who: str) -> str | None:
        """Nobody leads in a fight or a level-up: the spotlight is on whoever has to act."""
        gm = self.gm
        if gm.at.stage in ("order", "level_up"):
            return "Choosing" * (who in gm.asked)
        if not gm.at.foes:
            return None
        if who not in self.mustering.standing:
            return "Got away" if who in gm.at.escaped else "Out"
        if gm.at.stage not in ("move", "strike") or who not in gm.asked:
            return ""
        if gm.at.stage == "move":
            return "Moves"
        return "Attacks" if who == whose_turn(gm) else "Defends"

    def start(self) -> None:
        self.rolling.clear_scene()
        foes = self.mustering.lay_out()
        taunt(self.gm, foes["foe1"], "foe1")
        self.gm.teach("fight")
        self.rolling.light_next()
        self.gm.set(foes=foes, shows_dice=False, stage="order")

    def _ask_order(self, who: str) -> Prompt:
        stakes = tuple(
            Stake(contest_odds(spend, 0).win, "The chance to act before any one foe")
            for spend in range(min(self.rolling.weighing.will(who), MOST_SPEND) + 1)
        )
        return Prompt("choose", "Who moves first?", (Option("Roll for turn order", (), stakes),))

    def _roll_order(self, answers: dict[str, Answer]) -> None:
        gm = self.gm
        spends = {who: answers[who].will for who in gm.people} | dict.fromkeys(gm.at.foes, 0)
        gm.queue(do.StartFight(tuple(spends)))
        for who, will in spends.items():
            gm.queue(do.Spend(who, will), who)
        gm.turn_page()
        gm.set(stage="ordered", shows_dice=True)

    def _ordered(self) -> None:
        tone: Tone = "bad" if whose_turn(self.gm) in self.gm.at.foes else "good"
        self.gm.tell(result_headline(self.gm.seen(PUBLIC), PLAYER), tone=tone)
        self.gm.set(stage="turn")

    def _turn(self) -> None:
        gm = self.gm
        if not self.mustering.standing:
            self._end_fight(self._without_heroes)
        elif self.mustering.catch_up():
            return  # the rules may now give the turn to somebody else
        elif (who := whose_turn(gm)) in gm.at.foes:
            self._walk(who, tactics.advance(gm.seen(who), who)[0])
        else:
            gm.teach("move")
            gm.set(stage="move", spotlight=who)

    @property
    def _without_heroes(self) -> str:
        """How it ends once none is left on the grid."""
        return "escape" if self.gm.at.escaped else "failure"

    def _walk(self, who: str, square: Square | None) -> None:
        if square and square != self.gm.seen(who).characters[who].square:
            self.gm.queue(do.Move(who, square), who)
        self.gm.set(stage="arrived")

    def _ask_move(self, who: str) -> Prompt:
        """The squares that close with a foe come first, and then the best way to an exit."""
        view, doors = self.gm.seen(who), exits(self.gm)
        squares = tactics.advance(view, who)
        away = tactics.nearest_first(view, who, doors)[:1] if doors else []
        ranked = tuple(dict.fromkeys((squares[0], *away, *squares)))
        ways = tactics.in_words(view, who, squares, away, doors)
        question = self.rolling.name(who, "Your move", "{} moves")
        return Prompt("move", question, squares=ranked, ways=ways)

    def _move(self, answers: dict[str, Answer]) -> None:
        self.gm.set(stage="turn")
        for who, answer in answers.items():
            self.gm.turn_page()
            self._walk(who, answer.square)

    def _arrived(self) -> None:
        gm, who = self.gm, whose_turn(self.gm)
        if who not in gm.at.foes and self.rolling.weighing.sheet(who).square in exits(gm):
            gm.say("news", self.rolling.name(who, "You get away", "{} gets away"), who, "will")
            gm.set(escaped=(*gm.at.escaped, who), stage="turn")
        elif heroes := self.striking.hero():
            gm.teach("attack", *["flanking"] * (len(self.mustering.standing) > 1))
            gm.set(stage="strike", spotlight=heroes[0])
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self.gm.queue(do.NextTurn())
        self.gm.set(stage="turn")

    def _strike(self, answers: dict[str, Answer]) -> None:
        self.gm.set(stage="turn")
        for who, answer in answers.items():
            if answer.aside:
                self._next_turn()
            else:
                self.striking.throw(who, answer)
                self.gm.set(stage="struck")

    def _struck(self) -> None:
        gm, attacker, fallen = self.gm, whose_turn(self.gm), self.striking.settle()
        sheets = gm.seen(PUBLIC).characters
        if fallen in gm.at.foes:
            gm.queue(do.Place(fallen, None))  # so that the fallen never block a doorway
        if [who for who in gm.at.foes if not sheets[who].out] == [fallen]:
            gm.set(outcome="success")
            gm.pause("aftermath")
        elif self.mustering.standing == [fallen]:
            gm.set(outcome=self._without_heroes)
            gm.pause("aftermath")
        elif fallen == attacker:
            gm.set(stage="turn")  # the rules pass the turn of one who falls
        else:
            self._next_turn()

    def _end_fight(self, outcome: str) -> None:
        self.gm.queue(do.EndFight())
        self.gm.turn_page()
        verdict, tone = ENDS[outcome]
        self.gm.say("verdict", verdict, tone=tone)
        self.gm.set(outcome=outcome, stage="fight_told", spotlight=lead_of(self.gm))

    def _fight_told(self) -> None:
        self.rolling.clear_scene()
        self.rolling.story.conclude(self.gm.at.outcome)
