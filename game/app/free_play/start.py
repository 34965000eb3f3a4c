"""Picking the game for a story of your own, and setting its table."""

from functools import partial

from game.app.covers import draw_covers, draw_menu_ground
from game.app.free_play.npc_bot import NpcBot
from game.app.free_play.story import StoryKey
from game.app.shell import AppScene, AppShell
from game.rules.registry import system_named
from game.story.oracle import Oracle, begin_free_play, keep_first_thread, oracle_content
from game.systems.registry import MANIFESTS, manifest_for
from game.table.save_files import new_table
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import CONTENT, GAP, Command, Screen
from game.ui.toolkit.widgets.headings import heading, section

_STEPS = {
    "Make somebody": "Write your own character, and play at the game's real table.",
    "Ask the oracle": "Yes or no, who, what, where or why. It brings your loose ends back.",
    "Keep a journal": "Your words, the answers and the rolls make one story. It saves itself.",
}


def begin(shell: AppShell, system: str, seed: int | None = None) -> None:
    table = new_table(system, seed, name=f"{system_named(system).title} free play")
    begin_free_play(table)
    keep_first_thread(table)
    shell.open_game(table, make_characters=True)


def add_ons_for(game: OpenGame) -> list[AddOn]:
    part = manifest_for(game.table.system.key).free_play()
    story = StoryKey(game, Oracle(game.table, part))
    return [story, NpcBot(game, part.npc_answer)] if part.npc_answer else [story]


class Start(AppScene):
    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        room = heading(ui, CONTENT, "Free play", "Your own story, in which game?")
        steps, cards = room.cut_bottom(170, gap=GAP)
        systems = [key for key in MANIFESTS if key in oracle_content().games]
        draw_covers(ui, cards, systems, "Begin", partial(begin, self.shell))
        for (step, text), place in zip(
            _STEPS.items(), steps.columns(len(_STEPS), GAP), strict=True
        ):
            ui.text(text, section(ui, place, step), level="top")
        ui.bar([Command("Back", self.close, "Esc")])
