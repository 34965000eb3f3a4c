"""A fight on the grid against bot NPCs. Each figure moves, then may attack a neighbour."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.vocabulary import GM
from game.rules.willpower import actions as do
from game.rules.willpower.grid import SPEED
from game.rules.willpower.odds import MOST_SPEND, contest_odds
from game.rules.willpower.words import signed
from game.story.adventures.format import Fight
from game.story.branching import taunt
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Square, Stake, Tone
from game.story.referee import Question, Stages
from game.systems.willpower.presenter.headline import result_headline
from game.systems.willpower.story import judging, tactics
from game.systems.willpower.story.rolling import Rolling, WillpowerReferee

OUTNUMBERED = -1
ENDS: dict[str, tuple[str, Tone]] = {
    "success": ("The fight is won", "good"),
    "failure": ("The fight is lost", "bad"),
    "escape": ("You get away", "will"),
}


def exits(gm: WillpowerReferee) -> list[Square]:
    return gm.choice.fight.squares(">") if gm.at.foes and gm.choice.fight else []


@dataclass
class Fighting:
    gm: WillpowerReferee
    rolling: Rolling

    def stages(self) -> Stages:
        return {
            "order": Question(self._ask_order, self._hear_order),
            "ordered": self._ordered,
            "turn": self._turn,
            "move": Question(self._ask_move, self._hear_move),
            "arrived": self._arrived,
            "strike": Question(self._ask_strike, self._hear_strike),
            "struck": self._struck,
            "aftermath": lambda: self._end_fight(self.gm.at.outcome),
            "fight_told": self._fight_told,
        }

    def start(self, fight: Fight) -> None:
        self.rolling.clear_scene()
        rows, foes = fight.rows, {}
        self.gm.queue(do.SetGrid(len(rows[0]), len(rows)))
        if walls := fight.squares("#"):
            self.gm.queue(do.Paint(tuple(walls)))
        belief = self.rolling.footing(self.gm.choice).side
        pace = (belief.modifier > 0) - (belief.modifier < 0) if belief.belief else 0
        self.gm.queue(do.Edit(PLAYER, speed=SPEED + pace))
        self.gm.queue(do.Place(PLAYER, fight.squares("@")[0]))
        for number, (x, y) in enumerate(fight.squares(fight.foes), 1):
            who, name = f"foe{number}", fight.foes[rows[y][x]]
            foes[who] = name
            self.rolling.bring_on(who, self.gm.adventure.npcs[name])
            self.gm.queue(do.Place(who, (x, y)))
        taunt(self.gm, foes["foe1"], "foe1")
        self.gm.teach("fight")
        self.gm.set(foes=foes, shows_dice=False, stage="order")

    def _ask_order(self) -> Prompt:
        stakes = tuple(
            Stake(contest_odds(spend, 0).win, "The chance to act before any one foe")
            for spend in range(min(self.rolling.will, MOST_SPEND) + 1)
        )
        return Prompt("choose", "Who moves first?", (Option("Roll for turn order", (), stakes),))

    def _hear_order(self, answer: Answer) -> None:
        self.gm.queue(do.StartFight((PLAYER, *self.gm.at.foes)))
        self.gm.queue(do.Spend(PLAYER, answer.will), PLAYER)
        for who in self.gm.at.foes:
            self.gm.queue(do.Spend(who, 0), who)
        self.gm.turn_page()
        self.gm.set(stage="ordered", shows_dice=True)

    def _ordered(self) -> None:
        self.gm.tell(result_headline(self.gm.seen(), PLAYER))
        self.gm.set(stage="turn")

    def _turn(self) -> None:
        view, who = self.gm.seen(), self._whose_turn()
        if who == PLAYER:
            self.gm.teach("move")
            self.gm.set(stage="move")
            return
        square = tactics.advance(self.gm.seen(who), who)[0]
        if square != view.characters[who].square:
            self.gm.queue(do.Move(who, square), who)
        self.gm.set(stage="arrived")

    def _ask_move(self) -> Prompt:
        """The squares that close with a foe come first, and then the best way to an exit."""
        view, doors = self.gm.seen(), exits(self.gm)
        squares = tactics.advance(view, PLAYER)
        away = tactics.nearest_first(view, PLAYER, doors)[:1] if doors else []
        ranked = tuple(dict.fromkeys((squares[0], *away, *squares)))
        return Prompt("move", "Your move", squares=ranked)

    def _hear_move(self, answer: Answer) -> None:
        if answer.square and answer.square != self.gm.seen().characters[PLAYER].square:
            self.gm.queue(do.Move(PLAYER, answer.square), PLAYER)
        self.gm.turn_page()
        self.gm.set(stage="arrived")

    def _whose_turn(self) -> str:
        fight = self.gm.seen().fight
        assert fight and fight.turn
        return fight.turn

    def _arrived(self) -> None:
        view, who = self.gm.seen(), self._whose_turn()
        if who == PLAYER and view.characters[PLAYER].square in exits(self.gm):
            self._end_fight("escape")
        elif tactics.foes_beside(view, who):
            self.gm.teach("attack")
            self.gm.set(stage="strike")
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self.gm.queue(do.NextTurn())
        self.gm.set(stage="turn")

    def _opponents(self) -> list[str]:
        who = self._whose_turn()
        return tactics.foes_beside(self.gm.seen(), PLAYER) if who == PLAYER else [who]

    def _sides(self, foe: str) -> tuple[judging.Footing, do.Contestant]:
        crowded = len(tactics.foes_beside(self.gm.seen(), PLAYER)) > 1
        footing = self.rolling.footing(self.gm.choice, OUTNUMBERED * crowded)
        hints = (*footing.hints, *[Hint(f"Outnumbered {signed(OUTNUMBERED)}", "bad")] * crowded)
        theirs = self.rolling.opposition(foe, self.gm.at.foes[foe], self.gm.choice)
        return judging.Footing(footing.side, hints), theirs

    def _ask_strike(self) -> Prompt:
        cast, who = self.gm.seen().cast, self._whose_turn()
        options, alone = [], self.rolling.footing(self.gm.choice)
        can_end = self.rolling.story.can_end(self.gm.choice)
        for foe in self._opponents():
            footing, theirs = self._sides(foe)
            text = f"{'Attack' if who == PLAYER else 'Fend off'} {cast[foe].label}"
            stakes = judging.stakes(self.rolling.will, footing.side, theirs)
            option = Option(text, footing.hints, stakes, can_end=can_end)
            if footing.side == alone.side and footing.hints != alone.hints:
                option = replace(option, hints=alone.hints, uncapped=footing.hints)
            options.append(option)
        if who == PLAYER:
            return Prompt("choose", "Your attack", tuple(options), aside="Hold back")
        return Prompt("choose", "You are attacked", tuple(options), about=who)

    def _hear_strike(self, answer: Answer) -> None:
        if answer.aside:
            self._next_turn()
            return
        foe, text = self._opponents()[answer.option], self._ask_strike().options[answer.option].text
        footing, theirs = self._sides(foe)
        self.gm.turn_page()
        self.gm.say("deed", text, PLAYER)
        self.rolling.contest(footing.side, answer.will, theirs, text)
        self.gm.set(stage="struck", shows_dice=True)

    def _struck(self) -> None:
        view, attacker = self.gm.seen(GM), self._whose_turn()
        wound = view.suggested_wound
        assert wound
        verdicts = ("A hit", "Countered") if attacker == PLAYER else ("Turned aside", "You are hit")
        self.gm.tell(result_headline(self.gm.seen(), PLAYER), verdicts[wound.who == PLAYER])
        if not self.rolling.wound(wound.who, wound.severity):
            if wound.who == PLAYER and view.result:
                foe = view.result.sides[1].who
                taunt(self.gm, self.gm.at.foes[foe], foe)
            self._next_turn()
        elif wound.who == PLAYER:
            self.gm.say("news", "You are out of the fight", PLAYER, "bad")
            self.gm.set(outcome="failure")
            self.gm.pause("aftermath")
        else:
            self._fell(wound.who, attacker)

    def _fell(self, foe: str, attacker: str) -> None:
        view = self.gm.seen()
        self.gm.say("news", f"{view.cast[foe].label} is out of the fight", foe, "good")
        self.gm.queue(do.Place(foe, None))  # so that the fallen never block a doorway
        if len(tactics.standing_foes(view, PLAYER)) == 1:
            self.gm.set(outcome="success")
            self.gm.pause("aftermath")
        elif foe == attacker:
            self.gm.set(stage="turn")  # the rules pass the turn of one who falls
        else:
            self._next_turn()

    def _end_fight(self, outcome: str) -> None:
        self.gm.queue(do.EndFight())
        self.gm.turn_page()
        verdict, tone = ENDS[outcome]
        self.gm.say("verdict", verdict, tone=tone)
        self.gm.set(outcome=outcome, stage="fight_told")

    def _fight_told(self) -> None:
        self.rolling.clear_scene()
        self.rolling.story.conclude(self.gm.at.outcome)
