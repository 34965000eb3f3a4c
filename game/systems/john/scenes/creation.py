"""Making Voices: the gathering, one Voice's private sheet, and the GM's pricing."""

from functools import partial

from game.rules.errors import require
from game.rules.john.actions import Add, Edit
from game.rules.john.odds import MOST_VOICES, starting_will
from game.rules.john.view import JohnView
from game.rules.john.words import NO_ROOM, skill_deal
from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import GM, PUBLIC
from game.systems.john.content import john_content
from game.systems.john.scenes.cards import SHEET_LABEL
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.moods import Pose
from game.systems.john.scenes.seats import draw_plate
from game.ui.scenes.audience import Audience
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import CONTENT, GAP, Box, Command, Draft, Screen, theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.counters import draw_counters
from game.ui.toolkit.widgets.headings import heading, nameplate
from game.ui.toolkit.widgets.selection import Selection

_USUAL_PRICE = 2


class VoiceMaker(Scene):
    def __init__(self, game: OpenGame, *, then_price: bool = False) -> None:
        super().__init__(game.shell)
        view = game.view_for(PUBLIC, JohnView)
        require(len(view.characters) < MOST_VOICES, NO_ROOM)
        self._game, self._then_price = game, then_price
        self._id = view.unused_id("voice")
        self.audience = Audience(self._id, "the next player", view.free_seat())
        self._rng = game.table.fresh_chance()
        self._name, self._obsession = Draft(letters=NAME_LETTERS), Draft()
        self._skills = [Draft(), Draft(), Draft(is_spare=True)]

    def _filled_skills(self) -> tuple[str, ...]:
        return tuple(skill.text for skill in self._skills if skill.text.strip())

    def _surprise(self) -> None:
        """Replaces what an earlier surprise filled in, and keeps what the player typed."""
        pack = john_content()
        ours = {"", *(each.text for each in pack.obsessions), *(each.text for each in pack.skills)}
        if self._obsession.text.strip() in ours:
            # Avoiding the others' Obsessions would give them away.
            self._obsession.suggest(pack.some_obsession(self._rng).text)
        drafts = self._skills if self._skills[2].text else self._skills[:2]
        for draft, skill in zip(drafts, pack.some_skills(self._rng, 3), strict=False):
            if draft.text.strip() in ours:
                draft.suggest(skill)

    def _toggle_third(self) -> None:
        third, others = self._skills[2], self._filled_skills()
        offers = [
            skill for skill in john_content().some_skills(self._rng, 3) if skill not in others
        ]
        third.suggest("" if third.text else offers[0])

    def _join(self) -> None:
        text = self._obsession.text
        price = next(
            (each.value for each in john_content().obsessions if each.text == text), _USUAL_PRICE
        )
        name = self._name.text.strip()  # Space lifts the curtain, and is easily pressed twice
        self._game.act(Add(self._id, name, text, price, self._filled_skills()))
        self.close()
        if self._then_price:
            self.shell.push(Pricing(self._game, self._id))

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT)
        room = heading(ui, CONTENT, "For your eyes only", "Who are you, in John's head?", "centre")
        sheet, side = room.middle(1520, 740).cut_left(980, gap=40)
        ui.card(sheet)
        inside = sheet.inset(48, 30)
        for label, drafts, hints in (
            ("Name, which everyone sees", [self._name], ["Yours, or something grander"]),
            ("Obsession", [self._obsession], ["Something John could do again and again"]),
            (
                "Skills",
                self._skills,
                ["Odd ones stretch further", "Another", "A third, if you like"],
            ),
        ):
            title, inside = inside.cut_top(56)
            ui.text(label, title, SHEET_LABEL)
            for draft, hint in zip(drafts, hints, strict=True):
                field, inside = inside.cut_top(FIELD_HEIGHT + 10, gap=24)
                ui.field(field, draft, hint)
        self._draw_will(ui, side)
        ui.bar(
            [
                Command("Move into John's head", self._join, "Enter", "main"),
                Command("Surprise me", self._surprise, "F7", counts_clicks=True),
                Command(
                    "Two Skills" if self._skills[2].text else "A third Skill",
                    self._toggle_third,
                    "F8",
                ),
                Command("Cancel", self.close, "Esc"),
            ],
            align=0.5,
        )

    def _draw_will(self, ui: Screen, box: Box) -> None:
        rules = self._game.view_for(PUBLIC, JohnView).house_rules
        will = starting_will(len(self._filled_skills()), rules)
        ui.panel(box, outline=ui.mood.line)
        figure, rest = box.inset(40, 20).cut_top(240, gap=16)
        title, rest = rest.cut_top(34)
        number, rest = rest.cut_top(150)
        coins, words = rest.cut_top(56, gap=24)
        Figure(self.audience.seat or 0).draw(ui, figure)
        ui.text("Willpower", title, theme.EYEBROW.tinted(theme.LILAC), "centre")
        ui.text(str(will), number, theme.HERO.sized(130), "centre")
        draw_counters(ui, coins, will, align=0.5)
        advice = f"{skill_deal(rules)} You spend it on control, and on rolls."
        ui.text(advice, words, theme.BODY.tinted(theme.LILAC), "centre", "top")


