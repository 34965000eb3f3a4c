"""A side commits at one sitting: players in turn, in sight of each other, or NPCs all at once."""

from collections.abc import Sequence
from functools import partial

from game.rules.errors import require
from game.rules.ladder import words
from game.rules.ladder.rungs import APPROACHES, Approach
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed
from game.systems.ladder.conflicts import sitting_with
from game.systems.ladder.presenter import questions
from game.systems.ladder.presenter.headline import title
from game.systems.ladder.scenes.commit_form import CommitForm
from game.systems.ladder.scenes.looks import DEEP, NIGHT
from game.systems.ladder.scenes.people import NEXT_KEY
from game.systems.ladder.scenes.pledges import Pledges
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import AnswerScene, pass_round
from game.ui.toolkit import CONTENT, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import heading

_MOST_TABS, _MOST_NAMED = 5, 3


def ask_commitments(game: OpenGame, *, keeps_claims: bool = False) -> None:
    """A GM who holds the screen goes first, and so needs no curtain."""

    def sitting(who: str) -> CommitScene:
        view, owing = game.view_for(PUBLIC, LadderView), game.waiting_here()
        if game.shell.gm_holds_screen and view.challenge and not view.challenge.open:
            who = next((each for each in owing if view.characters[each].npc), who)
        return CommitScene(game, sitting_with(view, who, owing), keeps_claims=keeps_claims)

    pass_round(game, sitting)


