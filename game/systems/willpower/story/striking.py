"""One attack in a fight, by a hero or on one: its odds, its contest and its wound."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.vocabulary import GM, PUBLIC
from game.rules.willpower.words import signed
from game.story.branching import taunt
from game.story.pages import Answer, Hint, Option, Prompt
from game.systems.willpower.story import judging, tactics
from game.systems.willpower.story.mustering import Mustering, whose_turn
from game.systems.willpower.story.position import WillpowerReferee
from game.systems.willpower.story.rolling import Rolling

OUTNUMBERED, FLANKING = -1, 1


@dataclass
class Striking:
    gm: WillpowerReferee
    rolling: Rolling
    mustering: Mustering

    def _beside(self, who: str) -> list[str]:
        """Its enemies. Somebody who has just left may still be on the grid."""
        here = {*self.mustering.standing, *self.gm.at.foes}
        return [each for each in tactics.foes_beside(self.gm.seen(PUBLIC), who) if each in here]

    def hero(self) -> list[str]:
        """The one who is in this turn's attack, if any. A foe goes for whoever has most will."""
        who = whose_turn(self.gm)
        if who in self.gm.at.foes:
            return sorted(self._beside(who), key=self.rolling.weighing.will, reverse=True)[:1]
        return [who] if self._beside(who) else []

    def _opponents(self, hero: str) -> list[str]:
        who = whose_turn(self.gm)
        return self._beside(hero) if who == hero else [who]

    def _footing(self, hero: str, foe: str) -> judging.Footing:
        odds = [("Outnumbered", OUTNUMBERED)] * (len(self._beside(hero)) > 1)
        odds += [("Flanking", FLANKING)] * (len(self._beside(foe)) > 1)
        footing = self.rolling.weighing.footing(self.gm.choice, hero, sum(by for _, by in odds))
        hints = (Hint(f"{why} {signed(by)}", "good" if by > 0 else "bad") for why, by in odds)
        return replace(footing, hints=(*footing.hints, *hints))

    def ask(self, hero: str) -> Prompt:
        gm, weighing, who = self.gm, self.rolling.weighing, whose_turn(self.gm)
        options, alone = [], weighing.footing(gm.choice, hero)
        can_end = self.rolling.story.can_end(gm.choice)
        for foe in self._opponents(hero):
            footing = self._footing(hero, foe)
            theirs = weighing.opposition(foe, gm.at.foes[foe], gm.choice)
            text = f"{'Attack' if who == hero else 'Fend off'} {weighing.sheet(foe).label}"
            stakes = judging.stakes(weighing.will(hero), footing.side, theirs)
            option = Option(text, footing.hints, stakes, can_end=can_end)
            # One tag that changes nothing was wasted on a limit. Two have cancelled out.
            if footing.side == alone.side and len(footing.hints) == len(alone.hints) + 1:
                option = replace(option, hints=alone.hints, uncapped=footing.hints)
            options.append(option)
        if who == hero:
            question = self.rolling.name(hero, "Your attack", "{} attacks")
            return Prompt("choose", question, tuple(options), aside="Hold back")
        question = self.rolling.name(hero, "You are attacked", "{} is attacked")
        return Prompt("choose", question, tuple(options), about=who)

    def throw(self, hero: str, answer: Answer) -> None:
        gm = self.gm
        foe, text = self._opponents(hero)[answer.option], self.ask(hero).options[answer.option].text
        theirs = self.rolling.weighing.opposition(foe, gm.at.foes[foe], gm.choice)
        gm.turn_page()
        gm.say("deed", text, hero)
        self.rolling.contest(self._footing(hero, foe).side, answer.will, theirs, text)
        gm.set(shows_dice=True)

    def settle(self) -> str | None:
        """Wounds the loser. Returns whoever that takes out of the fight."""
        gm, view, name = self.gm, self.gm.seen(GM), self.rolling.name
        wound = view.suggested_wound
        assert wound and view.result
        hero, foe = (side.who for side in view.result.sides)
        verdicts = ("A hit", "Countered")
        if whose_turn(gm) != hero:
            verdicts = ("Turned aside", name(hero, "You are hit", "{} is hit"))
        gm.tell(self.rolling.weighing.result(hero), verdicts[wound.who == hero])
        if self.rolling.wound(wound.who, wound.severity):
            out = f"{name(wound.who, 'You are', '{} is')} out of the fight"
            gm.say("news", out, wound.who, "bad" if wound.who == hero else "good")
            return wound.who
        if wound.who == hero:
            taunt(gm, gm.at.foes[foe], foe)
        return None
