"""Making Voices: one Voice's private sheet, and the GM's pricing."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.rules.errors import require
from game.rules.john.actions import Add, Choose, Edit
from game.rules.john.house_rules import USUAL_PRICE
from game.rules.john.odds import MOST_VOICES, starting_will
from game.rules.john.view import JohnView
from game.rules.john.words import NO_ROOM, skill_deal
from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import GM, PUBLIC
from game.systems.john.content import john_content
from game.systems.john.presenter.choosing import WHO_ARE_YOU, obsession_lines
from game.systems.john.scenes.cards import SHEET_LABEL
from game.systems.john.scenes.figures import Figure
from game.systems.john.scenes.seats import draw_onlookers
from game.ui.scenes.audience import Audience
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, GAP, Box, Command, Draft, Screen, theme
from game.ui.toolkit.keys import ANOTHER, AT_RANDOM
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.counters import draw_counters
from game.ui.toolkit.widgets.headings import heading, nameplate
from game.ui.toolkit.widgets.selection import Selection

_SKILL_HINTS = ("Odd ones stretch further", "Another", "A third, if you like")
_MISSING = theme.STRONG.sized(28).tinted(theme.RED_DARK)


class VoiceMaker(Scene):
    """A newcomer's sheet or, given `who`, that Voice's own before John wakes."""

    def __init__(
        self,
        game: OpenGame,
        who: str | None = None,
        *,
        then: Callable[[], None] = lambda: None,
        then_price: bool = False,
        back: str = "Cancel",
    ) -> None:
        super().__init__(game.shell)
        view = game.view_for(who or PUBLIC, JohnView)
        require(who or len(view.characters) < MOST_VOICES, NO_ROOM)
        self._game, self._then, self._then_price, self._back = game, then, then_price, back
        self._id, self._rules = who or view.unused_id("voice"), view.house_rules
        newcomer = Audience(self._id, "the next player", view.free_seat())
        self.audience = Audience.of(view, who) if who else newcomer
        self._rng = game.table.fresh_chance()
        self._name = None if who else Draft(letters=NAME_LETTERS)
        self._obsessions = [Draft() for _ in obsession_lines(self._rules)]
        self._skills = [Draft(), Draft(), Draft(is_spare=True)]
        self._was_refused = False
        if who and not (voice := view.characters[who]).is_choosing:
            for drafts, held in (self._obsessions, voice.obsessions), (self._skills, voice.skills):
                for draft, text in zip(drafts, held or (), strict=False):
                    draft.text = text

    def update(self) -> None:
        view = self._game.view_for(PUBLIC, JohnView)
        if not self._name and (view.phase != "setup" or self._id not in view.cast):
            self.close()

    def _filled_skills(self) -> tuple[str, ...]:
        return tuple(skill.text for skill in self._skills if skill.text.strip())

    def _surprise(self) -> None:
        """Replaces what an earlier surprise filled in, and keeps what the player typed."""
        pack = john_content()
        ours = {"", *(each.text for each in pack.obsessions), *(each.text for each in pack.skills)}
        # Avoiding the others' Obsessions would give them away.
        wants = [each.text for each in pack.some_obsessions(self._rng, self._rules)]
        drafts = self._obsessions + (self._skills if self._skills[2].text else self._skills[:2])
        for draft, text in zip(drafts, [*wants, *pack.some_skills(self._rng, 3)], strict=False):
            if draft.text.strip() in ours:
                draft.suggest(text)

    def _toggle_third(self) -> None:
        third, others = self._skills[2], self._filled_skills()
        offers = [
            skill for skill in john_content().some_skills(self._rng, 3) if skill not in others
        ]
        third.suggest("" if third.text else offers[0])

    def _missing(self) -> dict[Draft, str]:
        """What the sheet still needs, to be said beside its field."""
        needs = {self._name: "Your Voice needs a name."} if self._name else {}
        needs |= dict.fromkeys(self._obsessions, "Your Voice needs this Obsession.")
        missing = {draft: why for draft, why in needs.items() if not draft.text.strip()}
        if len(self._filled_skills()) < 2:
            blank = next(draft for draft in self._skills if not draft.text.strip())
            missing[blank] = "A Voice has two or three Skills."
        return missing

    def _join(self) -> None:
        if missing := self._missing():
            self._was_refused = True
            # Whoever types on may be writing a secret, which must not land in the public name.
            if secrets := [draft for draft in missing if draft is not self._name]:
                self.attention.go_to(secrets[0])
            return
        texts, skills = tuple(each.text for each in self._obsessions), self._filled_skills()
        known = (each.value for each in john_content().obsessions if each.text == texts[0])
        price = next(known, None)
        if self._name:
            add = Add.of(self._id, self._name.text, texts, price or USUAL_PRICE, skills)
            self._game.act(replace(add, unpriced=price is None))
        else:
            self._game.act(Choose(self._id, texts, skills, price), by=self._id)
        self.close()
        self._then()
        if self._then_price and not self._rules.three_obsessions:
            self.shell.push(Pricing(self._game, self._id))

    def _draw_sheet(self, ui: Screen, box: Box) -> None:
        lines = [(self._name, "Name, which everyone sees", "Yours, or something grander")]
        wants = zip(self._obsessions, obsession_lines(self._rules), strict=True)
        lines += [(draft, label, hint) for draft, (label, hint) in wants]
        lines += zip(self._skills, ("Skills", "", ""), _SKILL_HINTS, strict=True)
        shown = [(draft, label, hint) for draft, label, hint in lines if draft]
        missing = self._missing() if self._was_refused else {}
        ui.card(box)
        rows = box.inset(48, 14).middle(h=len(shown) * 130).rows(len(shown))
        for row, (draft, label, hint) in zip(rows, shown, strict=True):
            title, field = row.middle(h=FIELD_HEIGHT + 38).cut_top(38)
            ui.text(label, title, SHEET_LABEL)
            ui.text(missing.get(draft, ""), title.cut_right(480)[0], _MISSING, "right")
            ui.field(field, draft, hint)

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT)
        room = heading(ui, CONTENT, "For your eyes only", WHO_ARE_YOU, "centre")
        sheet, side = room.middle(1520, 780).cut_left(980, gap=40)
        self._draw_sheet(ui, sheet)
        self._draw_will(ui, side)
        third = "Two Skills" if self._skills[2].text else "A third Skill"
        ui.bar(
            [
                Command("Move into John's head", self._join, "Enter", "main"),
                Command("Surprise me", self._surprise, AT_RANDOM, counts_clicks=True, f_key="F7"),
                Command(third, self._toggle_third, ANOTHER, f_key="F8"),
                Command(self._back, self.close, "Esc"),
            ],
            align=0.5,
        )

    def _draw_will(self, ui: Screen, box: Box) -> None:
        will = starting_will(len(self._filled_skills()), self._rules)
        ui.panel(box, outline=ui.mood.line)
        figure, rest = box.inset(40, 20).cut_top(240, gap=16)
        title, rest = rest.cut_top(34)
        number, rest = rest.cut_top(150)
        coins, words = rest.cut_top(56, gap=24)
        Figure(self.audience.seat or 0).draw(ui, figure)
        ui.text("Willpower", title, theme.EYEBROW.tinted(theme.LILAC), "centre")
        ui.text(str(will), number, theme.HERO.sized(130), "centre")
        draw_counters(ui, coins, will, align=0.5)
        advice = f"{skill_deal(self._rules)} You spend it on control, and on rolls."
        ui.text(advice, words, theme.BODY.tinted(theme.LILAC), "centre", "top")


class Pricing(PrivateScene):
    def __init__(self, game: OpenGame, first: str | None = None) -> None:
        super().__init__(game, GM)
        self._selection = Selection(list(self._view.cast).index(first) if first else 0)

    @property
    def _view(self) -> JohnView:
        return self.game.view_for(GM, JohnView)

    def _price(self, who: str, value: int) -> None:
        voice = self._view.characters[who]
        if value != voice.value or voice.is_unpriced:
            self.game.act(Edit(who, value=value))

    def _type(self, digit: int) -> None:
        ids, row = list(self._view.cast), self._selection.row
        self._price(ids[row], digit)
        self._selection.row = (row + 1) % len(ids)

    def draw(self, ui: Screen) -> None:
        voices, prices = list(self._view.characters.items()), self._view.house_rules.prices
        room = self.begin(ui, f"Price each Obsession: {prices[0]} is easy, {prices[-1]} is hard")
        chosen = next((who for who, _ in voices[self._selection.row :]), "")
        room = draw_onlookers(ui, room, self._view, chosen)
        labels = [voice.label for _, voice in voices]
        for number, row in self._selection.rows(ui, room.middle(1600), labels, (48, 110)):
            who, voice = voices[number]
            name, rest = row.inset(8, 1).cut_left(400, GAP)
            price, obsession = rest.cut_right(220, GAP)
            nameplate(ui, name, voice, theme.STRONG)
            if voice.is_unpriced:
                mark, obsession = obsession.cut_right(230, GAP)
                ui.text("Needs a price", mark, theme.STRONG.sized(28).tinted(theme.GOLD), "right")
            ui.text(voice.obsession or "", obsession)
            bounds, on_change = (prices[0], prices[-1]), partial(self._price, who)
            ui.stepper(
                price.middle(h=56), f"price for {voice.label}", voice.value or 0, bounds, on_change
            )
        ui.digits(self._type)
        done = Command("Done", self.close, "Enter", "main")
        ui.bar([done, Command("Done", self.close, "Esc", on_bar=False)], align=1)
        hint = CONTENT.cut_bottom(40)[0].moved(0, 106).cut_left(1300)[0]
        ui.text("Type a price to set it and move down.", hint, theme.BODY.tinted(theme.LILAC))
