"""Who stands on a fight's grid: the heroes who are here, and foes enough for them."""

from dataclasses import dataclass
from itertools import cycle, islice

from game.rules.vocabulary import PUBLIC
from game.rules.willpower import actions as do
from game.rules.willpower.grid import SPEED
from game.rules.willpower.view import Grid, Square
from game.story.adventures.format import Fight
from game.systems.willpower.story import tactics
from game.systems.willpower.story.position import WillpowerReferee
from game.systems.willpower.story.rolling import Rolling


def whose_turn(gm: WillpowerReferee) -> str:
    fight = gm.seen(PUBLIC).fight
    assert fight and fight.turn
    return fight.turn


@dataclass
class Mustering:
    gm: WillpowerReferee
    rolling: Rolling

    @property
    def _fight(self) -> Fight:
        assert self.gm.choice.fight
        return self.gm.choice.fight

    def _room_near(self, start: Square, taken: list[Square]) -> Square | None:
        """Adds it to those `taken`. A cramped map may have none."""
        fight = self._fight
        grid = Grid(len(fight.rows[0]), len(fight.rows), tuple(fight.squares("#")))
        square = tactics.free_near(grid, start, [*taken, *fight.squares(">")])
        taken += [square] if square else []
        return square

    def _bring_hero(self, who: str, taken: list[Square]) -> bool:
        if square := self._room_near(self._fight.squares("@")[0], taken):
            belief = self.rolling.weighing.footing(self.gm.choice, who).side
            pace = (belief.modifier > 0) - (belief.modifier < 0) if belief.belief else 0
            self.gm.queue(do.Edit(who, speed=SPEED + pace))
            self.gm.queue(do.Place(who, square))
        return square is not None

    def lay_out(self) -> dict[str, str]:
        """The map's foes are for one hero, and each further hero brings one more of them.

        Returns each foe's key among the adventure's NPCs.
        """
        fight, foes = self._fight, dict[str, str]()
        rows, drawn = fight.rows, fight.squares(fight.foes)
        self.gm.queue(do.SetGrid(len(rows[0]), len(rows)))
        if walls := fight.squares("#"):
            self.gm.queue(do.Paint(tuple(walls)))
        taken = [*drawn]
        heroes = sum(self._bring_hero(who, taken) for who in self.gm.people)
        more = [(at, self._room_near(at, taken)) for at in islice(cycle(drawn), heroes - 1)]
        for (x, y), square in [*zip(drawn, drawn, strict=True), *more]:
            if square:
                who = f"foe{len(foes) + 1}"
                foes[who] = fight.foes[rows[y][x]]
                self.rolling.bring_on(who, self.gm.adventure.npcs[foes[who]])
                self.gm.queue(do.Place(who, square))
        return foes

    @property
    def standing(self) -> list[str]:
        """The heroes who are here, and have neither fallen nor got away."""
        sheets, escaped = self.gm.seen(PUBLIC).characters, self.gm.at.escaped
        return [who for who in self.gm.people if not (sheets[who].out or who in escaped)]

    def catch_up(self) -> bool:
        """Takes off whoever has gone, and brings on whoever has come. Whether anybody had."""
        view, standing = self.gm.seen(PUBLIC), self.standing
        assert view.fight
        placed = {who: sheet.square for who, sheet in view.characters.items() if sheet.square}
        taken, stays = [*placed.values()], {*standing, *self.gm.at.foes}
        for who in placed:
            if who not in stays:
                self.gm.queue(do.Place(who, None))
        come = [who for who in standing if who not in placed and self._bring_hero(who, taken)]
        on_grid, sheets = stays & placed.keys(), view.characters
        order = (*(who for who in view.fight.order if who in on_grid or sheets[who].out), *come)
        if order != view.fight.order:
            self.gm.queue(do.SetOrder(order))
        return bool(self.gm.at.todo)