class Pricing(PrivateScene):
    def __init__(self, game: OpenGame, first: str | None = None) -> None:
        super().__init__(game, GM)
        self._selection = Selection(list(self._view.cast).index(first) if first else 0)

    @property
    def _view(self) -> JohnView:
        return self.game.view_for(GM, JohnView)

    def _price(self, who: str, value: int) -> None:
        if value != self._view.characters[who].value:
            self.game.act(Edit(who, value=value))

    def _type(self, digit: int) -> None:
        ids, row = list(self._view.cast), self._selection.row
        self._price(ids[row], digit)
        self._selection.row = (row + 1) % len(ids)

    def draw(self, ui: Screen) -> None:
        voices, prices = list(self._view.characters.items()), self._view.house_rules.prices
        room = self.begin(ui, f"Price each Obsession: {prices[0]} is easy, {prices[-1]} is hard")
        labels = [voice.label for _, voice in voices]
        for number, row in self._selection.rows(ui, room.middle(1600), labels, (48, 110)):
            who, voice = voices[number]
            name, rest = row.inset(8, 1).cut_left(400, GAP)
            price, obsession = rest.cut_right(220, GAP)
            nameplate(ui, name, voice, theme.STRONG)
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


class Gathering(Scene):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game = game

    def _add(self) -> None:
        self.shell.push(VoiceMaker(self._game))

    def _price(self) -> None:
        self.close()
        self.shell.push(Pricing(self._game))

    def draw(self, ui: Screen) -> None:
        view = self._game.view_for(PUBLIC, JohnView)
        voices = list(view.characters)
        ui.place(*self._game.public().place, ui.whole, scrim=True)
        left, right = CONTENT.cut_left(620, gap=40)
        room = heading(ui, right, "Everyone is John", "Who is in John's head tonight?")
        words, john = left.cut_bottom(110)
        John(john._replace(h=john.h - 18), "asleep").draw_front(ui)
        draw_table_edge(ui, words.y - 20)
        advice = "Each player makes a Voice in private. Then the GM prices the Obsessions."
        ui.text(advice, words, theme.BODY, "centre")
        for number, place in enumerate(room.grid(MOST_VOICES, 4, 16)):
            plate, stand = place.cut_bottom(54)
            if number < len(voices):
                voice = view.cast[voices[number]]
                pose: Pose = "cheer" if number == len(voices) - 1 else "idle"
                Figure.of(view, voices[number]).draw(ui, stand.moved(0, 6), pose)
                draw_plate(ui, plate, voice.seat, voice.label)
            elif number == len(voices):
                Figure(view.free_seat(), is_away=True).draw(ui, stand.moved(0, 6), "asleep")
                ui.panel(plate, outline=theme.GOLD, radius=10)
                ui.text("+ Next Voice", plate, theme.HEADING.tinted(theme.GOLD), "centre")
                ui.hotspot(place, Command("Next Voice", self._add))
            else:
                ui.panel(plate, radius=10)
        onward: Look = "plain" if len(voices) < MOST_VOICES else "main"
        ui.bar(
            [
                Command("Make a Voice", self._add, "Space", "main", len(voices) < MOST_VOICES),
                Command("Everyone is in: on to the GM", self._price, "Enter", onward, bool(voices)),
                Command("To the table", self.close, "Esc"),
            ]
        )
