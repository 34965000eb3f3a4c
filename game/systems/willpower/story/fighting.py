"""A fight on the grid against bot NPCs. Each figure moves, then may attack a neighbour."""

from game.rules.vocabulary import GM, Remove
from game.rules.willpower import actions as do
from game.rules.willpower.grid import SPEED
from game.rules.willpower.odds import MOST_SPEND, contest_odds
from game.rules.wording import listed
from game.story.adventures.format import Choice, Fight
from game.story.pages import PLAYER, Answer, Beat, Hint, Option, Prompt, Square, Stake
from game.systems.willpower.story import judging, tactics
from game.systems.willpower.story.rolling import Rolling

OUTNUMBERED = -1
ENDS = {
    "success": Beat("verdict", "The fight is won", tone="good"),
    "failure": Beat("verdict", "The fight is lost", tone="bad"),
    "escape": Beat("verdict", "You get away", tone="will"),
}


class Fighting(Rolling):
    @property
    def fight(self) -> Fight:
        assert self.choice.fight
        return self.choice.fight

    @property
    def exits(self) -> list[Square]:
        return self.fight.squares(">") if self.at.foes else []

    def roll(self, choice: Choice, will: int) -> None:
        if not choice.fight:
            super().roll(choice, will)
            return
        self.clear_the_stage()
        rows, foes = self.fight.rows, {}
        self.queue(do.SetGrid(len(rows[0]), len(rows)))
        if walls := self.fight.squares("#"):
            self.queue(do.Paint(tuple(walls)))
        belief = self.footing(choice).side
        pace = (belief.modifier > 0) - (belief.modifier < 0) if belief.belief else 0
        self.queue(do.Edit(PLAYER, speed=SPEED + pace))
        self.queue(do.Place(PLAYER, self.fight.squares("@")[0]))
        for number, (x, y) in enumerate(self.fight.squares(self.fight.foes), 1):
            who, name = f"foe{number}", self.fight.foes[rows[y][x]]
            foes[who] = name
            self.bring_on(who, self.adventure.npcs[name])
            self.queue(do.Place(who, (x, y)))
        self.taunt(self.adventure.npcs[foes["foe1"]], "foe1")
        self.teach("fight")
        self.set(foes=foes, shows_dice=False, stage="order")

    def clear_the_stage(self) -> None:
        view = self.seen(GM)
        if view.grid:
            self.queue(do.ClearGrid())
        if view.characters[PLAYER].out:
            self.queue(do.SetOut(PLAYER, out=False))
        for who, sheet in view.characters.items():
            if sheet.npc:
                self.queue(Remove(who))
        self.set(foes={})

    def ask_order(self) -> Prompt:
        stakes = tuple(
            Stake(contest_odds(spend, 0).win, "The chance to act before any one foe")
            for spend in range(min(self.will, MOST_SPEND) + 1)
        )
        return Prompt("choose", "Who moves first?", (Option("Roll for turn order", (), stakes),))

    def hear_order(self, answer: Answer) -> None:
        self.queue(do.StartFight((PLAYER, *self.at.foes)))
        self.queue(do.Spend(PLAYER, answer.will), PLAYER)
        for who in self.at.foes:
            self.queue(do.Spend(who, 0), who)
        self.turn_page()
        self.set(stage="ordered", shows_dice=True)

    def do_ordered(self) -> None:
        view = self.seen()
        assert view.fight
        names = ("you" if who == PLAYER else view.cast[who].label for who in view.fight.order)
        first = view.fight.order[0] == PLAYER
        self.say(
            Beat(
                "verdict",
                "You go first" if first else "They go first",
                tone="good" if first else "bad",
            )
        )
        self.say(Beat("why", f"In order: {listed(names)}"))
        self.set(stage="turn")

    def do_turn(self) -> None:
        view = self.seen()
        assert view.fight and view.fight.turn
        who = view.fight.turn
        if who == PLAYER:
            self.teach("move")
            self.set(stage="move")
            return
        square = tactics.advance(self.seen(who), who)[0]
        if square != view.characters[who].square:
            self.queue(do.Move(who, square), who)
        self.set(stage="arrived")

    def ask_move(self) -> Prompt:
        """The squares that close with a foe come first, and then the best way to an exit."""
        view = self.seen()
        squares = tactics.advance(view, PLAYER)
        away = tactics.nearest_first(view, PLAYER, self.exits)[:1] if self.exits else []
        ranked = tuple(dict.fromkeys((squares[0], *away, *squares)))
        return Prompt("move", "Your move", squares=ranked)

    def hear_move(self, answer: Answer) -> None:
        if answer.square and answer.square != self.seen().characters[PLAYER].square:
            self.queue(do.Move(PLAYER, answer.square), PLAYER)
        self.turn_page()
        self.set(stage="arrived")

    def _whose_turn(self) -> str:
        fight = self.seen().fight
        assert fight and fight.turn
        return fight.turn

    def do_arrived(self) -> None:
        view, who = self.seen(), self._whose_turn()
        if who == PLAYER and view.characters[PLAYER].square in self.exits:
            self._end_fight("escape")
        elif tactics.foes_beside(view, who):
            self.teach("attack")
            self.set(stage="strike")
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self.queue(do.NextTurn())
        self.set(stage="turn")

    def _opponents(self) -> list[str]:
        who = self._whose_turn()
        return tactics.foes_beside(self.seen(), PLAYER) if who == PLAYER else [who]

    def _sides(self, foe: str) -> tuple[judging.Footing, do.Contestant]:
        crowded = len(tactics.foes_beside(self.seen(), PLAYER)) > 1
        footing = self.footing(self.choice, OUTNUMBERED * crowded)
        hints = (*footing.hints, *[Hint("Outnumbered −1", "bad")] * crowded)
        theirs = self.opposition(foe, self.at.foes[foe], self.choice)
        return judging.Footing(footing.side, hints), theirs

    def ask_strike(self) -> Prompt:
        cast, who = self.seen().cast, self._whose_turn()
        options = []
        for foe in self._opponents():
            footing, theirs = self._sides(foe)
            text = f"{'Attack' if who == PLAYER else 'Fend off'} {cast[foe].label}"
            options.append(
                Option(text, footing.hints, judging.stakes(self.will, footing.side, theirs))
            )
        if who == PLAYER:
            return Prompt("choose", "Your attack", tuple(options), aside="Hold back")
        return Prompt("choose", "You are attacked", tuple(options), about=who)

    def hear_strike(self, answer: Answer) -> None:
        if answer.aside:
            self._next_turn()
            return
        foe, text = self._opponents()[answer.option], self.ask_strike().options[answer.option].text
        footing, theirs = self._sides(foe)
        self.turn_page()
        self.say(Beat("deed", text, PLAYER))
        self.contest(footing.side, answer.will, theirs, text)
        self.set(stage="struck", shows_dice=True)

    def do_struck(self) -> None:
        view, attacker = self.seen(GM), self._whose_turn()
        wound = view.suggested_wound
        assert wound
        verdicts = ("A hit", "Countered") if attacker == PLAYER else ("Turned aside", "You are hit")
        self.tell_contest(*verdicts)
        if not self.wound(wound.who, wound.severity):
            if wound.who == PLAYER and view.result:
                foe = view.result.sides[1].who
                self.taunt(self.adventure.npcs[self.at.foes[foe]], foe)
            self._next_turn()
        elif wound.who == PLAYER:
            self.say(Beat("news", "You are out of the fight", PLAYER, "bad"))
            self.set(outcome="failure")
            self.pause("aftermath")
        else:
            self._fell(wound.who, attacker)

    def _fell(self, foe: str, attacker: str) -> None:
        view = self.seen()
        self.say(Beat("news", f"{view.cast[foe].label} is out of the fight", foe, "good"))
        self.queue(do.Place(foe, None))  # so that the fallen never block a doorway
        if len(tactics.standing_foes(view, PLAYER)) == 1:
            self.set(outcome="success")
            self.pause("aftermath")
        elif foe == attacker:
            self.set(stage="turn")  # the rules pass the turn of one who falls
        else:
            self._next_turn()

    def do_aftermath(self) -> None:
        self._end_fight(self.at.outcome)

    def _end_fight(self, outcome: str) -> None:
        self.queue(do.EndFight())
        self.turn_page()
        self.say(ENDS[outcome])
        self.set(outcome=outcome, stage="fight_told")

    def do_fight_told(self) -> None:
        self.clear_the_stage()
        self.conclude(self.at.outcome)
