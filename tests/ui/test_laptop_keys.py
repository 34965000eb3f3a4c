"""A Mac laptop's F-keys need Fn, and its delete key sends Backspace."""

import ast
import re
from pathlib import Path

import pygame
import pytest

import game
from game.table.live import LiveTable
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, Command, keys
from tests.rules.john.games import playing

CMD = pygame.KMOD_LGUI


def test_an_f_key_is_only_ever_a_commands_second_key():
    """So no command has one for its own key, and no sentence sends anybody to one."""
    named = []
    for path in Path(game.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if not re.search(r"\bF\d", source):
            continue
        nodes = list(ast.walk(ast.parse(source)))
        second = [
            each.value
            for call in nodes
            if isinstance(call, ast.Call) and len(call.args) >= 3  # a label, a deed and a key
            for each in call.keywords
            if each.arg == "f_key"
        ]
        named += [
            (path.name, node.value)
            for node in nodes
            if isinstance(node, ast.Constant) and node not in second
            if re.search(r"\bF(1[0-2]|[1-9])\b", str(node.value))
        ]
    assert named == []


class Offering(Scene):
    def __init__(self, shell, *commands):
        super().__init__(shell)
        self._commands = commands

    def draw(self, ui):
        ui.buttons(CONTENT, self._commands)


def test_the_layout_checks_notice_a_command_that_only_an_f_key_reaches(ui):
    hidden = Command("Hidden", print, "F7", on_bar=False)
    shadowed = Command("Shadowed", print, "A", on_bar=False, f_key="F8")
    ui.shell.push(Offering(ui.shell, Command("First", print, "A"), hidden, shadowed))
    assert ui.wait(0).needs_an_f_key() == ["Hidden", "Shadowed"]


@pytest.mark.parametrize(
    ("f_key", "letter"), [("F1", "I"), ("F2", "L"), ("F3", "K"), ("F9", "S"), ("F10", ",")]
)
def test_cmd_and_a_letter_do_what_the_f_key_does_even_while_typing(ui, f_key, letter):
    ui.open_game(playing(kind=LiveTable)).press("T").type("The zoo")
    form = ui.shell.top
    by_f_key = ui.press(f_key).texts
    assert ui.shell.top is not form
    ui.lift() if ui.is_covered else ui.press("Esc")
    assert ui.press(letter, mod=CMD).texts == by_f_key


def test_the_tv_opens_and_is_blanked_behind_a_curtain_with_no_f_key(ui):
    ui.open_game(playing(kind=LiveTable)).press("D", mod=CMD)
    assert ui.is_covered and set(ui.press("B", mod=CMD).tv_pixels()) == {0}
    assert not ui.needs_an_f_key()
    assert ui.lift().press("5", mod=CMD).shell.is_presenting


def test_the_curtain_falls_at_once_while_dice_fly(ui):
    ui.open_game(playing(dice="auto", kind=LiveTable)).press("Space")
    assert ui.table.tumble and ui.press(keys.CURTAIN).is_covered


def test_backspace_deletes_where_it_has_no_other_use_and_with_cmd_always(ui):
    done = []
    delete = Command("Delete", lambda: done.append("delete"), "Del")
    ui.shell.push(Offering(ui.shell, delete))
    ui.press("Backspace")
    back = Command("Back", lambda: done.append("back"), "Backspace")
    ui.shell.push(Offering(ui.shell, delete, back))
    ui.press("Backspace").press("Backspace", mod=CMD)
    assert done == ["delete", "back", "delete"]


def test_on_the_console_one_backspace_too_many_removes_nobody(ui):
    ui.play("ladder").shell.displays.seat("gm")
    count = len(ui.view().cast)
    assert len(ui.press("Backspace").view().cast) == count
    assert len(ui.press("Backspace", mod=CMD).view().cast) == count - 1


def test_a_mac_is_shown_its_own_keys(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    labels = [keys.key_label(name) for name in (keys.TV, "Del", "Backspace", "G")]
    assert labels == ["Cmd+D", "Cmd+Del", "Delete", "G"]
