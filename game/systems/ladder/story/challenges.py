"""Runs obstacles and conflicts, plays the rivals, and keeps count of the neglected die."""

from msgspec.structs import replace

from game.rules.ladder import actions as do
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach, die_size, rung_name, toward_centre
from game.rules.ladder.view import LadderView, Part
from game.rules.vocabulary import GM
from game.rules.wording import listed
from game.story.adventures.format import Choice, Result
from game.story.adventures.parts import holding
from game.story.branching import Branching, StoryPosition, npc_id, taunt
from game.story.choosing import Pledges
from game.story.heroes import helpers_of, lead_of
from game.story.referee import Referee, Stages
from game.systems.ladder.presenter import result_headline
from game.systems.ladder.story.judging import Judging
from game.systems.ladder.story.sheets import SHEETS, rival_joining


class LadderPosition(StoryPosition, frozen=True, kw_only=True):
    GROWING = (*StoryPosition.GROWING, "approaches")

    approaches: tuple[Approach, ...] = ()


LadderReferee = Referee[LadderPosition, LadderView]


class Challenges:
    def __init__(self, gm: LadderReferee) -> None:
        self.gm, self.judging = gm, Judging(gm, lambda choice: self.story.can_end(choice))
        self.story: Branching = Branching(
            gm=gm,
            sheets=SHEETS,
            begin=lambda: gm.teach("ladder_will", "passion", "ladder"),
            prepare_scene=self._prepare_scene,
            rolled_option=self.judging.option,
            roll=self._roll,
            take_effect=self._take_effect,
            usual_help=self.judging.usual_help,
            aside=self._way_back,
            hear_aside=lambda who: gm.queue(do.Recentre(who), who),
            regroup=self._match_rivals,
        )

    def stages(self) -> Stages:
        return self.story.stages() | {"settled": self._settled}

    def neglected(self) -> tuple[str]:
        used = self.gm.at.approaches
        lead = used.count("violence") - used.count("persuasion")
        favours_violence = lead > 0 or (lead == 0 and used[-1:] == ("violence",))
        return (f"neglected {'persuasion' if favours_violence else 'violence'}",)

    def _prepare_scene(self) -> None:
        gm, cast, choices = self.gm, self.gm.seen(GM).characters, self.gm.choices
        for name in dict.fromkeys(choice.conflict for choice in choices if choice.conflict):
            if (who := npc_id(name)) not in cast:
                npc = gm.adventure.npcs[name]
                gm.queue(replace(rival_joining(who, npc), will=self.judging.rival_will(npc)))
                gm.queue(do.Show(who))
        gm.teach(
            *["conflict"] * any(choice.conflict for choice in choices),
            *["obstacle"] * any(choice.obstacle for choice in choices),
            *["edge"] * any(holding(choice.edges, gm.facts) for choice in choices),
            *["recentre"] * any(cast[who].rung != CENTRE for who in gm.people),
        )

    def _match_rivals(self) -> None:
        """A rival keeps the same share of its will when the party grows or shrinks."""
        cast = self.gm.seen(GM).characters
        for name, npc in self.gm.adventure.npcs.items():
            sheet, most = cast.get(npc_id(name)), self.judging.rival_will(npc)
            if sheet and sheet.max_will and sheet.max_will != most:
                will = round((sheet.will or 0) * most / sheet.max_will)
                self.gm.queue(do.Edit(npc_id(name), will=will, max_will=most))

    def _way_back(self, who: str) -> str:
        view = self.gm.seen(who)
        if view.recentre_refusal(who):
            return ""
        rung, cost = toward_centre(view.characters[who].rung), view.house_rules.recentre_cost
        return f"Back to {rung_name(rung)} for {cost} will"

    # The challenge.

    def _roll(self, choice: Choice, will: int, helping: Pledges) -> None:
        gm, judging, edge = self.gm, self.judging, choice.edge(self.gm.facts)
        offered = (judging.commitment(choice, *each) for each in helping.items())
        made = [judging.commitment(choice, lead_of(gm), will)]
        made += [each for each in offered if each.dice or each.abilities or each.passions]
        side = tuple(each.who for each in made)
        if choice.approach:
            made.append(reply := gm.chance("rival").choice(judging.replies(choice, edge)))
            taunt(gm, choice.conflict, reply.who)
            gm.set(approaches=(*gm.at.approaches, choice.approach))
            gm.queue(do.Conflict((side, (reply.who,)), choice.text, together=len(side) > 1))
        else:
            gm.queue(do.Obstacle(judging.number(choice, edge), side, choice.text))
        for each in made:
            gm.queue(each, each.who)
        gm.set(stage="settled")

    def _settled(self) -> None:
        gm, lead = self.gm, lead_of(self.gm)
        view = gm.seen(lead)
        assert view.result
        result, ours = view.result, view.result.sides[0]
        gm.tell(result_headline(view, lead))
        is_tie = result.kind == "conflict" and not result.winners
        self.story.conclude("success" if lead in result.winners else "tie" if is_tie else "failure")
        (self._tell_party if helpers_of(gm) else self._tell_hero)(ours)
        gm.teach(*["refresh"] * any(part.refreshed for part in ours))
        gm.teach(*["talent"] * (is_tie or result.on_talents))
        gm.teach(result.kind)  # a party's page had no room for it before the roll

    def _tell_hero(self, side: tuple[Part, ...]) -> None:
        (mine,) = side
        if mine.refreshed:
            self.gm.say("news", f"Passion restores {mine.refreshed} will", tone="will")
        if mine.effort.approach and mine.rung_after != mine.rung_before:
            sizes = (f"{way.title()} d{die_size(mine.rung_after, way)}" for way in APPROACHES)
            self.gm.say("news", f"The ladder shifts: {', '.join(sizes)}", tone=mine.effort.approach)

    def _tell_party(self, side: tuple[Part, ...]) -> None:
        cast, approach = self.gm.seen(GM).cast, side[0].effort.approach
        gains = [
            f"{cast[each.who].short_label} +{each.refreshed}" for each in side if each.refreshed
        ]
        if gains:
            self.gm.say("news", f"Passion restores will: {', '.join(gains)}", tone="will")
        moved = [cast[each.who].short_label for each in side if each.rung_after != each.rung_before]
        moved = ["everybody"] if len(moved) == len(self.gm.people) else moved
        if approach and moved:
            self.gm.say("news", f"Toward {approach.title()}: {listed(moved)}", tone=approach)

    def _take_effect(self, result: Result) -> None:
        gm, cast = self.gm, self.gm.seen(GM).characters
        holders = {thing: who for who in gm.names for thing in cast[who].held}
        for things, action, word in (
            (result.lose, do.Lose, "Lost"),
            (result.use, do.UseUp, "Used"),
        ):
            for thing in things:
                if thing in holders:
                    gm.queue(action(holders.pop(thing), thing))
                    gm.say("news", f"{word}: {thing}", tone="bad")
                    gm.teach("resource")
        for thing in dict.fromkeys(result.gain):
            if thing not in holders:
                gm.queue(do.Gain(lead_of(gm), thing))
                gm.say("news", f"Gained: {thing}", tone="good")
                gm.teach("resource")
        if result.rest:
            gm.queue(do.Rest())
            gm.say("news", "Rested: your will is full", tone="will")
            gm.teach("rest")