class CommitScene(AnswerScene):
    """Private in a sealed conflict or for a hidden NPC; otherwise the whole table may watch."""

    def __init__(
        self,
        game: OpenGame,
        members: Sequence[str],
        *,
        by_gm: bool = False,
        keeps_claims: bool = False,
    ) -> None:
        super().__init__(game, members[0])
        view = game.view_for(PUBLIC, LadderView)
        assert view.challenge
        sheets = [view.characters[who] for who in members]
        self._challenge, self._by_gm, self._members = view.challenge, by_gm, list(members)
        self._is_joint = sheets[0].npc
        is_open = view.challenge.open and all(sheet.shown for sheet in sheets)
        if by_gm or (self._is_joint and not is_open):
            self.audience = THE_GM
        elif is_open:
            self.audience = EVERYONE
        elif len(members) > 1:
            names = [sheet.short_label for sheet in sheets]
            is_brief = len(names) <= _MOST_NAMED and len(listed(names)) < 30
            label = listed(names) if is_brief else f"{names[0]}'s side"
            self.audience = self.audience._replace(label=label)
        self._pledges = Pledges(game, members)
        if keeps_claims:
            self._pledges.keep_last_claims()
        self._pledges.select(self._stops[0])
        self._form = CommitForm(self._pledges, view.challenge)

    @property
    def _owing(self) -> list[str]:
        waiting = self.game.waiting_here()
        if self._by_gm and not self.game.table.tumble:
            waiting = list(self.game.view_for(PUBLIC, LadderView).waiting)
        return [who for who in self._members if who in waiting]

    @property
    def _stops(self) -> list[list[str]]:
        """What the form can be turned to: a group of NPCs as a whole, then each by itself."""
        owing = self._owing
        return [owing] * (self._is_joint and len(owing) > 1) + [[who] for who in owing]

    def update(self) -> None:
        stops = self._stops
        if stops and self._pledges.selected not in stops:
            self._pledges.select(stops[0])
            self.shell.redraw()
        elif not stops and self._by_gm:
            self.close()
        elif not stops:
            super().update()

    # Choosing

    def _turn(self) -> None:
        stops = self._stops
        self._pledges.select(stops[(stops.index(self._pledges.selected) + 1) % len(stops)])

    def _seal(self, members: Sequence[str]) -> None:
        for who in members:
            self.game.act(self._pledges.commit(who), by=who)
        self.update()

    def _submit(self) -> None:
        self._seal(self._owing if self._is_joint else self._pledges.selected)

    def _seal_with(self, approach: Approach) -> None:
        """Ticks can be left from the last exchange, so only the dice show that one is ready."""
        self._pledges.choose(approach)
        require(self._pledges.has_named_dice, "First type how many dice to buy, or 0 for none.")
        self._seal(self._pledges.selected)

    def _ways_to_commit(self, view: LadderView) -> list[Command]:
        pledges, owing = self._pledges, self._owing
        sealing = owing if self._is_joint else pledges.selected
        if self._challenge.kind == "obstacle":
            has_dice = any(pledges.effort(who).pool.dice for who in sealing)
            is_last = has_dice and set(view.waiting) == set(sealing)
            return [Command("Throw" if is_last else "Commit", self._submit, "Enter", "main")]
        verb = "Commit to" if self._challenge.open else "Seal with"
        is_whole = sealing == pledges.selected
        at_once = [
            Command(
                f"{verb} {approach.title()}",
                partial(self._seal_with, approach),
                approach[0].upper(),
                on_bar=approach != pledges.approach or not is_whole,
            )
            for approach in APPROACHES
        ]
        label = "Commit them all"
        if is_whole and pledges.approach:
            label = f"{verb} {pledges.approach.title()}"
        return [*at_once, Command(label, self._submit, "Enter", "main")]

    # Drawing

    def draw(self, ui: Screen) -> None:
        pledges, challenge = self._pledges, self._challenge
        lead = pledges.selected[0]
        view = pledges.view(lead)
        what = ": ".join(
            filter(None, (title(view, challenge, pledges.selected, PUBLIC), challenge.about))
        )
        if self.audience == EVERYONE:
            ui.backdrop(theme.FELT)
            room = heading(ui, CONTENT, "Commit your will", what, "centre")
        else:
            room = self.begin(ui, what)
        if len(challenge.side_of(lead)) > 1:
            tabs, room = room.cut_top(84, gap=14)
            self._draw_side(ui, tabs, view)
        beside = [pledges.effort(who) for who in self._owing if self._is_joint and who != lead]
        self._form.draw(ui, room, questions.prospect(view, challenge, pledges.commit(lead), beside))
        label = "One at a time" if len(pledges.selected) > 1 else "Next of them"
        turn = [Command(label, self._turn, NEXT_KEY)] if len(self._stops) > 1 else []
        ui.bar([Command("Not yet", self.close, "Esc"), *turn, *self._ways_to_commit(view)], align=1)

    def _draw_side(self, ui: Screen, box: Box, view: LadderView) -> None:
        """Of a large side, the few around whoever is choosing."""
        pledges = self._pledges
        side = [w for w in self._challenge.side_of(pledges.selected[0]) if w in view.characters]
        first = max(0, min(side.index(pledges.selected[0]) - 2, len(side) - _MOST_TABS))
        shown = side[first : first + _MOST_TABS]
        if len(shown) < len(side):
            more, box = box.cut_right(130, gap=8)
            ui.text(f"+{len(side) - len(shown)} more", more, theme.BODY.sized(28), "right")
        for who, tab in zip(shown, box.columns(len(shown), 10, 600), strict=True):
            sheet, is_here = view.characters[who], who in self._owing
            effort, is_selected = sheet.commitment, who in pledges.selected
            if is_here and (self._is_joint or is_selected):
                effort = pledges.effort(who)
            fill = DEEP.get(effort.approach or "", NIGHT) if effort else NIGHT
            ui.panel(tab, fill, radius=10, outline=theme.GOLD if is_selected else ui.mood.line)
            face, text = tab.inset(10, 4).cut_left(60, gap=8)
            ui.portrait(sheet, face)
            name, below = text.rows(2)
            if is_here and self._is_joint:
                will, name = name.cut_right(100, gap=4)
                ui.text(f"{pledges.sheet(who).will} will", will, theme.BODY.sized(24), "right")
            ui.text(sheet.short_label, name, theme.STRONG.sized(28))
            said = "Sealed" if sheet.has_committed else "Yet to commit"
            ui.text(words.in_brief(effort) if effort else said, below, theme.BODY.sized(26))
            if is_here:
                turn_to = [who] if pledges.selected != [who] else self._stops[0]
                ui.hotspot(
                    tab, Command(f"Choose for {sheet.label}", partial(pledges.select, turn_to))
                )
