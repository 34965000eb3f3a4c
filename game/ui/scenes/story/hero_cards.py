"""Heroes at full length: the ready-made ones to pick from, and a party's own sheets."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.rules.vocabulary import CharacterView
from game.story.adventures.people import TRAIT_KINDS, Trait
from game.story.heroes import roles
from game.ui.scenes.scene import Scene
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.unseen import SHEET_KEY
from game.ui.toolkit import CONTENT, Box, Canvas, Command, Screen, theme

Parts = Sequence[tuple[str, Sequence[str]]]

_GAP, _LEAST_FIGURE, _TALLEST_FIGURE, _NAME_HEIGHT, _TITLE_HEIGHT = 16, 130, 330, 56, 36
_NAME = theme.HEADING.sized(34).tinted(theme.INK)
_TRAIT = theme.BODY.sized(28).tinted(theme.INK)
_LABELS = theme.ASIDE.sized(24).tinted(theme.INK_SOFT)
_ABOUT = theme.ASIDE.sized(28)


def _trait_height(ui: Canvas, text: str, width: float) -> float:
    """With a gap, so that two which run over a line can be told apart."""
    trait, _, labels = text.partition("\n")
    return ui.height_of(trait, _TRAIT, width, 3) + _labels_height(ui, labels, width) + 10


def _labels_height(ui: Canvas, labels: str, width: float) -> float:
    return ui.height_of(labels, _LABELS, width, 3) if labels else 0


def _in_words(trait: Trait) -> str:
    return trait.text + " (talent)" * trait.talent + " (general)" * trait.general


def _words_height(ui: Canvas, width: float, parts: Parts) -> float:
    lines = (_trait_height(ui, text, width) for _, texts in parts for text in texts)
    return sum(lines) + _TITLE_HEIGHT * len(parts) + _NAME_HEIGHT + 20


def _draw_cards(
    ui: Canvas, box: Box, panel: HeroPanel[Any], cards: Sequence[tuple[CharacterView, Parts]]
) -> list[Box]:
    """Each figure stands behind its card. Returns the cards."""
    places = box.columns(len(cards), _GAP, 620)
    needed = max(_words_height(ui, places[0].w - 40, parts) for _, parts in cards)
    papers = []
    for place, (hero, parts) in zip(places, cards, strict=True):
        paper, sky = place.cut_bottom(min(needed, box.h - _LEAST_FIGURE))
        ui.bust(hero, sky.cut_bottom(min(sky.h, _TALLEST_FIGURE))[0])
        panel.draw_paper(ui, paper)
        name, rest = paper.inset(20, 10).cut_top(_NAME_HEIGHT)
        ui.text(hero.label, name.inset(0, 2).cut_right(48)[1], _NAME)
        squeeze = min(1, rest.h / max(1, _words_height(ui, rest.w, parts) - _NAME_HEIGHT - 20))
        for title, texts in parts:
            row, rest = rest.cut_top(_TITLE_HEIGHT * squeeze)
            ui.text(title, row, theme.EYEBROW.tinted(theme.GOLD_DARK), level="bottom")
            for text in texts:
                row, rest = rest.cut_top(_trait_height(ui, text, rest.w) * squeeze)
                trait, _, labels = text.partition("\n")
                if labels:
                    below, row = row.cut_bottom((_labels_height(ui, labels, row.w) + 9) * squeeze)
                    ui.text(labels, below, _LABELS, level="top")
                ui.text(trait, row, _TRAIT, level="top")
        papers.append(paper)
    return papers


def draw_ready_made(ui: Canvas, box: Box, panel: HeroPanel[Any], deciding: Deciding) -> None:
    """Each keeps its place and its key, whoever else has been taken."""
    referee, option = panel.referee, deciding.option
    heroes, free = referee.adventure.heroes, [each.text for each in deciding.listed]
    takers = {role.hero: referee.names[who] for who, role in roles(referee).items()}
    tallest = max(ui.height_of(hero.about, _ABOUT, box.w - 48, 3) for hero in heroes)
    about, box = box.cut_bottom(tallest + 24, _GAP)
    cards: list[tuple[CharacterView, Parts]] = []
    for seat, hero in enumerate(heroes):
        name, portrait = hero.name, hero.portrait
        figure = CharacterView(name=name, label=name, seat=seat, will=None, portrait=portrait)
        parts = [
            (kind.title(), list(map(_in_words, hero.traits(kind))))
            for kind in TRAIT_KINDS
            if hero.traits(kind)
        ]
        cards.append((figure, parts))
    for key, hero, paper in zip("1234", heroes, _draw_cards(ui, box, panel, cards), strict=False):
        if hero in takers and hero.name not in free:
            ui.dim(paper)
            slip = paper.cut_top(64)[0].inset(30, 0).moved(0, -60)
            ui.panel(slip, theme.GOLD, radius=10)
            ui.text(takers[hero], slip.inset(12, 0), _NAME, "centre")
        elif deciding.who and isinstance(ui, Screen) and hero.name in free:
            ui.key_cap(
                key, paper.inset(16, 10).cut_top(_NAME_HEIGHT)[0].cut_right(40)[0], theme.INK
            )
            ui.hotspot(
                paper, Command(hero.name, partial(deciding.pick, free.index(hero.name)), key)
            )
        if option and option.text == hero.name and deciding.who:
            ui.frame(paper.inset(-6), theme.GOLD, weight=7, radius=14)
            if hero.about:
                ui.panel(about, ui.mood.bar, radius=14)
                ui.text(hero.about, about.inset(24, 8), _ABOUT, "centre")


class PartySheets(Scene):
    """A hero's sheet is no secret."""

    def __init__(self, panel: HeroPanel[Any]) -> None:
        super().__init__(panel.game.shell)
        self._panel = panel

    def draw(self, ui: Screen) -> None:
        panel, view = self._panel, self._panel.seen
        ui.backdrop(panel.mood)
        ui.place(*panel.backdrop(), ui.whole)
        cards: list[tuple[CharacterView, Parts]] = []
        for who in panel.referee.people:
            parts = panel.game.presenter.card(view, who).parts
            said = [(p.title, [each.text for each in p.entries]) for p in parts if p.entries]
            cards.append((view.cast[who], said))
        _draw_cards(ui, CONTENT, panel, cards)
        others = (Command("Back", self.close, key, on_bar=False) for key in ("Esc", SHEET_KEY))
        ui.bar([Command("Back", self.close, "Space", "main"), *others])
