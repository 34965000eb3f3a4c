"""Dare's presenter, scenes and manifest: only the parts that every game must have."""

from functools import partial

from game.presentation.cover import Cover
from game.presentation.forms import NAME, Amount, Form
from game.presentation.headline import Headline, awaited
from game.presentation.presenter import Presenter
from game.presentation.question import QUESTION, Question
from game.presentation.reference import Section
from game.presentation.sheet import Card, SheetRow
from game.rules.vocabulary import GM, PUBLIC, Spend
from game.systems.manifest import Manifest
from game.ui.scenes.form import ask_text
from game.ui.scenes.game_scenes import GameScenes
from game.ui.scenes.table import TableScene
from game.ui.scenes.waiting import answer_command
from game.ui.scenes.widgets.stage import draw_dice, draw_headline, draw_stage
from game.ui.toolkit.controls import Command
from game.ui.toolkit.widgets.headings import nameplate
from tests.fourth_game.rules import Add, CallDare, DareView


def headline(view, viewer):
    if view.result:
        return Headline("Done it" if view.result.success else "Balked")
    return Headline("Who dares?", awaited(view, viewer))


def card(view, who):
    character = view.characters[who]
    return Card(label=character.label, seat=character.seat, will=character.will)


def questions(view, me):
    if me in view.waiting:
        amount = Amount("amount", "Will", view.characters[me].will)
        yield Question(
            key="spend",
            place=QUESTION,
            form=Form(title="Do you dare?", button="Throw", fields=(amount,)),
            means=lambda answers: Spend(me, answers.numbers["amount"]),
        )


PRESENTER = Presenter[DareView](
    is_player=lambda view, who: True,
    headline=headline,
    card=card,
    sheet_rows=lambda each: [SheetRow("Will", None if each.will is None else [str(each.will)])],
    sound_for=lambda before, after: ["card"],
    questions=questions,
    blank_sheet=lambda view: Form(title="Join in", button="Ask to join", fields=(NAME,)),
    newcomer=lambda who, answers: Add(who, answers.texts["name"]),
)


class DareBoard:
    def draw(self, canvas, area, public):
        view = public.view(DareView)
        stage, seats = area.cut_top(400, gap=40)
        dice, words = draw_stage(canvas, stage)
        draw_headline(canvas, words, headline(view, PUBLIC))
        if tumble := public.tumble:
            draw_dice(canvas, dice, tumble.dice, tumble.faces, progress=public.progress)
        for row, character in zip(seats.rows(len(view.cast)), view.cast.values(), strict=True):
            nameplate(canvas, row, character)


class DareDesk:
    def __init__(self, game):
        self._game = game

    def draw(self, ui, area):
        cast = self._game.view_for(GM, DareView).cast.values()
        ui.text("\n".join(f"{each.label} has {each.will}" for each in cast), area)


class DareTable(TableScene):
    def commands(self):
        view = self.game.view_for(PUBLIC, DareView)
        if view.waiting:
            throw = partial(self.act, Spend(view.waiting[0], 0))
            return [answer_command("Throw", throw, is_owed_here=bool(self.game.waiting_here()))]
        return [
            Command(f"Dare {each.label}", partial(self.act, CallDare(who)), str(number))
            for number, (who, each) in enumerate(view.cast.items(), 1)
        ]


class DareScenes(GameScenes):
    def new_board(self):
        return DareBoard()

    def table_scene(self):
        return DareTable(self.game, DareBoard, DareDesk)

    def make_characters(self):
        who = self.game.view_for(GM, DareView).unused_id("player")
        ask_text(self.game.shell, "Who plays?", lambda name: self.game.act(Add(who, name)))


class DareManifest(Manifest):
    key = "dare"
    cover = Cover("Dare", "Spend your nerve, and throw.", emblem="coin")

    def presenter(self):
        return PRESENTER

    def scenes(self):
        return DareScenes

    def reference(self):
        return (Section("Dares", ("Spend will, add a die, and reach the target.",)),)

    def seat_ready_made(self, table):
        for name in ("Ann", "Bo"):
            table.act(Add(name.lower(), name))
